//! The paths that a value names, as far as its expression shows them.

use crate::eval::{PathStep, ValuePath, is_file_reader};
use crate::module::{ReferenceTarget, static_traversal};
use crate::syntax::{Expr, Kind, Root, TemplatePart, Tree};

/// A bare word is taken for a path only in an argument whose name ends in one of these.
const PATH_WORDS: [&str; 7] = ["dir", "path", "file", "filename", "source", "chart", "context"];
/// Each word of these may name a script.
const COMMAND_WORDS: [&str; 5] = ["command", "program", "script", "scripts", "interpreter"];
const MAX_PATH_BYTES: usize = 256;

/// Why something is taken for a path.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum PathUse {
    /// It only looks like one.
    Guessed,
    /// Its argument takes one, or it starts at `path.module`.
    Named,
    /// It goes into an archive, with its source files and their modes.
    Packed,
    /// A function reads it.
    Read,
    /// `templatefile` reads it, and so it may read others.
    Rendered,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct NamedPath {
    pub start: PathStart,
    /// All of it or, where a part is not known, the folders before that.
    pub relative: String,
    /// Where a part is not known, the text after the last one.
    pub ending: Option<String>,
    pub usage: PathUse,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum PathStart {
    /// Where Terraform runs.
    Root,
    Module,
    Unknown,
    /// All of it is a variable that has no value here.
    Variable,
}

#[derive(Clone, PartialEq)]
enum PathPart {
    Start(PathStart),
    Text(String),
    Unknown,
}

/// `argument` is the name under which the text stands. Inside a document it has none.
pub(super) fn paths_in(text: &str, is_template: bool, argument: &str) -> Vec<NamedPath> {
    let is_command = COMMAND_WORDS.iter().any(|word| argument.ends_with(word));
    let is_named = is_command || PATH_WORDS.iter().any(|word| argument.ends_with(word));
    let usage = match argument {
        "source_dir" | "source_file" => PathUse::Packed,
        _ if is_named => PathUse::Named,
        _ => PathUse::Guessed,
    };
    let mut search = PathSearch { is_command, found: Vec::new() };
    if !is_template || !(text.contains("${") || text.contains("%{")) {
        if is_named || (text.len() < MAX_PATH_BYTES && text.contains('/')) {
            search.add(vec![PathPart::Text(text.into())], usage);
        }
    } else if let Ok(tree) = Tree::parse_template(text)
        && let Root::Expr(expr) = tree.root()
    {
        search.expression(&tree, expr, usage);
    }
    search.found
}

struct PathSearch {
    is_command: bool,
    found: Vec<NamedPath>,
}

impl PathSearch {
    fn expression(&mut self, tree: &Tree, expr: &Expr, usage: PathUse) {
        let (mut parts, mut unknowns) = (Vec::new(), Vec::new());
        flatten(tree, expr, &mut parts, &mut unknowns);
        if let ([PathPart::Unknown], [only]) = (&parts[..], &unknowns[..])
            && parts_are_read(usage)
            && matches!(ReferenceTarget::of(tree, only), Some(ReferenceTarget::Variable(_)))
        {
            let (relative, ending) = (String::new(), Some(String::new()));
            return self.found.push(NamedPath { start: PathStart::Variable, relative, ending, usage: PathUse::Read });
        }
        let is_explicit = |part: &PathPart| match part {
            PathPart::Text(text) => text.starts_with("./") || text.starts_with("../"),
            _ => false,
        };
        let has_start = parts.iter().any(|part| matches!(part, PathPart::Start(_)));
        if usage != PathUse::Guessed || has_start || parts.first().is_some_and(is_explicit) {
            self.add(parts, usage);
        }
        for unknown in unknowns {
            let read = match &unknown.kind {
                Kind::Call(call) if is_file_reader(&tree.builtin_name(call)) => {
                    let is_template = tree.builtin_name(call) == "templatefile";
                    call.args
                        .first()
                        .map(|first| (first.span, if is_template { PathUse::Rendered } else { PathUse::Read }))
                }
                _ => None,
            };
            // A path that is put together by a function may have its known start in any argument.
            let inherited = if parts_are_read(usage) { PathUse::Named } else { PathUse::Guessed };
            unknown.each_child(&mut |child| {
                let usage = read.filter(|(span, _)| *span == child.span).map_or(inherited, |(_, usage)| usage);
                self.expression(tree, child, usage);
            });
        }
    }

    fn add(&mut self, parts: Vec<PathPart>, usage: PathUse) {
        let has_inner_start = parts.iter().skip(1).any(|part| matches!(part, PathPart::Start(_)));
        if (self.is_command || has_inner_start) && !parts_are_read(usage) {
            self.found.extend(words_of(&parts).iter().filter_map(|word| path_of(word, usage)));
        }
        self.found.extend(path_of(&parts, usage));
    }
}

fn parts_are_read(usage: PathUse) -> bool {
    matches!(usage, PathUse::Read | PathUse::Rendered)
}

/// Adds the parts of a string, and to `unknowns` the expressions in it that are neither text nor `path.module`.
fn flatten<'e>(tree: &Tree, expr: &'e Expr, parts: &mut Vec<PathPart>, unknowns: &mut Vec<&'e Expr>) {
    let expr = expr.unwrapped();
    let is_plain = |part: &TemplatePart| matches!(part, TemplatePart::Text(_) | TemplatePart::Interpolation(..));
    match &expr.kind {
        Kind::String => add_text(parts, &tree.unquoted(expr.span)),
        Kind::Template(template) if template.parts.iter().all(is_plain) => {
            for part in &template.parts {
                match part {
                    TemplatePart::Text(span) => add_text(parts, &tree.template_text(*span, template.quoted)),
                    TemplatePart::Interpolation(_, inner) => flatten(tree, inner, parts, unknowns),
                    _ => {}
                }
            }
        }
        Kind::Call(call) if tree.builtin_name(call) == "pathexpand" && call.args.len() == 1 => {
            flatten(tree, &call.args[0], parts, unknowns)
        }
        Kind::Call(call) if tree.builtin_name(call) == "abspath" && call.args.len() == 1 => {
            if !parts.is_empty() && matches!(call.args[0].unwrapped().kind, Kind::String) {
                parts.push(PathPart::Start(PathStart::Root));
                add_text(parts, "/");
            }
            flatten(tree, &call.args[0], parts, unknowns);
        }
        _ => match start_of(tree, expr) {
            Some(start) => parts.push(PathPart::Start(start)),
            None => {
                parts.push(PathPart::Unknown);
                unknowns.push(expr);
            }
        },
    }
}

fn add_text(parts: &mut Vec<PathPart>, more: &str) {
    match parts.last_mut() {
        Some(PathPart::Text(text)) => text.push_str(more),
        _ if more.is_empty() => {}
        _ => parts.push(PathPart::Text(more.into())),
    }
}

/// For `path.module`, `path.root` and `path.cwd`.
fn start_of(tree: &Tree, expr: &Expr) -> Option<PathStart> {
    let ValuePath(steps) = static_traversal(tree, expr)?;
    let [PathStep::Key(root), PathStep::Key(name)] = &steps[..] else { return None };
    (&**root == "path").then_some(if &**name == "module" { PathStart::Module } else { PathStart::Root })
}

/// The words of a command line.
fn words_of(parts: &[PathPart]) -> Vec<Vec<PathPart>> {
    let (mut words, mut word) = (Vec::new(), Vec::new());
    for part in parts {
        let PathPart::Text(text) = part else {
            word.push(part.clone());
            continue;
        };
        for (position, piece) in text.split(|c: char| c.is_whitespace() || "\"'`;&|<>()=,@".contains(c)).enumerate() {
            if position > 0 {
                words.push(std::mem::take(&mut word));
            }
            add_text(&mut word, piece);
        }
    }
    words.push(word);
    words
}

fn path_of(parts: &[PathPart], usage: PathUse) -> Option<NamedPath> {
    let (start, rest) = match parts.split_first()? {
        (PathPart::Start(start), rest) => (*start, rest),
        (PathPart::Text(text), _) if text.starts_with(['/', '~']) || text.contains([':', '\n', '\0']) => return None,
        (PathPart::Text(_), _) => (PathStart::Root, parts),
        (PathPart::Unknown, _) if parts_are_read(usage) => (PathStart::Unknown, parts),
        (PathPart::Unknown, _) => return None,
    };
    let usage = if usage == PathUse::Guessed && rest.len() < parts.len() { PathUse::Named } else { usage };
    let text_of =
        |part: Option<&PathPart>| if let Some(PathPart::Text(text)) = part { text.clone() } else { String::new() };
    let first = text_of(rest.first());
    if rest.iter().all(|part| matches!(part, PathPart::Text(_))) {
        // What is made of `path.module` alone may be any file below it.
        let ending = rest.is_empty().then(String::new);
        return Some(NamedPath { start, relative: first.trim_start_matches('/').into(), ending, usage });
    }
    let folder = first.rsplit_once('/').map_or("", |(folder, _)| folder);
    // `name-${x}` is no path, whatever its argument is called.
    if folder.is_empty() && start == PathStart::Root && rest.len() == parts.len() && !parts_are_read(usage) {
        return None;
    }
    let last = text_of(rest.last());
    let ending = last.rsplit("..").next().unwrap_or_default().replace("/./", "/");
    Some(NamedPath { start, relative: folder.trim_start_matches('/').into(), ending: Some(ending), usage })
}
