//! Expressions to values, with Terraform's semantics.
//!
//! What cannot be known is an unknown value, never a guess. An [`EvalError`] means that Terraform would fail too.
//! Every value keeps its [`Origin`] and the [`Marks`] of all that it was computed from.

mod budget;
mod conditional;
mod constant;
mod convert;
mod decimal;
mod diff;
mod empty;
mod evaluator;
mod file_path;
mod functions;
mod json_read;
mod json_write;
mod loops;
mod marks;
mod number;
mod operators;
mod origin;
mod path;
mod pending_type;
mod reach;
mod read;
mod scope;
mod set;
mod summary;
mod template;
mod traversal;
mod types;
mod unify;
mod value;

#[cfg(test)]
mod tests;

pub use budget::{Budget, MAX_ALTERNATIVES, STEPS_PER_OBJECT};
pub use constant::constant;
pub use convert::convert;
pub use diff::{Alignment, DifferenceWalk, Inspection, Nested, ValueChange, changes, permutation, with_changes};
pub use empty::{
    is_block_of_zeros_as_text, is_empty_block, is_empty_or_empty_blocks, is_list_of_zero_blocks, is_null_or_empty,
    is_null_or_empty_collection, is_zero_as_text, is_zero_value,
};
pub use evaluator::Evaluator;
pub use file_path::{FilePath, PathEntry, ReadAs, is_file_reader};
pub use json_read::{document_of, from_json, parse_json};
pub use json_write::{json_string, to_json};
pub use loops::elements;
pub use marks::{Mark, Marks, Reference};
pub use number::Number;
pub use operators::binary;
pub use origin::{FileId, Form, Named, Origin, Piece, Recipe, Spelling};
pub use path::{PathStep, ValuePath};
pub use pending_type::PendingType;
pub use read::Read;
pub use scope::Scope;
pub use types::{Constraint, Type};
pub use value::{Data, EditableEntries, Entries, MapKind, SeqKind, Value};

use crate::syntax::Tree;

/// What the values are wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// To translate one module. A reference to a resource or a call stays a reference.
    Source,
    /// To know what is deployed. A resource or a call is a value with all its instances, as in a plan.
    Deployment,
}

/// What an expression may ask of the module around it.
pub trait Host {
    fn tree(&self, file: FileId) -> &Tree;

    fn purpose(&self) -> Purpose {
        Purpose::Source
    }

    /// The value of a reference such as `local.a.b`, and how many of its leading `names` that value stands for.
    fn resolve(&self, names: &[&str]) -> Result<(Value, usize), EvalError>;

    /// The value of `module.CALL[key].OUTPUT`, if that instance is at hand.
    fn output_of_instance(&self, _call: &str, _key: &Value, _output: &str) -> Option<Value> {
        None
    }

    /// What the source gives to an argument of the instance of a [`Read`], if a plan would show that.
    fn argument_of(&self, _instance: usize, _name: &str) -> Option<Value> {
        None
    }

    /// A text file, held as a plain tree or parsed as a template. `None` if it cannot or may not be read.
    fn open(&self, _path: &FilePath, _read_as: ReadAs) -> Option<FileId> {
        None
    }

    /// The bytes of a file, for a hash. `None` if it cannot or may not be read.
    fn read_bytes(&self, _path: &FilePath) -> Option<Vec<u8>> {
        None
    }

    /// What is at a path. `None` if it may not be looked at.
    fn look_at(&self, _path: &FilePath) -> Option<PathEntry> {
        None
    }

    /// The result of a function that is not Terraform's. `None` if it is not known.
    fn call(&self, _function: &str, _args: &[Value]) -> Option<Evaluated> {
        None
    }

    /// Hears that an unknown value is compared with a known one, or looked up in it. `must_match` says that the
    /// expression fails otherwise.
    fn note_comparison(&self, _unknown: &Value, _known: &Value, _must_match: bool) {}

    /// A result to assume for an impure function such as `timestamp`.
    fn sample_of(&self, _function: &str) -> Option<Value> {
        None
    }

    /// Hears of a file or folder whose contents matter without becoming a value. `None` is an unknown path.
    fn note_opaque_read(&self, _path: Option<&FilePath>) {}

    /// Keeps a tree that was parsed from a string value.
    fn adopt(&self, _tree: Tree) -> Option<FileId> {
        None
    }

    fn budget(&self) -> &Budget;

    /// The number of the module instance, as in a [`Reference`].
    fn instance(&self) -> usize {
        0
    }

    /// The places whose values get a [`Mark::Watched`], if there are any.
    fn watched(&self) -> Option<&dyn Watched> {
        None
    }
}

/// Some places in the source.
pub trait Watched {
    fn includes(&self, origin: Origin) -> bool;
}

#[derive(Clone, Debug)]
pub struct EvalError {
    /// It never quotes a value, which could be sensitive.
    pub message: String,
    pub origin: Option<Origin>,
    /// A cycle among locals: the module is invalid, and `try` cannot catch that.
    pub is_cycle: bool,
}

impl EvalError {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), origin: None, is_cycle: false }
    }
}

pub type Evaluated = Result<Value, EvalError>;

/// Why there is no value: Terraform would fail, or we cannot tell what it would do.
enum Stop {
    Failed(EvalError),
    Unknown,
}

impl From<EvalError> for Stop {
    fn from(error: EvalError) -> Self {
        Self::Failed(error)
    }
}

type EvalResult<T = Value> = Result<T, Stop>;

fn fail<T, E: From<EvalError>>(message: impl Into<String>) -> Result<T, E> {
    Err(EvalError::new(message).into())
}

/// Goes on only if `condition` holds; otherwise the result is unknown.
fn sure(condition: bool) -> EvalResult<()> {
    if condition { Ok(()) } else { Err(Stop::Unknown) }
}

/// The value of an outcome, or an unknown one with the marks of `inputs`.
fn settle<'a>(outcome: EvalResult, inputs: impl IntoIterator<Item = &'a Value>) -> Evaluated {
    match outcome {
        Ok(value) => Ok(value),
        Err(Stop::Unknown) => Ok(Value::unknown_from(inputs)),
        Err(Stop::Failed(error)) => Err(error),
    }
}
