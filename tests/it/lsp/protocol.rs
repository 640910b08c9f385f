//! The phases of a conversation, and messages that are wrong.

use super::client::frame;
use super::*;

#[test]
fn offers_only_what_it_does() {
    let sandbox = Sandbox::with(&[]);
    let offered = Client::start(sandbox.root(), &["--stdio"]).initialize(json!({}));
    let expected = json!({
        "positionEncoding": "utf-16",
        "textDocumentSync": { "openClose": true, "change": 2, "save": true },
        "documentFormattingProvider": true,
        "hoverProvider": true,
        "codeActionProvider": { "codeActionKinds": ["quickfix", "source.fixAll", "source.fixAll.tfcanon"] },
    });
    assert_eq!(offered, expected);
}

#[test]
fn keeps_to_the_phases() {
    let sandbox = Sandbox::with(&[]);
    let mut client = Client::start(sandbox.root(), &[]);
    assert_eq!(client.request("textDocument/hover", json!({}))["error"]["code"], -32002);
    client.initialize(json!({}));
    assert_eq!(client.request("initialize", json!({}))["error"]["code"], -32600);
    assert_eq!(client.request("textDocument/completion", json!({}))["error"]["code"], -32601);
    assert_eq!(client.request("shutdown", Value::Null).get("result"), Some(&Value::Null));
    assert_eq!(client.request("textDocument/hover", json!({}))["error"]["code"], -32600);
    assert_eq!(client.exit_code(true), Some(0));

    assert_eq!(session(&sandbox, json!({})).exit_code(true), Some(1));
    assert_eq!(session(&sandbox, json!({})).exit_code(false), Some(1));
}

#[test]
fn survives_malformed_messages() {
    let sandbox = Sandbox::with(&[]);
    let (mut client, main) = editing(&sandbox, "a=1\n");
    let cases: [(&[u8], i32); 8] = [
        (b"Content-Length: 5\r\n\r\n{nope", -32700),
        (b"Content-Length: 2\r\n\r\n\xff\xfe", -32700),
        (b"Content-Length: many\r\n\r\n{}", -32700),
        (b"Content-Length: 99999999999999\r\n\r\n{}", -32700),
        (b"no header\r\n\r\n{}", -32700),
        (b"content-length:2\nContent-Type: text\n\n[]", -32600),
        (b"Content-Length: 19\r\n\r\n{\"id\":0,\"method\":1}", -32600),
        (b"Content-Length: 22\r\n\r\n{\"id\":[],\"method\":\"a\"}", -32600),
    ];
    for (bytes, code) in cases {
        client.write(bytes);
        assert_eq!(client.wait_for(|message| message.get("error").is_some())["error"]["code"], code);
        assert_eq!(apply("a=1\n", &client.format(&main)), "a = 1\n");
    }
    for method in ["textDocument/formatting", "textDocument/hover", "textDocument/codeAction"] {
        assert_eq!(client.request(method, json!(7))["error"]["code"], -32602);
    }
    client.notify("textDocument/didOpen", json!([]));
    client.wait_for(|message| message["method"] == "window/logMessage");
    assert_eq!(client.format("file:///never/opened.tf"), Value::Null);
}

#[test]
fn a_buffer_that_missed_a_change_is_not_edited() {
    let sandbox = Sandbox::with(&[]);
    let (mut client, main) = editing(&sandbox, "a=1\n");
    client.change(&main, 2, json!([{ "range": { "start": "here" }, "text": "b=2\n" }]));
    assert_eq!(client.format(&main), Value::Null);
}

#[test]
fn half_a_character_does_not_lose_a_change() {
    let sandbox = Sandbox::with(&[]);
    let (mut client, main) = editing(&sandbox, "");
    let params =
        json!({ "textDocument": { "uri": main, "version": 2 }, "contentChanges": [{ "text": "/*@@@@@@*/ a=1\n" }] });
    client.write(frame(&json!({ "method": "textDocument/didChange", "params": params })).replace("@@@@@@", r"\ud83d"));
    assert_eq!(apply("/*?*/ a=1\n", &client.format(&main)), "/*?*/ a = 1\n");
}

#[test]
fn the_deepest_source_does_not_overflow_the_stack() {
    let sandbox = Sandbox::with(&[]);
    let (mut client, main) = editing(&sandbox, &machine(&"[".repeat(100_000)));
    assert_eq!(codes(&client.diagnostics(&main)), ["error"]);
}
