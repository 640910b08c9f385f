//! `diff`: the differences between two sides, by address and path, with their secrets hidden.

use std::collections::BTreeSet;

use serde_json::Value as Json;

use super::diff_actions::{PlannedAction, action_for};
use super::diff_schemas::{drop_respellings, show_changed_defaults};
use crate::eval::PathStep;
use crate::module::{BlockAddress, MASK, Moves, Secrets};
use crate::schema::BlockKind;
use crate::snapshot::{Aspect, Difference, NothingAllowed, Omission, SnapshotValue, compare};
use crate::transpile::{Compared, spell_step};

/// The outcome for one pair of modules or files.
#[derive(Default)]
pub struct ModuleDiff {
    /// Its folder, with --recursive.
    pub key: Option<String>,
    pub differences: Vec<BlockDifference>,
    /// Only a comparison of instances has them.
    pub actions: Vec<PlannedAction>,
    /// From and to.
    pub moved: Vec<(String, String)>,
    pub omissions: Vec<Omission>,
}

/// One value that was removed, added or changed.
#[derive(Debug)]
pub struct BlockDifference {
    /// The block, such as `aws_instance.web` or `local.name`.
    pub address: String,
    /// The way from there, such as `.tags.Name`; empty for the whole of it.
    pub path: String,
    pub before: Option<DiffSide>,
    pub after: Option<DiffSide>,
    /// Those in which it holds. It is empty if that is all of them.
    pub environments: Vec<String>,
}

#[derive(Debug)]
pub enum DiffSide {
    Value(SnapshotValue),
    /// Words in place of what is not shown.
    Remark(&'static str),
}

impl DiffSide {
    /// JSON, with `jsonencode( )` around a document.
    pub fn text(&self) -> String {
        match self {
            Self::Value(value) => value.to_text(0),
            Self::Remark(words) => (*words).into(),
        }
    }

    pub fn json(&self) -> Json {
        match self {
            Self::Value(value) => value.to_json(),
            Self::Remark(words) => (*words).into(),
        }
    }
}

impl ModuleDiff {
    /// `moves` are those of the new side. `secrets` are asked for only if there is something to show.
    pub fn between([mut old, mut new]: [Compared; 2], moves: &Moves, secrets: impl FnOnce() -> Secrets) -> Self {
        if let (Some(was), Some(is)) = (old.locked.take(), new.locked.take()) {
            old.snapshot.entries.push(was);
            new.snapshot.entries.push(is);
        }
        show_changed_defaults(&mut old.snapshot, &mut new.snapshot);
        let mut comparison = compare(&old.snapshot, &new.snapshot, Some(moves), &mut NothingAllowed);
        let omissions: BTreeSet<_> = old.omissions.iter().chain(&new.omissions).cloned().collect();
        let mut diff = Self { omissions: Vec::from_iter(omissions), ..Self::default() };
        if comparison.changed.is_empty() && comparison.moved.is_empty() {
            return diff;
        }
        // Source has no order of its own, so what is gone stands where it stood.
        if comparison.changed.iter().all(|it| it.entry.line == 0) {
            comparison.changed.sort_by_cached_key(|it| {
                (
                    it.entry.kind == BlockKind::Other,
                    it.address.module().as_prefix(),
                    it.entry.kind,
                    it.address.to_string(),
                )
            });
        }
        let secrets = secrets();
        let shown = |mut address: BlockAddress| {
            secrets.mask_block_address(&mut address);
            address.to_string()
        };
        diff.moved = comparison.moved.into_iter().map(|(from, to)| (shown(from), shown(to))).collect();
        for mut changed in comparison.changed {
            drop_respellings(&mut changed);
            let address = shown(changed.address.clone());
            diff.actions.extend(action_for(&changed, &new.snapshot, &address));
            diff.differences.extend(changed.differences.into_iter().map(|it| masked(address.clone(), it, &secrets)));
        }
        diff
    }
}

fn masked(address: String, difference: Difference, secrets: &Secrets) -> BlockDifference {
    let mut path = String::new();
    for step in &difference.path.0 {
        path += &match step {
            PathStep::Key(key) if secrets.are_in(key) => spell_step(MASK),
            PathStep::Key(key) => spell_step(key),
            PathStep::Index(index) => format!("[{index}]"),
        };
    }
    let mut sides = [difference.before, difference.after];
    for side in sides.iter_mut().flatten() {
        side.hide_secrets(secrets);
    }
    // What stands where a secret stood, or will stand, is likely to be one too.
    if sides.iter().flatten().any(|side| matches!(side, SnapshotValue::Sensitive(_))) {
        for side in sides.iter_mut().flatten() {
            side.hide();
        }
    }
    let [before, after] = match difference.aspect {
        Aspect::Value => sides.map(|side| side.map(DiffSide::Value)),
        Aspect::Order => {
            path += " (order)";
            sides.map(|side| side.map(DiffSide::Value))
        }
        Aspect::Unshown(what) => {
            path += &format!(" ({what})");
            let now = if sides[0].is_some() { "(changed)" } else { "(new)" };
            [
                sides[0].as_ref().map(|_| DiffSide::Remark("(as it was)")),
                sides[1].as_ref().map(|_| DiffSide::Remark(now)),
            ]
        }
    };
    BlockDifference { address, path, before, after, environments: Vec::new() }
}
