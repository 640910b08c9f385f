//! Runs the fixing jobs, holding back edits to files that several modules share until all have had their say.
//!
//! A file is shared through links or through `file()`. What is right for one module's provider version may be wrong
//! for another's, so such a file is edited only if all want the same.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use super::changes::Changes;
use super::project::Project;
use super::selection::Selection;
use crate::fix::{Fixed, Group, Job};

const DISPUTED: &str = "is shared by modules that need different fixes, so their fixes were not applied";

pub fn fix_groups(project: &Project, groups: &[Group], changes: &Changes, fix: impl Fn(&Job) -> Fixed + Sync) {
    let selection = &project.selection;
    let may_be_shared = |path: &Path| selection.first_name(path).is_some() || !selection.has_source(path);
    let held = project.each_job(groups, |job| {
        let fixed = fix(job);
        if fixed.changes.iter().any(|change| may_be_shared(&change.path)) {
            return Some(fixed);
        }
        changes.settle(fixed);
        None
    });
    let mut held: Vec<Fixed> = held.into_iter().flatten().collect();
    // Dropping one job's changes can leave another shared file without one of its votes.
    while let Some(disputed) = Some(disputed(&held, selection)).filter(|disputed| !disputed.is_empty()) {
        disputed.iter().for_each(|path| changes.warn(path, DISPUTED));
        for fixed in &mut held {
            if fixed.changes.iter().any(|change| disputed.contains(first_name(selection, &change.path))) {
                fixed.changes.clear();
                fixed.remaining.append(&mut fixed.applied);
            }
        }
    }
    for mut fixed in held {
        fixed.changes.iter_mut().for_each(|change| change.path = first_name(selection, &change.path).to_owned());
        changes.settle(fixed);
    }
}

/// The files, by first name, that would not end up the same under each name and in each job.
fn disputed(held: &[Fixed], selection: &Selection) -> BTreeSet<PathBuf> {
    let (mut disputed, mut wanted, mut changed) = (BTreeSet::new(), HashMap::new(), BTreeSet::new());
    for change in held.iter().flat_map(|fixed| &fixed.changes) {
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
