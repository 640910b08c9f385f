//! Canonical JSON: a module or a file in Terraform's own JSON syntax, spelled in one way.
//!
//! Each expression becomes a term, by its value or by its syntax, and each term becomes JSON.

mod bodies;
mod diff;
mod get;
mod locals;
mod printer;
mod render;
mod settings;
mod snapshot;
mod template;
mod term;
mod traversal;
mod unknown;
mod values;
mod variables;
mod writer;

use std::path::Path;

use serde_json::Value as Json;
use writer::Writer;

use crate::files::{FileKind, Files, Problem};
use crate::module::{Deployment, File, Module, Options, Workspace};
use crate::readback::ProviderModels;
pub use diff::{BlockDifference, compare};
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View<'a> {
    /// What Terraform loads.
    Loadable,
    /// With documents as nested values.
    Expanded,
    /// The one value at this address, expanded.
    Value(&'a str),
    /// What [`compare`] takes.
    Compared,
}

#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    pub view: View<'a>,
    /// Whether values stay as written, and do not become what is stored.
    pub as_written: bool,
    /// Without these, variables stay references.
    pub assignments: Option<&'a Assignments>,
}

#[derive(Debug)]
pub struct Converted {
    pub json: Json,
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
    let runs_in_root = request.view != View::Loadable || request.assignments.is_some();
    let options = Options { runs_in_root, looks_at_files: runs_in_root, ..Options::default() };
    let mut deployment = Deployment::new(&workspace, module.into(), options);
    let lost =
        deployment.root().module().files.iter().copied().chain(only).filter(|file| file.tree.is_lost_in_a_comment());
    let cause = "ends its lines in a carriage return (CR) alone, so Terraform reads all of it as one comment";
    let mut notes: Vec<_> =
        lost.map(|file| format!("{} {cause}", file.path.file_name().unwrap_or_default().display())).collect();
    notes.dedup();
    if let Some(assignments) = request.assignments {
        deployment = variables::resolve(&deployment, assignments, &mut notes)?;
    }
    let mut writer = Writer::new(deployment.root(), provider_models, request, only);
    let json = match request.view {
        View::Value(address) => writer.get(address).map_err(|problem| vec![problem]),
        _ => Ok(writer.document()),
    };
    notes.extend(writer.finish()?);
    if deployment.was_cut_short() {
        notes.push("some values are past tfcanon's limits on evaluation, and stay expressions".into());
    }
    let variables = deployment.root().module().blocks_of("variable").filter_map(|block| block.label(0));
    Ok(Converted { json: json?, notes, variables: variables.map(Into::into).collect() })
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
    if matches!(FileKind::of(path), Some(FileKind::Auxiliary | FileKind::OtherHcl)) {
        return Err(vec![Problem::in_file(path, "only the files of a module and variable files have canonical JSON")]);
    }
    let file = workspace.source(path).map_err(|problem| vec![without_secrets(problem)])?;
    let folder = path.parent().unwrap_or(path);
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

/// By its name or, where that says nothing, by having only arguments.
fn holds_variables(file: &File) -> bool {
    let body = file.tree.body();
    match FileKind::of(&file.path) {
        Some(kind) => !kind.is_config(),
        None => body.blocks().next().is_none() && !body.items.is_empty(),
    }
}

/// Any line of a variable file may hold a secret.
fn without_secrets(problem: Problem) -> Problem {
    let is_config = problem.path.as_ref().and_then(FileKind::of).is_none_or(FileKind::is_config);
    if is_config { problem } else { problem.without_source() }
}
