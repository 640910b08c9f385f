//! Where `moved` blocks take an address, as Terraform follows them before it plans.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::sync::Arc;

use super::address::AddressParser;
use super::{Attribute, BlockAddress, Deployment, InstanceKey, ModuleAddress, ResourceAddress, ResourceMode};
use crate::schema::{Argument, BlockKind};

/// One step of an address: a module call, or at its end, a resource.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AddressSegment {
    /// The mode and type of a resource. A call has none.
    pub kind: Option<(ResourceMode, Arc<str>)>,
    pub name: Arc<str>,
    pub key: InstanceKey,
}

/// An address from some module on, as a `moved` block writes it.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AddressPath(pub Vec<AddressSegment>);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// The module that holds the block, without keys. It applies in every instance of that.
    pub within: AddressPath,
    pub from: AddressPath,
    pub to: AddressPath,
}

/// For some blocks, another that is taken to have the same attributes.
pub type Aliases = HashMap<BlockAddress, BlockAddress>;

#[derive(Clone, Debug, Default)]
pub struct Moves {
    /// By the last name in `from`.
    stated: HashMap<Arc<str>, Vec<Move>>,
    /// The modules that were looked at, without keys.
    modules: HashSet<AddressPath>,
    /// For each block that has no `for_each` and that no `moved` block names, whether it has a `count`. Terraform moves
    /// `a.b` to `a.b[0]` and back by itself.
    has_count: HashMap<BlockAddress, bool>,
    /// They hold for the names of unknown values alone, and for addresses that have moved already.
    pub aliases: Aliases,
}

impl Moves {
    pub fn stated_in(deployment: &Deployment) -> Self {
        let mut moves = Self::default();
        for instance in deployment.module_instances() {
            let (address, module) = (instance.address().in_source(), instance.module());
            if !moves.modules.insert(AddressPath::of_module(&address)) {
                continue;
            }
            for block in module.blocks_of(BlockKind::Moved) {
                let [from, to] = [Argument::From, Argument::To].map(|name| endpoint(block.attribute(name)?));
                if let Some((from, to)) = from.zip(to) {
                    moves.state(Move { within: AddressPath::of_module(&address), from, to });
                }
            }
            for resource in module.resources().filter(|it| it.block.attribute(Argument::ForEach).is_none()) {
                let has_count = resource.block.attribute(Argument::Count).is_some();
                moves
                    .has_count
                    .insert(BlockAddress::Resource(resource.address(&address, InstanceKey::Single)), has_count);
            }
        }
        for stated in moves.stated.values().flatten() {
            for end in [&stated.from, &stated.to] {
                moves.has_count.remove(&stated.within.join(&end.0).to_address().in_source());
            }
        }
        moves
    }

    pub fn of_aliases(aliases: Aliases) -> Self {
        Self { aliases, ..Self::default() }
    }

    /// Where any block ends up.
    pub fn of(&self, address: &BlockAddress) -> BlockAddress {
        let mut moved = if self.stated.is_empty() { address.clone() } else { self.follow(address) };
        let has_count = if moved == *address { self.has_count.get(&address.in_source()) } else { None };
        if let BlockAddress::Resource(ResourceAddress { key, .. }) = &mut moved {
            match (has_count, &*key) {
                (Some(true), InstanceKey::Single) => *key = InstanceKey::Index(0),
                (Some(false), InstanceKey::Index(0)) => *key = InstanceKey::Single,
                _ => {}
            }
        }
        moved
    }

    /// What a block is called in the names of unknown values.
    pub fn name_of(&self, address: &BlockAddress) -> String {
        let moved = self.of(address);
        self.aliases.get(&moved).unwrap_or(&moved).to_string()
    }

    /// Gives a block of the root module, or of the instances of `within`, another address, as no `moved` block does.
    pub fn add(&mut self, within: &ModuleAddress, from: &BlockAddress, to: &BlockAddress) {
        self.state(Move { within: AddressPath::of_module(within), from: from.into(), to: to.into() });
    }

    pub fn all(&self) -> impl Iterator<Item = &Move> {
        self.stated.values().flatten()
    }

    /// Those of an earlier version that are gone, although their module is still there. They are sorted.
    pub fn dropped_since<'e>(&self, earlier: &'e Self) -> Vec<&'e Move> {
        let own: HashSet<_> = self.all().collect();
        let mut dropped =
            Vec::from_iter(earlier.all().filter(|it| self.modules.contains(&it.within) && !own.contains(it)));
        dropped.sort();
        dropped
    }

    fn state(&mut self, stated: Move) {
        if let Some(last) = stated.from.0.last() {
            self.stated.entry(last.name.clone()).or_default().push(stated);
        }
    }

    /// Each block applies once at most, so a ring of them ends.
    fn follow(&self, address: &BlockAddress) -> BlockAddress {
        let (mut path, mut used) = (AddressPath::from(address), Vec::<*const Move>::new());
        loop {
            let candidates = path.0.iter().filter_map(|segment| self.stated.get(&segment.name)).flatten();
            let mut unused = candidates.filter(|it| !used.contains(&std::ptr::from_ref(*it)));
            let Some((applied, next)) = unused.find_map(|it| Some((it, it.apply(&path)?))) else { break };
            used.push(applied);
            path = next;
        }
        match (address, path.0.split_last()) {
            (BlockAddress::Other(..), Some((last, calls))) => {
                BlockAddress::Other(module_of(calls), last.name.to_string())
            }
            _ => path.to_address(),
        }
    }
}

impl Move {
    /// With no key on either side, all instances move and keep their keys.
    pub fn is_of_block(&self) -> bool {
        [&self.from, &self.to].iter().all(|end| end.0.last().is_some_and(|last| last.key == InstanceKey::Single))
    }

    /// `None` if it does not hold for this address.
    pub fn apply(&self, address: &AddressPath) -> Option<AddressPath> {
        let (outer, inner) = address.0.split_at_checked(self.within.0.len())?;
        let (matched, rest) = inner.split_at_checked(self.from.0.len())?;
        let ((last, calls), (wanted, wanted_calls)) = (matched.split_last()?, self.from.0.split_last()?);
        let is_named_alike = |a: &AddressSegment, b: &AddressSegment| (&a.kind, &a.name) == (&b.kind, &b.name);
        let applies = (self.is_of_block() || last.key == wanted.key)
            && outer.iter().zip(&self.within.0).all(|(a, b)| is_named_alike(a, b))
            && calls == wanted_calls
            && is_named_alike(last, wanted)
            && self.to.0.last()?.kind.is_some() == wanted.kind.is_some();
        if !applies {
            return None;
        }
        let to = if self.is_of_block() { self.to.with_last_key(last.key.clone()) } else { self.to.clone() };
        Some(AddressPath([outer, &to.0, rest].concat()))
    }
}

impl AddressPath {
    pub fn of_module(address: &ModuleAddress) -> Self {
        let call =
            |(name, key): (&str, &InstanceKey)| AddressSegment { kind: None, name: name.into(), key: key.clone() };
        Self(address.calls().into_iter().map(call).collect())
    }

    pub fn join(&self, rest: &[AddressSegment]) -> Self {
        Self([&self.0, rest].concat())
    }

    pub fn with_last_key(&self, key: InstanceKey) -> Self {
        let mut path = self.clone();
        if let Some(last) = path.0.last_mut() {
            last.key = key;
        }
        path
    }

    /// That of a resource or of a call.
    pub fn to_address(&self) -> BlockAddress {
        match &self.0[..] {
            [calls @ .., AddressSegment { kind: Some((mode, type_name)), name, key }] => {
                let (type_name, name, key) = (type_name.clone(), name.clone(), key.clone());
                BlockAddress::Resource(ResourceAddress { module: module_of(calls), mode: *mode, type_name, name, key })
            }
            calls => BlockAddress::Call(module_of(calls)),
        }
    }
}

impl From<&BlockAddress> for AddressPath {
    fn from(address: &BlockAddress) -> Self {
        let mut path = Self::of_module(address.module());
        match address {
            BlockAddress::Resource(ResourceAddress { mode, type_name, name, key, .. }) => path.0.push(AddressSegment {
                kind: Some((*mode, type_name.clone())),
                name: name.clone(),
                key: key.clone(),
            }),
            // No call can have a name with a dot, as `local.tags` has.
            BlockAddress::Other(_, name) => {
                path.0.push(AddressSegment { kind: None, name: name.as_str().into(), key: InstanceKey::Single })
            }
            BlockAddress::Call(_) => {}
        }
        path
    }
}

impl fmt::Display for AddressPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_address().fmt(f)
    }
}

fn endpoint(attribute: Attribute) -> Option<AddressPath> {
    let text = attribute.file.tree.slice(attribute.expr().span);
    let as_module = || Some(AddressPath::of_module(&AddressParser::new(text)?.module()?));
    text.parse().ok().map(|address| AddressPath::from(&BlockAddress::Resource(address))).or_else(as_module)
}

fn module_of(calls: &[AddressSegment]) -> ModuleAddress {
    calls.iter().fold(ModuleAddress::default(), |above, call| above.child(&call.name, call.key.clone()))
}
