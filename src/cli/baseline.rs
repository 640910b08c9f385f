//! `check --base`: the findings that a git revision did not have.

use std::collections::HashMap;
use std::path::PathBuf;

use crate::config::Configs;
use crate::files::{Files, Problem, is_source};
use crate::module::ResourceAddress;
use crate::project::{Progress, Project, Role, Selection};
use crate::rules::{Finding, Rule};
use crate::system::Revision;

/// Lines and file names move, so a finding is known by its module's folder, its resource and what it says.
type FindingKey = (Option<PathBuf>, Rule, ResourceAddress, String);

fn key(finding: &Finding) -> FindingKey {
    // A message names the other block, which may have been renamed.
    let says = if finding.related.is_empty() { &finding.message } else { &finding.why };
    (finding.path.parent().map(Into::into), finding.rule, finding.address.clone(), says.clone())
}

/// The revision is checked with today's configuration, for which `configs` is a fresh cache.
pub fn drop_old(
    project: &Project,
    revision: &str,
    configs: Configs,
    findings: &mut Vec<Finding>,
) -> Result<(), Problem> {
    let Some(first) = project.selection.folders.keys().next() else { return Ok(()) };
    let (files, progress) = (Revision::open(project.files, first, revision)?, Progress::default());
    let mut selection = Selection::default();
    for folder in project.selection.folders.keys().filter(|it| configs.for_folder(project.files, it).is_ok()) {
        for name in files.list(folder).unwrap_or_default() {
            selection.add(&folder.join(&name), if is_source(&name) { Role::Source } else { Role::Data });
        }
    }
    selection.sort();
    let mut old = HashMap::<_, usize>::new();
    Project::new(&files, selection, configs, &progress)
        .findings()
        .iter()
        .for_each(|it| *old.entry(key(it)).or_default() += 1);
    findings.retain(|finding| old.get_mut(&key(finding)).filter(|left| **left > 0).map(|left| *left -= 1).is_none());
    Ok(())
}
