//! What holds for the files of one folder.

use std::path::{Path, PathBuf};

use globset::GlobSet;

use super::Rule;
use super::quiet::QuietDocuments;
use crate::lower::Knowledge;

#[derive(Debug)]
pub struct Settings {
    pub knowledge: Knowledge,
    /// The rules that are on.
    pub rules: Vec<Rule>,
    /// The rules whose `review` fixes `fmt` applies too.
    pub fmt_applies: Vec<Rule>,
    /// The folder that `exclude` is relative to.
    pub root: PathBuf,
    pub exclude: GlobSet,
    /// Kept here because it holds only as long as the packs do.
    pub quiet: QuietDocuments,
}

impl Settings {
    pub fn excludes(&self, path: &Path) -> bool {
        !self.exclude.is_empty() && path.strip_prefix(&self.root).is_ok_and(|relative| self.exclude.is_match(relative))
    }
}
