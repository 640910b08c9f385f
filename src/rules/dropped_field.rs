//! `dropped-field`: a setting is written, never deployed, and no diff shows it.

use std::collections::BTreeMap;

use super::docs::server_models;
use super::draft::{Draft, Message, place_name};
use super::{Manual, Report, ResourceContext, RuleDef};
use crate::eval::{Value, ValuePath, changes};
use crate::packs::readback::{Candidate, Modelled, ReadBack, StoredValue, describe_versions};

pub const RULE: RuleDef = RuleDef {
    name: "dropped-field",
    manual: Manual { page: include_str!("../../docs/rules/dropped-field.md"), entries: server_models },
    check: |context, report| context.check_described(report, check_resource),
    explain: None,
};

fn check_resource(context: &ResourceContext, report: &mut Report) {
    for (modelled, stored) in context.modelled() {
        for StoredValue { written, read_backs } in stored {
            for (path, loss) in silent_losses(written, read_backs.as_deref().unwrap_or_default()) {
                report.push(
                    Draft::new(context, &modelled.path, message(modelled, path, &loss)).at(context, written, path),
                );
            }
        }
    }
}

struct Loss<'a> {
    reason: &'a str,
    candidates: Vec<&'a Candidate<'a>>,
}

/// The settings that never arrive, and of which no plan shows a difference.
fn silent_losses<'a>(written: &Value, read_backs: &'a [ReadBack]) -> BTreeMap<&'a ValuePath, Loss<'a>> {
    let mut lost = BTreeMap::new();
    for ReadBack { candidate, deployed, stored, trace } in read_backs.iter().filter(|it| !it.trace.losses.is_empty()) {
        let shown = changes(&candidate.as_compared(written), &candidate.as_compared(stored));
        for (path, reason) in &trace.losses {
            let arrived = path.find(written).zip(path.find(deployed)).is_some_and(|(sent, held)| sent.same_json(held));
            if !arrived && !shown.iter().any(|change| change.path.overlaps(path)) {
                lost.entry(path).or_insert(Loss { reason, candidates: Vec::new() }).candidates.push(candidate);
            }
        }
    }
    lost
}

fn message(modelled: &Modelled, path: &ValuePath, loss: &Loss) -> Message {
    let upgrade = loss.candidates.iter().find_map(|candidate| candidate.behaviour.advice.as_ref());
    Message {
        message: format!(
            "{} is never deployed, and no plan shows that",
            place_name(&modelled.path, path, modelled.model)
        ),
        why: format!("It is lost because {}.", loss.reason),
        versions: describe_versions(loss.candidates.iter().copied()),
        advice: format!("remove it{}", upgrade.map(|upgrade| format!(", or {upgrade}")).unwrap_or_default()),
        evidence: modelled.model.subject.evidence.clone(),
    }
}
