//! What `diff` prints.

use std::fmt::Write;

use clap::builder::styling::{AnsiColor, Style};
use serde_json::{Value as Json, json};

use crate::cli::Console;
use crate::cli::render::{count, harmless};
use crate::commands::diff::{BlockDifference, DiffSide, ModuleDiff};
use crate::commands::diff_actions::PlannedAction;
use crate::snapshot::Omission;

pub fn print_text(diffs: &[ModuleDiff], console: &Console) {
    let (mut paragraphs, heading) = (Vec::new(), Style::new().bold());
    for ModuleDiff { key, differences, moved, .. } in diffs {
        let place = key.as_ref().map(|key| format!("{key}: ")).unwrap_or_default();
        let moves: String =
            moved.iter().map(|(from, to)| harmless(&format!("{place}{from} moved to {to}")) + "\n").collect();
        if !moves.is_empty() {
            paragraphs.push(moves);
        }
        for group in differences.chunk_by(|a, b| (&a.address, &a.environments) == (&b.address, &b.environments)) {
            let environments = group[0].environments.join(", ");
            let environments = if environments.is_empty() { environments } else { format!(" (in {environments})") };
            let title = harmless(&format!("{place}{}{environments}", group[0].address));
            paragraphs.push(format!("{heading}{title}{heading:#}\n{}", lines(group)));
        }
    }
    console.print_styled(&paragraphs.join("\n"));
    for ModuleDiff { key, omissions, .. } in diffs {
        for unseen in omissions.iter().map(Omission::to_unseen) {
            console.note_unseen(if let Some(key) = key { unseen.at(key) } else { unseen });
        }
    }
    let has_gaps = console.has_unseen() || console.has_failed() || diffs.iter().any(|it| !it.omissions.is_empty());
    console.say_unseen();
    console.say(match diffs.iter().map(|it| it.differences.len()).sum() {
        0 if has_gaps => "No differences in what was compared.".into(),
        0 => "No differences.".into(),
        number => count(number, "difference") + ".",
    });
}

/// A `-` line for what was and a `+` line for what is.
fn lines(differences: &[BlockDifference]) -> String {
    let mut out = String::new();
    for BlockDifference { path, before, after, .. } in differences {
        let label = if path.is_empty() { String::new() } else { format!("{}: ", path.trim_start_matches(['.', ' '])) };
        for (sign, color, value) in [('-', AnsiColor::Red, before), ('+', AnsiColor::Green, after)] {
            let (style, text) = (color.on_default(), value.as_ref().map(|value| format!("{label}{}", value.text())));
            for line in text.iter().flat_map(|text| text.lines()) {
                _ = writeln!(out, "{style}{sign} {}{style:#}", harmless(line));
            }
        }
    }
    out
}

pub fn as_json(diffs: &[ModuleDiff]) -> Json {
    let (mut differences, mut moved, mut not_compared, mut actions) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for diff in diffs {
        let folder = diff.key.as_deref().unwrap_or(".");
        differences
            .extend(diff.differences.iter().map(|BlockDifference { address, path, before, after, environments }| {
            let change = match (before, after) {
                (None, _) => "added",
                (_, None) => "removed",
                _ => "changed",
            };
            let [before, after] = [before, after].map(|side| side.as_ref().map(DiffSide::json));
            let path = path.trim_start_matches(['.', ' ']);
            json!({
                "folder": folder, "address": address, "path": path, "change": change, "before": before, "after": after,
                "environments": environments
            })
        }));
        for PlannedAction { address, kind, is_certain, because, environments } in &diff.actions {
            actions.push(json!({
                "folder": folder, "environments": environments, "address": address, "action": <&str>::from(kind),
                "certain": is_certain, "because": because
            }));
        }
        moved.extend(diff.moved.iter().map(|(from, to)| json!({"folder": folder, "from": from, "to": to})));
        not_compared
            .extend(diff.omissions.iter().map(|it| json!({"folder": folder, "address": it.address, "why": it.why})));
    }
    json!({"format": 1, "differences": differences, "moved": moved, "not_compared": not_compared, "actions": actions})
}
