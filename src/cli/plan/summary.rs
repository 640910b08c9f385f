//! The sentences and the parts that the formats of `plan` share.

use std::collections::BTreeSet;
use std::path::PathBuf;

use crate::cli::Console;
use crate::cli::render::count;
use crate::files::Excerpt;
use crate::impact::Action;
use crate::plan::{PlanDifference, PlanReport, ResourceReport, Verdict};

/// Attributes named in the one line for all that merely follow.
const NAMED_KNOCK_ONS: usize = 5;

const NAMED_LINES: usize = 20;

pub const ERRORED: &str = "planning failed part of the way, so this plan lacks some differences; mend what Terraform reported, and plan again";

/// Some of the differences of each of some resources.
pub type Part<'r> = Vec<(&'r ResourceReport, Vec<&'r PlanDifference>)>;

pub fn part(report: &PlanReport, is_wanted: impl Fn(&PlanDifference) -> bool) -> Part<'_> {
    let all =
        report.resources.iter().map(|it| (it, it.differences.iter().filter(|it| is_wanted(it)).collect::<Vec<_>>()));
    all.filter(|(_, differences)| !differences.is_empty()).collect()
}

/// What must be known before the rest is read.
pub fn warnings(report: &PlanReport) -> Vec<String> {
    let incomplete = match (report.is_errored, report.is_incomplete) {
        (true, _) => Some("Planning failed part of the way, so there may be differences that are not shown."),
        (_, true) => {
            Some("The plan is incomplete: it was made with `-target`, or defers something. The next may have more.")
        }
        _ => None,
    };
    let alone =
        (!report.has_source).then_some("The source is not at hand, so no lines are named and no fixes are offered.");
    incomplete.into_iter().chain(alone).map(String::from).chain(unread(report)).chain(behind(report)).collect()
}

/// What is missing of a plan's text.
pub fn unread(report: &PlanReport) -> Vec<String> {
    let (Some(text), mut found) = (&report.text, Vec::new()) else { return Vec::new() };
    let rows = text.unread_lines.chunk_by(|a, b| a + 1 == *b).map(|row| match row {
        [first, .., last] => format!("{first}-{last}"),
        _ => row[0].to_string(),
    });
    let (rows, noun) = (Vec::from_iter(rows), if text.unread_lines.len() == 1 { "line" } else { "lines" });
    if !rows.is_empty() {
        let more = if rows.len() > NAMED_LINES { " and others" } else { "" };
        let named = rows[..rows.len().min(NAMED_LINES)].join(", ");
        found.push(format!(
            "The text is cut off or cannot be read at {noun} {named}{more}. Nothing is fixed in those resources."
        ));
    }
    if text.steps_left_out > 0 {
        found.push(format!("The text counts {} more to add, change or destroy than it shows.", text.steps_left_out));
    }
    found
}

/// For one of several plans in a text.
pub fn title(report: &PlanReport, position: usize) -> String {
    match report.text.as_ref().and_then(|text| text.folder.as_ref()) {
        Some(folder) => format!("The plan for `{folder}`"),
        None => format!("Plan {}", position + 1),
    }
}

pub fn behind(report: &PlanReport) -> Option<String> {
    let commits = count(report.commits_behind, "commit");
    (report.commits_behind > 0).then(|| {
        format!(
            "This branch is {commits} behind its base. If those are applied, this plan undoes them: merge them first."
        )
    })
}

/// What an apply does besides changing resources.
pub fn other_steps(report: &PlanReport) -> Vec<String> {
    let imports = report.imports.iter().map(|address| format!("import `{address}`"));
    let moves = report.moves.iter().map(|(from, to)| format!("move `{from}` to `{to}`"));
    let outputs = report.outputs.iter().map(|(name, action)| format!("{} the output `{name}`", action.name()));
    let invocations = report.invocations.iter().map(|address| format!("run `{address}`"));
    let deferred = report.deferred.iter().map(|address| format!("defer `{address}` to a later plan"));
    let outside =
        report.only_outside.iter().map(|address| format!("record that `{address}` has changed outside Terraform"));
    imports.chain(outside).chain(moves).chain(outputs).chain(invocations).chain(deferred).collect()
}

pub fn last_line(report: &PlanReport) -> String {
    if report.resources.is_empty() {
        return match (report.is_errored, other_steps(report).is_empty()) {
            (true, _) => "Planning failed before it found a difference.",
            _ if report.lacks_a_part() => "What could be read changes no resource.",
            (_, true) => "The plan changes no resource.",
            _ => "Apart from that, the plan changes no resource.",
        }
        .into();
    }
    let by_action = report
        .resources
        .chunk_by(|a, b| a.action == b.action)
        .map(|same| format!("{} to {}", same.len(), same[0].action.name()));
    let tally = |verdict: Verdict| {
        (report.differences().filter(|it| it.verdict == verdict && !it.is_copy).count(), verdict.name())
    };
    let by_verdict = Verdict::ALL
        .map(tally)
        .into_iter()
        .filter(|(number, _)| *number > 0)
        .map(|(number, name)| format!("{number} {name}"));
    let fixable = match report.differences().filter(|difference| difference.fix.is_some()).count() {
        0 => String::new(),
        number => format!(" `tfcanon fix --plan` removes {}.", count(number, "difference")),
    };
    format!("{}: {}.{fixable}", by_action.collect::<Vec<_>>().join(", "), by_verdict.collect::<Vec<_>>().join(", "))
}

/// Goes after the address, where the live object is not the one that is meant.
pub fn deposed(resource: &ResourceReport) -> String {
    resource.deposed.as_ref().map(|key| format!(" (deposed object {key})")).unwrap_or_default()
}

/// What holds for the resource as a whole.
pub fn notes(resource: &ResourceReport) -> Vec<String> {
    let downloaded = resource
        .downloaded_from
        .iter()
        .map(|source| format!("It lives in a downloaded module ({source}), which tfcanon does not edit."));
    let stale = resource
        .stale
        .iter()
        .map(|how| format!("The plan no longer matches the source: {how}. Plan again; nothing here is fixed."));
    let is_kept = resource.action == Action::Replace && !resource.destroys;
    let forgotten = is_kept.then(|| "The old object is removed from the state, and not destroyed.".to_owned());
    downloaded.chain(stale).chain(forgotten).collect()
}

/// The differences that get a line of their own, and one line for the rest.
pub fn split<'r>(differences: &[&'r PlanDifference]) -> (Vec<&'r PlanDifference>, Option<String>) {
    let is_shown = |difference: &&PlanDifference| difference.values.is_some() || difference.attribute.is_empty();
    let (mut shown, rest): (Vec<_>, Vec<_>) = differences.iter().copied().filter(|it| !it.is_copy).partition(is_shown);
    shown.sort_by_key(|difference| (!difference.attribute.is_empty(), !difference.forces_replacement));
    // Hidden keys make differences that cannot be told apart.
    let mut seen = BTreeSet::new();
    shown.retain(|found| !found.is_sensitive || seen.insert((found.place(), found.verdict, &found.advice)));
    let names: Vec<_> = rest.iter().take(NAMED_KNOCK_ONS).map(|difference| difference.place()).collect();
    let more = if rest.len() > names.len() { format!(" and {} more", rest.len() - names.len()) } else { String::new() };
    (shown, (!rest.is_empty()).then(|| format!("{}{more}", names.join(", "))))
}

pub fn position(source: &Option<(PathBuf, Excerpt)>, console: &Console) -> Option<String> {
    source.as_ref().map(|(path, at)| format!("{}:{}", console.show(path), at.line))
}

/// The other blocks that take part, and the release that mends it. What a knock-on follows is in its reason.
pub fn related(difference: &PlanDifference, console: &Console) -> Vec<String> {
    let blocks = difference.related.iter().filter(|related| related.attribute.is_none());
    let at = |source| position(source, console).map(|at| format!(" at `{at}`")).unwrap_or_default();
    let mended = difference.mended_in.iter().map(|release| {
        let doubt = if release.is_older { "" } else { ", if yours is older" };
        format!("release {} of the provider mends a perpetual diff here{doubt}: {}", release.version, release.link)
    });
    blocks.map(|related| format!("see `{}`{}", related.address, at(&related.source))).chain(mended).collect()
}

pub fn next_step(difference: &PlanDifference, resource: &ResourceReport, report: &PlanReport) -> Option<String> {
    match (&difference.fix, &difference.advice) {
        (Some(fix), Some(advice)) => Some(format!(
            "fix --plan will {advice}{}",
            fix.consequence().map(|text| format!(" ({text})")).unwrap_or_default()
        )),
        (_, Some(advice)) => Some(advice.clone()),
        _ => {
            let (option, place) = (difference.option?.name(), format!("{}.{}", resource.address, difference.attribute));
            let aim = if difference.is_rewritten_by_others {
                "something else keeps writing this; to leave it to that"
            } else {
                "to keep what is stored"
            };
            let words = [option, &place].into_iter().chain(report.further_arguments.iter().map(String::as_str));
            Some(format!("{aim}: `tfcanon fix --verify {}`", shlex::try_join(words).ok()?))
        }
    }
}

/// What cures several differences at once.
pub fn last_steps(report: &PlanReport) -> Vec<String> {
    let setting = |(setting, resources): &(String, usize)| {
        format!("Something else puts one key on {resources} resources. Add `{setting}` to their provider's block.")
    };
    let mut steps = Vec::from_iter(report.provider_settings.iter().map(setting));
    let options = report.options.iter().flat_map(|(option, value)| [option.name(), value]);
    if let (false, Ok(words)) =
        (report.options.is_empty(), shlex::try_join(options.chain(report.further_arguments.iter().map(String::as_str))))
    {
        if !report.has_base {
            steps.push(
                "Without --base, a value that you have removed or respelled on purpose may be among these.".into(),
            );
        }
        steps.push(format!("To cure all that can be cured, and keep what is stored: `tfcanon fix --verify {words}`"));
    }
    steps
}
