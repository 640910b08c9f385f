//! HCL's native syntax: a lossless lexer and parser. Knows nothing of Terraform.
//!
//! A [`Tree`] owns its text, and everything in it is a span into that text.

mod ast;
mod error;
mod lexer;
mod lines;
mod literals;
mod parser;
mod source;
mod strings;
mod template;
mod token;
mod tree;

#[cfg(test)]
pub(crate) mod tests;

pub use ast::*;
pub use error::SyntaxError;
#[cfg(fuzzing)]
pub use lexer::{lex_code, lex_template};
pub use lines::LineIndex;
pub use source::{MAX_FILE_BYTES, Source, content_start};
pub use strings::{decoded_chars, escape_introducers, is_identifier, object_key, quote, quoted_text};
pub use token::{Span, Token, TokenKind};
pub use tree::{Root, Tree};
