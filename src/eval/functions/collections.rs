//! Functions on lists, tuples, maps and objects.

use std::collections::{BTreeMap, BTreeSet};

use unicode_segmentation::UnicodeSegmentation;

use super::arguments::{ordered_kind, texts};
use super::{Args, count, string_list};
use crate::eval::operators::equal;
use crate::eval::*;

pub(super) fn alltrue(args: &Args) -> EvalResult {
    Ok(args[0].members().all(|item| item.as_bool() == Some(true)).into())
}

pub(super) fn anytrue(args: &Args) -> EvalResult {
    Ok(args[0].members().any(|item| item.as_bool() == Some(true)).into())
}

pub(super) fn chunklist(args: &Args) -> EvalResult {
    let size = Some(args.natural(1)?).filter(|&size| size > 0).unwrap_or(usize::MAX);
    let chunks = args.items(0)?.chunks(size).map(|chunk| Value::seq(ordered_kind(&args[0]), chunk.to_vec()));
    Ok(Value::seq(SeqKind::List(Type::of(&args[0])), chunks.collect()))
}

/// The elements of a list that pass `keep`, which looks at all of each.
fn filtered(args: &Args, mut keep: impl FnMut(&Value) -> bool) -> EvalResult {
    sure(args[0].is_wholly_known())?;
    let kept = args[0].members().filter(|item| keep(item)).cloned().collect();
    Ok(Value::seq(ordered_kind(&args[0]), kept).marked(&args[0].all_marks()))
}

pub(super) fn compact(args: &Args) -> EvalResult {
    filtered(args, |item| item.as_str().is_some_and(|text| !text.is_empty()))
}

/// It equals zero, but its identity is another.
fn holds_negative_zero(value: &Value) -> bool {
    value.as_number().is_some_and(|number| number.is_zero() && number.has_minus())
        || value.members().any(holds_negative_zero)
}

pub(super) fn distinct(args: &Args) -> EvalResult {
    sure(!holds_negative_zero(&args[0]))?;
    let mut seen = BTreeSet::new();
    filtered(args, |item| seen.insert(set::identity(item)))
}

pub(super) fn concat(args: &Args) -> EvalResult {
    let parts = (0..args.len()).map(|position| args.ordered(position)).collect::<EvalResult<Vec<_>>>()?;
    if args.iter().all(|list| list.element_type().is_some()) {
        match args.evaluator.common_type(args.iter()) {
            Ok(common) => {
                let lists =
                    args.iter().map(|list| args.evaluator.converted(list, &common)).collect::<EvalResult<Vec<_>>>()?;
                let joined =
                    Value::seq(ordered_kind(&lists[0]), lists.iter().flat_map(Value::members).cloned().collect());
                let is_settled = lists.iter().all(|list| list.element_type() == lists[0].element_type());
                return if is_settled { Ok(joined) } else { args.evaluator.left_open(joined) };
            }
            Err(Stop::Unknown) => return args.evaluator.left_open(Value::tuple(parts.concat())),
            _ => {}
        }
    }
    Ok(Value::tuple(parts.concat()))
}

pub(super) fn contains(args: &Args) -> EvalResult {
    Ok(args.items(0)?.iter().any(|item| equal(item, &args[1]) == Some(true)).into())
}

pub(super) fn index(args: &Args) -> EvalResult {
    let position = args.ordered(0)?.iter().position(|item| equal(item, &args[1]) == Some(true));
    position.map_or_else(|| fail("the value is not in the list"), |position| Ok(count(position)))
}

pub(super) fn element(args: &Args) -> EvalResult {
    // `element(a.b[*].id, 1)` is an older way to write `a.b[1].id`.
    if args[0].unknown_read().is_some() {
        let element = args.evaluator.element(&args[0], &args[1])?;
        // Any index but the first may wrap around, so the element has no sure name.
        let is_named_wrongly = element.name().is_some() && args[1].to_text().as_deref() != Some("0");
        return Ok(if is_named_wrongly {
            element.with_recipe(Recipe::Picked(vec![args[0].clone(), args[1].clone()]))
        } else {
            element
        });
    }
    let found = match args.ordered(0)? {
        [] => return fail("the list is empty"),
        _ if args[1].is_unknown() => traversal::any_member(&args[0], &args[1], None),
        items => items[args.integer(1)?.rem_euclid(items.len() as i64) as usize].clone(),
    };
    Ok(found.marked(&args[0].marks).marked(&args[1].marks))
}

pub(super) fn flatten(args: &Args) -> EvalResult {
    let (mut flat, mut marks) = (Vec::new(), Vec::new());
    let mut pending: Vec<&Value> = args.items(0)?.iter().rev().collect();
    while let Some(item) = pending.pop() {
        // What is unknown could be a list.
        sure(!item.is_unknown() || item.is_surely_text())?;
        match item.items() {
            Some(inner) => {
                args.spend(inner.len() as u64)?;
                marks.push(&item.marks);
                pending.extend(inner.iter().rev());
            }
            None => flat.push(item.clone()),
        }
    }
    Ok(Value::tuple(flat).marked(&Marks::of_all(marks)))
}

pub(super) fn keys(args: &Args) -> EvalResult {
    let names = args.entries(0)?.keys().map(|key| Data::String(key.clone()).into()).collect();
    let kind = args[0].element_type().map_or(SeqKind::Tuple, |_| SeqKind::List(Type::String));
    Ok(Value::seq(kind, names).marked(&args[0].all_marks().watched()))
}

pub(super) fn values(args: &Args) -> EvalResult {
    Ok(Value::seq(ordered_kind(&args[0]), args.entries(0)?.values().cloned().collect()))
}

pub(super) fn length(args: &Args) -> EvalResult {
    let length = match &args[0].data {
        Data::Unknown(_) => return Err(Stop::Unknown),
        Data::String(text) => args.spend(args[0].weight()).map(|()| text.graphemes(true).count())?,
        Data::Seq(_) | Data::Map(_) => args[0].member_count(),
        _ => return fail("a string or a collection is required"),
    };
    Ok(count(length).marked(&args[0].marks).marked(&args[0].all_marks().watched()))
}

pub(super) fn matchkeys(args: &Args) -> EvalResult {
    sure(args[1..].iter().all(|keys| keys.is_wholly_known() && !holds_negative_zero(keys)))?;
    let common = args.evaluator.common_type(&args[1..])?;
    if args[0].member_count() != args[1].member_count() {
        return fail("there must be as many keys as values");
    }
    let (keys, wanted) = (args.evaluator.converted(&args[1], &common)?, args.evaluator.converted(&args[2], &common)?);
    let wanted: BTreeSet<_> = wanted.members().map(set::identity).collect();
    let matched = args[0].members().zip(keys.members()).filter(|(_, key)| wanted.contains(&set::identity(key)));
    let matched = matched.map(|(value, _)| value.clone()).collect();
    Ok(Value::seq(ordered_kind(&args[0]), matched).marked(&Value::marks_of(&args[1..])))
}

pub(super) fn merge(args: &Args) -> EvalResult {
    let mut merged = Vec::new();
    for (position, arg) in args.iter().enumerate() {
        match &arg.data {
            Data::Null(Type::Any | Type::Map(_)) => {}
            Data::Null(Type::Object(_)) => sure(!args.iter().all(Value::is_null))?,
            Data::Null(_) => return Err(Stop::Unknown),
            // After a bare null, Terraform checks no more types.
            Data::Seq(_) if args[..position].iter().any(Value::is_null) => return Err(Stop::Unknown),
            _ => merged.extend(args.entries(position)?.as_slice()),
        }
    }
    let element = args.first().and_then(Value::element_type);
    let shared = if args.iter().all(|arg| arg.element_type() == element) { element } else { None };
    let mut entries: Entries = merged.iter().copied().cloned().collect();
    for (key, member) in merged {
        if member.all_marks().impure_function().is_some()
            && let Some(winner) = entries.get_mut(key)
            && winner.all_marks().impure_function().is_none()
        {
            *winner = winner.clone().marked(&Mark::Fallback.into());
        }
    }
    Ok(Value::map(shared.cloned().map_or(MapKind::Object, MapKind::Map), entries))
}

pub(super) fn one(args: &Args) -> EvalResult {
    match args.items(0)? {
        [] => Ok(Data::Null(args[0].element_type().cloned().unwrap_or(Type::Any)).into()),
        [only] => Ok(only.clone()),
        _ => fail("there is more than one element"),
    }
}

pub(super) fn reverse(args: &Args) -> EvalResult {
    Ok(Value::seq(ordered_kind(&args[0]), args.items(0)?.iter().rev().cloned().collect()))
}

pub(super) fn slice(args: &Args) -> EvalResult {
    match args.ordered(0)?.get(args.natural(1)?..args.natural(2)?) {
        Some(items) => Ok(Value::seq(ordered_kind(&args[0]), items.to_vec())),
        None => fail("the range is not inside the list"),
    }
}

pub(super) fn sort(args: &Args) -> EvalResult {
    texts(&args[0])?;
    let mut items = args.items(0)?.to_vec();
    items.sort_by(|a, b| a.as_str().cmp(&b.as_str()));
    Ok(Value::seq(SeqKind::List(Type::String), items).marked(&args[0].all_marks()))
}

pub(super) fn transpose(args: &Args) -> EvalResult {
    let mut groups = BTreeMap::<&str, Vec<&str>>::new();
    for (key, list) in args.entries(0)? {
        if list.is_null() {
            return fail("a list must not be null");
        }
        args.reserve_text(key.len().saturating_mul(list.member_count()))?;
        for text in texts(list)? {
            groups.entry(text).or_default().push(key);
        }
    }
    let entries = groups.into_iter().map(|(text, keys)| (text.into(), string_list(keys))).collect();
    Ok(Value::map(MapKind::Map(Type::List(Type::String.into())), entries))
}

pub(super) fn zipmap(args: &Args) -> EvalResult {
    let (values, keys) = (args.ordered(1)?, texts(&args[0])?);
    if keys.len() != values.len() {
        return fail("there must be as many keys as values");
    }
    let kind = args[1].element_type().cloned().map_or(MapKind::Object, MapKind::Map);
    let entries = keys.into_iter().map(Into::into).zip(values.iter().cloned()).collect();
    Ok(Value::map(kind, entries).marked(&args[0].all_marks()))
}
