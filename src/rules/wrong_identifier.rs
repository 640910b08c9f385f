//! `wrong-identifier`: an argument names its target in a form that is not read back.

use super::draft::consequence;
use super::relations::{self, RelationMatch};
use super::{Cure, Draft, Manual, RuleDef};
use crate::packs::RelationKind::WrongIdentifier;

pub const RULE: RuleDef = RuleDef {
    name: "wrong-identifier",
    manual: Manual {
        page: include_str!("../../docs/rules/wrong-identifier.md"),
        entries: |pack| relations::pack_entries(WrongIdentifier, pack),
    },
    check: |context, report| relations::check(WrongIdentifier, draft, context, report),
    explain: Some(relations::explain),
};

fn draft(found: &RelationMatch) -> Option<Draft> {
    let (path, outcome) = (&found.place.path, consequence(found.relation.effect));
    let Some((type_name, attribute)) = found.place.sources.first().map(|it| (it.type_name(), &it.attribute)) else {
        return Some(found.draft(format!("`{path}` is read back in another form than it is given, so {outcome}")));
    };
    let draft = found.draft(format!("`{path}` is not read back as the `{attribute}` of `{type_name}`, so {outcome}"));
    let cure = match (&found.relation.attribute, &found.relation.rename) {
        (Some(right), _) => Cure::Read(found.relation.from.clone(), right.clone()),
        (_, Some(name)) if found.is_always_wrong() => Cure::Rename(name.clone()),
        _ => return Some(draft),
    };
    Some(found.curing(draft, cure, "the same target is named in another way; see that the next plan is empty".into()))
}
