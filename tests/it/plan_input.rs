//! Plans as people bring them, and the things that they bring instead.

use crate::support::{Sandbox, corpus};

fn case() -> (Sandbox, String) {
    let folder = corpus("drift/vault-pki-ttl");
    (Sandbox::copy_of(&folder.join("input")), std::fs::read_to_string(folder.join("plan.json")).unwrap())
}

#[test]
fn every_encoding_gives_the_same_answer() {
    let (sandbox, plan) = case();
    let expected = sandbox.pipe(&["plan", "-"], &plan).exits(3).stdout;
    assert!(expected.contains("ttl: \"43200\" -> \"12h\""));
    let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{plan}\r\n");
    for bytes in [marked.clone().into_bytes(), wide(&marked, u16::to_le_bytes), wide(&marked, u16::to_be_bytes)] {
        sandbox.write("plan.json", bytes);
        sandbox.run(&["plan", "plan.json"]).exits(3).prints(&expected);
    }
    sandbox.write("plan.json", wide(&plan, u16::to_le_bytes));
    sandbox.run(&["plan", "plan.json"]).exits(2).says("UTF-16 without a byte order mark");
    sandbox.write("plan.json", [plan.as_bytes(), b"caf\xe9"].concat());
    sandbox.run(&["plan", "plan.json"]).exits(2).says("not valid UTF-8");
}

#[test]
fn anything_else_is_named_with_the_command_that_gives_a_plan() {
    let (sandbox, plan) = case();
    for (text, name) in [
        ("\u{1b}[1mTerraform will perform the following actions:\n", "this text shows no plan"),
        ("{\"@level\":\"info\",\"@message\":\"Terraform 1.15.5\"}\n{\"@level\":\"info\"}\n", "the event stream"),
        ("{\"version\":4,\"serial\":1,\"lineage\":\"x\",\"resources\":[]}", "a state file"),
        ("{\"format_version\":\"1.0\",\"values\":{\"root_module\":{}}}", "a state file"),
        (&plan[..plan.len() / 2], "cut off"),
        ("{\"format_version\":\"2.0\",\"resource_changes\":{}}", "`format_version` 2.0"),
        ("PK\u{3}\u{4}half", "cut off or no saved plan"),
        (&format!("[command]terraform show -json tfplan\n{plan}"), "other text stands before the JSON"),
        (&format!("```json\n{plan}\n```\n"), "other text stands before the JSON"),
        ("{\"format_version\":\"1.2\",}", "trailing comma"),
        ("", "empty"),
        ("[]", "not a plan"),
    ] {
        sandbox.write("wrong", text);
        let said = sandbox.run(&["plan", "wrong"]).exits(2).says(name).stderr;
        assert!(said.contains("`terraform "), "{said}");
    }
}

#[test]
fn again_must_be_a_later_plan() {
    let (sandbox, plan) = case();
    sandbox.write("first.json", &plan);
    sandbox.write("older.json", plan.replace("\"2026-", "\"2025-"));
    sandbox.run(&["plan", "first.json", "--again", "first.json"]).exits(2).says("the same plan");
    sandbox.run(&["plan", "first.json", "--again", "older.json"]).exits(2).says("is older");
}
