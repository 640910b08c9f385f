//! `# tfcanon:ignore RULE` comments.

use std::collections::HashMap;

use crate::eval::{FileId, Origin};
use crate::module::{File, Workspace};
use crate::rules::{Draft, Rule};
use crate::syntax::TokenKind;

pub const MARKER: &str = "tfcanon:ignore";

/// For each file, the rules that are silenced on each line.
#[derive(Default)]
pub struct Silences(HashMap<FileId, HashMap<usize, Vec<Rule>>>);

impl Silences {
    /// Whether the draft is silenced where its value is written, where that is used, or at the call that downloads it.
    pub fn cover_draft(&mut self, workspace: &Workspace, rule: Rule, draft: &Draft) -> bool {
        draft
            .written
            .into_iter()
            .chain([draft.entry])
            .chain(draft.download)
            .any(|place| self.cover(workspace, place, rule))
    }

    /// Whether a comment stands on or above the line of `place`, or of any block, attribute or value around it.
    pub fn cover(&mut self, workspace: &Workspace, place: Origin, rule: Rule) -> bool {
        let file = workspace.file(place.file);
        let by_line = self.0.entry(place.file).or_insert_with(|| read(file));
        if by_line.is_empty() {
            return false;
        }
        let items = file.tree.items_around(place.span).map(|item| item.span().start);
        let values = file.tree.exprs_around(place.span).map(|expr| expr.span.start);
        let mut offsets = items.chain(values).chain([place.span.start, place.span.end]);
        offsets.any(|offset| by_line.get(&file.lines().line_of(offset)).is_some_and(|rules| rules.contains(&rule)))
    }
}

fn read(file: &File) -> HashMap<usize, Vec<Rule>> {
    let (tree, mut by_line) = (&file.tree, HashMap::<usize, Vec<Rule>>::new());
    if !tree.text().contains(MARKER) {
        return by_line;
    }
    let (mut waiting, mut line_has_code) = (Vec::new(), false);
    for token in tree.tokens() {
        if token.kind.is_comment() {
            waiting.extend(named_rules(tree.slice(token.span)));
        }
        line_has_code |= !token.kind.is_comment() && token.kind != TokenKind::Newline;
        if line_has_code && !waiting.is_empty() {
            by_line.entry(file.lines().line_of(token.span.start)).or_default().append(&mut waiting);
        }
        line_has_code &= !token.kind.ends_line();
    }
    by_line
}

/// The names after the marker, up to the first other word; all rules if nothing follows it.
fn named_rules(comment: &str) -> Vec<Rule> {
    let Some((_, rest)) = comment.split_once(MARKER) else { return Vec::new() };
    let rest = rest.trim_end().trim_end_matches("*/");
    if rest.trim().is_empty() {
        return Rule::all().collect();
    }
    let words = rest.split(|c: char| c.is_whitespace() || ",:=".contains(c)).filter(|word| !word.is_empty());
    words.map_while(|word| Rule::all().find(|rule| rule.name() == word)).collect()
}
