//! Paths into a value.

use std::fmt;
use std::sync::Arc;

use super::Value;
use crate::syntax::{is_identifier, quote};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PathStep {
    Key(Arc<str>),
    Index(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ValuePath(pub Vec<PathStep>);

impl PathStep {
    pub fn find<'v>(&self, value: &'v Value) -> Option<&'v Value> {
        match self {
            PathStep::Key(key) => value.get(key),
            PathStep::Index(index) => value.items()?.get(*index),
        }
    }

    /// The members of `value`, each with the step to it.
    pub fn members(value: &Value) -> impl Iterator<Item = (PathStep, &Value)> {
        let items = value.items().into_iter().flatten().enumerate().map(|(index, item)| (PathStep::Index(index), item));
        items.chain(value.entries().into_iter().flatten().map(|(key, member)| (PathStep::Key(key.clone()), member)))
    }
}

impl ValuePath {
    pub fn then(&self, step: PathStep) -> Self {
        self.join(&[step])
    }

    pub fn join(&self, steps: &[PathStep]) -> Self {
        Self([&self.0, steps].concat())
    }

    pub fn find<'v>(&self, value: &'v Value) -> Option<&'v Value> {
        self.0.iter().try_fold(value, |value, step| step.find(value))
    }

    /// The attribute or block of a resource in which the path starts.
    pub fn first_key(&self) -> Option<&str> {
        if let Some(PathStep::Key(key)) = self.0.first() { Some(key) } else { None }
    }

    /// The keys, without the positions between them.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|step| if let PathStep::Key(key) = step { Some(&**key) } else { None })
    }

    /// The path without its positions, which differ between instances and move within sets.
    pub fn without_indexes(&self) -> Self {
        Self(self.0.iter().filter(|step| matches!(step, PathStep::Key(_))).cloned().collect())
    }

    /// Whether each position on the way is that of the only element.
    pub fn leads_through_sole_elements(&self, value: &Value) -> bool {
        let mut here = Some(value);
        self.0.iter().all(|step| {
            let is_sole = matches!(step, PathStep::Key(_)) || matches!(here.and_then(Value::items), Some([_]));
            here = here.and_then(|it| step.find(it));
            is_sole
        })
    }

    /// Whether one of the two paths leads into the other.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(a, b)| a == b)
    }
}

impl fmt::Display for ValuePath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(position, step)| match step {
            PathStep::Key(key) if !is_identifier(key) => write!(f, "[{}]", quote(key)),
            PathStep::Key(key) => write!(f, "{}{key}", if position == 0 { "" } else { "." }),
            PathStep::Index(index) => write!(f, "[{index}]"),
        })
    }
}
