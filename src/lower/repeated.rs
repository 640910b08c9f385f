//! Lowers what a `for_each` holds. JSON does not unroll it, so that is where the modelled values are printed.

use std::collections::{HashMap, HashSet};

use super::Knowledge;
use super::stored::lowered;
use crate::eval::{Data, Mark, Origin, Scope, Value};
use crate::module::{Attribute, Block, Instance, Options, Resource};
use crate::packs::{Step, ValuePath};

/// The resource's `for_each` collections, by their attribute, with each member that is only ever stored in one form.
pub(super) fn collections<'w>(
    knowledge: &Knowledge,
    instance: Instance<'_, 'w>,
    resource: &Resource<'_, 'w>,
) -> Vec<(Origin, Value)> {
    let mut attributes = Vec::new();
    gather_for_each(resource.block, &mut attributes);
    if attributes.is_empty() {
        return Vec::new();
    }
    let provider = instance.provider(&resource.provider_name());
    let bodies = |instance: Instance<'_, 'w>| -> Vec<Value> {
        let is_read = |name: &str| name != "for_each";
        instance
            .repeats(resource.block)
            .iter()
            .map(|repeat| instance.body(resource.block, &repeat.scope, &is_read))
            .collect()
    };
    let (mut stored, mut wanted_at) = (HashMap::<Origin, Value>::new(), HashSet::new());
    let mut disputed = HashSet::new();
    for (position, body) in bodies(instance).iter().enumerate() {
        for modelled in knowledge.modelled(&resource.type_name, &provider, body) {
            if let Some((origin, new)) = modelled.value.origin.zip(lowered(&modelled, &instance, false, &mut |_| {})) {
                disputed
                    .extend(stored.insert(origin, new.clone()).filter(|other| !other.same_json(&new)).map(|_| origin));
                wanted_at.insert((position, modelled.path, origin));
            }
        }
    }
    if stored.is_empty() {
        return Vec::new();
    }
    let deployment = instance.deployment();
    let watching =
        deployment.with_options(Options { watched: stored.keys().copied().collect(), ..deployment.options().clone() });
    for (position, body) in bodies(watching.root()).iter().enumerate() {
        each_use(body, &ValuePath::default(), &mut |path, origin| {
            disputed.extend((!wanted_at.contains(&(position, path.clone(), origin))).then_some(origin));
        });
    }
    stored.retain(|origin, _| !disputed.contains(origin) && !watching.was_cut_short());
    let lower = |attribute: Attribute| {
        let written = instance.value(attribute, &Scope::default());
        Some((attribute.origin(), substitute(&written, &stored))).filter(|(_, new)| !new.same_json(&written))
    };
    attributes.into_iter().filter_map(lower).collect()
}

fn gather_for_each<'w>(block: &Block<'w>, found: &mut Vec<Attribute<'w>>) {
    found.extend(block.attribute("for_each").filter(|_| matches!(block.name(), "resource" | "dynamic")));
    block.blocks().iter().for_each(|inner| gather_for_each(inner, found));
}

fn each_use(value: &Value, path: &ValuePath, visit: &mut impl FnMut(&ValuePath, Origin)) {
    for mark in value.marks.iter() {
        if let Mark::Watched(origin) = mark {
            visit(path, *origin);
        }
    }
    Step::members(value).for_each(|(step, member)| each_use(member, &path.then(step), visit));
}

/// The members of a set are its keys, and stay.
fn substitute(value: &Value, stored: &HashMap<Origin, Value>) -> Value {
    let members = || value.members().map(|member| substitute(member, stored));
    match (value.origin.and_then(|origin| stored.get(&origin)), &value.data) {
        (Some(new), _) => new.clone(),
        (_, Data::Seq(seq)) if !value.is_set() => value.with_data(Value::seq(seq.kind.clone(), members().collect())),
        (_, Data::Map(map)) => {
            value.with_data(Value::map(map.kind.clone(), map.entries.keys().cloned().zip(members()).collect()))
        }
        _ => value.clone(),
    }
}
