//! The deployments in which a fix from a plan has to be right, beyond the one that was planned.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::edit::Edits;
use crate::files::{FileKind, Files, is_source};
use crate::fix::ProofScope;
use crate::module::{Deployment, Module, OverrideFiles, Scenario};
use crate::rules::Finding;

/// `known` are the scenarios with unknown inputs and with the plan's. `open` is the deployment of the first.
pub(super) fn proof_scope(
    open: &Deployment,
    known: &[Arc<Scenario>; 2],
    findings: &[Finding],
    in_scope: &dyn Fn(&Path) -> bool,
) -> ProofScope {
    let (workspace, root) = (open.workspace, &known[0].root);
    let mut scenarios = known.to_vec();
    scenarios.extend(known[0].with_each_input_set(workspace, open.root().module()).into_iter().map(Arc::new));
    let mut has_override_files = open.has_override_files();
    let fixes = findings.iter().flat_map(|finding| finding.fix.iter().chain(&finding.fallbacks));
    let mut edited = fixes.flat_map(|fix| &fix.steps).flat_map(Edits::iter).map(|edit| &edit.path);
    // Another root in the folder may call the same module, or read the same file.
    if edited.any(|path| !is_source(path) || path.parent() != Some(root)) {
        let called: HashSet<_> = open.root().with_descendants().iter().map(|it| &it.module().folder).collect();
        for folder in modules_below(workspace.files, root, in_scope) {
            let callers = called.contains(&folder).then(|| root.clone()).into_iter().collect();
            let (other, module) = (Scenario { callers, ..Scenario::open(&folder) }, Module::load(workspace, &folder));
            has_override_files |= module.files.iter().any(|file| file.is_override());
            scenarios.extend(other.with_each_input_set(workspace, &module).into_iter().chain([other]).map(Arc::new));
        }
    }
    if has_override_files {
        let bare: Vec<_> = scenarios
            .iter()
            .map(|it| Arc::new(Scenario { overrides: OverrideFiles::Absent, ..Scenario::clone(it) }))
            .collect();
        scenarios.extend(bare);
    }
    ProofScope { scenarios, ..ProofScope::default() }
}

fn modules_below(files: &dyn Files, root: &Path, in_scope: &dyn Fn(&Path) -> bool) -> Vec<PathBuf> {
    let (mut found, mut pending) = (Vec::new(), files.folders(root));
    while let Some(folder) = pending.pop() {
        if folder.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b".")) {
            continue;
        }
        let is_config = |name: &OsString| {
            FileKind::of_listed(name).is_some_and(FileKind::is_config) && in_scope(&folder.join(name))
        };
        pending.extend(files.folders(&folder));
        found.extend(files.list(&folder).is_ok_and(|names| names.iter().any(is_config)).then_some(folder));
    }
    found
}
