//! Where a value came from, which is where the fixer edits it.

use std::sync::Arc;

use super::Value;
use crate::syntax::Span;

/// A file, as numbered by the [`super::Host`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Origin {
    pub file: FileId,
    pub span: Span,
    pub form: Form,
}

/// What the span of an [`Origin`] covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Form {
    Expr,
    Block,
    /// Part of a string or a file. Where that is JSON: a value, or as a slot, a member from its key on.
    Text(Spelling),
}

/// Which escapes text needs where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Spelling {
    Quoted,
    /// A heredoc or a template file: `$${` and `%%{`, but no backslashes.
    Heredoc,
    Verbatim,
}

impl Origin {
    pub fn expr(file: FileId, span: Span) -> Self {
        Self { file, span, form: Form::Expr }
    }
}

/// How a string or an unknown value was put together.
#[derive(Debug)]
pub enum Recipe {
    /// `jsonencode` of this.
    Encoded(Value),
    /// `yamlencode` of this, where a part of it is unknown or sensitive.
    Yaml(Value),
    /// A template or a file, piece by piece.
    Pieces(Vec<Piece>),
    /// One of the options, picked by something unknown.
    Choice {
        options: Vec<Value>,
        /// All that decides which: conditions, keys, and the steps taken into the options since.
        selectors: Vec<Value>,
    },
    /// A `merge` of these, some of which are unknown.
    Merged(Vec<Value>),
    /// An unknown value whose text stands, unquoted, as a value in a JSON template.
    Spliced(Value),
    /// An unknown value that has a name in the whole deployment.
    Named(Named),
    /// An unknown value that was read from a block, and that has no name since these keys or a splat picked it.
    Picked(Vec<Value>),
    /// `path.module`, for [`super::Purpose::Source`].
    ModulePath,
    /// It stands in for an expression on which Terraform would fail with this message.
    Fails(String),
}

#[derive(Debug)]
pub struct Named {
    /// Such as `module.a.aws_vpc.main[0].id`.
    pub text: String,
    /// Whether it is an instance or an attribute of one. A part further in may turn out not to be there.
    pub surely_exists: bool,
}

#[derive(Clone, Debug)]
pub enum Piece {
    /// Literal text, with the span that spells it.
    Text(Arc<str>, Origin),
    /// An interpolated value, with the span from `${` to `}`. The output of a directive has no span.
    Hole(Value, Option<Origin>),
}

impl Piece {
    pub fn to_value(&self) -> Value {
        match self {
            Piece::Text(text, _) => Value::string(text),
            Piece::Hole(value, _) => value.clone(),
        }
    }
}
