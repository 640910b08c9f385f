//! Spells a string that holds a JSON document as a call of `jsonencode`.

use std::collections::HashSet;

use super::expressions::{Place, spell};
use super::strings::{Piece, add_text, join, pieces};
use crate::eval::{parse_json, to_json};
use crate::module::{Json, JsonNode};
use crate::syntax::{Expr, Kind, Root, Step, TemplatePart, Tree};

/// While the text is read as JSON, each interpolation is one character of Unicode's private use, from this one on.
const FIRST_STAND_IN: u32 = 0xF0000;
const MAX_INTERPOLATIONS: usize = 10_000;

/// Attributes that are always strings, and hold nothing that JSON would escape.
const IDENTIFIERS: [&str; 8] = ["account_id", "arn", "bucket", "email", "id", "name", "partition", "region"];

/// `None` unless the call gives the same text, or the provider takes any layout of the document for the same.
pub(super) fn as_call(tree: &Tree, value: &Expr, ignores_layout: bool, place: Place) -> Option<String> {
    let (mut text, mut codes) = (String::new(), Vec::new());
    for piece in pieces(tree, value)? {
        match piece {
            Piece::Text(piece) => text.push_str(&piece),
            Piece::Code(code) => {
                text.push(
                    char::from_u32(FIRST_STAND_IN + codes.len() as u32).filter(|_| codes.len() < MAX_INTERPOLATIONS)?,
                );
                codes.push(code);
            }
        }
    }
    let node = JsonNode::parse(&text).ok().filter(is_document)?;
    let is_exact = || codes.is_empty() && parse_json(&text).and_then(|it| to_json(&it)).is_some_and(|it| it == text);
    if !ignores_layout && !is_exact() {
        return None;
    }
    let mut writer =
        DocumentWriter { interpolations: codes.into_iter().zip(references(tree, value)?).collect(), used: 0 };
    let document = writer.value(&node).filter(|_| writer.used == writer.interpolations.len())?;
    let call = Tree::parse_expression(format!("jsonencode({document})")).ok()?;
    let Root::Expr(expr) = call.root() else { return None };
    Some(spell(&call, expr, place))
}

fn is_document(node: &JsonNode) -> bool {
    node.properties().is_ok_and(|properties| !properties.is_empty())
}

/// For each interpolation, whether it reads an identifier. `None` if one is more than a reference, and so may well make
/// JSON of its own, as `join("\",\"", var.arns)` does.
fn references(tree: &Tree, value: &Expr) -> Option<Vec<bool>> {
    let Kind::Template(template) = &value.kind else { return Some(Vec::new()) };
    let mut found = Vec::new();
    for part in &template.parts {
        match part {
            TemplatePart::Text(_) => {}
            TemplatePart::Interpolation(_, inner) => {
                let (root, steps) = inner.as_reference()?;
                let is_attribute = steps.len() > 1 && !matches!(tree.slice(root.span), "var" | "local" | "each");
                let is_identifier =
                    matches!(steps.last(), Some(Step::Attr(name)) if IDENTIFIERS.contains(&tree.slice(*name)));
                found.push(is_attribute && is_identifier);
            }
            _ => return None,
        }
    }
    Some(found)
}

struct DocumentWriter {
    /// The code of each, and whether it reads an identifier.
    interpolations: Vec<(String, bool)>,
    used: usize,
}

impl DocumentWriter {
    fn value(&mut self, node: &JsonNode) -> Option<String> {
        let mut parts = Vec::new();
        match &node.json {
            Json::Word(word) => Some((*word).into()),
            Json::String(text) => self.string(text),
            Json::Array(elements) => {
                for element in elements {
                    parts.push(self.value(element)?);
                }
                Some(format!("[{}]", parts.join(", ")))
            }
            Json::Object(properties) => {
                let mut keys = HashSet::new();
                for (key, member) in properties {
                    if !keys.insert(key) {
                        return None;
                    }
                    parts.push(format!("{} = {}", self.string(key)?, self.value(member)?));
                }
                Some(format!("{{{}}}", parts.join(", ")))
            }
        }
    }

    fn string(&mut self, text: &str) -> Option<String> {
        let mut pieces = Vec::new();
        for c in text.chars() {
            let number = (c as u32).checked_sub(FIRST_STAND_IN);
            match number.and_then(|number| self.interpolations.get(number as usize)) {
                // Alone, it would keep its type, and may be a whole list of quoted strings.
                Some((_, false)) if text.len() == c.len_utf8() => return None,
                Some((code, _)) => {
                    self.used += 1;
                    pieces.push(Piece::Code(code.clone()));
                }
                None => add_text(c.encode_utf8(&mut [0; 4]), &mut pieces),
            }
        }
        Some(join(&pieces))
    }
}
