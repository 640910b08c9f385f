//! The one place where edits are spliced into text.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Edit;
use crate::files::{Files, Problem, is_source, is_terragrunt};
use crate::layout::format_regions;
use crate::syntax::{Source, Span, Tree};

/// Files as they are after some edits.
pub type Trees = BTreeMap<PathBuf, Arc<Tree>>;

#[derive(Clone, Debug)]
pub struct FileChange {
    pub path: PathBuf,
    pub before: Vec<u8>,
    pub after: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// The top-level blocks that were edited are formatted.
    EditedBlocks,
    /// The caller will format the whole file.
    Later,
}

/// Edits at one place are made in their order. An error says why they cannot be made.
pub fn apply(files: &dyn Files, edits: &[&Edit], layout: Layout) -> Result<Trees, String> {
    let mut by_file = BTreeMap::<&Path, Vec<&Edit>>::new();
    for edit in edits {
        by_file.entry(&edit.path).or_default().push(edit);
    }
    let mut trees = Trees::new();
    for (path, mut edits) in by_file {
        edits.sort_by_key(|edit| edit.span);
        let old = files.read(path).map_err(|error| error.to_string())?;
        trees.insert(path.to_owned(), Arc::new(edited(path, &old, &edits, layout)?));
    }
    Ok(trees)
}

fn edited(path: &Path, old: &[u8], edits: &[&Edit], layout: Layout) -> Result<Tree, String> {
    const OUTDATED: &str = "the file has changed since it was checked";
    let (mut new, mut copied, mut places) = (Vec::with_capacity(old.len()), 0, Vec::new());
    for edit in edits {
        let (start, end) = (edit.span.start as usize, edit.span.end as usize);
        // Two removals from one list may both claim a comma. No other edits may overlap.
        if start < copied && !edit.text.is_empty() {
            return Err("the edits would collide".into());
        }
        new.extend_from_slice(old.get(copied.min(start)..start).ok_or(OUTDATED)?);
        places.push(Span::new(new.len(), new.len() + edit.text.len()));
        new.extend(edit.text.bytes());
        copied = copied.max(end);
    }
    new.extend_from_slice(old.get(copied..).ok_or(OUTDATED)?);
    if !is_source(path) && !Tree::parse(old).is_ok_and(|tree| is_terragrunt(path, &tree)) {
        return Ok(Tree::plain(Source::new(new)));
    }
    // The parser's own message could quote text that came from a plan.
    let parse = |bytes: Vec<u8>| Tree::parse(bytes).map_err(|_| "the result would not parse".to_owned());
    let tree = parse(new)?;
    if layout == Layout::Later {
        return Ok(tree);
    }
    let is_edited = |item: &Span| {
        let first = places.partition_point(|place| place.end < item.start);
        places.get(first).is_some_and(|place| place.start < item.end || (place.end == item.end))
    };
    let regions: Vec<Span> = tree.body().items.iter().map(|item| item.span()).filter(is_edited).collect();
    let laid_out = format_regions(&tree, &regions);
    if laid_out == tree.bytes() { Ok(tree) } else { parse(laid_out) }
}

/// Those of the trees that differ from the files.
pub fn file_changes(files: &dyn Files, trees: Trees) -> Result<Vec<FileChange>, Problem> {
    let mut changes = Vec::new();
    for (path, tree) in trees {
        let before = files.read(&path).map_err(|error| Problem::unreadable(&path, &error))?;
        if before != tree.bytes() {
            changes.push(FileChange { path, before, after: tree.bytes().to_vec() });
        }
    }
    Ok(changes)
}
