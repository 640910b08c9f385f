//! What a rule reports. Findings own their data, so they outlive the files they are about.

use std::path::PathBuf;

use super::Rule;
use crate::module::Excerpt;
use crate::syntax::Span;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Finding {
    pub path: PathBuf,
    /// Where the value is written. It has no text if the line may hold a secret.
    pub at: Excerpt,
    pub rule: Rule,
    /// The resource, with its module path and instance key where those are known.
    pub address: String,
    /// What will happen.
    pub message: String,
    pub why: String,
    /// The affected versions, in words.
    pub versions: String,
    /// What to do; with a fix, what the fix does.
    pub advice: String,
    /// A link.
    pub evidence: String,
    pub fix: Option<Fix>,
    /// Where the value enters the resource.
    pub used_at: Option<(PathBuf, Span)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Safe,
    Review,
}

/// Edits that are applied all together or not at all.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fix {
    pub level: Level,
    /// What the user accepts with a `review` fix.
    pub consequence: Option<String>,
    pub edits: Vec<Edit>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Edit {
    pub path: PathBuf,
    pub span: Span,
    pub text: String,
}

impl Level {
    pub fn name(self) -> &'static str {
        match self {
            Level::Safe => "safe",
            Level::Review => "review",
        }
    }
}
