//! A Terraform module: its files, overrides, variables, locals, calls and provider versions.
//!
//! A [`Workspace`] holds the files, a [`Module`] says what they declare, and a [`Deployment`] gives that values.

mod address;
mod block;
mod declarations;
mod declared;
mod deployment;
mod downloads;
mod environment;
mod input_sets;
mod inputs;
mod json_syntax;
mod json_tree;
pub mod lifecycle;
mod modules;
mod moves;
mod providers;
mod references;
mod secrets;
mod sensitive_literals;
mod unit;
mod unseen;
mod version;
mod workspace;

pub use address::{
    AttributeAddress, BlockAddress, InstanceKey, ModuleAddress, ResourceAddress, ResourceMode, parse_traversal,
    static_traversal,
};
pub use block::{Attribute, Block};
pub use declarations::{Module, Resource};
pub use declared::{Declared, Disposal, SourceLine};
pub use deployment::{BlockInstance, Deployment, ModuleInstance, Presence, SchemaLookup, StateLookup, UnitSetting};
pub use environment::{Environment, FileSet, SwitchedOff};
pub use input_sets::{InputSet, MAX_INPUT_SETS};
pub use inputs::{Assignment, Given, Inputs, MAX_FOLDERS_DOWN, VariableInput};
pub use json_syntax::COMMENT as JSON_COMMENT;
pub use json_tree::{Json, JsonNode};
pub use modules::Modules;
pub use moves::{AddressPath, AddressSegment, Aliases, Move, Moves};
pub use providers::{OPENTOFU_PROVIDERS, Provider, locked_versions};
pub use references::{
    AddressStep, Holder, Mention, ReferenceTarget, References, SourceReference, address_steps, walk_mentions,
};
pub use secrets::{MASK, Secrets};
pub use sensitive_literals::sensitive_literals;
pub use unit::{Unit, UnitSource, may_be_any_path};
pub use unseen::{Unseen, UnseenKind, UnseenPlaces};
pub use version::{Version, Versions};
pub use workspace::{File, Workspace};
