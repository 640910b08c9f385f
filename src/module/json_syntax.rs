//! Translates JSON syntax to native syntax, so that everything else sees one kind of tree.

use std::collections::HashSet;
use std::path::Path;

use super::json_tree::{Json, JsonFault, JsonNode, Property};
use crate::files::{Excerpt, FileKind, Problem};
use crate::schema::{ALIASES, Argument, BlockKind, LanguageSchema, Position};
use crate::syntax::{Expr, Kind, LineIndex, Root, Source, Span, TemplatePart, Tree, is_identifier, quote};

const COMMENT: &str = "//";

/// The text of a file in JSON syntax, and where each part of its translation came from.
#[derive(Debug)]
pub(super) struct JsonOriginal {
    source: Source,
    lines: LineIndex,
    /// A span in the translation and one in the JSON, in the order of their ends, inner ones first.
    places: Vec<(Span, Span)>,
}

impl JsonOriginal {
    /// The position alone: one line of generated JSON can hold the whole file.
    pub fn excerpt(&self, translated: Span) -> Excerpt {
        let later = &self.places[self.places.partition_point(|(native, _)| native.end < translated.end)..];
        let place = later.iter().find(|(native, _)| native.contains(translated)).map(|(_, json)| *json);
        Excerpt::new(self.source.text(), &self.lines, place.unwrap_or_default()).without_text()
    }
}

/// The tree of a `.tf.json` or `.tfvars.json` file.
pub(super) fn read(path: &Path, bytes: Vec<u8>) -> Result<(Tree, JsonOriginal), Problem> {
    let source = Source::new(bytes);
    if !source.is_utf8() {
        return Err(Problem::in_file(path, "the file is not UTF-8"));
    }
    let mut native = Native::default();
    let translated = JsonNode::parse(source.text()).and_then(|root| match FileKind::of(path) {
        Some(FileKind::ConfigJson) => native.configuration(&root),
        _ => native.variables(&root),
    });
    translated
        .map_err(|(at, message)| Problem::at(path, source.text(), Span::new(at, at), message).without_source())?;
    let tree = Tree::parse(native.text).map_err(|error| Problem::in_file(path, error.message))?;
    Ok((tree, JsonOriginal { lines: LineIndex::new(source.text()), source, places: native.places }))
}

#[derive(Default)]
struct Native {
    text: String,
    places: Vec<(Span, Span)>,
}

impl Native {
    fn push(&mut self, texts: &[&str]) {
        self.text.extend(texts.iter().copied());
    }

    /// Notes that the text from `start` on is the translation of `node`.
    fn place(&mut self, start: usize, node: &JsonNode) {
        self.places.push((Span::new(start, self.text.len()), Span::new(node.offset, node.offset + node.length)));
    }

    fn configuration(&mut self, root: &JsonNode) -> Result<(), JsonFault> {
        for (name, node) in root.properties()?.into_iter().filter(|(name, _)| name != COMMENT) {
            let Some(known) = LanguageSchema::CONFIGURATION.block(name) else {
                let hint = Problem::suggestion(name, LanguageSchema::CONFIGURATION.block_names());
                return Err((node.offset, format!("`{name}` is not a type of block{hint}")));
            };
            self.blocks(name, known.labels, node, known.body)?;
        }
        Ok(())
    }

    /// Terraform passes over a name that no variable has, such as `$schema`.
    fn variables(&mut self, root: &JsonNode) -> Result<(), JsonFault> {
        let mut named = root.properties()?.into_iter().filter(|(name, _)| is_identifier(name));
        named.try_for_each(|(name, node)| self.argument(name, node, Position::Constant))
    }

    fn blocks(
        &mut self,
        header: &str,
        labels: usize,
        node: &JsonNode,
        schema: &LanguageSchema,
    ) -> Result<(), JsonFault> {
        if labels > 0 {
            return node.properties()?.into_iter().try_for_each(|(label, inner)| {
                self.blocks(&format!("{header} {}", quote(label)), labels - 1, inner, schema)
            });
        }
        for body in node.each() {
            let start = self.text.len();
            self.push(&[header, " {\n"]);
            self.body(&body.properties()?, schema)?;
            self.push(&["}\n"]);
            self.place(start, body);
        }
        Ok(())
    }

    fn body(&mut self, properties: &[&Property], schema: &LanguageSchema) -> Result<(), JsonFault> {
        let (certain_blocks, mut arguments) = (certain_blocks(properties), HashSet::new());
        for (name, node) in properties.iter().filter(|(name, _)| name != COMMENT) {
            if !is_identifier(name) {
                return Err((node.offset, "this value's key cannot name an argument or a block".into()));
            }
            let can_be_block = node.properties().is_ok();
            match schema.block(name) {
                Some(known) if can_be_block => self.blocks(name, known.labels, node, known.body)?,
                // Only the provider knows what else is a block. As an argument it is written back unchanged.
                None if can_be_block && schema.is_open && (certain_blocks.contains(&**name) || is_body(node)) => {
                    self.blocks(name, 0, node, schema.foreign())?;
                }
                _ if arguments.insert(name) => self.argument(name, node, schema.position(name))?,
                _ => return Err((node.offset, format!("`{name}` is already set in this block"))),
            }
        }
        Ok(())
    }

    fn argument(&mut self, name: &str, node: &JsonNode, position: Position) -> Result<(), JsonFault> {
        self.push(&[name, " = "]);
        self.value(node, position)?;
        self.push(&["\n"]);
        Ok(())
    }

    fn value(&mut self, node: &JsonNode, position: Position) -> Result<(), JsonFault> {
        let start = self.text.len();
        match &node.json {
            Json::Word(word) => self.push(&[word]),
            Json::String(text) => self.string(text, position).map_err(|message| (node.offset, message))?,
            Json::Array(elements) => {
                self.push(&["["]);
                for element in elements {
                    self.value(element, position)?;
                    self.push(&[", "]);
                }
                self.push(&["]"]);
            }
            Json::Object(properties) => {
                self.push(&["{"]);
                let mut keys = HashSet::new();
                for (key, member) in properties {
                    // Native syntax would take the last.
                    if !keys.insert(key) {
                        return Err((member.offset, "the object has this key already".into()));
                    }
                    self.string(key, position).map_err(|message| (member.offset, message))?;
                    self.push(&[" = "]);
                    let is_aliases = position == Position::Requirement && key == ALIASES;
                    self.value(member, if is_aliases { Position::Bare } else { position })?;
                    self.push(&[", "]);
                }
                self.push(&["}"]);
            }
        }
        self.place(start, node);
        Ok(())
    }

    fn string(&mut self, text: &str, position: Position) -> Result<(), String> {
        let is_template = matches!(position, Position::Expression | Position::Condition);
        if is_template && (text.contains("${") || text.contains("%{")) {
            let tree = Tree::parse_template(text).map_err(|error| format!("in this string: {}", error.message))?;
            if let Root::Expr(Expr { kind: Kind::Template(template), .. }) = tree.root() {
                self.push(&["\""]);
                self.parts(&tree, &template.parts);
                self.push(&["\""]);
            }
        } else if position == Position::Bare
            && let Ok(tree) = Tree::parse_expression(text)
            && let Root::Expr(expr) = tree.root()
        {
            let source = tree.slice(expr.span);
            self.push(&if source.contains('\n') { ["(", source, "\n)"] } else { ["", source, ""] });
        } else {
            self.push(&[&quote(text)]);
        }
        Ok(())
    }

    fn parts(&mut self, tree: &Tree, parts: &[TemplatePart]) {
        for part in parts {
            match part {
                TemplatePart::Text(span) => self.text(&tree.template_text(*span, false)),
                TemplatePart::Interpolation(_, inner) => self.sequence("${", tree.slice(inner.span)),
                TemplatePart::If { condition, then, otherwise } => {
                    self.sequence("%{if ", tree.slice(condition.span));
                    self.parts(tree, then);
                    self.push(&["%{else}"]);
                    self.parts(tree, otherwise);
                    self.push(&["%{endif}"]);
                }
                TemplatePart::For { head, body } => {
                    let first_name = head.key_name.unwrap_or(head.value_name);
                    self.sequence("%{for ", tree.slice(first_name.to(head.collection.span)));
                    self.parts(tree, body);
                    self.push(&["%{endfor}"]);
                }
            }
        }
    }

    fn sequence(&mut self, opener: &str, code: &str) {
        // The code could end in a heredoc.
        self.push(&[opener, code, if code.contains('\n') { "\n}" } else { "}" }]);
    }

    fn text(&mut self, text: &str) {
        // A sign at the end would escape the sequence that follows.
        let start = text.trim_end_matches(['$', '%']);
        let quoted = quote(start);
        // Even text that was stripped away makes the result a string.
        self.push(&[if text.is_empty() { "${\"\"}" } else { &quoted[1..quoted.len() - 1] }]);
        for sign in text[start.len()..].chars() {
            self.push(&[if sign == '$' { "\\u0024" } else { "\\u0025" }]);
        }
    }
}

/// The names in a body that cannot be arguments: they are repeated, or a `dynamic` block makes more of them.
fn certain_blocks<'p>(properties: &[&'p Property]) -> HashSet<&'p str> {
    let (mut seen, mut certain) = (HashSet::new(), HashSet::new());
    for (name, node) in properties {
        if !seen.insert(name) && name != COMMENT && node.properties().is_ok() {
            certain.insert(name.as_str());
        }
        if name == BlockKind::Dynamic.name() {
            let generators = node.properties().unwrap_or_default().into_iter();
            certain.extend(generators.filter(|(_, body)| is_generator(body)).map(|(label, _)| label.as_str()));
        }
    }
    certain
}

fn is_generator(body: &JsonNode) -> bool {
    let properties = body.properties().unwrap_or_default();
    [Argument::ForEach.name(), BlockKind::Content.name()]
        .iter()
        .all(|wanted| properties.iter().any(|(name, _)| name == wanted))
}

/// Whether something in `node`, at any depth, can only be a block.
fn is_body(node: &JsonNode) -> bool {
    node.each()
        .iter()
        .filter_map(|body| body.properties().ok())
        .any(|properties| !certain_blocks(&properties).is_empty() || properties.iter().any(|(_, inner)| is_body(inner)))
}
