//! What a rule gets to see: a whole deployment, or one instance of one resource.

use std::cell::{OnceCell, RefCell};
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use super::RuleSet;
use super::draft::is_sensitive_along;
use crate::eval::{Form, Origin, PathStep, Value, ValuePath, document_of};
use crate::module::{
    Block, BlockInstance, Deployment, InstanceKey, ModuleInstance, Provider, Resource, ResourceAddress, lifecycle,
};
use crate::packs::readback::{Modelled, ProviderModels, StoredValue};
use crate::packs::{Pack, Subject};

/// Which called modules the rules look into.
#[derive(Clone, Copy)]
pub enum Coverage<'a> {
    /// All of them, whatever the first pass would say.
    Everything,
    /// Those in these folders, each with the rules for which the first pass found something there or below.
    Triaged(&'a foldhash::HashMap<PathBuf, RuleSet>),
}

/// A root module with one set of inputs.
#[derive(Clone, Copy)]
pub struct DeploymentContext<'a, 'w> {
    pub deployment: &'a Deployment<'w>,
    pub models: &'a ProviderModels,
    /// The position of the deployment among those under analysis.
    pub scenario: usize,
    pub coverage: Coverage<'a>,
    /// The rules that are being run.
    pub rules: RuleSet,
}

pub struct ResourceContext<'a, 'w> {
    pub instance: ModuleInstance<'a, 'w>,
    pub resource: &'a Resource<'a, 'w>,
    pub key: InstanceKey,
    pub provider: &'a Provider,
    pub models: &'a ProviderModels,
    pub scenario: usize,
    /// The attributes and blocks that were asked for.
    pub body: Value,
    documents: RefCell<HashMap<ValuePath, Option<Value>>>,
    ignored: OnceCell<HashSet<Vec<PathStep>>>,
    modelled: OnceCell<Vec<(Modelled<'a>, Vec<StoredValue<'a>>)>>,
}

impl<'a, 'w> DeploymentContext<'a, 'w> {
    /// Whether the module that a `module` block calls is worth entering.
    pub fn enters(&self, caller: ModuleInstance, call: &Block) -> bool {
        match self.coverage {
            Coverage::Everything => true,
            // The first pass does not read downloaded modules, which any call may lead to.
            Coverage::Triaged(_) if self.deployment.has_downloads() => true,
            Coverage::Triaged(folders) => {
                let concerned = caller.module().called_folder(call).and_then(|folder| folders.get(&folder));
                concerned.is_some_and(|rules| !rules.and(self.rules).is_empty())
            }
        }
    }

    /// One instance of a resource, with its `wanted` attributes and blocks evaluated.
    pub fn resource<'r>(
        &self,
        instance: ModuleInstance<'a, 'w>,
        resource: &'r Resource<'r, 'w>,
        provider: &'r Provider,
        block_instance: &BlockInstance,
        wanted: &dyn Fn(&str) -> bool,
    ) -> ResourceContext<'r, 'w>
    where
        'a: 'r,
    {
        let (key, body) = (block_instance.key.clone(), instance.body(resource.block, &block_instance.scope, wanted));
        let (models, scenario) = (self.models, self.scenario);
        ResourceContext {
            instance,
            resource,
            key,
            provider,
            models,
            scenario,
            body,
            documents: RefCell::default(),
            ignored: OnceCell::new(),
            modelled: OnceCell::new(),
        }
    }
}

impl<'a> ResourceContext<'a, '_> {
    /// The values that packs have models for, each with what is stored for it. Several rules share the work.
    pub fn modelled(&self) -> &[(Modelled<'a>, Vec<StoredValue<'a>>)] {
        self.modelled.get_or_init(|| {
            let modelled = self.models.modelled(&self.resource.type_name, self.provider, &self.body).into_iter();
            let with_stored = |modelled| {
                let stored = self.models.store(&modelled, &self.instance);
                (modelled, stored)
            };
            modelled.map(with_stored).collect()
        })
    }

    /// The packs about this type of resource.
    pub fn packs(&self) -> Vec<&'a Pack> {
        self.models.packs_for(&self.resource.type_name, self.provider)
    }

    /// Whether a pack's entry is about this instance.
    pub fn is_subject(&self, subject: &Subject) -> bool {
        subject.is_about(&self.resource.type_name) && subject.when.holds(&self.body)
    }

    pub fn address(&self) -> ResourceAddress {
        self.resource.address(self.instance.address(), self.key.clone())
    }

    /// Whether the values here hold whatever the root module's variables are.
    pub fn holds_for_all_inputs(&self) -> bool {
        self.instance.deployment().options().inputs.is_none()
    }

    pub fn is_in_root(&self) -> bool {
        self.instance.parent().is_none()
    }

    pub fn ignores(&self, path: &ValuePath) -> bool {
        let ignored = self
            .ignored
            .get_or_init(|| lifecycle::ignored_paths(self.resource.block).into_iter().map(|it| it.0).collect());
        (0..=path.0.len()).any(|length| ignored.contains(&path.0[..length]))
    }

    /// The entry of `ignore_changes` for just the value at `path`. `state` helps to tell maps from objects.
    pub fn ignore_entry(&self, path: &ValuePath, state: Option<&Value>) -> Result<String, &'static str> {
        crate::edit::ignore_entry(
            &self.resource.type_name,
            path,
            &Vec::from_iter([&self.body].into_iter().chain(state)),
        )
    }

    /// The attribute, or else the innermost block, by which the value at `path` comes into the resource.
    pub fn entry_of(&self, path: &ValuePath) -> Origin {
        let (mut value, mut entry) = (&self.body, self.resource.block.origin());
        for step in &path.0 {
            let Some(inner) = value.alternatives().find_map(|option| step.find(option)) else { break };
            match inner.slot.or(inner.origin) {
                Some(attribute) if attribute.form != Form::Block => return attribute,
                block => (value, entry) = (inner, block.unwrap_or(entry)),
            }
        }
        entry
    }

    /// Whether the value at `path`, or one that holds it, is marked sensitive.
    pub fn is_sensitive(&self, path: &ValuePath) -> bool {
        is_sensitive_along(&self.body, path)
    }

    /// The JSON document in the string at `path`. It is parsed once, however many differences lie inside it.
    pub fn document_at(&self, path: &ValuePath) -> Option<Value> {
        let parse = || document_of(path.find(&self.body)?, &self.instance);
        self.documents.borrow_mut().entry(path.clone()).or_insert_with(parse).clone()
    }
}
