//! What `json` and `diff` share: their inputs, and the options that give variables their values.

use std::path::Path;

use super::Console;
use super::variables::{GivenVariables, undeclared};
use crate::commands::json::{STDIN_NAMES, SourceInput};
use crate::files::Problem;
use crate::module::Given;
use crate::syntax::Source;
use crate::system::Disk;
use crate::transpile::Converted;

#[derive(Debug, clap::Args)]
pub struct ValueOptions {
    /// Keep values as they are written, and not as the provider stores them
    #[arg(long)]
    pub as_written: bool,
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
        Ok(Some(self.given.given()?).filter(|_| self.resolve || is_implied || self.given.has_options()))
    }

    /// Each `--var` must be declared by one of the modules at least.
    pub fn check_names<'c>(&self, modules: impl IntoIterator<Item = &'c Converted>) -> Result<(), Problem> {
        let declared = modules.into_iter().flat_map(|module| &module.variables).map(|name| name.to_string()).collect();
        undeclared(&self.given.given()?.command_line, &declared).next().map_or(Ok(()), Err)
    }
}

/// What a path on the command line stands for.
pub fn input_at(given: &Path, stdin_filename: Option<&Path>, console: &Console) -> Result<SourceInput, Problem> {
    if given == Path::new("-") {
        let bytes = console.read_stdin()?;
        let is_json = Source::new(bytes.as_slice()).content().trim_ascii_start().starts_with('{');
        let path = Disk::locate(stdin_filename.unwrap_or(Path::new(STDIN_NAMES[usize::from(is_json)])));
        return Ok(SourceInput { path, stdin: Some(bytes) });
    }
    if stdin_filename.is_some() {
        return Err(Problem::new("--stdin-filename needs `-` as the path"));
    }
    let path = Disk::locate(given);
    std::fs::metadata(given).map_err(|error| Problem::unreadable(&path, &error))?;
    Ok(SourceInput::at(path))
}

/// Reports the notes or the problems. `name` tells the input from others.
pub fn report(outcome: Result<Converted, Vec<Problem>>, name: Option<&str>, console: &Console) -> Option<Converted> {
    for problem in outcome.as_ref().err().into_iter().flatten() {
        console.problem(problem);
    }
    let converted = outcome.ok()?;
    for note in converted.notes.iter().cloned() {
        console.note_unseen(if let Some(name) = name { note.at(name) } else { note });
    }
    Some(converted)
}
