//! An argument is given one attribute of another resource, and a pack knows that another is read back.

use super::draft::consequence;
use super::{
    Cause, Draft, ExplainedFix, Explanation, Message, PlannedDiff, Proposal, Report, ResourceContext, RuleFix,
};
use crate::edit::{EditOption, EditStep, Splice, WrittenReference};
use crate::eval::{Host, Origin, PathStep, Value, ValueChange, ValuePath};
use crate::module::Block;
use crate::packs::readback::{fits, is_hollow};
use crate::packs::{FixRestriction, ReferenceFix, ReferenceRule};
use crate::syntax::{Item, Span, TokenKind};

pub fn check(context: &ResourceContext, report: &mut Report) {
    drafts(context).into_iter().for_each(|draft| report.push(draft));
}

/// The state must hold what the provider made of the reference: a longer form of it, or it under another name.
pub fn explain(context: &ResourceContext, diff: &PlannedDiff) -> Option<Explanation> {
    let draft = drafts(context).into_iter().find(|draft| draft.attribute_use.path.overlaps(diff.path))?;
    let (stored, planned) = (diff.stored?, diff.planned?);
    let is_extended =
        stored.as_str().zip(planned.as_str()).is_some_and(|(long, short)| long.starts_with(&format!("{short}:")));
    let is_elsewhere = is_hollow(stored) && diff.state.members().any(|other| fits(planned, other) && !is_hollow(other));
    let fix = RuleFix::AsChecked("give it the reference that is read back".into());
    let fixes = vec![ExplainedFix { path: diff.path.clone(), fix, restriction: draft.restriction }];
    (is_extended || is_elsewhere)
        .then_some(Explanation { fixes, ..Explanation::new(Cause::ReadBack, draft.message.why) })
}

fn drafts(context: &ResourceContext) -> Vec<Draft> {
    let mut drafts = Vec::new();
    for rule in
        context.packs().into_iter().flat_map(|pack| &pack.references).filter(|it| context.is_subject(&it.subject))
    {
        for (path, value) in rule.subject.paths.iter().flat_map(|pattern| pattern.find(&context.body)) {
            let fix = match &rule.remedy {
                _ if context.ignores(&path) => None,
                ReferenceFix::Write(template) => rewriting(context, rule, &path, value, template),
                ReferenceFix::Rename(name) => renaming(context, rule, &path, value, name),
            };
            drafts.extend(fix.map(|(step, advice)| draft(context, rule, &path, step, advice)));
        }
    }
    drafts
}

/// Where the value is written, if it is the wrong attribute itself and not something computed from it. The span is
/// that of the resource, without the last step.
fn wrong_attribute(context: &ResourceContext, rule: &ReferenceRule, value: &Value) -> Option<(Origin, Span)> {
    let written = WrittenReference::of(&context.instance, value)?;
    let (origin, tree) = (written.origin, context.instance.tree(written.origin.file));
    let dot = tree.tokens_in(origin.span).iter().rfind(|token| token.kind == TokenKind::Dot)?;
    let is_wrong = written.type_name() == rule.from_type
        && written.attribute == rule.from_attribute
        && written.target.attribute.as_ref() == Some(&rule.from_attribute);
    is_wrong.then_some((origin, Span { end: dot.span.start, ..origin.span }))
}

fn rewriting(
    context: &ResourceContext,
    rule: &ReferenceRule,
    path: &ValuePath,
    value: &Value,
    template: &str,
) -> Option<(EditStep, String)> {
    let (origin, resource) = wrong_attribute(context, rule, value)?;
    let tree = context.instance.tree(origin.file);
    let written = template.replace('@', tree.slice(resource));
    // The quotes of `"${a.b.c}"` go too.
    let is_around = |slot: &Origin| tree.expr_at(slot.span).is_some_and(|expr| expr.unwrapped().span == origin.span);
    let place = value.slot.filter(|slot| slot.file == origin.file).filter(is_around).unwrap_or(origin);
    let option =
        EditOption { rewrites: true, ..EditOption::new(place, vec![Splice::new(place.file, place.span, &written)]) };
    let change = ValueChange { path: path.clone(), old: Some(value.clone()), new: Some(Value::unknown()) };
    Some((EditStep { changes: vec![change], options: vec![option] }, format!("write {written}")))
}

fn renaming(
    context: &ResourceContext,
    rule: &ReferenceRule,
    path: &ValuePath,
    value: &Value,
    name: &str,
) -> Option<(EditStep, String)> {
    let elements = value.items().unwrap_or(std::slice::from_ref(value));
    if elements.is_empty() || elements.iter().any(|element| wrong_attribute(context, rule, element).is_none()) {
        return None;
    }
    Some((renaming_step(context, path, value, name)?, format!("use `{name}` instead")))
}

/// Gives the argument at `path` another name, unless its block has that one already.
pub fn renaming_step(context: &ResourceContext, path: &ValuePath, value: &Value, name: &str) -> Option<EditStep> {
    let slot = value.slot.filter(|slot| *slot == context.entry_of(path))?;
    let file = context.instance.deployment().workspace.file(slot.file);
    let items: Vec<_> = file.tree.items_around(slot.span).collect();
    let [.., Item::Block(block), Item::Attribute(attribute)] = items[..] else { return None };
    let is_taken =
        if path.0.len() == 1 { context.resource.block.sets(name) } else { Block::new(file, block).sets(name) };
    let option = EditOption::new(slot, vec![Splice::new(slot.file, attribute.name, name)]);
    let renamed = ValuePath(path.0[..path.0.len() - 1].to_vec()).then(PathStep::Key(name.into()));
    let changes = vec![
        ValueChange { path: path.clone(), old: Some(value.clone()), new: None },
        ValueChange { path: renamed, old: None, new: Some(value.clone()) },
    ];
    (!is_taken).then(|| EditStep { changes, options: vec![option] })
}

fn draft(context: &ResourceContext, rule: &ReferenceRule, path: &ValuePath, step: EditStep, advice: String) -> Draft {
    let (given, effect) = (&rule.from_attribute, consequence(rule.effect));
    let message = Message {
        message: format!("`{path}` is not read back as the `{given}` that it is given, so {effect}"),
        why: rule.subject.why.clone(),
        versions: "all".into(),
        advice,
        evidence: rule.subject.evidence.clone(),
    };
    let restriction = FixRestriction::Review(rule.consequence.clone());
    Draft {
        proposal: Proposal::Edit(vec![step]),
        restriction,
        subject: ValuePath::default(),
        ..Draft::new(context, path, message)
    }
}
