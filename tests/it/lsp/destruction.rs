//! Marks on what an edit replaces or destroys against the last commit.

use super::*;

const DISK: &str = "resource \"terraform_data\" \"disk\" {\n  triggers_replace = local.zone\n}\n";
const BACKUP: &str = "resource \"terraform_data\" \"backup\" {\n  input = 1\n}\n";
const BETWEEN: &str = "# Each night.\n";
const ZONE: &str = "# Where it runs.\nlocals {\n  zone = \"a\"\n}\n";

fn committed() -> Sandbox {
    let sandbox = Sandbox::with(&[("main.tf", &format!("{DISK}{BETWEEN}{BACKUP}")), ("zone.tf", ZONE)]);
    sandbox.commit();
    sandbox
}

/// Waits for diagnostics that are, or are not, empty.
fn next(client: &mut Client, uri: &str, has_some: bool) -> Vec<Value> {
    std::iter::repeat_with(|| client.diagnostics(uri)).find(|found| found.is_empty() != has_some).unwrap()
}

fn line_and_message(diagnostic: &Value) -> (u64, &str) {
    (
        diagnostic["range"]["start"]["line"].as_u64().unwrap(),
        diagnostic["message"].as_str().unwrap().lines().next().unwrap(),
    )
}

#[test]
#[ignore = "needs git"]
fn an_edit_is_marked_where_it_is_made_until_it_is_committed() {
    let sandbox = committed();
    let edited = DISK.replace("local.zone", "\"b\"") + BETWEEN;
    let (mut client, main) = editing(&sandbox, &edited);
    let found = next(&mut client, &main, true);
    let replaced = (1, "`terraform_data.disk` will be replaced, because of `triggers_replace`");
    assert_eq!(
        Vec::from_iter(found.iter().map(line_and_message)),
        [replaced, (4, "`terraform_data.backup` will be destroyed")]
    );
    sandbox.write("main.tf", edited);
    sandbox.commit();
    next(&mut client, &main, false);

    let sandbox = committed();
    let (mut client, zone) = (session(&sandbox, json!({})), uri(&sandbox.path("zone.tf")));
    client.open(&zone, &ZONE.replace("\"a\"", "\"b\""));
    let found = next(&mut client, &zone, true);
    assert_eq!(line_and_message(&found[0]), (2, &*format!("{} (main.tf:2)", replaced.1)));
}

#[test]
#[ignore = "needs git"]
fn in_a_called_module_the_mark_names_the_root() {
    let module = DISK.replace("local.zone", "var.zone") + "variable \"zone\" {}\n";
    let root = "module \"m\" {\n  source = \"../../m\"\n  zone = \"a\"\n}\n";
    let sandbox = Sandbox::with(&[("envs/prod/main.tf", root), ("m/main.tf", &module)]);
    sandbox.commit();
    let (mut client, main) = (session(&sandbox, json!({})), uri(&sandbox.path("m/main.tf")));
    client.open(&main, &module.replace("var.zone", "upper(var.zone)"));
    let message = "`module.m.terraform_data.disk` will be replaced in ../envs/prod, because of `triggers_replace`";
    assert_eq!(line_and_message(&next(&mut client, &main, true)[0]), (1, message));
}

#[test]
#[ignore = "needs git"]
fn a_rename_has_its_moved_block_as_a_quick_fix() {
    let (sandbox, text) = (committed(), format!("{DISK}{}", BACKUP.replace("backup", "copy")));
    let (mut client, main) = editing(&sandbox, &text);
    assert_eq!(codes(&next(&mut client, &main, true)), ["missing-moved"]);
    let params =
        json!({ "textDocument": { "uri": main }, "range": range((3, 0), (3, 0)), "context": { "diagnostics": [] } });
    let fix = &client.request("textDocument/codeAction", params)["result"][0];
    let block = "\nmoved {\n  from = terraform_data.backup\n  to   = terraform_data.copy\n}\n";
    assert_eq!(apply(&text, &fix["edit"]["changes"][&main]), text.clone() + block);
    assert_eq!(client.format(&main), json!([]));
}

#[test]
#[ignore = "needs git"]
fn a_setting_turns_the_marks_off() {
    let sandbox = committed();
    let (mut quiet, main) = (Client::start(sandbox.root(), &["--no-destroy-marks"]), uri(&sandbox.path("main.tf")));
    quiet.initialize(json!({}));
    quiet.open(&main, DISK);
    // A server that starts later has marked the edit by the time that this one is asked.
    let (mut usual, _) = editing(&sandbox, DISK);
    assert_eq!(codes(&next(&mut usual, &main, true)), ["destroys"]);
    quiet.format(&main);
    assert!(quiet.unread.iter().all(|message| message["params"]["diagnostics"].as_array().is_none_or(Vec::is_empty)));
}
