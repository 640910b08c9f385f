//! Reads what Terraform says of a plan.

mod apply_log;
mod diagnose;
mod json;
mod plan;
mod secrets;
mod states;
mod text;

pub use apply_log::ApplyLog;
pub use diagnose::decode;
pub use plan::{ActionReason, Compared, Operation, Plan, PlanValue, ResourceChange, Side, SourceBody, TextFacts};
pub use secrets::{gather, secrets_of};
pub use states::States;

/// Reads the JSON of a plan, or each plan in what Terraform has printed. The error says what the text is instead.
pub fn read_plans(text: &str) -> Result<Vec<Plan<'_>>, String> {
    let refusal = match Plan::of_json(text) {
        Ok(plan) => return Ok(vec![plan]),
        Err(refusal) if text.trim_start().starts_with('{') => return Err(refusal),
        Err(refusal) => refusal,
    };
    let plans = text::plans_in(text);
    let is_told = |plan: &Plan| {
        let facts = plan.text.clone().unwrap_or_default();
        plan.resource_changes.len() + plan.resource_drift.len() > 0
            || facts.steps_left_out + facts.unread_lines.len() == 0
    };
    match plans.iter().find_map(|plan| plan.text.as_ref()?.unread_lines.first()) {
        _ if plans.iter().any(is_told) => Ok(plans),
        Some(line) => Err(diagnose::names_no_resource(Some(*line))),
        None if !plans.is_empty() => Err(diagnose::names_no_resource(None)),
        None => Err(refusal),
    }
}
