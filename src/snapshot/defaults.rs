//! Writes a provider's defaults into the body of a block, or takes them out.

use std::sync::Arc;

use serde_json::Value as Json;

use super::{Members, SnapshotValue};
use crate::eval::{PathStep, ValuePath, from_json};
use crate::schema::{BlockKind, MemberForm, SchemaBody, SchemaMember, Shape, Written, WrittenBody};

/// Takes out each null, each empty value that is as good as none, and some defaults.
pub(super) fn drop_redundant(
    members: &mut Members,
    schema: &SchemaBody,
    mode: Redundant,
    is_read: &dyn Fn(&str) -> bool,
) {
    members.retain(|name, value| *value != SnapshotValue::Null || !schema.contains_key(&**name));
    let written = |name: &str| written_in(members, name);
    let body = WrittenBody { schema, written: &written };
    let is_redundant = |name: &str| {
        let Some((declared, value)) = schema.get(name).zip(members.get(name)) else { return false };
        let is_default = body.default_of(declared).is_some_and(|default| is_same(default, value));
        (declared.empty_is_absent && value.is_null_or_empty() && !is_read(name))
            || (is_default
                && (mode == Redundant::All || mode == Redundant::Refused && !body.may_write_default(declared)))
    };
    let may_go = |name: &str| mode != Redundant::Refused || body.may_drop(name, &|other| !is_redundant(other));
    let going = Vec::from_iter(members.keys().filter(|name| is_redundant(name) && may_go(name)).cloned());
    members.retain(|name, _| !going.contains(name));
}

/// Which defaults are taken out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Redundant {
    NoDefault,
    /// Those that would not have been written out. The block stays valid.
    Refused,
    All,
}

/// Adds the defaults that the provider accepts beside the rest.
pub(super) fn write_accepted(members: &mut Members, schema: &SchemaBody) {
    for (name, value) in missing(members, schema, &|body, member| body.may_write_default(member)) {
        let as_template = |text: &str| SnapshotValue::from(crate::print::escape(text));
        insert_in_order(members, name, value.as_str().map_or(value.clone(), as_template));
    }
}

/// JSON syntax takes an object for the argument itself, which must have every member.
pub(super) fn write_nulls(members: &mut Members, schema: &SchemaBody) {
    for name in schema.keys() {
        members.entry(name.as_str().into()).or_default();
    }
    members.sort_keys();
}

/// Adds the defaults that are wanted, at every depth, and lists their paths.
pub fn fill_defaults(
    value: &mut SnapshotValue,
    shape: &Shape,
    path: &ValuePath,
    is_wanted: &dyn Fn(&ValuePath) -> bool,
    filled: &mut Vec<ValuePath>,
) {
    match (value, shape) {
        (SnapshotValue::List(items), _) => {
            for (index, item) in items.iter_mut().enumerate() {
                fill_defaults(item, shape.element(), &path.then(PathStep::Index(index)), is_wanted, filled);
            }
        }
        (SnapshotValue::Object(members), Shape::Object(schema)) => {
            for (name, value) in missing(members, schema, &|_, member| !member.is_sensitive) {
                let path = path.then(PathStep::Key(name.clone()));
                if is_wanted(&path) {
                    members.insert(name, value);
                    filled.push(path);
                }
            }
            members.sort_keys();
            for (name, member) in members {
                if let Some(declared) = schema
                    .get(&**name)
                    .filter(|it| it.shape.body().is_some() && !matches!(it.form, MemberForm::Disputed { .. }))
                {
                    fill_defaults(member, &declared.shape, &path.then(PathStep::Key(name.clone())), is_wanted, filled);
                }
            }
        }
        _ => {}
    }
}

fn missing(
    members: &Members,
    schema: &SchemaBody,
    is_wanted: &dyn Fn(&WrittenBody, &SchemaMember) -> bool,
) -> Vec<(Arc<str>, SnapshotValue)> {
    let written = |name: &str| written_in(members, name);
    let (body, mut found) = (WrittenBody { schema, written: &written }, Vec::new());
    for (name, member) in
        schema.iter().filter(|(name, member)| member.default.is_some() && !members.contains_key(name.as_str()))
    {
        if let Some(default) = body.default_of(member).filter(|_| is_wanted(&body, member)) {
            found.push((name.as_str().into(), SnapshotValue::outline(&from_json(default))));
        }
    }
    found
}

fn is_same(default: &Json, value: &SnapshotValue) -> bool {
    SnapshotValue::outline(&from_json(default)) == *value
}

fn written_in(members: &Members, name: &str) -> Written {
    let is_generated =
        || members.get(BlockKind::Dynamic.name()).is_some_and(|generators| generators.get(name).is_some());
    match members.get(name) {
        None | Some(SnapshotValue::Null) if is_generated() => Written::Unknown,
        None | Some(SnapshotValue::Null) => Written::Absent,
        Some(SnapshotValue::List(_) | SnapshotValue::Object(_)) => Written::Collection,
        // In JSON syntax, an expression is a template.
        Some(other) => other
            .as_text()
            .filter(|text| !text.contains("${"))
            .map_or(Written::Unknown, |text| Written::Text(text.into())),
    }
}

/// Keys are sorted on each side of `dynamic`, and a type of block may stand on the other side.
fn insert_in_order(members: &mut Members, name: Arc<str>, value: SnapshotValue) {
    let dynamic = BlockKind::Dynamic.name();
    let side = match members.get_index_of(dynamic) {
        Some(at) if *name < *dynamic => 0..at,
        Some(at) => at + 1..members.len(),
        None => 0..members.len(),
    };
    let position = side.clone().find(|at| members.get_index(*at).is_some_and(|(key, _)| *key > name));
    members.shift_insert(position.unwrap_or(side.end), name, value);
}
