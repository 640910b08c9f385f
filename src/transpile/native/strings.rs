//! Spells a string between quotes, or as a heredoc where it is text of several lines.

use unicode_normalization::char::is_combining_mark;

use super::expressions::Place;
use crate::syntax::{Expr, Kind, TemplatePart, Tree, escape_introducers, quote, quoted_text};

/// A run of a string: its text, or the code of a `${ }` or a `%{ }` with its brackets.
pub(super) enum Piece {
    Text(String),
    Code(String),
}

/// `None` if it is no quoted string.
pub(super) fn pieces(tree: &Tree, expr: &Expr) -> Option<Vec<Piece>> {
    let mut pieces = Vec::new();
    match &expr.kind {
        Kind::String => pieces.push(Piece::Text(tree.unquoted(expr.span).into())),
        Kind::Template(template) if template.quoted => {
            add_parts(tree, &template.parts, &mut pieces);
            // Empty text beside one interpolation makes its value a string.
            if matches!(pieces[..], [Piece::Code(_)]) && template.parts.len() > 1 {
                pieces.push(Piece::Code("${\"\"}".into()));
            }
        }
        _ => return None,
    }
    Some(pieces)
}

fn add_parts(tree: &Tree, parts: &[TemplatePart], pieces: &mut Vec<Piece>) {
    let directive = |code: &str| Piece::Code(format!("%{{{code}{}}}", if code.contains('\n') { "\n" } else { "" }));
    for part in parts {
        match part {
            TemplatePart::Text(span) => add_text(&tree.template_text(*span, true), pieces),
            // The translation has this for text that a strip marker took away.
            TemplatePart::Interpolation(_, inner) if tree.slice(inner.span) == "\"\"" => {}
            TemplatePart::Interpolation(span, _) => pieces.push(Piece::Code(tree.slice(*span).into())),
            TemplatePart::If { condition, then, otherwise } => {
                pieces.push(directive(&format!("if {}", tree.slice(condition.span))));
                add_parts(tree, then, pieces);
                if !otherwise.is_empty() {
                    pieces.push(directive("else"));
                    add_parts(tree, otherwise, pieces);
                }
                pieces.push(directive("endif"));
            }
            TemplatePart::For { head, body } => {
                let first_name = head.key_name.unwrap_or(head.value_name);
                pieces.push(directive(&format!("for {}", tree.slice(first_name.to(head.collection.span)))));
                add_parts(tree, body, pieces);
                pieces.push(directive("endfor"));
            }
        }
    }
}

pub(super) fn add_text(text: &str, pieces: &mut Vec<Piece>) {
    match pieces.last_mut() {
        Some(Piece::Text(before)) => before.push_str(text),
        _ if text.is_empty() => {}
        _ => pieces.push(Piece::Text(text.into())),
    }
}

pub(super) fn quoted(tree: &Tree, expr: &Expr) -> String {
    pieces(tree, expr).map_or_else(|| tree.slice(expr.span).into(), |pieces| join(&pieces))
}

/// The pieces as one quoted string.
pub(super) fn join(pieces: &[Piece]) -> String {
    let mut joined = String::from('"');
    for (position, piece) in pieces.iter().enumerate() {
        match piece {
            Piece::Code(code) => joined.push_str(code),
            Piece::Text(text) => joined.push_str(&quoted_text(text, position + 1 < pieces.len())),
        }
    }
    joined + "\""
}

pub(super) fn heredoc(tree: &Tree, expr: &Expr, place: Place) -> Option<String> {
    let (pieces, mut body) = (pieces(tree, expr).filter(|_| place.ends_line)?, String::new());
    for piece in &pieces {
        match piece {
            Piece::Text(text) if needs_no_escape(text) => body.push_str(&escape_introducers(text)),
            // A sign before it would escape it, and a strip marker would reach the indentation.
            Piece::Code(code) if !body.ends_with(['$', '%']) && !code.contains(['\n', '~']) => body.push_str(code),
            _ => return None,
        }
    }
    let Piece::Text(last) = pieces.last()? else { return None };
    let (lines, ends_in_line_end) = (Vec::from_iter(body.lines()), last.ends_with('\n'));
    if ends_in_line_end && lines.len() >= 2 {
        Some(with_markers(&lines, place.depth))
    } else if !ends_in_line_end && lines.len() >= 3 && place.allows_calls {
        Some(format!("chomp({}\n)", with_markers(&lines, place.depth)))
    } else {
        None
    }
}

/// Whether a heredoc can hold the text, and an editor would leave it as it is.
fn needs_no_escape(text: &str) -> bool {
    let is_plain = |c: char| matches!(c, '\n' | '\t' | ' '..='~') || quote(&c.to_string()).chars().count() == 3;
    text.chars().all(is_plain) && !text.contains(" \n") && !text.contains("\t\n")
}

fn with_markers(lines: &[&str], depth: usize) -> String {
    let mut marker = "EOT".to_owned();
    while lines.iter().any(|line| line.trim() == marker) {
        marker.push('_');
    }
    // `<<-` takes away all the indentation that the lines share, and leaves blank lines as they are. With the last blank
    // it would also take a combining mark that follows.
    let is_flush = lines.iter().any(|line| line.starts_with(|c: char| !c.is_whitespace()));
    if !is_flush
        || lines
            .iter()
            .any(|line| line.starts_with(|c: char| !c.is_ascii() && !c.is_alphabetic() || is_combining_mark(c)))
    {
        return format!("<<{marker}\n{}\n{marker}", lines.join("\n"));
    }
    let indent = "  ".repeat(depth);
    let indented =
        |line: &&str| if line.trim().is_empty() { format!("{line}\n") } else { format!("{indent}  {line}\n") };
    format!("<<-{marker}\n{}{indent}{marker}", lines.iter().map(indented).collect::<String>())
}
