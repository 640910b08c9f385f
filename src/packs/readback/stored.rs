//! Finds the values of a resource that packs have models for, and what is stored for them.

use std::collections::{HashMap, HashSet};
use std::fmt;

use super::cache::DocumentKey;
use super::{Candidate, ProviderModels, ReadBack, Refusals, describe_versions, read_backs};
use crate::eval::{
    Data, Entries, Host, Mark, Origin, PathStep, Recipe, Scope, Value, ValueChange, ValuePath, document_of, to_json,
    with_changes,
};
use crate::module::{Attribute, Block, ModuleInstance, Provider, Resource};
use crate::packs::{Model, Pack};
use crate::schema::{Argument, BlockKind, Shape};

/// A value that a pack has a model for.
pub struct Modelled<'p> {
    pub model: &'p Model,
    pub candidates: Vec<Candidate<'p>>,
    /// Whether a lock file that Terraform may not read has ruled out other candidates.
    pub rests_on_distant_lock: bool,
    pub path: ValuePath,
    pub value: Value,
}

impl Modelled<'_> {
    /// What the model's steps apply to: `value` itself, or the document in it.
    pub fn subject(&self, value: &Value, host: &dyn Host) -> Option<Value> {
        if self.model.is_json { document_of(value, host) } else { Some(value.clone()) }
            .filter(|subject| !subject.is_null())
    }
}

/// What each candidate version makes of one written value.
pub struct StoredValue<'p> {
    pub written: Value,
    /// The refusals, if no candidate accepts it.
    pub read_backs: Result<Vec<ReadBack<'p>>, Refusals<'p>>,
}

impl ProviderModels {
    /// Takes each alternative of a modelled value through its model. Documents that need nothing are left out.
    pub fn store<'p>(&self, modelled: &Modelled<'p>, host: &dyn Host) -> Vec<StoredValue<'p>> {
        /// The steps for taking one part of a value through the model of one version.
        const STEPS_PER_PART: u64 = 2;
        let mut found = Vec::new();
        for written in modelled.value.alternatives().filter_map(|value| modelled.subject(value, host)) {
            let cost = written.bulk() * modelled.candidates.len() as u64 * STEPS_PER_PART;
            if written.is_unknown() || !host.budget().afford(cost) {
                continue;
            }
            let key = DocumentKey::of(modelled, &written);
            if key.as_ref().is_some_and(|key| self.quiet.contains(key)) {
                continue;
            }
            let read_backs = read_backs(&modelled.candidates, &written);
            let is_quiet = |one: &ReadBack| one.trace.losses.is_empty() && one.candidate.is_same(&written, &one.stored);
            match key {
                Some(key) if read_backs.as_ref().is_ok_and(|all| all.iter().all(is_quiet)) => self.quiet.insert(key),
                _ => found.push(StoredValue { written, read_backs }),
            }
        }
        found
    }

    /// The packs about a resource type that hold for its provider.
    pub fn packs_for<'a>(&'a self, type_name: &str, provider: &Provider) -> Vec<&'a Pack> {
        self.packs.about(type_name).filter(|pack| pack.covers(provider)).collect()
    }

    /// The modelled values in a resource's body. The first model that applies to a path has it.
    pub fn modelled<'p>(&'p self, type_name: &str, provider: &Provider, body: &Value) -> Vec<Modelled<'p>> {
        let mut found: Vec<Modelled> = Vec::new();
        for pack in self.packs_for(type_name, provider) {
            for model in pack.models.iter().filter(|model| model.subject.is_about(type_name)) {
                let mut places: Vec<_> = model.subject.paths.iter().flat_map(|pattern| pattern.find(body)).collect();
                places.retain(|(path, _)| found.iter().all(|earlier| earlier.path != *path));
                if !places.is_empty() && model.subject.when.holds(body) {
                    let candidates = self.candidates(pack, model, provider);
                    let unlocked =
                        provider.without_distant_lock.clone().map(|versions| Provider { versions, ..provider.clone() });
                    let rests_on_distant_lock =
                        unlocked.is_some_and(|it| self.candidates(pack, model, &it).len() > candidates.len());
                    let modelled = |(path, value): (_, &Value)| Modelled {
                        model,
                        candidates: candidates.clone(),
                        rests_on_distant_lock,
                        path,
                        value: value.clone(),
                    };
                    found.extend(places.into_iter().map(modelled));
                }
            }
        }
        found
    }
}

#[derive(Debug, Default)]
pub struct StoredAttributes {
    /// The stored values, by the origin of the attribute whose value they replace. A document has a
    /// [`Recipe::Encoded`].
    pub values: HashMap<Origin, Value>,
    pub notes: Vec<(ValuePath, StoredNote)>,
}

/// Why the value that is shown may not be what is stored.
#[derive(Debug)]
pub enum StoredNote {
    /// Only some versions store the value. The text names them.
    DependsOnVersion(String),
    Refused,
}

impl fmt::Display for StoredNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::DependsOnVersion(shown) => {
                write!(f, "shown as stored by {shown}; other versions store something else")
            }
            Self::Refused => f.write_str("shown as written, since it would be refused; `tfcanon check` says why"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lowering {
    /// Documents are parsed, and nothing is respelled.
    AsWritten,
    AsStored,
    /// As stored, and each document in the form in which its provider compares it.
    ForComparing,
}

impl ProviderModels {
    /// Whether [`Self::lower`] may have anything to do for a type of resource.
    pub fn have_values_of(&self, instance: ModuleInstance, resource: &Resource) -> bool {
        self.packs.mention(&resource.type_name)
            || self.packs.json_arguments(&resource.type_name).next().is_some()
            || instance.schema_of(resource.block, self).is_some_and(|schema| schema.has_json)
    }

    /// A resource's body as the newest candidate stores it, and the changes that make it so.
    pub fn lower(
        &self,
        instance: ModuleInstance,
        resource: &Resource,
        body: &Value,
        lowering: Lowering,
        notes: &mut Vec<(ValuePath, StoredNote)>,
    ) -> (Value, Vec<ValueChange>) {
        let (provider, mut changes) = (instance.provider(&resource.provider_name()), Vec::new());
        for modelled in self.modelled(&resource.type_name, &provider, body) {
            let mut note = |note| notes.push((modelled.path.clone(), note));
            if let Some(new) = lowered(&modelled, &instance, lowering, &mut note) {
                changes.push(ValueChange { path: modelled.path, old: None, new: Some(new) });
            }
        }
        let listed = self.packs.json_arguments(&resource.type_name).filter(|(pack, _)| pack.covers(&provider));
        let mut documents = Vec::from_iter(listed.flat_map(|(_, pattern)| pattern.find(body)));
        if let Some(schema) = instance.schema_of(resource.block, self).filter(|schema| schema.has_json) {
            add_documents(body, &schema.shape, ValuePath::default(), &mut documents);
        }
        for (path, value) in documents {
            let is_new = changes.iter().all(|change| !change.path.overlaps(&path));
            let is_collection = |it: &Value| it.items().is_some() || it.entries().is_some();
            if let Some(document) = document_of(value, &instance).filter(|it| is_new && is_collection(it)) {
                changes.push(ValueChange { path, old: None, new: Some(encoded(value, document)) });
            }
        }
        // Outer values first, as one model may be about a block and another about an attribute in it.
        changes.sort_by_key(|change| change.path.0.len());
        let by_depth = changes.chunk_by(|a, b| a.path.0.len() == b.path.0.len());
        (by_depth.fold(body.clone(), |value, changes| with_changes(&value, changes)), changes)
    }
}

/// Adds the values that hold JSON by their schema.
fn add_documents<'v>(value: &'v Value, shape: &Shape, path: ValuePath, found: &mut Vec<(ValuePath, &'v Value)>) {
    for (step, inner) in PathStep::members(value) {
        let declared = if let PathStep::Key(name) = &step { shape.member(name) } else { None };
        match declared {
            Some(declared) if declared.is_json => found.push((path.then(step), inner)),
            Some(declared) if declared.shape.body().is_some() => {
                add_documents(inner, &declared.shape, path.then(step), found)
            }
            None if matches!(step, PathStep::Index(_)) => add_documents(inner, shape.element(), path.then(step), found),
            _ => {}
        }
    }
}

/// What the newest candidate stores for a resource's attributes.
pub fn stored<'w>(
    provider_models: &ProviderModels,
    instance: ModuleInstance<'_, 'w>,
    resource: &Resource<'_, 'w>,
    lowering: Lowering,
) -> StoredAttributes {
    let mut stored = StoredAttributes::default();
    if !provider_models.have_values_of(instance, resource) {
        return stored;
    }
    let body = unexpanded_body(instance, resource.block, &Scope::default());
    let (lowered, changes) = provider_models.lower(instance, resource, &body, lowering, &mut stored.notes);
    if lowering == Lowering::AsStored && provider_models.packs.mention(&resource.type_name) {
        stored.values.extend(for_each_collections(provider_models, instance, resource));
    }
    for change in &changes {
        collect(&body, &lowered, &change.path.0, &mut stored.values);
    }
    stored
}

/// What to print for a modelled value, if that is not simply the value.
fn lowered(
    modelled: &Modelled,
    host: &dyn Host,
    lowering: Lowering,
    note: &mut impl FnMut(StoredNote),
) -> Option<Value> {
    let written = modelled.subject(&modelled.value, host)?;
    if modelled.candidates.is_empty() {
        return None;
    }
    let is_affordable = || host.budget().afford(written.bulk() * modelled.candidates.len() as u64);
    let stored = if lowering == Lowering::AsWritten || !is_affordable() {
        None
    } else {
        newest(&modelled.candidates, &written, note)
    };
    // What only some versions forgive is still a difference.
    let forms = stored.iter().filter(|_| lowering == Lowering::ForComparing);
    let forms = Vec::from_iter(forms.flat_map(|stored| modelled.candidates.iter().map(|it| it.as_compared(stored))));
    let compared = forms.first().filter(|first| forms.iter().all(|it| it.same_json(first))).cloned();
    if !modelled.model.is_json {
        return compared.or(stored).filter(|it| !it.same_json(&written));
    }
    Some(encoded(&modelled.value, compared.or(stored).unwrap_or(written)))
}

fn newest(candidates: &[Candidate], written: &Value, note: &mut impl FnMut(StoredNote)) -> Option<Value> {
    match read_backs(candidates, written) {
        Ok(read_backs) => {
            let newest = read_backs.last()?;
            if read_backs.iter().any(|other| !other.stored.same_json(&newest.stored)) {
                note(StoredNote::DependsOnVersion(describe_versions([&newest.candidate])));
            }
            Some(newest.stored.clone())
        }
        Err(_) => {
            note(StoredNote::Refused);
            None
        }
    }
}

fn encoded(written: &Value, document: Value) -> Value {
    let text = to_json(&document).map_or_else(|| written.clone(), |text| Value::string(&text));
    written.with_data(text).with_recipe(Recipe::Encoded(document))
}

/// Returns a body as [`ModuleInstance::body`] does, but a `dynamic` block counts once, as the JSON shows it once.
pub fn unexpanded_body<'w>(instance: ModuleInstance<'_, 'w>, block: &Block<'w>, scope: &Scope) -> Value {
    let mut entries: Entries = block
        .attributes()
        .into_iter()
        .map(|attribute| (attribute.name().into(), instance.value(attribute, scope)))
        .collect();
    let mut nested: HashMap<_, Vec<Value>> = HashMap::new();
    for inner in block.blocks() {
        let body = match inner.iterator_name().zip(inner.block(BlockKind::Content)) {
            Some((iterator, content)) => unexpanded_body(instance, &content, &scope.with(&iterator, Value::unknown())),
            None => unexpanded_body(instance, &inner, scope),
        };
        nested.entry(inner.generated_name()).or_default().push(body);
    }
    entries.extend(nested.into_iter().map(|(name, bodies)| (name.into(), Value::tuple(bodies))));
    Value { origin: Some(block.origin()), ..Value::object(entries) }
}

/// Notes the attributes on or below `path` whose value is another in `lowered`.
fn collect(written: &Value, lowered: &Value, path: &[PathStep], values: &mut HashMap<Origin, Value>) {
    if let Some(attribute) = written.slot {
        if !written.same_json(lowered) || !path.is_empty() || lowered.recipe.is_some() {
            values.insert(attribute, lowered.clone());
        }
        return;
    }
    for (step, member) in PathStep::members(written).filter(|(step, _)| path.first().is_none_or(|next| next == step)) {
        match step.find(lowered) {
            Some(new) if !path.is_empty() || !member.same_json(new) => {
                collect(member, new, path.get(1..).unwrap_or_default(), values)
            }
            _ => {}
        }
    }
}

/// The resource's `for_each` collections, by their attribute, with each member that is only ever stored in one form.
fn for_each_collections<'w>(
    provider_models: &ProviderModels,
    instance: ModuleInstance<'_, 'w>,
    resource: &Resource<'_, 'w>,
) -> Vec<(Origin, Value)> {
    let mut attributes = Vec::new();
    gather_for_each(resource.block, &mut attributes);
    if attributes.is_empty() {
        return Vec::new();
    }
    let provider = instance.provider(&resource.provider_name());
    let bodies = |instance: ModuleInstance<'_, 'w>| -> Vec<Value> {
        let is_read = |name: &str| name != Argument::ForEach.name();
        instance.instances(resource.block).map(|it| it.body(&is_read)).collect()
    };
    let (mut stored, mut wanted_at) = (HashMap::<Origin, Value>::new(), HashSet::new());
    let mut disputed = HashSet::new();
    for (position, body) in bodies(instance).iter().enumerate() {
        for modelled in provider_models.modelled(&resource.type_name, &provider, body) {
            if let Some((origin, new)) =
                modelled.value.origin.zip(lowered(&modelled, &instance, Lowering::AsStored, &mut |_| {}))
            {
                disputed
                    .extend(stored.insert(origin, new.clone()).filter(|other| !other.same_json(&new)).map(|_| origin));
                wanted_at.insert((position, modelled.path, origin));
            }
        }
    }
    if stored.is_empty() {
        return Vec::new();
    }
    let watching = instance.deployment().watching(stored.keys().copied());
    for (position, body) in bodies(watching.root()).iter().enumerate() {
        each_use(body, &ValuePath::default(), &mut |path, origin| {
            if !wanted_at.contains(&(position, path.clone(), origin)) {
                disputed.insert(origin);
            }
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
    if matches!(block.kind(), BlockKind::Resource | BlockKind::Dynamic) {
        found.extend(block.attribute(Argument::ForEach));
    }
    for inner in &block.blocks() {
        gather_for_each(inner, found);
    }
}

fn each_use(value: &Value, path: &ValuePath, visit: &mut impl FnMut(&ValuePath, Origin)) {
    for mark in value.marks.iter() {
        if let Mark::Watched(origin) = mark {
            visit(path, *origin);
        }
    }
    for (step, member) in PathStep::members(value) {
        each_use(member, &path.then(step), visit);
    }
}

/// Replaces the parts of a value that have a stored form. The members of a set are its keys, and stay.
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
