//! Which folders need the rules at all, and which of them must be fixed together.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Memo;
use super::call_graph::{CallGraph, reach};
use crate::check::Triage;
use crate::config::Configs;
use crate::files::Files;
use crate::module::{Module, Reach, Workspace};
use crate::rules::RuleSet;

/// Modules that call each other, so that an edit in one must suit the others.
#[derive(Debug)]
pub struct Group {
    /// The modules to analyse, each with the rules that may find something in its deployment.
    pub roots: BTreeMap<PathBuf, RuleSet>,
    /// The called folders in which rules can find something; `None` without a first pass.
    pub(super) called: Option<BTreeMap<PathBuf, RuleSet>>,
    /// Whether `fmt` may have something to fix in one of the roots.
    pub may_have_safe_fix: bool,
    /// Of all the paths given, since an edit here may concern a module in which no rule finds anything.
    pub(super) graph: Arc<CallGraph>,
    /// See [`crate::module::Scenario::reach`]. Such a group has one root.
    pub(super) reach: Option<Arc<Reach>>,
}

#[cfg(test)]
impl Group {
    /// All the folders together, with no work skipped.
    pub(super) fn untriaged(graph: Arc<CallGraph>) -> Self {
        let roots = graph.selected.iter().map(|folder| (folder.clone(), RuleSet::ALL)).collect();
        Self { roots, called: None, may_have_safe_fix: true, graph, reach: None }
    }
}

/// The groups among the selected folders, in order. A called folder that was not selected is read, but is not a root.
pub fn groups(
    files: &dyn Files,
    configs: &Configs,
    mut triages: BTreeMap<PathBuf, Triage>,
    memo: Option<&Memo>,
) -> Vec<Group> {
    let roots: BTreeSet<PathBuf> = triages.keys().cloned().collect();
    let mut pending: Vec<PathBuf> =
        triages.values().flat_map(|triage| &triage.calls).filter(|call| !roots.contains(*call)).cloned().collect();
    while let Some(folder) = pending.pop() {
        triages.entry(folder).or_insert_with_key(|folder| {
            let work = || triage_called(files, configs, folder);
            let triage = memo.map_or_else(work, |memo| memo.triage(folder, work));
            pending.extend(triage.calls.iter().cloned());
            triage
        });
    }
    let graph = Arc::new(CallGraph::new(&triages, roots));
    let callers_of = |folder: &PathBuf| graph.callers_of(folder).iter();
    // A caller with another configuration may have rules or packs that the module's own pass did not.
    let has_other_settings = |folder: &PathBuf, caller: &PathBuf| {
        let [own, callers] = [folder, caller].map(|folder| configs.for_folder(files, folder).ok());
        own.zip(callers).is_some_and(|(own, callers)| !Arc::ptr_eq(&own, &callers))
    };
    let mut own = related_across_modules(&graph, &triages);
    let (mut as_root, mut as_called) = (ByFolder::new(), ByFolder::new());
    for (folder, triage) in &triages {
        // A module that calls none was judged whole by the first pass.
        let with_callees = own.get(folder).copied().filter(|_| !triage.calls.is_empty());
        add(&mut as_root, folder, with_callees.unwrap_or_default());
        let is_called = callers_of(folder).next().is_some();
        if callers_of(folder).any(|caller| has_other_settings(folder, caller)) {
            add(&mut own, folder, RuleSet::ALL);
        } else if is_called {
            add(&mut own, folder, triage.as_called);
        }
        add(
            &mut as_root,
            folder,
            if is_called && triage.with_callers_versions { triage.as_called } else { triage.as_root },
        );
    }
    // What concerns a module concerns all that call it.
    let mut pending = Vec::from_iter(own);
    while let Some((folder, rules)) = pending.pop() {
        if add(&mut as_called, folder, rules) {
            callers_of(folder).for_each(|caller| _ = add(&mut as_root, caller, rules));
            pending.extend(callers_of(folder).map(|caller| (caller, rules)));
        }
    }

    let (mut relevant, mut found): (BTreeSet<_>, _) =
        (as_root.keys().chain(as_called.keys()).copied().collect(), Vec::new());
    while let Some(&first) = relevant.first() {
        let neighbours =
            |folder| callers_of(folder).chain(&triages[folder].calls).filter(|next| relevant.contains(next)).collect();
        let members = reach(vec![first], neighbours);
        members.iter().for_each(|member| _ = relevant.remove(member));
        let among = |rules: &ByFolder, is_wanted: &dyn Fn(&PathBuf) -> bool| {
            members.iter().filter(|it| is_wanted(it)).filter_map(|&it| Some((it.clone(), *rules.get(it)?))).collect()
        };
        found.push(Group {
            roots: among(&as_root, &|folder| graph.selected.contains(folder)),
            called: Some(among(&as_called, &|_| true)),
            may_have_safe_fix: members.iter().any(|member| triages[*member].may_have_safe_fix),
            graph: graph.clone(),
            reach: None,
        });
    }
    found
}

type ByFolder<'t> = BTreeMap<&'t PathBuf, RuleSet>;

/// Whether any of the rules is new there.
fn add<'t>(by_folder: &mut ByFolder<'t>, folder: &'t PathBuf, rules: RuleSet) -> bool {
    let known = by_folder.get(folder).copied().unwrap_or_default();
    let is_new = known.or(rules) != known;
    by_folder.extend(is_new.then_some((folder, known.or(rules))));
    is_new
}

/// The folders in which one has a resource and another, in the same deployment, has a block that it may be related to.
fn related_across_modules<'t>(graph: &CallGraph, triages: &'t BTreeMap<PathBuf, Triage>) -> ByFolder<'t> {
    let mut related = ByFolder::new();
    for root in triages.iter().filter(|(root, it)| !it.calls.is_empty() && graph.callers_of(root).is_empty()) {
        let tree = reach(vec![root.0], |folder| triages[folder].calls.iter().collect());
        let mut holders = HashMap::<&String, Vec<&PathBuf>>::new();
        for &folder in &tree {
            triages[folder].block_types.iter().for_each(|name| holders.entry(name).or_default().push(folder));
        }
        let mut met = BTreeSet::new();
        for &folder in &tree {
            for (rule, need) in &triages[folder].needs {
                for name in need.0.iter().filter(|it| holders.contains_key(it)) {
                    add(&mut related, folder, (*rule).into());
                    met.insert((name, *rule));
                }
            }
        }
        for (name, rule) in met {
            holders[name].iter().for_each(|holder| _ = add(&mut related, holder, rule.into()));
        }
    }
    related
}

fn triage_called(files: &dyn Files, configs: &Configs, folder: &Path) -> Triage {
    let Some(real) = files.confine_module(folder) else { return Triage::default() };
    // A link to a folder counts as a call of that folder.
    if real != folder {
        return Triage { calls: vec![real], ..Triage::default() };
    }
    let Ok(settings) = configs.for_folder(files, folder) else { return Triage::default() };
    let workspace = Workspace::new(files);
    Triage::of(&workspace, Module::load(&workspace, folder), &settings)
}
