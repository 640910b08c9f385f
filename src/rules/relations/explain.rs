//! Accounts for a difference in a plan with what a rule about relations found in the source.

use crate::module::ResourceAddress;
use crate::rules::{Cause, Draft, ExplainedFix, Explanation, PlannedDiff, Proposal, ResourceContext, RuleFix};

pub fn explain(context: &ResourceContext, diff: &PlannedDiff) -> Option<Explanation> {
    let draft = own_draft(context, diff)?;
    let fix = match &draft.proposal {
        Proposal::Nothing => None,
        Proposal::Ignore(entry) => Some(RuleFix::Ignore(entry.clone())),
        Proposal::Edit(_) => draft.cure.clone().map(|cure| RuleFix::Cure(cure, draft.message.advice.clone())),
    };
    let explained = |fix| ExplainedFix { path: draft.used.path.clone(), fix, restriction: draft.restriction.clone() };
    Some(Explanation {
        // Any other planned value may be an edit that has yet to be applied, and the fix could hide it.
        fixes: if diff.was_as_planned { Vec::from_iter(fix.map(explained)) } else { Vec::new() },
        related: draft.related.clone(),
        advice: Some(draft.message.advice.clone()),
        ..Explanation::new(Cause::Rule, draft.message.message.clone())
    })
}

/// For a value that something else moves. Unless the plan shows that it did, this may as well be an edit.
pub fn explain_if_moved(context: &ResourceContext, diff: &PlannedDiff) -> Option<Explanation> {
    if diff.has_drifted || diff.is_unedited { explain(context, diff) } else { None }
}

/// The finding about this very value.
pub fn own_draft<'d>(context: &ResourceContext, diff: &PlannedDiff<'d>) -> Option<&'d Draft> {
    let (address, keys) = (context.address(), diff.path.without_indexes());
    let is_about_it =
        |draft: &&Draft| draft.used.address.may_be(&address) && draft.used.path.without_indexes().overlaps(&keys);
    if keys.0.is_empty() { None } else { diff.findings.iter().copied().find(is_about_it) }
}

/// The finding that names this resource as its other block.
pub fn draft_naming<'d>(context: &ResourceContext, diff: &PlannedDiff<'d>) -> Option<&'d Draft> {
    let block = context.address().without_key();
    let names_it = |(other, _): &(ResourceAddress, _)| other.without_key().may_be(&block);
    diff.findings.iter().copied().find(|draft| draft.related.iter().any(names_it))
}
