//! What blocks hold: those that Terraform defines, and those of providers.

mod language;
mod provider;
mod secret_names;
mod shape;
mod terragrunt;
mod words;

pub use language::{ALIASES, BlockType, LanguageSchema, Position, Repetition, is_stored};
pub use provider::{arguments_as_blocks, is_computed_from, takes_any_type};
pub use secret_names::is_named_like_a_secret;
pub use shape::{ProviderSchemas, SchemaMember, Shape};
pub use terragrunt::UnitWord;
pub use words::{Argument, BlockKind};
