//! How OneFlow 7 converts a service template in the 6.x layout. Data cannot express this.

use std::collections::BTreeMap;

use super::Normalised;
use crate::eval::{EditableEntries, Entries, Number, PathStep, Value, ValuePath};

/// Converts a template's body from the older layout. It is converted only if every role has a 6.x key.
pub fn convert(body: &Value) -> Option<Normalised> {
    let roles = body.get("roles")?.items()?;
    if !roles.iter().all(|role| role.get("vm_template").or(role.get("vm_template_contents")).is_some()) {
        return None;
    }
    let mut lost = Vec::new();
    let convert_role = |(index, role): (usize, &Value)| {
        let mut lose = |key: &str| {
            lost.push(ValuePath(vec![PathStep::Key("roles".into()), PathStep::Index(index), PathStep::Key(key.into())]))
        };
        Some(role.with_data(Value::object(converted_role(role.editable_entries()?, &mut lose))))
    };
    let roles = Value::tuple(roles.iter().enumerate().map(convert_role).collect::<Option<_>>()?);
    let mut entries = body.editable_entries()?;
    entries.entry("roles".into()).and_modify(|old| *old = old.with_data(roles));
    rename(&mut entries, "custom_attrs", "user_inputs");
    rename(&mut entries, "custom_attrs_values", "user_inputs_values");
    Some(Normalised::Migrated(Value::object(Entries::from_iter(entries)), lost))
}

fn converted_role(mut role: EditableEntries, lose: &mut impl FnMut(&str)) -> Entries {
    let written = role.remove("vm_template").filter(|id| !id.is_null()).unwrap_or_else(|| 0.into());
    let id = match (written.as_str(), written.as_number()) {
        (Some(text), _) => written.with_data(leading_integer(text).into()),
        (_, Some(number)) => written.with_data(number.truncated().into()),
        _ => written.clone(),
    };
    if id.to_text() != written.to_text() {
        lose("vm_template");
    }
    for (key, value) in [("template_id", id), ("type", Value::string("vm"))] {
        if role.insert(key.into(), value.clone()).is_some_and(|old| !old.same_json(&value)) {
            lose(key);
        }
    }
    rename(&mut role, "custom_attrs", "user_inputs");
    if take_set(&mut role, "custom_attrs_values")
        .is_some_and(|values| values.is_unknown() || values.members().next().is_some())
    {
        lose("custom_attrs_values");
    }
    if let Some(contents) = take_set(&mut role, "vm_template_contents") {
        let mut is_whole = true;
        let parsed = contents.as_str().map(|text| contents.with_data(parse_contents(text, &mut is_whole)));
        role.insert("template_contents".into(), parsed.unwrap_or_else(|| Value::unknown_from([&contents])));
        if !is_whole {
            lose("vm_template_contents");
        }
    }
    Entries::from_iter(role)
}

/// Removes a key, and returns its value if that is set. In Ruby, null and false are not set.
fn take_set(entries: &mut EditableEntries, key: &str) -> Option<Value> {
    entries.get(key).filter(|value| !value.is_null() && value.as_bool() != Some(false))?;
    entries.remove(key)
}

fn rename(entries: &mut EditableEntries, old: &str, new: &str) {
    if let Some(value) = take_set(entries, old) {
        entries.insert(new.into(), value);
    }
}

fn leading_integer(text: &str) -> Number {
    let text = text.trim_ascii_start();
    let end = text.char_indices().find(|&(at, c)| !(c.is_ascii_digit() || (at == 0 && "+-".contains(c))));
    Number::parse(&text[..end.map_or(text.len(), |(at, _)| at)]).unwrap_or(0.into())
}

/// Reads `A="1"` and `NIC=[B="2"]` lines as an object. The server's parser ignores quoting, and so garbles some values.
fn parse_contents(text: &str, is_whole: &mut bool) -> Value {
    let mut values: BTreeMap<&str, Vec<Value>> = BTreeMap::new();
    for assignment in assignments(text) {
        let Some((key, value)) = assignment.split_once('=') else {
            *is_whole &= assignment.trim_ascii().is_empty();
            continue;
        };
        *is_whole &= !value.contains("\\\"") && value.matches('"').count() % 2 == 0 && !key.contains('#');
        let value = value.trim_ascii().replace('"', "");
        let vector = value.strip_prefix('[').and_then(|inside| inside.strip_suffix(']'));
        values
            .entry(key.trim_ascii())
            .or_default()
            .push(vector.map_or(Value::string(&value), |inside| parse_vector(inside, is_whole)));
    }
    let member = |all: Vec<Value>| match &all[..] {
        [only] if only.as_str().is_some() => only.clone(),
        _ => Value::tuple(all),
    };
    Value::object(values.into_iter().map(|(key, all)| (key.into(), member(all))).collect())
}

/// Splits the text into lines, but a line break does not count where the next bracket is a closing one.
fn assignments(text: &str) -> Vec<&str> {
    let (mut found, mut end, mut in_vector) = (Vec::new(), text.len(), false);
    for (at, byte) in text.bytes().enumerate().rev() {
        match byte {
            b'[' | b']' => in_vector = byte == b']',
            b'\n' if !in_vector => found.push(&text[at + 1..std::mem::replace(&mut end, at)]),
            _ => {}
        }
    }
    found.push(&text[..end]);
    found.reverse();
    found
}

fn parse_vector(inside: &str, is_whole: &mut bool) -> Value {
    let pieces = inside.trim_end_matches(|c: char| c == ',' || c.is_ascii_whitespace()).split_terminator(',');
    let member = |piece: &str| {
        *is_whole &= piece.contains('=');
        let (key, value) = piece
            .split_once('=')
            .map_or((piece, Value::null()), |(key, value)| (key, Value::string(value.trim_ascii())));
        (key.trim_ascii().into(), value)
    };
    Value::object(pieces.map(member).collect())
}
