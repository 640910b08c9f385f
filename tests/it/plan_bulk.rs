//! Patterns, and the one command that `plan` advises for a whole stack.

use serde_json::{Value, json};

use crate::plan_edits::{plan, update};
use crate::support::Sandbox;

fn block(name: &str, body: &str) -> String {
    format!("resource \"acme_thing\" \"{name}\" {{\n  {body}\n}}\n")
}

/// `a` and `b` were changed outside. `c` was edited, and `d` was both. `e` has lost a setting outside.
fn stack() -> (Sandbox, String) {
    let source = ["a", "b", "c", "d", "e"].map(|name| block(name, "size = 1")).concat();
    let change = |name: &str, before: Value, after: Value| {
        update(&format!("acme_thing.{name}"), json!({"size": before}), json!({"size": after}))
    };
    let stored = [("a", json!(2)), ("b", json!(3)), ("c", json!(4)), ("d", json!(5)), ("e", Value::Null)];
    let mut planned = plan(&stored.clone().map(|(name, size)| change(name, size, json!(1))));
    let refreshed = stored.into_iter().filter(|(name, _)| *name != "c");
    planned["resource_drift"] =
        refreshed.map(|(name, size)| change(name, json!(if name == "d" { 9 } else { 1 }), size)).collect();
    (Sandbox::with(&[("main.tf", &source), ("plan.json", &planned.to_string())]), source)
}

fn with_sizes(source: &str, sizes: &[(&str, u32)]) -> String {
    let set = |text: String, (name, size): &(&str, u32)| {
        text.replace(&block(name, "size = 1"), &block(name, &format!("size = {size}")))
    };
    sizes.iter().fold(source.into(), set)
}

#[test]
fn a_pattern_deletes_no_setting_and_reaches_no_edit() {
    for pattern in ["cause:outside", "*", "*.size", "acme_*.*.size"] {
        let (sandbox, source) = stack();
        sandbox.run(&["fix", "--plan", "plan.json", "--accept", pattern]).exits(0);
        assert_eq!(sandbox.read("main.tf"), with_sizes(&source, &[("a", 2), ("b", 3)]), "{pattern}");
    }
    let (sandbox, _) = stack();
    assert!(!sandbox.run(&["plan", "plan.json"]).stdout.contains("acme_thing.d.size"));
    sandbox.run(&["fix", "--plan", "plan.json", "--ignore-changes", "*.size"]).exits(0);
    assert_eq!(sandbox.read("main.tf").matches("ignore_changes = [size]").count(), 3);
    sandbox
        .run(&["fix", "--plan", "plan.json", "--accept", "*.siz"])
        .exits(2)
        .says("no difference that `*.siz` matches");
    sandbox.run(&["fix", "--plan", "plan.json", "--accept", "cause:edit"]).exits(2).says("the cause is none of");
    // A star in a key is that key's.
    sandbox
        .run(&["fix", "--plan", "plan.json", "--accept", "acme_thing.a[\"*\"]"])
        .exits(2)
        .says("has no difference at");
}

/// Each resource is given as its type, its name, its source, and its attributes as applied and as they are found.
fn drifted(resources: &[(&str, &str, &str, Value, Value)]) -> Sandbox {
    let (mut source, mut changes, mut drift) = (String::new(), Vec::new(), Vec::new());
    for (type_name, name, body, applied, found) in resources {
        source += &block(name, body).replace("acme_thing", type_name);
        let change = |before, after| json!({"address": format!("{type_name}.{name}"), "change": {"actions": ["update"], "before": before, "after": after}});
        changes.push(change(found, applied));
        drift.push(change(applied, found));
    }
    let mut planned = plan(&changes);
    planned["resource_drift"] = drift.into();
    Sandbox::with(&[("main.tf", &source), ("plan.json", &planned.to_string())])
}

#[test]
fn the_last_line_is_one_command_that_ignores_what_a_pipeline_writes() {
    let sandbox = drifted(&[
        ("acme_thing", "a", "size = 1", json!({"size": 1}), json!({"size": 2})),
        ("acme_thing", "b", "size = 1", json!({"size": 1}), json!({"size": 3})),
        (
            "aws_lambda_function",
            "f",
            "image_uri = \"app:1\"",
            json!({"image_uri": "app:1"}),
            json!({"image_uri": "app:7"}),
        ),
    ]);
    let printed = sandbox.run(&["plan", "plan.json"]).exits(3).stdout;
    assert!(printed.contains("`tfcanon fix --verify --ignore-changes aws_lambda_function.f.image_uri`"), "{printed}");
    assert!(printed.ends_with("`tfcanon fix --verify --accept cause:outside`\n"), "{printed}");
    sandbox.run(&["fix", "--plan", "plan.json", "--accept", "cause:outside"]).exits(0);
    let source = sandbox.read("main.tf");
    assert!(
        source.contains("size = 3") && source.contains("ignore_changes = [image_uri]") && !source.contains("app:7")
    );
}

#[test]
fn no_command_is_advised_that_would_be_refused() {
    let sandbox = drifted(&[("acme_thing", "a", "peer = acme_thing.b.id", json!({"peer": "x"}), json!({"peer": "y"}))]);
    sandbox.write("other.tf", block("b", ""));
    let printed = sandbox.run(&["plan", "plan.json"]).exits(3).stdout;
    assert!(printed.contains("--ignore-changes acme_thing.a.peer") && !printed.contains("--accept"), "{printed}");
}

#[test]
fn one_foreign_tag_on_several_resources_is_for_the_provider_and_tags_all_is_not_listed() {
    let tags = |tags: Value| json!({"tags": tags, "tags_all": tags});
    let queue = |name| {
        (
            "aws_sqs_queue",
            name,
            "tags = { Team = \"a\" }",
            tags(json!({"Team": "a"})),
            tags(json!({"Team": "a", "Scan": "1"})),
        )
    };
    let printed = drifted(&[queue("a"), queue("b")]).run(&["plan", "plan.json"]).exits(3).stdout;
    assert!(
        printed.ends_with("on 2 resources. Add `ignore_tags { keys = [\"Scan\"] }` to their provider's block.\n"),
        "{printed}"
    );
    assert!(!printed.contains("tags_all") && !printed.contains("--accept"), "{printed}");
}

#[test]
fn an_edit_for_several_instances_is_listed_once() {
    let change = |index| update(&format!("acme_thing.a[{index}]"), json!({"size": 2}), json!({"size": 1}));
    let planned = plan(&[change(0), change(1)]).to_string();
    let sandbox = Sandbox::with(&[("main.tf", &block("a", "count = 2\n  size  = 1")), ("plan.json", &planned)]);
    let said = sandbox.run(&["fix", "--plan", "plan.json", "--accept", "acme_thing.a.size"]).exits(0).stderr;
    assert_eq!(said.matches("main.tf:3").count(), 1, "{said}");
}

/// The changelog of aws has this for 4.36.0.
#[test]
fn the_release_that_mends_a_difference_is_named_only_to_those_who_may_lack_it() {
    let sides = [
        json!({"sqs_managed_sse_enabled": null, "delay_seconds": 1}),
        json!({"sqs_managed_sse_enabled": true, "delay_seconds": 2}),
    ];
    let sandbox = drifted(&[("aws_sqs_queue", "a", "delay_seconds = 1", sides[0].clone(), sides[1].clone())]);
    let printed =
        |version: &str| sandbox.run(&["plan", "plan.json", "--provider", &format!("aws={version}")]).exits(3).stdout;
    let named = "release 4.36.0 of the provider mends a perpetual diff here: https://github.com/hashicorp/terraform-provider-aws/issues/26843";
    assert_eq!(printed("4.35.0").matches(named).count(), 1);
    assert!(!printed("4.36.0").contains("mends"));
    assert!(sandbox.run(&["plan", "plan.json"]).stdout.contains("here, if yours is older"));
    sandbox.run(&["check", "--provider", "aws=4.35.0"]).exits(0);
}
