//! What schemas add to a comparison, beyond the shape of each side.

use std::collections::HashMap;
use std::sync::Arc;

use crate::eval::ValuePath;
use crate::schema::{BlockKind, Schema};
use crate::snapshot::{ChangedEntry, Snapshot, SnapshotEntry, fill_defaults};

/// Defaults are left out on both sides. Where the sides have different majors, this puts back those that differ.
pub(super) fn show_changed_defaults(old: &mut Snapshot, new: &mut Snapshot) {
    let (of_old, of_new) = (schemas_in(old), schemas_in(new));
    for (side, others) in [(old, of_new), (new, of_old)] {
        for entry in &mut side.entries {
            let other = others.get(&key_of(entry));
            let Some((own, other)) = entry.schema.as_ref().zip(other) else { continue };
            if own.releases != other.releases && !own.is_guess && !other.is_guess {
                let differs = |path: &ValuePath| {
                    own.shape
                        .member_at(path)
                        .zip(other.shape.member_at(path))
                        .is_some_and(|(own, other)| own.default != other.default)
                };
                fill_defaults(&mut entry.values, &own.shape, &ValuePath::default(), &differs, &mut Vec::new());
            }
        }
    }
}

/// Those of the managed resources.
fn schemas_in(snapshot: &Snapshot) -> HashMap<String, Arc<Schema>> {
    let managed = snapshot.entries.iter().filter(|entry| entry.kind == BlockKind::Resource);
    managed.filter_map(|entry| Some((key_of(entry), entry.schema.clone()?))).collect()
}

/// An instance may have moved, so it goes by its module and its type. A block of the source goes by its address.
fn key_of(entry: &SnapshotEntry) -> String {
    match entry.address.as_resource() {
        Some(address) => address.module.in_source().as_prefix() + &address.type_name,
        None => entry.address.to_string(),
    }
}

/// Drops each difference in letter case alone, where the provider was seen to ignore that.
pub(super) fn drop_respellings(changed: &mut ChangedEntry) {
    let Some(schema) = changed.entry.schema.as_ref().filter(|schema| !schema.is_guess) else { return };
    changed.differences.retain(|difference| {
        let [before, after] = [&difference.before, &difference.after].map(|side| side.as_ref()?.as_str());
        let is_respelled = before.zip(after).is_some_and(|(before, after)| before.eq_ignore_ascii_case(after));
        !(is_respelled && schema.shape.member_at(&difference.path).is_some_and(|member| member.ignores_case))
    });
}
