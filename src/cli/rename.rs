//! `tfcanon rename`.

use std::path::PathBuf;

use super::changes::{Changes, Preview};
use super::render::count;
use super::{Console, Status};
use crate::files::Problem;
use crate::module::Secrets;
use crate::refactor::migrate::{Name, rename};
use crate::system::Disk;

const AFTER_HELP: &str = "\
Examples:
  tfcanon rename aws_instance.web aws_instance.app
  tfcanon rename module.vpc network envs/prod
  tfcanon rename local.tags common_tags --diff

Exit status:
  0  done
  2  an error; nothing was changed
  3  with --check, a file would change";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct RenameArgs {
    /// TYPE.NAME, data.TYPE.NAME, module.NAME or local.NAME
    old: String,

    /// The new address, or only its last name
    new: String,

    /// The module's folder
    #[arg(default_value = ".")]
    dir: PathBuf,

    #[command(flatten)]
    preview: Preview,
}

pub fn run(args: RenameArgs, console: &Console) -> Result<Status, Problem> {
    let old = Name::parse(&args.old)?;
    let (new, paths) = (old.with_name(&args.new)?, [args.dir]);
    let edits = rename(&Disk::new(&paths), &Disk::locate(&paths[0]), &old, &new)?;
    let changes = Changes::new(&paths, None, args.preview, console);
    let is_done = changes.apply(&edits, &Secrets::default());
    let summary = changes.finish([]);
    if is_done {
        let verb = if args.preview.is_on() { "Would rename" } else { "Renamed" };
        let moved = if old.has_state() { ", with a `moved` block" } else { "" };
        console.say(format!(
            "{verb} {} to {} in {}{moved}.",
            old.as_str(),
            new.as_str(),
            count(summary.changed_files, "file")
        ));
        if old.is_module_call() && !args.preview.is_on() {
            console.say("Run `terraform init` before the next plan.");
        }
    }
    Ok(summary.status)
}
