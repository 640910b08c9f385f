//! What `plan` and `fix --plan` both start from: a folder, a plan, and what else is known about it.

use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use crate::cli::{Common, Console};
use crate::files::{EntryKind, Files, Problem};
use crate::plan::{ApplyLog, BaseRevision, Choices, Plan, PlanInput, decode};
use crate::project::config::{Configs, Excludes, Settings};
use crate::project::{EditScope, RepositoryIndex, RepositorySearch, ScopeExtent};
use crate::system::{BaseCommit, Disk, PlanFile, Revision, read_plan};

#[derive(Debug, Default, clap::Args)]
pub struct EvidenceArgs {
    /// Tell what was edited since this git revision, or since the branch left it, from what was there before
    #[arg(long, value_name = "REV")]
    pub base: Option<String>,

    /// The output of the `terraform apply -json` that came just before the plan
    #[arg(long, value_name = "LOG")]
    applied: Option<PathBuf>,

    /// A plan made, on your word, after applying the first: a lookalike that is still in it is noise
    #[arg(long, value_name = "PLAN")]
    again: Option<PathBuf>,
}

pub struct PlanRequest<'a> {
    pub disk: Disk,
    pub folder: PathBuf,
    /// The other paths in which edits may be made.
    further: Vec<PathBuf>,
    found: Arc<OnceLock<RepositoryIndex>>,
    pub configs: Configs,
    pub settings: Arc<Settings>,
    excludes: Excludes,
    evidence: &'a EvidenceArgs,
}

impl<'a> PlanRequest<'a> {
    pub fn new(
        dir: &Path,
        further: &[PathBuf],
        evidence: &'a EvidenceArgs,
        common: &Common,
        console: &Console,
    ) -> Result<Self, Problem> {
        if let Some((path, error)) = further.iter().find_map(|path| Some((path, fs::metadata(path).err()?))) {
            return Err(Problem::unreadable(path, &error));
        }
        let named = common.given.files().chain(further).map(PathBuf::as_path);
        let (disk, folder) = (Disk::new(named.chain([dir])), Disk::locate(dir));
        if disk.kind(&folder) != Some(EntryKind::Folder) {
            return Err(Problem::in_file(dir, "is not a folder; name the one that the plan was made in"));
        }
        let configs = Configs::new(common.overrides(console)?);
        let settings = configs.for_folder(&disk, &folder)?;
        let excludes = Excludes::new(&common.exclude, Disk::locate(Path::new(".")))?;
        let further = further.iter().map(|path| Disk::locate(path)).collect();
        Ok(Self { disk, folder, further, found: Arc::default(), configs, settings, excludes, evidence })
    }

    /// The folder, the further paths, and the variable files that were named, wherever they lie.
    pub fn editable_paths(&self) -> Vec<PathBuf> {
        self.settings.given.files().chain([&self.folder]).chain(&self.further).cloned().collect()
    }

    pub fn may_edit(&self, path: &Path) -> bool {
        let allows = |top: &PathBuf| {
            let extent = ScopeExtent::Below(top, &self.excludes);
            EditScope { extent, files: &self.disk, configs: &self.configs }.allows(path)
        };
        [&self.folder].into_iter().chain(&self.further).any(allows) || self.settings.given.files().any(|it| it == path)
    }

    pub fn search(&self) -> RepositorySearch<'_> {
        RepositorySearch { files: &self.disk, found: self.found.clone() }
    }

    pub fn read_plan(&self, path: &Path) -> Result<PlanFile, Problem> {
        read_plan(path, &self.folder, &self.settings.given)
    }

    pub fn with_input<R>(
        &self,
        first: &PlanFile,
        choices: &Choices,
        work: impl FnOnce(PlanInput) -> Result<R, Problem>,
    ) -> Result<R, Problem> {
        let EvidenceArgs { base, applied, again } = self.evidence;
        let second = again.as_ref().map(|path| self.read_plan(path)).transpose()?;
        if second.as_ref().is_some_and(|second| second.json == first.json) {
            return Err(Problem::new(
                "--again needs a plan made after applying the first, but this is the same plan, \
                 down to the second in which it was made",
            ));
        }
        let (first_text, second_text) = (text_of(first)?, second.as_ref().map(text_of).transpose()?);
        let plan = parse(first, &first_text)?;
        let again = second.as_ref().zip(second_text.as_ref()).map(|(file, text)| parse(file, text)).transpose()?;
        let applied = applied.as_deref().map(read_log).transpose()?;
        let base = base.as_ref().map(|name| BaseCommit::of_work_tree(&self.folder, name)).transpose()?;
        let mut revision = base.as_ref().map(|base| Revision::open(&self.disk, base, &base.id)).transpose()?;
        if let Some(revision) = &mut revision {
            revision.share_untracked_variables(|_| true);
        }
        let moved = &revision.as_ref().map(|it| it.moved_folders(None)).unwrap_or_default();
        let commits_behind = base.as_ref().map_or(0, |base| base.behind);
        let is_complete = &|| revision.as_ref().map_or(Ok(()), Revision::check_complete);
        work(PlanInput {
            plan: &plan,
            again: again.as_ref(),
            applied: applied.as_ref(),
            base: revision.as_ref().map(|files| BaseRevision {
                files,
                moved,
                commits_behind,
                check_complete: is_complete,
            }),
            states: first.states.as_ref(),
            choices,
            keeps_values: false,
            folder: &self.folder,
            settings: &self.settings,
            configs: &self.configs,
            search: &self.search(),
            in_scope: &|path| self.may_edit(path),
        })
    }
}

fn read_log(path: &Path) -> Result<ApplyLog, Problem> {
    let bytes = fs::read(path).map_err(|error| Problem::unreadable(path, &error))?;
    decode(&bytes).and_then(|text| ApplyLog::read(&text)).map_err(|fault| Problem::in_file(path, fault))
}

pub fn text_of(file: &PlanFile) -> Result<Cow<'_, str>, Problem> {
    decode(&file.json).map_err(|fault| Problem::in_file(&file.name, fault))
}

pub fn parse<'t>(file: &PlanFile, text: &'t str) -> Result<Plan<'t>, Problem> {
    Plan::read(text).map_err(|fault| Problem::in_file(&file.name, fault))
}
