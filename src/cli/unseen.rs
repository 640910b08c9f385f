//! The one line that says what a command could not look at.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::Console;
use super::render::count;
use crate::module::{Unseen, UnseenKind};

/// What one such thing is called, what holds of it, and how to let tfcanon see it.
fn words(kind: UnseenKind) -> (&'static str, &'static str, &'static str) {
    match kind {
        UnseenKind::CallNotDownloaded => ("module call", "not downloaded", "run `terraform init`"),
        UnseenKind::CallNotFollowed => ("module call", "not followed", ""),
        UnseenKind::UnitNotDownloaded => ("unit", "not downloaded", "run `terragrunt init`"),
        UnseenKind::UnitNotEvaluated => ("unit", "not evaluated", ""),
        UnseenKind::PartOfUnit => ("unit setting", "not known", ""),
        UnseenKind::VariableWithoutValue => ("variable", "without a value", "give `--var` or `--var-file`"),
        UnseenKind::TooManyEnvironments => ("root", "with too many environments", "list them in .tfcanon.hcl"),
        UnseenKind::FilesNotCompared => ("value", "with files that are not compared", ""),
        UnseenKind::OutsideSparseCheckout => {
            ("changed file", "outside the sparse checkout", "run `git sparse-checkout disable`")
        }
        UnseenKind::Remark => ("other note", "", ""),
    }
}

/// A single thing is named. Of more there are counts, and `--verbose` names them.
pub fn summary(all: &BTreeSet<Unseen>) -> Option<String> {
    let with_remedy = |text: String, kind| match words(kind).2 {
        "" => text,
        remedy => format!("{text} ({remedy})"),
    };
    let (all, mut parts) = (Vec::from_iter(all), Vec::new());
    match all[..] {
        [] => return None,
        [Unseen { kind: UnseenKind::Remark, text }] => return Some(format!("note: {text}")),
        [Unseen { kind, text }] => return Some(format!("not seen: {}", with_remedy(text.clone(), *kind))),
        [Unseen { kind: UnseenKind::Remark, .. }, ..] => {
            return Some(format!("{} notes; --verbose lists them", all.len()));
        }
        _ => {}
    }
    for alike in all.chunk_by(|a, b| a.kind == b.kind) {
        let (noun, state, _) = words(alike[0].kind);
        parts.push(with_remedy(format!("{} {state}", count(alike.len(), noun)).trim_end().into(), alike[0].kind));
    }
    Some(format!("not seen: {}; --verbose lists them", parts.join(", ")))
}

/// The command that allows the edits in these files, which lie outside the paths given. `start` has those paths.
pub fn command_allowing<'p>(
    start: &[String],
    files: impl IntoIterator<Item = &'p PathBuf>,
    console: &Console,
) -> Option<String> {
    let folders: BTreeSet<&Path> = files.into_iter().filter_map(|file| file.parent()).collect();
    let words = start.iter().cloned().chain(folders.iter().map(|folder| console.show(folder)));
    let quoted: Vec<_> = words.map(|word| shlex::try_quote(&word).map_or(word.clone(), Into::into)).collect();
    let command = quoted.join(" ");
    (!folders.is_empty())
        .then(|| format!("Some edits belong outside the paths given. `tfcanon {command}` allows them."))
}
