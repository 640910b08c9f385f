//! From the paths on the command line to the files that may be reported on and written.

use std::collections::{BTreeMap, HashMap};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::Disk;
use super::console::NAMELESS_STDIN;
use super::walk::Walk;
use crate::fix::is_source;
use crate::module::{FileKind, Problem};

#[derive(Debug, clap::Args)]
pub struct Paths {
    /// Files or folders, or `-` for stdin
    #[arg(value_name = "PATH", default_value = ".")]
    pub paths: Vec<PathBuf>,

    /// The file that stdin stands for; its module and configuration apply
    #[arg(long, value_name = "FILE")]
    pub stdin_filename: Option<PathBuf>,

    /// Do not enter the folders inside those given
    #[arg(long)]
    pub no_recursive: bool,

    /// Do not honour .gitignore
    #[arg(long)]
    pub no_ignore: bool,
}

impl Paths {
    /// The path under which the core knows stdin, if stdin is what is to be read.
    pub fn stdin(&self) -> Result<Option<PathBuf>, Problem> {
        match (self.paths.iter().any(|path| path == Path::new("-")), &self.stdin_filename) {
            (true, _) if self.paths.len() > 1 => Err(Problem::new("`-` cannot be given with other paths")),
            (true, Some(name)) => check_kind(name).map(|()| Some(Disk::locate(name))),
            (true, None) => Ok(Some(Disk::locate(Path::new(NAMELESS_STDIN)))),
            (false, Some(_)) => Err(Problem::new("--stdin-filename needs `-` as the path")),
            (false, None) => Ok(None),
        }
    }
}

/// Each list is sorted.
#[derive(Default)]
pub struct Folder {
    pub sources: Vec<OsString>,
    data_files: Vec<OsString>,
}

#[derive(Default)]
pub struct Selection {
    pub folders: BTreeMap<PathBuf, Folder>,
    links: Vec<PathBuf>,
    /// For each name of a file that was selected under several: the one under which it is listed and written.
    first_names: HashMap<PathBuf, PathBuf>,
}

impl Selection {
    pub fn of_file(path: &Path) -> Self {
        let mut selection = Self::default();
        selection.add(path, true);
        selection
    }

    /// The files named, and those below the folders named. What cannot be had is a problem, and the rest goes on.
    pub fn find(paths: &[PathBuf], walk: &Walk) -> (Self, Vec<Problem>) {
        let (mut selection, mut folders, mut problems) = (Self::default(), Vec::new(), Vec::new());
        for given in paths {
            let path = Disk::locate(given);
            match fs::metadata(given) {
                Err(error) => problems.push(Problem::unreadable(&path, &error)),
                Ok(metadata) if metadata.is_dir() => folders.push(path),
                Ok(_) if walk.excludes.matches_named(&path) => {}
                Ok(_) => match check_kind(&path) {
                    Ok(()) => {
                        walk.progress.file_found();
                        selection.add(&path, true);
                        selection.links.extend(path.is_symlink().then_some(path));
                    }
                    Err(problem) => problems.push(problem),
                },
            }
        }
        let selection = Mutex::new(selection);
        problems.extend(walk.run(&folders, &|path, is_link| {
            let is_source = is_source(path.as_os_str());
            let mut selection = selection.lock().unwrap_or_else(PoisonError::into_inner);
            selection.add(path, is_source);
            selection.links.extend((is_link && is_source).then(|| path.to_owned()));
        }));
        let mut selection = selection.into_inner().unwrap_or_else(PoisonError::into_inner);
        for names in selection.folders.values_mut().flat_map(|folder| [&mut folder.sources, &mut folder.data_files]) {
            names.sort_unstable();
            names.dedup();
        }
        (selection, problems)
    }

    fn add(&mut self, path: &Path, is_source: bool) {
        if let (Some(parent), Some(name)) = (path.parent(), path.file_name()) {
            let folder = self.folders.entry(parent.to_owned()).or_default();
            if is_source { &mut folder.sources } else { &mut folder.data_files }.push(name.to_owned());
        }
    }

    /// Finds the files that links give several names. To be called once nothing more is left out.
    pub fn join_names(&mut self) {
        let mut names: HashMap<PathBuf, Vec<PathBuf>> = HashMap::new();
        let mut links = std::mem::take(&mut self.links);
        links.sort();
        links.dedup();
        for link in links.into_iter().filter(|link| self.has_source(link)) {
            if let Ok(real) = fs::canonicalize(&link) {
                let own_name = || self.has_source(&real).then(|| real.clone()).into_iter().collect();
                names.entry(real.clone()).or_insert_with(own_name).push(link);
            }
        }
        for names in names.into_values().filter(|names| names.len() > 1) {
            self.first_names.extend(names.iter().map(|name| (name.clone(), names[0].clone())));
        }
    }

    pub fn has_source(&self, path: &Path) -> bool {
        self.has(path, |folder| &folder.sources)
    }

    pub fn has_data_file(&self, path: &Path) -> bool {
        self.has(path, |folder| &folder.data_files)
    }

    fn has(&self, path: &Path, names: impl Fn(&Folder) -> &Vec<OsString>) -> bool {
        let place = path.parent().and_then(|parent| self.folders.get(parent)).zip(path.file_name());
        place.is_some_and(|(folder, name)| names(folder).binary_search_by(|known| known.as_os_str().cmp(name)).is_ok())
    }

    /// The name that stands for a file that was selected under several; None for a file with one name.
    pub fn first_name(&self, path: &Path) -> Option<&Path> {
        self.first_names.get(path).map(PathBuf::as_path)
    }

    /// Every name of a file that has several, with its first name.
    pub fn shared_names(&self) -> impl Iterator<Item = (&PathBuf, &PathBuf)> {
        self.first_names.iter()
    }
}

fn check_kind(path: &Path) -> Result<(), Problem> {
    match FileKind::of(path) {
        Some(kind) if kind.is_json() => Err(Problem::in_file(path, "JSON syntax is not read")),
        Some(_) => Ok(()),
        None => Err(Problem::in_file(path, "is not a .tf, .tofu, .tfvars or .hcl file")),
    }
}
