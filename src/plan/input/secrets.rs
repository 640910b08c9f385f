//! The sensitive values of a whole plan.

use std::sync::Arc;

use super::Plan;
use crate::eval::{Value, from_json};
use crate::module::Secrets;
use crate::packs::readback::document;

/// Collects the values of sensitive variables and outputs, and the long strings in anything else that is masked.
pub fn secrets_of(plan: &Plan) -> Secrets {
    let mut secrets = Secrets::default();
    if let Some(configuration) = &plan.configuration {
        let inputs = configuration.sensitive_inputs();
        for literal in &inputs.literals {
            secrets.add_value(literal, None);
        }
        for variable in inputs.variables.into_iter().filter_map(|name| plan.variables.get(name)) {
            secrets.add_value(&from_json(&variable.value), None);
        }
    }
    for value in plan.output_changes.values().flat_map(|output| output.values.sensitive_sides()) {
        secrets.add_long_parts(&value);
    }
    let resources = plan.resource_changes.iter().chain(&plan.resource_drift);
    let in_changes = resources.flat_map(|resource| resource.change.values.sensitive_attributes());
    let in_state = plan.prior_state.iter().flat_map(|state| state.sensitive_attributes());
    let mut masked = Vec::new();
    for value in in_changes.chain(in_state) {
        gather(&value, &mut masked);
    }
    masked.sort();
    masked.dedup();
    for text in &masked {
        secrets.add_long_parts(&Value::string(text));
    }
    secrets
}

/// Collects the text of each masked value inside `value`, and of each value in a masked document.
pub fn gather(value: &Value, found: &mut Vec<Arc<str>>) {
    if value.marks.is_sensitive() {
        gather_all(value, found);
    } else {
        for member in value.members() {
            gather(member, found);
        }
    }
}

fn gather_all(value: &Value, found: &mut Vec<Arc<str>>) {
    if let Some(text) = value.to_text().filter(|text| !text.is_empty() && value.as_bool().is_none()) {
        if let Some(inner) = document(&text) {
            gather_all(&inner, found);
        }
        found.push(text);
    }
    for member in value.members() {
        gather_all(member, found);
    }
}
