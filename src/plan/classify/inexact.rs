//! What may be said and edited where a plan shows a value only in part, or not at all.

use super::read_back::match_trimmed;
use super::{AttributeDiff, Classification, Classifier, SourceAtPath};
use crate::eval::{PathStep, Value, ValueChange, ValuePath};
use crate::packs::FixRestriction;
use crate::packs::readback::document;
use crate::plan::fixes::FixAction;
use crate::plan::{Choice, DifferenceCause, Verdict};

const ONE_SIDE: &str = "the plan does not show one side, so nothing is compared or edited";
const SENSITIVE: &str = "the text does not show the value, so nothing is compared or edited; a saved plan has it";
const WHITESPACE: &str = "the two differ only in white space, which the text does not show; a saved plan has it";
const IN_PART: &str = "the text shows this value only in part; a saved plan has all of it";

impl Classifier<'_, '_, '_> {
    pub(super) fn not_shown(
        &self,
        diff: &AttributeDiff,
        source: Option<&SourceAtPath>,
        choice: Choice,
    ) -> Classification {
        if self.input.plan.text.is_none() {
            return Classification::new(Verdict::Change, DifferenceCause::Unknown, ONE_SIDE);
        }
        let mut found = match diff.planned.as_ref().and_then(Value::as_str) {
            Some(planned) if diff.secret_from.is_none() => self.whitespace(diff, source, planned),
            _ => self.masked(diff, source),
        };
        let is_partly_unread = self.records.is_partly_unread();
        if is_partly_unread || choice == Choice::Leave || self.is_edited(diff, source) == Some(true) {
            found.edits.clear();
        }
        // To ignore an attribute takes no value.
        if let (Some(source), Choice::Ignore(named), false) = (source, choice, is_partly_unread) {
            found.edits = self.ignoring(diff, source, &found, named);
            found.edits.retain(|edit| !self.has_doubtful_position(&edit.path));
        }
        found
    }

    /// A pack may foresee just this difference, and then its edit needs no more than the source.
    fn whitespace(&self, diff: &AttributeDiff, source: Option<&SourceAtPath>, planned: &str) -> Classification {
        let is_as_written = source.and_then(|(_, written)| written.as_ref()?.as_str()) == Some(planned);
        match match_trimmed(&self.predictions, diff).filter(|_| is_as_written) {
            Some((prediction, matching)) => self.read_back(diff, prediction, &matching),
            None => Classification::new(Verdict::Lookalike, DifferenceCause::Unknown, WHITESPACE),
        }
    }

    /// That a lookup has found another image is told by the source, whatever the two values are.
    fn masked(&self, diff: &AttributeDiff, source: Option<&SourceAtPath>) -> Classification {
        let is_looked_up = |(_, written): &&SourceAtPath| {
            let marks = written.as_ref().map(Value::all_marks).unwrap_or_default();
            marks.impure_function().is_none() && marks.references().all(|it| it.is_data)
        };
        let has_both = diff.stored.iter().chain(&diff.planned).filter(|side| side.is_unknown()).count() == 2;
        let [stored, planned] = ["(as it was)", "(changed)"].map(|words| Some(Value::string(words)));
        let differing = AttributeDiff { stored, planned, ..diff.clone() };
        let by_rule =
            source.filter(is_looked_up).filter(|_| has_both).and_then(|it| self.ask_rules(&differing, it, None));
        let rotation = by_rule.filter(|found| found.verdict == Verdict::Rotation);
        rotation.unwrap_or_else(|| Classification::new(Verdict::Change, DifferenceCause::Unknown, SENSITIVE))
    }

    /// Whether a path picks an element of a list in which the text and the source could not be matched.
    fn has_doubtful_position(&self, path: &ValuePath) -> bool {
        self.records
            .inexact
            .iter()
            .any(|list| matches!(path.0.strip_prefix(&list.0[..]), Some([PathStep::Index(_), ..])))
    }

    /// Nothing is noise, and no value is written, on the strength of a value that is not all there.
    pub(super) fn keep_to_what_is_shown(&self, diff: &AttributeDiff, found: &mut Classification) {
        let (inexact, is_inexact) = (&self.records.inexact, self.records.is_inexact(diff));
        if is_inexact && found.verdict == Verdict::Noise {
            (found.verdict, found.similarity) = (Verdict::Lookalike, None);
            found.reason = format!("{} (not certain: {IN_PART})", found.reason);
        }
        let is_partly_unread = self.records.is_partly_unread();
        let is_of_elements = diff.elements().iter().any(|all| !all.is_empty());
        if is_partly_unread
            && is_of_elements
            && (found.verdict, found.cause) == (Verdict::Change, DifferenceCause::Unknown)
        {
            found.reason = "a part of the text is missing, so these need not be all its elements".into();
        }
        for edit in &mut found.edits {
            // The source's positions need not be the plan's.
            let touches = |start: &ValuePath, changes: &[ValueChange]| {
                let mut paths = changes.iter().map(|change| start.join(&change.path.0).without_indexes());
                paths.any(|path| inexact.iter().any(|it| it.without_indexes().overlaps(&path)))
            };
            let needs_more = match &edit.action {
                FixAction::Ignore(_) => is_partly_unread || self.has_doubtful_position(&edit.path),
                // The text does not show how a document is laid out.
                FixAction::Edit(changes) | FixAction::EditDocument(changes)
                    if self.input.plan.text.is_some()
                        && changes.iter().flat_map(|it| &it.new).any(holds_a_document) =>
                {
                    true
                }
                FixAction::Edit(changes) => is_inexact || touches(&ValuePath::default(), changes),
                FixAction::EditDocument(changes) => is_inexact || touches(&edit.path, changes),
                FixAction::Cure(..) | FixAction::Refer(_) => is_inexact,
            };
            if needs_more {
                edit.restriction = FixRestriction::NoFix(IN_PART.into());
            }
        }
    }
}

fn holds_a_document(value: &Value) -> bool {
    value.as_str().and_then(document).is_some() || value.members().any(holds_a_document)
}
