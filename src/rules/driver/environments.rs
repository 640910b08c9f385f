//! In which environments a finding holds, where that is not all of them.

use std::collections::BTreeSet;
use std::path::Path;

use crate::project::CallGraph;
use crate::rules::{EnvironmentName, Finding};

/// Each finding has the environments in which it was found. `all` are those that were checked.
pub(super) fn keep_telling_names(findings: &mut [Finding], all: &BTreeSet<EnvironmentName>, graph: &CallGraph) {
    for finding in findings.iter_mut().filter(|finding| !finding.environments.is_empty()) {
        let readers = finding.path.parent().into_iter().chain(graph.source_readers(&finding.path));
        let mut roots = BTreeSet::from_iter(graph.with_callers(readers));
        let found_in = std::mem::take(&mut finding.environments);
        roots.extend(found_in.iter().filter_map(|it| it.root.as_deref()));
        let of_root = |root: &Path| {
            let first = EnvironmentName { root: Some(root.into()), name: None };
            Vec::from_iter(all.range(first.clone()..).take_while(|it| it.root == first.root))
        };
        let by_root: Vec<_> = roots.into_iter().map(of_root).filter(|of_root| !of_root.is_empty()).collect();
        if by_root.iter().flatten().all(|it| found_in.contains(it)) {
            continue;
        }
        for of_root in &by_root {
            let holding = Vec::from_iter(of_root.iter().copied().filter(|it| found_in.contains(it)).cloned());
            if by_root.len() == 1 {
                finding.environments.extend(holding.into_iter().map(|it| EnvironmentName { root: None, ..it }));
            } else if holding.len() == of_root.len() {
                finding.environments.insert(EnvironmentName { name: None, ..of_root[0].clone() });
            } else {
                finding.environments.extend(holding);
            }
        }
    }
}
