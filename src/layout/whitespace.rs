//! Indentation and alignment. The result is a number of spaces before each token.

use unicode_segmentation::UnicodeSegmentation;

use super::spacing::has_blank_before;
use crate::syntax::{MAX_FILE_BYTES, Span, Token, TokenKind, Tree, content_start};

const INDENT: u32 = 2;

/// One line, as indexes of its tokens. Alignment applies to the `=` and to the comment at the end.
struct Line {
    start: usize,
    assign: Option<usize>,
    comment: Option<usize>,
}

/// Returns the text with its blanks laid out. It is `None` if the blanks alone would make too large a file, as one long
/// name above many short ones can.
pub(super) fn lay_out(tree: &Tree, regions: Option<&[Span]>) -> Option<Vec<u8>> {
    let tokens = tree.tokens();
    let Some(end) = tokens.len().checked_sub(1) else { return Some(tree.bytes().to_vec()) };
    let mut spaces = vec![0; tokens.len()];
    let lines = space_lines(tree, &mut spaces);
    align(tree, &lines, &mut spaces, |line| line.assign);
    align(tree, &lines, &mut spaces, |line| line.comment);
    // Terraform keeps the width of whatever follows the last token.
    spaces[end] = tokens[end].span.start - tokens[..end].last().map_or(0, |last| last.span.end);
    let blanks: u64 = spaces.iter().copied().map(u64::from).sum();
    (blanks <= MAX_FILE_BYTES as u64).then(|| render(tree, &spaces, regions))
}

fn space_lines(tree: &Tree, spaces: &mut [u32]) -> Vec<Line> {
    let (text, tokens) = (tree.bytes(), tree.tokens());
    let mut lines = Vec::with_capacity(tokens.len() / 4);
    let (mut indents, mut start) = (Indents::default(), 0);
    for on_line in tokens[..tokens.len() - 1].split_inclusive(|token| token.kind.ends_line()) {
        let has_comment = on_line.len() > 1 && on_line[on_line.len() - 1].kind.is_comment();
        let code = &on_line[..on_line.len() - usize::from(has_comment)];
        let first_assign = code.iter().skip(1).position(|token| token.kind == TokenKind::Assign).map(|at| at + 1);
        // A value that goes on past this line is not aligned.
        let assign = first_assign.filter(|&at| net_brackets(code[at..].iter()) == 0);
        if code[0].kind != TokenKind::Newline {
            let lead = &code[..assign.unwrap_or(code.len())];
            let opened = net_brackets(lead.iter().take_while(|token| token.kind != TokenKind::OpenHeredoc));
            spaces[start] = INDENT * indents.level_after(opened);
        }
        for offset in 1..code.len() {
            let cell_start = start + assign.filter(|&at| at < offset).unwrap_or(0);
            spaces[start + offset] = u32::from(has_blank_before(text, tokens, cell_start, start + offset));
        }
        lines.push(Line {
            start,
            assign: assign.map(|at| start + at),
            comment: has_comment.then_some(start + code.len()),
        });
        start += on_line.len();
    }
    lines
}

fn net_brackets<'a>(tokens: impl Iterator<Item = &'a Token>) -> i32 {
    tokens.map(|token| token.kind.bracket_change()).sum()
}

/// The open levels of indentation. Each has the number of the brackets that opened it and are still open.
#[derive(Default)]
struct Indents(Vec<i32>);

impl Indents {
    /// The level of a line that opens this many more brackets than it closes.
    fn level_after(&mut self, opened: i32) -> u32 {
        let mut to_close = -opened;
        while to_close > 0
            && let Some(open) = self.0.pop()
        {
            if open > to_close {
                self.0.push(open - to_close);
            }
            to_close -= open;
        }
        let level = self.0.len() as u32;
        if opened > 0 {
            self.0.push(opened);
        }
        level
    }
}

/// Puts the token that `cell` picks in one column, in each run of lines that have one.
fn align(tree: &Tree, lines: &[Line], spaces: &mut [u32], cell: impl Fn(&Line) -> Option<usize>) {
    let mut widths = Vec::new();
    for run in lines.split(|line| cell(line).is_none()) {
        let cells = || run.iter().filter_map(|line| Some((line.start, cell(line)?)));
        widths.clear();
        widths.extend(cells().map(|(start, at)| match run.len() {
            1 => 0,
            _ => (start..at).map(|index| spaces[index] + width(tree.slice(tree.tokens()[index].span))).sum(),
        }));
        let widest = widths.iter().copied().max().unwrap_or(0);
        for ((_, at), width) in cells().zip(&widths) {
            spaces[at] = widest - width + 1;
        }
    }
}

fn width(text: &str) -> u32 {
    let is_plain = text.bytes().all(|b| b.is_ascii() && b != b'\r');
    if is_plain { text.len() as u32 } else { text.graphemes(true).count() as u32 }
}

fn render(tree: &Tree, spaces: &[u32], regions: Option<&[Span]>) -> Vec<u8> {
    let text = tree.bytes();
    let mut output = Vec::with_capacity(text.len() + text.len() / 8);
    let mut pending = regions.unwrap_or_default();
    // Text is copied in long runs, broken only where a gap changes.
    // Terraform drops a byte order mark, as it does blanks. Laying out only some regions keeps it.
    let (mut copied, mut gap_start) = (0, if regions.is_some() { content_start(tree.text()) } else { 0 });
    for (token, &wanted) in tree.tokens().iter().zip(spaces) {
        let gap_end = token.span.start as usize;
        let gap = &text[gap_start..gap_end];
        if regions.is_some() {
            while pending.first().is_some_and(|region| region.end <= token.span.start) {
                pending = &pending[1..];
            }
        }
        let in_scope = regions.is_none() || pending.first().is_some_and(|region| region.start <= token.span.start);
        if in_scope && (gap.len() != wanted as usize || gap.iter().any(|&b| b != b' ')) {
            output.extend_from_slice(&text[copied..gap_end - gap.len()]);
            output.resize(output.len() + wanted as usize, b' ');
            copied = gap_end;
        }
        gap_start = token.span.end as usize;
    }
    output.extend_from_slice(&text[copied..]);
    output
}
