//! The one error that stops a parse.

use std::fmt;

use super::{LineIndex, Source, Span};

/// Why a source was refused. It keeps the source, so that an excerpt can be shown.
#[derive(Debug)]
pub struct SyntaxError {
    pub span: Span,
    pub message: String,
    pub source: Source,
    /// The spans of the source that are, or may be, the text of a string. An excerpt hides them.
    pub literals: Vec<Span>,
}

impl SyntaxError {
    /// Makes an error about a source that is past a limit. It is not lexed, so any part of it may be a string.
    pub fn too_large(source: Source, message: String) -> Self {
        let literals = vec![Span::new(0, source.text().len())];
        Self { span: Span::default(), message, source, literals }
    }

    /// Returns the line and the column, counted from 1.
    pub fn position(&self) -> (usize, usize) {
        LineIndex::new(self.source.text()).position(self.source.text(), self.span.start)
    }
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (line, column) = self.position();
        write!(f, "line {line}, column {column}: {}", self.message)
    }
}

impl std::error::Error for SyntaxError {}

/// A [`SyntaxError`] before it is given its source. It is boxed, to keep parser results small.
pub(super) type Fault = Box<(Span, String)>;

pub(super) fn fault(span: Span, message: impl Into<String>) -> Fault {
    Box::new((span, message.into()))
}
