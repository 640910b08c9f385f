//! The result of `diff` in the order in which a reviewer wants it, with what changes alike said once.

use std::collections::HashMap;

use indexmap::{IndexMap, IndexSet};

use super::addresses::{exactly, keys_of, listed, pattern_of};
use super::statements::{Statement, Statements, Subject, Topic, add_statements, place_of};
use crate::cli::Console;
use crate::cli::render::count;
use crate::commands::diff::{BlockDifference, ModuleDiff};
use crate::impact::Action;
use crate::module::AddressPath;

/// Of the instances of one block that change in the same arguments, this many are shown with their values.
const MAX_VARIANTS: usize = 3;
/// So many instances of one block get a line each if they go, and half as many if they come.
const MAX_OWN_LINES: usize = 12;
/// Of more folders in one headline, only the number is given.
const MAX_FOLDERS: usize = 4;

pub struct Paragraph {
    pub topic: Topic,
    /// What stands between backticks in these and in the notes is the user's text.
    pub headlines: Vec<Headline>,
    pub notes: Vec<String>,
    /// Each starts with `- `, `+ ` or two spaces.
    pub lines: Vec<String>,
}

pub struct Headline {
    /// With its folders, where several are compared.
    pub subject: String,
    /// The rest of the sentence. It is empty, or starts with a space or a colon.
    pub predicate: String,
}

/// They are sorted by topic.
pub fn of(diffs: &[ModuleDiff], console: &Console) -> Vec<Paragraph> {
    let (mut statements, mut others) = (Statements::new(), Vec::new());
    for diff in diffs {
        let only_named = add_statements(&mut statements, diff, console);
        for it in &diff.breaks {
            let place = it.at.as_ref().map(|at| format!(" ({})", place_of(at, console))).unwrap_or_default();
            others.push(one_line(Topic::Breaking, diff, &it.address, format!(" {}{place}", it.what)));
        }
        others.extend(moves(diff).chain(new_and_gone(diff, &only_named)));
        if !diff.readers_of_locals.is_empty() {
            let readers = listed(diff.readers_of_locals.iter().cloned());
            others.push(one_line(Topic::Other, diff, "locals", format!(" that change also reach {readers}")));
        }
    }
    statements.sort_by(|a, _, b, _| (a.topic, a.rank).cmp(&(b.topic, b.rank)));
    let mut all = of_statements(statements);
    all.extend(others);
    all.sort_by_key(|paragraph| paragraph.topic);
    all
}

fn of_statements(statements: Statements) -> Vec<Paragraph> {
    let (mut paragraphs, mut by_content) = (Vec::<Paragraph>::new(), HashMap::new());
    for (Statement { topic, rank: (.., action), predicate, notes, .. }, variants) in statements {
        let mut variants = Vec::from_iter(variants);
        // Without an address of its own, a block of one folder is not that of another.
        if variants.len() > MAX_VARIANTS + 1 && variants[0].1[0].instance.is_some() {
            let rest = variants.drain(MAX_VARIANTS..).flat_map(|(_, subjects)| subjects).collect();
            variants.push((vec!["  (the same arguments, with other values)".into()], rest));
        }
        for (lines, subjects) in variants {
            // Other blocks with just these lines join them, as after a change of `default_tags`.
            let (may_join, mut position) = (subjects[0].instance.is_some() && !lines.is_empty(), paragraphs.len());
            if may_join {
                position = *by_content.entry((topic, notes.clone(), lines.clone())).or_insert(position);
            }
            if position == paragraphs.len() {
                paragraphs.push(Paragraph { topic, headlines: Vec::new(), notes: notes.clone(), lines });
            }
            let own_lines = match action {
                Some(Action::Delete | Action::Forget) => MAX_OWN_LINES,
                Some(Action::Create) => MAX_OWN_LINES / 2,
                _ => 1,
            };
            paragraphs[position].headlines.extend(headlines(&subjects, &predicate, own_lines));
        }
    }
    paragraphs
}

/// One for the instances of a block if they are more than `own_lines`, and one for all the folders that have the same.
fn headlines(subjects: &[Subject], predicate: &str, own_lines: usize) -> Vec<Headline> {
    let mut by_block = IndexMap::<_, Vec<&Subject>>::new();
    for subject in subjects {
        let block = subject.instance.map_or_else(|| subject.address.into(), pattern_of);
        by_block.entry((subject.folder, subject.environments, block)).or_default().push(subject);
    }
    let mut folders = IndexMap::<_, Vec<&str>>::new();
    for ((folder, environments, block), alike) in by_block {
        let only_in =
            if environments.is_empty() { String::new() } else { format!(" (in {})", environments.join(", ")) };
        let keys = alike.iter().map(|subject| subject.instance.map(keys_of).unwrap_or_default());
        let sentences = if alike.len() > own_lines {
            vec![(block, format!("{only_in}{predicate}: {}, {}", count(alike.len(), "instance"), listed(keys)))]
        } else {
            let address = |subject: &&Subject| subject.instance.map_or(block.clone(), exactly);
            alike.iter().map(|subject| (address(subject), format!("{only_in}{predicate}"))).collect()
        };
        for sentence in sentences {
            folders.entry(sentence).or_default().extend(folder);
        }
    }
    let headline = |((subject, predicate), folders): ((String, String), Vec<&str>)| Headline {
        subject: in_folders(&folders, &subject),
        predicate,
    };
    folders.into_iter().map(headline).collect()
}

fn in_folders(folders: &[&str], subject: &str) -> String {
    match folders.len() {
        0 => subject.into(),
        1..=MAX_FOLDERS => format!("{}: {subject}", folders.join(", ")),
        many => format!("{} and {} more: {subject}", folders[..2].join(", "), many - 2),
    }
}

/// Where a whole call moves, that is one line.
fn moves(diff: &ModuleDiff) -> impl Iterator<Item = Paragraph> {
    let mut by_ends = IndexMap::<_, Vec<_>>::new();
    for (from, to) in &diff.moved {
        let (AddressPath(mut old), AddressPath(mut new)) = (from.into(), to.into());
        while let ([.., _, a], [.., _, b]) = (&old[..], &new[..])
            && a == b
        {
            old.pop();
            new.pop();
        }
        by_ends.entry([old, new].map(|end| pattern_of(&AddressPath(end).to_address()))).or_default().push((from, to));
    }
    by_ends.into_iter().map(|([old, new], moves)| match moves[..] {
        [(from, to)] => one_line(Topic::Moved, diff, &from.to_string(), format!(" has moved to `{to}`")),
        _ => one_line(Topic::Moved, diff, &old, format!(" has moved to `{new}`: {}", count(moves.len(), "instance"))),
    })
}

fn new_and_gone(diff: &ModuleDiff, blocks: &[&BlockDifference]) -> Vec<Paragraph> {
    let mut paragraphs = Vec::new();
    for (word, is_new) in [("new", true), ("gone", false)] {
        let alike = blocks.iter().filter(|it| it.after.is_some() == is_new);
        let names =
            IndexSet::<_>::from_iter(alike.map(|it| it.instance.as_ref().map_or(it.address.clone(), pattern_of)));
        if !names.is_empty() {
            paragraphs.push(one_line(
                Topic::Other,
                diff,
                &format!("also {word}"),
                format!(": {}", listed(names.into_iter())),
            ));
        }
    }
    paragraphs
}

fn one_line(topic: Topic, diff: &ModuleDiff, subject: &str, predicate: String) -> Paragraph {
    let headline = Headline { subject: in_folders(diff.key.as_deref().as_slice(), subject), predicate };
    Paragraph { topic, headlines: vec![headline], notes: Vec::new(), lines: Vec::new() }
}
