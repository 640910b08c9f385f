//! Adds to each value a digest of the files that it names, so that a comparison sees them change.
//!
//! A template with unknown variables, a hash of a file and `source_dir = "${path.module}/src"` all read the same in
//! JSON whatever the files hold.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::named_paths::{NamedPath, PathStart, PathUse, paths_in};
use super::{Omission, SnapshotValue, Unshown};
use crate::files::{EntryKind, FileKind, Files, goes_in_a_circle, is_module_file, normalize, relative_to};
use crate::module::UnseenKind;

/// The most names that are looked at for a path of which a part is not known, or once a link to a folder is entered.
const MAX_SEARCHED: usize = 50_000;

/// The files that one path may name.
#[derive(Default)]
struct FoundFiles {
    digests: BTreeMap<Unshown, u64>,
    /// Why there may be others.
    gap: Option<&'static str>,
}

pub struct FilesRead<'a> {
    files: &'a dyn Files,
    root: &'a Path,
    module: &'a Path,
    /// Text that only looks like a path names no file outside these folders.
    own_folders: Vec<&'a Path>,
    /// Whether a known string is a template too, as it is in JSON syntax.
    has_templates: bool,
    found: HashMap<NamedPath, Arc<FoundFiles>>,
    pub omissions: Vec<Omission>,
}

/// Where a value stands.
#[derive(Clone, Copy)]
struct ValuePlace<'p> {
    address: &'p str,
    key: &'p str,
    /// The keys of a document are another system's, and say nothing of files here.
    in_document: bool,
    /// That of a command, if its block sets one.
    working_dir: Option<&'p str>,
}

impl<'a> FilesRead<'a> {
    /// For a module's source. Terraform runs in `root`, and `module` is `path.module`.
    pub fn of_source(files: &'a dyn Files, root: &'a Path, module: &'a Path) -> Self {
        Self { module, has_templates: true, ..Self::of_instances(files, root, vec![root, module]) }
    }

    /// For a deployment, in which every path starts at the root. `modules` are the folders of all its modules.
    pub fn of_instances(files: &'a dyn Files, root: &'a Path, modules: Vec<&'a Path>) -> Self {
        let (found, omissions) = Default::default();
        Self { files, root, module: root, own_folders: modules, has_templates: false, found, omissions }
    }

    /// `key` is the name under which the value stands.
    pub fn add_to(&mut self, value: &mut SnapshotValue, address: &str, key: &str) {
        self.add(value, ValuePlace { address, key, in_document: false, working_dir: None }, self.has_templates);
    }

    /// The files that only a path from a variable may name. That mostly leads elsewhere, so they stand for no one value.
    pub fn left_to_variables(&self) -> SnapshotValue {
        let (mut digests, mut value) = (BTreeMap::new(), SnapshotValue::Null);
        let (given, named): (Vec<_>, Vec<_>) =
            self.found.iter().partition(|(path, _)| path.start == PathStart::Variable);
        for (_, found) in given {
            digests.extend(found.digests.clone());
        }
        for file in named.iter().flat_map(|(_, found)| found.digests.keys()) {
            digests.remove(file);
        }
        value.add_unshown(digests);
        value
    }

    fn add(&mut self, value: &mut SnapshotValue, place: ValuePlace, is_template: bool) {
        let argument = if place.in_document { "" } else { place.key };
        let paths = match value {
            SnapshotValue::String(text) => paths_in(text, is_template, argument),
            SnapshotValue::Unknown(unknown) => match unknown.shown.as_str() {
                Some(text) => paths_in(text, true, argument),
                None => return self.add(&mut Arc::make_mut(unknown).shown, place, true),
            },
            SnapshotValue::Document(inner) => {
                return self.add(inner, ValuePlace { in_document: true, ..place }, is_template);
            }
            SnapshotValue::Sensitive(inner) | SnapshotValue::WithUnshown(inner, _) => {
                return self.add(inner, place, is_template);
            }
            _ => return self.add_to_parts(value, place, is_template),
        };
        let in_working_dir = |path: &NamedPath| {
            let folder = paths_in(place.working_dir?, self.has_templates, "dir").pop()?;
            let relative = Path::new(&folder.relative).join(&path.relative).to_string_lossy().into_owned();
            (path.start == PathStart::Root).then(|| NamedPath { start: folder.start, relative, ..path.clone() })
        };
        let (moved, mut digests) = (Vec::from_iter(paths.iter().filter_map(in_working_dir)), BTreeMap::new());
        for path in paths.into_iter().chain(moved) {
            let (is_given, found) = (path.start == PathStart::Variable, self.files_of(path));
            if !is_given {
                digests.extend(found.digests.clone());
            }
            if let Some(gap) = found.gap {
                let (address, why) = (place.address.into(), format!("`{}` {gap}", place.key));
                self.omissions.push(Omission { kind: UnseenKind::FilesNotCompared, address, why });
            }
        }
        value.add_unshown(digests);
    }

    fn add_to_parts(&mut self, value: &mut SnapshotValue, place: ValuePlace, is_template: bool) {
        let working_dir = value.get("working_dir").and_then(SnapshotValue::as_str).map(String::from);
        for (name, member) in value.members_mut().into_iter().flatten() {
            // None of these names a file that is read.
            if !["output_path", "description", "working_dir"].contains(&&**name) {
                self.add(member, ValuePlace { key: name, working_dir: working_dir.as_deref(), ..place }, is_template);
            }
        }
        for item in value.items_mut().into_iter().flatten() {
            self.add(item, place, is_template);
        }
    }

    fn files_of(&mut self, path: NamedPath) -> Arc<FoundFiles> {
        if let Some(known) = self.found.get(&path) {
            return known.clone();
        }
        // Templates that render each other end here.
        self.found.insert(path.clone(), Arc::default());
        let (mut found, mut files) = (FoundFiles::default(), Vec::new());
        let bases = match path.start {
            PathStart::Root => vec![self.root],
            PathStart::Module => vec![self.module],
            PathStart::Unknown | PathStart::Variable => {
                found.gap = Some("reads a file by a path that is not known");
                self.own_folders.clone()
            }
        };
        for base in bases {
            let is_complete = self.search(&normalize(&base.join(&path.relative)), &path, &mut files).is_some();
            if !is_complete && path.usage != PathUse::Guessed {
                found.gap = Some("reads files that are too many or outside the repository");
            }
        }
        for file in files {
            let name = relative_to(&file, if path.start == PathStart::Module { self.module } else { self.root });
            match self.digest_of(&file, path.usage) {
                Some(digest) => {
                    _ = found.digests.insert(Unshown::File(name.to_string_lossy().replace('\\', "/")), digest)
                }
                None => found.gap = Some("reads a file that cannot be opened"),
            }
            if path.usage == PathUse::Rendered {
                self.add_read_by_template(&file, &mut found);
            }
        }
        let found = Arc::new(found);
        self.found.insert(path, found.clone());
        found
    }

    fn digest_of(&self, file: &Path, usage: PathUse) -> Option<u64> {
        let real = self.files.confine(file)?;
        let mode = usage == PathUse::Packed && self.files.is_executable(&real);
        Some(self.files.digest(&real).ok()? ^ u64::from(mode))
    }

    fn add_read_by_template(&mut self, template: &Path, found: &mut FoundFiles) {
        let bytes = self.files.confine(template).and_then(|real| self.files.read(&real).ok()).unwrap_or_default();
        for path in paths_in(&String::from_utf8_lossy(&bytes), true, "") {
            if matches!(path.usage, PathUse::Read | PathUse::Rendered) {
                let inner = self.files_of(path);
                found.digests.extend(inner.digests.clone());
                found.gap = found.gap.or(inner.gap);
            }
        }
    }

    /// Adds the files in and below `top` that the path may name. `None` if it could not look at all of them.
    fn search(&self, top: &Path, path: &NamedPath, found: &mut Vec<PathBuf>) -> Option<()> {
        if path.usage == PathUse::Guessed && !self.own_folders.iter().any(|own| top.starts_with(own)) {
            return Some(());
        }
        let (mut pending, mut searched) = (vec![top.to_owned()], 0);
        let is_a_guess = path.ending.is_some() || path.usage == PathUse::Guessed;
        let mut has_links = false;
        while let Some(next) = pending.pop() {
            let Some(kind) = self.files.kind(&next) else { continue };
            searched += 1;
            if searched > MAX_SEARCHED && (is_a_guess || has_links) {
                return None;
            }
            if kind == EntryKind::File {
                if may_be_named(&next, top, path) {
                    found.push(next);
                }
                continue;
            }
            let real = self.files.confine(&next)?;
            if goes_in_a_circle(self.files, &next, &real) {
                return None;
            }
            let names = self.files.list(&real).ok()?;
            // A module further down has its own files, and names them itself.
            if is_a_guess && next != top && path.relative.is_empty() && names.iter().any(is_module_file) {
                continue;
            }
            let links = if path.usage == PathUse::Guessed { Vec::new() } else { self.files.linked_folders(&real) };
            has_links |= !links.is_empty();
            let folders = self.files.folders(&real).into_iter().chain(links);
            let folders = folders.filter_map(|it| it.file_name().map(Into::into));
            let names = names.into_iter().chain(folders).filter(|name| is_data(Path::new(name), path, is_a_guess));
            pending.extend(names.map(|name| next.join(name)));
        }
        Some(())
    }
}

/// The known end of a path may be that of the file, or of a folder that holds it.
fn may_be_named(file: &Path, top: &Path, path: &NamedPath) -> bool {
    let Some(ending) = path.ending.as_deref().map(|it| it.trim_end_matches('/')) else { return true };
    let ends_so = |above: &Path| above.to_string_lossy().replace('\\', "/").ends_with(ending);
    file.ancestors().take_while(|above| above.starts_with(top)).any(ends_so)
        || (path.start == PathStart::Unknown && ending.rsplit('/').next().is_some_and(|name| file.ends_with(name)))
}

/// Source is compared by its meaning, and Terraform's own files are no part of a deployment.
fn is_data(name: &Path, path: &NamedPath, is_a_guess: bool) -> bool {
    let text = name.to_string_lossy();
    if path.usage == PathUse::Packed && !is_a_guess {
        return !(text == ".terraform" || text == ".git" || text.contains(".tfstate"));
    }
    let is_terraforms = text.starts_with(".terraform") || text.contains(".tfstate") || text == ".git";
    let is_source = FileKind::of(name).is_some_and(|kind| kind != FileKind::OtherHcl);
    let is_asked_for = path.ending.as_ref().is_some_and(|ending| ending.ends_with(".md"));
    let is_the_repositorys =
        (text.ends_with(".md") && !is_asked_for) || text.starts_with(".git") || text == ".tfcanon.hcl";
    !(is_terraforms || is_source || (is_a_guess && is_the_repositorys))
}
