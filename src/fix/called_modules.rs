//! Parses a module once for all the callers in its group.

use std::collections::HashMap;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::Group;
use crate::module::{FileKind, Files};
use crate::syntax::Tree;

/// Source that is kept as trees, so that memory does not follow the size of a group.
const MAX_KEPT_BYTES: usize = 1 << 20;

pub(super) struct CalledModules<'a> {
    base: &'a dyn Files,
    group: &'a Group,
    kept: Mutex<(HashMap<PathBuf, Arc<Tree>>, usize)>,
}

impl<'a> CalledModules<'a> {
    pub fn new(base: &'a dyn Files, group: &'a Group) -> Self {
        Self { base, group, kept: Mutex::default() }
    }

    fn shared(&self, path: &Path) -> Option<Arc<Tree>> {
        let lock = || self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(tree) = lock().0.get(path) {
            return Some(tree.clone());
        }
        let tree = Arc::new(Tree::parse(self.base.read(path).ok()?).ok()?);
        let (trees, bytes) = &mut *lock();
        *bytes += tree.bytes().len();
        if *bytes <= MAX_KEPT_BYTES {
            trees.insert(path.to_owned(), tree.clone());
        }
        Some(tree)
    }
}

impl Files for CalledModules<'_> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.base.read(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        self.base.list(folder)
    }

    fn confine(&self, path: &Path) -> Option<PathBuf> {
        self.base.confine(path)
    }

    fn confine_module(&self, folder: &Path) -> Option<PathBuf> {
        self.base.confine_module(folder)
    }

    fn parsed(&self, path: &Path) -> Option<Arc<Tree>> {
        let is_called = FileKind::of(path) == Some(FileKind::Config)
            && path.parent().is_some_and(|folder| self.group.is_relevant(folder));
        self.base.parsed(path).or_else(|| is_called.then(|| self.shared(path))?)
    }
}
