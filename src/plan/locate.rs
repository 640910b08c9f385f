//! From a plan's addresses and paths to the source.

use std::collections::HashMap;
use std::path::PathBuf;

use super::Plan;
use super::foreseen::Foreseen;
use crate::eval::{Evaluator, Host, PathStep, Scope, Value, ValuePath, from_json};
use crate::module::{
    Assignment, Block, BlockInstance, Deployment, File, InstanceKey, Module, ModuleAddress, ModuleInstance, Provider,
    Resource, ResourceAddress, VariableSource, Workspace,
};
use crate::packs::readback::{ProviderModels, fits};
use crate::rules::{Coverage, DeploymentContext, ResourceContext, RuleSet};
use crate::schema::{Argument, BlockKind};

/// Where each root variable got the value that the plan records.
pub fn bindings(
    plan: &Plan,
    workspace: &Workspace,
    module: &Module,
    instance: ModuleInstance,
    given: &[Assignment],
) -> Vec<(String, VariableSource)> {
    let (mut automatic, others) = module.variable_files();
    automatic.extend(given.iter().filter_map(Assignment::file).cloned());
    let read = |paths: &[PathBuf]| paths.iter().filter_map(|path| workspace.source(path).ok()).collect::<Vec<_>>();
    let (automatic, others) = (read(&automatic), read(&others));
    let value_in = |file: &File, name: &str| {
        let attribute = file.tree.body().attributes().find(|attribute| file.tree.slice(attribute.name) == name)?;
        Some(Evaluator::new(&instance, file.id).eval_or_unknown(&attribute.value, &Scope::default()))
    };
    let bind = |name: &str, json: &serde_json::Value| {
        let planned = from_json(json);
        let is_planned =
            |value: Option<Value>| value.is_some_and(|value| value.is_wholly_known() && fits(&value, &planned));
        let last_automatic = automatic.iter().rfind(|file| value_in(file, name).is_some());
        let default =
            || {
                Some(instance.value(
                    module.named(BlockKind::Variable, name, "")?.attribute(Argument::Default)?,
                    &Scope::default(),
                ))
            };
        let matching: Vec<_> = others.iter().filter(|file| is_planned(value_in(file, name))).collect();
        let is_set_last = |it: &Assignment| match it {
            Assignment::Text { name: set, .. } => (set == name).then_some(true),
            Assignment::File(path) => value_in(workspace.source(path).ok()?, name).map(|_| false),
        };
        match (last_automatic, &matching[..]) {
            _ if given.iter().rev().find_map(is_set_last) == Some(true) => VariableSource::Elsewhere(json.clone()),
            (Some(file), _) if is_planned(value_in(file, name)) => VariableSource::File(file.path.clone()),
            (_, [only]) => VariableSource::File(only.path.clone()),
            (None, []) if is_planned(default()) => VariableSource::Default,
            _ => VariableSource::Elsewhere(json.clone()),
        }
    };
    plan.variables.iter().map(|(name, variable)| (name.clone(), bind(name, &variable.value))).collect()
}

/// Finds resource instances, and remembers the way, as a plan may hold thousands of one block.
pub struct Locator<'d, 'w> {
    context: DeploymentContext<'d, 'w>,
    children: HashMap<(usize, String), HashMap<InstanceKey, ModuleInstance<'d, 'w>>>,
    resources: HashMap<ResourceAddress, Option<LocatedResource<'d, 'w>>>,
}

struct LocatedResource<'d, 'w> {
    instance: ModuleInstance<'d, 'w>,
    resource: Resource<'d, 'w>,
    provider: Provider,
    instances: HashMap<InstanceKey, BlockInstance>,
    any: BlockInstance,
}

impl<'d, 'w> Locator<'d, 'w> {
    pub fn new(deployment: &'d Deployment<'w>, models: &'d ProviderModels) -> Self {
        // The first scenario has unknown inputs, and the second those of the plan.
        let context =
            DeploymentContext { deployment, models, scenario: 1, coverage: Coverage::Everything, rules: RuleSet::ALL };
        Self { context, children: HashMap::new(), resources: HashMap::new() }
    }

    pub fn foreseen(&self) -> Foreseen<'d, 'w> {
        Foreseen::new(self.context)
    }

    fn instance(&mut self, address: &ModuleAddress) -> Option<ModuleInstance<'d, 'w>> {
        address.calls().into_iter().try_fold(self.context.deployment.root(), |parent, (name, key)| {
            let call = parent.module().named(BlockKind::Module, name, "")?;
            let children = self
                .children
                .entry((parent.instance(), name.into()))
                .or_insert_with(|| parent.children(call).into_iter().collect());
            children.get(key).or(children.get(&InstanceKey::Any)).copied()
        })
    }

    fn find(&mut self, address: &ResourceAddress) -> Option<LocatedResource<'d, 'w>> {
        let instance = self.instance(&address.module)?;
        let block: &'d Block<'w> = instance.module().named(BlockKind::Resource, &address.type_name, &address.name)?;
        let resource = Resource::of(block)?;
        let instances = instance
            .instances(block)
            .into_iter()
            .map(|block_instance| (block_instance.key.clone(), block_instance))
            .collect();
        Some(LocatedResource {
            instance,
            provider: instance.provider(&resource.provider_name()),
            resource,
            instances,
            any: BlockInstance::any(),
        })
    }

    /// The instance with its `wanted` attributes evaluated.
    pub fn context(
        &mut self,
        address: &ResourceAddress,
        wanted: &dyn Fn(&str) -> bool,
    ) -> Option<ResourceContext<'_, 'w>> {
        let block = address.without_key();
        if !self.resources.contains_key(&block) {
            let found = self.find(address);
            self.resources.insert(block.clone(), found);
        }
        let LocatedResource { instance, resource, provider, instances, any } = self.resources.get(&block)?.as_ref()?;
        let block_instance =
            instances.get(&address.key).or(instances.contains_key(&InstanceKey::Any).then_some(any))?;
        Some(self.context.resource(*instance, resource, provider, block_instance, wanted))
    }
}

/// The path in the source's values for a path in the plan's. Sets arrive sorted, so elements are found by value.
///
/// It is cut short where the source has an unknown value, or no one element for it.
pub fn source_path(source: &Value, planned: &Value, path: &ValuePath) -> ValuePath {
    let (mut source, mut planned, mut found) = (Some(source), Some(planned), ValuePath::default());
    for step in &path.0 {
        planned = planned.and_then(|planned| step.find(planned));
        let step = match (step, source.and_then(Value::items), planned) {
            _ if source.is_some_and(Value::is_unknown) => break,
            (PathStep::Index(index), Some(items), Some(element)) => match position_of(element, items, *index) {
                Some(at) => PathStep::Index(at),
                None => break,
            },
            _ => step.clone(),
        };
        source = source.and_then(|source| step.find(source));
        found.0.push(step);
    }
    found
}

/// The one element of the source that can have become the planned element at `index`.
fn position_of(planned: &Value, source: &[Value], index: usize) -> Option<usize> {
    let is_sure = |item: &Value| item.is_wholly_known() && fits(item, planned);
    if source.len() == 1 || source.get(index).is_some_and(is_sure) {
        return Some(index.min(source.len() - 1));
    }
    let mut fitting = (0..source.len()).filter(|&at| fits(&source[at], planned));
    source.iter().position(is_sure).or_else(|| fitting.next().filter(|_| fitting.next().is_none()))
}

/// The source's value for a difference: at `path`, and then `inside` the document there.
pub fn source_value(context: &ResourceContext, path: &ValuePath, inside: Option<&ValuePath>) -> Option<Value> {
    let value = path.find(&context.body)?;
    let Some(inside) = inside else { return Some(value.clone()) };
    let Some(document) = context.document_at(path) else { return Some(Value::unknown_from([value])) };
    let mut along = inside.0.iter().scan(&document, |value, step| step.find(value).inspect(|inner| *value = inner));
    let unknown = along.find(|value| value.is_unknown()).or(Some(&document).filter(|document| document.is_unknown()));
    unknown.or(inside.find(&document)).cloned()
}
