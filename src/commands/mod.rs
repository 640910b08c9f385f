//! The work of each command: files and options in, plain data out. Nothing here prints or writes.

pub mod check;
pub mod diff;
mod diff_environments;
mod diff_input_files;
mod diff_locals;
mod diff_schemas;
pub mod diff_sides;
pub mod fix;
pub mod fmt;
pub mod json;
pub mod plan;
pub mod verify;

use std::path::{Path, PathBuf};

use crate::files::Files;
use crate::project::config::Configs;
use crate::project::{CallGraph, Project, Repository, RepositorySearch, parallel};
use crate::rules::EarlierRevision;
use crate::rules::driver::Job;

/// The modules of a project that are to be examined, in groups that must be fixed together.
pub struct Jobs<'a> {
    project: &'a Project<'a>,
    repository: Repository<'a>,
    groups: Vec<Vec<PathBuf>>,
    earlier: Option<EarlierRevision<'a>>,
}

impl<'a> Jobs<'a> {
    /// For every selected module.
    pub fn of(project: &'a Project<'a>, earlier: Option<EarlierRevision<'a>>) -> Self {
        Self { earlier, ..Self::among(project, project.read(|_, _| {}), |_| true) }
    }

    fn among(project: &'a Project<'a>, graph: CallGraph, is_wanted: impl Fn(&Path) -> bool) -> Self {
        let mut groups = graph.groups();
        for group in &mut groups {
            group.retain(|folder| graph.is_selected(folder) && is_wanted(folder));
        }
        groups.retain(|group| !group.is_empty());
        Self {
            project,
            repository: Repository::new(graph, RepositorySearch::new(project.files)),
            groups,
            earlier: None,
        }
    }

    /// The results in the order of the groups.
    fn each<R: Send>(&self, work: impl Fn(&Job) -> R + Sync) -> Vec<R> {
        self.project.progress.groups_found(self.groups.len());
        parallel::map(&self.groups, |roots| {
            let result = self.one(roots, &|_| false, &work);
            self.project.progress.group_analysed();
            result
        })
    }

    /// One job, for which the selected files are in scope unless `is_withheld`.
    fn one<R>(&self, roots: &[PathBuf], is_withheld: &(dyn Fn(&Path) -> bool + Sync), work: impl Fn(&Job) -> R) -> R {
        let Self { project, repository, .. } = self;
        let in_scope = &|path: &Path| project.allows(path) && !is_withheld(path);
        let is_edited_apart = &|path: &Path| project.selection.has_source(path);
        let (files, configs, earlier) = (project.files, &project.configs, self.earlier);
        work(&Job { files, configs, repository, roots, in_scope, is_edited_apart, earlier })
    }
}

/// Gives `work` the job for one module by itself, unless its configuration is broken.
pub fn with_job<R>(
    files: &dyn Files,
    configs: &Configs,
    search: &RepositorySearch,
    folder: &Path,
    in_scope: &(dyn Fn(&Path) -> bool + Sync),
    work: impl FnOnce(&Job) -> R,
) -> Option<R> {
    configs.for_folder(files, folder).ok()?;
    let roots = &[folder.to_owned()];
    let repository = &Repository::new(CallGraph::read(files, roots), search.clone());
    Some(work(&Job { files, configs, repository, roots, in_scope, is_edited_apart: &|_| false, earlier: None }))
}
