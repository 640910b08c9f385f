//! Documents that were found to need nothing.
//!
//! Working out what is stored for a document is most of an analysis, and the same one comes again for each set of inputs, each round of
//! fixes and each keystroke in an editor.

use std::collections::HashSet;

use parking_lot::{Mutex, MutexGuard};

use crate::eval::{Value, to_json};
use crate::packs::readback::{Candidate, Modelled};

/// The limits on the number and the size of documents, which bound the memory. When the set is full, it starts again.
const MAX_DOCUMENTS: usize = 2048;
const MAX_DOCUMENT_BYTES: usize = 16 << 10;

/// All that the verdict on a document depends on.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct DocumentKey(Vec<(usize, usize, bool)>, String);

#[derive(Debug, Default)]
pub struct QuietDocuments(Mutex<HashSet<DocumentKey>>);

impl DocumentKey {
    /// Returns the key of a document, or `None` for a value that is no document, or is not wholly known.
    pub fn of(modelled: &Modelled, written: &Value) -> Option<Self> {
        let text =
            (modelled.model.is_json && !modelled.model.kind.is_always_respelled()).then(|| to_json(written))??;
        let candidates = modelled.candidates.iter().map(Candidate::identity);
        (text.len() <= MAX_DOCUMENT_BYTES).then(|| Self(candidates.collect(), text))
    }
}

impl QuietDocuments {
    pub fn contains(&self, key: &DocumentKey) -> bool {
        self.keys().contains(key)
    }

    pub fn insert(&self, key: DocumentKey) {
        let mut keys = self.keys();
        if keys.len() >= MAX_DOCUMENTS {
            keys.clear();
        }
        keys.insert(key);
    }

    fn keys(&self) -> MutexGuard<'_, HashSet<DocumentKey>> {
        self.0.lock()
    }
}
