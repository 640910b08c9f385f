//! What a provider declares. A path is the names that lead to a member, with dots between them.

use std::collections::BTreeMap;

use prost::Message;
use serde_json::Value as Json;

use crate::protocol::{self, Attribute, AttributeOf5, AttributeOf6};

pub type Body = BTreeMap<String, Member>;

#[derive(Clone, Debug, Default)]
pub enum Type {
    #[default]
    Any,
    Bool,
    Number,
    String,
    List(Box<Type>),
    Set(Box<Type>),
    Map(Box<Type>),
    Object(Body),
}

/// An argument, an attribute or a type of nested block.
#[derive(Clone, Debug, Default)]
pub struct Member {
    pub declared: Type,
    pub is_block: bool,
    /// An argument that native syntax may also write as blocks.
    pub takes_blocks: bool,
    /// A list or a set of at most one block.
    pub is_single: bool,
    pub is_required: bool,
    pub is_computed: bool,
    pub is_read_only: bool,
    pub is_sensitive: bool,
    pub is_deprecated: bool,
}

impl Type {
    /// The members of the objects in it.
    pub fn body(&self) -> Option<&Body> {
        match self {
            Self::Object(body) => Some(body),
            Self::List(element) | Self::Set(element) | Self::Map(element) => element.body(),
            _ => None,
        }
    }

    pub fn member(&self, path: &str) -> Option<&Member> {
        let (name, rest) = path.split_once('.').unwrap_or((path, ""));
        let member = self.body()?.get(name)?;
        if rest.is_empty() { Some(member) } else { member.declared.member(rest) }
    }

    /// The number of its members at all depths.
    pub fn size(&self) -> usize {
        self.body().into_iter().flat_map(Body::values).map(|member| 1 + member.declared.size()).sum()
    }

    pub fn of_schema(schema: &protocol::Schema, protocol_version: u8) -> Self {
        let mut body = of_block(&schema.block.clone().unwrap_or_default(), protocol_version);
        // The older SDK declares `id` as optional, and refuses it all the same.
        if let Some(id) = body.get_mut("id").filter(|id| id.is_computed) {
            id.is_read_only = true;
        }
        Self::Object(body)
    }

    fn of_json(declared: &Json) -> Self {
        let element = || Box::new(Self::of_json(&declared[1]));
        match declared.as_str().or(declared[0].as_str()) {
            Some("bool") => Self::Bool,
            Some("number") => Self::Number,
            Some("string") => Self::String,
            Some("list") => Self::List(element()),
            Some("set") => Self::Set(element()),
            Some("map") => Self::Map(element()),
            Some("object") => {
                let mut body = Body::new();
                for (name, declared) in declared[1].as_object().into_iter().flatten() {
                    body.insert(name.clone(), Member { declared: Self::of_json(declared), ..Member::default() });
                }
                Self::Object(body)
            }
            _ => Self::Any,
        }
    }

    fn nested(nesting: i32, body: Body) -> Self {
        let object = Self::Object(body);
        match nesting {
            protocol::LIST => Self::List(object.into()),
            protocol::SET => Self::Set(object.into()),
            protocol::MAP => Self::Map(object.into()),
            _ => object,
        }
    }
}

fn of_block(block: &protocol::Block, protocol_version: u8) -> Body {
    let mut body = of_attributes(&block.attributes, protocol_version);
    for nested in &block.blocks {
        let inner = nested.block.clone().unwrap_or_default();
        let member = Member {
            declared: Type::nested(nested.nesting, of_block(&inner, protocol_version)),
            is_block: true,
            is_single: nested.max_items == 1,
            is_required: nested.min_items > 0,
            is_deprecated: inner.is_deprecated,
            ..Member::default()
        };
        body.insert(nested.name.clone(), member);
    }
    body
}

fn of_attributes(attributes: &[Vec<u8>], protocol_version: u8) -> Body {
    let (mut body, mut has_nested) = (Body::new(), false);
    for bytes in attributes {
        let attribute = Attribute::decode(&bytes[..]).unwrap_or_default();
        let AttributeOf6 { nested, is_write_only } = if protocol_version == 5 {
            AttributeOf6 {
                nested: None,
                is_write_only: AttributeOf5::decode(&bytes[..]).unwrap_or_default().is_write_only,
            }
        } else {
            AttributeOf6::decode(&bytes[..]).unwrap_or_default()
        };
        has_nested |= nested.is_some();
        let declared = match nested {
            Some(nested) => Type::nested(nested.nesting, of_attributes(&nested.attributes, protocol_version)),
            None => Type::of_json(&serde_json::from_slice(&attribute.declared_type).unwrap_or_default()),
        };
        let member = Member {
            declared,
            is_required: attribute.is_required,
            is_computed: attribute.is_computed,
            is_read_only: !attribute.is_required && !attribute.is_optional,
            is_sensitive: attribute.is_sensitive || is_write_only,
            is_deprecated: attribute.is_deprecated,
            ..Member::default()
        };
        body.insert(attribute.name, member);
    }
    // Terraform takes blocks for a list or a set of objects, but not beside attributes of the newer kind.
    if !has_nested {
        allow_blocks(&mut body);
    }
    body
}

fn allow_blocks(body: &mut Body) {
    for member in body.values_mut() {
        if let Type::List(element) | Type::Set(element) = &mut member.declared
            && let Type::Object(inner) = &mut **element
        {
            member.takes_blocks = !member.is_read_only;
            allow_blocks(inner);
        }
    }
}

pub fn parent_of(path: &str) -> &str {
    path.rsplit_once('.').map_or("", |(parent, _)| parent)
}

pub fn name_of(path: &str) -> &str {
    path.rsplit_once('.').map_or(path, |(_, name)| name)
}

pub fn joined(parent: &str, name: &str) -> String {
    if parent.is_empty() { name.into() } else { format!("{parent}.{name}") }
}

/// Whether `path` is `outer` or lies inside it.
pub fn is_within(path: &str, outer: &str) -> bool {
    outer.is_empty() || path.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}
