//! Runs a pack's steps on a value.

use std::sync::Arc;

use super::refusal::{Refusal, check_field};
use crate::eval::{EditableEntries, Entries, PathStep, Value, ValuePath, from_json, is_null_or_empty};
use crate::packs::normalisers::Normalised;
use crate::packs::*;

/// The most text that a pattern may give. It is not applied where it could give more.
const MAX_REPLACED_BYTES: usize = 1 << 20;

/// What happened on the way, beyond the value that came out.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    /// Where a setting was dropped or altered, and why.
    pub losses: Vec<(ValuePath, String)>,
    pub was_migrated: bool,
}

pub(super) fn run(steps: &Steps, mut value: Value, at: &ValuePath, trace: &mut Trace) -> Result<Value, Refusal> {
    for step in steps {
        value = match &**step {
            Transform::Shape(rules) => rules.iter().try_fold(value, |value, rule| {
                rule.at.map(&value, &mut |path, object| reshape(rule, object, &at.join(&path.0), trace))
            })?,
            Transform::Spelling(spelling) => {
                respell(spelling, &value).map_or(value.clone(), |stored| value.with_data(stored))
            }
            Transform::Normaliser(normaliser) => match normaliser.apply(&value) {
                None => value,
                Some(Normalised::Respelled(stored)) => value.with_data(stored),
                Some(Normalised::Altered(stored)) => {
                    trace.losses.push((at.clone(), "the server reads it as another value".into()));
                    value.with_data(stored)
                }
                Some(Normalised::Migrated(stored, lost)) => {
                    trace.was_migrated = true;
                    let reason = "the server's conversion to its newer layout does not keep it";
                    trace.losses.extend(lost.iter().map(|path| (at.join(&path.0), reason.into())));
                    value.with_data(stored)
                }
            },
        };
    }
    Ok(value)
}

fn respell(spelling: &Respelling, value: &Value) -> Option<Value> {
    type SortKey = (usize, Arc<str>);
    let sorted_by = |rank: &dyn Fn(&Value) -> Option<SortKey>| {
        let mut ranked =
            value.items()?.iter().map(|item| Some((rank(item)?, item.clone()))).collect::<Option<Vec<_>>>()?;
        ranked.sort_by(|a, b| a.0.cmp(&b.0));
        Some(Value::tuple(ranked.into_iter().map(|(_, item)| item).collect()))
    };
    match spelling {
        Respelling::Aliases(aliases) => {
            aliases.get(&value.as_str()?.to_lowercase()).map(|stored| Value::string(stored))
        }
        Respelling::Replace(pattern, replacement) => {
            let copies = replacement.matches('$').count();
            let text = value.as_str().filter(|text| text.len().saturating_mul(copies) <= MAX_REPLACED_BYTES)?;
            Some(Value::string(&pattern.compiled().ok()?.replace(text, replacement)))
                .filter(|stored| stored.as_str() != Some(text))
        }
        Respelling::Order(order) => {
            sorted_by(&|item| Some((order.iter().position(|word| item.as_str() == Some(word))?, "".into())))
        }
        Respelling::SortBy(key) => sorted_by(&|item| Some((0, item.get(key)?.to_text()?))),
    }
}

fn reshape(rule: &ObjectRule, object: Value, at: &ValuePath, trace: &mut Trace) -> Result<Value, Refusal> {
    let is_excepted =
        at.0.iter().any(|step| matches!(step, PathStep::Key(key) if rule.except.iter().any(|name| **name == **key)));
    let Some(written) = object.entries() else { return Ok(object) };
    if is_excepted || !rule.when.holds(&object) {
        return Ok(object);
    }
    let mut entries = EditableEntries::new();
    for (key, member) in written {
        let mut names = rule.fields.iter().flat_map(|field| &field.names);
        match names.find(|name| ***name == **key || (rule.ignore_case && name.eq_ignore_ascii_case(key))) {
            Some(name) => _ = entries.insert(name.as_str().into(), member.clone()),
            None if rule.other_keys == OtherKeys::Keep => _ = entries.insert(key.clone(), member.clone()),
            None if rule.other_keys == OtherKeys::Drop
                && !is_null_or_empty(member)
                && member.as_bool() != Some(false) =>
            {
                trace.losses.push((at.then(PathStep::Key(key.clone())), "the provider does not know this key".into()));
            }
            None => {}
        }
    }
    for field in &rule.fields {
        let names: Vec<Arc<str>> = match &field.names[..] {
            [any] if any == "*" => entries.keys().cloned().collect(),
            names => names.iter().map(|name| name.as_str().into()).collect(),
        };
        for name in names {
            let at = at.then(PathStep::Key(name.clone()));
            let stored = store_field(field, entries.remove(&name), &entries, &at, trace)?;
            check_field(&field.checks, stored.as_ref(), &entries).map_err(|reason| Refusal { path: at, reason })?;
            entries.extend(stored.map(|stored| (name, stored)));
        }
    }
    Ok(object.with_data(Value::object(Entries::from_iter(entries))))
}

fn store_field(
    field: &Field,
    mut value: Option<Value>,
    siblings: &EditableEntries,
    at: &ValuePath,
    trace: &mut Trace,
) -> Result<Option<Value>, Refusal> {
    let is_dropped = |value: &mut Value| match &field.drop {
        Dropped::Always => true,
        Dropped::When(values) => values.iter().any(|dropped| from_json(dropped).same_json(value)),
    };
    if let (Some(dropped), Some(reason)) = (value.take_if(is_dropped), &field.lost)
        && !is_null_or_empty(&dropped)
    {
        trace.losses.push((at.clone(), reason.clone()));
    }
    if value.as_ref().is_none_or(Value::is_null) {
        let copied =
            || siblings.get(field.default_from.as_deref()?).filter(|sibling| !is_null_or_empty(sibling)).cloned();
        value = field.default.as_ref().map(from_json).or_else(copied).or(value);
    }
    value.map(|value| run(&field.stored, value, at, trace)).transpose()
}
