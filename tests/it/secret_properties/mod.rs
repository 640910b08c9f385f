//! Canaries in every sensitive position. No output shows one, and no edit copies one into source.

mod commands;
mod findings;
mod plans;
mod report;
mod sources;
mod syntax_errors;

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde_json::{Value as Json, json};

use crate::json_properties::Dice;
use crate::lsp::client::{Client, uri};
use crate::support::Sandbox;

/// Each is spelled in another way by HCL, by JSON, or by the provider.
const CANARIES: [&str; 6] =
    ["CANARYplain", "q\"CANARY\\slash", "CANARY<&>html", "CANARY${dollar}", "CANARYfirst\nCANARYsecond", "CANARYé/"];

/// Chooses the canaries. `TFCANON_SEED` gives others.
fn dice() -> Dice {
    Dice(std::env::var("TFCANON_SEED").map_or(0, |seed| seed.parse().unwrap()))
}

fn quoted(text: &str) -> String {
    json!(text).to_string().replace("${", "$${")
}

fn count(bytes: &[u8]) -> usize {
    String::from_utf8_lossy(bytes).to_lowercase().matches("canary").count()
}

fn counts(sandbox: &Sandbox) -> BTreeMap<PathBuf, usize> {
    sandbox.files().into_iter().map(|(path, bytes)| (path, count(&bytes))).collect()
}

/// Runs each command on a copy of its own.
fn assert_no_leak(sandbox: &Sandbox, commands: &[&str]) {
    for command in commands {
        let copy = Sandbox::copy_of(sandbox.root());
        let run = copy.run(&command.split(' ').collect::<Vec<_>>());
        let (output, input) = (run.stdout + &run.stderr, format!("{:#?}", texts(sandbox)));
        assert!(matches!(run.code, Some(0 | 3)), "{command}:\n{output}\n{input}");
        assert_eq!(count(output.as_bytes()), 0, "{command}:\n{output}\n{input}");
        assert_eq!(counts(&copy), counts(sandbox), "{command}:\n{:#?}", texts(&copy));
    }
}

fn texts(sandbox: &Sandbox) -> Vec<(PathBuf, String)> {
    sandbox.files().into_iter().map(|(path, bytes)| (path, String::from_utf8(bytes).unwrap())).collect()
}

fn start_server(sandbox: &Sandbox) -> Client {
    let mut client = Client::start(sandbox.root(), &[]);
    let kinds = json!({ "codeActionKind": { "valueSet": ["quickfix"] } });
    client.initialize(json!({ "textDocument": { "codeAction": { "codeActionLiteralSupport": kinds } } }));
    client
}

/// All that the server says of a file that has diagnostics: those, its formatting, and each one's actions and hover.
fn ask_server(client: &mut Client, sandbox: &Sandbox, path: &str) -> Json {
    let file = uri(&sandbox.path(path));
    client.open(&file, &sandbox.read(path));
    let (document, diagnostics) = (json!({ "uri": file }), client.diagnostics(&file));
    assert!(!diagnostics.is_empty(), "{path}:\n{}", sandbox.read(path));
    let mut said = vec![json!(diagnostics), client.format(&file)];
    for diagnostic in &diagnostics {
        let (range, context) = (&diagnostic["range"], json!({ "diagnostics": [diagnostic] }));
        let params = json!({ "textDocument": document, "range": range, "context": context });
        said.push(client.request("textDocument/codeAction", params));
        let params = json!({ "textDocument": document, "position": range["start"] });
        said.push(client.request("textDocument/hover", params));
    }
    client.notify("textDocument/didClose", json!({ "textDocument": document }));
    said.extend(client.unread.drain(..));
    json!(said)
}
