//! JSON as Terraform reads it: properties in order, repeated ones kept, each value with its place.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::syntax::content_start;

/// Leaves room for the expressions inside strings, under the parser's own limit.
const MAX_DEPTH: usize = 200;

/// An offset into the text, and what is wrong there.
pub type JsonFault = (usize, String);

pub struct JsonNode<'t> {
    pub offset: usize,
    pub length: usize,
    pub json: Json<'t>,
}

pub enum Json<'t> {
    /// A number, `true`, `false` or `null`.
    Word(&'t str),
    String(String),
    Array(Vec<JsonNode<'t>>),
    Object(Vec<Property<'t>>),
}

pub type Property<'t> = (String, JsonNode<'t>);

impl<'t> JsonNode<'t> {
    pub fn parse(text: &'t str) -> Result<Self, JsonFault> {
        Self::read(text, decode(text, &text[content_start(text)..])?, 0)
    }

    fn read(text: &'t str, raw: &'t RawValue, depth: usize) -> Result<Self, JsonFault> {
        let (raw, inner) = (raw.get(), |raw| Self::read(text, raw, depth + 1));
        let offset = offset_in(text, raw);
        let json = match raw.as_bytes().first() {
            _ if depth > MAX_DEPTH => {
                return Err((
                    offset,
                    format!("this is nested more than {MAX_DEPTH} levels deep, past tfcanon's limit"),
                ));
            }
            Some(b'"') => Json::String(decode(text, raw)?),
            Some(b'[') => Json::Array(decode::<Vec<_>>(text, raw)?.into_iter().map(inner).collect::<Result<_, _>>()?),
            Some(b'{') => {
                let properties = decode::<RawProperties>(text, raw)?.0.into_iter();
                Json::Object(properties.map(|(key, raw)| Ok((key, inner(raw)?))).collect::<Result<_, JsonFault>>()?)
            }
            _ => Json::Word(raw),
        };
        Ok(Self { offset, length: raw.len(), json })
    }

    /// The elements of an array, none for `null`, and else the value itself.
    pub fn each(&self) -> &[JsonNode<'t>] {
        match &self.json {
            Json::Array(elements) => elements,
            Json::Word("null") => &[],
            _ => std::slice::from_ref(self),
        }
    }

    /// The properties of an object, or of all the objects in an array.
    pub fn properties(&self) -> Result<Vec<&Property<'t>>, JsonFault> {
        let mut all = Vec::new();
        for node in self.each() {
            match &node.json {
                Json::Object(properties) => all.extend(properties),
                _ => return Err((node.offset, "expected a JSON object".into())),
            }
        }
        Ok(all)
    }
}

fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr() as usize - text.as_ptr() as usize
}

fn decode<'t, T: Deserialize<'t>>(text: &str, part: &'t str) -> Result<T, JsonFault> {
    serde_json::from_str(part).map_err(|error| {
        let line_start: usize = part.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let within = (line_start + error.column().saturating_sub(1)).min(part.len());
        let within = (0..=within).rfind(|&at| part.is_char_boundary(at)).unwrap_or(0);
        let message = error.to_string();
        let cause = message.split(" at line ").next().unwrap_or_default();
        (offset_in(text, part) + within, format!("this is not JSON: {cause}"))
    })
}

struct RawProperties<'t>(Vec<(String, &'t RawValue)>);

impl<'t> Deserialize<'t> for RawProperties<'t> {
    fn deserialize<D: Deserializer<'t>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'t> Visitor<'t> for RawProperties<'t> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'t>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(property) = map.next_entry()? {
            self.0.push(property);
        }
        Ok(self)
    }
}
