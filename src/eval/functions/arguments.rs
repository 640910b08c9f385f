//! A call's arguments, counted and converted as its function declares.

use std::ops::Deref;

use super::table::{Function, Param};
use crate::eval::budget::MAX_WEIGHT;
use crate::eval::*;
use crate::syntax::Call;

pub(super) struct Args<'a> {
    pub evaluator: &'a Evaluator<'a>,
    pub call: &'a Call,
    values: Vec<Value>,
}

impl Deref for Args<'_> {
    type Target = [Value];

    fn deref(&self) -> &[Value] {
        &self.values
    }
}

impl<'a> Args<'a> {
    pub fn new(function: &Function, evaluator: &'a Evaluator<'a>, call: &'a Call, given: &[Value]) -> EvalResult<Self> {
        let wanted = function.params.len();
        if given.len() < wanted || (given.len() > wanted && function.rest.is_none()) {
            return fail("the number of arguments is wrong");
        }
        let mut args = Self { evaluator, call, values: Vec::with_capacity(given.len()) };
        for (value, param) in given.iter().zip(function.params.iter().chain(function.rest.iter().cycle())) {
            let list = |element: Type| Type::List(element.into());
            let target = match param {
                _ if value.is_null() && *param != Param::Nullable => return fail("an argument must not be null"),
                Param::Any | Param::Nullable => Type::Any,
                Param::Text => Type::String,
                Param::Num => Type::Number,
                Param::Bools => list(Type::Bool),
                Param::Texts => list(Type::String),
                Param::List => list(Type::Any),
                Param::Set => Type::Set(Type::Any.into()),
                Param::TextsByKey => Type::Map(list(Type::String).into()),
            };
            args.values.push(evaluator.converted(value, &target)?);
        }
        Ok(args)
    }

    pub fn spend(&self, steps: u64) -> EvalResult<()> {
        sure(self.evaluator.host.budget().spend(steps))
    }

    /// Asks for room before something of this weight is built.
    pub fn reserve(&self, weight: u64) -> EvalResult<()> {
        if weight > MAX_WEIGHT {
            self.evaluator.host.budget().note_excess();
            return Err(Stop::Unknown);
        }
        self.spend(weight)
    }

    pub fn reserve_text(&self, bytes: usize) -> EvalResult<()> {
        self.reserve(bytes as u64 / 16)
    }

    pub fn text(&self, position: usize) -> EvalResult<&str> {
        self[position].as_str().ok_or(Stop::Unknown)
    }

    pub fn number(&self, position: usize) -> EvalResult<&Number> {
        self[position].as_number().ok_or(Stop::Unknown)
    }

    pub fn integer(&self, position: usize) -> EvalResult<i64> {
        self.number(position)?.to_i64().map_or_else(|| fail("a whole number is required"), Ok)
    }

    pub fn natural(&self, position: usize) -> EvalResult<usize> {
        usize::try_from(self.integer(position)?).or_else(|_| fail("a number must not be negative"))
    }

    /// The elements of a list, a set or a tuple.
    pub fn items(&self, position: usize) -> EvalResult<&[Value]> {
        sure(!self[position].is_unknown())?;
        self[position].items().map_or_else(|| fail("a list, a set or a tuple is required"), Ok)
    }

    /// The elements of a list or a tuple.
    pub fn ordered(&self, position: usize) -> EvalResult<&[Value]> {
        if self[position].is_set() { fail("a set has no order") } else { self.items(position) }
    }

    pub fn entries(&self, position: usize) -> EvalResult<&Entries> {
        sure(!self[position].is_unknown())?;
        self[position].entries().map_or_else(|| fail("a map or an object is required"), Ok)
    }
}

/// The strings of a list of strings.
pub(super) fn texts(list: &Value) -> EvalResult<Vec<&str>> {
    sure(list.is_wholly_known())?;
    list.members().map(|item| item.as_str().map_or_else(|| fail("an element must not be null"), Ok)).collect()
}

/// The kind of sequence that holds some of the elements of `source` in a fixed order.
pub(super) fn ordered_kind(source: &Value) -> SeqKind {
    source.element_type().cloned().map_or(SeqKind::Tuple, SeqKind::List)
}
