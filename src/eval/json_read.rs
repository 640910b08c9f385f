//! JSON text to values that point back into the heredoc, string or file that spells them.
//!
//! A JSON crate cannot do this: the text may have holes, and each value needs its place in the source.

use std::ops::Range;

use super::budget::MAX_VALUE_DEPTH;
use super::value::normalized;
use super::*;
use crate::syntax::{Kind, Span, decoded_chars};

/// Stands for an unknown hole in the text. Raw, it is never valid JSON.
const GAP: u8 = 1;

pub fn parse_json(text: &str) -> Option<Value> {
    JsonReader { text, at: 0, map: &SourceMap::default() }.document()
}

/// The document that a string holds, whether it came from `jsonencode`, a template or a file.
pub fn document_of(value: &Value, host: &dyn Host) -> Option<Value> {
    let mut map = SourceMap::default();
    let text = match value.recipe.as_deref() {
        Some(Recipe::Encoded(document)) => return Some(document.clone().marked(&value.marks)),
        Some(Recipe::Pieces(pieces)) => map.flatten(pieces, host)?,
        _ => match literal_piece(value, host) {
            Some(piece) => map.flatten(&[piece], host)?,
            None => value.as_str()?.to_owned(),
        },
    };
    let objects = memchr::memchr_iter(b'{', text.as_bytes()).count() as u64;
    host.budget().afford(text.len() as u64 / 4 + objects * STEPS_PER_OBJECT).then_some(())?;
    Some(JsonReader { text: &text, at: 0, map: &map }.document()?.marked(&value.marks))
}

fn literal_piece(value: &Value, host: &dyn Host) -> Option<Piece> {
    let origin = value.origin.filter(|origin| origin.form == Form::Expr)?;
    let tree = host.tree(origin.file);
    let Kind::String = tree.expr_at(origin.span)?.kind else { return None };
    let span = Span { start: origin.span.start + 1, end: origin.span.end - 1 };
    Some(Piece::Text(
        tree.template_text(span, true).into(),
        Origin { span, form: Form::Text(Spelling::Quoted), ..origin },
    ))
}

/// Where each stretch of the flattened text came from.
#[derive(Default)]
struct SourceMap {
    stretches: Vec<Stretch>,
}

struct Stretch {
    range: Range<usize>,
    origin: Option<Origin>,
    /// Absent for literal text, whose offsets follow those of its origin.
    hole: Option<Value>,
}

impl SourceMap {
    fn flatten(&mut self, pieces: &[Piece], host: &dyn Host) -> Option<String> {
        let mut text = String::new();
        for piece in pieces {
            let start = text.len();
            match piece {
                Piece::Text(literal, _) if literal.as_bytes().contains(&GAP) => return None,
                Piece::Text(literal, origin) if literal.len() == origin.span.range().len() => {
                    text.push_str(literal);
                    self.push(start..text.len(), Some(*origin), None);
                }
                Piece::Text(_, origin) => {
                    let raw = host.tree(origin.file).slice(origin.span);
                    for (c, spelled) in decoded_chars(raw, origin.form == Form::Text(Spelling::Quoted)) {
                        let (start, base) = (text.len(), origin.span.start as usize);
                        text.push(c);
                        let span = Span::new(base + spelled.start, base + spelled.end);
                        self.push(start..text.len(), Some(Origin { span, ..*origin }), None);
                    }
                }
                Piece::Hole(value, origin) => {
                    match value.to_text() {
                        Some(known) if known.as_bytes().contains(&GAP) => return None,
                        Some(known) => text.push_str(&known),
                        // An unknown directive could add members or brackets.
                        None => text.push(origin.map(|_| GAP as char)?),
                    }
                    self.push(start..text.len(), *origin, Some(value.clone()));
                }
            }
        }
        Some(text)
    }

    fn push(&mut self, range: Range<usize>, origin: Option<Origin>, hole: Option<Value>) {
        if !range.is_empty() || hole.is_some() {
            self.stretches.push(Stretch { range, origin, hole });
        }
    }

    fn overlapping(&self, range: &Range<usize>) -> &[Stretch] {
        let rest = &self.stretches[self.stretches.partition_point(|stretch| stretch.range.end <= range.start)..];
        &rest[..rest.partition_point(|stretch| stretch.range.start < range.end)]
    }

    /// The source of `range`, unless one of its ends lies inside a hole.
    fn origin_of(&self, range: &Range<usize>) -> Option<Origin> {
        let stretches = self.overlapping(range);
        let (first, last) = (stretches.first()?, stretches.last()?);
        let (skipped, left) = (range.start - first.range.start, last.range.end - range.end);
        if (first.hole.is_some() && skipped > 0) || (last.hole.is_some() && left > 0) {
            return None;
        }
        let span = Span { start: first.origin?.span.start + skipped as u32, end: last.origin?.span.end - left as u32 };
        Some(Origin { span, ..first.origin? })
    }
}

struct JsonReader<'a> {
    text: &'a str,
    at: usize,
    map: &'a SourceMap,
}

impl JsonReader<'_> {
    fn document(mut self) -> Option<Value> {
        let value = self.value(0)?;
        self.peek().is_none().then_some(value)
    }

    fn peek(&mut self) -> Option<u8> {
        let bytes = self.text.as_bytes();
        while matches!(bytes.get(self.at), Some(b' ' | b'\t' | b'\r' | b'\n')) {
            self.at += 1;
        }
        bytes.get(self.at).copied()
    }

    fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == Some(byte);
        self.at += usize::from(found);
        found
    }

    fn value(&mut self, depth: u32) -> Option<Value> {
        let first = self.peek()?;
        if depth >= MAX_VALUE_DEPTH {
            return None;
        }
        let start = self.at;
        let value = match first {
            b'{' => self.object(depth)?,
            b'[' => self.array(depth)?,
            b'"' => self.string()?,
            _ => self.word()?,
        };
        let range = start..self.at;
        let origin = self.map.origin_of(&range);
        let value = match self.map.overlapping(&range) {
            [Stretch { hole: Some(hole), range: whole, .. }] if *whole == range => match hole.recipe.as_deref() {
                Some(Recipe::Encoded(document)) => document.clone().marked(&hole.marks),
                // Its text is read as JSON, which no expression for the value itself would say.
                _ if hole.is_unknown() => Value::unknown_from([hole]).with_recipe(Recipe::Spliced(hole.clone())),
                _ => value.marked(&hole.marks),
            },
            _ => value,
        };
        Some(Value { origin: value.origin.or(origin), slot: origin, ..value })
    }

    fn object(&mut self, depth: u32) -> Option<Value> {
        let mut entries = Vec::new();
        self.members(b'}', |reader| {
            reader.peek().filter(|&quote| quote == b'"')?;
            let start = reader.at;
            let key = reader.string()?.to_text()?;
            reader.eat(b':').then_some(())?;
            let member = reader.value(depth + 1)?;
            entries.push((key, Value { slot: reader.map.origin_of(&(start..reader.at)), ..member }));
            Some(())
        })?;
        Some(Value::object(Entries::from_iter(entries)))
    }

    fn array(&mut self, depth: u32) -> Option<Value> {
        let mut items = Vec::new();
        self.members(b']', |reader| reader.value(depth + 1).map(|item| items.push(item)))?;
        Some(Value::tuple(items))
    }

    fn members(&mut self, close: u8, mut member: impl FnMut(&mut Self) -> Option<()>) -> Option<()> {
        self.at += 1;
        if self.eat(close) {
            return Some(());
        }
        loop {
            member(self)?;
            if !self.eat(b',') {
                return self.eat(close).then_some(());
            }
        }
    }

    fn word(&mut self) -> Option<Value> {
        let rest = &self.text[self.at..];
        let is_inside = |c: char| c.is_ascii_alphanumeric() || matches!(c, '+' | '-' | '.') || c == GAP as char;
        let word = &rest[..rest.find(|c| !is_inside(c)).unwrap_or(rest.len())];
        self.at += word.len();
        match word.as_bytes() {
            [GAP] => Some(Value::unknown()),
            b"null" => Some(Value::null()),
            b"true" | b"false" => Some((word == "true").into()),
            _ => word.parse::<serde_json::Number>().ok().and_then(|_| Number::parse(word)).map(Value::from),
        }
    }

    fn string(&mut self) -> Option<Value> {
        let (bytes, start) = (self.text.as_bytes(), self.at + 1);
        let mut end = start;
        while *bytes.get(end)? != b'"' {
            end += if bytes[end] == b'\\' { 2 } else { 1 };
        }
        self.at = end + 1;
        let stretches = self.map.overlapping(&(start - 1..end + 1));
        let whole = || Some(Value::from(Data::String(normalized(&unescape(&self.text[start..end])?))));
        let holes = || stretches.iter().filter_map(|stretch| stretch.hole.as_ref());
        let is_inside =
            |stretch: &Stretch| stretch.hole.is_none() || (start <= stretch.range.start && stretch.range.end <= end);
        if holes().next().is_none() || !stretches.iter().all(is_inside) {
            return Some(whole()?.marked(&Value::marks_of(holes())));
        }
        let mut pieces = Vec::new();
        for run in stretches.chunk_by(|a, b| a.hole.is_none() && b.hole.is_none()) {
            let range = run[0].range.start.max(start)..run[run.len() - 1].range.end.min(end);
            match &run[0].hole {
                Some(hole) => pieces.push(Piece::Hole(hole.clone(), run[0].origin)),
                None if range.is_empty() => {}
                None => {
                    pieces.push(Piece::Text(unescape(&self.text[range.clone()])?.into(), self.map.origin_of(&range)?))
                }
            }
        }
        let value = if holes().any(Value::is_unknown) { Value::unknown() } else { whole()? };
        Some(value.marked(&Value::marks_of(holes())).with_recipe(Recipe::Pieces(pieces)))
    }
}

/// The inside of a JSON string, decoded.
fn unescape(inside: &str) -> Option<std::borrow::Cow<'_, str>> {
    if inside.bytes().all(|b| b >= b' ' && b != b'\\') {
        return Some(inside.into());
    }
    serde_json::from_str::<String>(&format!("\"{inside}\"")).ok().map(Into::into)
}

pub fn from_json(json: &serde_json::Value) -> Value {
    match json {
        serde_json::Value::Null => Value::null(),
        serde_json::Value::Bool(truth) => (*truth).into(),
        serde_json::Value::Number(number) => Number::parse(number.as_str()).map_or_else(Value::unknown, Value::from),
        serde_json::Value::String(text) => Value::string(text),
        serde_json::Value::Array(items) => Value::tuple(items.iter().map(from_json).collect()),
        serde_json::Value::Object(members) => {
            Value::object(members.iter().map(|(key, member)| (key.as_str().into(), from_json(member))).collect())
        }
    }
}
