//! One way in which a module may be deployed, as plain data that outlives any reading of the source.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Assignment, Given, InputSet, Modules};

/// A root module with its inputs.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Environment {
    /// The folder of the root module, or of a Terragrunt unit.
    pub root: PathBuf,
    /// What tells it from the root's other environments, such as `prod.tfvars`. `None` if nobody deploys just this.
    pub name: Option<Arc<str>>,
    /// A later one wins, and a variable that none sets has its default. Without a list, every variable is unknown.
    pub inputs: Option<Arc<[Assignment]>>,
    /// The value of `terraform.workspace`, if it is known.
    pub workspace_name: Option<String>,
    /// It is false if no module that the root leads to has `terraform.workspace`.
    pub may_read_workspace: bool,
    /// Whether Terragrunt's `get_env` gives what this process has. Otherwise it is unknown.
    pub knows_process: bool,
    pub file_set: FileSet,
    pub switched_off: SwitchedOff,
    /// The roots that lead to this module. It is empty if nothing in sight calls the module.
    pub callers: Arc<[PathBuf]>,
}

/// Which files of each module are read. An edit must be right for everyone who runs the source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum FileSet {
    All,
    /// Override files are often local to one machine.
    WithoutOverrides,
    /// Terraform reads the `.tf` file that OpenTofu passes over for its `.tofu` twin.
    WithoutOpenTofu,
}

/// What becomes of a block of which the inputs make no instance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum SwitchedOff {
    /// One instance stands in for it, so that its expressions are still seen.
    StandIn,
    LeftOut,
}

impl Environment {
    /// A root module whose variables are all unknown.
    pub fn open(root: &Path) -> Self {
        Self {
            root: root.to_owned(),
            name: None,
            inputs: None,
            workspace_name: None,
            may_read_workspace: true,
            knows_process: true,
            file_set: FileSet::All,
            switched_off: SwitchedOff::StandIn,
            callers: Arc::default(),
        }
    }

    pub fn with_inputs(&self, inputs: Vec<Assignment>) -> Self {
        Self { inputs: Some(inputs.into()), ..self.clone() }
    }

    /// This one, the same with the inputs that Terraform loads unasked, and then each other environment of the root.
    ///
    /// Those others are examined only for what they deploy.
    pub fn and_each_input_set(&self, modules: &Modules, given: &Given) -> Vec<Arc<Self>> {
        let (module, mut all) = (modules.load_root(&self.root, self.file_set), vec![self.clone()]);
        let usual = given.assignments(&module);
        if usual.iter().filter_map(Assignment::file).any(|path| modules.workspace.source(path).is_err()) {
            return vec![Arc::new(self.clone())];
        }
        if module.has_variables() || given.workspace_name.is_some() {
            all.push(Self { workspace_name: given.workspace_name.clone(), ..self.with_inputs(usual) });
        }
        let usual_at = all.len() - 1;
        for InputSet { name, var_files, workspace_name } in InputSet::all_of(modules, self, given) {
            if var_files.iter().any(|path| modules.workspace.source(path).is_err()) {
                continue;
            }
            let name = Some(name.into());
            if var_files.is_empty() && workspace_name == given.workspace_name && all[usual_at].name.is_none() {
                all[usual_at].name = name;
                continue;
            }
            let with_inputs = self.with_inputs(given.assignments_with(&module, &var_files));
            all.push(Self { name, workspace_name, switched_off: SwitchedOff::LeftOut, ..with_inputs });
        }
        all.into_iter().map(Arc::new).collect()
    }
}

/// For the log. It names the inputs and shows no value.
impl fmt::Display for Environment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.root.display())?;
        f.write_str(if self.inputs.is_some() { " with its defaults" } else { " with unknown inputs" })?;
        for assignment in self.inputs.iter().flat_map(|inputs| inputs.iter()) {
            match assignment {
                Assignment::File(path) => write!(f, ", {}", path.display())?,
                other => write!(f, ", var.{}", other.name().unwrap_or_default())?,
            }
        }
        if let Some(name) = &self.workspace_name {
            write!(f, ", in the workspace {name}")?;
        }
        f.write_str(match self.file_set {
            FileSet::All => "",
            FileSet::WithoutOverrides => ", without override files",
            FileSet::WithoutOpenTofu => ", without .tofu files",
        })
    }
}
