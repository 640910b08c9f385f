//! Where a `# tfcanon:ignore` comment can go.

use crate::rules::Rule;
use crate::rules::driver::IGNORE_MARKER;
use crate::syntax::{Span, TokenKind, Tree, content_start};

/// The line that silences `rule` at `place`, and the offset at which to insert it.
///
/// It goes above the place's own line or, where that starts inside a string, above the nearest thing around it.
pub fn insertion(tree: &Tree, place: Span, rule: Rule) -> Option<(u32, String)> {
    let items = tree.items_around(place).map(|item| item.span().start);
    let starts: Vec<u32> = items.chain(tree.exprs_around(place).map(|expr| expr.span.start)).collect();
    let free = free_line_starts(tree, *starts.first()?, place.start);
    let text = tree.text();
    let line_start = |offset: u32| Some(text.get(..offset as usize)?.rfind('\n').map_or(0, |end| end as u32 + 1));
    let nearest_first = starts.into_iter().chain([place.start]).rev();
    let start = nearest_first.filter_map(line_start).find(|start| free.contains(start))?;

    let line = &text[content_start(text).max(start as usize)..];
    let indent = &line[..line.len() - line.trim_start_matches([' ', '\t']).len()];
    let is_crlf = line.split_inclusive('\n').next().is_some_and(|line| line.ends_with("\r\n"));
    let comment = format!("{indent}# {IGNORE_MARKER} {}{}", rule.name(), if is_crlf { "\r\n" } else { "\n" });
    Some(((text.len() - line.len()) as u32, comment))
}

/// The starts of the lines that begin outside every string, heredoc and comment, from the line of `from` to `to`.
fn free_line_starts(tree: &Tree, from: u32, to: u32) -> Vec<u32> {
    let before = tree.tokens_in(Span { start: 0, end: from });
    let mut starts = vec![before.iter().rfind(|token| token.kind.ends_line()).map_or(0, |token| token.span.end)];
    let mut open_strings = 0;
    for token in tree.tokens_in(Span { start: from, end: to }) {
        match token.kind {
            TokenKind::OpenQuote | TokenKind::OpenHeredoc => open_strings += 1,
            TokenKind::CloseQuote | TokenKind::CloseHeredoc => open_strings -= 1,
            kind if kind.ends_line() && open_strings == 0 => starts.push(token.span.end),
            _ => {}
        }
    }
    starts
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The source with a comment for the place that `X` marks.
    fn silenced(source: &str) -> String {
        let at = source.find('X').unwrap();
        let (offset, line) =
            insertion(&Tree::parse(source).unwrap(), Span::new(at, at + 1), "mac-address".parse().unwrap()).unwrap();
        let (before, after) = source.split_at(offset as usize);
        [before, &line.replace("# tfcanon:ignore mac-address", "#!"), after].concat()
    }

    #[test]
    fn goes_above_the_line() {
        assert_eq!(silenced("a = [\n  1,\n  X,\n]\n"), "a = [\n  1,\n  #!\n  X,\n]\n");
        assert_eq!(silenced("\u{feff}a = X\r\n"), "\u{feff}#!\r\na = X\r\n");
    }

    #[test]
    fn stays_out_of_strings_and_comments() {
        assert_eq!(silenced("b {\n  a = <<T\nx\nX\nT\n}\n"), "b {\n  #!\n  a = <<T\nx\nX\nT\n}\n");
        assert_eq!(silenced("a = \"${f([\nX])}\"\n"), "#!\na = \"${f([\nX])}\"\n");
        assert_eq!(silenced("a = <<T\n${f(\nX\n)}\nT\n"), "#!\na = <<T\n${f(\nX\n)}\nT\n");
        assert_eq!(silenced("a = [ /*\n*/ X]\n"), "#!\na = [ /*\n*/ X]\n");
    }
}
