//! Picks the changes for one round: those that do not touch each other, and that pass the proof together.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::proof::{ProofObjection, Prover};
use super::{Change, Level};
use crate::edit::{Edit, Edits, Trees};
use crate::files::Files;
use crate::module::Secrets;
use crate::syntax::Span;

/// Something that has changes to offer, best first.
pub trait Proposer {
    /// The best one that is left.
    fn change(&self) -> Option<&Change>;

    fn change_mut(&mut self) -> Option<&mut Change>;

    /// Drops it, and goes on to the next.
    fn refuse(&mut self, reason: &str);
}

/// Returns the positions of the proposers whose changes are made, and the files as those leave them.
pub fn select_round<P: Proposer>(
    prover: &mut Prover,
    proposers: &mut [P],
    is_wanted: &dyn Fn(usize, &P) -> bool,
) -> Option<(Vec<usize>, Trees)> {
    loop {
        // Several proposers can have one change.
        let (mut round, mut sharers) = (Round::default(), Vec::<Vec<usize>>::new());
        for (position, proposer) in proposers.iter().enumerate().filter(|(position, it)| is_wanted(*position, it)) {
            if let Some(taken) = proposer.change().and_then(|change| round.take(change)) {
                sharers.resize(round.changes.len(), Vec::new());
                sharers[taken].push(position);
            }
        }
        if round.changes.is_empty() {
            return None;
        }
        let objections = match prover.prove(&round.changes) {
            Ok(proof) => return Some((sharers.concat(), proof.trees)),
            Err(objections) => objections,
        };
        for (taken, objection) in objections {
            for &position in &sharers[taken] {
                match (&objection, proposers[position].change_mut()) {
                    (ProofObjection::NeedsReview(why), Some(change)) => {
                        change.level.lower_to(&Level::Review(why.clone()))
                    }
                    (ProofObjection::NeedsReview(reason) | ProofObjection::Refused(reason), _) => {
                        proposers[position].refuse(reason)
                    }
                }
            }
        }
    }
}

/// Changes whose edits do not touch each other.
#[derive(Default)]
struct Round<'a> {
    changes: Vec<&'a Change>,
    positions: HashMap<&'a [Edits], Option<usize>>,
    /// By file and place. Several new members may share a place.
    by_file: BTreeMap<&'a Path, BTreeMap<Span, &'a Edit>>,
}

impl<'a> Round<'a> {
    /// Takes the whole change unless it touches another, and gives its position. Identical changes share one.
    fn take(&mut self, change: &'a Change) -> Option<usize> {
        if let Some(&known) = self.positions.get(&change.edits[..]) {
            // The proof must hold it to the stricter level.
            if let (Some(position), true) = (known, change.is_safe()) {
                self.changes[position] = change;
            }
            return known;
        }
        let edits = change.all_edits();
        let position = edits.iter().all(|edit| !self.touches(edit)).then_some(self.changes.len());
        self.positions.insert(&change.edits, position);
        if position.is_some() {
            self.changes.push(change);
            for edit in edits {
                self.by_file.entry(&edit.path).or_default().entry(edit.span).or_insert(edit);
            }
        }
        position
    }

    fn touches(&self, edit: &Edit) -> bool {
        let Some(edits) = self.by_file.get(&*edit.path) else { return false };
        let up_to_its_end = edits.range(..=Span { start: edit.span.end, end: u32::MAX });
        let mut near = up_to_its_end.rev().take_while(|(other, _)| other.end >= edit.span.start);
        let is_empty = |span: &Span| span.start == span.end;
        near.any(|(other, there)| match (is_empty(other), is_empty(&edit.span)) {
            (true, true) => !(edit.appends && there.appends),
            (false, false) => other.start < edit.span.end && edit.span.start < other.end,
            _ => true,
        })
    }
}

/// Drops the changes that would write a secret into source where it does not stand already.
pub fn drop_leaks(files: &dyn Files, proposers: &mut [impl Proposer], secrets: &Secrets) {
    let (mut sources, mut verdicts) = (HashMap::new(), HashMap::new());
    for proposer in proposers {
        while let Some(change) = proposer.change() {
            if !*verdicts.entry(change.edits.clone()).or_insert_with(|| leaks(files, &mut sources, change, secrets)) {
                break;
            }
            proposer.refuse("a sensitive value is never copied into the source");
        }
    }
}

fn leaks(files: &dyn Files, sources: &mut HashMap<PathBuf, Vec<u8>>, change: &Change, secrets: &Secrets) -> bool {
    let found_in = |text: &[u8]| secrets.find(text).map(|at| text[at].to_ascii_lowercase()).collect::<Vec<_>>();
    let edits = change.all_edits();
    let written: Vec<_> = edits.iter().flat_map(|edit| found_in(edit.text.as_bytes())).collect();
    if written.is_empty() {
        return false;
    }
    let mut replaced = HashSet::new();
    for edit in edits {
        let source = sources.entry(edit.path.clone()).or_insert_with(|| files.read(&edit.path).unwrap_or_default());
        replaced.extend(found_in(source.get(edit.span.range()).unwrap_or_default()));
    }
    written.iter().any(|secret| !replaced.contains(secret))
}
