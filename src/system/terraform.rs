//! Gets a plan's JSON or providers' schemas: from a file, or by way of the user's own Terraform.

use std::ffi::OsStr;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::files::Problem;
use crate::plan::States;
use crate::schema::ProviderSchemas;

/// The environment variable that names the one program that makes and reads saved plans.
pub(super) const PROGRAM_VARIABLE: &str = "TFCANON_TERRAFORM";

pub struct PlanFile {
    pub name: PathBuf,
    pub json: Vec<u8>,
    pub states: Option<States>,
}

pub fn read_plan(path: &Path, folder: &Path) -> Result<PlanFile, Problem> {
    let is_stdin = path == Path::new("-");
    let name = PathBuf::from(if is_stdin { Path::new("<stdin>") } else { path });
    let mut bytes = Vec::new();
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
    let programs = if is_from_opentofu { ["tofu", "terraform"] } else { ["terraform", "tofu"] };
    let what = if is_bookmark { "this is the bookmark of a remote run: " } else { "" };
    let json = show(path, folder, programs).map_err(|fault| Problem::in_file(&name, format!("{what}{fault}")))?;
    Ok(PlanFile { name, json, states })
}

fn show(saved_plan: &Path, folder: &Path, usual: [&str; 2]) -> Result<Vec<u8>, String> {
    let saved_plan = std::path::absolute(saved_plan).map_err(|error| error.to_string())?;
    let arguments = ["show".as_ref(), "-json".as_ref(), "-no-color".as_ref(), saved_plan.as_os_str()];
    ask(&arguments, folder, usual).map_err(|refusal| match refusal {
        Some((program, error)) => format!(
            "`{program} show -json` failed ({error}); a saved plan can be read only in its initialised folder, by the version that made it"
        ),
        None => format!(
            "this is a saved plan, and reading it needs `terraform` or `tofu` on PATH (or in {PROGRAM_VARIABLE}); \
             or give the output of `terraform show -json tfplan`"
        ),
    })
}

/// Reads schemas from the output of `terraform providers schema -json`, or from Terraform in an initialised folder.
pub fn read_schemas(path: &Path) -> Result<ProviderSchemas, Problem> {
    let bytes = if path.is_dir() {
        let arguments = ["providers", "schema", "-json", "-no-color"].map(OsStr::new);
        ask(&arguments, path, ["terraform", "tofu"])
            .map_err(|refusal| match refusal {
                Some((program, error)) => {
                    format!("`{program} providers schema` failed ({error}); run `{program} init` there")
                }
                None => {
                    format!("--schema with a folder needs `terraform` or `tofu` on PATH (or in {PROGRAM_VARIABLE})")
                }
            })
            .map_err(|fault| Problem::in_file(path, fault))?
    } else {
        fs::read(path).map_err(|error| Problem::unreadable(path, &error))?
    };
    ProviderSchemas::read(&encoding_rs::UTF_8.decode(&bytes).0).map_err(|fault| Problem::in_file(path, fault))
}

/// The output of the first program that succeeds. Else the first that ran, with its error.
fn ask(arguments: &[&OsStr], folder: &Path, usual: [&str; 2]) -> Result<Vec<u8>, Option<(String, String)>> {
    let programs = env::var_os(PROGRAM_VARIABLE).map_or(usual.map(Into::into).to_vec(), |program| vec![program]);
    let mut refusal = None;
    for program in programs {
        let mut command = Command::new(&program);
        command.args(arguments).current_dir(folder).env("CHECKPOINT_DISABLE", "1");
        match command.stdin(Stdio::null()).output() {
            Ok(output) if output.status.success() => return Ok(output.stdout),
            Ok(output) => {
                let said = String::from_utf8_lossy(&output.stderr);
                let error = said.lines().find(|line| line.starts_with("Error")).unwrap_or("no reason given");
                refusal.get_or_insert((program.to_string_lossy().into(), error.into()));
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
    States::read(&text_of("tfstate-prev")?, &text_of("tfstate")?, text_of(".terraform.lock.hcl").as_deref())
}
