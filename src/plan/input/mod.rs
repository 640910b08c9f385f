//! Reads what Terraform says of a plan.

mod apply_log;
mod diagnose;
mod json;
mod plan;
mod secrets;
mod states;

pub use apply_log::ApplyLog;
pub use diagnose::decode;
pub use plan::{ActionReason, Operation, Plan, PlanValue, ResourceChange, Side};
pub use secrets::{gather, secrets_of};
pub use states::States;
