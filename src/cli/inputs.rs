//! From the arguments and stdin to a [`Project`].

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::args::Common;
use super::console::{Console, NAMELESS_STDIN};
use super::progress::with_progress_line;
use super::variables::undeclared;
use crate::commands::fmt::Depth;
use crate::files::{FileKind, MemoryFiles, Overlay, Problem};
use crate::project::config::{Configs, Excludes};
use crate::project::{Project, Selection};
use crate::rules::EarlierRevision;
use crate::syntax::Tree;
use crate::system::{BaseCommit, Disk, Revision, Walk, check_kind, is_included_by_units, join_names, select};

#[derive(Debug, clap::Args)]
pub struct Paths {
    /// Files or folders, or `-` for stdin
    #[arg(value_name = "PATH", default_value = ".")]
    pub paths: Vec<PathBuf>,

    /// The file that stdin stands for; its module and configuration apply
    #[arg(long, value_name = "FILE")]
    pub stdin_filename: Option<PathBuf>,

    /// Do not enter the folders inside those given
    #[arg(long)]
    pub no_recursive: bool,

    /// Do not honour .gitignore
    #[arg(long)]
    pub no_ignore: bool,

    /// Pass over a named .hcl file that is neither Terraform's nor Terragrunt's, as in a folder; for hooks
    #[arg(long)]
    pub skip_other_hcl: bool,

    /// With it, only these among the files count as given.
    #[arg(skip)]
    pub only: Option<BTreeSet<PathBuf>>,
}

impl Paths {
    /// The path under which the core knows stdin, if stdin is what is to be read.
    pub fn stdin(&self) -> Result<Option<PathBuf>, Problem> {
        match (self.paths.iter().any(|path| path == Path::new("-")), &self.stdin_filename) {
            (true, _) if self.paths.len() > 1 => Err(Problem::new("`-` cannot be given with other paths")),
            (true, Some(name)) => check_kind(name).map(|()| Some(Disk::locate(name))),
            (true, None) => Ok(Some(Disk::locate(Path::new(NAMELESS_STDIN)))),
            (false, Some(_)) => Err(Problem::new("--stdin-filename needs `-` as the path")),
            (false, None) => Ok(None),
        }
    }
}

/// Stdin, read before the progress line can start.
pub struct Stdin {
    pub path: PathBuf,
    pub tree: Arc<Tree>,
}

impl Stdin {
    pub fn read(paths: &Paths, console: &Console) -> Result<Option<Self>, Problem> {
        let Some(path) = paths.stdin()? else { return Ok(None) };
        let tree = Tree::parse(console.read_stdin()?).map_err(|error| Problem::syntax(&path, &error))?;
        Ok(Some(Self { path, tree: Arc::new(tree) }))
    }
}

/// Gives the project to `work`, which must print nothing, and returns its result and the problems met.
pub fn with_project<R>(
    paths: &Paths,
    stdin: Option<&Stdin>,
    common: &Common,
    depth: Depth,
    console: &Console,
    work: impl FnOnce(&Project) -> R,
) -> Result<(R, BTreeSet<Problem>), Problem> {
    let excludes = Excludes::new(&common.exclude, Disk::locate(Path::new(".")))?;
    let disk = stdin.map_or_else(|| Disk::new(&paths.paths), |stdin| Disk::new([&stdin.path]));
    let overrides = common.overrides(console)?;
    let nothing = MemoryFiles::default();
    let is_alone = stdin.is_some_and(|stdin| stdin.path.ends_with(NAMELESS_STDIN));
    let mut files = Overlay::new(if is_alone { &nothing } else { &disk });
    files.trees.extend(stdin.map(|stdin| (stdin.path.clone(), stdin.tree.clone())));
    Ok(with_progress_line(|progress| {
        let walk = Walk {
            is_recursive: !paths.no_recursive,
            honours_gitignore: !paths.no_ignore,
            enters_hidden: false,
            keeps_data_files: depth == Depth::Rules,
            excludes: &excludes,
            progress,
        };
        let (mut selection, mut problems) = match stdin {
            Some(stdin) if excludes.matches_named(&stdin.path) => Default::default(),
            Some(stdin) => (Selection::of_file(&stdin.path), Vec::new()),
            None => select(&paths.paths, &walk),
        };
        if paths.skip_other_hcl && stdin.is_none() {
            selection.retain(|path| FileKind::of(path) != Some(FileKind::OtherHcl) || is_included_by_units(path));
        }
        if let Some(only) = &paths.only {
            selection.retain(|path| only.contains(path));
        }
        // Asking the disk also caches the configuration of a nameless stdin, which sees no other file later.
        let configs = Configs::new(overrides);
        problems.extend(selection.drop_excluded(&disk, &configs));
        join_names(&mut selection);
        let project = Project::new(&files, selection, configs, progress);
        // Only a warning, since a hook may pass one `--var` with any few files of a repository.
        if common.given.command_line.iter().any(|given| given.name().is_some()) {
            console.warnings.extend(undeclared(&common.given.command_line, &project.variable_names()));
        }
        let result = work(&project);
        (result, project.into_problems().into_iter().chain(problems).collect())
    }))
}

/// Gives `work` the revision that `--base` names, if it is given. It is an error if git cannot give what `work` reads.
pub fn with_base<R>(
    name: Option<&str>,
    project: &Project,
    work: impl FnOnce(Option<EarlierRevision>) -> R,
) -> Result<R, Problem> {
    let Some((name, first)) = name.zip(project.selection.folders.keys().next()) else { return Ok(work(None)) };
    let (base, disk) = (BaseCommit::of_work_tree(first, name)?, Disk::new([first]));
    let revision = Revision::open(&disk, &base, &base.id)?;
    let result = work(Some(EarlierRevision { files: &revision, moved: &revision.moved_folders(None) }));
    revision.check_complete().map(|()| result)
}
