//! Finding the files below some folders.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use globset::GlobSet;
use ignore::{DirEntry, WalkBuilder, WalkState};

use super::disk::repository_around;
use super::progress::Progress;
use crate::config;
use crate::fix::is_source;
use crate::module::Problem;

/// The patterns of `--exclude`.
#[derive(Clone)]
pub struct Excludes {
    patterns: GlobSet,
    working_folder: PathBuf,
}

impl Excludes {
    pub fn new(patterns: &[String], working_folder: PathBuf) -> Result<Self, Problem> {
        let patterns = config::exclusions(patterns).map_err(|error| Problem::new(format!("--exclude: {error}")))?;
        Ok(Self { patterns, working_folder })
    }

    pub fn matches_named(&self, file: &Path) -> bool {
        self.matches(file, file.ancestors().last().unwrap_or(file))
    }

    /// Patterns start at the working directory, or for a path outside it, at the folder that was `given`.
    fn matches(&self, path: &Path, given: &Path) -> bool {
        let relative = || path.strip_prefix(&self.working_folder).or(path.strip_prefix(given));
        !self.patterns.is_empty() && relative().is_ok_and(|path| self.patterns.is_match(path))
    }
}

pub struct Walk<'a> {
    pub is_recursive: bool,
    pub honours_gitignore: bool,
    /// Whether to keep the names of files that are not source. A rule may edit one that `file()` reads.
    pub keeps_data_files: bool,
    pub excludes: &'a Excludes,
    pub progress: &'a Progress,
}

impl Walk<'_> {
    /// Calls `found` with each file, in no order, and whether it is a link. Links to folders are not entered.
    pub fn run(&self, folders: &[PathBuf], found: &(dyn Fn(&Path, bool) + Sync)) -> Vec<Problem> {
        let problems = Arc::new(Mutex::new(Vec::new()));
        let report = {
            let problems = problems.clone();
            move |problem| problems.lock().unwrap_or_else(PoisonError::into_inner).push(problem)
        };
        let is_safe = {
            let (report, honours_gitignore) = (report.clone(), self.honours_gitignore);
            move |folder: &Path| !honours_gitignore || check_gitignore(folder).map_err(&report).is_ok()
        };
        let folders = folders.iter().filter(|folder| folder.ancestors().all(&is_safe));
        let (inside, outside): (Vec<_>, Vec<_>) = folders.partition(|folder| repository_around(folder).is_some());
        for (folders, is_in_repository) in [(inside, true), (outside, false)] {
            if folders.is_empty() {
                continue;
            }
            let (excludes, is_safe, is_recursive) = (self.excludes.clone(), is_safe.clone(), self.is_recursive);
            let walk = WalkBuilder::from_iter(folders)
                .standard_filters(false)
                .git_ignore(self.honours_gitignore)
                .parents(self.honours_gitignore)
                // This also keeps a .gitignore above the repository from applying inside it.
                .require_git(is_in_repository)
                .filter_entry(move |entry| {
                    let (path, is_folder) = (entry.path(), is_folder(entry));
                    !entry.file_name().as_encoded_bytes().starts_with(b".")
                        && !excludes.matches(path, path.ancestors().nth(entry.depth()).unwrap_or(path))
                        && (!is_folder || is_recursive && is_safe(path))
                })
                .build_parallel();
            walk.run(|| {
                Box::new(|entry| {
                    match entry {
                        Ok(entry) => self.visit(&entry, found),
                        Err(error) => walk_problem(&error).into_iter().for_each(&report),
                    }
                    WalkState::Continue
                })
            });
        }
        std::mem::take(&mut problems.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn visit(&self, entry: &DirEntry, found: &dyn Fn(&Path, bool)) {
        let (is_source, is_link) = (is_source(entry.file_name()), entry.path_is_symlink());
        if !(is_source || self.keeps_data_files) || is_folder(entry) || is_link && entry.path().is_dir() {
            return;
        }
        if is_source {
            self.progress.file_found();
        }
        found(entry.path(), is_link);
    }
}

fn is_folder(entry: &DirEntry) -> bool {
    entry.file_type().is_some_and(|kind| kind.is_dir())
}

/// The walker would read a FIFO or a device for ever, and so it would some files that a link can lead to.
fn check_gitignore(folder: &Path) -> Result<(), Problem> {
    let path = folder.join(".gitignore");
    let leaves_repository = || {
        let places = path.canonicalize().ok().zip(repository_around(folder));
        places.is_some_and(|(real, repository)| !real.starts_with(repository))
    };
    let fault = match path.metadata() {
        Ok(metadata) if !metadata.is_file() && !metadata.is_dir() => "is not a regular file",
        Ok(_) if path.is_symlink() && leaves_repository() => "is a link that leads out of the repository",
        _ => return Ok(()),
    };
    Err(Problem::in_file(&path, format!("{fault}, so its folder is left out; --no-ignore goes on without it")))
}

/// None for a line of a .gitignore that cannot be understood, which git passes over too.
fn walk_problem(error: &ignore::Error) -> Option<Problem> {
    match error {
        ignore::Error::WithDepth { err, .. } => walk_problem(err),
        ignore::Error::WithPath { path, err } if !path.ends_with(".gitignore") => {
            Some(Problem::unreadable(path, err.io_error()?))
        }
        ignore::Error::Io(error) => Some(Problem::new(error)),
        _ => None,
    }
}
