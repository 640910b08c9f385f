//! Whether a resource's source is still what the plan was made from.

use serde_json::Value as Json;

use super::Verdict;
use super::classify::{AttributeDiff, Classification, Classifier, Similarity};
use crate::eval::{Scope, Value, ValuePath, changes, from_json, is_null_or_empty};
use crate::module::{Attribute, Block, Mention, ReferenceTarget, walk_mentions};
use crate::packs::readback::{Standing, document, fits, is_digest};
use crate::rules::ResourceContext;
use crate::schema::{BlockKind, is_stored};
use crate::syntax::{Root, Tree};

/// The first attribute or block that differs from the `expressions` in the plan's configuration.
pub fn first_edit(context: &ResourceContext, expressions: &Json) -> Option<String> {
    compare(context, context.resource.block, expressions, &is_stored)
}

fn compare(
    context: &ResourceContext,
    block: &Block,
    expressions: &Json,
    counts: &dyn Fn(&str) -> bool,
) -> Option<String> {
    let (attributes, blocks) = (block.attributes(), block.blocks());
    for attribute in attributes.iter().filter(|attribute| counts(attribute.name())) {
        // JSON syntax writes blocks as attributes, and then only the plan knows them apart.
        if attribute.file.is_editable() && !is_unchanged(context, *attribute, &expressions[attribute.name()]) {
            return Some(attribute.name().into());
        }
    }
    for (name, recorded) in expressions.as_object().into_iter().flatten().filter(|(name, _)| counts(name)) {
        let written: Vec<_> = blocks.iter().filter(|inner| inner.name() == name).collect();
        let is_written = attributes.iter().any(|attribute| attribute.name() == name)
            || blocks.iter().any(|inner| inner.generated_name() == *name);
        let edited = match recorded.as_array() {
            _ if !is_written => true,
            Some(bodies) if !written.is_empty() => {
                bodies.len() != written.len()
                    || written
                        .iter()
                        .zip(bodies)
                        .any(|(inner, body)| compare(context, inner, body, &|_| true).is_some())
            }
            _ => false,
        };
        if edited {
            return Some(name.clone());
        }
    }
    let is_new = |inner: &&Block| {
        counts(inner.name()) && inner.kind() != BlockKind::Dynamic && expressions[inner.name()].is_null()
    };
    blocks.iter().find(is_new).map(|inner| inner.name().into())
}

fn is_unchanged(context: &ResourceContext, attribute: Attribute, recorded: &Json) -> bool {
    let (tree, mut targets) = (&attribute.file.tree, Vec::new());
    walk_mentions(tree, attribute.expr(), &mut |mention| {
        if let Mention::Reference(reference) = mention {
            targets.extend(ReferenceTarget::of(tree, reference));
        }
    });
    match (recorded.get("constant_value"), recorded["references"].as_array()) {
        (Some(constant), _) => {
            !targets.iter().any(|target| matches!(target, ReferenceTarget::Variable(_) | ReferenceTarget::Local(_)))
                && is_constant(&context.module.value(attribute, &Scope::default()), constant)
        }
        (None, Some(recorded)) => recorded.iter().filter_map(Json::as_str).all(|text| is_among(text, &targets)),
        (None, None) => !recorded.is_null(),
    }
}

/// Whether a reference, as a plan spells it, has one of these targets.
fn is_among(reference: &str, targets: &[ReferenceTarget]) -> bool {
    let Ok(tree) = Tree::parse_expression(reference) else { return false };
    let Root::Expr(expr) = tree.root() else { return false };
    ReferenceTarget::of(&tree, expr).is_some_and(|target| targets.contains(&target))
}

fn is_constant(value: &Value, constant: &Json) -> bool {
    !value.is_wholly_known() || value.same_json(&from_json(constant))
}

/// Whether the source has another value than the one that was planned for this difference, or for the document around it.
pub fn is_stale(classifier: &Classifier, diff: &AttributeDiff, classification: &Classification) -> bool {
    let Some((path, written)) = classifier.source(diff) else { return false };
    if classification.verdict == Verdict::KnockOn {
        return false;
    }
    // A provider that compares documents loosely may plan one in its own form.
    let is_planned_as_written = classifier
        .predictions
        .iter()
        .flat_map(|known| &known.modelled.candidates)
        .all(|candidate| candidate.behaviour.same.is_empty());
    if let Some(inside) = diff.inside.as_ref()
        && !classification.edits.is_empty()
        && is_planned_as_written
        && let Some(parts) = classifier
            .stale_parts
            .borrow_mut()
            .entry(diff.path.clone())
            .or_insert_with(|| StaleParts::of(classifier, diff, &path))
    {
        return parts.has_other_values || parts.blanks.iter().any(|blank| blank.overlaps(inside));
    }
    match (written, &diff.planned) {
        // A provider may hash or respell a value before it plans it; that matters only for what we edit.
        (Some(written), Some(planned)) if classification.verdict == Verdict::Change => {
            let is_plain = written.to_text().is_some() && planned.to_text().is_some() && diff.inside.is_none();
            is_plain
                && !planned.as_str().is_some_and(is_digest)
                && !fits(&written, planned)
                && Similarity::between(Some(&written), Some(planned), Standing::Attribute).is_none()
        }
        (Some(written), Some(planned)) => !fits(&written, planned),
        (Some(written), None) => {
            let matters = classification.verdict != Verdict::Change || !classification.edits.is_empty();
            matters && !written.is_unknown() && !written.is_null()
        }
        (None, _) => false,
    }
}

/// How the source's document differs from the one that was planned.
pub struct StaleParts {
    has_other_values: bool,
    /// Empty or unknown members that only one side has. They count only for a difference at their own place.
    blanks: Vec<ValuePath>,
}

impl StaleParts {
    fn of(classifier: &Classifier, diff: &AttributeDiff, source_path: &ValuePath) -> Option<Self> {
        let planned = document(diff.path.find(&classifier.records.planned)?.as_str()?)?;
        let mut parts = Self { has_other_values: false, blanks: Vec::new() };
        for change in changes(&classifier.context?.document_at(source_path)?, &planned) {
            match (&change.old, &change.new) {
                (Some(source), Some(planned)) => parts.has_other_values |= !fits(source, planned),
                (Some(side), None) | (None, Some(side)) if !is_null_or_empty(side) && !side.is_unknown() => {
                    parts.has_other_values = true
                }
                _ => parts.blanks.push(change.path),
            }
        }
        Some(parts)
    }
}
