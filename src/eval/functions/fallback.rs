//! Functions that take the first usable of several values.

use super::Args;
use crate::eval::*;
use crate::syntax::Expr;

/// The value of `expr`, and whether each step on the way to it is sure to succeed. `None` if it surely fails.
fn attempt(evaluator: &Evaluator, expr: &Expr, scope: &Scope) -> Result<Option<(Value, bool)>, EvalError> {
    let possible_failures = evaluator.host.budget().possible_failures();
    match evaluator.eval(expr, scope) {
        Ok(value) => Ok(Some((value, evaluator.host.budget().possible_failures() == possible_failures))),
        Err(error) if error.is_cycle => Err(error),
        Err(_) => Ok(None),
    }
}

pub(super) fn can(evaluator: &Evaluator, args: &[Expr], scope: &Scope) -> Evaluated {
    let [expr] = args else { return fail("`can` takes one argument") };
    Ok(match attempt(evaluator, expr, scope)? {
        Some((value, true)) if value.is_wholly_known() => Value::from(true).marked(&value.all_marks()),
        Some((value, _)) => Value::unknown_from([&value]),
        None => Value::from(false),
    }
    .marked(&evaluator.marks_of_skipped(expr, scope)))
}

pub(super) fn try_each(evaluator: &Evaluator, args: &[Expr], scope: &Scope) -> Evaluated {
    let (mut alternatives, mut unused, mut is_settled) = (Vec::new(), Vec::new(), false);
    for expr in args {
        match if is_settled { None } else { attempt(evaluator, expr, scope)? } {
            Some((value, is_certain)) => {
                is_settled = is_certain && (value.is_wholly_known() || evaluator.is_for_deployment());
                alternatives.push(value);
            }
            None => unused.push(evaluator.marks_of_skipped(expr, scope)),
        }
    }
    if alternatives.is_empty() {
        return fail("no argument of `try` succeeded");
    }
    Ok(one_of(alternatives, is_settled).marked(&Marks::of_all(&unused)))
}

fn one_of(mut alternatives: Vec<Value>, is_settled: bool) -> Value {
    if is_settled && alternatives.len() == 1 {
        alternatives.swap_remove(0)
    } else {
        Value::choice(alternatives, Vec::new())
    }
}

/// The first argument that is not empty, or all that could be it.
fn first_filled(args: &[Value], is_empty: impl Fn(&Value) -> bool) -> EvalResult {
    let last = args.iter().position(|arg| !arg.is_unknown() && !is_empty(arg));
    let (reached, unreached) = args.split_at(last.map_or(args.len(), |last| last + 1));
    let (skipped, alternatives): (Vec<Value>, Vec<Value>) = reached.iter().cloned().partition(is_empty);
    if alternatives.is_empty() {
        return fail("every argument is null or empty");
    }
    let unreached = Value::marks_of(unreached).sticky();
    Ok(one_of(alternatives, last.is_some()).marked(&Value::marks_of(&skipped)).marked(&unreached))
}

pub(super) fn coalesce(args: &Args) -> EvalResult {
    let is_empty = |arg: &Value| arg.is_null() || arg.as_str() == Some("");
    let first = first_filled(args, is_empty)?;
    if args.iter().all(Value::is_wholly_known) {
        return args.evaluator.converted(&first, &args.evaluator.common_type(args.iter())?);
    }
    Ok(args.evaluator.despite_open_type(first).marked(&Marks::of_all(args.iter().map(|arg| &arg.marks)).watched()))
}

pub(super) fn coalescelist(args: &Args) -> EvalResult {
    for arg in args.iter().take_while(|arg| !arg.is_unknown()) {
        let is_null_list = matches!(arg.data, Data::Null(Type::List(_) | Type::Tuple(_)));
        if arg.is_set() || (arg.items().is_none() && !is_null_list) {
            return fail("every argument must be a list or a tuple");
        }
    }
    first_filled(args, |arg| arg.is_null() || arg.items().is_some_and(<[Value]>::is_empty))
}

pub(super) fn lookup(args: &Args) -> EvalResult {
    let (map, key, default) = match &args[..] {
        [map, key] => (map, key, None),
        [map, key, default] => (map, key, Some(default)),
        _ => return fail("the number of arguments is wrong"),
    };
    if map.is_unknown() {
        let found = Value { origin: None, ..args.evaluator.element(map, key)? };
        let found =
            key.as_str().map_or(found.clone(), |name| Value { marks: found.marks.after_attribute(name), ..found });
        // What is found in a choice keeps its own account of where it came from.
        let selectors =
            if found.choices().is_some() || found.read.is_some() { Vec::new() } else { vec![map.clone(), key.clone()] };
        return Ok(Value::choice(std::iter::once(found).chain(default.cloned()).collect(), selectors));
    }
    let entries = args.entries(0)?;
    let default = match (default, map.element_type()) {
        (Some(default), Some(element)) if default.is_wholly_known() => {
            Some(args.evaluator.converted(default, element)?)
        }
        (Some(default), Some(_)) => Some(args.evaluator.despite_open_type(default.clone())),
        (default, _) => default.cloned(),
    };
    let found = match key.as_str().map(|name| entries.get(name)) {
        None => traversal::any_member(map, key, default),
        Some(Some(member)) => member.clone().marked(&Value::marks_of(&default).watched()),
        Some(None) => default.map_or_else(|| fail::<_, Stop>("the key is missing, and there is no default"), Ok)?,
    };
    Ok(found.marked(&map.marks).marked(&key.marks))
}
