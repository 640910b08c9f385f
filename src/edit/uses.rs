//! Finds everything that reads a value, so that it is edited only when every use agrees.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::EditLocation;
use crate::eval::{FilePath, Host, Mark, Marks, Origin, PathStep, Piece, Recipe, Value, ValuePath, document_of};
use crate::files::normalize;
use crate::module::{Block, Deployment, ModuleInstance, Options, Resource, ResourceAddress};
use crate::schema::{Argument, BlockKind};

/// One place where a watched value, or something computed from it, leaves the modules.
pub struct ValueUse {
    /// Only a resource can ask for an edit, so any other block has none.
    pub address: Option<ResourceAddress>,
    pub block: Origin,
    pub path: ValuePath,
    /// The value, if the watched expression gave it just as it is.
    pub value: Option<Value>,
}

/// The readers of each watched origin, or `None` if some could have been missed.
pub fn value_uses(deployment: &Deployment, watched: &HashSet<Origin>) -> Option<HashMap<Origin, Vec<ValueUse>>> {
    let deployment = deployment.with_options(Options { watched: watched.clone(), ..deployment.options().clone() });
    let data_files =
        watched.iter().filter(|origin| EditLocation::of(deployment.workspace, **origin) == EditLocation::DataFile);
    let data_files =
        data_files.map(|origin| (*origin, deployment.workspace.file(origin.file).path.as_path())).collect();
    let mut search = Search { found: HashMap::new(), data_files };
    search.module(deployment.root());
    (!deployment.was_cut_short() && !deployment.root().budget().is_used_up()).then_some(search.found)
}

struct Search<'w> {
    found: HashMap<Origin, Vec<ValueUse>>,
    /// The watched origins that lie in a file which is not source.
    data_files: Vec<(Origin, &'w Path)>,
}

impl Search<'_> {
    fn module(&mut self, instance: ModuleInstance) {
        for block in instance.blocks_in_reach().take_while(|_| !instance.budget().is_used_up()) {
            let children = if block.kind() == BlockKind::Module { instance.children(block) } else { Vec::new() };
            let is_followed = children
                .first()
                .is_some_and(|(_, child)| !child.module().is_partial && !child.module().files.is_empty());
            children.into_iter().for_each(|(_, child)| self.module(child));
            let reads = |name: &str| match block.kind() {
                BlockKind::Variable => name == "validation",
                _ => name != "for_each" && (!is_followed || name == "count"),
            };
            if let Some(for_each) = block.attribute(Argument::ForEach) {
                // Only the keys matter here; the values are met where they are used.
                let keys = instance.value(for_each, &Default::default());
                self.note(&keys.marks, None, block, &ValuePath::default(), None);
            }
            let resource = Resource::of(block).filter(|_| block.kind() == BlockKind::Resource);
            for block_instance in instance.instances(block).into_iter().take_while(|_| instance.budget().afford(1)) {
                let address =
                    resource.as_ref().map(|resource| resource.address(instance.address(), block_instance.key));
                let body = instance.body(block, &block_instance.scope, &reads);
                if !body.all_marks().is_empty() || !self.data_files.is_empty() {
                    self.value(instance, &body, address.as_ref(), block, &mut ValuePath::default());
                }
            }
        }
    }

    fn note_unseen_use(&mut self, origin: Origin) {
        let unseen = ValueUse { address: None, block: origin, path: ValuePath::default(), value: None };
        self.found.entry(origin).or_default().push(unseen);
    }

    fn value(
        &mut self,
        instance: ModuleInstance,
        value: &Value,
        address: Option<&ResourceAddress>,
        block: &Block,
        path: &mut ValuePath,
    ) {
        self.note(&value.marks, address, block, path, Some(value));
        for (origin, file) in self.data_files.clone() {
            if is_path_to(instance, value, file) {
                self.note_unseen_use(origin);
            }
        }
        let has_watched = value.marks.iter().any(|mark| matches!(mark, Mark::Watched(_)));
        let document = has_watched.then(|| document_of(value, &instance)).flatten();
        for (step, member) in value.alternatives().chain(&document).flat_map(PathStep::members) {
            path.0.push(step);
            self.value(instance, member, address, block, path);
            path.0.pop();
        }
    }

    fn note(
        &mut self,
        marks: &Marks,
        address: Option<&ResourceAddress>,
        block: &Block,
        path: &ValuePath,
        value: Option<&Value>,
    ) {
        for mark in marks.iter() {
            if let Mark::Watched(origin) = mark {
                let value = value.filter(|value| [value.slot, value.origin].contains(&Some(*origin))).cloned();
                let value_use =
                    ValueUse { address: address.cloned(), block: block.origin(), path: path.clone(), value };
                self.found.entry(*origin).or_default().push(value_use);
            }
        }
    }
}

/// Whether a provider may read the file through this value, as with `source_dir = "${path.module}/files"`.
fn is_path_to(instance: ModuleInstance, value: &Value, file: &Path) -> bool {
    match FilePath::of(value) {
        Some(FilePath::AsWritten(text)) if text.is_empty() || Path::new(&text).has_root() => Path::new(&text) == file,
        Some(path) => instance.locate(&path).is_some_and(|path| file.starts_with(normalize(&path))),
        // Only the end of `"${path.root}/policy.json"` is known.
        None => match value.recipe.as_deref() {
            Some(Recipe::Pieces(pieces)) => {
                matches!(pieces.last(), Some(Piece::Text(end, _)) if Path::new(&**end).file_name() == file.file_name())
            }
            _ => false,
        },
    }
}
