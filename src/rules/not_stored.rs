//! `not-stored`: the server ignores a value, or does not read a hollow block back.

use super::Proposal;
use super::draft::consequence;
use super::relations::{self, Occurrence};
use super::{Draft, RuleDef};
use crate::edit::{EditReach, Editor};
use crate::eval::ValueChange;
use crate::packs::PathState;
use crate::packs::RelationKind::NotStored;

pub const RULE: RuleDef = RuleDef {
    pack_entries: Some(|pack| relations::pack_entries(NotStored, pack)),
    check_deployment: Some(|context, report| relations::check(NotStored, draft, context, report)),
    relation_needs: Some(|module, models| relations::needs(NotStored, module, models)),
    ..RuleDef::of_relations("not-stored", DOCS)
};

const DOCS: &str = include_str!("../../docs/rules/not-stored.md");

fn draft(found: &Occurrence) -> Option<Draft> {
    let (path, outcome) = (&found.place.path, consequence(found.relation.effect));
    if found.relation.state != PathState::Hollow {
        return Some(
            found.draft(format!("`{path}` is not stored as it is written, so it is not in force and {outcome}")),
        );
    }
    let draft = found.draft(format!("`{path}` holds only empty values and is not read back, so {outcome}"));
    let (deployment, subject) = (found.context.instance.deployment(), &found.context.body);
    let change = ValueChange { path: path.clone(), old: found.place.value.clone(), new: None };
    let steps = Editor { deployment, subject, wraps: &[], reach: EditReach::Structure }.plan(&[change]);
    let consequence = "a setting that was on before may stay on without the block, so apply it once first";
    Some(found.proposing(draft, Proposal::Edit(steps), consequence.into()))
}
