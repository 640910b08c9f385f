//! What `terraform fmt` changes beyond blanks: labels, old type spellings and `"${x}"`.

use unicode_normalization::UnicodeNormalization;

use crate::syntax::{AttributeSyntax, Body, Expr, Item, Kind, Span, TokenKind, Tree, quote};

/// The text after one round of rewrites, or `None` if there is nothing to rewrite.
pub(super) fn apply(tree: &Tree) -> Option<Vec<u8>> {
    let mut rewriter = Rewriter { tree, output: Vec::new(), copied: 0 };
    rewriter.body(tree.body(), RewritePlace::Top);
    let Rewriter { mut output, copied, .. } = rewriter;
    (copied > 0).then(|| {
        output.extend_from_slice(&tree.bytes()[copied..]);
        output
    })
}

#[derive(Clone, Copy, PartialEq)]
enum RewritePlace {
    Top,
    Variable,
    Elsewhere,
}

struct Rewriter<'a> {
    tree: &'a Tree,
    output: Vec<u8>,
    copied: usize,
}

impl Rewriter<'_> {
    fn replace(&mut self, span: Span, text: &[u8]) {
        self.output.extend_from_slice(&self.tree.bytes()[self.copied..span.start as usize]);
        self.output.extend_from_slice(text);
        self.copied = span.end as usize;
    }

    fn body(&mut self, body: &Body, place: RewritePlace) {
        for item in &body.items {
            match item {
                Item::Attribute(attribute) => self.attribute(attribute, place),
                Item::Block(block) => {
                    for &label in &block.labels {
                        self.label(label);
                    }
                    let is_variable = place == RewritePlace::Top && self.tree.slice(block.name) == "variable";
                    self.body(&block.body, if is_variable { RewritePlace::Variable } else { RewritePlace::Elsewhere });
                }
            }
        }
    }

    fn label(&mut self, label: Span) {
        let raw = self.tree.slice(label);
        if raw.starts_with('"') && raw.bytes().all(|b| matches!(b, b' '..=b'~') && b != b'\\') {
            return;
        }
        let respelled = quote(&self.tree.unquoted(label).nfc().collect::<String>());
        if respelled != raw {
            self.replace(label, respelled.as_bytes());
        }
    }

    fn attribute(&mut self, attribute: &AttributeSyntax, place: RewritePlace) {
        let value = &attribute.value;
        if place == RewritePlace::Variable && self.tree.slice(attribute.name) == "type" {
            if let Some(modern) = modern_type(self.tree.slice(value.span)) {
                self.replace(value.span, modern.as_bytes());
            }
        } else if let Some(inner) = without_interpolation(self.tree, value) {
            self.replace(value.span, &inner);
        }
    }
}

fn modern_type(written: &str) -> Option<&'static str> {
    Some(match written {
        "\"string\"" => "string",
        "\"list\"" => "list(string)",
        "\"map\"" => "map(string)",
        "list" => "list(any)",
        "map" => "map(any)",
        "set" => "set(any)",
        _ => return None,
    })
}

/// The `x` of `"${x}"`, with its comments; `None` also where Terraform's rewrite would break the file.
fn without_interpolation(tree: &Tree, value: &Expr) -> Option<Vec<u8>> {
    let Kind::Template(template) = &value.kind else { return None };
    if !template.quoted || template.sole_interpolation().is_none() {
        return None;
    }
    let [_, _, inner @ .., _, _] = tree.tokens_in(value.span) else { return None };
    let first = inner.iter().position(|token| token.kind != TokenKind::Newline)?;
    let last = inner.iter().rposition(|token| token.kind != TokenKind::Newline)?;
    let (inner, first, last) = (&inner[first..=last], inner[first], inner[last]);

    let mut text = tree.bytes()[first.span.to(last.span).range()].to_vec();
    let has_parens = first.kind == TokenKind::OpenParen && last.kind == TokenKind::CloseParen;
    if !has_parens && inner.iter().any(|token| token.kind == TokenKind::Newline) {
        text = [b"(", &text[..], b")"].concat();
    }
    if !inner.iter().any(|token| token.kind.ends_line() || token.kind == TokenKind::CloseHeredoc) {
        return Some(text);
    }
    let needs_line_end = matches!(last.kind, TokenKind::LineComment | TokenKind::CloseHeredoc);
    let line_ends = tree.tokens_from(value.span.end).first().is_some_and(|next| next.kind == TokenKind::Newline);
    let parses = Tree::parse([b"a = ", &text[..], b"\n"].concat()).is_ok_and(|alone| alone.body().items.len() == 1);
    (parses && (line_ends || !needs_line_end)).then_some(text)
}
