//! Past a limit a value is unknown; below it, large input is evaluated in full.

use super::host::Setup;
use crate::eval::*;

/// Locals `l0` to `l{count}`, each made from the one before, for which `@` stands.
fn chain(first: &str, step: &str, count: usize) -> String {
    let link = |n: usize| format!("l{n} = {}\n", step.replace('@', &format!("local.l{}", n - 1)));
    format!("l0 = {first}\n{}", (1..=count).map(link).collect::<String>())
}

#[track_caller]
fn assert_unknown(locals: &str, expression: &str) {
    let shown = Setup { locals, ..Setup::default() }.run(|host| host.show(expression));
    assert!(shown == "unknown", "{:.80} gave {shown:.80}", expression);
}

#[test]
fn doubling_locals_end_as_unknown() {
    let long_key = format!("{{ {} = 1 }}", "k".repeat(100_000));
    for (first, step) in [
        ("1", "[@, @]"),
        ("1", "{ a = @, b = @ }"),
        ("\"abcdefgh\"", "\"${@}${@}\""),
        ("[\"a\"]", "concat(@, @)"),
        ("3", "@ * @"),
        ("1", "true ? null : [@, @]"),
        ("1", "slice(tolist([[@, @]]), 0, 0)"),
        ("1", "one(slice(tolist([[@, @]]), 0, 0))"),
        ("var.a", "var.b ? @ : [@]"),
        ("var.a", "jsonencode([@, @])"),
        (&long_key, "[@, @]"),
    ] {
        assert_unknown(&chain(first, step, 100), "local.l100");
    }
}

#[test]
fn huge_results_are_not_built() {
    let locals = "wide = format(\"%1000000s\", \"\")\nlines = replace(local.wide, \" \", \"\\n\")\nr = range(1000)\n";
    for expression in [
        "setproduct(local.r, local.r, local.r)",
        "setproduct([for i in range(100) : local.r]...)",
        "format(\"%99999999999999999999s\", \"\")",
        "format(\"%.999999999f\", 1)",
        "formatlist(\"%999999s\", local.r)",
        "indent(9999999999999, \"a\\nb\")",
        "indent(1000000, local.lines)",
        "replace(local.wide, \" \", local.wide)",
        "replace(local.wide, \"/ /\", local.wide)",
        "join(local.wide, local.r)",
        "regex(\"((a{1000}){1000}){1000}\", \"a\")",
        "1e999999999",
        "1e-999999999",
        "tonumber(\"1e999999999\")",
        "jsondecode(\"1e999999999\")",
        "[1][\"1e999999999\"]",
        "parseint(replace(local.wide, \" \", \"9\"), 10)",
        "try(indent(9999999999999, \"a\\nb\"), \"a limit is no error\")",
    ] {
        assert_unknown(locals, expression);
    }
}

#[test]
fn nested_loops_run_out_of_steps() {
    for expression in [
        "[for a in local.r : [for b in local.r : [for c in local.r : [for d in local.r : 1]]]]",
        "\"%{ for a in local.r }%{ for b in local.r }%{ for c in local.r }%{ endfor }%{ endfor }%{ endfor }\"",
        "[for a in local.r : [for b in local.r : local.r == local.r]]",
    ] {
        Setup { locals: "r = range(1000)", ..Setup::default() }.run(|host| {
            assert_eq!(host.show(expression), "unknown");
            assert!(host.budget().was_exceeded());
            assert_eq!(host.show("1 + 1"), "2");
        });
    }
}

#[test]
fn costly_attributes_do_not_starve_cheap_ones() {
    Setup::default().run(|host| {
        for _ in 0..30 {
            host.budget().within(|| host.budget().spend(u64::MAX));
        }
        assert_eq!(host.show("upper(\"a\")"), "\"A\"");
    });
}

#[test]
fn a_template_that_renders_itself_is_unknown() {
    let files = &[("self", "${templatefile(\"self\", {})}${templatefile(\"self\", {})}")];
    assert_eq!(Setup { files, ..Setup::default() }.run(|host| host.show("templatefile(\"self\", {})")), "unknown");
    assert_unknown("t = \"a$${templatestring(t, { t = t })}\"", "templatestring(local.t, { t = local.t })");
}

#[test]
fn deep_documents_and_alias_bombs_are_unknown() {
    let level = |n: usize| format!("a{n}: &a{n} [{}]\\n", format!("*a{}, ", n - 1).repeat(9));
    assert_unknown("", &format!("yamldecode(\"a0: &a0 x\\n{}\")", (1..30).map(level).collect::<String>()));
    let brackets = "[".repeat(200_000) + &"]".repeat(200_000);
    assert_unknown("", &format!("jsondecode(\"{brackets}\")"));
    assert_unknown("", &format!("yamldecode(\"{brackets}\")"));
    assert_unknown("", &format!("yamldecode(\"{}x\")", "- ".repeat(200_000)));
}

#[test]
fn deep_evaluation_does_not_overflow_the_stack() {
    let directives = format!("\"{}${{@}}{}\"", "%{ if true }".repeat(200), "%{ endif }".repeat(200));
    let splats = format!("var.a{}[@]", "[*]".repeat(200));
    for step in ["@", "[@]", "try(upper(@), 1)", "[for v in [1] : true ? @ : 1][0]", &directives, &splats] {
        assert_unknown(&chain("\"a\"", step, 1_100), "local.l1100");
    }
}

#[test]
fn recipes_and_scopes_form_no_long_chains() {
    for step in ["\"${@}\\n\"", "jsonencode(@)", "[for v in [@] : upper(v)][0]", "var.b ? [@] : []"] {
        Setup { locals: &chain("var.a", step, 2_000), ..Setup::default() }.run(|host| {
            for n in 0..=2_000 {
                let value = host.value(&format!("local.l{n}"));
                assert!(value.is_unknown() && value.summary().history.depth < 600, "{step}");
            }
        });
    }
}

#[test]
fn marks_of_a_shared_value_are_gathered_once() {
    Setup { locals: &chain("[a.a, b.b]", "[@, @]", 100), ..Setup::default() }.run(|host| {
        assert_eq!(host.value("local.l100").all_marks().references().count(), 2);
    });
}

#[test]
fn an_object_of_fifty_thousand_keys_is_evaluated_in_full() {
    let object =
        |member: fn(usize) -> String| (0..50_000).map(|n| format!("k{n} = {}\n", member(n))).collect::<String>();
    let locals =
        format!("big = {{\n{}}}\nrefs = {{\n{}}}\n", object(|n| n.to_string()), object(|n| format!("r.n{n}.id")));
    Setup { locals: &locals, ..Setup::default() }.run(|host| {
        assert_eq!(host.show("length(jsondecode(jsonencode(merge(local.big, { more = 1 }))))"), "50001");
        assert_eq!(host.show("sum([for k in toset(keys(local.big)) : lookup(local.big, k, 0)])"), "1249975000");
        assert_eq!(host.show("length({ for k, v in local.refs : k => [local.refs[k], length(local.refs)] })"), "50000");
        assert_eq!(host.value("jsonencode(local.refs)").marks.references().count(), 50_000);
        assert!(!host.budget().was_exceeded());
    });
}

#[test]
fn fifty_thousand_small_attributes_are_evaluated_in_full() {
    let locals: String = (0..50_000).map(|n| format!("l{n} = upper(\"a${{{n}}}\")\n")).collect();
    Setup { locals: &locals, ..Setup::default() }.run(|host| {
        for n in 0..50_000 {
            assert_eq!(host.resolve(&["local", &format!("l{n}")]).unwrap().0.as_str(), Some(&*format!("A{n}")));
        }
    });
}
