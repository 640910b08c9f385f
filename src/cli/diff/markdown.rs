//! `diff` for a comment on a pull request.

use std::fmt::Write;

use super::paragraphs::{self, Headline, Paragraph};
use super::statements::Topic;
use super::{DiffArgs, summary};
use crate::cli::Console;
use crate::cli::markdown::{MAX_BYTES, add_section, code, fenced, prose};
use crate::commands::diff::ModuleDiff;

/// Each topic with its heading, and how many twelfths of the comment may be full after it.
const SECTIONS: [(Topic, &str, usize); 7] = [
    (Topic::Breaking, "### What may break callers", 4),
    (Topic::Destroyed, "### Destroyed and replaced", 7),
    (Topic::Unseen, "### In modules that are not at hand", 8),
    (Topic::Created, "### Created", 9),
    (Topic::Updated, "### Updated", 10),
    (Topic::Moved, "### Moved", 11),
    (Topic::Other, "### Other differences", 12),
];
/// One paragraph must leave room for others.
const MAX_LINES: usize = 60;

pub fn render(diffs: &[ModuleDiff], args: &DiffArgs, console: &Console) -> String {
    let mut out = String::new();
    let warning = "> [!WARNING]\n> Some modules could not be compared. The log of the job says why.\n\n";
    let warning = console.has_failed().then(|| warning.to_owned());
    let lines = summary::lines(diffs, args, console);
    let (title, lines) = ("## What this change will do", lines.iter().map(|line| prose(line) + "\n\n"));
    add_section(&mut out, title, warning.into_iter().chain(lines).collect(), MAX_BYTES / 6, "diff");
    let paragraphs = paragraphs::of(diffs, console);
    for (topic, heading, share) in SECTIONS {
        let heading = if topic == Topic::Other && !args.instances { "### Differences" } else { heading };
        let items = paragraphs.iter().filter(|it| it.topic == topic).map(item).collect();
        add_section(&mut out, heading, items, MAX_BYTES * share / 12, "diff");
    }
    out
}

fn item(Paragraph { headlines, notes, lines, .. }: &Paragraph) -> String {
    let mut out = String::new();
    for Headline { subject, predicate } in headlines.iter().take(MAX_LINES) {
        _ = writeln!(out, "- {}{}", code(subject), prose(predicate));
    }
    if headlines.len() > MAX_LINES {
        _ = writeln!(out, "- and {} more", headlines.len() - MAX_LINES);
    }
    for note in notes {
        _ = writeln!(out, "  - {}", prose(note));
    }
    if !lines.is_empty() {
        let mut shown = String::from_iter(lines.iter().take(MAX_LINES).map(|line| format!("{line}\n")));
        if lines.len() > MAX_LINES {
            _ = writeln!(shown, "  … {} more lines", lines.len() - MAX_LINES);
        }
        _ = writeln!(out, "\n{}", fenced("diff", &shown));
    }
    out
}
