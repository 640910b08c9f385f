//! An edit must suit all that reaches it, also from outside the paths given.

use super::*;
use crate::lsp::client::{Client, uri};

const TTL_OUTPUT: &str = "output \"ttl\" {\n  value = vault_pki_secret_backend_role.web.ttl\n}\n";

/// `modules/role`, and a root that calls it and has this source besides.
fn with_caller(source: &str) -> Sandbox {
    let root = call("role", "../../modules/role", "") + source;
    repository(&[("modules/role/main.tf", &(role("\"12h\"") + TTL_OUTPUT)), ("envs/prod/main.tf", &root)])
}

fn keyed_by_ttl() -> Sandbox {
    with_caller("resource \"terraform_data\" \"per_ttl\" {\n  for_each = toset([module.role.ttl])\n}\n")
}

#[test]
fn a_caller_outside_the_paths_decides_whether_a_value_is_respelled() {
    for line in ["fmt modules/role/main.tf", "fmt modules", "fix modules/role"] {
        for (sandbox, ttl) in [(with_caller(""), "\"43200\""), (keyed_by_ttl(), "\"12h\"")] {
            run(&sandbox, line).exits(0);
            assert_eq!(sandbox.read("modules/role/main.tf"), role(ttl) + TTL_OUTPUT, "{line}");
        }
    }
}

#[test]
fn a_save_asks_the_callers_too() {
    for (sandbox, is_respelled) in [(with_caller(""), true), (keyed_by_ttl(), false)] {
        let mut client = Client::start(sandbox.root(), &[]);
        client.initialize(json!({}));
        let document = uri(&sandbox.path("modules/role/main.tf"));
        client.open(&document, &sandbox.read("modules/role/main.tf"));
        assert_eq!(client.format(&document) != json!([]), is_respelled);
    }
}

#[test]
fn a_buffer_on_stdin_asks_the_callers_too() {
    for (sandbox, ttl) in [(with_caller(""), "\"43200\""), (keyed_by_ttl(), "\"12h\"")] {
        let (name, text) = ("modules/role/main.tf", role("\"12h\"") + TTL_OUTPUT);
        sandbox.pipe(&["fmt", "-", "--stdin-filename", name], text).exits(0).prints(&(role(ttl) + TTL_OUTPUT));
    }
}

#[test]
fn the_repository_is_searched_only_for_an_edit() {
    let sandbox = with_caller("");
    run(&sandbox, "fmt --verbose modules/role/main.tf").exits(0).says("searching");
    let again = run(&sandbox, "fmt --verbose modules/role/main.tf").exits(0);
    assert!(!again.stderr.contains("searching"), "{}", again.stderr);
}

#[test]
fn a_root_that_reads_the_same_data_file_is_asked() {
    let ttl = |path: &str| format!("jsondecode(file(\"${{path.module}}/{path}\")).ttl");
    for (has_reader, written) in [(false, "43200"), (true, "12h")] {
        let sandbox =
            repository(&[("pki/main.tf", &role(&ttl("life.json"))), ("pki/life.json", "{\"ttl\": \"12h\"}\n")]);
        if has_reader {
            sandbox.write("report/main.tf", echo(&ttl("../pki/life.json")));
        }
        run(&sandbox, "fix pki").exits(0);
        assert_eq!(sandbox.read("pki/life.json"), format!("{{\"ttl\": \"{written}\"}}\n"));
    }
}

#[cfg(unix)]
#[test]
fn a_root_that_links_to_the_file_is_asked() {
    let locals = "locals {\n  ttl = \"12h\"\n}\n";
    let reader = echo("timeadd(\"2030-01-01T00:00:00Z\", local.ttl)");
    let sandbox =
        repository(&[("pki/main.tf", &role("local.ttl")), ("pki/locals.tf", locals), ("report/main.tf", &reader)]);
    assert!(run(&sandbox, "fmt --diff pki/locals.tf").stdout.contains("43200"));
    std::os::unix::fs::symlink("../pki/locals.tf", sandbox.path("report/locals.tf")).unwrap();
    run(&sandbox, "fmt pki/locals.tf").exits(0);
    run(&sandbox, "rename local.ttl life pki").exits(2).says("report");
    assert_eq!(sandbox.read("pki/locals.tf"), locals);
}

const STORE: &str = "resource \"terraform_data\" \"old\" {}\n";

fn removed(address: &str) -> String {
    format!("removed {{\n  from = {address}\n  lifecycle {{\n    destroy = false\n  }}\n}}\n")
}

fn moved(from: &str, to: &str) -> String {
    format!("moved {{\n  from = {from}\n  to   = {to}\n}}\n")
}

#[test]
fn rename_updates_a_callers_import_where_it_may_and_refuses_elsewhere() {
    let root = call("store", "../store", "") + "import {\n  to = module.store.terraform_data.old\n  id = \"x\"\n}\n";
    let sandbox = repository(&[("live/main.tf", &root), ("store/main.tf", STORE)]);
    let before = sandbox.files();
    run(&sandbox, "rename terraform_data.old new store")
        .exits(2)
        .says("live/main.tf")
        .says("`tfcanon rename terraform_data.old new store live` allows them");
    assert_eq!(sandbox.files(), before);
    run(&sandbox, "rename terraform_data.old new store live").exits(0);
    assert_eq!(sandbox.read("live/main.tf"), root.replace(".old", ".new"));
}

/// Terraform applies the first root. After the second has replaced it and `rename` has run, nothing may be destroyed.
#[test]
#[ignore = "needs terraform"]
fn terraform_destroys_nothing_after_a_rename_that_callers_name() {
    let app = call("app", "../app", "");
    let own = "resource \"terraform_data\" \"own\" {}\n";
    let inner = "module.app.module.cache.terraform_data";
    let cases = [
        // What is forgotten lies in the renamed call.
        ("", "resource \"terraform_data\" \"gone\" {}\n", removed(&format!("{inner}.gone")), "module.cache store app"),
        // A move that is not applied yet ends in the renamed call, or at the renamed resource.
        (own, "", moved("terraform_data.own", &format!("{inner}.later")), "module.cache store app"),
        (own, "", moved("terraform_data.own", &format!("{inner}.later")), "terraform_data.later sooner cache"),
        // One starts in the renamed call.
        ("", own, moved(&format!("{inner}.own"), "terraform_data.own") + own, "module.cache store app"),
    ];
    for (root_before, cache_before, root_after, rename) in cases {
        let sandbox = repository(&[
            ("live/main.tf", &(app.clone() + root_before)),
            ("app/main.tf", &call("cache", "../cache", "")),
            ("cache/main.tf", &(STORE.to_owned() + cache_before)),
        ]);
        let terraform = |line: &str| {
            Run::of(sandbox.command(tool("terraform")).arg("-chdir=live").args(line.split(' ')), b"").exits(0)
        };
        terraform("init");
        terraform("apply -auto-approve");
        sandbox.write("live/main.tf", app.clone() + &root_after);
        sandbox.write("cache/main.tf", STORE.to_owned() + "resource \"terraform_data\" \"later\" {}\n");
        let actions = || {
            terraform("init");
            terraform("plan -out=plan");
            let changes = terraform("show -json plan").json()["resource_changes"].take();
            let mut actions =
                Vec::from_iter(changes.as_array().unwrap().iter().map(|it| it["change"]["actions"].to_string()));
            actions.sort();
            actions
        };
        let before = actions();
        run(&sandbox, &format!("rename {rename} .")).exits(0);
        assert_eq!(actions(), before, "{rename}\n{}", sandbox.read("live/main.tf"));
        assert!(!before.concat().contains("delete"), "{before:?}");
    }
}

#[test]
fn rename_follows_a_call_in_a_callers_removed_block() {
    let root = call("app", "./app", "") + &removed("module.app.module.cache.terraform_data.gone");
    let files = [("main.tf", &*root), ("app/main.tf", &call("cache", "../cache", "")), ("cache/main.tf", STORE)];
    let sandbox = repository(&files);
    run(&sandbox, "rename module.cache store app").exits(2).says("main.tf");
    run(&sandbox, "rename module.cache store app .").exits(0);
    assert_eq!(sandbox.read("main.tf"), root.replace("module.cache", "module.store"));
}

#[test]
fn a_caller_that_is_hard_to_see_still_counts() {
    let reader = "resource \"terraform_data\" \"per_ttl\" {\n  for_each = toset([module.role.ttl])\n}\n";
    let literal = call("role", "../../modules/role", "") + reader;
    let computed = "variable \"from\" {}\n".to_owned() + &call("role", "${var.from}", "") + reader;
    let listed = "environment \"a\" {\n  root      = \"envs/hidden\"\n  var_files = [\"../../a.tfvars\"]\n}\n";
    let unit = "terraform {\n  source = run_cmd(\"where\")\n}\n";
    for files in [
        &[("envs/hidden/main.tf", &*(literal.clone() + "locals {\n  a =\n}\n"))][..],
        &[("envs/hidden/main.tf", &literal), (".gitignore", "hidden\n")],
        &[
            ("envs/hidden/main.tf", &computed),
            (".tfcanon.hcl", listed),
            ("a.tfvars", "from = \"../../modules/role\"\n"),
        ],
        &[("envs/hidden/main.tf", &computed)],
        &[("envs/hidden/terragrunt.hcl", unit)],
    ] {
        let sandbox = with_caller("");
        assert!(run(&sandbox, "fmt --diff modules").stdout.contains("43200"));
        for (name, text) in files {
            sandbox.write(name, text);
        }
        run(&sandbox, "fmt --check modules").exits(0).prints("");
    }
}

#[test]
fn rename_stops_at_a_removed_block_that_it_cannot_follow() {
    let gone = removed("module.app.module.cache.terraform_data.gone");
    let computed = "variable \"from\" {}\n".to_owned() + &call("app", "${var.from}", "") + &gone;
    for root in [computed, call("app", "../app", "") + &gone + "locals {\n  a =\n}\n"] {
        let files =
            [("live/main.tf", &*root), ("app/main.tf", &call("cache", "../cache", "")), ("cache/main.tf", STORE)];
        let sandbox = repository(&files);
        let before = sandbox.files();
        run(&sandbox, "rename module.cache store app live").exits(2).says("nothing was renamed");
        assert_eq!(sandbox.files(), before);
    }
}

#[test]
fn rename_reaches_the_files_that_a_unit_lays_over_the_module() {
    let unit = "terraform {\n  source = \"../store\"\n}\n";
    let sandbox = repository(&[
        ("store/main.tf", STORE),
        ("live/terragrunt.hcl", unit),
        ("live/own.tf", &echo("terraform_data.old.id")),
    ]);
    run(&sandbox, "rename terraform_data.old new store live").exits(0);
    assert_eq!(sandbox.read("live/own.tf"), echo("terraform_data.new.id"));
}
