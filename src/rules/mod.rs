//! The rules: a module in, findings with edits out.

mod finding;
mod rule;
mod settings;

pub use finding::{Edit, Finding, Fix, Level};
pub use rule::Rule;
pub use settings::Settings;
