//! `diff`: the differences between two sides, by address and path, with their secrets hidden.

use std::collections::BTreeSet;

use serde_json::Value as Json;

use super::diff_schemas::{drop_respellings, show_changed_defaults};
use crate::eval::PathStep;
use crate::impact::{CallerBreak, InstanceAction, impact_of};
use crate::module::{BlockAddress, MASK, Move, Moves, Secrets};
use crate::schema::{BlockKind, is_named_like_a_secret};
use crate::snapshot::{Aspect, ChangedEntry, Difference, NothingAllowed, Omission, SnapshotValue, compare};
use crate::transpile::{Compared, spell_step};

/// The outcome for one pair of modules or files.
#[derive(Default)]
pub struct ModuleDiff {
    /// Its folder, with --recursive.
    pub key: Option<String>,
    pub differences: Vec<BlockDifference>,
    /// Whether the module is new or gone as a whole.
    pub has_one_side: bool,
    /// The differences for people, where a local that many values read would be written out at each.
    pub brief: Option<Vec<BlockDifference>>,
    /// The blocks that `brief` leaves out in whole or in part, since they only follow a local.
    pub readers_of_locals: Vec<String>,
    pub breaks: Vec<CallerBreak>,
    /// Only a comparison of instances has this and the next three.
    pub actions: Vec<PlannedAction>,
    /// See [`crate::impact::Impact::unseen_calls`].
    pub unseen_calls: Vec<PlannedAction>,
    pub imports: Vec<PlannedImport>,
    /// The names of all that were compared.
    pub environments: Vec<String>,
    /// From and to.
    pub moved: Vec<(BlockAddress, BlockAddress)>,
    pub omissions: Vec<Omission>,
}

/// Something that holds in some environments. The list is empty if that is all of them.
pub struct InEnvironments<T> {
    pub what: T,
    pub environments: Vec<String>,
}

pub type PlannedAction = InEnvironments<InstanceAction>;
pub type PlannedImport = InEnvironments<BlockAddress>;

/// One value that was removed, added or changed.
#[derive(Clone, Debug, Default)]
pub struct BlockDifference {
    /// The block, such as `aws_instance.web` or `local.name`.
    pub address: String,
    /// The same for an instance of a resource or a call.
    pub instance: Option<BlockAddress>,
    pub is_local: bool,
    /// The top-level argument or block in which it lies, if any.
    pub argument: String,
    /// The way from the block, such as `.tags.Name`; empty for the whole of it.
    pub path: String,
    pub before: Option<DiffSide>,
    pub after: Option<DiffSide>,
    /// Those in which it holds. It is empty if that is all of them.
    pub environments: Vec<String>,
}

#[derive(Clone, Debug)]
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

impl BlockDifference {
    /// Whether it has the two values, and not words in their place.
    pub fn shows_values(&self) -> bool {
        [&self.before, &self.after].into_iter().flatten().all(|side| matches!(side, DiffSide::Value(_)))
    }
}

impl ModuleDiff {
    /// `moves` are those of the old and the new side. `secrets` are asked for only if there is something to show.
    pub fn between([mut old, mut new]: [Compared; 2], moves: [&Moves; 2], secrets: impl FnOnce() -> Secrets) -> Self {
        if let (Some(was), Some(is)) = (old.locked.take(), new.locked.take()) {
            old.snapshot.entries.push(was);
            new.snapshot.entries.push(is);
        }
        show_changed_defaults(&mut old.snapshot, &mut new.snapshot);
        let mut comparison = compare(&old.snapshot, &new.snapshot, Some(moves[1]), &mut NothingAllowed);
        let omissions: BTreeSet<_> = old.omissions.iter().chain(&new.omissions).cloned().collect();
        let mut diff = Self { omissions: Vec::from_iter(omissions), ..Self::default() };
        let is_of_source = comparison.changed.iter().all(|it| it.entry.line == 0);
        for changed in &mut comparison.changed {
            drop_respellings(changed);
            changed.differences.retain(|it| !is_of_source || it.aspect != Aspect::Sensitivity);
        }
        comparison.changed.retain(|it| !it.differences.is_empty() && !moves[1].aliases.contains_key(&it.address));
        diff.differences.extend(moves[1].dropped_since(moves[0]).into_iter().map(dropped_move));
        if comparison.changed.is_empty() && comparison.moved.is_empty() {
            return diff;
        }
        // Source has no order of its own, so what is gone stands where it stood.
        if is_of_source {
            comparison.changed.sort_by_cached_key(|it| {
                (
                    it.entry.kind == BlockKind::Other,
                    it.address.module().as_prefix(),
                    it.entry.kind,
                    it.address.to_string(),
                )
            });
        }
        let (secrets, impact) = (secrets(), impact_of(&old.snapshot, &new.snapshot, &comparison.changed));
        let shown = |mut address: BlockAddress| {
            secrets.mask_block_address(&mut address);
            address
        };
        let shown_action = |mut what: InstanceAction| {
            let others = what.causes.iter_mut().flat_map(|cause| &mut cause.follows).chain(&mut what.twin);
            for address in others.chain([&mut what.address]) {
                secrets.mask_block_address(address);
            }
            InEnvironments { what, environments: Vec::new() }
        };
        diff.moved = comparison.moved.into_iter().map(|(from, to)| (shown(from), shown(to))).collect();
        diff.actions = impact.actions.into_iter().map(shown_action).collect();
        diff.unseen_calls = impact.unseen_calls.into_iter().map(shown_action).collect();
        let imports = impact.imports.into_iter().map(shown);
        diff.imports = imports.map(|what| InEnvironments { what, environments: Vec::new() }).collect();
        for ChangedEntry { address, entry, differences, .. } in comparison.changed {
            let address = shown(address);
            let block = BlockDifference {
                address: address.to_string(),
                instance: Some(address).filter(|it| !matches!(it, BlockAddress::Other(..))),
                is_local: entry.kind == BlockKind::Locals,
                ..BlockDifference::default()
            };
            for mut difference in differences {
                hide_credentials(entry.kind, &mut difference);
                diff.differences.push(masked(&block, difference, &secrets));
            }
        }
        diff
    }
}

/// It makes no difference to a deployment that matches the old side, but not every one does.
fn dropped_move(Move { within, from, to }: &Move) -> BlockDifference {
    let address = format!("the `moved` block from {} to {}", within.join(&from.0), within.join(&to.0));
    let before = Some(DiffSide::Remark("(a state that still has the old address now destroys what is there)"));
    BlockDifference { address, before, ..BlockDifference::default() }
}

/// No table says what is secret in a backend or a `connection`, and providers leave some of their own keys unmarked.
fn hide_credentials(kind: BlockKind, difference: &mut Difference) {
    let logs_in = |name: &str| matches!(BlockKind::of(name), BlockKind::Connection | BlockKind::Provisioner);
    let is_inside = matches!(kind, BlockKind::Provider | BlockKind::Terraform | BlockKind::Other)
        || difference.path.first_key().is_some_and(logs_in);
    for side in [&mut difference.before, &mut difference.after].into_iter().flatten() {
        if is_inside && difference.path.keys().any(is_named_like_a_secret) {
            side.hide();
        } else if is_inside {
            side.hide_by_name();
        } else if difference.path.0.is_empty() {
            for (_, member) in side.members_mut().into_iter().flatten().filter(|(name, _)| logs_in(name)) {
                member.hide_by_name();
            }
        }
    }
}

fn masked(block: &BlockDifference, difference: Difference, secrets: &Secrets) -> BlockDifference {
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
        Aspect::Sensitivity => {
            path += " (whether it is sensitive)";
            ["(as it was)", "(changed)"].map(|words| Some(DiffSide::Remark(words)))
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
    let argument = difference.path.first_key().unwrap_or_default().into();
    BlockDifference { argument, path, before, after, ..block.clone() }
}
