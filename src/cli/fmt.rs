//! `tfcanon fmt`: layout, and the fixes that are safe.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::changes::{Changes, Preview};
use super::project::{Depth, Project, Stdin};
use super::selection::Paths;
use super::{Common, Console, Status, render, shared_files, threads};
use crate::fix::{self, Change};
use crate::module::Problem;
use crate::rules::Finding;
use crate::syntax::Tree;

const AFTER_HELP: &str = "\
Given one of Terraform's own options (-check, -diff, -recursive, -write=false, -list=false, -no-color), the arguments \
mean what they mean to `terraform fmt`, and only layout is applied.

Examples:
  tfcanon fmt                             Format this folder and those below it
  tfcanon fmt --check --diff              Fail, and show why, if a file would change
  tfcanon fmt - --stdin-filename main.tf  Format an editor's buffer
  tfcanon fmt -check -recursive           Stand in for `terraform fmt`

Exit status:
  0  done or clean
  2  an error
  3  with --check, a file would change";

/// Lay out files as `terraform fmt` does, and apply the safe fixes
#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    #[command(flatten)]
    preview: Preview,

    /// Apply no fixes
    #[arg(long)]
    layout_only: bool,

    #[command(flatten)]
    paths: Paths,

    #[command(flatten)]
    common: Common,
}

pub fn run(args: Args, console: &Console) -> Result<Status, Problem> {
    let stdin = Stdin::read(&args.paths, console)?;
    let changes = Changes::new(&args.paths.paths, stdin.as_ref(), args.preview, console);
    let depth = if args.layout_only { Depth::Layout } else { Depth::Rules };
    let ((), problems) = Project::with(&args.paths, stdin.as_ref(), &args.common, depth, |project| {
        if stdin.is_some() && depth == Depth::Rules {
            project.each_file(|path, tree| {
                changes.settle(fix::format_file(project.files, &project.configs, path, tree, true))
            });
        } else {
            Formatter { project, changes: &changes, postponed: Mutex::default() }.run(depth);
        }
    })?;
    let summary = changes.finish(problems);
    point_to_fix(&summary.remaining, console);
    Ok(summary.status)
}

struct Formatter<'a> {
    project: &'a Project<'a>,
    changes: &'a Changes<'a>,
    /// Files that need layout, which wait for the rules so that they are written once.
    postponed: Mutex<Vec<PathBuf>>,
}

impl Formatter<'_> {
    fn run(self, depth: Depth) {
        if depth == Depth::Layout {
            return self.project.each_file(|path, tree| self.lay_out(path, tree, false));
        }
        let groups = self.project.survey(|path, tree, has_subjects| {
            self.lay_out(path, tree, has_subjects || self.project.selection.first_name(path).is_some());
        });
        shared_files::fix_groups(self.project, &groups, self.changes, fix::format_job);
        let mut postponed = std::mem::take(&mut *self.postponed.lock().unwrap_or_else(PoisonError::into_inner));
        postponed.retain(|path| !self.changes.has_changed(path));
        threads::map(&postponed, |path| self.project.parse(path).map(|tree| self.lay_out(path, &tree, false)));
    }

    fn lay_out(&self, path: &Path, tree: &Tree, must_wait: bool) {
        if self.project.selection.first_name(path).is_some_and(|first| first != path) {
            return;
        }
        match fix::laid_out(path, tree) {
            Ok(after) if after == tree.bytes() => {}
            Ok(_) if must_wait => self.postponed.lock().unwrap_or_else(PoisonError::into_inner).push(path.to_owned()),
            Ok(after) => {
                _ = self.changes.apply(&[Change { path: path.to_owned(), before: tree.bytes().to_vec(), after }])
            }
            Err(problem) => self.project.report(problem),
        }
    }
}

fn point_to_fix(remaining: &[Finding], console: &Console) {
    let fixable: Vec<_> = remaining.iter().filter(|finding| finding.fix.is_some()).collect();
    let rules: BTreeSet<_> = fixable.iter().map(|finding| finding.rule.name()).collect();
    if !fixable.is_empty() {
        let (count, rules) = (render::count(fixable.len(), "more finding"), Vec::from_iter(rules).join(", "));
        console.say(format!("note: `tfcanon fix` would fix {count} ({rules}); `tfcanon fix --diff` shows how"));
    }
}
