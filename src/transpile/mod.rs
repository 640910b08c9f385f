//! Canonical JSON: a module or a file in Terraform's own JSON syntax, spelled in one way.
//!
//! Each expression becomes a term, by its value or by its syntax, and each term becomes JSON.

mod bodies;
mod compared;
mod foreign;
mod get;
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
use crate::files::{FileKind, Files, Problem, may_hold_secrets};
use crate::module::{
    Block, BlockAddress, Deployment, Environment, File, Given, Module, ModuleAddress, Modules, Moves, Secrets,
    SwitchedOff, Workspace,
};
use crate::packs::readback::{Lowering, ProviderModels};
use crate::schema::{BlockKind, LanguageSchema, ProviderSchemas};
use crate::snapshot::{self, Gap, Snapshot, SnapshotEntry, SnapshotValue};
pub use compared::Compared;
pub use get::spell_step;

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
    pub schemas: Option<&'a ProviderSchemas>,
    /// For the old side of a comparison: those of the new side.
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
    let (modules, module) = (Modules::new(&workspace), Arc::new(module));
    let variables = module.blocks_of(BlockKind::Variable).filter_map(|block| block.label(0)).map(Into::into).collect();
    let mut converted = Converted { variables, notes: lost_files(&module, only), ..Converted::default() };
    let purpose = if request.scope == JsonScope::Instances { Purpose::Deployment } else { Purpose::Source };
    let (mut environment, mut secret_inputs) = (Environment::open(&module.folder), Vec::new());
    if let Some(given) = request.given {
        let resolved = variables::resolve(&modules, &module, given, purpose)?;
        (environment, secret_inputs) = (environment.with_inputs(resolved.inputs), resolved.secret_inputs);
        converted.notes.extend(resolved.notes);
    }
    if purpose == Purpose::Deployment {
        let workspace_name = Some(workspace_name(files, &module.folder, request.given));
        let environment = Environment { workspace_name, switched_off: SwitchedOff::LeftOut, ..environment };
        let deployment =
            Deployment::new(&modules, environment).with_moves(request.moves.cloned()).with_schemas(request.schemas);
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
    fn add_instances(
        &mut self,
        deployment: Deployment,
        models: &ProviderModels,
        request: Request,
    ) -> Result<(), Vec<Problem>> {
        let (root, is_compared) = (deployment.root().module(), request.view == JsonView::Compared);
        let lowering = if request.as_written { Lowering::AsWritten } else { Lowering::AsStored };
        let mut snapshot = Snapshot::take(&deployment, snapshot::View::Shown { models, lowering, is_compared });
        // What a broken file declares is missing, which would give further, false errors.
        for problems in [&snapshot.broken, &snapshot.invalid] {
            if !problems.is_empty() {
                return Err(problems.clone());
            }
        }
        let settings: Vec<_> = root.blocks_of(BlockKind::Terraform).cloned().collect();
        if let Some((first, kind)) =
            settings.first().zip(LanguageSchema::CONFIGURATION.block(BlockKind::Terraform.name()))
        {
            let values = Writer::new(deployment.root(), models, request, None).settings(&settings, kind.body);
            snapshot.entries.push(root_entry(first.name(), first, values));
        }
        if let (true, Some(first)) = (snapshot.was_cut_short, root.blocks.first()) {
            let why = "some values are past tfcanon's limits on evaluation, and stay unknown".into();
            let gaps = vec![Gap { why, hides_changes: true }];
            snapshot.entries.push(SnapshotEntry { gaps, ..root_entry("(all)", first, SnapshotValue::Null) });
        }
        self.notes.append(&mut snapshot.notes);
        if is_compared {
            self.compared = Compared::of_instances(snapshot, deployment.workspace.files, &root.folder);
            self.moves = Moves::stated_in(&deployment).into();
        } else {
            // The values, the snapshot and the JSON are each large, so only two are held at a time.
            let folder = root.folder.clone();
            drop(deployment);
            self.json = snapshot.into_json(&folder);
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
        self.notes.extend(writer.finish()?);
        if deployment.was_cut_short() {
            self.notes.push("some values are past tfcanon's limits on evaluation, and stay expressions".into());
        }
        let is_module = only.is_none_or(|file| !holds_variables(file) && !is_foreign(file));
        if request.view != JsonView::Compared {
            document.hide_secrets(&secrets);
            self.json = part.unwrap_or_else(|| Ok(document.to_json()))?;
        } else if request.scope == JsonScope::Source || !is_module {
            self.compared = Compared::of_document(document, module);
        } else {
            let (compared, seen) = (Compared::default(), BTreeSet::from([module.folder.clone()]));
            let mut follower = Follower { files, models, request, root: &module.folder, compared, seen };
            follower.add_with_called(document, module)?;
            if only.is_none() {
                follower.add_inputs(&deployment.modules, module)?;
            }
            self.compared = follower.compared;
        }
        Ok(())
    }
}

fn root_entry(name: &str, block: &Block, values: SnapshotValue) -> SnapshotEntry {
    let (address, line) =
        (BlockAddress::Other(ModuleAddress::default(), name.into()), block.file.line_of(block.syntax.name));
    SnapshotEntry { line, ..SnapshotEntry::new(address, BlockKind::Other, block.file.path.as_path().into(), values) }
}

/// The one that `TF_WORKSPACE` names, or else the one that is selected in the folder.
fn workspace_name(files: &dyn Files, folder: &Path, given: Option<&Given>) -> String {
    let selected = || String::from_utf8(files.read(&folder.join(".terraform/environment")).ok()?).ok();
    let name = given.and_then(|given| given.workspace_name.clone()).or_else(selected);
    name.as_deref().map(str::trim).filter(|name| !name.is_empty()).unwrap_or("default").into()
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
    if problem.path.as_deref().is_some_and(may_hold_secrets) { problem.without_source() } else { problem }
}
