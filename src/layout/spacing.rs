//! Whether a blank stands between two tokens on a line.

use crate::syntax::{Token, TokenKind, TokenKind::*};

/// Whether `tokens[index]` has a blank before it. Tokens before `cell_start` are not looked at.
#[inline]
pub(super) fn has_blank_before(text: &[u8], tokens: &[Token], cell_start: usize, index: usize) -> bool {
    let (left, right) = (tokens[index - 1].kind, tokens[index].kind);
    let before_left = (index >= cell_start + 2).then(|| tokens[index - 2].kind);
    match (left, right) {
        (_, Newline) | (Ident, OpenParen | DoubleColon) | (DoubleColon, Ident) => false,
        (Number, Dot) => would_join_number(text, tokens[index + 1]),
        (Dot, _) | (_, Dot | Comma | Ellipsis) => false,
        (Comma, _) => true,
        (Text | OpenQuote | OpenHeredoc, _) | (_, Text | CloseQuote | CloseHeredoc) => false,
        (Ident, OpenBracket | CloseBracket | CloseParen | CloseSequence)
            if before_left == Some(Ident) && &text[tokens[index - 1].span.range()] == b"in" =>
        {
            true
        }
        (Ident | Number | CloseBrace | CloseBracket | CloseParen | CloseSequence, OpenBracket) | (Bang, _) => false,
        (Minus, _) => before_left.is_some_and(|kind| !comes_before_negation(kind)),
        (OpenBrace, CloseBrace) | (CloseSequence, OpenInterpolation | OpenDirective) => false,
        (OpenBrace, _) | (_, CloseBrace) => true,
        (OpenInterpolation | OpenDirective, OpenBrace) | (CloseBrace, CloseSequence) => true,
        _ => left.bracket_change() <= 0 && right.bracket_change() >= 0,
    }
}

/// Whether the token after a dot would become part of the number before it. `x.0 .1` must keep its blank: Terraform
/// writes `x.0.1`, which no longer parses.
fn would_join_number(text: &[u8], after_dot: Token) -> bool {
    matches!(
        text[after_dot.span.range()],
        [b'0'..=b'9', ..] | [b'e' | b'E', b'0'..=b'9', ..] | [b'e' | b'E', b'-', b'0'..=b'9', ..]
    )
}

/// Whether a `-` after this token is a negation. Terraform does not count `${` and `=>`, and so writes `"${- 1}"`.
fn comes_before_negation(kind: TokenKind) -> bool {
    let opens = matches!(kind, OpenParen | OpenBrace | OpenBracket | Assign | Colon | Comma | Question);
    let computes = matches!(kind, Plus | Minus | Star | Slash | Percent | And | Or | Bang);
    opens || computes || matches!(kind, Equal | NotEqual | Less | LessEqual | Greater | GreaterEqual)
}
