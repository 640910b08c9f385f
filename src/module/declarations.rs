//! What the files of one folder declare.

use std::borrow::Cow;
use std::collections::hash_map::Entry;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use foldhash::{HashMap, HashMapExt};
use indexmap::IndexMap;

use super::{
    Attribute, Block, File, FileSet, Holder, InstanceKey, ModuleAddress, ReferenceTarget, References, ResourceAddress,
    ResourceMode, Unit, Workspace,
};
use crate::files::{self, Problem, normalize};
use crate::schema::{Argument, BlockKind};
use crate::syntax::Call;

/// Block types that declare one named thing, with their number of labels.
const NAMED_BLOCKS: [(BlockKind, usize); 8] = [
    (BlockKind::Resource, 2),
    (BlockKind::Data, 2),
    (BlockKind::Ephemeral, 2),
    (BlockKind::Action, 2),
    (BlockKind::Module, 1),
    (BlockKind::Variable, 1),
    (BlockKind::Output, 1),
    (BlockKind::Check, 1),
];

/// A block's type and labels; a provider's alias counts as its second label.
///
/// A missing label is `None`, since some processors take long to compare two empty strings.
type Identity<'w> = (BlockKind, Cow<'w, str>, Option<Cow<'w, str>>);

#[derive(Debug)]
pub struct Module<'w> {
    pub folder: PathBuf,
    /// The names of all files in the folder.
    pub listing: Vec<OsString>,
    /// In the order in which Terraform reads them: override files last.
    pub files: Vec<&'w File>,
    /// Every top-level block but `locals`, overrides merged in. `terraform` blocks are all here as written.
    pub blocks: Vec<Block<'w>>,
    pub locals: IndexMap<&'w str, Attribute<'w>>,
    /// Files that could not be read or parsed.
    pub broken: Vec<Problem>,
    /// What Terraform would refuse in the files that did parse.
    pub invalid: Vec<Problem>,
    /// The Terragrunt unit that has put these files together.
    pub unit: Option<Box<Unit<'w>>>,
    named: HashMap<Identity<'w>, usize>,
    /// The position and the labels of each managed resource. Every rule goes through them.
    resources: Vec<(usize, Cow<'w, str>, Cow<'w, str>)>,
    pub(super) settings_blocks: Vec<usize>,
    references: OnceLock<References<'w>>,
    sensitive: OnceLock<Vec<usize>>,
}

/// A managed resource or a data source.
#[derive(Clone, Debug)]
pub struct Resource<'m, 'w> {
    pub block: &'m Block<'w>,
    pub type_name: Cow<'w, str>,
    pub name: Cow<'w, str>,
}

impl<'w> Module<'w> {
    pub fn load(workspace: &'w Workspace, folder: &Path) -> Self {
        Self::load_with(workspace, folder, FileSet::All)
    }

    pub fn load_with(workspace: &'w Workspace, folder: &Path, file_set: FileSet) -> Self {
        let (mut listing, mut broken) = match workspace.files.list(folder) {
            Ok(listing) => (listing, Vec::new()),
            Err(error) => (Vec::new(), vec![Problem::unreadable(folder, &error)]),
        };
        listing.retain(|name| match file_set {
            FileSet::All => true,
            FileSet::WithoutOverrides => !files::is_override(name),
            FileSet::WithoutOpenTofu => !files::is_opentofu(name),
        });
        let configs: Vec<_> = listing.iter().filter(|name| files::is_module_file(name)).collect();
        let tofu: Vec<_> = configs.iter().filter(|name| files::is_opentofu(name)).collect();
        let read = configs.iter().filter(|name| !tofu.iter().any(|other| files::is_shadowed_by(name, other)));
        let files: Vec<_> = read
            .filter_map(|name| workspace.source(&folder.join(name)).map_err(|problem| broken.push(problem)).ok())
            .collect();
        Self { broken, listing, ..Self::of_files(folder, files) }
    }

    /// Whether a `.tofu` file among these names hides its `.tf` twin.
    pub fn has_hidden_files(names: &[OsString]) -> bool {
        let mut tofu = names.iter().filter(|name| files::is_opentofu(name));
        tofu.any(|twin| names.iter().any(|name| files::is_shadowed_by(name, twin)))
    }

    pub fn of_files(folder: &Path, mut files: Vec<&'w File>) -> Self {
        files.sort_by_cached_key(|file| file.is_override());
        let count = files.iter().map(|file| file.tree.body().items.len()).sum();
        let mut module = Self {
            folder: folder.to_owned(),
            listing: Vec::new(),
            files: files.clone(),
            blocks: Vec::with_capacity(count),
            locals: IndexMap::new(),
            broken: Vec::new(),
            invalid: Vec::new(),
            unit: None,
            named: HashMap::with_capacity(count),
            resources: Vec::new(),
            settings_blocks: Vec::new(),
            references: OnceLock::new(),
            sensitive: OnceLock::new(),
        };
        for file in files {
            for stray in file.tree.body().attributes() {
                module.invalid.push(file.problem(stray.name, "an argument cannot stand outside a block"));
            }
            let overrides = file.is_override();
            for block in file.blocks() {
                module.declare(block, overrides);
            }
        }
        module
    }

    fn declare(&mut self, block: Block<'w>, overrides: bool) {
        let complain = |message: &str| block.file.problem(block.syntax.name, message);
        match block.kind() {
            BlockKind::Locals => {
                for local in block.attributes() {
                    if self.locals.insert(local.name(), local).is_some() != overrides {
                        let fault = if overrides { "overrides nothing" } else { "is defined twice" };
                        self.invalid
                            .push(local.file.problem(local.syntax.name, format!("`local.{}` {fault}", local.name())));
                    }
                }
                return;
            }
            BlockKind::Terraform => self.settings_blocks.push(self.blocks.len()),
            name if NAMED_BLOCKS
                .iter()
                .any(|&(named, labels)| named == name && labels != block.syntax.labels.len()) =>
            {
                return self.invalid.push(complain("this block has the wrong number of labels"));
            }
            _ => {}
        }
        if let Some(identity) = identity(&block) {
            let is_default_provider = identity.0 == BlockKind::Provider && identity.2.is_none();
            match (self.named.entry(identity), overrides) {
                (Entry::Occupied(base), true) => return self.blocks[*base.get()].overrides.push(block),
                (Entry::Occupied(_), false) => {
                    self.invalid.push(complain("a block with these labels is declared already"))
                }
                (Entry::Vacant(_), true) if !is_default_provider => {
                    self.invalid.push(complain("there is no block with these labels to override"));
                }
                (Entry::Vacant(place), _) => _ = place.insert(self.blocks.len()),
            }
        }
        if let Some(Resource { type_name, name, .. }) =
            (block.kind() == BlockKind::Resource).then(|| Resource::of(&block)).flatten()
        {
            self.resources.push((self.blocks.len(), type_name, name));
        }
        self.blocks.push(block);
    }

    /// The block of this type and these labels; `second` is empty where there is one label.
    pub fn named(&self, kind: BlockKind, first: &str, second: &str) -> Option<&Block<'w>> {
        self.position_of(kind, first, second).map(|position| &self.blocks[position])
    }

    /// Where [`Self::named`] finds a block among the others.
    pub fn position_of(&self, kind: BlockKind, first: &str, second: &str) -> Option<usize> {
        let named: &HashMap<Identity<'_>, usize> = &self.named;
        named.get(&(kind, first.into(), (!second.is_empty()).then(|| second.into()))).copied()
    }

    pub fn references(&self) -> &References<'w> {
        self.references.get_or_init(|| References::of(&self.files))
    }

    /// The calls of the functions with such a name, each with that name.
    pub fn calls_of<'s>(
        &'s self,
        is_wanted: impl Fn(&str) -> bool + Copy + 's,
    ) -> impl Iterator<Item = (Cow<'w, str>, &'w Call, &'s Holder<'w>)> {
        let has_any = self.files.iter().any(|file| file.tree.calls(is_wanted));
        let calls = if has_any { self.references().calls() } else { &[] };
        let named = calls.iter().map(|(call, holder)| (holder.file.tree.builtin_name(call), *call, holder));
        named.filter(move |(name, ..)| is_wanted(name))
    }

    pub fn blocks_of(&self, kind: BlockKind) -> impl Iterator<Item = &Block<'w>> {
        self.blocks.iter().filter(move |block| block.kind() == kind)
    }

    /// The managed resources.
    pub fn resources(&self) -> impl Iterator<Item = Resource<'_, 'w>> {
        let resource = |(at, type_name, name): &(usize, Cow<'w, str>, Cow<'w, str>)| Resource {
            block: &self.blocks[*at],
            type_name: type_name.clone(),
            name: name.clone(),
        };
        self.resources.iter().map(resource)
    }

    /// The folder that a `module` block calls, if its source is a local path that is written out.
    pub fn called_folder(&self, call: &Block) -> Option<PathBuf> {
        self.folder_named_by(&call.attribute(Argument::Source)?.literal()?)
    }

    /// `None` unless the source is a local path.
    pub fn folder_named_by(&self, source: &str) -> Option<PathBuf> {
        let source = source.replace('\\', "/");
        matches!(source.split('/').next(), Some("." | "..")).then(|| normalize(&self.folder.join(source)))
    }

    pub(super) fn with_unit(self, unit: Unit<'w>) -> Self {
        Self { unit: Some(unit.into()), ..self }
    }

    pub fn declares_resource(&self, target: ReferenceTarget) -> bool {
        match target {
            ReferenceTarget::Resource(ResourceMode::Managed, type_name, name) => {
                self.named(BlockKind::Resource, type_name, name).is_some()
            }
            ReferenceTarget::Resource(ResourceMode::Data, type_name, name) => {
                self.named(BlockKind::Data, type_name, name).is_some()
            }
            _ => false,
        }
    }

    pub fn sensitive_variables(&self) -> impl Iterator<Item = &Block<'w>> {
        let is_secret = |at: &usize| self.blocks[*at].kind() == BlockKind::Variable && self.blocks[*at].is_sensitive();
        let positions = self.sensitive.get_or_init(|| (0..self.blocks.len()).filter(is_secret).collect());
        positions.iter().map(|&at| &self.blocks[at])
    }

    pub fn is_nullable_variable(&self, name: &str) -> bool {
        let stated = self
            .named(BlockKind::Variable, name, "")
            .and_then(|variable| variable.attribute(Argument::Nullable)?.first_word());
        stated.is_none_or(|word| word != "false")
    }

    pub fn is_sensitive_variable(&self, name: &str) -> bool {
        self.named(BlockKind::Variable, name, "").is_some_and(Block::is_sensitive)
    }
}

fn identity<'w>(block: &Block<'w>) -> Option<Identity<'w>> {
    let second = match block.kind() {
        BlockKind::Provider => block.attribute(Argument::Alias).and_then(|alias| alias.literal()),
        name if NAMED_BLOCKS.iter().any(|(named, _)| *named == name) => block.label(1),
        _ => return None,
    };
    Some((block.kind(), block.label(0)?, second.filter(|label| !label.is_empty())))
}

impl<'m, 'w> Resource<'m, 'w> {
    pub fn of(block: &'m Block<'w>) -> Option<Self> {
        Some(Self { block, type_name: block.label(0)?, name: block.label(1)? })
    }

    pub fn mode(&self) -> ResourceMode {
        match self.block.kind() {
            BlockKind::Data => ResourceMode::Data,
            BlockKind::Ephemeral => ResourceMode::Ephemeral,
            _ => ResourceMode::Managed,
        }
    }

    pub fn address(&self, module: &ModuleAddress, key: InstanceKey) -> ResourceAddress {
        let (type_name, name) = (self.type_name.as_ref().into(), self.name.as_ref().into());
        ResourceAddress { module: module.clone(), mode: self.mode(), type_name, name, key }
    }
}
