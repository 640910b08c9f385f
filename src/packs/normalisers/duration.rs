//! Durations, as Go, Vault and Prometheus spell them.

use super::{scaled, split_number};

const MILLISECOND: u128 = 1_000_000;
const SECOND: u128 = 1_000 * MILLISECOND;
const MINUTE: u128 = 60 * SECOND;
const HOUR: u128 = 60 * MINUTE;
const DAY: u128 = 24 * HOUR;

/// The units and their lengths, the longest first.
const UNITS: [(&str, u128); 10] = [
    ("y", 365 * DAY),
    ("w", 7 * DAY),
    ("d", DAY),
    ("h", HOUR),
    ("m", MINUTE),
    ("s", SECOND),
    ("ms", MILLISECOND),
    ("us", 1_000),
    ("µs", 1_000),
    ("ns", 1),
];

/// The length of `1h30m`, if no unit in it is longer than `longest`.
fn with_units(mut text: &str, longest: u128) -> Option<u128> {
    let mut total = None;
    while !text.is_empty() {
        let (number, rest) = split_number(text);
        let (unit, rest) = rest.split_at(rest.find(|c: char| !c.is_alphabetic()).unwrap_or(rest.len()));
        let (_, length) = UNITS.iter().find(|(name, length)| *name == unit && *length <= longest)?;
        total = Some(scaled(number, *length)?.checked_add(total.unwrap_or(0))?);
        text = rest;
    }
    total
}

/// The length of a duration in any of the spellings; a bare number counts seconds.
pub fn nanoseconds(text: &str) -> Option<u128> {
    with_units(text, u128::MAX).or_else(|| scaled(text, SECOND))
}

/// Returns a duration as a number of seconds. Days count only on their own, as in `30d`.
pub fn as_seconds(text: &str) -> Option<String> {
    let days = || u128::from(text.strip_suffix('d')?.parse::<u32>().ok()?).checked_mul(DAY);
    let length = with_units(text, HOUR).or_else(days)?;
    (length % SECOND == 0).then(|| (length / SECOND).to_string())
}

/// Returns a duration as Go prints a whole number of seconds: `1h0m0s`.
pub fn as_go(text: &str) -> Option<String> {
    let length = with_units(text, HOUR).filter(|length| length % SECOND == 0)?;
    Some(match (length / HOUR, length % HOUR / MINUTE, length % MINUTE / SECOND) {
        (0, 0, seconds) => format!("{seconds}s"),
        (0, minutes, seconds) => format!("{minutes}m{seconds}s"),
        (hours, minutes, seconds) => format!("{hours}h{minutes}m{seconds}s"),
    })
}

/// Returns Go's form without the zero units at its end: `1h`, `1h30m`, `1h0m5s`.
pub fn as_short_go(text: &str) -> Option<String> {
    let mut short = as_go(text)?;
    for zero_end in ["m0s", "h0m"] {
        if short.ends_with(zero_end) {
            short.truncate(short.len() - 2);
        }
    }
    Some(short)
}

/// Returns a duration as Prometheus prints it. Years and weeks appear only where they leave no rest.
pub fn as_prometheus(text: &str) -> Option<String> {
    let mut rest = with_units(text, u128::MAX).filter(|length| length % MILLISECOND == 0 && !text.contains('.'))?;
    let mut spelled = String::new();
    for (unit, length) in UNITS {
        if rest >= length && (length <= DAY || rest % length == 0) {
            spelled += &format!("{}{unit}", rest / length);
            rest %= length;
        }
    }
    Some(if spelled.is_empty() { "0s".into() } else { spelled })
}
