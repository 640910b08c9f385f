//! A plan's verdicts for a terminal.

use std::fmt::Write;

use clap::builder::styling::{AnsiColor, Style};

use super::summary::{self, Part};
use crate::cli::Console;
use crate::cli::render::harmless;
use crate::plan::{DifferenceCause, PlanDifference, PlanReport, ReplacementCause, ResourceReport, Verdict};

/// As wide as a label.
const INDENT: &str = "           ";

fn label(verdict: Verdict) -> String {
    let style = match verdict {
        Verdict::Change => AnsiColor::Red.on_default(),
        Verdict::Noise | Verdict::Rotation => AnsiColor::Green.on_default(),
        Verdict::Lookalike => AnsiColor::Yellow.on_default(),
        Verdict::KnockOn => Style::new().dimmed(),
    };
    format!("  {style}{:<9}{style:#}", verdict.name())
}

pub fn render(reports: &[PlanReport], console: &Console) -> String {
    let [only] = reports else {
        let titled = |(position, report)| {
            let (style, title) = (Style::new().bold().underline(), harmless(&summary::title(report, position)));
            format!("{style}{title}{style:#}\n\n{}", one_plan(report, console))
        };
        return Vec::from_iter(reports.iter().enumerate().map(titled)).join("\n");
    };
    one_plan(only, console)
}

fn one_plan(report: &PlanReport, console: &Console) -> String {
    let mut out = String::from_iter(summary::warnings(report).iter().map(|warning| format!("{warning}\n\n")));
    if report.has_base {
        let style = Style::new().bold().underline();
        for (title, is_from_edit) in [("What your edits cause", true), ("What was there before", false)] {
            let part = summary::part(report, |difference| difference.is_from_edit == is_from_edit);
            _ = writeln!(out, "{style}{title}{style:#}{}\n", if part.is_empty() { ": nothing" } else { "" });
            out += &resources(&part, report, console);
        }
    } else {
        out += &resources(&summary::part(report, |_| true), report, console);
    }
    let others = summary::other_steps(report);
    for step in others.iter() {
        _ = writeln!(out, "{}", harmless(step));
    }
    let steps = String::from_iter(summary::last_steps(report).iter().map(|step| harmless(step) + "\n"));
    format!("{out}{}{}\n{steps}", if others.is_empty() { "" } else { "\n" }, summary::last_line(report))
}

fn resources(part: &Part, report: &PlanReport, console: &Console) -> String {
    let mut out = String::new();
    for (resource, differences) in part {
        _ = writeln!(out, "{}", heading(resource));
        for note in &summary::notes(resource) {
            _ = writeln!(out, "  {}", harmless(note));
        }
        let (shown, rest) = summary::split(differences);
        for difference in shown {
            out += &evidence(difference, console);
            summary::next_step(difference, resource, report)
                .inspect(|step| _ = writeln!(out, "{INDENT}  {}", harmless(step)));
        }
        rest.inspect(|rest| _ = writeln!(out, "{}  {}", label(Verdict::KnockOn), harmless(rest)));
        out.push('\n');
    }
    out
}

pub fn heading(resource: &ResourceReport) -> String {
    let cause = resource.cause.as_ref().filter(|cause| matches!(cause, ReplacementCause::Attribute(..)));
    let cause = cause.map(|cause| format!(", because of {cause}")).unwrap_or_default();
    let (bold, name) = (Style::new().bold(), format!("{}{}", resource.address, summary::deposed(resource)));
    format!("{bold}{} {}{bold:#}{}", resource.action.name(), harmless(&name), harmless(&cause))
}

/// The lines of one difference, without what to do about it.
pub fn evidence(difference: &PlanDifference, console: &Console) -> String {
    let forces = if difference.forces_replacement { " (forces replacement)" } else { "" };
    let mut lines = match (&difference.elements, &difference.values) {
        (Some(both), _) => {
            let elements = ["-", "+"]
                .iter()
                .zip(&**both)
                .flat_map(|(sign, all)| all.iter().map(move |it| format!("  {sign} {it}")));
            [format!("{}:{forces}", difference.place())].into_iter().chain(elements).collect()
        }
        (_, Some((stored, planned))) => vec![format!("{}: {stored} -> {planned}{forces}", difference.place())],
        _ => Vec::new(),
    };
    let excerpt = difference.source.as_ref().map_or("", |(_, at)| at.text.trim());
    let source = if difference.attribute.is_empty() { None } else { summary::position(&difference.source, console) };
    lines.extend(source.map(|at| if excerpt.is_empty() { at } else { format!("{at}: {excerpt}") }));
    lines.push(match difference.cause {
        DifferenceCause::Unknown | DifferenceCause::Follows => difference.reason.clone(),
        cause if cause.name() == difference.verdict.name() => difference.reason.clone(),
        cause => format!("{}: {}", cause.name(), difference.reason),
    });
    lines.extend(summary::related(difference, console));
    let leads = [label(difference.verdict)].into_iter().chain(std::iter::repeat(INDENT.into()));
    leads.zip(lines).map(|(lead, line)| format!("{lead}  {}\n", harmless(&line))).collect()
}
