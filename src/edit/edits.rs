//! Edits as data that outlives the reading of the source that they were made for.

use std::cmp::Ordering;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::sync::Arc;

use crate::syntax::Span;

/// A span of a file, and the text that takes its place.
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
