//! `wrong-identifier`: an argument names its target in a form that is not read back.

use super::draft::consequence;
use super::relations::{self, Occurrence};
use super::wrong_reference::renaming_step;
use super::{Draft, Proposal, RuleDef};
use crate::edit::reading;
use crate::eval::{Host, Value};
use crate::packs::RelationKind::WrongIdentifier;
use crate::syntax::Kind;

pub const RULE: RuleDef = RuleDef {
    pack_entries: Some(|pack| relations::pack_entries(WrongIdentifier, pack)),
    check_deployment: Some(|context, report| relations::check(WrongIdentifier, draft, context, report)),
    relation_needs: Some(|module, models| relations::needs(WrongIdentifier, module, models)),
    ..RuleDef::of_relations("wrong-identifier", DOCS)
};

const DOCS: &str = include_str!("../../docs/rules/wrong-identifier.md");

fn draft(found: &Occurrence) -> Option<Draft> {
    let (path, outcome) = (&found.place.path, consequence(found.relation.effect));
    let Some((type_name, attribute)) = found.place.sources.first().map(|it| (it.type_name(), &it.attribute)) else {
        return Some(found.draft(format!("`{path}` is read back in another form than it is given, so {outcome}")));
    };
    let draft = found.draft(format!("`{path}` is not read back as the `{attribute}` of `{type_name}`, so {outcome}"));
    let value = found.place.value.as_ref()?;
    let step = match (&found.relation.attribute, &found.relation.rename) {
        (Some(right), _) => Some(reading(right, &found.place.sources, path, value)),
        (_, Some(name)) if is_always_wrong(found, value) => renaming_step(found.context, path, value, name),
        _ => None,
    };
    let consequence = "the same target is named in another way; see that the next plan is empty";
    Some(match step {
        Some(step) => found.proposing(draft, Proposal::Edit(vec![step]), consequence.into()),
        None => draft,
    })
}

/// Another branch of a conditional, or another element, may be right under the present name.
fn is_always_wrong(found: &Occurrence, value: &Value) -> bool {
    let written = value.slot.and_then(|slot| found.context.instance.tree(slot.file).expr_at(slot.span));
    let is_conditional =
        value.choices().is_some() || written.is_some_and(|it| matches!(it.unwrapped().kind, Kind::Conditional(_)));
    !is_conditional && value.members().count() <= found.place.sources.len()
}
