//! `tfcanon fmt`: layout, and the fixes that are safe.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};

use super::changes::{Changes, Preview};
use super::inputs::{Paths, Stdin, with_project};
use super::render::harmless;
use super::{Common, Console, Status};
use crate::files::Problem;
use crate::fix::{FileChange, Fixed};
use crate::module::Secrets;
use crate::project::{Depth, Project, fix_groups, format_file, format_job, laid_out, parallel};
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

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct FmtArgs {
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

pub fn run(args: FmtArgs, console: &Console) -> Result<Status, Problem> {
    let stdin = Stdin::read(&args.paths, console)?;
    let changes = Changes::new(&args.paths.paths, stdin.as_ref(), args.preview, console);
    let depth = if args.layout_only { Depth::Layout } else { Depth::Rules };
    let common = Common { is_for_fmt: true, ..args.common.clone() };
    let ((), problems) = with_project(&args.paths, stdin.as_ref(), &common, depth, console, |project| {
        if stdin.is_some() && depth == Depth::Rules {
            project.each_file(|path, tree| {
                changes.record(format_file(project.files, &project.configs, path, tree, depth))
            });
        } else {
            Formatter { project, changes: &changes, postponed: Mutex::default() }.run(depth);
        }
    })?;
    let summary = changes.finish(problems);
    let verb = if args.preview.is_on() { "would change" } else { "changed" };
    for Finding { path, at, address, message, .. } in &summary.applied {
        console.say(harmless(&format!("{verb} a value: {}:{}: {address}: {message}", console.show(path), at.line)));
    }
    if has_fix(&summary.remaining) {
        console.say("note: `tfcanon fix` would do more, with fixes that need review; `tfcanon fix --diff` shows them");
    }
    Ok(summary.status)
}

struct Formatter<'a> {
    project: &'a Project<'a>,
    changes: &'a Changes<'a>,
    /// Files that need layout, which wait for the rules so that they are written once.
    postponed: Mutex<Vec<PathBuf>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum When {
    Now,
    AfterRules,
}

impl Formatter<'_> {
    fn run(self, depth: Depth) {
        if depth == Depth::Layout {
            return self.project.each_file(|path, tree| self.lay_out(path, tree, When::Now));
        }
        let groups = self.project.triage(|path, tree, may_have_safe_fix| {
            let must_wait = may_have_safe_fix || self.project.selection.first_name(path).is_some();
            self.lay_out(path, tree, if must_wait { When::AfterRules } else { When::Now });
        });
        let points_to_fix = AtomicBool::new(false);
        fix_groups(self.project, &groups, &|fixed| self.changes.record(fixed), |job| {
            // The other groups can only tell whether `fix` would do more, and one yes is enough.
            let fixed = if job.group.may_have_safe_fix {
                format_job(job)
            } else if points_to_fix.load(Relaxed) {
                Fixed::default()
            } else {
                Fixed { remaining: job.check().findings, ..Fixed::default() }
            };
            points_to_fix.fetch_or(has_fix(&fixed.remaining), Relaxed);
            fixed
        });
        let mut postponed = std::mem::take(&mut *self.postponed.lock().unwrap_or_else(PoisonError::into_inner));
        postponed.retain(|path| !self.changes.has_changed(path));
        parallel::map(&postponed, |path| self.project.parse(path).map(|tree| self.lay_out(path, &tree, When::Now)));
    }

    fn lay_out(&self, path: &Path, tree: &Tree, when: When) {
        if self.project.selection.first_name(path).is_some_and(|first| first != path) {
            return;
        }
        match laid_out(path, tree) {
            Ok(after) if after == tree.bytes() => {}
            Ok(_) if when == When::AfterRules => {
                self.postponed.lock().unwrap_or_else(PoisonError::into_inner).push(path.to_owned())
            }
            Ok(after) => {
                _ = self.changes.apply(
                    &[FileChange { path: path.to_owned(), before: tree.bytes().to_vec(), after }],
                    &Secrets::default(),
                )
            }
            Err(problem) => self.project.report(problem),
        }
    }
}

fn has_fix(findings: &[Finding]) -> bool {
    findings.iter().any(|finding| finding.fix.is_some())
}
