//! Runs the fixing jobs, holding back edits to files that several modules share until every job has run.
//!
//! A file is shared through links or through `file()`. What is right for one module's provider version may be wrong
//! for another's, so such a file is edited only if all want the same.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use super::selection::Selection;
use super::{Group, Job, Project};
use crate::fix::{FileChange, Fixed};
use crate::rules::Finding;

/// Gives each result to `finished`, and returns the shared files that were left as they are because their modules disagree.
pub fn fix_groups(
    project: &Project,
    groups: &[Group],
    finished: &(dyn Fn(Fixed) + Sync),
    fix: impl Fn(&Job) -> Fixed + Sync,
) -> BTreeSet<PathBuf> {
    let selection = &project.selection;
    let may_be_shared = |path: &Path| selection.first_name(path).is_some() || !selection.has_source(path);
    let results = project.each_job(groups, |job| {
        let fixed = fix(job);
        if fixed.changes.iter().any(|change| may_be_shared(&change.path)) {
            return Some(fixed);
        }
        finished(fixed);
        None
    });
    let mut held: Vec<_> = groups.iter().zip(results).filter_map(|(group, fixed)| Some((group, fixed?))).collect();
    let mut frozen = BTreeSet::new();
    while let Some(more) = Some(disputed(held.iter().flat_map(|(_, fixed)| &fixed.changes), selection))
        .filter(|more| !more.is_subset(&frozen))
    {
        frozen.extend(more);
        let is_frozen = |path: &Path| frozen.contains(first_name(selection, path));
        for (group, fixed) in &mut held {
            if fixed.changes.iter().any(|change| is_frozen(&change.path)) {
                let again = project.job(group, &is_frozen, &fix);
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
        fixed.changes.iter_mut().for_each(|change| change.path = first_name(selection, &change.path).to_owned());
        finished(fixed);
    }
    frozen
}

/// The files, by first name, that would not end up the same under each name and in each job.
pub fn disputed<'a>(changes: impl Iterator<Item = &'a FileChange>, selection: &Selection) -> BTreeSet<PathBuf> {
    let (mut disputed, mut wanted, mut changed) = (BTreeSet::new(), HashMap::new(), BTreeSet::new());
    for change in changes {
        let file = first_name(selection, &change.path);
        changed.insert(&change.path);
        if *wanted.entry(file).or_insert(&change.after) != &change.after {
            disputed.insert(file.to_owned());
        }
    }
    let silent =
        selection.shared_names().filter(|(name, file)| wanted.contains_key(file.as_path()) && !changed.contains(name));
    disputed.extend(silent.map(|(_, file)| file.clone()));
    disputed
}

fn first_name<'a>(selection: &'a Selection, path: &'a Path) -> &'a Path {
    selection.first_name(path).unwrap_or(path)
}
