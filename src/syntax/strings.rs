//! Between string values and their spelling in source.

use std::borrow::Cow;
use std::fmt::Write;
use std::sync::LazyLock;

use regex::Regex;
use unicode_id_start::{is_id_continue, is_id_start};

pub(super) fn starts_identifier(c: char) -> bool {
    c == '_' || is_id_start(c)
}

pub(super) fn continues_identifier(c: char) -> bool {
    c == '-' || c == '_' || is_id_continue(c)
}

pub fn is_identifier(name: &str) -> bool {
    name.starts_with(starts_identifier) && name.chars().all(continues_identifier)
}

/// The character that the backslash escape at the start of `text` stands for, and the escape's length.
pub(super) fn escape_at(text: &str) -> Option<(char, usize)> {
    let digits = match text.as_bytes().get(1)? {
        b'n' => return Some(('\n', 2)),
        b'r' => return Some(('\r', 2)),
        b't' => return Some(('\t', 2)),
        b'"' => return Some(('"', 2)),
        b'\\' => return Some(('\\', 2)),
        b'u' => 4,
        b'U' => 8,
        _ => return None,
    };
    let hex = text.get(2..2 + digits).filter(|hex| hex.bytes().all(|b| b.is_ascii_hexdigit()))?;
    Some((char::from_u32(u32::from_str_radix(hex, 16).ok()?)?, 2 + digits))
}

/// The characters of literal template text, each with the range of `raw` that spells it.
pub fn decoded_chars(raw: &str, quoted: bool) -> impl Iterator<Item = (char, std::ops::Range<usize>)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let rest = &raw[at..];
        let first = rest.chars().next()?;
        let (c, len) = match first {
            '\\' if quoted => escape_at(rest).unwrap_or((first, 1)),
            '$' | '%' if rest.starts_with("$${") || rest.starts_with("%%{") => (first, 2),
            _ => (first, first.len_utf8()),
        };
        at += len;
        Some((c, at - len..at))
    })
}

pub(super) fn decode(raw: &str, quoted: bool) -> Cow<'_, str> {
    if memchr::memchr2(b'{', if quoted { b'\\' } else { b'{' }, raw.as_bytes()).is_some() {
        Cow::Owned(decoded_chars(raw, quoted).map(|(c, _)| c).collect())
    } else {
        Cow::Borrowed(raw)
    }
}

/// Doubles the `$` of `${` and the `%` of `%{`, so that a template reads them as text.
pub fn escape_introducers(text: &str) -> Cow<'_, str> {
    if text.contains("${") || text.contains("%{") {
        Cow::Owned(text.replace("${", "$${").replace("%{", "%%{"))
    } else {
        Cow::Borrowed(text)
    }
}

/// Returns `text` as a quoted string, in the spelling that Terraform gives a label.
pub fn quote(text: &str) -> String {
    let mut quoted = String::with_capacity(text.len() + 2);
    quoted.push('"');
    for c in escape_introducers(text).chars() {
        match c {
            '\n' => quoted.push_str("\\n"),
            '\r' => quoted.push_str("\\r"),
            '\t' => quoted.push_str("\\t"),
            '"' | '\\' => quoted.extend(['\\', c]),
            _ if is_printable(c) => quoted.push(c),
            '\0'..='\u{ffff}' => _ = write!(quoted, "\\u{:04x}", c as u32),
            _ => _ = write!(quoted, "\\U{:08x}", c as u32),
        }
    }
    quoted.push('"');
    quoted
}

/// Returns a key of an object, bare where it can be.
pub fn object_key(name: &str) -> String {
    if is_identifier(name) && name != "for" { name.into() } else { quote(name) }
}

/// Returns `text` as it stands between the quotes of a template. A sign at its end would escape a sequence after it.
pub fn quoted_text(text: &str, is_before_sequence: bool) -> String {
    let start = if is_before_sequence { text.trim_end_matches(['$', '%']) } else { text };
    let quoted = quote(start);
    let signs = text[start.len()..].chars().map(|sign| if sign == '$' { "\\u0024" } else { "\\u0025" });
    [&quoted[1..quoted.len() - 1]].into_iter().chain(signs).collect()
}

fn is_printable(c: char) -> bool {
    static PRINTABLE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[\pL\pM\pN\pP\pS]").expect("a valid pattern"));
    if c.is_ascii() { !c.is_ascii_control() } else { PRINTABLE.is_match(c.encode_utf8(&mut [0; 4])) }
}
