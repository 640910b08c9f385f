//! What a rule gets to see: a whole deployment, and the instances of its resources.

use std::borrow::Cow;
use std::cell::{OnceCell, RefCell};
use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use std::sync::Arc;

use super::Report;
use super::draft::is_sensitive_along;
use super::relations::BlocksByType;
use crate::eval::{Form, Origin, PathStep, Value, ValuePath, document_of};
use crate::module::{BlockInstance, Deployment, ModuleInstance, Provider, Resource, ResourceAddress, lifecycle};
use crate::packs::readback::{Modelled, ProviderModels, StoredValue};
use crate::packs::{Pack, Relation, Subject};
use crate::schema::{BlockKind, Schema};

/// A root module with one set of inputs. The rules share what it has worked out.
pub struct RuleContext<'a, 'w> {
    pub deployment: &'a Deployment<'w>,
    pub models: &'a ProviderModels,
    described: OnceCell<Vec<ResourceContext<'a, 'w>>>,
    by_type: OnceCell<BlocksByType<'a, 'w>>,
    relations: OnceCell<Vec<(Cow<'w, str>, &'a Pack, &'a Relation)>>,
}

/// One instance of a resource.
pub struct ResourceContext<'a, 'w> {
    pub instance: BlockInstance<'a, 'w>,
    pub module: ModuleInstance<'a, 'w>,
    pub resource: Resource<'a, 'w>,
    pub provider: Rc<Provider>,
    pub models: &'a ProviderModels,
    /// The attributes and blocks that were asked for.
    pub body: Value,
    documents: RefCell<HashMap<ValuePath, Option<Value>>>,
    ignored: OnceCell<HashSet<Vec<PathStep>>>,
    modelled: OnceCell<Vec<(Modelled<'a>, Vec<StoredValue<'a>>)>>,
}

impl<'a, 'w> RuleContext<'a, 'w> {
    pub fn new(deployment: &'a Deployment<'w>, models: &'a ProviderModels) -> Self {
        Self { deployment, models, described: OnceCell::new(), by_type: OnceCell::new(), relations: OnceCell::new() }
    }

    /// Every instance of every managed resource.
    pub fn resources(&self) -> impl Iterator<Item = BlockInstance<'a, 'w>> + use<'a, 'w> {
        self.deployment.instances(|kind| kind == BlockKind::Resource)
    }

    /// The instances whose values a pack describes, each with the attributes that packs read.
    fn described_resources(&self) -> &[ResourceContext<'a, 'w>] {
        let described = |instance: BlockInstance<'a, 'w>| {
            let type_name = instance.block().label(0).filter(|it| self.models.packs.mention(it))?;
            let packs = self.models.packs_for(&type_name, &*instance.provider()?);
            let subjects = packs.iter().flat_map(|pack| pack.subjects());
            let subjects: Vec<_> = subjects.filter(|subject| subject.is_about(&type_name)).collect();
            ResourceContext::new(instance, self.models, &|name| subjects.iter().any(|subject| subject.reads(name)))
        };
        self.described.get_or_init(|| self.resources().filter_map(described).collect())
    }

    /// Calls `check` for each of those, until the report is full.
    pub fn check_described(&self, report: &mut Report, check: impl Fn(&ResourceContext, &mut Report)) {
        for resource in self.described_resources() {
            if report.is_full(self.deployment) {
                return;
            }
            check(resource, report);
        }
    }

    pub(super) fn blocks_by_type(&self) -> &BlocksByType<'a, 'w> {
        self.by_type.get_or_init(|| BlocksByType::of(self.deployment))
    }

    /// See [`BlocksByType::relations`].
    pub(super) fn relations(&self) -> &[(Cow<'w, str>, &'a Pack, &'a Relation)] {
        self.relations.get_or_init(|| self.blocks_by_type().relations(&self.models.packs))
    }
}

impl<'a, 'w> ResourceContext<'a, 'w> {
    /// `None` for a block that is no resource.
    pub fn new(
        instance: BlockInstance<'a, 'w>,
        models: &'a ProviderModels,
        wanted: &dyn Fn(&str) -> bool,
    ) -> Option<Self> {
        let (resource, provider, body) = (instance.resource()?, instance.provider()?, instance.body(wanted));
        let (documents, ignored, modelled) = Default::default();
        Some(Self { instance, module: instance.module, resource, provider, models, body, documents, ignored, modelled })
    }

    /// The values that packs have models for, each with what is stored for it.
    pub fn modelled(&self) -> &[(Modelled<'a>, Vec<StoredValue<'a>>)] {
        self.modelled.get_or_init(|| {
            let modelled = self.models.modelled(&self.resource.type_name, &self.provider, &self.body).into_iter();
            let with_stored = |modelled| {
                let stored = self.models.store(&modelled, &self.module);
                (modelled, stored)
            };
            modelled.map(with_stored).collect()
        })
    }

    /// What is known of this type of resource, if that is from a major that its provider may have.
    pub fn schema(&self) -> Option<Arc<Schema>> {
        self.module.schema_of(self.resource.block, self.models).filter(|schema| !schema.is_guess)
    }

    /// The packs about this type of resource.
    pub fn packs(&self) -> Vec<&'a Pack> {
        self.models.packs_for(&self.resource.type_name, &self.provider)
    }

    /// Whether a pack's entry is about this instance.
    pub fn is_subject(&self, subject: &Subject) -> bool {
        subject.is_about(&self.resource.type_name) && subject.when.holds(&self.body)
    }

    pub fn deployment(&self) -> &'a Deployment<'w> {
        self.module.deployment()
    }

    pub fn address(&self) -> ResourceAddress {
        self.resource.address(self.module.address(), self.instance.key().clone())
    }

    pub fn is_in_root(&self) -> bool {
        !self.module.is_called()
    }

    pub fn ignores(&self, path: &ValuePath) -> bool {
        let read = || lifecycle::ignored_paths(self.resource.block).into_iter().map(|it| it.0).collect();
        let ignored = self.ignored.get_or_init(read);
        (0..=path.0.len()).any(|length| ignored.contains(&path.0[..length]))
    }

    /// The entry of `ignore_changes` for just the value at `path`. `state` helps to tell maps from objects.
    pub fn ignore_entry(&self, path: &ValuePath, state: Option<&Value>) -> Result<String, &'static str> {
        let sides = Vec::from_iter([&self.body].into_iter().chain(state));
        crate::edit::ignore_entry(&self.resource.type_name, self.schema().as_deref(), path, &sides)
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

    /// The value at `path`, also where the number of the blocks on the way is open.
    pub fn value_at(&self, path: &ValuePath) -> Option<&Value> {
        path.0.iter().try_fold(&self.body, |value, step| value.alternatives().find_map(|option| step.find(option)))
    }

    /// Whether the value at `path`, or one that holds it, is marked sensitive.
    pub fn is_sensitive(&self, path: &ValuePath) -> bool {
        is_sensitive_along(&self.body, path)
    }

    /// The JSON document in the string at `path`. It is parsed once, however many differences lie inside it.
    pub fn document_at(&self, path: &ValuePath) -> Option<Value> {
        let parse = || document_of(path.find(&self.body)?, &self.module);
        self.documents.borrow_mut().entry(path.clone()).or_insert_with(parse).clone()
    }
}
