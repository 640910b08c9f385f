//! Checks or fixes one group of modules.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use super::{Group, Trees, parallel};
use crate::check::{Analysis, Checker, PlacedFinding, Vetoes, Wishes};
use crate::config::Configs;
use crate::edit::{Edits, Layout, Level};
use crate::files::{Files, PinnedFiles, Problem, is_source};
use crate::fix::{Checked, Fixed, fix_until_stable};
use crate::module::{ResourceAddress, Scenario};
use crate::rules::{Coverage, Finding, Rule, RuleSet};
use crate::syntax::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FixMode {
    /// `safe` fixes, and the `review` ones that the configuration allows. The caller lays out the result.
    Format,
    /// `safe` fixes alone, with the edited blocks laid out.
    Safe,
    /// All fixes, with the edited blocks laid out.
    Fix,
}

pub struct Job<'a> {
    pub files: &'a dyn Files,
    pub configs: &'a Configs,
    pub group: &'a Group,
    /// Whether a file may be reported on and edited.
    pub in_scope: &'a (dyn Fn(&Path) -> bool + Sync),
}

impl Job<'_> {
    pub fn check(&self) -> Checked {
        self.check_with(Trees::new())
    }

    /// `trees` are those of the job's files that have been parsed already.
    pub(super) fn check_with(&self, trees: Trees) -> Checked {
        let files = PinnedFiles::starting_with(self.files, trees);
        self.propose(&files).prove(&files)
    }

    pub fn fix(&self, mode: FixMode) -> Fixed {
        self.fix_only(mode, &|_| true)
    }

    pub fn fix_only(&self, mode: FixMode, is_chosen: &dyn Fn(&Finding) -> bool) -> Fixed {
        let fixed = self.fix_except(mode, is_chosen, &HashSet::new());
        if fixed.unsettled.is_empty() {
            return fixed;
        }
        // Fixes that undo each other must not cost the others, so it all starts again without them.
        let unsettled = fixed.unsettled.into_iter().map(|finding| (finding.rule, finding.address)).collect();
        let fixed = self.fix_except(mode, is_chosen, &unsettled);
        if fixed.unsettled.is_empty() { fixed } else { Fixed { remaining: fixed.unsettled, ..Fixed::default() } }
    }

    fn fix_except(
        &self,
        mode: FixMode,
        is_chosen: &dyn Fn(&Finding) -> bool,
        unsettled: &HashSet<(Rule, ResourceAddress)>,
    ) -> Fixed {
        let is_allowed = |finding: &Finding| {
            let settings = finding.path.parent().and_then(|folder| self.configs.for_folder(self.files, folder).ok());
            settings.is_some_and(|settings| settings.fmt_applies.contains(&finding.rule))
        };
        let is_wanted = |finding: &Finding| {
            mode == FixMode::Fix
                || finding.level() == Some(Level::Safe)
                || (mode == FixMode::Format && is_allowed(finding))
        };
        let mut check = |files: &dyn Files, _: &[usize]| {
            let mut checked = self.propose(files);
            for finding in checked
                .findings
                .iter_mut()
                .filter(|it| !unsettled.is_empty() && unsettled.contains(&(it.rule, it.address.clone())))
            {
                finding.fallbacks.clear();
                finding.drop_fix("the fixes for this resource undo each other");
            }
            checked
        };
        let layout = if mode == FixMode::Format { Layout::Later } else { Layout::EditedBlocks };
        fix_until_stable(self.files, &mut check, &|finding| is_wanted(finding) && is_chosen(finding), layout)
    }

    pub(super) fn propose(&self, files: &dyn Files) -> Checked {
        let coverage = self.group.called.as_ref().map_or(Coverage::Everything, Coverage::Triaged);
        let analyse =
            |(root, rules): &(&PathBuf, RuleSet)| self.analyse(files, root, coverage, *rules, &Vetoes::default());
        let (mut called, mut roots): (Vec<_>, Vec<_>) = self
            .group
            .roots
            .iter()
            .map(|(root, rules)| (root, *rules))
            .partition(|(root, _)| self.group.graph.is_called(root));
        let mut analyses = parallel::map(&roots, analyse);
        // A called module's defaults are no evidence. Its own analysis only gives a caller's finding a better fix.
        let found = analyses.iter().flatten().flat_map(|analysis| &analysis.findings);
        let confirmed: HashSet<_> = found.map(|placed| use_of(&placed.finding)).collect();
        let due = RuleSet::of(|rule| !rule.is_about_relations).or(confirmed.iter().map(|(rule, _)| *rule).collect());
        called.iter_mut().for_each(|(_, rules)| *rules = rules.and(due));
        called.retain(|(_, rules)| !rules.is_empty());
        analyses.extend(parallel::map(&called, analyse));
        roots.extend(called);
        // What one root passes to a module can forbid a fix that was found through another.
        let vetoes = Vetoes::from_iter(analyses.iter().flatten().flat_map(|analysis| analysis.vetoes.clone()));
        for ((root, rules), analysis) in roots.iter().zip(&mut analyses).filter(|_| roots.len() > 1) {
            if analysis.iter().flat_map(|analysis| &analysis.ignored).any(|target| vetoes.forbid(target)) {
                *analysis = self.analyse(files, root, coverage, *rules, &vetoes);
            }
        }
        let (mut checked, mut wishes, mut placed) = (Checked::default(), Wishes::default(), Vec::new());
        for ((root, _), analysis) in roots.iter().zip(analyses) {
            match analysis {
                Ok(analysis) => placed.extend(take_in(analysis, &mut checked, &mut wishes)),
                Err(problem) => {
                    checked.problems.push(problem);
                    checked.scope.scenarios.push(self.group.graph.open_scenario(root).into());
                }
            }
        }
        placed.retain(|it| !it.finding.rule.def().is_about_relations || confirmed.contains(&use_of(&it.finding)));
        checked.findings =
            if roots.len() > 1 { once_each(placed) } else { placed.into_iter().map(|it| it.finding).collect() };
        let analysed: HashSet<&PathBuf> = roots.iter().map(|(root, _)| *root).collect();
        for witness in self.witnesses(&mut checked).into_iter().filter(|folder| !analysed.contains(folder)) {
            match self.analyse(files, &witness, Coverage::Everything, RuleSet::ALL, &vetoes) {
                Ok(analysis) => _ = take_in(analysis, &mut checked, &mut wishes),
                Err(_) => checked.scope.scenarios.push(self.group.graph.open_scenario(&witness).into()),
            }
        }
        wishes.complete(&mut checked.findings);
        checked.findings.sort();
        checked
    }

    /// The modules that read a file which some fix would edit. Notes who reaches each edited folder.
    fn witnesses(&self, checked: &mut Checked) -> BTreeSet<PathBuf> {
        let (graph, mut witnesses) = (&self.group.graph, BTreeSet::new());
        let fixes = checked.findings.iter().flat_map(|finding| finding.fix.iter().chain(&finding.fallbacks));
        let edited: BTreeSet<&PathBuf> =
            fixes.flat_map(|fix| &fix.steps).flat_map(Edits::iter).map(|edit| &edit.path).collect();
        if edited.iter().any(|path| !is_source(path)) {
            witnesses.extend(graph.with_callers(graph.file_readers.iter().collect()).into_iter().cloned());
        }
        for folder in edited.into_iter().filter(|path| is_source(path)).filter_map(|path| path.parent()) {
            let callers = |folder: &PathBuf| graph.with_callers(vec![folder]).into_iter().cloned().collect();
            checked.scope.reached_from.entry(folder.to_owned()).or_insert_with_key(callers);
        }
        witnesses.extend(checked.scope.reached_from.values().flatten().cloned());
        witnesses.retain(|folder| graph.selected.contains(folder));
        witnesses
    }

    fn analyse(
        &self,
        files: &dyn Files,
        folder: &Path,
        coverage: Coverage,
        rules: RuleSet,
        other_callers: &Vetoes,
    ) -> Result<Analysis, Problem> {
        let checker =
            Checker { settings: &*self.configs.for_folder(files, folder)?, coverage, rules, in_scope: self.in_scope };
        let open = Scenario { reach: self.group.reach.clone(), ..self.group.graph.open_scenario(folder) };
        checker.analyse(files, open, other_callers)
    }
}

/// The rule, and the place at which the value enters the resource. These are the same whoever calls the module.
fn use_of(finding: &Finding) -> (Rule, (PathBuf, Span)) {
    (finding.rule, finding.used_at.clone().unwrap_or_else(|| (finding.path.clone(), finding.at.span)))
}

/// Keeps what the proof needs of an analysis, and returns its findings.
fn take_in(analysis: Analysis, checked: &mut Checked, wishes: &mut Wishes) -> Vec<PlacedFinding> {
    wishes.add_all(analysis.wishes);
    checked.scope.scenarios.extend(analysis.scenarios);
    checked.secrets.add_all(&analysis.secrets);
    analysis.findings
}

/// Deduplicates findings. A module's own is preferred to one found through a caller, since it holds for every caller.
fn once_each(findings: Vec<PlacedFinding>) -> Vec<Finding> {
    let place = |finding: &Finding| (finding.path.clone(), finding.at.span, finding.rule);
    let own: HashSet<_> = findings.iter().filter(|it| it.is_in_root).map(|it| place(&it.finding)).collect();
    let (mut seen, mut kept) = (HashSet::new(), Vec::new());
    for PlacedFinding { finding, is_in_root } in findings {
        if (is_in_root || !own.contains(&place(&finding))) && seen.insert((place(&finding), finding.message.clone())) {
            kept.push(finding);
        }
    }
    kept
}
