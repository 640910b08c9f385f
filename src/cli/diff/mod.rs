//! `tfcanon diff`.

mod report;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::convert::{Input, ValueOptions, Variables, report};
use super::module_folders::{ModuleSearch, key_of, roots_among};
use super::{Common, Console, Status};
use crate::commands::diff::ModuleDiff;
use crate::files::{Files, Overlay, Problem};
use crate::module::{Assignment, Given, Secrets};
use crate::project::config::Configs;
use crate::project::parallel;
use crate::system::{Disk, Revision};
use crate::transpile::{Converted, JsonScope, JsonView, Request};

const AFTER_HELP: &str = "\
Examples:
  tfcanon diff --base main --instances   What this branch changes in the deployment
  tfcanon diff --base main --recursive   What it changes in any module, whatever the inputs
  tfcanon diff old/ new/                 What a change does to one module, whatever its layout
  tfcanon diff . . --old-var-file stage.tfvars --new-var-file prod.tfvars --instances

Exit status:
  0  no difference
  2  an error
  3  they differ";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct DiffArgs {
    /// The old module or file, or `-` for stdin. With --base, the one path to compare [default: .]
    #[arg(value_name = "A", required_unless_present = "base")]
    before: Option<PathBuf>,

    /// The new one
    #[arg(value_name = "B", required_unless_present = "base", conflicts_with = "base")]
    after: Option<PathBuf>,

    /// Compare with this git revision, with the local modules that are called and the files that are read
    #[arg(long, value_name = "REV", conflicts_with = "stdin_filename")]
    base: Option<String>,

    /// Compare resource instances, as a plan would make them, and follow `moved` blocks
    #[arg(long)]
    instances: bool,

    /// Compare every module in and below the folders; with --instances, every root
    #[arg(long)]
    recursive: bool,

    /// With --recursive, do not honour .gitignore
    #[arg(long, requires = "recursive")]
    no_ignore: bool,

    /// How to print the differences
    #[arg(long, value_enum, default_value = "text")]
    format: DiffFormat,

    #[command(flatten)]
    values: ValueOptions,

    /// The file that stdin stands for; its module and configuration apply
    #[arg(long, value_name = "FILE")]
    stdin_filename: Option<PathBuf>,

    #[command(flatten)]
    variables: Variables,

    /// Set variables of the old side from a file, after all others
    #[arg(long, value_name = "FILE", help_heading = "Variables")]
    old_var_file: Vec<PathBuf>,

    /// The same for the new side
    #[arg(long, value_name = "FILE", help_heading = "Variables")]
    new_var_file: Vec<PathBuf>,

    #[command(flatten)]
    common: Common,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum DiffFormat {
    Text,
    Json,
}

/// The old or the new source.
struct DiffInput<'a> {
    top: &'a Input,
    files: &'a dyn Files,
    assignments: Option<Given>,
    /// Before a path, in messages.
    label: String,
    /// With --recursive, its modules.
    folders: BTreeSet<PathBuf>,
}

type Outcome = Result<Converted, Vec<Problem>>;

pub fn run(args: DiffArgs, console: &Console) -> Result<Status, Problem> {
    let [old, new] = inputs(&args, console)?;
    let (old_disk, new_disk) = (Disk::new([&old.path]), Disk::new([&new.path]));
    let revision = args.base.as_ref().map(|name| Revision::open(&old_disk, &old.path, name)).transpose()?;
    let configs = Configs::new(args.common.overrides(console));
    let [old_assignments, new_assignments] = assignments(&args)?;
    let mut old_files = Overlay::new(revision.as_ref().map_or(&old_disk as &dyn Files, |it| it));
    // A variable file that is named and not committed is the same on both sides.
    for path in old_assignments.iter().flat_map(Given::files) {
        if let (None, Ok(bytes)) = (old_files.kind(path), old_disk.read(path)) {
            old_files.put_bytes(path.clone(), bytes);
        }
    }
    let label = args.base.as_ref().map(|name| format!("{name}:")).unwrap_or_default();
    let mut old =
        DiffInput { top: &old, files: &old_files, assignments: old_assignments, label, folders: BTreeSet::new() };
    let mut new = DiffInput {
        top: &new,
        files: &new_disk,
        assignments: new_assignments,
        label: String::new(),
        folders: BTreeSet::new(),
    };
    let mut keys = BTreeSet::from([None]);
    if args.recursive {
        if !old.top.is_folder(&old_disk) || !new.top.is_folder(&new_disk) {
            return Err(Problem::new("--recursive needs folders"));
        }
        let search =
            ModuleSearch { common: &args.common, honours_gitignore: !args.no_ignore, configs: &configs, console };
        new.folders = search.on_disk(&new.top.path, &new_disk)?;
        old.folders = match &revision {
            Some(revision) => search.among(&old.top.path, revision.paths(), &old_disk)?,
            None => search.on_disk(&old.top.path, &old_disk)?,
        };
        for side in [&mut old, &mut new].into_iter().filter(|_| args.instances) {
            side.folders = roots_among(side.files, &side.folders);
        }
        keys = [&old, &new]
            .iter()
            .flat_map(|side| side.folders.iter().map(|it| Some(key_of(it, &side.top.path))))
            .collect();
    } else if let Some(bare) = bare_folder(&old, &new, revision.is_some()) {
        return Err(Problem::in_file(bare, "holds no module; --recursive compares those in the folders below it"));
    }

    let schemas = args.values.schemas()?;
    let scope = match args.instances {
        true => JsonScope::Instances,
        false if args.base.is_some() || args.recursive || new.assignments.is_some() => JsonScope::WithAllItReads,
        false => JsonScope::Source,
    };
    let (view, as_written, schemas) = (JsonView::Compared, args.values.as_written, schemas.as_ref());
    let request = Request { view, scope, as_written, schemas, ..Request::default() };
    let keys = Vec::from_iter(keys);
    // The new side goes first, so that its configuration holds for a revision too, and its moves are known.
    let outcomes = parallel::map(&keys, |key| {
        let after = new.convert(key.as_deref(), &configs, request);
        let moves = after.as_ref().ok().map(|it| &it.moves);
        let before = old.convert(key.as_deref(), &configs, Request { moves, ..request });
        let secrets = || {
            let mut secrets = old.secrets(key.as_deref());
            secrets.add_all(&new.secrets(key.as_deref()));
            secrets
        };
        compare([before, after], secrets)
    });
    let (mut diffs, mut sides) = (Vec::new(), Vec::new());
    for (key, (diff, both)) in keys.into_iter().zip(outcomes) {
        for (input, outcome) in [&old, &new].into_iter().zip(both) {
            let path = key.as_ref().map_or(input.top.path.clone(), |key| input.folder(key));
            sides.extend(report(
                outcome.map_err(|all| input.labelled(all)),
                Some(&(input.label.clone() + &console.show(&path))),
                console,
            ));
        }
        diffs.extend(diff.map(|diff| ModuleDiff { key, ..diff }));
    }
    if !console.has_failed() {
        args.variables.check_names(&sides)?;
    } else if !args.recursive {
        return Ok(Status::Failed);
    }
    match args.format {
        DiffFormat::Text => report::print_text(&diffs, console),
        DiffFormat::Json => console.print(format!("{:#}\n", report::as_json(&diffs))),
    }
    Ok(Status::reported_if(diffs.iter().any(|diff| !diff.differences.is_empty())))
}

fn inputs(args: &DiffArgs, console: &Console) -> Result<[Input; 2], Problem> {
    let before = args.before.as_deref().unwrap_or(Path::new("."));
    let (paths, is_stdin) = ([before, args.after.as_deref().unwrap_or(before)], |path: &Path| path == Path::new("-"));
    if paths.into_iter().all(is_stdin) {
        return Err(Problem::new("only one side can be stdin"));
    }
    let input = |path: &Path| {
        let name = args.stdin_filename.as_deref().filter(|_| is_stdin(path) || !paths.into_iter().any(is_stdin));
        Input::new(path, name, console)
    };
    Ok([input(paths[0])?, input(paths[1])?])
}

fn assignments(args: &DiffArgs) -> Result<[Option<Given>; 2], Problem> {
    let own = [&args.old_var_file, &args.new_var_file];
    let shared = args.variables.given(args.instances || own.iter().any(|files| !files.is_empty()))?;
    Ok(own.map(|files| {
        let mut all = shared.clone()?;
        all.command_line.extend(files.iter().map(|path| Assignment::File(Disk::locate(path))));
        Some(all)
    }))
}

/// With a revision, a module may be new or gone, but it must be on one side.
fn bare_folder<'a>(old: &'a DiffInput, new: &'a DiffInput, has_revision: bool) -> Option<&'a Path> {
    let mut bare = [old, new].into_iter().filter(|side| side.top.is_bare_folder(side.files));
    bare.nth(usize::from(has_revision)).map(|side| &*side.top.path)
}

/// The sides are freed here, all but their notes, as a repository may have thousands of modules.
fn compare(mut sides: [Outcome; 2], secrets: impl FnOnce() -> Secrets) -> (Option<ModuleDiff>, [Outcome; 2]) {
    let [Ok(before), Ok(after)] = &mut sides else { return (None, sides) };
    let (old, new) = (std::mem::take(&mut before.compared), std::mem::take(&mut after.compared));
    (Some(ModuleDiff::between(old, new, &after.moves, secrets)), sides)
}

impl DiffInput<'_> {
    fn folder(&self, key: &str) -> PathBuf {
        crate::files::normalize(&self.top.path.join(key))
    }

    /// What one side lacks is compared as empty.
    fn convert(&self, key: Option<&str>, configs: &Configs, request: Request) -> Outcome {
        // With its variables resolved, a module's own comparison shows less than that of a called one.
        let compared_alone = Some(&self.folders).filter(|_| self.assignments.is_none());
        let request = Request { given: self.assignments.as_ref(), compared_alone, ..request };
        match key.map(|key| self.folder(key)) {
            Some(folder) if self.folders.contains(&folder) => Input::at(folder).convert(self.files, configs, request),
            None if self.label.is_empty() || self.files.kind(&self.top.path).is_some() => {
                self.top.convert(self.files, configs, request)
            }
            _ => Ok(Converted::default()),
        }
    }

    fn secrets(&self, key: Option<&str>) -> Secrets {
        match key {
            Some(key) => Input::at(self.folder(key)).secrets(self.files, self.assignments.as_ref()),
            None => self.top.secrets(self.files, self.assignments.as_ref()),
        }
    }

    fn labelled(&self, problems: Vec<Problem>) -> Vec<Problem> {
        let in_revision = |it: Problem| Problem { message: format!("in the revision of --base: {}", it.message), ..it };
        if self.label.is_empty() { problems } else { problems.into_iter().map(in_revision).collect() }
    }
}
