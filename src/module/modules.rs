//! The modules that one analysis has loaded. Its deployments share them, also between threads.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::downloads::Downloads;
use super::providers::Locked;
use super::{Environment, File, FileSet, Module, Unit, Workspace};
use crate::files::Cache;

/// A handle that is cheap to copy.
#[derive(Clone)]
pub struct Modules<'w> {
    pub workspace: &'w Workspace<'w>,
    loaded: Arc<Loaded<'w>>,
}

#[derive(Default)]
struct Loaded<'w> {
    modules: Cache<(PathBuf, FileSet), Arc<Module<'w>>>,
    units: Cache<(PathBuf, FileSet), Arc<Module<'w>>>,
    /// By the root module and its callers.
    locks: Cache<(PathBuf, Arc<[PathBuf]>), Arc<Locked>>,
    downloads: Cache<PathBuf, Arc<Downloads>>,
}

impl<'w> Modules<'w> {
    pub fn new(workspace: &'w Workspace<'w>) -> Self {
        Self { workspace, loaded: Arc::default() }
    }

    pub fn load(&self, folder: &Path, file_set: FileSet) -> Arc<Module<'w>> {
        let load = || Module::load_with(self.workspace, folder, file_set).into();
        self.loaded.modules.get_or(&(folder.to_owned(), file_set), load)
    }

    /// What Terraform reads when it is run for this folder. For a Terragrunt unit, that is the module which it runs.
    pub fn load_root(&self, folder: &Path, file_set: FileSet) -> Arc<Module<'w>> {
        let own = self.load(folder, file_set);
        let load = || Unit::read(self, &own).map_or(own.clone(), |unit| unit.into_module(self, &own, file_set).into());
        self.loaded.units.get_or(&(folder.to_owned(), file_set), load)
    }

    /// The module that a file of source belongs to.
    pub fn of_file(&self, file: &File) -> Option<Arc<Module<'w>>> {
        Some(self.load(file.path.parent()?, FileSet::All))
    }

    pub(super) fn locked(&self, environment: &Environment) -> Arc<Locked> {
        let read = || Locked::read(self.workspace.files, &environment.root, &environment.callers).into();
        self.loaded.locks.get_or(&(environment.root.clone(), environment.callers.clone()), read)
    }

    pub(super) fn downloads(&self, root: &Path) -> Arc<Downloads> {
        self.loaded.downloads.get_or(root, || Downloads::read(self.workspace.files, root).into())
    }
}
