//! Readers of a value that no snapshot shows: test files, and references to the resource that holds it.

use std::collections::HashSet;

use crate::edit::EditLocation;
use crate::eval::PathStep;
use crate::files::FileKind;
use crate::module::{Module, ReferenceTarget, References, ResourceAddress, ResourceMode, SourceReference, Workspace};
use crate::rules::AttributeUse;
use crate::schema::BlockKind;
use crate::syntax::{Expr, Step, Tree};

/// What the test and query files of a root module refer to.
#[derive(Default)]
pub(super) struct TestReaders {
    resources: HashSet<(String, String)>,
    /// Whether they read a local, an output or a module, through which any value may come.
    read_further: bool,
}

impl TestReaders {
    pub fn of(workspace: &Workspace, root: &Module) -> Self {
        let mut readers = Self::default();
        for path in root.listing.iter().map(|name| root.folder.join(name)).chain(root.files_below(workspace.files)) {
            let is_json = path.extension().is_some_and(|it| it == "json");
            if FileKind::of(if is_json { path.with_extension("") } else { path.clone() }) != Some(FileKind::Auxiliary) {
                continue;
            }
            match workspace.source(&path).ok().filter(|_| !is_json) {
                Some(file) => References::of(&[file]).targets().for_each(|target| readers.add(target)),
                None => readers.read_further = true,
            }
        }
        readers
    }

    fn add(&mut self, target: ReferenceTarget) {
        match target {
            ReferenceTarget::Local(_)
            | ReferenceTarget::Module(_)
            | ReferenceTarget::Resource(_, "output" | "run", _) => {
                self.read_further = true;
            }
            ReferenceTarget::Resource(_, type_name, name) => _ = self.resources.insert((type_name.into(), name.into())),
            ReferenceTarget::Variable(_) | ReferenceTarget::Other(_) => {}
        }
    }
}

/// Why an edit of `used` at `location` cannot be `safe`, although the proof may hold. `module` declares the resource.
pub(super) fn blind_spot<'w>(
    tests: &TestReaders,
    module: &Module<'w>,
    used: &AttributeUse,
    location: EditLocation,
) -> Option<&'static str> {
    let ResourceAddress { type_name, name, .. } = &used.address;
    let by_name = module.references().to(ReferenceTarget::Resource(ResourceMode::Managed, type_name, name));
    let is_passed_on = !by_name.is_empty() || !matches!(location, EditLocation::OneUse | EditLocation::Resource);
    if tests.resources.contains(&(type_name.to_string(), name.to_string())) || (tests.read_further && is_passed_on) {
        return Some("a test file may read the value, and the proof cannot run it");
    }
    let tree = |it: &SourceReference<'w>| &*it.holder.file.tree;
    let mut is_read = by_name.iter().any(|it| !passes_on(it) && may_read(tree(it), it.expr, 1, used));
    let own = module.named(BlockKind::Resource, type_name, name)?.origin();
    for it in module.references().to(ReferenceTarget::Other("self")) {
        let is_own = it.holder.file.id == own.file && it.holder.block.span().contains(own.span);
        is_read |= is_own && may_read(tree(it), it.expr, 0, used);
    }
    is_read.then_some("an expression reads this attribute of the resource, and the proof cannot evaluate that")
}

/// Whether a reference only orders resources, or is an output's whole value. Neither computes anything from it.
fn passes_on(reference: &SourceReference) -> bool {
    match (reference.holder.block_kind().name(), reference.holder.attribute_name()) {
        ("moved" | "removed", _) | ("import", "to") | (_, "depends_on") => true,
        ("output", "value") => reference.holder.attribute.value.span == reference.expr.span,
        _ => false,
    }
}

/// Whether a reference takes the attribute, part of it, or something that holds it. `skipped` steps name the resource.
fn may_read(tree: &Tree, reference: &Expr, skipped: usize, used: &AttributeUse) -> bool {
    let steps = reference.as_reference().into_iter().flat_map(|(_, steps)| steps).skip(skipped);
    let names = steps.filter_map(|step| if let Step::Attr(name) = step { Some(tree.slice(*name)) } else { None });
    let keys = used.path.0.iter().filter_map(|step| if let PathStep::Key(key) = step { Some(&**key) } else { None });
    names.zip(keys).all(|(name, key)| name == key)
}
