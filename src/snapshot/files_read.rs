//! Adds to each value a digest of the files that it names, so that a comparison sees them change.
//!
//! A template with unknown variables, a hash of a file and `source_dir = "${path.module}/src"` all read the same in
//! JSON whatever the files hold.

use std::collections::{BTreeMap, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Omission, SnapshotValue};
use crate::eval::{PathStep, ValuePath, is_file_reader};
use crate::files::{EntryKind, FileKind, Files, normalize};
use crate::module::{UnseenKind, static_traversal};
use crate::syntax::{Expr, Kind, MAX_FILE_BYTES, Root, TemplatePart, Tree};

/// The most files that are compared for one path.
const MAX_FILES: usize = 10_000;

/// A bare word is taken for a path only in an argument whose name ends in one of these.
const PATH_WORDS: [&str; 7] = ["dir", "path", "file", "filename", "source", "chart", "context"];

/// A path as far as it is known.
#[derive(Clone, PartialEq, Eq, Hash)]
struct NamedPath {
    is_in_module: bool,
    relative: String,
    /// Whether unknown text follows, so that the path may be that of any file in the folder.
    goes_on: bool,
}

pub struct FilesRead<'a> {
    files: &'a dyn Files,
    root: &'a Path,
    module: &'a Path,
    /// By the name to show. `None` where they cannot all be compared.
    digests: HashMap<NamedPath, Option<BTreeMap<String, u64>>>,
    pub omissions: Vec<Omission>,
}

impl<'a> FilesRead<'a> {
    /// Terraform runs in `root`, and `module` is `path.module`.
    pub fn new(files: &'a dyn Files, root: &'a Path, module: &'a Path) -> Self {
        Self { files, root, module, digests: HashMap::new(), omissions: Vec::new() }
    }

    /// `key` is the name under which the value stands.
    pub fn add_to(&mut self, value: &mut SnapshotValue, address: &str, key: &str) {
        let paths = match value {
            SnapshotValue::String(text) => paths_in(text, key),
            SnapshotValue::Unknown(unknown) => match unknown.shown.as_str() {
                Some(text) => paths_in(text, key),
                None => return self.add_to(&mut Arc::make_mut(unknown).shown, address, key),
            },
            SnapshotValue::Document(inner) | SnapshotValue::Sensitive(inner) => {
                return self.add_to(inner, address, key);
            }
            _ => return self.add_to_parts(value, address, key),
        };
        let mut files = BTreeMap::new();
        for path in paths {
            let why = match path.map(|path| self.digests_of(path)) {
                Some(Some(digests)) => {
                    files.extend(digests.clone());
                    continue;
                }
                Some(None) => "reads files that are too many, too large or outside the repository",
                None => "reads a file by a path that is not known",
            };
            self.omissions.push(Omission {
                kind: UnseenKind::FilesNotCompared,
                address: address.into(),
                why: format!("`{key}` {why}"),
            });
        }
        if !files.is_empty() {
            *value = SnapshotValue::ReadsFiles(std::mem::take(value).into(), files);
        }
    }

    fn add_to_parts(&mut self, value: &mut SnapshotValue, address: &str, key: &str) {
        for (name, member) in value.members_mut().into_iter().flatten() {
            // Neither of these names a file that is read.
            if !["output_path", "description"].contains(&&**name) {
                self.add_to(member, address, name);
            }
        }
        for item in value.items_mut().into_iter().flatten() {
            self.add_to(item, address, key);
        }
    }

    fn digests_of(&mut self, path: NamedPath) -> Option<&BTreeMap<String, u64>> {
        let (files, base) = (self.files, if path.is_in_module { self.module } else { self.root });
        self.digests.entry(path).or_insert_with_key(|path| digests(files, base, path)).as_ref()
    }
}

fn digests(files: &dyn Files, base: &Path, path: &NamedPath) -> Option<BTreeMap<String, u64>> {
    let (mut found, mut pending) = (BTreeMap::new(), vec![normalize(Path::new(&path.relative))]);
    while let Some(relative) = pending.pop() {
        let Some(kind) = files.kind(&normalize(&base.join(&relative))) else { continue };
        let real = files.confine(&base.join(&relative))?;
        if found.len() >= MAX_FILES {
            return None;
        }
        if kind == EntryKind::File {
            let bytes = files.read(&real).ok().filter(|bytes| bytes.len() <= MAX_FILE_BYTES)?;
            let name = relative.to_string_lossy().replace('\\', "/");
            found.insert(name, BuildHasherDefault::<DefaultHasher>::default().hash_one(bytes));
            continue;
        }
        let folders = files.folders(&real).into_iter().filter_map(|folder| folder.file_name().map(PathBuf::from));
        let names = files.list(&real).ok()?.into_iter().map(PathBuf::from).chain(folders);
        pending.extend(names.filter(|name| is_data(name, path.goes_on)).map(|name| relative.join(name)));
    }
    Some(found)
}

/// Source is compared by its meaning, and Terraform's own files are no part of a deployment.
fn is_data(name: &Path, is_a_guess: bool) -> bool {
    let text = name.to_string_lossy();
    let is_terraforms = text.starts_with(".terraform") || text.contains(".tfstate") || text == ".git";
    let is_source = FileKind::of(name).is_some_and(|kind| kind != FileKind::OtherHcl);
    !(is_terraforms || is_source || (is_a_guess && text.ends_with(".md")))
}

/// `None` stands for a file that is read by a path which is not known.
fn paths_in(template: &str, key: &str) -> Vec<Option<NamedPath>> {
    if !template.contains("${") {
        let is_named = PATH_WORDS.iter().any(|word| key.ends_with(word));
        let is_relative = !template.starts_with(['/', '~']) && !template.contains([' ', '\n', ':', '\0']);
        let may_be_path = is_relative && (1..256).contains(&template.len()) && (is_named || template.contains('/'));
        let path = may_be_path.then(|| NamedPath { is_in_module: false, relative: template.into(), goes_on: false });
        return Vec::from_iter(path.map(Some));
    }
    let (Ok(tree), mut found) = (Tree::parse_template(template), Vec::new()) else { return Vec::new() };
    if let Root::Expr(expr) = tree.root() {
        gather(&tree, expr, false, &mut found);
    }
    found
}

/// `is_read` says that a function takes the expression for a path.
fn gather(tree: &Tree, expr: &Expr, is_read: bool, found: &mut Vec<Option<NamedPath>>) {
    let expr = expr.unwrapped();
    let path = named_path(tree, expr, is_read);
    let is_path = path.is_some();
    found.extend(path.map(Some));
    let before = found.len();
    let read = match &expr.kind {
        Kind::Call(call) if is_file_reader(&tree.builtin_name(call)) => call.args.first().map(|first| first.span),
        _ => None,
    };
    expr.each_child(&mut |child| {
        if !(is_path && base_of(tree, child).is_some()) {
            gather(tree, child, read == Some(child.span), found);
        }
    });
    if is_read && !is_path && found.len() == before {
        found.push(None);
    }
}

/// For `path.module`, `path.root` and `path.cwd`: whether it is the first.
fn base_of(tree: &Tree, expr: &Expr) -> Option<bool> {
    let ValuePath(steps) = static_traversal(tree, expr)?;
    let [PathStep::Key(root), PathStep::Key(name)] = &steps[..] else { return None };
    (&**root == "path").then_some(&**name == "module")
}

fn named_path(tree: &Tree, expr: &Expr, is_read: bool) -> Option<NamedPath> {
    let (base, text, goes_on) = match &expr.kind {
        Kind::String => (None, tree.unquoted(expr.span).into_owned(), false),
        Kind::Template(template) => {
            let base = if let Some(TemplatePart::Interpolation(_, first)) = template.parts.first() {
                base_of(tree, first)
            } else {
                None
            };
            let rest = &template.parts[usize::from(base.is_some())..];
            let texts =
                rest.iter().map_while(|part| if let TemplatePart::Text(span) = part { Some(*span) } else { None });
            let texts: Vec<_> = texts.map(|span| tree.template_text(span, template.quoted)).collect();
            (base, texts.concat(), texts.len() < rest.len())
        }
        _ => (Some(base_of(tree, expr)?), String::new(), true),
    };
    let known = if goes_on { text.rsplit_once('/').map_or("", |(folder, _)| folder) } else { &text };
    let is_relative = !known.is_empty() && !known.starts_with(['/', '~']);
    let is_path = base.is_some() || (is_relative && (is_read || known.starts_with("./") || known.starts_with("../")));
    is_path.then(|| NamedPath {
        is_in_module: base == Some(true),
        relative: known.trim_start_matches('/').into(),
        goes_on,
    })
}
