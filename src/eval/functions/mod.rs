//! Terraform's functions. A function that is not here gives an unknown value.

mod files;

use super::*;
use crate::syntax::Call;

/// Functions that give another result on every run.
const IMPURE: [&str; 4] = ["timestamp", "plantimestamp", "uuid", "bcrypt"];

pub(super) fn call(evaluator: &Evaluator, call: &Call, scope: &Scope) -> Evaluated {
    let name = evaluator.tree().function_name(call);
    let name = name.strip_prefix("core::").unwrap_or(&name);
    if matches!(name, "try" | "can") {
        return Ok(Value::unknown_from(
            &call.args.iter().map(|arg| evaluator.eval_or_unknown(arg, scope)).collect::<Vec<_>>(),
        ));
    }
    let args = call.args.iter().map(|arg| evaluator.eval(arg, scope)).collect::<Result<Vec<_>, _>>()?;
    if let Some(impure) = IMPURE.iter().find(|impure| **impure == name) {
        return Ok(Value::unknown_from(&args).marked(&Mark::Impure(impure).into()));
    }
    Ok(match (name, &args[..]) {
        _ if call.expands => Value::unknown_from(&args),
        ("jsonencode", [document]) => {
            let text = to_json(document).map_or_else(Value::unknown, |text| Value::string(&text));
            text.marked(&document.all_marks()).with_recipe(Recipe::Encoded(document.clone()))
        }
        ("file", [path]) => files::file(evaluator, path),
        _ => Value::unknown_from(&args),
    })
}
