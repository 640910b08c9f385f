//! Takes the rules through a module: once with its variables unknown, and once for each set of inputs that it has.

use std::collections::HashMap;
use std::sync::Arc;

use crate::config::Settings;
use crate::module::{Deployment, ModuleInstance, Provider, Resource, Scenario, ScenarioInputs, Secrets};
use crate::packs::FixRestriction;
use crate::rules::{Coverage, DeploymentContext, IgnoreTarget, Proposal, Report, Rule, RuleSet};
use crate::schema::BlockKind;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Until {
    Done,
    /// The first pass only wants to know whether there is one.
    FirstSafeFix,
}

pub struct RuleWalk<'a> {
    settings: &'a Settings,
    coverage: Coverage<'a>,
    rules: RuleSet,
    until: Until,
    pub report: Report,
    pub secrets: Secrets,
    pub may_fix_safely: bool,
    /// Whether a value has a model that differs between provider versions, of which a caller picks one.
    pub depends_on_version: bool,
    /// Whether the rules about single resources read a variable of the root module.
    pub has_read_variables: bool,
    pub is_too_large: bool,
}

/// The rules that look at one resource at a time. They share one walk, so the first pass keeps or skips them together.
pub fn resource_rules() -> RuleSet {
    RuleSet::of(|rule| rule.check_resource.is_some())
}

/// The vetoes from every set of inputs in the folder, and from those of a plan.
pub fn vetoes_for_plan(open: &Scenario, planned: &Deployment, settings: &Settings) -> Vec<IgnoreTarget> {
    let mut walk = RuleWalk::new(settings, Coverage::Everything, RuleSet::ALL, Until::Done);
    walk.scenarios(open, planned.with_options(open.options(planned.workspace)));
    walk.deployment(&planned.with_options(planned.options().clone()), 0, walk.rules);
    walk.report.vetoes.into_iter().filter(|veto| !veto.yields_to_plan).map(|veto| veto.target).collect()
}

impl<'a> RuleWalk<'a> {
    pub fn new(settings: &'a Settings, coverage: Coverage<'a>, rules: RuleSet, until: Until) -> Self {
        Self {
            settings,
            coverage,
            rules: rules.and(settings.rules.iter().copied().collect()),
            until,
            report: Report::default(),
            secrets: Secrets::default(),
            may_fix_safely: false,
            depends_on_version: false,
            has_read_variables: false,
            is_too_large: false,
        }
    }

    /// Walks `open`, which is the deployment of `scenario`, and then, if any variable mattered, each set of inputs.
    pub fn scenarios<'w>(
        &mut self,
        scenario: &Scenario,
        open: Deployment<'w>,
    ) -> (Vec<Arc<Scenario>>, Vec<Deployment<'w>>) {
        let is_open = matches!(scenario.inputs, ScenarioInputs::Unknown);
        // Relations are judged by the values of variables.
        let has_variables = is_open && open.root().module().blocks_of(BlockKind::Variable).next().is_some();
        let later = self.rules.and(RuleSet::of(|rule| has_variables && rule.is_about_relations));
        self.deployment(&open, 0, self.rules.and(RuleSet::of(|rule| !(has_variables && rule.is_about_relations))));
        let inputs_matter = open.root().has_read_variables() || self.report.wants_inputs;
        let wants_inputs = is_open && !self.is_done(open.root()) && (inputs_matter || !later.is_empty());
        // Rules that read no variable and found nothing will find nothing with any inputs.
        let due = if inputs_matter || !self.report.drafts.is_empty() { self.rules } else { later };
        let with_inputs =
            if wants_inputs { scenario.with_each_input_set(open.workspace, open.root().module()) } else { Vec::new() };
        let (mut scenarios, mut deployments) = (vec![Arc::new(scenario.clone())], vec![open.without_values()]);
        for scenario in with_inputs {
            let bound = deployments[0].with_options(scenario.options(deployments[0].workspace));
            self.deployment(&bound, scenarios.len(), due);
            if self.is_done(bound.root()) {
                break;
            }
            scenarios.push(Arc::new(scenario));
            deployments.push(bound.without_values());
        }
        // The proof must know that an edit is wanted for unknown inputs too.
        let editing = self.report.drafts.iter().filter(|(_, draft)| matches!(draft.proposal, Proposal::Edit(_)));
        let editing = later.and(editing.map(|(rule, _)| *rule).collect());
        if self.until == Until::Done && !editing.is_empty() {
            self.deployment(&deployments[0], 0, editing);
        }
        (scenarios, deployments)
    }

    fn is_done(&mut self, instance: ModuleInstance) -> bool {
        self.is_too_large |= self.report.is_full(instance);
        self.is_too_large || (self.until == Until::FirstSafeFix && self.may_fix_safely)
    }

    fn deployment(&mut self, deployment: &Deployment, scenario: usize, due: RuleSet) {
        let (models, rules) = (&self.settings.provider_models, due.and(resource_rules()));
        let context = DeploymentContext { deployment, models, scenario, coverage: self.coverage, rules };
        if !rules.is_empty() {
            self.module(&context, deployment.root());
            self.has_read_variables |= deployment.root().has_read_variables();
        }
        for rule in Rule::all().filter(|rule| due.contains(*rule)) {
            if let Some(hook) = rule.def().check_deployment.filter(|_| !self.is_done(deployment.root())) {
                self.run(rule, |report| hook(&DeploymentContext { rules: rule.into(), ..context }, report));
            }
        }
        // A scenario without drafts can still know a secret that a draft of another one shows.
        if self.until == Until::Done {
            self.secrets.add_deployment(deployment);
        }
    }

    fn module<'d, 'w>(&mut self, context: &DeploymentContext<'d, 'w>, instance: ModuleInstance<'d, 'w>) {
        let (blocks, mut providers) = (Vec::from_iter(instance.blocks_in_reach()), HashMap::new());
        let resources =
            blocks.iter().filter(|block| block.kind() == BlockKind::Resource).filter_map(|block| Resource::of(block));
        for resource in resources.filter(|resource| context.models.packs.mention(&resource.type_name)) {
            if self.is_done(instance) {
                return;
            }
            let provider = providers.entry(resource.provider_name()).or_insert_with_key(|name| instance.provider(name));
            self.resource(context, instance, &resource, provider);
        }
        for call in blocks.iter().filter(|block| block.kind() == BlockKind::Module) {
            if context.enters(instance, call) && !self.is_done(instance) {
                instance.children(call).into_iter().for_each(|(_, child)| self.module(context, child));
            }
        }
    }

    fn resource<'d, 'w>(
        &mut self,
        deployment: &DeploymentContext<'d, 'w>,
        instance: ModuleInstance<'d, 'w>,
        resource: &Resource<'_, 'w>,
        provider: &Provider,
    ) {
        let packs = deployment.models.packs_for(&resource.type_name, provider);
        let subjects = packs.iter().flat_map(|pack| pack.subjects());
        let subjects: Vec<_> = subjects.filter(|subject| subject.is_about(&resource.type_name)).collect();
        let is_read = |name: &str| subjects.iter().any(|subject| subject.reads(name));
        let has_attribute = resource.block.attributes().iter().any(|attribute| is_read(attribute.name()));
        if !has_attribute && !resource.block.blocks().iter().any(|block| is_read(&block.generated_name())) {
            return;
        }
        for block_instance in instance.instances(resource.block) {
            if self.is_done(instance) {
                return;
            }
            let context = deployment.resource(instance, resource, provider, &block_instance, &is_read);
            for &rule in &self.settings.rules {
                if let Some(hook) = rule.def().check_resource {
                    self.run(rule, |report| hook(&context, report));
                }
            }
            self.depends_on_version |=
                context.modelled().iter().any(|(modelled, _)| modelled.model.depends_on_version());
        }
    }

    fn run(&mut self, rule: Rule, hook: impl FnOnce(&mut Report)) {
        let before = self.report.drafts.len();
        self.report.run(rule, hook);
        self.may_fix_safely |= self.report.drafts[before..].iter().any(|(_, draft)| {
            draft.attribute_use.holds_for_all_inputs
                && draft.restriction == FixRestriction::None
                && matches!(draft.proposal, Proposal::Edit(_))
        });
    }
}
