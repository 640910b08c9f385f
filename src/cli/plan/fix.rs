//! `tfcanon fix --plan` and `fix --verify`: the edits that a plan gives evidence for, and those that the user asks for.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::request::{EvidenceArgs, PlanRequest};
use super::{interactive, summary, verify};
use crate::cli::changes::{Changes, Preview, RunSummary};
use crate::cli::render::{count, harmless, harmless_lines};
use crate::cli::unseen::command_allowing;
use crate::cli::{Common, Console};
use crate::commands::plan::{FixedFromPlan, fix_from_plan};
use crate::files::Problem;
use crate::plan::{Choices, PlanInput, Selector, Verdict};

#[derive(Debug, clap::Args)]
#[group(skip)]
#[command(
    next_help_heading = "From a plan",
    group(clap::ArgGroup::new("planned").args(["plan", "verify"]).multiple(true)),
    group(
        clap::ArgGroup::new("about_plan")
            .args(["applied", "again", "accept", "ignore_changes", "interactive"])
            .multiple(true)
            .requires("planned")
    )
)]
pub struct FromPlan {
    /// Make only the edits that this plan gives evidence for: a saved plan, its JSON, its text, or `-`
    #[arg(long, value_name = "PLAN")]
    plan: Option<PathBuf>,

    /// Plan before and after the edits, and keep only those that do just what they claim
    #[arg(long, conflicts_with_all = ["check", "diff", "stdin_filename"])]
    verify: bool,

    #[command(flatten)]
    evidence: EvidenceArgs,

    /// Write the stored value of RESOURCE.ATTRIBUTE, or those of a whole resource, into the source; also with `*`, or `cause:NAME`
    #[arg(long, value_name = "ADDRESS")]
    accept: Vec<Selector>,

    /// Add the narrowest entry to `ignore_changes` that hides the difference at RESOURCE.ATTRIBUTE; also with `*`, or `cause:NAME`
    #[arg(long, value_name = "ADDRESS", value_parser = with_attribute)]
    ignore_changes: Vec<Selector>,

    /// Show each difference with its edits, and ask
    #[arg(long, short)]
    interactive: bool,

    /// With --verify, more arguments for `terraform plan`; without it, more paths
    #[arg(last = true, value_name = "PLAN ARGS")]
    plan_args: Vec<OsString>,
}

fn with_attribute(text: &str) -> Result<Selector, String> {
    match text.parse()? {
        Selector::Address(address) if address.path.0.is_empty() => {
            Err(format!("name an attribute too, as in `{text}.tags`"))
        }
        selector => Ok(selector),
    }
}

impl FromPlan {
    /// Without --verify, `--` only ends the options, as it does for any command.
    pub fn take_paths(&mut self) -> impl Iterator<Item = PathBuf> + use<> {
        if self.verify { Vec::new() } else { std::mem::take(&mut self.plan_args) }.into_iter().map(Into::into)
    }

    /// The start of this command. Variables are left out, since they may be secret.
    fn command_with(&self, paths: &[PathBuf]) -> Vec<String> {
        let mut words = vec!["fix".to_owned()];
        if let Some(plan) = &self.plan {
            words.extend(["--plan".into(), plan.to_string_lossy().into_owned()]);
        }
        if self.verify {
            words.push("--verify".into());
        }
        for (option, addresses) in [("--accept", &self.accept), ("--ignore-changes", &self.ignore_changes)] {
            words.extend(addresses.iter().flat_map(|address| [option.into(), address.to_string()]));
        }
        words.extend(paths.iter().map(|path| path.to_string_lossy().into_owned()));
        words
    }

    pub fn base(&self) -> Option<&str> {
        self.evidence.base.as_deref()
    }

    pub fn is_asked_for(&self) -> bool {
        self.plan.is_some() || self.verify
    }
}

/// How it ended, and what to say after that.
pub fn fix(
    args: &FromPlan,
    paths: &[PathBuf],
    preview: Preview,
    common: &Common,
    console: &Console,
) -> Result<(RunSummary, Vec<String>), Problem> {
    let (dir, further) = paths.split_first().map_or((Path::new("."), paths), |(dir, further)| (dir, further));
    if args.interactive && args.plan.as_deref() == Some(Path::new("-")) {
        return Err(Problem::new("--interactive reads its answers from stdin, so the plan must be a file"));
    }
    let request = PlanRequest::new(dir, further, &args.evidence, common, console)?;
    let new_verifier = || verify::Verifier::new(&request, &args.plan_args, console);
    let verifier = args.verify.then(new_verifier).transpose()?;
    let file = match (&args.plan, &verifier) {
        (None, Some(verifier)) => verifier.first_plan()?,
        (path, _) => request.read_plan(path.as_deref().unwrap_or(Path::new("-")))?,
    };
    let choices = Choices::of_options(&args.accept, &args.ignore_changes);
    let changes = Changes::new(&[&[dir.to_owned()], &request.editable_paths()[..]].concat(), None, preview, console)
        .without_context();
    let remarks = request.with_input(&file, &choices, |input| {
        if input.plan.errored {
            return Err(Problem::in_file(&file.name, summary::ERRORED));
        }
        if input.plan.text.is_some() && args.verify {
            let fault = "--verify cannot compare a plan with the text of one; leave out --plan, or give a saved plan";
            return Err(Problem::in_file(&file.name, fault));
        }
        let answers = args.interactive.then(|| interactive::ask(input, &request, console)).transpose()?;
        let input = PlanInput { choices: answers.as_ref().unwrap_or(&choices), ..input };
        let (mut outcome, mut remarks) = match &verifier {
            Some(verifier) => verifier.fix(input, args.plan.is_none() && !args.interactive)?,
            None => (fix_from_plan(&request.disk, input)?, Vec::new()),
        };
        let outside = outcome.fixed.remaining.iter().filter_map(|finding| finding.edit_outside.as_ref());
        let allowing = command_allowing(&args.command_with(paths), outside, console);
        remarks.extend(remarks_on(&mut outcome).into_iter().chain(allowing));
        changes.record(outcome.fixed);
        Ok(remarks)
    })?;
    Ok((changes.finish([]), remarks))
}

/// What was left, and why.
fn remarks_on(outcome: &mut FixedFromPlan) -> Vec<String> {
    let mut remarks = summary::unread(&outcome.report);
    remarks.extend(summary::behind(&outcome.report));
    if outcome.has_lasting_change {
        remarks.push(
            "warning: a real change is in both plans. The apply may have failed, so no lookalike is taken for noise."
                .into(),
        );
    }
    for resource in &outcome.report.resources {
        let taint =
            resource.is_tainted.then(|| "It is tainted, so it is replaced whatever the source says.".to_owned());
        let notes = summary::notes(resource).into_iter().chain(taint);
        remarks.extend(notes.map(|note| harmless(&format!("{}: {note}", resource.address))));
    }
    let left = outcome
        .fixed
        .remaining
        .drain(..)
        .map(|it| harmless(&format!("left: {}: {}; {}", it.address, it.message, it.advice)));
    remarks.extend(left.collect::<BTreeSet<_>>());
    for (verdict, noun) in [(Verdict::Change, "real change"), (Verdict::Lookalike, "lookalike")] {
        let kept = outcome.report.differences().filter(|found| found.verdict == verdict && found.fix.is_none()).count();
        let them = if kept == 1 { "it" } else { "them" };
        if kept > 0 {
            remarks.push(format!("Kept {}; `tfcanon plan` shows {them}.", count(kept, noun)));
        }
    }
    for (name, text) in &outcome.suggested_packs {
        let how = "a folder that `packs` in .tfcanon.hcl names";
        let text = harmless_lines(text);
        remarks.push(format!(
            "\nTo catch this without a plan next time, save the following as {name} in {how}:\n\n{text}"
        ));
    }
    remarks
}
