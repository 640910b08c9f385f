//! The files that one analysis has opened, each read and parsed once.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::json_syntax::{self, JsonOriginal};
use super::{Attribute, Block};
use crate::eval::{FileId, ReadAs};
use crate::files::{self, Cache, Excerpt, FileKind, Files, Problem};
use crate::syntax::{LineIndex, Source, Span, Tree};

#[derive(Debug)]
pub struct File {
    pub id: FileId,
    /// Empty for text that came from a value or from the command line.
    pub path: PathBuf,
    pub tree: Arc<Tree>,
    /// For a file in JSON syntax, whose tree is a translation.
    json: Option<JsonOriginal>,
    lines: OnceLock<LineIndex>,
}

impl File {
    /// Whether the tree's text is that of a file.
    pub fn is_editable(&self) -> bool {
        self.json.is_none() && !self.path.as_os_str().is_empty()
    }

    /// Its top-level blocks as written, without their overrides.
    pub fn blocks(&self) -> impl Iterator<Item = Block<'_>> {
        self.tree.body().blocks().map(|syntax| Block::new(self, syntax))
    }

    /// Its top-level attributes, as a variable file has them.
    pub fn attributes(&self) -> impl Iterator<Item = Attribute<'_>> {
        self.tree.body().attributes().map(|syntax| Attribute { file: self, syntax })
    }

    pub fn is_override(&self) -> bool {
        self.path.file_name().is_some_and(files::is_override)
    }

    pub fn lines(&self) -> &LineIndex {
        self.lines.get_or_init(|| LineIndex::new(self.tree.text()))
    }

    pub fn excerpt(&self, span: Span) -> Excerpt {
        match &self.json {
            Some(json) => json.excerpt(span),
            None => Excerpt::new(self.tree.text(), self.lines(), span),
        }
    }

    /// For a file in JSON syntax: the `//` keys of the block or the object at `span`, or else of the file itself.
    pub fn json_comments(&self, span: Option<Span>) -> Vec<String> {
        self.json.as_ref().map_or(Vec::new(), |json| json.comments(span))
    }

    pub fn line_of(&self, span: Span) -> u32 {
        self.excerpt(span).line as u32
    }

    pub fn problem(&self, span: Span, message: impl std::fmt::Display) -> Problem {
        Problem {
            excerpt: self.is_editable().then(|| Excerpt::without_literals(&self.tree, self.lines(), span).into()),
            ..Problem::in_file(&self.path, message)
        }
    }
}

/// By path and by the way it is read; `None` is as source.
type OpenedFiles = Cache<(PathBuf, Option<ReadAs>), Result<FileId, Problem>>;

/// Threads can share one.
pub struct Workspace<'f> {
    pub files: &'f dyn Files,
    opened: boxcar::Vec<File>,
    by_path: OpenedFiles,
}

impl<'f> Workspace<'f> {
    pub fn new(files: &'f dyn Files) -> Self {
        Self { files, opened: boxcar::Vec::new(), by_path: Cache::default() }
    }

    pub fn file(&self, id: FileId) -> &File {
        &self.opened[id.0 as usize]
    }

    /// A file of attributes and blocks.
    pub fn source(&self, path: &Path) -> Result<&File, Problem> {
        self.open(path, None)
    }

    /// A file that Terragrunt would write. From here on it is found under this path.
    pub(super) fn generated(&self, path: &Path, text: String) -> Result<&File, Problem> {
        let parse = || self.parse(path, text.into_bytes(), None).map(|file| file.id);
        self.by_path.get_or(&(path.to_owned(), None), parse).map(|id| self.file(id))
    }

    /// Keeps a tree that no file holds.
    pub fn adopt(&self, tree: Tree) -> &File {
        self.keep(PathBuf::new(), Arc::new(tree), None)
    }

    /// Without `read_as`, the file is read as source.
    pub(super) fn open(&self, path: &Path, read_as: Option<ReadAs>) -> Result<&File, Problem> {
        let opened = self.by_path.get_or(&(path.to_owned(), read_as), || self.load(path, read_as).map(|file| file.id));
        opened.map(|id| self.file(id))
    }

    fn load(&self, path: &Path, read_as: Option<ReadAs>) -> Result<&File, Problem> {
        let at_hand = self.files.parsed(path).filter(|tree| read_as.is_none() && !tree.is_plain());
        if let Some(tree) = at_hand {
            return Ok(self.keep(path.to_owned(), tree, None));
        }
        self.parse(path, self.files.read(path).map_err(|error| Problem::unreadable(path, &error))?, read_as)
    }

    fn parse(&self, path: &Path, bytes: Vec<u8>, read_as: Option<ReadAs>) -> Result<&File, Problem> {
        let tree = match read_as {
            None if FileKind::of(path).is_some_and(FileKind::is_json) => {
                let (tree, json) = json_syntax::read(path, bytes)?;
                return Ok(self.keep(path.to_owned(), Arc::new(tree), Some(json)));
            }
            None => Tree::parse(bytes),
            Some(ReadAs::Template) => Tree::parse_template(bytes),
            Some(ReadAs::Text) => Ok(Tree::plain(Source::new(bytes))),
        };
        Ok(self.keep(path.to_owned(), Arc::new(tree.map_err(|error| Problem::syntax(path, &error))?), None))
    }

    fn keep(&self, path: PathBuf, tree: Arc<Tree>, json: Option<JsonOriginal>) -> &File {
        let file = |position| File { id: FileId(position as u32), path, tree, json, lines: OnceLock::new() };
        &self.opened[self.opened.push_with(file)]
    }
}
