//! The modules that one analysis has loaded. Its deployments share them, also between threads.

use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use foldhash::HashMap;

use super::downloads::Downloads;
use super::providers::Locked;
use super::{Environment, File, FileSet, Module, Workspace};

/// A handle that is cheap to copy.
#[derive(Clone)]
pub struct Modules<'w> {
    pub workspace: &'w Workspace<'w>,
    loaded: Arc<Loaded<'w>>,
}

type Cache<K, V> = Mutex<HashMap<K, Arc<V>>>;

#[derive(Default)]
struct Loaded<'w> {
    modules: Cache<(PathBuf, FileSet), Module<'w>>,
    /// By the root module and its callers.
    locks: Cache<(PathBuf, Arc<[PathBuf]>), Locked>,
    downloads: Cache<PathBuf, Downloads>,
}

impl<'w> Modules<'w> {
    pub fn new(workspace: &'w Workspace<'w>) -> Self {
        Self { workspace, loaded: Arc::default() }
    }

    pub fn load(&self, folder: &Path, file_set: FileSet) -> Arc<Module<'w>> {
        let load = || Module::load_with(self.workspace, folder, file_set);
        remembered(&self.loaded.modules, (folder.to_owned(), file_set), load)
    }

    /// The module that a file of source belongs to.
    pub fn of_file(&self, file: &File) -> Option<Arc<Module<'w>>> {
        Some(self.load(file.path.parent()?, FileSet::All))
    }

    pub(super) fn locked(&self, environment: &Environment) -> Arc<Locked> {
        let read = || Locked::read(self.workspace.files, &environment.root, &environment.callers);
        remembered(&self.loaded.locks, (environment.root.clone(), environment.callers.clone()), read)
    }

    pub(super) fn downloads(&self, root: &Path) -> Arc<Downloads> {
        remembered(&self.loaded.downloads, root.to_owned(), || Downloads::read(self.workspace.files, root))
    }
}

/// The lock is not held while the value is worked out. If another thread is first, its value counts.
fn remembered<K: Eq + Hash, V>(cache: &Cache<K, V>, key: K, compute: impl FnOnce() -> V) -> Arc<V> {
    let lock = || cache.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = lock().get(&key) {
        return known.clone();
    }
    let value = Arc::new(compute());
    lock().entry(key).or_insert(value).clone()
}
