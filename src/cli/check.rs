//! `tfcanon check`: findings, and no edits.

use super::fix::say_what_allows_more;
use super::inputs::{Paths, Stdin, with_base, with_project};
use super::render::{count, with_base_option};
use super::report::{self, Format};
use super::variables::GivenVariables;
use super::{Common, Console, Status};
use crate::commands::check;
use crate::commands::fmt::Depth;
use crate::files::Problem;
use crate::rules::Finding;
use crate::rules::driver::Checked;

const AFTER_HELP: &str = "\
Examples:
  tfcanon check                              Check this folder and those below it
  tfcanon check --provider opennebula=1.4.0  Check for one version of a provider
  tfcanon check --base origin/main           Report only what a branch adds, and the `moved` blocks that it lacks
  tfcanon check --statistics                 Count the findings of each rule
  tfcanon check --format sarif > out.sarif   Write a report for code scanning

Exit status:
  0  no findings
  2  an error
  3  there are findings";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct CheckArgs {
    /// How to print the findings
    #[arg(long, default_value = "text")]
    format: Format,

    /// Print the number of findings of each rule, in place of the findings
    #[arg(long)]
    statistics: bool,

    /// Report only the findings that were not there at this git revision, or when the branch left it
    #[arg(long, value_name = "REV")]
    base: Option<String>,

    #[command(flatten)]
    paths: Paths,

    #[command(flatten)]
    variables: GivenVariables,

    #[command(flatten)]
    common: Common,
}

pub fn run(args: CheckArgs, console: &Console) -> Result<Status, Problem> {
    // A report is printed whatever goes wrong, since a program is waiting for it.
    let (findings, problems) = find(&args, console).unwrap_or_else(|problem| (Vec::new(), vec![problem]));
    if args.statistics {
        report::print_statistics(args.format, &findings, console)?;
    } else {
        report::print(args.format, &findings, &problems, console)?;
    }
    for problem in &problems {
        console.problem(problem);
    }
    console.say_unseen();
    if matches!(args.format, Format::Text | Format::Concise) && !findings.is_empty() {
        console.say(summary(&findings, args.base.as_deref()));
        say_what_allows_more(&args.paths.paths, &findings, console);
    }
    Ok(Status::reported_if(!findings.is_empty()))
}

fn find(args: &CheckArgs, console: &Console) -> Result<(Vec<Finding>, Vec<Problem>), Problem> {
    let stdin = Stdin::read(&args.paths, console)?;
    let common = args.common.with_variables(&args.variables)?;
    let (checked, problems) = with_project(&args.paths, stdin.as_ref(), &common, Depth::Rules, console, |project| {
        with_base(args.base.as_deref(), project, |earlier| check::check(project, earlier))
    })?;
    let Checked { findings, unseen, .. } = checked?;
    console.note_unseen_at(unseen);
    Ok((findings, problems.into_iter().collect()))
}

fn summary(findings: &[Finding], base: Option<&str>) -> String {
    let fix = with_base_option("fix", base);
    let safe = findings.iter().filter(|finding| finding.has_safe_fix()).count();
    let remedies = match (safe, findings.iter().filter(|finding| finding.fix.is_some()).count() - safe) {
        (0, 0) => String::new(),
        (safe, 0) => format!("; `tfcanon fmt` fixes {safe}"),
        (0, review) => format!("; {fix} fixes {review}"),
        (safe, review) => format!("; `tfcanon fmt` fixes {safe}, and {fix} {review} more"),
    };
    format!("{}{remedies}.", count(findings.len(), "finding"))
}
