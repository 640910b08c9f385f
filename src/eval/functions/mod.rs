//! Terraform's functions. A function that is not in the table gives an unknown value.

mod arguments;
mod collections;
mod conversion;
mod encoding;
mod fallback;
mod files;
mod format;
mod network;
mod numeric;
mod patterns;
mod sets;
mod strings;
mod table;
mod time;
mod variable_files;
mod yaml_read;
mod yaml_write;

use arguments::Args;
#[cfg(test)]
pub(super) use table::names;
use table::{Function, MarkFlow};

use super::*;
use crate::syntax::Call;

/// Functions that give another result on every run.
pub const IMPURE_FUNCTIONS: [&str; 4] = ["timestamp", "plantimestamp", "uuid", "bcrypt"];

pub(super) fn call(evaluator: &Evaluator, call: &Call, scope: &Scope) -> Evaluated {
    let name = &*evaluator.tree().builtin_name(call);
    match name {
        "try" if !call.expands => return fallback::try_each(evaluator, &call.args, scope),
        "can" if !call.expands => return fallback::can(evaluator, &call.args, scope),
        "convert" if !call.expands => return conversion::convert_to(evaluator, &call.args, scope),
        _ => {}
    }
    // Terraform refuses a template inside a template, and OpenTofu renders it.
    let is_nested = scope.is_sealed() && name.starts_with("template");
    let function = if is_nested { None } else { table::find(name) };
    let Some(function) = function else {
        // It may not evaluate its arguments as others do, so their failure proves nothing.
        let given = call.args.iter().map(|arg| match evaluator.eval(arg, scope) {
            Err(error) if !error.is_cycle => Ok(evaluator.failed(arg, scope, error)),
            result => result,
        });
        let given = given.collect::<Result<Vec<_>, _>>()?;
        evaluator.note_file_read(name, given.first());
        if let Some(result) = evaluator.host.call(name, &given) {
            return Ok(result?.marked(&Marks::of_all(given.iter().map(|arg| &arg.marks))));
        }
        let impure = IMPURE_FUNCTIONS.iter().find(|impure| **impure == name);
        let sample = impure.and_then(|name| evaluator.host.sample_of(name));
        let result = sample.unwrap_or_else(|| Value::unknown_from(&given));
        return Ok(result.marked(&impure.map(|name| Mark::Impure(name).into()).unwrap_or_default()));
    };
    let mut given = call.args.iter().map(|arg| evaluator.eval(arg, scope)).collect::<Result<Vec<_>, _>>()?;
    evaluator.note_file_read(name, given.first());
    let mut spread_marks = Marks::default();
    if let Some(last) = given.pop_if(|_| call.expands) {
        match last.items() {
            Some(items) if evaluator.host.budget().spend(items.len() as u64) => given.extend_from_slice(items),
            None if !last.is_unknown() => return fail("`...` needs a list, a set or a tuple"),
            _ => return Ok(Value::unknown_from(given.iter().chain([&last]))),
        }
        spread_marks = last.marks;
    }
    if let ("contains" | "index" | "lookup", [collection, wanted, rest @ ..]) = (name, &given[..])
        && wanted.is_unknown()
    {
        evaluator.host.note_comparison(wanted, collection, name != "contains" && rest.is_empty());
    }
    // These only hand on what they are given.
    if let [collection] = &given[..]
        && collection.unknown_read().is_some_and(|read| read.collections > 0)
    {
        match name {
            "values" | "tolist" | "toset" => return Ok(collection.any_element().in_any_number()),
            "one" => return Ok(collection.any_element()),
            _ => {}
        }
    }
    let result = match apply(function, evaluator, call, &given) {
        Ok(result) => result,
        Err(Stop::Unknown) if name == "merge" => Value::unknown_from(&given).with_recipe(Recipe::Merged(given.clone())),
        Err(Stop::Unknown) => Value::unknown_from(&given),
        Err(Stop::Failed(error)) if error.origin.is_some() => return Err(error),
        Err(Stop::Failed(error)) => return fail(format!("`{name}`: {}", error.message)),
    };
    let result = match &given[..] {
        [document] if name == "yamlencode" && (result.is_unknown() || result.marks.is_sensitive()) => {
            result.made_of(Recipe::Yaml(document.clone()))
        }
        _ => result,
    };
    Ok(result.marked(&spread_marks))
}

fn apply(function: &Function, evaluator: &Evaluator, call: &Call, given: &[Value]) -> EvalResult {
    let args = Args::new(function, evaluator, call, given)?;
    match function.flow {
        MarkFlow::Computes => {
            sure(args.iter().all(Value::is_wholly_known))?;
            args.spend(args.iter().map(Value::weight).sum())?;
            let result = (function.run)(&args)?;
            args.spend(result.bulk())?;
            Ok(Value::from(result.data).marked(&Value::marks_of(given)))
        }
        MarkFlow::Moves => {
            sure(!args.iter().any(Value::is_unknown))?;
            args.spend(args.iter().map(|arg| arg.member_count() as u64).sum())?;
            let result = (function.run)(&args)?;
            // An empty result weighs as much as its type.
            args.spend(if result.member_count() == 0 { result.weight() } else { 0 })?;
            Ok(result.marked(&Marks::of_all(args.iter().map(|arg| &arg.marks))))
        }
        MarkFlow::Picks => (function.run)(&args),
    }
}

fn string_list<T: AsRef<str>>(texts: impl IntoIterator<Item = T>) -> Value {
    Value::seq(SeqKind::List(Type::String), texts.into_iter().map(|text| Value::string(text.as_ref())).collect())
}

/// A length or a position.
fn count(number: usize) -> Value {
    Number::counted(number as i64).into()
}
