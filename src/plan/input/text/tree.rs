//! The body of a resource, as a plan's text shows it.

use std::sync::Arc;

use serde_json::Value as Json;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    Same,
    Added,
    Removed,
    Changed,
}

/// A value with the sign before it.
#[derive(Debug)]
pub(super) struct Entry {
    pub sign: Sign,
    pub value: Printed,
    /// What follows `->`.
    pub then: Option<Printed>,
    pub forces_replacement: bool,
}

#[derive(Debug)]
pub(super) enum Printed {
    Scalar(Json),
    /// A string of several lines, before and after. Terraform prints it without the white space at its ends.
    Heredoc([String; 2]),
    /// A string that holds JSON.
    Document {
        inner: Box<Entry>,
        differs_in_whitespace: bool,
    },
    Object(Object),
    List(Vec<Element>),
    KnownAfterApply,
    Sensitive,
}

/// A block, a map or an object.
#[derive(Debug, Default)]
pub(super) struct Object {
    pub attributes: Vec<(Arc<str>, Entry)>,
    pub blocks: Vec<NestedBlock>,
    pub hidden_attributes: usize,
    pub hidden_elements: usize,
    pub hidden_blocks: usize,
}

#[derive(Debug)]
pub(super) struct NestedBlock {
    pub name: Arc<str>,
    pub label: Option<Arc<str>>,
    pub entry: Entry,
}

#[derive(Debug)]
pub(super) enum Element {
    Shown(Entry),
    /// So many that do not change.
    Hidden(usize),
}

impl Entry {
    /// What the plan gives it. `None` if it goes.
    pub fn planned(&self) -> Option<&Printed> {
        match (&self.then, self.sign) {
            (None | Some(Printed::Scalar(Json::Null)), Sign::Removed) => None,
            (then, _) => then.as_ref().or(Some(&self.value)),
        }
    }
}
