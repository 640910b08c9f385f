//! `yamlencode`: block style, with every string quoted or in a literal block.

use std::fmt::Write;

use super::Args;
use crate::eval::*;

/// A quoted string is folded at the first space past this column.
const WIDTH: usize = 80;
/// A longer key is written in a form of its own.
const LONGEST_KEY: usize = 128;

pub(super) fn yamlencode(args: &Args) -> EvalResult {
    let mut writer = YamlWriter { args, out: String::new(), column: 0 };
    writer.node(&args[0], 0, 2)?;
    writer.line(0)?;
    let is_bare = matches!(args[0].data, Data::Null(_) | Data::Bool(_) | Data::Number(_));
    Ok(Value::string(&(writer.out + if is_bare { "...\n" } else { "" })))
}

struct YamlWriter<'a> {
    args: &'a Args<'a>,
    out: String,
    column: usize,
}

impl YamlWriter<'_> {
    fn put(&mut self, text: &str) {
        self.out += text;
        self.column += text.chars().count();
    }

    /// Goes to `indent` on a fresh line.
    fn line(&mut self, indent: usize) -> EvalResult<()> {
        self.args.reserve_text(indent)?;
        self.out += if self.column > 0 { "\n" } else { "" };
        self.column = 0;
        self.put(&" ".repeat(indent));
        Ok(())
    }

    /// Members go at `indent`, and the further lines of a string at `text_indent`.
    fn node(&mut self, value: &Value, indent: usize, text_indent: usize) -> EvalResult<()> {
        match &value.data {
            Data::Seq(seq) if !seq.items.is_empty() => {
                for (position, item) in seq.items.iter().enumerate() {
                    if position > 0 {
                        self.line(indent)?;
                    }
                    self.put("- ");
                    self.node(item, indent + 2, indent + 2)?;
                }
            }
            Data::Map(map) if !map.entries.is_empty() => {
                for (position, (key, member)) in map.entries.iter().enumerate() {
                    if position > 0 {
                        self.line(indent)?;
                    }
                    sure(key.len() <= LONGEST_KEY && !key.contains(['\n', '\r']))?;
                    self.quoted(key, None)?;
                    self.put(":");
                    let inner = if member.items().is_some() { indent } else { indent + 2 };
                    if member.member_count() > 0 {
                        self.line(inner)?
                    } else {
                        self.put(" ")
                    }
                    self.node(member, inner, indent + 2)?;
                }
            }
            Data::String(text) if fits_literal_block(text) => self.literal_block(text, text_indent)?,
            Data::String(text) => self.quoted(text, Some(text_indent))?,
            _ => self.put(&to_json(value).ok_or(Stop::Unknown)?),
        }
        Ok(())
    }

    fn quoted(&mut self, text: &str, fold_indent: Option<usize>) -> EvalResult<()> {
        self.put("\"");
        for (at, c) in text.char_indices() {
            let is_inner = at > 0 && at + 1 < text.len() && !text[..at].ends_with(' ');
            match (c, fold_indent) {
                (' ', Some(indent)) if self.column > WIDTH && is_inner => {
                    self.line(indent)?;
                    self.put(if text[at + 1..].starts_with(' ') { "\\" } else { "" });
                }
                ('"' | '\\', _) => self.put(&format!("\\{c}")),
                ('\n', _) => self.put("\\n"),
                ('\r', _) => self.put("\\r"),
                ('\t', _) => self.put("\\t"),
                _ if is_printable(c) => self.put(c.encode_utf8(&mut [0; 4])),
                ('\u{10000}'.., _) => self.put(&format!("\\U{:08X}", c as u32)),
                _ => return Err(Stop::Unknown),
            }
        }
        self.put("\"");
        Ok(())
    }

    fn literal_block(&mut self, text: &str, indent: usize) -> EvalResult<()> {
        // Kept blank lines at the end also change how the document ends.
        sure(text != "\n" && !text.ends_with("\n\n"))?;
        let indent_hint = if text.starts_with([' ', '\n']) { "2" } else { "" };
        _ = writeln!(self.out, "|{indent_hint}{}", if text.ends_with('\n') { "" } else { "-" });
        for line in text.lines() {
            self.column = 0;
            self.line(if line.is_empty() { 0 } else { indent })?;
            _ = writeln!(self.out, "{line}");
        }
        self.column = 0;
        Ok(())
    }
}

fn is_printable(c: char) -> bool {
    matches!(c, ' '..='~' | '\u{a0}'..='\u{fffd}') && !matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}')
}

fn fits_literal_block(text: &str) -> bool {
    let has_trailing_space = text.ends_with(' ') || text.contains(" \n");
    text.contains('\n') && !has_trailing_space && text.chars().all(|c| c == '\n' || is_printable(c))
}
