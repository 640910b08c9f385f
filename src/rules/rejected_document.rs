//! `rejected-document`: every candidate version refuses the document.

use super::docs::server_models;
use super::draft::{Draft, Message, place_name};
use super::{Manual, Report, ResourceContext, RuleDef};
use crate::eval::Value;
use crate::packs::readback::{Modelled, RefusalReason, Refusals, StoredValue, describe_versions};

pub const RULE: RuleDef = RuleDef {
    name: "rejected-document",
    manual: Manual { page: include_str!("../../docs/rules/rejected-document.md"), entries: server_models },
    check: |context, report| context.check_described(report, check_resource),
    explain: None,
};

fn check_resource(context: &ResourceContext, report: &mut Report) {
    for (modelled, stored) in context.modelled() {
        for StoredValue { written, read_backs } in stored {
            if let Some(draft) =
                read_backs.as_ref().err().and_then(|refusals| draft(context, modelled, written, refusals))
            {
                report.push(draft);
            }
        }
    }
}

fn draft(context: &ResourceContext, modelled: &Modelled, written: &Value, refusals: &Refusals) -> Option<Draft> {
    let (_, newest) = refusals.last()?;
    let place = place_name(&modelled.path, &newest.path, modelled.model);
    let was_dropped =
        newest.reason == RefusalReason::Missing && newest.path.find(written).is_some_and(|value| !value.is_null());
    let message = Message {
        message: format!("the apply will fail: {place} {}", newest.reason),
        why: if was_dropped {
            "The provider does not send this value, and the server requires it."
        } else {
            "The provider or the server checks the document and refuses it."
        }
        .into(),
        versions: describe_versions(refusals.iter().map(|(candidate, _)| candidate)),
        advice: "correct the document, or state the versions that it is meant for".into(),
        evidence: modelled.model.subject.evidence.clone(),
    };
    Some(Draft::new(context, &modelled.path, message).at(context, written, &newest.path))
}
