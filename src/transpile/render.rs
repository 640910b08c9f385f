//! Terms to JSON values.

use serde_json::{Map, Value as Json};

use super::marked::{DOCUMENT, marked};
use crate::print::Term;
use crate::print::{escape, interpolation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum JsonStyle {
    /// What Terraform reads where strings are templates.
    Loadable,
    /// Documents are nested values, and text is not escaped.
    Plain,
    /// Documents are nested values, but nothing that differs looks the same.
    Compared,
}

pub(super) fn render(term: &Term, style: JsonStyle) -> Json {
    let code = || Json::String(interpolation(&term.native()));
    match term {
        Term::Null => Json::Null,
        Term::Bool(truth) => Json::Bool(*truth),
        Term::Number(digits) => digits.parse().map_or_else(|_| code(), Json::Number),
        Term::String(_) | Term::Template(_) | Term::Code(..) => Json::String(string(term, style)),
        Term::Tuple(elements) => elements.iter().map(|element| render(element, style)).collect(),
        Term::Object(items) => object(items, style).map_or_else(code, Json::Object),
        Term::Encoded(document) => match style {
            JsonStyle::Loadable => code(),
            JsonStyle::Plain => render(document, style),
            JsonStyle::Compared => marked(DOCUMENT, render(document, style)),
        },
    }
}

fn string(term: &Term, style: JsonStyle) -> String {
    match (term, style) {
        (Term::String(text), JsonStyle::Plain) => text.clone(),
        (Term::String(text), _) => escape(text),
        (Term::Template(template), JsonStyle::Plain) => template.plain(),
        (Term::Template(template), _) => template.escaped(),
        _ => interpolation(&term.native()),
    }
}

/// JSON syntax refuses a repeated key where native syntax takes the last, and an unknown key could be one.
fn object(items: &[(Term, Term)], style: JsonStyle) -> Option<Map<String, Json>> {
    let mut members = Map::with_capacity(items.len());
    for (key, _) in items {
        let is_doubtful = style == JsonStyle::Loadable && key.as_str().is_none();
        if is_doubtful || members.insert(string(key, style), Json::Null).is_some() {
            return None;
        }
    }
    members.values_mut().zip(items).for_each(|(member, (_, value))| *member = render(value, style));
    Some(members)
}
