//! `tfcanon diff` on more than one module's source: called modules, files, instances, revisions.

use serde_json::json;

use crate::support::{Run, Sandbox};

fn instances(old: &[(&str, &str)], new: &[(&str, &str)]) -> Run {
    Sandbox::with_sides(old, new).run(&["diff", "old", "new", "--instances"])
}

fn moved(from: &str, to: &str) -> String {
    format!("moved {{\n  from = {from}\n  to = {to}\n}}\n")
}

#[test]
fn a_move_into_a_module_changes_nothing() {
    let queue = |name: &str, more: &str| {
        format!("resource \"a_queue\" \"{name}\" {{\n  {more}\n  dead = \"${{a_key.k.arn}}/x\"\n}}\n")
    };
    let key = "resource \"a_key\" \"k\" {}\n";
    let old = queue("q", "") + key + "output \"arn\" {\n  value = a_queue.q.arn\n}\n";
    let child = queue("r", "count = 1").replace("a_key.k.arn", "var.key")
        + "variable \"key\" {}\noutput \"arn\" {\n  value = one(a_queue.r[*].arn)\n}\n";
    let new = format!(
        "{key}module \"m\" {{\n  source = \"./m\"\n  key = a_key.k.arn\n}}\noutput \"arn\" {{\n  value = module.m.arn\n}}\n"
    );
    let chain = new.clone() + &moved("a_queue.q", "module.m.a_queue.q");
    let run = instances(
        &[("main.tf", &old)],
        &[("main.tf", &chain), ("m/main.tf", &(child.clone() + &moved("a_queue.q", "a_queue.r[0]")))],
    );
    run.exits(0).prints("a_queue.q has moved to `module.m.a_queue.r[0]`\n");
    assert!(
        instances(&[("main.tf", &old)], &[("main.tf", &new), ("m/main.tf", &child)])
            .exits(3)
            .stdout
            .starts_with("a_queue.q will be destroyed (was at old/main.tf:1), and `module.m.a_queue.r[*]` created")
    );
}

#[test]
fn instances_move_one_by_one_and_modules_as_a_whole() {
    let call = |name: &str, repetition: &str| format!("module \"{name}\" {{\n  source = \"./m\"\n  {repetition}\n}}\n");
    let old =
        [("main.tf", &*call("a", "count = 2")), ("m/main.tf", "resource \"a_b\" \"c\" {}\ndata \"a_b\" \"d\" {}\n")];
    let renamed = instances(&old, &[("main.tf", &(call("b", "count = 2") + &moved("module.a", "module.b")))]).exits(0);
    renamed.prints("module.a[*] has moved to `module.b[*]`: 4 instances\n");
    let keyed = call("a", "for_each = toset([\"x\", \"y\"])") + &moved("module.a[0]", "module.a[\"x\"]");
    let printed = instances(&old, &[("main.tf", &keyed)]).exits(3).stdout;
    assert!(
        printed.contains("module.a[1].a_b.c will be destroyed")
            && printed.contains("module.a[\"y\"].a_b.c will be created"),
        "{printed}"
    );
}

#[test]
fn a_reference_to_instances_that_are_not_known_does_not_move() {
    let source =
        "resource \"a_b\" \"c\" {\n  count = x_y.z.n\n}\noutput \"o\" {\n  value = [a_b.c[0].id, a_b.c[*].id]\n}\n";
    instances(&[("main.tf", source)], &[]).exits(0).prints("");
}

#[test]
fn what_is_not_expanded_or_not_shown_is_still_compared() {
    for (old, new) in [
        ("resource \"a_b\" \"c\" {\n  count = length(x_y.z.ids)\n  n = 1\n}\n", "n = 2"),
        ("resource \"a_b\" \"c\" {\n  for_each = x_y.z.on ? { n = 1 } : {}\n}\n", "n = 2"),
        (
            "resource \"a_b\" \"c\" {\n  dynamic \"d\" {\n    for_each = x_y.z.on ? [{ n = 1 }] : []\n    content { v = d.value.n }\n  }\n}\n",
            "n = 2",
        ),
        ("module \"m\" {\n  source = \"a/b/c\"\n  n = 1\n}\n", "n = 2"),
        ("provider \"a\" {\n  n = 1\n}\n", "n = 2"),
        ("terraform {\n  backend \"s3\" {\n    n = 1\n  }\n}\n", "n = 2"),
        ("resource \"a_b\" \"c\" {\n  provisioner \"p\" {\n    n = 1\n  }\n}\n", "n = 2"),
        ("locals {\n  a = sensitive({ n = 1 })\n}\nresource \"a_b\" \"c\" {\n  d = f(local.a, x_y.z.id)\n}\n", "n = 2"),
        ("variable \"v\" {\n  sensitive = true\n  default = { n = 1 }\n}\n", "n = 2"),
    ] {
        instances(&[("main.tf", old)], &[("main.tf", &old.replace("n = 1", "n   =   1"))]).exits(0);
        instances(&[("main.tf", old)], &[("main.tf", &old.replace("n = 1", new))]).exits(3);
    }
}

#[test]
#[ignore = "needs git"]
fn the_files_that_a_value_names_are_compared() {
    for (value, file) in [
        ("\"${path.module}/src\"", "m/src/deep/index.js"),
        ("\"src\"", "src/index.js"),
        ("templatefile(\"${path.module}/texts/${x_y.z.name}.tpl\", {})", "m/texts/a.tpl"),
        ("filesha256(\"${path.module}/a.zip\")", "m/a.zip"),
    ] {
        let child = format!("resource \"a_b\" \"c\" {{\n  source_dir = {value}\n}}\n");
        let sandbox = Sandbox::with(&[
            ("main.tf", "module \"m\" {\n  source = \"./m\"\n}\n"),
            ("m/main.tf", &child),
            (file, "old"),
        ]);
        sandbox.commit();
        sandbox.write("m/README.md", "Words.");
        for (text, code) in [("old", 0), ("new", 3)] {
            sandbox.write(file, text);
            for option in ["--instances", "--resolve", "--as-written"] {
                let run = sandbox.run(&["diff", "--base", "HEAD", option]).exits(code);
                assert_eq!(run.stdout.starts_with("module.m.a_b.c"), code == 3, "{value} {option} {run:?}");
            }
        }
    }
}

#[test]
fn what_was_not_compared_is_said() {
    let source = "module \"far\" {\n  source = \"a/b/c\"\n}\nmodule \"near\" {\n  source = \"./m\"\n}\noutput \"o\" {\n  value = file(x_y.z.path)\n}\n";
    let sandbox = Sandbox::with(&[("main.tf", source), ("m/main.tf", "")]);
    sandbox.run(&["diff", ".", "."]).exits(0).says("not seen: module.near: only --resolve");
    let run =
        sandbox.run(&["diff", ".", ".", "--resolve", "--verbose"]).exits(0).says("module.far: its source is not local");
    run.says("output.o: `value` reads a file by a path that is not known").says("No differences in what was compared.");
}

#[test]
#[ignore = "needs git"]
fn a_revision_has_its_own_variable_files_but_shares_what_git_ignores() {
    let source = "variable \"v\" {\n  default = 0\n}\noutput \"o\" {\n  value = [var.v, filemd5(\"build/a.zip\")]\n}\n";
    let files = [
        ("main.tf", source),
        (".gitignore", "build\n*.auto.tfvars\n"),
        ("build/a.zip", ""),
        ("a.auto.tfvars", "v = 1"),
        ("prod.tfvars", "v = 2"),
    ];
    let sandbox = Sandbox::with(&files);
    sandbox.commit();
    sandbox.run(&["diff", "--base", "HEAD"]).exits(0);
    sandbox.write("prod.tfvars", "v = 3");
    sandbox.write("new.tfvars", "v = 4");
    assert!(sandbox.run(&["diff", "--base", "HEAD"]).exits(3).stdout.contains("prod.tfvars\n- v: 2\n+ v: 3\n"));
    let diff = |options: &[&str]| sandbox.run(&[&["diff", "--base", "HEAD", "--instances"], options].concat());
    diff(&[])
        .exits(3)
        .prints("environment new.tfvars\n+ (all of it)\n\noutput.o (in prod.tfvars)\n- [0]: 2\n+ [0]: 3\n");
    diff(&["--var-file", "new.tfvars"]).exits(0);
    diff(&["--var-file", "prod.tfvars"]).exits(3).prints("output.o\n- [0]: 2\n+ [0]: 3\n");
    diff(&["--old-var-file", "prod.tfvars", "--new-var-file", "new.tfvars"])
        .exits(3)
        .prints("output.o\n- [0]: 2\n+ [0]: 4\n");
}

#[test]
#[ignore = "needs git"]
fn recursive_sees_modules_come_go_and_change() {
    let output = |value: u8| format!("output \"o\" {{\n  value = {value}\n}}\n");
    let caller = "module \"m\" {\n  source = \"../m\"\n}\n";
    let sandbox = Sandbox::with(&[("gone/main.tf", &output(1)), ("m/main.tf", &output(1)), ("live/main.tf", caller)]);
    sandbox.commit();
    std::fs::rename(sandbox.path("gone"), sandbox.path("new")).unwrap();
    sandbox.write("m/main.tf", output(2));
    let printed = sandbox.run(&["diff", "--base", "HEAD", "--recursive", "--format", "json"]).exits(3).json();
    let one = |folder, path, change, before, after| {
        json!({
            "folder": folder, "address": "output.o", "path": path, "change": change, "before": before, "after": after,
            "environments": [],
        })
    };
    let expected = [
        one("gone", "", "removed", json!({"value": 1}), json!(null)),
        one("m", "value", "changed", json!(1), json!(2)),
        one("new", "", "added", json!(null), json!({"value": 1})),
    ];
    assert_eq!((&printed["format"], &printed["differences"]), (&json!(1), &json!(expected)));
    for list in ["moved", "not_compared", "actions", "unseen_calls", "imports", "breaks"] {
        assert_eq!(printed[list], json!([]));
    }
    sandbox.run(&["diff", "--base", "HEAD", "new"]).exits(3);
    sandbox.run(&["diff", "--base", "nowhere"]).exits(2);
}
