//! From two versions of a text to the small edits between them, which leave cursors and marks where they are.

use std::hash::{DefaultHasher, Hasher};
use std::ops::Range;
use std::time::{Duration, Instant};

use gen_lsp_types::TextEdit;
use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices_deadline};

use super::positions::{Encoding, Positions};
use crate::syntax::Span;

/// The time after which the edits get coarser, and stay right.
const PATIENCE: Duration = Duration::from_millis(200);

pub fn between(old: &str, new: &str, encoding: Encoding) -> Vec<TextEdit> {
    if old == new {
        return Vec::new();
    }
    let mut differ = Differ { old, new, deadline: Instant::now() + PATIENCE, found: Vec::new() };
    differ.by_lines();
    let positions = Positions::new(old, encoding);
    let edit = |(from, to): (Range<usize>, Range<usize>)| TextEdit {
        range: positions.range(Span::new(from.start, from.end)),
        new_text: new[to].to_owned(),
    };
    differ.found.into_iter().map(edit).collect()
}

struct Differ<'t> {
    old: &'t str,
    new: &'t str,
    deadline: Instant,
    /// The ranges of bytes in the old text, and those of the new that replace them.
    found: Vec<(Range<usize>, Range<usize>)>,
}

impl Differ<'_> {
    /// Finds the edits line by line. Lines are matched without their blanks, so that a file laid out afresh costs no
    /// more than one that is not.
    fn by_lines(&mut self) {
        let [old, new] = [self.old, self.new].map(|text| Pieces::new(0, text.split_inclusive('\n').collect()));
        for operation in self.compare(&old.fingerprints(), &new.fingerprints()) {
            match operation.as_tag_tuple() {
                (_, from, to) if from.len() == to.len() => {
                    for (from, to) in from.zip(to) {
                        self.by_words(old.bytes(from..from + 1), new.bytes(to..to + 1));
                    }
                }
                (_, from, to) => self.by_words(old.bytes(from), new.bytes(to)),
            }
        }
    }

    fn by_words(&mut self, from: Range<usize>, to: Range<usize>) {
        let (old, new) = (&self.old[from.clone()], &self.new[to.clone()]);
        if old == new {
            return;
        }
        let (old, new) = (Pieces::new(from.start, words(old)), Pieces::new(to.start, words(new)));
        for (tag, from, to) in self.compare(&old.texts, &new.texts).iter().map(DiffOp::as_tag_tuple) {
            if tag != DiffTag::Equal {
                self.replace(old.bytes(from), new.bytes(to));
            }
        }
    }

    /// Adds an edit. Edits that touch are joined, since editors differ on the order in which they apply those.
    fn replace(&mut self, from: Range<usize>, to: Range<usize>) {
        match self.found.last_mut() {
            Some((old, new)) if old.end == from.start => (old.end, new.end) = (from.end, to.end),
            _ => self.found.push((from, to)),
        }
    }

    /// The operations in order, each starting in both texts where the last one ended.
    fn compare<T: Ord + std::hash::Hash>(&self, old: &[T], new: &[T]) -> Vec<DiffOp> {
        let (mut old_index, mut new_index) = (0, 0);
        let placed = |operation: DiffOp| {
            let (tag, old_len, new_len) = (operation.tag(), operation.old_range().len(), operation.new_range().len());
            let placed = match tag {
                DiffTag::Equal => DiffOp::Equal { old_index, new_index, len: old_len },
                _ => DiffOp::Replace { old_index, old_len, new_index, new_len },
            };
            (old_index, new_index) = (old_index + old_len, new_index + new_len);
            placed
        };
        capture_diff_slices_deadline(Algorithm::Myers, old, new, Some(self.deadline)).into_iter().map(placed).collect()
    }
}

/// A stretch of text, cut up.
struct Pieces<'t> {
    texts: Vec<&'t str>,
    /// Where each piece starts, and where the last one ends.
    offsets: Vec<usize>,
}

impl<'t> Pieces<'t> {
    fn new(start: usize, texts: Vec<&'t str>) -> Self {
        let ends = texts.iter().scan(start, |end, text| {
            *end += text.len();
            Some(*end)
        });
        Self { offsets: std::iter::once(start).chain(ends).collect(), texts }
    }

    fn bytes(&self, pieces: Range<usize>) -> Range<usize> {
        self.offsets[pieces.start]..self.offsets[pieces.end]
    }

    fn fingerprints(&self) -> Vec<u64> {
        let fingerprint = |text: &&str| {
            let mut hasher = DefaultHasher::new();
            for word in text.split_ascii_whitespace() {
                hasher.write(word.as_bytes());
            }
            hasher.finish()
        };
        self.texts.iter().map(fingerprint).collect()
    }
}

/// Splits text into names, runs of blanks, line ends and single signs. No position lies between `\r` and `\n`, so they
/// stay together.
fn words(mut text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    while let Some(first) = text.chars().next() {
        let run = |is_part: fn(char) -> bool| text.find(|c| !is_part(c)).unwrap_or(text.len());
        let length = match first {
            ' ' | '\t' => run(|c| c == ' ' || c == '\t'),
            '\r' if text.starts_with("\r\n") => 2,
            _ => run(|c| c.is_alphanumeric() || c == '_').max(first.len_utf8()),
        };
        words.push(&text[..length]);
        text = &text[length..];
    }
    words
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, ..ProptestConfig::default() })]

        #[test]
        fn the_edits_lead_from_one_text_to_the_other(old in "[ab =é😀\r\n]{0,30}", new in "[ab =é😀\r\n]{0,30}") {
            for encoding in [Encoding::Utf8, Encoding::Utf16] {
                let (positions, mut text, mut limit) = (Positions::new(&old, encoding), old.clone(), u32::MAX);
                for edit in between(&old, &new, encoding).iter().rev() {
                    let span = positions.span(edit.range);
                    prop_assert!(span.end < limit);
                    text.replace_range(span.range(), &edit.new_text);
                    limit = span.start;
                }
                prop_assert_eq!(&text, &new);
            }
        }
    }
}
