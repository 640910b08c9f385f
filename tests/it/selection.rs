//! Which files `fmt`, `check` and `fix` take, and what they see beside them.

use crate::support::{MAC_AS_STORED, MAC_AS_WRITTEN, Run, Sandbox, TFCANON, machine};

const UNTIDY: &str = "a=1\n";

fn untidy(names: &str) -> Sandbox {
    Sandbox::with(&names.split(' ').map(|name| (name, UNTIDY)).collect::<Vec<_>>())
}

#[track_caller]
fn assert_lists(sandbox: &Sandbox, args: &[&str], names: &str) {
    for mode in [&["fmt", "--check"][..], &["fmt", "--check", "--layout-only"]] {
        let run = sandbox.run(&[mode, args].concat()).exits(if names.is_empty() { 0 } else { 3 });
        assert_eq!(run.stdout.replace('\\', "/").lines().collect::<Vec<_>>().join(" "), names, "{mode:?} {args:?}");
    }
}

#[test]
fn a_walk_takes_the_files_of_terraform_and_opentofu_in_order() {
    let taken = "Z.tf a/y.tofu a.tf b.tfvars c.tftest.hcl d.tofutest.hcl e.tfmock.hcl f.tfquery.hcl";
    let sandbox = untidy(&format!("{taken} g.hcl h.tf.json i.TF j.tf~ .k.tf .l/m.tf .terraform/n.tf"));
    assert_lists(&sandbox, &[], taken);
    assert_lists(&sandbox, &["--no-recursive"], &taken.replace(" a/y.tofu", ""));
    assert_lists(&sandbox, &[".l", ".k.tf"], ".k.tf .l/m.tf");
}

#[test]
fn overlapping_paths_count_once() {
    let sandbox = untidy("a/b.tf c.tf");
    assert_lists(&sandbox, &["c.tf", "a", ".", "./a/../a/b.tf", sandbox.root().to_str().unwrap()], "a/b.tf c.tf");
}

#[test]
fn gitignore_holds_without_a_repository_but_not_for_a_named_file() {
    let sandbox = untidy("a.tf build/b.tf sub/c.gen.tf sub/d.tf");
    sandbox.write(".gitignore", "build/\n*.gen.tf\n[\n");
    sandbox.write(".ignore", "a.tf\n");
    assert_lists(&sandbox, &[], "a.tf sub/d.tf");
    assert_lists(&sandbox, &["sub"], "sub/d.tf");
    assert_lists(&sandbox, &["sub/c.gen.tf"], "sub/c.gen.tf");
    assert_lists(&sandbox, &["--no-ignore"], "a.tf build/b.tf sub/c.gen.tf sub/d.tf");
}

#[test]
fn ignore_files_from_outside_the_repository_do_not_count() {
    let sandbox = untidy("repository/a.tf");
    for file in [".gitignore", ".config/git/ignore", "repository/.git/info/exclude"] {
        sandbox.write(file, "*.tf\n");
    }
    let mut command = sandbox.command(TFCANON);
    command.args(["fmt", "--check", "repository"]).env("HOME", sandbox.root()).env_remove("XDG_CONFIG_HOME");
    Run::of(&mut command, b"").exits(3);
}

#[test]
fn excludes_hold_for_named_files_too() {
    let sandbox = untidy("a.tf b.tfvars vendor/c.tf x/vendor/d.tf");
    assert_lists(&sandbox, &["--exclude", "vendor", "--exclude", "*.tfvars"], "a.tf");
    assert_lists(&sandbox, &["--exclude", "./vendor"], "a.tf b.tfvars x/vendor/d.tf");
    assert_lists(&sandbox, &["--exclude", "vendor/**", "vendor/c.tf", "a.tf"], "a.tf");
    assert_lists(&sandbox, &["--exclude", "x", "x/vendor"], "");
    sandbox.run(&["fmt", "--exclude", "{a"]).exits(2).says("--exclude");

    sandbox.write(".tfcanon.hcl", "exclude = [\"vendor/**\"]\n");
    assert_lists(&sandbox, &[], "a.tf b.tfvars x/vendor/d.tf");
    assert_lists(&sandbox, &["vendor/c.tf"], "");
    sandbox.pipe(&["fmt", "-", "--stdin-filename", "vendor/new.tf"], UNTIDY).exits(0).prints(UNTIDY);
}

#[test]
fn a_broken_configuration_stops_its_own_folders_only() {
    let sandbox = untidy("a/b.tf c.tf");
    sandbox.write("a/.tfcanon.hcl", "exclude = [");
    sandbox.run(&["fmt"]).exits(2).prints("c.tf\n").says(".tfcanon.hcl");
    sandbox.run(&["fmt", "--config", "missing.hcl"]).exits(2).says("missing.hcl");
    assert_eq!(sandbox.read("a/b.tf"), UNTIDY);
}

#[test]
fn a_missing_or_foreign_path_is_an_error_and_the_rest_goes_on() {
    let run = untidy("a.tf b.txt c.tf.json").run(&["fmt", "--check", "missing", "b.txt", "c.tf.json", "a.tf"]);
    run.exits(2).prints("a.tf\n").says("missing: cannot be read").says("b.txt: is not").says("c.tf.json: JSON");
}

#[test]
fn other_hcl_gets_white_space_only() {
    let sandbox = Sandbox::with(&[("terragrunt.hcl", "include root {\npath=\"${x}\"\n}\n")]);
    sandbox.run(&["fmt", "terragrunt.hcl"]).exits(0);
    assert_eq!(sandbox.read("terragrunt.hcl"), "include root {\n  path = \"${x}\"\n}\n");
}

fn locals(mac: &str) -> String {
    format!("locals {{\n  mac = {mac}\n}}\n")
}

#[test]
fn a_named_file_sees_its_siblings_but_they_are_neither_written_nor_reported() {
    let (user, other) = (machine("a", "local.mac"), machine("b", MAC_AS_WRITTEN));
    let sandbox = Sandbox::with(&[
        ("locals.tf", &locals(MAC_AS_WRITTEN)),
        ("a.tf", &user),
        ("b.tf", &other),
        ("c.tf", "locals{}"),
    ]);
    let mut expected = sandbox.files();
    let findings = sandbox.run(&["check", "--format", "json", "locals.tf"]).exits(3).json();
    assert!(findings.as_array().unwrap().iter().all(|finding| finding["file"] == "locals.tf"), "{findings}");
    sandbox.run(&["fmt", "a.tf"]).exits(0).prints("");
    let args = ["fmt", "-", "--stdin-filename", "locals.tf"];
    sandbox.pipe(&args, locals(MAC_AS_WRITTEN)).exits(0).prints(&locals(MAC_AS_STORED));
    assert_eq!(sandbox.files(), expected);
    sandbox.run(&["fmt", "locals.tf"]).exits(0).prints("locals.tf\n");
    expected.insert("locals.tf".into(), locals(MAC_AS_STORED).into());
    assert_eq!(sandbox.files(), expected);
}

#[test]
fn a_broken_sibling_does_not_fail_a_named_file() {
    let sandbox = Sandbox::with(&[("a.tf", &machine("a", MAC_AS_STORED)), ("b.tf", "a = [")]);
    for command in ["fmt", "check", "fix"] {
        sandbox.run(&[command, "a.tf"]).exits(0);
        sandbox.pipe(&[command, "-", "--stdin-filename", "a.tf"], machine("a", MAC_AS_STORED)).exits(0);
        assert_eq!(sandbox.run(&[command]).exits(2).stderr.matches("b.tf:1:").count(), 1);
    }
}

#[test]
fn stdin_without_a_name_is_a_module_of_its_own() {
    let sandbox = Sandbox::with(&[("a.tf", &machine("a", "local.mac"))]);
    sandbox.pipe(&["fmt", "-"], locals(MAC_AS_WRITTEN)).exits(0).prints(&locals(MAC_AS_WRITTEN));
    for command in ["fmt", "fix"] {
        sandbox.pipe(&[command, "-"], machine("a", MAC_AS_WRITTEN)).exits(0).prints(&machine("a", MAC_AS_STORED));
        sandbox.pipe(&[command, "--check", "-"], machine("a", MAC_AS_WRITTEN)).exits(3).prints("<stdin>\n");
        sandbox.pipe(&[command, "-"], "a = [").exits(2).prints("").says("<stdin>:1:");
    }
    sandbox.run(&["fmt", "-", "a.tf"]).exits(2).says("other paths");
    sandbox.run(&["fmt", "--stdin-filename", "a.tf"]).exits(2).says("needs `-`");
}

#[test]
fn stdin_may_stand_for_a_file_in_a_folder_that_does_not_exist_yet() {
    let run = Sandbox::with(&[]).pipe(&["fmt", "-", "--stdin-filename", "new/a.tf"], machine("a", MAC_AS_WRITTEN));
    run.exits(0).prints(&machine("a", MAC_AS_STORED));
}

#[test]
fn a_module_beside_the_path_given_is_read_but_not_written() {
    let sandbox = Sandbox::with(&[
        ("prod/main.tf", &format!("module \"vm\" {{\n  source = \"../vm\"\n  mac    = {MAC_AS_WRITTEN}\n}}\n")),
        ("vm/main.tf", &format!("variable \"mac\" {{}}\n{}{}", machine("a", "var.mac"), machine("b", MAC_AS_WRITTEN))),
    ]);
    let callee = sandbox.read("vm/main.tf");
    sandbox.run(&["fix", "prod"]).exits(0);
    assert!(sandbox.read("prod/main.tf").contains(MAC_AS_STORED));
    assert_eq!(sandbox.read("vm/main.tf"), callee);
}

#[test]
fn file_reads_inside_the_repository_or_the_paths_given_only() {
    let source = machine("a", "file(\"${path.module}/../mac.txt\")");
    let sandbox = Sandbox::with(&[("prod/main.tf", &source), ("mac.txt", MAC_AS_WRITTEN.trim_matches('"'))]);
    let is_read = |path| sandbox.run(&["check", path]).stdout.contains("mac-address");
    assert!(is_read(".") && !is_read("prod"));
    sandbox.write("prod/.git/HEAD", "");
    sandbox.write(".git/HEAD", "");
    assert!(!is_read("prod"));
    std::fs::remove_dir_all(sandbox.path("prod/.git")).unwrap();
    assert!(is_read("prod"));
}

#[test]
fn output_does_not_depend_on_the_number_of_threads() {
    let sandbox = Sandbox::with(&[]);
    for number in 0..60 {
        let text = [machine(&format!("m{number}"), MAC_AS_WRITTEN), "locals{}".into(), "a = [".into()];
        sandbox.write(format!("{}/{number}.tf", number % 9 * (number % 2)), &text[number % 3]);
    }
    for args in [&["fmt", "--diff"][..], &["fix", "--diff"], &["check"]] {
        let [one, eight] = ["1", "8"].map(|threads| {
            let run = Run::of(sandbox.command(TFCANON).args(args).env("RAYON_NUM_THREADS", threads), b"").exits(2);
            (run.stdout, run.stderr)
        });
        assert!(one == eight && !one.0.is_empty(), "{args:?}");
    }
}
