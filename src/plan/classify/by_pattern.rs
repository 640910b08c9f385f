//! What a pattern of `--accept` or `--ignore-changes` chooses for one difference.

use super::{AttributeDiff, Classification, Classifier};
use crate::eval::{PathStep, Value, ValuePath};
use crate::plan::owners::is_rewritten_by_others;
use crate::plan::{Choice, DifferenceCause, Verdict};

impl Classifier<'_, '_, '_> {
    /// Where nothing else is chosen, a pattern may choose.
    pub fn classify(&self, diff: &AttributeDiff, choice: Choice) -> Classification {
        let (found, address) = (self.classify_with(diff, choice), &self.change.address);
        let mut patterns = self.input.choices.patterns.iter().filter(|_| choice == Choice::ByEvidence);
        match patterns.find(|(pattern, _)| pattern.matches(address, &diff.path, found.cause)) {
            Some(_) if found.verdict == Verdict::KnockOn || self.may_be_edited(diff, &found) => found,
            Some((_, true)) => self.classify_with(diff, Choice::Ignore(0)),
            Some(_) if found.verdict == Verdict::Change && self.is_rewritten_by_others(diff) => {
                self.classify_with(diff, Choice::Ignore(0))
            }
            Some(_) => self.classify_with(diff, Choice::AcceptResource),
            None => found,
        }
    }

    /// Without `--base`, a real change must show that it is no edit.
    pub(super) fn may_be_edited(&self, diff: &AttributeDiff, found: &Classification) -> bool {
        found.edited.unwrap_or_else(|| match (found.verdict, found.cause) {
            _ if self.was_just_applied() || self.records.repeats(diff) => false,
            (Verdict::Change, DifferenceCause::Unknown | DifferenceCause::Outside) => !self.was_as_planned(diff),
            _ => false,
        })
    }

    pub(super) fn is_rewritten_by_others(&self, diff: &AttributeDiff) -> bool {
        // A map that comes as a whole may have no other keys.
        let only_keys = diff.stored.as_ref().and_then(Value::entries).filter(|it| !it.is_empty());
        let is_theirs = |path: &ValuePath| is_rewritten_by_others(&self.change.address.type_name, path);
        match only_keys {
            Some(entries) => entries.keys().all(|key| is_theirs(&diff.path.then(PathStep::Key(key.clone())))),
            None => is_theirs(&diff.path),
        }
    }
}
