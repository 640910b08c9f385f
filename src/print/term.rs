//! An expression in canonical form, and its one spelling in native syntax.

use super::template::TemplateText;
use crate::syntax::{is_identifier, quote};

/// How tightly code binds. The binary operators lie between the first two.
pub mod binding {
    pub const CONDITIONAL: u8 = 0;
    pub const UNARY: u8 = 7;
    /// Ends in a splat, which would take in any further step.
    pub const SPLAT: u8 = 8;
    pub const PRIMARY: u8 = 9;
}

/// It keeps the structure that JSON can show. All else is code.
#[derive(Debug)]
pub enum Term {
    Null,
    Bool(bool),
    Number(String),
    String(String),
    Template(TemplateText),
    Tuple(Vec<Term>),
    Object(Vec<(Term, Term)>),
    /// `jsonencode` of this.
    Encoded(Box<Term>),
    Code(String, u8),
}

impl Term {
    pub fn primary(code: impl Into<String>) -> Self {
        Term::Code(code.into(), binding::PRIMARY)
    }

    pub fn call(function: &str, argument: &Term) -> Self {
        Term::primary(format!("{function}({})", argument.native()))
    }

    /// Sorts the keys, but none across an unknown one, which could repeat any of them.
    pub fn object(mut items: Vec<(Term, Term)>) -> Self {
        for (key, _) in &mut items {
            if matches!(key, Term::Bool(_) | Term::Number(_)) {
                *key = Term::String(key.native());
            }
        }
        for run in items.split_mut(|(key, _)| key.as_str().is_none()) {
            run.sort_by(|(a, _), (b, _)| a.as_str().cmp(&b.as_str()));
        }
        // The last of a key wins. An earlier one stays if it may be a dependency.
        items.reverse();
        items.dedup_by(|(key, value), (later, _)| {
            key.as_str().is_some() && key.as_str() == later.as_str() && value.is_constant()
        });
        items.reverse();
        Term::Object(items)
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Term::String(text) = self { Some(text) } else { None }
    }

    pub fn is_constant(&self) -> bool {
        match self {
            Term::Null | Term::Bool(_) | Term::Number(_) | Term::String(_) => true,
            Term::Tuple(elements) => elements.iter().all(Term::is_constant),
            Term::Object(items) => items.iter().all(|(key, value)| key.as_str().is_some() && value.is_constant()),
            Term::Template(_) | Term::Encoded(_) | Term::Code(..) => false,
        }
    }

    /// The spelling, in parentheses if it binds less tightly than `needed`.
    pub fn operand(self, needed: u8) -> String {
        let (code, own) = match self {
            Term::Code(code, own) => (code, own),
            Term::Number(digits) => (digits, binding::UNARY),
            other => (other.native(), binding::PRIMARY),
        };
        if own < needed { format!("({code})") } else { code }
    }

    pub fn native(&self) -> String {
        let mut out = String::new();
        self.write(&mut out);
        out
    }

    fn write(&self, out: &mut String) {
        match self {
            Term::Null => out.push_str("null"),
            Term::Bool(truth) => out.push_str(if *truth { "true" } else { "false" }),
            Term::Number(code) | Term::Code(code, _) => out.push_str(code),
            Term::String(text) => out.push_str(&quote(text)),
            Term::Template(template) => out.push_str(&template.quoted()),
            Term::Encoded(document) => {
                out.push_str("jsonencode(");
                document.write(out);
                out.push(')');
            }
            Term::Tuple(elements) => {
                out.push('[');
                for (position, element) in elements.iter().enumerate() {
                    out.push_str(if position == 0 { "" } else { ", " });
                    element.write(out);
                }
                out.push(']');
            }
            Term::Object(items) => write_object(items, out),
        }
    }
}

fn write_object(items: &[(Term, Term)], out: &mut String) {
    let mut items: Vec<_> = items.iter().collect();
    // A bare `for` cannot come first, and a type takes no quoted key.
    if let [(Term::String(first), _), (Term::String(second), _), ..] = items[..]
        && first == "for"
        && second != "for"
    {
        items.swap(0, 1);
    }
    out.push('{');
    for (position, (key, value)) in items.into_iter().enumerate() {
        out.push_str(if position == 0 { "" } else { ", " });
        match key {
            Term::String(name) if is_identifier(name) && (name != "for" || position > 0) => out.push_str(name),
            Term::String(_) | Term::Template(_) => key.write(out),
            _ => out.extend(["(", &key.native(), ")"]),
        }
        out.push_str(" = ");
        value.write(out);
    }
    out.push('}');
}
