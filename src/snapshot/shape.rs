//! Writes values in the shape that their provider declares, so that two spellings of one meaning are equal.

use std::sync::Arc;

use super::SnapshotValue;
use crate::eval::{Number, Type, Value, convert};
use crate::schema::{BlockKind, Shape};

/// How a block that occurs once is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SingleBlocks {
    /// As in JSON syntax, where all blocks of a provider stand in arrays.
    InArrays,
    /// As in a plan.
    Bare,
}

/// What does not fit its type stays as it is. Sets are sorted, nulls are left out, and sensitive values are hidden.
pub fn apply_shape(value: &mut SnapshotValue, shape: &Shape, single: SingleBlocks) {
    match (shape, &mut *value) {
        (_, SnapshotValue::Sensitive(inner)) => apply_shape(inner, shape, single),
        (_, SnapshotValue::Unknown(unknown)) => apply_shape(&mut Arc::make_mut(unknown).shown, shape, single),
        (Shape::String, _) => convert_scalar(value, &Type::String),
        (Shape::Number, _) => convert_scalar(value, &Type::Number),
        (Shape::Bool, _) => convert_scalar(value, &Type::Bool),
        (Shape::List(element) | Shape::Set(element), SnapshotValue::List(items)) => {
            for item in items.iter_mut() {
                apply_shape(item, element, single);
            }
            if matches!(shape, Shape::Set(_)) {
                sort(items);
            }
        }
        (Shape::Map(element), SnapshotValue::Object(members)) => {
            for member in members.values_mut() {
                apply_shape(member, element, single);
            }
        }
        (Shape::Object(_), SnapshotValue::List(blocks)) => {
            for block in blocks {
                apply_shape(block, shape, single);
            }
        }
        (Shape::Object(_), SnapshotValue::Object(members)) => {
            members.retain(|name, member| *member != SnapshotValue::Null || shape.member(name).is_none());
            for (name, member) in members {
                apply_to_member(name, member, shape, single);
            }
        }
        _ => {}
    }
}

fn apply_to_member(name: &str, value: &mut SnapshotValue, holder: &Shape, single: SingleBlocks) {
    let Some(declared) = holder.member(name) else {
        if name == BlockKind::Dynamic.name() {
            apply_to_generators(value, holder, single);
        }
        return;
    };
    if declared.is_block && !matches!(declared.shape, Shape::Map(_)) {
        let is_bare = single == SingleBlocks::Bare && matches!(declared.shape, Shape::Object(_));
        match value {
            SnapshotValue::List(blocks) if is_bare && blocks.len() == 1 => *value = blocks.swap_remove(0),
            SnapshotValue::Object(_) if !is_bare => *value = SnapshotValue::List(vec![std::mem::take(value)]),
            _ => {}
        }
    }
    apply_shape(value, &declared.shape, single);
    if declared.is_sensitive {
        value.hide();
    }
}

/// For the `dynamic` blocks of JSON syntax, which stand under the names of the blocks that they make.
fn apply_to_generators(generators: &mut SnapshotValue, holder: &Shape, single: SingleBlocks) {
    for (name, blocks) in generators.members_mut().into_iter().flatten() {
        let Some(Shape::List(body) | Shape::Set(body)) = holder.member(name).map(|it| &it.shape) else { continue };
        for content in blocks.items_mut().into_iter().flatten().filter_map(|it| it.get_mut(BlockKind::Content.name())) {
            apply_shape(content, body, single);
        }
    }
}

fn convert_scalar(value: &mut SnapshotValue, target: &Type) {
    let scalar = match &*value {
        SnapshotValue::Bool(truth) => Some(Value::from(*truth)),
        SnapshotValue::Number(digits) => Number::parse(digits).map(Value::from),
        SnapshotValue::String(text) => Some(Value::string(text)),
        _ => None,
    };
    if let Some(converted) = scalar.and_then(|it| convert(&it, target).ok()).filter(Value::is_wholly_known) {
        *value = SnapshotValue::outline(&converted);
    }
}

/// Numbers and strings come in Terraform's order. Two equal expressions may give two values, as `uuid()` does.
fn sort(items: &mut Vec<SnapshotValue>) {
    items.sort_by_cached_key(|item| match item {
        SnapshotValue::Number(digits) => (Number::parse(digits), String::new()),
        SnapshotValue::String(text) => (None, text.to_string()),
        // A mask says nothing of the order.
        other if other.has(&|it| matches!(it, SnapshotValue::Sensitive(_))) => {
            (None, format!("{}{other:?}", other.to_json()))
        }
        other => (None, other.to_json().to_string()),
    });
    items.dedup_by(|a, b| a == b && a.as_text().is_some_and(|text| !text.contains("${")));
}
