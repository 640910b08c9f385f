//! The real file system, as far as the core may see it.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf, Prefix};
use std::sync::LazyLock;

use super::platform::{open_to_read, real_path};
use crate::files::{EntryKind, FileKind, Files, FoundModules, digest_of, normalize};
use crate::syntax::MAX_FILE_BYTES;

/// The files on disk. Source code may lead to the git repositories around the paths given and to those paths, and
/// nowhere else.
pub struct Disk {
    reach: HashSet<PathBuf>,
    is_all_in_repositories: bool,
}

impl Disk {
    /// Opens the disk for the `paths` that the user gave. A file stands for its folder, and need not exist.
    pub fn new<P: AsRef<Path>>(paths: impl IntoIterator<Item = P>) -> Self {
        let mut folders = HashSet::new();
        for path in paths {
            let named = Self::locate(path.as_ref());
            for path in real_path(&named).into_iter().chain([named]) {
                folders.extend(if path.is_dir() { Some(path) } else { path.parent().map(Path::to_owned) });
            }
        }
        let mut disk = Self { reach: HashSet::new(), is_all_in_repositories: true };
        for folder in &folders {
            let repository = repository_around(folder);
            disk.is_all_in_repositories &= repository.is_some();
            disk.reach.insert(repository.unwrap_or(folder).to_owned());
        }
        disk
    }

    /// The name by which the core knows a path: absolute, with the links among its folders resolved.
    ///
    /// A link to a file keeps its own name, since it belongs to the module in which it stands. Any other file
    /// gets the name that its folder lists, which on Windows and macOS may be in another case than was typed.
    pub fn locate(path: &Path) -> PathBuf {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let real = path
            .ancestors()
            .filter(|above| above.is_dir() || !above.is_symlink())
            .find_map(|above| Some(real_path(above).ok()?.join(path.strip_prefix(above).ok()?)));
        normalize(real.as_deref().unwrap_or(&path))
    }

    fn reaches(&self, real: &Path) -> bool {
        // A repository's own files hold its credentials.
        let mut inside = real.ancestors().take_while(|above| !above.ends_with(".git"));
        inside.any(|above| self.reach.contains(above))
    }

    /// Windows would log in to the host of a path such as `\\host\share`. Only the user's own paths may lead to one.
    pub fn is_on_another_host(&self, path: &Path) -> bool {
        let Some(start @ Component::Prefix(prefix)) = path.components().next() else { return false };
        !matches!(prefix.kind(), Prefix::Disk(_) | Prefix::VerbatimDisk(_))
            && !self.reach.iter().any(|given| given.components().next() == Some(start))
    }

    /// That of a file, or of what a link may lead to.
    fn metadata(&self, path: &Path) -> io::Result<fs::Metadata> {
        let metadata = fs::symlink_metadata(path)?;
        if !metadata.is_symlink() {
            return Ok(metadata);
        }
        self.check_link(path)?;
        fs::metadata(path)
    }

    /// Checks where a link leads. Errors quote the source, so a link must not open just any file. Without a repository,
    /// the project has no clear edge, and a link may lead to any source.
    fn check_link(&self, link: &Path) -> io::Result<()> {
        let real = real_path(link)?;
        if self.reaches(&real) {
            Ok(())
        } else if FileKind::of(link).is_some() && FileKind::of(&real).is_none() {
            Err(io::Error::other("it is a link that leads out of the project, to a file of another kind"))
        } else if self.is_all_in_repositories && link.parent().is_some_and(|folder| self.reaches(folder)) {
            Err(io::Error::other("it is a link that leads out of the repository"))
        } else {
            Ok(())
        }
    }
}

/// The paths in a folder that `is_wanted` picks, sorted.
fn entries_in(folder: &Path, is_wanted: impl Fn(&fs::DirEntry) -> bool) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.filter(is_wanted).map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

impl Files for Disk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        read_regular(path, &self.metadata(path)?)
    }

    fn digest(&self, path: &Path) -> io::Result<u64> {
        digest_of(io::BufReader::new(open_regular(path, &self.metadata(path)?)?))
    }

    #[cfg(unix)]
    fn is_executable(&self, path: &Path) -> bool {
        use std::os::unix::fs::PermissionsExt;
        self.metadata(path).is_ok_and(|it| it.permissions().mode() & 0o100 != 0)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        let mut names = Vec::new();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let kind = entry.file_type()?;
            if !(kind.is_dir() || kind.is_symlink() && entry.path().is_dir()) {
                names.push(entry.file_name());
            }
        }
        names.sort();
        Ok(names)
    }

    fn folders(&self, folder: &Path) -> Vec<PathBuf> {
        entries_in(folder, |entry| entry.file_type().is_ok_and(|kind| kind.is_dir()))
    }

    fn linked_folders(&self, folder: &Path) -> Vec<PathBuf> {
        entries_in(folder, |entry| entry.file_type().is_ok_and(|kind| kind.is_symlink()) && entry.path().is_dir())
    }

    fn kind(&self, path: &Path) -> Option<EntryKind> {
        if self.is_on_another_host(path) {
            return None;
        }
        Some(if fs::metadata(path).ok()?.is_dir() { EntryKind::Folder } else { EntryKind::File })
    }

    fn confine(&self, path: &Path) -> Option<PathBuf> {
        if self.is_on_another_host(path) {
            return None;
        }
        real_path(path).ok().filter(|real| self.reaches(real))
    }

    fn confine_module(&self, folder: &Path) -> Option<PathBuf> {
        if self.is_on_another_host(folder) {
            return None;
        }
        let real = real_path(folder).ok()?;
        (real.is_dir() && (!self.is_all_in_repositories || self.reaches(&real))).then_some(real)
    }

    fn modules_below(&self, top: &Path) -> FoundModules {
        super::walk::modules_below(top)
    }

    fn environment_variable(&self, name: &str) -> Option<String> {
        // The standard library may panic on a name that no variable can have.
        std::env::vars_os().find(|(known, _)| known == name)?.1.into_string().ok()
    }
}

/// The root of the nearest git repository at or above a path.
pub fn repository_around(path: &Path) -> Option<&Path> {
    path.ancestors().find(|above| above.join(".git").exists())
}

/// Whether `TF_DATA_DIR` has made this the folder that Terraform downloads modules into.
pub fn is_data_folder(folder: &Path) -> bool {
    static NAME: LazyLock<Option<PathBuf>> = LazyLock::new(|| std::env::var_os("TF_DATA_DIR").map(PathBuf::from));
    let last_name = NAME.as_ref().and_then(|name| name.file_name());
    last_name.is_some() && folder.file_name() == last_name && folder.join("modules/modules.json").is_file()
}

/// The bytes of a file, or just enough of them to be refused as too large.
pub fn read_regular(path: &Path, metadata: &fs::Metadata) -> io::Result<Vec<u8>> {
    let (file, cap) = (open_regular(path, metadata)?, MAX_FILE_BYTES as u64 + 1);
    let mut bytes = Vec::with_capacity(metadata.len().min(cap) as usize + 1);
    file.take(cap).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Opening a FIFO or a device could block.
fn open_regular(path: &Path, metadata: &fs::Metadata) -> io::Result<fs::File> {
    if metadata.is_file() { open_to_read(path) } else { Err(io::Error::other("it is not a regular file")) }
}
