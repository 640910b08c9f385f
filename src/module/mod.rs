//! A Terraform module: its files, overrides, variables, locals, calls and provider versions.
//!
//! A [`Workspace`] holds the files, a [`Module`] says what they declare, and a [`Deployment`] gives that values.

mod address;
mod block;
mod declarations;
mod deployment;
mod downloads;
mod environment;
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
mod version;
mod workspace;

pub use address::{
    AttributeAddress, BlockAddress, InstanceKey, ModuleAddress, ResourceAddress, ResourceMode, parse_traversal,
    static_traversal,
};
pub use block::{Attribute, Block};
pub use declarations::{Module, Resource};
pub use deployment::{BlockInstance, Deployment, ModuleInstance, Presence, StateLookup};
pub use environment::{Environment, FileSet, SwitchedOff};
pub use inputs::{Assignment, Given, Inputs, MAX_FOLDERS_DOWN, VariableInput};
pub use modules::Modules;
pub use moves::Moves;
pub use providers::{Provider, locked_versions};
pub use references::{Holder, Mention, ReferenceTarget, References, walk_mentions};
pub use secrets::{MASK, Secrets};
pub use sensitive_literals::sensitive_literals;
pub use version::{Version, Versions};
pub use workspace::{File, Workspace};
