//! Which values differ from those of a git revision.

use std::collections::{HashMap, HashSet};

use crate::eval::{PathStep, Plain, Reference, Value, ValuePath};
use crate::files::{Files, Problem};
use crate::module::{
    Assignment, Deployment, InstanceKey, Module, ModuleAddress, ResourceAddress, Scenario, ScenarioInputs,
    VariableSource, Workspace,
};
use crate::packs::readback::document;
use crate::rules::is_provider_default;
use crate::transpile::{Focus, Snapshot, SnapshotAddress};

pub struct Base {
    then: SourceValues,
    now: SourceValues,
}

/// A snapshot, to be looked up by address.
#[derive(Default)]
struct SourceValues {
    instances: HashMap<ResourceAddress, usize>,
    /// By their address in the source.
    blocks: HashMap<ResourceAddress, Vec<usize>>,
    calls: HashMap<ModuleAddress, Vec<usize>>,
    snapshot: Snapshot,
}

impl Base {
    /// The revision is given the inputs of the plan, but for those that come from files, which it has its own of.
    pub fn new(
        revision: &dyn Files,
        planned: &Scenario,
        now: &Deployment,
        given: &[Assignment],
    ) -> Result<Self, Problem> {
        let workspace = Workspace::new(revision);
        let module = Module::load(&workspace, &planned.root);
        if let Some(problem) = module.broken.first().filter(|_| !module.listing.is_empty()) {
            return Err(Problem {
                message: format!("in the revision of --base: {}", problem.message),
                ..problem.clone().without_source()
            });
        }
        let ScenarioInputs::Planned(bindings) = &planned.inputs else { return Err(Problem::new("a plan has inputs")) };
        let from_files = bindings
            .iter()
            .filter_map(|(_, source)| if let VariableSource::File(path) = source { Some(path) } else { None });
        let automatic = module.variable_files().0;
        let others =
            from_files.filter(|path| !automatic.contains(path)).chain(given.iter().filter_map(Assignment::file));
        let mut inputs = Vec::new();
        for file in automatic.iter().chain(others).flat_map(|path| workspace.source(path)) {
            let names = file.tree.body().attributes().map(|attribute| file.tree.slice(attribute.name));
            inputs.extend(names.map(|name| (name.to_owned(), VariableSource::File(file.path.clone()))));
        }
        // A variable file that git does not track is the same on both sides.
        for (name, source) in bindings {
            match source {
                VariableSource::File(path) if workspace.source(path).is_err() => {
                    let value = now.root().variable(name).ok().and_then(|value| crate::eval::to_json(&value));
                    let value = value.and_then(|text| serde_json::from_str(&text).ok());
                    inputs.extend(value.map(|value| (name.clone(), VariableSource::Elsewhere(value))));
                }
                VariableSource::Elsewhere(_) => inputs.push((name.clone(), source.clone())),
                _ => {}
            }
        }
        let then = Scenario { inputs: ScenarioInputs::Planned(inputs), ..planned.clone() }.deploy(&workspace);
        Ok(Self { then: SourceValues::of(&then), now: SourceValues::of(&now.with_options(now.options().clone())) })
    }

    /// Whether the instance is in one of the two and not in the other. `earlier` is its address before a move.
    pub fn has_come_or_gone(&self, earlier: &ResourceAddress, address: &ResourceAddress) -> Option<bool> {
        match (self.then.instances.contains_key(earlier), self.now.instances.contains_key(address)) {
            (false, false) => {
                let repeats = ["count", "for_each"].map(|name| ValuePath(vec![PathStep::Key(name.into())]));
                let is_edited = |path| self.is_edited(earlier, address, path);
                is_edited(&repeats[0])
                    .zip(is_edited(&repeats[1]))
                    .map(|(a, b)| a || b || self.is_one_sided(earlier, address))
            }
            (was_there, is_there) => self.if_complete(was_there != is_there),
        }
    }

    fn is_one_sided(&self, earlier: &ResourceAddress, address: &ResourceAddress) -> bool {
        self.then.of_block(earlier).is_empty() != self.now.of_block(address).is_empty()
    }

    /// `path` is in the source's values, and may go on into a JSON string.
    pub fn is_edited(&self, earlier: &ResourceAddress, address: &ResourceAddress, path: &ValuePath) -> Option<bool> {
        if let Some((then, now)) = self.then.instance(earlier).zip(self.now.instance(address)) {
            return self.if_complete(differs_at(Some(then), Some(now), &path.0));
        }
        // The keys are not known, or the module is not at hand. Then all that the instance could be is compared.
        let (then, now) = (self.then.of_block(earlier), self.now.of_block(address));
        let is_block_edited =
            then.len() != now.len() || then.iter().zip(now).any(|(a, b)| differs_at(Some(a), Some(b), &path.0));
        let is_call_edited = address.module.lineage().any(|call| self.then.of_call(call) != self.now.of_call(call));
        self.if_complete(is_block_edited || is_call_edited)
    }

    /// Whether a value such as `"1"` has become `1`. That matters only where the provider does not convert it.
    pub fn is_retyped(&self, earlier: &ResourceAddress, address: &ResourceAddress, path: &ValuePath) -> bool {
        self.then.instance(earlier).and_then(|it| it.at(path)) != self.now.instance(address).and_then(|it| it.at(path))
    }

    /// Whether an entry of `ignore_changes` that hid the value is gone.
    pub fn was_ignored(&self, earlier: &ResourceAddress, address: &ResourceAddress, path: &ValuePath) -> bool {
        (0..=path.0.len()).any(|length| {
            let entry = ValuePath(path.0[..length].to_vec()).to_string();
            let entry = ValuePath(["lifecycle", "ignore_changes", &entry].map(|key| PathStep::Key(key.into())).into());
            let has_it = |blocks: Vec<&Plain>| blocks.first().is_some_and(|values| values.at(&entry).is_some());
            has_it(self.then.of_block(earlier)) && !has_it(self.now.of_block(address))
        })
    }

    /// Whether a call above a lookup has another `depends_on`, which can put the lookup off.
    fn waits_for_other_things(&self, lookup: &ResourceAddress) -> bool {
        let depends_on = ValuePath(vec![PathStep::Key("depends_on".into())]);
        lookup.module.lineage().any(|call| {
            let [then, now] =
                [&self.then, &self.now].map(|side| side.of_call(call).first().map(|it| it.at(&depends_on)));
            then.zip(now).is_some_and(|(then, now)| then != now)
        })
    }

    /// Whether a lookup that the value reads has other arguments, or reads one that has.
    pub fn reads_an_edited_lookup(&self, deployment: &Deployment, value: &Value) -> bool {
        let mut pending: Vec<Reference> = value.all_marks().references().cloned().collect();
        let mut seen = HashSet::new();
        while let Some(reference) = pending.pop() {
            let address = deployment.address_of(&reference);
            let Some(block) =
                deployment.block_of(&reference).filter(|_| reference.is_data && seen.insert(address.clone()))
            else {
                continue;
            };
            if self.is_edited(&address, &address, &ValuePath::default()) == Some(true)
                || self.waits_for_other_things(&address)
            {
                return true;
            }
            let module = deployment.instance(reference.instance);
            for instance in module.instances(block) {
                pending.extend(module.body(block, &instance.scope, &|_| true).all_marks().references().cloned());
            }
        }
        false
    }

    /// Such as `default_tags`, which reach attributes that no resource writes.
    pub fn has_edited_provider_defaults(&self) -> bool {
        self.then.provider_defaults() != self.now.provider_defaults()
    }

    /// Past a limit, a value that seems the same may not have been evaluated.
    fn if_complete(&self, differs: bool) -> Option<bool> {
        (!self.then.snapshot.is_incomplete && !self.now.snapshot.is_incomplete).then_some(differs)
    }
}

impl SourceValues {
    fn of(deployment: &Deployment) -> Self {
        let mut values = Self { snapshot: Snapshot::take(deployment, &Focus::Everything), ..Self::default() };
        values.snapshot.is_incomplete &= !deployment.root().module().files.is_empty();
        for (position, entry) in values.snapshot.entries.iter().enumerate() {
            match &entry.address {
                SnapshotAddress::Resource(address) => {
                    let mut keys = address.module.calls().into_iter().map(|(_, key)| key).chain([&address.key]);
                    values
                        .instances
                        .extend(keys.all(|key| *key != InstanceKey::Any).then(|| (address.clone(), position)));
                    values.blocks.entry(address.in_source()).or_default().push(position);
                }
                SnapshotAddress::Call(address) => values.calls.entry(address.in_source()).or_default().push(position),
                SnapshotAddress::Other(..) => {}
            }
        }
        values
    }

    fn instance(&self, address: &ResourceAddress) -> Option<&Plain> {
        self.instances.get(address).map(|position| &self.snapshot.entries[*position].values)
    }

    fn of_block(&self, address: &ResourceAddress) -> Vec<&Plain> {
        self.at(self.blocks.get(&address.in_source()))
    }

    fn of_call(&self, address: &ModuleAddress) -> Vec<&Plain> {
        self.at(self.calls.get(&address.in_source()))
    }

    fn at(&self, positions: Option<&Vec<usize>>) -> Vec<&Plain> {
        positions.into_iter().flatten().map(|position| &self.snapshot.entries[*position].values).collect()
    }

    fn provider_defaults(&self) -> Vec<&Plain> {
        let providers = self.snapshot.entries.iter().filter(|entry| &*entry.block_type == "provider");
        let members =
            providers.filter_map(|it| if let Plain::Object(members) = &it.values { Some(members) } else { None });
        members.flatten().filter(|(name, _)| is_provider_default(name)).map(|(_, value)| value).collect()
    }
}

/// Where the path cannot be followed on both sides, all that holds it is compared.
fn differs_at(then: Option<&Plain>, now: Option<&Plain>, steps: &[PathStep]) -> bool {
    let [then, now] = [then, now].map(|side| side.filter(|value| **value != Plain::Null));
    if then == now || then.and_then(Plain::as_text).is_some_and(|text| Some(text) == now.and_then(Plain::as_text)) {
        return false;
    }
    let Some((step, rest)) = steps.split_first() else { return true };
    if let [Some(then), Some(now)] = [then, now].map(|side| as_document(side?)) {
        return differs_at(Some(&then), Some(&now), steps);
    }
    match (step, then, now) {
        (PathStep::Key(key), Some(Plain::Object(then)), Some(Plain::Object(now))) => {
            differs_at(then.get(key), now.get(key), rest)
        }
        (PathStep::Key(key), Some(Plain::Object(only)), None)
        | (PathStep::Key(key), None, Some(Plain::Object(only))) => differs_at(only.get(key), None, rest),
        (
            PathStep::Index(index),
            Some(Plain::List(then) | Plain::Set(then)),
            Some(Plain::List(now) | Plain::Set(now)),
        ) => {
            // An element that has only moved is not edited.
            !now.get(*index).is_some_and(|element| then.len() != now.len() && then.contains(element))
                && (then.len() != now.len() || differs_at(then.get(*index), now.get(*index), rest))
        }
        _ => true,
    }
}

fn as_document(value: &Plain) -> Option<Plain> {
    match value {
        Plain::Document(inner) => Some(Plain::clone(inner)),
        Plain::String(text) => Some(Plain::outline(&document(text)?)),
        _ => None,
    }
}
