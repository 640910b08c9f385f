//! Markdown for a pull request, in which no text of the user's can become markup.

use std::fmt::Write;

use super::render::harmless;

/// GitHub refuses a comment of more than 65,536 characters.
pub const MAX_BYTES: usize = 60_000;

/// A code span that nothing in `text` can end, not even in a table.
pub fn code(text: &str) -> String {
    let fence = "`".repeat(text.split(|c| c != '`').map(str::len).max().unwrap_or(0) + 1);
    let pad = if fence.len() > 1 { " " } else { "" };
    format!("{fence}{pad}{}{pad}{fence}", harmless(text).replace('|', "\\|"))
}

/// Our own sentence, whose code spans stay and whose other text cannot become markup or a mention.
pub fn prose(text: &str) -> String {
    let escape = |c: char| if "\\*_[]<>|&~@#!".contains(c) { format!("&#{};", c as u32) } else { c.into() };
    let part = |(position, part): (usize, &str)| {
        if position % 2 == 1 { code(part) } else { harmless(part).chars().map(escape).collect() }
    };
    text.split('`').enumerate().map(part).collect()
}

/// A block of lines that nothing in them can end.
pub fn fenced(language: &str, lines: &str) -> String {
    let fence = "`".repeat(lines.split(|c| c != '`').map(str::len).max().unwrap_or(0).max(2) + 1);
    format!("{fence}{language}\n{lines}{fence}\n")
}

/// As many of the items as keep the whole text below `limit`.
pub fn add_section(out: &mut String, heading: &str, items: Vec<String>, limit: usize, command: &str) {
    if items.is_empty() {
        return;
    }
    _ = writeln!(out, "{heading}\n");
    for (position, item) in items.iter().enumerate() {
        if out.len() + item.len() > limit {
            _ = writeln!(out, "\nAnd {} more; `tfcanon {command}` shows all.", items.len() - position);
            break;
        }
        *out += item;
    }
    *out = format!("{}\n\n", out.trim_end());
}
