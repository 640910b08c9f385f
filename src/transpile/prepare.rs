//! Makes a module's document ready to be compared.

use serde_json::{Map, Value as Json};

use super::marked::hide;
use crate::module::{Mention, Module, ReferenceTarget, walk_mentions};
use crate::syntax::{Root, Tree};

/// Hides the values that a variable file gives to sensitive variables.
pub(super) fn variables(document: &mut Json, module: &Module) {
    let values = document.as_object_mut().into_iter().flatten();
    values.filter(|(name, _)| module.is_sensitive_variable(name)).for_each(|(_, value)| hide(value));
}

/// Hides sensitive defaults, and takes out what need not be compared.
pub(super) fn module(document: &mut Json, module: &Module, is_resolved: bool) {
    let Json::Object(sections) = document else { return };
    let variables = sections.get_mut("variable").and_then(Json::as_object_mut).into_iter().flatten();
    variables
        .filter(|(name, _)| module.is_sensitive_variable(name))
        .filter_map(|(_, body)| body.get_mut("default"))
        .for_each(hide);
    // Resolved locals stand where they are used. Only those that are still referred to can hide a change.
    if is_resolved && let Some(Json::Object(mut unused)) = sections.shift_remove("locals") {
        let (mut used, mut pending) = (Map::new(), Vec::new());
        sections.values().for_each(|section| gather_locals(section, &mut pending));
        while let Some(name) = pending.pop() {
            if let Some(value) = unused.swap_remove(&name) {
                gather_locals(&value, &mut pending);
                used.insert(name, value);
            }
        }
        sections.insert("locals".into(), used.into());
    }
}

/// The locals that the templates in canonical JSON refer to.
fn gather_locals(json: &Json, names: &mut Vec<String>) {
    match json {
        Json::String(template) => locals_in_template(template, names),
        Json::Array(elements) => elements.iter().for_each(|element| gather_locals(element, names)),
        Json::Object(members) => {
            for (key, member) in members {
                locals_in_template(key, names);
                gather_locals(member, names);
            }
        }
        _ => {}
    }
}

fn locals_in_template(template: &str, names: &mut Vec<String>) {
    let Ok(tree) = Tree::parse_template(template) else { return };
    let Root::Expr(expr) = tree.root() else { return };
    walk_mentions(&tree, expr, &mut |mention| {
        if let Mention::Reference(reference) = mention
            && let Some(ReferenceTarget::Local(name)) = ReferenceTarget::of(&tree, reference)
        {
            names.push(name.into());
        }
    });
}
