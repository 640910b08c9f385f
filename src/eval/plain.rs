//! Values as plain data, with no origins, so that two readings of a source can be compared.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::diff::Nested;
use super::{Data, PathStep, Value, ValuePath};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Plain {
    Null,
    Bool(bool),
    /// Its digits.
    Number(Arc<str>),
    String(Arc<str>),
    List(Vec<Plain>),
    Set(Vec<Plain>),
    Object(BTreeMap<Arc<str>, Plain>),
    /// A string that is known only in part, by the JSON document that it will hold.
    Document(Box<Plain>),
    Unknown(Arc<UnknownValue>),
    /// Terraform would report an error here.
    Fails,
}

/// Two unknown values that are equal will turn out equal.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub struct UnknownValue {
    /// The expression that gives it, in canonical form.
    pub text: String,
    /// A digest of the values that the expression reads. For a choice, of those that decide it.
    pub reads: u64,
    /// What it can turn out to be, if it is a choice. Those of the same choice are told apart by these, not by `text`.
    pub options: Vec<Plain>,
}

impl Plain {
    /// `unknown` gives the data for each unknown part.
    pub fn of(value: &Value, unknown: &mut dyn FnMut(&Value) -> Plain) -> Self {
        match &value.data {
            Data::Null(_) => Self::Null,
            Data::Bool(truth) => Self::Bool(*truth),
            Data::Number(number) => Self::Number(number.to_string().into()),
            Data::String(text) => Self::String(text.clone()),
            Data::Seq(seq) => {
                let items = seq.items.iter().map(|item| Self::of(item, unknown)).collect();
                if value.is_set() { Self::Set(items) } else { Self::List(items) }
            }
            Data::Map(map) => {
                Self::Object(map.entries.iter().map(|(key, it)| (key.clone(), Self::of(it, unknown))).collect())
            }
            Data::Unknown(_) => unknown(value),
        }
    }

    /// With nothing said about the unknown parts.
    pub fn outline(value: &Value) -> Self {
        Self::of(value, &mut |_| Self::Unknown(Arc::default()))
    }

    pub fn at(&self, path: &ValuePath) -> Option<&Self> {
        path.0.iter().try_fold(self, |value, step| match (value, step) {
            (Self::Object(members), PathStep::Key(key)) => members.get(key),
            (Self::List(items) | Self::Set(items), PathStep::Index(index)) => items.get(*index),
            _ => None,
        })
    }

    /// The unknown values inside this one.
    pub fn unknown_parts(self) -> Vec<Self> {
        match self {
            Self::List(items) | Self::Set(items) => items.into_iter().flat_map(Self::unknown_parts).collect(),
            Self::Object(members) => members.into_values().flat_map(Self::unknown_parts).collect(),
            Self::Document(document) => document.unknown_parts(),
            Self::Unknown(_) => vec![self],
            _ => Vec::new(),
        }
    }

    pub fn is_wholly_known(&self) -> bool {
        match self {
            Self::Document(_) | Self::Unknown(_) | Self::Fails => false,
            Self::List(items) | Self::Set(items) => items.iter().all(Self::is_wholly_known),
            Self::Object(members) => members.values().all(Self::is_wholly_known),
            _ => true,
        }
    }

    /// Null, or an empty string, list or object.
    pub fn is_blank(&self) -> bool {
        match self {
            Self::Null => true,
            Self::String(text) => text.is_empty(),
            Self::List(items) | Self::Set(items) => items.is_empty(),
            Self::Object(members) => members.is_empty(),
            _ => false,
        }
    }

    /// A string, number or bool as the string that Terraform converts it to.
    pub fn as_text(&self) -> Option<&str> {
        match self {
            Self::Number(text) | Self::String(text) => Some(text),
            Self::Bool(truth) => Some(if *truth { "true" } else { "false" }),
            _ => None,
        }
    }
}

impl Nested for Plain {
    fn elements(&self) -> Option<&[Self]> {
        if let Self::List(items) | Self::Set(items) = self { Some(items) } else { None }
    }

    fn named_members(&self) -> Option<BTreeMap<Arc<str>, &Self>> {
        let Self::Object(members) = self else { return None };
        Some(members.iter().map(|(key, member)| (key.clone(), member)).collect())
    }
}
