//! Rule packs: what providers store and compare, as data. docs/packs.md describes the format.

mod catalog;
mod condition;
mod load;
mod load_steps;
mod model;
pub mod normalisers;
mod path;
mod reader;

pub use catalog::Packs;
pub use condition::{Condition, Regexp};
pub use model::*;
pub use path::{Pattern, Step, ValuePath, from_json};
pub use reader::Reader;
