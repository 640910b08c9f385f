//! What the evaluator gets for a reference or a file in one module instance.

use super::*;
use crate::module::ResourceMode;
use crate::syntax::Tree;

impl ModuleInstance<'_, '_> {
    fn output(&self, call: &str, key: &InstanceKey, name: &str) -> Option<Value> {
        let call = self.module().named("module", call, "").filter(|_| self.is_lenient())?;
        let child = self.child(call, key)?;
        let output = child.module().named("output", name, "")?.attribute("value")?;
        child.remembered("output", name, || Ok(child.passed_on(output, &Scope::default()))).ok()
    }

    fn reference(&self, at: Origin, mode: ResourceMode, type_name: &str, name: &str) -> Value {
        let (is_data, type_name, name) = (mode == ResourceMode::Data, type_name.into(), name.into());
        let reference = Reference { instance: self.index, is_data, type_name, name, key: None, attribute: None, at };
        Value::unknown().marked(&Mark::Reference(Rc::new(reference)).into())
    }
}

impl Host for ModuleInstance<'_, '_> {
    fn tree(&self, file: FileId) -> &Tree {
        &self.deployment.workspace.file(file).tree
    }

    fn resolve(&self, names: &[&str], at: Origin) -> Result<(Value, usize), EvalError> {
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
        let is_counted = self.module().named("module", call, "")?.sets("count");
        let key = if is_counted { InstanceKey::Index(text.parse().ok()?) } else { InstanceKey::Name(text) };
        self.output(call, &key, output)
    }

    fn open(&self, path: &FilePath, read_as: ReadAs) -> Option<FileId> {
        let workspace = self.deployment.workspace;
        let file = workspace.open(&workspace.files.confine(&self.locate(path)?)?, Some(read_as)).ok()?;
        file.tree.source().is_utf8().then_some(file.id)
    }

    fn note_opaque_read(&self, path: Option<&FilePath>) {
        let files = self.deployment.workspace.files;
        let real = path.and_then(|path| self.locate(path)).map(|path| files.confine(&path).unwrap_or(path));
        self.deployment.opaque_reads.borrow_mut().0.insert(real);
    }

    fn adopt(&self, tree: Tree) -> FileId {
        self.deployment.workspace.adopt(tree).id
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
