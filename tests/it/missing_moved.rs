//! `missing-moved`. Where a fix is made, Terraform must then plan to destroy nothing.

use crate::support::{Run, Sandbox, tool};

fn resource(name: &str, body: &str) -> String {
    format!("resource \"terraform_data\" \"{name}\" {{\n  {body}\n}}\n")
}

fn call(name: &str, source: &str, body: &str) -> String {
    format!("module \"{name}\" {{\n  source = \"{source}\"\n  {body}\n}}\n")
}

fn terraform(sandbox: &Sandbox, arguments: &[&str]) -> Run {
    Run::of(sandbox.command(tool("terraform")).args(arguments), b"").exits(0)
}

fn committed(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::with(&[files, &[(".gitignore", ".terraform\n*.tfstate*\nplan\n")]].concat());
    sandbox.commit();
    sandbox
}

/// Each block as "FILE: FROM TO".
fn moved_blocks(sandbox: &Sandbox) -> Vec<String> {
    let pattern = regex::Regex::new(r"moved \{\r?\n  from = (\S+)\r?\n  to   = (\S+)\r?\n\}").unwrap();
    let mut found = Vec::new();
    for (path, bytes) in sandbox.files().into_iter().filter(|(path, _)| path.extension().is_some_and(|it| it == "tf")) {
        let text = String::from_utf8(bytes).unwrap();
        found.extend(pattern.captures_iter(&text).map(|it| format!("{}: {} {}", path.display(), &it[1], &it[2])));
    }
    found
}

/// The edit is made twice: once for `fix --base`, and once for `fix --plan`. Both must write these blocks.
#[track_caller]
fn is_cured_by(old: &[(&str, &str)], new: &[(&str, &str)], blocks: &[&str]) {
    let sandbox = committed(old);
    terraform(&sandbox, &["init"]);
    terraform(&sandbox, &["apply", "-auto-approve"]);
    for command in [["fix", "--base", "HEAD"], ["fix", "--plan", "plan"]] {
        sandbox.git("checkout --quiet .");
        new.iter().for_each(|(path, text)| sandbox.write(path, text));
        terraform(&sandbox, &["get"]);
        terraform(&sandbox, &["plan", "-out", "plan"]);
        assert!(sandbox.run(&["plan", "plan"]).exits(3).stdout.contains("`moved` block"));
        for _ in 0..2 {
            sandbox.run(&command).exits(0);
            assert_eq!(moved_blocks(&sandbox), blocks, "{command:?}");
        }
        let planned = terraform(&sandbox, &["plan", "-no-color"]).stdout;
        assert!(planned.contains("Plan: 0 to add") && planned.contains("0 to destroy"), "{planned}");
        sandbox.run(&["check", "--base", "HEAD"]).exits(0);
    }
}

#[test]
#[ignore = "needs terraform and git"]
fn a_renamed_block_is_one_move_and_its_readers_follow() {
    let source = |first: &str, second: &str| {
        resource(first, "count = 3") + &resource(second, &format!("triggers_replace = terraform_data.{first}[1].id"))
    };
    let blocks = ["main.tf: terraform_data.a terraform_data.x", "main.tf: terraform_data.b terraform_data.y"];
    is_cured_by(&[("main.tf", &source("a", "b"))], &[("main.tf", &source("x", "y"))], &blocks);
}

#[test]
#[ignore = "needs terraform and git"]
fn a_move_into_and_between_modules_is_written_where_both_ends_are_in_sight() {
    let (disk, other) = (resource("disk", "input = \"ssd\""), resource("other", "input = 1"));
    let calls = call("a", "./a", "") + &call("b", "./b", "");
    let old = [("main.tf", &*(calls.clone() + &other)), ("a/main.tf", &disk), ("b/main.tf", "")];
    let blocks = [
        "main.tf: terraform_data.other module.a.terraform_data.other",
        "main.tf: module.a.terraform_data.disk module.b.terraform_data.disk",
    ];
    is_cured_by(&old, &[("main.tf", &calls), ("a/main.tf", &other), ("b/main.tf", &disk)], &blocks);
}

#[test]
#[ignore = "needs terraform and git"]
fn a_renamed_call_and_a_rename_inside_it_are_one_block_each() {
    let inside = |name: &str| resource("a", "input = 1") + &resource("b", "input = 2") + &resource(name, "input = 3");
    let old = [("main.tf", &*call("site", "./m", "count = 2")), ("m/main.tf", &inside("c"))];
    let new = [("main.tf", &*call("web", "./m", "count = 2")), ("m/main.tf", &inside("d"))];
    is_cured_by(&old, &new, &["m/main.tf: terraform_data.c terraform_data.d", "main.tf: module.site module.web"]);
}

#[test]
#[ignore = "needs terraform and git"]
fn keys_that_a_caller_decides_are_moved_in_the_caller() {
    let module = |body: &str| "variable \"names\" {}\n".to_owned() + &resource("user", body);
    let root = call("team", "./m", "names = [\"bo\", \"ann\"]");
    let old =
        [("main.tf", &*root), ("m/main.tf", &module("count = length(var.names)\n  input = var.names[count.index]"))];
    let blocks = [
        "main.tf: module.team.terraform_data.user[0] module.team.terraform_data.user[\"bo\"]",
        "main.tf: module.team.terraform_data.user[1] module.team.terraform_data.user[\"ann\"]",
    ];
    is_cured_by(&old, &[("m/main.tf", &module("for_each = toset(var.names)\n  input = each.key"))], &blocks);
}

#[test]
#[ignore = "needs terraform and git"]
fn verify_keeps_moved_blocks_that_a_second_plan_confirms() {
    let sandbox = committed(&[("main.tf", &resource("a", "input = 1"))]);
    terraform(&sandbox, &["init"]);
    terraform(&sandbox, &["apply", "-auto-approve"]);
    sandbox.write("main.tf", resource("b", "input = 1"));
    sandbox.run(&["fix", "--verify"]).exits(0);
    assert_eq!(moved_blocks(&sandbox), ["main.tf: terraform_data.a terraform_data.b"]);
}

#[test]
#[ignore = "needs git"]
fn what_has_no_right_block_is_reported_with_the_reason() {
    let listed = |body: &str| "variable \"names\" {}\n".to_owned() + &resource("user", body);
    let (by_index, by_name) = (
        listed("count = length(var.names)\n  input = var.names[count.index]"),
        listed("for_each = toset(var.names)\n  input = each.key"),
    );
    let files = [
        ("main.tf", &*by_index),
        ("dev.tfvars", "names = [\"ann\", \"bo\"]"),
        ("prod.tfvars", "names = [\"bo\", \"ann\"]"),
    ];
    let alike = |a: &str, b: &str| resource(a, "input = 1") + &resource(b, "input = 1");
    let back = "moved {\n  from = terraform_data.a\n  to   = terraform_data.b\n}\n";
    for (old, new, reason) in [
        (&files[..], ("main.tf", by_name.clone()), "no `moved` block is right in every environment"),
        (&files, ("dev.tfvars", "names = [\"bo\"]".into()), "the instances have shifted"),
        (&[("main.tf", &*alike("a", "b"))], ("main.tf", alike("c", "d")), "several instances have these values"),
        (
            &[("main.tf", &*(resource("b", "") + back))],
            ("main.tf", resource("c", "") + &back.replace(".a", ".c")),
            "one that is there",
        ),
    ] {
        let sandbox = committed(old);
        sandbox.write(new.0, new.1);
        let printed = sandbox.run(&["check", "--base", "HEAD"]).exits(3).stdout;
        assert!(printed.contains(reason), "{printed}");
        sandbox.run(&["fix", "--base", "HEAD", "--check"]).exits(0);
    }
}

#[test]
#[ignore = "needs git"]
fn a_block_goes_after_its_resource_with_the_files_line_ends() {
    let source = |name: &str| {
        format!("resource \"terraform_data\" \"{name}\" {{\r\n  input = 1\r\n}} # kept\r\n\r\nlocals {{}}")
    };
    let sandbox = committed(&[("main.tf", &source("a"))]);
    sandbox.write("main.tf", source("b"));
    sandbox.run(&["check"]).exits(0);
    sandbox.run(&["fix", "--base", "HEAD"]).exits(0);
    let block = "# kept\r\n\r\nmoved {\r\n  from = terraform_data.a\r\n  to   = terraform_data.b\r\n}\r\n";
    assert_eq!(sandbox.read("main.tf"), source("b").replace("# kept\r\n", block));
}

#[test]
#[ignore = "needs git"]
fn what_is_meant_as_it_is_is_left_alone() {
    let renamed = resource("b", "input = 1");
    for (source, findings) in [
        (renamed.clone(), 3),
        (resource("b", "input = 2"), 0),
        (format!("# tfcanon:ignore missing-moved\n{renamed}"), 0),
        (format!("{renamed}removed {{\n  from = terraform_data.a\n}}\n"), 0),
        (format!("{renamed}import {{\n  to = terraform_data.b\n  id = \"x\"\n}}\n"), 0),
    ] {
        let sandbox = committed(&[("main.tf", &resource("a", "input = 1"))]);
        sandbox.write("main.tf", source);
        sandbox.run(&["check", "--base", "HEAD"]).exits(findings);
    }
}

#[test]
#[ignore = "needs git"]
fn one_instance_in_common_does_not_move_a_whole_call() {
    let inside =
        "variable \"name\" {}\n".to_owned() + &resource("suffix", "input = 4") + &resource("db", "input = var.name");
    let sandbox = committed(&[("main.tf", &call("mail", "./m", "name = \"mail\"")), ("m/main.tf", &inside)]);
    sandbox.write("main.tf", call("shop", "./m", "name = \"shop\""));
    sandbox.run(&["fix", "--base", "HEAD"]).exits(0);
    assert_eq!(
        moved_blocks(&sandbox),
        ["main.tf: module.mail.terraform_data.suffix module.shop.terraform_data.suffix"]
    );
}

#[test]
#[ignore = "needs terraform and git"]
fn a_move_into_a_module_goes_on_through_the_blocks_that_stand_there() {
    let inside = |name| "variable \"n\" {}\n".to_owned() + &resource(name, "input = var.n");
    let two = call("a", "./m", "n = \"a\"") + &call("b", "./m", "n = \"b\"");
    let one = call("s", "./m", "for_each = toset([\"a\", \"b\"])\n  n = each.key");
    let renamed = two.replace("module \"b\"", "module \"c\"");
    let solo = call("a", "./m", "n = \"a\"") + &resource("solo", "input = \"b\"");
    let with_block = inside("q") + "moved {\n  from = terraform_data.r\n  to = terraform_data.q\n}\n";
    // Terraform calls two blocks with one destination ambiguous, even where one of them stands in the called module.
    for (old, new) in [
        ([&two, &inside("r")], [&one, &inside("q")]),
        ([&two, &inside("r")], [&renamed, &inside("q")]),
        ([&solo, &with_block], [&renamed, &with_block]),
    ] {
        let sandbox = committed(&[("main.tf", old[0]), ("m/main.tf", old[1])]);
        terraform(&sandbox, &["init"]);
        terraform(&sandbox, &["apply", "-auto-approve"]);
        sandbox.write("main.tf", new[0]);
        sandbox.write("m/main.tf", new[1]);
        sandbox.run(&["fix", "--base", "HEAD"]).exits(0);
        terraform(&sandbox, &["get"]);
        let planned = terraform(&sandbox, &["plan", "-no-color"]).stdout;
        assert!(planned.contains("Plan: 0 to add, 0 to change, 0 to destroy"), "{planned}");
    }
}

#[test]
#[ignore = "needs git"]
fn a_password_does_not_move_to_other_readers() {
    let source = |name: &str, reader: &str, user: &str| {
        format!("resource \"random_password\" \"{name}\" {{\n  length = 20\n}}\n")
            + &resource(reader, &format!("input = [\"{user}\", random_password.{name}.result]"))
    };
    for (reader, user, blocks) in [("db", "admin", 0), ("vendor", "admin", 1), ("partner", "vendor", 2)] {
        let sandbox = committed(&[("main.tf", &source("old", "vendor", "vendor"))]);
        sandbox.write("main.tf", source("new", reader, user));
        sandbox.run(&["fix", "--base", "HEAD"]);
        assert_eq!(moved_blocks(&sandbox).len(), blocks, "{reader}");
    }
}
