//! Extends a resource's `ignore_changes`.

use super::members::{NewItem, append_to_block, own_line_start};
use super::{Splice, render};
use crate::eval::{PathStep, ValuePath};
use crate::module::{Block, lifecycle};
use crate::syntax::{Kind, Span, TokenKind, is_identifier, quote};

/// A path as `ignore_changes` has it. The keys of a map go in brackets. After an index, a key names an argument.
pub fn ignore_entry(path: &ValuePath) -> String {
    let step = |(position, step): (usize, &PathStep)| match (position.checked_sub(1).map(|it| &path.0[it]), step) {
        (None, PathStep::Key(name)) => name.to_string(),
        (Some(PathStep::Index(_)), PathStep::Key(name)) if is_identifier(name) => format!(".{name}"),
        (_, PathStep::Key(key)) => format!("[{}]", quote(key)),
        (_, PathStep::Index(index)) => format!("[{index}]"),
    };
    path.0.iter().enumerate().map(step).collect()
}

/// Adds `entries` to the list that is in force, which an override file may hold. `None` if it cannot be edited.
pub fn ignoring(resource: &Block, entries: &[String]) -> Option<Vec<Splice>> {
    let joined = entries.join(", ");
    let Some(list) = lifecycle::ignore_changes(resource) else {
        let line_end = render::line_end(&resource.file.tree);
        let attribute = format!("ignore_changes = [{joined}]");
        let (block, item, kind) = match resource.block("lifecycle") {
            Some(lifecycle) => (lifecycle, attribute, NewItem::Attribute),
            None => (resource.clone(), format!("lifecycle {{{line_end}{attribute}{line_end}}}"), NewItem::Block),
        };
        return Some(append_to_block(&block.file.tree, block.file.id, block.syntax, &item, kind));
    };
    let (tree, file, close) = (&list.file.tree, list.file.id, list.expr().span.end - 1);
    let Kind::Tuple(present) = &list.expr().kind else { return None };
    let last_end = present.last().map(|last| last.span.end);
    let has_comma =
        |end| tree.tokens_in(Span { start: end, end: close }).iter().any(|token| token.kind == TokenKind::Comma);
    Some(match (own_line_start(tree, close), last_end) {
        (Some(closing_line), _) => {
            let lines = entries.iter().map(|entry| format!("{entry},{}", render::line_end(tree)));
            let comma = last_end.filter(|&end| !has_comma(end)).map(|end| Splice::insert(file, end, ","));
            comma.into_iter().chain([Splice::insert(file, closing_line, lines.collect::<String>())]).collect()
        }
        (None, Some(end)) => vec![Splice::insert(file, end, format!(", {joined}"))],
        (None, None) => vec![Splice::insert(file, close, joined)],
    })
}
