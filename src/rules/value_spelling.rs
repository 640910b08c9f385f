//! `value-spelling`: a value, or a reference to another resource, is read back in another form.

use super::docs::ManualEntry;
use super::draft::consequence;
use super::relations::{self, RelationMatch};
use super::{
    Cause, Cure, Draft, ExplainedFix, Explanation, Manual, PlannedDiff, Report, ResourceContext, RuleContext, RuleDef,
    RuleFix, cure, read_back,
};
use crate::eval::is_empty_or_empty_blocks;
use crate::packs::readback::fits;
use crate::packs::{ModelKind, Pack, RelationKind};

const KIND: ModelKind = ModelKind::ValueSpelling;

pub const RULE: RuleDef = RuleDef {
    name: "value-spelling",
    manual: Manual { page: include_str!("../../docs/rules/value-spelling.md"), entries: pack_entries },
    check,
    explain: Some(explain),
};

fn pack_entries(pack: &Pack) -> Vec<ManualEntry> {
    let mut lines = read_back::pack_entries(KIND, pack);
    let references = pack.relations.iter().filter(|relation| relation.kind == RelationKind::Reference);
    lines.extend(references.map(|reference| ManualEntry::of(&reference.subject)));
    lines
}

fn check(context: &RuleContext, report: &mut Report) {
    read_back::check(KIND, context, report);
    relations::check(RelationKind::Reference, draft, context, report);
}

/// An argument is given one attribute of another resource, and another is read back.
fn draft(found: &RelationMatch) -> Option<Draft> {
    let (relation, path, first) = (found.relation, &found.place.path, found.place.sources.first()?);
    let (cure, advice) = match (&relation.write, &relation.rename) {
        (Some(template), _) => {
            (Cure::Write(template.clone()), format!("write {}", cure::written_for(found.context, first, template)?))
        }
        (_, Some(name)) if found.is_always_wrong() => (Cure::Rename(name.clone()), format!("use `{name}` instead")),
        _ => return None,
    };
    let (given, outcome) = (&first.attribute, consequence(relation.effect));
    let mut draft = found.draft(format!("`{path}` is not read back as the `{given}` that it is given, so {outcome}"));
    draft.message.advice = advice;
    Some(found.curing(draft, cure, relation.consequence.clone()?)).filter(|draft| draft.cure.is_some())
}

/// The state must hold what the provider made of the reference: a longer form of it, or it under another name.
fn explain(context: &ResourceContext, diff: &PlannedDiff) -> Option<Explanation> {
    let draft = relations::own_draft(context, diff)?;
    let (stored, planned) = (diff.stored?, diff.planned?);
    let is_extended =
        stored.as_str().zip(planned.as_str()).is_some_and(|(long, short)| long.starts_with(&format!("{short}:")));
    let is_elsewhere = is_empty_or_empty_blocks(stored)
        && diff.state.members().any(|other| fits(planned, other) && !is_empty_or_empty_blocks(other));
    let fix = RuleFix::Cure(draft.cure.clone()?, "give it the reference that is read back".into());
    let fixes = vec![ExplainedFix { path: draft.used.path.clone(), fix, restriction: draft.restriction.clone() }];
    (is_extended || is_elsewhere)
        .then(|| Explanation { fixes, ..Explanation::new(Cause::ReadBack, draft.message.why.clone()) })
}
