//! Terms as values in JSON syntax.

use super::{Members, SnapshotValue};
use crate::print::{Term, escape, interpolation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JsonStyle {
    /// What Terraform reads where strings are templates.
    Loadable,
    /// Documents are nested values, and text is not escaped.
    Plain,
    /// Documents are nested values, but nothing that differs looks the same.
    Compared,
}

pub fn render(term: &Term, style: JsonStyle) -> SnapshotValue {
    let code = || SnapshotValue::from(interpolation(&term.native()));
    match term {
        Term::Null => SnapshotValue::Null,
        Term::Bool(truth) => SnapshotValue::Bool(*truth),
        Term::Number(digits) => match digits.parse::<serde_json::Number>() {
            Ok(_) => SnapshotValue::Number(digits.as_str().into()),
            Err(_) => code(),
        },
        Term::String(_) | Term::Template(_) | Term::Code(..) => string(term, style).into(),
        Term::Tuple(elements) => elements.iter().map(|element| render(element, style)).collect(),
        Term::Object(items) => object(items, style).map_or_else(code, SnapshotValue::Object),
        Term::Encoded(document) => match style {
            JsonStyle::Loadable => code(),
            JsonStyle::Plain => render(document, style),
            JsonStyle::Compared => SnapshotValue::Document(render(document, style).into()),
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
fn object(items: &[(Term, Term)], style: JsonStyle) -> Option<Members> {
    let mut members = Members::with_capacity(items.len());
    for (key, _) in items {
        let may_repeat = style == JsonStyle::Loadable && key.as_str().is_none();
        if may_repeat || members.insert(string(key, style).into(), SnapshotValue::Null).is_some() {
            return None;
        }
    }
    for (member, (_, value)) in members.values_mut().zip(items) {
        *member = render(value, style);
    }
    Some(members)
}
