//! Findings in one line each, and their numbers by rule.

use std::collections::BTreeMap;

use crate::cli::Console;
use crate::cli::render::harmless;
use crate::rules::Finding;

pub fn line(finding: &Finding, console: &Console) -> String {
    let Finding { path, at, rule, address, message, .. } = finding;
    let environments = super::environments(finding, console).join(", ");
    let environments = if environments.is_empty() { environments } else { format!(" (in {environments})") };
    let fix = finding.fix.as_ref().map(|fix| format!(" [{} fix]", fix.level.name())).unwrap_or_default();
    let (file, rule) = (console.show(path), rule.name());
    harmless(&format!("{file}:{}:{}: {rule}: {address}: {message}{environments}{fix}", at.line, at.column)) + "\n"
}

#[derive(Default, serde::Serialize)]
pub struct RuleCount {
    rule: &'static str,
    findings: usize,
    safe: usize,
    review: usize,
}

/// The rule with the most findings comes first.
pub fn statistics(findings: &[Finding]) -> Vec<RuleCount> {
    let mut by_rule = BTreeMap::new();
    for finding in findings {
        let rule = finding.rule.name();
        let count = by_rule.entry(rule).or_insert(RuleCount { rule, ..RuleCount::default() });
        count.findings += 1;
        count.safe += usize::from(finding.has_safe_fix());
        count.review += usize::from(finding.fix.is_some() && !finding.has_safe_fix());
    }
    let mut counts = Vec::from_iter(by_rule.into_values());
    counts.sort_by_key(|count| std::cmp::Reverse(count.findings));
    counts
}

pub fn table(counts: &[RuleCount]) -> String {
    let row =
        |RuleCount { rule, findings, safe, review }: &RuleCount| format!("{findings:>8}{safe:>6}{review:>8}  {rule}\n");
    let heading = if counts.is_empty() { "" } else { "findings  safe  review  rule\n" };
    heading.to_owned() + &String::from_iter(counts.iter().map(row))
}
