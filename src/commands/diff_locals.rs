//! Plain `diff` compares values with their locals filled in. For people, it shows a changed local once, at the local.

use std::collections::{HashMap, HashSet};

use super::diff::{BlockDifference, DiffSide, ModuleDiff};

/// Below this many bytes, a value says more than the names of its locals do.
const SHORT: usize = 300;

/// `by_name` is the same comparison with each local left as its name.
pub(super) fn fold_locals(diff: &mut ModuleDiff, by_name: ModuleDiff) {
    if !diff.differences.iter().any(|it| it.is_local) && diff.differences.iter().map(size).sum::<usize>() < SHORT {
        return;
    }
    let mut written = HashMap::<_, Vec<BlockDifference>>::new();
    for difference in by_name.differences {
        written.entry(place_of(&difference)).or_default().push(difference);
    }
    let has_changed_local = diff.differences.iter().any(|it| it.is_local);
    let (mut brief, mut listed) = (Vec::new(), HashSet::new());
    for group in diff.differences.chunk_by(|a, b| place_of(a) == place_of(b)) {
        let (address, argument) = place_of(&group[0]);
        let full: usize = group.iter().map(size).sum();
        match written.remove(&(address.clone(), argument.clone())) {
            Some(own)
                if full > SHORT
                    && own.iter().all(BlockDifference::shows_values)
                    && 2 * own.iter().map(size).sum::<usize>() < full =>
            {
                brief.extend(own)
            }
            None if has_changed_local && group.iter().all(BlockDifference::shows_values) => {
                if listed.insert(address.clone()) {
                    diff.readers_of_locals.push(address);
                }
            }
            _ => brief.extend_from_slice(group),
        }
    }
    diff.brief = Some(brief);
}

/// Its block and its top-level argument. A local is one expression.
fn place_of(difference: &BlockDifference) -> (String, String) {
    (difference.address.clone(), if difference.is_local { String::new() } else { difference.argument.clone() })
}

fn size(difference: &BlockDifference) -> usize {
    [&difference.before, &difference.after].into_iter().flatten().map(DiffSide::text).map(|text| text.len()).sum()
}
