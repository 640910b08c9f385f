//! One instance of one block, with its module, address and body.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use foldhash::HashMap;

use super::{Deployment, ModuleInstance, typing};
use crate::eval::{Marks, Origin, Scope, Value};
use crate::module::{Attribute, Block, BlockAddress, InstanceKey, Provider, Resource};
use crate::schema::{Argument, BlockKind, Schema};
use crate::syntax::Kind;

/// How deep calls are followed from a module that is itself called. Its true roots follow them all the way, so a long
/// chain of modules is walked once and not from each of its links.
const MAX_DEPTH_BELOW_CALLED: usize = 8;

/// Whether an instance is deployed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Presence {
    Certain,
    /// It stands in for instances that are not known.
    Unknown,
    /// It stands in for a block that has no instance with these inputs.
    SwitchedOff,
}

/// Why one instance stands for all those of its block.
pub struct StandIn {
    /// Either [`Presence::Unknown`] or [`Presence::SwitchedOff`].
    pub presence: Presence,
    /// The reason in words, such as "its `count` is not known".
    pub why: String,
    /// The `count` or `for_each` as far as it decides which instances there are.
    pub keys: Value,
}

pub(super) struct BlockState<'w> {
    module: usize,
    block: Block<'w>,
    key: InstanceKey,
    scope: Scope,
    stand_in: Option<StandIn>,
    /// That of the block itself, or of a call above it.
    presence: Presence,
    /// By the attribute, or by the first nested block of a type. A value is `None` while it is computed.
    members: RefCell<HashMap<Origin, Option<Value>>>,
    called: OnceCell<Option<usize>>,
    schema: OnceCell<Option<Arc<Schema>>>,
}

#[derive(Clone, Copy)]
pub struct BlockInstance<'d, 'w> {
    pub module: ModuleInstance<'d, 'w>,
    number: usize,
    state: &'d BlockState<'w>,
}

impl<'w> Deployment<'w> {
    /// The instance that a [`crate::eval::Read`] names.
    pub fn block_instance(&self, number: usize) -> BlockInstance<'_, 'w> {
        let state = &self.block_states[number];
        BlockInstance { module: self.module_instance(state.module), number, state }
    }
}

impl<'w> ModuleInstance<'_, 'w> {
    pub(super) fn add_instance(&self, block: &Block<'w>, key: InstanceKey, scope: Scope, stand_in: Option<StandIn>) {
        let presence = stand_in.as_ref().map_or(Presence::Certain, |it| it.presence).max(self.presence());
        let (module, block, members, called) = (self.number(), block.clone(), RefCell::default(), OnceCell::new());
        let state =
            BlockState { module, block, key, scope, stand_in, presence, members, called, schema: OnceCell::new() };
        self.deployment.block_states.push(Box::new(state));
    }
}

impl<'d, 'w> BlockInstance<'d, 'w> {
    pub fn number(&self) -> usize {
        self.number
    }

    pub fn block(&self) -> &'d Block<'w> {
        &self.state.block
    }

    pub fn key(&self) -> &'d InstanceKey {
        &self.state.key
    }

    /// Its `count` or `each`.
    pub fn scope(&self) -> &'d Scope {
        &self.state.scope
    }

    pub fn presence(&self) -> Presence {
        self.state.presence
    }

    /// Whether no input can switch it on, since it or a call above it says `count = 0` or `enabled = false`.
    pub fn is_always_off(&self) -> bool {
        std::iter::once(*self).chain(self.module.calls_above()).any(|it| {
            let is_literal = |by: Attribute| matches!(by.expr().kind, Kind::Number | Kind::Bool(_));
            it.stand_in().is_some_and(|stand_in| stand_in.presence == Presence::SwitchedOff)
                && it.block().repeated_by().is_some_and(is_literal)
        })
    }

    /// `None` if the block's own `count` or `for_each` makes this very instance.
    pub fn stand_in(&self) -> Option<&'d StandIn> {
        self.state.stand_in.as_ref()
    }

    /// `None` unless it is a resource, a data source or an ephemeral resource.
    pub fn resource(&self) -> Option<Resource<'d, 'w>> {
        if self.block().kind().is_resource() { Resource::of(self.block()) } else { None }
    }

    /// The provider of a resource or a data source.
    pub fn provider(&self) -> Option<Rc<Provider>> {
        Some(self.module.provider(&self.resource()?.provider_name()))
    }

    pub fn address(&self) -> BlockAddress {
        let (module, block, key) = (self.module.address(), self.block(), self.key().clone());
        if let Some(resource) = self.resource() {
            return BlockAddress::Resource(resource.address(module, key));
        }
        if block.kind() == BlockKind::Module {
            return BlockAddress::Call(module.child(&block.label(0).unwrap_or_default(), key));
        }
        let mut name = block.name().to_owned();
        let labels = (0..).map_while(|position| block.label(position));
        let alias = block.attribute(Argument::Alias).and_then(|alias| alias.literal());
        let target = block.attribute(Argument::To).or(block.attribute(Argument::From));
        for part in labels.chain(alias).chain(target.map(|it| it.file.tree.slice(it.expr().span).into())) {
            name = format!("{name}.{part}");
        }
        BlockAddress::Other(module.clone(), format!("{name}{key}"))
    }

    /// Its schema, if the deployment has schemas.
    pub fn schema(&self) -> Option<&'d Arc<Schema>> {
        self.state.schema.get_or_init(|| self.module.schema_of(self.block(), self.module.deployment.schemas?)).as_ref()
    }

    /// The `wanted` attributes and nested blocks, as [`ModuleInstance::body`] gives them. Each is evaluated once.
    pub fn body(&self, wanted: &dyn Fn(&str) -> bool) -> Value {
        let remember = |name: &str, at, evaluate: &dyn Fn() -> Value| self.member(name, at, evaluate);
        self.module.body_with(self.block(), self.scope(), wanted, &remember)
    }

    /// One attribute, for a reader that does not go through all of it.
    pub fn attribute(&self, attribute: Attribute) -> Value {
        self.member(attribute.name(), attribute.origin(), &|| self.module.unpaid_value(attribute, self.scope()))
    }

    /// An argument of a call or the value of an output, as its readers get it. A failure is not theirs.
    pub(super) fn passed_on(&self, attribute: Attribute) -> Value {
        let value = self.attribute(attribute);
        if value.failure().is_some() { Value { recipe: None, ..value } } else { value }
    }

    fn member(&self, name: &str, at: Origin, evaluate: &dyn Fn() -> Value) -> Value {
        let members = &self.state.members;
        if let Some(known) = members.borrow().get(&at) {
            return known.clone().unwrap_or_else(Value::unknown);
        }
        if members.borrow().is_empty() {
            members.borrow_mut().reserve(self.block().syntax.body.items.len());
        }
        members.borrow_mut().insert(at, None);
        let mut value = evaluate();
        if self.module.deployment.schemas.is_some() && self.goes_to_a_provider() {
            value = self.with_secrets(name, self.module.paid_for(value));
        }
        if self.block().kind() == BlockKind::Output && name == Argument::Value.name() {
            value = self.module.typed_output(value, self.block());
        }
        members.borrow_mut().insert(at, Some(value.clone()));
        value
    }

    /// The arguments of a call that is followed are met where they are used.
    fn goes_to_a_provider(&self) -> bool {
        match self.block().kind() {
            BlockKind::Module => self.module.called_source(self.block()).is_none(),
            kind => kind.is_resource() || kind == BlockKind::Provider,
        }
    }

    fn with_secrets(&self, name: &str, mut value: Value) -> Value {
        if let Some(declared) = self.schema().and_then(|schema| schema.shape.member(name)) {
            value = typing::as_member(&value, declared);
        }
        if value.all_marks().variables().next().is_some() {
            value = typing::with_named_secrets(name, &value, false);
            typing::add_secret_variables(
                &value,
                &Marks::default(),
                &mut self.module.deployment.secret_variables.borrow_mut(),
            );
        }
        value
    }

    /// For a `module` block, the instance that it calls. `None` if its source is not at hand, or calls back.
    pub fn called_module(&self) -> Option<ModuleInstance<'d, 'w>> {
        let deployment = self.module.deployment;
        let instantiate = || {
            let depth = self.module.calls_above().count();
            if deployment.is_full() || (!deployment.environment.callers.is_empty() && depth >= MAX_DEPTH_BELOW_CALLED) {
                return None;
            }
            let source = self.module.called_source(self.block())?;
            let mut above = std::iter::successors(Some(self.module), ModuleInstance::parent);
            if above.any(|it| it.module().folder.as_os_str() == source.folder.as_os_str()) {
                return None;
            }
            let address = self.module.address().child(&self.block().label(0)?, self.key().clone());
            Some(deployment.add_module(source, address, Some(self.number)))
        };
        self.state.called.get_or_init(instantiate).map(|number| deployment.module_instance(number))
    }
}
