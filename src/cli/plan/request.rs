//! What `plan` and `fix --plan` both start from: a folder, a plan, and what else is known about it.

use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::cli::{Common, Console};
use crate::files::{EntryKind, Files, Problem};
use crate::plan::{ApplyLog, Choices, Plan, PlanInput, decode};
use crate::project::config::{Configs, Excludes, Settings};
use crate::project::{EditScope, ScopeExtent};
use crate::system::{Disk, PlanFile, Revision, read_plan};

#[derive(Debug, Default, clap::Args)]
pub struct EvidenceArgs {
    /// Tell what was edited since this git revision from what was there before
    #[arg(long, value_name = "REV")]
    base: Option<String>,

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
    pub configs: Configs,
    pub settings: Arc<Settings>,
    excludes: Excludes,
    evidence: &'a EvidenceArgs,
}

impl<'a> PlanRequest<'a> {
    pub fn new(dir: &Path, evidence: &'a EvidenceArgs, common: &Common, console: &Console) -> Result<Self, Problem> {
        let named = common.given.files().map(PathBuf::as_path);
        let (disk, folder) = (Disk::new(named.chain([dir])), Disk::locate(dir));
        if disk.kind(&folder) != Some(EntryKind::Folder) {
            return Err(Problem::in_file(dir, "is not a folder; name the one that the plan was made in"));
        }
        let configs = Configs::new(common.overrides(console));
        let settings = configs.for_folder(&disk, &folder)?;
        let excludes = Excludes::new(&common.exclude, Disk::locate(Path::new(".")))?;
        Ok(Self { disk, folder, configs, settings, excludes, evidence })
    }

    /// The folder, and the variable files that were named, wherever they lie.
    pub fn editable_paths(&self) -> Vec<PathBuf> {
        self.settings.given.files().chain([&self.folder]).cloned().collect()
    }

    pub fn may_edit(&self, path: &Path) -> bool {
        let extent = ScopeExtent::Below(&self.folder, &self.excludes);
        EditScope { extent, files: &self.disk, configs: &self.configs }.allows(path)
            || self.editable_paths().iter().any(|named| named == path)
    }

    pub fn with_input<R>(
        &self,
        first: &PlanFile,
        choices: &Choices,
        work: impl FnOnce(PlanInput) -> Result<R, Problem>,
    ) -> Result<R, Problem> {
        let EvidenceArgs { base, applied, again } = self.evidence;
        let second = again.as_ref().map(|path| read_plan(path, &self.folder)).transpose()?;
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
        let base = base.as_ref().map(|name| Revision::open(&self.disk, &self.folder, name)).transpose()?;
        work(PlanInput {
            plan: &plan,
            again: again.as_ref(),
            applied: applied.as_ref(),
            base: base.as_ref().map(|revision| revision as &dyn Files),
            states: first.states.as_ref(),
            choices,
            keeps_values: false,
            folder: &self.folder,
            settings: &self.settings,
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
