//! `migrate` and `rename`: edits that change what the source says, and must not change what it deploys.
//!
//! docs/migrate.md describes them for users, and docs/architecture.md the order of the work.

mod body;
mod concern;
mod constraint;
mod expression;
mod finish;
mod flow;
mod group;
mod names;
mod proof;
mod references;
mod rename;
mod reshape;
mod route;
mod site;
mod splices;
mod steps;
mod strays;
mod successor;
mod survey;
mod trial;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::files::Problem;
use crate::fix::FileChange;
use crate::module::{Version, Workspace};
use crate::project::{Project, disputed, parallel};
use concern::Concern;
pub use concern::Work;
pub use rename::{Name, name_at, rename};
use site::Site;

pub struct Request {
    /// Providers by their names in lower case, each with the version to reach.
    pub targets: Vec<(String, Version)>,
    pub renames_types: bool,
}

/// What becomes of one group of modules. Its changes belong together.
#[derive(Default)]
pub struct Outcome {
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
pub fn migrate(project: &Project, request: &Request) -> Result<Vec<Outcome>, Problem> {
    route::check_targets(project, request)?;
    let (groups, selection) = (groups(project), &project.selection);
    let first_name = |path: &Path| selection.first_name(path).unwrap_or(path).to_owned();
    let mut frozen = BTreeSet::new();
    loop {
        let obstacle = |path: &Path| match selection.has_source(path) {
            false => Some("this file is not among the paths given"),
            true => frozen.contains(&first_name(path)).then_some("modules that need different edits share this file"),
        };
        let mut outcomes = parallel::map(&groups, |folders| group::migrate(project, folders, request, &obstacle));
        let more = disputed(outcomes.iter().flat_map(|it| &it.changes), selection);
        if more.is_subset(&frozen) {
            outcomes.iter_mut().flat_map(|it| &mut it.changes).for_each(|it| it.path = first_name(&it.path));
            return Ok(outcomes);
        }
        frozen.extend(more);
    }
}

/// The selected modules and those that they call or test, joined by that.
fn groups(project: &Project) -> Vec<Vec<PathBuf>> {
    let called_by = |folder: &PathBuf| {
        let workspace = Workspace::new(project.files);
        let site = Site::load(&workspace, folder);
        let (module, tested) = (&site.module, site.tested().filter_map(|it| project.files.confine_module(&it)));
        let called = site::calls(&workspace, module).map(|(_, called)| called).chain(tested).collect::<Vec<_>>();
        (!module.files.is_empty() || !module.broken.is_empty()).then_some(called)
    };
    let selected = project.selection.folders.iter().filter(|(_, it)| !it.sources.is_empty() || it.has_json_module());
    let mut pending: Vec<PathBuf> = selected.map(|(folder, _)| folder.clone()).collect();
    let (mut seen, mut neighbours) = (BTreeSet::from_iter(pending.clone()), BTreeMap::<_, Vec<_>>::new());
    while !pending.is_empty() {
        let calls = parallel::map(&pending, called_by);
        for (folder, called) in std::mem::take(&mut pending).into_iter().zip(calls) {
            let Some(called) = called else { continue };
            called.iter().for_each(|it| neighbours.entry(it.clone()).or_default().push(folder.clone()));
            pending.extend(called.iter().filter(|it| seen.insert(it.to_path_buf())).cloned());
            neighbours.entry(folder).or_default().extend(called);
        }
    }
    let mut groups = Vec::new();
    while let Some((first, mut pending)) = neighbours.pop_first() {
        let mut group = vec![first];
        while let Some(next) = pending.pop() {
            if let Some(more) = neighbours.remove(&next) {
                pending.extend(more);
                group.push(next);
            }
        }
        group.sort();
        groups.push(group);
    }
    groups
}
