//! The messages of Terraform's plugin protocol, versions 5 and 6, with only the fields that are used.

use std::collections::BTreeMap;

use prost::Message;

#[derive(Clone, Message)]
pub struct Empty {}

#[derive(Clone, Message)]
pub struct SchemaResponse {
    #[prost(message, optional, tag = "1")]
    pub provider: Option<Schema>,
    #[prost(btree_map = "string, message", tag = "2")]
    pub resources: BTreeMap<String, Schema>,
    #[prost(btree_map = "string, message", tag = "3")]
    pub data_sources: BTreeMap<String, Schema>,
    #[prost(message, repeated, tag = "4")]
    pub diagnostics: Vec<Diagnostic>,
    #[prost(message, optional, tag = "5")]
    pub provider_meta: Option<Schema>,
    #[prost(message, optional, tag = "6")]
    pub capabilities: Option<ServerCapabilities>,
    #[prost(btree_map = "string, message", tag = "8")]
    pub ephemeral_resources: BTreeMap<String, Schema>,
}

#[derive(Clone, Message)]
pub struct ServerCapabilities {
    /// Whether it works without having been asked for its schema.
    #[prost(bool, tag = "2")]
    pub schema_is_optional: bool,
}

#[derive(Clone, PartialEq, Message)]
pub struct Schema {
    #[prost(message, optional, tag = "2")]
    pub block: Option<Block>,
}

#[derive(Clone, PartialEq, Message)]
pub struct Block {
    /// Each is an [`Attribute`], and also an [`AttributeOf5`] or an [`AttributeOf6`].
    #[prost(bytes = "vec", repeated, tag = "2")]
    pub attributes: Vec<Vec<u8>>,
    #[prost(message, repeated, tag = "3")]
    pub blocks: Vec<NestedBlock>,
    #[prost(bool, tag = "6")]
    pub is_deprecated: bool,
}

#[derive(Clone, Message)]
pub struct Attribute {
    #[prost(string, tag = "1")]
    pub name: String,
    /// As JSON.
    #[prost(bytes = "vec", tag = "2")]
    pub declared_type: Vec<u8>,
    #[prost(bool, tag = "4")]
    pub is_required: bool,
    #[prost(bool, tag = "5")]
    pub is_optional: bool,
    #[prost(bool, tag = "6")]
    pub is_computed: bool,
    #[prost(bool, tag = "7")]
    pub is_sensitive: bool,
    #[prost(bool, tag = "9")]
    pub is_deprecated: bool,
}

#[derive(Clone, Message)]
pub struct AttributeOf5 {
    #[prost(bool, tag = "10")]
    pub is_write_only: bool,
}

#[derive(Clone, Message)]
pub struct AttributeOf6 {
    #[prost(message, optional, tag = "10")]
    pub nested: Option<NestedAttributes>,
    #[prost(bool, tag = "11")]
    pub is_write_only: bool,
}

#[derive(Clone, Message)]
pub struct NestedAttributes {
    #[prost(bytes = "vec", repeated, tag = "1")]
    pub attributes: Vec<Vec<u8>>,
    #[prost(int32, tag = "3")]
    pub nesting: i32,
}

#[derive(Clone, PartialEq, Message)]
pub struct NestedBlock {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(message, optional, tag = "2")]
    pub block: Option<Block>,
    #[prost(int32, tag = "3")]
    pub nesting: i32,
    #[prost(int64, tag = "4")]
    pub min_items: i64,
    #[prost(int64, tag = "5")]
    pub max_items: i64,
}

/// Values of `nesting`. Any other means a single object.
pub const LIST: i32 = 2;
pub const SET: i32 = 3;
pub const MAP: i32 = 4;

#[derive(Clone, Message)]
pub struct DynamicValue {
    #[prost(bytes = "vec", tag = "1")]
    pub message_pack: Vec<u8>,
}

#[derive(Clone, Message)]
pub struct ConfigureRequest {
    #[prost(string, tag = "1")]
    pub terraform_version: String,
    #[prost(message, optional, tag = "2")]
    pub config: Option<DynamicValue>,
}

#[derive(Clone, Message)]
pub struct ValidateRequest {
    #[prost(string, tag = "1")]
    pub type_name: String,
    #[prost(message, optional, tag = "2")]
    pub config: Option<DynamicValue>,
    #[prost(message, optional, tag = "3")]
    pub capabilities: Option<ClientCapabilities>,
}

#[derive(Clone, Message)]
pub struct ClientCapabilities {
    #[prost(bool, tag = "2")]
    pub allows_write_only: bool,
}

/// The answer to configuring and to validating.
#[derive(Clone, Message)]
pub struct Diagnostics {
    #[prost(message, repeated, tag = "1")]
    pub diagnostics: Vec<Diagnostic>,
}

#[derive(Clone, Message)]
pub struct PlanRequest {
    #[prost(string, tag = "1")]
    pub type_name: String,
    #[prost(message, optional, tag = "2")]
    pub prior: Option<DynamicValue>,
    #[prost(message, optional, tag = "3")]
    pub proposed: Option<DynamicValue>,
    #[prost(message, optional, tag = "4")]
    pub config: Option<DynamicValue>,
    #[prost(message, optional, tag = "6")]
    pub provider_meta: Option<DynamicValue>,
}

#[derive(Clone, Message)]
pub struct PlanResponse {
    #[prost(message, optional, tag = "1")]
    pub planned: Option<DynamicValue>,
    #[prost(message, repeated, tag = "2")]
    pub requires_replace: Vec<AttributePath>,
    #[prost(message, repeated, tag = "4")]
    pub diagnostics: Vec<Diagnostic>,
    /// Whether the type is built on the older SDK, which does not tell an empty value from none.
    #[prost(bool, tag = "5")]
    pub is_legacy: bool,
}

#[derive(Clone, Message)]
pub struct Diagnostic {
    #[prost(int32, tag = "1")]
    pub severity: i32,
    #[prost(string, tag = "2")]
    pub summary: String,
    #[prost(string, tag = "3")]
    pub detail: String,
    #[prost(message, optional, tag = "4")]
    pub path: Option<AttributePath>,
}

/// A value of `severity`.
pub const ERROR: i32 = 1;

#[derive(Clone, Message)]
pub struct AttributePath {
    #[prost(message, repeated, tag = "1")]
    pub steps: Vec<PathStep>,
}

/// It has no name where it picks an element.
#[derive(Clone, Message)]
pub struct PathStep {
    #[prost(string, optional, tag = "1")]
    pub name: Option<String>,
}

impl AttributePath {
    /// The names in it, with dots between them.
    pub fn names(&self) -> String {
        Vec::from_iter(self.steps.iter().filter_map(|step| step.name.as_deref())).join(".")
    }
}
