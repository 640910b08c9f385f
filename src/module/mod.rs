//! A Terraform module: its files, overrides, variables, locals, calls and provider versions.
//!
//! A [`Workspace`] holds the files, a [`Module`] says what they declare, and a [`Deployment`] gives that values.

mod address;
mod block;
mod body;
mod declarations;
mod deployment;
mod downloads;
mod inputs;
mod json_syntax;
mod json_tree;
pub mod lifecycle;
mod moves;
mod providers;
mod reach;
mod references;
mod scenario;
mod secrets;
mod version;
mod workspace;

pub use address::{
    AttributeAddress, InstanceKey, ModuleAddress, ResourceAddress, ResourceMode, parse_traversal, static_traversal,
};
pub use block::{Attribute, Block};
pub use body::{BlockInstance, keys_only, makes_no_instance};
pub use declarations::{Module, Resource};
pub use deployment::{Deployment, ModuleInstance, OpaqueReads, Options, Replay, Whole};
pub use inputs::{Assignment, Inputs};
pub use moves::Moves;
pub use providers::{Provider, locked_versions};
pub use reach::{Reach, Readers};
pub use references::{Holder, Mention, ReferenceTarget, References, SourceReference, walk_mentions};
pub use scenario::{OverrideFiles, Scenario, ScenarioInputs, VariableSource};
pub use secrets::{MASK, Secrets};
pub use version::{Version, Versions};
pub use workspace::{File, Workspace};
