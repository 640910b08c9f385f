//! How unknown values pass through expressions.

use super::generator::Generator;
use super::host::Setup;
use crate::eval::*;
use crate::syntax::{Kind, Root};

fn show(expression: &str, is_for_deployment: bool) -> String {
    Setup { is_for_deployment, ..Setup::default() }.run(|host| host.show(expression))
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
fn an_open_conversion_is_unknown_and_a_deployment_keeps_its_likely_result() {
    for expression in [
        "tolist([1, var.a])[0]",
        "tomap({ a = 1, b = var.a }).a",
        "true ? 1 : var.a",
        "coalesce(1, var.a)",
        "try({ a = 1, b = var.a.b }, {}).a",
        "jsondecode(jsonencode({ a = 1, b = var.a })).a",
        "jsondecode(\"[1, ${var.a}]\")[0]",
    ] {
        assert_eq!([show(expression, false), show(expression, true)], ["unknown"; 2], "{expression}");
        let likely: Vec<_> = Setup { is_for_deployment: true, ..Setup::default() }
            .run(|host| host.value(expression).alternatives().filter_map(Value::to_text).collect());
        assert_eq!(likely, ["1".into()], "{expression}");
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
            let shown: Vec<_> = value.alternatives().map(|each| to_json(each).unwrap_or("?".into())).collect();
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

/// Whether all that is known of `partial` is so in `whole`.
fn is_part_of(partial: &Value, whole: &Value) -> bool {
    let has_same_keys = partial.entries().map(|entries| Vec::from_iter(entries.keys()))
        == whole.entries().map(|entries| entries.keys().collect());
    match () {
        () if partial.is_unknown() => true,
        () if partial.is_wholly_known() => {
            partial.same_json(whole) && (partial.is_null() || Type::of(partial) == Type::of(whole))
        }
        () => {
            has_same_keys
                && partial.member_count() == whole.member_count()
                && partial.element_type().is_some() == whole.element_type().is_some()
                && partial.members().zip(whole.members()).all(|(partial, whole)| is_part_of(partial, whole))
        }
    }
}

#[test]
fn hiding_a_part_of_an_expression_never_changes_what_is_known() {
    let (mut generator, mut differences) = (Generator::seeded(), Vec::new());
    for _ in 0..5_000 {
        let expression = generator.expression();
        let tree = Tree::parse_expression(&*expression).unwrap();
        let Root::Expr(root) = tree.root() else { unreachable!() };
        let (mut pending, mut parts) = (vec![root], Vec::new());
        while let Some(expr) = pending.pop() {
            if !matches!(expr.kind, Kind::Variable) {
                parts.push(expr.span);
            }
            expr.each_child(&mut |child| pending.push(child));
        }
        let mut hidden = expression.clone();
        hidden.replace_range(parts[generator.below(parts.len())].range(), "(var.hidden)");
        Setup::default().run(|host| {
            let Some(whole) = host.eval(&expression).ok().filter(Value::is_wholly_known) else { return };
            if !host.eval(&hidden).is_ok_and(|partial| is_part_of(&partial, &whole)) {
                differences.push(format!("{expression}\n  {hidden}"));
            }
        });
    }
    differences.sort_by_key(String::len);
    assert!(differences.is_empty(), "{} differ:\n{}", differences.len(), differences.join("\n"));
}
