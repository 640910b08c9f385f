//! The one type that several others convert to.

use std::rc::Rc;

use super::{EvalResult, Stop, Type, fail, sure};

pub(super) fn unify(types: &[Type]) -> EvalResult<Type> {
    unify_all(&types.iter().collect::<Vec<_>>())
}

fn unify_all(given: &[&Type]) -> EvalResult<Type> {
    let types: Vec<&Type> = given.iter().copied().filter(|candidate| **candidate != Type::Any).collect();
    let Some(&first) = types.first() else { return Ok(Type::Any) };
    let all = |test: fn(&Type) -> bool| types.iter().all(|candidate| test(candidate));
    if all(Type::is_primitive) && types.contains(&&Type::String) {
        return Ok(Type::String);
    }

    if types.len() < given.len() {
        // Beside collections of one kind, the type of a bare null wins.
        let is_one_kind = types.iter().all(|other| std::mem::discriminant(*other) == std::mem::discriminant(first));
        sure(is_one_kind)?;
        return Ok(if first.is_primitive() { first.clone() } else { Type::Any });
    }
    if types.iter().all(|other| *other == first) {
        return Ok(first.clone());
    }
    if types.iter().all(|other| other.has_shape_of(first)) {
        return by_position(first, &types);
    }
    if all(|other| matches!(other, Type::Tuple(_) | Type::List(_))) {
        Ok(Type::List(element(&types)?))
    } else if all(|other| matches!(other, Type::Object(_) | Type::Map(_))) {
        Ok(Type::Map(element(&types)?))
    } else if all(|other| matches!(other, Type::Tuple(_) | Type::List(_) | Type::Set(_))) {
        with_set(&types)
    } else {
        fail("the values have no type in common")
    }
}

fn by_position(first: &Type, types: &[&Type]) -> EvalResult<Type> {
    let mut rows: Vec<_> = types.iter().map(|each| each.members()).collect();
    let column = |_| unify_all(&rows.iter_mut().filter_map(Iterator::next).collect::<Vec<_>>());
    Ok(first.with_members(first.members().map(column).collect::<EvalResult<_>>()?))
}

/// The element type for containers of different shapes. Tuples and objects agree among themselves first.
fn element(types: &[&Type]) -> EvalResult<Rc<Type>> {
    let (structural, typed): (Vec<&Type>, Vec<&Type>) =
        types.iter().partition(|each| matches!(each, Type::Tuple(_) | Type::Object(_)));
    let members: Vec<&Type> = structural.iter().flat_map(|each| each.members()).collect();
    let own = (!members.is_empty()).then(|| unify_all(&members)).transpose();
    // Where that fails, Terraform goes on to try each collection's type in turn.
    let own = own.map_err(|stop| if typed.is_empty() { stop } else { Stop::Unknown })?;
    let common = unify_all(&typed.iter().flat_map(|each| each.members()).chain(&own).collect::<Vec<_>>())?;
    sure(
        !common.has_any() || members.iter().all(|member| **member == common) || own.is_some_and(|own| !own.has_any()),
    )?;
    Ok(Rc::new(common))
}

/// A set beside lists or tuples. Terraform picks one of the given types, a list if there is one.
fn with_set(types: &[&Type]) -> EvalResult<Type> {
    let list = types.iter().find(|each| matches!(each, Type::List(_)));
    let picked = list.or(types.iter().find(|each| matches!(each, Type::Set(_)))).ok_or(Stop::Unknown)?;
    let fits = |member: &Type| {
        picked.members().any(|element| element == member || (*element == Type::String && member.is_primitive()))
    };
    sure(types.iter().flat_map(|each| each.members()).all(fits)).map(|()| (*picked).clone())
}
