//! What a schema says of a member beside the others that are written in its block.

use serde_json::Value as Json;

use super::{SchemaBody, SchemaMember};

/// What the source has for one member of a block.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Written {
    /// It is not there, or it is null.
    Absent,
    /// A string, number or bool, as its text.
    Text(String),
    /// Any other value that is surely there, such as a list.
    Collection,
    /// It may turn out to be anything, and to be null.
    Unknown,
}

/// One block of the source, with the schema of its body.
pub struct WrittenBody<'a> {
    pub schema: &'a SchemaBody,
    pub written: &'a dyn Fn(&str) -> Written,
}

impl SchemaMember {
    /// Its default as text, if that is a string, number or bool.
    pub fn default_text(&self) -> Option<String> {
        match self.default.as_ref()? {
            Json::String(text) => Some(text.clone()),
            scalar @ (Json::Bool(_) | Json::Number(_)) => Some(scalar.to_string()),
            _ => None,
        }
    }
}

impl WrittenBody<'_> {
    fn has(&self, name: &str) -> bool {
        (self.written)(name) != Written::Absent
    }

    fn surely_has(&self, name: &str) -> bool {
        matches!((self.written)(name), Written::Text(_) | Written::Collection)
    }

    /// The default of a member, unless a neighbour may take it away.
    pub fn default_of<'m>(&self, member: &'m SchemaMember) -> Option<&'m Json> {
        let applies = |(name, value): &(String, Option<String>)| match ((self.written)(name), value) {
            (Written::Absent, _) => false,
            (Written::Text(text), Some(value)) => text.eq_ignore_ascii_case(value),
            (Written::Text(text), None) => self.schema.get(name).and_then(SchemaMember::default_text) != Some(text),
            _ => true,
        };
        member.default.as_ref().filter(|_| !member.default_exceptions.iter().any(applies))
    }

    /// Whether the provider would take the default if it were written out, with no error and no warning.
    pub fn may_write_default(&self, member: &SchemaMember) -> bool {
        let has_default = |name: &String| self.schema.get(name).is_some_and(|it| it.default.is_some());
        !member.is_tied
            && !member.is_deprecated
            && !member.conflicts.iter().any(|name| self.has(name) || has_default(name))
            && member.needs.iter().all(|name| self.surely_has(name) && !has_default(name))
    }

    /// Whether the block stays valid without a member. `stays` says whether another one is kept.
    pub fn may_drop(&self, name: &str, stays: &dyn Fn(&str) -> bool) -> bool {
        let Some(member) = self.schema.get(name) else { return false };
        let needs_it = |(other, it): (&String, &SchemaMember)| {
            it.needs.iter().any(|it| it == name) && self.has(other) && stays(other)
        };
        !member.is_required
            && !member.is_tied
            && !self.schema.iter().any(needs_it)
            && (member.alternatives.is_empty()
                || member.alternatives.iter().any(|other| self.surely_has(other) && stays(other)))
    }

    /// Whether a companion that a member needs is not there.
    pub fn lacks_a_companion(&self, member: &SchemaMember) -> bool {
        !member.needs.iter().all(|name| self.has(name))
    }
}
