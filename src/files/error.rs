//! Errors for people: what is wrong, and in which file and line.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::syntax::{LineIndex, Span, SyntaxError, Tree};

/// The number of characters that are shown on either side of the place. A generated line can be megabytes long.
const EXCERPT_REACH: usize = 200;

/// The character that is shown for each one in a string's text.
const HIDDEN: char = '*';

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    pub path: Option<PathBuf>,
    pub excerpt: Option<Box<Excerpt>>,
    pub message: String,
}

/// A place in a file with the line around it, so that the file need not be kept.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Excerpt {
    /// The line on which the place starts. Lines and columns count from 1, and columns count characters.
    pub line: usize,
    pub column: usize,
    pub end_line: usize,
    pub end_column: usize,
    pub span: Span,
    /// The first line of the place, and the bytes of it that the place covers.
    pub text: String,
    pub marked: Span,
    /// Whether the line is longer than `text`.
    pub is_cut: bool,
}

impl Excerpt {
    pub fn new(text: &str, lines: &LineIndex, span: Span) -> Self {
        let ((line, column), (end_line, end_column)) =
            (lines.position(text, span.start), lines.position(text, span.end));
        let whole = lines.line_span(line - 1);
        let before = text.get(whole.start as usize..span.start as usize).unwrap_or_default();
        let after =
            text.get(span.start as usize..whole.end as usize).unwrap_or_default().trim_end_matches(['\r', '\n']);
        let length = before.len() + after.len();
        let before = before.char_indices().nth_back(EXCERPT_REACH).map_or(before, |(at, _)| &before[at..]);
        let after = after.char_indices().nth(EXCERPT_REACH).map_or(after, |(at, _)| &after[..at]);
        let marked = Span::new(before.len(), before.len() + span.range().len().min(after.len()));
        Self {
            line,
            column,
            end_line,
            end_column,
            span,
            text: format!("{before}{after}"),
            marked,
            is_cut: before.len() + after.len() < length,
        }
    }

    /// Makes an excerpt for an error in a file that parses. The text of its strings is hidden.
    pub fn without_literals(tree: &Tree, lines: &LineIndex, span: Span) -> Self {
        let line = lines.line_span(lines.line_of(span.start));
        Self::new(tree.text(), lines, span).hiding(&tree.literals_on(line))
    }

    /// Replaces each character that lies in one of these spans of the file, so that the columns stay as they are.
    fn hiding(self, hidden: &[Span]) -> Self {
        let start = self.span.start.saturating_sub(self.marked.start) as usize;
        let shown = start..start + self.text.len();
        let hidden: Vec<_> =
            hidden.iter().map(|span| span.range()).filter(|it| it.start < shown.end && shown.start < it.end).collect();
        let (mut text, mut marked) = (String::new(), Span::default());
        for (at, character) in self.text.char_indices() {
            let is_hidden = hidden.iter().any(|range| range.contains(&(start + at)));
            text.push(if is_hidden { HIDDEN } else { character });
            if at < self.marked.start as usize {
                marked.start = text.len() as u32;
            }
            if at < self.marked.end as usize {
                marked.end = text.len() as u32;
            }
        }
        Self { text, marked, ..self }
    }

    /// Returns the position alone, for a line that may hold a secret.
    pub fn without_text(self) -> Self {
        Self { text: String::new(), marked: Span::default(), ..self }
    }
}

impl Problem {
    pub fn new(message: impl fmt::Display) -> Self {
        Self { path: None, excerpt: None, message: message.to_string() }
    }

    pub fn in_file(path: &Path, message: impl fmt::Display) -> Self {
        Self { path: Some(path.to_owned()), ..Self::new(message) }
    }

    pub fn at(path: &Path, text: &str, span: Span, message: impl fmt::Display) -> Self {
        Self { excerpt: Some(Excerpt::new(text, &LineIndex::new(text), span).into()), ..Self::in_file(path, message) }
    }

    /// Makes the problem for a file that does not parse. Such a file cannot say what is sensitive, so no string is
    /// shown.
    pub fn syntax(path: &Path, error: &SyntaxError) -> Self {
        // A file that ends too early has no line there to show.
        let (text, end) = (error.source.text(), error.source.text().trim_end_matches(['\r', '\n']).len());
        let span = if error.span.start as usize >= text.len() { Span::new(end, end) } else { error.span };
        let excerpt = Excerpt::new(text, &LineIndex::new(text), span).hiding(&error.literals);
        Self { excerpt: Some(excerpt.into()), ..Self::in_file(path, &error.message) }
    }

    pub fn unreadable(path: &Path, error: &std::io::Error) -> Self {
        Self::in_file(path, format!("cannot be read: {error}"))
    }

    /// Returns the problem with its position alone, for a line that may hold a secret.
    pub fn without_source(self) -> Self {
        Self { excerpt: self.excerpt.map(|at| at.without_text().into()), ..self }
    }

    /// Returns ` (did you mean ...?)` for the one of `known` that is nearest to `name`, or nothing.
    pub fn suggestion<S: AsRef<str>>(name: &str, known: impl IntoIterator<Item = S>) -> String {
        let scored = known.into_iter().map(|option| (strsim::damerau_levenshtein(name, option.as_ref()), option));
        match scored.min_by_key(|(distance, _)| *distance) {
            Some((distance, nearest)) if distance <= name.len().max(nearest.as_ref().len()).div_ceil(2) => {
                format!(" (did you mean `{}`?)", nearest.as_ref())
            }
            _ => String::new(),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.path, &self.excerpt) {
            (Some(path), Some(at)) => write!(f, "{}:{}:{}: {}", path.display(), at.line, at.column, self.message),
            (Some(path), None) => write!(f, "{}: {}", path.display(), self.message),
            (None, _) => f.write_str(&self.message),
        }
    }
}
