//! `fix --verify`: tries the edits with a second plan, and with more only if some must go.

use std::collections::{BTreeSet, HashMap};
use std::env;
use std::ffi::OsString;
use std::time::Instant;

use super::fix::remarks_on;
use super::request::{PlanRequest, parse, text_of};
use super::trial::with_edits;
use crate::cli::Console;
use crate::cli::render::{count, harmless};
use crate::commands::with_job;
use crate::files::{Overlay, Problem};
use crate::module::{Assignment, BlockAddress, Secrets};
use crate::plan::{Choice, Choices, DifferenceId, Objection, Observation, PlanAnalysis, PlanInput, TriedEdit};
use crate::rules::driver::Fixed;
use crate::rules::driver::{FixMode, Job};
use crate::rules::{Finding, Rule};
use crate::system::{PlanFile, Planner};

/// Arguments that would keep a plan from showing what an apply does, or that tfcanon gives itself.
const REFUSED: [&str; 7] =
    ["refresh", "refresh-only", "destroy", "out", "detailed-exitcode", "input", "generate-config-out"];

/// The most plans after the first. The edits that are not cleared by then are dropped.
const MAX_TRIALS: usize = 8;

pub struct Verifier<'a> {
    request: &'a PlanRequest<'a>,
    planner: Planner,
    console: &'a Console,
}

/// What an edit is known by, from one trial to the next.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum EditId {
    Planned(DifferenceId),
    Static(Rule, BlockAddress),
}

/// The source with some edits made, in memory.
struct Attempt {
    fixed: Fixed,
    ids: Vec<EditId>,
    edits: Vec<TriedEdit>,
    remarks: Vec<String>,
}

impl<'a> Verifier<'a> {
    pub fn new(
        request: &'a PlanRequest,
        arguments: &[OsString],
        given: &[Assignment],
        console: &'a Console,
    ) -> Result<Self, Problem> {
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
        let mut all = Vec::<OsString>::new();
        for assignment in given {
            match assignment {
                Assignment::Text { name, text } => all.extend(["-var".into(), format!("{name}={text}").into()]),
                other => all.extend(other.file().into_iter().flat_map(|path| ["-var-file".into(), path.into()])),
            }
        }
        let arguments = [&all, arguments].concat();
        Ok(Self { request, planner: Planner::new(&request.folder, arguments)?, console })
    }

    pub fn first_plan(&self) -> Result<PlanFile, Problem> {
        self.plan(
            "before any edit",
            &Secrets::of_module(&self.request.disk, &self.request.folder, &self.request.settings.given),
        )
    }

    fn plan(&self, occasion: &str, secrets: &Secrets) -> Result<PlanFile, Problem> {
        self.console.say(format!("Planning with {} {occasion}...", self.planner.program.to_string_lossy()));
        let start = Instant::now();
        let file = self.planner.plan().map_err(|mut fault| {
            secrets.mask(&mut fault);
            Problem::new(format!("{fault}\nThe source is as it was."))
        })?;
        self.console.say(format!("Planned in {:.1} s.", start.elapsed().as_secs_f32()));
        Ok(file)
    }

    /// The edits that stay, which are not on the disk yet, and what to say. `with_static` adds the fixes that need no plan.
    pub fn fix(&self, input: PlanInput, with_static: bool) -> Result<(Fixed, Vec<String>), Problem> {
        let mut first = PlanAnalysis::new(PlanInput { keeps_values: true, ..input }, &self.request.disk)?;
        let before = Observation::of(&mut first);
        let attempt = |left_out: &BTreeSet<EditId>| self.attempt(input, &before, with_static, left_out);
        let all = attempt(&BTreeSet::new())?;
        let (mut dropped, mut kept) = (HashMap::<EditId, String>::new(), BTreeSet::new());
        let (mut batches, mut trials) = (vec![BTreeSet::from_iter(all.ids.clone())], 0);
        while let Some(mut batch) = batches.pop().filter(|_| trials < MAX_TRIALS) {
            let left_out = all.ids.iter().filter(|id| !kept.contains(*id) && !batch.contains(*id));
            let tried = attempt(&left_out.cloned().collect())?;
            // An edit that several instances share needs them all.
            batch.retain(|id| tried.ids.contains(id));
            if batch.is_empty() {
                continue;
            }
            trials += 1;
            let objections = self.objections(input, &before, &tried, &first.secrets)?;
            let mut blamed =
                objections.iter().flat_map(|it| it.blamed.iter().map(|&at| (&tried.ids[at], &it.reason))).peekable();
            let was_whole = batch.len();
            match objections.first() {
                None => kept.extend(tried.ids.iter().cloned()),
                Some(_) if blamed.peek().is_some() && blamed.clone().any(|(id, _)| batch.contains(id)) => {
                    for (id, reason) in blamed.filter(|(id, _)| batch.remove(*id)) {
                        dropped.insert(id.clone(), reason.clone());
                    }
                    batches.push(batch);
                }
                Some(first) if was_whole == 1 => dropped.extend(batch.into_iter().map(|id| (id, first.reason.clone()))),
                Some(_) => {
                    let half = batch.iter().nth(was_whole / 2).cloned().map(|middle| batch.split_off(&middle));
                    batches.extend(half.into_iter().chain([batch]));
                }
            }
        }
        let mut last = attempt(&all.ids.iter().filter(|id| !kept.contains(*id)).cloned().collect())?;
        if self.planner.is_interrupted() {
            return Err(Problem::new("interrupted; the source is as it was"));
        }
        let mut remarks = Vec::from_iter(verdicts(&all, &last, &dropped));
        remarks.extend(
            (!last.ids.is_empty())
                .then(|| "A plan with these edits adds no difference, and keeps every other one.".into()),
        );
        remarks.append(&mut last.remarks);
        Ok((last.fixed, remarks))
    }

    fn attempt(
        &self,
        input: PlanInput,
        before: &Observation,
        with_static: bool,
        left_out: &BTreeSet<EditId>,
    ) -> Result<Attempt, Problem> {
        let (disk, mut choices) = (&self.request.disk, Choices::clone(input.choices));
        let planned = || left_out.iter().filter_map(|id| if let EditId::Planned(id) = id { Some(*id) } else { None });
        choices.by_difference.extend(planned().map(|id| (id, Choice::Leave)));
        let mut analysis = PlanAnalysis::new(PlanInput { choices: &choices, ..input }, disk)?;
        let (mut fixed, differences) = analysis.fix(disk);
        let remarks = remarks_on(&analysis, &mut fixed);
        let mut ids: Vec<_> = differences.iter().copied().map(EditId::Planned).collect();
        let claiming = |(finding, id): (&Finding, _)| TriedEdit { finding: finding.clone(), claims: vec![id] };
        let mut edits: Vec<_> = fixed.applied.iter().zip(differences).map(claiming).collect();
        if with_static {
            let mut edited = Overlay::new(disk);
            fixed.changes.iter().for_each(|change| edited.put_bytes(change.path.clone(), change.after.clone()));
            let id_of = |finding: &Finding| EditId::Static(finding.rule, finding.address.clone());
            let is_chosen = |finding: &Finding| {
                let is_settled = before.claims_of(finding).iter().any(|id| left_out.contains(&EditId::Planned(*id)));
                !left_out.contains(&id_of(finding)) && !is_settled && !before.is_edited(finding)
            };
            let job = |job: &Job| job.fix_only(FixMode::Fix, &is_chosen);
            let more = with_job(&edited, &self.request.configs, input.folder, input.in_scope, job).unwrap_or_default();
            ids.extend(more.applied.iter().map(id_of));
            edits.extend(more.applied.iter().map(|it| TriedEdit { finding: it.clone(), claims: before.claims_of(it) }));
            fixed = fixed.then(more);
        }
        Ok(Attempt { fixed, ids, edits, remarks })
    }

    fn objections(
        &self,
        input: PlanInput,
        before: &Observation,
        tried: &Attempt,
        secrets: &Secrets,
    ) -> Result<Vec<Objection>, Problem> {
        with_edits(&tried.fixed.changes, &self.request.editable_paths(), self.console, || {
            let file = self.plan(&format!("with {}", count(tried.edits.len(), "edit")), secrets)?;
            let text = text_of(&file)?;
            let (plan, states, choices) = (&parse(&file, &text)?, file.states.as_ref(), &Choices::default());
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
            let after = Observation::of(&mut PlanAnalysis::new(input, &self.request.disk)?);
            Ok(before.objections(&after, &tried.edits))
        })?
    }
}

/// A line for each edit that did not stay.
fn verdicts(all: &Attempt, last: &Attempt, dropped: &HashMap<EditId, String>) -> BTreeSet<String> {
    let gone = all.ids.iter().zip(&all.edits).filter(|(id, _)| !last.ids.contains(id));
    let line = |(id, TriedEdit { finding, .. }): (&EditId, &TriedEdit)| {
        let reason = dropped.get(id).map_or("it could not be verified apart from those that failed", String::as_str);
        harmless(&format!("dropped: {}: {}: {reason}", finding.address, finding.advice))
    };
    gone.map(line).collect()
}
