//! `tfcanon hcl`.

use std::path::{Path, PathBuf};

use super::convert::input_at;
use super::render::harmless;
use super::{Common, Console, Status};
use crate::files::{FileKind, Problem};
use crate::project::config::Configs;
use crate::system::{Disk, write_output};
use crate::transpile::NativeText;

const EXAMPLES: &str = "\
Examples:
  tfcanon hcl cdk.tf.json -o main.tf    One generated file, as a person would write it
  tfcanon hcl                           All the .tf.json files of the module in this folder
  tfcanon hcl --schema .                With the schemas of the providers that are installed here
  tfcanon hcl prod.tfvars.json          A variable file";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct HclArgs {
    /// A module's folder, one file, or `-` for stdin
    #[arg(default_value = ".")]
    path: PathBuf,

    /// Write to this file in place of stdout
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The file that stdin stands for; its module and configuration apply
    #[arg(long, value_name = "FILE")]
    stdin_filename: Option<PathBuf>,

    #[command(flatten)]
    common: Common,
}

pub fn run(args: HclArgs, console: &Console) -> Result<Status, Problem> {
    let input = input_at(&args.path, args.stdin_filename.as_deref(), console)?;
    let (disk, configs) = (Disk::new([&input.path]), Configs::new(args.common.overrides(console)?));
    let native = match input.to_native(&disk, &configs) {
        Ok(native) => native,
        Err(problems) => {
            for problem in &problems {
                console.problem(problem);
            }
            return Ok(Status::Failed);
        }
    };
    match args.output.as_deref().filter(|path| *path != Path::new("-")) {
        Some(path) => save(path, &native, console)?,
        None => console.print(&native.text),
    }
    // Each needs a look before the result is used, so they are not folded into one line.
    for note in &native.notes {
        console.say(harmless(&format!("note: {note}")));
    }
    Ok(Status::Clean)
}

fn save(path: &Path, native: &NativeText, console: &Console) -> Result<(), Problem> {
    let not_written = |cause: &dyn std::fmt::Display| Problem::in_file(path, format!("was not written: {cause}"));
    let located = Disk::locate(path);
    if FileKind::of(path).is_some_and(FileKind::is_json) || native.sources.contains(&located) {
        return Err(not_written(&"a file of this name holds JSON syntax; end the name with .tf or .tfvars"));
    }
    if native.left.contains(&located) {
        return Err(not_written(&"it is a part of the module that the result does not hold, and would be lost"));
    }
    write_output(path, &native.text).map_err(|error| not_written(&error))?;
    for source in native.sources.iter().filter(|it| it.parent() == located.parent() && it.exists()) {
        console.say(format!("note: remove {}, or Terraform reads both", console.show(source)));
    }
    Ok(())
}
