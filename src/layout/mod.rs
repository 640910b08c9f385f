//! The formatter: Terraform's layout, byte for byte. Text in, text out.
//!
//! [`rewrites`] changes tokens and [`whitespace`] changes only the blanks between them.

mod rewrites;
mod spacing;
mod whitespace;

#[cfg(test)]
mod tests;

use crate::syntax::{MAX_FILE_BYTES, Span, SyntaxError, Tree};

/// How much of `terraform fmt` a file gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Blanks are laid out, and labels, types and lone interpolations are rewritten.
    Terraform,
    /// Only blanks are laid out. This is for the HCL of other tools.
    WhitespaceOnly,
}

/// The formatted text, which a second run leaves as it is. An error means that a rewrite broke the syntax,
/// or that the text would be too large.
pub fn format(tree: &Tree, style: Style) -> Result<Vec<u8>, SyntaxError> {
    let mut rewritten: Option<Tree> = None;
    loop {
        let current = rewritten.as_ref().unwrap_or(tree);
        match (style == Style::Terraform).then(|| rewrites::apply(current)).flatten() {
            Some(text) => rewritten = Some(Tree::parse(text)?),
            None => return whitespace::lay_out(current, None).ok_or_else(|| too_large(tree)),
        }
    }
}

fn too_large(tree: &Tree) -> SyntaxError {
    let message = format!("laid out, the file would be larger than tfcanon's limit of {} MiB", MAX_FILE_BYTES >> 20);
    SyntaxError::too_large(tree.source().clone(), message)
}

/// The text with the blanks laid out inside `regions` only, which are sorted and do not overlap.
pub fn format_regions(tree: &Tree, regions: &[Span]) -> Vec<u8> {
    whitespace::lay_out(tree, Some(regions)).unwrap_or_else(|| tree.bytes().to_vec())
}
