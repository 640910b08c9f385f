//! The rules: a module in, findings with edits out.

mod finding;
mod rule;

pub use finding::{Edit, Finding, Fix, Level};
pub use rule::Rule;
