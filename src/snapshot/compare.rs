//! The one comparison of two snapshots. Each of its users says which differences it allows.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use similar::{Algorithm, DiffOp};

use super::value::block_orders;
use super::{Members, Snapshot, SnapshotEntry, SnapshotValue, UnknownValue, Unshown};
use crate::eval::{Alignment, DifferenceWalk, Inspection, PathStep, ValuePath, parse_json, to_json};
use crate::module::{BlockAddress, Moves};
use crate::schema::is_named_like_a_secret;

/// Aligning two lists takes quadratic time at worst.
const MAX_ALIGNED: usize = 5_000;

/// What may differ between two snapshots without being a difference.
pub trait Allowance {
    /// Hears of each entry before it is compared. It may give the values to expect in place of the old ones.
    fn enter(
        &mut self,
        _old: Option<&SnapshotEntry>,
        _new: Option<&SnapshotEntry>,
        _is_same: bool,
    ) -> Option<SnapshotValue> {
        None
    }

    /// `None` stands for a key, an element or an entry that is not there.
    fn allows(&mut self, place: EntryPlace, old: Option<&SnapshotValue>, new: Option<&SnapshotValue>) -> bool;

    /// Whether two strings at this path are compared by the JSON documents that they hold.
    fn opens_strings(&self, _path: &ValuePath) -> bool {
        false
    }

    /// Whether the elements of two lists of one length are paired by position, even if some have only moved.
    fn keeps_positions(&self) -> bool {
        true
    }
}

/// For a report of all differences.
pub struct NothingAllowed;

impl Allowance for NothingAllowed {
    fn allows(&mut self, _: EntryPlace, _: Option<&SnapshotValue>, _: Option<&SnapshotValue>) -> bool {
        false
    }

    fn keeps_positions(&self) -> bool {
        false
    }
}

/// Where in an entry two values stand.
#[derive(Clone, Copy)]
pub struct EntryPlace<'p> {
    pub path: &'p ValuePath,
    pub in_document: bool,
    /// Whether they are options of an unknown value, such as the branches of an undecided conditional.
    pub in_choice: bool,
}

/// One value that was removed, added or changed.
#[derive(Debug)]
pub struct Difference {
    /// It is empty for a whole entry.
    pub path: ValuePath,
    pub aspect: Aspect,
    pub before: Option<SnapshotValue>,
    pub after: Option<SnapshotValue>,
}

/// What it is that differs at a path.
#[derive(Debug, PartialEq, Eq)]
pub enum Aspect {
    Value,
    /// Whether blocks stand before or after the dynamic ones of their type.
    Order,
    /// Only one side is sensitive. Terraform plans an update for that.
    Sensitivity,
    /// Something that the value depends on and does not show, such as `file main.py`.
    Unshown(String),
}

#[derive(Default)]
pub struct Comparison<'s> {
    /// The entries that differ, in the order of the new snapshot, and then those that are gone.
    pub changed: Vec<ChangedEntry<'s>>,
    /// From and to.
    pub moved: Vec<(BlockAddress, BlockAddress)>,
}

pub struct ChangedEntry<'s> {
    /// For an entry that is gone, where it would have moved to.
    pub address: BlockAddress,
    /// The new entry, or else the old one.
    pub entry: &'s SnapshotEntry,
    /// `None` if it is new.
    pub old: Option<&'s SnapshotEntry>,
    pub is_gone: bool,
    pub differences: Vec<Difference>,
}

/// An old entry is paired with the new one at the address that `moves` give it, unless another has that one already.
pub fn compare<'s>(
    before: &'s Snapshot,
    after: &'s Snapshot,
    moves: Option<&Moves>,
    allowance: &mut dyn Allowance,
) -> Comparison<'s> {
    let mut comparison = Comparison::default();
    let targets = moved_addresses(before, moves);
    let mut unpaired = HashMap::<_, VecDeque<usize>>::new();
    for (position, (entry, target)) in before.entries.iter().zip(&targets).enumerate() {
        unpaired.entry((entry.kind, target)).or_default().push_back(position);
        if entry.kind.is_resource() && entry.address != *target {
            comparison.moved.push((entry.address.clone(), target.clone()));
        }
    }
    let mut pairs = Vec::new();
    for new in &after.entries {
        let old = unpaired.get_mut(&(new.kind, &new.address)).and_then(VecDeque::pop_front);
        pairs.push((&new.address, old.map(|position| &before.entries[position]), Some(new)));
    }
    for position in BTreeSet::from_iter(unpaired.into_values().flatten()) {
        pairs.push((&targets[position], Some(&before.entries[position]), None));
    }
    for (address, old, new) in pairs {
        let is_same = old.zip(new).is_some_and(|(old, new)| old.values == new.values && old.meta == new.meta);
        let expected = allowance.enter(old, new, is_same);
        if is_same && expected.is_none() {
            continue;
        }
        let old_values = expected.or_else(|| old.map(SnapshotEntry::with_meta));
        let differences = compare_values(old_values.as_ref(), new.map(SnapshotEntry::with_meta).as_ref(), allowance);
        if let (Some(entry), false) = (new.or(old), differences.is_empty()) {
            comparison.changed.push(ChangedEntry {
                address: address.clone(),
                entry,
                old,
                is_gone: new.is_none(),
                differences,
            });
        }
    }
    comparison
}

/// Where each entry ends up. Terraform moves nothing to an address that is taken.
pub fn moved_addresses(snapshot: &Snapshot, moves: Option<&Moves>) -> Vec<BlockAddress> {
    let addresses = || snapshot.entries.iter().map(|entry| &entry.address);
    let Some(moves) = moves else { return addresses().cloned().collect() };
    let mut targets: Vec<_> = addresses().map(|address| moves.of(address)).collect();
    let staying = addresses().zip(&targets).filter(|(address, target)| address == target);
    let mut taken: HashSet<_> = staying.map(|(address, _)| address.clone()).collect();
    for (address, target) in addresses().zip(&mut targets) {
        if address.as_resource().is_some() && !taken.insert(target.clone()) {
            *target = address.clone();
        }
    }
    targets
}

/// The part of [`compare`] for the values of one entry.
pub fn compare_values(
    old: Option<&SnapshotValue>,
    new: Option<&SnapshotValue>,
    allowance: &mut dyn Allowance,
) -> Vec<Difference> {
    let mut walk = ValueWalk { allowance, in_document: false, in_choice: false, found: Vec::new() };
    walk.walk(&mut ValuePath::default(), old, new);
    walk.found
}

struct ValueWalk<'a> {
    allowance: &'a mut dyn Allowance,
    in_document: bool,
    in_choice: bool,
    found: Vec<Difference>,
}

impl DifferenceWalk<SnapshotValue> for ValueWalk<'_> {
    fn inspect(&mut self, path: &ValuePath, old: Option<&SnapshotValue>, new: Option<&SnapshotValue>) -> Inspection {
        use SnapshotValue::{Document, Object, Sensitive, Unknown, WithUnshown};
        let place = EntryPlace { path, in_document: self.in_document, in_choice: self.in_choice };
        if old == new || self.allowance.allows(place, old, new) {
            return Inspection::Skip;
        }
        let (Some(old), Some(new)) = (old, new) else { return Inspection::Record };
        if self.allowance.opens_strings(path)
            && let Some((old, new)) = old.as_document().zip(new.as_document())
        {
            self.documents(path, &old, &new);
            return Inspection::Skip;
        }
        match (old, new) {
            (Sensitive(_), _) | (_, Sensitive(_)) => self.sensitive(path, old, new),
            (WithUnshown(..), _) | (_, WithUnshown(..)) => self.with_unshown(path, old, new),
            (Document(old), Document(new)) => self.documents(path, old, new),
            (Document(document), text) | (text, Document(document)) if is_encoding_of(text, document) => {}
            (Unknown(old), Unknown(new)) => return self.unknown(path, old, new),
            (Unknown(unknown), known) if unknown.options.is_empty() && is_nested(&unknown.shown) => {
                return self.or_whole(|walk| walk.walk(&mut path.clone(), Some(&unknown.shown), Some(known)));
            }
            (known, Unknown(unknown)) if unknown.options.is_empty() && is_nested(&unknown.shown) => {
                return self.or_whole(|walk| walk.walk(&mut path.clone(), Some(known), Some(&unknown.shown)));
            }
            (Object(old), Object(new)) => {
                self.block_orders(path, old, new);
                return Inspection::Descend;
            }
            _ => return Inspection::Descend,
        }
        Inspection::Skip
    }

    /// One inserted element is one difference.
    fn align(&self, old: &[SnapshotValue], new: &[SnapshotValue]) -> Alignment {
        let longest = old.len().max(new.len());
        let is_by_position = old.len() == new.len() && self.allowance.keeps_positions();
        let edits = if is_by_position || longest > MAX_ALIGNED || longest == 1 {
            vec![DiffOp::Replace { old_index: 0, old_len: old.len(), new_index: 0, new_len: new.len() }]
        } else {
            let digest = |item| BuildHasherDefault::<DefaultHasher>::default().hash_one(item);
            let [old, new] = [old, new].map(|side| side.iter().map(digest).collect::<Vec<_>>());
            similar::capture_diff_slices(Algorithm::Myers, &old, &new)
        };
        let mut pairs = Vec::new();
        for edit in edits.iter().filter(|edit| !matches!(edit, DiffOp::Equal { .. })) {
            let (mut removed, mut added) = (edit.old_range(), edit.new_range());
            pairs.extend((0..removed.len().max(added.len())).map(|_| (removed.next(), added.next())));
        }
        Alignment { pairs, has_rest: false }
    }

    fn record(&mut self, path: &ValuePath, old: Option<&SnapshotValue>, new: Option<&SnapshotValue>) {
        self.push(path, Aspect::Value, old.cloned(), new.cloned());
    }
}

impl ValueWalk<'_> {
    fn push(&mut self, path: &ValuePath, aspect: Aspect, before: Option<SnapshotValue>, after: Option<SnapshotValue>) {
        self.found.push(Difference { path: path.clone(), aspect, before, after });
    }

    /// For two values that differ: they are recorded as a whole, unless `inner` finds where.
    fn or_whole(&mut self, inner: impl FnOnce(&mut Self)) -> Inspection {
        let count = self.found.len();
        inner(self);
        if self.found.len() == count { Inspection::Record } else { Inspection::Skip }
    }

    fn documents(&mut self, path: &ValuePath, old: &SnapshotValue, new: &SnapshotValue) {
        let outside = std::mem::replace(&mut self.in_document, true);
        self.walk(&mut path.clone(), Some(old), Some(new));
        self.in_document = outside;
    }

    /// If either side is sensitive, both are hidden, and so is the place inside them.
    fn sensitive(&mut self, path: &ValuePath, old: &SnapshotValue, new: &SnapshotValue) {
        let [mut old, mut new] = [old.clone(), new.clone()];
        old.hide();
        new.hide();
        if old != new {
            self.push(path, Aspect::Value, Some(old), Some(new));
        } else if !path.keys().any(is_named_like_a_secret) && !self.in_document {
            // A name makes a value sensitive only to tfcanon.
            self.push(path, Aspect::Sensitivity, Some(old), Some(new));
        }
    }

    /// What is not shown counts only where the value itself is the same.
    fn with_unshown(&mut self, path: &ValuePath, old: &SnapshotValue, new: &SnapshotValue) {
        let none = Default::default();
        let [(old, of_old), (new, of_new)] = [old, new].map(|side| match side {
            SnapshotValue::WithUnshown(inner, digests) => (&**inner, digests),
            other => (other, &none),
        });
        // What stands where the other side has a mask is likely to be a secret too.
        let [old_masks, new_masks] =
            [of_old, of_new].map(|digests| digests.keys().find(|it| matches!(it, Unshown::SensitiveParts(_))));
        if old_masks != new_masks {
            let hidden = |side: &SnapshotValue| Some(SnapshotValue::Sensitive(side.clone().into()));
            return self.push(path, Aspect::Unshown("its sensitive parts".into()), hidden(old), hidden(new));
        }
        let count = self.found.len();
        self.walk(&mut path.clone(), Some(old), Some(new));
        if self.found.len() > count {
            return;
        }
        for unshown in BTreeSet::from_iter(of_old.keys().chain(of_new.keys())) {
            let (was, is) = (of_old.get(unshown), of_new.get(unshown));
            let what = match unshown {
                _ if was == is => continue,
                Unshown::File(name) => format!("file {name}"),
                Unshown::Type => "its type".into(),
                Unshown::SensitiveParts(_) => "a sensitive part".into(),
            };
            self.push(path, Aspect::Unshown(what), was.map(|_| old.clone()), is.map(|_| new.clone()));
        }
    }

    fn unknown(&mut self, path: &ValuePath, old: &UnknownValue, new: &UnknownValue) -> Inspection {
        if old.is_same_choice(new) {
            let outside = std::mem::replace(&mut self.in_choice, true);
            for (old, new) in old.options.iter().zip(&new.options) {
                self.walk(&mut path.clone(), Some(old), Some(new));
            }
            self.in_choice = outside;
            return Inspection::Skip;
        }
        if old.shown == new.shown {
            // Only nested blocks are shown as a list.
            let what = if old.shown.items().is_some() { "its for_each" } else { "what it reads" };
            self.push(path, Aspect::Unshown(what.into()), Some(old.clone().into()), Some(new.clone().into()));
            return Inspection::Skip;
        }
        let are_yaml = old.is_yaml && new.is_yaml;
        if !is_nested(&old.shown) && !are_yaml {
            return Inspection::Record;
        }
        self.or_whole(|walk| walk.walk(&mut path.clone(), Some(&old.shown), Some(&new.shown)))
    }

    /// The one place where the order of keys has a meaning: in JSON syntax, blocks beside dynamic ones of their type.
    fn block_orders(&mut self, path: &ValuePath, old: &Members, new: &Members) {
        let said = |is_first| {
            Some(SnapshotValue::from(if is_first { "before the dynamic blocks" } else { "after the dynamic blocks" }))
        };
        let now = block_orders(new);
        for (name, was_first) in block_orders(old) {
            if now.get(name) == Some(&!was_first) {
                self.push(&path.then(PathStep::Key(name.clone())), Aspect::Order, said(was_first), said(!was_first));
            }
        }
    }
}

fn is_nested(value: &SnapshotValue) -> bool {
    value.items().is_some() || value.members().is_some()
}

/// Whether a string is the very text that `jsonencode` gives. A template in it would be escaped in the one and not the other.
fn is_encoding_of(string: &SnapshotValue, document: &SnapshotValue) -> bool {
    let Some(text) = string.as_str().filter(|text| !text.contains("${") && !text.contains("%{")) else { return false };
    parse_json(text).is_some_and(|parsed| {
        to_json(&parsed).is_some_and(|encoded| encoded == text) && SnapshotValue::outline(&parsed) == *document
    })
}
