//! `fix --plan` for a provider that no pack knows, on plans written to show one thing each.

use serde_json::{Value, json};

use crate::support::{Run, Sandbox};

/// An update of `address`, such as `module.m.acme_thing.a["x"]`.
pub fn update(address: &str, before: Value, after: Value) -> Value {
    let (module, resource) = address.split_at(address.find("acme_thing").unwrap());
    let (name, key) =
        resource["acme_thing.".len()..].split_once('[').unwrap_or((&resource["acme_thing.".len()..], "null]"));
    json!({
        "address": address, "module_address": module.trim_end_matches('.'), "mode": "managed", "type": "acme_thing", "name": name,
        "index": serde_json::from_str::<Value>(key.trim_end_matches(']')).unwrap(), "provider_name": "example.com/acme/acme",
        "change": { "actions": ["update"], "before": before, "after": after },
    })
}

pub fn plan(changes: &[Value]) -> Value {
    json!({ "format_version": "1.2", "planned_values": {}, "resource_changes": changes, "timestamp": "2026-01-01T00:00:00Z" })
}

/// Fixes with `plan` as the first plan and as the one after an apply.
fn fix_twice_seen(sandbox: &Sandbox, mut plan: Value) -> Run {
    sandbox.write("first.json", plan.to_string());
    plan["timestamp"] = "2026-01-01T00:01:00Z".into();
    plan["resource_changes"].as_array_mut().unwrap().retain(|change| change["change"]["actions"] != json!(["create"]));
    sandbox.write("again.json", plan.to_string());
    sandbox.run(&["fix", "--plan", "first.json", "--again", "again.json"]).exits(0)
}

pub fn thing(body: &str) -> String {
    format!("resource \"acme_thing\" \"a\" {{\n{body}}}\n")
}

#[track_caller]
fn assert_edit(source: &str, changes: &[Value], from: &str, to: &str) {
    let sandbox = Sandbox::with(&[("main.tf", source)]);
    let run = fix_twice_seen(&sandbox, plan(changes));
    assert!(source.contains(from));
    assert_eq!(sandbox.read("main.tf"), source.replace(from, to), "{}", run.stderr);
}

#[test]
fn noise_goes_and_a_real_change_beside_it_stays() {
    let source = thing("  size = 2\n  ttl  = \"1h\" # why\n");
    let with_size =
        |size| plan(&[update("acme_thing.a", json!({"size": size, "ttl": "3600"}), json!({"size": 2, "ttl": "1h"}))]);
    for (size_after_apply, ttl) in [(2, "\"3600\""), (1, "\"1h\"")] {
        let mut again = with_size(size_after_apply);
        again["timestamp"] = "2026-01-01T00:01:00Z".into();
        let (first, again) = (with_size(1).to_string(), again.to_string());
        let sandbox = Sandbox::with(&[("main.tf", &source), ("first.json", &first), ("again.json", &again)]);
        sandbox.run(&["fix", "--plan", "first.json", "--again", "again.json"]).exits(0);
        // If the real change is still there, the apply may have failed, and then it shows nothing about the lookalike.
        assert_eq!(sandbox.read("main.tf"), source.replace("\"1h\"", ttl));
    }
}

#[test]
fn a_name_from_a_plan_is_never_written_as_code() {
    let accept = |before: Value| {
        let sandbox = Sandbox::with(&[("main.tf", &thing("  size = 1\n"))]);
        sandbox.write("plan.json", plan(&[update("acme_thing.a", before, json!({"size": 1}))]).to_string());
        sandbox.run(&["fix", "--plan", "plan.json", "--accept", "acme_thing.a"]).exits(0);
        sandbox.read("main.tf")
    };
    assert_eq!(accept(json!({"size": 1, "count = 0\nb": "x"})), thing("  size = 1\n"));
    assert_eq!(
        accept(json!({"size": 1, "tags": [{"a/b": "x"}]})),
        thing("  size = 1\n  tags = [{ \"a/b\" = \"x\" }]\n")
    );
}

#[test]
fn an_element_of_a_set_is_found_by_its_value() {
    let source = thing(
        "  rule {\n    name = \"z\"\n    host = \"B.example\"\n  }\n  rule {\n    name = \"a\"\n    host = \"Kept\"\n  }\n",
    );
    let rules = |host| json!({"rule": [{"name": "a", "host": "Kept"}, {"name": "z", "host": host}]});
    assert_edit(&source, &[update("acme_thing.a", rules("b.example"), rules("B.example"))], "B.example", "b.example");
}

#[test]
fn a_dynamic_block_is_followed_to_its_entry() {
    let block = "  dynamic \"rule\" {\n    for_each = local.rules\n    content {\n      name = rule.key\n      wait = rule.value\n    }\n  }\n";
    let source = format!("locals {{\n  rules = {{ a = \"60s\", b = \"5s\" }}\n}}\n{}", thing(block));
    let rules = |wait| json!({"rule": [{"name": "a", "wait": wait}, {"name": "b", "wait": "5s"}]});
    assert_edit(&source, &[update("acme_thing.a", rules("1m"), rules("60s"))], "\"60s\"", "\"1m\"");
}

#[test]
fn a_local_with_another_reader_is_wrapped_at_its_use() {
    let source = format!(
        "locals {{\n  host = \"Db\"\n}}\noutput \"host\" {{\n  value = local.host\n}}\n{}",
        thing("  host = local.host\n")
    );
    let change = update("acme_thing.a", json!({"host": "db"}), json!({"host": "Db"}));
    assert_edit(&source, &[change], "host = local.host", "host = lower(local.host)");
}

#[test]
fn a_reference_is_never_overwritten_with_a_literal() {
    let change = update("acme_thing.a", json!({"ttl": "3600"}), json!({"ttl": "1h"}));
    assert_edit(&thing("  ttl = other_thing.b.ttl\n"), &[change], "", "");
}

#[test]
fn keys_are_added_to_and_removed_from_a_document() {
    let source = thing("  body = <<-JSON\n    {\n      \"a\": 1,\n      \"x\": [],\n      \"y\": {}\n    }\n  JSON\n");
    let change = update(
        "acme_thing.a",
        json!({"body": r#"{"a":1,"b":true,"c":"d"}"#}),
        json!({"body": r#"{"a":1,"x":[],"y":{}}"#}),
    );
    assert_edit(&source, &[change], "\"x\": [],\n      \"y\": {}", "\"b\": true,\n      \"c\": \"d\"");
}

#[test]
fn a_setting_that_is_not_read_back_is_never_deleted() {
    let change = update("acme_thing.a", json!({"body": r#"{"a":1}"#}), json!({"body": r#"{"a":1,"replicas":0}"#}));
    assert_edit(&thing("  body = jsonencode({ a = 1, replicas = 0 })\n"), &[change], "", "");
}

#[test]
fn a_new_instance_does_not_hold_up_its_siblings() {
    let mut created = update("acme_thing.a[1]", Value::Null, json!({"ttl": "1h"}));
    created["change"]["actions"] = json!(["create"]);
    let noisy = update("acme_thing.a[0]", json!({"ttl": "3600"}), json!({"ttl": "1h"}));
    assert_edit(&thing("  count = 2\n  ttl   = \"1h\"\n"), &[noisy, created], "\"1h\"", "\"3600\"");
}

#[test]
fn a_value_that_moved_outside_terraform_is_a_change() {
    let source = thing("  ttl = \"1h\"\n");
    let sandbox = Sandbox::with(&[("main.tf", &source)]);
    let mut plan = plan(&[update("acme_thing.a", json!({"ttl": "3600"}), json!({"ttl": "1h"}))]);
    plan["resource_drift"] = json!([update("acme_thing.a", json!({"ttl": "60"}), json!({"ttl": "3600"}))]);
    fix_twice_seen(&sandbox, plan).says("Kept 1 real change");
    assert_eq!(sandbox.read("main.tf"), source);
}

#[test]
fn a_resource_edited_since_the_plan_is_refused() {
    let change = update("acme_thing.a", json!({"size": 1, "ttl": "3600"}), json!({"size": 1, "ttl": "1h"}));
    let mut plan = plan(&[change]);
    let expressions = json!({"size": {"constant_value": 1}, "ttl": {"constant_value": "1h"}});
    plan["configuration"] =
        json!({"root_module": {"resources": [{"address": "acme_thing.a", "expressions": expressions}]}});
    for body in [
        "  size = 1\n  ttl  = \"2h\"\n",
        "  size = 2\n  ttl  = \"1h\"\n",
        "  ttl = \"1h\"\n",
        "  size = 1\n  ttl  = \"1h\"\n  more = 1\n",
    ] {
        let sandbox = Sandbox::with(&[("main.tf", &thing(body))]);
        fix_twice_seen(&sandbox, plan.clone()).says("no longer matches the source");
        assert_eq!(sandbox.read("main.tf"), thing(body));
    }
}

#[test]
fn a_downloaded_module_is_named_and_left() {
    let inner = thing("  ttl = \"1h\"\n");
    let sandbox = Sandbox::with(&[
        ("main.tf", "module \"m\" {\n  source = \"acme/thing/acme\"\n}\n"),
        (".terraform/modules/m/main.tf", &inner),
    ]);
    let mut plan = plan(&[update("module.m.acme_thing.a", json!({"ttl": "3600"}), json!({"ttl": "1h"}))]);
    plan["configuration"] = json!({"root_module": {"module_calls": {"m": {"source": "acme/thing/acme"}}}});
    fix_twice_seen(&sandbox, plan).says("downloaded module (acme/thing/acme)");
    assert_eq!(sandbox.read(".terraform/modules/m/main.tf"), inner);
}

#[test]
fn a_variable_is_edited_in_the_file_that_gave_its_value() {
    let source = format!("variable \"ttl\" {{\n  default = \"2h\"\n}}\n{}", thing("  ttl = var.ttl\n"));
    let sandbox =
        Sandbox::with(&[("main.tf", &source), ("prod.tfvars", "ttl = \"1h\"\n"), ("test.tfvars", "ttl = \"5m\"\n")]);
    let mut plan = plan(&[update("acme_thing.a", json!({"ttl": "3600"}), json!({"ttl": "1h"}))]);
    plan["variables"] = json!({"ttl": {"value": "1h"}});
    fix_twice_seen(&sandbox, plan);
    assert_eq!([sandbox.read("main.tf"), sandbox.read("prod.tfvars")], [source, "ttl = \"3600\"\n".into()]);
}

#[test]
fn accept_adopts_what_is_named_and_no_secret() {
    let source = thing("  size  = 2\n  name  = \"B\"\n  token = \"old\"\n  cidrs = [\"a\"]\n");
    let before = json!({"size": 1, "name": "b", "token": "CANARY", "cidrs": ["a", "b"]});
    let mut change = update("acme_thing.a", before, json!({"size": 2, "name": "B", "token": "old", "cidrs": ["a"]}));
    change["change"]["before_sensitive"] = json!({"token": true});
    let sandbox = Sandbox::with(&[("main.tf", &source), ("plan.json", &plan(&[change]).to_string())]);
    let accept = |address| sandbox.run(&["fix", "--plan", "plan.json", "--accept", address]);

    accept("acme_thing.b").exits(2).says("did you mean `acme_thing.a`");
    accept("acme_thing.a.size").exits(0);
    assert_eq!(sandbox.read("main.tf"), source.replace('2', "1"));
    sandbox.write("main.tf", &source);
    let run = accept("acme_thing.a").exits(0).says("never copied").says("widen a list");
    assert!(!run.stderr.contains("CANARY"));
    assert_eq!(sandbox.read("main.tf"), source.replace('2', "1").replace('B', "b"));
}

#[test]
fn a_secret_is_hidden_where_the_plan_does_not_mask_it() {
    let mut change = update(
        "acme_thing.a",
        json!({"token": "CANARY-1", "url": "https://CANARY-1@a"}),
        json!({"token": "x", "url": "<b>|`"}),
    );
    change["change"]["before_sensitive"] = json!({"token": true});
    let sandbox = Sandbox::with(&[
        ("main.tf", &thing("  token = \"x\"\n  url   = \"<b>|`\"\n")),
        ("plan.json", &plan(&[change]).to_string()),
    ]);
    for format in ["text", "json", "markdown"] {
        assert!(!sandbox.run(&["plan", "plan.json", "--format", format]).exits(3).stdout.contains("CANARY"));
    }
}

#[test]
fn markdown_keeps_a_value_inside_its_cell() {
    let change = update("acme_thing.a", json!({"text": "a|b`c"}), json!({"text": "d"}));
    let sandbox =
        Sandbox::with(&[("main.tf", &thing("  text = \"d\"\n")), ("plan.json", &plan(&[change]).to_string())]);
    let printed = sandbox.run(&["plan", "plan.json", "--format", "markdown"]).exits(3).stdout;
    assert!(printed.contains("| change | unknown | `text` | `` \"a\\|b`c\" `` | `\"d\"` | `main.tf:2` |"), "{printed}");
}

#[test]
fn a_list_with_another_reader_is_wrapped_element_by_element() {
    let local = "locals {\n  names = [\"A\", \"b\"]\n}\noutput \"all\" {\n  value = local.names\n}\n";
    let change = update("acme_thing.a", json!({"names": ["a", "b"]}), json!({"names": ["A", "b"]}));
    let source = format!("{local}{}", thing("  names = local.names\n"));
    assert_edit(&source, &[change], "names = local.names", "names = [for item in local.names : lower(item)]");
}

fn stamped(address: &str, before: &str) -> Value {
    let mut change = update(address, json!({"note": before}), json!({}));
    change["change"]["after_unknown"] = json!({"note": true});
    change
}

#[test]
fn an_edit_beside_an_impure_function_is_a_change() {
    let source = thing("  note = \"team-b ${timestamp()}\"\n");
    assert_edit(&source, &[stamped("acme_thing.a", "team-a 2026-01-01T00:00:00Z")], "", "");
    assert_edit(&thing("  note = timestamp()\n"), &[stamped("acme_thing.a", "fixed")], "", "");
    // An entry would hide a later edit of the team.
    assert_edit(&source, &[stamped("acme_thing.a", "team-b 2026-01-01T00:00:00Z")], "", "");
    let ignored = ")\n\n  lifecycle {\n    ignore_changes = [note]\n  }\n}";
    assert_edit(&thing("  note = timestamp()\n"), &[stamped("acme_thing.a", "2026-01-01T00:00:00Z")], ")\n}", ignored);
}

#[test]
fn an_impure_value_is_not_ignored_for_a_sibling_that_has_none() {
    let source = thing("  for_each = { a = timestamp(), b = \"new\" }\n  note     = each.value\n");
    let edited = update("acme_thing.a[\"b\"]", json!({"note": "old"}), json!({"note": "new"}));
    assert_edit(&source, &[stamped("acme_thing.a[\"a\"]", "2026-01-01T00:00:00Z"), edited], "", "");
    let sandbox = Sandbox::with(&[("main.tf", &source)]);
    sandbox.run(&["fix"]).exits(0);
    assert_eq!(sandbox.read("main.tf"), source);
}

#[test]
fn a_secret_of_an_unchanged_resource_is_hidden_in_source_lines() {
    let source = format!(
        "locals {{\n  db = {{ password = \"CANARY-db\", ttl = \"1h\" }}\n}}\n{}",
        thing("  ttl = local.db.ttl\n")
    );
    let mut quiet = update("acme_thing.b", json!({"password": "CANARY-db"}), json!({"password": "CANARY-db"}));
    quiet["change"]["actions"] = json!(["no-op"]);
    quiet["change"]["after_sensitive"] = json!({"password": true});
    let noisy = update("acme_thing.a", json!({"ttl": "3600"}), json!({"ttl": "1h"}));
    let sandbox = Sandbox::with(&[("main.tf", &source), ("plan.json", &plan(&[noisy, quiet]).to_string())]);
    assert!(!sandbox.run(&["plan", "plan.json"]).exits(3).stdout.contains("CANARY"));
    let diff = sandbox.run(&["fix", "--diff", "--plan", "plan.json", "--accept", "acme_thing.a"]).exits(0);
    assert!(diff.stdout.contains("+  db = { password = \"(sensitive)\", ttl = \"3600\" }"), "{}", diff.stdout);
    assert!(!diff.stderr.contains("format  = 1"), "a pack is offered for what nothing confirmed");
}

#[test]
fn an_edited_document_or_a_vanished_instance_is_stale() {
    let documents = (json!({"body": r#"{"a":1,"ttl":3600}"#}), json!({"body": r#"{"a":1,"ttl":"1h"}"#}));
    let change = update("acme_thing.a", documents.0, documents.1);
    assert_edit(&thing("  body = jsonencode({ a = 2, ttl = \"1h\" })\n"), &[change], "", "");
    let gone = update("acme_thing.a[1]", json!({"ttl": "3600"}), json!({"ttl": "1h"}));
    let sandbox = Sandbox::with(&[("main.tf", &thing("  count = 1\n  ttl   = \"1h\"\n"))]);
    fix_twice_seen(&sandbox, plan(&[gone])).says("it is not in the source");
}

#[test]
fn a_suffix_is_not_added_to_a_variable_that_may_be_empty() {
    let source = format!("variable \"path\" {{\n  default = \"\"\n}}\n{}", thing("  path = var.path\n"));
    let sandbox = Sandbox::with(&[("main.tf", &source)]);
    let mut plan = plan(&[update("acme_thing.a", json!({"path": "a/"}), json!({"path": "a"}))]);
    plan["variables"] = json!({"path": {"value": "a"}});
    fix_twice_seen(&sandbox, plan);
    assert_eq!(sandbox.read("main.tf"), source);
}

#[test]
fn a_value_that_the_plan_does_not_show_is_neither_absent_nor_edited() {
    let source = "resource \"acme_thing\" \"a\" {\n  zones = [\"b\"]\n}\n";
    let shown = json!({ "zones": ["b"], "note": null });
    for (before, after, sides) in [
        (Value::Null, shown.clone(), ["(not shown) -> [\"b\"]", "note: (not shown) -> null"]),
        (shown, Value::Null, ["[\"b\"] -> (not shown)", "note: null -> (not shown)"]),
    ] {
        let sandbox = Sandbox::with(&[("main.tf", source)]);
        sandbox.write("plan.json", plan(&[update("acme_thing.a", before, after)]).to_string());
        let report = sandbox.run(&["plan", "plan.json"]).stdout;
        assert!(sides.iter().all(|line| report.contains(line)), "{report}");
        assert!(report.contains("the plan does not show one side"), "{report}");
        for option in ["--accept", "--ignore-changes"] {
            sandbox.run(&["fix", "--plan", "plan.json", option, "acme_thing.a.zones"]).says("Nothing to fix");
            assert_eq!(sandbox.read("main.tf"), source);
        }
    }
}
