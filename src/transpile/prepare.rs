//! Makes a module's document ready to be compared.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::module::{Mention, Module, ReferenceTarget, walk_mentions};
use crate::schema::{Argument, BlockKind};
use crate::snapshot::{Members, SnapshotValue};
use crate::syntax::{Root, Tree};

/// Hides the values that a variable file gives to sensitive variables, and to those of sensitive arguments.
pub(super) fn variables(document: &mut SnapshotValue, module: &Module, of_arguments: &BTreeSet<Arc<str>>) {
    for (name, value) in document.members_mut().into_iter().flatten() {
        if module.is_sensitive_variable(name) || of_arguments.contains(name) {
            value.hide();
        }
    }
}

/// Hides sensitive defaults and outputs, and takes out what need not be compared.
pub(super) fn module(
    document: &mut SnapshotValue,
    module: &Module,
    of_arguments: &BTreeSet<Arc<str>>,
    is_resolved: bool,
) {
    let SnapshotValue::Object(sections) = document else { return };
    for (kind, argument) in [(BlockKind::Variable, Argument::Default), (BlockKind::Output, Argument::Value)] {
        for (name, body) in sections.get_mut(kind.name()).and_then(SnapshotValue::members_mut).into_iter().flatten() {
            let reaches_a_secret = kind == BlockKind::Variable && of_arguments.contains(name);
            if let Some(value) = body.get_mut(argument.name())
                && (reaches_a_secret || module.named(kind, name, "").is_some_and(|block| block.is_sensitive()))
            {
                value.hide();
            }
        }
    }
    // The layout respells these.
    for (_, body) in
        sections.get_mut(BlockKind::Variable.name()).and_then(SnapshotValue::members_mut).into_iter().flatten()
    {
        if let Some(declared) = body.get_mut(Argument::Type.name())
            && let Some(kind @ ("list" | "map" | "set")) = declared.as_str()
        {
            *declared = format!("{kind}(any)").into();
        }
    }
    // Resolved locals stand where they are used. Only those that are still referred to can hide a change.
    if is_resolved && let Some(SnapshotValue::Object(mut unused)) = sections.shift_remove(BlockKind::Locals.name()) {
        let (mut used, mut pending) = (Members::new(), Vec::new());
        for section in sections.values() {
            gather_locals(section, &mut pending);
        }
        while let Some(name) = pending.pop() {
            if let Some(value) = unused.swap_remove(&*name) {
                gather_locals(&value, &mut pending);
                used.insert(name.into(), value);
            }
        }
        sections.insert(BlockKind::Locals.name().into(), used.into());
    }
}

/// The locals that the templates in canonical JSON refer to.
fn gather_locals(json: &SnapshotValue, names: &mut Vec<String>) {
    match json {
        SnapshotValue::String(template) => locals_in_template(template, names),
        SnapshotValue::Document(inner) | SnapshotValue::Sensitive(inner) => gather_locals(inner, names),
        SnapshotValue::List(elements) => {
            for element in elements {
                gather_locals(element, names);
            }
        }
        SnapshotValue::Object(members) => {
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
