//! The folders that have another path than in an earlier revision.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// By the present path.
#[derive(Debug, Default)]
pub struct MovedFolders(BTreeMap<PathBuf, PathBuf>);

impl MovedFolders {
    /// `files` has the old and the new folder of each file that moved. A folder comes from where most of its files do.
    pub fn of(files: impl Iterator<Item = (PathBuf, PathBuf)>) -> Self {
        let mut counts = BTreeMap::<_, usize>::new();
        for pair in files {
            *counts.entry(pair).or_default() += 1;
        }
        let mut pairs = Vec::from_iter(counts);
        pairs.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        let mut moved = BTreeMap::new();
        for ((old, new), _) in pairs {
            if !moved.contains_key(&new) && !moved.values().any(|taken| *taken == old) {
                moved.insert(new, old);
            }
        }
        Self(moved)
    }

    /// Where a folder was then.
    pub fn earlier<'p>(&'p self, folder: &'p Path) -> &'p Path {
        self.0.get(folder).map_or(folder, PathBuf::as_path)
    }

    /// Where a file was then, if it has moved with its folder.
    pub fn earlier_file(&self, file: &Path) -> PathBuf {
        let parts = file.parent().zip(file.file_name());
        parts.map_or(file.to_owned(), |(folder, name)| self.earlier(folder).join(name))
    }
}
