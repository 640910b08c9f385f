//! `--base` and `--applied` with a real Vault, as if no pack knew it.

use serde_json::Value as Json;

use super::*;

pub fn role(ttl: &str, more: &str) -> String {
    format!(
        "resource \"vault_mount\" \"pki\" {{\n  path = \"pki\"\n  type = \"pki\"\n}}\n\n\
         resource \"vault_pki_secret_backend_role\" \"web\" {{\n  backend = vault_mount.pki.path\n  name    = \"web\"\n  \
         ttl     = \"{ttl}\"\n{more}}}\n"
    )
}

/// Each difference of the one resource that changes, as `attribute verdict cause`.
fn differences(project: &Project, options: &[&str]) -> Vec<String> {
    let report = project
        .tfcanon(&[&["plan", "tfplan", "--no-builtin-packs", "--format", "json"], options].concat())
        .exits(3)
        .json();
    let line = |it: &Json| ["attribute", "verdict", "cause"].map(|name| it[name].as_str().unwrap()).join(" ");
    report["resources"][0]["differences"].as_array().unwrap().iter().map(line).collect()
}

#[test]
#[ignore = "needs terraform, git and vault"]
fn base_tells_an_edit_from_what_was_there_before() {
    let (vault, files) =
        (Server::vault(), [("main.tf", &*role("12h", "")), (".gitignore", ".terraform*\n*.tfstate*\n")]);
    let project = Project::applied(Sandbox::with(&files), "terraform", &vault.environment);
    project.sandbox.commit();
    project.sandbox.write("main.tf", role("12h", "\n  key_bits = 4096\n"));
    project.plan("tfplan").exits(2);
    assert_eq!(differences(&project, &["--base", "HEAD"]), ["key_bits change edit", "ttl lookalike unknown"]);
    let markdown = project.tfcanon(&["plan", "tfplan", "--base", "HEAD", "--format", "markdown"]).stdout;
    let (caused, before) = markdown.split_once("<details>").unwrap();
    assert!(caused.contains("`key_bits`") && !caused.contains("`ttl`") && before.contains("`ttl`"), "{markdown}");
}

#[test]
#[ignore = "needs terraform, tofu and vault"]
fn the_log_of_an_apply_makes_a_lookalike_noise() {
    for program in PROGRAMS {
        let vault = Server::vault();
        let project = Project {
            sandbox: Sandbox::with(&[("main.tf", &role("12h", ""))]),
            program,
            environment: &vault.environment,
        };
        project.terraform(&["init"]).exits(0);
        project.sandbox.write("apply.log", project.terraform(&["apply", "-auto-approve", "-json"]).exits(0).stdout);
        project.plan("tfplan").exits(2);
        assert_eq!(differences(&project, &["--applied", "apply.log"]), ["ttl noise read-back"]);
        project.tfcanon(&["fix", "--plan", "tfplan", "--applied", "apply.log", "--no-builtin-packs"]).exits(0);
        project.plan("last").exits(0);
    }
}

#[test]
#[ignore = "needs terraform and vault"]
fn the_log_of_a_failed_apply_shows_nothing_about_the_resource_that_failed() {
    let vault = Server::vault();
    let project = Project::applied(Sandbox::with(&[("main.tf", &role("43200", ""))]), "terraform", &vault.environment);
    // Vault refuses a lifetime above the maximum, so this edit is never stored.
    let edited = role("12h", "  max_ttl = \"60\"\n");
    project.sandbox.write("main.tf", &edited);
    project.sandbox.write("apply.log", project.terraform(&["apply", "-auto-approve", "-json"]).exits(1).stdout);
    project.plan("tfplan").exits(2);
    let found = differences(&project, &["--applied", "apply.log"]);
    assert!(found.contains(&"ttl lookalike unknown".into()) && !found.concat().contains("read-back"), "{found:?}");
    project.tfcanon(&["fix", "--plan", "tfplan", "--applied", "apply.log", "--no-builtin-packs"]).exits(0);
    assert_eq!(project.sandbox.read("main.tf"), edited);
}
