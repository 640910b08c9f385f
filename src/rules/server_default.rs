//! `server-default`: an omitted value is filled in, and the provider wants it gone.

use super::Cure;
use super::draft::consequence;
use super::relations::{self, RelationMatch};
use super::{Draft, Manual, RuleDef};
use crate::packs::RelationKind::ServerDefault;

pub const RULE: RuleDef = RuleDef {
    name: "server-default",
    manual: Manual {
        page: include_str!("../../docs/rules/server-default.md"),
        entries: |pack| relations::pack_entries(ServerDefault, pack),
    },
    check: |context, report| relations::check(ServerDefault, draft, context, report),
    explain: Some(relations::explain),
};

fn draft(found: &RelationMatch) -> Option<Draft> {
    let (path, outcome) = (&found.place.path, consequence(found.relation.effect));
    let cause = found.other().map(|other| format!(" because of {other}")).unwrap_or_default();
    let draft = found.draft(format!("the server adds to `{path}` what the source omits{cause}, so {outcome}"));
    let (Some(value), None) = (&found.relation.value, &found.place.value) else { return Some(draft) };
    let consequence = "the server's usual value is written; see that the next plan is empty";
    Some(found.curing(draft, Cure::Set(value.clone()), consequence.into()))
}
