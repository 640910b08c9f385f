//! Which folders call which.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};

use crate::check::Triage;
use crate::module::Scenario;

#[derive(Debug, Default)]
pub struct CallGraph {
    callers: HashMap<PathBuf, Vec<PathBuf>>,
    /// The modules in the paths given.
    pub selected: HashSet<PathBuf>,
    /// The modules that may read a file that is not source.
    pub file_readers: Vec<PathBuf>,
    /// For each called folder, the folders that lead to it and that nothing calls.
    true_roots: HashMap<PathBuf, BTreeSet<PathBuf>>,
}

impl CallGraph {
    pub fn new(triages: &BTreeMap<PathBuf, Triage>, selected: HashSet<PathBuf>) -> Self {
        let mut graph = Self { selected, ..Self::default() };
        for (folder, triage) in triages {
            triage
                .calls
                .iter()
                .for_each(|called| graph.callers.entry(called.clone()).or_default().push(folder.clone()));
            graph.file_readers.extend(triage.reads_files.then(|| folder.clone()));
        }
        let calling: HashMap<_, _> = triages.iter().filter(|(_, triage)| !triage.calls.is_empty()).collect();
        for &root in calling.keys().filter(|folder| !graph.callers.contains_key(**folder)) {
            let calls = |folder| calling.get(folder).into_iter().flat_map(|triage| &triage.calls).collect();
            for called in reach(calls(root), calls) {
                graph.true_roots.entry(called.clone()).or_default().insert(root.clone());
            }
        }
        graph
    }

    fn callers_of(&self, folder: &Path) -> &[PathBuf] {
        self.callers.get(folder).map_or(&[], Vec::as_slice)
    }

    /// Whether some root in sight leads to the folder.
    pub fn is_called(&self, folder: &Path) -> bool {
        self.true_roots.contains_key(folder)
    }

    /// These folders, and all that call them directly or through others.
    pub fn with_callers<'a>(&'a self, folders: Vec<&'a PathBuf>) -> BTreeSet<&'a PathBuf> {
        reach(folders, |folder| self.callers_of(folder).iter().collect())
    }

    /// The module with unknown inputs, and with the provider versions of the roots that call it.
    pub fn open_scenario(&self, folder: &Path) -> Scenario {
        Scenario {
            callers: self.true_roots.get(folder).into_iter().flatten().cloned().collect(),
            ..Scenario::open(folder)
        }
    }
}

/// These, and all that `next` leads to from them.
pub fn reach<T: Copy + Ord>(mut pending: Vec<T>, next: impl Fn(T) -> Vec<T>) -> BTreeSet<T> {
    let mut seen = BTreeSet::new();
    while let Some(one) = pending.pop() {
        if seen.insert(one) {
            pending.extend(next(one));
        }
    }
    seen
}
