//! `server-default`: an omitted value is filled in, and the provider wants it gone.

use super::Proposal;
use super::draft::consequence;
use super::relations::{self, Occurrence};
use super::{Draft, RuleDef};
use crate::edit::{EditReach, Editor};
use crate::eval::{ValueChange, from_json};
use crate::packs::RelationKind::ServerDefault;

pub const RULE: RuleDef = RuleDef {
    pack_entries: Some(|pack| relations::pack_entries(ServerDefault, pack)),
    check_deployment: Some(|context, report| relations::check(ServerDefault, draft, context, report)),
    relation_needs: Some(|module, models| relations::needs(ServerDefault, module, models)),
    ..RuleDef::of_relations("server-default", DOCS)
};

const DOCS: &str = include_str!("../../docs/rules/server-default.md");

fn draft(found: &Occurrence) -> Option<Draft> {
    let (path, outcome) = (&found.place.path, consequence(found.relation.effect));
    let cause = found.other().map(|other| format!(" because of {other}")).unwrap_or_default();
    let draft = found.draft(format!("the server adds to `{path}` what the source omits{cause}, so {outcome}"));
    let (Some(value), None) = (&found.relation.value, &found.place.value) else { return Some(draft) };
    let (deployment, subject) = (found.context.instance.deployment(), &found.context.body);
    let change = ValueChange { path: path.clone(), old: path.find(subject).cloned(), new: Some(from_json(value)) };
    let steps = Editor { deployment, subject, wraps: &[], reach: EditReach::Structure }.plan(&[change]);
    let consequence = "the server's usual value is written; see that the next plan is empty";
    Some(found.proposing(draft, Proposal::Edit(steps), consequence.into()))
}
