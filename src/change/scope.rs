//! The deployments in which an edit has to be right.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::edit::Edit;
use crate::files::{FileKind, Files, is_override};
use crate::module::{Assignment, Environment, FileSet, Given, MAX_FOLDERS_DOWN, Module, Workspace};
use crate::project::{CallGraph, parallel};
use crate::schema::BlockKind;
use crate::syntax::Item;

#[derive(Clone, Debug, Default)]
pub struct ProofScope {
    /// For each file that may be edited, the root modules that can read it.
    roots: BTreeMap<PathBuf, BTreeSet<PathBuf>>,
    environments: BTreeMap<PathBuf, Vec<Arc<Environment>>>,
    /// The files of source among them that some module reads as data.
    pub(super) read_as_data: BTreeSet<PathBuf>,
}

impl ProofScope {
    /// Lists the deployments that the edits can reach. `planned` is one that no file describes.
    pub fn of(
        files: &dyn Files,
        graph: &CallGraph,
        given: &Given,
        edits: &[&Edit],
        planned: Option<&Environment>,
    ) -> Self {
        let paths: BTreeSet<&PathBuf> = edits.iter().map(|edit| &edit.path).collect();
        let roots: BTreeMap<_, _> =
            paths.into_iter().map(|path| (path.clone(), readers_of(files, graph, given, path))).collect();
        let folders = Vec::from_iter(roots.values().flatten().collect::<BTreeSet<_>>());
        let of_folder = |folder: &&PathBuf| {
            let workspace = Workspace::new(files);
            let (open, module) = (graph.open_environment(folder), Module::load(&workspace, folder));
            let mut all = open.and_each_input_set(&workspace, &module, &Given::default());
            if open.callers.is_empty() {
                all.extend(open.and_each_input_set(&workspace, &module, given));
            }
            all.extend(relying_on_edited_defaults(&workspace, &open, &module, edits).map(Arc::new));
            all.extend(planned.filter(|it| it.root == **folder).cloned().map(Arc::new));
            for file_set in other_file_sets(&workspace, graph, folder) {
                let variants = all.iter().filter(|it| it.file_set == FileSet::All);
                all.extend(Vec::from_iter(
                    variants.map(|it| Arc::new(Environment { file_set, ..Environment::clone(it) })),
                ));
            }
            all.sort();
            all.dedup();
            (PathBuf::clone(folder), all)
        };
        let environments = parallel::map(&folders, of_folder).into_iter().collect();
        let read_as_data = roots.keys().filter(|path| graph.source_readers(path).next().is_some()).cloned().collect();
        Self { roots, environments, read_as_data }
    }

    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.roots.keys()
    }

    /// Each root module with its environments.
    pub fn by_root(&self) -> impl Iterator<Item = (&PathBuf, &Vec<Arc<Environment>>)> {
        self.environments.iter()
    }

    pub(super) fn environments_of(&self, file: &Path) -> impl Iterator<Item = &Arc<Environment>> {
        self.roots.get(file).into_iter().flatten().flat_map(|root| &self.environments[root])
    }
}

/// The modules in sight whose deployments can read a file.
fn readers_of(files: &dyn Files, graph: &CallGraph, given: &Given, path: &Path) -> BTreeSet<PathBuf> {
    let folders_above = path.ancestors().skip(1).take(1 + MAX_FOLDERS_DOWN).filter(|folder| graph.is_selected(folder));
    let mut readers: Vec<&Path> = match FileKind::of(path) {
        Some(FileKind::Config) => graph.with_callers(path.parent()),
        Some(FileKind::Variables) if given.files().any(|named| named == path) => {
            graph.roots().chain(folders_above).collect()
        }
        Some(FileKind::Variables | FileKind::Auxiliary) => folders_above.collect(),
        _ => graph.with_callers(graph.file_readers(files)),
    };
    readers.extend(graph.with_callers(graph.source_readers(path)));
    readers.into_iter().filter(|folder| graph.is_selected(folder)).map(Path::to_owned).collect()
}

/// A caller out of sight, who relies on the defaults that are edited, and may give anything for the rest.
fn relying_on_edited_defaults(
    workspace: &Workspace,
    open: &Environment,
    module: &Module,
    edits: &[&Edit],
) -> Option<Environment> {
    let mut edited = BTreeSet::new();
    for edit in edits
        .iter()
        .filter(|it| it.path.parent() == Some(&open.root) && FileKind::of(&it.path) == Some(FileKind::Config))
    {
        if let Ok(file) = workspace.source(&edit.path)
            && let Some(Item::Block(block)) = file.tree.items_around(edit.span).next()
            && BlockKind::of(file.tree.slice(block.name)) == BlockKind::Variable
        {
            edited.extend(block.labels.first().map(|label| file.tree.unquoted(*label)));
        }
    }
    let names = module.blocks_of(BlockKind::Variable).filter_map(|block| block.label(0));
    let others = names.filter(|name| !edited.contains(name)).map(|name| Assignment::Unknown { name: name.into() });
    (!edited.is_empty()).then(|| open.with_inputs(others.collect()))
}

/// The other ways in which someone may read the files of a module and of those that it calls.
fn other_file_sets(workspace: &Workspace, graph: &CallGraph, folder: &Path) -> BTreeSet<FileSet> {
    let mut found = BTreeSet::new();
    for folder in graph.with_called(folder) {
        let names = workspace.files.list(folder).unwrap_or_default();
        if names.iter().any(|name| is_override(name)) {
            found.insert(FileSet::WithoutOverrides);
        }
        if Module::has_hidden_files(&names) {
            found.insert(FileSet::WithoutOpenTofu);
        }
    }
    found
}
