//! What `fmt` makes of a file: the fixes that it may apply, then the layout.

use std::collections::BTreeMap;
use std::path::Path;

use super::groups::groups;
use super::{FixMode, Group, Job, Memo};
use crate::check::Triage;
use crate::config::Configs;
use crate::files::{FileKind, Files, Problem, is_source};
use crate::fix::FileChange;
use crate::fix::Fixed;
use crate::layout::{self, Style};
use crate::module::{Module, Workspace};
use crate::syntax::{SyntaxError, Tree};

/// How much `fmt` does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    Layout,
    Rules,
}

/// Formats one file and edits no other. `tree` is what `files` has at `path`.
pub fn format_file(files: &dyn Files, configs: &Configs, path: &Path, tree: &Tree, depth: Depth) -> Fixed {
    let folder = module_of(path).filter(|_| depth == Depth::Rules);
    let fixed = folder.and_then(|folder| with_job(files, configs, folder, None, &|other| other == path, format_job));
    or_laid_out(fixed.unwrap_or_default(), path, tree)
}

pub(super) fn module_of(path: &Path) -> Option<&Path> {
    path.parent().filter(|_| matches!(FileKind::of(path), Some(FileKind::Config | FileKind::Variables)))
}

pub(super) fn or_laid_out(mut fixed: Fixed, path: &Path, tree: &Tree) -> Fixed {
    if fixed.changes.is_empty() {
        match laid_out(path, tree) {
            Ok(after) if after == tree.bytes() => {}
            Ok(after) => fixed.changes.push(FileChange { path: path.to_owned(), before: tree.bytes().to_vec(), after }),
            Err(problem) => fixed.problems.push(problem),
        }
    }
    fixed
}

/// Gives `work` the job for one module, unless its configuration is broken.
pub fn with_job<R>(
    files: &dyn Files,
    configs: &Configs,
    folder: &Path,
    memo: Option<&Memo>,
    in_scope: &(dyn Fn(&Path) -> bool + Sync),
    work: impl FnOnce(&Job) -> R,
) -> Option<R> {
    configs.for_folder(files, folder).ok()?;
    let group = group_of(files, configs, &Module::load(&Workspace::new(files), folder), memo)?;
    Some(work(&Job { files, configs, group: &group, in_scope }))
}

pub(super) fn group_of(files: &dyn Files, configs: &Configs, module: &Module, memo: Option<&Memo>) -> Option<Group> {
    let triages = BTreeMap::from([(module.folder.clone(), Triage::skipped(module))]);
    groups(files, configs, triages, memo).into_iter().find(|group| !group.roots.is_empty())
}

/// Lays out the files that fixes changed. Data that `file()` reads is deployed as it stands, and is left so.
pub fn format_job(job: &Job) -> Fixed {
    let mut fixed = job.fix(FixMode::Format);
    let result = fixed.changes.iter_mut().filter(|change| is_source(&change.path)).try_for_each(|change| {
        let tree = Tree::parse(std::mem::take(&mut change.after));
        change.after = laid_out(&change.path, &tree.map_err(|error| broken_by_us(&change.path, &error))?)?;
        Ok(())
    });
    if let Err(problem) = result {
        fixed.problems.push(problem);
        fixed.changes.clear();
    }
    fixed
}

/// The layout that suits the file's kind.
pub fn laid_out(path: &Path, tree: &Tree) -> Result<Vec<u8>, Problem> {
    let style = if FileKind::of(path) == Some(FileKind::OtherHcl) { Style::WhitespaceOnly } else { Style::Terraform };
    layout::format(tree, style).map_err(|error| broken_by_us(path, &error))
}

fn broken_by_us(path: &Path, error: &SyntaxError) -> Problem {
    Problem::in_file(path, format!("was not written: the result would be refused ({error})"))
}
