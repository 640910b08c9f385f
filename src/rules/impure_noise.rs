//! The part of `impure-value` that says whether `ignore_changes` would hide nothing but the noise.

use crate::eval::{Data, Evaluator, Form, Host, Piece, Recipe, Value, ValuePath};
use crate::module::Deployment;
use crate::syntax::{Expr, Kind};

const HOLDS_MORE: &str = "`ignore_changes` would hide later edits of everything else in this value";
const IS_A_NAME: &str = "an object that is named by the clock or by chance is meant to be new each time";

/// Functions whose result is noise and nothing else.
const SOURCES: [&str; 3] = ["timestamp", "plantimestamp", "uuid"];
/// Functions that only respell one of their arguments, by its position. The others say how.
const RESPELLINGS: [(&str, usize); 13] = [
    ("formatdate", 1),
    ("lower", 0),
    ("md5", 0),
    ("replace", 0),
    ("sha1", 0),
    ("sha256", 0),
    ("substr", 0),
    ("tonumber", 0),
    ("tostring", 0),
    ("trim", 0),
    ("trimspace", 0),
    ("trimsuffix", 0),
    ("upper", 0),
];
/// An argument names its object if its last word is one of these.
const NAMING_WORDS: [&str; 5] = ["name", "id", "identifier", "bucket", "prefix"];
/// The keys of these maps describe an object, whatever they are called.
const DESCRIBING_WORDS: [&str; 3] = ["tags", "labels", "annotations"];
/// A longer chain of locals is taken to hold more than noise.
const MAX_DEPTH: usize = 64;

/// An error says why the impure value at `path` must not be ignored.
pub fn check_only_noise(deployment: &Deployment, value: &Value, path: &ValuePath) -> Result<(), &'static str> {
    let ends_in = |key: &str, words: &[&str]| {
        words.contains(&heck::ToSnakeCase::to_snake_case(key).rsplit('_').next().unwrap_or_default())
    };
    let is_description = path.keys().any(|key| ends_in(key, &DESCRIBING_WORDS));
    if !is_description && path.keys().last().is_some_and(|key| ends_in(key, &NAMING_WORDS)) {
        return Err(IS_A_NAME);
    }
    if is_noise(deployment, value, 0) { Ok(()) } else { Err(HOLDS_MORE) }
}

fn is_noise(deployment: &Deployment, value: &Value, depth: usize) -> bool {
    let (Data::Unknown(scope), Some(origin)) = (&value.data, value.origin) else { return false };
    match value.recipe.as_deref() {
        _ if depth > MAX_DEPTH || origin.form != Form::Expr => false,
        // Signs between two parts, as in a date and a time, are no text that someone edits.
        Some(Recipe::Pieces(pieces)) => pieces.iter().all(|piece| match piece {
            Piece::Text(text, _) => text.chars().all(|sign| " -_:./".contains(sign)),
            Piece::Hole(part, _) => is_noise(deployment, part, depth + 1),
        }),
        Some(_) => false,
        None => {
            let module = deployment.module_instance(scope.instance());
            let (evaluator, tree) = (Evaluator::new(&module, origin.file), module.tree(origin.file));
            let Some(Kind::Call(call)) = tree.expr_at(origin.span).map(|expr| &expr.kind) else { return false };
            let name = tree.builtin_name(call);
            SOURCES.contains(&&*name)
                || respelled(&name, &call.args)
                    .is_some_and(|inner| is_noise(deployment, &evaluator.eval_or_unknown(inner, scope), depth + 1))
        }
    }
}

/// The argument that a call only respells, in a way that is written out.
fn respelled<'e>(function: &str, arguments: &'e [Expr]) -> Option<&'e Expr> {
    let &(_, position) = RESPELLINGS.iter().find(|(known, _)| *known == function)?;
    let is_literal = |argument: &Expr| matches!(argument.kind, Kind::String | Kind::Number | Kind::Unary(..));
    let are_literal = arguments.iter().enumerate().all(|(at, argument)| at == position || is_literal(argument));
    if are_literal { arguments.get(position) } else { None }
}
