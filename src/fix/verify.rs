//! The proof: the source is evaluated again after its edits, and must differ only as the fixes say.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use super::compare::{Expectations, Violation};
use crate::edit::{BlockId, Fix, Layout, apply};
use crate::files::{FileKind, Files, Overlay, is_source};
use crate::module::{OpaqueReads, Options, Scenario, Workspace};
use crate::syntax::{Item, Tree};
use crate::transpile::{Focus, Snapshot};

/// How often one round may be evaluated in the search for the fixes that fail.
const MAX_TRIALS: usize = 256;
/// Among more fixes than this, one that is alone in a resource that went wrong is taken to be the cause.
const FEW_FIXES: usize = 16;

/// The deployments in which an edit has to be right.
#[derive(Clone, Debug, Default)]
pub struct ProofScope {
    pub scenarios: Vec<Arc<Scenario>>,
    /// For the folder of an edited source file: itself, and the folders that call it. Without an entry, all may.
    pub reached_from: HashMap<PathBuf, BTreeSet<PathBuf>>,
}

pub(super) struct Proof {
    pub trees: BTreeMap<PathBuf, Arc<Tree>>,
    /// Whether a limit or a broken file kept part of a deployment out of sight.
    pub is_incomplete: bool,
}

pub(super) struct Prover<'a> {
    files: &'a dyn Files,
    scope: &'a ProofScope,
    layout: Layout,
    /// Whole snapshots of the source before any edit, by scenario.
    before: HashMap<usize, Rc<Observation>>,
    trials: usize,
}

/// A snapshot, and the files that its deployment depends on in ways that it does not show.
struct Observation {
    snapshot: Snapshot,
    opaque_reads: OpaqueReads,
}

impl<'a> Prover<'a> {
    pub fn new(files: &'a dyn Files, scope: &'a ProofScope, layout: Layout) -> Self {
        Self { files, scope, layout, before: HashMap::new(), trials: 0 }
    }

    /// The edited files, or else the positions of the fixes that have to go, each with its reason.
    pub fn prove(&mut self, fixes: &[&Fix]) -> Result<Proof, Vec<(usize, String)>> {
        let violations = match self.trial(fixes) {
            Ok(proof) => return Ok(proof),
            Err(violations) => violations,
        };
        let mut failed = if fixes.len() > FEW_FIXES { sole_suspects(fixes, &violations) } else { Vec::new() };
        if failed.is_empty() {
            self.bisect(fixes, &mut Vec::new(), 0..fixes.len(), violations, &mut failed);
        }
        Err(failed)
    }

    /// `kept` pass together, and fail with `doubtful` added. Finds those among `doubtful` that are to blame.
    fn bisect<'f>(
        &mut self,
        fixes: &[&'f Fix],
        kept: &mut Vec<&'f Fix>,
        doubtful: std::ops::Range<usize>,
        violations: Vec<Violation>,
        failed: &mut Vec<(usize, String)>,
    ) {
        if doubtful.len() == 1 {
            return failed
                .push((doubtful.start, violations.into_iter().next().map(|it| it.reason).unwrap_or_default()));
        }
        if self.trials >= MAX_TRIALS {
            return failed
                .extend(doubtful.map(|at| (at, "too many edits in this module fail to tell which are right".into())));
        }
        let middle = doubtful.start + doubtful.len() / 2;
        for half in [doubtful.start..middle, middle..doubtful.end] {
            match self.trial(&[&kept[..], &fixes[half.clone()]].concat()) {
                Ok(_) => kept.extend(&fixes[half]),
                Err(violations) => self.bisect(fixes, kept, half, violations, failed),
            }
        }
    }

    fn trial(&mut self, fixes: &[&Fix]) -> Result<Proof, Vec<Violation>> {
        self.trials += 1;
        let refusal = |reason: String| vec![Violation { reason, block: None }];
        let mut edited = Overlay::new(self.files);
        edited.trees = apply(self.files, fixes, self.layout).map_err(refusal)?;
        let roots = self.roots_reaching(&edited.trees);
        let focus = match edited_resources(self.files, &edited.trees) {
            Some(blocks) => Focus::Resources { blocks, through: roots.clone() },
            None => Focus::Everything,
        };
        let (expectations, mut is_incomplete) = (Expectations::of(fixes), false);
        for (position, scenario) in self.scope.scenarios.iter().enumerate() {
            if roots.as_ref().is_some_and(|roots| !roots.contains(&scenario.root)) {
                continue;
            }
            let take = || Rc::new(Observation::of(self.files, scenario, &focus));
            let before = if focus == Focus::Everything {
                self.before.entry(position).or_insert_with(take).clone()
            } else {
                take()
            };
            if edited.trees.keys().any(|path| !is_source(path) && before.opaque_reads.may_include(path)) {
                return Err(refusal("the file is also hashed, listed, or read by a path that is not known".into()));
            }
            let after = Observation::of(&edited, scenario, &focus);
            let violations = expectations.violations(scenario, &before.snapshot, &after.snapshot);
            if !violations.is_empty() {
                return Err(violations);
            }
            is_incomplete |= before.snapshot.is_incomplete || after.snapshot.is_incomplete;
        }
        Ok(Proof { trees: edited.trees, is_incomplete })
    }

    /// `None` where any root may read an edited file.
    fn roots_reaching(&self, edited: &BTreeMap<PathBuf, Arc<Tree>>) -> Option<BTreeSet<PathBuf>> {
        let folders: BTreeSet<&Path> =
            edited.keys().map(|path| path.parent().filter(|_| is_source(path))).collect::<Option<_>>()?;
        let callers: Vec<_> =
            folders.into_iter().map(|folder| self.scope.reached_from.get(folder)).collect::<Option<_>>()?;
        Some(callers.into_iter().flatten().cloned().collect())
    }
}

impl Observation {
    fn of(files: &dyn Files, scenario: &Scenario, focus: &Focus) -> Self {
        let workspace = Workspace::new(files);
        let deployment =
            scenario.deploy(&workspace).with_options(Options { is_for_proof: true, ..scenario.options(&workspace) });
        Self { snapshot: Snapshot::take(&deployment, focus), opaque_reads: deployment.opaque_reads() }
    }
}

/// The resources whose text differs, if nothing else does. Most fixes are of this kind, and need little evaluated.
fn edited_resources(
    files: &dyn Files,
    edited: &BTreeMap<PathBuf, Arc<Tree>>,
) -> Option<BTreeSet<(PathBuf, String, String)>> {
    let (workspace, mut blocks) = (Workspace::new(files), BTreeSet::new());
    for (path, new) in edited {
        let old = &workspace.source(path).ok().filter(|_| FileKind::of(path) == Some(FileKind::Config))?.tree;
        if old.body().items.len() != new.body().items.len() {
            return None;
        }
        for (old_item, new_item) in old.body().items.iter().zip(&new.body().items) {
            if old.slice(old_item.span()) != new.slice(new_item.span()) {
                let (type_name, name) =
                    resource_labels(old, old_item).filter(|it| Some(it) == resource_labels(new, new_item).as_ref())?;
                blocks.insert((path.parent()?.to_owned(), type_name, name));
            }
        }
    }
    Some(blocks)
}

fn resource_labels(tree: &Tree, item: &Item) -> Option<(String, String)> {
    let Item::Block(block) = item else { return None };
    let ("resource", &[type_name, name]) = (tree.slice(block.name), &block.labels[..]) else { return None };
    Some((tree.unquoted(type_name).into(), tree.unquoted(name).into()))
}

fn sole_suspects(fixes: &[&Fix], violations: &[Violation]) -> Vec<(usize, String)> {
    let mut by_block = HashMap::<&BlockId, BTreeSet<usize>>::new();
    for (position, fix) in fixes.iter().enumerate() {
        fix.expectations().for_each(|expectation| _ = by_block.entry(&expectation.block).or_default().insert(position));
    }
    let mut suspects = BTreeMap::new();
    for violation in violations {
        if let Some(sole) = violation.block.as_ref().and_then(|block| by_block.get(block)).filter(|all| all.len() == 1)
        {
            sole.iter().for_each(|&position| _ = suspects.entry(position).or_insert_with(|| violation.reason.clone()));
        }
    }
    suspects.into_iter().collect()
}
