//! `tfcanon plan`: which differences in a plan are noise, which are real, and from which line.

mod fail_on;
mod fix;
mod interactive;
mod json;
mod markdown;
mod request;
mod summary;
mod text;
mod trial;
mod verify;

use std::path::PathBuf;

use fail_on::FailOn;
use request::{EvidenceArgs, PlanRequest};

use super::unseen::command_allowing;
use super::{Common, Console, Status};
use crate::files::Problem;
use crate::plan::{Choices, PlanAnalysis, PlanSource};
pub use fix::{FromPlan, fix};

const AFTER_HELP: &str = "\
Examples:
  terraform plan -out tfplan
  tfcanon plan tfplan                                Explain it
  tfcanon plan tfplan --base main --format markdown  For a pull-request comment
  tfcanon plan tfplan --fail-on replace,outside      Fail only for these
  terraform show -json tfplan | tfcanon plan -       From JSON on stdin
  tfcanon fix --plan tfplan --verify                 Remove the noise, and check with another plan

Exit status:
  0  the plan changes no resource, or has nothing that --fail-on lists
  2  an error, or planning failed
  3  the plan has differences";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct PlanArgs {
    /// A saved plan, the output of `terraform show -json`, or `-` for that on stdin
    plan: PathBuf,

    /// The folder that the plan was made in
    #[arg(default_value = ".")]
    dir: PathBuf,

    #[command(flatten)]
    evidence: EvidenceArgs,

    /// Exit with 3 only for these verdicts, causes or actions
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    fail_on: Vec<FailOn>,

    #[arg(long, value_enum, default_value_t = PlanFormat::Text)]
    format: PlanFormat,

    #[command(flatten)]
    variables: super::variables::GivenVariables,

    #[command(flatten)]
    common: Common,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum PlanFormat {
    Text,
    Json,
    Markdown,
}

pub fn run(args: PlanArgs, console: &Console) -> Result<Status, Problem> {
    let request =
        PlanRequest::new(&args.dir, &[], &args.evidence, &args.common.with_variables(&args.variables)?, console)?;
    let mut file = request.read_plan(&args.plan)?;
    let (mut report, fixes, secrets) = request.with_input(&file, &Choices::default(), |input| {
        PlanAnalysis::new(input, &request.disk).map(|analysis| (analysis.report, analysis.fixes, analysis.secrets))
    })?;
    // Trying the fixes of a large plan takes about as much memory as its text.
    drop(std::mem::take(&mut file.json));
    let (folder, settings, in_scope) = (&request.folder, &request.settings, &|path: &_| request.may_edit(path));
    let (files, configs, search) = (&request.disk, &request.configs, &request.search());
    fixes.preview(&mut report, PlanSource { files, folder, settings, configs, search, in_scope, secrets: &secrets });
    match args.format {
        PlanFormat::Text => console.print_styled(&text::render(&report, console)),
        PlanFormat::Json => console.print(json::render(&report, console)),
        PlanFormat::Markdown => console.print(markdown::render(&report, console)),
    }
    let start = ["fix", "--plan", &args.plan.to_string_lossy(), &args.dir.to_string_lossy()].map(String::from);
    if let Some(line) = command_allowing(&start, &report.edits_outside, console) {
        console.say(line);
    }
    if report.is_errored {
        return Err(Problem::in_file(&file.name, summary::ERRORED));
    }
    let is_listed = |resource| args.fail_on.is_empty() || args.fail_on.iter().any(|it| it.matches(resource));
    Ok(Status::reported_if(report.resources.iter().any(is_listed)))
}
