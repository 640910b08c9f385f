//! Values to JSON text, exactly as `jsonencode` writes it.

use std::fmt::Write;

use super::{Data, Value};

/// `None` if any part is unknown.
pub fn to_json(value: &Value) -> Option<String> {
    value.is_wholly_known().then(|| {
        let mut text = String::new();
        write_value(&mut text, value);
        text
    })
}

/// A JSON string with only the escapes that JSON needs.
pub fn json_string(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn write_value(out: &mut String, value: &Value) {
    match &value.data {
        Data::Null(_) | Data::Unknown(_) => out.push_str("null"),
        Data::Bool(truth) => _ = write!(out, "{truth}"),
        Data::Number(number) => _ = write!(out, "{number}"),
        Data::String(text) => write_string(out, text),
        Data::Seq(seq) => {
            out.push('[');
            for (position, item) in seq.items.iter().enumerate() {
                out.push_str(if position == 0 { "" } else { "," });
                write_value(out, item);
            }
            out.push(']');
        }
        Data::Map(map) => {
            out.push('{');
            for (position, (key, member)) in map.entries.iter().enumerate() {
                out.push_str(if position == 0 { "" } else { "," });
                write_string(out, key);
                out.push(':');
                write_value(out, member);
            }
            out.push('}');
        }
    }
}

fn write_string(out: &mut String, text: &str) {
    out.push('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => out.extend(['\\', c]),
            '\n' => out.push_str("\\n"),
            '\r' => out.push_str("\\r"),
            '\t' => out.push_str("\\t"),
            '\u{8}' => out.push_str("\\b"),
            '\u{c}' => out.push_str("\\f"),
            '\0'..='\u{1f}' | '<' | '>' | '&' | '\u{2028}' | '\u{2029}' => _ = write!(out, "\\u{:04x}", c as u32),
            _ => out.push(c),
        }
    }
    out.push('"');
}
