//! A plan's verdicts for scripts.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::cli::Console;
use crate::plan::{self, CureOption, PlanReport, ResourceReport, Verdict};

#[derive(Serialize)]
struct Document<'a> {
    resources: Vec<JsonResource<'a>>,
    summary: BTreeMap<&'static str, usize>,
    errored: bool,
    complete: bool,
    commits_behind: usize,
    imports: Vec<String>,
    moves: Vec<BTreeMap<&'static str, String>>,
    outputs: Vec<JsonOutput<'a>>,
    deferred: &'a [String],
    action_invocations: &'a [String],
    folder: Option<&'a str>,
    unread_lines: &'a [usize],
}

#[derive(Serialize)]
struct JsonOutput<'a> {
    name: &'a str,
    action: &'static str,
}

#[derive(Serialize)]
struct JsonRelated<'a> {
    address: String,
    attribute: Option<&'a str>,
    file: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
}

#[derive(Serialize)]
struct JsonResource<'a> {
    address: String,
    action: &'static str,
    cause: Option<String>,
    tainted: bool,
    deposed: Option<&'a str>,
    destroys: bool,
    downloaded_from: Option<&'a str>,
    stale: Option<&'a str>,
    differences: Vec<JsonDifference<'a>>,
}

#[derive(Serialize)]
struct JsonDifference<'a> {
    attribute: &'a str,
    json_path: Option<&'a str>,
    verdict: &'static str,
    cause: &'static str,
    related: Vec<JsonRelated<'a>>,
    edited: Option<bool>,
    from_edit: bool,
    reason: &'a str,
    before: Option<&'a str>,
    after: Option<&'a str>,
    removed: &'a [String],
    added: &'a [String],
    sensitive: bool,
    forces_replacement: bool,
    file: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
    fix: Option<&'static str>,
    advice: Option<&'a str>,
    option: Option<&'static str>,
    mended_in: Option<BTreeMap<&'static str, String>>,
}

pub fn render(reports: &[PlanReport], console: &Console) -> Vec<u8> {
    let documents = Vec::from_iter(reports.iter().map(|report| document(report, console)));
    let text = match &documents[..] {
        [only] => serde_json::to_vec_pretty(only),
        several => serde_json::to_vec_pretty(&BTreeMap::from([("plans", several)])),
    };
    let mut text = text.unwrap_or_default();
    text.push(b'\n');
    text
}

fn document<'a>(report: &'a PlanReport, console: &Console) -> Document<'a> {
    let tally = |verdict: Verdict| (verdict.name(), report.differences().filter(|it| it.verdict == verdict).count());
    Document {
        resources: report.resources.iter().map(|report| resource(report, console)).collect(),
        summary: Verdict::ALL.map(tally).into(),
        errored: report.is_errored,
        complete: !report.is_incomplete && !report.lacks_a_part(),
        commits_behind: report.commits_behind,
        imports: report.imports.iter().map(ToString::to_string).collect(),
        moves: report
            .moves
            .iter()
            .map(|(from, to)| [("from", from.to_string()), ("to", to.to_string())].into())
            .collect(),
        outputs: report.outputs.iter().map(|(name, action)| JsonOutput { name, action: action.name() }).collect(),
        deferred: &report.deferred,
        action_invocations: &report.invocations,
        folder: report.text.as_ref().and_then(|text| text.folder.as_deref()),
        unread_lines: report.text.as_ref().map_or(&[], |text| &text.unread_lines),
    }
}

fn resource<'a>(report: &'a ResourceReport, console: &Console) -> JsonResource<'a> {
    let difference = |found: &'a plan::PlanDifference| JsonDifference {
        attribute: &found.attribute,
        json_path: found.inside.as_deref(),
        verdict: found.verdict.name(),
        cause: found.cause.name(),
        related: found
            .related
            .iter()
            .map(|other| JsonRelated {
                address: other.address.to_string(),
                attribute: other.attribute.as_deref(),
                file: other.source.as_ref().map(|(path, _)| console.show(path)),
                line: other.source.as_ref().map(|(_, at)| at.line),
                column: other.source.as_ref().map(|(_, at)| at.column),
            })
            .collect(),
        edited: found.edited,
        from_edit: found.is_from_edit,
        removed: found.elements.as_ref().map_or(&[], |both| &both[0]),
        added: found.elements.as_ref().map_or(&[], |both| &both[1]),
        reason: &found.reason,
        before: found.values.as_ref().map(|(stored, _)| &**stored),
        after: found.values.as_ref().map(|(_, planned)| &**planned),
        sensitive: found.is_sensitive,
        forces_replacement: found.forces_replacement,
        file: found.source.as_ref().map(|(path, _)| console.show(path)),
        line: found.source.as_ref().map(|(_, at)| at.line),
        column: found.source.as_ref().map(|(_, at)| at.column),
        fix: found.fix.as_ref().map(|fix| fix.level.name()),
        advice: found.advice.as_deref(),
        option: found.option.map(CureOption::name),
        mended_in: found
            .mended_in
            .as_ref()
            .map(|it| [("version", it.version.to_string()), ("link", it.link.clone())].into()),
    };
    JsonResource {
        address: report.address.to_string(),
        action: report.action.name(),
        cause: report.cause.as_ref().map(ToString::to_string),
        tainted: report.is_tainted,
        deposed: report.deposed.as_deref(),
        destroys: report.destroys,
        downloaded_from: report.downloaded_from.as_deref(),
        stale: report.stale.as_deref(),
        differences: report.differences.iter().map(difference).collect(),
    }
}
