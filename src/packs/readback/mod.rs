//! The one read-back model that every command asks: what is stored, and what counts as the same.

mod cache;
mod candidates;
mod refusal;
mod remedy;
mod resemblance;
mod steps;
mod stored;
mod tables;

pub use candidates::{Candidate, ProviderModels, ReadBack, Refusals, describe_range, describe_versions, read_backs};
pub use refusal::{Refusal, RefusalReason};
pub use remedy::{Aim, Remedy, remedies};
pub use resemblance::{Standing, could_give, document, fits, is_digest};
pub use stored::{Lowering, Modelled, StoredValue, stored, unexpanded_body};
pub use tables::DefaultsFor;
