//! The `when` of a pack: regular expressions that other values must match.

use std::sync::OnceLock;

use regex::Regex;

use super::Pattern;
use crate::eval::{Piece, Recipe, Value};

/// What an unknown value, or an unknown part of a string, looks like to a regular expression.
const UNKNOWN: char = '\u{1}';

/// A regular expression that matches whole strings, and is compiled when first used.
#[derive(Clone, Debug)]
pub struct Regexp {
    pub source: String,
    compiled: OnceLock<Result<Regex, regex::Error>>,
}

impl Regexp {
    pub fn new(source: String) -> Self {
        Self { source, compiled: OnceLock::new() }
    }

    pub fn compiled(&self) -> Result<&Regex, &regex::Error> {
        self.compiled.get_or_init(|| Regex::new(&format!("^(?s:{})$", self.source))).as_ref()
    }

    pub fn matches(&self, text: &str) -> bool {
        // The commonest patterns need no compiling, which costs more than checking a small module.
        match self.source.as_str() {
            ".+" => !text.is_empty(),
            words if words.bytes().all(|b| b.is_ascii_alphanumeric() || b"|-_/".contains(&b)) => {
                words.split('|').any(|word| word == text)
            }
            _ => self.compiled().is_ok_and(|regex| regex.is_match(text)),
        }
    }
}

/// The tests of a condition. Each path must lead to values that all match, or, where no expression is given, to none
/// but nulls.
pub type Tests = Vec<(Pattern, Option<Regexp>)>;

#[derive(Clone, Debug, Default)]
pub struct Condition {
    pub when: Tests,
    /// The exceptions, any one of which rules the condition out.
    pub unless: Vec<Tests>,
}

impl Condition {
    pub fn holds(&self, subject: &Value) -> bool {
        passes(&self.when, subject) && !self.unless.iter().any(|tests| passes(tests, subject))
    }

    /// The attributes and blocks that the condition reads.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.when.iter().chain(self.unless.iter().flatten()).filter_map(|(path, _)| path.first_key())
    }
}

fn passes(tests: &Tests, subject: &Value) -> bool {
    tests.iter().all(|(path, wanted)| {
        let found = path.find(subject);
        let mut present = found.iter().map(|(_, value)| *value).filter(|value| !value.is_null()).peekable();
        match wanted {
            Some(regexp) => present.peek().is_some() && present.all(|value| regexp.matches(&outline(value))),
            None => present.next().is_none(),
        }
    })
}

pub(super) fn outline(value: &Value) -> String {
    let piece_outline = |piece: &Piece| match piece {
        Piece::Text(text, _) => text.to_string(),
        Piece::Hole(value, _) => value.to_text().map_or(UNKNOWN.into(), |text| text.to_string()),
    };
    match (value.to_text(), value.recipe.as_deref()) {
        (Some(text), _) => text.to_string(),
        (None, Some(Recipe::Pieces(pieces))) => pieces.iter().map(piece_outline).collect(),
        (None, _) => UNKNOWN.into(),
    }
}
