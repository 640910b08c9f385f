//! Where `moved` blocks take an address, as Terraform follows them before it plans.

use std::collections::HashMap;
use std::sync::Arc;

use super::address::AddressParser;
use super::{Attribute, BlockAddress, Deployment, InstanceKey, ModuleAddress, ResourceAddress, ResourceMode};
use crate::schema::{Argument, BlockKind};

/// One step of an address: a module call, or at its end, a resource.
#[derive(Clone, Debug, PartialEq, Eq)]
struct AddressSegment {
    /// The mode and type of a resource. A call has none.
    kind: Option<(ResourceMode, Arc<str>)>,
    name: Arc<str>,
    key: InstanceKey,
}

#[derive(Debug)]
struct Move {
    /// The module that holds the block. It applies in every instance of that.
    within: Vec<AddressSegment>,
    from: Vec<AddressSegment>,
    to: Vec<AddressSegment>,
}

#[derive(Debug, Default)]
pub struct Moves {
    /// By the last name in `from`.
    stated: HashMap<Arc<str>, Vec<Move>>,
    /// For each block that has no `for_each`, whether it has a `count`. Terraform moves `a.b` to `a.b[0]` and back by itself.
    has_count: HashMap<ResourceAddress, bool>,
}

impl Moves {
    pub fn stated_in(deployment: &Deployment) -> Self {
        let (mut moves, mut seen) = (Self::default(), std::collections::HashSet::new());
        for instance in deployment.module_instances() {
            let (address, module) = (instance.address().in_source(), instance.module());
            if !seen.insert(address.clone()) {
                continue;
            }
            for block in module.blocks_of(BlockKind::Moved) {
                let [from, to] = [Argument::From, Argument::To].map(|name| endpoint(block.attribute(name)?));
                if let Some((from, to)) = from.zip(to) {
                    moves.state(of_module(&address), from, to);
                }
            }
            for resource in module.resources().filter(|it| it.block.attribute(Argument::ForEach).is_none()) {
                let has_count = resource.block.attribute(Argument::Count).is_some();
                moves.has_count.insert(resource.address(&address, InstanceKey::Single), has_count);
            }
        }
        moves
    }

    /// Where any block ends up.
    pub fn of(&self, address: &BlockAddress) -> BlockAddress {
        match address {
            BlockAddress::Resource(resource) => BlockAddress::Resource(self.of_resource(resource)),
            BlockAddress::Call(module) => BlockAddress::Call(self.of_module(module)),
            BlockAddress::Other(module, name) => {
                let mut moved = self.follow([of_module(module), vec![named(name)]].concat());
                let name = moved.pop().map_or(name.clone(), |last| last.name.to_string());
                BlockAddress::Other(module_of(&moved), name)
            }
        }
    }

    /// Gives a block of the root module, or of the instances of `within`, another address, as no `moved` block does.
    pub fn add(&mut self, within: &ModuleAddress, from: &BlockAddress, to: &BlockAddress) {
        let segments = |address: &BlockAddress| match address {
            BlockAddress::Resource(resource) => of_resource(resource),
            BlockAddress::Call(module) => of_module(module),
            BlockAddress::Other(_, name) => vec![named(name)],
        };
        self.state(of_module(within), segments(from), segments(to));
    }

    fn state(&mut self, within: Vec<AddressSegment>, from: Vec<AddressSegment>, to: Vec<AddressSegment>) {
        if let Some(last) = from.last() {
            self.stated.entry(last.name.clone()).or_default().push(Move { within, from, to });
        }
    }

    fn of_module(&self, address: &ModuleAddress) -> ModuleAddress {
        module_of(&self.follow(of_module(address)))
    }

    fn of_resource(&self, address: &ResourceAddress) -> ResourceAddress {
        let mut moved = address.clone();
        if let [calls @ .., AddressSegment { kind: Some((_, type_name)), name, key }] =
            &self.follow(of_resource(address))[..]
        {
            (moved.module, moved.key) = (module_of(calls), key.clone());
            (moved.type_name, moved.name) = (type_name.clone(), name.clone());
        }
        moved.key = match (self.has_count.get(&moved.in_source()), moved.key) {
            (Some(true), InstanceKey::Single) => InstanceKey::Index(0),
            (Some(false), InstanceKey::Index(0)) => InstanceKey::Single,
            (_, key) => key,
        };
        moved
    }

    /// Each block applies once at most, so a ring of them ends.
    fn follow(&self, mut address: Vec<AddressSegment>) -> Vec<AddressSegment> {
        let mut used: Vec<*const Move> = Vec::new();
        loop {
            let candidates = address.iter().filter_map(|segment| self.stated.get(&segment.name)).flatten();
            let mut unused = candidates.filter(|it| !used.contains(&std::ptr::from_ref(*it)));
            let Some((applied, next)) = unused.find_map(|it| Some((it, it.apply(&address)?))) else { return address };
            used.push(applied);
            address = next;
        }
    }
}

impl Move {
    fn apply(&self, address: &[AddressSegment]) -> Option<Vec<AddressSegment>> {
        let (outer, inner) = address.split_at_checked(self.within.len())?;
        let (matched, rest) = inner.split_at_checked(self.from.len())?;
        let ((last, calls), (wanted, wanted_calls)) = (matched.split_last()?, self.from.split_last()?);
        let mut to = self.to.clone();
        let target = to.last_mut()?;
        // With no key on either side, all instances move and keep their keys.
        let is_of_block = wanted.key == InstanceKey::Single && target.key == InstanceKey::Single;
        let is_named_alike = |a: &AddressSegment, b: &AddressSegment| (&a.kind, &a.name) == (&b.kind, &b.name);
        let applies = outer.iter().zip(&self.within).all(|(a, b)| is_named_alike(a, b))
            && calls == wanted_calls
            && is_named_alike(last, wanted)
            && (is_of_block || last.key == wanted.key)
            && target.kind.is_some() == wanted.kind.is_some();
        if is_of_block {
            target.key = last.key.clone();
        }
        applies.then(|| [outer, &to, rest].concat())
    }
}

fn endpoint(attribute: Attribute) -> Option<Vec<AddressSegment>> {
    let text = attribute.file.tree.slice(attribute.expr().span);
    let as_module = || Some(of_module(&AddressParser::new(text)?.module()?));
    text.parse().ok().map(|address| of_resource(&address)).or_else(as_module)
}

/// A local, or another thing that has a name such as `local.tags`. No call can have a name with a dot.
fn named(name: &str) -> AddressSegment {
    AddressSegment { kind: None, name: name.into(), key: InstanceKey::Single }
}

fn of_module(address: &ModuleAddress) -> Vec<AddressSegment> {
    address
        .calls()
        .into_iter()
        .map(|(name, key)| AddressSegment { kind: None, name: name.into(), key: key.clone() })
        .collect()
}

fn of_resource(address: &ResourceAddress) -> Vec<AddressSegment> {
    let ResourceAddress { module, mode, type_name, name, key } = address.clone();
    [of_module(&module), vec![AddressSegment { kind: Some((mode, type_name)), name, key }]].concat()
}

fn module_of(calls: &[AddressSegment]) -> ModuleAddress {
    calls.iter().fold(ModuleAddress::default(), |above, call| above.child(&call.name, call.key.clone()))
}
