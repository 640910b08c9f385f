//! What `json` and `diff` make of the tables. Each default and verdict here is also in the provider's documentation.

use serde_json::{Value, json};

use crate::support::{Sandbox, corpus};

fn module(provider: &str, version: &str, resource: &str) -> String {
    let required = format!("{provider} = {{ source = \"hashicorp/{provider}\", version = \"{version}\" }}");
    format!("terraform {{\nrequired_providers {{\n{required}\n}}\n}}\n{resource}\n")
}

fn instance(text: &str, options: &[&str]) -> Value {
    let sandbox = Sandbox::with(&[("main.tf", text)]);
    sandbox.run(&[&["json", "--instances"], options].concat()).exits(0).json()["resources"][0].take()
}

fn compared(old: &str, new: &str, options: &[&str]) -> Value {
    let sandbox = Sandbox::with(&[("old/main.tf", old), ("new/main.tf", new)]);
    sandbox.run(&[&["diff", "old", "new", "--format", "json"], options].concat()).json()
}

#[test]
fn instances_have_their_defaults_and_list_them() {
    let queue = "resource \"aws_sqs_queue\" \"a\" {\ndelay_seconds = \"5\"\n}";
    let found = instance(queue, &[]);
    assert_eq!((&found["values"]["delay_seconds"], &found["values"]["fifo_queue"]), (&json!(5), &json!(false)));
    let defaulted = found["defaulted"].as_array().unwrap();
    assert!(defaulted.contains(&json!("fifo_queue")) && !defaulted.contains(&json!("delay_seconds")), "{found}");
    assert_eq!(instance(queue, &["--as-written"])["values"].get("fifo_queue"), None);
}

#[test]
fn where_several_majors_are_possible_only_what_they_agree_on_counts() {
    for (version, sku) in [("~> 3.0", json!("Basic")), ("~> 4.0", json!("Standard")), (">= 3.0", Value::Null)] {
        let values = &instance(&module("azurerm", version, "resource \"azurerm_lb\" \"a\" {}"), &[])["values"];
        assert_eq!((&values["sku"], &values["sku_tier"]), (&sku, &json!("Regional")), "{version}");
    }
}

#[test]
fn json_gains_no_argument_that_a_later_major_refuses() {
    let text = module(
        "azurerm",
        "~> 3.0",
        "resource \"azurerm_network_interface\" \"a\" {}\nresource \"azurerm_lb\" \"a\" {}",
    );
    let all = Sandbox::with(&[("main.tf", &text)]).run(&["json"]).exits(0).json();
    assert_eq!(all["resource"]["azurerm_network_interface"]["a"].get("enable_ip_forwarding"), None);
    assert_eq!(all["resource"]["azurerm_lb"]["a"]["sku"], "Basic");
    assert_eq!(instance(&text, &[])["values"]["sku"], "Basic");
}

#[test]
fn a_policy_is_the_same_in_any_order_and_with_one_value_or_a_list_of_it() {
    let policy = |statements: &str| {
        format!("resource \"aws_iam_policy\" \"a\" {{\npolicy = jsonencode({{ Statement = [{statements}] }})\n}}\n")
    };
    let old = policy(r#"{ Action = "a", Resource = ["x", "y"] }, { Action = "b" }"#);
    let alike = policy(r#"{ Action = ["b"] }, { Action = ["a"], Resource = ["y", "x"] }"#);
    assert_eq!(compared(&old, &alike, &[])["differences"], json!([]));
    assert_ne!(compared(&old, &alike.replace("\"y\"", "\"z\""), &[])["differences"], json!([]));
}

#[test]
fn a_call_of_jsonencode_equals_the_very_text_that_it_gives() {
    let local = |value: &str| format!("variable \"v\" {{}}\nlocals {{\na = {value}\n}}\n");
    for (text, call, is_same) in [
        (r#""{\"a\":1,\"b\":2}""#, "jsonencode({ b = 2, a = 1 })", true),
        (r#""{\"b\":2,\"a\":1}""#, "jsonencode({ b = 2, a = 1 })", false),
        (r#""{\"a\":\"${var.v}\"}""#, "jsonencode({ a = var.v })", false),
    ] {
        assert_eq!(compared(&local(text), &local(call), &[])["differences"] == json!([]), is_same, "{text}");
    }
}

#[test]
fn an_action_names_the_argument_that_replaces() {
    let database = |encrypted: bool, class: &str| {
        let body = format!("storage_encrypted = {encrypted}\ninstance_class = \"{class}\"");
        module("aws", "6.46.0", &format!("resource \"aws_db_instance\" \"a\" {{\n{body}\n}}"))
    };
    for (new, action, because) in
        [(database(true, "b"), "replace", "storage_encrypted"), (database(false, "b"), "update", "instance_class")]
    {
        let found = &compared(&database(false, "a"), &new, &["--instances"])["actions"][0];
        assert_eq!((&found["action"], &found["because"]), (&json!(action), &json!([because])), "{found}");
    }
}

#[test]
fn a_variable_that_reaches_an_argument_named_like_a_secret_is_masked_with_no_table() {
    let text = "variable \"a\" {\ndefault = \"CANARY\"\n}\nresource \"acme_user\" \"a\" {\napi_token = var.a\nname = \"b\"\n}\n";
    assert_eq!(instance(text, &[])["values"], json!({"api_token": "(sensitive)", "name": "b"}));
}

#[test]
fn a_secret_is_masked_inside_an_expression_a_document_and_a_default() {
    let release = "resource \"helm_release\" \"a\" {\nset_sensitive = concat(var.more, [{ name = \"a\", value = \"CANARY-1\" }])\n}";
    let task = |member: &str| {
        format!("resource \"aws_ecs_task_definition\" \"a\" {{\ncontainer_definitions = jsonencode([{member}])\n}}\n")
    };
    let variables = "variable \"more\" {}\nvariable \"a\" {\ndefault = \"CANARY-1\"\n}\n";
    for resource in [
        module("helm", "3.1.2", release),
        task("{ password = var.a }"),
        task("{ environment = [{ name = \"DB_PASSWORD\", value = var.a }] }"),
        "resource \"aws_db_instance\" \"a\" {\npassword = var.a\n}\n".into(),
    ] {
        let variables = if resource.contains("var.a") { variables } else { "variable \"more\" {}\n" };
        let old = format!("{variables}{resource}");
        assert!(!instance(&old, &[]).to_string().contains("CANARY"), "{old}");
        for options in [&[][..], &["--resolve"], &["--instances"]] {
            let shown = compared(&old, &old.replace("CANARY-1", "CANARY-2"), options);
            assert!(shown["differences"] != json!([]) && !shown.to_string().contains("CANARY"), "{options:?} {shown}");
        }
    }
}

/// Terraform gives a reader the empty string, and fails on a null in a template.
#[test]
fn json_keeps_an_empty_value_that_something_reads() {
    let role = "resource \"aws_iam_role\" \"a\" {\ndescription = \"\"\npermissions_boundary = \"\"\n}\n";
    for (reader, kept) in [("aws_iam_role.a.name", 0), ("aws_iam_role.a.description", 1), ("aws_iam_role.a", 2)] {
        let text = format!("{role}output \"a\" {{\nvalue = {reader}\n}}\n");
        let all = Sandbox::with(&[("main.tf", &text)]).run(&["json"]).exits(0).json();
        let members = all["resource"]["aws_iam_role"]["a"].as_object().unwrap();
        assert_eq!(members.values().filter(|value| *value == "").count(), kept, "{reader}");
    }
}

#[test]
fn a_default_equals_its_omission_also_for_a_reader_and_not_across_majors() {
    let queue = |line: &str| {
        format!(
            "resource \"aws_sqs_queue\" \"a\" {{\n{line}\n}}\noutput \"a\" {{\nvalue = aws_sqs_queue.a.delay_seconds\n}}\n"
        )
    };
    assert_eq!(compared(&queue("delay_seconds = 0"), &queue(""), &["--instances"])["differences"], json!([]));
    let balancer = |version, sku| module("azurerm", version, &format!("resource \"azurerm_lb\" \"a\" {{\n{sku}\n}}"));
    for options in [&[][..], &["--instances"]] {
        let of_sku = |old, new| {
            let found = compared(&balancer("~> 3.0", old), &balancer("~> 4.0", new), options);
            found["differences"].as_array().unwrap().iter().find(|it| it["path"] == "sku").map(|it| it["after"].clone())
        };
        assert_eq!(of_sku("", ""), Some(json!("Standard")));
        assert_eq!(of_sku("sku = \"Standard\"", "sku = \"Standard\""), None);
    }
}

/// Each of these was planned with the real provider.
#[test]
fn what_only_the_harvest_set_is_no_default_and_no_equivalence() {
    assert_eq!(instance("resource \"helm_release\" \"a\" {}", &[])["values"].get("version"), None);
    assert_eq!(instance("resource \"aws_chime_voice_connector\" \"a\" {}", &[])["values"].get("aws_region"), None);
    let member =
        |name| format!("resource \"google_project_iam_member\" \"a\" {{\nmember = \"principalSet://a/{name}\"\n}}\n");
    assert_eq!(compared(&member("app"), &member("App"), &["--instances"])["actions"][0]["action"], "replace");
}

#[test]
fn a_computed_argument_that_is_taken_out_keeps_its_value() {
    let subnet = |line: &str| format!("resource \"aws_subnet\" \"a\" {{\n{line}\n}}\n");
    let found = compared(&subnet("availability_zone = \"a\""), &subnet(""), &["--instances"]);
    assert_eq!((&found["differences"][0]["path"], &found["actions"]), (&json!("availability_zone"), &json!([])));
}

#[test]
fn a_policy_that_the_provider_would_respell_stays_unknown() {
    for (statements, is_known) in [
        ("Statement = [{ Action = \"a\" }]", true),
        ("statement = [{ action = \"a\" }]", false),
        ("Statement = [{ Condition = { Bool = { a = true } } }]", false),
        ("Statement = [{ Principal = { AWS = [\"1\", \"2\"] } }]", false),
    ] {
        let text = format!(
            "data \"aws_iam_policy_document\" \"a\" {{\nsource_policy_documents = [jsonencode({{ {statements} }})]\n}}\n\
             output \"a\" {{\nvalue = data.aws_iam_policy_document.a.json\n}}\n"
        );
        let all = Sandbox::with(&[("main.tf", &text)]).run(&["json", "--instances"]).exits(0).json();
        assert_eq!(all["outputs"]["a"]["value"].is_object(), is_known, "{statements}");
    }
}

#[test]
fn a_users_table_of_format_1_keeps_its_meaning() {
    let disk = "terraform {\nrequired_providers {\nacme = { source = \"acme/acme\" }\n}\n}\n\
        resource \"acme_disk\" \"a\" {\nlabels = {}\npassphrase = \"CANARY\"\npolicy = \"{\\\"a\\\": 1}\"\nsnapshot {}\n}\n";
    let table = std::fs::read_to_string(corpus("format-1").join("schemas/acme-1.txt")).unwrap();
    let expected =
        json!({"passphrase": "(sensitive)", "policy": {"a": 1}, "snapshot": [{"keep": 7}], "tier": "standard"});
    for (name, config, options) in
        [("a.txt", "", &["--schema", "a.txt"][..]), ("tables/a.txt", "schemas = [\"tables/a.txt\"]\n", &[])]
    {
        let sandbox =
            Sandbox::with(&[("main.tf", disk), (".tfcanon.hcl", config), (name, &table.replace('\n', "\r\n"))]);
        let run = sandbox.run(&[&["json", "--instances"], options].concat()).exits(0);
        assert_eq!(run.json()["resources"][0]["values"], expected);
    }
    let sandbox = Sandbox::with(&[("main.tf", disk), ("a.txt", &table.replace("keep number", "keep numbr"))]);
    sandbox.run(&["json", "--schema", "a.txt"]).exits(2).says("a.txt").says("line 10");
}
