//! `autoscaled`: an autoscaler or a controller owns a value that the source states.

use super::relations::{self, RelationMatch};
use super::{Draft, Manual, RuleDef};
use crate::packs::FixRestriction;
use crate::packs::RelationKind::Autoscaled;

pub const RULE: RuleDef = RuleDef {
    name: "autoscaled",
    manual: Manual {
        page: include_str!("../../docs/rules/autoscaled.md"),
        entries: |pack| relations::pack_entries(Autoscaled, pack),
    },
    check: |context, report| relations::check(Autoscaled, draft, context, report),
    explain: Some(relations::explain_if_moved),
};

const PARKED: &str = "a group at 0 is parked on purpose, and the edit that wakes it would be ignored";

fn draft(found: &RelationMatch) -> Option<Draft> {
    let (path, owner) = (&found.place.path, found.other().unwrap_or_else(|| "the service".into()));
    let draft = found.draft(format!("{owner} changes `{path}` by itself, and each apply then puts it back"));
    if found
        .place
        .value
        .as_ref()
        .is_some_and(|count| count.alternatives().any(|it| it.to_text().as_deref() == Some("0")))
    {
        return Some(Draft { restriction: FixRestriction::NoFix(PARKED.into()), ..draft });
    }
    Some(found.ignoring(draft, format!("`{path}` is used on creation only, and edits of it are ignored")))
}
