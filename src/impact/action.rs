//! The action that a plan would have for each instance, and why.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::outcomes::{ChangedPart, Outcomes};
use super::twins::{TwinKind, twins_among};
use crate::module::{BlockAddress, Declared, Disposal, InstanceKey, ModuleAddress, Presence, SourceLine, UnseenKind};
use crate::schema::{Argument, BlockKind};
use crate::snapshot::{ChangedEntry, Gap, Snapshot, SnapshotEntry};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Action {
    Replace,
    Delete,
    Update,
    Create,
    Forget,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct InstanceAction {
    pub address: BlockAddress,
    pub action: Action,
    /// It is false where the action rests on an unknown value, a "sometimes" or an argument with no verdict.
    pub is_certain: bool,
    /// For an update: whether an argument changes of which no table says if it replaces.
    pub lacks_a_verdict: bool,
    /// Whether `prevent_destroy` makes Terraform refuse the plan.
    pub is_refused: bool,
    /// Its block. Where that is gone, the nearest call that is not, or else where the block stood.
    pub at: SourceLine,
    /// Whether that is a line of the old side.
    pub is_at_old_line: bool,
    /// The top-level arguments that replace, or else those that change.
    pub causes: Vec<ActionCause>,
    /// For one that is deleted: the new instance that has its values.
    pub twin: Option<BlockAddress>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ActionCause {
    pub argument: Arc<str>,
    pub at: SourceLine,
    /// The resource or data source from which the new value comes.
    pub follows: Option<BlockAddress>,
}

#[derive(Debug, Default)]
pub struct Impact {
    pub actions: Vec<InstanceAction>,
    pub imports: Vec<BlockAddress>,
    /// The calls whose modules are not at hand, each with what happens to the call itself. A unit is such a call too.
    pub unseen_calls: Vec<InstanceAction>,
}

impl Action {
    pub const ALL: [Self; 5] = [Self::Replace, Self::Delete, Self::Update, Self::Create, Self::Forget];

    pub fn name(self) -> &'static str {
        match self {
            Self::Replace => "replace",
            Self::Delete => "delete",
            Self::Update => "update",
            Self::Create => "create",
            Self::Forget => "forget",
        }
    }

    pub fn destroys(self) -> bool {
        matches!(self, Self::Replace | Self::Delete)
    }
}

/// `changed` is what the comparison of the two found.
pub fn impact_of(old: &Snapshot, new: &Snapshot, changed: &[ChangedEntry]) -> Impact {
    let (mut impact, mut outcomes) = (Impact::default(), Outcomes::new(old, new, changed));
    let twins = twins_among(changed, &new.declared).into_iter().filter(|it| it.kind == TwinKind::Unique);
    let twins: HashMap<_, _> = twins.map(|it| (it.old, it.new)).collect();
    // A call that stays, and whose module only one side has at hand, may do anything.
    let mut half_seen = HashSet::new();
    for change in changed.iter().filter(|it| is_seen_on_one_side(it, &old.declared, &new.declared)) {
        let at = new.declared.block(&change.address).map_or_else(|| line_of_entry(change.entry), |it| it.at.clone());
        impact.unseen_calls.push(InstanceAction::new(change.address.clone(), Action::Update, false, at));
        half_seen.insert(&change.address);
    }
    for gone in changed.iter().filter(|it| it.is_gone && has_state(it.entry) && !half_seen.contains(&it.address)) {
        let action = InstanceAction { twin: twins.get(&gone.address).cloned(), ..deletion(gone, &new.declared) };
        impact.add(gone.entry, action);
    }
    for entry in new.entries.iter().filter(|entry| has_state(entry) && !half_seen.contains(&entry.address)) {
        let block = new.declared.block(&entry.address);
        let line_of = |argument: &str| block.map_or_else(|| line_of_entry(entry), |it| it.line_of(argument).clone());
        let of_kind = |action: Action, is_certain| InstanceAction {
            is_refused: action.destroys() && new.declared.disposal_of(&entry.address) == Disposal::Refused,
            ..InstanceAction::new(entry.address.clone(), action, is_certain, line_of_entry(entry))
        };
        if let Some((holder, follows)) = outcomes.changed_repetition(entry) {
            let cause = new.declared.block(&holder).and_then(|block| {
                let argument = block.repeated_by.clone()?;
                Some(ActionCause { at: block.line_of(&argument).clone(), argument, follows })
            });
            for action in [Action::Delete, Action::Create] {
                impact.add(entry, InstanceAction { causes: Vec::from_iter(cause.clone()), ..of_kind(action, false) });
            }
        }
        let outcome = outcomes.of(entry);
        match outcome.action {
            None => {}
            Some(Action::Create) if new.declared.imports(&entry.address) == Presence::Certain => {
                impact.imports.push(entry.address.clone());
            }
            Some(action) => {
                let decisive = outcome.parts.iter().filter(|part| action != Action::Replace || part.may_replace());
                let mut causes: Vec<_> = decisive.map(|part| cause_of(part, &line_of)).collect();
                // Where an argument has been edited, that says more than what it follows.
                causes.sort_by(|a, b| (&a.argument, a.follows.is_some()).cmp(&(&b.argument, b.follows.is_some())));
                causes.dedup_by(|a, b| a.argument == b.argument);
                let lacks_a_verdict = action == Action::Update && outcome.parts.iter().any(|it| it.verdict.is_none());
                impact.add(entry, InstanceAction { causes, lacks_a_verdict, ..of_kind(action, outcome.is_certain) });
            }
        }
    }
    impact.unseen_calls.extend(change_of_unseen_unit(new, changed));
    impact
}

fn is_seen_on_one_side(change: &ChangedEntry, old: &Declared, new: &Declared) -> bool {
    let (address, was_unseen) = (&change.address, change.old.is_some_and(SnapshotEntry::is_unseen_call));
    if was_unseen == (!change.is_gone && change.entry.is_unseen_call()) {
        return false;
    }
    let other = if was_unseen { new } else { old };
    let may_be_there = other.has(address) || other.leaves_open(address) || *address.key() == InstanceKey::Any;
    other.block(address).is_some() && may_be_there && !other.is_not_at_hand(address.of_all_instances().module())
}

/// Without its module, any difference in a Terragrunt unit may do anything. So may one in a setting that is not known.
fn change_of_unseen_unit(new: &Snapshot, changed: &[ChangedEntry]) -> Option<InstanceAction> {
    let hides_a_change = |unit: &SnapshotEntry, gap: &Gap| match gap.unseen {
        Some(UnseenKind::UnitNotDownloaded | UnseenKind::UnitNotEvaluated) => !changed.is_empty(),
        Some(UnseenKind::PartOfUnit) => {
            changed.iter().any(|it| it.entry.file == unit.file && !it.entry.values.is_wholly_known())
        }
        _ => false,
    };
    let unit = new.entries.iter().find(|entry| entry.gaps.iter().any(|gap| hides_a_change(entry, gap)))?;
    Some(InstanceAction::unseen("terragrunt".into(), line_of_entry(unit)))
}

/// Whether it is a managed resource, or a call that stands for all the resources of a module which is not at hand.
pub(super) fn has_state(entry: &SnapshotEntry) -> bool {
    entry.address.is_managed() || entry.is_unseen_call()
}

impl Impact {
    fn add(&mut self, entry: &SnapshotEntry, action: InstanceAction) {
        if entry.kind == BlockKind::Module { self.unseen_calls.push(action) } else { self.actions.push(action) }
    }
}

impl InstanceAction {
    fn new(address: BlockAddress, action: Action, is_certain: bool, at: SourceLine) -> Self {
        let (lacks_a_verdict, is_refused, is_at_old_line, causes, twin) = Default::default();
        Self { address, action, is_certain, lacks_a_verdict, is_refused, at, is_at_old_line, causes, twin }
    }

    /// For something that has changed, and of which nothing says what it reaches.
    pub fn unseen(name: String, at: SourceLine) -> Self {
        Self::new(BlockAddress::Other(ModuleAddress::default(), name), Action::Update, false, at)
    }

    /// Whether the plan may have this action for it.
    pub fn may_be(&self, action: Action) -> bool {
        let is_unseen = !self.address.is_managed() && self.action == Action::Update;
        self.action == action || is_unseen || (self.lacks_a_verdict && action == Action::Replace)
    }
}

fn deletion(gone: &ChangedEntry, declared: &Declared) -> InstanceAction {
    let (address, disposal) = (&gone.address, declared.disposal_of(&gone.address));
    let action = if disposal == Disposal::Forgotten { Action::Forget } else { Action::Delete };
    // A root that is gone as a whole has no plan. And a module that is not at hand may still have the instance.
    let is_out_of_sight = declared.local_modules.is_empty()
        || address
            .module()
            .lineage()
            .any(|module| declared.is_not_at_hand(module) && address != &BlockAddress::Call(module.clone()));
    let is_certain = gone.entry.presence == Presence::Certain && !declared.leaves_open(address) && !is_out_of_sight;
    let mut deletion = InstanceAction::new(address.clone(), action, is_certain, line_of_entry(gone.entry));
    (deletion.is_refused, deletion.is_at_old_line) = (disposal == Disposal::Refused, true);
    if let Some((holder, block)) = declared.nearest_block(address).filter(|(holder, _)| !declared.has(holder)) {
        (deletion.at, deletion.is_at_old_line) = (block.at.clone(), false);
        let argument = block.repeated_by.clone().unwrap_or_else(|| repetition_of(&holder).name().into());
        deletion.causes.push(ActionCause { at: block.line_of(&argument).clone(), argument, follows: None });
    }
    deletion
}

/// What has made an instance with such a key.
fn repetition_of(address: &BlockAddress) -> Argument {
    if address.key().as_name().is_some() { Argument::ForEach } else { Argument::Count }
}

fn cause_of(part: &ChangedPart, line_of: &dyn Fn(&str) -> SourceLine) -> ActionCause {
    let argument = part.path.first_key().unwrap_or_default();
    ActionCause { argument: argument.into(), at: line_of(argument), follows: part.follows.clone() }
}

fn line_of_entry(entry: &SnapshotEntry) -> SourceLine {
    SourceLine { file: entry.file.clone(), line: entry.line }
}
