//! `version-drift`: automatic upgrades move a service past its pinned version.

use super::draft::consequence;
use super::relations::{self, RelationMatch};
use super::{Draft, Manual, RuleDef};
use crate::packs::RelationKind::VersionDrift;

pub const RULE: RuleDef = RuleDef {
    name: "version-drift",
    manual: Manual {
        page: include_str!("../../docs/rules/version-drift.md"),
        entries: |pack| relations::pack_entries(VersionDrift, pack),
    },
    check: |context, report| relations::check(VersionDrift, draft, context, report),
    explain: Some(relations::explain_if_moved),
};

fn draft(found: &RelationMatch) -> Option<Draft> {
    let (path, outcome) = (&found.place.path, consequence(found.relation.effect));
    Some(found.draft(format!("automatic upgrades will move past the version in `{path}`, and then {outcome}")))
}
