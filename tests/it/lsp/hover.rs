//! What hovering shows.

use super::*;

fn hover(sandbox: &Sandbox, text: &str, line: u32) -> Option<String> {
    let mut client = session(sandbox, json!({ "textDocument": { "hover": { "contentFormat": ["markdown"] } } }));
    let main = uri(&sandbox.path("main.tf"));
    client.open(&main, text);
    let params = json!({ "textDocument": { "uri": main }, "position": { "line": line, "character": 6 } });
    let answer = client.request("textDocument/hover", params);
    assert!(answer.get("result").is_some(), "{answer}");
    answer["result"]["contents"]["value"].as_str().map(Into::into)
}

#[test]
fn shows_what_will_be_stored() {
    let sandbox = Sandbox::with(&[("locals.tf", &format!("locals {{\n  mac = {MAC}\n}}\n"))]);
    for written in [MAC, STORED_MAC, "local.mac"] {
        let shown = hover(&sandbox, &machine(written), 2).unwrap();
        assert!(shown.starts_with(&format!("Stored as:\n```json\n{STORED_MAC}\n```")), "{shown}");
    }
    assert!(hover(&sandbox, &machine("other.a.mac"), 2).unwrap().contains("not known yet"));
    assert_eq!(hover(&sandbox, &machine(MAC), 0), None);
    assert_eq!(hover(&sandbox, &machine(MAC).replace("mac_address", "network_id"), 2), None);
}

#[test]
fn shows_the_default_and_what_replaces() {
    let queue = "resource \"aws_sqs_queue\" \"a\" {\n  fifo_queue = true\n}\n";
    let shown = hover(&Sandbox::with(&[]), queue, 1).unwrap();
    assert!(shown.starts_with("A change replaces the resource. The default is `false`."), "{shown}");
}

#[test]
fn shows_a_document_as_json_does() {
    let sandbox = Sandbox::with(&[("main.tf", SERVICE_TEMPLATE)]);
    let shown = hover(&sandbox, SERVICE_TEMPLATE, 1).unwrap();
    let document: Value = serde_json::from_str(shown.split("```").nth(1).unwrap().trim_start_matches("json")).unwrap();
    assert_eq!(document, sandbox.run(&["json", "--get", "opennebula_service_template.a.template"]).exits(0).json());
}

#[test]
fn shows_nothing_sensitive() {
    let pack = r#"format  = 1
sources = ["example/acme"]

model {
  rule      = "value-spelling"
  resources = ["acme_user"]
  paths     = ["token"]
  why       = "Tokens are stored in lower case."
  evidence  = "https://example.com/tokens"
  stored    = ["lower"]
  sensitive = true

  since "1.0.0" {}
}
"#;
    let sandbox = Sandbox::with(&[(".tfcanon.hcl", "packs = [\"packs\"]\n"), ("packs/acme.hcl", pack)]);
    let cases = [
        (machine(&format!("sensitive({MAC})")), 2),
        (SERVICE_TEMPLATE.replace("\"web\"", "\"${sensitive(\"web-53\")}\""), 1),
        ("resource \"acme_user\" \"a\" {\n  token = \"AB53\"\n}\n".into(), 1),
    ];
    for (text, line) in cases {
        let shown = hover(&sandbox, &text, line).unwrap();
        assert!(shown.contains("is sensitive") && !shown.contains("53"), "{shown}");
    }
}
