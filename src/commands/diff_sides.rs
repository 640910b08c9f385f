//! `diff`: pairs the modules of the old and the new side, and compares each pair.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::diff::ModuleDiff;
use super::diff_environments::{merged, pair_environments};
use super::diff_input_files::{RootInputs, changed_input_files};
use super::diff_locals::fold_locals;
use super::json::{SourceInput, key_of, roots_among};
use crate::files::{Files, MovedFolders, PinnedFiles, Problem, WithoutDownloads, normalize};
use crate::impact::{alike_lookups, breaks_for_callers};
use crate::module::{Assignment, Given, InputSet, MAX_INPUT_SETS, Moves, Secrets, Unseen};
use crate::project::config::Configs;
use crate::project::parallel;
use crate::snapshot::Omission;
use crate::transpile::{Converted, JsonScope, Request, RootEnvironments};

/// How far data sources that have moved are followed to those that read them. Each step costs an evaluation.
const MAX_LOOKUP_CHAIN: usize = 8;

/// The old or the new source.
pub struct DiffInput<'a> {
    pub top: &'a SourceInput,
    pub files: &'a dyn Files,
    pub assignments: Option<Given>,
    /// Its own configuration, which is asked only for the environments that it lists.
    pub configs: &'a Configs,
    /// Whether it is the revision of --base.
    pub is_base: bool,
    /// With --recursive, its modules.
    pub folders: BTreeSet<PathBuf>,
    /// With --recursive, its variable files and those of Terragrunt and of Stacks.
    pub input_files: BTreeSet<PathBuf>,
    /// Where this side has the folders that have moved since.
    pub moved: &'a MovedFolders,
}

type Conversion = Result<Converted, Vec<Problem>>;

pub struct ComparedPair {
    /// `None` if a side has problems.
    pub diff: Option<ModuleDiff>,
    /// For each side in each environment: its path, and its notes or problems.
    pub sides: Vec<(PathBuf, Conversion)>,
}

/// One side of one pair.
struct Side<'a> {
    of: &'a DiffInput<'a>,
    files: PinnedFiles<'a>,
    path: PathBuf,
    /// `None` where only the other side has the module. It is then compared as empty.
    input: Option<SourceInput>,
    given: Option<Given>,
}

/// One pair or, if `is_recursive`, one for each folder that either side has.
pub fn compare_sides(
    mut sides: [DiffInput; 2],
    is_recursive: bool,
    configs: &Configs,
    request: Request,
) -> Vec<ComparedPair> {
    if request.scope == JsonScope::Instances {
        for side in &mut sides {
            side.folders = roots_among(side.files, &side.folders);
        }
    }
    let [old, new] = &sides;
    let moved_away = BTreeSet::from_iter(new.folders.iter().map(|folder| old.moved.earlier(folder)));
    let only_old = old.folders.iter().filter(|folder| !moved_away.contains(folder.as_path()));
    let of_new = new.folders.iter().map(|folder| key_of(folder, &new.top.path));
    let keys: BTreeSet<_> = of_new.chain(only_old.map(|folder| key_of(folder, &old.top.path))).map(Some).collect();
    let changed = changed_input_files(old, new, configs);
    let outcomes = parallel::map(&if is_recursive { Vec::from_iter(keys) } else { vec![None] }, |key| {
        // The new side goes first, so that its configuration holds for a revision too.
        let after = new.side(key.as_deref(), configs);
        let before = old.side(key.as_deref(), configs);
        let mut pair = compare_pair([&before, &after], configs, request);
        if let Some(diff) = &mut pair.diff {
            diff.key.clone_from(key);
            diff.has_one_side = before.input.is_none() || after.input.is_none();
        }
        (pair, RootInputs::of([&before, &after].map(|side| (&side.files, &*side.path)), &changed))
    });
    let (mut pairs, roots): (Vec<_>, Vec<_>) = outcomes.into_iter().unzip();
    if new.assignments.as_ref().is_none_or(|given| given.files().next().is_none()) {
        for file in changed.iter().filter(|file| file.may_reach_an_unseen_root(&roots)) {
            pairs.push(ComparedPair { diff: Some(file.to_diff()), sides: Vec::new() });
        }
    }
    pairs
}

fn compare_pair(sides: [&Side; 2], configs: &Configs, request: Request) -> ComparedPair {
    if request.scope != JsonScope::Instances {
        return compare_in(sides, [&InputSet::default(); 2], configs, request);
    }
    let named_files =
        sides.map(|side| Vec::from_iter(side.given.iter().flat_map(Given::files).map(|it| it.file_name())));
    let has_own_files = named_files[0] != named_files[1];
    let environments = sides.map(Side::environments);
    // A unit that only one side has downloaded is compared by its source and inputs.
    if environments.iter().any(|it| it.is_cached) && environments.iter().any(|it| it.is_not_downloaded) {
        let files = sides.map(|side| WithoutDownloads(&side.files));
        let [old, new] = [0, 1].map(|at| {
            let Side { of, path, input, given, .. } = sides[at];
            Side {
                of,
                files: PinnedFiles::new(&files[at]),
                path: path.clone(),
                input: input.clone(),
                given: given.clone(),
            }
        });
        return compare_pair([&old, &new], configs, request);
    }
    let has_too_many = |side: &Side, found: &RootEnvironments| {
        found.sets.len() > MAX_INPUT_SETS && side.given.as_ref().is_none_or(|given| given.listed.is_empty())
    };
    let is_cut_short = has_too_many(sides[1], &environments[1]);
    let pairs = pair_environments(environments, has_own_files);
    let outcomes = parallel::map(&pairs, |pair| match &pair.sides {
        [Some(old), Some(new)] => {
            compare_in(sides, [old, new], configs, Request { invocation: pair.invocation, ..request })
        }
        _ => ComparedPair { diff: Some(pair.added_or_removed()), sides: Vec::new() },
    });
    let (mut diffs, mut sides) = (Vec::new(), Vec::new());
    for (pair, outcome) in pairs.iter().zip(outcomes) {
        if outcome.diff.is_none() {
            return outcome;
        }
        diffs.extend(outcome.diff.map(|diff| (pair, diff)));
        sides.extend(outcome.sides);
    }
    let mut diff = merged(diffs);
    if is_cut_short {
        let Unseen { kind, text } = Unseen::too_many_environments();
        diff.omissions.push(Omission { kind, address: "(all)".into(), why: text });
    }
    ComparedPair { diff: Some(diff), sides }
}

/// The sides are freed here, all but their notes, as a repository may have thousands of modules.
fn compare_in([old, new]: [&Side; 2], sets: [&InputSet; 2], configs: &Configs, request: Request) -> ComparedPair {
    let mut after = new.convert(sets[1], configs, request);
    let mut moves = after.as_ref().map(|it| it.moves.clone()).unwrap_or_default();
    let mut before = old.convert(sets[0], configs, Request { moves: Some(&moves), ..request });
    // A data source that has only got another address gives what it gave, and so may one that reads it.
    for _ in 0..MAX_LOOKUP_CHAIN {
        let (Ok(was), Ok(is)) = (&before, &after) else { break };
        let aliases = alike_lookups(&was.compared.snapshot, &is.compared.snapshot, &moves);
        if aliases == moves.aliases {
            break;
        }
        let names = Arc::new(Moves::of_aliases(aliases.clone()));
        Arc::make_mut(&mut moves).aliases = aliases;
        after = new.convert(sets[1], configs, Request { moves: Some(&names), ..request });
        before = old.convert(sets[0], configs, Request { moves: Some(&moves), ..request });
    }
    let known_secrets = OnceCell::new();
    let secrets = || {
        let find = || {
            let mut secrets = old.secrets(sets[0]);
            secrets.add_all(&new.secrets(sets[1]));
            secrets
        };
        known_secrets.get_or_init(find).clone()
    };
    let between = |before: &mut Conversion, after: &mut Conversion| {
        let (before, after) = before.as_mut().ok().zip(after.as_mut().ok())?;
        let compared = [&mut before.compared, &mut after.compared].map(std::mem::take);
        Some(ModuleDiff::between(compared, [&before.moves, &moves], secrets))
    };
    let mut diff = between(&mut before, &mut after);
    if let Some(diff) = diff.as_mut().filter(|it| !it.differences.is_empty() && new.given.is_none()) {
        let [mut was, mut is] =
            [old, new].map(|side| side.convert(sets[0], configs, Request { keeps_locals: true, ..request }));
        if let Some(by_name) = between(&mut was, &mut is) {
            fold_locals(diff, by_name);
        }
        if [old, new].iter().all(|side| side.input.as_ref().is_some_and(|input| input.is_folder(&side.files))) {
            diff.breaks = breaks_for_callers([old, new].map(|side| (&side.files as &dyn Files, &*side.path)));
        }
    }
    let described =
        |(side, outcome): (&Side, Conversion)| (side.path.clone(), outcome.map_err(|all| side.of.labelled(all)));
    ComparedPair { diff, sides: [(old, before), (new, after)].map(described).into() }
}

impl<'a> DiffInput<'a> {
    fn side(&'a self, key: Option<&str>, configs: &Configs) -> Side<'a> {
        let today = key.map_or(self.top.path.clone(), |key| normalize(&self.top.path.join(key)));
        let path = self.moved.earlier(&today).to_owned();
        let is_there = match key {
            Some(_) => self.folders.contains(&path) || path != today,
            None => !self.is_base || self.files.kind(&path).is_some(),
        };
        let input = is_there.then(|| SourceInput { path: path.clone(), stdin: self.top.stdin.clone() });
        let given = self.assignments.as_ref().map(|given| self.as_it_was(given, &today, configs));
        Side { of: self, files: PinnedFiles::new(self.files), path, input, given }
    }

    /// With the environments that the configuration lists, and with each path as this side has it.
    fn as_it_was(&self, given: &Given, today: &Path, configs: &Configs) -> Given {
        let mut given = given.clone();
        let earlier = self.moved.earlier(today);
        let own = self.configs.given_to(self.files, earlier);
        if self.is_base && own.listed_for(earlier).next().is_some() {
            given.listed.clone_from(&own.listed);
        }
        // A revision from before the list was written is taken to have had today's environments.
        let of_today = configs.given_to(self.files, today);
        for set in of_today.listed_for(today).filter(|_| given.listed.is_empty()).collect::<Vec<_>>() {
            let var_files = set.var_files.iter().map(|path| self.moved.earlier_file(path));
            let var_files = var_files.filter(|path| self.files.kind(path).is_some()).collect();
            given.listed.push((self.moved.earlier(today).into(), InputSet { var_files, ..set.clone() }));
        }
        for assignment in &mut given.command_line {
            if let Assignment::File(path) = assignment {
                *path = self.moved.earlier_file(path);
            }
        }
        // A variable file that has been committed since gave the revision nothing.
        given.command_line.retain(|it| !self.is_base || it.file().is_none_or(|it| self.files.kind(it).is_some()));
        given
    }

    fn labelled(&self, problems: Vec<Problem>) -> Vec<Problem> {
        let in_revision = |it: Problem| Problem { message: format!("in the revision of --base: {}", it.message), ..it };
        if self.is_base { problems.into_iter().map(in_revision).collect() } else { problems }
    }
}

impl Side<'_> {
    fn environments(&self) -> RootEnvironments {
        let root = self.input.as_ref().zip(self.given.as_ref());
        root.map(|(input, given)| RootEnvironments::of(&self.files, &input.path, given)).unwrap_or_default()
    }

    fn given_in(&self, set: &InputSet) -> Option<Given> {
        let given = self.given.as_ref()?;
        let files = set.var_files.iter().cloned().map(Assignment::File);
        let command_line = files.chain(given.command_line.iter().cloned()).collect();
        let workspace_name = set.workspace_name.clone().or(given.workspace_name.clone());
        Some(Given { command_line, workspace_name, ..given.clone() })
    }

    fn convert(&self, set: &InputSet, configs: &Configs, request: Request) -> Conversion {
        let Some(input) = &self.input else { return Ok(Converted::default()) };
        // With its variables resolved, a module's own comparison shows less than that of a called one.
        let (given, compared_alone) = (self.given_in(set), self.given.is_none().then_some(&self.of.folders));
        input.convert(&self.files, configs, Request { given: given.as_ref(), compared_alone, ..request })
    }

    fn secrets(&self, set: &InputSet) -> Secrets {
        let Some(input) = &self.input else { return Secrets::default() };
        let mut secrets = input.secrets(&self.files, self.given.as_ref());
        if !set.var_files.is_empty() {
            secrets.add_all(&input.secrets(&self.files, self.given_in(set).as_ref()));
        }
        secrets
    }
}
