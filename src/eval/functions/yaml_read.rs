//! `yamldecode`. Terraform's parser follows YAML 1.1 and ours 1.2, so where they may differ the result is unknown.

use std::collections::HashMap;

use saphyr_parser::{Event, Parser, ScalarStyle, StrInput};

use super::Args;
use crate::eval::budget::{MAX_VALUE_DEPTH, MAX_WEIGHT};
use crate::eval::*;

pub(super) fn yamldecode(args: &Args) -> Outcome {
    let text = args.text(0)?;
    let is_read_alike = |c: char| {
        matches!(c, '\n' | '\r' | '\t')
            || !(c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}'))
    };
    let has_odd_start = |line: &str| line.starts_with('%') || line.trim_start_matches([' ', '-']).starts_with('\t');
    sure(text.chars().all(is_read_alike) && !text.lines().any(has_odd_start))?;
    args.spend(text.len() as u64 / 4)?;
    let mut reader =
        Reader { args, events: Parser::new_from_str(text), anchors: HashMap::new(), ends_line: text.ends_with('\n') };
    sure(matches!((reader.next()?, reader.next()?), (Event::StreamStart, Event::DocumentStart(_))))?;
    let first = reader.next()?;
    let document = reader.node(first, 0)?;
    sure(matches!((reader.next()?, reader.next()?), (Event::DocumentEnd, Event::StreamEnd)))?;
    Ok(document)
}

struct Reader<'a> {
    args: &'a Args<'a>,
    events: Parser<'a, StrInput<'a>>,
    anchors: HashMap<usize, Value>,
    ends_line: bool,
}

impl<'a> Reader<'a> {
    fn next(&mut self) -> Outcome<Event<'a>> {
        self.args.spend(1)?;
        let (event, span) = self.events.next().and_then(Result::ok).ok_or(Stop::Unknown)?;
        // The parsers disagree on how a block scalar ends where the text stops in the middle of its line.
        let is_block = matches!(event, Event::Scalar(_, ScalarStyle::Literal | ScalarStyle::Folded, ..));
        sure(!is_block || self.ends_line || span.end.col() < span.start.col())?;
        Ok(event)
    }

    fn node(&mut self, event: Event, depth: u32) -> Outcome {
        sure(depth < MAX_VALUE_DEPTH)?;
        let (value, anchor) = match event {
            Event::Alias(anchor) => return self.anchors.get(&anchor).cloned().ok_or(Stop::Unknown),
            Event::Scalar(text, ScalarStyle::Plain, anchor, None) => (plain_scalar(&text)?, anchor),
            Event::Scalar(text, _, anchor, None) => (Value::string(&text), anchor),
            Event::SequenceStart(anchor, None) => (self.sequence(depth)?, anchor),
            Event::MappingStart(anchor, None) => (self.mapping(depth)?, anchor),
            _ => return Err(Stop::Unknown),
        };
        sure(value.weight() <= MAX_WEIGHT && value.depth() <= MAX_VALUE_DEPTH)?;
        if anchor > 0 {
            self.anchors.insert(anchor, value.clone());
        }
        Ok(value)
    }

    fn sequence(&mut self, depth: u32) -> Outcome {
        let mut items = Vec::new();
        loop {
            match self.next()? {
                Event::SequenceEnd => return Ok(Value::tuple(items)),
                event => items.push(self.node(event, depth + 1)?),
            }
        }
    }

    fn mapping(&mut self, depth: u32) -> Outcome {
        let mut entries = Entries::new();
        loop {
            let (is_merge, key) = match self.next()? {
                Event::MappingEnd => return Ok(Value::object(entries)),
                event => (
                    matches!(&event, Event::Scalar(text, ScalarStyle::Plain, ..) if text == "<<"),
                    self.node(event, depth + 1)?,
                ),
            };
            let member = self.next().and_then(|event| self.node(event, depth + 1))?;
            if is_merge {
                self.args.spend(member.member_count() as u64)?;
                entries.extend(member.entries().ok_or(Stop::Unknown)?.clone());
            } else {
                entries.insert(key.to_text().filter(|key| &**key != "<<").ok_or(Stop::Unknown)?, member);
            }
        }
    }
}

fn plain_scalar(text: &str) -> Outcome {
    let unsigned = text.trim_start_matches(['+', '-']);
    let starts_as_number = unsigned.starts_with(|c: char| c.is_ascii_digit() || c == '.' || c == '_');
    let is_numeric = |c: char| c.is_ascii_hexdigit() || "xXoOpP_+-.".contains(c);
    let is_date = text.split_once('-').is_some_and(|(year, _)| year.len() == 4 && year.parse::<u16>().is_ok());
    match text {
        "" | "~" | "null" | "Null" | "NULL" => Ok(Value::null()),
        "y" | "Y" | "yes" | "Yes" | "YES" | "true" | "True" | "TRUE" | "on" | "On" | "ON" => Ok(true.into()),
        "n" | "N" | "no" | "No" | "NO" | "false" | "False" | "FALSE" | "off" | "Off" | "OFF" => Ok(false.into()),
        _ if is_date || [".inf", ".nan", "inf"].contains(&&*unsigned.to_ascii_lowercase()) => Err(Stop::Unknown),
        _ if Number::is_spelled(text) => Number::parse(text).map(Value::from).ok_or(Stop::Unknown),
        _ if starts_as_number && text.chars().all(is_numeric) && text.matches('.').count() < 2 => Err(Stop::Unknown),
        _ => Ok(Value::string(text)),
    }
}
