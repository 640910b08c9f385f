//! `yamldecode`. Terraform's parser follows YAML 1.1 and ours 1.2, so where they may differ the result is unknown.

use std::collections::HashMap;

use saphyr_parser::{Event, Parser, ScalarStyle, StrInput};

use super::Args;
use crate::eval::budget::MAX_VALUE_DEPTH;
use crate::eval::*;

/// YAML limits a key to about this length, and parsers count it differently.
const LONGEST_KEY: usize = 1_000;

pub(super) fn yamldecode(args: &Args) -> EvalResult {
    let text = args.text(0)?;
    args.spend(text.len() as u64 / 4)?;
    sure(is_scanned_alike(text))?;
    let mut reader = YamlReader {
        args,
        events: Parser::new_from_str(text),
        anchors: HashMap::new(),
        has_plain_anchors: has_plain_anchors(text),
        unended_line: (!text.ends_with('\n')).then(|| text.lines().count()),
        open_brackets: 0,
        was_multiline: false,
    };
    sure(matches!((reader.next()?, reader.next()?), (Event::StreamStart, Event::DocumentStart(_))))?;
    let first = reader.next()?;
    let document = reader.node(first, 0)?;
    sure(matches!((reader.next()?, reader.next()?), (Event::DocumentEnd, Event::StreamEnd)))?;
    Ok(document)
}

fn is_scanned_alike(text: &str) -> bool {
    let is_odd = |c: char| {
        (c.is_control() && !matches!(c, '\n' | '\r' | '\t'))
            || matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
    };
    let starts_oddly = |line: &str| {
        line.starts_with('%')
            || line.starts_with("...")
            || line.trim_start_matches([' ', '-', '?', ':']).starts_with('\t')
    };
    let before_end_marker = text.strip_suffix("\n...\n").unwrap_or(text);
    !text.contains(is_odd) && !text.contains("\\/") && !before_end_marker.lines().any(starts_oddly)
}

/// Whether all that could be an anchor has a name that YAML 1.1 allows. The shell's `&&` is taken for none.
fn has_plain_anchors(text: &str) -> bool {
    let words = text.split([' ', '\t', '\r', '\n', '[', '{', ',']).filter(|word| *word != "&&");
    let is_plain = |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '-');
    words.filter_map(|word| word.strip_prefix('&')).all(is_plain)
}

struct YamlReader<'a> {
    args: &'a Args<'a>,
    events: Parser<'a, StrInput<'a>>,
    anchors: HashMap<usize, Value>,
    /// The number of the last line, if it has no line end.
    unended_line: Option<usize>,
    has_plain_anchors: bool,
    open_brackets: u32,
    /// Whether the last event took more than one line.
    was_multiline: bool,
}

impl<'a> YamlReader<'a> {
    fn next(&mut self) -> EvalResult<Event<'a>> {
        self.args.spend(1)?;
        let (event, span) = self.events.next().and_then(Result::ok).ok_or(Stop::Unknown)?;
        self.was_multiline = span.start.line() != span.end.line();
        match &event {
            Event::SequenceStart(..) | Event::MappingStart(..) if self.open_brackets > 0 || !span.is_empty() => {
                self.open_brackets += 1
            }
            Event::SequenceEnd | Event::MappingEnd => self.open_brackets = self.open_brackets.saturating_sub(1),
            Event::Scalar(text, ScalarStyle::Plain, ..) if self.open_brackets > 0 => {
                sure(
                    !text.is_empty()
                        && !text.contains('?')
                        && !text.starts_with([':', '|', '>', '%'])
                        && !text.contains("---")
                        && !text.contains("...")
                        && !text.ends_with(':'),
                )?;
            }
            // The parsers disagree on a block scalar that is blank, or in whose last line the text stops.
            Event::Scalar(text, ScalarStyle::Literal | ScalarStyle::Folded, ..) => {
                sure(
                    !text.trim().is_empty()
                        && span.start.col() > 0
                        && self.unended_line.is_none_or(|last| span.end.line() < last || span.end.col() == 0),
                )?;
            }
            _ => {}
        }
        Ok(event)
    }

    fn node(&mut self, event: Event, depth: u32) -> EvalResult {
        sure(depth < MAX_VALUE_DEPTH)?;
        let (value, anchor) = match event {
            Event::Alias(anchor) => return self.anchors.get(&anchor).cloned().ok_or(Stop::Unknown),
            Event::Scalar(text, ScalarStyle::Plain, anchor, None) => (plain_scalar(&text)?, anchor),
            Event::Scalar(text, _, anchor, None) => (Value::string(&text), anchor),
            Event::SequenceStart(anchor, None) => (self.sequence(depth)?, anchor),
            Event::MappingStart(anchor, None) => (self.mapping(depth)?, anchor),
            _ => return Err(Stop::Unknown),
        };
        sure(value.is_within_limits() && (anchor == 0 || self.has_plain_anchors))?;
        if anchor > 0 {
            self.anchors.insert(anchor, value.clone());
        }
        Ok(value)
    }

    fn sequence(&mut self, depth: u32) -> EvalResult {
        let mut items = Vec::new();
        loop {
            match self.next()? {
                Event::SequenceEnd => return Ok(Value::tuple(items)),
                event => items.push(self.node(event, depth + 1)?),
            }
        }
    }

    fn mapping(&mut self, depth: u32) -> EvalResult {
        self.args.spend(STEPS_PER_OBJECT)?;
        let mut entries = EditableEntries::new();
        loop {
            let (is_merge, key) = match self.next()? {
                Event::MappingEnd => return Ok(Value::object(Entries::from_iter(entries))),
                // Terraform keeps no anchor on a key.
                Event::Scalar(_, _, 1.., _) | Event::Alias(_) => return Err(Stop::Unknown),
                event => (
                    matches!(&event, Event::Scalar(text, ScalarStyle::Plain, ..) if text == "<<"),
                    self.node(event, depth + 1)?,
                ),
            };
            sure(!self.was_multiline)?;
            let member = self.next().and_then(|event| self.node(event, depth + 1))?;
            if is_merge {
                self.args.spend(member.member_count() as u64)?;
                entries.extend(member.entries().ok_or(Stop::Unknown)?.clone());
            } else {
                entries.insert(
                    key.to_text().filter(|key| &**key != "<<" && key.len() <= LONGEST_KEY).ok_or(Stop::Unknown)?,
                    member,
                );
            }
        }
    }
}

fn plain_scalar(text: &str) -> EvalResult {
    let in_radix = |prefix: &str, radix: u32| {
        let digits = text
            .strip_prefix(prefix)
            .filter(|digits| !digits.is_empty() && digits.chars().all(|c| c.is_digit(radix)))?;
        Some(i64::from_str_radix(digits, radix).map(|whole| Number::counted(whole).into()).map_err(|_| Stop::Unknown))
    };
    let is_special_float = |name: &str| text.trim_start_matches(['+', '-']).eq_ignore_ascii_case(name);
    match text {
        "" | "~" | "null" | "Null" | "NULL" => Ok(Value::null()),
        "y" | "Y" | "yes" | "Yes" | "YES" | "true" | "True" | "TRUE" | "on" | "On" | "ON" => Ok(true.into()),
        "n" | "N" | "no" | "No" | "NO" | "false" | "False" | "FALSE" | "off" | "Off" | "OFF" => Ok(false.into()),
        _ if is_special_float(".inf") || is_special_float(".nan") => Err(Stop::Unknown),
        _ if Number::is_spelled(text) => Number::parse(text).map(Value::from).ok_or(Stop::Unknown),
        _ => in_radix("0x", 16)
            .or_else(|| in_radix("0o", 8))
            .or_else(|| timestamp(text))
            .unwrap_or_else(|| Ok(Value::string(text))),
    }
}

/// A date becomes midnight in RFC 3339. One with a time is unknown, unless it is in that form already.
fn timestamp(text: &str) -> Option<EvalResult> {
    let (date, time) = text.split_at(text.find(['T', 't', ' ']).unwrap_or(text.len()));
    let [year, month, day] = date.split('-').collect::<Vec<_>>()[..] else { return None };
    if year.len() != 4 || month.len() > 2 || day.len() > 2 || date.contains('+') {
        return None;
    }
    let date = jiff::civil::Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()?;
    Some(match time.as_bytes() {
        [] => Ok(Value::string(&format!("{date}T00:00:00Z"))),
        [b'T', _, _, b':', _, _, b':', _, _, b'Z'] if text.len() == 20 => Ok(Value::string(text)),
        _ => Err(Stop::Unknown),
    })
}
