//! Runs the rules on a module: once with its variables unknown, and once for each set of inputs that it has.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::conclude::Conclusion;
use super::draft::Draft;
use super::*;
use crate::eval::Origin;
use crate::lower::outcomes;
use crate::module::{Block, Deployment, Inputs, Instance, Module, Options, Resource, Workspace};
use crate::syntax::Span;

/// Variable files beyond this many in one folder are not tried.
const MAX_VARIABLE_FILES: usize = 16;

/// What a first look at a folder shows: enough to tell whether rules can find anything there.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    pub calls: Vec<PathBuf>,
    pub has_subjects: bool,
}

impl Survey {
    pub fn of(module: &Module, settings: &Settings) -> Self {
        let is_modelled = module.resources().any(|resource| settings.knowledge.packs.mention(&resource.type_name));
        let is_impure = || settings.rules.contains(&Rule::ImpureValue) && impure_value::is_called_in(module);
        let calls = module.blocks_of("module").filter_map(|call| module.called_folder(call)).collect();
        Self { calls, has_subjects: !settings.rules.is_empty() && (is_modelled || is_impure()) }
    }
}

/// An image attribute that some instance sets on purpose, so that its changes must not be ignored.
#[derive(Clone, Debug)]
pub struct Pinned {
    pub file: PathBuf,
    pub resource: Span,
    pub attribute: String,
    /// Whether a caller chose the image, and so speaks against the findings of other callers too.
    pub by_caller: bool,
    /// Whether it is a lookup that no pack shows to be pinned, and that a plan may show to move.
    pub is_lookup: bool,
}

impl Pinned {
    pub fn new(site: &Site, attribute: String, is_lookup: bool) -> Self {
        let block = site.resource.block;
        Self {
            file: block.file.path.clone(),
            resource: block.syntax.span(),
            attribute,
            is_lookup,
            by_caller: !site.is_in_root(),
        }
    }
}

#[derive(Default)]
pub struct Analysis {
    /// Each with whether it is about a resource of the analysed module itself.
    pub findings: Vec<(Finding, bool)>,
    pub pinned: Vec<Pinned>,
}

/// `is_relevant` says which called folders are worth entering.
pub fn analyse<'w>(
    workspace: &'w Workspace<'w>,
    module: Module<'w>,
    settings: &Settings,
    in_scope: &dyn Fn(&Path) -> bool,
    is_relevant: &dyn Fn(&Path) -> bool,
) -> Analysis {
    let options = Options { lenient: true, runs_in_root: true, ..Options::default() };
    let inputs = input_sets(workspace, &module);
    let mut scenarios = vec![Deployment::new(workspace, Rc::new(module), options.clone())];
    for inputs in inputs {
        scenarios.push(scenarios[0].with_options(Options { inputs: Some(inputs), ..options.clone() }));
    }
    let mut walk =
        Walk { settings, is_relevant, scenario: 0, drafts: Vec::new(), pinned: Vec::new(), resources: HashMap::new() };
    for (scenario, deployment) in scenarios.iter().enumerate() {
        walk.scenario = scenario;
        walk.module(deployment.root(), false);
    }
    let Walk { drafts, pinned, resources, .. } = walk;
    let conclusion =
        Conclusion { scenarios: &scenarios, settings, in_scope, is_for_one_plan: false, resources, pinned: &pinned };
    Analysis { findings: conclusion.findings(drafts), pinned }
}

/// The defaults with the automatic variable files, and that with each other variable file.
fn input_sets<'w>(workspace: &'w Workspace, module: &Module) -> Vec<Inputs<'w>> {
    if module.blocks_of("variable").next().is_none() {
        return Vec::new();
    }
    let (automatic, others) = module.variable_files();
    let with = |mut inputs: Inputs<'w>, path: &PathBuf| {
        inputs.add_file(workspace.source(path).ok()?);
        Some(inputs)
    };
    let Some(base) = automatic.iter().try_fold(Inputs::default(), with) else { return Vec::new() };
    let varied = others.iter().take(MAX_VARIABLE_FILES).filter_map(|path| with(base.clone(), path));
    std::iter::once(base.clone()).chain(varied).collect()
}

struct Walk<'a, 'w> {
    settings: &'a Settings,
    is_relevant: &'a dyn Fn(&Path) -> bool,
    scenario: usize,
    drafts: Vec<Draft>,
    pinned: Vec<Pinned>,
    resources: HashMap<Origin, Block<'w>>,
}

impl<'w> Walk<'_, 'w> {
    fn module(&mut self, instance: Instance<'_, 'w>, caller_is_impure: bool) {
        let module = instance.module();
        let is_impure = caller_is_impure
            || (self.settings.rules.contains(&Rule::ImpureValue) && impure_value::is_called_in(module));
        let mut providers = HashMap::new();
        for resource in module
            .resources()
            .filter(|resource| is_impure || self.settings.knowledge.packs.mention(&resource.type_name))
        {
            let provider = providers.entry(resource.provider_name()).or_insert_with_key(|name| instance.provider(name));
            self.resource(instance, &resource, provider, is_impure);
        }
        for call in module.blocks_of("module") {
            if module.called_folder(call).is_some_and(|folder| is_impure || (self.is_relevant)(&folder)) {
                instance.children(call).into_iter().for_each(|(_, child)| self.module(child, is_impure));
            }
        }
    }

    fn resource(
        &mut self,
        instance: Instance<'_, 'w>,
        resource: &Resource<'_, 'w>,
        provider: &crate::module::Provider,
        is_impure: bool,
    ) {
        let knowledge = &self.settings.knowledge;
        let packs = knowledge.packs_for(&resource.type_name, provider);
        let subjects: Vec<_> = packs
            .iter()
            .flat_map(|pack| pack.subjects())
            .filter(|subject| subject.is_about(&resource.type_name))
            .collect();
        let is_read = |name: &str| {
            (is_impure && impure_value::is_stored(name)) || subjects.iter().any(|subject| subject.reads(name))
        };
        let before = self.drafts.len();
        for repeat in &instance.repeats(resource.block) {
            let body = instance.body(resource.block, &repeat.scope, &is_read);
            let site = Site { instance, resource, repeat, provider, scenario: self.scenario, body };
            self.drafts.extend(modelled_values(&site, self.settings));
            self.drafts.extend(rotating_image::check(&site, knowledge, &mut self.pinned));
            self.drafts.extend(wrong_reference::check(&site, knowledge));
            if is_impure {
                self.drafts.extend(impure_value::check(&site));
            }
        }
        if self.drafts[before..].iter().any(|draft| matches!(draft.proposal, draft::Proposal::Ignore(_))) {
            self.resources.insert(resource.block.origin(), resource.block.clone());
        }
    }
}

fn modelled_values(site: &Site, settings: &Settings) -> Vec<Draft> {
    let mut drafts = Vec::new();
    for modelled in settings.knowledge.modelled(&site.resource.type_name, site.provider, &site.body) {
        drafts.extend(unknown_mac::check(site, &modelled));
        let subjects =
            modelled.value.alternatives().into_iter().filter_map(|value| modelled.subject(value, &site.instance));
        for written in subjects.filter(|written| !written.is_unknown()) {
            match outcomes(&modelled.candidates, &written) {
                Ok(outcomes) => {
                    if !site.ignores(&modelled.path) {
                        drafts.extend(read_back::check(site, &modelled, &written, &outcomes));
                    }
                    drafts.extend(dropped_field::check(site, &modelled, &written, &outcomes));
                }
                Err(refusals) => drafts.extend(rejected_document::check(site, &modelled, &written, &refusals)),
            }
        }
    }
    drafts
}
