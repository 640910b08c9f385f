//! `diff`: pairs the modules of the old and the new side, and compares each pair.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::diff::ModuleDiff;
use super::json::{SourceInput, key_of, roots_among};
use crate::files::{Files, Problem};
use crate::module::{Given, Secrets};
use crate::project::config::Configs;
use crate::project::parallel;
use crate::transpile::{Converted, JsonScope, Request};

/// The old or the new source.
pub struct DiffInput<'a> {
    pub top: &'a SourceInput,
    pub files: &'a dyn Files,
    pub assignments: Option<Given>,
    /// Before a path, in messages.
    pub label: String,
    /// With --recursive, its modules.
    pub folders: BTreeSet<PathBuf>,
}

type Conversion = Result<Converted, Vec<Problem>>;

pub struct ComparedPair {
    /// `None` if a side has problems.
    pub diff: Option<ModuleDiff>,
    /// For the old and the new side: its label, its path, and its notes or problems.
    pub sides: [(String, PathBuf, Conversion); 2],
}

/// One pair or, if `is_recursive`, one for each folder that either side has.
pub fn compare_sides(
    mut sides: [DiffInput; 2],
    is_recursive: bool,
    configs: &Configs,
    request: Request,
) -> Vec<ComparedPair> {
    let mut keys = BTreeSet::new();
    for side in &mut sides {
        if request.scope == JsonScope::Instances {
            side.folders = roots_among(side.files, &side.folders);
        }
        keys.extend(side.folders.iter().map(|folder| Some(key_of(folder, &side.top.path))));
    }
    let ([old, new], keys) = (&sides, if is_recursive { Vec::from_iter(keys) } else { vec![None] });
    parallel::map(&keys, |key| {
        let key = key.as_deref();
        // The new side goes first, so that its configuration holds for a revision too, and its moves are known.
        let after = new.convert(key, configs, request);
        let moves = after.as_ref().ok().map(|it| &it.moves);
        let before = old.convert(key, configs, Request { moves, ..request });
        let secrets = || {
            let mut secrets = old.secrets(key);
            secrets.add_all(&new.secrets(key));
            secrets
        };
        let (diff, [before, after]) = compare([before, after], secrets);
        let described = |(side, outcome): (&DiffInput, Conversion)| {
            let path = key.map_or(side.top.path.clone(), |key| side.folder(key));
            (side.label.clone(), path, outcome.map_err(|all| side.labelled(all)))
        };
        let diff = diff.map(|diff| ModuleDiff { key: key.map(Into::into), ..diff });
        ComparedPair { diff, sides: [(old, before), (new, after)].map(described) }
    })
}

/// The sides are freed here, all but their notes, as a repository may have thousands of modules.
fn compare(mut sides: [Conversion; 2], secrets: impl FnOnce() -> Secrets) -> (Option<ModuleDiff>, [Conversion; 2]) {
    let [Ok(before), Ok(after)] = &mut sides else { return (None, sides) };
    let (old, new) = (std::mem::take(&mut before.compared), std::mem::take(&mut after.compared));
    (Some(ModuleDiff::between(old, new, &after.moves, secrets)), sides)
}

impl DiffInput<'_> {
    fn folder(&self, key: &str) -> PathBuf {
        crate::files::normalize(&self.top.path.join(key))
    }

    /// What one side lacks is compared as empty.
    fn convert(&self, key: Option<&str>, configs: &Configs, request: Request) -> Conversion {
        // With its variables resolved, a module's own comparison shows less than that of a called one.
        let compared_alone = self.assignments.is_none().then_some(&self.folders);
        let request = Request { given: self.assignments.as_ref(), compared_alone, ..request };
        match key.map(|key| self.folder(key)) {
            Some(folder) if self.folders.contains(&folder) => {
                SourceInput::at(folder).convert(self.files, configs, request)
            }
            None if self.label.is_empty() || self.files.kind(&self.top.path).is_some() => {
                self.top.convert(self.files, configs, request)
            }
            _ => Ok(Converted::default()),
        }
    }

    fn secrets(&self, key: Option<&str>) -> Secrets {
        match key {
            Some(key) => SourceInput::at(self.folder(key)).secrets(self.files, self.assignments.as_ref()),
            None => self.top.secrets(self.files, self.assignments.as_ref()),
        }
    }

    fn labelled(&self, problems: Vec<Problem>) -> Vec<Problem> {
        let in_revision = |it: Problem| Problem { message: format!("in the revision of --base: {}", it.message), ..it };
        if self.label.is_empty() { problems } else { problems.into_iter().map(in_revision).collect() }
    }
}
