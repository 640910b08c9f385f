//! Messages in the style of rustc. Users' text passes through [`harmless`] on its way to a terminal or a log.

use std::path::Path;

use annotate_snippets::{AnnotationKind, Element, Group, Level, Origin, Renderer, Snippet};

use crate::files::{Excerpt, Problem, is_variable_file};

/// Whether a character can move the cursor, start an escape sequence or reorder the text around it.
pub fn is_harmful(c: char) -> bool {
    (c.is_control() && c != '\t') || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text on one line, with control characters spelled out.
pub fn harmless(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if is_harmful(c) { safe.extend(c.escape_default()) } else { safe.push(c) }
    }
    safe
}

pub fn harmless_lines(text: &str) -> String {
    text.split('\n').map(harmless).collect::<Vec<_>>().join("\n")
}

/// A path for a listing: its own bytes, which a script can use, unless they could pass for more than a name.
pub fn listed(path: &Path) -> Vec<u8> {
    let text = path.to_string_lossy();
    if text.contains(is_harmful) { harmless(&text).into() } else { path.as_os_str().as_encoded_bytes().to_vec() }
}

/// Renders a problem as an error. `shown` is the problem's path as it is to be named.
pub fn problem(problem: &Problem, shown: Option<String>) -> String {
    let message = harmless_lines(&problem.message);
    let group = match (shown, problem.excerpt.as_deref()) {
        (Some(path), Some(at)) => {
            let at = if problem.path.as_deref().is_some_and(is_variable_file) {
                at.clone().without_text()
            } else {
                at.clone()
            };
            Level::ERROR.primary_title(message).element(place(path, &at))
        }
        (Some(path), None) => Group::with_title(Level::ERROR.primary_title(format!("{path}: {message}"))),
        (None, _) => Group::with_title(Level::ERROR.primary_title(message)),
    };
    Renderer::styled().render(&[group])
}

/// The file, line and column, and the line itself if the excerpt has it.
pub fn place(shown_path: String, at: &Excerpt) -> Element<'static> {
    let marked = at.marked.range();
    let parts = (at.text.get(..marked.start), at.text.get(marked.clone()), at.text.get(marked.end..));
    let (Some(before), Some(inside), Some(after)) = parts else { return position(shown_path, at) };
    if at.text.is_empty() {
        return position(shown_path, at);
    }
    let (inside, after) = (harmless(inside), harmless(after));
    // The renderer counts the column itself, so what is before the mark keeps its number of characters.
    let mut text = " ".repeat(at.column.saturating_sub(before.chars().count() + 1));
    text.extend(before.chars().map(|c| if is_harmful(c) { char::REPLACEMENT_CHARACTER } else { c }));
    let mark = AnnotationKind::Primary.span(text.len()..text.len() + inside.len());
    Snippet::source(text + &inside + &after).path(shown_path).line_start(at.line).annotation(mark).into()
}

fn position(shown_path: String, at: &Excerpt) -> Element<'static> {
    Origin::path(shown_path).line(at.line).char_column(at.column).into()
}

/// Returns a number with its noun, such as `1 file`, `2 files`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A command to advise, in backticks, with the `--base` that was given.
pub fn with_base_option(command: &str, base: Option<&str>) -> String {
    match base.map(|base| shlex::try_quote(base).unwrap_or(base.into())) {
        Some(base) => format!("`tfcanon {command} --base {base}`"),
        None => format!("`tfcanon {command}`"),
    }
}
