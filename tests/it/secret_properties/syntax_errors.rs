//! A file that does not parse cannot say what is sensitive, so its errors show the text of no string literal.

use super::report::{Case, Report, Secret};
use super::{ask_server, start_server};
use crate::support::Sandbox;

/// A name, and a broken second line for a block.
const BROKEN_LINES: [(&str, &str); 11] = [
    ("comma after", "default = \"CANARY\","),
    ("error before", "default = = \"CANARY\""),
    ("no equals sign", "default \"CANARY\""),
    ("two strings", "default = \"CANARYone\" \"CANARYtwo\""),
    ("open string", "default = \"CANARY"),
    ("bad escape", "default = \"CANARY\\qCANARY\""),
    ("escaped quote", "default = \"a\\\"CANARY\","),
    ("template", "default = \"CANARY${var.a}CANARY${lower(\"CANARY\")}\","),
    ("broken template", "default = \"CANARY${var.}CANARY\""),
    ("object", "default = { \"CANARYkey\" = [\"CANARY\" 1] }"),
    ("stray character", "default = ` \"CANARY\""),
];

/// Each must fail, and name the broken file.
const LINES: [&str; 24] = [
    "fmt",
    "fmt --diff",
    "fmt --layout-only",
    "fmt -check -diff",
    "fmt - --stdin-filename broken.tf < broken.tf",
    "check",
    "check --format json",
    "check --format sarif",
    "check --format github",
    "fix",
    "fix --plan plan.json",
    "migrate --to aws=6 --provider aws=5.0.0",
    "rename aws_eip.near far",
    "json",
    "json broken.tf",
    "json --resolve",
    "json --instances",
    "json --recursive",
    "json - --stdin-filename broken.tf < broken.tf",
    "diff . good",
    "diff good . --instances",
    "diff good . --recursive --format json",
    "diff good/main.tf broken.tf",
    "plan plan.json",
];

const GOOD: &str = "resource \"aws_eip\" \"near\" {\n  vpc = true\n}\n";
const PLAN: &str = r#"{ "format_version": "1.2", "planned_values": {}, "resource_changes": [{ "address": "aws_eip.near",
  "provider_name": "registry.terraform.io/hashicorp/aws",
  "change": { "actions": ["update"], "before": { "vpc": false }, "after": { "vpc": true } } }] }"#;

fn sandbox_with(path: &str, text: &str) -> Sandbox {
    Sandbox::with(&[("main.tf", GOOD), ("good/main.tf", GOOD), ("plan.json", PLAN), (path, text)])
}

fn case<'a>(name: &'a str, sandbox: &'a Sandbox) -> Case<'a> {
    Case { name, sandbox, options: Vec::new(), environment: None }
}

#[test]
fn a_syntax_error_in_a_module_shows_no_string() {
    let mut report = Report::default();
    for (name, broken) in BROKEN_LINES {
        let sandbox = sandbox_with("broken.tf", &format!("variable \"s\" {{\n  {broken}\n}}\n"));
        for line in LINES {
            report.run(&case(name, &sandbox), (line, 2, "broken.tf"), Secret::Hidden);
        }
        let said = ask_server(&mut start_server(&sandbox), &sandbox, "broken.tf");
        report.look_at(name, "lsp", &format!("{said:#}"), Secret::Hidden);
    }
    report.assert_clean();
}

#[test]
fn a_syntax_error_in_another_kind_of_file_shows_no_string() {
    let mut report = Report::default();
    for (name, broken) in BROKEN_LINES {
        let sandbox = sandbox_with("terraform.tfvars", &format!("{broken}\n"));
        for line in ["fmt", "check", "json --resolve", "json terraform.tfvars", "diff good . --instances"] {
            report.run(&case(name, &sandbox), (line, 2, "terraform.tfvars"), Secret::Hidden);
        }
        let sandbox = sandbox_with("terragrunt.hcl", &format!("locals {{\n  {broken}\n}}\n"));
        for line in ["fmt terragrunt.hcl", "json terragrunt.hcl"] {
            report.run(&case(name, &sandbox), (line, 2, "terragrunt.hcl"), Secret::Hidden);
        }
    }
    let sandbox = sandbox_with("broken.tf.json", r#"{ "variable": { "s": { "default": "CANARY" "CANARY" } } }"#);
    for line in ["json", "json --instances", "diff good ."] {
        report.run(&case("JSON syntax", &sandbox), (line, 2, "broken.tf.json"), Secret::Hidden);
    }
    report.assert_clean();
}
