//! Known values as source text.

use std::sync::Arc;

use crate::eval::{Data, Spelling, Value, is_null_or_empty, json_string};
use crate::syntax::{Tree, escape_introducers, is_identifier, object_key, quote};

/// An object longer than this takes a line for each member.
const ONE_LINE: usize = 60;

pub fn line_end(tree: &Tree) -> &'static str {
    if tree.text().split_once('\n').is_some_and(|(first, _)| first.ends_with('\r')) { "\r\n" } else { "\n" }
}

/// Lines are not indented; the layout that follows every edit does that.
pub fn hcl(value: &Value, line_end: &str) -> Option<String> {
    Some(match &value.data {
        Data::Unknown(_) => return None,
        Data::Null(_) => "null".into(),
        Data::String(text) => quote(text),
        Data::Bool(_) | Data::Number(_) => value.to_text()?.to_string(),
        Data::Seq(seq) => {
            format!("[{}]", seq.items.iter().map(|item| hcl(item, line_end)).collect::<Option<Vec<_>>>()?.join(", "))
        }
        Data::Map(map) if map.entries.is_empty() => "{}".into(),
        Data::Map(map) => {
            let member =
                |(name, member): (&Arc<str>, _)| Some(format!("{} = {}", object_key(name), hcl(member, line_end)?));
            let members = map.entries.iter().map(member).collect::<Option<Vec<_>>>()?;
            match members.join(", ") {
                short if short.len() <= ONE_LINE => format!("{{ {short} }}"),
                _ => format!("{{{line_end}{}{line_end}}}", members.join(line_end)),
            }
        }
    })
}

/// Whether a body would hold this value as blocks.
pub fn is_blocks(value: &Value) -> bool {
    let is_body = |item: &Value| item.entries().is_some_and(|entries| entries.keys().all(|key| is_identifier(key)));
    value.items().is_some_and(|items| !items.is_empty() && items.iter().all(is_body))
}

/// An attribute or, for a list of objects, blocks, without their empty attributes.
pub(super) fn body_item(name: &str, value: &Value, line_end: &str) -> Option<String> {
    // The name comes from a plan, and would be written as it is.
    if !is_identifier(name) {
        return None;
    }
    if !is_blocks(value) {
        return Some(format!("{name} = {}", hcl(value, line_end)?));
    }
    let block = |body: &Value| {
        let set = body.entries()?.iter().filter(|(_, member)| !is_null_or_empty(member));
        let items = set
            .map(|(name, member)| Some(body_item(name, member, line_end)? + line_end))
            .collect::<Option<String>>()?;
        Some(format!("{name} {{{}{items}}}", if items.is_empty() { "" } else { line_end }))
    };
    Some(value.members().map(block).collect::<Option<Vec<_>>>()?.join(line_end))
}

pub(super) fn json(value: &Value) -> Option<String> {
    Some(match &value.data {
        Data::String(text) => json_string(text),
        Data::Seq(seq) => format!("[{}]", seq.items.iter().map(json).collect::<Option<Vec<_>>>()?.join(", ")),
        Data::Map(map) => {
            let members =
                map.entries.iter().map(|(name, member)| Some(format!("{}: {}", json_string(name), json(member)?)));
            format!("{{{}}}", members.collect::<Option<Vec<_>>>()?.join(", "))
        }
        _ => return hcl(value, ""),
    })
}

/// `text` with the escapes that it needs inside a string, a heredoc or a file.
pub(super) fn spelled(text: &str, spelling: Spelling) -> String {
    match spelling {
        Spelling::Quoted => without_quotes(&quote(text)),
        Spelling::Heredoc => escape_introducers(text).into(),
        Spelling::Verbatim => text.into(),
    }
}

pub(super) fn without_quotes(quoted: &str) -> String {
    quoted[1..quoted.len() - 1].into()
}
