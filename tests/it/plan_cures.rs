//! The edits that `--accept`, `--ignore-changes` and `--interactive` ask for.

use serde_json::{Value, json};

use crate::plan_edits::{plan, thing, update};
use crate::support::{Run, Sandbox};

fn planned(source: &str, stored: Value, planned: Value) -> Sandbox {
    Sandbox::with(&[("main.tf", source), ("plan.json", &plan(&[update("acme_thing.a", stored, planned)]).to_string())])
}

fn fix(sandbox: &Sandbox, options: &[&str]) -> Run {
    sandbox.run(&[&["fix", "--plan", "plan.json"], options].concat())
}

#[track_caller]
fn assert_cure(before: &str, sides: [Value; 2], option: &str, path: &str, after: &str) {
    let [stored, wanted] = sides;
    let sandbox = planned(&thing(before), stored, wanted);
    let run = fix(&sandbox, &[option, &format!("acme_thing.a{path}")]).exits(0);
    assert_eq!(sandbox.read("main.tf"), thing(after), "{}", run.stderr);
}

#[test]
fn only_a_named_attribute_lets_a_list_grow_or_shrink() {
    let list = "  zones = [\n    \"a\", # near\n    \"b\",\n  ]\n";
    let sides = |stored| [json!({"zones": stored}), json!({"zones": ["a", "b"]})];
    for (stored, after) in [
        (json!(["a", "b", "c"]), list.replace("  ]", "    \"c\",\n  ]")),
        (json!(["a"]), list.replace("    \"b\",\n", "")),
    ] {
        assert_cure(list, sides(stored.clone()), "--accept", "", list);
        assert_cure(list, sides(stored), "--accept", ".zones", &after);
    }
}

#[test]
fn a_block_that_only_the_state_has_is_added() {
    let rule = |port| json!({"port": port, "note": null});
    let sides = |planned| [json!({"rule": [rule(1), rule(2)]}), json!({"rule": planned})];
    let (first, second) = ("  rule {\n    port = 1\n  }\n", "  rule {\n    port = 2\n  }\n");
    assert_cure(first, sides(json!([rule(1)])), "--accept", ".rule", &format!("{first}\n{second}"));
    assert_cure("", sides(json!([])), "--accept", "", &format!("{first}{second}"));
}

#[test]
fn elements_move_with_their_comments() {
    let sides = [json!({"zones": ["b", "a"]}), json!({"zones": ["a", "b"]})];
    let (before, after) = ("    # near\n    \"a\",\n    \"b\", # far\n", "    \"b\", # far\n    # near\n    \"a\",\n");
    assert_cure(&format!("  zones = [\n{before}  ]\n"), sides, "--accept", "", &format!("  zones = [\n{after}  ]\n"));
}

#[test]
fn a_key_is_merged_into_a_map_that_is_computed() {
    let sides = [json!({"tags": {"a": "1", "b": "2"}}), json!({"tags": {"a": "1"}})];
    assert_cure(
        "  tags = other_thing.b.tags\n",
        sides,
        "--accept",
        "",
        "  tags = merge({ b = \"2\" }, other_thing.b.tags)\n",
    );
}

#[test]
fn a_dynamic_block_stays_for_the_instances_that_use_it() {
    let body = |block: &str| thing(&format!("  for_each = {{ off = false, on = true }}\n{block}"));
    let change = update("acme_thing.a[\"off\"]", json!({"cache": []}), json!({"cache": [{"enabled": false}]}));
    let sandbox = Sandbox::with(&[
        ("main.tf", &body("  cache { enabled = each.value }\n")),
        ("plan.json", &plan(&[change]).to_string()),
    ]);
    fix(&sandbox, &["--accept", "acme_thing.a"]).exits(0);
    let dynamic = "  dynamic \"cache\" {\n    for_each = each.value != false ? [1] : []\n    content { enabled = each.value }\n  }\n";
    assert_eq!(sandbox.read("main.tf"), body(dynamic));
}

#[test]
fn punctuation_and_leading_zeros_look_alike_but_versions_do_not() {
    for (stored, written, verdict) in [
        ("UTF8", "utf-8", "lookalike"),
        ("0440", "00440", "lookalike"),
        ("v1-10", "v11-0", "change"),
        ("a.b", "ab", "change"),
        ("-1", "1", "change"),
    ] {
        let sandbox = planned(&thing(&format!("  x = \"{written}\"\n")), json!({"x": stored}), json!({"x": written}));
        let report = sandbox.run(&["plan", "plan.json", "--format", "json"]).json();
        assert_eq!(report["resources"][0]["differences"][0]["verdict"], verdict, "{written}");
    }
}

#[test]
fn the_narrowest_entry_is_ignored() {
    let nested = |tags| json!({"spec": [{"tags": tags}]});
    let rules = |port| json!({"rule": [{"name": "a", "host": "h", "port": port}, {"name": "b"}]});
    let two_rules =
        "  rule {\n    name = \"a\"\n    host = \"h\"\n    port = 1\n  }\n  rule {\n    name = \"b\"\n  }\n";
    for (source, sides, path, entry) in [
        (
            "  tags = { a = \"1\" }\n",
            [json!({"tags": {"a": "1", "b": "2"}}), json!({"tags": {"a": "1"}})],
            ".tags",
            "tags[\"b\"]",
        ),
        ("  name = \"a\"\n", [json!({"tags": {"b": "2"}}), json!({"tags": null})], ".tags", "tags[\"b\"]"),
        (
            "  spec {\n    tags = { a = \"1\" }\n  }\n",
            [nested(json!({"a": "2"})), nested(json!({"a": "1"}))],
            ".spec",
            "spec[0].tags[\"a\"]",
        ),
        (two_rules, [rules(2), rules(1)], ".rule", "rule"),
        (two_rules, [rules(2), rules(1)], ".rule[0].port", "rule[0].port"),
    ] {
        assert_cure(
            source,
            sides,
            "--ignore-changes",
            path,
            &format!("{source}\n  lifecycle {{\n    ignore_changes = [{entry}]\n  }}\n"),
        );
    }
}

#[test]
fn ignoring_needs_an_attribute_that_differs_and_spares_a_change_in_another_instance() {
    let changes = [0, 1].map(|index| update(&format!("acme_thing.a[{index}]"), json!({"size": 2}), json!({"size": 1})));
    let sandbox =
        Sandbox::with(&[("main.tf", &thing("  count = 2\n  size  = 1\n")), ("plan.json", &plan(&changes).to_string())]);
    fix(&sandbox, &["--ignore-changes", "acme_thing.a"]).exits(2).says("name an attribute too");
    fix(&sandbox, &["--ignore-changes", "acme_thing.a.sizes"]).exits(2).says("has no difference at");
    fix(&sandbox, &["--ignore-changes", "acme_thing.a[0].size", "--check"]).exits(0).says("another instance");
    fix(&sandbox, &["--ignore-changes", "acme_thing.a.size", "--check"]).exits(3);
}

#[test]
fn a_named_variable_file_is_edited_wherever_it_lies() {
    let mut plan = plan(&[update("acme_thing.a", json!({"ttl": "3600"}), json!({"ttl": "1h"}))]);
    plan["variables"] = json!({"ttl": {"value": "1h"}});
    let source = "variable \"ttl\" {}\n".to_owned() + &thing("  ttl = var.ttl\n");
    let sandbox = Sandbox::with(&[
        ("app/main.tf", &source),
        ("envs/prod.tfvars", "ttl = \"1h\"\n"),
        ("plan.json", &plan.to_string()),
    ]);
    fix(&sandbox, &["app", "--var-file", "envs/prod.tfvars", "--accept", "acme_thing.a.ttl"]).exits(0);
    assert_eq!((sandbox.read("envs/prod.tfvars"), sandbox.read("app/main.tf")), ("ttl = \"3600\"\n".into(), source));
}

#[test]
fn each_answer_decides_one_difference() {
    let source = thing("  a = 1\n  b = 1\n  c = 1\n  d = 1\n");
    let sandbox = planned(&source, json!({"a": 2, "b": 2, "c": 2, "d": 2}), json!({"a": 1, "b": 1, "c": 1, "d": 1}));
    let ask = |answers| sandbox.pipe(&["fix", "--plan", "plan.json", "--interactive"], answers);
    ask("a\n").exits(2).says("nothing was edited");
    assert_eq!(sandbox.read("main.tf"), source);
    ask("what\na\nn\ni\nq\n").exits(0).says("(2/4) update acme_thing.a").says("-  b = 1\n+  b = 2");
    assert_eq!(
        sandbox.read("main.tf"),
        thing("  a = 2\n  b = 1\n  c = 1\n  d = 1\n\n  lifecycle {\n    ignore_changes = [c]\n  }\n")
    );
}

#[test]
fn paths_can_still_follow_two_dashes() {
    let noisy = crate::support::machine("a", crate::support::MAC_AS_WRITTEN);
    let sandbox = Sandbox::with(&[("-a/main.tf", &noisy), ("b/main.tf", &noisy)]);
    sandbox.run(&["fix", "--", "-a"]).exits(0).prints("-a/main.tf\n");
}

#[test]
fn an_element_is_added_where_the_state_has_it() {
    let sides = [json!({"zones": ["z", "b", "c", "d"]}), json!({"zones": ["z", "c"]})];
    assert_cure("  zones = [\"z\", \"c\"]\n", sides, "--accept", ".zones", "  zones = [\"z\", \"b\", \"c\", \"d\"]\n");
    let sides = [json!({"rule": [{"port": 1}, {"port": 2}]}), json!({"rule": [{"port": 2}]})];
    let (first, second) = ("  rule {\n    port = 1\n  }\n", "  # Last.\n  rule {\n    port = 2\n  }\n");
    assert_cure(second, sides, "--accept", ".rule", &format!("{first}\n{second}"));
}

/// Terraform ignores all of an object for `input["at"]`, and nothing of a map for `input.at`.
#[test]
fn a_key_of_an_object_is_ignored_with_a_dot() {
    for (value, entry) in [
        ("{ at = timestamp() }", "[input.at]"),
        ("tomap({ at = timestamp() })", "[input[\"at\"]]"),
        ("{ \"a b\" = timestamp() }", ""),
    ] {
        let sandbox =
            Sandbox::with(&[("main.tf", &format!("resource \"terraform_data\" \"a\" {{\n  input = {value}\n}}\n"))]);
        sandbox.run(&["fix"]);
        let after = sandbox.read("main.tf");
        assert_eq!(
            after.lines().find_map(|line| line.trim().strip_prefix("ignore_changes = ")).unwrap_or_default(),
            entry
        );
    }
}

#[test]
fn a_diff_does_not_show_how_a_sensitive_argument_is_put_together() {
    let source = thing("  text = base64encode(\"canary\")\n  permissions = \"600\"\n");
    let mut change = update(
        "acme_thing.a",
        json!({"text": "Y2FuYXJ5", "permissions": "0600"}),
        json!({"text": "Y2FuYXJ5", "permissions": "600"}),
    );
    change["change"]["after_sensitive"] = json!({"text": true});
    let sandbox = Sandbox::with(&[("main.tf", &source), ("plan.json", &plan(&[change]).to_string())]);
    let asked = sandbox.pipe(&["fix", "--plan", "plan.json", "--interactive"], "n\n").stderr;
    for shown in [fix(&sandbox, &["--diff", "--accept", "acme_thing.a"]).stdout, asked] {
        assert!(shown.contains("text        = (sensitive)") && !shown.contains("canary"), "{shown}");
    }
}

#[test]
fn accepting_a_change_of_one_instance_changes_no_other() {
    let (stored, wanted) = (json!({"size": "small"}), json!({"size": "large"}));
    let mut created = update("acme_thing.a[1]", Value::Null, wanted.clone());
    created["change"]["actions"] = json!(["create"]);
    let both = plan(&[update("acme_thing.a[0]", stored.clone(), wanted.clone()), created]).to_string();
    let sandbox = Sandbox::with(&[("main.tf", &thing("  count = 2\n  size  = \"large\"\n")), ("plan.json", &both)]);
    fix(&sandbox, &["--check", "--accept", "acme_thing.a[0].size"]).exits(0);
    fix(&sandbox, &["--check", "--accept", "acme_thing.a.size"]).exits(3);

    let call = |source: &str| format!("module \"m\" {{\n  source = \"{source}\"\n}}\n");
    let one = plan(&[update("module.m.acme_thing.a", stored, wanted)]).to_string();
    let sandbox =
        Sandbox::with(&[("main.tf", &call("./m")), ("m/main.tf", &thing("  size = \"large\"\n")), ("plan.json", &one)]);
    fix(&sandbox, &["--check", "--accept", "module.m.acme_thing.a"]).exits(3);
    sandbox.write("stage/main.tf", call("../m"));
    fix(&sandbox, &["--check", "--accept", "module.m.acme_thing.a"]).exits(0);
}

#[test]
fn a_key_that_was_typed_after_the_plan_is_not_overwritten() {
    let source = thing("  tags = local.tags\n") + "locals {\n  tags = { a = \"1\", b = \"typed\" }\n}\n";
    let sandbox = planned(&source, json!({"tags": {"a": "1", "b": "old"}}), json!({"tags": {"a": "1"}}));
    fix(&sandbox, &["--accept", "acme_thing.a.tags"]).says("The plan no longer matches the source");
    assert_eq!(sandbox.read("main.tf"), source);
}

#[test]
fn each_question_shows_its_own_entry() {
    let sandbox = planned(&thing("  a = 1\n  b = 2\n"), json!({"a": 5, "b": 6}), json!({"a": 1, "b": 2}));
    sandbox
        .pipe(&["fix", "--plan", "plan.json", "-i"], "n\nn\n")
        .says("ignore_changes = [a]")
        .says("ignore_changes = [b]");
}

#[test]
fn an_accepted_list_gets_the_stored_order() {
    for (written, stored) in
        [(["n", "1", "m", "1"], ["n", "5", "m", "1"]), (["a", "b", "c", "y"], ["z", "a", "b", "c"])]
    {
        let line = |list: [&str; 4]| format!("  args = {list:?}\n");
        assert_cure(
            &line(written),
            [json!({"args": stored}), json!({"args": written})],
            "--accept",
            ".args",
            &line(stored),
        );
    }
}

#[test]
fn an_empty_value_is_written_where_it_differs_from_none() {
    let source = |value: &str| format!("resource \"terraform_data\" \"a\" {{\n  input = {{ k = {value} }}\n}}\n");
    let change = json!({"address": "terraform_data.a", "change": {"actions": ["update"], "before": {"input": {"k": ""}}, "after": {"input": {"k": "x"}}}});
    let sandbox = Sandbox::with(&[("main.tf", &source("\"x\"")), ("plan.json", &plan(&[change]).to_string())]);
    fix(&sandbox, &["--accept", "terraform_data.a.input"]).exits(0);
    assert_eq!(sandbox.read("main.tf"), source("\"\""));
}
