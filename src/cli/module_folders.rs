//! Finds the modules for `json --recursive` and `diff --recursive`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use parking_lot::Mutex;

use super::{Common, Console};
use crate::files::{FileKind, Files, Problem, cache_around};
use crate::project::Progress;
use crate::project::config::{Configs, Excludes};
use crate::system::{Disk, Walk};

pub struct ModuleSearch<'a> {
    pub common: &'a Common,
    pub honours_gitignore: bool,
    pub configs: &'a Configs,
    pub console: &'a Console,
}

impl ModuleSearch<'_> {
    fn excludes(&self) -> Result<Excludes, Problem> {
        Excludes::new(&self.common.exclude, Disk::locate(Path::new(".")))
    }

    fn is_wanted(&self, files: &dyn Files, path: &Path) -> bool {
        let is_excluded = |folder| self.configs.for_folder(files, folder).is_ok_and(|settings| settings.excludes(path));
        FileKind::of(path).is_some_and(FileKind::is_config) && !path.parent().is_none_or(is_excluded)
    }

    /// The folders that hold a file of a module which is neither ignored nor excluded.
    pub fn on_disk(&self, top: &Path, disk: &dyn Files) -> Result<BTreeSet<PathBuf>, Problem> {
        let (excludes, progress) = (&self.excludes()?, &Progress::default());
        let walk = Walk {
            is_recursive: true,
            honours_gitignore: self.honours_gitignore,
            keeps_data_files: true,
            excludes,
            progress,
        };
        let folders = Mutex::new(BTreeSet::new());
        let mut problems = walk.run(&[top.to_owned()], &|path, _| {
            if self.is_wanted(disk, path) {
                folders.lock().extend(path.parent().map(Path::to_owned));
            }
        });
        problems.sort();
        for problem in &problems {
            self.console.problem(problem);
        }
        Ok(folders.into_inner())
    }

    /// The same among these files of a revision, with today's configuration.
    pub fn among<'p>(
        &self,
        top: &Path,
        paths: impl Iterator<Item = &'p Path>,
        disk: &dyn Files,
    ) -> Result<BTreeSet<PathBuf>, Problem> {
        let excludes = self.excludes()?;
        let is_shown = |path: &&Path| {
            let is_hidden = |below: &Path| below.iter().any(|name| name.as_encoded_bytes().starts_with(b"."));
            path.strip_prefix(top).is_ok_and(|below| !is_hidden(below))
                && cache_around(path).is_none()
                && !path.ancestors().take_while(|above| *above != top).any(|above| excludes.matches(above, top))
        };
        Ok(paths
            .filter(is_shown)
            .filter(|path| self.is_wanted(disk, path))
            .filter_map(|path| Some(path.parent()?.to_owned()))
            .collect())
    }
}
