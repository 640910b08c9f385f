//! How Terraform and OpenTofu find a root's modules, workspace and variables.

use super::*;

fn manifest(source: &str, version: &str, folder: &str) -> String {
    json!({"Modules": [{"Key": "m", "Source": source, "Version": version, "Dir": folder}]}).to_string()
}

#[test]
fn the_data_folder_may_have_another_name() {
    let untidy = "resource \"terraform_data\" \"echo\" {\ninput=terraform.workspace\n}\n";
    let sandbox = repository(&[
        ("main.tf", &call("m", "a/b/c", "")),
        ("work/environment", "blue"),
        ("work/modules/modules.json", &manifest("a/b/c", "1.0.0", "work/modules/m")),
        ("work/modules/m/main.tf", untidy),
    ]);
    let variables = [("TF_DATA_DIR", "work")];
    assert_eq!(input(run_with(&sandbox, &variables, "json --instances")), "blue");
    run_with(&sandbox, &variables, "fmt").exits(0);
    assert_eq!(sandbox.read("work/modules/m/main.tf"), untidy);
}

#[test]
fn a_download_for_another_source_or_version_is_not_used() {
    for (source, version, is_used) in
        [("a/b/c", "~> 1.0", true), ("a/b/c", "~> 2.0", false), ("a/x/c", "~> 1.0", false)]
    {
        let sandbox = repository(&[
            ("main.tf", &call("m", source, &format!("  version = \"{version}\"\n"))),
            (
                ".terraform/modules/modules.json",
                &manifest("registry.terraform.io/a/b/c", "1.2.0", ".terraform/modules/m"),
            ),
            (".terraform/modules/m/main.tf", &echo("1")),
        ]);
        let printed = run(&sandbox, "json --instances").exits(0).json();
        assert_eq!(printed["resources"] != json!([]), is_used, "{source} {version}");
        assert_eq!(printed["incomplete"].to_string().contains("has changed since the download"), !is_used);
    }
}

#[test]
fn a_cloud_block_has_no_default_workspace() {
    for (selection, expected) in [("name = \"shop\"", "shop"), ("tags = [\"shop\"]", "${terraform.workspace}")] {
        let settings = format!("terraform {{\n  cloud {{\n    workspaces {{\n      {selection}\n    }}\n  }}\n}}\n");
        let sandbox = repository(&[("main.tf", &(settings + &echo("terraform.workspace")))]);
        assert_eq!(input(run(&sandbox, "json --instances")), expected);
    }
}

#[test]
fn the_type_in_convert_is_no_reference() {
    let source = "variable \"v\" {}\n".to_owned() + &echo("convert(var.v, object({ a = optional(string, \"x\") }))");
    let sandbox = repository(&[("main.tf", &source)]);
    let printed = run(&sandbox, "json").exits(0).json();
    let expected = "${convert(var.v, object({a = optional(string, \"x\")}))}";
    assert_eq!(printed["resource"]["terraform_data"]["echo"]["input"], expected);
}

#[test]
#[ignore = "needs terraform and tofu"]
fn variables_reach_the_program_that_shows_a_saved_plan() {
    let picked = "variable \"v\" {\n  type  = string\n  const = true\n}\n".to_owned() + &call("app", "./${var.v}", "");
    let encrypted = "variable \"v\" {}\nterraform {\n  encryption {\n    key_provider \"pbkdf2\" \"k\" {\n      \
        passphrase = var.v\n    }\n    method \"aes_gcm\" \"m\" {\n      keys = key_provider.pbkdf2.k\n    }\n    \
        plan {\n      method = method.aes_gcm.m\n    }\n  }\n}\n"
        .to_owned()
        + &echo("1");
    for (program, source) in [("terraform", picked), ("tofu", encrypted)] {
        let sandbox = repository(&[("main.tf", &source), ("made-up-phrase-0123456/main.tf", &echo("1"))]);
        for step in [&["init"][..], &["plan", "-out=tfplan"]] {
            Run::of(sandbox.command(tool(program)).args(step).arg("-var=v=made-up-phrase-0123456"), b"").exits(0);
        }
        assert!(
            run(&sandbox, "plan tfplan --var v=made-up-phrase-0123456").exits(3).stdout.contains("terraform_data.echo")
        );
        run(&sandbox, "plan tfplan").exits(2).says("variable");
    }
}
