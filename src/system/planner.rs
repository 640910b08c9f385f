//! Makes plans with the user's own Terraform, OpenTofu or Terragrunt. It never applies one, and never writes state.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::process::Child;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::Duration;

use serde::Deserialize;
use signal_hook::consts::TERM_SIGNALS;
use tempfile::TempDir;

use super::PlanFile;
use super::program::{Program, variable_arguments};
use super::terraform::unzip_states;
use crate::files::Problem;
use crate::module::Given;

const POLL: Duration = Duration::from_millis(20);

pub struct Planner {
    pub program: Program,
    folder: PathBuf,
    variables: Vec<OsString>,
    workspace_name: Option<String>,
    arguments: Vec<OsString>,
    is_interrupted: Arc<AtomicBool>,
}

/// An event of `plan -json`.
#[derive(Deserialize)]
struct PlanEvent {
    diagnostic: Diagnostic,
}

#[derive(Deserialize)]
struct Diagnostic {
    severity: String,
    summary: String,
    range: Option<SourceRange>,
}

#[derive(Deserialize)]
struct SourceRange {
    filename: String,
    start: SourcePosition,
}

#[derive(Deserialize)]
struct SourcePosition {
    line: usize,
}

impl Planner {
    /// Makes a planner. From here on, an interrupt does not end this process. It ends the plan, so that the caller can
    /// clean up.
    pub fn new(folder: &Path, given: &Given, arguments: Vec<OsString>) -> Result<Self, Problem> {
        let is_interrupted = Arc::new(AtomicBool::new(false));
        #[cfg(unix)]
        let signals = TERM_SIGNALS.iter().chain(&[signal_hook::consts::SIGHUP]);
        #[cfg(not(unix))]
        let signals = TERM_SIGNALS.iter();
        for signal in signals {
            signal_hook::flag::register(*signal, is_interrupted.clone()).map_err(Problem::new)?;
        }
        let program = Program::candidates(folder, false).into_iter().find(Program::is_installed);
        let program = program.ok_or_else(|| Problem::new(format!("--verify needs {}", Program::needed_for(folder))))?;
        let (variables, workspace_name) = (variable_arguments(given), given.workspace_name.clone());
        Ok(Self { program, folder: folder.to_owned(), variables, workspace_name, arguments, is_interrupted })
    }

    pub fn is_interrupted(&self) -> bool {
        self.is_interrupted.load(Relaxed)
    }

    /// Makes a plan and reads it. A plan holds secrets. It lies in a folder that only the user can enter, and only
    /// until it has been read.
    pub fn plan(&self) -> Result<PlanFile, String> {
        let private = private_folder().map_err(|error| format!("no temporary folder could be made: {error}"))?;
        let (saved, mut out) = (private.path().join("tfplan"), OsString::from("-out="));
        out.push(&saved);
        // Ours come last, so that they win over TF_CLI_ARGS.
        let ours = ["-json", "-input=false", "-refresh=true"].map(OsString::from).into_iter().chain([out]);
        self.run("plan", self.variables.iter().chain(&self.arguments).cloned().chain(ours))?;
        let show = |variables: &[OsString]| {
            self.run("show", [&["-json".into(), "-no-color".into()], variables, &[saved.clone().into()]].concat())
        };
        // A `source` or a passphrase may need a variable, but older versions take none here.
        let json = show(&[]).or_else(|fault| show(&self.variables).or(Err(fault)))?;
        let states = fs::read(&saved).ok().and_then(|bytes| unzip_states(&bytes));
        Ok(PlanFile { name: "the plan".into(), json, states })
    }

    /// Runs a subcommand, and returns what it prints on stdout.
    fn run(&self, subcommand: &str, arguments: impl IntoIterator<Item = OsString>) -> Result<Vec<u8>, String> {
        let name = format!("`{} {subcommand}`", self.program.name.to_string_lossy());
        let attempt = || {
            // These have no name, so nothing is left of them however this process ends.
            let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
            let mut command = self.program.command(&self.folder);
            command.arg(subcommand).args(arguments).envs(self.workspace_name.iter().map(|name| ("TF_WORKSPACE", name)));
            // A second interrupt would make it quit with the state locked, so it must not get the terminal's too.
            #[cfg(unix)]
            std::os::unix::process::CommandExt::process_group(&mut command, 0);
            let child = command.stdout(stdout.try_clone()?).stderr(stderr.try_clone()?).spawn()?;
            io::Result::Ok((self.wait_for(child)?, contents(stdout)?, contents(stderr)?))
        };
        match attempt() {
            _ if self.is_interrupted() => Err(format!("{name} was interrupted")),
            Err(error) => Err(format!("{name} could not be run: {error}")),
            Ok((true, stdout, _)) => Ok(stdout),
            Ok((false, stdout, stderr)) => Err(format!(
                "{name} failed: {}\nIt needs an initialised folder, and cannot ask for input: give values with --var and --var-file",
                errors_in(&stdout, &stderr)
            )),
        }
    }

    /// Whether it succeeded.
    fn wait_for(&self, mut child: Child) -> io::Result<bool> {
        while !self.is_interrupted() {
            if let Some(status) = child.try_wait()? {
                return Ok(status.success());
            }
            thread::sleep(POLL);
        }
        #[cfg(unix)]
        rustix::process::kill_process(rustix::process::Pid::from_child(&child), rustix::process::Signal::INT)?;
        child.wait().map(|_| false)
    }
}

pub fn private_folder() -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix("tfcanon-").tempdir()
}

fn contents(mut file: File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes).map(|_| bytes)
}

/// Returns the summaries of the errors alone, since the details may quote values.
fn errors_in(stdout: &[u8], stderr: &[u8]) -> String {
    let events = stdout.split(|&byte| byte == b'\n').filter_map(|line| serde_json::from_slice::<PlanEvent>(line).ok());
    let in_words = |Diagnostic { summary, range, .. }| match range {
        Some(SourceRange { filename, start }) => format!("{summary} ({filename}:{})", start.line),
        None => summary,
    };
    let mut errors: Vec<_> = events.map(|it| it.diagnostic).filter(|it| it.severity == "error").map(in_words).collect();
    // Bad arguments are refused before there is any JSON.
    let said = anstream::adapter::strip_str(&String::from_utf8_lossy(stderr)).to_string();
    errors.extend(said.lines().filter_map(|line| Some(line.split_once("Error: ")?.1.to_owned())));
    if errors.is_empty() { "no reason given".into() } else { errors[..errors.len().min(5)].join("; ") }
}
