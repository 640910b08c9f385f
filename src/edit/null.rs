//! The one answer to "can this be null?", from an expression's syntax and its module's declarations.

use crate::module::{Module, ReferenceTarget};
use crate::syntax::{Expr, Kind, Tree};

/// Functions that can give null, since they pass on what they are given.
const MAY_GIVE_NULL: [&str; 14] = [
    "element",
    "jsondecode",
    "lookup",
    "nonsensitive",
    "one",
    "sensitive",
    "tobool",
    "tolist",
    "tomap",
    "tonumber",
    "toset",
    "tostring",
    "try",
    "yamldecode",
];

/// It says yes where it cannot tell.
pub fn can_be_null(tree: &Tree, expr: &Expr, module: &Module) -> bool {
    let expr = expr.unwrapped();
    match &expr.kind {
        Kind::Null | Kind::Variable => true,
        Kind::Conditional(parts) => parts[1..].iter().any(|branch| can_be_null(tree, branch, module)),
        Kind::Call(call) => {
            let name = tree.builtin_name(call);
            name.contains("::") || MAY_GIVE_NULL.contains(&&*name)
        }
        Kind::Traversal(_, steps) => match ReferenceTarget::of(tree, expr) {
            Some(ReferenceTarget::Variable(name)) => steps.len() > 1 || module.is_nullable_variable(name),
            _ => true,
        },
        _ => false,
    }
}
