//! Whether a value in the source can be one in a plan or a state, which a provider's schema has converted.

use crate::eval::{Number, Piece, Recipe, Value, is_null_or_empty, parse_json};
use crate::packs::Regexp;

/// The object or array that a string holds as JSON.
pub fn document(text: &str) -> Option<Value> {
    text.trim_start().starts_with(['{', '[']).then(|| parse_json(text))?
}

/// Whether an unknown string can have given `stored` with its known text as it is now.
pub fn could_give(source: &Value, stored: &Value) -> bool {
    let Some(text) = stored.as_str().filter(|text| source.is_unknown() && !text.is_empty()) else { return true };
    let Some(Recipe::Pieces(pieces)) = source.recipe.as_deref() else {
        // Whatever the format, a time has a digit in it.
        return !source.marks.impure_function().is_some_and(|name| name.ends_with("timestamp"))
            || text.contains(|c: char| c.is_ascii_digit());
    };
    let piece_pattern = |piece: &Piece| match piece {
        Piece::Text(known, _) => regex::escape(known),
        Piece::Hole(value, _) => value.to_text().map_or(".*".into(), |known| regex::escape(&known)),
    };
    document(text).is_some() || Regexp::new(pieces.iter().map(piece_pattern).collect()).matches(text)
}

/// Whether the source's value can have become the planned one, given the schema's conversions and defaults.
pub fn fits(source: &Value, planned: &Value) -> bool {
    if source.is_unknown() || planned.is_unknown() || (is_null_or_empty(source) && is_null_or_empty(planned)) {
        return true;
    }
    if let Some((a, b)) = source.to_text().zip(planned.to_text()) {
        let as_numbers = source.as_str().is_none() != planned.as_str().is_none()
            && Number::parse(&a).is_some_and(|a| Some(a) == Number::parse(&b));
        return a == b || as_numbers || document(&a).zip(document(&b)).is_some_and(|(a, b)| a.same_json(&b));
    }
    match (source.items().zip(planned.items()), planned.entries().and(source.entries())) {
        (Some((a, b)), _) => {
            let is_set_of =
                || a.iter().all(|a| b.iter().any(|b| fits(a, b))) && b.iter().all(|b| a.iter().any(|a| fits(a, b)));
            (a.len() == b.len() && a.iter().zip(b).all(|(a, b)| fits(a, b))) || is_set_of()
        }
        (_, Some(entries)) => entries
            .iter()
            .all(|(key, member)| member.is_null() || planned.get(key).is_some_and(|planned| fits(member, planned))),
        _ => false,
    }
}

/// Where two values stand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// They stand among a resource's attributes, where the schema decides types and fills in what is not set.
    Attribute,
    /// They stand inside a JSON string.
    Document,
}

/// Whether this looks like a hash, which some providers store in place of an argument.
pub fn is_digest(text: &str) -> bool {
    text.len() >= 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}
