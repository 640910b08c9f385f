//! A snapshot: all that one deployment would send to providers, as plain data with no source positions.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::unknown::Describer;
use crate::eval::{Host, Plain, Recipe, Scope, Value};
use crate::module::{
    Attribute, Block, Deployment, ModuleAddress, ModuleInstance, ReferenceTarget, Resource, ResourceAddress, keys_only,
    lifecycle,
};
use crate::schema::{Argument, BlockKind};

/// Entries come in the order of the source. Several can share an address, where the instances are not known.
#[derive(Debug, Default)]
pub struct Snapshot {
    pub entries: Vec<SnapshotEntry>,
    /// Whether a limit or a broken file hid something.
    pub is_incomplete: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub struct SnapshotEntry {
    pub address: SnapshotAddress,
    /// Such as `resource` or `provider`. Empty for what is listed only because it fails or is not read.
    pub block_type: Arc<str>,
    /// The folder of the module that declares it.
    pub folder: Arc<Path>,
    pub values: Plain,
    /// Whether it only stands in for a resource of which these inputs make no instance.
    pub is_switched_off: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum SnapshotAddress {
    /// An instance of a resource, a data source or an ephemeral resource.
    Resource(ResourceAddress),
    /// An instance of a `module` block.
    Call(ModuleAddress),
    /// Anything else, by its module and a name such as `output.url` or `import`.
    Other(ModuleAddress, String),
}

/// Which part of a deployment to take.
#[derive(Debug, PartialEq, Eq)]
pub enum Focus {
    Everything,
    /// The root module's own blocks, with the arguments of its calls.
    RootModule,
    /// Some managed resources, by folder, type and name. No expression gets their values, so nothing else can change.
    Resources {
        blocks: BTreeSet<(PathBuf, String, String)>,
        /// The folders that lead to them, where that is known.
        through: Option<BTreeSet<PathBuf>>,
    },
}

impl fmt::Display for SnapshotAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Resource(address) => address.fmt(f),
            Self::Call(module) => module.fmt(f),
            Self::Other(module, name) => write!(f, "{}{name}", module.as_prefix()),
        }
    }
}

impl Snapshot {
    pub fn take(deployment: &Deployment, focus: &Focus) -> Self {
        let mut walk = SnapshotWalk { describer: Describer::new(deployment), focus, snapshot: Self::default() };
        walk.module(deployment.root());
        walk.snapshot.is_incomplete |= deployment.was_cut_short() || deployment.root().budget().is_used_up();
        walk.snapshot
    }
}

struct SnapshotWalk<'a, 'd, 'w> {
    describer: Describer<'d, 'w>,
    focus: &'a Focus,
    snapshot: Snapshot,
}

/// One module instance, with its folder in the form that entries share.
struct Declarer<'d, 'w> {
    instance: ModuleInstance<'d, 'w>,
    folder: Arc<Path>,
}

impl<'d, 'w> SnapshotWalk<'_, 'd, 'w> {
    fn module(&mut self, instance: ModuleInstance<'d, 'w>) {
        let module = instance.module();
        let declarer = Declarer { instance, folder: module.folder.as_path().into() };
        if let Focus::Resources { blocks, through } = self.focus {
            for (_, type_name, name) in blocks.iter().filter(|(folder, ..)| *folder == module.folder) {
                module
                    .named(BlockKind::Resource, type_name, name)
                    .into_iter()
                    .for_each(|block| self.block(&declarer, block));
            }
            let leads_there = |call: &&Block| {
                module.called_folder(call).is_some_and(|called| through.as_ref().is_none_or(|it| it.contains(&called)))
            };
            let calls = module.blocks_of(BlockKind::Module).filter(leads_there);
            return calls.flat_map(|call| instance.children(call)).for_each(|(_, child)| self.module(child));
        }
        self.snapshot.is_incomplete |= !module.broken.is_empty();
        // Terraform evaluates these even where nothing reads them.
        let locals = instance
            .locals_in_reach()
            .filter(|(name, _)| instance.local_fails(name))
            .map(|(name, _)| format!("local.{name}"));
        let variables = variables_in_reach(instance);
        let variables = variables.filter(|name| instance.variable_fails(name)).map(|name| format!("var.{name}"));
        let invalid = module.invalid.iter().map(|_| "a declaration".to_owned());
        for name in locals.chain(variables).chain(invalid) {
            self.push_other(&declarer, name, Plain::Fails);
        }
        self.unused(&declarer);
        for block in instance.blocks_in_reach().take_while(|_| !instance.budget().is_used_up()) {
            self.block(&declarer, block);
        }
    }

    /// The unknown parts of the locals and variables that nothing reads, since those may fail out of our sight.
    fn unused(&mut self, declarer: &Declarer<'d, 'w>) {
        let (instance, module) = (declarer.instance, declarer.instance.module());
        let is_unused = |target| module.references().to(target).is_empty();
        let locals = instance.locals_in_reach().filter(|(name, _)| is_unused(ReferenceTarget::Local(name)));
        let mut values: Vec<_> =
            locals.map(|(name, local)| (format!("local.{name}"), instance.value(local, &Scope::default()))).collect();
        let variables: Vec<_> = variables_in_reach(instance).collect();
        for name in variables.iter().filter(|name| module.references().to(ReferenceTarget::Variable(name)).is_empty()) {
            values.extend(instance.variable(name).map(|value| (format!("var.{name}"), value)));
        }
        for (name, value) in values.into_iter().filter(|(_, value)| !value.is_wholly_known()) {
            let parts = Plain::List(self.describer.describe(&value).unknown_parts());
            self.push_other(declarer, name, parts);
        }
    }

    fn block(&mut self, declarer: &Declarer<'d, 'w>, block: &Block<'w>) {
        let instance = declarer.instance;
        let is_call = block.kind() == BlockKind::Module && *self.focus != Focus::RootModule;
        let children = if is_call { instance.children(block) } else { Vec::new() };
        let is_followed = children.first().is_some_and(|(_, child)| !child.module().files.is_empty());
        // The values of variables and of followed calls are met where they are used. Here it counts only if they fail.
        let is_passed_on = |name: &str| {
            (block.name(), name) == ("variable", "default") || (is_followed && !matches!(name, "count" | "depends_on"))
        };
        let value_of = |attribute: Attribute, scope: &Scope| match instance.try_value(attribute, scope) {
            None => Value::unknown().with_recipe(Recipe::Fails),
            Some(_) if is_passed_on(attribute.name()) => Value::null(),
            Some(value) => value,
        };
        let mut shared = BTreeMap::new();
        if let Some(for_each) = block.attribute(Argument::ForEach) {
            let keys = instance.try_value(for_each, &Scope::default()).map(|collection| keys_only(&collection));
            // Known keys show in the addresses.
            let keys = keys.map_or(Plain::Fails, |keys| {
                if keys.is_wholly_known() { Plain::Null } else { self.describer.describe(&keys) }
            });
            shared.insert("for_each".into(), keys);
        }
        let resource = Resource::of(block)
            .filter(|_| matches!(block.kind(), BlockKind::Resource | BlockKind::Data | BlockKind::Ephemeral));
        let wanted = |name: &str| {
            name != "for_each"
                && (resource.is_none() || name != "lifecycle")
                && (block.name(), name) != ("variable", "type")
        };
        let is_switched_off = resource.is_some() && instance.is_switched_off(block);
        for one in instance.instances(block).into_iter().take_while(|_| instance.budget().afford(1)) {
            let Plain::Object(mut values) =
                self.describer.describe(&instance.body_by(block, &one.scope, &wanted, &value_of))
            else {
                continue;
            };
            values.extend(shared.clone());
            let address = match &resource {
                Some(resource) => {
                    let body = block
                        .block(BlockKind::Lifecycle)
                        .map(|it| instance.body_by(&it, &one.scope, &|name| name != "ignore_changes", &value_of));
                    values.insert("lifecycle".into(), self.lifecycle(block, body));
                    SnapshotAddress::Resource(resource.address(instance.address(), one.key))
                }
                None if block.kind() == BlockKind::Module => {
                    SnapshotAddress::Call(instance.address().child(&block.label(0).unwrap_or_default(), one.key))
                }
                None => SnapshotAddress::Other(instance.address().clone(), format!("{}{}", name_of(block), one.key)),
            };
            let entry = declarer.entry(block.name(), address, Plain::Object(values));
            self.snapshot.entries.push(SnapshotEntry { is_switched_off, ..entry });
        }
        children.into_iter().for_each(|(_, child)| self.module(child));
    }

    /// Every resource has one. The entries of `ignore_changes` are keys, since their order means nothing.
    fn lifecycle(&mut self, resource: &Block, body: Option<Value>) -> Plain {
        let mut members = match body.map(|body| self.describer.describe(&body)) {
            Some(Plain::Object(members)) => members,
            _ => BTreeMap::new(),
        };
        let ignored =
            lifecycle::ignored_paths(resource).into_iter().map(|path| (path.to_string().into(), Plain::Bool(true)));
        members.insert("ignore_changes".into(), Plain::Object(ignored.collect()));
        Plain::Object(members)
    }

    /// For what is no block of its own.
    fn push_other(&mut self, declarer: &Declarer, name: String, values: Plain) {
        let address = SnapshotAddress::Other(declarer.instance.address().clone(), name);
        self.snapshot.entries.push(declarer.entry("", address, values));
    }
}

impl Declarer<'_, '_> {
    fn entry(&self, block_type: &str, address: SnapshotAddress, values: Plain) -> SnapshotEntry {
        SnapshotEntry {
            address,
            block_type: block_type.into(),
            folder: self.folder.clone(),
            values,
            is_switched_off: false,
        }
    }
}

fn variables_in_reach<'w>(instance: ModuleInstance<'_, 'w>) -> impl Iterator<Item = Cow<'w, str>> {
    instance.blocks_in_reach().filter(|block| block.kind() == BlockKind::Variable).filter_map(|block| block.label(0))
}

/// Such as `output.url`.
fn name_of(block: &Block) -> String {
    let labels = (0..).map_while(|position| block.label(position));
    labels.fold(block.name().to_owned(), |name, label| format!("{name}.{label}"))
}
