//! Providers' schemas, from `terraform providers schema -json`.

use std::collections::{BTreeMap, HashMap};
use std::sync::OnceLock;

use serde::Deserialize;
use serde_json::Value as Json;
use serde_json::value::RawValue;

use super::BlockKind;

/// The type of an argument, or the body of a block.
#[derive(Debug)]
pub enum Shape {
    Any,
    Bool,
    Number,
    String,
    List(Box<Shape>),
    Set(Box<Shape>),
    Map(Box<Shape>),
    Object(BTreeMap<String, SchemaMember>),
}

#[derive(Debug)]
pub struct SchemaMember {
    pub shape: Shape,
    pub is_block: bool,
    pub is_sensitive: bool,
}

/// By the type of block and its first label. Each is kept as text until it is needed, as AWS alone has 19 MB.
#[derive(Debug, Default)]
pub struct ProviderSchemas(HashMap<(BlockKind, String), LazyShape>);

type LazyShape = (Box<RawValue>, OnceLock<Shape>);

#[derive(Deserialize)]
struct SchemaFile {
    provider_schemas: Option<BTreeMap<String, SchemasOfProvider>>,
    format_version: String,
    terraform_version: Option<serde::de::IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct SchemasOfProvider {
    provider: Option<Box<RawValue>>,
    resource_schemas: HashMap<String, Box<RawValue>>,
    data_source_schemas: HashMap<String, Box<RawValue>>,
    ephemeral_resource_schemas: HashMap<String, Box<RawValue>>,
}

impl ProviderSchemas {
    /// No error quotes the text, which could be a state or a plan.
    pub fn read(text: &str) -> Result<Self, String> {
        let file = serde_json::from_str::<SchemaFile>(text).ok().filter(|file| file.terraform_version.is_none());
        let file = file.ok_or("this is not the output of `terraform providers schema -json`")?;
        if !matches!(file.format_version.split('.').next(), Some("0" | "1")) {
            return Err("its format is newer than this tfcanon reads".into());
        }
        let mut schemas = Self::default();
        for (address, provider) in file.provider_schemas.unwrap_or_default() {
            let own = provider.provider.map(|raw| (address.rsplit('/').next().unwrap_or_default().into(), raw));
            for (block_type, all) in [
                (BlockKind::Provider, own.into_iter().collect()),
                (BlockKind::Resource, provider.resource_schemas),
                (BlockKind::Data, provider.data_source_schemas),
                (BlockKind::Ephemeral, provider.ephemeral_resource_schemas),
            ] {
                schemas.0.extend(all.into_iter().map(|(name, raw)| ((block_type, name), (raw, OnceLock::new()))));
            }
        }
        Ok(schemas)
    }

    /// The body of `resource "aws_vpc"`, `provider "aws"` and their like.
    pub fn of(&self, block_type: BlockKind, label: &str) -> Option<&Shape> {
        let (raw, shape) = self.0.get(&(block_type, label.into()))?;
        Some(
            shape.get_or_init(|| Shape::of_body(&serde_json::from_str::<Json>(raw.get()).unwrap_or_default()["block"])),
        )
    }
}

impl Shape {
    fn of_body(body: &Json) -> Self {
        let all = |section: &str| body[section].as_object().into_iter().flatten();
        let attributes = all("attributes").map(|(name, attribute)| {
            let nested = attribute.get("nested_type").map(|nested| Self::nested(nested, Self::of_body(nested)));
            let shape = nested.unwrap_or_else(|| Self::of_type(&attribute["type"]));
            let is_sensitive = attribute["sensitive"] == true || attribute["write_only"] == true;
            (name.clone(), SchemaMember { shape, is_block: false, is_sensitive })
        });
        let blocks = all("block_types").map(|(name, blocks)| {
            let shape = Self::nested(blocks, Self::of_body(&blocks["block"]));
            (name.clone(), SchemaMember { shape, is_block: true, is_sensitive: false })
        });
        Self::Object(attributes.chain(blocks).collect())
    }

    fn nested(declaration: &Json, body: Self) -> Self {
        Self::collection(declaration["nesting_mode"].as_str().unwrap_or_default(), body)
    }

    fn collection(kind: &str, element: Self) -> Self {
        match kind {
            "list" => Self::List(element.into()),
            "set" => Self::Set(element.into()),
            "map" => Self::Map(element.into()),
            _ => element,
        }
    }

    fn of_type(declared: &Json) -> Self {
        let member = |(name, declared): (&String, _)| {
            (name.clone(), SchemaMember { shape: Self::of_type(declared), is_block: false, is_sensitive: false })
        };
        match (declared.as_str().or(declared[0].as_str()).unwrap_or_default(), &declared[1]) {
            ("bool", _) => Self::Bool,
            ("number", _) => Self::Number,
            ("string", _) => Self::String,
            ("object", Json::Object(members)) => Self::Object(members.iter().map(member).collect()),
            (kind @ ("list" | "set" | "map"), element) => Self::collection(kind, Self::of_type(element)),
            _ => Self::Any,
        }
    }

    pub fn member(&self, name: &str) -> Option<&SchemaMember> {
        if let Self::Object(members) = self { members.get(name) } else { None }
    }

    /// Whether some value in it keeps the type that the source gives it.
    pub fn has_any(&self) -> bool {
        match self {
            Self::List(element) | Self::Set(element) | Self::Map(element) => element.has_any(),
            Self::Object(members) => members.values().any(|member| member.shape.has_any()),
            other => matches!(other, Self::Any),
        }
    }
}
