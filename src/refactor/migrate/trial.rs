//! Puts the edits of a group to the proof, and says which blocks are to blame where it fails.

use std::collections::BTreeSet;

use super::flow::BlockKey;
use super::splices::Trees;
use super::survey::Survey;
use super::{Site, proof};
use crate::eval::Plain;
use crate::files::Overlay;
use crate::module::{Module, Workspace};
use crate::schema::BlockKind;
use crate::transpile::{Focus, SnapshotAddress, SnapshotEntry};

/// `stages` are the files with their references edited, and then with their blocks edited too.
pub fn unproved(workspace: &Workspace, sites: &[Site], survey: &Survey, stages: [&Trees; 2]) -> BTreeSet<BlockKey> {
    let overlays = stages.map(|edited| {
        let (mut files, parsed) = (Overlay::new(workspace.files), sites.iter().flat_map(Site::files));
        files.trees.extend(parsed.filter(|file| file.is_editable()).map(|it| (it.path.clone(), it.tree.clone())));
        files.trees.extend(edited.clone());
        files
    });
    let ([first, second], mut unproved) = (overlays.each_ref().map(|files| Workspace::new(files)), BTreeSet::new());
    for (at, Site { module, .. }) in sites.iter().enumerate() {
        let read_here = survey.readings.iter().filter(|it| it.file.path.parent() == Some(&module.folder));
        let own = survey.tasks.range((at, 0)..(at + 1, 0)).filter(|(_, task)| !task.done.is_empty());
        let mut suspects: BTreeSet<_> = own.map(|(key, _)| key).chain(read_here.flat_map(|it| &it.blocks)).collect();
        suspects.retain(|key| !survey.tasks[key].is_held());
        if suspects.is_empty() {
            continue;
        }
        let focus = focus(module, at, survey, &suspects);
        for scenario in proof::scenarios(workspace, module) {
            let [before, between, after] = [workspace, &first, &second].map(|it| proof::observe(it, &scenario, &focus));
            let mut is_explained = proof::keeps_known_values(&before, &between) && between.len() == after.len();
            for ((original, old), new) in before.iter().zip(&between).zip(&after) {
                let key = position_of(module, original).map(|it| (at, it)).filter(|key| suspects.contains(key));
                let steps = key.map_or(&[][..], |key| &survey.tasks[&key].steps);
                if is_explained && !proof::follows_steps(&old.values, &new.values, steps) {
                    is_explained = key.is_some();
                    unproved.extend(key);
                }
            }
            unproved.extend(suspects.iter().copied().filter(|_| !is_explained));
        }
    }
    unproved
}

/// No expression gets its value from a resource. So where only the bodies of resources are edited, the rest cannot change.
fn focus(module: &Module, at: usize, survey: &Survey, suspects: &BTreeSet<&BlockKey>) -> Focus {
    let resource = |key: &&BlockKey| {
        let block = module.blocks.get(key.1).filter(|it| key.0 == at && it.kind() == BlockKind::Resource)?;
        let is_read =
            survey.tasks[key].succession.is_some() || survey.readings.iter().any(|it| it.blocks.contains(key));
        (!is_read).then_some((module.folder.clone(), block.label(0)?.into(), block.label(1)?.into()))
    };
    let blocks = suspects.iter().map(resource).collect::<Option<_>>();
    blocks.map_or(Focus::RootModule, |blocks| Focus::Resources { blocks, through: Some(BTreeSet::new()) })
}

/// Of the block that an entry is an instance of.
fn position_of(module: &Module, entry: &SnapshotEntry) -> Option<usize> {
    match (&entry.address, &entry.values) {
        (SnapshotAddress::Resource(it), _) => {
            module.position_of(BlockKind::of(&entry.block_type), &it.type_name, &it.name)
        }
        (SnapshotAddress::Other(_, name), Plain::Object(members)) if &*entry.block_type == "provider" => {
            let alias = members.get("alias").and_then(Plain::as_text).unwrap_or_default();
            module.position_of(BlockKind::Provider, name.split(['.', '[']).nth(1)?, alias)
        }
        _ => None,
    }
}
