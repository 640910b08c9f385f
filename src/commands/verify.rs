//! `fix --verify`: tries the edits with a second plan, and with more only if some must go.

use std::collections::{BTreeSet, HashMap};

use super::plan::FixedFromPlan;
use super::with_job;
use crate::files::{Files, Problem};
use crate::module::{BlockAddress, Secrets};
use crate::plan::{Choice, Choices, DifferenceId, Observation, PlanAnalysis, PlanInput, TriedEdit};
use crate::rules::driver::{FixMode, Fixed, Job};
use crate::rules::{Finding, Rule};

/// The most plans after the first. The edits that are not cleared by then are dropped.
const MAX_TRIALS: usize = 8;
/// Terraform refuses an edit before it refreshes anything, so such a plan is quick, and there may be more of them.
const MAX_REFUSALS: usize = 16;

pub struct Verification<'a> {
    pub files: &'a dyn Files,
    /// The plan before any edit.
    pub input: PlanInput<'a>,
    /// Whether the fixes that need no plan are tried too.
    pub with_static: bool,
}

pub struct Verified {
    /// With the edits that stay.
    pub outcome: FixedFromPlan,
    /// The other edits, each with the reason.
    pub dropped: Vec<(Finding, String)>,
}

/// Makes a plan with some edits. Its messages must not show the secrets.
type Observe<'a> = &'a dyn Fn(&Fixed, &Secrets) -> Result<Trial, Problem>;

pub enum Trial {
    Planned(Observation),
    /// Terraform has failed, perhaps for one of the edits.
    Refused(Problem),
}

/// What an edit is known by, from one trial to the next.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum EditId {
    Planned(DifferenceId),
    Static(Rule, BlockAddress),
}

/// The source with some edits made, in memory.
struct Attempt {
    outcome: FixedFromPlan,
    ids: Vec<EditId>,
    edits: Vec<TriedEdit>,
}

impl Verification<'_> {
    pub fn run(&self, observe: Observe) -> Result<Verified, Problem> {
        let mut first = PlanAnalysis::new(PlanInput { keeps_values: true, ..self.input }, self.files)?;
        let before = Observation::of(&mut first);
        let attempt = |left_out: &BTreeSet<EditId>| self.attempt(&before, left_out);
        let all = attempt(&BTreeSet::new())?;
        let (mut dropped, mut kept) = (HashMap::<EditId, String>::new(), BTreeSet::new());
        let (mut batches, mut trials) = (vec![BTreeSet::from_iter(all.ids.clone())], 0);
        let mut refusals = Vec::new();
        while trials < MAX_TRIALS
            && refusals.len() < MAX_REFUSALS
            && let Some(mut batch) = batches.pop()
        {
            let left_out = all.ids.iter().filter(|id| !kept.contains(*id) && !batch.contains(*id));
            let tried = attempt(&left_out.cloned().collect())?;
            // An edit that several instances share needs them all.
            batch.retain(|id| tried.ids.contains(id));
            if batch.is_empty() {
                continue;
            }
            let objections = match observe(&tried.outcome.fixed, &first.secrets)? {
                Trial::Planned(after) => {
                    trials += 1;
                    before.objections(&after, &tried.edits)
                }
                Trial::Refused(problem) => {
                    if batch.len() == 1 {
                        dropped.extend(batch.into_iter().map(|id| (id, reason_in(&problem))));
                    } else {
                        batches.extend(halves(batch));
                    }
                    refusals.push(problem);
                    continue;
                }
            };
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
                Some(_) => batches.extend(halves(batch)),
            }
        }
        // If no plan has worked, the edits need not be the reason.
        if let (0, Some(problem)) = (trials, refusals.into_iter().next()) {
            return Err(problem);
        }
        let last = attempt(&all.ids.iter().filter(|id| !kept.contains(*id)).cloned().collect())?;
        let gone = all.ids.iter().zip(all.edits).filter(|(id, _)| !last.ids.contains(id));
        let with_reason = |(id, edit): (&EditId, TriedEdit)| {
            let reason =
                dropped.get(id).map_or("it could not be verified apart from those that failed", String::as_str);
            (edit.finding, reason.to_owned())
        };
        let (mut dropped, mut outcome) = (Vec::from_iter(gone.map(with_reason)), last.outcome);
        // The `moved` blocks change which instances the plan has, and so get a trial of their own.
        let moved = first.moved_blocks(self.files, &outcome.fixed);
        let copy = |fixed: &Fixed| Fixed { changes: fixed.changes.clone(), ..Fixed::default() };
        let objection = match moved.applied.is_empty() {
            true => None,
            false => match observe(&copy(&outcome.fixed).then(copy(&moved)), &first.secrets)? {
                Trial::Planned(after) => before.objection_to_moves(&after),
                Trial::Refused(problem) if trials == 0 => return Err(problem),
                Trial::Refused(problem) => Some(reason_in(&problem)),
            },
        };
        match objection {
            Some(reason) => dropped.extend(moved.applied.into_iter().map(|finding| (finding, reason.clone()))),
            None => outcome.add_moved_blocks(moved, &first, self.files),
        }
        Ok(Verified { dropped, outcome })
    }

    fn attempt(&self, before: &Observation, left_out: &BTreeSet<EditId>) -> Result<Attempt, Problem> {
        let (input, mut choices) = (self.input, Choices::clone(self.input.choices));
        for id in left_out {
            if let EditId::Planned(id) = id {
                choices.by_difference.insert(*id, Choice::Leave);
            }
        }
        let mut analysis = PlanAnalysis::new(PlanInput { choices: &choices, ..input }, self.files)?;
        let mut outcome = FixedFromPlan::of_differences(&mut analysis, self.files);
        let mut ids: Vec<_> = outcome.differences.iter().copied().map(EditId::Planned).collect();
        let claiming =
            |(finding, id): (&Finding, &DifferenceId)| TriedEdit { finding: finding.clone(), claims: vec![*id] };
        let mut edits: Vec<_> = outcome.fixed.applied.iter().zip(&outcome.differences).map(claiming).collect();
        if self.with_static {
            let edited = outcome.fixed.laid_over(self.files);
            let id_of = |finding: &Finding| EditId::Static(finding.rule, finding.address.clone());
            let is_chosen = |finding: &Finding| {
                let is_settled = before.claims_of(finding).iter().any(|id| left_out.contains(&EditId::Planned(*id)));
                !left_out.contains(&id_of(finding)) && !is_settled && !before.is_edited(finding)
            };
            let job = |job: &Job| job.fix_only(FixMode::Fix, &is_chosen);
            let more =
                with_job(&edited, input.configs, input.search, input.folder, input.in_scope, job).unwrap_or_default();
            ids.extend(more.applied.iter().map(id_of));
            edits.extend(more.applied.iter().map(|it| TriedEdit { finding: it.clone(), claims: before.claims_of(it) }));
            outcome.fixed = outcome.fixed.then(more);
        }
        Ok(Attempt { outcome, ids, edits })
    }
}

fn halves(mut batch: BTreeSet<EditId>) -> impl Iterator<Item = BTreeSet<EditId>> {
    let half = batch.iter().nth(batch.len() / 2).cloned().map(|middle| batch.split_off(&middle));
    half.into_iter().chain([batch])
}

/// The lines after the first say what to do about a plan that fails for another reason.
fn reason_in(refusal: &Problem) -> String {
    refusal.message.lines().next().unwrap_or_default().into()
}
