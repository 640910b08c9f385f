//! `version-drift`: automatic upgrades move a service past its pinned version.

use super::draft::consequence;
use super::relations::{self, Occurrence};
use super::{Draft, RuleDef};
use crate::packs::RelationKind::VersionDrift;

pub const RULE: RuleDef = RuleDef {
    pack_entries: Some(|pack| relations::pack_entries(VersionDrift, pack)),
    check_deployment: Some(|context, report| relations::check(VersionDrift, draft, context, report)),
    relation_needs: Some(|module, models| relations::needs(VersionDrift, module, models)),
    explain_diff: Some(relations::explain_if_moved),
    ..RuleDef::of_relations("version-drift", DOCS)
};

const DOCS: &str = include_str!("../../docs/rules/version-drift.md");

fn draft(found: &Occurrence) -> Option<Draft> {
    let (path, outcome) = (&found.place.path, consequence(found.relation.effect));
    Some(found.draft(format!("automatic upgrades will move past the version in `{path}`, and then {outcome}")))
}
