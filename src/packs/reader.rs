//! Reads packs and `.tfcanon.hcl` through `hcl-rs` and serde, with an error for the very line at fault.

use std::cell::RefCell;
use std::ops::Range;
use std::path::Path;

use hcl::edit::Span as _;
use hcl::edit::structure::Body;
use serde::de::DeserializeOwned;

use crate::files::Problem;
use crate::syntax::{self, Expr, Item, Kind, Span, Tree};

/// The one version so far of both formats.
const FORMAT: u32 = 1;

/// One body. It notes which names were asked for, so that any other is reported as a mistake.
pub struct BodyReader<'a> {
    path: &'a Path,
    text: &'a str,
    body: &'a Body,
    span: Option<Range<usize>>,
    pub labels: Vec<&'a str>,
    asked: RefCell<Vec<&'static str>>,
    /// Shared by all the bodies of the file.
    warnings: &'a RefCell<Vec<Problem>>,
}

impl<'a> BodyReader<'a> {
    pub fn file<T>(
        path: &Path,
        bytes: &[u8],
        read: impl FnOnce(&BodyReader) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        // `hcl-rs` has no limit on nesting, so it must not be the first to see a user's file.
        let tree = Tree::parse(bytes).map_err(|error| Problem::syntax(path, &error))?;
        if tree.is_lost_in_a_comment() {
            return Err(Problem::in_file(path, "its lines end in a carriage return (CR) alone; use LF or CRLF"));
        }
        if let Some(span) = first_computed(&tree, tree.body()) {
            return Err(Problem::at(path, tree.text(), span, "only literal values are allowed here"));
        }
        Self::text(path, tree.source().content(), read)
    }

    /// For text that is known to be shallow and literal, as a built-in pack is. It is parsed once.
    pub fn text<T>(
        path: &Path,
        text: &str,
        read: impl FnOnce(&BodyReader) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let body = hcl::edit::parser::parse_body(text).map_err(|error| {
            let at = error.location().offset().min(text.len());
            Problem::at(path, text, Span::new(at, at), error.message())
        })?;
        let warnings = RefCell::default();
        let root = BodyReader {
            path,
            text,
            body: &body,
            span: None,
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
        let names =
            self.body.attributes().map(|attribute| &attribute.key).chain(self.body.blocks().map(|block| &block.ident));
        let asked = self.asked.borrow();
        let mut strays = names.filter(|name| !asked.contains(&name.as_str()));
        // After a failure, only a near miss of a name that was not found is known to be a stray.
        let missing = asked.last().filter(|last| !self.body.has_attribute(last) && !self.body.has_blocks(last));
        let stray = match &result {
            Ok(_) => strays.next(),
            Err(_) => strays.find(|name| missing.is_some_and(|last| strsim::damerau_levenshtein(name, last) <= 2)),
        };
        match stray {
            Some(name) => Err(self.at(
                name.span(),
                format!("`{}` has no meaning here{}", name.as_str(), Problem::suggestion(name, &*asked)),
            )),
            None => result,
        }
    }

    fn at(&self, span: Option<Range<usize>>, message: impl std::fmt::Display) -> Problem {
        let span = span.map_or(Span::default(), |span| Span::new(span.start, span.end));
        Problem::at(self.path, self.text, span, message)
    }

    /// Where the block starts in its file.
    pub fn offset(&self) -> usize {
        self.span.as_ref().map_or(0, |span| span.start)
    }

    /// A problem with this block as a whole.
    pub fn problem(&self, message: impl std::fmt::Display) -> Problem {
        self.at(self.span.clone(), message)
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
        if let Some(block) = self.body.get_blocks(name).next() {
            return Err(self.at(block.ident.span(), format!("`{name}` is an argument: write `{name} = ...`")));
        }
        let Some(attribute) = self.body.get_attribute(name) else { return Ok(None) };
        let value = hcl::Value::from(hcl::Expression::from(attribute.value.clone()));
        let raw = serde_json::to_value(value).and_then(serde_json::from_value).map_err(|error| error.to_string());
        raw.and_then(parse).map(Some).map_err(|fault| self.at(attribute.value.span(), format!("`{name}`: {fault}")))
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
        if let Some(attribute) = self.body.get_attribute(name) {
            return Err(self.at(attribute.key.span(), format!("`{name}` is a block: write `{name} {{ ... }}`")));
        }
        let read_one = |block: &'a hcl::edit::structure::Block| {
            let (span, given) = (block.ident.span(), block.labels.iter().map(|label| label.as_str()).collect());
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
        self.body.get_blocks(name).map(read_one).collect()
    }
}

fn first_computed(tree: &Tree, body: &syntax::Body) -> Option<Span> {
    fn within(tree: &Tree, expr: &Expr) -> Option<Span> {
        match &expr.kind {
            Kind::Null | Kind::Bool(_) | Kind::String => None,
            Kind::Number | Kind::Unary(..) if tree.slice(expr.span).parse::<f32>().is_ok_and(|n| n.abs() < 1e15) => {
                None
            }
            Kind::Tuple(elements) => elements.iter().find_map(|element| within(tree, element)),
            Kind::Object(items) => items.iter().find_map(|item| match tree.literal_key(&item.key) {
                Some(_) => within(tree, &item.value),
                None => Some(item.key.span),
            }),
            _ => Some(expr.span),
        }
    }
    body.items.iter().find_map(|item| match item {
        Item::Attribute(attribute) => within(tree, &attribute.value),
        Item::Block(block) => first_computed(tree, &block.body),
    })
}
