//! Canonical JSON: a module or a file in Terraform's own JSON syntax, spelled in one way.
//!
//! Each expression becomes a term, by its value or by its syntax, and each term becomes JSON.

mod bodies;
mod compared;
mod foreign;
mod get;
mod instances;
mod native;
mod prepare;
mod settings;
mod variables;
mod writer;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use compared::Follower;
use serde_json::Value as Json;
use writer::Writer;

use crate::eval::Purpose;
use crate::files::{FileKind, Files, Problem, is_variable_file};
use crate::module::{
    Deployment, Environment, File, FileSet, Given, Module, Modules, Moves, Secrets, SwitchedOff, Unseen, Workspace,
};
use crate::packs::readback::ProviderModels;
use crate::schema::BlockKind;
use crate::snapshot::SnapshotValue;
pub use compared::Compared;
pub use get::spell_step;
pub use instances::{Invocation, RootEnvironments};
pub use native::{NativeText, to_native};

/// What to convert.
#[derive(Clone, Copy, Debug)]
pub enum JsonSource<'a> {
    Module(&'a Path),
    /// Its siblings supply locals and versions.
    File(&'a Path),
    /// A file that belongs to no module.
    Alone(&'a Path),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum JsonView<'a> {
    /// What Terraform loads.
    #[default]
    Loadable,
    /// With documents as nested values.
    Expanded,
    /// The one value at this address, expanded.
    Value(&'a str),
    /// What a [`Compared`] holds.
    Compared,
}

/// How much of a deployment to take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum JsonScope {
    #[default]
    Source,
    /// For a comparison: also the local modules that are called, and the files that are read.
    WithAllItReads,
    Instances,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Request<'a> {
    pub view: JsonView<'a>,
    pub scope: JsonScope,
    /// Whether values stay as written, and do not become what is stored.
    pub as_written: bool,
    /// Without these, variables stay references.
    pub given: Option<&'a Given>,
    pub invocation: Invocation,
    /// Whether sensitive arguments are masked even in JSON that Terraform could load.
    pub always_masks: bool,
    /// Whether an argument that reads a local is left as it is written.
    pub keeps_locals: bool,
    /// They give unknown values their names. For the old side of a comparison, they are those of the new side.
    pub moves: Option<&'a Arc<Moves>>,
    /// The folders that have a comparison of their own, and so are not followed into.
    pub compared_alone: Option<&'a BTreeSet<PathBuf>>,
}

#[derive(Debug, Default)]
pub struct Converted {
    /// Null in [`JsonView::Compared`].
    pub json: Json,
    pub compared: Compared,
    /// Of instances that are to be compared.
    pub moves: Arc<Moves>,
    pub notes: Vec<Unseen>,
    /// For instances that are printed: the workspace that was taken, and the names of the environments that were not.
    pub workspace_name: Option<String>,
    pub other_environments: Vec<String>,
    /// The variables that the module declares.
    pub variables: Vec<String>,
}

pub fn convert(
    files: &dyn Files,
    provider_models: &ProviderModels,
    subject: JsonSource,
    request: Request,
) -> Result<Converted, Vec<Problem>> {
    let workspace = Workspace::new(files);
    let (module, only) = load(&workspace, subject)?;
    let (modules, folder) = (Modules::new(&workspace), module.folder.clone());
    let is_deployed = request.scope == JsonScope::Instances;
    let module = if is_deployed { modules.load_root(&folder, FileSet::All) } else { Arc::new(module) };
    let variables = module.blocks_of(BlockKind::Variable).filter_map(|block| block.label(0)).map(Into::into).collect();
    let mut converted = Converted { variables, notes: lost_files(&module, only), ..Converted::default() };
    let purpose = if is_deployed { Purpose::Deployment } else { Purpose::Source };
    let is_present = request.invocation == Invocation::Present;
    // Without a unit's module, nothing says which of the process's variables are secrets.
    let knows_process = is_present && module.unit.as_ref().is_none_or(|unit| unit.module_folder().is_some());
    let (mut environment, mut secret_inputs) =
        (Environment { knows_process, ..Environment::open(&folder) }, Vec::new());
    if let Some(mut given) = request.given.cloned() {
        if is_deployed && request.view != JsonView::Compared {
            converted.notes.extend(instances::add_files_of_workspace(files, &folder, &mut given));
        }
        let resolved = variables::resolve(&modules, &module, &environment, &given, purpose, provider_models)?;
        (environment, secret_inputs) = (environment.with_inputs(resolved.inputs), resolved.secret_inputs);
        converted.notes.extend(resolved.notes);
    }
    if purpose == Purpose::Deployment {
        let selected = || module.selected_workspace(files).filter(|_| is_present);
        let workspace_name = request.given.and_then(|given| given.workspace_name.clone()).or_else(selected);
        converted.workspace_name.clone_from(&workspace_name);
        let environment = Environment { workspace_name, switched_off: SwitchedOff::LeftOut, ..environment };
        let deployment =
            Deployment::new(&modules, environment).with_moves(request.moves.cloned()).with_schemas(provider_models);
        converted.add_instances(deployment, provider_models, request)?;
    } else {
        let mut deployment = Deployment::of_source(&modules, module.clone(), environment);
        if request.view == JsonView::Loadable && request.given.is_none() {
            deployment = deployment.running_anywhere();
        }
        converted.add_document(&deployment, provider_models, request, only)?;
    }
    for (name, value) in secret_inputs {
        converted.compared.add(format!("var.{name}"), &module.folder, value);
    }
    Ok(converted)
}

/// What a comparison of the subject must not show.
pub fn secrets_of(files: &dyn Files, subject: JsonSource, given: Option<&Given>) -> Secrets {
    let workspace = Workspace::new(files);
    let Ok((module, _)) = load(&workspace, subject) else { return Secrets::default() };
    let mut secrets = Secrets::default();
    if !matches!(subject, JsonSource::Alone(_)) {
        secrets = Secrets::of_module(files, &module.folder, given.unwrap_or(&Given::default()));
    }
    // A file may be no part of the module in its folder.
    let environment = Environment::open(&module.folder);
    secrets.add_deployment(&Deployment::of_source(&Modules::new(&workspace), module.into(), environment));
    secrets
}

impl Converted {
    fn add_document<'w>(
        &mut self,
        deployment: &Deployment<'w>,
        models: &ProviderModels,
        request: Request,
        only: Option<&'w File>,
    ) -> Result<(), Vec<Problem>> {
        let (module, files) = (deployment.root().module(), deployment.workspace.files);
        let mut writer = Writer::new(deployment.root(), models, request, only);
        // Terraform needs the source's own literals in JSON that it is to load. No other reader does.
        let mut secrets = Secrets::default();
        if let (Some(given), JsonView::Expanded | JsonView::Value(_)) = (request.given, request.view) {
            secrets = Secrets::of_module(files, &module.folder, given);
            secrets.add_deployment(deployment);
        }
        let (mut document, mut part) = (SnapshotValue::Null, None);
        match request.view {
            JsonView::Value(address) => part = Some(writer.get(address, &secrets).map_err(|problem| vec![problem])),
            _ => document = writer.document(),
        }
        let schemas = writer.compared_schemas();
        self.notes.extend(writer.finish()?.into_iter().map(Unseen::remark));
        if deployment.was_cut_short() {
            self.notes
                .push(Unseen::remark("some values are past tfcanon's limits on evaluation, and stay expressions"));
        }
        let is_module = only.is_none_or(|file| !holds_variables(file) && !is_foreign(file));
        if request.view != JsonView::Compared {
            document.hide_secrets(&secrets);
            self.json = part.unwrap_or_else(|| Ok(document.to_json()))?;
            return Ok(());
        }
        let (compared, seen) = (Compared::default(), BTreeSet::from([module.folder.clone()]));
        let mut follower = Follower { files, models, request, root: &module.folder, compared, seen };
        if request.scope == JsonScope::Source || !is_module {
            follower.compared = Compared::of_document(document, &schemas, module);
        } else {
            follower.add_with_called(document, &schemas, module)?;
            if only.is_none() {
                follower.add_inputs(&deployment.modules, module)?;
            }
        }
        if only.is_none() {
            follower.add_unit(&deployment.modules)?;
        }
        self.compared = follower.compared;
        Ok(())
    }
}

fn lost_files(module: &Module, only: Option<&File>) -> Vec<Unseen> {
    let lost = module.files.iter().copied().chain(only).filter(|file| file.tree.is_lost_in_a_comment());
    let cause = "ends its lines in a carriage return (CR) alone, so Terraform reads all of it as one comment";
    let mut notes: Vec<_> = lost
        .map(|file| Unseen::remark(format!("{} {cause}", file.path.file_name().unwrap_or_default().display())))
        .collect();
    notes.dedup();
    notes
}

/// The module, and the one file of it that is wanted, if not all are.
fn load<'w>(workspace: &'w Workspace, subject: JsonSource) -> Result<(Module<'w>, Option<&'w File>), Vec<Problem>> {
    let (JsonSource::Module(path) | JsonSource::File(path) | JsonSource::Alone(path)) = subject;
    if let JsonSource::Module(folder) = subject {
        let module = Module::load(workspace, folder);
        // What a broken file declares is missing, which would give further, false errors.
        let problems = if module.broken.is_empty() { &module.invalid } else { &module.broken };
        return if problems.is_empty() { Ok((module, None)) } else { Err(problems.clone()) };
    }
    let file = workspace.source(path).map_err(|problem| vec![without_secrets(problem)])?;
    let folder = path.parent().unwrap_or(path);
    if is_foreign(file) {
        return Ok((Module::of_files(folder, vec![file]), Some(file)));
    }
    if holds_variables(file) {
        let is_alone = matches!(subject, JsonSource::Alone(_));
        return Ok((
            if is_alone { Module::of_files(folder, Vec::new()) } else { Module::load(workspace, folder) },
            Some(file),
        ));
    }
    let mut module = match subject {
        JsonSource::File(_) => Module::load(workspace, folder),
        _ => Module::of_files(folder, vec![file]),
    };
    // Terraform passes over this file, so its siblings say nothing about it.
    if !module.files.iter().any(|member| member.id == file.id) {
        module = Module::of_files(folder, vec![file]);
    }
    let may_lack_base = file.is_override() && !module.broken.is_empty();
    let own = module.invalid.iter().filter(|problem| problem.path.as_deref() == Some(path) && !may_lack_base);
    let problems: Vec<_> = own.cloned().collect();
    if problems.is_empty() { Ok((module, Some(file))) } else { Err(problems) }
}

/// Whether it is HCL that belongs to no module, such as a test or `terragrunt.hcl`.
fn is_foreign(file: &File) -> bool {
    FileKind::of(&file.path).is_some_and(|kind| kind == FileKind::Auxiliary || kind.is_foreign())
}

/// By its name or, where that says nothing, by having only arguments.
fn holds_variables(file: &File) -> bool {
    let body = file.tree.body();
    match FileKind::of(&file.path) {
        Some(kind) => matches!(kind, FileKind::Variables | FileKind::VariablesJson),
        None => body.blocks().next().is_none() && !body.items.is_empty(),
    }
}

/// Any line of a variable file may hold a secret.
fn without_secrets(problem: Problem) -> Problem {
    if problem.path.as_deref().is_some_and(is_variable_file) { problem.without_source() } else { problem }
}
