//! `tfcanon hcl`: its inputs, its notes, and where it writes.

use serde_json::json;

use crate::support::{Sandbox, corpus};
use crate::transpile::{convert_back, planned};

const QUEUE: &str = r#"{"resource": {"aws_sqs_queue": {"a": {"name": "${var.name}"}}}}"#;
const NATIVE_QUEUE: &str = "resource \"aws_sqs_queue\" \"a\" {\n  name = var.name\n}\n";

#[test]
fn a_folder_gives_its_json_files_and_names_the_overrides_that_it_leaves() {
    let sandbox = Sandbox::with(&[
        ("a.tf.json", QUEUE),
        ("b.tf.json", r#"{"variable": {"name": {}}}"#),
        ("c.tf", "locals {\n  kept = 1\n}\n"),
        ("override.tf.json", r#"{"variable": {"name": {"default": "x"}}}"#),
    ]);
    let run = sandbox.run(&["hcl"]).exits(0).says("override.tf.json is left out");
    assert_eq!(run.stdout, format!("variable \"name\" {{}}\n\n{NATIVE_QUEUE}"));
    assert_eq!(sandbox.run(&["hcl", "a.tf.json"]).exits(0).stdout, NATIVE_QUEUE);
    assert_eq!(
        sandbox.run(&["hcl", "override.tf.json"]).exits(0).stdout,
        "variable \"name\" {\n  default = \"x\"\n}\n"
    );
    sandbox.run(&["hcl", "c.tf"]).exits(2).says("is not in JSON syntax");
}

#[test]
fn it_writes_no_file_that_it_would_lose() {
    let sandbox = Sandbox::with(&[("a.tf.json", QUEUE), ("main.tf", "variable \"name\" {}\n")]);
    let before = sandbox.files();
    sandbox.run(&["hcl", "-o", "main.tf"]).exits(2).says("would be lost");
    sandbox.run(&["hcl", "a.tf.json", "-o", "main.tf"]).exits(2).says("would be lost");
    sandbox.run(&["hcl", "-o", "a.tf.json"]).exits(2).says("holds JSON syntax");
    assert_eq!(sandbox.files(), before);
    sandbox.run(&["hcl", "-o", "a.tf"]).exits(0).says("remove a.tf.json");
    assert_eq!(sandbox.read("a.tf"), NATIVE_QUEUE);
}

#[test]
fn a_variable_file_keeps_its_text_and_broken_json_is_named_by_its_line() {
    let sandbox = Sandbox::with(&[("a.tfvars.json", r#"{"//": "For tests.", "a": "${b}", "c": "{\"d\":1}"}"#)]);
    let native = sandbox.run(&["hcl", "a.tfvars.json"]).exits(0).stdout;
    assert_eq!(native, "# For tests.\n\na = \"$${b}\"\nc = \"{\\\"d\\\":1}\"\n");
    sandbox.write("main.tf.json", "{\n\"locals\": {\"a\": }\n}");
    sandbox.run(&["hcl"]).exits(2).says("main.tf.json:2");
}

#[test]
fn what_no_schema_settles_is_assumed_and_said() {
    let body = json!({"rule": [{"port": 1}], "labels": {"a": "b"}, "timeouts": {"create": "1m"}, "names": ["a"]});
    let set = json!({"set": [{"name": "a", "value": "b"}]});
    let text = json!({"resource": {"acme_thing": {"a": body}, "helm_release": {"a": set}}}).to_string();
    let sandbox = Sandbox::with(&[("main.tf.json", &text)]);
    let run = sandbox.run(&["hcl"]).exits(0).says("--schema").says("helm_release: assumed `set` as an argument");
    let run = run.says("acme_thing: assumed `rule`, `timeouts` as a block and `labels` as an argument");
    assert!(["  rule {\n", "  labels = {\n", "  set = [\n"].iter().all(|it| run.stdout.contains(it)), "{}", run.stdout);
    let run = sandbox.run(&["hcl", "--provider", "helm=2.17.0"]).exits(0);
    assert!(run.stdout.contains("  set {\n") && !run.stderr.contains("helm_release"), "{}", run.stdout);
}

#[test]
fn blocks_that_json_has_as_dynamic_ones_are_the_same_blocks_again() {
    let source = "resource \"aws_security_group\" \"a\" {\n  ingress {\n    to_port = 80\n  }\n}\n";
    let sandbox = Sandbox::with(&[("old/main.tf", source)]);
    sandbox.write("new/main.tf.json", sandbox.run(&["json", "--as-written", "old"]).exits(0).stdout);
    assert!(sandbox.read("new/main.tf.json").contains("dynamic"));
    sandbox.run(&["diff", "old", "new"]).exits(0);
    assert_eq!(sandbox.run(&["hcl", "new"]).exits(0).stdout, source);
}

#[test]
fn a_comment_stays_a_comment_whatever_it_holds() {
    let text = json!({"locals": {"//": "a\nb = 1\rc = 2", "d": 3}}).to_string();
    let native = Sandbox::with(&[("main.tf.json", &text)]).run(&["hcl"]).exits(0).stdout;
    assert_eq!(native, "locals {\n  # a\n  # b = 1\n  # c = 2\n  d = 3\n}\n");
}

#[test]
fn a_document_stays_a_string_where_a_call_could_change_it() {
    let native_of = |type_name: &str, name: &str, document: &str| {
        let text = json!({"resource": {type_name: {"a": {name: document}}}}).to_string();
        Sandbox::with(&[("main.tf.json", &text)]).run(&["hcl"]).exits(0).stdout
    };
    for (document, is_call) in [
        (r#"{"Version": "1", "Statement": []}"#, true),
        (r#"{"Resource": "${aws_sqs_queue.a.arn}"}"#, true),
        (r#"{"Resource": "arn:aws:s3:::${var.bucket}"}"#, true),
        (r#"{"Resource": ["${var.joined}"]}"#, false),
        (r#"{"Resource": ["a${join("\",\"", var.arns)}"]}"#, false),
        (r#"{"Resource": ${jsonencode(var.arns)}}"#, false),
        (r#"{"Resource": "a", "Resource": "b"}"#, false),
    ] {
        let native = native_of("aws_iam_policy", "policy", document);
        assert_eq!(native.contains("policy = jsonencode("), is_call, "{native}");
    }
    // The text itself is what is stored here.
    assert!(!native_of("aws_ssm_parameter", "value", r#"{"b": 1, "a": 2}"#).contains("jsonencode"));
}

#[test]
#[ignore = "needs terraform"]
fn terraform_gives_awkward_strings_and_long_code_their_values() {
    let [source, converted] = [(); 2].map(|()| Sandbox::copy_of(&corpus("hcl").join("expressions")));
    convert_back(&converted);
    assert_eq!(planned(&converted, "terraform"), planned(&source, "terraform"));
}
