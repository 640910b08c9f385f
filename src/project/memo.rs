//! What an editor's next look at a module can take over from the last.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use foldhash::HashMap;

use crate::check::Triage;
use crate::module::{File, Module, Reach, Readers};
use crate::syntax::Tree;

/// It holds until the configuration, or a file outside the module's own folder, changes.
#[derive(Default)]
pub struct Memo {
    called: Mutex<BTreeMap<PathBuf, Triage>>,
    /// Each with the tree that it was read from.
    readers: Mutex<HashMap<PathBuf, (Arc<Tree>, Readers)>>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Memo {
    /// The lock is not held during the work, so that formatting does not wait for diagnostics.
    pub(super) fn triage(&self, folder: &Path, work: impl FnOnce() -> Triage) -> Triage {
        let known = locked(&self.called).get(folder).cloned();
        known.unwrap_or_else(|| {
            let triage = work();
            locked(&self.called).insert(folder.to_owned(), triage.clone());
            triage
        })
    }

    pub(super) fn reach(&self, module: &Module, paths: &[&Path]) -> Option<Reach> {
        let mut all = locked(&self.readers);
        let mut earlier = std::mem::take(&mut *all);
        let current = |file: &&File| {
            let kept = earlier.remove_entry(&file.path).filter(|(_, (tree, _))| Arc::ptr_eq(tree, &file.tree));
            kept.unwrap_or_else(|| (file.path.clone(), (file.tree.clone(), Readers::in_file(file))))
        };
        *all = module.files.iter().map(current).collect();
        Reach::of(module, paths, all.values().map(|(_, readers)| readers))
    }
}
