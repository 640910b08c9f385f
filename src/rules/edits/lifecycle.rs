//! Reads and extends a resource's `ignore_changes`.

use super::members::{append_to_block, own_line_start};
use super::{Splice, render};
use crate::module::{Attribute, Block};
use crate::packs::{Step, ValuePath};
use crate::syntax::{Expr, Kind, Span, Step as Traverse, TokenKind, Tree};

fn list<'w>(resource: &Block<'w>) -> Option<Attribute<'w>> {
    resource.block("lifecycle")?.attribute("ignore_changes")
}

/// Whether Terraform already ignores a change at `path`.
pub fn ignores(resource: &Block, path: &ValuePath) -> bool {
    let Some(list) = list(resource) else { return false };
    match &list.expr().kind {
        Kind::Tuple(entries) => entries
            .iter()
            .filter_map(|entry| entry_path(&list.file.tree, entry))
            .any(|entry| path.0.starts_with(&entry.0)),
        _ => list.first_word().as_deref() == Some("all"),
    }
}

fn entry_path(tree: &Tree, entry: &Expr) -> Option<ValuePath> {
    let key = |span| Some(Step::Key(tree.unquoted(span).into()));
    let index = |span| tree.slice(span).parse().ok().map(Step::Index);
    match &entry.kind {
        Kind::Variable => Some(ValuePath(vec![key(entry.span)?])),
        Kind::String if tree.unquoted(entry.span) == "*" => Some(ValuePath::default()),
        Kind::String => {
            let quoted = Tree::parse_expression(tree.unquoted(entry.span).as_bytes()).ok()?;
            entry_path(
                &quoted,
                quoted.exprs_around(Span::default()).next().filter(|inner| !matches!(inner.kind, Kind::String))?,
            )
        }
        Kind::Traversal(base, steps) => {
            let step = |step: &Traverse| match step {
                Traverse::Attr(span) | Traverse::Index(Expr { kind: Kind::String, span }) => key(*span),
                Traverse::LegacyIndex(span) | Traverse::Index(Expr { kind: Kind::Number, span }) => index(*span),
                _ => None,
            };
            Some(ValuePath([key(base.span)].into_iter().chain(steps.iter().map(step)).collect::<Option<_>>()?))
        }
        _ => None,
    }
}

/// Adds `entries` to the list that is in force, which an override file may hold. `None` if it cannot be edited.
pub fn ignoring(resource: &Block, entries: &[String]) -> Option<Vec<Splice>> {
    let joined = entries.join(", ");
    let Some(list) = list(resource) else {
        let line_end = render::line_end(&resource.file.tree);
        let attribute = format!("ignore_changes = [{joined}]");
        let (block, item, set_apart) = match resource.block("lifecycle") {
            Some(lifecycle) => (lifecycle, attribute, false),
            None => (resource.clone(), format!("lifecycle {{{line_end}{attribute}{line_end}}}"), true),
        };
        return Some(append_to_block(&block.file.tree, block.file.id, block.syntax, &item, set_apart));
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
