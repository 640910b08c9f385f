//! What `--accept` and `--ignore-changes` take: an address, a pattern of addresses, or a cause.

use std::fmt;
use std::str::FromStr;

use super::DifferenceCause;
use crate::eval::ValuePath;
use crate::files::Problem;
use crate::module::{AttributeAddress, ResourceAddress};
use crate::packs::Regexp;

#[derive(Clone, Debug)]
pub enum Selector {
    Address(AttributeAddress),
    Pattern(DifferencePattern),
}

#[derive(Clone, Debug)]
pub enum DifferencePattern {
    Cause(DifferenceCause),
    /// As it was written, and as an expression for an address with its path.
    Wildcard(String, Regexp),
}

impl DifferencePattern {
    pub fn matches(&self, resource: &ResourceAddress, path: &ValuePath, cause: DifferenceCause) -> bool {
        match self {
            Self::Cause(wanted) => *wanted == cause,
            Self::Wildcard(_, regexp) => [resource.clone(), resource.without_key(), resource.in_source()]
                .iter()
                .any(|address| regexp.matches(&format!("{address}.{path}"))),
        }
    }
}

impl FromStr for Selector {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Some(name) = text.strip_prefix("cause:") {
            let causes =
                || DifferenceCause::all().filter(|it| !matches!(it, DifferenceCause::Edit | DifferenceCause::Follows));
            let names = Vec::from_iter(causes().map(DifferenceCause::name));
            let refusal = || {
                format!("the cause is none of {}{}", names.join(", "), Problem::suggestion(name, names.iter().copied()))
            };
            return Ok(Self::Pattern(DifferencePattern::Cause(
                causes().find(|it| it.name() == name).ok_or_else(refusal)?,
            )));
        }
        // In quotes, as in `["*.example.com"]`, a star is a part of a key.
        let pieces = Vec::from_iter(text.split('"'));
        if !pieces.iter().step_by(2).any(|outside| outside.contains('*')) {
            return text.parse().map(Self::Address);
        }
        let expression = |(position, piece): (usize, &&str)| match position % 2 {
            0 => Vec::from_iter(piece.split('*').map(regex::escape)).join(".*"),
            _ => regex::escape(piece),
        };
        let start = Vec::from_iter(pieces.iter().enumerate().map(expression)).join("\"");
        Ok(Self::Pattern(DifferencePattern::Wildcard(text.into(), Regexp::new(start + r"([.\[].*)?"))))
    }
}

impl fmt::Display for Selector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Address(address) => address.fmt(f),
            Self::Pattern(DifferencePattern::Cause(cause)) => write!(f, "cause:{}", cause.name()),
            Self::Pattern(DifferencePattern::Wildcard(text, _)) => f.write_str(text),
        }
    }
}
