//! Repeats checking, proving and editing until no wanted fix is left.

use std::path::PathBuf;

use super::ProofScope;
use super::select::{drop_leaks, select_round};
use super::verify::Prover;
use crate::edit::{Layout, Level};
use crate::files::{Files, Overlay, PinnedFiles, Problem};
use crate::module::Secrets;
use crate::rules::Finding;

/// Fixes that touch each other take a round each; more rounds than this mean that they undo each other.
const MAX_ROUNDS: usize = 32;
/// For a report, fixes that touch each other are tried apart, up to this many at one place.
const MAX_TRIAL_ROUNDS: usize = 8;

/// What the rules found. Its fixes are proposals until [`Checked::prove`] has run.
#[derive(Debug, Default)]
pub struct Checked {
    pub findings: Vec<Finding>,
    pub problems: Vec<Problem>,
    pub scope: ProofScope,
    pub secrets: Secrets,
}

#[derive(Clone, Debug)]
pub struct FileChange {
    pub path: PathBuf,
    pub before: Vec<u8>,
    pub after: Vec<u8>,
}

/// The changes belong together.
#[derive(Debug, Default)]
pub struct Fixed {
    pub changes: Vec<FileChange>,
    pub applied: Vec<Finding>,
    pub remaining: Vec<Finding>,
    pub problems: Vec<Problem>,
    /// What a diff of the changes must not show.
    pub secrets: Secrets,
    /// The fixes that still came back in the last round.
    pub unsettled: Vec<Finding>,
}

impl Fixed {
    /// These edits, and then those that were made on top of them.
    pub fn then(mut self, later: Fixed) -> Self {
        for change in later.changes {
            match self.changes.iter_mut().find(|earlier| earlier.path == change.path) {
                Some(earlier) => earlier.after = change.after,
                None => self.changes.push(change),
            }
        }
        self.applied.extend(later.applied);
        self.problems.extend(later.problems);
        self.secrets.add_all(&later.secrets);
        self
    }
}

impl Checked {
    /// Tries every fix without keeping its edits, so that a report offers only what would be done, and masks secrets.
    pub fn prove(mut self, files: &dyn Files) -> Self {
        drop_leaks(files, &mut self.findings, &self.secrets);
        let mut prover = Prover::new(files, &self.scope, Layout::Later);
        let mut is_proved = vec![false; self.findings.len()];
        // Safe fixes go apart from the others, as they do in `fmt`.
        for level in [Level::Safe, Level::Review] {
            for _ in 0..MAX_TRIAL_ROUNDS {
                let is_due = |at: usize, finding: &Finding| !is_proved[at] && finding.level() == Some(level);
                let Some((taken, _)) = select_round(&mut prover, &mut self.findings, &is_due) else { break };
                taken.into_iter().for_each(|at| is_proved[at] = true);
            }
        }
        self.findings.iter_mut().for_each(|finding| finding.mask(&self.secrets));
        self
    }
}

/// `check` gets the files as edited so far, and the positions among its last findings of those that were fixed.
pub fn fix_until_stable(
    files: &dyn Files,
    check: &mut dyn FnMut(&dyn Files, &[usize]) -> Checked,
    is_wanted: &dyn Fn(&Finding) -> bool,
    layout: Layout,
) -> Fixed {
    let original = PinnedFiles::new(files);
    let (mut overlay, mut fixed, mut taken) = (Overlay::new(&original), Fixed::default(), Vec::new());
    for round in 1..=MAX_ROUNDS {
        let mut checked = check(&overlay, &taken);
        fixed.secrets.add_all(&checked.secrets);
        drop_leaks(&overlay, &mut checked.findings, &fixed.secrets);
        let mut prover = Prover::new(&overlay, &checked.scope, layout);
        let Some((positions, proof)) = select_round(&mut prover, &mut checked.findings, &|_, it| is_wanted(it)) else {
            let Checked { findings, problems, .. } = checked.prove(&overlay);
            (fixed.remaining, fixed.problems) = (findings, problems);
            break;
        };
        let applied = positions.iter().map(|&at| checked.findings[at].clone());
        fixed.unsettled.extend(applied.clone().filter(|_| round == MAX_ROUNDS));
        fixed.applied.extend(applied);
        overlay.trees.extend(proof.trees);
        taken = positions;
    }
    fixed.applied.iter_mut().for_each(|finding| finding.mask(&fixed.secrets));
    for (path, tree) in overlay.trees {
        match original.read(&path) {
            Ok(before) => fixed.changes.push(FileChange { path, before, after: tree.bytes().to_vec() }),
            Err(error) => return Fixed { problems: vec![Problem::unreadable(&path, &error)], ..Fixed::default() },
        }
    }
    fixed
}
