//! Findings as a JSON array. The names of the fields are part of the public contract.

use serde::Serialize;

use crate::cli::Console;
use crate::rules::{Finding, RelatedBlock};

#[derive(Serialize)]
pub struct Entry<'a> {
    rule: &'static str,
    message: &'a str,
    address: String,
    file: String,
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
    fix: Option<&'static str>,
    consequence: Option<&'a str>,
    why: &'a str,
    versions: &'a str,
    advice: &'a str,
    evidence: &'a str,
    related: Vec<RelatedEntry>,
    environments: Vec<String>,
}

#[derive(Serialize)]
struct RelatedEntry {
    address: String,
    file: String,
    line: usize,
    column: usize,
}

pub fn findings<'a>(findings: &'a [Finding], console: &Console) -> Vec<Entry<'a>> {
    let related = |block: &RelatedBlock| RelatedEntry {
        address: block.address.to_string(),
        file: console.relative(&block.path).to_string_lossy().into_owned(),
        line: block.at.line,
        column: block.at.column,
    };
    let entry = |finding: &'a Finding| Entry {
        rule: finding.rule.name(),
        message: &finding.message,
        address: finding.address.to_string(),
        file: console.relative(&finding.path).to_string_lossy().into_owned(),
        line: finding.at.line,
        column: finding.at.column,
        end_line: finding.at.end_line,
        end_column: finding.at.end_column,
        fix: finding.fix.as_ref().map(|fix| fix.level.name()),
        consequence: finding.fix.as_ref().and_then(|fix| fix.consequence()),
        why: &finding.why,
        versions: &finding.versions,
        advice: &finding.advice,
        evidence: &finding.evidence,
        related: finding.related.iter().map(related).collect(),
        environments: super::environments(finding, console),
    };
    findings.iter().map(entry).collect()
}
