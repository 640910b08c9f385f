//! Addresses, as Terraform writes them: `module.a["x"].aws_instance.web[0]`.

use std::collections::VecDeque;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::eval::{PathStep, ValuePath};
use crate::schema::BlockKind;
use crate::syntax::{Expr, Kind, Root, Step, Tree, quote};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum InstanceKey {
    /// The block has no `count` or `for_each`.
    Single,
    Index(usize),
    Name(Arc<str>),
    /// Stands for any instance: the keys are unknown, or there are none with these inputs.
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ResourceMode {
    Managed,
    Data,
    Ephemeral,
}

/// The calls that lead from the root module to a module instance; none for the root itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ModuleAddress(Option<Arc<(ModuleAddress, Arc<str>, InstanceKey)>>);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ResourceAddress {
    pub module: ModuleAddress,
    pub mode: ResourceMode,
    pub type_name: Arc<str>,
    pub name: Arc<str>,
    pub key: InstanceKey,
}

/// An instance of any block.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum BlockAddress {
    /// A resource, a data source or an ephemeral resource.
    Resource(ResourceAddress),
    Call(ModuleAddress),
    /// Anything else, by its module and a name such as `output.url` or `provider.aws`.
    Other(ModuleAddress, String),
}

/// A resource and a path into it, such as `aws_instance.web.tags["Name"]`. The path may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AttributeAddress {
    pub resource: ResourceAddress,
    pub path: ValuePath,
}

impl InstanceKey {
    pub fn as_name(&self) -> Option<&Arc<str>> {
        if let Self::Name(name) = self { Some(name) } else { None }
    }

    /// The step that picks the instance among those of its block.
    pub fn as_step(&self) -> Option<PathStep> {
        match self {
            Self::Index(index) => Some(PathStep::Index(*index)),
            Self::Name(name) => Some(PathStep::Key(name.clone())),
            Self::Single | Self::Any => None,
        }
    }
}

impl BlockAddress {
    pub fn as_resource(&self) -> Option<&ResourceAddress> {
        if let Self::Resource(address) = self { Some(address) } else { None }
    }

    /// The module instance that it lies in or, for a call, that it makes.
    pub fn module(&self) -> &ModuleAddress {
        match self {
            Self::Resource(address) => &address.module,
            Self::Call(module) | Self::Other(module, _) => module,
        }
    }

    pub fn is_managed(&self) -> bool {
        self.as_resource().is_some_and(|it| it.mode == ResourceMode::Managed)
    }

    /// The key of a resource or a call.
    pub fn key(&self) -> &InstanceKey {
        match self {
            Self::Resource(address) => &address.key,
            Self::Call(ModuleAddress(Some(call))) => &call.2,
            _ => &InstanceKey::Single,
        }
    }

    /// The address that stands for all the instances of its block, in this instance of its module.
    pub fn of_all_instances(&self) -> Self {
        match self {
            Self::Resource(address) => Self::Resource(ResourceAddress { key: InstanceKey::Any, ..address.clone() }),
            Self::Call(ModuleAddress(Some(call))) => Self::Call(call.0.child(&call.1, InstanceKey::Any)),
            _ => self.clone(),
        }
    }

    /// Without any key, not even those of the calls.
    pub fn in_source(&self) -> Self {
        match self {
            Self::Resource(address) => Self::Resource(address.in_source()),
            Self::Call(module) => Self::Call(module.in_source()),
            Self::Other(module, name) => Self::Other(module.in_source(), name.clone()),
        }
    }

    /// Itself, and then the calls that lead to it, the nearest first.
    pub fn with_calls_above(&self) -> impl Iterator<Item = Self> + use<> {
        let own = if let Self::Call(_) = self { None } else { Some(self.clone()) };
        own.into_iter().chain(Vec::from_iter(self.module().lineage().cloned().map(Self::Call)))
    }

    /// Whether it is an instance of the same block in the source.
    pub fn is_in_block_of(&self, resource: &ResourceAddress) -> bool {
        self.as_resource().is_some_and(|own| own.in_source() == resource.in_source())
    }

    /// See [`ResourceAddress::may_be`].
    pub fn may_be(&self, resource: &ResourceAddress) -> bool {
        self.as_resource().is_some_and(|own| own.may_be(resource))
    }
}

impl ResourceMode {
    pub fn block_kind(self) -> BlockKind {
        match self {
            Self::Managed => BlockKind::Resource,
            Self::Data => BlockKind::Data,
            Self::Ephemeral => BlockKind::Ephemeral,
        }
    }
}

impl ModuleAddress {
    pub fn child(&self, call: &str, key: InstanceKey) -> Self {
        Self(Some(Arc::new((self.clone(), call.into(), key))))
    }

    /// Without the keys of the calls.
    pub fn in_source(&self) -> Self {
        self.calls().into_iter().fold(Self::default(), |above, (name, _)| above.child(name, InstanceKey::Single))
    }

    /// This instance and those above it, up to the root's children.
    pub fn lineage(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |it| it.0.as_deref().map(|(caller, ..)| caller)).filter(|it| it.0.is_some())
    }

    /// What stands before the addresses inside this instance, such as `module.a["x"].`.
    pub fn as_prefix(&self) -> String {
        self.calls().into_iter().map(|(name, key)| format!("module.{name}{key}.")).collect()
    }

    /// The name and key of each call, outermost first.
    pub fn calls(&self) -> Vec<(&str, &InstanceKey)> {
        let inwards = std::iter::successors(self.0.as_deref(), |(caller, ..)| caller.0.as_deref());
        let mut calls: Vec<_> = inwards.map(|(_, name, key)| (&**name, key)).collect();
        calls.reverse();
        calls
    }
}

impl ResourceAddress {
    /// The address of the block, which is that of all its instances.
    pub fn without_key(&self) -> Self {
        Self { key: InstanceKey::Single, ..self.clone() }
    }

    /// Whether the two can be one instance, where either has a key that is not known.
    pub fn may_be(&self, other: &Self) -> bool {
        let fits = |a: &InstanceKey, b: &InstanceKey| a == b || [a, b].contains(&&InstanceKey::Any);
        let (own, others) = (self.module.calls(), other.module.calls());
        (self.mode, &self.type_name, &self.name, own.len()) == (other.mode, &other.type_name, &other.name, others.len())
            && fits(&self.key, &other.key)
            && own.iter().zip(others).all(|(a, b)| a.0 == b.0 && fits(a.1, b.1))
    }

    /// The address of the block in the source: without any key, not even those of the calls.
    pub fn in_source(&self) -> Self {
        Self { module: self.module.in_source(), ..self.without_key() }
    }

    /// The address as the resource's own module writes it.
    pub fn within_module(&self) -> Self {
        Self { module: ModuleAddress::default(), ..self.clone() }
    }
}

impl AttributeAddress {
    /// Whether this names the instance or its block, and the value at `path` or one around it.
    pub fn covers(&self, instance: &ResourceAddress, path: &ValuePath) -> bool {
        self.overlaps(instance, path) && self.path.0.len() <= path.0.len()
    }

    /// The same, or a value inside it.
    pub fn overlaps(&self, instance: &ResourceAddress, path: &ValuePath) -> bool {
        self.path.overlaps(path)
            && [instance.clone(), instance.without_key(), instance.in_source()].contains(&self.resource)
    }
}

/// The names, keys and indexes of text such as `a.b["c"][0]`.
pub fn parse_traversal(text: &str) -> Option<ValuePath> {
    let (steps, _) = parse_steps(text)?;
    Some(ValuePath(steps))
}

/// The same for an expression. `None` if it is no reference, or has a splat or a computed index.
pub fn static_traversal(tree: &Tree, expr: &Expr) -> Option<ValuePath> {
    let (root, steps) = expr.as_reference()?;
    let steps = steps.iter().map(|step| static_step(tree, step));
    std::iter::once(Some(PathStep::Key(tree.slice(root.span).into())))
        .chain(steps)
        .collect::<Option<_>>()
        .map(ValuePath)
}

fn static_step(tree: &Tree, step: &Step) -> Option<PathStep> {
    let key = |span| Some(PathStep::Key(tree.unquoted(span).into()));
    let index = |span| tree.slice(span).parse().ok().map(PathStep::Index);
    match step {
        Step::Attr(span) => key(*span),
        Step::LegacyIndex(span) => index(*span),
        Step::Index(expr) if matches!(expr.kind, Kind::String) => key(expr.span),
        Step::Index(expr) if matches!(expr.kind, Kind::Number) => index(expr.span),
        _ => None,
    }
}

/// The steps, and for each whether it stands in brackets. Only that tells the instance `a.b["c"]` from `a.b.c`.
fn parse_steps(text: &str) -> Option<(Vec<PathStep>, Vec<bool>)> {
    let tree = Tree::parse_expression(text).ok()?;
    let Root::Expr(expr) = tree.root() else { return None };
    let is_index = expr.as_reference()?.1.iter().map(|step| !matches!(step, Step::Attr(_)));
    Some((static_traversal(&tree, expr)?.0, std::iter::once(false).chain(is_index).collect()))
}

pub(super) struct AddressParser(VecDeque<(PathStep, bool)>);

impl AddressParser {
    pub fn new(text: &str) -> Option<Self> {
        let (steps, is_index) = parse_steps(text)?;
        Some(Self(steps.into_iter().zip(is_index).collect()))
    }

    fn name(&mut self) -> Option<Arc<str>> {
        match self.0.pop_front()? {
            (PathStep::Key(name), false) => Some(name),
            _ => None,
        }
    }

    fn key(&mut self) -> InstanceKey {
        let key = match self.0.front() {
            Some((step, true)) => step.clone().into(),
            _ => return InstanceKey::Single,
        };
        self.0.pop_front();
        key
    }

    /// The whole text as the address of a module call, such as `module.a["x"].module.b`.
    pub fn module(mut self) -> Option<ModuleAddress> {
        let mut module = ModuleAddress::default();
        while !self.0.is_empty() {
            self.name().filter(|word| &**word == "module")?;
            module = module.child(&self.name()?, self.key());
        }
        Some(module)
    }

    fn attribute(mut self) -> Option<AttributeAddress> {
        let (mut module, mut first) = (ModuleAddress::default(), self.name()?);
        while &*first == "module" {
            module = module.child(&self.name()?, self.key());
            first = self.name()?;
        }
        let (mode, type_name) = match &*first {
            "data" => (ResourceMode::Data, self.name()?),
            "ephemeral" => (ResourceMode::Ephemeral, self.name()?),
            _ => (ResourceMode::Managed, first),
        };
        let resource = ResourceAddress { module, mode, type_name, name: self.name()?, key: self.key() };
        Some(AttributeAddress { resource, path: ValuePath(self.0.into_iter().map(|(step, _)| step).collect()) })
    }
}

impl From<PathStep> for InstanceKey {
    fn from(step: PathStep) -> Self {
        match step {
            PathStep::Key(name) => Self::Name(name),
            PathStep::Index(index) => Self::Index(index),
        }
    }
}

impl FromStr for AttributeAddress {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let address = AddressParser::new(text).and_then(AddressParser::attribute);
        address.ok_or_else(|| format!("`{text}` is not an address such as `aws_instance.web[\"a\"]`"))
    }
}

impl FromStr for ResourceAddress {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let AttributeAddress { resource, path } = text.parse()?;
        if path.0.is_empty() { Ok(resource) } else { Err(format!("`{text}` names an attribute, not a resource")) }
    }
}

impl<'de> serde::Deserialize<'de> for ResourceAddress {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

impl fmt::Display for InstanceKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Single | Self::Any => Ok(()),
            Self::Index(index) => write!(f, "[{index}]"),
            Self::Name(name) => write!(f, "[{}]", quote(name)),
        }
    }
}

impl fmt::Display for ModuleAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_prefix().trim_end_matches('.'))
    }
}

impl fmt::Display for ResourceAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mode = match self.mode {
            ResourceMode::Managed => "",
            ResourceMode::Data => "data.",
            ResourceMode::Ephemeral => "ephemeral.",
        };
        write!(f, "{}{mode}{}.{}{}", self.module.as_prefix(), self.type_name, self.name, self.key)
    }
}

impl fmt::Display for BlockAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Resource(address) => address.fmt(f),
            Self::Call(module) => module.fmt(f),
            Self::Other(module, name) => write!(f, "{}{name}", module.as_prefix()),
        }
    }
}

impl fmt::Display for AttributeAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = self.path.to_string();
        write!(f, "{}{}{path}", self.resource, if path.is_empty() || path.starts_with('[') { "" } else { "." })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_prints_as_it_was_read() {
        for text in ["a.b", "data.a.b[0]", r#"module.m["x.y[0]"].module.module[1].ephemeral.a.b["\"q\""]"#] {
            assert_eq!(text.parse::<ResourceAddress>().unwrap().to_string(), text);
        }
        for text in ["", "a", "module.m", "a.b.c", "a.b[*]", "a.b[x]", "a[0].b", "f(a).b"] {
            assert!(text.parse::<ResourceAddress>().is_err(), "{text}");
        }
    }

    #[test]
    fn an_attribute_address_covers_what_lies_inside_it() {
        let covers = |wide: &str, narrow: &str| {
            let AttributeAddress { resource, path } = narrow.parse().unwrap();
            wide.parse::<AttributeAddress>().unwrap().covers(&resource, &path)
        };
        assert!(covers("a.b", r#"a.b["k"].tags.x"#) && covers(r#"a.b.tags["x"]"#, "a.b[0].tags.x"));
        assert!(!covers("a.b", "a.b2.tags") && !covers("a.b.tag", "a.b.tags") && !covers("a.b[1]", "a.b[0].tags"));
        assert!(!covers("a.b", "module.m.a.b.tags") && !covers(r#"a.b["tags"]"#, "a.b.tags"));
    }
}
