//! What a migration leaves for a person.

use std::path::PathBuf;

use similar::{Algorithm, DiffTag};

use crate::edit::FileChange;
use crate::module::File;
use crate::packs::{MigrationStep, Remark, StepAction};
use crate::syntax::Span;

/// A manual step or a note that a migration leaves for a person, at a place in the source.
#[derive(Clone)]
pub struct FollowUp<'w> {
    pub file: &'w File,
    pub at: Span,
    /// Whether it holds its block and the version constraint back. Otherwise it is a note.
    pub is_manual: bool,
    pub message: String,
    pub evidence: String,
}

/// A follow-up, as plain data.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Work {
    pub is_manual: bool,
    pub path: PathBuf,
    /// Before the edits.
    pub line: usize,
    /// Such as `aws_eip.nat`.
    pub subject: String,
    pub message: String,
    /// A link, or nothing.
    pub evidence: String,
}

impl<'w> FollowUp<'w> {
    pub fn manual(file: &'w File, at: Span, message: String) -> Self {
        Self { file, at, is_manual: true, message, evidence: String::new() }
    }

    /// What a `manual` or a `note` says.
    pub fn told(file: &'w File, at: Span, step: &MigrationStep, remark: &Remark) -> Self {
        let (why, path) = (step.why.as_deref().unwrap_or_default(), step.path.join("."));
        let message = if path.is_empty() { why.into() } else { format!("{path}: {why}") };
        Self { file, at, is_manual: remark.is_manual, message, evidence: step.evidence.clone() }
    }

    /// A step that could not be taken.
    pub fn refusal(file: &'w File, at: Span, step: &MigrationStep, obstacle: &str) -> Self {
        let what = match &step.action {
            StepAction::Default(value) => format!("{} may need its old default, {value}", step.path.join(".")),
            _ => step.to_string(),
        };
        let why = step.why.as_ref().map(|why| format!(" {why}")).unwrap_or_default();
        Self { evidence: step.evidence.clone(), ..Self::manual(file, at, format!("{what}, but {obstacle}.{why}")) }
    }

    pub fn about(&self, subject: &str) -> Work {
        let Self { file, at, is_manual, message, evidence } = self.clone();
        let line = file.line_of(at) as usize;
        Work { is_manual, path: file.path.clone(), line, subject: subject.into(), message, evidence }
    }
}

impl Work {
    /// Moves the line to where a change of its file leaves it.
    pub fn follow(&mut self, change: &FileChange) {
        // Blanks are left out, since an edit aligns the lines around it.
        let lines = |text: &[u8]| -> Vec<Vec<u8>> {
            let solid = |line: &[u8]| line.iter().filter(|it| !it.is_ascii_whitespace()).copied().collect();
            text.split(|byte| *byte == b'\n').map(solid).collect()
        };
        let operations = similar::capture_diff_slices(Algorithm::Myers, &lines(&change.before), &lines(&change.after));
        let (mut old, mut new) = (1, 1);
        for (tag, from, to) in operations.iter().map(similar::DiffOp::as_tag_tuple) {
            if self.line < old + from.len() {
                let limit = if tag == DiffTag::Delete { 0 } else { to.len() - 1 };
                self.line = new + (self.line - old).min(limit);
                return;
            }
            (old, new) = (old + from.len(), new + to.len());
        }
    }
}
