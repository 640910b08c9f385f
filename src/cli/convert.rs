//! What `json` and `diff` share: their inputs, and the options that give variables their values.

use std::path::{Path, PathBuf};

use super::Console;
use super::variables::{GivenVariables, undeclared};
use crate::files::{EntryKind, FileKind, Files, Overlay, Problem};
use crate::module::{Given, Secrets};
use crate::project::config::Configs;
use crate::schema::ProviderSchemas;
use crate::syntax::Source;
use crate::system::{Disk, read_schemas};
use crate::transpile::{self, Converted, JsonScope, JsonSource, Request};

/// What stdin is called when it has no name. Only its first character tells JSON syntax from native.
const STDIN_NAMES: [&str; 2] = ["<stdin>", "<stdin>.tf.json"];

#[derive(Debug, clap::Args)]
pub struct ValueOptions {
    /// Keep values as they are written, and not as the provider stores them
    #[arg(long)]
    pub as_written: bool,

    /// Give values their declared types: the output of `terraform providers schema -json`, or an initialised folder
    #[arg(long, value_name = "FILE|DIR")]
    schema: Option<PathBuf>,
}

impl ValueOptions {
    pub fn schemas(&self) -> Result<Option<ProviderSchemas>, Problem> {
        self.schema.as_deref().map(read_schemas).transpose()
    }
}

#[derive(Debug, clap::Args)]
pub struct Variables {
    /// Give variables their values: defaults, TF_VAR_ and the automatic .tfvars files. --var and --var-file imply it
    #[arg(long, help_heading = "Variables")]
    resolve: bool,

    #[command(flatten)]
    given: GivenVariables,
}

impl Variables {
    /// None if variables are to stay references. `is_implied` says that another option resolves them.
    pub fn given(&self, is_implied: bool) -> Result<Option<Given>, Problem> {
        Ok(Some(self.given.given()?).filter(|given| self.resolve || is_implied || !given.command_line.is_empty()))
    }

    /// Each `--var` must be declared by one of the modules at least.
    pub fn check_names<'c>(&self, modules: impl IntoIterator<Item = &'c Converted>) -> Result<(), Problem> {
        let declared = modules.into_iter().flat_map(|module| &module.variables).map(|name| name.to_string()).collect();
        undeclared(&self.given.given()?.command_line, &declared).next().map_or(Ok(()), Err)
    }
}

/// A module, a file or stdin.
pub struct Input {
    pub path: PathBuf,
    stdin: Option<Vec<u8>>,
}

impl Input {
    pub fn at(path: PathBuf) -> Self {
        Self { path, stdin: None }
    }

    pub fn new(given: &Path, stdin_filename: Option<&Path>, console: &Console) -> Result<Self, Problem> {
        if given == Path::new("-") {
            let bytes = console.read_stdin()?;
            let is_json = Source::new(bytes.as_slice()).content().trim_ascii_start().starts_with('{');
            let path = Disk::locate(stdin_filename.unwrap_or(Path::new(STDIN_NAMES[usize::from(is_json)])));
            return Ok(Self { path, stdin: Some(bytes) });
        }
        if stdin_filename.is_some() {
            return Err(Problem::new("--stdin-filename needs `-` as the path"));
        }
        let path = Disk::locate(given);
        std::fs::metadata(given).map_err(|error| Problem::unreadable(&path, &error))?;
        Ok(Self::at(path))
    }

    pub fn is_folder(&self, files: &dyn Files) -> bool {
        self.stdin.is_none() && files.kind(&self.path) == Some(EntryKind::Folder)
    }

    /// Whether this is a folder that holds no module.
    pub fn is_bare_folder(&self, disk: &dyn Files) -> bool {
        let is_config = |name: &std::ffi::OsString| FileKind::of_listed(name).is_some_and(FileKind::is_config);
        self.is_folder(disk) && disk.list(&self.path).is_ok_and(|names| !names.iter().any(is_config))
    }

    pub fn convert(&self, disk: &dyn Files, configs: &Configs, request: Request) -> Result<Converted, Vec<Problem>> {
        let folder = self.path.parent().filter(|_| !self.is_folder(disk)).unwrap_or(&self.path);
        let settings = configs.for_folder(disk, folder).map_err(|problem| vec![problem])?;
        if request.scope == JsonScope::Instances && !self.is_folder(disk) {
            return Err(vec![Problem::in_file(&self.path, "--instances needs the folder of a module")]);
        }
        transpile::convert(&self.files(disk), &settings.provider_models, self.subject(disk), request)
    }

    pub fn secrets(&self, disk: &dyn Files, given: Option<&Given>) -> Secrets {
        transpile::secrets_of(&self.files(disk), self.subject(disk), given)
    }

    fn files<'f>(&self, disk: &'f dyn Files) -> Overlay<'f> {
        let mut files = Overlay::new(disk);
        if let Some(bytes) = &self.stdin {
            files.put_bytes(self.path.clone(), bytes.clone());
        }
        files
    }

    fn subject(&self, disk: &dyn Files) -> JsonSource<'_> {
        if self.is_folder(disk) {
            JsonSource::Module(&self.path)
        } else if STDIN_NAMES.iter().any(|name| self.path.ends_with(name)) {
            JsonSource::Alone(&self.path)
        } else {
            JsonSource::File(&self.path)
        }
    }
}

/// Reports the notes or the problems. `name` tells the input from others.
pub fn report(outcome: Result<Converted, Vec<Problem>>, name: Option<&str>, console: &Console) -> Option<Converted> {
    let converted = outcome.map_err(|problems| problems.iter().for_each(|problem| console.problem(problem))).ok()?;
    let place = name.map(|name| format!("{name}: ")).unwrap_or_default();
    converted.notes.iter().for_each(|note| console.say(format!("note: {place}{note}")));
    Some(converted)
}
