//! A plan's verdicts for a pull-request comment.

use std::fmt::Write;

use super::summary::{self, Part};
use crate::cli::Console;
use crate::cli::markdown::{MAX_BYTES, add_section, code, prose};
use crate::cli::render::count;
use crate::plan::{PlanDifference, PlanReport, ResourceReport, Verdict};

const TITLE: &str = "What this plan really changes";

pub fn render(reports: &[PlanReport], console: &Console) -> String {
    let [only] = reports else {
        let (mut out, limit) = (String::new(), MAX_BYTES / (reports.len() + 1));
        let titled = |(position, report)| one_plan(report, &summary::title(report, position), limit, console);
        add_section(
            &mut out,
            "# What these plans really change",
            reports.iter().enumerate().map(titled).collect(),
            MAX_BYTES,
            "plan",
        );
        return out;
    };
    one_plan(only, TITLE, MAX_BYTES, console)
}

/// What a reviewer wants, in order: what is destroyed, what this change causes, and the rest, folded.
fn one_plan(report: &PlanReport, title: &str, limit: usize, console: &Console) -> String {
    let mut out = format!("## {}\n\n**{}**\n\n", prose(title), prose(&summary::last_line(report)));
    for warning in summary::warnings(report) {
        _ = writeln!(out, "> [!WARNING]\n> {}\n", prose(&warning));
    }
    let destroyed: Vec<_> =
        report.resources.iter().filter(|it| it.destroys).map(|it| destruction(it, report)).collect();
    // The first list must not crowd out the others.
    add_section(&mut out, "### Destroyed", destroyed, limit / 3, "plan");

    let is_wanted = |it: &PlanDifference| match report.has_base {
        true => it.is_from_edit,
        false => !matches!(it.root_verdict, Verdict::Noise | Verdict::Rotation),
    };
    let (wanted, rest) = (summary::part(report, is_wanted), summary::part(report, |it| !is_wanted(it)));
    let [title, folded] =
        if report.has_base { ["What this change causes", "What was there before"] } else { ["Changes", "Noise"] };
    if report.has_base && wanted.is_empty() {
        _ = writeln!(out, "### {title}\n\nNo resource changes.\n");
    }
    add_section(&mut out, &format!("### {title}"), tables(&wanted, report, console), limit * 5 / 6, "plan");
    let others = [summary::other_steps(report), summary::last_steps(report)].concat();
    let others = others.iter().map(|step| format!("- {}\n", prose(step))).collect();
    add_section(&mut out, "### Also", others, limit * 11 / 12, "plan");
    if !rest.is_empty() {
        let heading = format!("<details>\n<summary>{folded}: {}</summary>", count(rest.len(), "resource"));
        add_section(&mut out, &heading, tables(&rest, report, console), limit, "plan");
        out += "</details>\n";
    }
    out
}

fn destruction(resource: &ResourceReport, report: &PlanReport) -> String {
    let whole = resource.differences.iter().find(|it| it.attribute.is_empty());
    let why =
        resource.cause.as_ref().map(ToString::to_string).or(whole.map(|it| it.reason.clone())).unwrap_or_default();
    let is_decisive = |it: &&PlanDifference| it.forces_replacement || it.attribute.is_empty();
    let origin = match resource.differences.iter().filter(is_decisive).any(|it| it.is_from_edit) {
        _ if !report.has_base => "",
        true => " This change causes it.",
        false => " It was there before.",
    };
    format!("- {}: {}.{origin}\n", name(resource), prose(&why))
}

fn name(resource: &ResourceReport) -> String {
    format!("{} {}{}", resource.action.name(), code(&resource.address.to_string()), prose(&summary::deposed(resource)))
}

fn tables(part: &Part, report: &PlanReport, console: &Console) -> Vec<String> {
    part.iter().map(|(resource, differences)| table(resource, differences, report, console)).collect()
}

fn table(resource: &ResourceReport, differences: &[&PlanDifference], report: &PlanReport, console: &Console) -> String {
    let mut out = format!("#### {}\n\n", name(resource));
    for note in &summary::notes(resource) {
        _ = writeln!(out, "{}\n", prose(note));
    }
    out += "| Verdict | Cause | Attribute | State | Planned | Source | Why |\n|---|---|---|---|---|---|---|\n";
    let (shown, rest) = summary::split(differences);
    for difference in shown {
        let cell = |text: &str| if text.is_empty() { String::new() } else { code(text) };
        let [stored, planned] = match (&difference.elements, &difference.values) {
            (Some(both), _) => [("goes", &both[0]), ("comes", &both[1])].map(|(verb, all)| {
                all.iter().map(|it| format!("{verb}: {}", code(it))).collect::<Vec<_>>().join("<br>")
            }),
            (_, Some((stored, planned))) => [cell(stored), cell(planned)],
            _ => Default::default(),
        };
        let source = summary::position(&difference.source, console).unwrap_or_default();
        let why = [difference.reason.clone()].into_iter().chain(summary::related(difference, console));
        let why: Vec<_> =
            why.chain(summary::next_step(difference, resource, report)).map(|line| prose(&line)).collect();
        let (verdict, cause, place) = (difference.verdict.name(), difference.cause.name(), cell(&difference.place()));
        _ = writeln!(
            out,
            "| {verdict} | {cause} | {place} | {stored} | {planned} | {} | {} |",
            cell(&source),
            why.join("<br>")
        );
    }
    rest.inspect(|rest| _ = writeln!(out, "| knock-on | follows | {} | | | | |", code(rest)));
    out + "\n"
}
