//! One way in which a module may be deployed, as plain data that outlives any reading of the source.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Assignment, Given, Module, Workspace};

/// Variable files beyond this many for one module are not tried.
const MAX_VARIABLE_FILES: usize = 64;

/// A root module with its inputs.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Environment {
    pub root: PathBuf,
    /// A later one wins, and a variable that none sets has its default. Without a list, every variable is unknown.
    pub inputs: Option<Arc<[Assignment]>>,
    /// The value of `terraform.workspace`, if it is known.
    pub workspace_name: Option<String>,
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
            inputs: None,
            workspace_name: None,
            file_set: FileSet::All,
            switched_off: SwitchedOff::StandIn,
            callers: Arc::default(),
        }
    }

    pub fn with_inputs(&self, inputs: Vec<Assignment>) -> Self {
        Self { inputs: Some(inputs.into()), ..self.clone() }
    }

    /// This one and then the same with each set of inputs that is in sight.
    ///
    /// What the command line gives is the only set. Otherwise the defaults are one, and each variable file that needs
    /// `-var-file` makes another. Those are examined only for what they deploy.
    pub fn and_each_input_set(&self, workspace: &Workspace, module: &Module, given: &Given) -> Vec<Arc<Self>> {
        let mut all = vec![Arc::new(self.clone())];
        if !module.has_variables() {
            return all;
        }
        let usual = given.assignments(module);
        if usual.iter().filter_map(Assignment::file).any(|path| workspace.source(path).is_err()) {
            return all;
        }
        all.push(self.with_inputs(usual.clone()).into());
        if !given.command_line.is_empty() {
            return all;
        }
        let others = module.variable_files().others.into_iter().chain(module.variable_files_below(workspace));
        for path in others.take(MAX_VARIABLE_FILES).filter(|path| workspace.source(path).is_ok()) {
            let inputs = [&usual[..], &[Assignment::File(path)]].concat();
            all.push(Self { switched_off: SwitchedOff::LeftOut, ..self.with_inputs(inputs) }.into());
        }
        all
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
        f.write_str(match self.file_set {
            FileSet::All => "",
            FileSet::WithoutOverrides => ", without override files",
            FileSet::WithoutOpenTofu => ", without .tofu files",
        })
    }
}
