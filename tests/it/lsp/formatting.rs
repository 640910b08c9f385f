//! Formatting, and keeping a buffer in step with the editor.

use super::*;
use crate::support::corpus;

#[test]
fn equals_fmt_on_the_buffer() {
    let sandbox =
        Sandbox::with(&[("main.tf", "stale = 1\n"), ("a b%é/.tfcanon.hcl", "fmt_applies = [\"rotating-image\"]\n")]);
    let mut client = session(&sandbox, json!({}));
    let untidy = machine(MAC).replace(" = ", "=/* 😀 */");
    let cases = [
        ("main.tf", untidy.clone()),
        ("main.tf", untidy.replace('\n', "\r\n")),
        ("main.tf", format!("\u{feff}{untidy}")),
        ("new/folder/main.tofu", "locals {\na=\"${b}\"\n}".into()),
        ("a b%é/main.tf", ROTATING_IMAGE.into()),
        ("terraform.tfvars", "a=1\nlong=2\n".into()),
        ("terragrunt.hcl", "a=\"${b}\"\n".into()),
    ];
    for (name, text) in cases {
        let document = uri(&sandbox.path(name));
        client.open(&document, &text);
        let expected = sandbox.pipe(&["fmt", "-", "--stdin-filename", name], &text).exits(0).stdout;
        assert_ne!(expected, text);
        assert_eq!(apply(&text, &client.format(&document)), expected, "{name}");
    }
}

#[test]
fn edits_touch_only_what_changes() {
    let sandbox = Sandbox::with(&[]);
    let (mut client, main) = editing(&sandbox, "locals {\nname= 1\n  good = 2\n}\n");
    let edits = json!([{ "range": range((1, 0), (1, 0)), "newText": "  " }, { "range": range((1, 4), (1, 4)), "newText": " " }]);
    assert_eq!(client.format(&main), edits);
    client.change(&main, 2, json!([{ "text": "a = 1\n" }]));
    assert_eq!(client.format(&main), json!([]));
}

#[test]
fn leaves_alone_what_is_broken_or_excluded() {
    let sandbox = Sandbox::with(&[(".tfcanon.hcl", "exclude = [\"vendor\"]\n")]);
    let mut client = Client::start(sandbox.root(), &["--exclude", "old.tf"]);
    client.initialize(json!({}));
    for (name, text) in [
        ("main.tf", "a=\n"),
        ("vendor/a.tf", "a=1\n"),
        ("old.tf", "a=1\n"),
        (".terraform/a.tf", "a=1\n"),
        ("a.txt", "a=1\n"),
    ] {
        client.open(&uri(&sandbox.path(name)), text);
        assert_eq!(client.format(&uri(&sandbox.path(name))), Value::Null, "{name}");
    }
}

#[test]
fn follows_changes_in_either_encoding() {
    let sandbox = Sandbox::with(&[]);
    let main = uri(&sandbox.path("main.tf"));
    for (encoding, emoji) in [("utf-8", 4), ("utf-16", 2)] {
        let mut client = Client::start(sandbox.root(), &[]);
        let offered = client.initialize(json!({ "general": { "positionEncodings": ["utf-32", encoding] } }));
        assert_eq!(offered["positionEncoding"], encoding);
        client.open(&main, &machine("/*😀*/ null").replace('\n', "\r\n"));
        assert!(client.diagnostics(&main).is_empty());

        let at = 23 + emoji;
        let changes = json!([
            { "range": range((2, at), (2, at + 4)), "text": MAC },
            { "range": range((0, 0), (0, 0)), "text": "# 😀\r\n" },
        ]);
        client.change(&main, 2, changes);
        assert_eq!(client.diagnostics(&main)[0]["range"], range((3, at), (3, at + 19)));
        assert_eq!(client.format(&main)[0]["range"]["start"], json!({ "line": 3, "character": at + 3 }));
    }
}

#[test]
fn an_untitled_buffer_is_a_module_of_its_own() {
    let sandbox = Sandbox::with(&[("locals.tf", &format!("locals {{\n  mac = {MAC}\n}}\n"))]);
    let mut client = session(&sandbox, json!({}));
    client.open("untitled:Untitled-1", &machine("local.mac"));
    assert!(client.diagnostics("untitled:Untitled-1").is_empty());
    client.open("untitled:Untitled-2", &machine(MAC));
    assert_eq!(codes(&client.diagnostics("untitled:Untitled-2")), ["mac-address"]);
    assert_eq!(apply(&machine(MAC), &client.format("untitled:Untitled-2")), machine(STORED_MAC));
}

/// The server evaluates only what the file can change, and `fmt` the whole module.
#[test]
fn equals_fmt_on_every_file_with_a_safe_fix() {
    let mut compared = 0;
    for case in std::fs::read_dir(corpus("rules")).unwrap().map(|entry| entry.unwrap().path()) {
        if !case.join("fmt.diff").exists() {
            continue;
        }
        let sandbox = Sandbox::copy_of(&case.join("input"));
        let mut client = session(&sandbox, json!({}));
        for name in sandbox.files().keys().filter(|it| it.extension().is_some_and(|it| it == "tf" || it == "tfvars")) {
            let (text, document) = (sandbox.read(name), uri(&sandbox.path(name)));
            let expected =
                sandbox.pipe(&["fmt", "-", "--stdin-filename", name.to_str().unwrap()], &text).exits(0).stdout;
            client.open(&document, &text);
            let edits = client.format(&document);
            assert_eq!(if edits.is_null() { text } else { apply(&text, &edits) }, expected, "{case:?} {name:?}");
            compared += 1;
        }
    }
    assert!(compared > 20);
}

#[test]
fn a_reader_that_another_buffer_gains_keeps_the_value() {
    let locals = |mac| format!("locals {{\n  mac = {mac}\n}}\n");
    let sandbox = Sandbox::with(&[("main.tf", &machine("local.mac")), ("more.tf", "")]);
    let (mut client, [own, more]) =
        (session(&sandbox, json!({})), ["locals.tf", "more.tf"].map(|it| uri(&sandbox.path(it))));
    client.open(&own, &locals(MAC));
    assert_eq!(apply(&locals(MAC), &client.format(&own)), locals(STORED_MAC));
    client.open(&more, "locals {\n  label = local.mac\n}\n\noutput \"label\" {\n  value = local.label\n}\n");
    assert_eq!(client.format(&own), json!([]));
}

#[test]
fn layout_only_changes_no_value_and_still_reports() {
    let sandbox = Sandbox::with(&[]);
    let (mut client, main) = (Client::start(sandbox.root(), &["--layout-only"]), uri(&sandbox.path("main.tf")));
    client.initialize(json!({}));
    let untidy = machine(MAC).replace(" = ", "=");
    client.open(&main, &untidy);
    assert_eq!(codes(&client.diagnostics(&main)), ["mac-address"]);
    assert_eq!(apply(&untidy, &client.format(&main)), machine(MAC));
}
