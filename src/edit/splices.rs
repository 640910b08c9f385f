//! Gathers the edits of one change, where a later one may take in the text of earlier ones.

use std::collections::BTreeMap;

use super::{Edits, Splice, line_end};
use crate::eval::FileId;
use crate::module::{File, Workspace};
use crate::syntax::Span;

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
        for inner in inside {
            of_file.remove(&inner);
        }
        of_file.insert(span, text);
    }

    /// Adds a top-level block at the end of a file. Its lines end in `\n`, and get the file's line ends.
    pub fn append(&mut self, file: &File, block: &str) {
        let (text, line_end) = (file.tree.text(), line_end(&file.tree));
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

    pub fn edits(&self, workspace: &Workspace) -> Edits {
        let all = self.0.iter().flat_map(|(file, all)| all.iter().map(|(span, text)| Splice::new(*file, *span, text)));
        all.map(|splice| splice.to_edit(workspace)).collect()
    }
}

fn within(splices: &BTreeMap<Span, String>, span: Span) -> impl Iterator<Item = (&Span, &String)> {
    splices.range(Span::empty(span.start)..).take_while(move |(inner, _)| inner.end <= span.end)
}
