//! The two sides of a diff as they may be shown. Masks keep every line in its place.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::variables::from_environment;
use crate::edit::FileChange;
use crate::files::{Cache, FileKind, Files, Overlay, is_module_file, is_variable_file};
use crate::module::{Given, MASK, Module, Secrets, Workspace, sensitive_literals};
use crate::project::{CallGraph, Repository, RepositoryIndex, RepositorySearch};
use crate::syntax::{Span, Tree};
use crate::system::Disk;

/// How far above a variable file its module is looked for, as for `envs/prod/eu.tfvars`.
const MAX_FOLDERS_UP: usize = 3;

pub struct DiffMasks {
    paths: Vec<PathBuf>,
    disk: OnceLock<Disk>,
    /// A value from `TF_VAR_` may be a secret that the source repeats.
    given: Given,
    index: Arc<OnceLock<RepositoryIndex>>,
    by_folder: Cache<PathBuf, Arc<Secrets>>,
}

impl DiffMasks {
    /// `paths` are those that the user gave.
    pub fn new(paths: &[PathBuf]) -> Self {
        Self {
            paths: paths.to_vec(),
            disk: OnceLock::new(),
            given: from_environment(),
            index: Arc::default(),
            by_folder: Cache::default(),
        }
    }

    fn search<'d>(&self, disk: &'d Disk) -> RepositorySearch<'d> {
        RepositorySearch { files: disk, found: self.index.clone() }
    }

    /// Without the values that the file's module calls sensitive, nor those among `known`.
    pub fn sides(&self, change: &FileChange, known: &Secrets) -> [Vec<u8>; 2] {
        let (disk, path) = (self.disk.get_or_init(|| Disk::new(&self.paths)), Disk::locate(&change.path));
        let (folder, mut known) = (module_folder(disk, &path), Cow::Borrowed(known));
        if FileKind::of(&path).is_some_and(FileKind::is_foreign) {
            // Only the modules of the units that read a file say which of its values are sensitive.
            let read = |folder: &Path| Repository::new(CallGraph::read(disk, &[folder.into()]), self.search(disk));
            for unit in read(folder).whole().source_readers(&path) {
                known
                    .to_mut()
                    .add_all(&self.by_folder.get_or(unit, || Secrets::of_module(disk, unit, &self.given).into()));
            }
        }
        // On stdin the text is not the one on disk, and may have secrets of its own.
        let own = if disk.read(&path).is_ok_and(|saved| saved == change.before) {
            self.by_folder.get_or(folder, || Secrets::of_module(disk, folder, &self.given).into())
        } else {
            let mut files = Overlay::new(disk);
            files.put_bytes(path.clone(), change.before.clone());
            Arc::new(Secrets::of_module(&files, folder, &self.given))
        };
        [&change.before, &change.after].map(|text| {
            let by_name = Tree::parse(&**text).ok().map(|tree| match is_variable_file(&path) {
                true => without(text, sensitive_variables(disk, folder, &tree)),
                false => without(text, [known.arguments_in(&tree), sensitive_literals(&tree)].concat()),
            });
            known.masked(&own.masked(by_name.as_ref().unwrap_or(text)))
        })
    }
}

/// The folder of the module that a file belongs to. A variable file or a test may lie below it.
fn module_folder<'p>(files: &dyn Files, path: &'p Path) -> &'p Path {
    let own = path.parent().unwrap_or(path);
    if FileKind::of(path).is_some_and(|kind| kind.is_config() || kind.is_foreign()) {
        return own;
    }
    let has_config = |folder: &&Path| {
        let names = files.confine(folder).and_then(|_| files.list(folder).ok()).unwrap_or_default();
        names.iter().any(is_module_file)
    };
    own.ancestors().take(1 + MAX_FOLDERS_UP).find(has_config).unwrap_or(own)
}

/// What a variable file gives to sensitive variables, or to any if no module is in sight to say which those are.
fn sensitive_variables(files: &dyn Files, folder: &Path, tree: &Tree) -> Vec<Span> {
    let workspace = Workspace::new(files);
    let module = Module::load(&workspace, folder);
    let is_public = |name: &str| !module.files.is_empty() && !module.is_sensitive_variable(name);
    tree.body().attributes().filter(|it| !is_public(tree.slice(it.name))).map(|it| it.value.span).collect()
}

fn without(text: &[u8], mut values: Vec<Span>) -> Vec<u8> {
    let (mut masked, mut copied) = (Vec::new(), 0);
    values.sort_by_key(|value| (value.start, Reverse(value.end)));
    for value in values.into_iter().map(Span::range) {
        if value.start < copied {
            continue;
        }
        let lines = text[value.clone()].split(|&byte| byte == b'\n').map(|_| MASK).collect::<Vec<_>>();
        masked.extend([&text[copied..value.start], lines.join("\n").as_bytes()].concat());
        copied = value.end;
    }
    [&masked, &text[copied..]].concat()
}
