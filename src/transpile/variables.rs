//! The inputs of a module whose variables are to be resolved.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use crate::eval::{Purpose, Value, is_null_or_empty};
use crate::files::Problem;
use crate::module::{
    Assignment, Deployment, Environment, FileSet, Given, Module, Modules, Secrets, Unseen, UnseenKind, Workspace,
};
use crate::packs::readback::ProviderModels;
use crate::schema::{Argument, BlockKind};
use crate::snapshot::SnapshotValue;

#[derive(Default)]
pub(super) struct Resolved {
    /// They make each variable that holds a secret unknown, so that nothing can print its value.
    pub inputs: Vec<Assignment>,
    /// The names of those variables, with the values that they are given.
    pub secret_inputs: Vec<(String, SnapshotValue)>,
    pub notes: Vec<Unseen>,
}

pub(super) fn resolve<'w>(
    modules: &Modules<'w>,
    module: &Arc<Module<'w>>,
    open: &Environment,
    given: &Given,
    purpose: Purpose,
    models: &ProviderModels,
) -> Result<Resolved, Vec<Problem>> {
    let mut resolved = Resolved { inputs: given.assignments(module), ..Resolved::default() };
    let environment = open.with_inputs(resolved.inputs.clone());
    let deployment = match module.unit {
        Some(_) => Deployment::of_module(modules, module.clone(), environment.clone()),
        None => Deployment::of_source(modules, module.clone(), environment.clone()),
    };
    let problems = deployment.invalid_inputs(|_| true);
    if !problems.is_empty() {
        return Err(problems);
    }
    resolved.notes = undeclared(modules.workspace, module, &resolved.inputs);
    // A called module may call sensitive what it is given. In a deployment, marks follow the value there.
    let mut secrets = Secrets::default();
    if purpose == Purpose::Source && module.blocks_of(BlockKind::Module).next().is_some() {
        secrets.add_deployment(&Deployment::new(modules, environment));
    }
    let of_arguments =
        if purpose == Purpose::Source { of_secret_arguments(modules, &module.folder, models) } else { BTreeSet::new() };
    for declaration in module.blocks_of(BlockKind::Variable) {
        let name = declaration.label(0).unwrap_or_default().into_owned();
        let is_given = deployment.is_given(&name);
        if !is_given && declaration.attribute(Argument::Default).is_none() {
            if !declaration.is_sensitive() {
                let text = format!("`var.{name}` has no value, so it stays a reference");
                resolved.notes.push(Unseen::new(UnseenKind::VariableWithoutValue, text));
            }
            continue;
        }
        let value = deployment.root().variable(&name).unwrap_or_else(|_| Value::unknown());
        let mut plain = SnapshotValue::outline(&value);
        let is_secret = declaration.is_sensitive() || of_arguments.contains(name.as_str());
        if !is_secret && !plain.has(&|part| part.as_text().is_some_and(|it| secrets.are_in_value(it))) {
            continue;
        }
        // Whether a secret is given at all often decides a `count`.
        if purpose == Purpose::Source || !is_null_or_empty(&value) {
            resolved.inputs.push(Assignment::Unknown { name: name.clone() });
        }
        // The source shows a default itself.
        if is_given || purpose == Purpose::Deployment {
            plain.hide();
            resolved.secret_inputs.push((name, plain));
        }
    }
    Ok(resolved)
}

/// The variables that reach a sensitive argument, whatever their values are.
pub(super) fn of_secret_arguments(modules: &Modules, folder: &Path, models: &ProviderModels) -> BTreeSet<Arc<str>> {
    if !modules.load_root(folder, FileSet::All).has_variables() {
        return BTreeSet::new();
    }
    // The schemas must live as long as the files do.
    let workspace = Workspace::new(modules.workspace.files);
    Deployment::new(&Modules::new(&workspace), Environment::open(folder))
        .with_schemas(models)
        .variables_of_secret_arguments()
}

/// A note for each variable that a file sets in vain.
fn undeclared(workspace: &Workspace, module: &Module, inputs: &[Assignment]) -> Vec<Unseen> {
    let declared: Vec<_> = module.blocks_of(BlockKind::Variable).filter_map(|block| block.label(0)).collect();
    let mut notes = Vec::new();
    for file in inputs.iter().filter_map(Assignment::file).flat_map(|path| workspace.source(path)) {
        for name in file.attributes().map(|attribute| attribute.name()) {
            if module.named(BlockKind::Variable, name, "").is_none() {
                let (file, hint) =
                    (file.path.file_name().unwrap_or_default().display(), Problem::suggestion(name, &declared));
                notes.push(Unseen::remark(format!("{file} sets `{name}`, which the module does not declare{hint}")));
            }
        }
    }
    notes
}
