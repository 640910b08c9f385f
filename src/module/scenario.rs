//! One way in which a module may be deployed, as plain data that outlives any reading of the source.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use super::{Assignment, Deployment, Inputs, Module, Options, Reach, Workspace};
use crate::eval::{Value, from_json};
use crate::syntax::{Root, Tree};

/// Variable files beyond this many for one module are not tried.
const MAX_VARIABLE_FILES: usize = 64;

#[derive(Clone, Debug)]
pub struct Scenario {
    pub root: PathBuf,
    pub inputs: ScenarioInputs,
    pub overrides: OverrideFiles,
    /// The true roots that call this module. Empty if nothing in sight calls it.
    pub callers: Arc<[PathBuf]>,
    /// What the command line gives. If anything, that is the one set of inputs to try.
    pub given: Arc<[Assignment]>,
    /// Where only some files of the root module may be edited, what they can change.
    pub reach: Option<Arc<Reach>>,
}

#[derive(Clone, Debug)]
pub enum ScenarioInputs {
    Unknown,
    /// The defaults, and these variable files over them.
    Files(Vec<PathBuf>),
    /// The defaults, but for these variables, which are unknown.
    DefaultsExcept(Vec<String>),
    /// The defaults, the automatic variable files and the command line. A later one wins.
    Given(Vec<(String, VariableSource)>),
    /// What a plan was made with.
    Planned(Vec<(String, VariableSource)>),
}

/// Where a root variable got its value.
#[derive(Clone, Debug)]
pub enum VariableSource {
    Default,
    File(PathBuf),
    /// The command line or the environment, which cannot be edited.
    Elsewhere(serde_json::Value),
    /// The text of `--var` for a list or an object.
    Expression(String),
}

/// Override files are often local to one machine, so an edit must be right without them too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OverrideFiles {
    #[default]
    Applied,
    Absent,
}

impl Scenario {
    /// A root module whose variables are all unknown.
    pub fn open(root: &Path) -> Self {
        Self {
            root: root.to_owned(),
            inputs: ScenarioInputs::Unknown,
            overrides: OverrideFiles::Applied,
            callers: Arc::default(),
            given: Arc::default(),
            reach: None,
        }
    }

    /// One scenario for the defaults with the automatic variable files, and one for that with each other file.
    pub fn with_each_input_set(&self, workspace: &Workspace, module: &Module) -> Vec<Self> {
        let (automatic, others) = module.variable_files();
        if !self.given.is_empty() {
            let all = automatic.into_iter().map(Assignment::File).chain(self.given.iter().cloned());
            let inputs = ScenarioInputs::Given(all.flat_map(|it| sources(workspace, module, it)).collect());
            return vec![Self { inputs, ..self.clone() }];
        }
        let others = others.into_iter().chain(module.variable_files_below(workspace));
        let with_other = others.take(MAX_VARIABLE_FILES).map(|other| [&automatic[..], &[other]].concat());
        let sets = std::iter::once(automatic.clone()).chain(with_other);
        let readable = sets.filter(|paths| paths.iter().all(|path| workspace.source(path).is_ok()));
        readable.map(|paths| Self { inputs: ScenarioInputs::Files(paths), ..self.clone() }).collect()
    }

    pub fn deploy<'w>(&self, workspace: &'w Workspace<'w>) -> Deployment<'w> {
        let module = Module::load_with(workspace, &self.root, self.overrides);
        Deployment::new(workspace, Rc::new(module), self.options(workspace))
    }

    /// How rules and the proof evaluate this scenario.
    pub fn options<'w>(&self, workspace: &'w Workspace) -> Options<'w> {
        let (overrides, callers) = (self.overrides, self.callers.clone());
        Options {
            inputs: self.inputs(workspace),
            lenient: true,
            runs_in_root: true,
            // A plan names its downloaded modules itself.
            follows_downloads: !matches!(self.inputs, ScenarioInputs::Planned(_)),
            looks_at_files: matches!(self.inputs, ScenarioInputs::Planned(_)),
            overrides,
            callers,
            reach: self.reach.clone(),
            ..Options::default()
        }
    }

    fn inputs<'w>(&self, workspace: &'w Workspace) -> Option<Inputs<'w>> {
        let mut inputs = Inputs::default();
        match &self.inputs {
            ScenarioInputs::Unknown => return None,
            ScenarioInputs::Files(paths) => {
                paths.iter().flat_map(|path| workspace.source(path)).for_each(|it| inputs.add_file(it))
            }
            ScenarioInputs::DefaultsExcept(names) => names.iter().for_each(|name| inputs.set(name, Value::unknown())),
            ScenarioInputs::Given(variables) | ScenarioInputs::Planned(variables) => {
                for (name, source) in variables {
                    match source {
                        VariableSource::Default => {}
                        VariableSource::Elsewhere(value) => inputs.set(name, from_json(value)),
                        VariableSource::Expression(text) => {
                            let file = Tree::parse_expression(&**text).ok().map(|tree| workspace.adopt(tree));
                            match file.map(|file| (file.id, file.tree.root())) {
                                Some((file, Root::Expr(expr))) => inputs.set_expr(name, file, expr),
                                _ => inputs.set(name, Value::unknown()),
                            }
                        }
                        VariableSource::File(path) => {
                            workspace.source(path).into_iter().for_each(|it| inputs.add_from(it, name))
                        }
                    }
                }
            }
        }
        Some(inputs)
    }
}

fn sources(workspace: &Workspace, module: &Module, assignment: Assignment) -> Vec<(String, VariableSource)> {
    match assignment {
        Assignment::Text { name, text } if module.takes_text(&name) => {
            vec![(name, VariableSource::Elsewhere(text.into()))]
        }
        Assignment::Text { name, text } => vec![(name, VariableSource::Expression(text))],
        Assignment::File(path) => {
            let Ok(file) = workspace.source(&path) else { return Vec::new() };
            let names = file.tree.body().attributes().map(|attribute| file.tree.slice(attribute.name));
            names.map(|name| (name.into(), VariableSource::File(path.clone()))).collect()
        }
    }
}
