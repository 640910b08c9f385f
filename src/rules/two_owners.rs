//! `two-owners`: two blocks write one setting.

use super::draft::consequence;
use super::relations::{self, RelationMatch};
use super::{Cause, Draft, Explanation, Manual, PlannedDiff, ResourceContext, RuleDef};
use crate::packs::RelationKind::TwoOwners;

pub const RULE: RuleDef = RuleDef {
    name: "two-owners",
    manual: Manual {
        page: include_str!("../../docs/rules/two-owners.md"),
        entries: |pack| relations::pack_entries(TwoOwners, pack),
    },
    check: |context, report| relations::check(TwoOwners, draft, context, report),
    explain: Some(explain),
};

fn draft(found: &RelationMatch) -> Option<Draft> {
    let (path, other) = (&found.place.path, found.other().unwrap_or_else(|| "something else".into()));
    let outcome = consequence(found.relation.effect);
    Some(if found.place.value.is_some() {
        found.draft(format!("`{path}` is also written by {other}, so the two undo each other and {outcome}"))
    } else {
        let draft = found.draft(format!("`{path}` is omitted here and filled in by {other}, so {outcome}"));
        found.ignoring(draft, format!("a `{path}` that you write here later is ignored too"))
    })
}

/// The plans of a fight alternate: one undoes the other block's work, and the next has that block do it again.
fn explain(context: &ResourceContext, diff: &PlannedDiff) -> Option<Explanation> {
    let is_undoing = diff.has_drifted || diff.is_unedited || diff.loses_something;
    if is_undoing && let Some(explanation) = relations::explain(context, diff) {
        return Some(explanation);
    }
    if !diff.has_drifted {
        return None;
    }
    let draft = relations::draft_naming(context, diff)?;
    let (owner, path) = (draft.used.address.as_resource()?, &draft.used.path);
    Some(Explanation {
        related: vec![(owner.clone(), draft.entry)],
        advice: Some(draft.message.advice.clone()),
        ..Explanation::new(Cause::Rule, format!("`{path}` of `{owner}` writes this too, so the two undo each other"))
    })
}
