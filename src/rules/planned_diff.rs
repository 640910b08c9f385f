//! One difference in a plan as a rule sees it, and what the rule makes of it.

use std::collections::{HashMap, HashSet};

use super::{Cure, Draft};
use crate::eval::{Origin, Value, ValuePath, from_json, is_null_or_empty};
use crate::module::ResourceAddress;
use crate::packs::FixRestriction;

#[derive(Clone, Copy)]
pub struct PlannedDiff<'a> {
    /// In the source's values. For a difference inside a JSON string, the path to that string.
    pub path: &'a ValuePath,
    /// `None` stands for a key that is not there.
    pub stored: Option<&'a Value>,
    pub planned: Option<&'a Value>,
    /// For a difference inside a JSON string: what the source has at that place in the document.
    pub written_in_document: Option<&'a Value>,
    /// The resource's attributes in the state.
    pub state: &'a Value,
    /// Whether the refresh found another value than the one that was applied.
    pub has_drifted: bool,
    /// Whether the planned value is the one that the state held before the refresh.
    pub was_as_planned: bool,
    /// Whether `--base` or `--applied` shows that the value is not someone's new edit.
    pub is_unedited: bool,
    /// Whether the state has something here that the plan takes away or overwrites.
    pub loses_something: bool,
    /// This rule's findings about relations in which the resource takes part, on either side.
    pub findings: &'a [&'a Draft],
    /// The lookups that are not read until apply because something that they depend on changes.
    pub waiting: &'a HashSet<ResourceAddress>,
    /// Only a saved plan has this.
    pub lookups: Option<&'a LookupHistory>,
}

/// The attributes of each data source's instances, by the address of its block.
pub struct LookupHistory {
    pub earlier: HashMap<ResourceAddress, Vec<serde_json::Value>>,
    pub now: HashMap<ResourceAddress, Vec<serde_json::Value>>,
}

pub struct Explanation {
    pub cause: Cause,
    pub reason: String,
    pub fixes: Vec<ExplainedFix>,
    /// The other blocks that take part, each with the place to show.
    pub related: Vec<(ResourceAddress, Origin)>,
    /// What to do, where there is no fix.
    pub advice: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The state holds what the provider made of this very value.
    ReadBack,
    /// The value moves by itself.
    Rotation,
    /// It moves by itself, and that is its purpose.
    MeantToRotate,
    /// It looks like one of the others, but someone wants it.
    Deliberate,
    /// The rule's own kind of trouble. An apply would act, so it is a real change all the same.
    Rule,
}

pub struct ExplainedFix {
    pub path: ValuePath,
    pub fix: RuleFix,
    pub restriction: FixRestriction,
}

pub enum RuleFix {
    /// An entry for `ignore_changes`.
    Ignore(String),
    /// The text says what it does.
    Cure(Cure, String),
}

impl PlannedDiff<'_> {
    pub fn is_unknown(&self) -> bool {
        self.planned.is_some_and(|planned| !planned.is_wholly_known())
    }
}

impl Explanation {
    pub(super) fn new(cause: Cause, reason: String) -> Self {
        Self { cause, reason, fixes: Vec::new(), related: Vec::new(), advice: None }
    }

    pub(super) fn deliberate(reason: String) -> Self {
        Self::new(Cause::Deliberate, reason)
    }
}

impl LookupHistory {
    /// Whether the lookup found something else although `is_argument` attributes are as they were.
    pub fn has_moved_alone(&self, address: &ResourceAddress, is_argument: &dyn Fn(&str) -> bool) -> bool {
        let Some((earlier, now)) = self.earlier.get(address).zip(self.now.get(address)) else { return false };
        let is_edited = |(earlier, now): (Value, Value)| {
            earlier.entries().into_iter().flatten().any(|(name, was)| match now.get(name) {
                Some(is) if is_argument(name) => !was.same_json(is),
                // An argument that was taken out of the source.
                is => !is_null_or_empty(was) && is.is_none_or(Value::is_null),
            })
        };
        earlier.len() == now.len()
            && earlier != now
            && !earlier.iter().map(from_json).zip(now.iter().map(from_json)).any(is_edited)
    }
}
