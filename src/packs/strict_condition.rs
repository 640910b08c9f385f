//! The conditions of a relation. They hold only for certain, so that an unknown value never becomes a finding.

use super::condition::{Tests, outline};
use super::{Condition, Pattern, Regexp};
use crate::eval::{Recipe, Value, is_null_or_empty_collection};

#[derive(Debug, Default)]
pub struct StrictCondition {
    pub all: Condition,
    pub has: Tests,
    pub lacks: Tests,
    /// Paths of which two must be known to differ, as the bounds of a pool that can scale do. The search tests these.
    pub unequal: Vec<Pattern>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Answer {
    No,
    Maybe,
    Yes,
}

impl StrictCondition {
    pub fn holds(&self, subject: &Value) -> bool {
        let passes = |tests: &Tests| tests.iter().map(|test| all_match(test, subject)).min().unwrap_or(Answer::Yes);
        passes(&self.all.when) == Answer::Yes
            && self.all.unless.iter().all(|tests| passes(tests) == Answer::No)
            && self.has.iter().all(|test| some_matches(test, subject) == Answer::Yes)
            && self.lacks.iter().all(|test| some_matches(test, subject) == Answer::No)
    }

    pub fn paths(&self) -> impl Iterator<Item = &Pattern> {
        let tests = self.all.when.iter().chain(self.all.unless.iter().flatten()).chain(&self.has).chain(&self.lacks);
        tests.map(|(path, _)| path).chain(&self.unequal)
    }
}

/// Returns one answer for each value at the path that is not null or an empty list, and a maybe for what cannot be
/// seen.
fn answers((path, wanted): &(Pattern, Option<Regexp>), subject: &Value) -> Vec<Answer> {
    let present =
        path.find(subject).into_iter().map(|(_, value)| value).filter(|value| !is_null_or_empty_collection(value));
    let unseen = path.is_partly_hidden_in(subject).then_some(Answer::Maybe);
    present.map(|value| answer(wanted.as_ref(), value)).chain(unseen).collect()
}

fn answer(wanted: Option<&Regexp>, value: &Value) -> Answer {
    if value.choices().is_some() {
        let options = value.alternatives().filter(|option| option.choices().is_none());
        let answers: Vec<_> =
            options.map(|it| if is_null_or_empty_collection(it) { Answer::No } else { answer(wanted, it) }).collect();
        let is_undisputed = |first: &Answer| answers.iter().all(|other| other == first);
        return answers.first().copied().filter(is_undisputed).unwrap_or(Answer::Maybe);
    }
    let has_known_part = matches!(value.recipe.as_deref(), Some(Recipe::Pieces(_)));
    match wanted {
        None => Answer::Yes,
        Some(regexp) if value.is_unknown() && !has_known_part && regexp.source != ".+" => Answer::Maybe,
        Some(regexp) if regexp.matches(&outline(value)) => Answer::Yes,
        Some(_) if value.is_unknown() => Answer::Maybe,
        Some(_) => Answer::No,
    }
}

fn all_match(test: &(Pattern, Option<Regexp>), subject: &Value) -> Answer {
    match (&test.1, answers(test, subject).into_iter()) {
        (Some(_), answers) => answers.min().unwrap_or(Answer::No),
        // The test asks for no value.
        (None, answers) => match answers.max() {
            Some(Answer::Yes) => Answer::No,
            Some(Answer::Maybe) => Answer::Maybe,
            Some(Answer::No) | None => Answer::Yes,
        },
    }
}

fn some_matches(test: &(Pattern, Option<Regexp>), subject: &Value) -> Answer {
    // What a `dynamic` block over an unknown collection seems to hold may not be there.
    let at_most = if test.0.is_partly_hidden_in(subject) { Answer::Maybe } else { Answer::Yes };
    answers(test, subject).into_iter().max().unwrap_or(Answer::No).min(at_most)
}
