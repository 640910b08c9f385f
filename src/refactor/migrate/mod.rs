//! `migrate` and `rename`: edits that change what the source says, and must not change what it deploys.
//!
//! docs/migrate.md describes them for users, and docs/architecture.md the order of the work.

mod callers;
mod constraint;
mod expression;
mod finish;
mod flow;
mod follow_up;
mod group;
mod linked_module;
mod names;
mod references;
mod rename;
mod reshape;
mod route;
mod steps;
mod successor;
mod survey;
mod trial;
mod unedited_blocks;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::change::Surroundings;
use crate::edit::FileChange;
use crate::files::Problem;
use crate::module::{Version, Workspace};
use crate::project::{CallGraph, ModuleLinks, Project, Repository, RepositorySearch, parallel};
use follow_up::FollowUp;
pub use follow_up::Work;
use linked_module::LinkedModule;
pub use rename::{Name, RenamePlace, name_at, rename};

pub struct MigrationRequest {
    /// Providers by their names in lower case, each with the version to reach.
    pub targets: Vec<(String, Version)>,
    pub renames_types: bool,
}

/// What becomes of one group of modules. Its changes belong together.
#[derive(Default)]
pub struct MigrationOutcome {
    pub changes: Vec<FileChange>,
    /// What each step did, and how often.
    pub done: BTreeMap<String, usize>,
    pub work: Vec<Work>,
    pub problems: Vec<Problem>,
    /// The modules that use a provider of the request.
    pub users: usize,
    /// The blocks whose type has a successor that was not asked for.
    pub superseded: usize,
    pub imports: usize,
}

/// Writes nothing.
pub fn migrate(project: &Project, request: &MigrationRequest) -> Result<Vec<MigrationOutcome>, Problem> {
    route::check_targets(project, request)?;
    let (files, selection) = (project.files, &project.selection);
    let repository = &Repository::new(graph_of(project), RepositorySearch::new(files));
    let around =
        Surroundings { files, repository, configs: &project.configs, is_edited_apart: &|it| selection.has_source(it) };
    let groups = repository.near.groups();
    let first_name = |path: &Path| selection.first_name(path).unwrap_or(path).to_owned();
    let mut frozen = BTreeSet::new();
    loop {
        let obstacle = |path: &Path| match selection.has_source(path) {
            false => Some("this file is not among the paths given"),
            true => frozen.contains(&first_name(path)).then_some("modules that need different edits share this file"),
        };
        let mut outcomes = parallel::map(&groups, |folders| group::migrate(around, folders, request, &obstacle));
        let more = selection.disputed(outcomes.iter().flat_map(|it| &it.changes).map(|it| (&it.path, &it.after)));
        if more.is_subset(&frozen) {
            for change in outcomes.iter_mut().flat_map(|it| &mut it.changes) {
                change.path = first_name(&change.path);
            }
            return Ok(outcomes);
        }
        frozen.extend(more);
    }
}

/// The selected modules, with those that they call or test.
fn graph_of(project: &Project) -> CallGraph {
    let with_called = |folder: &&PathBuf| {
        let workspace = Workspace::new(project.files);
        let linked = LinkedModule::load(&workspace, folder);
        let (module, tested) = (&linked.module, linked.tested().filter_map(|it| project.files.confine_module(&it)));
        let mut links = ModuleLinks::of(&workspace, module);
        links.called.extend(tested);
        (links.is_unit || !module.files.is_empty() || !module.broken.is_empty())
            .then(|| (PathBuf::clone(folder), links))
    };
    let selected = project.selection.folders.iter().filter(|(_, it)| !it.sources.is_empty() || it.has_json_module());
    let selected: Vec<&PathBuf> = selected.map(|(folder, _)| folder).collect();
    CallGraph::new(project.files, parallel::map(&selected, with_called).into_iter().flatten().collect())
}
