//! `check`: the findings, or those that a git revision did not have.

use std::collections::HashMap;
use std::path::PathBuf;

use super::Jobs;
use crate::files::{Files, MovedFolders, is_source};
use crate::module::BlockAddress;
use crate::project::config::Configs;
use crate::project::{Progress, Project, Role, Selection};
use crate::rules::driver::Checked;
use crate::rules::{Finding, Rule};

/// The findings are sorted.
pub fn check(project: &Project) -> Checked {
    let mut all = Checked::default();
    for checked in Jobs::of(project).each(|job| job.check()) {
        all.findings.extend(checked.findings);
        all.unseen.extend(checked.unseen);
        for problem in checked.problems {
            project.report(problem);
        }
    }
    all.findings.sort();
    all.findings.dedup();
    all
}

/// Lines and file names move, so a finding is known by its module's folder, its resource and what it says.
type FindingKey = (Option<PathBuf>, Rule, BlockAddress, String);

fn key(finding: &Finding, moved: &MovedFolders) -> FindingKey {
    // A message names the other block, which may have been renamed.
    let says = if finding.related.is_empty() { &finding.message } else { &finding.why };
    (
        finding.path.parent().map(|folder| moved.earlier(folder).into()),
        finding.rule,
        finding.address.clone(),
        says.clone(),
    )
}

/// The revision is checked with today's configuration, for which `configs` is a fresh cache.
pub fn drop_old(
    project: &Project,
    revision: &dyn Files,
    moved: &MovedFolders,
    configs: Configs,
    found: &mut Vec<Finding>,
) {
    let mut selection = Selection::default();
    for folder in project.selection.folders.keys().filter(|it| configs.for_folder(project.files, it).is_ok()) {
        let earlier = moved.earlier(folder);
        for name in revision.list(earlier).unwrap_or_default() {
            let is_source = is_source(&name) || project.selection.has_source(&folder.join(&name));
            selection.add(&earlier.join(&name), if is_source { Role::Source } else { Role::Data });
        }
    }
    selection.sort();
    let mut old = HashMap::<_, usize>::new();
    for finding in check(&Project::new(revision, selection, configs, &Progress::default())).findings {
        *old.entry(key(&finding, &MovedFolders::default())).or_default() += 1;
    }
    for finding in std::mem::take(found) {
        match old.get_mut(&key(&finding, moved)) {
            Some(left) if *left > 0 => *left -= 1,
            _ => found.push(finding),
        }
    }
}
