//! Files as a fresh checkout has them.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use super::{EntryKind, Files, cache_around};

/// Other files, but for what Terraform and Terragrunt have downloaded.
pub struct WithoutDownloads<'a>(pub &'a dyn Files);

impl WithoutDownloads<'_> {
    fn holding(&self, path: &Path) -> io::Result<&dyn Files> {
        if cache_around(path).is_some() { Err(io::ErrorKind::NotFound.into()) } else { Ok(self.0) }
    }
}

impl Files for WithoutDownloads<'_> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.holding(path)?.read(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        self.holding(folder)?.list(folder)
    }

    fn folders(&self, folder: &Path) -> Vec<PathBuf> {
        self.0.folders(folder).into_iter().filter(|inner| self.holding(inner).is_ok()).collect()
    }

    fn linked_folders(&self, folder: &Path) -> Vec<PathBuf> {
        self.0.linked_folders(folder).into_iter().filter(|inner| self.holding(inner).is_ok()).collect()
    }

    fn kind(&self, path: &Path) -> Option<EntryKind> {
        self.holding(path).ok()?.kind(path)
    }

    fn confine(&self, path: &Path) -> Option<PathBuf> {
        self.holding(path).ok()?.confine(path)
    }

    fn digest(&self, path: &Path) -> io::Result<u64> {
        self.holding(path)?.digest(path)
    }

    fn is_executable(&self, path: &Path) -> bool {
        self.holding(path).is_ok_and(|files| files.is_executable(path))
    }

    fn environment_variable(&self, name: &str) -> Option<String> {
        self.0.environment_variable(name)
    }
}
