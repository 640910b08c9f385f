//! What `diff` has to say of each block or instance, gathered so that those of which it says the same are together.

use indexmap::IndexMap;

use super::addresses::pattern_of;
use super::changed_lines;
use crate::cli::Console;
use crate::cli::render::harmless;
use crate::commands::diff::{BlockDifference, ModuleDiff, PlannedAction};
use crate::files::is_variable_file;
use crate::impact::{Action, ActionCause, InstanceAction};
use crate::module::{BlockAddress, SourceLine};
use crate::schema::Argument;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Topic {
    Breaking,
    Destroyed,
    Unseen,
    Created,
    Updated,
    Moved,
    Other,
}

/// What is said of an instance, but for its address and its values. All the callers of a module share it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Statement {
    pub topic: Topic,
    /// What sorts it within its topic: whether it is in doubt, whether it only follows others, and its action.
    pub rank: (bool, bool, Option<Action>),
    /// The words after the address, such as " will be replaced (main.tf:3)".
    pub predicate: String,
    pub notes: Vec<String>,
    /// The block and the paths that differ, which keep apart what has no line to name.
    identity: Vec<String>,
}

#[derive(Clone)]
pub struct Subject<'d> {
    pub folder: Option<&'d str>,
    pub environments: &'d [String],
    pub address: &'d str,
    pub instance: Option<&'d BlockAddress>,
}

/// For each statement, the lines of differences, and for those the subjects that have them.
pub type Statements<'d> = IndexMap<Statement, IndexMap<Vec<String>, Vec<Subject<'d>>>>;

/// The differences of one address that no action has shown yet.
type Unshown<'d> = IndexMap<&'d str, Vec<(&'d BlockDifference, bool)>>;

/// Returns the data sources and settings that come or go as a whole, which need no more than their names.
pub fn add_statements<'d>(
    all: &mut Statements<'d>,
    diff: &'d ModuleDiff,
    console: &Console,
) -> Vec<&'d BlockDifference> {
    let (folder, mut unshown) = (diff.key.as_deref(), Unshown::new());
    for difference in diff.brief.as_ref().unwrap_or(&diff.differences) {
        unshown.entry(&difference.address).or_default().push((difference, false));
    }
    let mut add = |mut statement: Statement, subject: Subject<'d>, differences: &[&BlockDifference]| {
        statement.identity.extend(differences.iter().map(|it| it.path.clone()));
        all.entry(statement).or_default().entry(lines_of(differences, &subject)).or_default().push(subject);
    };
    for action in diff.actions.iter().chain(&diff.unseen_calls) {
        let (what, environments) = (&action.what, &action.environments[..]);
        let mut differences = take(&mut unshown, &what.address, environments);
        // A stand-in can lose instances by its `count`, and change those that stay.
        let repeats = |name: &str| matches!(Argument::of(name), Some(Argument::Count | Argument::ForEach));
        differences
            .retain(|it| what.action != Action::Create && repeats(&it.argument) == (what.action == Action::Delete));
        add(
            statement_of(action, console),
            Subject { folder, environments, address: "", instance: Some(&what.address) },
            &differences,
        );
    }
    for import in &diff.imports {
        let subject = Subject { folder, environments: &import.environments, address: "", instance: Some(&import.what) };
        take(&mut unshown, &import.what, subject.environments);
        add(Statement { predicate: " will be imported".into(), ..Statement::new(Topic::Created) }, subject, &[]);
    }
    let comes_or_goes = |it: &BlockDifference| it.path.is_empty() && it.before.is_none() != it.after.is_none();
    let is_whole_root = diff.has_one_side && !diff.actions.is_empty();
    let is_only_named = |it: &&BlockDifference| comes_or_goes(it) && (is_whole_root || it.instance.is_some());
    let left = unshown.into_values().flatten().filter(|(_, is_shown)| !is_shown).map(|(difference, _)| difference);
    let (named, left): (Vec<_>, Vec<_>) = left.partition(is_only_named);
    for group in left.chunk_by(|a, b| (&a.address, &a.environments) == (&b.address, &b.environments)) {
        let BlockDifference { address, instance, environments, .. } = group[0];
        let block = instance.as_ref().and_then(BlockAddress::as_resource).map(|it| it.within_module().without_key());
        let identity = vec![block.map_or_else(|| address.clone(), |it| it.to_string())];
        let subject = Subject { folder, environments, address, instance: instance.as_ref() };
        add(Statement { identity, ..Statement::new(Topic::Other) }, subject, group);
    }
    named
}

/// The differences of an instance in some environments. One that comes or goes has none to show.
fn take<'d>(unshown: &mut Unshown<'d>, address: &BlockAddress, environments: &[String]) -> Vec<&'d BlockDifference> {
    let mut taken = Vec::new();
    for (difference, is_shown) in unshown.get_mut(&*address.to_string()).into_iter().flatten() {
        let own = &difference.environments;
        if own.is_empty() || environments.is_empty() || own.iter().any(|name| environments.contains(name)) {
            *is_shown = true;
            if !difference.path.is_empty() {
                taken.push(*difference);
            }
        }
    }
    taken
}

impl Statement {
    fn new(topic: Topic) -> Self {
        let (rank, predicate, notes, identity) = Default::default();
        Self { topic, rank, predicate, notes, identity }
    }
}

fn statement_of(PlannedAction { what, .. }: &PlannedAction, console: &Console) -> Statement {
    let is_call = !what.address.is_managed();
    let (topic, done) = match what.action {
        Action::Update if is_call => (Topic::Unseen, ""),
        Action::Delete if is_call => (Topic::Destroyed, "destroyed, with all that it holds"),
        Action::Create if is_call => (Topic::Created, "created, with all that it holds"),
        Action::Replace => (Topic::Destroyed, "replaced"),
        Action::Delete => (Topic::Destroyed, "destroyed"),
        Action::Forget => (Topic::Destroyed, "removed from the state, and not destroyed"),
        Action::Create => (Topic::Created, "created"),
        Action::Update if what.lacks_a_verdict => (Topic::Updated, "updated or replaced"),
        Action::Update => (Topic::Updated, "updated in place"),
    };
    let only_follows = !what.causes.is_empty() && what.causes.iter().all(|cause| cause.follows.is_some());
    let mut statement =
        Statement { rank: (!what.is_certain, only_follows, Some(what.action)), ..Statement::new(topic) };
    let place = match (what.action, &what.causes[..]) {
        // Why an instance goes is short enough for its one line.
        (Action::Delete | Action::Forget, [ActionCause { argument, at, follows: None }]) => {
            format!("by `{argument}` at {}", place_of(at, console))
        }
        _ => {
            statement.notes.extend(what.causes.iter().filter_map(|cause| note_on(what, cause, console)));
            format!("{}{}", if what.is_at_old_line { "was at " } else { "" }, place_of(&what.at, console))
        }
    };
    statement.predicate = format!(" {} be {done} ({place})", if what.is_certain { "will" } else { "may" });
    if topic == Topic::Unseen {
        let why = match what.address {
            BlockAddress::Call(_) => "its module is not at hand",
            _ if is_variable_file(&what.at.file) => "it is not known which roots read it",
            _ => "the module that it is for is not at hand",
        };
        statement.predicate = format!(" has changed, and may do anything: {why} ({place})");
    }
    if let Some(twin) = &what.twin {
        statement.predicate += &format!(", and `{}` created with its values", pattern_of(twin));
    }
    if what.is_refused {
        statement.notes.push("It has `prevent_destroy`, so Terraform will refuse the plan.".into());
    }
    statement
}

/// An update shows its own edits as lines.
fn note_on(action: &InstanceAction, cause: &ActionCause, console: &Console) -> Option<String> {
    let (argument, place) = (&cause.argument, place_of(&cause.at, console));
    let source = cause.follows.as_ref().map(|source| match source.as_resource() {
        Some(own) if own.module == *action.address.module() => pattern_of(&BlockAddress::Resource(own.within_module())),
        _ => pattern_of(source),
    });
    match (action.action, source) {
        (Action::Replace, None) => Some(format!("because of `{argument}` ({place})")),
        (_, Some(source)) => Some(format!("because `{argument}` ({place}) follows `{source}`")),
        _ => None,
    }
}

pub fn place_of(at: &SourceLine, console: &Console) -> String {
    format!("{}:{}", console.show(&at.file), at.line)
}

/// Those that hold in only some of the subject's environments say so.
fn lines_of(differences: &[&BlockDifference], subject: &Subject) -> Vec<String> {
    let (mut lines, all) = (Vec::new(), subject.environments);
    let own_module =
        subject.instance.and_then(BlockAddress::as_resource).map(|it| it.module.as_prefix()).unwrap_or_default();
    for group in differences.chunk_by(|a, b| a.environments == b.environments) {
        let own = group[0].environments.iter().filter(|name| all.is_empty() || all.contains(name));
        let own = Vec::from_iter(own.map(String::as_str));
        if !own.is_empty() && own.len() != all.len() {
            lines.push(harmless(&format!("  in {}:", own.join(", "))));
        }
        lines.extend(group.iter().flat_map(|difference| changed_lines::of(difference, &own_module)));
    }
    lines
}
