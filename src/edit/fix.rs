//! A fix as data: its edits, what they are meant to change, and how far it can be trusted.

use std::cmp::Ordering;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::sync::Arc;

use super::Expectation;
use crate::syntax::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Safe,
    Review,
}

/// Edits that are applied all together or not at all.
#[derive(Clone, Debug)]
pub struct Fix {
    /// What the user accepts with it. A fix with none is `safe`.
    pub consequence: Option<String>,
    /// The edits for each of the changes that the fix is made of.
    pub steps: Vec<Edits>,
    /// For each step, all that it may change in a snapshot.
    pub expected: Vec<Arc<[Expectation]>>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Edit {
    pub path: PathBuf,
    pub span: Span,
    pub text: String,
    /// Whether it adds a member, so that another fix may add one at the same place.
    pub appends: bool,
}

/// A list that is cheap to copy, hash and compare. Thousands of findings can share one long edit.
#[derive(Clone, Debug)]
pub struct Edits {
    list: Arc<[Edit]>,
    digest: u64,
}

impl Level {
    pub fn name(self) -> &'static str {
        match self {
            Level::Safe => "safe",
            Level::Review => "review",
        }
    }
}

impl Fix {
    pub fn level(&self) -> Level {
        if self.consequence.is_some() { Level::Review } else { Level::Safe }
    }

    /// In order, with an edit that two steps share given once.
    pub fn edits(&self) -> Vec<&Edit> {
        let mut edits: Vec<&Edit> = self.steps.iter().flat_map(Edits::iter).collect();
        edits.sort_by_key(|edit| (&edit.path, edit.span));
        edits.dedup();
        edits
    }

    /// Whether it adds to `ignore_changes`, and so hides a difference where others cure it.
    pub fn ignores_changes(&self) -> bool {
        self.expectations().any(|expectation| expectation.path.first_key() == Some("lifecycle"))
    }

    pub fn expectations(&self) -> impl Iterator<Item = &Expectation> {
        self.expected.iter().flat_map(|step| step.iter())
    }
}

/// What a fix expects follows from its edits, and so takes no part.
impl Ord for Fix {
    fn cmp(&self, other: &Self) -> Ordering {
        (&self.consequence, &self.steps).cmp(&(&other.consequence, &other.steps))
    }
}

impl PartialOrd for Fix {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Fix {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Fix {}

impl Edits {
    pub fn iter(&self) -> std::slice::Iter<'_, Edit> {
        self.list.iter()
    }
}

impl FromIterator<Edit> for Edits {
    fn from_iter<I: IntoIterator<Item = Edit>>(edits: I) -> Self {
        let list: Arc<[Edit]> = edits.into_iter().collect();
        Self { digest: BuildHasherDefault::<DefaultHasher>::default().hash_one(&list), list }
    }
}

impl Ord for Edits {
    fn cmp(&self, other: &Self) -> Ordering {
        if Arc::ptr_eq(&self.list, &other.list) { Ordering::Equal } else { self.list.cmp(&other.list) }
    }
}

impl PartialOrd for Edits {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Edits {
    fn eq(&self, other: &Self) -> bool {
        self.digest == other.digest && self.cmp(other).is_eq()
    }
}

impl Eq for Edits {}

impl Hash for Edits {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.digest.hash(state);
    }
}
