//! The files of a git revision, read without touching the work tree.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use parking_lot::Mutex;

use super::repository_around;
use crate::files::{EntryKind, Files, Problem, cache_around, normalize};

/// The most links in a row that are followed.
const MAX_LINKS: usize = 8;

/// The files of one git revision. Paths are those of the work tree. Downloaded modules and what git ignores are in no
/// revision, and come from the disk.
pub struct Revision<'a> {
    disk: &'a dyn Files,
    root: PathBuf,
    blobs: BTreeMap<PathBuf, Blob>,
    /// The files and folders that come from the disk, such as build output and a `terraform.tfvars` that is not
    /// committed.
    outside: BTreeSet<PathBuf>,
    reader: Mutex<(Child, BufReader<ChildStdout>)>,
}

struct Blob {
    id: String,
    is_link: bool,
}

fn git(root: &Path) -> Command {
    let mut command = Command::new("git");
    // A partial clone would otherwise fetch what it lacks.
    command.arg("-C").arg(root).env("GIT_NO_LAZY_FETCH", "1");
    command
}

impl<'a> Revision<'a> {
    /// Opens `name`, which is a revision of the repository around `path`.
    pub fn open(disk: &'a dyn Files, path: &Path, name: &str) -> Result<Self, Problem> {
        let refusal = |cause: &dyn std::fmt::Display| Problem::new(format!("--base {name}: {cause}"));
        let not_started = |error: io::Error| refusal(&format!("git could not be started: {error}"));
        let root = repository_around(path).ok_or_else(|| refusal(&"the paths are in no git repository"))?;
        let listing =
            git(root).args(["ls-tree", "-r", "-z", "--end-of-options", name]).output().map_err(not_started)?;
        if !listing.status.success() {
            return Err(refusal(&String::from_utf8_lossy(&listing.stderr).trim()));
        }
        let entry = |line: &str| {
            let (facts, name) = line.split_once('\t')?;
            let [mode, "blob", id] = facts.split(' ').collect::<Vec<_>>()[..] else { return None };
            Some((root.join(name), Blob { id: id.into(), is_link: mode == "120000" }))
        };
        let blobs = String::from_utf8_lossy(&listing.stdout).split('\0').filter_map(entry).collect();
        let ignored = git(root)
            .args(["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"])
            .output()
            .map_err(not_started)?;
        let outside =
            String::from_utf8_lossy(&ignored.stdout).split_terminator('\0').map(|name| root.join(name)).collect();
        let mut command = git(root);
        command.args(["cat-file", "--batch"]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().map_err(not_started)?;
        let output = child.stdout.take().map(BufReader::new).ok_or_else(|| refusal(&"git gives no output"))?;
        Ok(Self { disk, root: root.to_owned(), blobs, outside, reader: Mutex::new((child, output)) })
    }

    /// The files that are committed.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.blobs.keys().map(PathBuf::as_path)
    }

    fn contents(&self, blob: &Blob) -> io::Result<Vec<u8>> {
        let (child, output) = &mut *self.reader.lock();
        writeln!(child.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?, "{}", blob.id)?;
        let mut header = String::new();
        output.read_line(&mut header)?;
        let size: Option<u64> = header.split_whitespace().nth(2).and_then(|size| size.parse().ok());
        let mut bytes = Vec::new();
        // A line end follows the contents.
        output
            .take(size.ok_or_else(|| io::Error::other("git does not have its contents"))? + 1)
            .read_to_end(&mut bytes)?;
        bytes.pop();
        Ok(bytes)
    }

    fn resolved(&self, path: &Path) -> Option<PathBuf> {
        let mut path = normalize(path);
        for _ in 0..MAX_LINKS {
            let link = path.ancestors().find_map(|above| Some((above, self.blobs.get(above).filter(|it| it.is_link)?)));
            let Some((link, blob)) = link else { return Some(path) };
            let target = String::from_utf8(self.contents(blob).ok()?).ok()?;
            path = normalize(&link.parent()?.join(target).join(path.strip_prefix(link).ok()?));
        }
        None
    }

    fn below<'s>(&'s self, folder: &'s Path) -> impl Iterator<Item = &'s Path> {
        self.blobs.range(folder.to_owned()..).map_while(move |(path, _)| path.strip_prefix(folder).ok())
    }

    fn is_on_disk_only(&self, path: &Path) -> bool {
        // Teams that do not commit their lock file still had one.
        let is_uncommitted_lock = path.ends_with(".terraform.lock.hcl") && !self.blobs.contains_key(path);
        let is_ignored =
            || path.ancestors().any(|above| self.outside.contains(above)) && self.below(path).next().is_none();
        cache_around(path).is_some() || is_uncommitted_lock || !path.starts_with(&self.root) || is_ignored()
    }

    /// The ignored files or folders straight in a folder.
    fn ignored_in<'s>(&'s self, folder: &'s Path, kind: EntryKind) -> impl Iterator<Item = &'s PathBuf> {
        let below = self.outside.range(folder.to_owned()..).take_while(move |path| path.starts_with(folder));
        below.filter(move |path| path.parent() == Some(folder) && self.disk.kind(path) == Some(kind))
    }
}

impl Drop for Revision<'_> {
    /// Ends git. Waiting closes git's input, which ends it.
    fn drop(&mut self) {
        _ = self.reader.get_mut().0.wait();
    }
}

impl Files for Revision<'_> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        if self.is_on_disk_only(path) {
            return self.disk.read(path);
        }
        self.contents(self.resolved(path).and_then(|real| self.blobs.get(&real)).ok_or(io::ErrorKind::NotFound)?)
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
        Vec::from_iter(inner.chain(self.ignored_in(folder, EntryKind::Folder).cloned()).collect::<BTreeSet<_>>())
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
}
