//! How a file's `inputs` are laid over those of a file that it includes.

use crate::eval::{Recipe, Value};

/// Each key of the child replaces the parent's.
pub(super) fn shallow(parent: Value, child: Value) -> Value {
    match (parent.editable_entries(), child.entries()) {
        (Some(mut entries), Some(own)) => {
            entries.extend(own.iter().map(|(key, member)| (key.clone(), member.clone())));
            Value::object(entries.into_iter().collect()).marked(&parent.marks).marked(&child.marks)
        }
        _ => Value::unknown_from([&parent, &child]).with_recipe(Recipe::Merged(vec![parent, child])),
    }
}

/// Maps are merged key by key and lists are joined. Any other value of the child replaces the parent's.
pub(super) fn deep(parent: &Value, child: &Value) -> Value {
    let merged = match (parent.editable_entries(), child.entries(), parent.items().zip(child.items())) {
        (Some(mut entries), Some(own), _) => {
            for (key, member) in own.iter() {
                let merged = entries.get(key).map_or_else(|| member.clone(), |inherited| deep(inherited, member));
                entries.insert(key.clone(), merged);
            }
            Value::object(entries.into_iter().collect())
        }
        (.., Some((first, last))) => Value::tuple([first, last].concat()),
        // An unknown parent may add to any collection of the child, but a scalar stays.
        (None, Some(own), _) if parent.is_unknown() => {
            let members = own.iter().map(|(key, member)| (key.clone(), deep(&depending_on([parent]), member)));
            return shallow(parent.clone(), Value::object(members.collect()).marked(&child.marks));
        }
        _ if may_be_collection(parent) && may_be_collection(child) && (parent.is_unknown() || child.is_unknown()) => {
            return depending_on([parent, child]);
        }
        _ => return child.clone(),
    };
    merged.marked(&parent.marks).marked(&child.marks)
}

fn may_be_collection(value: &Value) -> bool {
    value.is_unknown() || value.entries().is_some() || value.items().is_some()
}

/// An unknown value that no one expression makes. It changes when one of these does.
fn depending_on<'v>(parts: impl IntoIterator<Item = &'v Value>) -> Value {
    let parts: Vec<Value> = parts.into_iter().cloned().collect();
    Value::choice(vec![Value::unknown_from(&parts)], parts)
}

/// One input. A key that a known argument of `merge` sets last is known, whatever the arguments before it are.
pub(super) fn member(inputs: &Value, name: &str) -> Option<Value> {
    let found = match inputs.recipe.as_deref() {
        Some(Recipe::Merged(parts)) => return parts.iter().rev().find_map(|part| member(part, name)),
        _ if inputs.is_unknown() => depending_on([inputs]),
        _ => inputs.get(name)?.clone(),
    };
    Some(found.marked(&inputs.marks))
}
