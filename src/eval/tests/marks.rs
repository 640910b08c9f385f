//! Origins and marks, on which the fixer relies.

use super::host::Setup;
use crate::eval::*;

#[test]
fn moved_values_keep_their_origin_slot_and_recipe() {
    let locals = "text = \"a${1}\"\nmap = { k = local.text, u = var.u }\nlist = [local.text, \"${var.u}!\"]\n";
    Setup { locals, is_for_deployment: true, ..Setup::default() }.run(|host| {
        for expression in [
            "merge({ k = 1 }, local.map).k",
            "concat([1], local.list)[1]",
            "lookup(local.map, \"k\", 1)",
            "element(local.list, 2)",
            "flatten([[local.list]])[0]",
            "values(local.map)[0]",
            "one(slice(reverse(local.list), 1, 2))",
            "zipmap([\"a\", \"b\"], local.list).a",
            "coalesce(null, \"\", local.map.k, var.u)",
            "coalescelist([], local.list)[0]",
            "try(local.map.missing, local.map).k",
            "tolist(local.list)[0]",
            "tomap(local.map).k",
            "[for v in toset(slice(local.list, 0, 1)) : v][0]",
            "chunklist(local.list, 1)[0][0]",
            "setproduct(local.list, [1])[0][0]",
            "nonsensitive(sensitive(local.map)).k",
            "(true ? local.map : {}).k",
        ] {
            let value = host.value(expression);
            assert_eq!(
                (host.source(value.origin), host.source(value.slot)),
                ("\"a${1}\"", "local.text"),
                "{expression}"
            );
            assert!(matches!(value.recipe.as_deref(), Some(Recipe::Pieces(_))), "{expression}");
        }
    });
}

#[test]
fn a_computed_value_comes_from_its_call_and_has_every_mark() {
    Setup { watched: &["\"w\""], ..Setup::default() }.run(|host| {
        for expression in ["join(\"\", [sensitive(1), \"w\"])", "format(\"%v\", [sensitive(var.a), { a = \"w\" }])"] {
            let value = host.value(expression);
            assert_eq!(host.source(value.origin), expression);
            assert!(value.marks.is_sensitive() && !value.marks.watched().is_empty(), "{expression}");
        }
    });
}

#[test]
fn the_mark_of_a_member_stays_on_that_member() {
    Setup::default().run(|host| {
        let merged = host.value("merge({ a = sensitive(1) }, { b = timestamp(), c = 1 })");
        assert!(merged.marks.is_empty() && merged.get("c").unwrap().marks.is_empty());
        assert!(merged.get("a").unwrap().marks.is_sensitive());
        assert_eq!(merged.get("b").unwrap().marks.impure_function(), Some("timestamp"));
        assert!(host.value("concat(sensitive([1]), [2])").marks.is_sensitive());
        assert!(host.value("element([1, 2], sensitive(0))").marks.is_sensitive());
    });
}

#[test]
fn a_watched_mark_is_never_lost() {
    Setup { locals: "w = \"w\"\nmap = { w = local.w }\n", watched: &["\"w\""], ..Setup::default() }.run(|host| {
        for expression in [
            "try(1, local.w)",
            "try(tonumber(local.map.w), 1)",
            "can(tonumber(local.w))",
            "coalesce(\"a\", local.w)",
            "lookup({ a = 1 }, \"a\", local.w)",
            "true ? \"a\" : local.w",
            "true ? 1 : tonumber(local.w)",
            "false && tobool(local.w)",
            "[for v in [] : local.w]",
            "[for v in [1] : local.w if false]",
            "[for v in var.a : local.w]",
            "\"%{ if false }${local.w}%{ endif }\"",
            "\"%{ for v in [] }${local.w}%{ endfor }\"",
            "nonsensitive(sensitive(local.w))",
            "length(local.map)",
            "keys(local.map)",
            "distinct([\"${\"\"}w\", local.w])",
            "provider::x::f(local.map)",
            "merge(var.a, local.map)",
            "var.a[local.w]",
        ] {
            assert!(!host.value(expression).all_marks().watched().is_empty(), "{expression}");
        }
    });
}

#[test]
fn a_reference_names_its_attribute_and_a_loop_variable_is_none() {
    Setup::default().run(|host| {
        for expression in ["upper(image.a.id)", "lookup(image.a, \"id\", 1)", "[for v in var.a : [v.b.c, image.a.id]]"]
        {
            let marks = host.value(expression).marks;
            let found: Vec<_> =
                marks.references().map(|found| (&*found.type_name, found.attribute.as_deref())).collect();
            assert_eq!(found, [("image", Some("id"))], "{expression}");
        }
    });
}

#[test]
fn nothing_catches_a_cycle() {
    for step in
        ["local.a", "try(local.a, 1)", "can(local.a)", "true ? 1 : local.a", "var.c ? 1 : local.a", "f(local.a)"]
    {
        let locals = &format!("a = local.b\nb = {step}\n");
        assert!(
            Setup { locals, ..Setup::default() }.run(|host| host.eval("local.a").is_err_and(|error| error.is_cycle))
        );
    }
}

#[test]
fn an_error_has_a_place_and_quotes_no_value() {
    Setup { locals: "s = \"hunter2\"", ..Setup::default() }.run(|host| {
        for call in
            ["tonumber(local.s)", "lookup({}, local.s)", "jsondecode(local.s)", "regex(local.s, \"\")", "{}[local.s]"]
        {
            let error = host.eval(&format!("[1, {call}]")).unwrap_err();
            assert_eq!(host.source(error.origin), call);
            assert!(!error.message.contains("hunter2"), "{}", error.message);
        }
    });
}
