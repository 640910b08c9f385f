//! Where `moved` blocks take an address, as Terraform follows them before it plans.

use std::collections::HashMap;
use std::sync::Arc;

use super::address::AddressParser;
use super::{Attribute, Deployment, InstanceKey, ModuleAddress, ResourceAddress, ResourceMode};
use crate::schema::{Argument, BlockKind};

/// One step of an address: a module call, or at its end, a managed resource.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Segment {
    /// `None` for a call.
    type_name: Option<Arc<str>>,
    name: Arc<str>,
    key: InstanceKey,
}

#[derive(Debug)]
struct Move {
    /// The module that holds the block. It applies in every instance of that.
    within: Vec<Segment>,
    from: Vec<Segment>,
    to: Vec<Segment>,
}

#[derive(Debug, Default)]
pub struct Moves {
    /// By the last name in `from`.
    stated: HashMap<Arc<str>, Vec<Move>>,
    /// For each block that has no `for_each`, whether it has a `count`. Terraform moves `a.b` to `a.b[0]` and back by itself.
    has_count: HashMap<ResourceAddress, bool>,
}

impl Moves {
    pub fn of(deployment: &Deployment) -> Self {
        let (mut moves, mut seen) = (Self::default(), std::collections::HashSet::new());
        for instance in deployment.root().with_descendants() {
            let (address, module) = (instance.address().in_source(), instance.module());
            if !seen.insert(address.clone()) {
                continue;
            }
            for block in module.blocks_of(BlockKind::Moved) {
                let [from, to] = ["from", "to"].map(|name| endpoint(block.attribute(name)?));
                if let Some(((last, from), to)) = from.and_then(|it| Some((it.last()?.name.clone(), it))).zip(to) {
                    moves.stated.entry(last).or_default().push(Move { within: of_module(&address), from, to });
                }
            }
            for resource in module.resources().filter(|it| it.block.attribute(Argument::ForEach).is_none()) {
                let has_count = resource.block.attribute(Argument::Count).is_some();
                moves.has_count.insert(resource.address(&address, InstanceKey::Single), has_count);
            }
        }
        moves
    }

    pub fn of_module(&self, address: &ModuleAddress) -> ModuleAddress {
        module_of(&self.follow(of_module(address)))
    }

    /// A data source has no state to move, but goes along with its module.
    pub fn of_resource(&self, address: &ResourceAddress) -> ResourceAddress {
        let mut moved = ResourceAddress { module: self.of_module(&address.module), ..address.clone() };
        if address.mode == ResourceMode::Managed
            && let [calls @ .., Segment { type_name: Some(type_name), name, key }] =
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
    fn follow(&self, mut address: Vec<Segment>) -> Vec<Segment> {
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
    fn apply(&self, address: &[Segment]) -> Option<Vec<Segment>> {
        let (outer, inner) = address.split_at_checked(self.within.len())?;
        let (matched, rest) = inner.split_at_checked(self.from.len())?;
        let ((last, calls), (wanted, wanted_calls)) = (matched.split_last()?, self.from.split_last()?);
        let mut to = self.to.clone();
        let target = to.last_mut()?;
        // With no key on either side, all instances move and keep their keys.
        let is_of_block = wanted.key == InstanceKey::Single && target.key == InstanceKey::Single;
        let is_named_alike = |a: &Segment, b: &Segment| (&a.type_name, &a.name) == (&b.type_name, &b.name);
        let applies = outer.iter().zip(&self.within).all(|(a, b)| is_named_alike(a, b))
            && calls == wanted_calls
            && is_named_alike(last, wanted)
            && (is_of_block || last.key == wanted.key)
            && target.type_name.is_some() == wanted.type_name.is_some();
        if is_of_block {
            target.key = last.key.clone();
        }
        applies.then(|| [outer, &to, rest].concat())
    }
}

fn endpoint(attribute: Attribute) -> Option<Vec<Segment>> {
    let text = attribute.file.tree.slice(attribute.expr().span);
    let as_module = || Some(of_module(&AddressParser::new(text)?.module()?));
    text.parse().ok().map(|address| of_resource(&address)).or_else(as_module)
}

fn of_module(address: &ModuleAddress) -> Vec<Segment> {
    address
        .calls()
        .into_iter()
        .map(|(name, key)| Segment { type_name: None, name: name.into(), key: key.clone() })
        .collect()
}

fn of_resource(address: &ResourceAddress) -> Vec<Segment> {
    let ResourceAddress { module, type_name, name, key, .. } = address.clone();
    [of_module(&module), vec![Segment { type_name: Some(type_name), name, key }]].concat()
}

fn module_of(calls: &[Segment]) -> ModuleAddress {
    calls.iter().fold(ModuleAddress::default(), |above, call| above.child(&call.name, call.key.clone()))
}
