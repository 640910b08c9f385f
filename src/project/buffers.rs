//! Formatting and checking for an editor, which evaluate only what the open files can change.

use std::path::Path;
use std::sync::Arc;

use super::format::{group_of, module_of, or_laid_out};
use super::{Job, Memo, format_job};
use crate::check::resource_rules;
use crate::config::Configs;
use crate::edit::Fix;
use crate::files::Files;
use crate::fix::{Checked, Fixed};
use crate::module::{Module, Workspace};
use crate::rules::Finding;
use crate::syntax::Tree;

/// The same changes as [`super::format_file`]. It does not look for the findings that would remain.
pub fn format_buffer(files: &dyn Files, configs: &Configs, memo: &Memo, path: &Path, tree: &Tree) -> Fixed {
    let fix = |folder| {
        let (settings, workspace) = (configs.for_folder(files, folder).ok()?, Workspace::new(files));
        let module = Module::load(&workspace, folder);
        let (mut group, in_scope) = (group_of(files, configs, &module, Some(memo))?, &|other: &Path| other == path);
        // Only the rules about single resources have safe fixes, and only for the root module's own.
        if settings.fmt_applies.is_empty() {
            group.roots.values_mut().for_each(|rules| *rules = rules.and(resource_rules()));
            group.reach = memo.reach(&module, &[path]).map(Arc::new);
            let called = group.called.replace(Default::default());
            let has_calls = called.as_ref().is_none_or(|called| called.keys().any(|it| it != folder));
            if has_calls && (Job { files, configs, group: &group, in_scope }).propose(files).findings.is_empty() {
                return None;
            }
            group.called = called;
        }
        Some(format_job(&Job { files, configs, group: &group, in_scope }))
    };
    or_laid_out(module_of(path).and_then(fix).unwrap_or_default(), path, tree)
}

/// The findings that show in these files of one module. `None` where only a check of the whole module can tell.
pub fn check_buffers(
    files: &dyn Files,
    configs: &Configs,
    memo: &Memo,
    paths: &[&Path],
    in_scope: &(dyn Fn(&Path) -> bool + Sync),
) -> Option<Checked> {
    let workspace = Workspace::new(files);
    let module = Module::load(&workspace, paths.first()?.parent()?);
    let mut group = group_of(files, configs, &module, Some(memo))?;
    group.reach = Some(memo.reach(&module, paths)?.into());
    let mut checked = Job { files, configs, group: &group, in_scope }.propose(files);
    let is_open = |path: &Path| paths.contains(&path);
    checked.findings.retain(|it| is_open(&it.path) || it.used_at.as_ref().is_some_and(|(path, _)| is_open(path)));
    // A value in another file may have readers that were not evaluated.
    let stays_here = |it: &Finding| {
        is_open(&it.path) && it.fix.iter().chain(&it.fallbacks).flat_map(Fix::edits).all(|edit| is_open(&edit.path))
    };
    checked.findings.iter().all(stays_here).then(|| checked.prove(files))
}
