//! The disk as one module's analysis saw it: trees to use again, and enough to notice that they are out of date.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};
use std::{fs, io};

use parking_lot::{Mutex, MutexGuard};

use crate::files::{EntryKind, FileKind, Files, FoundModules, is_module_file};
use crate::syntax::{Source, Tree};
use crate::system::Disk;

/// The coarsest clock of a file system. A file written this recently can change again and keep its stamp.
const CLOCK_TICK: Duration = Duration::from_secs(2);

pub struct DiskCache {
    pub disk: Disk,
    seen: Mutex<Seen>,
}

#[derive(Default)]
struct Seen {
    /// The files that were asked for, with those that were missing, since a lock file or a configuration may appear.
    files: HashMap<PathBuf, SeenFile>,
    listings: HashMap<PathBuf, Option<Vec<OsString>>>,
    has_changed: bool,
}

struct SeenFile {
    stamp: Stamp,
    /// The file's tree, which is plain unless it is source that parses. It is `None` if it could not be read.
    tree: Option<Arc<Tree>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stamp {
    Missing,
    Settled(SystemTime, u64),
    /// Only the bytes can tell whether the file has changed.
    Unsure,
}

impl Stamp {
    fn of(path: &Path) -> Self {
        let Ok(metadata) = fs::metadata(path) else { return Self::Missing };
        let settled = metadata.modified().ok().filter(|time| time.elapsed().is_ok_and(|age| age > CLOCK_TICK));
        settled.map_or(Self::Unsure, |time| Self::Settled(time, metadata.len()))
    }
}

impl DiskCache {
    pub fn new(disk: Disk) -> Self {
        Self { disk, seen: Mutex::default() }
    }

    /// Forgets what has changed on disk, and says whether anything has.
    pub fn look_at_all(&self) -> bool {
        self.look_at(|_| true, |_| true)
    }

    /// The same for one folder, and for files that are no source, such as the configuration.
    pub fn look_at_folder(&self, folder: &Path) {
        let is_near = |file: &Path| file.parent() == Some(folder) || !file.file_name().is_some_and(is_module_file);
        self.look_at(|listed| listed == folder, is_near);
    }

    /// The lock is taken for each entry apart, so that formatting need not wait for another thread's look.
    fn look_at(&self, is_folder: impl Fn(&Path) -> bool, is_file: impl Fn(&Path) -> bool) -> bool {
        let folders = Vec::from_iter(self.seen().listings.keys().filter(|it| is_folder(it)).cloned());
        let files = Vec::from_iter(self.seen().files.keys().filter(|it| is_file(it)).cloned());
        let mut has_changed = false;
        for folder in folders {
            let names = self.disk.list(&folder).ok();
            let mut seen = self.seen();
            if seen.listings.get(&folder).is_some_and(|known| *known != names) {
                seen.listings.remove(&folder);
                (seen.has_changed, has_changed) = (true, true);
            }
        }
        for path in files {
            let stamp = Stamp::of(&path);
            let mut seen = self.seen();
            let Some(file) = seen.files.get_mut(&path) else { continue };
            let is_untouched = std::mem::replace(&mut file.stamp, stamp) == stamp && stamp != Stamp::Unsure;
            if !is_untouched && self.disk.read(&path).ok().as_deref() != file.tree.as_deref().map(Tree::bytes) {
                seen.files.remove(&path);
                (seen.has_changed, has_changed) = (true, true);
            }
        }
        has_changed
    }

    /// Whether any look has found a change since this was last asked.
    pub fn take_change(&self) -> bool {
        std::mem::take(&mut self.seen().has_changed)
    }

    /// Has the next look compare the bytes of the files of this name, whatever their stamps say.
    pub fn mark_stale(&self, path: &Path) {
        let mut seen = self.seen();
        let named = seen.files.iter_mut().filter(|(known, _)| known.file_name() == path.file_name());
        for (_, file) in named {
            file.stamp = Stamp::Unsure;
        }
    }

    pub fn has_listed(&self, folder: &Path) -> bool {
        self.seen().listings.contains_key(folder)
    }

    fn seen(&self) -> MutexGuard<'_, Seen> {
        self.seen.lock()
    }

    fn tree(&self, path: &Path) -> Option<Arc<Tree>> {
        if let Some(file) = self.seen().files.get(path) {
            return file.tree.clone();
        }
        let stamp = Stamp::of(path);
        let tree = self.disk.read(path).ok().map(|bytes| match FileKind::of(path) {
            Some(FileKind::Config | FileKind::Variables) => {
                Tree::parse(bytes).unwrap_or_else(|error| Tree::plain(error.source))
            }
            _ => Tree::plain(Source::new(bytes)),
        });
        let tree = tree.map(Arc::new);
        self.seen().files.insert(path.to_owned(), SeenFile { stamp, tree: tree.clone() });
        tree
    }
}

impl Files for DiskCache {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        // Errors cannot be kept, so the disk is asked for its reason again.
        self.tree(path).map_or_else(|| self.disk.read(path), |tree| Ok(tree.bytes().to_vec()))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        let names =
            self.seen().listings.entry(folder.to_owned()).or_insert_with(|| self.disk.list(folder).ok()).clone();
        names.map_or_else(|| self.disk.list(folder), Ok)
    }

    fn folders(&self, folder: &Path) -> Vec<PathBuf> {
        self.disk.folders(folder)
    }

    fn linked_folders(&self, folder: &Path) -> Vec<PathBuf> {
        self.disk.linked_folders(folder)
    }

    fn kind(&self, path: &Path) -> Option<EntryKind> {
        self.disk.kind(path)
    }

    fn confine(&self, path: &Path) -> Option<PathBuf> {
        let real = self.disk.confine(path);
        if real.is_none() && !self.disk.is_on_another_host(path) && Stamp::of(path) == Stamp::Missing {
            self.seen().files.entry(path.to_owned()).or_insert(SeenFile { stamp: Stamp::Missing, tree: None });
        }
        real
    }

    fn confine_module(&self, folder: &Path) -> Option<PathBuf> {
        self.disk.confine_module(folder)
    }

    fn digest(&self, path: &Path) -> io::Result<u64> {
        self.disk.digest(path)
    }

    fn is_executable(&self, path: &Path) -> bool {
        self.disk.is_executable(path)
    }

    fn parsed(&self, path: &Path) -> Option<Arc<Tree>> {
        self.tree(path)
    }

    fn modules_below(&self, top: &Path) -> FoundModules {
        self.disk.modules_below(top)
    }

    fn environment_variable(&self, name: &str) -> Option<String> {
        self.disk.environment_variable(name)
    }
}
