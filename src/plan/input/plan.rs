//! A plan as the rest of tfcanon sees it, whatever form it was read from.
//!
//! A plan can be hundreds of megabytes long. So its values stay in its text, behind the traits of this module, and the
//! reader makes a [`Value`] only of those that are asked for.

use std::borrow::Cow;
use std::collections::BTreeMap;

use jiff::Timestamp;
use serde_json::Value as Json;

use crate::eval::{PathStep, Value, ValuePath};
use crate::module::ResourceAddress;

/// What Terraform intends to do. It borrows from the text that it was read from.
#[derive(Default)]
pub struct Plan<'t> {
    pub timestamp: Option<Timestamp>,
    /// Whether planning failed part of the way.
    pub errored: bool,
    /// Whether the plan is complete, which it is not with `-target` or deferred changes. Older versions do not say.
    pub complete: Option<bool>,
    /// The addresses whose changes are deferred. One may hold `[*]`, for instances that are not known.
    pub deferred: Vec<String>,
    /// The addresses of the `action` blocks that an apply would run.
    pub invocations: Vec<String>,
    /// The variables of the root module.
    pub variables: BTreeMap<String, Variable>,
    pub resource_changes: Vec<ResourceChange<'t>>,
    /// The changes that the refresh found.
    pub resource_drift: Vec<ResourceChange<'t>>,
    pub output_changes: BTreeMap<String, ObjectChange<'t>>,
    pub configuration: Option<Box<dyn Configuration + 't>>,
    pub prior_state: Option<Box<dyn PriorState + 't>>,
    /// It is there if the plan was read from what `terraform plan` prints. That has no variables and no configuration,
    /// and of the resources only those that change.
    pub text: Option<TextFacts>,
}

#[derive(Clone, Debug, Default)]
pub struct TextFacts {
    /// The Terragrunt unit or the folder that the text names for this plan.
    pub folder: Option<String>,
    /// The numbers of the lines that could not be read, and of those at which a body is cut off.
    pub unread_lines: Vec<usize>,
    /// How many more its last line counts than it shows.
    pub steps_left_out: usize,
}

/// A variable as it was when the plan was made.
pub struct Variable {
    pub value: Json,
}

/// The change of one instance of a resource.
pub struct ResourceChange<'t> {
    pub address: ResourceAddress,
    pub previous_address: Option<Box<ResourceAddress>>,
    /// The key of an object that an earlier replacement left behind.
    pub deposed: Option<Cow<'t, str>>,
    pub provider_name: Cow<'t, str>,
    pub action_reason: Option<ActionReason>,
    pub change: ObjectChange<'t>,
}

/// The change of a resource's object, or of an output.
pub struct ObjectChange<'t> {
    pub operation: Operation,
    pub is_import: bool,
    pub(super) values: Box<dyn ChangeValues + 't>,
}

/// What Terraform does to an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    NoOp,
    Read,
    Create,
    Update,
    Delete,
    Forget,
    /// A new object is created, and the old one is destroyed.
    Replace,
    /// A new object is created, and the old one is only removed from the state.
    ReplaceAndForget,
    /// The operation is one of a newer Terraform, which tfcanon does not know.
    Other,
}

/// Why Terraform chose an operation, where tfcanon has a use for the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionReason {
    Tainted,
    /// `-replace` names the resource.
    Requested,
    /// Its `replace_triggered_by` names something that changes.
    Triggered,
    /// A data source is read only at apply, because something that it depends on changes.
    DependencyPending,
}

/// The attributes of an object before a change, or after it.
pub struct Side {
    /// The attributes that the plan shows, as an object.
    pub shown: Value,
    /// Whether the object may have attributes that the plan does not show.
    pub hides_some: bool,
}

/// The two sides of a change.
pub struct Compared {
    pub stored: Side,
    pub planned: Side,
    pub replace_paths: Vec<ValuePath>,
    /// Where a plan's text shows a value only in part. They lead on into JSON strings, by planned positions.
    pub inexact: Vec<ValuePath>,
}

/// What the source gives to a resource, for the values that a plan's text hides.
#[derive(Clone, Copy)]
pub struct SourceBody<'s> {
    pub body: &'s Value,
    pub document_of: &'s dyn Fn(&Value) -> Option<Value>,
}

/// What a plan says of one attribute. It has no `==`, since a value that is not shown is equal to nothing.
#[derive(Clone, Copy, Debug)]
pub enum PlanValue<'v> {
    Shown(&'v Value),
    Absent,
    /// The plan does not say whether the attribute is there, nor what it holds.
    NotShown,
}

impl Side {
    /// Makes the side of an object that does not exist, or whose values are of no interest.
    pub fn empty() -> Self {
        Self { shown: Value::object(Default::default()), hides_some: false }
    }

    pub fn get(&self, name: &str) -> PlanValue<'_> {
        match self.shown.get(name) {
            Some(value) => PlanValue::Shown(value),
            None if self.hides_some => PlanValue::NotShown,
            None => PlanValue::Absent,
        }
    }
}

impl Operation {
    pub fn is_replacement(self) -> bool {
        matches!(self, Self::Replace | Self::ReplaceAndForget)
    }

    pub fn destroys(self) -> bool {
        matches!(self, Self::Delete | Self::Replace)
    }
}

impl ObjectChange<'_> {
    /// Returns the state and the planned values, with the attributes that differ and the `wanted` ones.
    pub fn sides(&self, wanted: &dyn Fn(&str) -> bool) -> (Side, Side) {
        let Compared { stored, planned, .. } = self.compared(wanted, None);
        (stored, planned)
    }

    pub fn compared(&self, wanted: &dyn Fn(&str) -> bool, source: Option<SourceBody>) -> Compared {
        self.values.compared(wanted, source)
    }

    /// Whether the plan shows that an attribute gets a new value.
    pub fn changes(&self, name: &str) -> bool {
        let (stored, planned) = self.sides(&|_| false);
        matches!((stored.get(name), planned.get(name)), (PlanValue::Shown(_) | PlanValue::Absent, PlanValue::Shown(_)))
    }

    /// Returns the object in the state. It is null if there is none, and unknown if the plan does not show it.
    pub fn stored(&self) -> Value {
        self.values.stored()
    }

    /// Returns the paths at which either side is masked.
    pub fn sensitive_paths(&self) -> Vec<ValuePath> {
        self.values.sensitive_paths()
    }
}

/// The values of one change, as a reader keeps them. [`ObjectChange`] describes the methods that it passes on.
pub(super) trait ChangeValues: Sync {
    fn compared(&self, wanted: &dyn Fn(&str) -> bool, source: Option<SourceBody>) -> Compared;

    fn stored(&self) -> Value;

    fn sensitive_paths(&self) -> Vec<ValuePath>;

    /// Returns the sides that are masked as a whole, as those of an output are.
    fn sensitive_sides(&self) -> Vec<Value>;

    /// Returns the attributes, of either side, in which something is masked.
    fn sensitive_attributes(&self) -> Vec<Value>;
}

/// Adds the paths at which a value is masked.
pub(super) fn add_sensitive_paths(value: &Value, path: ValuePath, found: &mut Vec<ValuePath>) {
    if value.marks.is_sensitive() {
        return found.push(path);
    }
    for (step, member) in PathStep::members(value) {
        add_sensitive_paths(member, path.then(step), found);
    }
}

/// The state after the refresh. Only this holds the data sources that were read.
pub trait PriorState: Sync {
    /// Returns the attributes in which something is masked.
    fn sensitive_attributes(&self) -> Vec<Value>;

    /// Returns the data sources that were read, with their attributes.
    fn lookups(&self) -> Vec<(ResourceAddress, Value)>;
}

/// What a plan records of the source that it was made from.
pub trait Configuration: Sync {
    /// Returns the `source` of the first downloaded module on the way to a resource.
    fn downloaded_from(&self, resource: &ResourceAddress) -> Option<&str>;

    /// Returns a resource's arguments, each with its `constant_value` or its `references`.
    fn expressions(&self, resource: &ResourceAddress) -> Option<Json>;

    fn sensitive_inputs(&self) -> SensitiveInputs<'_>;
}

/// What is given to the sensitive variables of any module.
pub struct SensitiveInputs<'c> {
    /// The root's variables that are sensitive, or are passed on to such a variable.
    pub variables: Vec<&'c str>,
    /// The literals that calls of modules pass to such a variable.
    pub literals: Vec<Value>,
}
