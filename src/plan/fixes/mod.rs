//! Turns planned fixes into findings with edits, anew in each round of fixing.

mod adopt;
mod ignore;
mod planned;
mod suggest_pack;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::analysis::{Pending, PendingFixes};
use super::input::ResourceChange;
use super::{DifferenceId, PlanAnalysis, PlanInput, PlanReport, PlanSource};
use crate::change::{Change, ProofScope, Surroundings};
use crate::edit::Layout;
use crate::eval::ValuePath;
use crate::files::{Files, PinnedFiles};
use crate::module::{Deployment, Environment, Modules, ResourceAddress, Secrets, Workspace};
use crate::plan::locate::Locator;
use crate::project::{CallGraph, Repository};
use crate::rules::driver::{Checked, FixChooser, Fixed, Vetoes, WantedEffects, fix_until_stable, vetoes_in};
use crate::rules::{Finding, IgnoreTarget};
pub use planned::{FixAction, PlannedFix};
pub use suggest_pack::{PackSuggestion, packs};

impl PlanAnalysis<'_> {
    /// An instance that is yet to be created shares its source with the others.
    ///
    /// It asks for their fixes too, or it would block them.
    pub(super) fn include_new_instances<'c>(
        &mut self,
        created: impl Iterator<Item = &'c ResourceChange<'c>>,
        locator: Locator,
    ) {
        let mut by_block: HashMap<ResourceAddress, HashMap<String, PlannedFix>> = HashMap::new();
        for Pending { planned_fix, .. } in &self.fixes.pending {
            by_block
                .entry(planned_fix.address.without_key())
                .or_default()
                .entry(planned_fix.message.message.clone() + &planned_fix.message.advice)
                .or_insert_with(|| planned_fix.clone());
        }
        for address in created.map(|change| change.address.clone()) {
            let Some((planned_fixes, context)) = by_block
                .get(&address.without_key())
                .and_then(|planned_fixes| Some((planned_fixes, locator.context(&address, &|_| true)?)))
            else {
                continue;
            };
            let copies = planned_fixes
                .values()
                .filter(|it| {
                    it.suits(&context) && (!it.is_on_users_word || self.input.choices.names(&address, &it.path))
                })
                .map(|planned_fix| PlannedFix { address: address.clone(), ..planned_fix.clone() });
            self.fixes.pending.extend(copies.map(|planned_fix| Pending { planned_fix, about: None, suggestion: None }));
        }
    }

    pub fn preview_fixes(&mut self, files: &dyn Files) {
        self.fixes.preview(&mut self.report, source(self.input, files, &self.secrets));
    }

    /// Says in a report of this plan which deletions and creations [`Self::moved_blocks`] cures.
    pub fn preview_moves(&self, files: &dyn Files, report: &mut PlanReport) {
        self.fixes.preview_moves(report, source(self.input, files, &self.secrets));
    }

    /// The edits, and for each that is applied, the difference that it is for.
    pub fn fix(&mut self, files: &dyn Files) -> (Fixed, Vec<DifferenceId>) {
        let (mut offered, mut fixes, mut ids) = (Vec::<usize>::new(), Vec::new(), Vec::new());
        let mut check = |files: &dyn Files, applied: &[usize]| {
            ids.extend(applied.iter().filter_map(|&at| self.fixes.pending[offered[at]].about));
            self.take_done(applied.iter().map(|&at| (offered[at], Option::take(&mut fixes[at]))).collect());
            let checked;
            (checked, offered) = self.fixes.propose(source(self.input, files, &self.secrets));
            fixes = checked.findings.iter().map(|finding| finding.fix.clone()).collect();
            checked
        };
        let mut fixed = fix_until_stable(files, &mut check, &|_| true, Layout::EditedBlocks);
        fixed.secrets.add_all(&self.secrets);
        (fixed, ids)
    }

    /// The `moved` blocks that the plan shows to be missing, on top of the `earlier` edits.
    pub fn moved_blocks(&self, files: &dyn Files, earlier: &Fixed) -> Fixed {
        let edited = earlier.laid_over(files);
        let (mut checked, _) =
            self.fixes.moves.propose(source(self.input, &edited, &self.secrets), &self.fixes.planned);
        let without_fix = Vec::from_iter(checked.findings.iter().filter(|it| it.fix.is_none()).cloned());
        // The blocks touch nothing, so one round takes them all.
        let mut check = |_: &dyn Files, applied: &[usize]| match applied {
            [] => std::mem::take(&mut checked),
            _ => {
                Checked { findings: without_fix.clone(), secrets: Secrets::clone(&self.secrets), ..Checked::default() }
            }
        };
        fix_until_stable(&edited, &mut check, &|_| true, Layout::EditedBlocks)
    }

    /// Takes the pending fixes at these positions off the list.
    fn take_done(&mut self, mut done: HashMap<usize, Option<Change>>) {
        for (position, pending) in std::mem::take(&mut self.fixes.pending).into_iter().enumerate() {
            match (done.remove(&position), pending.about) {
                (Some(fix), Some((resource, difference))) => {
                    self.report.resources[resource].differences[difference].fix = fix;
                    self.suggestions.extend(pending.suggestion);
                }
                _ => self.fixes.pending.push(pending),
            }
        }
    }
}

fn source<'a>(input: PlanInput<'a>, files: &'a dyn Files, secrets: &'a Secrets) -> PlanSource<'a> {
    let PlanInput { folder, settings, configs, search, in_scope, .. } = input;
    PlanSource { files, folder, settings, configs, search, in_scope, secrets }
}

impl PendingFixes {
    /// Says of each difference what `fix --plan` would do about it.
    pub fn preview(&self, report: &mut PlanReport, source: PlanSource) {
        let files = PinnedFiles::new(source.files);
        let (checked, offered) = self.propose(PlanSource { files: &files, ..source });
        for difference in self.pending.iter().filter_map(|pending| pending.about) {
            let silenced = "left alone: an ignore comment or the configuration turns its rule off";
            report.resources[difference.0].differences[difference.1].advice = Some(silenced.into());
        }
        for (finding, position) in checked.prove(&files).findings.into_iter().zip(offered) {
            report.edits_outside.extend(finding.edit_outside);
            if let Some((resource, difference)) = self.pending[position].about {
                let difference = &mut report.resources[resource].differences[difference];
                (difference.advice, difference.fix) = (Some(finding.advice), finding.fix);
            }
        }
        self.preview_moves(report, PlanSource { files: &files, ..source });
    }

    /// Gives the advice and the fix of `missing-moved` to the deletions and creations that it is about.
    fn preview_moves(&self, report: &mut PlanReport, source: PlanSource) {
        let (checked, about) = self.moves.propose(source, &self.planned);
        let findings = checked.prove(source.files).findings;
        let of_address = findings.iter().zip(&about).flat_map(|(finding, all)| all.iter().map(move |it| (it, finding)));
        let of_address: HashMap<_, _> = of_address.collect();
        for resource in &mut report.resources {
            if let (Some(finding), Some(whole)) = (of_address.get(&resource.address), resource.differences.first_mut())
            {
                (whole.advice, whole.fix) = (Some(finding.advice.clone()), finding.fix.clone());
            }
        }
    }

    /// The findings for the source as it is now, and for each the position of its pending fix.
    fn propose(&self, source: PlanSource) -> (Checked, Vec<usize>) {
        let PlanSource { files, folder, settings, configs, search, in_scope, secrets } = source;
        if self.pending.iter().all(|pending| pending.about.is_none()) {
            return Default::default();
        }
        let workspace = Workspace::new(files);
        let (modules, environments) =
            (Modules::new(&workspace), [Arc::new(Environment::open(folder)), self.planned.clone()]);
        let deployment = Deployment::new(&modules, self.planned.clone());
        let locator = Locator { deployment: &deployment, models: &settings.provider_models };
        let (mut drafts, mut drafted, mut position) = (Vec::new(), Vec::new(), 0);
        for of_resource in self.pending.chunk_by(|a, b| a.planned_fix.address == b.planned_fix.address) {
            let fixes = || of_resource.iter().map(|pending| &pending.planned_fix);
            if let Some(context) =
                locator.context(&of_resource[0].planned_fix.address, &|name| fixes().any(|fix| fix.reads(name)))
            {
                drafts.extend(fixes().map(|fix| (fix.rule, fix.draft(&context))));
                drafted.extend(position..position + of_resource.len());
            }
            position += of_resource.len();
        }
        // Another root may call the same module, or read the same file.
        let repository = &Repository::new(CallGraph::read_below(files, folder, in_scope), search.clone());
        let (vetoes, mut effects) = (self.vetoes(source, repository, locator), WantedEffects::default());
        let chooser =
            FixChooser { modules: &modules, environments: &environments, settings, in_scope, vetoes: &vetoes };
        let found = chooser.each(&drafts, &mut effects).into_iter().zip(drafted);
        let shown =
            found.filter(|(_, at)| self.pending[*at].about.is_some()).filter_map(|(finding, at)| Some((finding?, at)));
        let (mut findings, offered): (Vec<_>, Vec<_>) = shown.unzip();
        effects.complete(&mut findings);
        let mut secrets = secrets.clone();
        for (_, draft) in &drafts {
            secrets.add_all(&draft.secrets);
        }
        let edits: Vec<_> = findings.iter().flat_map(Finding::changes).flat_map(Change::all_edits).collect();
        let around = Surroundings { files, repository, configs, is_edited_apart: &|_| false };
        let scope = ProofScope::of(around, &edits, Some(&self.planned));
        (Checked { findings, scope, secrets, ..Checked::default() }, offered)
    }

    /// What must not be ignored because some instance sets it on purpose, by the source or by this very plan.
    fn vetoes(&self, source: PlanSource, repository: &Repository, locator: Locator) -> Vetoes {
        if !self.pending.iter().any(|pending| matches!(pending.planned_fix.action, FixAction::Ignore(_))) {
            return Vetoes::default();
        }
        let (modules, graph) = (&locator.deployment.modules, repository.whole());
        let ignoring = self.pending.iter().filter(|pending| matches!(pending.planned_fix.action, FixAction::Ignore(_)));
        let contexts = ignoring.filter_map(|pending| locator.context(&pending.planned_fix.address, &|_| false));
        let folders = Vec::from_iter(contexts.filter_map(|context| context.resource.block.file.path.parent()));
        let callers = graph.with_callers(folders).into_iter().filter(|it| !graph.is_called(it) && *it != source.folder);
        let mut environments = vec![self.planned.clone()];
        for root in callers.chain([source.folder]) {
            let given = source.configs.given_to(source.files, root).without_options();
            environments.extend(Environment::open(root).and_each_input_set(modules, &given));
        }
        let mut targets = vetoes_in(modules, &environments, source.settings);
        // The user's word wins over a rule's guess that a value is set on purpose.
        let named = self.pending.iter().map(|it| &it.planned_fix).filter(|it| it.is_asked_for);
        let named: HashSet<_> = named
            .filter_map(|it| {
                Some(IgnoreTarget::new(locator.context(&it.address, &|_| false)?.resource.block, &it.path))
            })
            .collect();
        targets.retain(|target| !named.contains(target));
        for (address, paths) in &self.changed {
            let Some(context) = locator.context(address, &|_| false) else { continue };
            // An entry for any value around a real change would hide it.
            let around = paths.iter().flat_map(|path| (1..=path.0.len()).map(|end| ValuePath(path.0[..end].to_vec())));
            targets.extend(around.map(|path| IgnoreTarget::new(context.resource.block, &path)));
        }
        targets.into_iter().collect()
    }
}
