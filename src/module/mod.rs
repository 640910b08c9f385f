//! A Terraform module: its files, overrides, variables, locals, calls and provider versions.
//!
//! A [`Workspace`] holds the files, a [`Module`] says what they declare, and a [`Deployment`] gives that values.

mod block;
mod body;
mod declarations;
mod deployment;
mod files;
mod inputs;
mod json_syntax;
mod json_tree;
mod names;
mod problem;
mod providers;
mod schema;
mod version;
mod workspace;

pub use block::{Attribute, Block};
pub use body::{Key, Repeat};
pub use declarations::{Module, Resource};
pub use deployment::{Deployment, Instance, Options};
pub use files::{Files, MemoryFiles, Overlay, normalize};
pub use inputs::Inputs;
pub use names::FileKind;
pub use problem::{Excerpt, Problem};
pub use providers::Provider;
pub use schema::{ALIASES, BlockType, Position, Repetition, Schema};
pub use version::{Version, Versions};
pub use workspace::{File, Workspace};
