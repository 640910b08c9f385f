//! Tokens and the byte spans that point into a source.

use std::ops::Range;

/// A half-open range of byte offsets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// Makes a span. The offsets fit, since sources are capped at [`super::MAX_FILE_BYTES`].
    pub fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    pub fn empty(at: u32) -> Self {
        Self { start: at, end: at }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// Returns the span from the start of this span to the end of `last`.
    pub fn to(self, last: Span) -> Self {
        Self { start: self.start, end: last.end }
    }

    pub fn contains(self, inner: Span) -> bool {
        self.start <= inner.start && inner.end <= self.end
    }
}

/// One token and its place. Only spaces, tabs and a BOM lie between tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub kind: TokenKind,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Ident,
    Number,
    Newline,
    /// A `#` or `//` comment, with the line end that closes it.
    LineComment,
    /// A `/* */` comment, or a `#` or `//` comment that the end of the file closes.
    InlineComment,
    OpenBrace,
    CloseBrace,
    OpenBracket,
    CloseBracket,
    OpenParen,
    CloseParen,
    OpenQuote,
    CloseQuote,
    /// An opener such as `<<EOT`, with its line end.
    OpenHeredoc,
    /// The closing marker with the blanks around it, without the line end.
    CloseHeredoc,
    /// The literal text of a template. In a heredoc, it is at most one line.
    Text,
    /// The opener `${` or `${~`.
    OpenInterpolation,
    /// The opener `%{` or `%{~`.
    OpenDirective,
    /// The `}` or `~}` of an interpolation or directive.
    CloseSequence,
    Assign,
    Colon,
    DoubleColon,
    Comma,
    Dot,
    Ellipsis,
    Arrow,
    Question,
    Bang,
    Plus,
    Minus,
    Star,
    Slash,
    Percent,
    Equal,
    NotEqual,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
    And,
    Or,
    /// The place where the lexer gave up. It is always the last token.
    Invalid,
    End,
}

impl TokenKind {
    pub fn is_comment(self) -> bool {
        matches!(self, Self::LineComment | Self::InlineComment)
    }

    pub fn ends_line(self) -> bool {
        matches!(self, Self::Newline | Self::LineComment)
    }

    /// Returns 1 for an opening bracket of any sort, and -1 for a closing one.
    pub fn bracket_change(self) -> i32 {
        use TokenKind::*;
        match self {
            OpenBrace | OpenBracket | OpenParen | OpenInterpolation | OpenDirective => 1,
            CloseBrace | CloseBracket | CloseParen | CloseSequence => -1,
            _ => 0,
        }
    }
}
