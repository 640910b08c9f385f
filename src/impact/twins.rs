//! Instances that are gone, and new ones with just their values.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;

use super::action::has_state;
use crate::module::{AddressPath, Aliases, BlockAddress, Declared, Disposal, InstanceKey, Moves, Presence};
use crate::schema::{Argument, BlockKind, is_generated_secret};
use crate::snapshot::{ChangedEntry, Snapshot, SnapshotEntry, SnapshotValue, moved_addresses};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Twin {
    pub old: BlockAddress,
    pub new: BlockAddress,
    pub kind: TwinKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum TwinKind {
    /// Nothing else can be meant.
    Unique,
    /// Others have these values too.
    Ambiguous,
    /// One of the two addresses is there on both sides, with other values, as in a list that has lost an element.
    Shifted,
    /// Its arguments say nothing of what it is for, as those of a random password, and its readers are all others.
    ReadByOthers,
}

/// All that makes two instances the same object, but for their addresses.
#[derive(PartialEq, Eq, Hash)]
struct Likeness<'s> {
    kind: BlockKind,
    type_name: Option<&'s str>,
    values: &'s SnapshotValue,
    settings: [Option<&'s SnapshotValue>; 3],
}

impl<'s> Likeness<'s> {
    fn of(entry: &'s SnapshotEntry) -> Self {
        let settings = [Argument::Provider, Argument::Count, Argument::ForEach].map(|it| entry.meta.get(it.name()));
        let type_name = entry.address.as_resource().map(|it| &*it.type_name);
        Self { kind: entry.kind, type_name, values: &entry.values, settings }
    }
}

/// `declared` is of the new side. What a `removed` or an `import` block names is meant as it is.
pub fn twins_among(changed: &[ChangedEntry], declared: &Declared) -> Vec<Twin> {
    let mut alike = IndexMap::<Likeness, [Vec<&ChangedEntry>; 2]>::new();
    for change in changed.iter().filter(|it| has_state(it.entry)) {
        let is_on_purpose = match declared.disposal_of(&change.address) {
            Disposal::DestroyedOnPurpose | Disposal::Forgotten => change.is_gone,
            _ => change.old.is_none() && declared.imports(&change.address) != Presence::SwitchedOff,
        };
        if is_on_purpose || change.old.is_some_and(|old| !change.is_gone && old.values == change.entry.values) {
            continue;
        }
        if let Some(old) = change.old {
            alike.entry(Likeness::of(old)).or_default()[0].push(change);
        }
        if !change.is_gone {
            alike.entry(Likeness::of(change.entry)).or_default()[1].push(change);
        }
    }
    let mut twins = Vec::new();
    for [old, new] in alike.into_values() {
        let addresses = |side: &[&ChangedEntry], stays: bool| {
            let wanted = side.iter().filter(|it| (it.old.is_some() && !it.is_gone) == stays);
            Vec::from_iter(wanted.map(|it| it.address.clone()))
        };
        let paired = pair_off(addresses(&old, false), addresses(&new, false));
        if let ([old], [new], true) = (&old[..], &new[..], paired.is_empty())
            && old.address.of_all_instances() == new.address.of_all_instances()
        {
            twins.push(Twin { old: old.address.clone(), new: new.address.clone(), kind: TwinKind::Shifted });
        }
        twins.extend(paired);
    }
    twins
}

/// Marks the twins that are [`TwinKind::ReadByOthers`]. `moves` have the aliases of all twins.
pub fn doubt_by_readers(twins: &mut [Twin], [old, new]: [&Snapshot; 2], moves: &Moves) {
    let readers = |snapshot: &Snapshot, moves: &Moves| {
        let mut readers = HashMap::<_, HashSet<_>>::new();
        for entry in &snapshot.entries {
            let moved = moves.of(&entry.address);
            let reader = moves.aliases.get(&moved).unwrap_or(&moved).in_source();
            for dependency in &entry.dependencies {
                readers.entry(moves.of(&dependency.on).in_source()).or_default().insert(reader.clone());
            }
        }
        readers
    };
    let (of_old, of_new) = (readers(old, moves), readers(new, &Moves::default()));
    for twin in twins.iter_mut().filter(|twin| twin.kind == TwinKind::Unique) {
        let sides = of_old.get(&twin.old.in_source()).zip(of_new.get(&twin.new.in_source()));
        if twin.new.as_resource().is_some_and(|it| is_generated_secret(&it.type_name))
            && sides.is_some_and(|(old, new)| old.is_disjoint(new))
        {
            twin.kind = TwinKind::ReadByOthers;
        }
    }
}

/// Pairs addresses that all have the same values. Among several, those belong together that keep their names or keys.
pub fn pair_off(mut old: Vec<BlockAddress>, mut new: Vec<BlockAddress>) -> Vec<Twin> {
    type Feature = fn(AddressPath) -> Vec<String>;
    fn keys(path: &AddressPath) -> impl Iterator<Item = String> {
        path.0.iter().filter(|it| it.key != InstanceKey::Single).map(|it| it.key.to_string())
    }
    let features: [Feature; 5] = [
        // A call has been renamed.
        |path| keys(&path).chain(path.0.iter().skip(1).map(|it| it.name.to_string())).collect(),
        // The block has moved to another module.
        |path| keys(&path).chain(path.0.last().map(|it| it.name.to_string())).collect(),
        // The block has been renamed.
        |path| keys(&path).chain(path.0.iter().rev().skip(1).map(|it| it.name.to_string())).collect(),
        |path| keys(&path).collect(),
        |_| Vec::new(),
    ];
    let mut twins = Vec::new();
    for feature in features {
        let mut groups = IndexMap::<_, [Vec<BlockAddress>; 2]>::new();
        for (side, addresses) in [&mut old, &mut new].into_iter().enumerate() {
            for address in addresses.drain(..) {
                groups.entry(feature((&address).into())).or_default()[side].push(address);
            }
        }
        for [mut of_old, mut of_new] in groups.into_values() {
            if let ([old], [new]) = (&of_old[..], &of_new[..]) {
                twins.push(Twin { old: old.clone(), new: new.clone(), kind: TwinKind::Unique });
            } else {
                old.append(&mut of_old);
                new.append(&mut of_new);
            }
        }
    }
    twins.extend(old.into_iter().zip(new).map(|(old, new)| Twin { old, new, kind: TwinKind::Ambiguous }));
    twins
}

/// For each data source that only one side has, one of the new side that is asked the same, and so gives the same.
pub fn alike_lookups(old: &Snapshot, new: &Snapshot, moves: &Moves) -> Aliases {
    let is_lookup = |entry: &&SnapshotEntry| entry.kind == BlockKind::Data;
    let of_new: HashMap<_, _> = new.entries.iter().filter(is_lookup).map(|it| (&it.address, it)).collect();
    if of_new.is_empty() {
        return Aliases::new();
    }
    let of_old = old.entries.iter().zip(moved_addresses(old, Some(moves))).filter(|(entry, _)| is_lookup(entry));
    let (mut on_both, mut first, mut alone) = (HashSet::new(), HashMap::new(), Vec::new());
    for (entry, address) in of_old {
        match of_new.get(&address) {
            Some(kept) if Likeness::of(kept) == Likeness::of(entry) => {
                first.entry(Likeness::of(kept)).or_insert(&kept.address);
            }
            Some(_) => {}
            None => alone.push((address.clone(), entry)),
        }
        on_both.insert(address);
    }
    let was_asked: HashSet<_> = alone.iter().map(|(_, entry)| Likeness::of(entry)).collect();
    for entry in new.entries.iter().filter(is_lookup).filter(|it| !on_both.contains(&it.address)) {
        if was_asked.contains(&Likeness::of(entry)) {
            first.entry(Likeness::of(entry)).or_insert(&entry.address);
        }
        alone.push((entry.address.clone(), entry));
    }
    let alias = |(address, entry)| Some((address, BlockAddress::clone(first.get(&Likeness::of(entry))?)));
    alone.into_iter().filter_map(alias).collect()
}
