//! One side of a comparison: a module or a file, with as much of its deployment as is asked for.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde_json::{Map, Value as Json};

use super::diff::{BlockDifference, compare, compare_blocks};
use super::files_read::FilesRead;
use super::instances::ComparedInstances;
use super::marked::hide;
use super::writer::Writer;
use super::{JsonSource, Request};
use crate::files::{Files, Problem, relative_to};
use crate::module::{Deployment, Module, ModuleInstance, Options, Workspace, locked_versions};
use crate::packs::readback::ProviderModels;
use crate::schema::BlockKind;

/// A module that calls itself ends here.
const MAX_DEPTH: usize = 64;

/// Something that a comparison cannot see.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Omission {
    pub address: String,
    pub why: String,
}

#[derive(Debug, Default)]
pub struct Compared {
    /// In JSON syntax, by what stands before their addresses, such as `module.a.`.
    documents: BTreeMap<String, Json>,
    /// By their whole address.
    blocks: Map<String, Json>,
    /// The versions in the lock file.
    locked: Option<Json>,
    pub omissions: Vec<Omission>,
    /// From and to.
    pub moved: Vec<(String, String)>,
}

impl Compared {
    pub fn differences(&self, after: &Self) -> Vec<BlockDifference> {
        let (nothing, mut found) = (Json::Object(Map::new()), Vec::new());
        for prefix in self.documents.keys().chain(after.documents.keys()).collect::<BTreeSet<_>>() {
            let [old, new] = [self, after].map(|side| side.documents.get(prefix).unwrap_or(&nothing));
            let named = |it: BlockDifference| BlockDifference { address: format!("{prefix}{}", it.address), ..it };
            found.extend(compare(old, new).into_iter().map(named));
        }
        found.extend(compare_blocks(&self.blocks, &after.blocks));
        // One that only one side has says nothing of the other's versions.
        if let Some((old, new)) = self.locked.as_ref().zip(after.locked.as_ref()) {
            let [old, new] = [old, new].map(|it| Map::from_iter([(".terraform.lock.hcl".into(), it.clone())]));
            found.extend(compare_blocks(&old, &new));
        }
        found
    }

    pub(super) fn of_instances(instances: ComparedInstances, root: ModuleInstance) -> Self {
        let ComparedInstances { mut blocks, mut omissions, moved } = instances;
        let (files, folder) = (root.deployment().workspace.files, &root.module().folder);
        let mut reads = FilesRead::new(files, folder, folder);
        blocks.iter_mut().for_each(|(address, json)| reads.add_to(json, address, "value"));
        omissions.append(&mut reads.omissions);
        Self { blocks, omissions, moved, locked: locked(files, folder), ..Self::default() }
    }

    /// The document by itself. What it calls is named as left out.
    pub(super) fn of_document(document: Json, module: &Module) -> Self {
        let called = document["module"].as_object().into_iter().flat_map(Map::keys);
        let local = called.filter(|name| {
            module.named(BlockKind::Module, name, "").is_some_and(|it| module.called_folder(it).is_some())
        });
        let omission = |name| Omission {
            address: format!("module.{name}"),
            why: "only --resolve and --instances follow it".into(),
        };
        Self {
            omissions: local.map(omission).collect(),
            documents: [(String::new(), document)].into(),
            ..Self::default()
        }
    }

    pub(super) fn add_secret_input(&mut self, name: &str, mut value: Json) {
        hide(&mut value);
        self.blocks.insert(format!("var.{name}"), value);
    }
}

/// Gathers a document with the local modules that it calls and the files that they read.
pub(super) struct Follower<'a> {
    pub files: &'a dyn Files,
    pub models: &'a ProviderModels,
    pub request: Request<'a>,
    /// Where Terraform runs.
    pub root: &'a Path,
    pub compared: Compared,
    /// A module that is called twice is the same both times, since its variables stay references.
    pub seen: BTreeSet<PathBuf>,
}

impl Follower<'_> {
    pub fn add(
        &mut self,
        prefix: String,
        mut document: Json,
        module: &Module,
        depth: usize,
    ) -> Result<(), Vec<Problem>> {
        let calls: Vec<String> = document["module"].as_object().into_iter().flat_map(Map::keys).cloned().collect();
        self.add_files(&prefix, &mut document, &module.folder);
        self.compared.documents.insert(prefix.clone(), document);
        for (name, call) in calls.iter().filter_map(|name| Some((name, module.named(BlockKind::Module, name, "")?))) {
            let address = format!("{prefix}module.{name}");
            let why = match module.called_folder(call).map(|folder| self.files.confine_module(&folder)) {
                None => "its source is not local, so only its call is compared",
                Some(None) => "its folder is missing, or lies outside the repository",
                Some(Some(_)) if depth >= MAX_DEPTH => "it is nested too deeply",
                Some(Some(folder)) => {
                    let is_compared_alone = self.request.compared_alone.is_some_and(|all| all.contains(&folder));
                    if !is_compared_alone && self.seen.insert(folder.clone()) {
                        self.add_called(format!("{address}."), &folder, depth)?;
                    }
                    continue;
                }
            };
            self.compared.omissions.push(Omission { address, why: why.into() });
        }
        Ok(())
    }

    fn add_called(&mut self, prefix: String, folder: &Path, depth: usize) -> Result<(), Vec<Problem>> {
        let workspace = Workspace::new(self.files);
        let (module, _) = super::load(&workspace, JsonSource::Module(folder))?;
        let deployment =
            Deployment::new(&workspace, module.into(), Options { looks_at_files: true, ..Options::default() });
        let mut writer =
            Writer::new(deployment.root(), self.models, Request { assignments: None, ..self.request }, None);
        writer.context.resolves = self.request.assignments.is_some();
        let document = writer.document();
        writer.finish()?;
        self.add(prefix, document, deployment.root().module(), depth + 1)
    }

    fn add_files(&mut self, prefix: &str, document: &mut Json, folder: &Path) {
        let mut reads = FilesRead::new(self.files, self.root, folder);
        for (section, blocks) in document.as_object_mut().into_iter().flatten() {
            let (labels, start) = match &**section {
                "resource" => (2, prefix.to_owned()),
                "data" | "ephemeral" => (2, format!("{prefix}{section}.")),
                "locals" => (1, format!("{prefix}local.")),
                "terraform" | "moved" => continue,
                _ => (1, format!("{prefix}{section}.")),
            };
            for (first, block) in blocks.as_object_mut().into_iter().flatten() {
                let Some(members) = block.as_object_mut().filter(|_| labels == 2 || section == "module") else {
                    reads.add_to(block, &format!("{start}{first}"), first);
                    continue;
                };
                // A called module is compared by its meaning, and not by its files.
                for (second, member) in members.iter_mut().filter(|(name, _)| labels == 2 || *name != "source") {
                    let address =
                        if labels == 2 { format!("{start}{first}.{second}") } else { format!("{start}{first}") };
                    reads.add_to(member, &address, second);
                }
            }
        }
        self.compared.omissions.append(&mut reads.omissions);
    }

    /// The lock file and, where variables are not resolved, every variable file.
    pub fn add_inputs(&mut self, workspace: &Workspace, module: &Module) -> Result<(), Vec<Problem>> {
        self.compared.locked = locked(self.files, self.root);
        let (automatic, others) = module.variable_files();
        let all = automatic.into_iter().chain(others).chain(module.variable_files_below(workspace));
        for path in all.filter(|_| self.request.assignments.is_none()) {
            let workspace = Workspace::new(self.files);
            let file = workspace.source(&path).map_err(|problem| vec![problem.without_source()])?;
            let deployment =
                Deployment::new(&workspace, Module::load(&workspace, self.root).into(), Options::default());
            let mut writer = Writer::new(deployment.root(), self.models, self.request, Some(file));
            let values = writer.variable_file(file);
            writer.finish()?;
            self.compared.blocks.insert(relative_to(&path, self.root).to_string_lossy().replace('\\', "/"), values);
        }
        Ok(())
    }
}

fn locked(files: &dyn Files, folder: &Path) -> Option<Json> {
    Some(locked_versions(files, folder)?.into_iter().map(|(name, version)| (name, version.to_string())).collect())
}
