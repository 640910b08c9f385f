//! Finds the environments of a root module: its variable files, and the workspaces that its source names.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use super::{Assignment, Deployment, Environment, Given, Inputs, Module, Modules, SwitchedOff, Versions};
use crate::files::{Files, data_folder, is_unit_file, is_variable_file, relative_to};
use crate::schema::{Argument, BlockKind};

/// Of the environments of one module, one more than this many are tried. To reach that one means that some may be left.
pub const MAX_INPUT_SETS: usize = 64;

const DEFAULT: &str = "default";

/// What tells one environment of a root from the others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct InputSet {
    pub name: String,
    /// Those that need `-var-file`.
    pub var_files: Vec<PathBuf>,
    pub workspace_name: Option<String>,
}

/// What evaluation has seen `terraform.workspace` being compared with or looked up among.
#[derive(Clone, Default)]
pub(super) struct WorkspaceNames {
    pub names: BTreeSet<String>,
    /// Whether some lookup fails for any other name.
    pub is_closed: bool,
}

impl InputSet {
    /// Those that the configuration lists for the root, or else those that its files show.
    pub fn all_of(modules: &Modules, open: &Environment, given: &Given) -> Vec<Self> {
        let mut sets = Vec::from_iter(given.listed_for(&open.root).cloned());
        if let Some(chosen) = &given.workspace_name {
            sets.retain(|set| set.workspace_name.as_ref().is_none_or(|name| name == chosen));
            for set in &mut sets {
                set.workspace_name = Some(chosen.clone());
            }
        }
        if sets.is_empty() || given.files().next().is_some() {
            sets = Self::found_in(modules, open, given);
        }
        sets
    }

    fn found_in(modules: &Modules, open: &Environment, given: &Given) -> Vec<Self> {
        let (module, workspace) = (modules.load_root(&open.root, open.file_set), modules.workspace);
        let mut files = Vec::new();
        if given.command_line.is_empty() && module.has_variables() && module.unit.is_none() {
            files = [module.variable_files().others, module.variable_files_below(workspace)].concat();
            files.truncate(MAX_INPUT_SETS + 1);
        }
        let usual = given.assignments(&module);
        let WorkspaceNames { mut names, is_closed } = workspace_names(modules, open.with_inputs(usual.clone()));
        // `prod.tfvars` and `envs/prod/eu.tfvars` belong to the workspace `prod`.
        let owner_of = |path: &Path| {
            let path = relative_to(path, &open.root);
            let words = path.iter().filter_map(OsStr::to_str).flat_map(|part| part.split('.'));
            words.rev().find(|word| names.contains(*word)).map(String::from)
        };
        let owners: Vec<_> = files.iter().map(|path| owner_of(path)).collect();
        let of_given_file = given.files().filter_map(|path| owner_of(path)).last();
        if let Some(chosen) = given.workspace_name.clone().or(of_given_file) {
            names = BTreeSet::from([chosen]);
        } else if !names.is_empty() && !is_closed {
            names.insert(DEFAULT.into());
        }
        let workspaces = if names.is_empty() { vec![None] } else { names.into_iter().map(Some).collect() };

        let (mut sets, stands_alone) = (Vec::new(), !needs_one_of(modules, &module, &usual, &files));
        for workspace_name in &workspaces {
            let label = workspace_name.as_ref().filter(|name| *name != DEFAULT && workspaces.len() > 1);
            let set = |name, var_files| Self { name, var_files, workspace_name: workspace_name.clone() };
            if stands_alone && (workspace_name.is_none() || !owners.contains(workspace_name)) {
                sets.push(set(label.map_or(DEFAULT.into(), |name| format!("workspace {name}")), Vec::new()));
            }
            for (path, owner) in files.iter().zip(&owners).filter(|(_, it)| it.is_none() || *it == workspace_name) {
                let mut name = relative_to(path, &open.root).to_string_lossy().replace('\\', "/");
                if let (Some(label), None) = (label, owner) {
                    name = format!("{name} in workspace {label}");
                }
                sets.push(set(name, vec![path.clone()]));
            }
        }
        sets.truncate(MAX_INPUT_SETS + 1);
        sets
    }

    /// The names of each two sets that are likely to be given together, since the first has a required variable that
    /// the second lacks.
    pub fn layers_among(sets: &[Self], modules: &Modules, module: &Module, given: &Given) -> Vec<[String; 2]> {
        let read = |set: &Self| Inputs::read(modules.workspace, &given.assignments_with(module, &set.var_files));
        let sets = Vec::from_iter(sets.iter().filter(|set| !set.var_files.is_empty()).map(|set| (set, read(set))));
        let mut layers = Vec::new();
        for (partial, own) in &sets {
            let lacking = Vec::from_iter(required_variables(module).filter(|name| own.get(name).is_none()));
            for (base, theirs) in sets.iter().filter(|(base, _)| base.workspace_name == partial.workspace_name) {
                if lacking.iter().any(|name| theirs.get(name).is_some()) {
                    layers.push([base.name.clone(), partial.name.clone()]);
                }
            }
        }
        layers
    }
}

/// Whether one of the files sets a required variable that nothing else does. Nobody then deploys without such a file.
fn needs_one_of(modules: &Modules, module: &Module, usual: &[Assignment], files: &[PathBuf]) -> bool {
    if files.is_empty() {
        return false;
    }
    let usual = Inputs::read(modules.workspace, usual);
    let of_files = Inputs::read(modules.workspace, &Vec::from_iter(files.iter().cloned().map(Assignment::File)));
    required_variables(module).any(|name| usual.get(&name).is_none() && of_files.get(&name).is_some())
}

fn required_variables<'w>(module: &Module<'w>) -> impl Iterator<Item = Cow<'w, str>> {
    let required = module.blocks_of(BlockKind::Variable).filter(|it| it.attribute(Argument::Default).is_none());
    required.filter_map(|it| it.label(0))
}

fn workspace_names(modules: &Modules, environment: Environment) -> WorkspaceNames {
    if !environment.may_read_workspace || !environment.callers.is_empty() {
        return WorkspaceNames::default();
    }
    let environment = Environment { workspace_name: None, switched_off: SwitchedOff::StandIn, ..environment };
    let deployment = Deployment::new(modules, environment);
    if !deployment.reads_workspace() || deployment.root().module().cloud_workspace().is_some() {
        return WorkspaceNames::default();
    }
    for module in deployment.module_instances() {
        for name in module.module().locals.keys() {
            _ = module.local(name);
        }
    }
    for instance in deployment.instances(|kind| kind != BlockKind::Variable) {
        instance.body(&|_| true);
    }
    deployment.workspace_names()
}

impl Module<'_> {
    /// Whether its source has `terraform.workspace`.
    pub fn reads_workspace(&self) -> bool {
        self.files.iter().any(|file| file.tree.has_reference(&["terraform", "tofu"], "workspace"))
    }

    /// What its `required_version` allows.
    pub fn terraform_versions(&self) -> Versions {
        let mut versions = Versions::ANY;
        for constraint in
            self.blocks_of(BlockKind::Terraform).filter_map(|it| it.attribute(Argument::RequiredVersion)?.literal())
        {
            versions.constrain(&constraint);
        }
        versions
    }

    pub fn has_backend(&self) -> bool {
        let mut settings = self.blocks_of(BlockKind::Terraform);
        settings.any(|it| it.block(BlockKind::Backend).or(it.block(BlockKind::Cloud)).is_some())
    }

    /// Whether it has variables or outputs, and nothing shows that it is run by itself. Another repository may call it.
    pub fn seems_made_to_be_called(&self) -> bool {
        let has = |kind| self.blocks_of(kind).next().is_some();
        let is_of_a_root = |name: &OsString| {
            [".terraform.lock.hcl", "terraform.tfstate"].iter().any(|it| name == it)
                || is_unit_file(name)
                || is_variable_file(Path::new(name))
        };
        let is_run = self.has_backend() || has(BlockKind::Provider) || self.unit.is_some();
        !is_run && !self.listing.iter().any(is_of_a_root) && (has(BlockKind::Variable) || has(BlockKind::Output))
    }

    /// The one workspace that a `cloud` block names.
    fn cloud_workspace(&self) -> Option<String> {
        let cloud = self.blocks_of(BlockKind::Terraform).find_map(|settings| settings.block(BlockKind::Cloud))?;
        Some(cloud.block(BlockKind::Workspaces)?.attribute(Argument::Name)?.literal()?.into())
    }

    /// The workspace that Terraform would use if no option picks one. With `cloud`, there is no `default`.
    pub fn selected_workspace(&self, files: &dyn Files) -> Option<String> {
        let folder = self.unit.as_ref().and_then(|unit| unit.working_folder.as_ref()).unwrap_or(&self.folder);
        let selected = files.read(&data_folder(files, folder).join("environment")).unwrap_or_default();
        let selected = Some(String::from_utf8_lossy(&selected).trim().to_owned()).filter(|name| !name.is_empty());
        let has_cloud = self.blocks_of(BlockKind::Terraform).any(|it| it.block(BlockKind::Cloud).is_some());
        self.cloud_workspace().or(selected).or_else(|| (!has_cloud).then(|| DEFAULT.into()))
    }
}
