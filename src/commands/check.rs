//! `check`: the findings, or those that a git revision did not have.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::{Jobs, with_job};
use crate::files::{Files, MovedFolders, is_source};
use crate::module::BlockAddress;
use crate::project::config::Configs;
use crate::project::{Progress, Project, RepositorySearch, Role, Selection};
use crate::rules::driver::{Checked, Job};
use crate::rules::{EarlierRevision, Finding, Rule};

/// The findings are sorted. With an `earlier` revision, they are those that it did not have.
pub fn check(project: &Project, earlier: Option<EarlierRevision>) -> Checked {
    let mut all = Checked::default();
    for checked in Jobs::of(project, earlier).each(|job| job.check()) {
        all.findings.extend(checked.findings);
        all.unseen.extend(checked.unseen);
        for problem in checked.problems {
            project.report(problem);
        }
    }
    all.findings.sort();
    all.findings.dedup();
    if let Some(earlier) = earlier {
        OldFindings::of(project, earlier).drop_from(&mut all.findings);
    }
    all
}

/// The findings of `missing-moved` alone, for one module.
pub fn missing_moves(
    files: &dyn Files,
    configs: &Configs,
    search: &RepositorySearch,
    folder: &Path,
    in_scope: &(dyn Fn(&Path) -> bool + Sync),
    earlier: EarlierRevision,
) -> Checked {
    with_job(files, configs, search, folder, in_scope, |job| Job { earlier: Some(earlier), ..*job }.check_moves())
        .unwrap_or_default()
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

/// What `check` finds in an earlier revision, with today's configuration.
pub(super) struct OldFindings<'a> {
    counts: HashMap<FindingKey, usize>,
    moved: &'a MovedFolders,
}

impl<'a> OldFindings<'a> {
    pub fn of(project: &Project, EarlierRevision { files, moved }: EarlierRevision<'a>) -> Self {
        let mut selection = Selection::default();
        for folder in
            project.selection.folders.keys().filter(|it| project.configs.for_folder(project.files, it).is_ok())
        {
            let earlier = moved.earlier(folder);
            for name in files.list(earlier).unwrap_or_default() {
                let is_source = is_source(&name) || project.selection.has_source(&folder.join(&name));
                selection.add(&earlier.join(&name), if is_source { Role::Source } else { Role::Data });
            }
        }
        selection.sort();
        let configs = Configs::new(project.configs.overrides().clone());
        for folder in project.selection.folders.keys() {
            _ = configs.for_folder(project.files, folder);
        }
        let mut counts = HashMap::new();
        for finding in check(&Project::new(files, selection, configs, &Progress::default()), None).findings {
            *counts.entry(key(&finding, &MovedFolders::default())).or_default() += 1;
        }
        Self { counts, moved }
    }

    pub fn has(&self, finding: &Finding) -> bool {
        self.counts.contains_key(&key(finding, self.moved))
    }

    /// Each takes away one that is like it.
    fn drop_from(mut self, found: &mut Vec<Finding>) {
        for finding in std::mem::take(found) {
            match self.counts.get_mut(&key(&finding, self.moved)) {
                Some(left) if *left > 0 => *left -= 1,
                _ => found.push(finding),
            }
        }
    }
}
