//! What `plan` and `fix --plan` both start from: a folder, a plan, and what else is known about it.

use std::borrow::Cow;
use std::fs;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, OnceLock};

use crate::cli::{Common, Console};
use crate::files::{EntryKind, Files, Problem};
use crate::plan::{ApplyLog, BaseRevision, Choices, Plan, PlanInput, decode, read_plans};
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
        file: &PlanFile,
        choices: &Choices,
        work: impl FnOnce(PlanInput) -> Result<R, Problem>,
    ) -> Result<R, Problem> {
        self.with_plan(&self.own_plan(file, &text_of(file)?)?, file, choices, work)
    }

    /// The only plan in a file, or the one for this folder.
    pub fn own_plan<'t>(&self, file: &PlanFile, text: &'t str) -> Result<Plan<'t>, Problem> {
        let mut plans = parse(file, text)?;
        let named = Vec::from_iter(plans.iter().filter_map(folder_of).map(|it| format!("`{}`", it.display())));
        if plans.len() > 1 {
            plans.retain(|plan| folder_of(plan).is_some_and(|named| self.folder.ends_with(named)));
            // `app` and `prod/app` may both be there.
            let longest = plans.iter().map(|plan| folder_of(plan).map(|it| it.iter().count())).max();
            plans.retain(|plan| Some(folder_of(plan).map(|it| it.iter().count())) == longest);
        }
        match (plans.pop(), plans.is_empty()) {
            (Some(only), true) => Ok(only),
            (None, _) if !named.is_empty() => Err(Problem::in_file(
                &file.name,
                format!("this has plans for {}; name the folder of one", named.join(", ")),
            )),
            _ => Err(Problem::in_file(&file.name, "this has several plans for one folder; give the text of one")),
        }
    }

    /// `plan` is one of those in `first`.
    pub fn with_plan<R>(
        &self,
        plan: &Plan,
        first: &PlanFile,
        choices: &Choices,
        work: impl FnOnce(PlanInput) -> Result<R, Problem>,
    ) -> Result<R, Problem> {
        let EvidenceArgs { base, applied, again } = self.evidence;
        let second = again.as_ref().map(|path| self.read_plan(path)).transpose()?;
        // The text of a plan has no time in it, so a perpetual diff gives the same text twice.
        let is_same = |second: &PlanFile| match plan.text {
            Some(_) => Disk::locate(&second.name) == Disk::locate(&first.name),
            None => second.json == first.json,
        };
        if second.as_ref().is_some_and(is_same) {
            return Err(Problem::new(
                "--again needs a plan made after applying the first, but this is the same plan, \
                 down to the second in which it was made",
            ));
        }
        let second_text = second.as_ref().map(text_of).transpose()?;
        let again =
            second.as_ref().zip(second_text.as_ref()).map(|(file, text)| self.own_plan(file, text)).transpose()?;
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
            plan,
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
            needs_source: true,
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

pub fn parse<'t>(file: &PlanFile, text: &'t str) -> Result<Vec<Plan<'t>>, Problem> {
    read_plans(text).map_err(|fault| Problem::in_file(&file.name, fault))
}

/// The folder that a plan's text names, without any step that could lead out of the one that was given.
pub fn folder_of(plan: &Plan) -> Option<PathBuf> {
    let named = Path::new(plan.text.as_ref()?.folder.as_ref()?);
    Some(named.components().filter(|step| matches!(step, Component::Normal(_))).collect())
}
