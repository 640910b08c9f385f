//! `fix --verify`: makes the plans with which the edits are tried.

use std::collections::BTreeSet;
use std::env;
use std::ffi::OsString;
use std::time::Instant;

use super::request::{PlanRequest, text_of};
use super::trial::with_edits;
use crate::cli::Console;
use crate::cli::render::{count, harmless};
use crate::commands::plan::FixedFromPlan;
use crate::commands::verify::{Trial, Verification, Verified};
use crate::files::Problem;
use crate::module::Secrets;
use crate::plan::{Choices, Observation, PlanAnalysis, PlanInput};
use crate::rules::Finding;
use crate::rules::driver::Fixed;
use crate::system::{PlanFile, Planner};

/// Arguments that would keep a plan from showing what an apply does, or that tfcanon gives itself.
const REFUSED: [&str; 7] =
    ["refresh", "refresh-only", "destroy", "out", "detailed-exitcode", "input", "generate-config-out"];

pub struct Verifier<'a> {
    request: &'a PlanRequest<'a>,
    planner: Planner,
    console: &'a Console,
}

impl<'a> Verifier<'a> {
    pub fn new(request: &'a PlanRequest, arguments: &[OsString], console: &'a Console) -> Result<Self, Problem> {
        // Terraform adds these to every plan.
        let variables =
            ["TF_CLI_ARGS", "TF_CLI_ARGS_plan"].into_iter().filter_map(|it| shlex::split(&env::var(it).ok()?));
        let all: Vec<_> = variables
            .flatten()
            .map(OsString::from)
            .filter(|it| it != "-input=false")
            .chain(arguments.to_vec())
            .collect();
        let flags =
            all.iter().filter_map(|it| it.to_str()?.strip_prefix('-')?.trim_start_matches('-').split('=').next());
        if let Some(flag) = flags.into_iter().find(|flag| REFUSED.contains(flag)) {
            return Err(Problem::new(format!(
                "--verify makes ordinary plans with a refresh, and cannot pass `-{flag}` on"
            )));
        }
        let planner = Planner::new(&request.folder, &request.settings.given, arguments.to_vec())?;
        Ok(Self { request, planner, console })
    }

    pub fn first_plan(&self) -> Result<PlanFile, Problem> {
        self.plan(
            "before any edit",
            &Secrets::of_module(&self.request.disk, &self.request.folder, &self.request.settings.given),
        )
    }

    fn plan(&self, occasion: &str, secrets: &Secrets) -> Result<PlanFile, Problem> {
        self.console.say(format!("Planning with {} {occasion}...", self.planner.program.name.to_string_lossy()));
        let start = Instant::now();
        let file = self.planner.plan().map_err(|mut fault| {
            secrets.mask(&mut fault);
            Problem::new(format!("{fault}\nThe source is as it was."))
        })?;
        self.console.say(format!("Planned in {:.1} s.", start.elapsed().as_secs_f32()));
        Ok(file)
    }

    /// The edits that stay, which are not on the disk yet, and what to say. `with_static` adds the fixes that need no plan.
    pub fn fix(&self, input: PlanInput, with_static: bool) -> Result<(FixedFromPlan, Vec<String>), Problem> {
        let verification = Verification { files: &self.request.disk, input, with_static };
        let Verified { outcome, dropped } = verification.run(&|fixed, secrets| self.observe(input, fixed, secrets))?;
        if self.planner.is_interrupted() {
            return Err(Problem::new("interrupted; the source is as it was"));
        }
        let line = |(finding, reason): &(Finding, String)| {
            harmless(&format!("dropped: {}: {}: {reason}", finding.address, finding.advice))
        };
        let mut remarks = Vec::from_iter(dropped.iter().map(line).collect::<BTreeSet<_>>());
        if !outcome.fixed.applied.is_empty() {
            remarks.push("A plan with these edits adds no difference, and keeps every other one.".into());
        }
        Ok((outcome, remarks))
    }

    /// What a plan shows while the edits stand on the disk.
    fn observe(&self, input: PlanInput, fixed: &Fixed, secrets: &Secrets) -> Result<Trial, Problem> {
        with_edits(&fixed.changes, &self.request.editable_paths(), self.console, || {
            let file = match self.plan(&format!("with {}", count(fixed.applied.len(), "edit")), secrets) {
                Err(problem) if !self.planner.is_interrupted() => return Ok(Trial::Refused(problem)),
                file => file?,
            };
            let text = text_of(&file)?;
            let (plan, states, choices) =
                (&self.request.own_plan(&file, &text)?, file.states.as_ref(), &Choices::default());
            let input = PlanInput {
                plan,
                again: None,
                applied: None,
                base: None,
                states,
                choices,
                keeps_values: true,
                ..input
            };
            Ok(Trial::Planned(Observation::of(&mut PlanAnalysis::new(input, &self.request.disk)?)))
        })?
    }
}
