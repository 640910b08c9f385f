//! Where a draft is shown, and the finding that it becomes.

use std::path::Path;

use crate::edit::EditLocation;
use crate::eval::{Form, Origin};
use crate::files::may_hold_secrets;
use crate::module::{File, ResourceAddress, Workspace};
use crate::rules::{Draft, Finding, Message, RelatedBlock, Rule};
use crate::syntax::{Item, Span};

/// The finding without a fix. `in_scope` says whether a file may be pointed at.
pub(super) fn finding(workspace: &Workspace, in_scope: &dyn Fn(&Path) -> bool, rule: Rule, draft: &Draft) -> Finding {
    let is_showable = |origin: &Origin| {
        let file = workspace.file(origin.file);
        file.is_editable()
            && in_scope(&file.path)
            && !(draft.is_sensitive && EditLocation::of(workspace, *origin).is_input())
    };
    let entry = draft.download.unwrap_or(draft.entry);
    let place = draft.download.or(draft.written.filter(is_showable)).unwrap_or(entry);
    let (file, entry_file) = (workspace.file(place.file), workspace.file(entry.file));
    let inside =
        draft.download.and(draft.used.address.as_resource()).map(|address| (address.clone(), draft.used.block));
    let at = file.excerpt(shown_span(file, place));
    let Message { message, why, versions, advice, evidence } = draft.message.clone();
    let related = |(address, place): &(ResourceAddress, Origin)| {
        let file = workspace.file(place.file);
        RelatedBlock { address: address.clone(), path: file.path.clone(), at: file.excerpt(shown_span(file, *place)) }
    };
    Finding {
        related: inside.iter().chain(&draft.related).map(related).collect(),
        path: file.path.clone(),
        at: if draft.is_sensitive || may_hold_secrets(&file.path) { at.without_text() } else { at },
        rule,
        address: draft.used.address.clone(),
        attribute: draft.used.path.clone(),
        message,
        why,
        versions,
        advice,
        evidence,
        fix: None,
        fallbacks: Vec::new(),
        refusals: Vec::new(),
        used_at: entry_file.is_editable().then(|| (entry_file.path.clone(), shown_span(entry_file, entry))),
    }
}

/// Of a block, only its first word.
fn shown_span(file: &File, place: Origin) -> Span {
    match file.tree.items_around(place.span).last() {
        Some(Item::Block(block)) if place.form == Form::Block => block.name,
        _ => place.span,
    }
}
