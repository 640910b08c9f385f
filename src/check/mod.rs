//! Runs the rules on a module, and decides which of their fixes are allowed.

mod blind_spots;
mod choose_fix;
mod place;
mod shared_values;
mod suppress;
mod triage;
mod veto;
mod walk;
mod wishes;

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use walk::{RuleWalk, Until};

use crate::config::Settings;
use crate::edit::Fix;
use crate::files::{Files, Problem, is_source};
use crate::module::{Module, OverrideFiles, Scenario, ScenarioInputs, Secrets, Workspace};
use crate::rules::{Coverage, Draft, DraftSecret, IgnoreTarget, Report, Rule, RuleSet};
use crate::schema::BlockKind;
use crate::syntax::Item;
pub use choose_fix::{Audience, FixChooser, PlacedFinding};
pub use suppress::MARKER as IGNORE_MARKER;
pub use triage::Triage;
pub use veto::Vetoes;
pub use walk::{resource_rules, vetoes_for_plan};
pub use wishes::Wishes;

/// What to analyse a module with.
#[derive(Clone, Copy)]
pub struct Checker<'a> {
    pub settings: &'a Settings,
    pub coverage: Coverage<'a>,
    /// The rules that may find something.
    pub rules: RuleSet,
    /// Whether a file may be reported on and edited.
    pub in_scope: &'a dyn Fn(&Path) -> bool,
}

/// Its fixes are proposals, which the proof has yet to try.
#[derive(Default)]
pub struct Analysis {
    pub findings: Vec<PlacedFinding>,
    pub wishes: Wishes,
    pub scenarios: Vec<Arc<Scenario>>,
    pub secrets: Secrets,
    /// What this root module gives to the modules that it calls, and so forbids them to ignore.
    pub vetoes: Vec<IgnoreTarget>,
    /// What the fixes would ignore.
    pub ignored: Vec<IgnoreTarget>,
}

impl Checker<'_> {
    /// `other_callers` are the vetoes from other roots that share modules with this one.
    pub fn analyse(&self, files: &dyn Files, open: Scenario, other_callers: &Vetoes) -> Result<Analysis, Problem> {
        let workspace = Workspace::new(files);
        let given = if open.callers.is_empty() { self.settings.given.clone() } else { Arc::default() };
        let as_given = Scenario { given: given.clone(), ..open.clone() };
        let mut vetoes = Vetoes::default();
        vetoes.add(other_callers);
        if !given.is_empty() {
            vetoes.add(&Vetoes::from_iter(vetoes_for_plan(&open, &open.deploy(&workspace), self.settings)));
        }
        let (mut analysis, has_override_files) = self.analyse_as(&workspace, as_given, &vetoes)?;
        let bare = has_override_files.then(|| Scenario { overrides: OverrideFiles::Absent, ..open.clone() });
        // An edit must suit the other sets of inputs too.
        let other_inputs = (!given.is_empty()).then(|| open.clone());
        for scenario in bare.into_iter().chain(other_inputs).chain(relying_on_edited_defaults(
            &workspace,
            &open,
            &analysis.findings,
        )) {
            // What is found only there is not reported. It just says which edits are wanted there.
            let (other, _) = self.analyse_as(&workspace, scenario, other_callers)?;
            analysis.wishes.add_all(other.wishes);
            analysis.scenarios.extend(other.scenarios);
        }
        Ok(analysis)
    }

    fn analyse_as<'w>(
        &self,
        workspace: &'w Workspace<'w>,
        open: Scenario,
        other_callers: &Vetoes,
    ) -> Result<(Analysis, bool), Problem> {
        let mut walk = RuleWalk::new(self.settings, self.coverage, self.rules, Until::Done);
        let (scenarios, deployments) = walk.scenarios(&open, open.deploy(workspace));
        if walk.is_too_large {
            let message = "no rule was applied: with all its instances, this module is past tfcanon's limit on work";
            return Err(Problem::in_file(&open.root, message));
        }
        let (Report { mut drafts, vetoes, .. }, mut secrets) = (walk.report, walk.secrets);
        add_secrets_of(&drafts, &mut secrets);
        let mut all_vetoes = Vetoes::from_iter(vetoes.iter().map(|veto| veto.target.clone()));
        if scenarios.len() > 1 {
            all_vetoes.drop_unused_fallbacks(workspace, &mut drafts);
        }
        all_vetoes.add(other_callers);
        let ignored = drafts.iter().filter_map(|(_, draft)| draft.ignore_target(workspace)).collect();
        let chooser = FixChooser {
            scenarios: &scenarios,
            deployments: &deployments,
            settings: self.settings,
            in_scope: self.in_scope,
            audience: Audience::EveryDeployment,
            vetoes: &all_vetoes,
        };
        let mut wishes = Wishes::default();
        let findings = chooser.findings(drafts, &mut wishes);
        let vetoes = vetoes.into_iter().filter(|veto| veto.by_caller).map(|veto| veto.target).collect();
        Ok((Analysis { findings, wishes, scenarios, secrets, vetoes, ignored }, deployments[0].has_override_files()))
    }
}

/// A caller out of sight, who relies on the defaults that a fix would edit, and may give anything for the rest.
fn relying_on_edited_defaults(workspace: &Workspace, open: &Scenario, findings: &[PlacedFinding]) -> Option<Scenario> {
    let fixes = findings.iter().flat_map(|placed| placed.finding.fix.iter().chain(&placed.finding.fallbacks));
    let mut edited = HashSet::new();
    for edit in
        fixes.flat_map(Fix::edits).filter(|edit| edit.path.parent() == Some(&open.root) && is_source(&edit.path))
    {
        if let Ok(file) = workspace.source(&edit.path)
            && let Some(Item::Block(block)) = file.tree.items_around(edit.span).next()
            && BlockKind::of(file.tree.slice(block.name)) == BlockKind::Variable
        {
            edited.extend(block.labels.first().map(|label| file.tree.unquoted(*label)));
        }
    }
    if edited.is_empty() {
        return None;
    }
    let module = Module::load(workspace, &open.root);
    let names = module.blocks_of(BlockKind::Variable).filter_map(|block| block.label(0));
    let others: Vec<String> = names.filter(|name| !edited.contains(name)).map(|name| name.to_string()).collect();
    (!others.is_empty()).then(|| Scenario { inputs: ScenarioInputs::DefaultsExcept(others), ..open.clone() })
}

pub fn add_secrets_of(drafts: &[(Rule, Draft)], secrets: &mut Secrets) {
    let mut seen = HashSet::new();
    for secret in drafts.iter().flat_map(|(_, draft)| &draft.secrets) {
        match secret {
            DraftSecret::Key(key) => secrets.add(key),
            // One document can have thousands of drafts.
            DraftSecret::Value(value) if seen.insert(value.identity()) => secrets.add_long_parts(value),
            DraftSecret::Value(_) => {}
        }
    }
}
