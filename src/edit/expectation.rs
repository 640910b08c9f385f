//! What a fix means to change. The proof holds it to exactly that.

use std::path::Path;
use std::sync::Arc;

use crate::eval::{Plain, ValuePath};
use crate::module::{ResourceAddress, Scenario};

#[derive(Clone, Debug)]
pub struct Expectation {
    pub block: Arc<BlockId>,
    pub applies: Applies,
    /// From the resource's body on, and into any JSON string on the way.
    pub path: ValuePath,
    /// The value that is replaced, where the rule knows it. It tells the branches of an undecided conditional apart.
    pub was: Option<Plain>,
    pub value: ExpectedValue,
}

/// A `resource` block, whichever callers instantiate it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BlockId {
    pub folder: Arc<Path>,
    pub type_name: Arc<str>,
    pub name: Arc<str>,
}

#[derive(Clone, Debug)]
pub enum Applies {
    /// The change must happen, to this instance in this scenario.
    Instance(Arc<Scenario>, ResourceAddress),
    /// It may happen to any instance of the block.
    Anywhere,
    /// It may happen where the inputs make no instance of the block.
    WhereSwitchedOff,
    /// It may happen in scenarios that a plan cannot show.
    Beyond {
        planned: Arc<Scenario>,
        /// The instance must not have other values for these attributes, on which a pack makes its model depend.
        conditions: Arc<[(Arc<str>, Plain)]>,
        /// Whether it must not happen under another root.
        is_for_one_root: bool,
    },
}

#[derive(Clone, Debug)]
pub enum ExpectedValue {
    /// `None` stands for a key that goes. An unknown part stands for any unknown value.
    Becomes(Option<Plain>),
    /// An unknown value gets another expression, as `var.name` becomes `lower(var.name)`.
    Rewritten,
    /// The same, also where all that holds the value is unknown, as with a loop over a variable.
    RewrittenWithin,
    /// Blocks stay as they are, but an unknown condition may leave them out.
    Conditional,
}
