//! What the user wants done about each difference.

use std::collections::HashMap;

use super::patterns::{DifferencePattern, Selector};
use crate::eval::ValuePath;
use crate::module::{AttributeAddress, ResourceAddress};

/// The positions of a resource in the report, and of a difference in it. They hold for one plan and one source.
pub type DifferenceId = (usize, usize);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Choice {
    /// The edit that the evidence calls for, if any.
    #[default]
    ByEvidence,
    Leave,
    /// Write what is stored, where that deletes no setting and widens no list.
    AcceptResource,
    /// Write what is stored.
    AcceptAttribute,
    /// The number is that of the steps of the path that the user named.
    Ignore(usize),
}

#[derive(Clone, Debug, Default)]
pub struct Choices {
    pub accepted: Vec<AttributeAddress>,
    pub ignored: Vec<AttributeAddress>,
    /// Each with whether it is one of `--ignore-changes`. They hold for what no address names.
    pub patterns: Vec<(DifferencePattern, bool)>,
    /// These win over the addresses.
    pub by_difference: HashMap<DifferenceId, Choice>,
    /// For a difference that nothing names.
    pub otherwise: Choice,
}

impl Choice {
    pub fn accepts(self) -> bool {
        matches!(self, Self::AcceptResource | Self::AcceptAttribute)
    }
}

impl Choices {
    pub fn of_options(accept: &[Selector], ignore_changes: &[Selector]) -> Self {
        let mut choices = Self::default();
        // Where both match, ignoring wins, as it does among addresses.
        for (selectors, ignores) in [(ignore_changes, true), (accept, false)] {
            for selector in selectors.iter().cloned() {
                match selector {
                    Selector::Address(address) if ignores => choices.ignored.push(address),
                    Selector::Address(address) => choices.accepted.push(address),
                    Selector::Pattern(pattern) => choices.patterns.push((pattern, ignores)),
                }
            }
        }
        choices
    }

    pub fn of(&self, id: DifferenceId, resource: &ResourceAddress, path: &ValuePath) -> Choice {
        let longest = |all: &[AttributeAddress]| {
            all.iter().filter(|it| it.overlaps(resource, path)).map(|it| it.path.0.len()).max()
        };
        match (self.by_difference.get(&id), longest(&self.ignored), longest(&self.accepted)) {
            (Some(choice), ..) => *choice,
            (_, Some(ignored), accepted) if Some(ignored) >= accepted => Choice::Ignore(ignored),
            (.., Some(0)) => Choice::AcceptResource,
            (.., Some(_)) if self.accepted.iter().any(|it| !it.path.0.is_empty() && it.covers(resource, path)) => {
                Choice::AcceptAttribute
            }
            _ => self.otherwise,
        }
    }

    /// Whether `--accept` names this instance too, as it does by naming the block.
    pub fn names(&self, resource: &ResourceAddress, path: &ValuePath) -> bool {
        self.accepted.iter().any(|it| it.overlaps(resource, path))
    }

    /// The key or attribute that `--ignore-changes` names inside the value at `path`.
    pub fn ignored_within(&self, resource: &ResourceAddress, path: &ValuePath) -> Vec<ValuePath> {
        let named = self.ignored.iter().filter(|it| it.overlaps(resource, path) && it.path.0.len() > path.0.len());
        named.map(|it| it.path.clone()).collect()
    }
}
