//! Takes the rules through one root module: once with its variables unknown, and once for each set of inputs.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::choose_fix::PlacedFinding;
use super::{FixChooser, Vetoes, WantedEffects};
use crate::eval::{Scope, is_null_or_empty};
use crate::files::{Files, Problem};
use crate::module::{
    Assignment, Deployment, Environment, Given, MAX_INPUT_SETS, Modules, Secrets, Unseen, UnseenPlaces, VariableInput,
    Workspace,
};
use crate::project::config::Settings;
use crate::project::parallel;
use crate::rules::{Draft, EnvironmentName, IgnoreTarget, IgnoreVeto, Report, Rule, RuleContext};
use crate::schema::{Argument, BlockKind};

/// What the rules say of one root module. Its changes are proposals, which the proof has yet to try.
#[derive(Default)]
pub(super) struct Analysis {
    pub findings: Vec<PlacedFinding>,
    pub effects: WantedEffects,
    pub environments: Vec<Arc<Environment>>,
    pub secrets: Secrets,
    /// What this root module gives to the modules that it calls, and so forbids them to ignore.
    pub vetoes: Vec<IgnoreTarget>,
    /// What the fixes would ignore.
    pub ignored: Vec<IgnoreTarget>,
    pub unseen: UnseenPlaces,
}

/// What every rule that is on says of one deployment.
pub fn run_rules(deployment: &Deployment, settings: &Settings, is_wanted: impl Fn(Rule) -> bool) -> Report {
    let rules = Vec::from_iter(Rule::all().filter(|rule| settings.rules.contains(&rule.name()) && is_wanted(*rule)));
    let run = |deployment: &Deployment, rules: &[Rule]| {
        let (context, mut report) = (RuleContext::new(deployment, &settings.provider_models), Report::default());
        for &rule in rules {
            report.run(rule, &context);
        }
        report
    };
    let mut report = run(deployment, &rules);
    let of_relations = report.drafts.iter().filter(|(_, draft)| draft.rests_on_inputs && !draft.awaits_inputs);
    let rules_to_repeat: HashSet<Rule> = of_relations.map(|(rule, _)| *rule).collect();
    if !rules_to_repeat.is_empty()
        && let Some(environment) = with_unknown_defaults(deployment)
    {
        let again = run(&Deployment::new(&deployment.modules, environment), &Vec::from_iter(rules_to_repeat));
        let place = |(rule, draft): &(Rule, Draft)| (*rule, draft.used.block, draft.used.path.without_indexes());
        let confirmed: HashSet<_> = again.drafts.iter().map(place).collect();
        for (_, draft) in report.drafts.extract_if(.., |it| it.1.rests_on_inputs && !confirmed.contains(&place(it))) {
            let veto = |target| IgnoreVeto { target, by_caller: !draft.used.is_in_root(), yields_to_plan: false };
            report.vetoes.extend(draft.ignore_target(deployment.workspace).map(veto));
        }
    }
    report
}

/// If a required variable has no value, the real inputs are out of sight. They are then likely to fill in the variables
/// whose default is empty or `false` as well, so this gives the environment with those unknown.
fn with_unknown_defaults(deployment: &Deployment) -> Option<Environment> {
    let (root, given) = (deployment.root(), deployment.environment.inputs.as_ref()?);
    let (mut lacks_a_value, mut unknown_inputs) = (false, Vec::new());
    for variable in root.module().blocks_of(BlockKind::Variable) {
        let Some(name) = variable.label(0).filter(|name| !deployment.is_given(name)) else { continue };
        match variable.attribute(Argument::Default).map(|default| root.value(default, &Scope::default())) {
            None => lacks_a_value = true,
            // Null is how a module says that a variable may well stay unset.
            Some(default) if !default.is_null() && (is_null_or_empty(&default) || default.as_bool() == Some(false)) => {
                unknown_inputs.push(Assignment::Unknown { name: name.into() });
            }
            Some(_) => {}
        }
    }
    (lacks_a_value && !unknown_inputs.is_empty())
        .then(|| deployment.environment.with_inputs([given, &unknown_inputs[..]].concat()))
}

/// What the environments forbid to ignore, whatever a plan may show.
pub fn vetoes_in(modules: &Modules, environments: &[Arc<Environment>], settings: &Settings) -> Vec<IgnoreTarget> {
    let vetoes =
        parallel::map(environments, |it| run_rules(&Deployment::new(modules, it.clone()), settings, |_| true).vetoes);
    vetoes.into_iter().flatten().filter(|veto| !veto.yields_to_plan).map(|veto| veto.target).collect()
}

pub(super) struct Analyser<'a> {
    pub files: &'a dyn Files,
    pub settings: &'a Settings,
    /// Whether a file may be reported on and edited.
    pub in_scope: &'a (dyn Fn(&Path) -> bool + Sync),
}

impl Analyser<'_> {
    /// `other_callers` are the vetoes from other roots that share modules with this one.
    pub fn analyse(&self, open: Environment, other_callers: &Vetoes) -> Result<Analysis, Problem> {
        let (workspace, nothing) = (Workspace::new(self.files), self.settings.given.without_options());
        let modules = Modules::new(&workspace);
        let given = if open.callers.is_empty() { &*self.settings.given } else { &nothing };
        let picked = Environment { workspace_name: given.workspace_name.clone(), ..open.clone() };
        let environments = picked.and_each_input_set(&modules, given);
        if let Some(problem) = environments.last().and_then(|last| refused_input(&modules, last, given)) {
            return Err(problem);
        }
        let (mut report, mut secrets, mut unseen) = self.report(&modules, &environments)?;
        let named = environments.iter().filter(|it| it.name.is_some()).count();
        if named > MAX_INPUT_SETS && given.listed_for(&open.root).next().is_none() {
            unseen.insert((open.root.clone(), Unseen::too_many_environments()));
        }
        let mut vetoes = Vetoes::from_iter(report.vetoes.iter().map(|veto| veto.target.clone()));
        if environments.len() > 1 {
            vetoes.drop_unused_fallbacks(&workspace, &mut report.drafts);
        }
        vetoes.add(other_callers);
        let ignored: Vec<_> = report.drafts.iter().filter_map(|(_, draft)| draft.ignore_target(&workspace)).collect();
        // An entry must suit the inputs that were not asked about too.
        let mut others = if ignored.is_empty() { Vec::new() } else { open.and_each_input_set(&modules, &nothing) };
        others.retain(|other| !environments.contains(other));
        vetoes.add(&Vetoes::from_iter(vetoes_in(&modules, &others, self.settings)));
        for (_, draft) in &report.drafts {
            secrets.add_all(&draft.secrets);
        }
        let (settings, in_scope, mut effects) = (self.settings, self.in_scope, WantedEffects::default());
        let chooser =
            FixChooser { modules: &modules, environments: &environments, settings, in_scope, vetoes: &vetoes };
        let findings = chooser.findings(report.drafts, &mut effects);
        let vetoes = report.vetoes.into_iter().filter(|veto| veto.by_caller).map(|veto| veto.target).collect();
        Ok(Analysis { findings, effects, environments, secrets, vetoes, ignored, unseen })
    }

    /// What the rules want in environments whose findings are not reported, and what is secret there.
    pub fn effects_in(&self, environments: &[Arc<Environment>]) -> (WantedEffects, Secrets) {
        let (workspace, mut effects) = (Workspace::new(self.files), WantedEffects::default());
        let (report, secrets, _) = self.report(&Modules::new(&workspace), environments).unwrap_or_default();
        let mut silences = super::suppress::Silences::default();
        for (_, draft) in report.drafts.iter().filter(|(rule, draft)| !silences.cover_draft(&workspace, *rule, draft)) {
            effects.add_edits_of(&workspace, draft);
        }
        (effects, secrets)
    }

    fn report(
        &self,
        modules: &Modules,
        environments: &[Arc<Environment>],
    ) -> Result<(Report, Secrets, UnseenPlaces), Problem> {
        let run = |environment: &Arc<Environment>| {
            tracing::debug!("checking {environment}");
            let (deployment, mut secrets) = (Deployment::new(modules, environment.clone()), Secrets::default());
            let report = run_rules(&deployment, self.settings, |_| true);
            if report.is_full(&deployment) {
                let message =
                    "no rule was applied: with all its instances, this module is past tfcanon's limit on work";
                return Err(Problem::in_file(&environment.root, message));
            }
            // An environment without drafts can still know a secret that a draft of another one shows.
            secrets.add_deployment(&deployment);
            let is_deployed = EnvironmentName::of(environment).is_some() || environments.len() == 1;
            Ok((report, secrets, if is_deployed { unseen_in(&deployment) } else { Vec::new() }))
        };
        let (mut all, mut all_secrets, mut all_unseen) = (Report::default(), Secrets::default(), BTreeSet::new());
        for (report, secrets, unseen) in parallel::try_map(environments, run)? {
            all.drafts.extend(report.drafts);
            all.vetoes.extend(report.vetoes);
            all_secrets.add_all(&secrets);
            all_unseen.extend(unseen);
        }
        Ok((all, all_secrets, all_unseen))
    }
}

fn unseen_in(deployment: &Deployment) -> Vec<(PathBuf, Unseen)> {
    let (root, mut seen) = (&deployment.environment.root, HashSet::new());
    let mut all = Vec::from_iter(deployment.unseen_of_unit().into_iter().map(|unseen| (root.clone(), unseen)));
    for call in deployment.calls_not_followed().filter(|call| seen.insert(call.block().origin())) {
        let name = format!("module.{}", call.block().label(0).unwrap_or_default());
        all.push((call.block().file.path.clone(), call.why_not_followed().at(&name)));
    }
    all
}

/// The first value from the command line that Terraform would refuse.
fn refused_input(modules: &Modules, environment: &Arc<Environment>, given: &Given) -> Option<Problem> {
    given.command_line.first()?;
    let deployment = Deployment::new(modules, environment.clone());
    let is_asked_for = |name: &str| match deployment.input(name) {
        Some(VariableInput::Written(attribute)) => given.files().any(|path| *path == attribute.file.path),
        _ => given.command_line.iter().any(|it| it.name() == Some(name)),
    };
    deployment.invalid_inputs(is_asked_for).into_iter().next()
}
