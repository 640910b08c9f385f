//! What the evaluator gets for a reference or a file in one module instance.

use std::ffi::OsStr;

use super::*;
use crate::files::{EntryKind, normalize};
use crate::module::ResourceMode;
use crate::schema::{Argument, BlockKind};
use crate::syntax::{MAX_FILE_BYTES, Tree};

impl ModuleInstance<'_, '_> {
    pub(super) fn output(&self, call: &str, key: &InstanceKey, name: &str) -> Option<Value> {
        let call = self.module().named(BlockKind::Module, call, "").filter(|_| self.is_lenient() || self.is_whole())?;
        let child = self.child(call, key)?;
        let output = child.module().named(BlockKind::Output, name, "")?;
        let (attribute, is_sensitive) = (output.attribute(Argument::Value)?, self.is_whole() && output.is_sensitive());
        let value = child.remembered("output", name, || Ok(child.passed_on(attribute, &Scope::default()))).ok()?;
        Some(if is_sensitive { value.marked(&Mark::Sensitive.into()) } else { value })
    }

    fn reference(&self, at: Origin, mode: ResourceMode, type_name: &str, name: &str) -> Value {
        let (is_data, type_name, name) = (mode == ResourceMode::Data, type_name.into(), name.into());
        let reference = Reference { instance: self.index, is_data, type_name, name, key: None, attribute: None, at };
        let replayed =
            self.deployment.options.replay.as_ref().and_then(|it| it.state(&self.deployment.address_of(&reference)));
        replayed.unwrap_or_else(|| Value::unknown().marked(&Mark::Reference(Rc::new(reference)).into()))
    }

    /// Where a function that hashes or lists files is to look.
    fn locate_data(&self, path: &FilePath) -> Option<PathBuf> {
        // Terraform takes `~` for the home folder.
        let is_at_home = matches!(path, FilePath::AsWritten(path) if path.starts_with('~'));
        self.locate(path).filter(|_| self.deployment.options.looks_at_files && !is_at_home)
    }
}

impl Host for ModuleInstance<'_, '_> {
    fn tree(&self, file: FileId) -> &Tree {
        &self.deployment.workspace.file(file).tree
    }

    fn resolve(&self, names: &[&str], at: Origin) -> Result<(Value, usize), EvalError> {
        if let Some(found) = self.deployment.options.whole.as_ref().and_then(|it| self.resolve_in_whole(it, names)) {
            return Ok(found);
        }
        Ok(match *names {
            ["local", name, ..] => (self.local(name)?, 2),
            ["var", name, ..] => (self.variable(name)?, 2),
            ["path", "module", ..] => (Value::unknown().with_recipe(Recipe::ModulePath), 2),
            ["module", call, name] => (self.output(call, &InstanceKey::Single, name).unwrap_or_else(Value::unknown), 3),
            ["data", type_name, name] => (self.reference(at, ResourceMode::Data, type_name, name), 3),
            ["ephemeral", ..] => (Value::unknown().marked(&Mark::Sensitive.into()), 1),
            ["module" | "data" | "path" | "terraform" | "tofu" | "self" | "each" | "count", ..] => {
                (Value::unknown(), 1)
            }
            [type_name, name, ..] => (self.reference(at, ResourceMode::Managed, type_name, name), 2),
            _ => (Value::unknown(), 1),
        })
    }

    fn output_of_instance(&self, call: &str, key: &Value, output: &str) -> Option<Value> {
        let text = key.to_text()?;
        let is_counted = self.module().named(BlockKind::Module, call, "")?.sets(Argument::Count);
        let key = if is_counted { InstanceKey::Index(text.parse().ok()?) } else { InstanceKey::Name(text) };
        self.output(call, &key, output)
    }

    fn argument_of(&self, object: usize, name: &str) -> Option<Value> {
        self.argument_of_object(object, name)
    }

    fn is_whole(&self) -> bool {
        self.deployment.options.whole.is_some()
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
            Some(EntryKind::Folder) => PathEntry::Folder {
                files: files.list(&real).ok()?.iter().map(|name| text(name)).collect::<Option<_>>()?,
                folders: files.folders(&real).iter().map(|it| text(it.file_name()?)).collect::<Option<_>>()?,
            },
        })
    }

    fn sample_of(&self, function: &str) -> Option<Value> {
        self.deployment.options.replay.as_ref()?.sample_of(function)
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
        self.index
    }

    fn budget(&self) -> &Budget {
        &self.deployment.budget
    }

    fn is_watched(&self, origin: Origin) -> bool {
        let watched = &self.deployment.options.watched;
        !watched.is_empty() && watched.contains(&origin)
    }

    fn minds_skipped_code(&self) -> bool {
        self.deployment.options.is_for_proof || !self.deployment.options.watched.is_empty()
    }

    fn is_lenient(&self) -> bool {
        self.deployment.options.lenient
    }
}
