//! The part of `impure-value` that packs feed: a lookup that gives a new result on every read, such as a token.

use super::relations::{self, RelationMatch};
use super::{Cause, Draft, Explanation, PlannedDiff, Report, ResourceContext, RuleContext};
use crate::packs::RelationKind::ImpureValue;

pub fn check(context: &RuleContext, report: &mut Report) {
    relations::check(ImpureValue, draft, context, report);
}

fn draft(found: &RelationMatch) -> Option<Draft> {
    let (path, type_name) = (&found.place.path, found.place.sources.first()?.type_name());
    Some(
        found.draft(format!("`{path}` comes from `{type_name}`, which is new on every read, so every plan changes it")),
    )
}

pub fn explain(context: &ResourceContext, diff: &PlannedDiff) -> Option<Explanation> {
    let is_of_lookup = diff.path.find(&context.body).is_some_and(|it| it.all_marks().impure_function().is_none());
    let found = relations::explain(context, diff)?;
    if !is_of_lookup || diff.is_unknown() {
        return None;
    }
    Some(Explanation { cause: Cause::Rotation, fixes: Vec::new(), ..found })
}
