//! `tfcanon fix`: the safe fixes, and those that need review.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use parking_lot::Mutex;

use super::changes::{Changes, Preview, RunSummary};
use super::inputs::{Paths, Stdin, with_base, with_project};
use super::render::{count, harmless, with_base_option};
use super::unseen::command_allowing;
use super::variables::GivenVariables;
use super::{Common, Console, Status, plan};
use crate::commands::fix::fix;
use crate::commands::fmt::Depth;
use crate::files::Problem;
use crate::rules::Finding;
use crate::rules::driver::Fixed;

const AFTER_HELP: &str = "\
Examples:
  tfcanon fix --diff                         Show the edits
  tfcanon fix                                Make them
  tfcanon fix --select rotating-image        Make those of one rule
  tfcanon fix --base main                    Fix what a branch adds, and write the `moved` blocks that it lacks
  tfcanon fix --plan tfplan                  Remove the noise that a plan shows
  tfcanon fix --verify envs/prod modules     Plan in one folder, and edit in the other too
  tfcanon fix --plan tfplan --interactive    Decide on each difference
  tfcanon fix --verify -- -target=module.db  Plan, fix, and check with a second plan

Exit status:
  0  done, even if findings remain that have no fix
  2  an error
  3  with --check, a file would change";

#[derive(Debug, clap::Args)]
// The default path holds only if none follows `--` either.
#[command(after_help = AFTER_HELP, mut_args(|arg| if arg.get_id() == "paths" { arg.default_value(None) } else { arg }))]
pub struct FixArgs {
    #[command(flatten)]
    preview: Preview,

    #[command(flatten)]
    paths: Paths,

    #[command(flatten)]
    from_plan: plan::FromPlan,

    #[command(flatten)]
    variables: GivenVariables,

    #[command(flatten)]
    common: Common,
}

pub fn run(args: FixArgs, console: &Console) -> Result<Status, Problem> {
    let mut args = FixArgs { common: args.common.with_variables(&args.variables)?, ..args };
    args.paths.paths.extend(args.from_plan.take_paths());
    if args.paths.paths.is_empty() {
        args.paths.paths.push(".".into());
    }
    if args.from_plan.is_asked_for() {
        let (summary, remarks) = plan::fix(&args.from_plan, &args.paths.paths, args.preview, &args.common, console)?;
        print_summary(&summary, each_edit(&summary.applied, console), &args, console);
        for remark in &remarks {
            console.say(remark);
        }
        return Ok(summary.status);
    }
    let stdin = Stdin::read(&args.paths, console)?;
    let changes = Changes::new(&args.paths.paths, stdin.as_ref(), args.preview, console);
    let problems = fix_by_rules(&args, stdin.as_ref(), &changes, console)?;
    let summary = changes.finish(problems);
    let mut by_rule = BTreeMap::new();
    for finding in &summary.applied {
        *by_rule.entry(finding.rule.name()).or_insert(0) += 1;
    }
    for finding in &summary.applied {
        if let Some(consequence) = finding.fix.as_ref().and_then(|fix| fix.consequence()) {
            let (file, line, address) = (console.show(&finding.path), finding.at.line, &finding.address);
            console.say(harmless(&format!("review: {file}:{line}: {address}: {consequence}")));
        }
    }
    print_summary(&summary, by_rule.iter().map(|(rule, number)| format!("{number:>6}  {rule}")), &args, console);
    say_what_allows_more(&args.paths.paths, &summary.remaining, console);
    Ok(summary.status)
}

/// Names the command that allows the fixes which belong outside the paths given.
pub fn say_what_allows_more(paths: &[PathBuf], findings: &[Finding], console: &Console) {
    let start =
        Vec::from_iter(["fix".into()].into_iter().chain(paths.iter().map(|it| it.to_string_lossy().into_owned())));
    let outside = findings.iter().filter(|it| it.fix.is_none()).filter_map(|it| it.edit_outside.as_ref());
    if let Some(line) = command_allowing(&start, outside, console).filter(|_| paths != [Path::new("-")]) {
        console.say(line);
    }
}

fn fix_by_rules(
    args: &FixArgs,
    stdin: Option<&Stdin>,
    changes: &Changes,
    console: &Console,
) -> Result<Vec<Problem>, Problem> {
    let (outcome, problems) = with_project(&args.paths, stdin, &args.common, Depth::Rules, console, |project| {
        let record = |mut fixed: Fixed| {
            console.note_unseen_at(std::mem::take(&mut fixed.unseen));
            changes.record(fixed)
        };
        // What is made of a revision is void if git cannot give all of it, so nothing is written before that is known.
        let held = Mutex::new(Vec::new());
        let finished = |fixed| if args.from_plan.base().is_some() { held.lock().push(fixed) } else { record(fixed) };
        for path in with_base(args.from_plan.base(), project, |earlier| fix(project, earlier, &finished))? {
            changes.warn(&path, "is shared by modules that need different fixes, so it was left as it is");
        }
        for fixed in held.into_inner() {
            record(fixed);
        }
        Ok(())
    })?;
    outcome?;
    Ok(problems.into_iter().collect())
}

/// One line for each, even where it serves several instances.
fn each_edit(applied: &[Finding], console: &Console) -> Vec<String> {
    let mut by_edit = BTreeMap::<_, BTreeSet<_>>::new();
    for it in applied {
        let consequence = it.fix.as_ref().and_then(|fix| fix.consequence());
        by_edit.entry((&it.path, it.at.line, &it.advice, consequence)).or_default().insert(&it.address);
    }
    let mut lines = Vec::new();
    for ((path, line, advice, consequence), addresses) in by_edit {
        let Some(first) = addresses.first() else { continue };
        let more = if addresses.len() > 1 { format!(" and {} more", addresses.len() - 1) } else { String::new() };
        let review = consequence.map(|text| format!(" (review: {text})")).unwrap_or_default();
        lines.push(harmless(&format!("  {}:{line}: {first}{more}: {advice}{review}", console.show(path))));
    }
    lines
}

/// `details` say what was fixed.
fn print_summary(summary: &RunSummary, details: impl IntoIterator<Item = String>, args: &FixArgs, console: &Console) {
    console.say_unseen();
    if summary.applied.is_empty() {
        let has_tried = console.has_failed() || summary.remaining.iter().any(|finding| finding.fix.is_some());
        console.say(if has_tried { "Nothing was fixed." } else { "Nothing to fix." });
    } else {
        let verb = if args.preview.is_on() { "Would fix" } else { "Fixed" };
        let (findings, files) = (count(summary.applied.len(), "finding"), count(summary.changed_files, "file"));
        console.say(format!("{verb} {findings} in {files}:"));
        for line in details {
            console.say(line);
        }
    }
    if !summary.remaining.is_empty() {
        let check = with_base_option("check", args.from_plan.base());
        console.say(format!("{} left; {check} says what to do.", count(summary.remaining.len(), "finding")));
    }
}
