//! Gets a plan's JSON or providers' schemas: from a file, or by way of the user's own Terraform.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use super::Disk;
use super::program::{Program, variable_arguments};
use crate::files::Problem;
use crate::module::{FileSet, Given, Modules, Workspace};
use crate::plan::States;
use crate::schema::SchemaFile;

pub struct PlanFile {
    pub name: PathBuf,
    pub json: Vec<u8>,
    pub states: Option<States>,
}

/// A saved plan is read in `folder`, with the variables that are `given`.
pub fn read_plan(path: &Path, folder: &Path, given: &Given) -> Result<PlanFile, Problem> {
    let is_stdin = path == Path::new("-");
    let name = PathBuf::from(if is_stdin { Path::new("<stdin>") } else { path });
    let (path, mut bytes) = (&saved_by_terragrunt(path, folder).unwrap_or(path.to_owned()), Vec::new());
    let read = if is_stdin {
        io::stdin().read_to_end(&mut bytes)
    } else {
        fs::File::open(path).and_then(|mut file| file.read_to_end(&mut bytes))
    };
    read.map_err(|error| Problem::unreadable(&name, &error))?;

    // OpenTofu wraps a plan that it encrypts in JSON.
    let is_encrypted =
        bytes.starts_with(b"{\"meta\":") && memchr::memmem::find(&bytes, b"\"encrypted_data\"").is_some();
    // With the `cloud` backend, a saved plan is a bookmark of the remote run.
    let is_bookmark = !is_stdin && bytes.starts_with(b"{\"remote_plan_format\":");
    if !bytes.starts_with(b"PK\x03\x04") && !is_encrypted && !is_bookmark {
        return Ok(PlanFile { name, json: bytes, states: None });
    }
    let states = unzip_states(&bytes);
    let fault = match (is_stdin, &states) {
        (true, _) => Some(
            "this is a saved plan, which cannot come on stdin; give its path, or pipe `terraform show -json tfplan`",
        ),
        (_, None) if !is_encrypted && !is_bookmark => {
            Some("this is a zip file, but cut off or no saved plan; make one with `terraform plan -out tfplan`")
        }
        _ => None,
    };
    if let Some(fault) = fault {
        return Err(Problem::in_file(&name, fault));
    }
    let is_from_opentofu = states.as_ref().map_or(is_encrypted, |states| states.is_from_opentofu);
    let programs = Program::candidates(folder, is_from_opentofu);
    let what = if is_bookmark { "this is the bookmark of a remote run: " } else { "" };
    let json =
        show(path, folder, &programs, given).map_err(|fault| Problem::in_file(&name, format!("{what}{fault}")))?;
    Ok(PlanFile { name, json, states })
}

/// Terragrunt runs Terraform in its cache, so that is where a relative `-out` puts the plan.
fn saved_by_terragrunt(path: &Path, folder: &Path) -> Option<PathBuf> {
    if path.exists() || path == Path::new("-") {
        return None;
    }
    let disk = Disk::new([folder]);
    let workspace = Workspace::new(&disk);
    let root = Modules::new(&workspace).load_root(folder, FileSet::All);
    Some(root.unit.as_ref()?.working_folder.as_ref()?.join(path)).filter(|saved| saved.is_file())
}

fn show(saved_plan: &Path, folder: &Path, programs: &[Program], given: &Given) -> Result<Vec<u8>, String> {
    let saved_plan = std::path::absolute(saved_plan).map_err(|error| error.to_string())?;
    let with = |variables: &[OsString]| {
        let start = ["show", "-json", "-no-color"].map(OsString::from);
        ask(&[&start, variables, &[saved_plan.clone().into()]].concat(), folder, programs)
    };
    // A `source` or a passphrase may need a variable, but older versions take none here.
    let variables = variable_arguments(given);
    let shown = with(&[])
        .or_else(|refusal| if variables.is_empty() { Err(refusal) } else { with(&variables).or(Err(refusal)) });
    shown.map_err(|refusal| match refusal {
        Some((program, error)) => format!(
            "`{program} show -json` failed ({error}); a saved plan can be read only in its initialised folder, by the \
             version that made it, and with --var for each variable that a `source` or the encryption uses"
        ),
        None => format!(
            "this is a saved plan, and reading it needs {}; or give the output of `terraform show -json tfplan`",
            Program::needed_for(folder)
        ),
    })
}

/// Reads schemas from a table, from the output of `terraform providers schema -json`, or from Terraform in an initialised folder.
pub fn read_schemas(path: &Path) -> Result<SchemaFile, Problem> {
    let bytes = if path.is_dir() {
        let arguments = ["providers", "schema", "-json", "-no-color"].map(OsString::from);
        ask(&arguments, path, &Program::candidates(&Disk::locate(path), false))
            .map_err(|refusal| match refusal {
                Some((program, error)) => {
                    format!("`{program} providers schema` failed ({error}); run `{program} init` there")
                }
                None => {
                    format!("--schema with a folder needs {}", Program::needed_for(path))
                }
            })
            .map_err(|fault| Problem::in_file(path, fault))?
    } else {
        fs::read(path).map_err(|error| Problem::unreadable(path, &error))?
    };
    SchemaFile::read(&bytes).map_err(|fault| Problem::in_file(path, fault))
}

/// The output of the first program that succeeds. Else the first that ran, with its error.
fn ask(arguments: &[OsString], folder: &Path, programs: &[Program]) -> Result<Vec<u8>, Option<(String, String)>> {
    let mut refusal = None;
    for program in programs {
        match program.command(folder).args(arguments).output() {
            Ok(output) if output.status.success() => return Ok(output.stdout),
            Ok(output) => {
                let said = String::from_utf8_lossy(&output.stderr);
                let error =
                    said.lines().find_map(|line| Some(&line[line.find("Error")?..])).unwrap_or("no reason given");
                refusal.get_or_insert((program.name.to_string_lossy().into(), error.into()));
            }
            Err(_) => {}
        }
    }
    Err(refusal)
}

/// The states before and after the refresh, which a saved plan holds.
pub(super) fn unzip_states(saved_plan: &[u8]) -> Option<States> {
    /// The size beyond which no state is unpacked.
    const MAX_STATE_BYTES: u64 = 1 << 30;
    let mut archive = zip::ZipArchive::new(Cursor::new(saved_plan)).ok()?;
    let mut text_of = |name: &str| io::read_to_string(archive.by_name(name).ok()?.take(MAX_STATE_BYTES)).ok();
    States::read(&text_of("tfstate-prev")?, &text_of("tfstate")?)
}
