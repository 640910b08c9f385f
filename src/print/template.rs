//! Templates in canonical form: no heredocs, strip markers or nested strings.

use super::term::Term;
use crate::eval::Value;
use crate::syntax::{escape_introducers, quote};

const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Debug, Default)]
pub struct TemplateText(Vec<TemplateSegment>);

#[derive(Debug)]
enum TemplateSegment {
    Text(String),
    /// A whole `${ }` or `%{ }`.
    Sequence(String),
}

impl TemplateText {
    pub fn text(&mut self, more: &str) {
        match self.0.last_mut() {
            Some(TemplateSegment::Text(text)) => text.push_str(more),
            _ if more.is_empty() => {}
            _ => self.0.push(TemplateSegment::Text(more.into())),
        }
    }

    pub fn directive(&mut self, code: &str) {
        self.0.push(TemplateSegment::Sequence(format!("%{{{code}}}")));
    }

    pub fn interpolate(&mut self, term: Term) {
        match term {
            Term::String(text) | Term::Number(text) => self.text(&text),
            Term::Bool(truth) => self.text(&truth.to_string()),
            Term::Template(inner) => self.append(inner),
            _ => self.0.push(TemplateSegment::Sequence(interpolation(&term.native()))),
        }
    }

    pub fn append(&mut self, other: TemplateText) {
        for segment in other.0 {
            match segment {
                TemplateSegment::Text(text) => self.text(&text),
                sequence => self.0.push(sequence),
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn finish(mut self) -> Term {
        for segment in &mut self.0 {
            if let TemplateSegment::Text(text) = segment {
                *text = normalized(text);
            }
        }
        match &mut self.0[..] {
            [] => Term::String(String::new()),
            [TemplateSegment::Text(text)] => Term::String(std::mem::take(text)),
            _ => Term::Template(self),
        }
    }

    /// In native syntax.
    pub fn quoted(&self) -> String {
        let inside = self.spell(|text, out| {
            let quoted = quote(text);
            out.push_str(&quoted[1..quoted.len() - 1]);
        });
        format!("\"{inside}\"")
    }

    /// As the value of a string in JSON syntax.
    pub fn escaped(&self) -> String {
        self.spell(|text, out| write_escaped(text, true, out))
    }

    /// For people: the text as it is.
    pub fn plain(&self) -> String {
        self.0.iter().map(|(TemplateSegment::Text(part) | TemplateSegment::Sequence(part))| part.as_str()).collect()
    }

    fn spell(&self, write_text: impl Fn(&str, &mut String)) -> String {
        // An interpolation on its own would keep its type.
        let mut out = if self.0.len() == 1 { interpolation("\"\"") } else { String::new() };
        for (position, segment) in self.0.iter().enumerate() {
            match (segment, self.0.get(position + 1)) {
                (TemplateSegment::Sequence(sequence), _) => out.push_str(sequence),
                // A sign at the end would escape the sequence that follows.
                (TemplateSegment::Text(text), Some(TemplateSegment::Sequence(next))) if text.ends_with(&next[..1]) => {
                    let start = text.trim_end_matches(['$', '%']);
                    write_text(start, &mut out);
                    out.push_str(&interpolation(&quote(&text[start.len()..])));
                }
                (TemplateSegment::Text(text), _) => write_text(text, &mut out),
            }
        }
        out
    }
}

pub fn interpolation(code: &str) -> String {
    format!("${{{code}}}")
}

/// Terraform keeps every string in one Unicode normal form.
pub fn normalized(text: &str) -> String {
    Value::string(text).as_str().unwrap_or(text).into()
}

/// The string in JSON syntax that evaluates to `text`.
pub fn escape(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    write_escaped(text, text.contains(['$', '%']), &mut out);
    out
}

/// Terraform drops a byte order mark at the start of a template, and takes all after a lone carriage return for text.
fn write_escaped(text: &str, has_sequences: bool, out: &mut String) {
    let mut start = 0;
    for (at, odd) in text.match_indices(['\r', BYTE_ORDER_MARK]) {
        let is_trap = if odd == "\r" { has_sequences && !text[at..].starts_with("\r\n") } else { at == 0 };
        if is_trap {
            let before = text[start..at].trim_end_matches('$');
            out.push_str(&escape_introducers(before));
            out.push_str(&interpolation(&quote(&text[start + before.len()..at + odd.len()])));
            start = at + odd.len();
        }
    }
    out.push_str(&escape_introducers(&text[start..]));
}
