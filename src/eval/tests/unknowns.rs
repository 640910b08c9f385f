//! How unknown values pass through expressions.

use super::host::Setup;
use crate::eval::*;

fn show(expression: &str, lenient: bool) -> String {
    Setup { lenient, ..Setup::default() }.run(|host| host.show(expression))
}

#[test]
fn known_parts_survive_beside_unknown_ones() {
    for expression in [
        "merge({ a = var.a }, { b = 1 }).b",
        "concat([var.a], [1])[1]",
        "length([var.a])",
        "lookup({ a = var.a }, \"b\", 1)",
        "flatten([[{ a = var.a }], 1])[1]",
        "false && var.a ? 0 : 1",
    ] {
        assert_eq!(show(expression, false), "1", "{expression}");
    }
}

#[test]
fn what_an_unknown_value_could_change_is_unknown() {
    for expression in [
        "merge({ b = 1 }, var.a).b",
        "flatten([var.a, 1])[1]",
        "can(var.a.b)",
        "can(length([var.a.b]))",
        "contains([var.a], 1)",
        "compact([var.a, \"b\"])[0]",
        "setsubtract([var.a], [var.b])",
        "max(1, var.a...)",
        "{ (var.a) = 1, b = 2 }.b",
        "nonesuch(1)",
    ] {
        assert_eq!([show(expression, false), show(expression, true)], ["unknown"; 2], "{expression}");
    }
}

#[test]
fn an_open_conversion_is_skipped_only_when_lenient() {
    for expression in [
        "tolist([1, var.a])[0]",
        "tomap({ a = 1, b = var.a }).a",
        "true ? 1 : var.a",
        "coalesce(1, var.a)",
        "try({ a = 1, b = var.a.b }, {}).a",
        "jsondecode(jsonencode({ a = 1, b = var.a })).a",
        "jsondecode(\"[1, ${var.a}]\")[0]",
    ] {
        assert_eq!([show(expression, false), show(expression, true)], ["unknown", "1"], "{expression}");
    }
}

#[test]
fn an_unknown_pick_keeps_its_alternatives() {
    Setup::default().run(|host| {
        for (expression, expected) in [
            ("lookup({ a = 1, b = 2 }, var.k, 3)", "1 2 3"),
            ("lookup(var.m, \"k\", 3)", "? 3"),
            ("coalesce(null, var.a, \"b\", \"c\")", "? \"b\""),
            ("try([][0], var.a.b, 2, 3)", "? 2"),
            ("element([1, 2], var.i)", "1 2"),
            ("try({ a = { b = 1 } }[var.k], { b = 2 }).b", "1 2"),
            ("var.c ? 1 : var.d ? 2 : 3", "1 2 3"),
        ] {
            let value = host.value(expression);
            let shown: Vec<_> =
                value.alternatives().into_iter().map(|each| to_json(each).unwrap_or("?".into())).collect();
            assert!(value.is_unknown());
            assert_eq!(shown.join(" "), expected, "{expression}");
        }
    });
}

#[test]
fn an_unknown_value_comes_from_an_expression_that_gives_it() {
    Setup::default().run(|host| {
        for expression in
            ["tostring(var.a)", "nonsensitive(var.a)", "try(var.a)", "coalesce(var.a)", "true ? var.a : \"b\""]
        {
            assert_eq!(host.source(host.value(expression).origin), expression);
        }
    });
}
