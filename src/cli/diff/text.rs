//! `diff` for a terminal or a log.

use std::fmt::Write;

use clap::builder::styling::{AnsiColor, Style};

use super::paragraphs::{self, Headline, Paragraph};
use super::statements::Topic;
use super::{DiffArgs, summary};
use crate::cli::Console;
use crate::cli::render::harmless;
use crate::commands::diff::ModuleDiff;

pub fn print(diffs: &[ModuleDiff], args: &DiffArgs, console: &Console) {
    let (mut out, mut previous) = (String::new(), None);
    for paragraph in paragraphs::of(diffs, console) {
        // Single lines on one topic stand together.
        let kind = (paragraph.topic, paragraph.notes.is_empty() && paragraph.lines.is_empty());
        if previous.is_some_and(|previous| previous != kind || !kind.1) {
            out.push('\n');
        }
        if paragraph.topic == Topic::Breaking && previous.is_none() {
            out += "This may break the module's callers:\n";
        }
        write_paragraph(&paragraph, &mut out);
        previous = Some(kind);
    }
    console.print_styled(&out);
    for line in summary::lines(diffs, args, console) {
        console.say(harmless(&line));
    }
}

fn write_paragraph(Paragraph { topic, headlines, notes, lines }: &Paragraph, out: &mut String) {
    let is_grave = matches!(topic, Topic::Breaking | Topic::Destroyed);
    let heading = if is_grave { AnsiColor::Red.on_default().bold() } else { Style::new().bold() };
    for Headline { subject, predicate } in headlines {
        _ = writeln!(out, "{heading}{}{heading:#}{}", harmless(subject), harmless(predicate));
    }
    for note in notes {
        _ = writeln!(out, "  {}", harmless(note));
    }
    for line in lines {
        let style = match line.chars().next() {
            Some('-') => AnsiColor::Red.on_default(),
            Some('+') => AnsiColor::Green.on_default(),
            _ => Style::new(),
        };
        _ = writeln!(out, "{style}{line}{style:#}");
    }
}
