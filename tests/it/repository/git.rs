//! What `--base` means, in each kind of clone.

use super::*;

fn noisy(name: &str) -> String {
    machine(name, MAC_AS_WRITTEN)
}

fn new_findings(sandbox: &Sandbox, base: &str) -> Value {
    each(&run(sandbox, &format!("check --format json --base {base}")).json(), "address")
}

/// `topic` is checked out and adds a finding. Since it began, `main` has mended the one that both had.
fn branch_that_is_behind() -> Sandbox {
    let sandbox = Sandbox::with(&[("old/main.tf", &noisy("old"))]);
    sandbox.commit();
    sandbox.git("branch topic");
    sandbox.write("old/main.tf", machine("old", MAC_AS_STORED));
    sandbox.commit();
    sandbox.git("checkout --quiet topic");
    sandbox.write("new/main.tf", noisy("new"));
    sandbox.commit();
    sandbox.write("old/notes.tf", "# Words.\n");
    sandbox.commit();
    sandbox
}

fn clone_of(origin: &Sandbox, options: &str) -> Sandbox {
    origin.git("config uploadpack.allowFilter true");
    let clone = Sandbox::with(&[]);
    clone.git(&format!("clone --quiet {options} file://{} .", origin.root().display()));
    clone
}

/// Runs the git command that an error names.
fn follow_advice(sandbox: &Sandbox, failed: Run) {
    let message = failed.exits(2).prints("").stderr;
    let (_, advice) = message.split_once("`git ").unwrap_or_else(|| panic!("{message}"));
    sandbox.git(advice.split('`').next().unwrap());
}

#[test]
#[ignore = "needs git"]
fn a_name_means_the_merge_base_and_two_dots_the_commit_itself() {
    let sandbox = branch_that_is_behind();
    for base in ["main", "main...", "main...HEAD", "main...topic"] {
        assert_eq!(new_findings(&sandbox, base), json!(["xenorchestra_vm.new"]), "{base}");
    }
    assert_eq!(new_findings(&sandbox, "main.."), json!(["xenorchestra_vm.new", "xenorchestra_vm.old"]));
    run(&sandbox, "diff --base main old --as-written").exits(0);
    run(&sandbox, "diff --base main.. old --as-written").exits(3);
    assert!(run(&sandbox, "diff --base topic...main old --as-written").exits(3).stdout.contains(MAC_AS_STORED));
    run(&sandbox, "check --base topic...main").exits(2).says("check out");
}

#[test]
#[ignore = "needs git"]
fn a_clone_of_a_branch_uses_the_remote_or_is_told_what_to_fetch() {
    let (origin, expected) = (branch_that_is_behind(), json!(["xenorchestra_vm.new"]));
    assert_eq!(new_findings(&clone_of(&origin, "--branch topic"), "main"), expected);
    for options in ["--single-branch", "--depth 1", "--depth 1 --no-single-branch"] {
        for base in ["main", "origin/main"] {
            let clone = clone_of(&origin, options);
            follow_advice(&clone, run(&clone, &format!("check --base {base}")));
            assert_eq!(new_findings(&clone, base), expected, "{options} {base}");
        }
    }
}

#[test]
#[ignore = "needs git"]
fn a_partial_clone_fetches_nothing_and_says_what_it_lacks() {
    let origin = Sandbox::with(&[("a/main.tf", &noisy("a")), ("b/main.tf", &noisy("b"))]);
    origin.commit();
    origin.write("b/main.tf", noisy("b") + &noisy("c"));
    origin.commit();
    let clone = clone_of(&origin, "--filter=blob:none");
    run(&clone, "diff --base HEAD^ a --instances").exits(0);
    follow_advice(&clone, run(&clone, "check --base HEAD^").says("b/main.tf"));
    assert_eq!(new_findings(&clone, "HEAD^"), json!(["xenorchestra_vm.c"]));
}

#[test]
#[ignore = "needs git"]
fn what_a_sparse_checkout_leaves_out_is_not_removed() {
    let sandbox = Sandbox::with(&[("a/main.tf", &echo("1")), ("b/main.tf", &echo("1")), ("c/main.tf", &echo("1"))]);
    sandbox.commit();
    sandbox.write("c/main.tf", echo("2"));
    sandbox.commit();
    sandbox.git("sparse-checkout set a");
    run(&sandbox, "diff --base HEAD --recursive").exits(0).prints("");
    run(&sandbox, "diff --base HEAD^ --recursive").prints("").says("c/main.tf").says("sparse-checkout disable");
}

#[test]
#[ignore = "needs git"]
fn a_moved_folder_keeps_its_old_findings() {
    let sandbox = Sandbox::with(&[("old/main.tf", &(noisy("a") + &noisy("b") + &noisy("c")))]);
    sandbox.commit();
    sandbox.git("mv old new");
    sandbox.write("new/more.tf", noisy("d"));
    assert_eq!(new_findings(&sandbox, "HEAD"), json!(["xenorchestra_vm.d"]));
    sandbox.commit();
    assert_eq!(new_findings(&sandbox, "HEAD^"), json!(["xenorchestra_vm.d"]));
}

#[test]
#[ignore = "needs git and base64"]
fn files_are_read_with_their_line_ends_and_filters() {
    let source = "variable \"size\" {}\n".to_owned() + &echo("[var.size, file(\"start.cmd\")]");
    let sandbox = Sandbox::with(&[
        ("main.tf", &source),
        (".gitattributes", "*.cmd text eol=crlf\n*.tfvars filter=box\n"),
        ("start.cmd", "one\r\n"),
        ("terraform.tfvars", "size = 1\n"),
    ]);
    sandbox.git("init --quiet");
    sandbox
        .write(".git/config", sandbox.read(".git/config") + "[filter \"box\"]\nclean = base64\nsmudge = base64 -d\n");
    sandbox.commit();
    run(&sandbox, "diff --base HEAD --instances").exits(0);
    sandbox.write("start.cmd", "two\r\n");
    sandbox.write("terraform.tfvars", "size = 2\n");
    let found = run(&sandbox, "diff --base HEAD --instances --format json").exits(3).json()["differences"].take();
    let old = each(&found, "before").to_string();
    assert!(old.contains("one\\r\\n") && old.contains("[1,"), "{old}");
}

#[test]
#[ignore = "needs git"]
fn a_submodule_is_read_at_the_commit_that_it_had() {
    let library = Sandbox::with(&[("main.tf", &noisy("old"))]);
    library.commit();
    let sandbox = Sandbox::with(&[("main.tf", &call("vm", "./vm", ""))]);
    sandbox.commit();
    sandbox.git(&format!("submodule --quiet add {} vm", library.root().display()));
    sandbox.commit();
    run(&sandbox, "diff --base HEAD --instances").exits(0);
    assert_eq!(new_findings(&sandbox, "HEAD"), json!([]));
    sandbox.write("vm/main.tf", noisy("old") + &noisy("new"));
    sandbox.git("-C vm commit --quiet --all -m More");
    assert_eq!(new_findings(&sandbox, "HEAD"), json!(["xenorchestra_vm.new"]));
}

#[test]
#[ignore = "needs git"]
fn a_submodule_that_has_moved_on_must_be_checked_out() {
    let sandbox = Sandbox::with(&[("web/main.tf", &call("vm", "../vm", "")), ("other/main.tf", &noisy("old"))]);
    sandbox.commit();
    let record = |digit: &str| sandbox.git(&format!("update-index --add --cacheinfo 160000,{},vm", digit.repeat(40)));
    record("1");
    sandbox.git("commit --quiet -m Add");
    run(&sandbox, "diff --base HEAD --instances web").exits(0).says("not seen");
    record("2");
    run(&sandbox, "diff --base HEAD --instances web")
        .exits(2)
        .says("the submodule vm has changed, and is not checked out");
    run(&sandbox, "diff --base HEAD --instances other").exits(0).says("vm: this submodule has changed");
}

#[test]
#[ignore = "needs git"]
fn fmt_takes_only_what_the_branch_changed() {
    let (untidy, sandbox) = ("locals {\na=1\n}\n", Sandbox::with(&[]));
    for name in ["same.tf", "edited.tf", "deleted.tf"] {
        sandbox.write(name, untidy.replace("a=", &format!("{}=", &name[..4])));
    }
    sandbox.commit();
    run(&sandbox, "fmt --check --base HEAD").exits(0).prints("");
    sandbox.git("rm --quiet deleted.tf");
    for name in ["edited.tf", "new/untracked.tf", "notes.txt", "other.hcl", "live/terragrunt.hcl"] {
        sandbox.write(name, if name == "other.hcl" { "job {\na=1\n}\n" } else { untidy });
    }
    run(&sandbox, "fmt --check --base HEAD").exits(3).prints("edited.tf\nlive/terragrunt.hcl\nnew/untracked.tf\n");
    run(&sandbox, "fmt --check --base HEAD new").exits(3).prints("new/untracked.tf\n");
}

fn terraform(sandbox: &Sandbox, line: &str) -> Run {
    Run::of(sandbox.command(tool("terraform")).args(line.split(' ')), b"").exits(0)
}

const IGNORED: (&str, &str) = (".gitignore", ".terraform*\n*.tfstate*\ntfplan\n*.log\n");

#[test]
#[ignore = "needs git and terraform"]
fn a_plan_does_not_lay_what_main_did_since_to_the_branch() {
    let sandbox = Sandbox::with(&[("main.tf", &echo("1")), IGNORED]);
    sandbox.commit();
    sandbox.git("branch topic");
    sandbox.write("cache.tf", "resource \"terraform_data\" \"cache\" {}\n");
    sandbox.commit();
    terraform(&sandbox, "apply -auto-approve");
    sandbox.git("checkout --quiet topic");
    terraform(&sandbox, "plan -out tfplan");
    assert_eq!(run(&sandbox, "plan tfplan --base main --format json").exits(3).json()["commits_behind"], 1);
    let text = run(&sandbox, "plan tfplan --base main").exits(3).stdout;
    assert!(text.contains("1 commit behind") && text.contains("What your edits cause: nothing"), "{text}");
}

#[test]
#[ignore = "needs git and terraform"]
fn a_variable_file_that_the_branch_commits_is_an_edit() {
    let source = "variable \"size\" {\n  default = \"small\"\n}\n".to_owned() + &echo("var.size");
    let sandbox = Sandbox::with(&[("main.tf", &source), IGNORED]);
    sandbox.commit();
    sandbox.write("apply.log", terraform(&sandbox, "apply -json -auto-approve").stdout);
    sandbox.write("site.auto.tfvars", "size = \"SMALL\"\n");
    sandbox.commit();
    terraform(&sandbox, "plan -out tfplan");
    let report = run(&sandbox, "plan tfplan --base HEAD^ --format json").exits(3).json();
    assert_eq!(report["resources"][0]["differences"][0]["cause"], "edit");
    run(&sandbox, "fix --plan tfplan --base HEAD^ --applied apply.log").exits(0);
    assert_eq!(sandbox.read("site.auto.tfvars"), "size = \"SMALL\"\n");
}

#[test]
#[ignore = "needs git"]
fn a_local_branch_that_is_behind_its_remote_is_not_the_base() {
    let origin = Sandbox::with(&[("a/main.tf", &noisy("a"))]);
    origin.commit();
    let clone = clone_of(&origin, "--branch main");
    origin.write("b/main.tf", noisy("b"));
    origin.commit();
    clone.git("fetch --quiet");
    clone.git("checkout --quiet -b topic origin/main");
    clone.write("c/main.tf", noisy("c"));
    assert_eq!(new_findings(&clone, "main"), json!(["xenorchestra_vm.c"]));
}

#[test]
#[ignore = "needs git"]
fn two_commits_are_compared_whatever_the_work_tree_holds() {
    let sandbox = Sandbox::with(&[("old/main.tf", &(echo("1") + &noisy("a")))]);
    sandbox.commit();
    sandbox.git("checkout --quiet -b topic");
    sandbox.git("mv old new");
    sandbox.commit();
    sandbox.write("new/main.tf", echo("2"));
    run(&sandbox, "diff --base main...topic --instances --recursive").exits(0).prints("");
}

#[test]
#[ignore = "needs git"]
fn what_git_is_told_not_to_look_at_is_compared() {
    let sandbox = Sandbox::with(&[("a/main.tf", &echo("1")), ("build/main.tf", &echo("1"))]);
    sandbox.commit();
    sandbox.write(".gitignore", "build\n");
    sandbox.git("update-index --assume-unchanged a/main.tf");
    sandbox.write("a/main.tf", echo("2"));
    run(&sandbox, "diff --base HEAD --instances --recursive")
        .exits(3)
        .prints("a: terraform_data.echo will be updated in place (a/main.tf:1)\n- input: 1\n+ input: 2\n");
}

#[test]
#[ignore = "needs git"]
fn each_side_has_the_environments_that_it_lists() {
    let listing =
        |file: &str| format!("environment \"prod\" {{\n  root      = \"web\"\n  var_files = [\"../{file}\"]\n}}\n");
    let source = "variable \"size\" {}\n".to_owned() + &echo("var.size");
    let files = [("web/main.tf", &*source), ("a.tfvars", "size = 1\n"), ("b.tfvars", "size = 2\n")];
    let sandbox = Sandbox::with(&files);
    sandbox.write(".tfcanon.hcl", listing("a.tfvars"));
    sandbox.commit();
    sandbox.write(".tfcanon.hcl", listing("b.tfvars"));
    run(&sandbox, "diff --base HEAD --instances web")
        .exits(3)
        .prints("terraform_data.echo will be updated in place (web/main.tf:2)\n- input: 1\n+ input: 2\n");
}
