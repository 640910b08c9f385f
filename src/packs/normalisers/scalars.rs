//! Numbers, booleans and strings that come back as one another.

use super::Normalised::{self, Altered, Respelled};
use crate::eval::{Number, Value};

/// Converts a string to a number, but only one that is the number's own spelling: `010` could mean 8 or 10.
pub fn number(value: &Value) -> Option<Normalised> {
    let text = value.as_str()?;
    Number::parse(text).filter(|number| number.to_string() == text).map(|number| Respelled(number.into()))
}

pub fn boolean(value: &Value) -> Option<Normalised> {
    value.as_str()?.parse::<bool>().ok().map(|truth| Respelled(truth.into()))
}

pub fn string(value: &Value) -> Option<Normalised> {
    if value.as_str().is_some() {
        return None;
    }
    value.to_text().map(|text| Respelled(Value::string(&text)))
}

/// Converts as Ruby's `Integer()` does: it cuts fractions off, and reads a leading zero as octal.
pub fn ruby_integer(value: &Value) -> Option<Normalised> {
    if let Some(number) = value.as_number() {
        return Some(number.truncated()).filter(|whole| whole != number).map(|whole| Altered(whole.into()));
    }
    let text = value.as_str()?.trim_ascii().to_ascii_lowercase();
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(&text);
    let prefixes = [("0x", 16), ("0b", 2), ("0o", 8), ("0d", 10)];
    let prefixed = prefixes.iter().find_map(|(prefix, radix)| Some((unsigned.strip_prefix(prefix)?, *radix)));
    let (digits, radix) = prefixed.unwrap_or((unsigned, if unsigned.starts_with('0') { 8 } else { 10 }));
    if !digits.split('_').all(|group| !group.is_empty() && group.chars().all(|c| c.is_digit(radix))) {
        return None;
    }
    let size = i64::from_str_radix(&digits.replace('_', ""), radix).ok()?;
    let integer = if text.starts_with('-') { -size } else { size };
    Some(if text.parse() == Ok(integer) { Respelled(integer.into()) } else { Altered(integer.into()) })
}
