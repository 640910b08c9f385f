//! Which module a `module` block calls.

use std::path::PathBuf;
use std::sync::Arc;

use super::ModuleInstance;
use crate::eval::{Origin, Scope};
use crate::module::downloads::Download;
use crate::module::{Block, File, Module, UnitSource};
use crate::schema::Argument;

impl<'d, 'w> ModuleInstance<'d, 'w> {
    /// The call's `source`, which may use locals and variables. `None` if it is not known.
    pub fn source_of(&self, call: &Block) -> Option<String> {
        self.early_text(call, Argument::Source)
    }

    fn early_text(&self, call: &Block, argument: Argument) -> Option<String> {
        let attribute = call.attribute(argument)?;
        let computed = || Some(self.value(attribute, &Scope::default()).to_text()?.to_string());
        attribute.literal().map(Into::into).or_else(computed)
    }

    /// The folder that a call names, if its source is a local path.
    pub fn local_folder(&self, call: &Block) -> Option<PathBuf> {
        self.module().folder_named_by(&self.source_of(call)?)
    }

    /// What `terraform init` has downloaded for a call of this name. It may be outdated.
    pub(in crate::module) fn download_of(&self, call: &Block) -> Option<&'d Download> {
        let name = call.label(0)?;
        let above = self.address().calls().into_iter().map(|(name, _)| name);
        self.deployment.downloads().of(&Vec::from_iter(above.chain([&*name])))
    }

    /// The folder of the module that a call leads to: a local one, or a downloaded copy.
    pub fn called_folder(&self, call: &Block) -> Option<PathBuf> {
        let source = self.source_of(call)?;
        self.module().folder_named_by(&source).or_else(|| {
            let download = self.download_of(call)?;
            download
                .is_current(&source, self.early_text(call, Argument::Version).as_deref())
                .then(|| download.dir.clone())
        })
    }

    /// The module that a call leads to, if its source is at hand.
    pub fn called_source(&self, call: &Block) -> Option<Arc<Module<'w>>> {
        let module = self.deployment.module_at(&self.called_folder(call)?)?;
        (!module.files.is_empty() || !module.broken.is_empty()).then_some(module)
    }

    /// The `module` block, in the user's own source, through which a downloaded module is reached.
    fn download_call(&self) -> Option<&'d Block<'w>> {
        self.calls_above().filter(|call| call.module.local_folder(call.block()).is_none()).last().map(|it| it.block())
    }

    /// For a file of this module that is downloaded or generated: the place in the user's own source that brings it in.
    pub fn brought_in_at(&self, file: &File) -> Option<Origin> {
        let unit = self.deployment.root().module().unit.as_ref();
        if let Some(unit) = unit {
            if let Some((_, block)) = unit.generated.iter().find(|(generated, _)| generated.id == file.id) {
                return Some(*block);
            }
            if matches!(unit.source, UnitSource::Cached(_)) && file.path.parent() != Some(&unit.folder) {
                return unit.source_at;
            }
        }
        self.download_call().map(Block::origin)
    }

    /// Whether another folder gives this instance its inputs: by a `module` block, or as a Terragrunt unit.
    pub fn is_called(&self) -> bool {
        self.call().is_some() || self.module().unit.as_ref().is_some_and(|unit| unit.folder != self.module().folder)
    }
}
