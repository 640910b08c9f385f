//! Files as they were when a job first read them.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::{Cache, EntryKind, FileKind, Files, FoundModules};
use crate::syntax::{Source, Tree};

/// The amount of source that is kept as trees. More is parsed again when needed, so that memory does not follow the
/// size of a job.
const MAX_PARSED_BYTES: usize = 8 << 20;

/// A view of files that keeps the first version that it reads of each. Edits are offsets, and suit only the text that
/// they were made for. If a file changes meanwhile, the writer notices.
pub struct PinnedFiles<'a> {
    base: &'a dyn Files,
    /// The files that were read. A tree without tokens stands for bytes that have not been parsed.
    seen: Cache<PathBuf, Arc<Tree>>,
    parsed_bytes: AtomicUsize,
    /// The resolved folders of called modules. Every root of a job asks for the same called modules, and for the files
    /// that they read.
    modules: Cache<PathBuf, Option<PathBuf>>,
    confined: Cache<PathBuf, Option<PathBuf>>,
    listings: Cache<PathBuf, Vec<OsString>>,
    subfolders: Cache<PathBuf, Vec<PathBuf>>,
    linked: Cache<PathBuf, Vec<PathBuf>>,
    kinds: Cache<PathBuf, Option<EntryKind>>,
    digests: Cache<PathBuf, u64>,
}

impl<'a> PinnedFiles<'a> {
    pub fn new(base: &'a dyn Files) -> Self {
        let (seen, parsed_bytes, modules, confined, listings, subfolders, linked, kinds, digests) = Default::default();
        Self { base, seen, parsed_bytes, modules, confined, listings, subfolders, linked, kinds, digests }
    }

    pub fn has_read(&self, path: &Path) -> bool {
        self.seen.has(path) || self.digests.has(path)
    }

    fn pinned(&self, path: &Path) -> io::Result<Arc<Tree>> {
        self.seen.try_get_or(path, || match self.base.parsed(path) {
            Some(tree) => Ok(tree),
            None => Ok(Arc::new(self.parse(path, self.base.read(path)?))),
        })
    }

    fn parse(&self, path: &Path, bytes: Vec<u8>) -> Tree {
        let is_source =
            matches!(FileKind::of(path), Some(FileKind::Config | FileKind::Variables | FileKind::Terragrunt));
        if is_source && self.parsed_bytes.fetch_add(bytes.len(), Relaxed) + bytes.len() <= MAX_PARSED_BYTES {
            Tree::parse(bytes).unwrap_or_else(|error| Tree::plain(error.source))
        } else {
            Tree::plain(Source::new(bytes))
        }
    }
}

impl Files for PinnedFiles<'_> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        Ok(self.pinned(path)?.bytes().to_vec())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        self.listings.try_get_or(folder, || self.base.list(folder))
    }

    fn folders(&self, folder: &Path) -> Vec<PathBuf> {
        self.subfolders.get_or(folder, || self.base.folders(folder))
    }

    fn linked_folders(&self, folder: &Path) -> Vec<PathBuf> {
        self.linked.get_or(folder, || self.base.linked_folders(folder))
    }

    fn kind(&self, path: &Path) -> Option<EntryKind> {
        self.kinds.get_or(path, || self.base.kind(path))
    }

    fn confine(&self, path: &Path) -> Option<PathBuf> {
        self.confined.get_or(path, || self.base.confine(path))
    }

    fn confine_module(&self, folder: &Path) -> Option<PathBuf> {
        self.modules.get_or(folder, || self.base.confine_module(folder))
    }

    fn digest(&self, path: &Path) -> io::Result<u64> {
        self.digests.try_get_or(path, || self.base.digest(path))
    }

    fn is_executable(&self, path: &Path) -> bool {
        self.base.is_executable(path)
    }

    fn parsed(&self, path: &Path) -> Option<Arc<Tree>> {
        self.pinned(path).ok()
    }

    fn modules_below(&self, top: &Path) -> FoundModules {
        self.base.modules_below(top)
    }

    fn environment_variable(&self, name: &str) -> Option<String> {
        self.base.environment_variable(name)
    }
}
