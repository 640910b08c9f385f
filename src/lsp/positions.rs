//! Between byte offsets and the protocol's positions, for which a lone `\r` ends a line too.

use gen_lsp_types::{Position, Range};

use crate::syntax::Span;

/// What a column counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16,
}

impl Encoding {
    fn width(self, c: char) -> usize {
        match self {
            Encoding::Utf8 => c.len_utf8(),
            Encoding::Utf16 => c.len_utf16(),
        }
    }
}

pub struct Positions<'t> {
    text: &'t str,
    encoding: Encoding,
    line_starts: Vec<usize>,
}

impl<'t> Positions<'t> {
    pub fn new(text: &'t str, encoding: Encoding) -> Self {
        let ends = memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()).filter(|&at| !text[at..].starts_with("\r\n"));
        Self { text, encoding, line_starts: std::iter::once(0).chain(ends.map(|at| at + 1)).collect() }
    }

    /// Returns the offset of a position. A position past the end of its line means that end, and one inside a character
    /// means its start.
    pub fn offset(&self, position: Position) -> usize {
        let Some(&start) = self.line_starts.get(position.line as usize) else { return self.text.len() };
        let mut column = 0;
        let is_past = |c: char| {
            column += self.encoding.width(c);
            column > position.character as usize || c == '\n' || c == '\r'
        };
        self.text[start..].find(is_past).map_or(self.text.len(), |length| start + length)
    }

    pub fn span(&self, range: Range) -> Span {
        let (start, end) = (self.offset(range.start), self.offset(range.end));
        Span::new(start.min(end), start.max(end))
    }

    pub fn position(&self, offset: usize) -> Position {
        let offset = (0..=offset.min(self.text.len())).rfind(|&at| self.text.is_char_boundary(at)).unwrap_or(0);
        let line = self.line_starts.partition_point(|&start| start <= offset) - 1;
        let before = &self.text[self.line_starts[line]..offset];
        let character = match self.encoding {
            Encoding::Utf16 if !before.is_ascii() => before.encode_utf16().count(),
            _ => before.len(),
        };
        Position { line: line as u32, character: character as u32 }
    }

    pub fn range(&self, span: Span) -> Range {
        Range { start: self.position(span.start as usize), end: self.position(span.end as usize) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_out_of_bounds_are_clamped() {
        let positions = Positions::new("a😀b\r\nc\rd", Encoding::Utf16);
        let offset = |line, character| positions.offset(Position { line, character });
        assert_eq!([offset(0, 1), offset(0, 2), offset(0, 3), offset(0, 99)], [1, 1, 5, 6]);
        assert_eq!([offset(1, 0), offset(1, 9), offset(2, 0), offset(2, 9), offset(7, 0)], [8, 9, 10, 11, 11]);
        assert_eq!(positions.position(3), Position { line: 0, character: 1 });
        assert_eq!(positions.position(99), Position { line: 2, character: 1 });
    }
}
