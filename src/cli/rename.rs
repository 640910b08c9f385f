//! `tfcanon rename`.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use super::changes::{Changes, Preview};
use super::render::count;
use super::unseen::command_allowing;
use super::{Common, Console, Status};
use crate::files::Problem;
use crate::module::Secrets;
use crate::project::RepositorySearch;
use crate::project::config::Configs;
use crate::refactor::migrate::{Name, RenamePlace, rename};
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

    /// Further folders or files, in which the `import`, `removed` and `moved` blocks of callers may be edited
    #[arg(value_name = "PATH")]
    further: Vec<PathBuf>,

    #[command(flatten)]
    preview: Preview,
}

pub fn run(args: RenameArgs, console: &Console) -> Result<Status, Problem> {
    let old = Name::parse(&args.old)?;
    let (new, paths) = (old.with_name(&args.new)?, [vec![args.dir], args.further].concat());
    let (disk, configs) = (Disk::new(&paths), Configs::new(Common::default().overrides(console)?));
    let (allowed, outside) = (Vec::from_iter(paths.iter().map(|path| Disk::locate(path))), RefCell::new(Vec::new()));
    let may_edit = &|file: &Path| {
        let is_allowed = allowed.iter().any(|path| file.starts_with(path));
        if !is_allowed {
            outside.borrow_mut().push(file.to_owned());
        }
        is_allowed
    };
    let place = RenamePlace {
        files: &disk,
        configs: &configs,
        search: RepositorySearch::new(&disk),
        folder: &allowed[0],
        may_edit,
    };
    let edits = match rename(place, &old, &new) {
        Ok(edits) => edits,
        Err(problem) => {
            console.problem(&problem);
            let given = paths.iter().map(|path| path.to_string_lossy().into_owned());
            let start = Vec::from_iter(["rename".into(), args.old, args.new].into_iter().chain(given));
            if let Some(line) = command_allowing(&start, &outside.take(), console) {
                console.say(line);
            }
            return Ok(Status::Failed);
        }
    };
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
