//! `fix`: runs the jobs, holding back edits to files that several modules share until every job has run.
//!
//! A file is shared through links or through `file()`. What is right for one module's provider version may be wrong
//! for another's, so such a file is edited only if all want the same.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::Jobs;
use super::check::OldFindings;
use crate::project::Project;
use crate::rules::driver::{FixMode, Fixed, Job};
use crate::rules::{EarlierRevision, Finding};

/// Makes all fixes or, with an `earlier` revision, those of the findings that it did not have.
///
/// It returns the shared files that were left as they are because their modules disagree.
pub fn fix(
    project: &Project,
    earlier: Option<EarlierRevision>,
    finished: &(dyn Fn(Fixed) + Sync),
) -> BTreeSet<PathBuf> {
    let old = earlier.map(|earlier| OldFindings::of(project, earlier));
    let is_new = |finding: &Finding| !old.as_ref().is_some_and(|old| old.has(finding));
    fix_each(&Jobs::of(project, earlier), finished, |job| {
        let mut fixed = job.fix_only(FixMode::Fix, &is_new);
        fixed.remaining.retain(is_new);
        fixed
    })
}

/// Gives the result of each job to `finished`.
pub(super) fn fix_each(
    jobs: &Jobs,
    finished: &(dyn Fn(Fixed) + Sync),
    fix: impl Fn(&Job) -> Fixed + Sync,
) -> BTreeSet<PathBuf> {
    let selection = &jobs.project.selection;
    let may_be_shared = |path: &Path| selection.first_name(path).is_some() || !selection.has_source(path);
    let results = jobs.each(|job| {
        let fixed = fix(job);
        if fixed.changes.iter().any(|change| may_be_shared(&change.path)) {
            return Some(fixed);
        }
        finished(fixed);
        None
    });
    let mut held: Vec<_> = jobs.groups.iter().zip(results).filter_map(|(group, fixed)| Some((group, fixed?))).collect();
    let mut frozen = BTreeSet::new();
    loop {
        let changes = held.iter().flat_map(|(_, fixed)| &fixed.changes);
        let more = selection.disputed(changes.map(|change| (&change.path, &change.after)));
        if more.is_subset(&frozen) {
            break;
        }
        frozen.extend(more);
        let is_frozen = |path: &Path| frozen.contains(selection.usual_name(path));
        for (group, fixed) in &mut held {
            if fixed.changes.iter().any(|change| is_frozen(&change.path)) {
                let again = jobs.one(group, &is_frozen, &fix);
                let earlier = std::mem::replace(fixed, again);
                // The second run reports nothing in frozen files, so keep those findings,
                // unless it fixed the value at its use.
                let mut left: Vec<_> = earlier.applied.into_iter().chain(earlier.remaining).collect();
                let is_fixed = |old: &Finding| {
                    fixed.applied.iter().any(|new| (new.rule, &new.address) == (old.rule, &old.address))
                };
                left.retain(|finding| is_frozen(&finding.path) && !is_fixed(finding));
                fixed.remaining.extend(left);
            }
        }
    }
    for (_, mut fixed) in held {
        for change in &mut fixed.changes {
            change.path = selection.usual_name(&change.path).to_owned();
        }
        finished(fixed);
    }
    frozen
}
