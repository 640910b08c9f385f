//! The path that a function such as `file` or `filesha256` is given.

use super::*;
use crate::syntax::Call;

/// Functions whose result depends on files that they do not give as a value that we can follow.
const OPAQUE_READERS: [&str; 9] = [
    "filebase64",
    "filebase64sha256",
    "filebase64sha512",
    "fileexists",
    "filemd5",
    "fileset",
    "filesha1",
    "filesha256",
    "filesha512",
];

#[derive(Clone, Debug)]
pub enum FilePath {
    /// What follows `${path.module}`.
    InModule(String),
    AsWritten(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ReadAs {
    Text,
    Template,
}

/// What is at a path.
pub enum PathEntry {
    Missing,
    File,
    /// With the names in it.
    Folder {
        files: Vec<String>,
        folders: Vec<String>,
    },
}

impl FilePath {
    pub fn join(&self, relative: &str) -> Self {
        match self {
            Self::InModule(path) => Self::InModule(format!("{path}/{relative}")),
            Self::AsWritten(path) if path.is_empty() => Self::AsWritten(relative.into()),
            Self::AsWritten(path) => Self::AsWritten(format!("{path}/{relative}")),
        }
    }

    /// `None` if the path is not known.
    pub fn of(value: &Value) -> Option<Self> {
        match after_module_path(value) {
            Some(rest) if rest.is_empty() || rest.starts_with('/') => Some(Self::InModule(rest)),
            _ => Some(Self::AsWritten(value.to_text()?.to_string())),
        }
    }
}

impl Evaluator<'_> {
    /// The path that a call is given first, if it is known.
    pub fn path_given_to(&self, call: &Call, scope: &Scope) -> Option<FilePath> {
        FilePath::of(&self.host.budget().apart(|| self.eval(call.args.first()?, scope).ok())?)
    }

    /// Tells the host of a file that a call reads, unless the result will show what was read.
    pub(super) fn note_file_read(&self, name: &str, path: Option<&Value>) {
        if is_file_reader(name) {
            let path = path.and_then(FilePath::of);
            if path.is_none() || OPAQUE_READERS.contains(&name) {
                self.host.note_opaque_read(path.as_ref());
            }
        }
    }

    /// The same for a call that is not evaluated, and so has no result.
    pub(super) fn note_skipped_file_read(&self, call: &Call, scope: &Scope) {
        if is_file_reader(&self.tree().builtin_name(call)) {
            self.host.note_opaque_read(self.path_given_to(call, scope).as_ref());
        }
    }
}

pub fn is_file_reader(function: &str) -> bool {
    matches!(function, "file" | "templatefile") || OPAQUE_READERS.contains(&function)
}

/// The known text that follows a leading `path.module`.
fn after_module_path(path: &Value) -> Option<String> {
    match path.recipe.as_deref()? {
        Recipe::ModulePath => Some(String::new()),
        Recipe::Pieces(pieces) => {
            let [Piece::Hole(first, _), rest @ ..] = &pieces[..] else { return None };
            rest.iter().try_fold(after_module_path(first)?, |text, piece| match piece {
                Piece::Text(more, _) => Some(text + more),
                Piece::Hole(more, _) => Some(text + &more.to_text()?),
            })
        }
        _ => None,
    }
}
