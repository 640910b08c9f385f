//! Gives a resource, a data source, a module call or a local a new name.

use std::path::Path;

use super::LinkedModule;
use super::callers::{mentions_by_callers, possible_mentions};
use super::names::{NameMention, address, moved_block, spellings};
use crate::change::{BlockId, Change, Effect, ProofScope, Prover, Surroundings};
use crate::edit::FileChange;
use crate::edit::Splices;
use crate::edit::{Layout, file_changes};
use crate::files::{Files, Problem};
use crate::module::{Block, ReferenceTarget, References, Resource, ResourceMode, Version, Workspace};
use crate::module::{BlockAddress, InstanceKey, ModuleAddress, ResourceAddress};
use crate::project::config::Configs;
use crate::project::{CallGraph, Repository, RepositorySearch};
use crate::schema::BlockKind;
use crate::syntax::{Root, Span, Tree, is_identifier};

/// An address such as `aws_instance.web`, `data.aws_ami.base`, `module.network` or `local.tags`.
pub struct Name(Tree);

impl Name {
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let name = Tree::parse_expression(text).ok().map(Self);
        name.filter(|name| name.target().is_some_and(|target| address(target) == text)).ok_or_else(|| {
            let kinds = "TYPE.NAME, data.TYPE.NAME, module.NAME or local.NAME";
            Problem::new(format!(
                "`{text}` cannot be renamed: write {kinds}, with no index, for the module in the folder given"
            ))
        })
    }

    fn target(&self) -> Option<ReferenceTarget<'_>> {
        let Root::Expr(expr) = self.0.root() else { return None };
        let is_renamable = |it: &_| !matches!(it, ReferenceTarget::Variable(_) | ReferenceTarget::Other(_));
        ReferenceTarget::of(&self.0, expr).filter(is_renamable)
    }

    /// `new` is a name alone, or a whole address that differs only in the name.
    pub fn with_name(&self, new: &str) -> Result<Self, Problem> {
        let prefix = self.as_str().trim_end_matches(|c| c != '.');
        match new.strip_prefix(prefix).unwrap_or(new) {
            name if is_identifier(name) => Self::parse(&format!("{prefix}{name}")),
            _ => Err(Problem::new(format!("`{new}` is neither a name nor an address that starts with `{prefix}`"))),
        }
    }

    pub fn as_str(&self) -> &str {
        self.0.text()
    }

    pub fn is_module_call(&self) -> bool {
        matches!(self.target(), Some(ReferenceTarget::Module(_)))
    }

    fn block_address(&self) -> BlockAddress {
        let (module, key) = (ModuleAddress::default(), InstanceKey::Single);
        match self.target() {
            Some(ReferenceTarget::Resource(mode, type_name, name)) => BlockAddress::Resource(ResourceAddress {
                module,
                mode,
                type_name: type_name.into(),
                name: name.into(),
                key,
            }),
            Some(ReferenceTarget::Module(name)) => BlockAddress::Call(module.child(name, key)),
            _ => BlockAddress::Other(module, self.as_str().into()),
        }
    }

    /// Whether the state knows it by this name.
    pub fn has_state(&self) -> bool {
        self.is_module_call() || matches!(self.target(), Some(ReferenceTarget::Resource(ResourceMode::Managed, ..)))
    }
}

/// What is declared or referred to at an offset of a file, and where its name stands there.
pub fn name_at(files: &dyn Files, path: &Path, offset: u32) -> Option<(Name, Span)> {
    let workspace = Workspace::new(files);
    let linked = LinkedModule::load(&workspace, path.parent()?);
    let references = References::of(&linked.files().collect::<Vec<_>>());
    declared(&linked).into_iter().filter_map(|text| Name::parse(&text).ok()).find_map(|name| {
        let is_here = |it: &NameMention| it.file.path == path && (it.name.start..=it.name.end).contains(&offset);
        let span = spellings(&linked, &references, name.target()?).into_iter().find(is_here)?.name;
        Some((name, span))
    })
}

fn declared(linked: &LinkedModule) -> Vec<String> {
    let of_block = |block: &Block| match block.kind() {
        BlockKind::Module => Some(address(ReferenceTarget::Module(&block.label(0)?))),
        BlockKind::Resource | BlockKind::Data | BlockKind::Ephemeral => {
            Resource::of(block).map(|it| address(ReferenceTarget::Resource(it.mode(), &it.type_name, &it.name)))
        }
        _ => None,
    };
    let scoped: Vec<_> = linked.module.blocks_of(BlockKind::Check).flat_map(Block::blocks).collect();
    let locals = linked.module.locals.keys().map(|name| address(ReferenceTarget::Local(name)));
    linked.module.blocks.iter().chain(&scoped).filter_map(of_block).chain(locals).collect()
}

/// The module in which something is renamed.
pub struct RenamePlace<'a> {
    pub files: &'a dyn Files,
    pub configs: &'a Configs,
    pub search: RepositorySearch<'a>,
    pub folder: &'a Path,
    /// Whether a file of a caller may be edited.
    pub may_edit: &'a dyn Fn(&Path) -> bool,
}

/// All the changes, or none.
pub fn rename(place: RenamePlace, old: &Name, new: &Name) -> Result<Vec<FileChange>, Problem> {
    let RenamePlace { files, configs, search, folder, may_edit } = place;
    let (workspace, folders) = (Workspace::new(files), [folder.to_owned()]);
    let repository = &Repository::new(CallGraph::read(files, &folders), search);
    let with_callers = Vec::from_iter(repository.whole().with_callers([folder]).into_iter().map(Path::to_owned));
    let modules = LinkedModule::load_all(&workspace, &with_callers);
    let home = with_callers.partition_point(|other| other.as_path() < folder);
    let linked = &modules[home];
    if let Some(problem) = linked.module.broken.iter().chain(&linked.broken_side_files).next() {
        return Err(problem.clone());
    }
    let (Some(from), Some(to)) = (old.target(), new.target()) else { return Ok(Vec::new()) };
    let references = References::of(&linked.files().collect::<Vec<_>>());
    let found = spellings(linked, &references, from);
    let Some(declaration) = found.iter().find(|it| it.holder.is_none()) else {
        let suggestion = Problem::suggestion(old.as_str(), declared(linked));
        return Err(Problem::in_file(folder, format!("this module has no `{}`{suggestion}", old.as_str())));
    };
    if let Some(taken) = spellings(linked, &references, to).first() {
        let message = match taken.holder {
            Some(BlockKind::Moved | BlockKind::Removed) => {
                format!("`{}` is taken: a state may still hold something of that name", new.as_str())
            }
            _ => format!("`{}` is taken", new.as_str()),
        };
        return Err(taken.file.problem(taken.name, message));
    }
    let mut splices = Splices::default();
    // Terraform follows a chain of moves, and refuses two that end at one address.
    let own = found.iter().filter(|it| it.holder != Some(BlockKind::Moved));
    let mut of_callers = mentions_by_callers(&modules, home, from);
    let is_unit = |it: &&LinkedModule| {
        repository
            .whole()
            .links_of(&it.module.folder)
            .is_some_and(|links| links.is_unit && links.called.contains(&folders[0]))
    };
    // A unit's own files are laid over the module, and so are part of it.
    for unit in modules.iter().filter(is_unit) {
        let in_unit = spellings(unit, &References::of(&unit.files().collect::<Vec<_>>()), from);
        if in_unit.iter().all(|it| it.holder.is_some()) {
            of_callers.extend(in_unit.into_iter().filter(|it| it.holder != Some(BlockKind::Moved)));
        }
    }
    let open =
        Vec::from_iter(repository.whole().with_callers_of(|links| links.may_call_any).into_iter().map(Path::to_owned));
    let mut doubtful = possible_mentions(&LinkedModule::load_all(&workspace, &open), from);
    doubtful.retain(|it| of_callers.iter().all(|known| (known.file.id, known.name) != (it.file.id, it.name)));
    if let Some(first) = doubtful.first() {
        let message =
            format!("nothing was renamed: this may name `{}` too, through a `source` that is computed", old.as_str());
        return Err(first.file.problem(first.name, message));
    }
    if let Some(problem) = refuse_outside(&of_callers, old, may_edit) {
        return Err(problem);
    }
    for spelling in own.chain(&of_callers) {
        if !spelling.file.is_editable() {
            let line = spelling.file.line_of(spelling.name);
            let message = format!("line {line} names `{}`, and JSON syntax is not edited", old.as_str());
            return Err(Problem::in_file(&spelling.file.path, message));
        }
        splices.put(spelling.file, spelling.name, new.as_str().rsplit('.').next().unwrap_or_default());
    }
    if old.has_state() {
        if !linked.allows_terraform(Version::FIRST_WITH_MOVED) {
            return Err(Problem::in_file(folder, "`required_version` rules out Terraform 1.1, which `moved` needs"));
        }
        // An override file may be absent elsewhere, and each of a `.tf` and its `.tofu` twin is read alone.
        let homes = found.iter().filter(|it| it.holder.is_none() && !it.file.is_override());
        for home in homes {
            splices.append(home.file, &moved_block(from, to));
        }
    }
    let moves = Effect::Moves { from: BlockId::new(folder, &old.block_address()), to: new.block_address() };
    let change = Change::new(splices.edits(&workspace), vec![moves]);
    let around = Surroundings { files, repository, configs, is_edited_apart: &|_| false };
    let scope = ProofScope::of(around, &change.all_edits(), None);
    match Prover::new(files, &scope, Layout::EditedBlocks).prove_alone(&change) {
        Ok(trees) => file_changes(files, trees),
        Err(violations) => {
            Err(declaration.file.problem(declaration.name, format!("nothing was renamed: {}", violations[0].reason)))
        }
    }
}

/// The error for a caller that names the block, and that lies outside the paths given.
fn refuse_outside(mentions: &[NameMention], old: &Name, may_edit: &dyn Fn(&Path) -> bool) -> Option<Problem> {
    let outside = Vec::from_iter(mentions.iter().filter(|mention| !may_edit(&mention.file.path)));
    let first = outside.first()?;
    let message = format!("nothing was renamed: this names `{}` too, and is outside the paths given", old.as_str());
    Some(first.file.problem(first.name, message))
}
