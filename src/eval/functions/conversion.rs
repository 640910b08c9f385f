//! Functions that change a value's type or its sensitivity.

use super::Args;
use crate::eval::*;
use crate::syntax::Expr;

fn to_primitive(args: &Args, target: Type) -> EvalResult {
    let converted = args.evaluator.converted(&args[0], &target)?;
    Ok(if Type::of(&args[0]) == target { converted } else { converted.data.into() })
}

pub(super) fn tobool(args: &Args) -> EvalResult {
    to_primitive(args, Type::Bool)
}

pub(super) fn tonumber(args: &Args) -> EvalResult {
    to_primitive(args, Type::Number)
}

pub(super) fn tostring(args: &Args) -> EvalResult {
    to_primitive(args, Type::String)
}

/// The members keep their origins, but the collection is the call's.
fn to_collection(args: &Args, target: Type) -> EvalResult {
    Ok(Value { origin: None, slot: None, ..args.evaluator.converted_or_open(&args[0], &target)? })
}

pub(super) fn tolist(args: &Args) -> EvalResult {
    to_collection(args, Type::List(Type::Any.into()))
}

pub(super) fn tomap(args: &Args) -> EvalResult {
    to_collection(args, Type::Map(Type::Any.into()))
}

pub(super) fn toset(args: &Args) -> EvalResult {
    to_collection(args, Type::Set(Type::Any.into()))
}

/// `convert`, whose second argument is a type and no value.
pub(super) fn convert_to(evaluator: &Evaluator, args: &[Expr], scope: &Scope) -> Evaluated {
    let [value, target] = args else { return fail("`convert`: the number of arguments is wrong") };
    let (value, constraint) = (evaluator.eval(value, scope)?, Constraint::read(evaluator, target)?);
    if value.is_unknown() || !evaluator.host.budget().spend(value.weight()) {
        return Ok(Value::unknown_from([&value]));
    }
    Ok(Value { origin: None, slot: None, ..constraint.apply(&value)?.typed() })
}

/// One mark stands for both sensitive and ephemeral values, so only a value without it is known to stay.
pub(super) fn ephemeralasnull(args: &Args) -> EvalResult {
    sure(args[0].is_wholly_known() && !args[0].all_marks().is_sensitive()).map(|()| args[0].clone())
}

/// An unknown value is printed as the expression at its origin, which must then include the call.
fn with_marks(args: &Args, marks: Marks) -> EvalResult {
    let origin = if args[0].is_unknown() { None } else { args[0].origin };
    Ok(Value { marks, origin, is_sensitive_in_parts: false, ..args[0].clone() })
}

pub(super) fn sensitive(args: &Args) -> EvalResult {
    with_marks(args, args[0].marks.union(&Mark::Sensitive.into()))
}

pub(super) fn nonsensitive(args: &Args) -> EvalResult {
    with_marks(args, args[0].marks.only(|mark| *mark != Mark::Sensitive))
}

pub(super) fn issensitive(args: &Args) -> EvalResult {
    let (is_sensitive, inside) = (args[0].marks.is_sensitive(), args[0].all_marks());
    // Some of Terraform's functions lift a member's mark to the whole collection, which ours never do.
    sure(is_sensitive || (args[0].is_wholly_known() && !inside.is_sensitive()))?;
    Ok(Value::from(is_sensitive).marked(&inside.only(|mark| *mark != Mark::Sensitive)))
}
