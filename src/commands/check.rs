//! `check`: the findings, or those that a git revision did not have.

use std::collections::HashMap;
use std::path::PathBuf;

use super::Jobs;
use crate::files::{Files, is_source};
use crate::module::BlockAddress;
use crate::project::config::Configs;
use crate::project::{Progress, Project, Role, Selection};
use crate::rules::{Finding, Rule};

/// They are sorted.
pub fn findings(project: &Project) -> Vec<Finding> {
    let mut findings = Vec::new();
    for checked in Jobs::of(project).each(|job| job.check()) {
        findings.extend(checked.findings);
        for problem in checked.problems {
            project.report(problem);
        }
    }
    findings.sort();
    findings.dedup();
    findings
}

/// Lines and file names move, so a finding is known by its module's folder, its resource and what it says.
type FindingKey = (Option<PathBuf>, Rule, BlockAddress, String);

fn key(finding: &Finding) -> FindingKey {
    // A message names the other block, which may have been renamed.
    let says = if finding.related.is_empty() { &finding.message } else { &finding.why };
    (finding.path.parent().map(Into::into), finding.rule, finding.address.clone(), says.clone())
}

/// The revision is checked with today's configuration, for which `configs` is a fresh cache.
pub fn drop_old(project: &Project, revision: &dyn Files, configs: Configs, found: &mut Vec<Finding>) {
    let mut selection = Selection::default();
    for folder in project.selection.folders.keys().filter(|it| configs.for_folder(project.files, it).is_ok()) {
        for name in revision.list(folder).unwrap_or_default() {
            selection.add(&folder.join(&name), if is_source(&name) { Role::Source } else { Role::Data });
        }
    }
    selection.sort();
    let mut old = HashMap::<_, usize>::new();
    for finding in findings(&Project::new(revision, selection, configs, &Progress::default())) {
        *old.entry(key(&finding)).or_default() += 1;
    }
    for finding in std::mem::take(found) {
        match old.get_mut(&key(&finding)) {
            Some(left) if *left > 0 => *left -= 1,
            _ => found.push(finding),
        }
    }
}
