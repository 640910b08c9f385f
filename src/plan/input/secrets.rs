//! The sensitive values of a whole plan.

use std::sync::Arc;

use super::Plan;
use super::json::ConfiguredModule;
use crate::eval::{Value, from_json};
use crate::module::Secrets;
use crate::packs::readback::document;

/// The values of sensitive variables and outputs, and the long strings in anything else that is masked.
pub fn secrets_of(plan: &Plan) -> Secrets {
    let mut secrets = Secrets::default();
    if let Some(configuration) = &plan.configuration {
        let names = sensitive_variables(&configuration.root_module, &mut secrets);
        let given = names.into_iter().filter_map(|name| plan.variables.get(name));
        given.for_each(|variable| secrets.add_value(&from_json(&variable.value), None));
    }
    for output in plan.output_changes.values() {
        output.sensitive_sides().for_each(|value| secrets.add_long_parts(&value));
    }
    let mut masked = Vec::new();
    for resource in plan.resource_changes.iter().chain(&plan.resource_drift) {
        resource.change.sensitive_attributes().for_each(|value| gather(&value, &mut masked));
    }
    plan.prior_state
        .iter()
        .flat_map(|state| state.sensitive_attributes())
        .for_each(|value| gather(&value, &mut masked));
    masked.sort();
    masked.dedup();
    masked.iter().for_each(|text| secrets.add_long_parts(&Value::string(text)));
    secrets
}

/// The variables that a module calls sensitive, or passes on to such a variable. Literals that it passes are added.
fn sensitive_variables<'p>(module: &'p ConfiguredModule, secrets: &mut Secrets) -> Vec<&'p str> {
    let mut names: Vec<_> = module.variables.iter().filter(|(_, it)| it.sensitive).map(|(name, _)| &**name).collect();
    for call in module.module_calls.values() {
        for argument in sensitive_variables(&call.module, secrets).into_iter().filter_map(|it| call.expressions.get(it))
        {
            secrets.add_value(&from_json(&argument.constant_value), None);
            // Beside other references, a variable may be the harmless part of a secret.
            if let [only] = &argument.references[..] {
                names.extend(only.strip_prefix("var."));
            }
        }
    }
    names
}

/// The text of each masked value inside `value`, and of each value in a masked document.
pub fn gather(value: &Value, found: &mut Vec<Arc<str>>) {
    if value.marks.is_sensitive() {
        gather_all(value, found);
    } else {
        value.members().for_each(|member| gather(member, found));
    }
}

fn gather_all(value: &Value, found: &mut Vec<Arc<str>>) {
    if let Some(text) = value.to_text().filter(|text| !text.is_empty() && value.as_bool().is_none()) {
        document(&text).inspect(|inner| gather_all(inner, found));
        found.push(text);
    }
    value.members().for_each(|member| gather_all(member, found));
}
