//! What each edit is wanted for, by every instance, environment and caller that asks for it.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::change::{BlockId, Effect, Expected, Instances, Level};
use crate::edit::{Edit, EditLocation, EditOption, EditStep, Edits, is_only_a_result};
use crate::module::Workspace;
use crate::packs::FixRestriction;
use crate::rules::{Draft, Finding, Proposal};
use crate::snapshot::SnapshotValue;

/// A difference that no draft asks for fails the proof, so these are all that an edit may do.
#[derive(Default)]
pub struct WantedEffects(HashMap<Edits, (Vec<Effect>, Level)>);

impl WantedEffects {
    fn add(&mut self, edits: Edits, effects: Vec<Effect>, level: &Level) {
        let (known, strictest) = self.0.entry(edits).or_insert((Vec::new(), Level::Safe));
        known.extend(effects);
        strictest.lower_to(level);
    }

    pub fn add_all(&mut self, others: Self) {
        for (edits, (effects, level)) in others.0 {
            self.add(edits, effects, &level);
        }
    }

    /// Adds every way to edit a value that the draft has, even one that it may not take: another caller's draft may.
    pub(super) fn add_edits_of(&mut self, workspace: &Workspace, draft: &Draft) {
        let (Proposal::Edit(steps), Ok(level)) = (&draft.proposal, level_of(draft)) else { return };
        let block = block_of(workspace, draft);
        for step in steps {
            for option in &step.options {
                let edits = option.splices.iter().map(|splice| splice.to_edit(workspace)).collect();
                self.add(edits, effects_of(workspace, draft, &block, step, option), &level);
            }
        }
    }

    /// `edits` add the draft's entry to `ignore_changes`, along with others.
    pub(super) fn add_entry_of(&mut self, workspace: &Workspace, draft: &Draft, edits: Edits, level: &Level) {
        let (block, entry, is_named) =
            (block_of(workspace, draft), draft.used.path.to_string(), draft.is_named_by_user);
        let ignores = |instances| Effect::Ignores { block: block.clone(), instances, entry: entry.clone(), is_named };
        self.add(edits, vec![ignores(own_instance(draft)), ignores(Instances::Any)], level);
    }

    /// What is wanted of a file under another of its names is wanted of the file.
    pub fn join_names(&mut self, other_names: &BTreeMap<PathBuf, PathBuf>) {
        let is_elsewhere = |edits: &Edits| edits.iter().any(|edit| other_names.contains_key(&edit.path));
        for (edits, (effects, level)) in Vec::from_iter(self.0.extract_if(|edits, _| is_elsewhere(edits))) {
            let renamed =
                |edit: &Edit| Edit { path: other_names.get(&edit.path).unwrap_or(&edit.path).clone(), ..edit.clone() };
            self.add(edits.iter().map(renamed).collect(), effects, &level);
        }
    }

    /// Gives each change its effects, and the level of its strictest use.
    pub fn complete(self, findings: &mut [Finding]) {
        let shared: HashMap<_, (Arc<[Effect]>, _)> =
            self.0.into_iter().map(|(edits, (effects, level))| (edits, (effects.into(), level))).collect();
        for change in findings.iter_mut().flat_map(Finding::changes_mut) {
            for (effects, level) in change.edits.iter().filter_map(|step| shared.get(step)) {
                change.effects.push(effects.clone());
                change.level.lower_to(level);
            }
        }
    }
}

/// The best level that a fix of the draft can have, or why it can have no fix.
pub(super) fn level_of(draft: &Draft) -> Result<Level, String> {
    match &draft.restriction {
        _ if draft.download.is_some() => Err("the resource is in a downloaded or generated file".into()),
        FixRestriction::NoFix(reason) => Err(reason.clone()),
        FixRestriction::Review(consequence) => Ok(Level::Review(consequence.clone())),
        FixRestriction::None => Ok(Level::Safe),
    }
}

fn block_of(workspace: &Workspace, draft: &Draft) -> Arc<BlockId> {
    let folder = workspace.file(draft.used.block.file).path.parent().unwrap_or(Path::new(""));
    BlockId::new(folder, &draft.used.address).into()
}

fn own_instance(draft: &Draft) -> Instances {
    Instances::One(draft.used.environment.clone(), draft.used.address.clone())
}

fn effects_of(
    workspace: &Workspace,
    draft: &Draft,
    block: &Arc<BlockId>,
    step: &EditStep,
    option: &EditOption,
) -> Vec<Effect> {
    let mut all = Vec::new();
    for change in &step.changes {
        let path = draft.subject.join(&change.path.0);
        let mut sets = |instances, was, value| {
            all.push(Effect::Sets { block: block.clone(), instances, path: path.clone(), was, value })
        };
        let new = || Expected::Value(change.new.clone());
        let any_old = || change.old.as_ref().map(|_| SnapshotValue::anything());
        sets(own_instance(draft), change.old.clone(), new());
        if let Some(beyond) = &draft.from_plan {
            sets(Instances::Beyond(beyond.clone()), any_old(), new());
        }
        if option.rewrites && is_only_a_result(workspace, option.watched) {
            let is_in_resource =
                matches!(EditLocation::of(workspace, option.watched), EditLocation::OneUse | EditLocation::Resource);
            sets(Instances::Any, None, if is_in_resource { Expected::RewrittenWithin } else { Expected::Rewritten });
        }
        if option.is_conditional {
            sets(Instances::Any, None, Expected::Conditional);
        }
        // Relations pass over a block without instances, and so make no draft for it.
        if draft.awaits_inputs {
            sets(Instances::SwitchedOff, any_old(), new());
        }
    }
    all
}
