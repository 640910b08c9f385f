//! Canonical JSON: a module or a file in Terraform's own JSON syntax, spelled in one way.
//!
//! Each expression becomes a term, by its value or by its syntax, and each term becomes JSON.

mod bodies;
mod compared;
mod diff;
mod files_read;
mod foreign;
mod get;
mod instances;
mod marked;
mod prepare;
mod render;
mod settings;
mod snapshot;
mod typed;
mod unknown;
mod variables;
mod writer;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use compared::Follower;
use instances::Instances;
use serde_json::Value as Json;
use writer::Writer;

use crate::files::{FileKind, Files, Problem};
use crate::module::{Deployment, File, Module, Moves, Options, Whole, Workspace};
use crate::packs::readback::ProviderModels;
use crate::schema::{BlockKind, ProviderSchemas};
pub use compared::{Compared, Omission};
pub use diff::{BlockDifference, DiffSide};
pub use snapshot::{Focus, Snapshot, SnapshotAddress, SnapshotEntry};
pub use variables::Assignments;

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
pub enum View<'a> {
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
    pub view: View<'a>,
    pub scope: JsonScope,
    /// Whether values stay as written, and do not become what is stored.
    pub as_written: bool,
    /// Without these, variables stay references.
    pub assignments: Option<&'a Assignments>,
    pub schemas: Option<&'a ProviderSchemas>,
    /// For the old side of a comparison: those of the new side.
    pub moves: Option<&'a Moves>,
    /// The folders that have a comparison of their own, and so are not followed into.
    pub compared_alone: Option<&'a BTreeSet<PathBuf>>,
}

#[derive(Debug, Default)]
pub struct Converted {
    /// Null in [`View::Compared`].
    pub json: Json,
    pub compared: Compared,
    /// Of instances that are to be compared.
    pub moves: Moves,
    pub notes: Vec<String>,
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
    let variables = module.blocks_of(BlockKind::Variable).filter_map(|block| block.label(0)).map(Into::into).collect();
    let mut converted = Converted { variables, notes: lost_files(&module, only), ..Converted::default() };
    let options = options(files, &module.folder, request);
    let mut deployment = Deployment::new(&workspace, module.into(), options);
    let mut secret_inputs = Vec::new();
    if let Some(assignments) = request.assignments {
        (deployment, secret_inputs) = variables::resolve(&deployment, assignments, &mut converted.notes)?;
    }
    if request.scope == JsonScope::Instances {
        converted.add_instances(&deployment, provider_models, request)?;
    } else {
        converted.add_document(&deployment, provider_models, request, only)?;
    }
    secret_inputs.into_iter().for_each(|(name, value)| converted.compared.add_secret_input(&name, value));
    Ok(converted)
}

impl Converted {
    fn add_instances(
        &mut self,
        deployment: &Deployment,
        models: &ProviderModels,
        request: Request,
    ) -> Result<(), Vec<Problem>> {
        let mut instances = Instances::take(deployment, models, request)?;
        self.notes.append(&mut instances.notes);
        if request.view == View::Compared {
            self.compared = Compared::of_instances(instances.into_compared(request.moves), deployment.root());
            self.moves = Moves::of(deployment);
        } else {
            self.json = instances.into_json();
        }
        Ok(())
    }

    fn add_document<'w>(
        &mut self,
        deployment: &Deployment<'w>,
        models: &ProviderModels,
        request: Request,
        only: Option<&'w File>,
    ) -> Result<(), Vec<Problem>> {
        let (module, files) = (deployment.root().module(), deployment.workspace.files);
        let mut writer = Writer::new(deployment.root(), models, request, only);
        let json = match request.view {
            View::Value(address) => writer.get(address).map_err(|problem| vec![problem]),
            _ => Ok(writer.document()),
        };
        self.notes.extend(writer.finish()?);
        if deployment.was_cut_short() {
            self.notes.push("some values are past tfcanon's limits on evaluation, and stay expressions".into());
        }
        let is_module = only.is_none_or(|file| !holds_variables(file) && !is_foreign(file));
        if request.view != View::Compared {
            self.json = json?;
        } else if request.scope == JsonScope::Source || !is_module {
            self.compared = Compared::of_document(json?, module);
        } else {
            let (compared, seen) = (Compared::default(), BTreeSet::from([module.folder.clone()]));
            let mut follower = Follower { files, models, request, root: &module.folder, compared, seen };
            follower.add(String::new(), json?, module, 0)?;
            if only.is_none() {
                follower.add_inputs(deployment.workspace, module)?;
            }
            self.compared = follower.compared;
        }
        Ok(())
    }
}

fn options<'w>(files: &dyn Files, folder: &Path, request: Request<'w>) -> Options<'w> {
    let runs_in_root = request.view != View::Loadable || request.assignments.is_some();
    let whole = (request.scope == JsonScope::Instances).then(|| {
        let selected = || String::from_utf8(files.read(&folder.join(".terraform/environment")).ok()?).ok();
        let name = request.assignments.and_then(|it| it.workspace_name.clone()).or_else(selected);
        let workspace_name = name.as_deref().map(str::trim).filter(|name| !name.is_empty()).unwrap_or("default").into();
        Whole { workspace_name, moves: request.moves, schemas: request.schemas }
    });
    Options {
        runs_in_root,
        looks_at_files: runs_in_root,
        follows_downloads: whole.is_some(),
        whole,
        ..Options::default()
    }
}

fn lost_files(module: &Module, only: Option<&File>) -> Vec<String> {
    let lost = module.files.iter().copied().chain(only).filter(|file| file.tree.is_lost_in_a_comment());
    let cause = "ends its lines in a carriage return (CR) alone, so Terraform reads all of it as one comment";
    let mut notes: Vec<_> =
        lost.map(|file| format!("{} {cause}", file.path.file_name().unwrap_or_default().display())).collect();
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
    matches!(FileKind::of(&file.path), Some(FileKind::Auxiliary | FileKind::OtherHcl))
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
    let is_config = problem
        .path
        .as_ref()
        .and_then(FileKind::of)
        .is_none_or(|kind| !matches!(kind, FileKind::Variables | FileKind::VariablesJson));
    if is_config { problem } else { problem.without_source() }
}
