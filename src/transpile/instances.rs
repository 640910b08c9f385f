//! A whole deployment in one environment, for `json --instances` and `diff --instances`.

use std::path::Path;

use super::writer::Writer;
use super::{Compared, Converted, JsonView, Request};
use crate::files::{Files, Problem};
use crate::module::{
    Assignment, Block, BlockAddress, Deployment, Environment, Given, InputSet, ModuleAddress, Modules, Moves,
    UnitSource, Unseen, UnseenKind, Workspace,
};
use crate::packs::readback::{Lowering, ProviderModels};
use crate::schema::{BlockKind, LanguageSchema};
use crate::snapshot::{Gap, Omission, Snapshot, SnapshotEntry, SnapshotValue, View};

/// What depends on how Terraform is started: a workspace that nothing names, and Terragrunt's `get_env` and feature flags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Invocation {
    /// As it would be if it were started here and now.
    #[default]
    Present,
    Unknown,
}

#[derive(Default)]
pub struct RootEnvironments {
    pub sets: Vec<InputSet>,
    /// See [`InputSet::layers_among`]. There are none where the configuration lists the environments.
    pub layers: Vec<[String; 2]>,
    /// Whether the source reads the workspace, and no option has picked one.
    pub has_other_workspaces: bool,
    /// Whether it is a unit that calls `get_env` or has a feature flag.
    pub reads_process: bool,
    /// For a unit with a remote `source`, one of these holds.
    pub is_cached: bool,
    pub is_not_downloaded: bool,
}

impl RootEnvironments {
    /// `--var` alone picks no environment.
    pub fn of(files: &dyn Files, folder: &Path, given: &Given) -> Self {
        let (workspace, open) = (Workspace::new(files), Environment::open(folder));
        let modules = Modules::new(&workspace);
        let mut given = given.clone();
        given.command_line.retain(|assignment| assignment.file().is_some());
        let root = modules.load_root(folder, open.file_set);
        let reads_process = root.unit.as_ref().is_some_and(|unit| unit.reads_process);
        let source = root.unit.as_ref().map(|unit| &unit.source);
        let (is_cached, is_not_downloaded) =
            (matches!(source, Some(UnitSource::Cached(_))), source == Some(&UnitSource::NotDownloaded));
        let of_unit = Self { reads_process, is_cached, is_not_downloaded, ..Self::default() };
        if root.files.is_empty() {
            return of_unit;
        }
        let deployment = Deployment::new(&modules, open.with_inputs(given.assignments(&root)));
        let open = Environment { may_read_workspace: deployment.reads_workspace(), ..open };
        let sets = InputSet::all_of(&modules, &open, &given);
        let is_picked = given.workspace_name.is_some() || (sets.len() == 1 && given.files().next().is_some());
        let is_listed = given.listed_for(folder).next().is_some();
        let layers = if is_listed { Vec::new() } else { InputSet::layers_among(&sets, &modules, &root, &given) };
        Self { has_other_workspaces: open.may_read_workspace && !is_picked, sets, layers, ..of_unit }
    }
}

/// Where a workspace is picked that has just one environment, this adds that one's variable files, and says so.
pub(super) fn add_files_of_workspace(files: &dyn Files, folder: &Path, given: &mut Given) -> Option<Unseen> {
    if given.workspace_name.is_none() || given.files().next().is_some() {
        return None;
    }
    let [only] = <[InputSet; 1]>::try_from(RootEnvironments::of(files, folder, given).sets).ok()?;
    if only.var_files.is_empty() {
        return None;
    }
    given.command_line.splice(..0, only.var_files.into_iter().map(Assignment::File));
    Some(Unseen::remark(format!("this is the environment `{}`", only.name)))
}

impl Converted {
    pub(super) fn add_instances(
        &mut self,
        deployment: Deployment,
        models: &ProviderModels,
        request: Request,
    ) -> Result<(), Vec<Problem>> {
        let (root, is_compared) = (deployment.root().module(), request.view == JsonView::Compared);
        let lowering = if request.as_written { Lowering::AsWritten } else { Lowering::AsStored };
        let mut snapshot = Snapshot::take(&deployment, View::Shown { models, lowering, is_compared });
        // What a broken file declares is missing, which would give further, false errors.
        for problems in [&snapshot.broken, &snapshot.invalid] {
            if !problems.is_empty() {
                return Err(problems.clone());
            }
        }
        let settings: Vec<_> = root.blocks_of(BlockKind::Terraform).cloned().collect();
        if let Some((first, kind)) =
            settings.first().zip(LanguageSchema::CONFIGURATION.block(BlockKind::Terraform.name()))
        {
            let values = Writer::new(deployment.root(), models, request, None).settings(&settings, kind.body);
            snapshot.entries.push(root_entry(first.name(), first, values));
        }
        if let (true, Some(first)) = (snapshot.was_cut_short, root.blocks.first()) {
            let why = "some values are past tfcanon's limits on evaluation, and stay unknown".into();
            let gaps = vec![Gap { why, unseen: Some(UnseenKind::Remark) }];
            snapshot.entries.push(SnapshotEntry { gaps, ..root_entry("(all)", first, SnapshotValue::Null) });
        }
        self.notes.extend(snapshot.notes.drain(..).map(Unseen::remark));
        let folder = deployment.environment.root.clone();
        if is_compared {
            self.compared = Compared::of_instances(snapshot, deployment.workspace.files, &folder, &root.folder);
            self.moves = Moves::stated_in(&deployment).into();
            return Ok(());
        }
        self.notes.extend(snapshot.omissions().iter().map(Omission::to_unseen));
        self.other_environments = others_than(&deployment, request.given);
        // The values, the snapshot and the JSON are each large, so only two are held at a time.
        drop(deployment);
        self.json = snapshot.into_json(&folder);
        Ok(())
    }
}

/// The names of the root's other environments, unless an option has picked this one.
fn others_than(deployment: &Deployment, given: Option<&Given>) -> Vec<String> {
    let Some(given) = given.filter(|it| it.workspace_name.is_none() && it.files().next().is_none()) else {
        return Vec::new();
    };
    let taken = &deployment.environment;
    let open = Environment { may_read_workspace: deployment.reads_workspace(), ..Environment::open(&taken.root) };
    let is_taken = |set: &InputSet| {
        set.var_files.is_empty() && (set.workspace_name.is_none() || set.workspace_name == taken.workspace_name)
    };
    let sets = InputSet::all_of(&deployment.modules, &open, &given.without_options());
    sets.into_iter().filter(|set| !is_taken(set)).map(|set| set.name).collect()
}

fn root_entry(name: &str, block: &Block, values: SnapshotValue) -> SnapshotEntry {
    let (address, line) =
        (BlockAddress::Other(ModuleAddress::default(), name.into()), block.file.line_of(block.syntax.name));
    SnapshotEntry { line, ..SnapshotEntry::new(address, BlockKind::Other, block.file.path.as_path().into(), values) }
}
