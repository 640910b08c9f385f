//! `deferred-read`: `depends_on` puts a lookup off, and its unknown result forces a replacement.

use std::collections::HashSet;

use super::relations::{self, RelationMatch};
use super::{Cause, Draft, Explanation, Manual, Message, PlannedDiff, Report, ResourceContext, RuleContext, RuleDef};
use crate::eval::{Origin, PathStep, Recipe, Reference, Value, ValuePath};
use crate::module::{
    Attribute, Block, ModuleInstance, Presence, ReferenceTarget, ResourceAddress, ResourceMode, lifecycle,
};
use crate::packs::RelationKind::DeferredRead;
use crate::schema::{Argument, BlockKind, Replacement, Schema, Shape, is_stored};
use crate::syntax::Kind;

pub const RULE: RuleDef = RuleDef {
    name: "deferred-read",
    manual: Manual {
        page: include_str!("../../docs/rules/deferred-read.md"),
        entries: |pack| relations::pack_entries(DeferredRead, pack),
    },
    check,
    explain: Some(explain),
};

const EVIDENCE: &str = "https://developer.hashicorp.com/terraform/language/data-sources#data-resource-behavior";

/// A lookup that is put off, with the `depends_on` that does it.
struct Deferral {
    message: String,
    related: Vec<(ResourceAddress, Origin)>,
}

/// Packs name the arguments that replace for providers without a table, and may have better words for some.
fn check(context: &RuleContext, report: &mut Report) {
    let start = report.drafts.len();
    relations::check(DeferredRead, of_pack, context, report);
    let of_packs: HashSet<_> =
        report.drafts[start..].iter().map(|(_, it)| (it.used.address.clone(), it.used.path.clone())).collect();
    for module in context.deployment.module_instances().filter(|module| may_put_off(*module)) {
        for instance in module.module().blocks_of(BlockKind::Resource).flat_map(|block| module.instances(block)) {
            if report.is_full(context.deployment) {
                return;
            }
            let Some(resource) = ResourceContext::new(instance, context.models, &is_stored) else { continue };
            if !resource.body.all_marks().references().any(|it| it.is_data) {
                continue;
            }
            // What replaces seldom changes between majors, so the tables of others will do.
            let Some(schema) = module.schema_of(instance.block(), context.models) else { continue };
            let mut found = Vec::new();
            add_replacing(&resource.body, &schema.shape, ValuePath::default(), &mut found);
            for (path, value) in found {
                if instance.presence() == Presence::Certain
                    && !resource.ignores(&path)
                    && !of_packs.contains(&(instance.address(), path.clone()))
                {
                    of_table(&resource, &schema, &path, value, report);
                }
            }
        }
    }
}

fn may_put_off(module: ModuleInstance) -> bool {
    let has_depends_on = |block: &Block| block.attribute(Argument::DependsOn).is_some();
    let mut lookups = module.module().blocks_of(BlockKind::Data).peekable();
    lookups.peek().is_some()
        && (module.calls_above().any(|call| has_depends_on(call.block())) || lookups.any(has_depends_on))
}

/// Adds the arguments that replace, and whose values are not wholly known.
fn add_replacing<'v>(value: &'v Value, shape: &Shape, path: ValuePath, found: &mut Vec<(ValuePath, &'v Value)>) {
    for (step, inner) in PathStep::members(value).filter(|(_, inner)| !inner.is_wholly_known()) {
        match if let PathStep::Key(name) = &step { shape.member(name) } else { None } {
            Some(declared) if declared.shape.body().is_some() => {
                add_replacing(inner, &declared.shape, path.then(step), found)
            }
            Some(declared) if declared.replacement == Some(Replacement::Always) => found.push((path.then(step), inner)),
            None if matches!(step, PathStep::Index(_)) => add_replacing(inner, shape.element(), path.then(step), found),
            _ => {}
        }
    }
}

fn of_table(context: &ResourceContext, schema: &Schema, path: &ValuePath, value: &Value, report: &mut Report) {
    let Some(Deferral { message, related }) = deferral(context, path, value) else { return };
    let message = Message {
        message,
        why: "The provider plans a replacement when this argument changes, and an unknown value counts as a change."
            .into(),
        versions: format!("seen with {}", schema.releases.join(", ")),
        advice: "pass the value in, or drop the `depends_on`".into(),
        evidence: EVIDENCE.into(),
    };
    report.push(Draft { topic: path.without_indexes().to_string(), related, ..Draft::new(context, path, message) });
}

fn of_pack(found: &RelationMatch) -> Option<Draft> {
    let Deferral { message, related } = deferral(found.context, &found.place.path, found.place.value.as_ref()?)?;
    Some(Draft { related, ..found.draft(message) })
}

fn deferral(context: &ResourceContext, path: &ValuePath, value: &Value) -> Option<Deferral> {
    let module = context.module;
    // Where the instances are not known, a value has the marks of all that the loop could read.
    if context.instance.stand_in().is_some() {
        return None;
    }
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
        Some(Deferral { message, related: vec![(lookup, depends_on.origin())] })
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
