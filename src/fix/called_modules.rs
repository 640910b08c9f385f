//! Parses a module once for all the callers in its group.

use std::sync::Arc;

use super::Group;
use crate::module::{FileKind, Files, Overlay};
use crate::syntax::Tree;

/// Source that is kept as trees, so that memory does not follow the size of a group.
const MAX_KEPT_BYTES: usize = 1 << 20;

pub(super) fn parsed_once<'a>(files: &'a dyn Files, group: &Group) -> Overlay<'a> {
    let paths = group.called.iter().flat_map(|folder| {
        let names = files.list(folder).into_iter().flatten();
        names.filter(|name| FileKind::of_listed(name) == Some(FileKind::Config)).map(|name| folder.join(name))
    });
    let (mut overlay, mut kept) = (Overlay::new(files), 0);
    for path in paths {
        let Some(tree) = files.parsed(&path).or_else(|| Some(Arc::new(Tree::parse(files.read(&path).ok()?).ok()?)))
        else {
            continue;
        };
        kept += tree.bytes().len();
        if kept > MAX_KEPT_BYTES {
            break;
        }
        overlay.trees.insert(path, tree);
    }
    overlay
}
