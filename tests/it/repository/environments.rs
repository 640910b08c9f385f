//! Variable files and workspaces.

use super::*;

const SIZES: &str = "locals {\n  sizes = { prod = 5, stage = 2 }\n}\n";

fn differences(old: &[(&str, &str)], new: &[(&str, &str)], options: &str) -> Value {
    let line = format!("diff old new --instances --format json {options}");
    let printed = run(&Sandbox::with_sides(old, new), line.trim_end()).json();
    let row = |it: &Value| json!([it["before"], it["after"], it["environments"]]);
    printed["differences"].as_array().unwrap().iter().map(row).collect()
}

#[test]
fn a_difference_names_its_workspaces_unless_it_is_in_all() {
    let old = [("sizes.tf", SIZES), ("main.tf", &*echo("local.sizes[terraform.workspace]"))];
    let prod = [("sizes.tf", &*SIZES.replace('5', "6"))];
    assert_eq!(differences(&old, &prod, ""), json!([[5, 6, ["workspace prod"]]]));
    assert_eq!(differences(&old, &prod, "--workspace prod"), json!([[5, 6, []]]));
    assert_eq!(differences(&old, &prod, "--workspace stage"), json!([]));
    let in_all = |size| echo(&format!("[local.sizes[terraform.workspace], {size}]"));
    let old = [("sizes.tf", SIZES), ("main.tf", &*in_all(1))];
    assert_eq!(differences(&old, &[("main.tf", &in_all(2))], ""), json!([[1, 2, []]]));
}

#[test]
fn a_change_to_a_workspace_that_nobody_names_is_a_difference() {
    let source = |size| echo(&format!("startswith(terraform.workspace, \"pr-\") ? {size} : 9"));
    let found = differences(&[("main.tf", &source(1))], &[("main.tf", &source(2))], "");
    assert_eq!(found[0][2], json!(["a workspace with another name"]));
}

#[test]
fn a_variable_file_goes_with_the_workspace_that_it_is_named_for() {
    let source = "variable \"zone\" {}\n".to_owned() + &echo("\"${var.zone}-${local.sizes[terraform.workspace]}\"");
    let old = [
        ("sizes.tf", SIZES),
        ("main.tf", &*source),
        ("vars/prod.tfvars", "zone = \"a\"\n"),
        ("vars/stage.tfvars", "zone = \"b\"\n"),
    ];
    let found = differences(&old, &[("vars/prod.tfvars", "zone = \"c\"\n")], "");
    assert_eq!(found, json!([["a-5", "c-5", ["vars/prod.tfvars"]]]));
}

const LISTED: &str = "environment \"prod\" {\n  root      = \"stacks/web\"\n  workspace = \"web-production\"\n  \
    var_files = [\"../../vars/prod.tfvars\"]\n}\nenvironment \"test\" {\n  root      = \"stacks/web\"\n  \
    workspace = \"web-test\"\n  var_files = [\"../../vars/test.tfvars\"]\n}\n";

#[test]
fn the_configuration_lists_what_cannot_be_found() {
    let source = "variable \"size\" {}\n".to_owned() + &echo("\"${terraform.workspace}:${var.size}\"");
    let old = [
        (".tfcanon.hcl", LISTED),
        ("stacks/web/main.tf", &*source),
        ("vars/prod.tfvars", "size = 5\n"),
        ("vars/test.tfvars", "size = 1\n"),
    ];
    let found = differences(&old, &[("vars/prod.tfvars", "size = 6\n")], "--recursive");
    assert_eq!(found, json!([["web-production:5", "web-production:6", ["prod"]]]));
    let sandbox = repository(&old);
    assert_eq!(input(run(&sandbox, "json --instances stacks/web --workspace web-test")), "web-test:1");
    run(&sandbox, "json --instances stacks/web").exits(0).says("the other environments are: prod, test");
    sandbox.write(".tfcanon.hcl", LISTED.replace("stacks/web", "stacks/gone"));
    run(&sandbox, "check").exits(2).says(".tfcanon.hcl:2");
}

#[test]
fn a_change_to_a_variable_file_that_no_root_is_known_to_read_is_a_difference() {
    let source = "variable \"size\" {}\n".to_owned() + &echo("var.size");
    let old = [("stacks/web/main.tf", &*source), ("vars/prod.tfvars", "size = 5\n")];
    assert_eq!(differences(&old, &[("vars/prod.tfvars", "size=5 # Enough.\n")], "--recursive"), json!([]));
    let sandbox = Sandbox::with_sides(&old, &[("vars/prod.tfvars", "size = \"canary\"\n")]);
    for line in ["diff old new --recursive", "diff old new --recursive --instances"] {
        let printed = run(&sandbox, line).exits(3).stdout;
        assert!(
            printed.starts_with("file vars/prod.tfvars has changed, and may do anything")
                && !printed.contains("canary"),
            "{printed}"
        );
    }
    run(&sandbox, "diff old/stacks/web new/stacks/web --instances")
        .exits(0)
        .says("No differences in what was compared");
}

#[test]
fn a_folder_that_only_holds_a_variable_file_does_not_hide_its_change() {
    let declared =
        "variable \"size\" {\n  validation {\n    condition = var.size > 0\n    error_message = \"No.\"\n  }\n}\n";
    let uses_it = "provider \"random\" {}\n".to_owned() + declared + &echo("var.size");
    let uses_another = "variable \"region\" {}\n".to_owned() + &echo("var.region");
    let (before, after) = ("region = \"eu\"\nsize = 5\n", "region = \"eu\"\nsize = 6\n");
    let is_unseen = |files: &[(&str, &str)]| {
        let old = [files, &[("vars/prod.tfvars", before)]].concat();
        let sandbox = Sandbox::with_sides(&old, &[("vars/prod.tfvars", after)]);
        let printed = run(&sandbox, "diff old new --recursive --instances").stdout;
        printed.contains("file vars/prod.tfvars has changed, and may do anything: it is not known which roots read it")
    };
    for holder in [("inputs.tf", declared), ("vars/inputs.tf", declared), ("main.tf", &uses_another)] {
        assert!(is_unseen(&[holder, ("web/main.tf", &uses_it)]), "{holder:?}");
        // `-var-file` wins over a root's own file. But a root that deploys something may have the file for itself.
        let has_its_own = [holder, ("web/main.tf", &uses_it), ("web/terraform.tfvars", "size = 1\n")];
        assert_eq!(is_unseen(&has_its_own), holder.0 != "main.tf");
    }
    assert!(is_unseen(&[("main.tf", &echo("1")), ("web/main.tf", &uses_it)]));
    assert!(is_unseen(&[("main.tf", &uses_it), ("web/main.tf", &uses_it)]));
    assert!(!is_unseen(&[
        ("main.tf", &uses_it),
        ("modules/unused/main.tf", &(declared.to_owned() + &echo("var.size")))
    ]));

    let with_default = uses_it.replace("  validation", "  default = 1\n  validation");
    assert!(!is_unseen(&[("main.tf", &uses_it), ("bootstrap/main.tf", &with_default)]));

    // A file that is new may be given to a root that is not.
    let sandbox = Sandbox::with_sides(&[("web/main.tf", &uses_it)], &[("vars/prod.tfvars", after)]);
    run(&sandbox, "diff old new --recursive --instances").exits(3);
    run(&sandbox, "diff new old --recursive --instances --fail-on delete").exits(3);
}

#[test]
#[cfg(unix)]
fn a_variable_file_is_read_through_a_link() {
    let source = "variable \"size\" {}\n".to_owned() + &echo("var.size");
    let old = [("web/main.tf", &*source), ("common.tfvars", "size = 5\n")];
    let sandbox = Sandbox::with_sides(&old, &[("common.tfvars", "size = 6\n")]);
    for side in ["old", "new"] {
        std::os::unix::fs::symlink("../common.tfvars", sandbox.root().join(side).join("web/a.auto.tfvars")).unwrap();
    }
    run(&sandbox, "diff old new --recursive --instances --fail-on delete,replace").exits(0);
    run(&sandbox, "diff old new --recursive --instances --fail-on update").exits(3);
}

const SWITCHED: &str = r#"variable "name" {}
variable "is_on" {
  default = false
}
resource "terraform_data" "db" {
  count            = var.is_on ? 1 : 0
  triggers_replace = var.name
}
"#;

#[test]
fn a_variable_file_that_lacks_a_value_is_also_tried_on_top_of_one_that_has_it() {
    let old = [("main.tf", SWITCHED), ("common.tfvars", "name = \"a\"\n"), ("prod.tfvars", "is_on = true\n")];
    let sandbox = Sandbox::with_sides(&old, &[("common.tfvars", "name = \"b\"\n")]);
    let printed = run(&sandbox, "diff old new --instances --fail-on replace").exits(3).stdout;
    assert!(printed.contains("db[0] (in prod.tfvars on top of common.tfvars) may be replaced"), "{printed}");

    // Two files that are complete are never given together.
    let apart = [old[0], old[1], ("prod.tfvars", "is_on = true\nname = \"p\"\n")];
    let sandbox = Sandbox::with_sides(&apart, &[("common.tfvars", "name = \"b\"\n")]);
    run(&sandbox, "diff old new --instances").exits(0);
}

#[test]
fn a_new_variable_file_may_be_one_that_is_gone() {
    for (name, status) in [("a", 0), ("b", 3)] {
        let sandbox = Sandbox::with(&[("old/main.tf", SWITCHED), ("new/main.tf", SWITCHED)]);
        sandbox.write("old/prod.tfvars", "is_on = true\nname = \"a\"\n");
        sandbox.write("new/production.tfvars", format!("is_on = true\nname = \"{name}\"\n"));
        run(&sandbox, "diff old new --instances --fail-on replace").exits(status);
    }
}

#[test]
fn a_listed_environment_stops_an_edit_that_would_harm_it() {
    let reader = "resource \"terraform_data\" \"per_ttl\" {\n  \
        for_each = toset(var.is_keyed ? [vault_pki_secret_backend_role.web.ttl] : [])\n}\n";
    let source =
        "variable \"is_keyed\" {}\n".to_owned() + &role("\"12h\"") + reader + &machine("control", MAC_AS_WRITTEN);
    let sandbox = repository(&[
        (".tfcanon.hcl", LISTED),
        ("stacks/web/main.tf", &source),
        ("vars/prod.tfvars", "is_keyed = true\n"),
        ("vars/test.tfvars", "is_keyed = false\n"),
    ]);
    run(&sandbox, "fmt stacks").exits(0);
    assert_eq!(sandbox.read("stacks/web/main.tf"), source.replace(MAC_AS_WRITTEN, MAC_AS_STORED));
}

#[test]
fn a_finding_names_its_environments_unless_it_is_in_all() {
    let source = "variable \"ttl\" {}\n".to_owned() + &role("var.ttl") + &machine("a", MAC_AS_WRITTEN);
    let files = [("main.tf", &*source), ("prod.tfvars", "ttl = \"12h\"\n"), ("test.tfvars", "ttl = \"60\"\n")];
    let sandbox = repository(&files);
    let found = run(&sandbox, "check --format json").exits(3).json();
    assert_eq!(each(&found, "rule"), json!(["mac-address", "value-spelling"]));
    assert_eq!(each(&found, "environments"), json!([[], ["prod.tfvars"]]));
    assert!(run(&sandbox, "check --format concise").stdout.contains("(in prod.tfvars)"));
}

#[test]
fn check_tries_each_workspace() {
    let source = role("terraform.workspace == \"prod\" ? \"12h\" : \"60\"");
    let sandbox = repository(&[("main.tf", &source)]);
    assert_eq!(
        each(&run(&sandbox, "check --format json").exits(3).json(), "environments"),
        json!([["workspace prod"]])
    );
    run(&sandbox, "check --workspace stage").exits(0).prints("");
}

#[test]
fn json_says_which_environment_it_took() {
    let sandbox = repository(&[("main.tf", &echo("terraform.workspace == \"prod\" ? 5 : 2"))]);
    assert_eq!(input(run(&sandbox, "json --instances").says("workspace prod")), 2);
    assert_eq!(input(run(&sandbox, "json --instances --workspace prod")), 5);
    assert_eq!(input(run_with(&sandbox, &[("TF_WORKSPACE", "prod")], "json --instances")), 5);
}

#[test]
fn a_workspace_with_no_name_is_tried_with_each_variable_file_and_beside_other_changes() {
    let source = |size: u8| {
        format!(
            "variable \"on\" {{\n  default = false\n}}\nresource \"terraform_data\" \"a\" {{\n  count = var.on ? 1 : 0\n  \
             input = startswith(terraform.workspace, \"pr-\") ? {size} : 9\n  triggers_replace = {size}\n}}\n"
        )
    };
    let found = differences(&[("main.tf", &source(1)), ("on.tfvars", "on = true\n")], &[("main.tf", &source(2))], "");
    assert_eq!(
        Vec::from_iter(found.as_array().unwrap().iter().map(|it| &it[2][0])),
        ["a workspace with another name", "on.tfvars"]
    );
}

#[test]
fn a_root_with_a_backend_is_compared_even_if_an_example_calls_it() {
    let source = |size: u8| {
        let value = echo(&format!("var.on ? {size} : 0"));
        format!("terraform {{\n  backend \"s3\" {{}}\n}}\nvariable \"on\" {{\n  default = false\n}}\n{value}")
    };
    let old = [("main.tf", &*source(1)), ("prod.tfvars", "on = true\n"), ("example/main.tf", &call("m", "../", ""))];
    assert_eq!(differences(&old, &[("main.tf", &source(2))], "--recursive"), json!([[1, 2, ["prod.tfvars"]]]));
}

#[test]
fn an_environment_that_cannot_be_tried_is_named() {
    let source = "variable \"size\" {}\n".to_owned() + &echo("var.size");
    let sandbox = repository(&[(".tfcanon.hcl", LISTED), ("stacks/web/main.tf", &source), ("vars/test.tfvars", "")]);
    run(&sandbox, "check").exits(0).says("vars/prod.tfvars: is missing");
    run(&sandbox, "check --workspace web-tst").exits(0).says("did you mean `web-test`");
    let sandbox = Sandbox::with_sides(&[("main.tf", &source), ("a.tfvars", "size = 1\n")], &[("a.tfvars", "size =\n")]);
    run(&sandbox, "diff old new --instances").exits(2).says("new/a.tfvars:1");
    for number in 0..70 {
        sandbox.write(format!("old/{number}.tfvars"), "size = 1\n");
    }
    run(&sandbox, "check old").exits(0).says("over 64 environments");
    run(&sandbox, "diff old old --instances").exits(3).says("over 64 environments");
}
