//! `fix --verify` and `fix --interactive` with real plans.

use super::evidence::role;
use super::*;

const WRONG_PACK: &str = "sources = [\"builtin/terraform\"]\nmodel {\n  rule = \"value-spelling\"\n  resources = [\"terraform_data\"]\n  \
    paths = [\"input\"]\n  stored = [\"upper\"]\n  why = \"This is not true.\"\n  evidence = \"None.\"\n}\n";

fn plans_in(run: &Run) -> usize {
    run.stderr.lines().filter(|line| line.starts_with("Planning with")).count()
}

#[test]
#[ignore = "needs terraform, tofu and vault"]
fn two_plans_remove_the_noise_and_keep_the_edit() {
    for program in PROGRAMS {
        let vault = Server::vault();
        let project = Project::applied(Sandbox::with(&[("main.tf", &role("12h", ""))]), program, &vault.environment);
        project.sandbox.write("main.tf", role("12h", "\n  key_bits = 4096\n"));
        let state = project.sandbox.read("terraform.tfstate");
        let run = project.tfcanon(&["fix", "--verify"]).exits(0).says(&format!("Planning with {program} "));
        assert_eq!(project.sandbox.read("main.tf"), role("43200", "\n  key_bits = 4096\n"));
        assert_eq!((plans_in(&run), project.sandbox.read("terraform.tfstate")), (2, state));
    }
}

#[test]
#[ignore = "needs terraform and vault"]
fn a_wrong_edit_is_dropped_and_a_right_one_stays() {
    let (vault, note) = (Server::vault(), "\nresource \"terraform_data\" \"note\" {\n  input = \"quiet\"\n}\n");
    let files = [
        ("main.tf", &*(role("12h", "") + note)),
        ("packs/own.hcl", WRONG_PACK),
        (".tfcanon.hcl", "packs = [\"packs\"]\n"),
    ];
    let project = Project::applied(Sandbox::with(&files), "terraform", &vault.environment);
    project
        .tfcanon(&["fix", "--verify"])
        .exits(0)
        .says("dropped: terraform_data.note: write \"QUIET\": it adds a difference in `input`");
    assert_eq!(project.sandbox.read("main.tf"), role("43200", "") + note);
}

#[test]
#[ignore = "needs terraform"]
fn an_edit_that_would_hide_a_real_change_is_dropped() {
    let stamp = |time| format!("resource \"terraform_data\" \"a\" {{\n  input = {time}\n}}\n");
    let project = Project::applied(Sandbox::with(&[("main.tf", &stamp("\"never\""))]), "terraform", &[]);
    project.sandbox.write("main.tf", stamp("timestamp()"));
    assert!(project.tfcanon(&["fix", "--diff"]).stdout.contains("ignore_changes"));
    project.tfcanon(&["fix", "--verify"]).exits(0).says("would no longer be planned");
    assert_eq!(project.sandbox.read("main.tf"), stamp("timestamp()"));
}

#[test]
#[ignore = "needs terraform"]
fn a_targeted_plan_verifies_no_edit_that_another_caller_shares() {
    let calls = |text| {
        ["p", "q"].map(|name| format!("module \"{name}\" {{\n  source = \"./m\"\n  text = \"{text}\"\n}}\n")).concat()
    };
    let module = "variable \"text\" {}\nresource \"terraform_data\" \"a\" {\n  input = var.text\n}\n";
    let project =
        Project::applied(Sandbox::with(&[("main.tf", &calls("old")), ("m/main.tf", module)]), "terraform", &[]);
    project.sandbox.write("main.tf", calls("new"));
    let arguments =
        ["fix", "--verify", "--ignore-changes", "module.p.terraform_data.a.input", "--", "-target=module.p"];
    project.tfcanon(&arguments).exits(0).says("another instance of its block");
    assert_eq!(project.sandbox.read("m/main.tf"), module);
}

#[test]
#[ignore = "needs terraform"]
fn a_plan_that_asks_for_input_fails_and_one_that_is_given_it_does_not() {
    let source =
        "variable \"who\" {}\nresource \"terraform_data\" \"a\" {\n  input = { who = var.who, at = timestamp() }\n}\n";
    let project = Project { sandbox: Sandbox::with(&[("main.tf", source)]), program: "terraform", environment: &[] };
    project.terraform(&["apply", "-auto-approve", "-var", "who=a"]).exits(0);
    project.tfcanon(&["fix", "--verify"]).exits(2).says("No value for required variable (main.tf:1)");
    assert_eq!(project.sandbox.read("main.tf"), source);
    project.tfcanon(&["fix", "--verify", "--var", "who=a", "--", "-parallelism=2"]).exits(0);
    project.terraform(&["plan", "-detailed-exitcode", "-var", "who=a"]).exits(0);
}

#[cfg(unix)]
#[test]
#[ignore = "needs terraform and vault"]
fn questions_on_a_terminal_lead_to_a_verified_fix() {
    let (vault, more) = (Server::vault(), "  max_ttl = \"24h\"\n");
    let project = Project::applied(Sandbox::with(&[("main.tf", &role("12h", more))]), "terraform", &vault.environment);
    let mut command = project.sandbox.command(TFCANON);
    command
        .args(["fix", "--verify", "--interactive", "--no-builtin-packs", "--color", "never"])
        .envs(vault.environment.clone());
    let mut terminal = rexpect::session::spawn_command(command, Some(120_000)).unwrap();
    for (evidence, answer) in [("max_ttl: \"86400\" -> \"24h\"", "i"), ("+  ttl     = \"43200\"", "a")] {
        terminal.exp_string(evidence).unwrap();
        terminal.exp_string("[a,i,n,q,?]? ").unwrap();
        terminal.send_line(answer).unwrap();
    }
    terminal.exp_string("Fixed 2 findings").unwrap();
    let ignoring = format!("{more}\n  lifecycle {{\n    ignore_changes = [max_ttl]\n  }}\n");
    assert_eq!(project.sandbox.read("main.tf"), role("43200", &ignoring));
    project.plan("last").exits(0);
}

#[test]
#[ignore = "needs terraform and vault"]
fn a_module_beside_the_root_is_fixed_once_its_folder_is_named() {
    let root = "module \"pki\" {\n  source = \"../../modules/pki\"\n}\n";
    let sandbox = Sandbox::with(&[("envs/prod/main.tf", root), ("modules/pki/main.tf", &role("12h", ""))]);
    sandbox.commit();
    let vault = Server::vault();
    let project = Project { sandbox, program: "terraform", environment: &vault.environment };
    let in_root = |args: &[&str]| {
        let mut command = project.sandbox.command(tool("terraform"));
        Run::of(command.arg("-chdir=envs/prod").args(args).envs(vault.environment.clone()), b"")
    };
    in_root(&["init"]).exits(0);
    in_root(&["apply", "-auto-approve"]).exits(0);
    let allowing = "`tfcanon fix --verify envs/prod modules/pki` allows them";
    project.tfcanon(&["fix", "--verify", "envs/prod"]).exits(0).says(allowing);
    in_root(&["plan", "-detailed-exitcode"]).exits(2);
    project.tfcanon(&["fix", "--verify", "envs/prod", "modules"]).exits(0);
    assert_eq!(project.sandbox.read("modules/pki/main.tf"), role("43200", ""));
    in_root(&["plan", "-detailed-exitcode"]).exits(0);
}

#[test]
#[ignore = "needs git, terraform, terragrunt and vault"]
fn a_unit_is_fixed_in_its_inputs_and_in_its_module() {
    let unit = |ttl| {
        format!(
            "terraform {{\n  source = \"../../modules//pki\"\n}}\n\ninputs = {{\n  ttl = \"{ttl}\"\n}}\n\n\
             remote_state {{\n  backend  = \"local\"\n  generate = {{ path = \"backend.tf\", if_exists = \"overwrite\" }}\n  \
             config   = {{ path = \"${{get_terragrunt_dir()}}/terraform.tfstate\" }}\n}}\n"
        )
    };
    let module = |max| {
        "variable \"ttl\" {}\n\n".to_owned()
            + &role("?", &format!("  max_ttl = \"{max}\"\n")).replace("\"?\"", "var.ttl")
    };
    for how in [&["--verify"][..], &["--plan", "live/prod/tfplan"]] {
        let (vault, files) =
            (Server::vault(), [("live/prod/terragrunt.hcl", &*unit("12h")), ("modules/pki/main.tf", &module("24h"))]);
        let (sandbox, mut environment) = (Sandbox::with(&files), vault.environment.clone());
        environment.push(("TFCANON_TERRAFORM", "terraform".into()));
        sandbox.commit();
        let project = Project { sandbox, program: "terraform", environment: &environment };
        let terragrunt = |args: &[&str]| project.sandbox.terragrunt("live/prod", args, &environment);
        let saved = format!("-out={}", project.sandbox.path("live/prod/tfplan").display());
        terragrunt(&["apply", "-auto-approve"]).exits(0);
        terragrunt(&["plan", "-detailed-exitcode", &saved]).exits(2);
        let report = project.tfcanon(&["plan", "live/prod/tfplan", "live/prod"]).exits(3).stdout;
        assert!(report.contains("live/prod/terragrunt.hcl:6"), "{report}");
        project.tfcanon(&[&["fix"], how, &["live/prod", "modules"]].concat()).exits(0);
        assert_eq!(project.sandbox.read("live/prod/terragrunt.hcl"), unit("43200"));
        assert_eq!(project.sandbox.read("modules/pki/main.tf"), module("86400"));
        terragrunt(&["plan", "-detailed-exitcode"]).exits(0);
    }
}
