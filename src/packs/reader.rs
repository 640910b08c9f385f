//! Reads packs and `.tfcanon.hcl` through serde, with an error for the very line at fault.

use std::cell::RefCell;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde_json::Value as Json;

use crate::eval::{constant, to_json};
use crate::files::Problem;
use crate::syntax::{AttributeSyntax, BlockSyntax, Body, Expr, Item, Span, Tree};

/// The one version so far of both formats.
const FORMAT: u32 = 1;

/// A reader of one body. It notes which names were asked for, so that any other is reported as a mistake.
pub struct BodyReader<'a> {
    path: &'a Path,
    tree: &'a Tree,
    body: &'a Body,
    span: Span,
    pub labels: Vec<String>,
    asked: RefCell<Vec<&'static str>>,
    /// The warnings, which all the bodies of the file share.
    warnings: &'a RefCell<Vec<Problem>>,
}

impl<'a> BodyReader<'a> {
    pub fn file<T>(
        path: &Path,
        bytes: &[u8],
        read: impl FnOnce(&BodyReader) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let tree = &Tree::parse(bytes).map_err(|error| Problem::syntax(path, &error))?;
        if tree.is_lost_in_a_comment() {
            return Err(Problem::in_file(path, "its lines end in a carriage return (CR) alone; use LF or CRLF"));
        }
        let warnings = RefCell::default();
        let root = BodyReader {
            path,
            tree,
            body: tree.body(),
            span: Span::default(),
            labels: Vec::new(),
            asked: RefCell::default(),
            warnings: &warnings,
        };
        root.parsed("format", |format: u32| match format {
            FORMAT => Ok(()),
            _ => Err(format!("this tfcanon reads format {FORMAT}; upgrade it to read format {format}")),
        })?;
        root.finish(read)
    }

    fn finish<T>(&self, read: impl FnOnce(&Self) -> Result<T, Problem>) -> Result<T, Problem> {
        let result = read(self);
        let name_of = |item: &Item| match item {
            Item::Attribute(attribute) => (attribute.name, self.tree.slice(attribute.name)),
            Item::Block(block) => (block.name, self.tree.slice(block.name)),
        };
        let (names, asked) = (|| self.body.items.iter().map(name_of), self.asked.borrow());
        let mut strays = names().filter(|(_, name)| !asked.contains(name));
        // After a failure, only a near miss of a name that was not found is known to be a stray.
        let missing = asked.last().filter(|last| names().all(|(_, name)| name != **last));
        let stray = match &result {
            Ok(_) => strays.next(),
            Err(_) => strays.find(|(_, name)| missing.is_some_and(|last| strsim::damerau_levenshtein(name, last) <= 2)),
        };
        match stray {
            Some((at, name)) => {
                Err(self.at(at, format!("`{name}` has no meaning here{}", Problem::suggestion(name, &*asked))))
            }
            None => result,
        }
    }

    fn at(&self, span: Span, message: impl std::fmt::Display) -> Problem {
        Problem::at(self.path, self.tree.text(), span, message)
    }

    fn attribute(&self, name: &str) -> Option<&'a AttributeSyntax> {
        self.body.attributes().find(|attribute| self.tree.slice(attribute.name) == name)
    }

    fn blocks_named(&self, name: &str) -> impl Iterator<Item = &'a BlockSyntax> {
        self.body.blocks().filter(move |block| self.tree.slice(block.name) == name)
    }

    /// Where the block starts in its file.
    pub fn offset(&self) -> u32 {
        self.span.start
    }

    /// A problem with this block as a whole.
    pub fn problem(&self, message: impl std::fmt::Display) -> Problem {
        self.at(self.span, message)
    }

    /// Notes that this block can never apply, and why.
    pub fn warn(&self, why: impl std::fmt::Display) {
        self.warnings.borrow_mut().push(self.problem(format!("this entry can never apply: {why}")));
    }

    pub fn take_warnings(&self) -> Vec<Problem> {
        self.warnings.take()
    }

    /// The attribute `name` as a `Raw`, made into something else by `parse`.
    pub fn parsed<Raw: DeserializeOwned, T>(
        &self,
        name: &'static str,
        parse: impl FnOnce(Raw) -> Result<T, String>,
    ) -> Result<Option<T>, Problem> {
        self.asked.borrow_mut().push(name);
        if let Some(block) = self.blocks_named(name).next() {
            return Err(self.at(block.name, format!("`{name}` is an argument: write `{name} = ...`")));
        }
        let Some(attribute) = self.attribute(name) else { return Ok(None) };
        let text = self.json_text(&attribute.value)?;
        // By way of a value, so that an error has no line and column in text that nobody wrote.
        let raw = serde_json::from_str::<Json>(&text).and_then(serde_json::from_value).map_err(|it| it.to_string());
        raw.and_then(parse).map(Some).map_err(|fault| self.at(attribute.value.span, format!("`{name}`: {fault}")))
    }

    fn json_text(&self, expr: &Expr) -> Result<String, Problem> {
        let value = constant(self.tree, expr);
        let value = value.map_err(|error| self.at(error.origin.map_or(expr.span, |it| it.span), error.message))?;
        to_json(&value).ok_or_else(|| self.at(expr.span, "only literal values are allowed here"))
    }

    pub fn optional<T: DeserializeOwned>(&self, name: &'static str) -> Result<Option<T>, Problem> {
        self.parsed(name, Ok)
    }

    pub fn or_default<T: DeserializeOwned + Default>(&self, name: &'static str) -> Result<T, Problem> {
        self.optional(name).map(Option::unwrap_or_default)
    }

    pub fn required<T: DeserializeOwned>(&self, name: &'static str) -> Result<T, Problem> {
        self.optional(name)?.ok_or_else(|| self.missing(name))
    }

    pub fn missing(&self, name: &str) -> Problem {
        self.problem(format!("`{name}` is required here"))
    }

    /// A list of strings, each parsed.
    pub fn list<T: std::str::FromStr<Err = String>>(&self, name: &'static str) -> Result<Option<Vec<T>>, Problem> {
        self.parsed(name, |words: Vec<String>| words.iter().map(|word| word.parse()).collect())
    }

    /// Reads each block `name`, which must have a number of labels in `labels`.
    pub fn blocks<T>(
        &self,
        name: &'static str,
        labels: std::ops::RangeInclusive<usize>,
        mut read: impl FnMut(&BodyReader<'a>) -> Result<T, Problem>,
    ) -> Result<Vec<T>, Problem> {
        self.asked.borrow_mut().push(name);
        if let Some(attribute) = self.attribute(name) {
            return Err(self.at(attribute.name, format!("`{name}` is a block: write `{name} {{ ... }}`")));
        }
        let read_one = |block: &'a BlockSyntax| {
            let (span, given) =
                (block.name, block.labels.iter().map(|label| self.tree.unquoted(*label).into()).collect());
            let inner = BodyReader { body: &block.body, span, labels: given, asked: RefCell::default(), ..*self };
            if !labels.contains(&inner.labels.len()) {
                let wanted = if *labels.end() == 0 {
                    "no label"
                } else if *labels.end() == 1 {
                    "one label"
                } else {
                    "one or more labels"
                };
                return Err(inner.problem(format!("a `{name}` block takes {wanted}")));
            }
            inner.finish(&mut read)
        };
        self.blocks_named(name).map(read_one).collect()
    }
}
