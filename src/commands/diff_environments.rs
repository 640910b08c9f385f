//! `diff --instances`: pairs the environments of the two sides, and shows equal results once.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::hash::Hash;

use indexmap::IndexMap;

use super::diff::{BlockDifference, DiffSide, InEnvironments, ModuleDiff};
use crate::module::{BlockAddress, InputSet, MAX_INPUT_SETS};
use crate::transpile::{Invocation, RootEnvironments};

const OTHER_WORKSPACE: &str = "a workspace with another name";
const OTHER_PROCESS: &str = "a run with other environment variables";

/// One environment, as the old and the new side have it. A side is `None` if its variable file is not there.
pub struct EnvironmentPair {
    name: String,
    pub sides: [Option<InputSet>; 2],
    pub invocation: Invocation,
    /// Whether nothing shows that anybody deploys it. It then only adds what the others have not shown.
    is_supposed: bool,
}

/// `has_own_files` says that options give each side its own variable files.
pub fn pair_environments([old, new]: [RootEnvironments; 2], has_own_files: bool) -> Vec<EnvironmentPair> {
    let pair = |name: &str, sides| EnvironmentPair {
        name: name.into(),
        sides,
        invocation: Invocation::Present,
        is_supposed: false,
    };
    if has_own_files {
        let sole = |sets: &[InputSet]| Some(if let [only] = sets { only.clone() } else { InputSet::default() });
        return vec![pair("", [sole(&old.sets), sole(&new.sets)])];
    }
    let mut pairs: Vec<EnvironmentPair> = Vec::new();
    for set in new.sets.iter().chain(&old.sets) {
        // A workspace exists whether or not the source names it, and a root that one side lacks is empty there.
        let on = |side: &RootEnvironments| {
            let own = side.sets.iter().find(|own| own.name == set.name);
            own.or(Some(set).filter(|_| set.var_files.is_empty() || side.sets.is_empty())).cloned()
        };
        let of_both = [on(&old), on(&new)].map(|side| {
            side.map(|own| InputSet { workspace_name: own.workspace_name.or(set.workspace_name.clone()), ..own })
        });
        if pairs.iter().all(|known| known.name != set.name) {
            pairs.push(pair(&set.name, of_both));
        }
    }
    if pairs.is_empty() {
        pairs.push(pair("", [Some(InputSet::default()), Some(InputSet::default())]));
    }
    let supposed = supposed_pairs(&pairs, BTreeSet::from_iter(old.layers.iter().chain(&new.layers)));
    let has_other_workspaces = old.has_other_workspaces || new.has_other_workspaces;
    if has_other_workspaces || old.reads_process || new.reads_process {
        let name = if has_other_workspaces { OTHER_WORKSPACE } else { OTHER_PROCESS };
        // Each variable file may switch on something else that reads what is unknown.
        let mut seen = HashSet::new();
        for sides in Vec::from_iter(pairs.iter().map(|known| known.sides.clone())) {
            let [Some(old), Some(new)] =
                sides.map(|side| Some(InputSet { var_files: side?.var_files, ..InputSet::default() }))
            else {
                continue;
            };
            if seen.insert([old.var_files.clone(), new.var_files.clone()]) {
                pairs.push(EnvironmentPair {
                    invocation: Invocation::Unknown,
                    ..EnvironmentPair::supposed(name.into(), [old, new])
                });
            }
        }
    }
    pairs.extend(supposed);
    pairs
}

/// The variable files that may be given together, and each new one as if it were one that is gone under a new name.
fn supposed_pairs(pairs: &[EnvironmentPair], layers: BTreeSet<&[String; 2]>) -> Vec<EnvironmentPair> {
    let mut supposed = Vec::new();
    for gone in pairs {
        for added in pairs {
            if let ([Some(old), None], [None, Some(new)]) = (&gone.sides, &added.sides) {
                let name = format!("{}, if that was {}", added.name, gone.name);
                supposed.push(EnvironmentPair::supposed(name, [old.clone(), new.clone()]));
            }
        }
    }
    for [first, second] in layers {
        let files_of = |name: &str, side: usize| pairs.iter().find(|it| it.name == name)?.sides[side].clone();
        // A side that lacks one of the two has the other alone.
        let together = |side| match (files_of(first, side), files_of(second, side)) {
            (Some(base), Some(top)) => Some(InputSet { var_files: [base.var_files, top.var_files].concat(), ..top }),
            (base, top) => base.or(top),
        };
        if let Some((old, new)) = together(0).zip(together(1)) {
            supposed.push(EnvironmentPair::supposed(format!("{second} on top of {first}"), [old, new]));
        }
    }
    supposed.truncate(MAX_INPUT_SETS);
    supposed
}

impl EnvironmentPair {
    fn supposed(name: String, sides: [InputSet; 2]) -> Self {
        Self { name, sides: sides.map(Some), invocation: Invocation::Present, is_supposed: true }
    }

    /// The result for an environment that only one side has.
    pub fn added_or_removed(&self) -> ModuleDiff {
        let [before, after] = self.sides.each_ref().map(|side| side.as_ref().map(|_| DiffSide::Remark("(all of it)")));
        let address = format!("environment {}", self.name);
        let difference = BlockDifference { address, before, after, ..BlockDifference::default() };
        ModuleDiff { differences: vec![difference], ..ModuleDiff::default() }
    }
}

/// One result for all. A difference names its environments unless it holds in all that are compared.
pub fn merged(results: Vec<(&EnvironmentPair, ModuleDiff)>) -> ModuleDiff {
    let is_compared = |pair: &EnvironmentPair| pair.sides.iter().all(Option::is_some);
    let named = results.iter().filter(|(pair, _)| !pair.is_supposed && is_compared(pair)).count();
    let supposed: HashSet<_> = results.iter().filter(|(pair, _)| pair.is_supposed).map(|it| &it.0.name).collect();
    let (mut all, mut by_address) = (ModuleDiff::default(), IndexMap::<String, IndexMap<_, BlockDifference>>::new());
    let (mut moved, mut omissions) = (HashSet::new(), BTreeSet::new());
    let (mut actions, mut unseen_calls, mut imports) = (IndexMap::new(), IndexMap::new(), IndexMap::new());
    let mut foreseen = HashSet::new();
    let mut arguments_shown = HashMap::<String, HashSet<String>>::new();
    for (pair, diff) in results {
        all.moved.extend(diff.moved.into_iter().filter(|it| moved.insert(it.clone())));
        omissions.extend(diff.omissions);
        if !pair.is_supposed && is_compared(pair) {
            all.environments.push(pair.name.clone());
        }
        for (known, found) in [(&mut actions, diff.actions), (&mut unseen_calls, diff.unseen_calls)] {
            for InEnvironments { mut what, .. } in found {
                // That these files are given together, or that one was renamed, is only a guess.
                what.is_certain &= !pair.is_supposed || pair.invocation == Invocation::Unknown;
                let kind = (what.address.in_source(), what.action);
                if !pair.is_supposed {
                    foreseen.insert(kind);
                } else if foreseen.contains(&kind) {
                    continue;
                }
                add_name(known, what, &pair.name);
            }
        }
        for import in diff.imports.into_iter().filter(|_| !pair.is_supposed) {
            add_name(&mut imports, import.what, &pair.name);
        }
        // With the workspace unknown, a change to one that has a name shows again, as an expression.
        let shown_already = if pair.is_supposed { arguments_shown.clone() } else { HashMap::new() };
        for difference in diff.differences {
            let (block, argument) = place_of(&difference);
            let is_shown = |of_block: &HashSet<String>| {
                argument.is_empty() || of_block.contains("") || of_block.contains(&argument)
            };
            if shown_already.get(&block).is_some_and(is_shown) {
                continue;
            }
            arguments_shown.entry(block).or_default().insert(argument);
            let texts = [&difference.before, &difference.after].map(|side| side.as_ref().map(DiffSide::text));
            let of_address = by_address.entry(difference.address.clone()).or_default();
            let kept = of_address.entry((difference.path.clone(), texts)).or_insert(difference);
            if is_compared(pair) && kept.environments.last() != Some(&pair.name) {
                kept.environments.push(pair.name.clone());
            }
        }
    }
    let unless_all = |names: Vec<String>| {
        let is_unnamed = names.iter().any(|name| supposed.contains(name));
        if names.len() == named && !is_unnamed { Vec::new() } else { names }
    };
    (all.actions, all.unseen_calls) = (with_names(actions, &unless_all), with_names(unseen_calls, &unless_all));
    all.imports = with_names(imports, &unless_all);
    for of_address in by_address.into_values() {
        let mut differences = Vec::from_iter(of_address.into_values());
        for difference in &mut differences {
            difference.environments = unless_all(std::mem::take(&mut difference.environments));
        }
        differences.sort_by(|a, b| a.environments.cmp(&b.environments));
        all.differences.extend(differences);
    }
    ModuleDiff { omissions: Vec::from_iter(omissions), ..all }
}

fn add_name<T: Hash + Eq>(all: &mut IndexMap<T, Vec<String>>, what: T, name: &str) {
    let names = all.entry(what).or_default();
    if names.last().is_none_or(|last| last != name) {
        names.push(name.into());
    }
}

fn with_names<T>(all: IndexMap<T, Vec<String>>, shown: &dyn Fn(Vec<String>) -> Vec<String>) -> Vec<InEnvironments<T>> {
    all.into_iter().map(|(what, names)| InEnvironments { what, environments: shown(names) }).collect()
}

/// Its block without any key, and its top-level argument.
fn place_of(difference: &BlockDifference) -> (String, String) {
    let in_source = difference.instance.as_ref().map(BlockAddress::in_source);
    (in_source.map_or_else(|| difference.address.clone(), |it| it.to_string()), difference.argument.clone())
}
