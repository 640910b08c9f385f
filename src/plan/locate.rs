//! From a plan's addresses and paths to the source.

use std::path::PathBuf;

use super::Plan;
use crate::eval::{PathStep, Scope, Value, ValuePath, from_json};
use crate::module::{
    Assignment, Block, BlockInstance, Deployment, Given, Inputs, InstanceKey, ModuleInstance, ResourceAddress,
    VariableInput,
};
use crate::packs::readback::{ProviderModels, fits};
use crate::rules::ResourceContext;
use crate::schema::{Argument, BlockKind};

/// Where each variable of the root module got the value that the plan records. One that has its default, or the input of
/// its unit, is left out.
pub fn planned_inputs(plan: &Plan, root: ModuleInstance, given: &Given) -> Vec<Assignment> {
    let (module, workspace) = (root.module(), root.deployment().workspace);
    if plan.text.is_some() {
        // It records none. A value that was planned with others shows as stale.
        return given.assignments(module);
    }
    let usual = Inputs::read(workspace, &given.assignments(module));
    let read_alone = |path: PathBuf| (Inputs::read(workspace, &[Assignment::File(path.clone())]), path);
    let others: Vec<_> = module.variable_files().others.into_iter().map(read_alone).collect();
    let mut inputs = Vec::new();
    for (name, variable) in &plan.variables {
        let planned = from_json(&variable.value);
        let is_planned = |value: Value| value.is_wholly_known() && fits(&value, &planned);
        let gives_it = |input: &VariableInput| root.read_input(name, input).is_ok_and(is_planned);
        let default = module.named(BlockKind::Variable, name, "").and_then(|it| it.attribute(Argument::Default));
        let matching: Vec<_> = others.iter().filter(|(file, _)| file.get(name).is_some_and(gives_it)).collect();
        let from_file = |path: &PathBuf| Assignment::FromFile { name: name.clone(), path: path.clone() };
        let elsewhere = || Assignment::Json { name: name.clone(), text: variable.value.to_string() };
        let of_unit = root.deployment().unit_input(name).and_then(Result::ok);
        inputs.push(match (usual.get(name), &matching[..]) {
            (Some(input @ VariableInput::Written(attribute)), _) if gives_it(input) => from_file(&attribute.file.path),
            (Some(VariableInput::Text(_)), _) => elsewhere(),
            (None, _) if of_unit.as_ref().is_some_and(|value| !value.is_unknown() && fits(value, &planned)) => continue,
            _ if of_unit.is_some() => elsewhere(),
            (_, [(_, path)]) => from_file(path),
            (None, []) if default.is_some_and(|it| is_planned(root.value(it, &Scope::default()))) => continue,
            _ => elsewhere(),
        });
    }
    inputs
}

/// Finds the resource instances of a plan in a deployment.
#[derive(Clone, Copy)]
pub struct Locator<'d, 'w> {
    pub deployment: &'d Deployment<'w>,
    pub models: &'d ProviderModels,
}

impl<'d, 'w> Locator<'d, 'w> {
    /// The `source` of the first call on the way to a resource that is not of a local module.
    pub fn downloaded_from(&self, address: &ResourceAddress) -> Option<String> {
        let mut module = self.deployment.root();
        for (name, key) in address.module.calls() {
            let call = module.module().named(BlockKind::Module, name, "")?;
            if module.local_folder(call).is_none() {
                return module.source_of(call);
            }
            module = instance_for(module, call, key)?.called_module()?;
        }
        None
    }

    /// The instance with its `wanted` attributes evaluated.
    pub fn context(&self, address: &ResourceAddress, wanted: &dyn Fn(&str) -> bool) -> Option<ResourceContext<'d, 'w>> {
        let mut module = self.deployment.root();
        for (name, key) in address.module.calls() {
            module = instance_for(module, module.module().named(BlockKind::Module, name, "")?, key)?.called_module()?;
        }
        let block = module.module().named(BlockKind::Resource, &address.type_name, &address.name)?;
        ResourceContext::new(instance_for(module, block, &address.key)?, self.models, wanted)
    }
}

/// The instance with this key, or else the one that stands in for all.
fn instance_for<'d, 'w>(
    module: ModuleInstance<'d, 'w>,
    block: &Block<'w>,
    key: &InstanceKey,
) -> Option<BlockInstance<'d, 'w>> {
    module.instance_with_key(block, key).or_else(|| module.instance_with_key(block, &InstanceKey::Any))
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
    source.iter().position(is_sure).or_else(|| match (fitting.next(), fitting.next()) {
        (Some(only), None) => Some(only),
        _ => None,
    })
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
