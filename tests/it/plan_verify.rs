//! `fix --verify` when its second plan goes wrong. A script stands in for Terraform, so that it does so on cue.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use crate::plan_edits::{plan, thing, update};
use crate::support::{Run, Sandbox, TFCANON};

/// Accepts a respelling, with `planning` as the body of `terraform plan`. Nothing may be left of it afterwards.
fn verify(planning: &str, arguments: &[&str]) -> Run {
    let script =
        format!("#!/bin/sh\n[ \"$1\" = show ] && exec cat ../plan.json\ngrep -q 3600 main.tf || exit 9\n{planning}\n");
    let first = plan(&[update("acme_thing.a", json!({"ttl": "3600"}), json!({"ttl": "1h"}))]).to_string();
    let sandbox =
        Sandbox::with(&[("root/main.tf", &thing("  ttl = \"1h\"\n")), ("plan.json", &first), ("program", &script)]);
    fs::set_permissions(sandbox.path("program"), PermissionsExt::from_mode(0o700)).unwrap();
    fs::create_dir(sandbox.path("tmp")).unwrap();
    let (before, mut command) = (sandbox.files(), sandbox.command(TFCANON));
    command.args(["fix", "root", "--verify", "--plan", "plan.json", "--accept", "acme_thing.a.ttl"]).args(arguments);
    let run =
        Run::of(command.env("TFCANON_TERRAFORM", sandbox.path("program")).env("TMPDIR", sandbox.path("tmp")), b"");
    assert!(sandbox.files() == before && fs::read_dir(sandbox.path("tmp")).unwrap().next().is_none(), "{}", run.stderr);
    run
}

#[test]
fn a_plan_that_fails_leaves_the_source_as_it_was() {
    let error = json!({"diagnostic": {"severity": "error", "summary": "No credentials", "detail": "CANARY"}});
    let run = verify(&format!("echo '{error}'; exit 1"), &[]).exits(2).says("failed: No credentials");
    assert!(!run.stderr.contains("CANARY"));
}

#[test]
fn an_interrupt_reaches_the_plan_and_leaves_the_source_as_it_was() {
    for signal in ["INT", "TERM", "HUP"] {
        verify(&format!("kill -{signal} $PPID; exec sleep 600"), &[]).exits(2).says("was interrupted");
    }
}

#[test]
fn an_edit_that_does_not_remove_its_difference_is_dropped() {
    let in_private = "for last; do :; done; file=${last#-out=}; echo secret >\"$file\"; ls -ld \"${file%/*}\" | grep -q '^drwx------'";
    verify(in_private, &[])
        .exits(0)
        .says("dropped: acme_thing.a: write \"3600\": `ttl` of acme_thing.a is still planned");
}

#[test]
fn a_plan_without_a_refresh_is_refused() {
    verify("exit 0", &["--", "-refresh=false"]).exits(2).says("cannot pass `-refresh` on");
}

#[test]
fn an_edit_that_terraform_refuses_is_dropped_and_the_others_stay() {
    // It refuses the edit of `r9`, and plans an update for each file that still has the old spelling.
    let script = "#!/bin/sh\nif [ \"$1\" = plan ]; then grep -q 1h r9.tf && exit 0; echo 'Error: Invalid value' >&2; exit 1; fi\n\
        printf '{\"format_version\":\"1.2\",\"planned_values\":{},\"resource_changes\":['\n\
        for file in r*.tf; do grep -q 1h $file && side=open || side=cured; printf '%s' $comma; cat ../$file.$side; comma=,; done\necho ']}'\n";
    let sandbox = Sandbox::with(&[("program", script)]);
    fs::set_permissions(sandbox.path("program"), PermissionsExt::from_mode(0o700)).unwrap();
    let names = Vec::from_iter((0..15).map(|number| format!("r{number}")));
    for name in &names {
        sandbox.write(format!("root/{name}.tf"), thing("  ttl = \"1h\"\n").replace("\"a\"", &format!("\"{name}\"")));
        let mut change = update(&format!("acme_thing.{name}"), json!({"ttl": "3600"}), json!({"ttl": "1h"}));
        sandbox.write(format!("{name}.tf.open"), change.to_string());
        change["change"] = json!({"actions": ["no-op"], "before": {}, "after": {}});
        sandbox.write(format!("{name}.tf.cured"), change.to_string());
    }
    let mut command = sandbox.command(TFCANON);
    command.args(["fix", "root", "--verify", "--accept", "*.ttl"]).env("TFCANON_TERRAFORM", sandbox.path("program"));
    Run::of(&mut command, b"").exits(0).says("dropped: acme_thing.r9").says("Invalid value");
    for name in &names {
        assert_eq!(sandbox.read(format!("root/{name}.tf")).contains("1h"), name == "r9", "{name}");
    }
}
