//! A root module with the modules that it calls, evaluated on demand.

mod host;
mod instance;
mod whole;

use std::cell::{OnceCell, RefCell};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use elsa::FrozenVec;
use foldhash::HashMap;

use super::downloads::Downloads;
use super::providers::Locked;
use super::{
    Attribute, Block, File, Inputs, InstanceKey, Module, ModuleAddress, OverrideFiles, Reach, ResourceAddress,
    ResourceMode, Workspace,
};
use crate::eval::*;
use crate::schema::BlockKind;
use whole::ReferredObject;
pub use whole::Whole;

/// Module instances in one deployment; calls past this are not followed.
const MAX_INSTANCES: usize = 20_000;
const MAX_INSTANCES_IN_WHOLE: usize = 100_000;

#[derive(Clone, Default)]
pub struct Options<'w> {
    /// Without inputs, every variable of the root module is unknown.
    pub inputs: Option<Inputs<'w>>,
    /// For rules, which look for literals: module outputs are followed, and see [`Host::is_lenient`].
    pub lenient: bool,
    /// Whether a relative path without `path.module` is taken to start at the root module.
    pub runs_in_root: bool,
    /// Whether calls of modules that `terraform init` has downloaded are followed.
    pub follows_downloads: bool,
    pub watched: HashSet<Origin>,
    /// Whether [`Deployment::opaque_reads`] must cover the code that evaluation skips.
    pub is_for_proof: bool,
    pub overrides: OverrideFiles,
    /// See [`super::Scenario::callers`].
    pub callers: Arc<[PathBuf]>,
    /// See [`super::Scenario::reach`].
    pub reach: Option<Arc<Reach>>,
    /// Whether functions such as `filemd5` and `fileset` are evaluated. Rules do without, since that is slow.
    pub looks_at_files: bool,
    pub whole: Option<Whole<'w>>,
    pub replay: Option<Rc<dyn Replay + 'w>>,
}

/// Stands in for what is unknown until apply, to find out what the source gave at the last one.
pub trait Replay {
    /// What a reference to the whole block gives.
    fn state(&self, block: &ResourceAddress) -> Option<Value>;

    /// Some result of an impure function.
    fn sample_of(&self, function: &str) -> Option<Value>;
}

pub struct Deployment<'w> {
    pub workspace: &'w Workspace<'w>,
    options: Options<'w>,
    budget: Budget,
    modules: Rc<RefCell<HashMap<PathBuf, Rc<Module<'w>>>>>,
    locked: Rc<OnceCell<Locked>>,
    downloads: OnceCell<Downloads>,
    instances: FrozenVec<Box<InstanceState<'w>>>,
    objects: FrozenVec<Box<ReferredObject<'w>>>,
    opaque_reads: RefCell<OpaqueReads>,
    /// By the `type` of a variable.
    constraints: RefCell<HashMap<Origin, Rc<Result<Constraint, EvalError>>>>,
}

/// Files and folders that values depend on without showing their contents, as a hash does. `None` is an unknown path.
#[derive(Clone, Default)]
pub struct OpaqueReads(HashSet<Option<PathBuf>>);

impl OpaqueReads {
    pub fn may_include(&self, file: &Path) -> bool {
        self.0.iter().any(|read| read.as_ref().is_none_or(|path| file.starts_with(path)))
    }
}

struct InstanceState<'w> {
    module: Rc<Module<'w>>,
    address: ModuleAddress,
    caller: Option<Caller<'w>>,
    /// By kind, such as `var` or `local`.
    values: RefCell<HashMap<&'static str, NamedValues>>,
    /// By the `for_each` or `count` that gave it.
    repetitions: RefCell<HashMap<Origin, Value>>,
    children: RefCell<HashMap<String, Children>>,
}

/// A value is `None` while it is being computed.
type NamedValues = HashMap<Rc<str>, Option<Evaluated>>;

/// The instances of one call, by their position in the deployment.
type Children = Rc<[(InstanceKey, usize)]>;

struct Caller<'w> {
    instance: usize,
    call: Block<'w>,
    scope: Scope,
}

/// One module with one set of variable values.
#[derive(Clone, Copy)]
pub struct ModuleInstance<'d, 'w> {
    deployment: &'d Deployment<'w>,
    index: usize,
}

impl<'w> Deployment<'w> {
    pub fn new(workspace: &'w Workspace<'w>, root: Rc<Module<'w>>, options: Options<'w>) -> Self {
        let (budget, instances) =
            (if options.whole.is_some() { Budget::large() } else { Budget::default() }, FrozenVec::new());
        let deployment = Self {
            workspace,
            options,
            budget,
            modules: Rc::default(),
            locked: Rc::default(),
            downloads: OnceCell::new(),
            instances,
            objects: FrozenVec::new(),
            opaque_reads: RefCell::default(),
            constraints: RefCell::default(),
        };
        deployment.add(root, ModuleAddress::default(), None);
        deployment
    }

    /// The same modules, to be evaluated afresh.
    pub fn with_options(&self, options: Options<'w>) -> Self {
        let fresh = Self::new(self.workspace, self.instances[0].module.clone(), options);
        let budget = if fresh.options.whole.is_some() { Budget::large() } else { self.budget.another() };
        Self { budget, modules: self.modules.clone(), locked: self.locked.clone(), ..fresh }
    }

    /// Frees the values computed so far.
    pub fn without_values(self) -> Self {
        self.with_options(self.options.clone())
    }

    pub fn options(&self) -> &Options<'w> {
        &self.options
    }

    pub fn root(&self) -> ModuleInstance<'_, 'w> {
        self.instance(0)
    }

    /// The instance that a [`Reference`] names.
    pub fn instance(&self, index: usize) -> ModuleInstance<'_, 'w> {
        ModuleInstance { deployment: self, index }
    }

    /// The module instances that have been made so far.
    pub fn instances_so_far(&self) -> impl Iterator<Item = ModuleInstance<'_, 'w>> {
        (0..self.instances.len()).map(|index| self.instance(index))
    }

    /// Whether any module that has been loaded so far has an override file.
    pub fn has_override_files(&self) -> bool {
        let (root, called) = (&self.instances[0].module, self.modules.borrow());
        called.values().chain([root]).any(|module| module.files.iter().any(|file| file.is_override()))
    }

    /// The resource or data source that a value was read from. Its key is `Single` unless the reference states one.
    pub fn address_of(&self, reference: &Reference) -> ResourceAddress {
        ResourceAddress {
            module: self.instance(reference.instance).address().clone(),
            mode: if reference.is_data { ResourceMode::Data } else { ResourceMode::Managed },
            type_name: reference.type_name.clone(),
            name: reference.name.clone(),
            key: reference.key.clone().map_or(InstanceKey::Single, InstanceKey::from),
        }
    }

    /// The block that declares what a value was read from.
    pub fn block_of(&self, reference: &Reference) -> Option<&Block<'w>> {
        let block_type = if reference.is_data { BlockKind::Data } else { BlockKind::Resource };
        self.instance(reference.instance).module().named(block_type, &reference.type_name, &reference.name)
    }

    /// Of the expressions evaluated so far.
    pub fn opaque_reads(&self) -> OpaqueReads {
        self.opaque_reads.borrow().clone()
    }

    /// Whether a limit cut evaluation short, so that some uses of a value may have been missed.
    pub fn was_cut_short(&self) -> bool {
        self.budget.was_exceeded() || self.is_full()
    }

    fn is_full(&self) -> bool {
        self.instances.len() >= if self.options.whole.is_some() { MAX_INSTANCES_IN_WHOLE } else { MAX_INSTANCES }
    }

    pub fn has_downloads(&self) -> bool {
        !self.downloads().is_empty()
    }

    fn downloads(&self) -> &Downloads {
        self.downloads.get_or_init(|| {
            let root = self.root().module();
            let may_have_any = self.options.follows_downloads && root.blocks_of(BlockKind::Module).next().is_some();
            if may_have_any { Downloads::read(self.workspace.files, &root.folder) } else { Downloads::default() }
        })
    }

    pub(super) fn locked(&self) -> &Locked {
        self.locked
            .get_or_init(|| Locked::read(self.workspace.files, &self.root().module().folder, &self.options.callers))
    }

    fn add(&self, module: Rc<Module<'w>>, address: ModuleAddress, caller: Option<Caller<'w>>) -> usize {
        self.instances.push(Box::new(InstanceState {
            module,
            address,
            caller,
            values: RefCell::default(),
            repetitions: RefCell::default(),
            children: RefCell::default(),
        }));
        self.instances.len() - 1
    }

    /// The module that a file belongs to, if the deployment has loaded it.
    pub fn module_of(&self, file: &File) -> Option<Rc<Module<'w>>> {
        let (folder, root) = (file.path.parent()?, &self.instances[0].module);
        if root.folder == folder { Some(root.clone()) } else { self.modules.borrow().get(folder).cloned() }
    }

    fn module_at(&self, folder: &Path) -> Option<Rc<Module<'w>>> {
        let folder = self.workspace.files.confine_module(folder)?;
        let mut modules = self.modules.borrow_mut();
        Some(
            modules
                .entry(folder)
                .or_insert_with_key(|folder| Rc::new(Module::load_with(self.workspace, folder, self.options.overrides)))
                .clone(),
        )
    }
}
