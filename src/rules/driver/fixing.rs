//! Repeats checking, proving and editing until no wanted fix is left.

use crate::change::{ProofScope, Prover, drop_leaks, select_round};
use crate::edit::{FileChange, Layout, file_changes};
use crate::files::{Files, Overlay, PinnedFiles, Problem};
use crate::module::{Secrets, UnseenPlaces};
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
    pub unseen: UnseenPlaces,
    pub secrets: Secrets,
}

/// The changes belong together.
#[derive(Debug, Default)]
pub struct Fixed {
    pub changes: Vec<FileChange>,
    pub applied: Vec<Finding>,
    pub remaining: Vec<Finding>,
    pub problems: Vec<Problem>,
    pub unseen: UnseenPlaces,
    /// What a diff of the changes must not show.
    pub secrets: Secrets,
    /// The fixes that still came back in the last round.
    pub unsettled: Vec<Finding>,
}

impl Fixed {
    /// The files as the edits leave them.
    pub fn laid_over<'f>(&self, files: &'f dyn Files) -> Overlay<'f> {
        let mut edited = Overlay::new(files);
        for change in &self.changes {
            edited.put_bytes(change.path.clone(), change.after.clone());
        }
        edited
    }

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
        for is_safe in [true, false] {
            for _ in 0..MAX_TRIAL_ROUNDS {
                let is_due = |at: usize, finding: &Finding| !is_proved[at] && finding.has_safe_fix() == is_safe;
                let Some((taken, _)) = select_round(&mut prover, &mut self.findings, &is_due) else { break };
                for at in taken {
                    is_proved[at] = true;
                }
            }
        }
        for finding in &mut self.findings {
            finding.mask(&self.secrets);
        }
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
        let Some((positions, trees)) = select_round(&mut prover, &mut checked.findings, &|_, it| is_wanted(it)) else {
            let Checked { findings, problems, unseen, .. } = checked.prove(&overlay);
            (fixed.remaining, fixed.problems, fixed.unseen) = (findings, problems, unseen);
            break;
        };
        let applied = positions.iter().map(|&at| checked.findings[at].clone());
        if round == MAX_ROUNDS {
            fixed.unsettled.extend(applied.clone());
        }
        fixed.applied.extend(applied);
        overlay.trees.extend(trees);
        taken = positions;
    }
    for finding in &mut fixed.applied {
        finding.mask(&fixed.secrets);
    }
    match file_changes(&original, overlay.trees) {
        Ok(changes) => Fixed { changes, ..fixed },
        Err(problem) => Fixed { problems: vec![problem], ..Fixed::default() },
    }
}
