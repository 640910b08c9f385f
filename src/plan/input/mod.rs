//! Reads what Terraform says of a plan.

mod apply_log;
mod diagnose;
mod json;
mod secrets;
mod states;

pub use apply_log::ApplyLog;
pub use diagnose::decode;
pub use json::{ConfiguredModule, Plan, ResourceChange};
pub use secrets::{gather, secrets_of};
pub use states::States;
