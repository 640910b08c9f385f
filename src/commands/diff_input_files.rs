//! `diff --recursive`: the files of inputs that have changed, and whose effect no comparison of a root has shown.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde_json::Value as Json;

use super::diff::{BlockDifference, DiffSide, InEnvironments, ModuleDiff};
use super::diff_sides::DiffInput;
use super::json::{SourceInput, key_of};
use crate::files::{PinnedFiles, is_variable_file};
use crate::impact::InstanceAction;
use crate::module::{Assignment, FileSet, Inputs, Modules, ReferenceTarget, SourceLine, Workspace};
use crate::project::config::Configs;
use crate::schema::{Argument, BlockKind};
use crate::transpile::Request;

/// A variable file, or one of Terragrunt or of Stacks, whose values are not what they were.
pub struct ChangedInputFile {
    key: String,
    /// The old and the new one.
    paths: [PathBuf; 2],
    /// The new one, with links resolved.
    real: PathBuf,
    is_on_both_sides: bool,
    /// For a variable file, the variables that it sets differently.
    variables: Vec<String>,
}

/// What one root has to do with the changed files, and with the variables that they set differently.
#[derive(Default)]
pub struct RootInputs {
    folder: PathBuf,
    is_unit: bool,
    /// It is false for a folder that only declares the variables which several roots share.
    deploys: bool,
    seems_made_to_be_called: bool,
    /// By [`ChangedInputFile::real`].
    opened: BTreeSet<PathBuf>,
    declared: BTreeSet<String>,
    used: BTreeSet<String>,
    /// Those that a variable file of its own sets.
    set: BTreeSet<String>,
    with_default: BTreeSet<String>,
}

pub fn changed_input_files(old: &DiffInput, new: &DiffInput, configs: &Configs) -> Vec<ChangedInputFile> {
    let earlier_of = |key: &str| old.moved.earlier_file(&old.top.path.join(key));
    let mut keys = Vec::from_iter(new.input_files.iter().map(|path| key_of(path, &new.top.path)));
    let kept = BTreeSet::from_iter(keys.iter().map(|key| earlier_of(key)));
    keys.extend(old.input_files.difference(&kept).map(|path| key_of(path, &old.top.path)));

    let mut changed = Vec::new();
    for key in keys {
        let paths = [earlier_of(&key), new.top.path.join(&key)];
        if old.files.read(&paths[0]).ok() == new.files.read(&paths[1]).ok() {
            continue;
        }
        let [before, after] = [(old, &paths[0]), (new, &paths[1])].map(|(side, path)| {
            let request = Request { as_written: true, ..Request::default() };
            SourceInput::at(path.clone()).convert(side.files, configs, request).ok().map(|converted| converted.json)
        });
        if before.is_some() && before == after {
            continue;
        }
        let is_on_both_sides = old.input_files.contains(&paths[0]) && new.input_files.contains(&paths[1]);
        let variables = if is_variable_file(&paths[1]) { differing_keys(before, after) } else { Vec::new() };
        let real = new.files.confine(&paths[1]).unwrap_or_else(|| paths[1].clone());
        changed.push(ChangedInputFile { key, paths, real, is_on_both_sides, variables });
    }
    changed
}

fn differing_keys(before: Option<Json>, after: Option<Json>) -> Vec<String> {
    let (before, after) = (before.unwrap_or_default(), after.unwrap_or_default());
    let keys = [&before, &after].into_iter().filter_map(Json::as_object).flat_map(|members| members.keys());
    keys.filter(|key| before.get(key) != after.get(key)).cloned().collect()
}

impl RootInputs {
    /// `sides` are the old and the new folder, each with the files as its comparison has read them.
    pub fn of(sides: [(&PinnedFiles, &Path); 2], changed: &[ChangedInputFile]) -> Self {
        let mut root = Self { folder: sides[1].1.into(), ..Self::default() };
        for (position, (files, folder)) in sides.into_iter().enumerate() {
            let opened = changed.iter().filter(|file| files.has_read(&file.paths[position]));
            root.opened.extend(opened.map(|file| file.real.clone()));
            let names = Vec::from_iter(changed.iter().flat_map(|file| &file.variables));
            if !names.is_empty() {
                root.add_variables(&Workspace::new(files), folder, &names);
            }
        }
        root
    }

    fn add_variables(&mut self, workspace: &Workspace, folder: &Path, names: &[&String]) {
        let module = Modules::new(workspace).load_root(folder, FileSet::All);
        self.is_unit |= module.unit.is_some();
        self.deploys |= module.blocks.iter().any(|it| matches!(it.kind(), BlockKind::Resource | BlockKind::Module));
        self.seems_made_to_be_called |= module.seems_made_to_be_called();
        let own = module.variable_files();
        let own = [own.automatic, own.others, module.variable_files_below(workspace)].concat();
        let inputs = Inputs::read(workspace, &Vec::from_iter(own.into_iter().map(Assignment::File)));
        for &name in names {
            let Some(variable) = module.named(BlockKind::Variable, name, "") else { continue };
            self.declared.insert(name.clone());
            // A variable's own `validation` deploys nothing.
            let uses = module.references().to(ReferenceTarget::Variable(name));
            if uses.iter().any(|it| it.holder.block_kind() != BlockKind::Variable) {
                self.used.insert(name.clone());
            }
            if inputs.get(name).is_some() {
                self.set.insert(name.clone());
            }
            if variable.attribute(Argument::Default).is_some() {
                self.with_default.insert(name.clone());
            }
        }
    }
}

impl ChangedInputFile {
    /// Any root may get a file by `-var-file`, or by a path that is not known.
    pub fn may_reach_an_unseen_root(&self, roots: &[RootInputs]) -> bool {
        let (readers, others): (Vec<_>, Vec<_>) = roots.iter().partition(|root| root.opened.contains(&self.real));
        if readers.is_empty() && self.is_on_both_sides {
            return true;
        }
        let owners = Vec::from_iter(readers.into_iter().filter(|root| root.deploys || root.is_unit));
        for name in &self.variables {
            let is_for_an_owner = owners.iter().any(|root| root.is_unit || root.declared.contains(name));
            for other in others.iter().filter(|root| root.used.contains(name)) {
                let has_its_own = other.is_unit || other.set.contains(name);
                // Roots often share the variable files of the root above them.
                let needs_it = !other.with_default.contains(name)
                    && !other.seems_made_to_be_called
                    && owners.iter().any(|root| other.folder.starts_with(&root.folder));
                if owners.is_empty() || (!has_its_own && (!is_for_an_owner || needs_it)) {
                    return true;
                }
            }
        }
        false
    }

    /// Its values are not shown, since no module says which are sensitive.
    pub fn to_diff(&self) -> ModuleDiff {
        let before = Some(DiffSide::Remark("(its old values)"));
        let after = Some(DiffSide::Remark("(other values, which no root that was compared is known to read)"));
        let address = format!("file {}", self.key);
        let what =
            InstanceAction::unseen(address.clone(), SourceLine { file: self.paths[1].as_path().into(), line: 1 });
        let difference = BlockDifference { address, before, after, ..BlockDifference::default() };
        let unseen_calls = vec![InEnvironments { what, environments: Vec::new() }];
        ModuleDiff { differences: vec![difference], unseen_calls, ..ModuleDiff::default() }
    }
}
