//! Reads the output of `terraform apply -json`. It says which resources were applied, and holds no values.

use std::collections::HashSet;

use jiff::Timestamp;
use serde::Deserialize;

use super::Plan;
use crate::module::ResourceAddress;

const HOW: &str = "save one with `terraform apply -json tfplan > apply.log`";

pub struct ApplyLog {
    completed: HashSet<ResourceAddress>,
    ended: Option<Timestamp>,
}

#[derive(Deserialize)]
struct ApplyEvent {
    #[serde(rename = "@timestamp")]
    time: String,
    #[serde(rename = "type", default)]
    kind: String,
    hook: Option<Hook>,
    changes: Option<ApplySummary>,
}

#[derive(Deserialize)]
struct Hook {
    resource: Option<HookResource>,
    #[serde(default)]
    action: String,
}

#[derive(Deserialize)]
struct HookResource {
    addr: String,
}

#[derive(Deserialize)]
struct ApplySummary {
    operation: String,
}

impl ApplyLog {
    /// Reads a log. Lines that are no events are passed over, since a pipeline's log has others. No error quotes the
    /// text.
    pub fn read(text: &str) -> Result<Self, String> {
        let events: Vec<ApplyEvent> = text.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
        // A log that was appended to has several runs. What an earlier one completed may have been edited since.
        let events = &events[events.iter().rposition(|event| event.kind == "version").unwrap_or(0)..];
        let Some(last) = events.last() else {
            return Err(format!("this is not the output of `terraform apply -json`; {HOW}"));
        };
        let has_applied = |event: &ApplyEvent| {
            event.kind.starts_with("apply_") && event.hook.as_ref().is_some_and(|hook| hook.action != "read")
                || event.changes.as_ref().is_some_and(|summary| summary.operation != "plan")
        };
        if !events.iter().any(has_applied) {
            return Err(format!(
                "this log shows no apply: it is that of a plan, or of a run that did not start; {HOW}"
            ));
        }
        let mut completed = HashSet::new();
        for (kind, hook) in events.iter().filter_map(|event| Some((&*event.kind, event.hook.as_ref()?))) {
            let Some(address) = hook.resource.as_ref().and_then(|resource| resource.addr.parse().ok()) else {
                continue;
            };
            match (kind, &*hook.action) {
                ("apply_complete", "create" | "update" | "replace") => _ = completed.insert(address),
                ("apply_errored" | "provision_errored", _) => _ = completed.remove(&address),
                _ => {}
            }
        }
        Ok(Self { completed, ended: last.time.parse().ok() })
    }

    pub fn has_completed(&self, address: &ResourceAddress) -> bool {
        self.completed.contains(address)
    }

    /// Whether the apply ended after the plan was made. A plan gives its time to the second.
    pub fn is_later_than(&self, plan: &Plan) -> bool {
        self.ended.zip(plan.timestamp).is_some_and(|(ended, planned)| ended.as_second() > planned.as_second())
    }
}
