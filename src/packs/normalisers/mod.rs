//! The reusable ways in which servers respell a value. What one does not understand, it leaves alone.

pub mod duration;
pub mod network;
mod oneflow;
pub mod quantity;
mod scalars;
mod structure;
pub mod time;

#[cfg(test)]
mod tests;

use super::Wrap;
use crate::eval::{Value, ValuePath};

/// What became of a value that did not stay as it was.
pub enum Normalised {
    /// Another spelling of the same thing.
    Respelled(Value),
    /// A value other than what the author can have meant.
    Altered(Value),
    /// A value that was converted from an older layout, and lost the values at these paths.
    Migrated(Value, Vec<ValuePath>),
}

#[derive(Clone, Copy, Debug)]
pub struct Normaliser {
    name: &'static str,
    function: NormaliserFn,
    /// Its equivalents in HCL, the simplest first. Many have none.
    wraps: fn() -> Vec<Wrap>,
}

#[derive(Clone, Copy, Debug)]
enum NormaliserFn {
    /// A function that takes a string, or a number or bool as its text, and gives a string.
    Text(fn(&str) -> Option<String>),
    Value(fn(&Value) -> Option<Normalised>),
}

const fn of_text(name: &'static str, function: fn(&str) -> Option<String>, wraps: fn() -> Vec<Wrap>) -> Normaliser {
    Normaliser { name, function: NormaliserFn::Text(function), wraps }
}

const fn of_value(
    name: &'static str,
    function: fn(&Value) -> Option<Normalised>,
    wraps: fn() -> Vec<Wrap>,
) -> Normaliser {
    Normaliser { name, function: NormaliserFn::Value(function), wraps }
}

const NORMALISERS: &[Normaliser] = &[
    of_text("lower", |text| Some(text.to_lowercase()), || vec![Wrap::Lower]),
    of_text("upper", |text| Some(text.to_uppercase()), || vec![Wrap::Upper]),
    of_text("trim", |text| Some(text.trim().into()), || vec![Wrap::Trim]),
    of_text(
        "no-final-dot",
        |text| Some(text.strip_suffix('.').filter(|rest| !rest.is_empty() && !rest.ends_with('.'))?.into()),
        || vec![Wrap::TrimSuffix(".".into())],
    ),
    of_text("mac-lower", network::mac, || vec![Wrap::Lower, Wrap::LowerMac]),
    of_text("mac-upper", |text| network::mac(text).map(|mac| mac.to_uppercase()), || vec![Wrap::Upper, Wrap::UpperMac]),
    of_text("ip-address", network::address, Vec::new),
    of_text("seconds", duration::as_seconds, Vec::new),
    of_text("go-duration", duration::as_go, Vec::new),
    of_text("go-duration-short", duration::as_short_go, Vec::new),
    of_text("prometheus-duration", duration::as_prometheus, Vec::new),
    of_text("quantity", quantity::canonical, Vec::new),
    of_text("sql-timestamp", time::as_sql_utc, Vec::new),
    of_text("compact-json", structure::compact_json, || vec![Wrap::Reencode]),
    of_value("number", scalars::number, || vec![Wrap::ToNumber]),
    of_value("ruby-integer", scalars::ruby_integer, || vec![Wrap::ToNumber]),
    of_value("boolean", scalars::boolean, || vec![Wrap::ToBool]),
    of_value("string", scalars::string, || vec![Wrap::ToString]),
    of_value("comma-list", structure::comma_list, || vec![Wrap::Split]),
    of_value("list", structure::list, Vec::new),
    of_value("only-element", structure::only_element, Vec::new),
    of_value("sorted", structure::sorted, Vec::new),
    of_value("nested-keys", structure::nested_keys, Vec::new),
    of_value("oneflow-7-layout", oneflow::convert, Vec::new),
];

impl Normaliser {
    pub fn named(name: &str) -> Option<Self> {
        NORMALISERS.iter().find(|known| known.name == name).copied()
    }

    pub fn names() -> impl Iterator<Item = &'static str> {
        NORMALISERS.iter().map(|normaliser| normaliser.name)
    }

    pub fn wraps(self) -> Vec<Wrap> {
        (self.wraps)()
    }

    pub fn apply(self, value: &Value) -> Option<Normalised> {
        match self.function {
            NormaliserFn::Text(respell) => {
                let written = value.to_text()?;
                respell(&written)
                    .filter(|stored| **stored != *written)
                    .map(|stored| Normalised::Respelled(Value::string(&stored)))
            }
            NormaliserFn::Value(normalise) => normalise(value),
        }
    }
}

/// A decimal number without sign or exponent, multiplied by `scale`; `None` unless that is a whole number.
fn scaled(decimal: &str, scale: u128) -> Option<u128> {
    let (whole, fraction) = decimal.split_once('.').unwrap_or((decimal, ""));
    let digits = format!("{whole}{fraction}");
    if digits.starts_with('+') {
        return None;
    }
    let product = digits.parse::<u128>().ok()?.checked_mul(scale)?;
    let divisor = 10u128.checked_pow(fraction.len().try_into().ok()?)?;
    (product % divisor == 0).then_some(product / divisor)
}

/// Splits before the first character that is no digit or point.
fn split_number(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(text.len()))
}
