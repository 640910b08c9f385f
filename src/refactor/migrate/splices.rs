//! Replacements of text, gathered by file and applied at once.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use crate::eval::FileId;
use crate::files::Problem;
use crate::fix::FileChange;
use crate::layout::format_regions;
use crate::module::{File, Workspace};
use crate::syntax::{Span, Tree};

pub type Trees = BTreeMap<PathBuf, Arc<Tree>>;

#[derive(Clone, Default)]
pub struct Splices(BTreeMap<FileId, BTreeMap<Span, String>>);

impl Splices {
    pub fn put(&mut self, file: &File, span: Span, text: impl Into<String>) {
        self.0.entry(file.id).or_default().insert(span, text.into());
    }

    /// Replaces a span whose `text` already holds the splices inside it.
    pub fn put_over(&mut self, file: &File, span: Span, text: String) {
        let of_file = self.0.entry(file.id).or_default();
        let inside: Vec<Span> = within(of_file, span).map(|(inner, _)| *inner).collect();
        inside.iter().for_each(|inner| _ = of_file.remove(inner));
        of_file.insert(span, text);
    }

    /// Adds a top-level block at the end of a file. Its lines end in `\n`, and get the file's line ends.
    pub fn append(&mut self, file: &File, block: &str) {
        let (text, line_end) = (file.tree.text(), crate::edit::line_end(&file.tree));
        let added = self.0.entry(file.id).or_default().entry(Span::empty(text.len() as u32)).or_default();
        if added.is_empty() && !text.ends_with('\n') {
            added.push_str(line_end);
        }
        added.push_str(&format!("\n{block}\n").replace("\r\n", "\n").replace('\n', line_end));
    }

    /// The text of a span, with the splices inside it.
    pub fn text(&self, file: &File, span: Span) -> String {
        let (mut text, mut copied) = (String::new(), span.start);
        for (inner, new) in self.0.get(&file.id).into_iter().flat_map(|all| within(all, span)) {
            text.push_str(file.tree.slice(Span { start: copied.min(inner.start), end: inner.start }));
            text.push_str(new);
            copied = copied.max(inner.end);
        }
        text + file.tree.slice(Span { start: copied, ..span })
    }

    /// The edited files, with the edited top-level blocks laid out.
    pub fn apply(&self, workspace: &Workspace) -> Result<Trees, Problem> {
        let edited = |(id, splices): (&FileId, _)| {
            let file = workspace.file(*id);
            let tree = spliced(&file.tree, splices);
            let tree =
                tree.ok_or_else(|| Problem::in_file(&file.path, "was not written: the result would not parse"))?;
            Ok((file.path.clone(), Arc::new(tree)))
        };
        self.0.iter().map(edited).collect()
    }
}

/// The files that differ from what the workspace has.
pub fn changes(workspace: &Workspace, trees: &Trees) -> Vec<FileChange> {
    let change = |(path, tree): (&PathBuf, &Arc<Tree>)| {
        let before = workspace.source(path).ok()?.tree.bytes().to_vec();
        (before != tree.bytes()).then(|| FileChange { path: path.clone(), before, after: tree.bytes().to_vec() })
    };
    trees.iter().filter_map(change).collect()
}

fn within(splices: &BTreeMap<Span, String>, span: Span) -> impl Iterator<Item = (&Span, &String)> {
    splices.range(Span::empty(span.start)..).take_while(move |(inner, _)| inner.end <= span.end)
}

fn spliced(old: &Tree, splices: &BTreeMap<Span, String>) -> Option<Tree> {
    let (mut new, mut copied, mut places) = (Vec::new(), 0, Vec::new());
    for (span, text) in splices {
        // Two removals from one list may both claim a comma. No other splices may overlap.
        if span.start < copied && !text.is_empty() {
            return None;
        }
        new.extend_from_slice(&old.bytes()[copied.min(span.start) as usize..span.start as usize]);
        places.push(Span::new(new.len(), new.len() + text.len()));
        new.extend(text.bytes());
        copied = copied.max(span.end);
    }
    new.extend_from_slice(&old.bytes()[copied as usize..]);
    let tree = Tree::parse(new).ok()?;
    let is_edited = |item: &Span| {
        let first = places.partition_point(|place| place.end < item.start);
        places.get(first).is_some_and(|place| place.start < item.end)
    };
    let regions: Vec<Span> = tree.body().items.iter().map(|item| item.span()).filter(is_edited).collect();
    Tree::parse(format_regions(&tree, &regions)).ok()
}
