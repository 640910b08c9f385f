//! Why a provider or a server would refuse a document. An unknown value is never a reason.

use std::collections::HashSet;
use std::fmt;

use crate::eval::{EditableEntries, Value, ValuePath, is_null_or_empty};
use crate::packs::{Checks, JsonKind};

#[derive(Clone, Debug)]
pub struct Refusal {
    pub path: ValuePath,
    pub reason: RefusalReason,
}

/// Why a value is refused. It displays as what follows the path in a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RefusalReason {
    Missing,
    /// The value is invalid. The text is the check that failed, such as "must be a string".
    Invalid(String),
}

impl fmt::Display for RefusalReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Missing => f.write_str("is required"),
            Self::Invalid(check) => f.write_str(check),
        }
    }
}

pub(super) fn check_field(
    checks: &Checks,
    value: Option<&Value>,
    siblings: &EditableEntries,
) -> Result<(), RefusalReason> {
    check_value(checks, value, siblings).map_err(RefusalReason::Invalid)?;
    if checks.required && value.is_none_or(Value::is_null) { Err(RefusalReason::Missing) } else { Ok(()) }
}

fn check_value(checks: &Checks, value: Option<&Value>, siblings: &EditableEntries) -> Result<(), String> {
    let sibling = |name: &str| siblings.get(name).filter(|sibling| !sibling.is_null());
    let value = value.filter(|value| !value.is_null());
    if let Some(other) = &checks.either
        && value.is_some() == sibling(other).is_some()
        && !value.into_iter().chain(sibling(other)).any(Value::is_unknown)
    {
        return Err(format!("or `{other}` must be set, and not both"));
    }
    let Some(value) = value.filter(|value| !value.is_unknown()) else { return Ok(()) };
    let compared = |name: &Option<String>| Some(value.as_number()?.cmp(sibling(name.as_deref()?)?.as_number()?));
    let named = |name: &Option<String>| name.clone().unwrap_or_default();
    if let Some(kind) = checks.kind.filter(|kind| !is_kind(value, *kind)) {
        Err(format!("must be {}", describe(kind)))
    } else if !checks.one_of.is_empty() && !checks.one_of.iter().any(|word| value.as_str() == Some(word)) {
        Err(format!("must be one of {}", checks.one_of.join(", ")))
    } else if let Some(pattern) =
        checks.pattern.as_ref().filter(|pattern| value.as_str().is_some_and(|text| !pattern.matches(text)))
    {
        Err(format!("must match {}", pattern.source))
    } else if let Some(minimum) =
        checks.minimum.filter(|&minimum| value.as_number().is_some_and(|number| *number < minimum.into()))
    {
        Err(format!("must be at least {minimum}"))
    } else if compared(&checks.at_least).is_some_and(|order| order.is_lt()) {
        Err(format!("must not be below `{}`", named(&checks.at_least)))
    } else if compared(&checks.at_most).is_some_and(|order| order.is_gt()) {
        Err(format!("must not be above `{}`", named(&checks.at_most)))
    } else if let Some(missing) = checks.needs.iter().find(|name| !is_null_or_empty(value) && sibling(name).is_none()) {
        Err(format!("needs `{missing}` beside it"))
    } else if checks.unique.as_ref().is_some_and(|key| repeats(value, key)) {
        Err(format!("has two elements with the same `{}`", named(&checks.unique)))
    } else {
        Ok(())
    }
}

fn repeats(list: &Value, key: &str) -> bool {
    let mut seen = HashSet::new();
    list.members().filter_map(|element| element.get(key)?.to_text()).any(|text| !seen.insert(text))
}

fn is_kind(value: &Value, kind: JsonKind) -> bool {
    let all = |inner| value.members().all(|member| member.is_unknown() || is_kind(member, inner));
    match kind {
        JsonKind::String => value.as_str().is_some(),
        JsonKind::Integer => value.as_number().is_some_and(|number| number.truncated() == *number),
        JsonKind::Boolean => value.as_bool().is_some(),
        JsonKind::List => value.items().is_some(),
        JsonKind::Object => value.entries().is_some(),
        JsonKind::Strings => value.items().is_some() && all(JsonKind::String),
        JsonKind::Objects => value.items().is_some() && all(JsonKind::Object),
        JsonKind::StringMap => value.entries().is_some() && all(JsonKind::String),
    }
}

fn describe(kind: JsonKind) -> &'static str {
    match kind {
        JsonKind::String => "a string",
        JsonKind::Integer => "a whole number",
        JsonKind::Boolean => "true or false",
        JsonKind::List => "a list",
        JsonKind::Object => "an object",
        JsonKind::Strings => "a list of strings",
        JsonKind::Objects => "a list of objects",
        JsonKind::StringMap => "an object of strings",
    }
}
