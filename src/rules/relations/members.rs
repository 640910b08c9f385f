//! The resources of a deployment that relations may be about, with their instances.

use std::borrow::Cow;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use foldhash::HashMap;

use crate::eval::{Entries, Host, Value, is_blank};
use crate::module::{Block, BlockInstance, ModuleInstance, Resource, makes_no_instance};
use crate::packs::Pattern;
use crate::rules::DeploymentContext;
use crate::schema::{Argument, BlockKind};

/// A `count` or `for_each` that is not known, by module instance and text. Equal ones come out alike.
pub type Doubt = (usize, String);

/// One instance of a resource or a data source.
pub struct Member<'a, 'w> {
    pub module: ModuleInstance<'a, 'w>,
    pub resource: Resource<'a, 'w>,
    pub instance: BlockInstance,
    /// What leaves it open whether the instance exists, the outermost call first. So the doubts that two members share
    /// are at the start of both lists.
    pub doubts: Vec<Doubt>,
    /// By the name of an attribute or block, an object with only that, or with nothing where the source has none.
    values: RefCell<HashMap<String, Value>>,
}

/// A block in one module instance. Its own instances are made only when a relation asks.
struct Declared<'a, 'w> {
    module: ModuleInstance<'a, 'w>,
    block: &'a Block<'w>,
    /// Those about the calls above it.
    doubts: Rc<[Doubt]>,
    members: OnceCell<Vec<Member<'a, 'w>>>,
}

/// By type, with `data.` before that of a data source.
#[derive(Default)]
pub struct Members<'a, 'w>(HashMap<Cow<'w, str>, Vec<Declared<'a, 'w>>>);

/// The [`pack_name`] of a `module` block with `depends_on`.
pub const ORDERED_CALL: &str = "module.depends_on";

/// The name by which packs know the type of a `resource` or `data` block.
pub fn pack_name<'w>(block: &Block<'w>) -> Option<Cow<'w, str>> {
    match block.kind() {
        BlockKind::Resource => block.label(0),
        BlockKind::Data => Some(format!("data.{}", block.label(0)?).into()),
        BlockKind::Module if block.sets(Argument::DependsOn) => Some(ORDERED_CALL.into()),
        _ => None,
    }
}

impl<'a, 'w> Members<'a, 'w> {
    pub fn of(context: &DeploymentContext<'a, 'w>) -> Self {
        let (mut members, mut pending) = (Self::default(), vec![(context.deployment.root(), Rc::from([]))]);
        while let Some((module, doubts)) = pending.pop() {
            // Terraform refuses such a folder. It is a collection of snippets, which are never deployed together.
            for block in module.module().blocks.iter().filter(|_| module.module().invalid.is_empty()) {
                if let Some(name) = pack_name(block).filter(|_| block.kind() != BlockKind::Module) {
                    let declared = Declared { module, block, doubts: Rc::clone(&doubts), members: OnceCell::new() };
                    members.0.entry(name).or_default().push(declared);
                } else if block.kind() == BlockKind::Module
                    && context.enters(module, block)
                    && let Some(own) = doubts_about(module, block)
                {
                    let inner: Rc<[Doubt]> = doubts.iter().cloned().chain(own).collect();
                    pending.extend(module.children(block).into_iter().map(|(_, child)| (child, inner.clone())));
                }
            }
        }
        members
    }

    /// Sorted.
    pub fn types(&self) -> Vec<&str> {
        let mut types = Vec::from_iter(self.0.keys().map(|name| &**name));
        types.sort_unstable();
        types
    }

    pub fn has(&self, type_name: &str) -> bool {
        self.0.contains_key(type_name)
    }

    /// The instances of the `wanted` blocks of a type.
    pub fn instances(
        &self,
        type_name: &str,
        wanted: impl Fn(ModuleInstance<'a, 'w>, &Block<'w>) -> bool,
    ) -> impl Iterator<Item = &Member<'a, 'w>> {
        let blocks =
            self.0.get(type_name).into_iter().flatten().filter(move |declared| wanted(declared.module, declared.block));
        blocks.flat_map(|declared| declared.members.get_or_init(|| declared.instances()))
    }
}

impl<'a, 'w> Declared<'a, 'w> {
    fn instances(&self) -> Vec<Member<'a, 'w>> {
        let Self { module, block, .. } = *self;
        let (Some(own), Some(resource)) = (doubts_about(module, block), Resource::of(block)) else { return Vec::new() };
        let member = |instance| {
            let doubts = self.doubts.iter().cloned().chain(own.clone()).collect();
            Member { module, resource: resource.clone(), instance, doubts, values: RefCell::default() }
        };
        module.instances(block).into_iter().take_while(|_| module.budget().afford(1)).map(member).collect()
    }
}

/// Whether a block is known to have an instance.
pub fn exists(module: ModuleInstance, block: &Block) -> bool {
    doubts_about(module, block) == Some(None)
}

/// `None` for a block that is known to have no instance.
fn doubts_about(module: ModuleInstance, block: &Block) -> Option<Option<Doubt>> {
    let Some(repeat) = block.repeated_by() else { return Some(None) };
    let value = Some(module.repetition(repeat)).filter(|it| !makes_no_instance(it))?;
    Some(value.is_unknown().then(|| (module.instance(), repeat.file.tree.slice(repeat.expr().span).to_owned())))
}

impl<'w> Member<'_, 'w> {
    /// The attributes and blocks in which these paths start. Each is evaluated once.
    pub fn body<'p>(&self, paths: impl IntoIterator<Item = &'p Pattern>) -> Value {
        let mut parts = paths.into_iter().filter_map(Pattern::first_key).map(|name| self.part(name));
        let first = parts.next().unwrap_or_else(|| Value::object(Entries::new()));
        let others: Vec<_> = parts.filter(|it| !is_blank(it) && it.identity() != first.identity()).collect();
        if others.is_empty() {
            return first;
        }
        Value::object([first].iter().chain(&others).flat_map(Value::entries).flat_map(Entries::clone).collect())
    }

    fn part(&self, name: &str) -> Value {
        let known = self.values.borrow().get(name).cloned();
        known.unwrap_or_else(|| {
            let part = self.module.body(self.resource.block, &self.instance.scope, &|it| it == name).data.into();
            self.values.borrow_mut().entry(name.into()).or_insert(part).clone()
        })
    }

    /// The values at a path that are not null.
    pub fn values(&self, path: &Pattern) -> Vec<Value> {
        let body = self.body([path]);
        path.find(&body).into_iter().map(|(_, value)| value.clone()).filter(|value| !value.is_null()).collect()
    }
}
