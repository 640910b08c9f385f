//! What one module leads to outside its own files.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::eval::{Evaluator, Scope, is_file_reader};
use crate::files::{Files, is_source};
use crate::module::{Deployment, Environment, Module, Modules, Workspace};
use crate::schema::BlockKind;

#[derive(Clone, Debug, Default)]
pub struct ModuleLinks {
    /// The folders that it calls. A call need not be a `module` block.
    pub called: Vec<PathBuf>,
    /// The files of source that it reads as data, as in `decode_tfvars(file("../network/terraform.tfvars"))`.
    pub sources_read: Vec<PathBuf>,
}

impl ModuleLinks {
    pub fn read(files: &dyn Files, folder: &Path) -> Self {
        let workspace = Workspace::new(files);
        Self::of(&workspace, &Module::load(&workspace, folder).into())
    }

    pub fn of<'w>(workspace: &'w Workspace, module: &Arc<Module<'w>>) -> Self {
        let called = calls_of(workspace.files, module).into_iter().map(|(_, called)| called).collect();
        let environment = Environment::open(&module.folder);
        let deployment = Deployment::of_source(&Modules::new(workspace), module.clone(), environment);
        let (root, mut sources_read) = (deployment.root(), Vec::new());
        for (_, call, holder) in module.calls_of(is_file_reader) {
            let path = Evaluator::new(&root, holder.file.id).path_given_to(call, &Scope::default());
            if let Some(path) = path.and_then(|path| root.locate(&path)).filter(|path| is_source(path)) {
                sources_read.extend(workspace.files.confine(&path));
            }
        }
        Self { called, sources_read }
    }
}

/// The local modules that a module's `module` blocks call, each with the position of its block.
pub fn calls_of(files: &dyn Files, module: &Module) -> Vec<(usize, PathBuf)> {
    let calls = module.blocks.iter().enumerate().filter(|(_, block)| block.kind() == BlockKind::Module);
    calls.filter_map(|(at, call)| Some((at, files.confine_module(&module.called_folder(call)?)?))).collect()
}
