//! Functions on numbers.

use super::Args;
use crate::eval::*;

/// Terraform refuses a longer `range`.
const LONGEST_RANGE: usize = 1024;

fn known(number: Option<Number>) -> EvalResult {
    number.map(Value::from).ok_or(Stop::Unknown)
}

pub(super) fn abs(args: &Args) -> EvalResult {
    let number = args.number(0)?;
    Ok(if number.has_minus() { number.negated() } else { number.clone() }.into())
}

pub(super) fn ceil(args: &Args) -> EvalResult {
    let (number, whole) = (args.number(0)?, args.number(0)?.truncated());
    known(if *number > whole { whole.add(&Number::counted(1)) } else { Some(whole) })
}

pub(super) fn floor(args: &Args) -> EvalResult {
    let (number, whole) = (args.number(0)?, args.number(0)?.truncated());
    known(if *number < whole { whole.subtract(&Number::counted(1)) } else { Some(whole) })
}

pub(super) fn max(args: &Args) -> EvalResult {
    known(args.iter().rev().filter_map(Value::as_number).max().cloned())
}

pub(super) fn min(args: &Args) -> EvalResult {
    known(args.iter().filter_map(Value::as_number).min().cloned())
}

pub(super) fn signum(args: &Args) -> EvalResult {
    Ok(Number::counted(args.integer(0)?.signum()).into())
}

/// Terraform uses the machine's floats here, so only results that no machine rounds are known.
pub(super) fn pow(args: &Args) -> EvalResult {
    let exponent = args.number(1)?.to_i64().and_then(|exponent| u32::try_from(exponent).ok());
    let power = args.number(0)?.to_i64().zip(exponent).and_then(|(base, exponent)| base.checked_pow(exponent));
    known(
        power
            .filter(|&power| power != 0 || !args[0].as_number().is_some_and(Number::has_minus))
            .and_then(Number::machine_float),
    )
}

/// As with `pow`: the logarithm of one, and of the base itself.
pub(super) fn log(args: &Args) -> EvalResult {
    match (args.number(0)?.to_i64(), args.number(1)?.to_i64()) {
        (Some(1), Some(2..)) => known(Number::machine_float(0)),
        (Some(number), Some(base @ 2..)) if number == base => known(Number::machine_float(1)),
        _ => Err(Stop::Unknown),
    }
}

pub(super) fn parseint(args: &Args) -> EvalResult {
    let Some(text) = args[0].as_str() else { return fail("a string is required") };
    let base @ 2..=62 = args.integer(1)? else { return fail("the base must be from 2 to 62") };
    let digit = |c: char| {
        let capital_offset = if base > 36 && c.is_ascii_uppercase() { 26 } else { 0 };
        c.to_digit(36).map(|digit| digit + capital_offset).filter(|&digit| i64::from(digit) < base)
    };
    match text.strip_prefix(['+', '-']).unwrap_or(text).chars().map(digit).collect::<Option<Vec<_>>>() {
        Some(digits) if !digits.is_empty() => known(Number::from_digits(text.starts_with('-'), &digits, base as u32)),
        _ => fail("this is not a whole number in that base"),
    }
}

pub(super) fn range(args: &Args) -> EvalResult {
    let zero = Number::counted(0);
    let towards = |start: &Number, end: &Number| Number::counted(if end < start { -1 } else { 1 });
    let (start, end, step) = match args.iter().filter_map(Value::as_number).collect::<Vec<_>>()[..] {
        [end] => (&zero, end, towards(&zero, end)),
        [start, end] => (start, end, towards(start, end)),
        [start, end, step] => (start, end, step.clone()),
        _ => return fail("the number of arguments is wrong"),
    };
    let is_before = |a: &Number, b: &Number| if step < zero { a > b } else { a < b };
    if is_before(end, start) {
        return fail("the step leads away from the end");
    }
    let (mut next, mut numbers) = (start.clone(), Vec::new());
    while is_before(&next, end) && next != *end {
        if numbers.len() == LONGEST_RANGE {
            return fail("Terraform allows no more than 1024 numbers");
        }
        let after = next.add(&step).ok_or(Stop::Unknown)?;
        numbers.push(std::mem::replace(&mut next, after).into());
    }
    Ok(Value::seq(SeqKind::List(Type::Number), numbers))
}

pub(super) fn sum(args: &Args) -> EvalResult {
    let mut total: Option<Number> = None;
    for item in args.items(0)? {
        let term = args.evaluator.converted(item, &Type::Number)?;
        let Some(term) = term.as_number() else { return fail("an element must not be null") };
        total = Some(total.map_or(Some(term.clone()), |total| total.add(term)).ok_or(Stop::Unknown)?);
    }
    total.map_or_else(|| fail("the list is empty"), |total| Ok(total.into()))
}
