//! What the evaluator gets for a reference or a file in one module instance.

use std::ffi::OsStr;
use std::path::PathBuf;

use foldhash::HashSet;

use super::ModuleInstance;
use super::references::WORKSPACE;
use crate::eval::{
    Budget, EvalError, Evaluated, FileId, FilePath, Host, Mark, Origin, PathEntry, Purpose, ReadAs, Recipe, Value,
    Watched,
};
use crate::files::{EntryKind, goes_in_a_circle, normalize};
use crate::module::InstanceKey;
use crate::schema::{Argument, BlockKind};
use crate::syntax::{MAX_FILE_BYTES, Tree};

impl ModuleInstance<'_, '_> {
    /// Where a function that hashes or lists files is to look.
    fn locate_data(&self, path: &FilePath) -> Option<PathBuf> {
        // Terraform takes `~` for the home folder.
        if matches!(path, FilePath::AsWritten(path) if path.starts_with('~')) { None } else { self.locate(path) }
    }
}

impl Host for ModuleInstance<'_, '_> {
    fn tree(&self, file: FileId) -> &Tree {
        &self.deployment.workspace.file(file).tree
    }

    fn purpose(&self) -> Purpose {
        self.deployment.purpose
    }

    fn resolve(&self, names: &[&str]) -> Result<(Value, usize), EvalError> {
        if let Some(config) = self.as_terragrunt() {
            return config.resolve(names);
        }
        Ok(match *names {
            ["local", name, ..] => (self.local(name)?, 2),
            ["var", name, ..] => (self.variable(name)?, 2),
            _ if self.purpose() == Purpose::Deployment => self.resolve_in_deployment(names),
            ["path", "module", ..] => (Value::unknown().with_recipe(Recipe::ModulePath), 2),
            ["ephemeral", ..] => (Value::unknown().marked(&Mark::Sensitive.into()), 1),
            _ => (Value::unknown(), 1),
        })
    }

    fn output_of_instance(&self, call: &str, key: &Value, output: &str) -> Option<Value> {
        if self.purpose() == Purpose::Source {
            return None;
        }
        let text = key.to_text()?;
        let is_counted = self.module().named(BlockKind::Module, call, "")?.sets(Argument::Count);
        let key = if is_counted { InstanceKey::Index(text.parse().ok()?) } else { InstanceKey::Name(text) };
        self.output_of(call, &key, output)
    }

    fn argument_of(&self, instance: usize, name: &str) -> Option<Value> {
        self.deployment.block_instance(instance).argument(name)
    }

    fn open(&self, path: &FilePath, read_as: ReadAs) -> Option<FileId> {
        let workspace = self.deployment.workspace;
        let file = workspace.open(&workspace.files.confine(&self.locate(path)?)?, Some(read_as)).ok()?;
        file.tree.source().is_utf8().then_some(file.id)
    }

    fn read_bytes(&self, path: &FilePath) -> Option<Vec<u8>> {
        let files = self.deployment.workspace.files;
        files.read(&files.confine(&self.locate_data(path)?)?).ok().filter(|bytes| bytes.len() <= MAX_FILE_BYTES)
    }

    fn look_at(&self, path: &FilePath) -> Option<PathEntry> {
        let (files, path) = (self.deployment.workspace.files, normalize(&self.locate_data(path)?));
        let nearest = path.ancestors().find(|above| files.kind(above).is_some())?;
        let real = files.confine(nearest)?;
        let text = |name: &OsStr| name.to_str().map(String::from);
        Some(match files.kind(&path) {
            None => PathEntry::Missing,
            Some(EntryKind::File) => PathEntry::File,
            Some(EntryKind::Folder) if goes_in_a_circle(files, &path, &real) => return None,
            Some(EntryKind::Folder) => {
                let folders = [files.folders(&real), files.linked_folders(&real)].concat();
                PathEntry::Folder {
                    files: files.list(&real).ok()?.iter().map(|name| text(name)).collect::<Option<_>>()?,
                    folders: folders.iter().map(|it| text(it.file_name()?)).collect::<Option<_>>()?,
                }
            }
        })
    }

    fn call(&self, function: &str, args: &[Value]) -> Option<Evaluated> {
        self.as_terragrunt()?.call(function, args)
    }

    fn note_comparison(&self, unknown: &Value, known: &Value, must_match: bool) {
        let is_workspace = |value: &Value| value.name().is_some_and(|named| named.text == WORKSPACE);
        if !unknown.alternatives().any(is_workspace) || known.marks.is_sensitive() {
            return;
        }
        let mut found = self.deployment.workspace_names.borrow_mut();
        found.is_closed |= must_match && is_workspace(unknown);
        match known.entries() {
            Some(entries) => found.names.extend(entries.keys().map(|key| key.to_string())),
            None => {
                let shown = known.members().chain([known]).filter(|it| !it.marks.is_sensitive());
                found.names.extend(shown.filter_map(Value::as_str).filter(|it| !it.is_empty()).map(String::from))
            }
        }
    }

    fn sample_of(&self, function: &str) -> Option<Value> {
        self.deployment.states.as_ref()?.sample_of(function)
    }

    fn note_opaque_read(&self, path: Option<&FilePath>) {
        let files = self.deployment.workspace.files;
        let real = path.and_then(|path| self.locate(path)).map(|path| files.confine(&path).unwrap_or(path));
        self.deployment.opaque_reads.borrow_mut().0.insert(real);
    }

    fn adopt(&self, tree: Tree) -> Option<FileId> {
        Some(self.deployment.workspace.adopt(tree).id)
    }

    fn instance(&self) -> usize {
        self.number()
    }

    fn budget(&self) -> &Budget {
        &self.deployment.budget
    }

    fn watched(&self) -> Option<&dyn Watched> {
        let places = &self.deployment.watched;
        if places.is_empty() { None } else { Some(places) }
    }
}

impl Watched for HashSet<Origin> {
    fn includes(&self, origin: Origin) -> bool {
        self.contains(&origin)
    }
}
