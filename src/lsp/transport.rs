//! Frames on a stream. `lsp-server` has a reader too, but that one cannot go on after a bad frame.

use std::io::{self, BufRead, Read, Write};

use lsp_server::{ErrorCode, Message, Request, RequestId};
use regex::{Captures, Regex};
use serde_json::{Value, json};

use crate::syntax::Source;

const LENGTH_HEADER: &str = "content-length:";

/// A longer frame is taken for a bad header, so that it does not swallow the rest of the conversation.
const MAX_FRAME_BYTES: u64 = 1 << 28;

pub enum Incoming {
    Message(Message),
    Malformed(Malformed),
}

pub struct Malformed {
    id: Option<RequestId>,
    code: ErrorCode,
    reason: String,
}

/// The next frame, or `None` at the end of the stream.
pub fn read(input: &mut impl BufRead) -> Option<Incoming> {
    let (mut length, mut has_header) = (None, false);
    loop {
        let mut line = Vec::new();
        input.read_until(b'\n', &mut line).ok().filter(|&read| read > 0)?;
        let line = String::from_utf8_lossy(line.trim_ascii()).to_ascii_lowercase();
        if line.is_empty() && has_header {
            break;
        }
        has_header |= !line.is_empty();
        // After a bad frame, the next header follows that frame's body on the same line.
        if let Some((_, value)) = line.rsplit_once(LENGTH_HEADER) {
            length = value.trim().parse::<u64>().ok().filter(|&length| length <= MAX_FRAME_BYTES);
        }
    }
    let Some(length) = length else {
        return Some(malformed(None, ErrorCode::ParseError, "the header has no valid Content-Length"));
    };
    let mut body = Vec::new();
    input.take(length).read_to_end(&mut body).ok().filter(|&read| read as u64 == length)?;
    Some(decode(Source::new(body).text()))
}

fn decode(body: &str) -> Incoming {
    let parsed = serde_json::from_str(body).or_else(|_| serde_json::from_str(&without_lone_surrogates(body)));
    let value: Value = match parsed {
        Ok(value) => value,
        Err(error) => return malformed(None, ErrorCode::ParseError, error),
    };
    let id = value.get("id").and_then(|id| serde_json::from_value(id.clone()).ok());
    let message = match (value.get("method"), value.get("id")) {
        (Some(_), Some(_)) => serde_json::from_value::<Request>(value).map(Message::from),
        (Some(_), None) => serde_json::from_value(value).map(Message::Notification),
        (None, _) => serde_json::from_value(value).map(Message::Response),
    };
    message.map_or_else(|error| malformed(id, ErrorCode::InvalidRequest, error), Incoming::Message)
}

/// An editor that works in UTF-16 can send half a character. Dropping that change would put us out of step.
fn without_lone_surrogates(body: &str) -> String {
    let pattern = r"\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}|(\\u[dD][89a-fA-F][0-9a-fA-F]{2})|\\.";
    let replace = |escape: &Captures| if escape.get(1).is_some() { r"\ufffd".into() } else { escape[0].to_owned() };
    Regex::new(pattern).map_or_else(|_| body.into(), |escapes| escapes.replace_all(body, replace).into())
}

fn malformed(id: Option<RequestId>, code: ErrorCode, reason: impl ToString) -> Incoming {
    Incoming::Malformed(Malformed { id, code, reason: reason.to_string() })
}

impl Malformed {
    /// Written here because a [`lsp_server::Response`] cannot have the null id that this may need.
    pub fn answer(&self, output: &mut impl Write) -> io::Result<()> {
        let error = json!({ "code": self.code as i32, "message": self.reason });
        let body = json!({ "jsonrpc": "2.0", "id": self.id, "error": error }).to_string();
        write!(output, "Content-Length: {}\r\n\r\n{body}", body.len())?;
        output.flush()
    }
}
