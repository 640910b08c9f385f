//! What `fmt`, `check` and `fix` share: the selected files, and the two passes over them.
//!
//! The first pass reads each folder once and keeps only its [`Triage`]. The second runs the rules on the groups of
//! folders in which they can find something. Beside the modules being worked on, they hold a fixed amount of source at most.

mod buffers;
mod call_graph;
mod format;
mod groups;
mod job;
mod kept;
mod memo;
pub mod parallel;
mod progress;
mod selection;
mod shared_files;

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use crate::check::Triage;
use crate::config::Configs;
use crate::files::{FileKind, Files, PinnedFiles, Problem};
use crate::module::{Module, Workspace};
use crate::rules::Finding;
use crate::schema::BlockKind;
use crate::syntax::Tree;
pub use buffers::{check_buffers, format_buffer};
pub use call_graph::reach;
pub use format::{Depth, format_file, format_job, laid_out, with_job};
pub use groups::Group;
pub use job::{FixMode, Job};
use kept::{KeptTrees, Trees};
pub use memo::Memo;
pub use progress::Progress;
pub use selection::{EditScope, Folder, Role, ScopeExtent, Selection};
pub use shared_files::{disputed, fix_groups};

/// A folder with more files than this is worth sharing between threads.
const FEW_FILES: usize = 16;

pub struct Project<'a> {
    pub selection: Selection,
    /// The disk, seen through stdin.
    pub files: &'a dyn Files,
    pub configs: Configs,
    progress: &'a Progress,
    problems: Mutex<BTreeSet<Problem>>,
}

impl<'a> Project<'a> {
    pub fn new(files: &'a dyn Files, selection: Selection, configs: Configs, progress: &'a Progress) -> Self {
        Self { selection, files, configs, progress, problems: Mutex::default() }
    }

    pub fn into_problems(self) -> BTreeSet<Problem> {
        self.problems.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn report(&self, problem: Problem) {
        self.problems.lock().unwrap_or_else(PoisonError::into_inner).insert(problem);
    }

    /// A selected file's tree. If there is none, the problem has been reported.
    pub fn parse(&self, path: &Path) -> Option<Arc<Tree>> {
        self.files.parsed(path).or_else(|| {
            let bytes = self.files.read(path).map_err(|error| Problem::unreadable(path, &error));
            let tree = bytes.and_then(|bytes| Tree::parse(bytes).map_err(|error| Problem::syntax(path, &error)));
            tree.map(Arc::new).map_err(|problem| self.report(problem)).ok()
        })
    }

    /// Gives each selected file to `visit`, and looks at no other.
    pub fn each_file(&self, visit: impl Fn(&Path, &Tree) + Sync) {
        self.each_folder(|_, paths| {
            in_folder(paths, |path| {
                self.progress.file_read();
                self.parse(path).inspect(|tree| visit(path, tree));
            });
        });
    }

    /// The names of the variables that the selected modules declare.
    pub fn variable_names(&self) -> BTreeSet<String> {
        let by_folder = self.each_folder(|folder, _| {
            let workspace = Workspace::new(self.files);
            let module = Module::load(&workspace, folder);
            Vec::from_iter(module.blocks_of(BlockKind::Variable).filter_map(|block| block.label(0)).map(String::from))
        });
        by_folder.into_iter().flatten().collect()
    }

    /// The first pass. `visit` gets each selected file, and whether `fmt` may have a fix for its folder.
    pub fn triage(&self, visit: impl Fn(&Path, &Tree, bool) + Sync) -> Vec<Group> {
        self.first_pass(|_, triage, trees| {
            let may_have_safe_fix = triage.is_some_and(|triage| triage.may_have_safe_fix);
            in_folder(&trees, |(path, tree)| visit(path, tree, may_have_safe_fix));
        })
    }

    fn first_pass(&self, visit: impl Fn(&Path, Option<&Triage>, Trees) + Sync) -> Vec<Group> {
        let triages = self.each_folder(|folder, paths| {
            let trees = in_folder(paths, |path| {
                self.progress.file_read();
                Some((path.clone(), self.parse(path)?))
            });
            let trees: Vec<_> = trees.into_iter().flatten().collect();
            let triage = self.triage_folder(folder, &trees);
            visit(folder, triage.as_ref(), trees);
            Some((folder.to_owned(), triage?))
        });
        groups::groups(self.files, &self.configs, triages.into_iter().flatten().collect::<BTreeMap<_, _>>(), None)
    }

    fn triage_folder(&self, folder: &Path, trees: &[(PathBuf, Arc<Tree>)]) -> Option<Triage> {
        let is_of_module = |path| matches!(FileKind::of(path), Some(FileKind::Config | FileKind::Variables));
        if !trees.iter().any(|(path, _)| is_of_module(path)) && !self.selection.folders.get(folder)?.has_json_module() {
            return None;
        }
        let settings = self.configs.for_folder(self.files, folder).ok()?;
        let files = PinnedFiles::starting_with(self.files, trees.to_vec());
        let workspace = Workspace::new(&files);
        Some(Triage::of(&workspace, Module::load(&workspace, folder), &settings))
    }

    fn each_folder<R: Send>(&self, work: impl Fn(&Path, &[PathBuf]) -> R + Sync) -> Vec<R> {
        let folders: Vec<_> = self
            .selection
            .folders
            .iter()
            .filter(|(_, folder)| !folder.sources.is_empty() || folder.has_json_module())
            .collect();
        parallel::map(&folders, |(path, folder)| {
            work(path, &folder.sources.iter().map(|name| path.join(name)).collect::<Vec<_>>())
        })
    }

    /// Both passes, for `check`. The findings are sorted.
    pub fn findings(&self) -> Vec<Finding> {
        let kept = KeptTrees::default();
        let groups = self.first_pass(|folder, triage, trees| _ = triage.map(|it| kept.offer(folder, it, trees)));
        let by_job = self.each_job(&groups, |job| {
            let checked = job.check_with(kept.of(job.group));
            checked.problems.into_iter().for_each(|problem| self.report(problem));
            checked.findings
        });
        // They are bounded, and the program ends soon. Freeing them node by node is slow.
        std::mem::forget(kept);
        let mut findings: Vec<_> = by_job.into_iter().flatten().collect();
        findings.sort();
        findings.dedup();
        findings
    }

    /// The second pass.
    pub fn each_job<R: Send>(&self, groups: &[Group], work: impl Fn(&Job) -> R + Sync) -> Vec<R> {
        self.progress.groups_found(groups.len());
        parallel::map(groups, |group| {
            let result = self.job(group, &|_| false, &work);
            self.progress.group_analysed();
            result
        })
    }

    /// One job, for which the selected files are in scope unless `is_withheld`.
    pub fn job<R>(&self, group: &Group, is_withheld: &(dyn Fn(&Path) -> bool + Sync), work: impl Fn(&Job) -> R) -> R {
        let scope =
            EditScope { extent: ScopeExtent::Selected(&self.selection), files: self.files, configs: &self.configs };
        let in_scope = |path: &Path| scope.allows(path) && !is_withheld(path);
        work(&Job { files: self.files, configs: &self.configs, group, in_scope: &in_scope })
    }
}

fn in_folder<T: Sync, R: Send>(files: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    if files.len() > FEW_FILES { parallel::map(files, work) } else { files.iter().map(work).collect() }
}
