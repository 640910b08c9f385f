//! Compares the plans from before and after some edits. An empty plan alone proves nothing: reverting an edit gives one.

use std::collections::{HashMap, HashSet};

use super::analysis::KeptDiff;
use super::classify::{AttributeDiff, is_same};
use super::{DifferenceCause, DifferenceId, PlanAnalysis, Verdict};
use crate::eval::ValuePath;
use crate::impact::Action;
use crate::module::ResourceAddress;
use crate::rules::{Finding, Rule};

/// What one plan would do, apart from its text.
pub struct Observation {
    resources: Vec<ObservedResource>,
    /// The blocks that it looked at whole, changed or not.
    covered: HashSet<ResourceAddress>,
    outputs: Vec<String>,
}

struct ObservedResource {
    address: ResourceAddress,
    deposed: Option<String>,
    /// With secrets masked.
    shown: String,
    action: Action,
    differences: Vec<ObservedDifference>,
}

struct ObservedDifference {
    kept: KeptDiff,
    place: String,
    verdict: Verdict,
    cause: DifferenceCause,
}

/// An edit under trial.
#[derive(Clone)]
pub struct TriedEdit {
    pub finding: Finding,
    /// The differences in the first plan that it means to remove.
    pub claims: Vec<DifferenceId>,
}

/// Something in the second plan that speaks against the edits.
pub struct Objection {
    /// Positions among the edits. Empty where none of them touches the resource.
    pub blamed: Vec<usize>,
    pub reason: String,
}

impl Observation {
    /// The analysis must have kept its values.
    pub fn of(analysis: &mut PlanAnalysis) -> Self {
        let resource = |(report, (address, kept)): (&super::ResourceReport, (_, Vec<_>))| {
            let differences = report.differences.iter().zip(kept);
            let observed = |(it, kept): (&super::PlanDifference, _)| ObservedDifference {
                kept,
                place: it.place(),
                verdict: it.verdict,
                cause: it.cause,
            };
            let (deposed, shown, action) = (report.deposed.clone(), report.address.to_string(), report.action);
            ObservedResource { address, deposed, shown, action, differences: differences.map(observed).collect() }
        };
        Self {
            resources: analysis
                .report
                .resources
                .iter()
                .zip(std::mem::take(&mut analysis.values))
                .map(resource)
                .collect(),
            covered: std::mem::take(&mut analysis.covered),
            outputs: analysis.report.outputs.iter().map(|(name, _)| name.clone()).collect(),
        }
    }

    /// Whether a finding is about a value that is edited since `--base`.
    pub fn is_edited(&self, finding: &Finding) -> bool {
        self.touched_by(finding).any(|(_, difference)| difference.cause == DifferenceCause::Edit)
    }

    /// What a fix that the source alone calls for may remove: noise, and what its own rule explains and does not hide.
    pub fn claims_of(&self, finding: &Finding) -> Vec<DifferenceId> {
        let is_cure =
            |rule: Rule| rule == finding.rule && finding.fix.as_ref().is_some_and(|fix| !fix.ignores_changes());
        let is_claimed = |it: &ObservedDifference| match it.cause {
            DifferenceCause::Rule(rule) => is_cure(rule),
            _ => matches!(it.verdict, Verdict::Noise | Verdict::Rotation),
        };
        self.touched_by(finding).filter(|(_, difference)| is_claimed(difference)).map(|(id, _)| id).collect()
    }

    fn touched_by<'s>(&'s self, finding: &'s Finding) -> impl Iterator<Item = (DifferenceId, &'s ObservedDifference)> {
        let resources = self.resources.iter().enumerate().filter(|(_, it)| is_in_block(finding, &it.address));
        let all = resources
            .flat_map(|(at, it)| it.differences.iter().enumerate().map(move |(number, it)| ((at, number), it)));
        all.filter(|(_, it)| it.kept.diff.keys().overlaps(&finding.attribute.without_indexes()))
    }

    /// `self` is the plan before some `moved` blocks were added. With them it must destroy less, and replace no more.
    pub fn objection_to_moves(&self, after: &Self) -> Option<String> {
        let replaced = |plan: &Self| -> HashSet<_> {
            plan.resources.iter().filter(|it| it.action == Action::Replace).map(|it| it.address.clone()).collect()
        };
        let (was_replaced, destroyed) =
            (replaced(self), |plan: &Self| plan.resources.iter().filter(|it| it.action.destroys()).count());
        match after.resources.iter().find(|it| it.action == Action::Replace && !was_replaced.contains(&it.address)) {
            Some(new) => Some(format!("the plan would replace {}", new.shown)),
            None => (destroyed(after) >= destroyed(self)).then(|| "the plan would destroy as much as before".into()),
        }
    }

    /// `self` is the plan before the edits.
    pub fn objections(&self, after: &Self, edits: &[TriedEdit]) -> Vec<Objection> {
        let mut objections = Vec::new();
        let mut object = |address: &ResourceAddress, path: &ValuePath, reason| {
            objections.push(Objection { blamed: suspects(edits, address, path), reason });
        };
        for TriedEdit { finding, .. } in edits {
            if let Some(address) = finding.address.as_resource()
                && !after.covered.contains(&address.in_source())
            {
                object(
                    address,
                    &finding.attribute,
                    "the plan leaves out this resource, or another instance of its block".into(),
                );
            }
        }
        let claimed: HashSet<_> = edits.iter().flat_map(|edit| &edit.claims).collect();
        let mut later: HashMap<_, _> = after.resources.iter().map(|it| ((&it.address, &it.deposed), it)).collect();
        for (position, old) in self.resources.iter().enumerate() {
            let new = later.remove(&(&old.address, &old.deposed));
            if let Some(new) = new
                .filter(|new| new.action != old.action && (old.action, new.action) != (Action::Replace, Action::Update))
            {
                object(
                    &old.address,
                    &ValuePath::default(),
                    format!("the plan would {} {}", new.action.name(), new.shown),
                );
            }
            let mut left: Vec<_> = new.iter().flat_map(|new| &new.differences).collect();
            for (number, difference) in old.differences.iter().enumerate() {
                let same = left.iter().position(|other| difference.is_like(other)).map(|at| left.remove(at));
                let (keys, name) = (difference.kept.diff.keys(), old.name_of(difference));
                match (claimed.contains(&(position, number)), same) {
                    (true, Some(_)) => object(&old.address, &keys, format!("{name} is still planned")),
                    (false, None) if difference.must_stay(old.action) => {
                        object(&old.address, &keys, format!("{name} would no longer be planned as it was"));
                    }
                    _ => {}
                }
            }
            for added in left.into_iter().filter(|it| it.verdict != Verdict::KnockOn) {
                object(
                    &old.address,
                    &added.kept.diff.keys(),
                    format!("it adds a difference in {}", old.name_of(added)),
                );
            }
        }
        for new in after.resources.iter().filter(|it| later.contains_key(&(&it.address, &it.deposed))) {
            for added in new
                .differences
                .iter()
                .filter(|it| it.verdict != Verdict::KnockOn)
                .chain(new.differences.first())
                .take(1)
            {
                object(
                    &new.address,
                    &added.kept.diff.keys(),
                    format!("it adds a difference in {}", new.name_of(added)),
                );
            }
        }
        let outputs = after.outputs.iter().filter(|name| !self.outputs.contains(name));
        objections.extend(
            outputs.map(|name| Objection { blamed: Vec::new(), reason: format!("it changes the output `{name}`") }),
        );
        objections
    }
}

impl ObservedResource {
    fn name_of(&self, difference: &ObservedDifference) -> String {
        if difference.place.is_empty() {
            self.shown.clone()
        } else {
            format!("`{}` of {}", difference.place, self.shown)
        }
    }
}

impl ObservedDifference {
    /// A knock-on comes and goes with what it follows, and so may noise. A replacement also shows the omitted values that
    /// a provider leaves alone in an update.
    fn must_stay(&self, action: Action) -> bool {
        !matches!(self.verdict, Verdict::KnockOn | Verdict::Noise)
            && (action, self.cause) != (Action::Replace, DifferenceCause::Omitted)
    }

    fn is_like(&self, other: &Self) -> bool {
        let (a, b): (&AttributeDiff, _) = (&self.kept.diff, &other.kept.diff);
        let outline = |diff: &AttributeDiff| diff.planned.as_ref().map(crate::snapshot::SnapshotValue::outline);
        a.keys() == b.keys()
            && is_same(a.stored.as_ref(), b.stored.as_ref())
            && (self.kept.is_volatile || outline(a) == outline(b))
    }
}

/// One edit holds for every instance of its block, under every caller.
fn is_in_block(finding: &Finding, address: &ResourceAddress) -> bool {
    finding.address.is_in_block_of(address)
}

/// The edits of that value, or else all those of the resource.
fn suspects(edits: &[TriedEdit], address: &ResourceAddress, path: &ValuePath) -> Vec<usize> {
    let of_block: Vec<_> = (0..edits.len()).filter(|&at| is_in_block(&edits[at].finding, address)).collect();
    let is_of_value = |at: &usize| edits[*at].finding.attribute.without_indexes().overlaps(&path.without_indexes());
    Some(of_block.iter().copied().filter(is_of_value).collect())
        .filter(|it: &Vec<_>| !it.is_empty())
        .unwrap_or(of_block)
}
