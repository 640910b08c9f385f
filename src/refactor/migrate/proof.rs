//! The proof: a module is evaluated before and after its edits, and must differ only as the steps say.
//!
//! The steps are run a second time here, on values and not on text, so a fault in either shows.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::expression::as_text;
use crate::eval::{Plain, from_json};
use crate::module::{Module, OverrideFiles, Scenario, Workspace};
use crate::packs::{Action, Conversion, MigrationStep, NumberedBlocks};
use crate::transpile::{Focus, Snapshot, SnapshotEntry};

type Members = BTreeMap<Arc<str>, Plain>;

/// Unknown inputs, then the defaults with each variable file, then without the override files.
pub fn scenarios(workspace: &Workspace, module: &Module) -> Vec<Scenario> {
    let open = Scenario::open(&module.folder);
    let bare = Scenario { overrides: OverrideFiles::Absent, ..open.clone() };
    let bare = module.files.iter().any(|file| file.is_override()).then_some(bare);
    [open.clone()].into_iter().chain(open.with_each_input_set(workspace, module)).chain(bare).collect()
}

/// The module's own blocks, without the version constraints and the blocks that only move state.
pub fn observe(workspace: &Workspace, scenario: &Scenario, focus: &Focus) -> Vec<SnapshotEntry> {
    let mut entries = Snapshot::take(&scenario.deploy(workspace), focus).entries;
    entries.retain(|entry| !matches!(&*entry.block_type, "terraform" | "moved" | "removed" | "import"));
    for entry in &mut entries {
        if let ("provider", Plain::Object(members)) = (&*entry.block_type, &mut entry.values) {
            members.remove("version");
        }
    }
    entries
}

/// For edits of references and names. What they read is unknown, so nothing that is known may change, and nothing fail.
pub fn keeps_known_values(before: &[SnapshotEntry], after: &[SnapshotEntry]) -> bool {
    let is_kept = |(old, new): (&SnapshotEntry, &SnapshotEntry)| {
        let mut expected = blurred(&old.values);
        if let Plain::Object(members) = &mut expected {
            for holds_names in ["lifecycle", "depends_on"] {
                members.entry(holds_names.into()).and_modify(|it| *it = anything());
            }
        }
        old.block_type == new.block_type && fits(&expected, &new.values)
    };
    before.len() == after.len() && before.iter().zip(after).all(is_kept)
}

/// Whether one block's values are what the steps make of its old ones.
pub fn follows_steps(before: &Plain, after: &Plain, steps: &[&MigrationStep]) -> bool {
    let mut expected = before.clone();
    steps.iter().for_each(|step| run(&mut expected, step, 0));
    fits(&expected, after)
}

/// Stands for a value that is not known and whose expression changes.
fn anything() -> Plain {
    Plain::Unknown(Arc::default())
}

fn blurred(value: &Plain) -> Plain {
    match value {
        Plain::List(items) | Plain::Set(items) => Plain::List(items.iter().map(blurred).collect()),
        Plain::Object(members) => Plain::Object(members.iter().map(|(key, it)| (key.clone(), blurred(it))).collect()),
        Plain::Unknown(_) | Plain::Document(_) => anything(),
        known => known.clone(),
    }
}

/// A provider cannot tell a null, or no blocks, from an omitted argument, nor `"80"` from `80`.
fn fits(expected: &Plain, actual: &Plain) -> bool {
    match (expected, actual) {
        (Plain::Fails, _) => true,
        // A list fails as a whole where one of the blocks did, as they may in an instance that is never made.
        (_, Plain::Fails) => has_failure(expected),
        _ if *expected == anything() => true,
        (Plain::Object(old), Plain::Object(new)) => old.keys().chain(new.keys()).all(|key| {
            let [old, new] = [old, new].map(|members| members.get(key).unwrap_or(&Plain::Null));
            fits(old, new)
        }),
        (Plain::List(old) | Plain::Set(old), Plain::List(new) | Plain::Set(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| fits(old, new))
        }
        (Plain::Null, Plain::List(items)) | (Plain::List(items), Plain::Null) => items.is_empty(),
        _ => expected == actual || expected.as_text().is_some_and(|text| actual.as_text() == Some(text)),
    }
}

fn has_failure(value: &Plain) -> bool {
    match value {
        Plain::List(items) | Plain::Set(items) => items.iter().any(has_failure),
        Plain::Object(members) => members.values().any(has_failure),
        other => *other == Plain::Fails,
    }
}

fn run(value: &mut Plain, step: &MigrationStep, depth: usize) {
    let members = match value {
        Plain::List(bodies) => return bodies.iter_mut().for_each(|body| run(body, step, depth)),
        Plain::Unknown(_) => return *value = anything(),
        Plain::Object(members) => members,
        _ => return,
    };
    let Some(name) = step.path.get(depth).map(String::as_str) else { return };
    let is_last = depth + 1 == step.path.len();
    match &step.action {
        Action::Rename { to, conversion } if is_last || depth + 1 == to.len() || to[depth] != name => {
            let moved = take(members, &step.path[depth..]);
            let moved = moved.map(|old| conversion.as_ref().map_or(old.clone(), |how| converted(old, how)));
            moved.into_iter().for_each(|new| put(members, &to[depth..], new));
        }
        _ if !is_last => members.get_mut(name).into_iter().for_each(|inner| run(inner, step, depth + 1)),
        Action::Remove { .. } => _ = members.remove(name),
        // A condition may hold for some of the blocks only, so the old value is as right as the default.
        Action::Default(_) if !step.is_unconditional() => {
            let old = members.entry(name.into()).or_insert(Plain::Null);
            *old = if *old == Plain::Null { anything() } else { blurred(old) };
        }
        Action::Default(default) => {
            let old = members.entry(name.into()).or_insert(Plain::Null);
            *old = if *old == Plain::Null { Plain::outline(&from_json(default)) } else { blurred(old) };
        }
        action => {
            let Some(old) = members.remove(name) else { return };
            let (name, new) = match (action, blurred(&old)) {
                (Action::Convert(Conversion::List), list @ Plain::List(_)) => (name, list),
                (Action::Convert(how), old) => (name, converted(old, how)),
                (Action::ToAttribute { is_single: true, .. }, Plain::List(mut bodies)) if bodies.len() < 2 => {
                    (name, bodies.pop().unwrap_or(Plain::Null))
                }
                (Action::ToBlocks(blocks), old) => (&*blocks.name, numbered(old, blocks)),
                (_, old) => (name, old),
            };
            members.insert(name.into(), new);
        }
    }
}

fn take(members: &mut Members, path: &[String]) -> Option<Plain> {
    match path {
        [name] => members.remove(&**name),
        [name, rest @ ..] => take(sole_body(members.get_mut(&**name)?)?, rest),
        [] => None,
    }
}

fn put(members: &mut Members, path: &[String], value: Plain) {
    match path {
        [name] => _ = members.insert(name.as_str().into(), value),
        [name, rest @ ..] => {
            let blocks =
                members.entry(name.as_str().into()).or_insert(Plain::List(vec![Plain::Object(Members::new())]));
            sole_body(blocks).into_iter().for_each(|body| put(body, rest, value.clone()));
        }
        [] => {}
    }
}

fn sole_body(blocks: &mut Plain) -> Option<&mut Members> {
    let Plain::List(bodies) = blocks else { return None };
    if let [Plain::Object(members)] = &mut bodies[..] { Some(members) } else { None }
}

fn converted(old: Plain, how: &Conversion) -> Plain {
    match (how, old.as_text()) {
        (_, None) if matches!(old, Plain::Null | Plain::Fails) => old,
        (_, None) => anything(),
        (Conversion::List, _) => Plain::List(vec![old]),
        (Conversion::Invert, Some(text)) => Plain::Bool(matches!(text, "false" | "0")),
        (Conversion::Values(values), Some(text)) => match values.get(text) {
            Some(serde_json::Value::Null) => Plain::Null,
            Some(new) if !new.is_array() && !new.is_object() => Plain::String(as_text(new).into()),
            Some(new) => Plain::outline(&from_json(new)),
            None => old,
        },
    }
}

fn numbered(list: Plain, blocks: &NumberedBlocks) -> Plain {
    let Plain::List(elements) = list else { return list };
    let body = |(index, element): (u32, Plain)| {
        let number =
            blocks.number.iter().map(|(name, first)| (name, Plain::Number((first + index).to_string().into())));
        Plain::Object(number.chain([(&blocks.element, element)]).map(|(name, it)| (name.as_str().into(), it)).collect())
    };
    Plain::List((0..).zip(elements).map(body).collect())
}
