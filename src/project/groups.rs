//! Which folders need the rules at all, and which of them must be fixed together.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::repeat;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::{HashMap, HashSet};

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
    pub(super) called: Option<HashMap<PathBuf, RuleSet>>,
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
    let roots: HashSet<PathBuf> = triages.keys().cloned().collect();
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
    let nodes = nodes(&triages);
    let (as_root, as_called) = due_rules(&nodes, |folder, caller| {
        let [own, callers] = [folder, caller].map(|folder| configs.for_folder(files, folder).ok());
        own.zip(callers).is_some_and(|(own, callers)| !Arc::ptr_eq(&own, &callers))
    });
    let is_relevant = |at: &usize| !as_root[*at].or(as_called[*at]).is_empty();
    let (mut relevant, mut found): (BTreeSet<_>, _) = ((0..nodes.len()).filter(is_relevant).collect(), Vec::new());
    while let Some(&first) = relevant.first() {
        let neighbours = |at: usize| nodes[at].callers.iter().chain(&nodes[at].calls).copied().filter(is_relevant);
        let members = reach(vec![first], |at| neighbours(at).collect());
        members.iter().for_each(|member| _ = relevant.remove(member));
        let among = |rules: &[RuleSet], is_wanted: &dyn Fn(&PathBuf) -> bool| {
            let wanted = members.iter().filter(|&&at| !rules[at].is_empty() && is_wanted(nodes[at].folder));
            Vec::from_iter(wanted.map(|&at| (nodes[at].folder.clone(), rules[at])))
        };
        found.push(Group {
            roots: BTreeMap::from_iter(among(&as_root, &|folder| graph.selected.contains(folder))),
            called: Some(HashMap::from_iter(among(&as_called, &|_| true))),
            may_have_safe_fix: members.iter().any(|&at| nodes[at].triage.may_have_safe_fix),
            graph: graph.clone(),
            reach: None,
        });
    }
    found
}

/// A folder and its neighbours by their positions, since paths are slow to compare and this work has one thread.
struct Node<'t> {
    folder: &'t PathBuf,
    triage: &'t Triage,
    calls: Vec<usize>,
    callers: Vec<usize>,
}

fn nodes(triages: &BTreeMap<PathBuf, Triage>) -> Vec<Node<'_>> {
    let positions: HashMap<&PathBuf, usize> = triages.keys().zip(0..).collect();
    let calls = |triage: &Triage| triage.calls.iter().map(|called| positions[called]).collect();
    let node = |(folder, triage)| Node { folder, triage, calls: calls(triage), callers: Vec::new() };
    let mut nodes: Vec<_> = triages.iter().map(node).collect();
    for caller in 0..nodes.len() {
        nodes[caller].calls.clone().into_iter().for_each(|called| nodes[called].callers.push(caller));
    }
    nodes
}

/// For each folder, the rules to run with it as the root, and those for which to enter it when it is called.
fn due_rules(nodes: &[Node], has_other_settings: impl Fn(&PathBuf, &PathBuf) -> bool) -> (Vec<RuleSet>, Vec<RuleSet>) {
    let mut own = related_across_modules(nodes);
    let (mut as_root, mut as_called) = (vec![RuleSet::default(); nodes.len()], vec![RuleSet::default(); nodes.len()]);
    for (at, Node { folder, triage, calls, callers }) in nodes.iter().enumerate() {
        let is_called = !callers.is_empty();
        as_root[at] = if is_called && triage.with_callers_versions { triage.as_called } else { triage.as_root };
        // A module that calls none was judged whole by the first pass.
        if !calls.is_empty() {
            add(&mut as_root[at], own[at]);
        }
        // A caller with another configuration may have rules or packs that the module's own pass did not.
        if callers.iter().any(|&caller| has_other_settings(folder, nodes[caller].folder)) {
            own[at] = RuleSet::ALL;
        } else if is_called {
            add(&mut own[at], triage.as_called);
        }
    }
    // What concerns a module concerns all that call it.
    let mut pending = Vec::from_iter(own.into_iter().enumerate());
    while let Some((at, rules)) = pending.pop() {
        if add(&mut as_called[at], rules) {
            nodes[at].callers.iter().for_each(|&caller| _ = add(&mut as_root[caller], rules));
            pending.extend(nodes[at].callers.iter().map(|&caller| (caller, rules)));
        }
    }
    (as_root, as_called)
}

/// Whether any of the rules is new there.
fn add(known: &mut RuleSet, rules: RuleSet) -> bool {
    let all = known.or(rules);
    std::mem::replace(known, all) != all
}

/// The folders in which one has a resource and another, in the same deployment, has a block that it may be related to.
fn related_across_modules(nodes: &[Node]) -> Vec<RuleSet> {
    let mut related = vec![RuleSet::default(); nodes.len()];
    for root in (0..nodes.len()).filter(|&at| !nodes[at].calls.is_empty() && nodes[at].callers.is_empty()) {
        let tree = reach(vec![root], |at| nodes[at].calls.clone());
        let block_types = |at: usize| &nodes[at].triage.block_types;
        // Each type in the deployment, with the rules that need it.
        let mut needed: HashMap<&String, RuleSet> =
            tree.iter().flat_map(|&at| block_types(at)).map(|name| (name, RuleSet::default())).collect();
        for &at in &tree {
            for (rule, name) in nodes[at].triage.needs.iter().flat_map(|(rule, need)| repeat(rule).zip(&need.0)) {
                if let Some(rules) = needed.get_mut(name) {
                    add(rules, (*rule).into());
                    add(&mut related[at], (*rule).into());
                }
            }
        }
        for &at in &tree {
            block_types(at).iter().for_each(|name| _ = add(&mut related[at], needed[name]));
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
