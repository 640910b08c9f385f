//! `autoscaled`: an autoscaler or a controller owns a value that the source states.

use super::relations::{self, Occurrence};
use super::{Draft, RuleDef};
use crate::packs::RelationKind::Autoscaled;

pub const RULE: RuleDef = RuleDef {
    pack_entries: Some(|pack| relations::pack_entries(Autoscaled, pack)),
    check_deployment: Some(|context, report| relations::check(Autoscaled, draft, context, report)),
    relation_needs: Some(|module, models| relations::needs(Autoscaled, module, models)),
    explain_diff: Some(relations::explain_if_moved),
    ..RuleDef::of_relations("autoscaled", DOCS)
};

const DOCS: &str = include_str!("../../docs/rules/autoscaled.md");

fn draft(found: &Occurrence) -> Option<Draft> {
    let (path, owner) = (&found.place.path, found.other().unwrap_or_else(|| "the service".into()));
    let draft = found.draft(format!("{owner} changes `{path}` by itself, and each apply then puts it back"));
    Some(found.ignoring(draft, format!("`{path}` is used on creation only, and edits of it are ignored")))
}
