//! The one read-back model that every command asks: what is stored, and what counts as the same.

mod candidates;
mod change;
pub mod json;
mod refusal;
mod remedy;
mod repeated;
mod shape;
mod stored;

pub use candidates::{Candidate, Knowledge, Outcome, Refusals, describe_range, describe_versions, outcomes};
pub use change::{Change, changes, permutation, with_changes};
pub use refusal::Refusal;
pub use remedy::{Remedy, remedies};
pub use shape::is_blank;
pub use stored::{Modelled, stored, unexpanded_body};
