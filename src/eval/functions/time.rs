//! Functions on timestamps.

use std::sync::LazyLock;

use jiff::SignedDuration;
use jiff::civil::DateTime;
use regex::Regex;

use super::Args;
use crate::eval::*;

/// A time as RFC 3339 writes it. It keeps its offset, as Terraform does.
struct Moment {
    local: DateTime,
    minutes_east: i64,
}

impl Moment {
    fn parse(text: &str) -> EvalResult<Self> {
        static FORM: LazyLock<Option<Regex>> = LazyLock::new(|| {
            let local = r"[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-5][0-9](?:\.[0-9]{1,9})?";
            Regex::new(&format!("^({local})(?:Z|([+-])([01][0-9]|2[0-3]):([0-5][0-9]))$")).ok()
        });
        let Some(parts) = FORM.as_ref().and_then(|form| form.captures(text)) else {
            // Versions differ in what they take beyond the strict form.
            return if text.contains('T') { Err(Stop::Unknown) } else { fail("this is no RFC 3339 timestamp") };
        };
        let number = |group| parts.get(group).and_then(|it| it.as_str().parse::<i64>().ok()).unwrap_or(0);
        let sign = if parts.get(2).is_some_and(|it| it.as_str() == "-") { -1 } else { 1 };
        let local = parts[1].parse().or_else(|_| fail::<_, Stop>("there is no such date or time"))?;
        Ok(Self { local, minutes_east: sign * (60 * number(3) + number(4)) })
    }

    fn offset(&self, separator: &str) -> String {
        let (sign, minutes) = (if self.minutes_east < 0 { '-' } else { '+' }, self.minutes_east.abs());
        format!("{sign}{:02}{separator}{:02}", minutes / 60, minutes % 60)
    }

    /// What a run of one letter stands for in `formatdate`.
    fn field(&self, letters: &str) -> Option<String> {
        let directive = match letters {
            "Z" if self.minutes_east == 0 => return Some("Z".into()),
            "ZZZ" if self.minutes_east == 0 => return Some("UTC".into()),
            "ZZZ" | "ZZZZ" => return Some(self.offset("")),
            "Z" | "ZZZZZ" => return Some(self.offset(":")),
            "YY" => return Some(format!("{:02}", self.local.year() % 100)),
            "YYYY" => "%Y",
            "M" => "%-m",
            "MM" => "%m",
            "MMM" => "%b",
            "MMMM" => "%B",
            "D" => "%-d",
            "DD" => "%d",
            "EEE" => "%a",
            "EEEE" => "%A",
            "h" => "%-H",
            "hh" => "%H",
            "H" => "%-I",
            "HH" => "%I",
            "AA" => "%p",
            "aa" => "%P",
            "m" => "%-M",
            "mm" => "%M",
            "s" => "%-S",
            "ss" => "%S",
            _ => return None,
        };
        jiff::fmt::strtime::format(directive, self.local).ok()
    }

    fn format(&self, mut rest: &str) -> EvalResult<String> {
        let mut out = String::new();
        while let Some(first) = rest.chars().next() {
            let after = if let Some(after) = rest.strip_prefix("''") {
                out.push('\'');
                after
            } else if first == '\'' {
                quoted(&rest[1..], &mut out)?
            } else if first.is_ascii_alphabetic() {
                let after = rest.trim_start_matches(first);
                let Some(field) = self.field(&rest[..rest.len() - after.len()]) else {
                    return fail("the format has letters that mean nothing");
                };
                out.push_str(&field);
                after
            } else {
                out.push(first);
                &rest[first.len_utf8()..]
            };
            rest = after;
        }
        Ok(out)
    }
}

/// Copies literal text up to its closing quote, and returns what follows. Two quotes stand for one.
fn quoted<'t>(mut rest: &'t str, out: &mut String) -> EvalResult<&'t str> {
    loop {
        let (text, after) = rest.split_once('\'').ok_or(Stop::Unknown)?;
        out.push_str(text);
        let Some(more) = after.strip_prefix('\'') else { return Ok(after) };
        out.push('\'');
        rest = more;
    }
}

/// Such as `-1h30m` or `1.5s`.
fn duration(text: &str) -> EvalResult<SignedDuration> {
    const NANOSECONDS: [(&str, i128); 8] = [
        ("ns", 1),
        ("us", 1_000),
        ("µs", 1_000),
        ("μs", 1_000),
        ("ms", 1_000_000),
        ("s", 1_000_000_000),
        ("m", 60_000_000_000),
        ("h", 3_600_000_000_000),
    ];
    let (mut rest, mut total) = (text.strip_prefix(['-', '+']).unwrap_or(text), 0);
    let is_digit = |c: char| c.is_ascii_digit() || c == '.';
    while rest != "0" || rest.len() + 1 < text.len() {
        let (number, after) = rest.split_at(rest.find(|c| !is_digit(c)).unwrap_or(rest.len()));
        let (unit, after) = after.split_at(after.find(is_digit).unwrap_or(after.len()));
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        sure(whole.len() <= 12 && fraction.len() <= 6)?;
        let unit = NANOSECONDS.iter().find(|(name, _)| *name == unit);
        let Some((digits, (_, unit))) = format!("{whole}{fraction}").parse::<i128>().ok().zip(unit) else {
            return fail("this is no duration such as `1h30m`");
        };
        total += digits * unit / 10_i128.pow(fraction.len() as u32);
        sure(i64::try_from(total).is_ok())?;
        rest = after;
        if rest.is_empty() {
            break;
        }
    }
    Ok(SignedDuration::from_nanos(if text.starts_with('-') { -total } else { total } as i64))
}

pub(super) fn formatdate(args: &Args) -> EvalResult {
    Ok(Value::string(&Moment::parse(args.text(1)?)?.format(args.text(0)?)?))
}

pub(super) fn timeadd(args: &Args) -> EvalResult {
    let start = Moment::parse(args.text(0)?)?;
    let local = start.local.checked_add(duration(args.text(1)?)?).ok().filter(|it| it.year() >= 0);
    Ok(Value::string(&Moment { local: local.ok_or(Stop::Unknown)?, ..start }.format("YYYY-MM-DD'T'hh:mm:ssZ")?))
}

pub(super) fn timecmp(args: &Args) -> EvalResult {
    let (a, b) = (Moment::parse(args.text(0)?)?, Moment::parse(args.text(1)?)?);
    let apart = a.local.duration_since(b.local) - SignedDuration::from_mins(a.minutes_east - b.minutes_east);
    Ok(Number::counted(apart.signum().into()).into())
}
