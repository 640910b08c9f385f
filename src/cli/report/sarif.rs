//! Findings as a SARIF 2.1.0 log: the part of the format that code scanning reads.

use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};
use serde::Serialize;

use crate::files::{Excerpt, Problem};
use crate::rules::{Finding, RelatedBlock, Rule};

const SCHEMA: &str = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

#[derive(Serialize)]
pub struct Log {
    #[serde(rename = "$schema")]
    schema: &'static str,
    version: &'static str,
    runs: [Run; 1],
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Run {
    tool: Tool,
    invocations: [SarifInvocation; 1],
    column_kind: &'static str,
    results: Vec<SarifResult>,
}

#[derive(Serialize)]
struct Tool {
    driver: Driver,
}

#[derive(Serialize)]
struct Driver {
    name: &'static str,
    version: &'static str,
    rules: Vec<Descriptor>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Descriptor {
    id: &'static str,
    short_description: SarifMessage,
    full_description: SarifMessage,
    help: SarifMessage,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SarifInvocation {
    execution_successful: bool,
    tool_execution_notifications: Vec<SarifResult>,
}

/// A result or, without a rule, a notification.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SarifResult {
    #[serde(skip_serializing_if = "Option::is_none")]
    rule_id: Option<&'static str>,
    level: &'static str,
    message: SarifMessage,
    locations: Vec<Location>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    related_locations: Vec<Location>,
}

#[derive(Serialize)]
struct SarifMessage {
    text: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Location {
    physical_location: PhysicalLocation,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<SarifMessage>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PhysicalLocation {
    artifact_location: ArtifactLocation,
    #[serde(skip_serializing_if = "Option::is_none")]
    region: Option<Region>,
}

#[derive(Serialize)]
struct ArtifactLocation {
    uri: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Region {
    start_line: usize,
    start_column: usize,
    end_line: usize,
    end_column: usize,
}

pub fn log(findings: &[Finding], problems: &[Problem], name: &dyn Fn(&Path) -> Vec<u8>) -> Log {
    let related = |block: &RelatedBlock| Location {
        message: Some(message(&block.address.to_string())),
        ..location(&name(&block.path), Some(&block.at))
    };
    let results = findings.iter().map(|finding| SarifResult {
        rule_id: Some(finding.rule.name()),
        level: "warning",
        message: message(&super::in_full(finding)),
        locations: vec![location(&name(&finding.path), Some(&finding.at))],
        related_locations: finding.related.iter().map(related).collect(),
    });
    let notifications = problems.iter().map(|problem| SarifResult {
        rule_id: None,
        level: "error",
        message: message(&problem.message),
        locations: problem.path.iter().map(|path| location(&name(path), problem.excerpt.as_deref())).collect(),
        related_locations: Vec::new(),
    });
    let rules = Rule::all().map(|rule| Descriptor {
        id: rule.name(),
        short_description: SarifMessage { text: rule.summary().to_owned() },
        full_description: message(&rule.description()),
        help: SarifMessage { text: format!("`tfcanon rules {}` explains this rule, with its evidence.", rule.name()) },
    });
    let run = Run {
        tool: Tool { driver: Driver { name: "tfcanon", version: env!("CARGO_PKG_VERSION"), rules: rules.collect() } },
        invocations: [SarifInvocation {
            execution_successful: problems.is_empty(),
            tool_execution_notifications: notifications.collect(),
        }],
        column_kind: "unicodeCodePoints",
        results: results.collect(),
    };
    Log { schema: SCHEMA, version: "2.1.0", runs: [run] }
}

/// In a message, `{0}` is a placeholder and `[text](target)` a link. Brackets are escaped only where they could make one.
fn message(text: &str) -> SarifMessage {
    let text = text.replace('{', "{{").replace('}', "}}");
    let escaped = || text.replace('\\', r"\\").replace('[', r"\[").replace(']', r"\]");
    SarifMessage { text: if text.contains("](") { escaped() } else { text } }
}

fn location(name: &[u8], at: Option<&Excerpt>) -> Location {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~');
    let uri = format!("{}{}", if name.starts_with(b"/") { "file://" } else { "" }, percent_encode(name, ESCAPED));
    let region = at.map(|at| Region {
        start_line: at.line,
        start_column: at.column,
        end_line: at.end_line,
        end_column: at.end_column,
    });
    Location {
        physical_location: PhysicalLocation { artifact_location: ArtifactLocation { uri }, region },
        message: None,
    }
}
