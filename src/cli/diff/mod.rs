//! `tfcanon diff`.

mod addresses;
mod changed_lines;
mod json;
mod markdown;
mod paragraphs;
mod statements;
mod summary;
mod text;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::convert::{ValueOptions, Variables, input_at, report};
use super::module_folders::{FoundSource, ModuleSearch};
use super::{Common, Console, Status};
use crate::commands::diff_sides::{DiffInput, compare_sides};
use crate::commands::json::SourceInput;
use crate::files::{Files, MovedFolders, Problem};
use crate::impact::Action;
use crate::module::{Assignment, Given, Unseen, UnseenKind};
use crate::project::config::Configs;
use crate::snapshot::Omission;
use crate::system::{BaseCommit, Disk, Revision};
use crate::transpile::{JsonScope, JsonView, Request};

const AFTER_HELP: &str = "\
Examples:
  tfcanon diff --base main --instances   What this branch will create, replace and destroy
  tfcanon diff --base main --instances --fail-on delete,replace --format markdown
  tfcanon diff --base main --recursive   What it changes in any module, whatever the inputs
  tfcanon diff old/ new/                 What a change does to one module, whatever its layout
  tfcanon diff . . --old-var-file stage.tfvars --new-var-file prod.tfvars --instances

Exit status:
  0  no difference
  2  an error
  3  they differ, or with --fail-on, one of those actions may happen";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct DiffArgs {
    /// The old module or file, or `-` for stdin. With --base, the one path to compare [default: .]
    #[arg(value_name = "A", required_unless_present = "base")]
    before: Option<PathBuf>,

    /// The new one
    #[arg(value_name = "B", required_unless_present = "base", conflicts_with = "base")]
    after: Option<PathBuf>,

    /// Compare with this git revision, or with where the branch left it, with the local modules that are called and the files that are read
    #[arg(long, value_name = "REV", conflicts_with = "stdin_filename")]
    base: Option<String>,

    /// Say what a plan would do with each resource instance, in every environment
    #[arg(long)]
    instances: bool,

    /// Compare every module in and below the folders; with --instances, every root
    #[arg(long)]
    recursive: bool,

    /// With --recursive, do not honour .gitignore
    #[arg(long, requires = "recursive")]
    no_ignore: bool,

    /// Exit with 3 only if one of these actions will or may happen: replace, delete, update, create, forget
    #[arg(long, value_name = "LIST", value_delimiter = ',', requires = "instances", value_parser = action_named)]
    fail_on: Vec<Action>,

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
    /// For a comment on a pull request
    Markdown,
}

fn action_named(text: &str) -> Result<Action, String> {
    let names = Action::ALL.map(Action::name);
    let refusal = || format!("it is none of {}{}", names.join(", "), Problem::suggestion(text, names));
    Action::ALL.into_iter().find(|action| action.name() == text).ok_or_else(refusal)
}

pub fn run(args: DiffArgs, console: &Console) -> Result<Status, Problem> {
    let [old, new] = inputs(&args, console)?;
    let (old_disk, new_disk) = (Disk::new([&old.path]), Disk::new([&new.path]));
    let base = args.base.as_ref().map(|name| BaseCommit::find(&old.path, name)).transpose()?;
    let mut revision = base.as_ref().map(|base| Revision::open(&old_disk, base, &base.id)).transpose()?;
    let other_side = base.as_ref().and_then(|base| Some(Revision::open(&new_disk, base, base.other_side.as_ref()?)));
    let (mut other_side, configs) = (other_side.transpose()?, Configs::new(args.common.overrides(console)?));
    let [old_assignments, new_assignments] = assignments(&args)?;
    for revision in revision.iter_mut().chain(&mut other_side) {
        revision.share_untracked_variables(|path| old_assignments.iter().flat_map(Given::files).any(|it| it == path));
    }
    let moved = revision.as_ref().map(|revision| revision.moved_folders(other_side.as_ref()));
    let (none, old_configs) = (MovedFolders::default(), Configs::new(configs.overrides().clone().without_warnings()));
    let mut old = DiffInput {
        top: &old,
        files: revision.as_ref().map_or(&old_disk as &dyn Files, |it| it),
        assignments: old_assignments,
        configs: &old_configs,
        is_base: base.is_some(),
        folders: BTreeSet::new(),
        input_files: BTreeSet::new(),
        moved: moved.as_ref().unwrap_or(&none),
    };
    let mut new = DiffInput {
        top: &new,
        files: other_side.as_ref().map_or(&new_disk as &dyn Files, |it| it),
        assignments: new_assignments,
        configs: &configs,
        is_base: false,
        folders: BTreeSet::new(),
        input_files: BTreeSet::new(),
        moved: &none,
    };
    if args.recursive {
        if [&old, &new].iter().any(|side| !side.top.is_folder(side.files) && !side.top.is_folder(new.files)) {
            return Err(Problem::new("--recursive needs folders"));
        }
        let search = ModuleSearch {
            common: &args.common,
            honours_gitignore: !args.no_ignore,
            takes_units: true,
            configs: &configs,
            console,
        };
        for (side, revision, disk) in [(&mut new, &other_side, &new_disk), (&mut old, &revision, &old_disk)] {
            FoundSource { folders: side.folders, input_files: side.input_files } = match revision {
                Some(revision) => search.among(&side.top.path, revision, disk)?,
                None => search.on_disk(&side.top.path, disk)?,
            };
        }
        if revision.is_some() {
            // git may track a folder that it is told to ignore.
            let is_there = |folder: &&PathBuf| {
                !SourceInput::at(PathBuf::clone(folder)).is_bare_folder(new.files) && new.files.kind(folder).is_some()
            };
            new.folders.extend(Vec::from_iter(old.folders.iter().filter(is_there).cloned()));
        }
    } else if let Some(bare) = bare_folder(&old, &new, revision.is_some()) {
        return Err(Problem::in_file(bare, "holds no module; --recursive compares those in the folders below it"));
    }

    let scope = match args.instances {
        true => JsonScope::Instances,
        false if args.base.is_some() || args.recursive || new.assignments.is_some() => JsonScope::WithAllItReads,
        false => JsonScope::Source,
    };
    let request = Request { view: JsonView::Compared, scope, as_written: args.values.as_written, ..Request::default() };
    let (mut diffs, mut sides) = (Vec::new(), Vec::new());
    let pairs = compare_sides([old, new], args.recursive, &configs, request);
    for revision in revision.iter().chain(&other_side) {
        revision.check_complete()?;
        for path in &revision.changes_left_out {
            console.note_unseen(
                Unseen::new(UnseenKind::OutsideSparseCheckout, "it is not checked out").at(&console.show(path)),
            );
        }
        for path in &revision.submodules_left_out {
            console.note_unseen(
                Unseen::remark("this submodule has changed, and is not checked out").at(&console.show(path)),
            );
        }
    }
    for pair in pairs {
        // What holds of both revisions is said once.
        for (path, outcome) in pair.sides {
            sides.extend(report(outcome, Some(&console.show(&path)), console));
        }
        diffs.extend(pair.diff);
    }
    // The folder that was given needs no name if it is the only one.
    if let ([only], DiffFormat::Text | DiffFormat::Markdown) = (&mut diffs[..], args.format) {
        only.key.take_if(|key| key == ".");
    }
    if !console.has_failed() {
        args.variables.check_names(&sides)?;
    } else if !args.recursive {
        return Ok(Status::Failed);
    }
    for diff in diffs.iter().filter(|_| !matches!(args.format, DiffFormat::Json)) {
        for unseen in diff.omissions.iter().map(Omission::to_unseen) {
            console.note_unseen(if let Some(key) = &diff.key { unseen.at(key) } else { unseen });
        }
    }
    match args.format {
        DiffFormat::Text => text::print(&diffs, &args, console),
        DiffFormat::Json => console.print(format!("{:#}\n", json::of(&diffs, console))),
        DiffFormat::Markdown => console.print(markdown::render(&diffs, &args, console)),
    }
    // An environment that was not compared may hold anything.
    if diffs.iter().flat_map(|diff| &diff.omissions).any(|it| it.kind == UnseenKind::TooManyEnvironments) {
        return Ok(Status::reported_if(true));
    }
    if args.fail_on.is_empty() {
        return Ok(Status::reported_if(diffs.iter().any(|diff| !diff.differences.is_empty())));
    }
    let mut actions = diffs.iter().flat_map(|diff| diff.actions.iter().chain(&diff.unseen_calls));
    Ok(Status::reported_if(actions.any(|it| args.fail_on.iter().any(|listed| it.what.may_be(*listed)))))
}

fn inputs(args: &DiffArgs, console: &Console) -> Result<[SourceInput; 2], Problem> {
    let before = args.before.as_deref().unwrap_or(Path::new("."));
    let (paths, is_stdin) = ([before, args.after.as_deref().unwrap_or(before)], |path: &Path| path == Path::new("-"));
    if paths.into_iter().all(is_stdin) {
        return Err(Problem::new("only one side can be stdin"));
    }
    let input = |path: &Path| {
        let is_the_other = !is_stdin(path) && paths.into_iter().any(is_stdin);
        let name = if is_the_other { None } else { args.stdin_filename.as_deref() };
        input_at(path, name, console)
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
    let mut bare =
        [old, new].into_iter().filter(|side| side.top.is_bare_folder(side.files) && !side.top.is_unit(side.files));
    bare.nth(usize::from(has_revision)).map(|side| &*side.top.path)
}
