//! `unknown-mac`: a value that is unknown at plan time crashes the provider.

use super::Manual;
use super::docs::ManualEntry;
use super::draft::{Draft, Message};
use super::{Report, ResourceContext, RuleDef};
use crate::eval::Reference;
use crate::packs::readback::{Modelled, describe_versions};
use crate::packs::{Behaviour, Pack};

pub const RULE: RuleDef = RuleDef {
    name: "unknown-mac",
    manual: Manual { page: include_str!("../../docs/rules/unknown-mac.md"), entries: pack_entries },
    check: |context, report| context.check_described(report, check_resource),
    explain: None,
};

fn pack_entries(pack: &Pack) -> Vec<ManualEntry> {
    let crashes = |behaviour: &Behaviour| behaviour.crashes_on_unknown;
    let models = pack.models.iter().filter(|model| model.ranges.iter().any(|(_, behaviour)| crashes(behaviour)));
    models.map(|model| ManualEntry::of_model(model, crashes)).collect()
}

fn check_resource(context: &ResourceContext, report: &mut Report) {
    for draft in context.modelled().iter().filter_map(|(modelled, _)| draft(context, modelled)) {
        report.push(draft);
    }
}

/// Whether the attribute is one that the provider fills in, as opposed to one that the source states.
fn is_computed(context: &ResourceContext, reference: &Reference) -> bool {
    let block = context.deployment().block_of(reference);
    let stated = block.zip(reference.attribute.as_deref()).and_then(|(block, name)| block.attribute(name)?.literal());
    !reference.is_data && stated.is_none()
}

fn draft(context: &ResourceContext, modelled: &Modelled) -> Option<Draft> {
    let crashing: Vec<_> =
        modelled.candidates.iter().filter(|candidate| candidate.behaviour.crashes_on_unknown).collect();
    if !modelled.value.is_unknown() {
        return None;
    }
    let fixed_in = crashing.last()?.providers.1;
    let source = modelled.value.marks.references().find(|reference| is_computed(context, reference))?;
    let upgrade =
        fixed_in.map(|version| format!("upgrade the provider to {version} or later, or ")).unwrap_or_default();
    let message = Message {
        message: format!("`{}` is not known until apply, and the provider crashes on that", modelled.path),
        why: "The provider parses the value while it plans, and panics if it is unknown.".into(),
        versions: describe_versions(crashing),
        advice: format!("{upgrade}apply `{}.{}` first with `-target`", source.type_name, source.name),
        evidence: modelled.model.subject.evidence.clone(),
    };
    Some(Draft::new(context, &modelled.path, message))
}
