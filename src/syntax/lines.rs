//! From byte offsets to lines and columns.

use super::{Span, content_start};

/// The offsets at which lines start.
#[derive(Debug)]
pub struct LineIndex {
    starts: Vec<u32>,
    len: u32,
}

impl LineIndex {
    pub fn new(text: &str) -> Self {
        let ends = memchr::memchr_iter(b'\n', text.as_bytes()).map(|at| at as u32 + 1);
        Self { starts: std::iter::once(content_start(text) as u32).chain(ends).collect(), len: text.len() as u32 }
    }

    /// The line that holds `offset`, counted from 0.
    pub fn line_of(&self, offset: u32) -> usize {
        self.starts.partition_point(|&start| start <= offset).saturating_sub(1)
    }

    /// A line with its line end; empty past the last line.
    pub fn line_span(&self, line: usize) -> Span {
        let start_of = |line: usize| self.starts.get(line).copied().unwrap_or(self.len);
        Span { start: start_of(line), end: start_of(line.saturating_add(1)) }
    }

    /// Returns the line, and the column in characters, both counted from 1.
    pub fn position(&self, text: &str, offset: u32) -> (usize, usize) {
        let line = self.line_of(offset);
        let before = text.get(self.starts[line] as usize..offset as usize).unwrap_or_default();
        (line + 1, before.chars().count() + 1)
    }
}
