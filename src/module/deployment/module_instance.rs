//! One module with one set of variable values. Each of its values is worked out when it is first asked for.

use std::cell::{OnceCell, RefCell};
use std::ops::Range;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use foldhash::HashMap;

use super::terragrunt::TerragruntFile;
use super::{BlockInstance, Deployment, Presence};
use crate::eval::{EvalError, Evaluated, Evaluator, FilePath, Host, Origin, Scope, Value};
use crate::files::{EntryKind, normalize};
use crate::module::{Attribute, Module, ModuleAddress, Provider};

pub(super) struct ModuleState<'w> {
    pub module: Arc<Module<'w>>,
    address: ModuleAddress,
    /// The number of the block instance that calls it.
    call: Option<usize>,
    /// The value of each local, variable, resource and call, by where it is declared. It is `None` while it is computed.
    values: RefCell<HashMap<Origin, Option<Evaluated>>>,
    /// The numbers of each block's instances.
    pub expansions: RefCell<HashMap<Origin, Range<usize>>>,
    providers: RefCell<HashMap<String, Rc<Provider>>>,
    /// It is set if this is no module, but one of Terragrunt's files.
    pub terragrunt: OnceCell<Box<TerragruntFile<'w>>>,
}

#[derive(Clone, Copy)]
pub struct ModuleInstance<'d, 'w> {
    pub(super) deployment: &'d Deployment<'w>,
    number: usize,
}

impl<'w> Deployment<'w> {
    /// The instance that a [`crate::eval::Reference`] or a [`Scope`] names.
    pub fn module_instance(&self, number: usize) -> ModuleInstance<'_, 'w> {
        ModuleInstance { deployment: self, number }
    }

    pub(super) fn add_module(&self, module: Arc<Module<'w>>, address: ModuleAddress, call: Option<usize>) -> usize {
        let (values, expansions, providers, terragrunt) = Default::default();
        self.module_states.push(Box::new(ModuleState {
            module,
            address,
            call,
            values,
            expansions,
            providers,
            terragrunt,
        }));
        self.module_states.len() - 1
    }
}

impl<'d, 'w> ModuleInstance<'d, 'w> {
    pub(super) fn state(&self) -> &'d ModuleState<'w> {
        &self.deployment.module_states[self.number]
    }

    pub fn number(&self) -> usize {
        self.number
    }

    pub fn deployment(&self) -> &'d Deployment<'w> {
        self.deployment
    }

    pub fn module(&self) -> &'d Module<'w> {
        &self.state().module
    }

    pub fn address(&self) -> &'d ModuleAddress {
        &self.state().address
    }

    /// The instance of the `module` block that calls this one.
    pub fn call(&self) -> Option<BlockInstance<'d, 'w>> {
        self.state().call.map(|number| self.deployment.block_instance(number))
    }

    pub fn parent(&self) -> Option<Self> {
        self.call().map(|call| call.module)
    }

    /// The calls that lead here, the nearest first.
    pub fn calls_above(&self) -> impl Iterator<Item = BlockInstance<'d, 'w>> + use<'d, 'w> {
        std::iter::successors(self.call(), |call| call.module.call())
    }

    pub fn presence(&self) -> Presence {
        self.call().map_or(Presence::Certain, |call| call.presence())
    }

    /// The attribute's value. Where Terraform would fail, it is unknown and has a [`Value::failure`].
    pub fn value(&self, attribute: Attribute, scope: &Scope) -> Value {
        self.paid_for(self.unpaid_value(attribute, scope))
    }

    /// Like [`Self::value`], for a value that is not looked into yet, so that its size costs nothing.
    pub(super) fn unpaid_value(&self, attribute: Attribute, scope: &Scope) -> Value {
        Evaluator::new(self, attribute.file.id).eval_or_failure(attribute.expr(), scope).in_slot(attribute.origin())
    }

    /// The value if the budget allows for going through all of it, and else an unknown one.
    pub(super) fn paid_for(&self, value: Value) -> Value {
        if self.budget().afford(value.bulk()) {
            value
        } else {
            value.with_data(Value::unknown()).marked(&value.all_marks())
        }
    }

    /// Computes the value of a declaration once. `describe` names it, should it turn out to depend on itself.
    pub(super) fn remembered(
        &self,
        declared_at: Origin,
        describe: impl FnOnce() -> String,
        compute: impl FnOnce() -> Evaluated,
    ) -> Evaluated {
        let values = &self.state().values;
        match values.borrow().get(&declared_at) {
            Some(Some(known)) => return known.clone(),
            Some(None) => {
                let message = format!("`{}` depends on itself", describe());
                return Err(EvalError { is_cycle: true, ..EvalError::new(message) });
            }
            None => {}
        }
        values.borrow_mut().insert(declared_at, None);
        let value = compute();
        values.borrow_mut().insert(declared_at, Some(value.clone()));
        value
    }

    pub fn local(&self, name: &str) -> Evaluated {
        let Some(&local) = self.module().locals.get(name) else { return Ok(Value::unknown()) };
        let evaluate = || Evaluator::new(self, local.file.id).eval(local.expr(), &Scope::default());
        self.remembered(local.origin(), || format!("local.{name}"), evaluate)
    }

    /// The provider that a local name such as `aws` stands for.
    pub fn provider(&self, local_name: &str) -> Rc<Provider> {
        let known = self.state().providers.borrow().get(local_name).cloned();
        known.unwrap_or_else(|| {
            let provider = Rc::new(self.find_provider(local_name));
            self.state().providers.borrow_mut().insert(local_name.into(), provider.clone());
            provider
        })
    }

    /// `None` for a relative path, unless Terraform is taken to run in the root module.
    pub fn locate(&self, path: &FilePath) -> Option<PathBuf> {
        match path {
            FilePath::InModule(relative) => Some(self.module().folder.join(relative.trim_start_matches('/'))),
            FilePath::AsWritten(path) if self.as_terragrunt().is_some() => Some(self.module().folder.join(path)),
            FilePath::AsWritten(path) => self.deployment.runs_in_root.then(|| self.deployment.in_working_folder(path)),
        }
    }
}

impl Deployment<'_> {
    /// Terragrunt runs Terraform in a copy of the module, with the unit's files laid over it.
    fn in_working_folder(&self, path: &str) -> PathBuf {
        let root = self.root().module();
        if let Some(unit) = &root.unit {
            let own = normalize(&unit.folder.join(path));
            if own.starts_with(&unit.folder) && self.workspace.files.kind(&own) == Some(EntryKind::File) {
                return own;
            }
        }
        root.folder.join(path)
    }
}
