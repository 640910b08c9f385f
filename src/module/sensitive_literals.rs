//! The text in a file that goes into a sensitive value without being all of it.
//!
//! Such text may be an everyday word, as `https://` is. So it is hidden where it stands, and is not searched for.

use crate::schema::{Argument, BlockKind};
use crate::syntax::{Body, Expr, Kind, Span, Tree};

/// The text of the strings in sensitive outputs and in calls of `sensitive`. The spans may overlap.
pub fn sensitive_literals(tree: &Tree) -> Vec<Span> {
    let mut places = Vec::new();
    for output in tree.body().blocks().filter(|block| BlockKind::of(tree.slice(block.name)) == BlockKind::Output) {
        let argument = |wanted: Argument| output.body.attributes().find(|it| tree.slice(it.name) == wanted.name());
        if argument(Argument::Sensitive).is_some_and(|flag| !matches!(flag.value.kind, Kind::Bool(false))) {
            places.extend(argument(Argument::Value).map(|value| value.value.span));
        }
    }
    in_body(tree, tree.body(), &mut places);
    let literals = places.into_iter().flat_map(|place| tree.literals_on(place));
    literals.filter(|span| !tree.slice(*span).trim().is_empty()).collect()
}

fn in_body(tree: &Tree, body: &Body, places: &mut Vec<Span>) {
    for attribute in body.attributes() {
        in_expr(tree, &attribute.value, places);
    }
    for block in body.blocks() {
        in_body(tree, &block.body, places);
    }
}

fn in_expr(tree: &Tree, expr: &Expr, places: &mut Vec<Span>) {
    if matches!(&expr.kind, Kind::Call(call) if tree.builtin_name(call) == "sensitive") {
        return places.push(expr.span);
    }
    let before = places.len();
    expr.each_child(&mut |child| in_expr(tree, child, places));
    // A loop may call its elements sensitive.
    if let (Kind::For(looped), true) = (&expr.kind, places.len() > before) {
        places.push(looped.head.collection.span);
    }
}
