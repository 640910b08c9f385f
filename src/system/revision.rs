//! The files of a git revision as a checkout would write them, read without touching the work tree.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use parking_lot::Mutex;

use super::git::{BaseCommit, Git, output_of};
use crate::files::{
    Cache, EntryKind, FileKind, Files, FoundModules, MovedFolders, Problem, cache_around, digest_of, is_variable_file,
    normalize, relative_to, with_slashes,
};

/// The most links in a row that are followed.
const MAX_LINKS: usize = 8;

/// Paths are those of the work tree. Downloaded modules and what git ignores are in no revision, and come from the disk.
pub struct Revision<'a> {
    disk: &'a dyn Files,
    base: &'a BaseCommit,
    /// The repository and then its submodules, each with the commit that is read.
    repositories: Vec<(Git, String)>,
    blobs: BTreeMap<PathBuf, Blob>,
    /// The files and folders that come from the disk, such as build output and a `terraform.tfvars` that is not
    /// committed.
    outside: BTreeSet<PathBuf>,
    untracked: Vec<PathBuf>,
    /// The submodules that cannot give the commit which the revision records, each with the cause.
    unfetched: Vec<(PathBuf, String)>,
    /// The files that differ from the revision, and that a sparse checkout leaves out.
    pub changes_left_out: Vec<PathBuf>,
    /// The submodules that have moved on or are gone, and are not checked out.
    pub submodules_left_out: Vec<PathBuf>,
    contents: Cache<PathBuf, Vec<u8>>,
    /// The first thing that was asked for, and that git could not give.
    failure: Mutex<Option<String>>,
}

struct Blob {
    id: String,
    repository: usize,
    is_link: bool,
    is_executable: bool,
    /// Whether the work tree has the same file. It is then read from there, already converted.
    is_checked_out: bool,
}

impl<'a> Revision<'a> {
    /// `commit` is that of the base, or its other side.
    pub fn open(disk: &'a dyn Files, base: &'a BaseCommit, commit: &str) -> Result<Self, Problem> {
        let (repositories, blobs, outside, untracked, unfetched, contents, failure) = Default::default();
        let mut revision = Self {
            disk,
            base,
            repositories,
            blobs,
            outside,
            untracked,
            unfetched,
            changes_left_out: Vec::new(),
            submodules_left_out: Vec::new(),
            contents,
            failure,
        };
        revision.add(base.git.clone(), commit).map_err(|cause| base.refusal(&cause))?;
        Ok(revision)
    }

    fn add(&mut self, git: Git, commit: &str) -> Result<(), String> {
        let listing = git.entries(&["ls-tree", "-r", "-z", commit]).map_err(|_| self.lacks("the list of files"))?;
        let changed = BTreeSet::from_iter(git.changed_since(commit)?);
        // git does not look at a file whose tag is another than `H`, so that may have changed unseen.
        let tracked = git.entries(&["ls-files", "-z", "-v"])?;
        let unwatched =
            BTreeSet::from_iter(tracked.iter().filter(|it| !it.starts_with('H')).filter_map(|it| it.get(2..)));
        let skipped = tracked.iter().filter_map(|entry| entry.strip_prefix("S "));
        let left_out = BTreeSet::from_iter(skipped.filter(|name| self.disk.kind(&git.0.join(name)).is_none()));
        let changes_left_out = left_out.iter().filter(|name| changed.contains(**name) && FileKind::of(name).is_some());
        self.changes_left_out.extend(changes_left_out.map(|name| git.0.join(name)));
        let others = ["ls-files", "-z", "--others", "--exclude-standard"];
        let ignored = git.entries(&[&others[..], &["--ignored", "--directory"]].concat())?;
        self.outside.extend(ignored.iter().map(|name| git.0.join(name)));
        self.untracked.extend(git.entries(&others)?.iter().map(|name| git.0.join(name)));

        let repository = self.repositories.len();
        self.repositories.push((git.clone(), commit.into()));
        for (facts, name) in listing.iter().filter_map(|entry| entry.split_once('\t')) {
            let (facts, path): (Vec<_>, _) = (facts.split(' ').collect(), git.0.join(name));
            match facts[..] {
                _ if left_out.contains(name) => {}
                [mode, "blob", id] => {
                    let (is_link, is_checked_out) =
                        (mode == "120000", !changed.contains(name) && !unwatched.contains(name));
                    let is_executable = cfg!(unix) && mode == "100755";
                    self.blobs.insert(path, Blob { id: id.into(), repository, is_link, is_executable, is_checked_out });
                }
                [_, "commit", id] => self.add_submodule(&git, name, id)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn add_submodule(&mut self, parent: &Git, name: &str, commit: &str) -> Result<(), String> {
        let path = parent.0.join(name);
        let shown = with_slashes(&relative_to(&path, &self.base.git.0)).display().to_string();
        let cause = if path.join(".git").exists() {
            if self.add(Git(path.clone()), commit).is_ok() {
                return Ok(());
            }
            format!("the submodule {shown} lacks the commit that it had then; run `git -C {shown} fetch`")
        } else {
            // One that is not checked out is empty on both sides, which hides nothing unless it has moved on.
            let today = parent.staged_submodule(name)?;
            if today.as_deref() == Some(commit) {
                return Ok(());
            }
            self.submodules_left_out.push(path.clone());
            // No command brings back one that is gone.
            if today.is_none() {
                return Ok(());
            }
            format!(
                "the submodule {shown} has changed, and is not checked out; run `git submodule update --init --recursive`"
            )
        };
        self.unfetched.push((path, cause));
        Ok(())
    }

    /// Takes the variable files that git does not track to be the same on both sides.
    pub fn share_untracked_variables(&mut self, is_wanted: impl Fn(&Path) -> bool) {
        let shared = self.untracked.iter().filter(|path| is_variable_file(path) && is_wanted(path));
        self.outside.extend(shared.cloned());
    }

    /// The files that are committed.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.blobs.keys().map(PathBuf::as_path)
    }

    /// The folders that `git mv` has moved between this revision and a later one, or else the work tree.
    pub fn moved_folders(&self, later: Option<&Self>) -> MovedFolders {
        let (git, commit) = &self.repositories[0];
        let sides = match later {
            Some(later) => vec!["diff-tree", "-r", commit, &later.repositories[0].1],
            None => vec!["diff-index", "--cached", commit],
        };
        let renames =
            |likeness| git.entries(&[&sides[..], &["-z", "--name-status", "--diff-filter=R", likeness]].concat());
        let today = later.map_or(self.disk, |later| later as &dyn Files);
        // Only equal files can be paired without their contents, which a partial clone lacks.
        let entries = renames("-M").or_else(|_| renames("-M100%")).unwrap_or_default();
        let folder = |name: &String| git.0.join(name).with_file_name("");
        let pairs = entries.chunks_exact(3).map(|rename| (folder(&rename[1]), folder(&rename[2])));
        let own_files = |folder: &Path| -> Vec<PathBuf> {
            self.below(folder).filter(|rest| rest.iter().count() == 1).map(|name| folder.join(name)).collect()
        };
        let is_gone = |folder: &Path| own_files(folder).iter().all(|path| today.kind(path).is_none());
        MovedFolders::of(pairs.filter(|(old, new)| own_files(new).is_empty() && is_gone(old)))
    }

    /// An error if git could not give something that was asked for. Whatever was made of the revision is then void.
    pub fn check_complete(&self) -> Result<(), Problem> {
        self.failure.lock().as_ref().map_or(Ok(()), |cause| Err(self.base.refusal(cause)))
    }

    fn lacks(&self, what: &str) -> String {
        format!("this clone lacks {what} at that commit; to fetch it, run `git diff --stat {}`", self.base.id)
    }

    fn contents(&self, path: &Path, blob: &Blob) -> io::Result<Vec<u8>> {
        let (git, commit) = &self.repositories[blob.repository];
        let ask = || {
            let (mut command, name) = (git.command(), path.strip_prefix(&git.0).unwrap_or(path));
            // In a batch, git states the size of a file from before its filters, so each needs a process of its own.
            command.env("GIT_ATTR_SOURCE", commit).arg("cat-file");
            if blob.is_link {
                command.arg("blob");
            } else {
                command.arg("--filters").arg(format!("--path={}", name.to_string_lossy().replace('\\', "/")));
            }
            output_of(command.arg(&blob.id)).map_err(|_| {
                let cause = match git.run(["cat-file", "-e", &blob.id]) {
                    Ok(_) => format!("git's filter failed for {}", name.display()),
                    Err(_) => self.lacks(&name.to_string_lossy()),
                };
                self.failure.lock().get_or_insert(cause);
                io::Error::other("git cannot give its contents")
            })
        };
        self.contents.try_get_or(path, ask)
    }

    fn resolved(&self, path: &Path) -> Option<PathBuf> {
        let mut path = normalize(path);
        for _ in 0..MAX_LINKS {
            let link = path.ancestors().find_map(|above| Some((above, self.blobs.get(above).filter(|it| it.is_link)?)));
            let Some((link, blob)) = link else { return Some(path) };
            let target = String::from_utf8(self.contents(link, blob).ok()?).ok()?;
            path = normalize(&link.parent()?.join(target).join(path.strip_prefix(link).ok()?));
        }
        None
    }

    fn below<'s>(&'s self, folder: &'s Path) -> impl Iterator<Item = &'s Path> {
        if let Some((_, cause)) = self.unfetched.iter().find(|(submodule, _)| folder.starts_with(submodule)) {
            self.failure.lock().get_or_insert_with(|| cause.clone());
        }
        self.blobs.range(folder.to_owned()..).map_while(move |(path, _)| path.strip_prefix(folder).ok())
    }

    fn is_on_disk_only(&self, path: &Path) -> bool {
        // Teams that do not commit their lock file still had one.
        let is_uncommitted_lock = path.ends_with(".terraform.lock.hcl") && !self.blobs.contains_key(path);
        let is_ignored =
            || path.ancestors().any(|above| self.outside.contains(above)) && self.below(path).next().is_none();
        cache_around(path).is_some()
            || path.ends_with(".git")
            || is_uncommitted_lock
            || !path.starts_with(&self.base.git.0)
            || is_ignored()
    }

    /// The ignored files or folders straight in a folder.
    fn ignored_in<'s>(&'s self, folder: &'s Path, kind: EntryKind) -> impl Iterator<Item = &'s PathBuf> {
        let below = self.outside.range(folder.to_owned()..).take_while(move |path| path.starts_with(folder));
        below.filter(move |path| path.parent() == Some(folder) && self.disk.kind(path) == Some(kind))
    }
}

impl Files for Revision<'_> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        if self.is_on_disk_only(path) {
            return self.disk.read(path);
        }
        let found = self.resolved(path).and_then(|real| self.blobs.get_key_value(&real));
        let (real, blob) = found.ok_or(io::ErrorKind::NotFound)?;
        if blob.is_checked_out { self.disk.read(real) } else { self.contents(real, blob) }
    }

    fn digest(&self, path: &Path) -> io::Result<u64> {
        if self.is_on_disk_only(path) {
            return self.disk.digest(path);
        }
        let found = self.resolved(path).and_then(|real| self.blobs.get_key_value(&real));
        let (real, blob) = found.ok_or(io::ErrorKind::NotFound)?;
        if blob.is_checked_out { self.disk.digest(real) } else { digest_of(&self.contents(real, blob)?[..]) }
    }

    fn is_executable(&self, path: &Path) -> bool {
        match self.resolved(path).and_then(|real| self.blobs.get(&real)) {
            Some(blob) if !blob.is_checked_out => blob.is_executable,
            _ => self.disk.is_executable(path),
        }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        if self.is_on_disk_only(folder) {
            return self.disk.list(folder);
        }
        let is_file =
            |name: &&Path| name.iter().count() == 1 && self.kind(&folder.join(name)) != Some(EntryKind::Folder);
        let ignored = self.ignored_in(folder, EntryKind::File).filter_map(|path| path.file_name());
        let names: BTreeSet<_> = self.below(folder).filter(is_file).map(Path::as_os_str).chain(ignored).collect();
        Ok(names.into_iter().map(Into::into).collect())
    }

    fn folders(&self, folder: &Path) -> Vec<PathBuf> {
        if self.is_on_disk_only(folder) {
            return self.disk.folders(folder);
        }
        let inner = self.below(folder).filter_map(|rest| Some(folder.join(rest.parent()?.iter().next()?)));
        let ignored = self.ignored_in(folder, EntryKind::Folder).filter(|path| !path.is_symlink()).cloned();
        Vec::from_iter(inner.chain(ignored).collect::<BTreeSet<_>>())
    }

    fn linked_folders(&self, folder: &Path) -> Vec<PathBuf> {
        if self.is_on_disk_only(folder) {
            return self.disk.linked_folders(folder);
        }
        // To git, a link is a file.
        let files = self.below(folder).filter(|name| name.iter().count() == 1).map(|name| folder.join(name));
        let links = files.filter(|path| self.kind(path) == Some(EntryKind::Folder));
        let ignored = self.ignored_in(folder, EntryKind::Folder).filter(|path| path.is_symlink()).cloned();
        Vec::from_iter(links.chain(ignored).collect::<BTreeSet<_>>())
    }

    fn kind(&self, path: &Path) -> Option<EntryKind> {
        if self.is_on_disk_only(path) {
            return self.disk.kind(path);
        }
        let real = self.resolved(path)?;
        let first = self.below(&real).next()?;
        Some(if first.as_os_str().is_empty() { EntryKind::File } else { EntryKind::Folder })
    }

    fn confine(&self, path: &Path) -> Option<PathBuf> {
        if self.is_on_disk_only(&normalize(path)) {
            return self.disk.confine(path);
        }
        self.resolved(path).filter(|real| self.below(real).next().is_some())
    }

    fn modules_below(&self, top: &Path) -> FoundModules {
        self.disk.modules_below(top)
    }

    fn environment_variable(&self, name: &str) -> Option<String> {
        self.disk.environment_variable(name)
    }
}

/// Asks a question of the files of the last commit of the repository around `folder`, if there is one.
pub fn ask_last_commit(disk: &dyn Files, folder: &Path, question: &dyn Fn(&dyn Files) -> bool) -> Option<bool> {
    let head = BaseCommit::find(folder, "HEAD").ok()?;
    let revision = Revision::open(disk, &head, &head.id).ok()?;
    let answer = question(&revision);
    revision.check_complete().ok().map(|()| answer)
}
