//! `deferred-read`: `depends_on` puts a lookup off, and its unknown result forces a replacement.

use super::relations::{self, RelationMatch};
use super::{Cause, Draft, Explanation, Manual, PlannedDiff, ResourceContext, RuleDef};
use crate::eval::{Recipe, Reference, Value, ValuePath};
use crate::module::{Attribute, ModuleInstance, ReferenceTarget, ResourceMode, lifecycle};
use crate::packs::RelationKind::DeferredRead;
use crate::schema::{Argument, BlockKind, is_stored};
use crate::syntax::Kind;

pub const RULE: RuleDef = RuleDef {
    name: "deferred-read",
    manual: Manual {
        page: include_str!("../../docs/rules/deferred-read.md"),
        entries: |pack| relations::pack_entries(DeferredRead, pack),
    },
    check: |context, report| relations::check(DeferredRead, draft, context, report),
    explain: Some(explain),
};

fn draft(found: &RelationMatch) -> Option<Draft> {
    let (module, path) = (found.context.module, &found.place.path);
    // Where the instances are not known, a value has the marks of all that the loop could read.
    if found.context.instance.stand_in().is_some() {
        return None;
    }
    let value = found.place.value.as_ref()?;
    let marks = value.all_marks();
    let lookups = marks.references().filter(|it| it.is_data && it.instance == module.number());
    lookups.filter(|it| surely_reads(value, it)).find_map(|reference| {
        let block = module
            .deployment()
            .block_of(reference)
            .filter(|block| module.instances(block).all(|it| it.stand_in().is_none()))?;
        // What the lookup is given stays known.
        if reference.attribute.as_ref().is_some_and(|name| block.attribute(name).is_some()) {
            return None;
        }
        let own = block.attribute(Argument::DependsOn);
        let (depends_on, whose, when) = match own.filter(|it| names_an_impure_resource(module, *it)) {
            Some(own) => (own, "its".to_owned(), "in every plan"),
            None => module.calls_above().map(|call| call.block()).find_map(|call| {
                let depends_on = call.attribute(Argument::DependsOn).filter(|it| targets(*it).any(can_change))?;
                Some((depends_on, format!("`module.{}`'s", call.label(0)?), "whenever what that names has a change"))
            })?,
        };
        let lookup = module.deployment().address_of(reference);
        let name = lookup.within_module().without_key();
        let message =
            format!("{whose} `depends_on` puts off `{name}`, so `{path}` is unknown and replaces the resource {when}");
        Some(Draft { related: vec![(lookup, depends_on.origin())], ..found.draft(message) })
    })
}

/// The plan itself says which lookups wait, so this needs no pack.
fn explain(context: &ResourceContext, diff: &PlannedDiff) -> Option<Explanation> {
    let deployment = context.deployment();
    let along = (0..=diff.path.0.len()).rev().map(|length| ValuePath(diff.path.0[..length].to_vec()));
    let written = along.filter(|path| !path.0.is_empty()).find_map(|path| path.find(&context.body))?;
    let marks = Some(written).filter(|it| diff.is_unknown() && it.is_unknown())?.all_marks();
    marks.references().filter(|it| it.is_data).find_map(|reference| {
        let lookup = Some(deployment.address_of(reference).without_key()).filter(|it| diff.waiting.contains(it))?;
        let mut holders = deployment
            .block_of(reference)
            .into_iter()
            .chain(deployment.module_instance(reference.instance).calls_above().map(|call| call.block()));
        let depends_on =
            holders.find_map(|it| it.attribute(Argument::DependsOn).filter(|it| targets(*it).any(can_change)))?;
        let written =
            depends_on.file.tree.slice(depends_on.expr().span).split_whitespace().collect::<Vec<_>>().join(" ");
        let reason =
            format!("`depends_on = {written}` puts off `{lookup}` until apply, since what it names has a change");
        Some(Explanation {
            related: vec![(lookup, depends_on.origin())],
            advice: Some("move the `depends_on` to the resource that needs it, or make the lookup outside".into()),
            ..Explanation::new(Cause::Rule, reason)
        })
    })
}

/// One branch of a condition that is not known may never be taken.
fn surely_reads(value: &Value, lookup: &Reference) -> bool {
    let is_lookup = |it: &Reference| (it.is_data, &it.type_name, &it.name) == (true, &lookup.type_name, &lookup.name);
    let reads = |part: &Value| surely_reads(part, lookup);
    value.all_marks().references().any(is_lookup)
        && match value.recipe.as_deref() {
            Some(Recipe::Choice { options, selectors }) => selectors.iter().any(reads) || options.iter().all(reads),
            Some(Recipe::Pieces(pieces)) => pieces.iter().any(|piece| reads(&piece.to_value())),
            _ => true,
        }
}

fn targets<'w>(depends_on: Attribute<'w>) -> impl Iterator<Item = ReferenceTarget<'w>> {
    let entries = if let Kind::Tuple(entries) = &depends_on.expr().kind { &entries[..] } else { &[] };
    entries.iter().filter_map(move |entry| ReferenceTarget::of(&depends_on.file.tree, entry))
}

fn can_change(target: ReferenceTarget) -> bool {
    matches!(target, ReferenceTarget::Module(_) | ReferenceTarget::Resource(ResourceMode::Managed, ..))
}

fn names_an_impure_resource(module: ModuleInstance, depends_on: Attribute) -> bool {
    targets(depends_on).any(|target| {
        let ReferenceTarget::Resource(ResourceMode::Managed, type_name, name) = target else { return false };
        module.module().named(BlockKind::Resource, type_name, name).is_some_and(|block| {
            let ignored = lifecycle::ignored_paths(block);
            let counts =
                |name: &str| is_stored(name) && ignored.iter().all(|it| it.first_key().is_some_and(|it| it != name));
            module.instances(block).any(|it| it.body(&counts).all_marks().impure_function().is_some())
        })
    })
}
