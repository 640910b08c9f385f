//! `--schema`, and the JSON arguments that the packs know without it.

use serde_json::{Value, json};

use crate::support::{Run, Sandbox, tool};

fn with_schema(files: &[(&str, &str)]) -> Sandbox {
    let rule = json!({"attributes": {"port": {"type": "number"}, "note": {"type": "string"}}});
    let block = json!({
        "attributes": {
            "name": {"type": "string"}, "on": {"type": "bool"}, "ports": {"type": ["set", "number"]},
            "password": {"type": "string", "sensitive": true}, "ingress": {"type": ["set", ["object", {"port": "number", "note": "string"}]]},
        },
        "block_types": {"rule": {"nesting_mode": "set", "block": rule}, "timeouts": {"nesting_mode": "single", "block": rule}},
    });
    let schema = json!({"format_version": "1.0", "provider_schemas": {"x/y/a": {"resource_schemas": {"a_b": {"block": block}}}}});
    Sandbox::with(&[files, &[("schema.json", &schema.to_string())]].concat())
}

const ONE_WAY: &str = "resource \"a_b\" \"c\" {\n  name = 1\n  on = \"true\"\n  ports = [\"80\", 9, 80]\n  password = \"canary\"\n  \
    rule {\n    port = \"2\"\n  }\n  rule {\n    port = 1\n    note = null\n  }\n  ingress {\n    port = 3\n  }\n  timeouts {\n    port = 4\n  }\n}\n";

#[test]
fn values_take_their_declared_types() {
    let sandbox = with_schema(&[("main.tf", ONE_WAY)]);
    let mut expected = json!({
        "ingress": [{"note": null, "port": 3}], "name": "1", "on": true, "password": "(sensitive)", "ports": [9, 80],
        "rule": [{"port": 1}, {"port": 2}], "timeouts": [{"port": 4}],
    });
    assert_eq!(sandbox.run(&["json", "--schema", "schema.json"]).exits(0).json()["resource"]["a_b"]["c"], expected);
    expected["ingress"] = json!([{"port": 3}]);
    expected["timeouts"] = json!({"port": 4});
    assert_eq!(
        sandbox.run(&["json", "--schema", "schema.json", "--instances"]).json()["resources"][0]["values"],
        expected
    );
    sandbox.run(&["json", "--schema", "main.tf"]).exits(2).says("not the output of `terraform providers schema -json`");
}

#[test]
fn two_spellings_of_one_meaning_do_not_differ() {
    let other_way = |password: &str| {
        let body = json!({
            "name": "1", "on": true, "ports": "${toset([80, 9])}", "password": password, "ingress": [{"port": "3", "note": null}],
            "rule": [{"port": 1}, {"port": 2}], "timeouts": {"port": 4},
        });
        json!({"resource": {"a_b": {"c": body}}}).to_string()
    };
    let sandbox = with_schema(&[
        ("a/main.tf", ONE_WAY),
        ("b/main.tf.json", &other_way("canary")),
        ("c/main.tf.json", &other_way("other")),
    ]);
    for options in [&[][..], &["--instances"]] {
        sandbox.run(&[&["diff", "a", "b"], options].concat()).exits(3);
        sandbox.run(&[&["diff", "a", "b", "--schema", "schema.json"], options].concat()).exits(0);
        let run = sandbox.run(&[&["diff", "a", "c", "--schema", "schema.json"], options].concat());
        assert_eq!(
            run.exits(3).stdout.split_once('\n').unwrap().1,
            "- password: (sensitive)\n+ password: (sensitive)\n"
        );
    }
}

#[test]
fn a_policy_is_the_same_as_a_heredoc_and_as_jsonencode() {
    for (type_name, argument, code) in [
        ("aws_iam_policy", "policy", 0),
        ("google_project_iam_policy", "policy_data", 0),
        ("aws_instance", "user_data", 3),
    ] {
        let resource = |value: &str| format!("resource \"{type_name}\" \"p\" {{\n  {argument} = {value}\n}}\n");
        let (heredoc, encoded) =
            ("<<EOT\n{\"b\": \"${a.b.arn}/*\", \"a\": [1]}\nEOT", "jsonencode({ a = [1], b = \"${a.b.arn}/*\" })");
        let sandbox = Sandbox::with(&[("old/main.tf", &resource(heredoc)), ("new/main.tf", &resource(encoded))]);
        sandbox.run(&["diff", "old", "new"]).exits(code);
        sandbox.run(&["diff", "old", "new", "--instances"]).exits(code);
        sandbox.run(&["fix", "--check"]).exits(0);
    }
}

#[test]
#[ignore = "needs terraform and the vault provider"]
fn a_folder_is_asked_for_its_schema() {
    let sandbox = Sandbox::with(&[("main.tf", "resource \"vault_token\" \"t\" {\n  num_uses = \"3\"\n}\n")]);
    sandbox.run(&["json", "--schema", "."]).exits(2).says("init");
    Run::of(sandbox.command(tool("terraform")).args(["init", "-input=false"]), b"").exits(0);
    assert_eq!(
        sandbox.run(&["json", "--schema", ".", "--get", "vault_token.t.num_uses"]).exits(0).json(),
        Value::from(3)
    );
}
