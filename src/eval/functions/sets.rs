//! Functions on sets.

use std::collections::BTreeSet;

use super::Args;
use crate::eval::set::{identity, make_set};
use crate::eval::*;

/// The element type that all the sets share, and the elements of each in that type.
fn in_one_type(args: &Args) -> EvalResult<(Type, Vec<Vec<Value>>)> {
    sure(args.iter().all(Value::is_wholly_known))?;
    let has_type = |set: &&Value| set.member_count() > 0 || set.element_type() != Some(&Type::Any);
    let types: Vec<Type> = args.iter().filter(has_type).filter_map(Value::element_type).cloned().collect();
    let element = unify::unify(&types)?;
    let converted = |set: &Value| set.members().map(|item| args.evaluator.converted(item, &element)).collect();
    let sets = args.iter().map(converted).collect::<EvalResult<_>>()?;
    Ok((element, sets))
}

pub(super) fn setunion(args: &Args) -> EvalResult {
    let (element, sets) = in_one_type(args)?;
    make_set(element, sets.concat())
}

pub(super) fn setintersection(args: &Args) -> EvalResult {
    first_set_where(args, true)
}

pub(super) fn setsubtract(args: &Args) -> EvalResult {
    first_set_where(args, false)
}

fn first_set_where(args: &Args, is_in_others: bool) -> EvalResult {
    let (element, mut sets) = in_one_type(args)?;
    let mut kept = sets.swap_remove(0);
    for other in sets {
        let other: BTreeSet<_> = other.iter().map(identity).collect();
        kept.retain(|item| other.contains(&identity(item)) == is_in_others);
    }
    make_set(element, kept)
}

pub(super) fn setproduct(args: &Args) -> EvalResult {
    let mut lists = Vec::new();
    for (position, arg) in args.iter().enumerate() {
        args.items(position)?;
        lists.push(args.evaluator.converted(arg, &Type::List(Type::Any.into()))?);
    }
    let total = lists.iter().fold(1u64, |total, list| total.saturating_mul(list.member_count() as u64));
    let share = |list: &Value| (total / list.member_count().max(1) as u64).saturating_mul(list.weight());
    args.reserve(lists.iter().map(share).fold(total, u64::saturating_add))?;
    let row = |mut number: usize| {
        let pick = |items: &[Value]| {
            let position = number % items.len();
            number /= items.len();
            items[position].clone()
        };
        let mut row: Vec<Value> = lists.iter().rev().filter_map(Value::items).map(pick).collect();
        row.reverse();
        Value::tuple(row)
    };
    let rows = (0..total as usize).map(row).collect();
    let element = Type::Tuple(lists.iter().filter_map(Value::element_type).cloned().collect::<Vec<_>>().into());
    if args.iter().any(Value::is_set) { make_set(element, rows) } else { Ok(Value::seq(SeqKind::List(element), rows)) }
}
