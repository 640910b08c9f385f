//! Runs `missing-moved`, which looks at all the environments of a job at once.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use super::environments::keep_telling_names;
use super::{Checked, Job, WantedEffects};
use crate::files::{Files, PinnedFiles};
use crate::project::{CallGraph, parallel};
use crate::rules::missing_moved::{RULE, evidence_since};
use crate::rules::{EnvironmentName, Finding, MovesToFind, missing_moves};

impl Job<'_> {
    /// What [`Self::check`] gives for this rule alone.
    pub fn check_moves(&self) -> Checked {
        let files = PinnedFiles::new(self.files);
        let mut checked = Checked { findings: self.missing_moves(&files), ..Checked::default() };
        self.add_other_environments(&files, &mut checked, &HashSet::new(), &mut WantedEffects::default());
        checked.prove(&files)
    }

    pub(super) fn missing_moves(&self, files: &dyn Files) -> Vec<Finding> {
        let Some(earlier) = self.earlier else { return Vec::new() };
        let evidence_among = |graph: &CallGraph, roots: &[PathBuf]| {
            let of_root = |root: &PathBuf| {
                let settings = self.configs.for_folder(files, root).ok()?;
                Some(evidence_since(earlier, files, graph.open_environment(root), &settings))
            };
            Vec::from_iter(parallel::map(roots, of_root).into_iter().flatten().flatten())
        };
        let is_on = |path: &Path| self.configs.for_folder(files, path).is_ok_and(|it| it.rules.contains(&RULE.name));
        if !self.roots.iter().any(|root| is_on(root)) {
            return Vec::new();
        }
        let mut graph = &self.repository.near;
        let mut all = evidence_among(graph, self.roots);
        if all.iter().all(|(_, evidence)| evidence.twins.is_empty()) {
            return Vec::new();
        }
        // A block in a module holds for its callers outside the paths given too.
        let outside = self.outside_callers();
        if !outside.is_empty() {
            graph = self.repository.whole();
            all = evidence_among(graph, &[self.roots, &outside].concat());
        }
        let (environments, evidence): (Vec<_>, Vec<_>) = all.into_iter().unzip();
        let found = missing_moves(MovesToFind {
            files,
            environments: &environments,
            evidence: &evidence,
            in_scope: self.in_scope,
        });
        let mut findings =
            Vec::from_iter(found.into_iter().map(|it| it.0).filter(|it| it.path.parent().is_some_and(is_on)));
        let names = BTreeSet::from_iter(environments.iter().filter_map(|it| EnvironmentName::of(it)));
        keep_telling_names(&mut findings, &names, graph);
        findings
    }
}
