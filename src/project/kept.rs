//! Trees that the first pass keeps for the second, so that it need not read and parse them again.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use foldhash::HashMap;

use super::Group;
use crate::check::Triage;
use crate::syntax::Tree;

/// Source past this is parsed again, so that memory does not follow the size of the project.
const MAX_KEPT_BYTES: usize = 8 << 20;

pub(super) type Trees = Vec<(PathBuf, Arc<Tree>)>;

#[derive(Default)]
pub(super) struct KeptTrees(Mutex<Kept>);

#[derive(Default)]
struct Kept {
    by_folder: HashMap<PathBuf, Trees>,
    bytes: usize,
}

impl KeptTrees {
    fn lock(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Keeps those of a folder that the second pass is likely to open. A wrong guess only costs time.
    pub fn offer(&self, folder: &Path, triage: &Triage, mut trees: Trees) {
        if triage.as_root.is_empty() && triage.calls.is_empty() {
            return;
        }
        trees.iter_mut().filter_map(|(_, tree)| Arc::get_mut(tree)).for_each(Tree::shed_tokens);
        let bytes: usize = trees.iter().map(|(_, tree)| tree.bytes().len()).sum();
        let mut kept = self.lock();
        if kept.bytes + bytes <= MAX_KEPT_BYTES {
            kept.bytes += bytes;
            kept.by_folder.insert(folder.to_owned(), trees);
        }
    }

    pub fn of(&self, group: &Group) -> Trees {
        let folders = group.roots.keys().chain(group.called.iter().flat_map(|called| called.keys()));
        let kept = self.lock();
        folders.filter_map(|folder| kept.by_folder.get(folder)).flatten().cloned().collect()
    }
}
