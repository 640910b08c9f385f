//! Type conversion and unification.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Data, Entries, EvalError, Evaluated, MapKind, Number, SeqKind, Type, Value, fail, to_json};

/// `value` as a `target`. It keeps its origin, and its unknown parts stay as they are.
pub fn convert(value: &Value, target: &Type) -> Evaluated {
    let converted = match (&value.data, target) {
        (_, Type::Any) | (Data::Unknown(_), _) => return Ok(value.clone()),
        (Data::Bool(_), Type::Bool) | (Data::Number(_), Type::Number) | (Data::String(_), Type::String) => {
            return Ok(value.clone());
        }
        (Data::Null(_), _) => Data::Null(target.clone()).into(),
        (Data::Bool(_) | Data::Number(_), Type::String) => Value::string(&value.to_text().unwrap_or_default()),
        (Data::String(text), Type::Number) if Number::is_spelled(text) => {
            Number::parse(text).map_or_else(Value::unknown, Value::from)
        }
        (Data::String(text), Type::Bool) if matches!(&**text, "true" | "1" | "false" | "0") => {
            matches!(&**text, "true" | "1").into()
        }
        (Data::Seq(seq), Type::List(element)) => {
            let (element, items) = convert_all(seq.items.iter(), element)?;
            Value::seq(SeqKind::List(element), items)
        }
        (Data::Seq(seq), Type::Set(element)) => {
            let (element, items) = convert_all(seq.items.iter(), element)?;
            let set = make_set(element, items);
            return Ok(if set.is_unknown() {
                set.marked(&value.marks)
            } else {
                value.with_data(set.clone()).marked(&set.marks)
            });
        }
        (Data::Seq(seq), Type::Tuple(types)) if seq.items.len() == types.len() => {
            Value::tuple(seq.items.iter().zip(&**types).map(|(item, to)| convert(item, to)).collect::<Result<_, _>>()?)
        }
        (Data::Map(map), Type::Map(element)) => {
            let (element, members) = convert_all(map.entries.values(), element)?;
            Value::map(MapKind::Map(element), map.entries.keys().cloned().zip(members).collect())
        }
        (Data::Map(map), Type::Object(types)) => {
            let member = |(key, to): (&Rc<str>, &Type)| match map.entries.get(key) {
                Some(member) => Ok((key.clone(), convert(member, to)?)),
                None => fail(format!("the attribute `{key}` is required")),
            };
            Value::object(types.iter().map(member).collect::<Result<Entries, _>>()?)
        }
        _ => return fail(format!("{} is required", describe(target))),
    };
    Ok(value.with_data(converted))
}

fn describe(target: &Type) -> &'static str {
    match target {
        Type::Any => "a value",
        Type::Bool => "a bool",
        Type::Number => "a number",
        Type::String => "a string",
        Type::List(_) => "a list",
        Type::Set(_) => "a set",
        Type::Map(_) => "a map",
        Type::Tuple(_) => "a tuple of another length",
        Type::Object(_) => "an object",
    }
}

/// The members of a collection in one type, which `any` in `element` leaves to be found.
fn convert_all<'a>(members: impl Iterator<Item = &'a Value>, element: &Type) -> Result<(Type, Vec<Value>), EvalError> {
    let members = members.map(|member| convert(member, element)).collect::<Result<Vec<_>, _>>()?;
    if members.is_empty() || matches!(element, Type::Bool | Type::Number | Type::String) {
        return Ok((element.clone(), members));
    }
    let Some(common) = unify(&members.iter().map(Type::of).collect::<Vec<_>>()) else {
        return fail("all elements must have the same type");
    };
    let members = members.iter().map(|member| convert(member, &common)).collect::<Result<_, _>>()?;
    Ok((common, members))
}

/// A set in Terraform's order. With an unknown element even its length is unknown.
pub(super) fn make_set(element: Type, mut items: Vec<Value>) -> Value {
    if !items.iter().all(Value::is_wholly_known) {
        return Value::unknown_from(&items);
    }
    let marks = Value::marks_of(&items);
    items.sort_by(set_order);
    items.dedup_by(|a, b| a.same_json(b));
    Value::seq(SeqKind::Set(element), items).marked(&marks)
}

fn set_order(a: &Value, b: &Value) -> Ordering {
    match (&a.data, &b.data) {
        (Data::Null(_), _) | (_, Data::Null(_)) => a.is_null().cmp(&b.is_null()),
        (Data::String(a), Data::String(b)) => a.cmp(b),
        (Data::Number(a), Data::Number(b)) => a.cmp(b),
        _ => to_json(a).cmp(&to_json(b)),
    }
}

/// The one type that all of `types` convert to.
pub(super) fn unify(types: &[Type]) -> Option<Type> {
    let types: Vec<&Type> = types.iter().filter(|candidate| **candidate != Type::Any).collect();
    let Some(&first) = types.first() else { return Some(Type::Any) };
    let all = |test: &dyn Fn(&Type) -> bool| types.iter().all(|candidate| test(candidate));
    let members =
        || unify(&types.iter().flat_map(|candidate| member_types(candidate)).collect::<Vec<_>>()).map(Rc::new);
    let at = |index: usize| {
        unify(&types.iter().map(|candidate| member_types(candidate).swap_remove(index)).collect::<Vec<_>>())
    };
    match first {
        _ if all(&|other| other == first) => Some(first.clone()),
        _ if all(&|other| matches!(other, Type::Bool | Type::Number | Type::String)) => {
            types.contains(&&Type::String).then_some(Type::String)
        }
        Type::Tuple(own) if all(&|other| matches!(other, Type::Tuple(other) if other.len() == own.len())) => {
            Some(Type::Tuple(Rc::new((0..own.len()).map(at).collect::<Option<_>>()?)))
        }
        Type::Object(own) if all(&|other| matches!(other, Type::Object(other) if other.keys().eq(own.keys()))) => {
            let attributes = own.keys().enumerate().map(|(index, key)| Some((key.clone(), at(index)?)));
            Some(Type::Object(Rc::new(attributes.collect::<Option<BTreeMap<_, _>>>()?)))
        }
        _ if all(&|other| matches!(other, Type::Tuple(_) | Type::List(_))) => Some(Type::List(members()?)),
        _ if all(&|other| matches!(other, Type::Tuple(_) | Type::Set(_))) => Some(Type::Set(members()?)),
        _ if all(&|other| matches!(other, Type::Tuple(_) | Type::List(_) | Type::Set(_))) => {
            Some(Type::List(members()?))
        }
        _ if all(&|other| matches!(other, Type::Object(_) | Type::Map(_))) => Some(Type::Map(members()?)),
        _ => None,
    }
}

fn member_types(container: &Type) -> Vec<Type> {
    match container {
        Type::List(element) | Type::Set(element) | Type::Map(element) => vec![(**element).clone()],
        Type::Tuple(types) => types.to_vec(),
        Type::Object(types) => types.values().cloned().collect(),
        _ => Vec::new(),
    }
}
