//! What a plan would do with each instance that differs, for a deployment that matches the old side.

use std::sync::Arc;

use strum::IntoStaticStr;

use crate::eval::{PathStep, ValuePath};
use crate::module::{Presence, parse_traversal};
use crate::schema::{Argument, BlockKind, Replacement, Schema, Shape, is_stored};
use crate::snapshot::{ChangedEntry, Difference, Snapshot, SnapshotEntry, SnapshotValue};

#[derive(Clone, Copy, Debug, IntoStaticStr, PartialEq, Eq, Hash)]
#[strum(serialize_all = "snake_case")]
pub enum ActionKind {
    Create,
    Update,
    Replace,
    Delete,
    Forget,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PlannedAction {
    pub address: String,
    pub kind: ActionKind,
    /// It is false where the action rests on an unknown value, a "sometimes" or an argument with no verdict.
    pub is_certain: bool,
    /// The top-level arguments that replace, or else those that change.
    pub because: Vec<String>,
    /// Those in which it holds. It is empty if that is all of them.
    pub environments: Vec<String>,
}

/// `None` if it is no managed resource, or if a plan would leave it alone. `address` is the one to show.
pub(super) fn action_for(changed: &ChangedEntry, new: &Snapshot, address: &str) -> Option<PlannedAction> {
    let entry = changed.entry;
    if entry.kind != BlockKind::Resource || entry.address.as_resource().is_none() {
        return None;
    }
    let action = |kind, is_certain: bool, because| {
        let is_certain = is_certain && entry.presence == Presence::Certain;
        Some(PlannedAction { address: address.into(), kind, is_certain, because, environments: Vec::new() })
    };
    match &changed.differences[..] {
        [Difference { path, before: None, .. }] if path.0.is_empty() => {
            let is_imported = block_about(new, BlockKind::Import, changed).is_some();
            return if is_imported { None } else { action(ActionKind::Create, true, Vec::new()) };
        }
        [Difference { path, after: None, .. }] if path.0.is_empty() => {
            let is_kept = block_about(new, BlockKind::Removed, changed).is_some_and(keeps_its_object);
            return action(if is_kept { ActionKind::Forget } else { ActionKind::Delete }, true, Vec::new());
        }
        _ => {}
    }
    let (ignored, mut found) = (ignored_paths(entry), Vec::new());
    for difference in &changed.differences {
        let name = difference.path.first_key().filter(|name| is_stored(name));
        if let Some(name) = name.filter(|_| !ignored.iter().any(|path| difference.path.0.starts_with(&path.0))) {
            let sides = || [&difference.before, &difference.after].into_iter().flatten();
            let schema = entry.schema.as_ref().filter(|schema| !schema.is_guess);
            let verdict = schema.and_then(|schema| verdict_of(&schema.shape, difference));
            let member = schema.and_then(|schema| schema.shape.member_at(&difference.path));
            let removed = member.filter(|member| difference.after.is_none() && member.default.is_none());
            // A computed argument keeps its stored value. No schema says whether a block is computed.
            if removed.is_some_and(|it| it.is_computed && !it.is_read_only && is_itself(&difference.path, schema)) {
                continue;
            }
            let is_doubtful = removed.is_some_and(|member| member.is_block());
            found.push((name, verdict, !is_doubtful && sides().all(SnapshotValue::is_wholly_known)));
        }
    }
    let replaces = found.iter().any(|(_, verdict, _)| *verdict > Some(Replacement::NotSeen));
    found.retain(|(_, verdict, _)| !replaces || *verdict > Some(Replacement::NotSeen));
    let mut because = Vec::from_iter(found.iter().map(|(name, ..)| name.to_string()));
    because.dedup();
    match replaces {
        _ if found.is_empty() => None,
        true => action(
            ActionKind::Replace,
            found.iter().any(|(_, it, is_known)| *it == Some(Replacement::Always) && *is_known),
            because,
        ),
        false => action(ActionKind::Update, found.iter().all(|(_, it, is_known)| it.is_some() && *is_known), because),
    }
}

/// Whether a path ends at an argument, and not at a key or an element of one.
fn is_itself(path: &ValuePath, schema: Option<&Arc<Schema>>) -> bool {
    schema.is_some_and(|schema| schema.shape.along(path).get(path.0.len() - 1).is_some_and(|(_, it)| it.is_some()))
}

/// A block that comes or goes also sets or clears each argument in it.
fn verdict_of(shape: &Shape, difference: &Difference) -> Option<Replacement> {
    let member = shape.member_at(&difference.path)?;
    if member.is_read_only {
        return Some(Replacement::NotSeen);
    }
    let inside =
        [&difference.before, &difference.after].into_iter().flatten().map(|side| strongest_in(side, &member.shape));
    inside.chain([member.replacement]).max().flatten()
}

fn strongest_in(value: &SnapshotValue, shape: &Shape) -> Option<Replacement> {
    let of_items = value.items().into_iter().flatten().map(|item| strongest_in(item, shape.element()));
    let of_members = value.members().into_iter().flatten().filter_map(|(name, inner)| {
        let declared = shape.element().member(name)?;
        Some(declared.replacement.max(strongest_in(inner, &declared.shape)))
    });
    of_items.chain(of_members).max().flatten()
}

fn ignored_paths(entry: &SnapshotEntry) -> Vec<ValuePath> {
    let listed = entry.meta.get(BlockKind::Lifecycle.name()).and_then(|it| it.get(Argument::IgnoreChanges.name()));
    let entries = listed.into_iter().flat_map(|list| list.items().unwrap_or(std::slice::from_ref(list)));
    let path = |text: &str| if text == "all" { Some(ValuePath::default()) } else { parse_traversal(text) };
    entries.filter_map(SnapshotValue::as_str).filter_map(path).collect()
}

/// The `import` or `removed` block that names an instance, or a module above it.
fn block_about<'s>(snapshot: &'s Snapshot, kind: BlockKind, changed: &ChangedEntry) -> Option<&'s SnapshotEntry> {
    let steps = |text: String| parse_traversal(&text).map(|path| path.0);
    let whole = steps(changed.address.to_string())?;
    let without_keys = steps(changed.address.as_resource()?.in_source().to_string())?;
    snapshot.entries.iter().filter(|entry| entry.kind == kind).find(|entry| {
        // Such an entry is named for its module, its kind and its target.
        let own = steps(entry.address.module().as_prefix() + kind.name()).map_or(0, |it| it.len());
        let Some(mut named) = steps(entry.address.to_string()).filter(|_| own > 0) else { return false };
        named.remove(own - 1);
        let starts = |address: &[PathStep]| address.starts_with(&named);
        starts(&whole) || starts(&without_keys)
    })
}

fn keeps_its_object(removed: &SnapshotEntry) -> bool {
    let lifecycle = removed.values.get(BlockKind::Lifecycle.name()).and_then(|blocks| blocks.items()?.first());
    lifecycle.and_then(|it| it.get("destroy")) == Some(&SnapshotValue::Bool(false))
}
