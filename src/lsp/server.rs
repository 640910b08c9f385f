//! The conversation: its phases, the order of the work, and which code answers which message.

use std::collections::VecDeque;
use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

use gen_lsp_types::{
    CodeActionParams, Diagnostic, DidChangeTextDocumentParams, DidChangeWatchedFilesParams, DidCloseTextDocumentParams,
    DidOpenTextDocumentParams, DidSaveTextDocumentParams, HoverParams, MessageType, PublishDiagnosticsParams,
    TextDocumentIdentifier, TextDocumentPositionParams, Uri,
};
use lsp_server::{ErrorCode, Message, Notification, Request, Response, ResponseError};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::capabilities::{Client, watch_registration};
use super::state::ServerState;
use super::{ServerOptions, actions, diagnostics, hover, rename};

/// How often an idle server looks at the disk. Even an editor that watches files sees only its workspace.
const POLL_UNWATCHED: Duration = Duration::from_secs(1);
const POLL_WATCHED: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    AfterShutdown,
    Abrupt,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Uninitialized,
    Running,
    ShutDown,
}

struct Server {
    phase: Phase,
    client: Client,
    state: ServerState,
    waiting: VecDeque<Message>,
    outgoing: Vec<Message>,
    /// Whether the editor may be showing diagnostics that are not the latest.
    must_publish: bool,
}

type Answer<T> = Result<T, ResponseError>;

/// Also says whether the input has ended, as opposed to the output.
pub fn run(options: ServerOptions, connection: lsp_server::Connection) -> (Ending, bool) {
    let mut server = Server {
        phase: Phase::Uninitialized,
        client: Client::default(),
        state: ServerState::new(options),
        waiting: VecDeque::new(),
        outgoing: Vec::new(),
        must_publish: false,
    };
    let has_input_ended = server.converse(&connection).is_some();
    (if server.phase == Phase::ShutDown { Ending::AfterShutdown } else { Ending::Abrupt }, has_input_ended)
}

impl Server {
    /// `None` if the output fails, which means that the editor is gone.
    fn converse(&mut self, lsp_server::Connection { sender, receiver }: &lsp_server::Connection) -> Option<()> {
        loop {
            self.outgoing.drain(..).try_for_each(|message| sender.send(message).ok())?;
            self.waiting.extend(receiver.try_iter());
            match self.waiting.pop_front() {
                Some(Message::Request(request)) => self.on_request(request),
                Some(Message::Notification(note)) if note.method == "exit" => return Some(()),
                Some(Message::Notification(note)) => self.on_notification(note),
                Some(Message::Response(_)) => {}
                None if self.phase == Phase::Running && self.catch_up() => {}
                None => {
                    match receiver.recv_timeout(if self.client.watches_files { POLL_WATCHED } else { POLL_UNWATCHED }) {
                        Ok(message) => self.waiting.push_back(message),
                        Err(error) if error.is_timeout() => self.state.refresh(None),
                        Err(_) => return Some(()),
                    }
                }
            }
        }
    }

    fn on_request(&mut self, Request { id, method, params }: Request) {
        let cancels = |incoming: &Message| match incoming {
            Message::Notification(note) => note.method == "$/cancelRequest" && note.params["id"] == json!(id),
            _ => false,
        };
        let response_result = match (self.phase, method.as_str()) {
            (Phase::Uninitialized, "initialize") => {
                (self.phase, self.client) = (Phase::Running, Client::of(&params));
                self.state.encoding = self.client.encoding();
                Ok(self.client.initialize_result())
            }
            (Phase::Uninitialized, _) => Err(failure(ErrorCode::ServerNotInitialized, "`initialize` must come first")),
            (Phase::ShutDown, _) => Err(failure(ErrorCode::InvalidRequest, "the server has been shut down")),
            (Phase::Running, "initialize") => Err(failure(ErrorCode::InvalidRequest, "already initialized")),
            (Phase::Running, "shutdown") => {
                self.phase = Phase::ShutDown;
                Ok(Value::Null)
            }
            _ if self.waiting.iter().any(cancels) => Err(failure(ErrorCode::RequestCanceled, "cancelled")),
            _ => contained(|| self.answer(&method, params)),
        };
        self.outgoing.push(Response { id, response_result }.into());
    }

    fn answer(&mut self, method: &str, params: Value) -> Answer<Value> {
        match method {
            "textDocument/formatting" => {
                // The options are not read: Terraform's layout has none.
                let TextDocumentIdentifier { uri } = parse(params["textDocument"].clone())?;
                self.state.refresh(Some(&uri));
                let edits = self.state.view(&uri).map_or(Ok(None), |view| actions::format(&view));
                edits.map(|edits| json!(edits)).map_err(|problem| failure(ErrorCode::RequestFailed, problem))
            }
            "textDocument/codeAction" => {
                let params: CodeActionParams = parse(params)?;
                self.check(&params.text_document.uri);
                let view = self.state.view(&params.text_document.uri);
                Ok(json!(view.map(|view| actions::code_actions(&view, &params, self.client))))
            }
            "textDocument/hover" => {
                let place = parse::<HoverParams>(params)?.text_document_position_params;
                self.state.refresh(Some(&place.text_document.uri));
                let view = self.state.view(&place.text_document.uri);
                Ok(json!(view.and_then(|view| hover::hover(&view, place.position, self.client))))
            }
            "textDocument/prepareRename" => {
                let place: TextDocumentPositionParams = parse(params)?;
                self.state.refresh(Some(&place.text_document.uri));
                let view = self.state.view(&place.text_document.uri);
                Ok(json!(view.and_then(|view| Some(rename::name_at(&view, place.position)?.1))))
            }
            "textDocument/rename" => {
                let new: String = parse(params["newName"].clone())?;
                let place: TextDocumentPositionParams = parse(params)?;
                self.state.refresh(Some(&place.text_document.uri));
                let view = self.state.view(&place.text_document.uri);
                let edit = view.map_or(Ok(None), |view| rename::rename(&view, place.position, &new, self.client));
                edit.map(|edit| json!(edit)).map_err(|problem| failure(ErrorCode::RequestFailed, problem))
            }
            _ => Err(failure(ErrorCode::MethodNotFound, format!("tfcanon does not offer `{method}`"))),
        }
    }

    fn on_notification(&mut self, Notification { method, params }: Notification) {
        if self.phase == Phase::Running
            && let Err(error) = contained(|| self.take_note(&method, params))
        {
            self.log(format!("{method}: {}", error.message));
        }
    }

    fn take_note(&mut self, method: &str, params: Value) -> Answer<()> {
        match method {
            "initialized" if self.client.watches_files => {
                let request = Request::new(1.into(), "client/registerCapability".into(), watch_registration());
                self.outgoing.push(request.into());
            }
            "textDocument/didOpen" => self.state.open(parse::<DidOpenTextDocumentParams>(params)?.text_document),
            "textDocument/didChange" => {
                let document: TextDocumentIdentifier = parse(params["textDocument"].clone())?;
                // After a lost change, our edits would land in the wrong places.
                let change = parse_change(params).inspect_err(|_| self.close(document.uri))?;
                self.state.change(change);
            }
            "textDocument/didClose" => self.close(parse::<DidCloseTextDocumentParams>(params)?.text_document.uri),
            "textDocument/didSave" => {
                self.state.doubt(&parse::<DidSaveTextDocumentParams>(params)?.text_document.uri);
                self.state.refresh(None);
            }
            "workspace/didChangeWatchedFiles" => {
                let events = parse::<DidChangeWatchedFilesParams>(params)?.changes;
                events.iter().for_each(|event| self.state.doubt(&event.uri));
                self.state.refresh(None);
            }
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, uri: Uri) {
        if self.state.close(&uri) {
            self.must_publish = true;
            self.publish(uri, None, Vec::new());
        }
    }

    /// Does one step towards current diagnostics, so that a new message need not wait for all. False if none is left.
    fn catch_up(&mut self) -> bool {
        if let Some(uri) = self.state.outdated().map(|buffer| buffer.uri.clone()) {
            self.check(&uri);
            return true;
        }
        let must_publish = std::mem::take(&mut self.must_publish);
        if must_publish && let Err(error) = contained(|| self.publish_changes()) {
            self.log(error.message);
        }
        must_publish
    }

    /// Brings the findings of a buffer's module up to date.
    fn check(&mut self, uri: &Uri) {
        self.state.refresh(Some(uri));
        let Some(name) = self.state.buffers.get(&uri.0).map(|buffer| buffer.folder().to_owned()) else { return };
        if self.state.folders.get(&name).is_some_and(|folder| folder.checked.is_none()) {
            let checked = contained(|| Ok(self.state.view(uri).map(|view| view.check())));
            let checked = checked.inspect_err(|error| self.log(error.message.clone())).ok().flatten();
            self.state.folders.entry(name).and_modify(|folder| folder.checked = Some(checked.unwrap_or_default()));
            self.must_publish = true;
            self.state.options.overrides.warnings.take().iter().for_each(|warning| self.log(warning.to_string()));
        }
    }

    fn publish_changes(&mut self) -> Answer<()> {
        for uri in self.state.buffers.values().map(|buffer| buffer.uri.clone()).collect::<Vec<_>>() {
            let current = self.state.view(&uri).map(|view| diagnostics::of_buffer(&view));
            if let Some(buffer) = self.state.buffers.get_mut(&uri.0).filter(|buffer| buffer.published != current) {
                buffer.published.clone_from(&current);
                let version = buffer.version;
                self.publish(uri, Some(version), current.unwrap_or_default());
            }
        }
        Ok(())
    }

    fn publish(&mut self, uri: Uri, version: Option<i32>, diagnostics: Vec<Diagnostic>) {
        let params = PublishDiagnosticsParams { uri, version, diagnostics };
        self.outgoing.push(Notification::new("textDocument/publishDiagnostics".into(), params).into());
    }

    fn log(&mut self, message: String) {
        let params = json!({ "type": MessageType::Error, "message": message });
        self.outgoing.push(Notification::new("window/logMessage".into(), params).into());
    }
}

fn parse<P: DeserializeOwned>(params: Value) -> Answer<P> {
    serde_json::from_value(params).map_err(|error| failure(ErrorCode::InvalidParams, error))
}

/// A change with a bad range would otherwise pass for the whole text.
fn parse_change(params: Value) -> Answer<DidChangeTextDocumentParams> {
    for change in params["contentChanges"].as_array().into_iter().flatten() {
        parse::<Option<gen_lsp_types::Range>>(change["range"].clone())?;
    }
    parse(params)
}

fn failure(code: ErrorCode, message: impl ToString) -> ResponseError {
    ResponseError { code: code as i32, message: message.to_string(), data: None }
}

/// Turns a panic into an error. Buffers change only in steps that cannot panic, so they stay true.
fn contained<T>(work: impl FnOnce() -> Answer<T>) -> Answer<T> {
    panic::catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| Err(failure(ErrorCode::InternalError, "tfcanon failed unexpectedly; this is a bug")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_error() {
        assert_eq!(contained::<()>(|| panic!("on purpose")).unwrap_err().code, ErrorCode::InternalError as i32);
    }
}
