//! What each edit is wanted for, by every instance, scenario and caller that asks for it.

use std::collections::HashMap;
use std::sync::Arc;

use super::Audience;
use crate::edit::{
    Applies, BlockId, EditLocation, EditOption, EditStep, Edits, Expectation, ExpectedValue, is_only_a_result,
};
use crate::eval::{PathStep, Plain, ValuePath};
use crate::module::{Scenario, Workspace};
use crate::rules::{Draft, Finding};

/// A change that no draft asks for fails the proof, so these are all that an edit may do.
#[derive(Default)]
pub struct Wishes(HashMap<Edits, Wish>);

#[derive(Default)]
struct Wish {
    expectations: Vec<Expectation>,
    /// Why the edit needs review for one of those who ask.
    consequence: Option<String>,
}

impl Wishes {
    pub(super) fn add(&mut self, edits: Edits, expectations: Vec<Expectation>, consequence: Option<&str>) {
        let wish = self.0.entry(edits).or_default();
        wish.expectations.extend(expectations);
        wish.consequence = wish.consequence.take().or(consequence.map(Into::into));
    }

    pub fn add_all(&mut self, others: Wishes) {
        for (edits, wish) in others.0 {
            self.add(edits, wish.expectations, wish.consequence.as_deref());
        }
    }

    /// Gives each fix what it is expected to change, and the level of its strictest use.
    pub fn complete(self, findings: &mut [Finding]) {
        let shared: HashMap<_, (Arc<[Expectation]>, _)> =
            self.0.into_iter().map(|(edits, wish)| (edits, (wish.expectations.into(), wish.consequence))).collect();
        for fix in findings.iter_mut().flat_map(Finding::fixes_mut) {
            for (expected, consequence) in fix.steps.iter().filter_map(|step| shared.get(step)) {
                fix.expected.push(expected.clone());
                fix.consequence = fix.consequence.take().or(consequence.clone());
            }
        }
    }
}

/// Makes the expectations of one draft.
pub(super) struct Expecting<'a> {
    pub workspace: &'a Workspace<'a>,
    pub draft: &'a Draft,
    pub block: Arc<BlockId>,
    pub scenario: &'a Arc<Scenario>,
    pub audience: Audience,
}

impl Expecting<'_> {
    /// `location` is where the option edits.
    pub fn of_step(&self, step: &EditStep, option: &EditOption, location: EditLocation) -> Vec<Expectation> {
        let mut all = Vec::new();
        for change in &step.changes {
            let path = self.draft.subject.join(&change.path.0);
            let becomes = ExpectedValue::Becomes(change.new.as_ref().map(Plain::outline));
            if self.audience == Audience::OnePlan {
                all.push(self.expect(
                    Applies::Beyond {
                        planned: self.scenario.clone(),
                        conditions: self.draft.conditions.clone(),
                        is_for_one_root: self.draft.is_for_one_root,
                    },
                    &path,
                    becomes.clone(),
                ));
            }
            if option.rewrites && is_only_a_result(self.workspace, option.watched) {
                let is_in_resource = matches!(location, EditLocation::OneUse | EditLocation::Resource);
                let rewritten = if is_in_resource { ExpectedValue::RewrittenWithin } else { ExpectedValue::Rewritten };
                all.push(self.expect(Applies::Anywhere, &path, rewritten));
            }
            all.extend(
                option.is_conditional.then(|| self.expect(Applies::Anywhere, &path, ExpectedValue::Conditional)),
            );
            // Relations pass over a block without instances, and so make no draft for it.
            if self.draft.is_provisional {
                all.push(self.expect(Applies::WhereSwitchedOff, &path, becomes.clone()));
            }
            let was = change.old.as_ref().map(Plain::outline);
            all.push(Expectation { was, ..self.expect(self.instance(), &path, becomes) });
        }
        all
    }

    pub fn of_ignoring(&self) -> Vec<Expectation> {
        let entry = self.draft.attribute_use.path.to_string();
        let path = ValuePath(["lifecycle", "ignore_changes", &entry].map(|key| PathStep::Key(key.into())).into());
        let added = || ExpectedValue::Becomes(Some(Plain::Bool(true)));
        vec![self.expect(self.instance(), &path, added()), self.expect(Applies::Anywhere, &path, added())]
    }

    fn instance(&self) -> Applies {
        Applies::Instance(self.scenario.clone(), self.draft.attribute_use.address.clone())
    }

    fn expect(&self, applies: Applies, path: &ValuePath, value: ExpectedValue) -> Expectation {
        Expectation { block: self.block.clone(), applies, path: path.clone(), was: None, value }
    }
}
