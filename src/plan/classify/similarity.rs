//! The general equivalences. They show that two values look alike, never that a provider treats them alike.

use crate::eval::{Number, Value, is_empty_or_empty_blocks, parse_json, permutation};
use crate::packs::Wrap;
use crate::packs::normalisers::{duration, network, quantity, time};
use crate::packs::readback::Standing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Similarity {
    Empty,
    AddedKey,
    Type,
    CommaList,
    Order,
    WhiteSpace,
    Address,
    Case,
    TrailingMark,
    Punctuation,
    LeadingZeros,
    Duration,
    Quantity,
    Instant,
    /// A keyword, of which a pack says that the server fills it in.
    Placeholder,
}

impl Similarity {
    /// How the `planned` value resembles the `stored` one. `None` stands for a key that is not there.
    pub fn between(planned: Option<&Value>, stored: Option<&Value>, standing: Standing) -> Option<Self> {
        let (planned, stored) = match (planned, stored) {
            _ if planned.is_none_or(is_empty_or_empty_blocks) && stored.is_none_or(is_empty_or_empty_blocks) => {
                return Some(Self::Empty);
            }
            (None, _) => return (standing == Standing::Document).then_some(Self::AddedKey),
            (Some(planned), stored) => (planned, stored?),
        };
        let is_sole_element =
            |list: &Value, element: &Value| matches!(list.items(), Some([only]) if only.same_json(element));
        let is_joined = |text: &Value, list: &Value| {
            let words = text.as_str().map(|text| text.split(',').map(|word| Some(word.trim())));
            words.zip(list.items()).is_some_and(|(words, items)| words.eq(items.iter().map(Value::as_str)))
        };
        match planned.to_text().zip(stored.to_text()) {
            Some((a, b)) if a == b => Some(Self::Type),
            Some((a, b))
                if planned.as_str().is_none() != stored.as_str().is_none() && is_same_by(&a, &b, Number::parse) =>
            {
                Some(Self::Type)
            }
            Some((a, b)) => Self::of_texts(&a, &b),
            None if is_joined(planned, stored) || is_joined(stored, planned) => Some(Self::CommaList),
            None if is_sole_element(planned, stored) || is_sole_element(stored, planned) => Some(Self::Type),
            None => planned.items().zip(stored.items()).and_then(|(a, b)| permutation(a, b)).map(|_| Self::Order),
        }
    }

    fn of_texts(a: &str, b: &str) -> Option<Self> {
        let host = |text: &str| {
            let address = network::address(text)?;
            Some(
                address.strip_suffix(if address.contains(':') { "/128" } else { "/32" }).unwrap_or(&address).to_owned(),
            )
        };
        let unmarked =
            |text: &str| Some(text.trim().trim_end_matches(['.', '/']).to_lowercase()).filter(|rest| !rest.is_empty());
        let is_same_json =
            parse_json(a).zip(parse_json(b)).is_some_and(|(a, b)| a.members().next().is_some() && a.same_json(&b));
        let has_unit = a.ends_with(char::is_alphabetic) || b.ends_with(char::is_alphabetic);
        let tests = [
            (a.split_whitespace().eq(b.split_whitespace()) || is_same_json, Self::WhiteSpace),
            (is_same_by(a, b, network::mac) || is_same_by(a, b, host), Self::Address),
            (a.to_lowercase() == b.to_lowercase(), Self::Case),
            (is_same_by(a, b, unmarked), Self::TrailingMark),
            (has_unit && is_same_by(a, b, duration::nanoseconds), Self::Duration),
            (has_unit && is_same_by(a, b, quantity::thousandths), Self::Quantity),
            (
                is_same_by(a, b, |text| time::instant(text).or_else(|| time::instant(&format!("{text}T00:00Z")))),
                Self::Instant,
            ),
            (is_same_by(a, b, sorted_words), Self::Order),
            (is_same_by(a, b, without_leading_zeros), Self::LeadingZeros),
            (is_same_by(a, b, without_punctuation), Self::Punctuation),
        ];
        tests.into_iter().find_map(|(holds, similarity)| holds.then_some(similarity))
    }

    /// The HCL that removes a difference of this kind whatever the value, where there is any.
    pub fn wraps(self) -> Vec<Wrap> {
        match self {
            Self::Type => vec![Wrap::ToNumber, Wrap::ToBool, Wrap::ToString],
            Self::CommaList => vec![Wrap::Split],
            Self::WhiteSpace => [vec![Wrap::Trim, Wrap::Reencode], Wrap::adding("\n").into()].concat(),
            Self::Address => vec![Wrap::Lower, Wrap::Upper, Wrap::LowerMac, Wrap::UpperMac],
            Self::Case => vec![Wrap::Lower, Wrap::Upper],
            Self::TrailingMark => [".", "/"]
                .into_iter()
                .flat_map(|mark| Wrap::adding(mark).into_iter().chain([Wrap::TrimSuffix(mark.into())]))
                .collect(),
            _ => Vec::new(),
        }
    }

    pub fn in_words(self) -> &'static str {
        match self {
            Self::Empty => "both sides are empty",
            Self::AddedKey => "the state has a key that the document does not set",
            Self::Type => "only the type differs",
            Self::CommaList => "one side is a list, the other the same words with commas",
            Self::Order => "only the order differs",
            Self::WhiteSpace => "only white space differs",
            Self::Address => "both sides are the same address",
            Self::Case => "only the letter case differs",
            Self::TrailingMark => "only a trailing dot or slash differs",
            Self::Punctuation => "only punctuation and letter case differ",
            Self::LeadingZeros => "only leading zeros differ",
            Self::Duration => "both sides are the same duration",
            Self::Quantity => "both sides are the same quantity",
            Self::Instant => "both sides are the same instant",
            Self::Placeholder => "the server stores what the keyword stands for",
        }
    }
}

fn is_same_by<T: PartialEq>(a: &str, b: &str, read: impl Fn(&str) -> Option<T>) -> bool {
    read(a).is_some_and(|a| Some(a) == read(b))
}

fn sorted_words(text: &str) -> Option<Vec<String>> {
    let mut words: Vec<String> = text.split(',').map(|word| word.trim().into()).collect();
    words.sort();
    (words.len() > 1).then_some(words)
}

fn without_leading_zeros(text: &str) -> Option<String> {
    (!text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())).then(|| text.trim_start_matches('0').into())
}

/// A word such as `utf-8` or `READ_ONLY`. A mark at an end or between two digits means something, as in `v1.10`.
fn without_punctuation(text: &str) -> Option<String> {
    let words: Vec<&str> = text.split(['-', '_', ' ']).collect();
    let is_word = |word: &&str| !word.is_empty() && word.chars().all(char::is_alphanumeric);
    let joins_digits = |pair: &[&str]| pair[0].ends_with(char::is_numeric) && pair[1].starts_with(char::is_numeric);
    (words.iter().all(is_word) && !words.windows(2).any(joins_digits)).then(|| words.concat().to_lowercase())
}
