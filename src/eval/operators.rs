//! Unary and binary operators.

use super::{EvalError, Evaluated, Number, Type, Value, convert, fail};
use crate::syntax::{BinaryOp, UnaryOp};

/// A condition's answer, or `None` if it is unknown.
pub(super) fn truth(value: &Value) -> Result<Option<bool>, EvalError> {
    Ok(operand(value, &Type::Bool)?.as_bool())
}

fn operand(value: &Value, wanted: &Type) -> Evaluated {
    if value.is_null() { fail("an operand must not be null") } else { convert(value, wanted) }
}

pub(super) fn unary(op: UnaryOp, value: &Value) -> Evaluated {
    let result = match op {
        UnaryOp::Not => truth(value)?.map(|truth| Value::from(!truth)),
        UnaryOp::Negate => operand(value, &Type::Number)?.as_number().map(Number::negated).map(Value::from),
    };
    Ok(result.unwrap_or_else(Value::unknown).marked(&value.marks))
}

/// Takes failed operands too, since `false && x` does not fail with `x`.
pub fn binary(op: BinaryOp, left: Evaluated, right: Evaluated) -> Evaluated {
    if matches!(op, BinaryOp::And | BinaryOp::Or) {
        return logical(op == BinaryOp::Or, left, right);
    }
    let (left, right) = (left?, right?);
    let result = match op {
        BinaryOp::Equal | BinaryOp::NotEqual => {
            equal(&left, &right).map(|same| (same == (op == BinaryOp::Equal)).into())
        }
        _ => {
            let (a, b) = (operand(&left, &Type::Number)?, operand(&right, &Type::Number)?);
            a.as_number().zip(b.as_number()).and_then(|(a, b)| numeric(op, a, b))
        }
    };
    Ok(result.unwrap_or_else(Value::unknown).marked(&Value::marks_of([&left, &right])))
}

/// Terraform's `==`, which converts nothing; `None` if unknown.
pub(super) fn equal(a: &Value, b: &Value) -> Option<bool> {
    // A collection is not null, whatever it holds.
    let is_null_test = (a.is_null() && !b.is_unknown()) || (b.is_null() && !a.is_unknown());
    let known = is_null_test || (a.is_wholly_known() && b.is_wholly_known());
    known.then(|| (a.is_null() && b.is_null()) || (a.same_json(b) && Type::of(a) == Type::of(b)))
}

fn numeric(op: BinaryOp, a: &Number, b: &Number) -> Option<Value> {
    Some(match op {
        BinaryOp::Less => (a < b).into(),
        BinaryOp::LessEqual => (a <= b).into(),
        BinaryOp::Greater => (a > b).into(),
        BinaryOp::GreaterEqual => (a >= b).into(),
        BinaryOp::Add => a.add(b)?.into(),
        BinaryOp::Subtract => a.subtract(b)?.into(),
        BinaryOp::Multiply => a.multiply(b)?.into(),
        BinaryOp::Divide => a.divide(b)?.into(),
        _ => a.modulo(b)?.into(),
    })
}

/// `decisive` is the operand that settles the result alone: true for `||`, false for `&&`.
fn logical(decisive: bool, left: Evaluated, right: Evaluated) -> Evaluated {
    let marks = Value::marks_of(left.iter().chain(&right));
    let has_null = left.iter().chain(&right).any(Value::is_null);
    // While Terraform looks for an operand that settles the result, null passes for false.
    let answer = |side: Evaluated| {
        side.map(|value| convert(&value, &Type::Bool).map(|side| side.as_bool().or(side.is_null().then_some(false))))
    };
    let result = match (answer(left), answer(right)) {
        (Err(error), _) | (_, Err(error)) if error.is_cycle => return Err(error),
        (Ok(Err(error)), _) | (_, Ok(Err(error))) => return Err(error),
        (Ok(Ok(Some(side))), _) | (_, Ok(Ok(Some(side)))) if side == decisive => decisive.into(),
        (Ok(Ok(None)), _) | (_, Ok(Ok(None))) => Value::unknown(),
        (Err(error), _) | (_, Err(error)) => return Err(error),
        _ if has_null => return fail("an operand must not be null"),
        _ => (!decisive).into(),
    };
    Ok(result.marked(&marks))
}
