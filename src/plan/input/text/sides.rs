//! Makes the stored and the planned values of a resource from its text.
//!
//! What the text hides does not change, so the source gives it for both sides. Where the source cannot, the place is
//! noted as [`Compared::inexact`], and nothing that rests on it is edited.

use std::collections::BTreeSet;
use std::sync::Arc;

use indexmap::IndexMap;
use serde_json::Value as Json;

use super::matching::{agreement, positions_in};
use super::tree::{Element, Entry, NestedBlock, Object, Printed, Sign};
use crate::eval::{Entries, Mark, PathStep, Value, ValuePath, from_json, to_json};
use crate::packs::readback::document;
use crate::plan::input::plan::{ChangeValues, Compared, Side, SourceBody, add_sensitive_paths};
use crate::schema::BlockKind;

/// It stands on both sides for a value that does not change, and that neither the text nor the source gives.
const NOT_SHOWN: &str = "(not shown)";
/// For one resource. Beyond it, one stands for all the hidden elements in a row.
const MAX_STAND_INS: usize = 2_000;
/// More than any provider's block has.
const MAX_ATTRIBUTES: usize = 200;
/// What a pipeline's log has in place of a secret.
const BLACKED_OUT: &str = "***";

pub(super) struct TextChange {
    pub body: Object,
    /// Whether each of its lines could be read.
    pub is_whole: bool,
}

impl TextChange {
    pub fn unread() -> Self {
        Self { body: Object::default(), is_whole: false }
    }
}

impl ChangeValues for TextChange {
    fn compared(&self, _: &dyn Fn(&str) -> bool, source: Option<SourceBody>) -> Compared {
        let mut maker = SideMaker {
            source,
            in_document: None,
            is_one_sided: false,
            stand_ins: 0,
            replace_paths: Vec::new(),
            inexact: Vec::new(),
        };
        let root = ValuePath::default();
        let [stored, planned] = maker.object(&self.body, source.map(|it| it.body), &root, true);
        let SideMaker { replace_paths, mut inexact, .. } = maker;
        inexact.extend((!self.is_whole).then_some(root));
        let [stored, planned] = [stored, planned].map(|shown| Side { shown, hides_some: false });
        Compared { stored, planned, replace_paths, inexact }
    }

    fn stored(&self) -> Value {
        let Compared { stored, inexact, .. } = self.compared(&|_| true, None);
        let member = |(name, value): (&Arc<str>, &Value)| {
            let is_exact = inexact.iter().all(|path| path.first_key().is_some_and(|first| first != &**name));
            (name.clone(), if is_exact { value.clone() } else { Value::unknown() })
        };
        Value::object(stored.shown.entries().into_iter().flatten().map(member).collect())
    }

    fn sensitive_paths(&self) -> Vec<ValuePath> {
        let (Compared { stored, planned, .. }, mut found) = (self.compared(&|_| true, None), Vec::new());
        for side in [stored, planned] {
            add_sensitive_paths(&side.shown, ValuePath::default(), &mut found);
        }
        found
    }

    // The text has no value that it calls sensitive.
    fn sensitive_sides(&self) -> Vec<Value> {
        Vec::new()
    }

    fn sensitive_attributes(&self) -> Vec<Value> {
        Vec::new()
    }
}

/// The stored value and the planned one.
type Sides<T> = [T; 2];

struct SideMaker<'s> {
    source: Option<SourceBody<'s>>,
    /// The length of the path to the string, while its document is being made.
    in_document: Option<usize>,
    /// Whether the value at hand comes or goes as a whole. What that hides is not set.
    is_one_sided: bool,
    stand_ins: usize,
    replace_paths: Vec<ValuePath>,
    inexact: Vec<ValuePath>,
}

impl SideMaker<'_> {
    fn entry(
        &mut self,
        entry: &Entry,
        source: Option<&Value>,
        path: &ValuePath,
        is_block: bool,
    ) -> Sides<Option<Value>> {
        if entry.forces_replacement {
            self.replace_paths.push(ValuePath(path.0[..self.in_document.unwrap_or(path.0.len())].to_vec()));
        }
        let source = source.filter(|_| entry.planned().is_some());
        if let (Printed::Sensitive, Sign::Same, None) = (&entry.value, entry.sign, &entry.then) {
            return [(); 2].map(|()| Some(self.stand_in(path).marked(&Mark::Sensitive.into())));
        }
        // Terraform prints some empty strings as null.
        if matches!(entry.value, Printed::Scalar(Json::Null)) && self.in_document.is_none() {
            self.inexact.push(path.clone());
        }
        let outside = self.is_one_sided;
        self.is_one_sided |= matches!(entry.sign, Sign::Added | Sign::Removed);
        let [stored, planned] = match &entry.then {
            Some(then) => {
                let [stored, _] = self.value(&entry.value, None, path, is_block);
                let [_, planned] = self.value(then, source, path, is_block);
                [stored, planned]
            }
            None => self.value(&entry.value, source, path, is_block),
        };
        self.is_one_sided = outside;
        // Terraform has compared the two texts without the white space at their ends.
        let is_alike =
            matches!(entry.value, Printed::Heredoc(_)) && entry.sign == Sign::Changed && stored.same_json(&planned);
        // And someone may have blacked out two values with the same word.
        let is_redacted =
            matches!(entry.then, Some(Printed::Scalar(_))) && !stored.is_null() && stored.same_json(&planned);
        let [stored, planned] = match (is_alike, is_redacted) {
            (true, _) => [not_shown(), planned],
            (_, true) => [not_shown(), not_shown()],
            _ => [stored, planned],
        };
        [(entry.sign != Sign::Added).then_some(stored), entry.planned().map(|_| planned)]
    }

    fn value(&mut self, printed: &Printed, source: Option<&Value>, path: &ValuePath, is_block: bool) -> Sides<Value> {
        match printed {
            Printed::Scalar(json) => {
                if json.as_str().is_some_and(|text| text.contains(BLACKED_OUT)) {
                    self.inexact.push(path.clone());
                }
                [from_json(json), from_json(json)]
            }
            Printed::KnownAfterApply => [Value::null(), Value::unknown()],
            Printed::Sensitive => [(); 2].map(|()| not_shown().marked(&Mark::Sensitive.into())),
            Printed::Heredoc(sides) => {
                self.inexact.push(path.clone());
                let written = source.and_then(Value::as_str).filter(|written| written.trim() == sides[1]);
                let (start, end) = written.and_then(|it| it.split_once(&*sides[1])).unwrap_or_default();
                sides.each_ref().map(|text| Value::string(&format!("{start}{text}{end}")))
            }
            Printed::Document { inner, differs_in_whitespace } => {
                let [stored, planned] = self.document(inner, source, path);
                [if *differs_in_whitespace { not_shown() } else { stored }, planned]
            }
            Printed::Object(object) => self.object(object, source, path, is_block),
            Printed::List(elements) => self.list(elements, source.and_then(Value::items), path),
        }
    }

    fn document(&mut self, inner: &Entry, source: Option<&Value>, path: &ValuePath) -> Sides<Value> {
        let written = source.zip(self.source).and_then(|(value, source)| (source.document_of)(value));
        let outside = self.in_document;
        self.in_document = outside.or(Some(path.0.len()));
        let count = self.inexact.len();
        let sides = self.entry(inner, written.as_ref(), path, false);
        self.in_document = outside;
        // No path leads into a document within a document.
        if outside.is_some() || (self.inexact.len() > count && inner.sign == Sign::Same) {
            self.inexact.push(path.clone());
        }
        sides.map(|side| {
            let is_as_written = |text: &&str| document(text).zip(side.as_ref()).is_some_and(|(a, b)| a.same_json(b));
            match (source.and_then(Value::as_str).filter(is_as_written), &side) {
                (Some(text), _) => Value::string(text),
                (None, Some(side)) => to_json(side).map_or_else(not_shown, |text| Value::string(&text)),
                (None, None) => Value::null(),
            }
        })
    }

    fn object(&mut self, object: &Object, source: Option<&Value>, path: &ValuePath, is_block: bool) -> Sides<Value> {
        let (mut sides, below) =
            ([Entries::new(), Entries::new()], |name: &Arc<str>| path.then(PathStep::Key(name.clone())));
        let mut put = |name: &Arc<str>, values: Sides<Option<Value>>| {
            for (side, value) in sides.iter_mut().zip(values) {
                // A block has all its attributes, set or not.
                side.extend(value.or(is_block.then(Value::null)).map(|value| (name.clone(), value)));
            }
        };
        let mut unshown = IndexMap::<_, _>::from_iter(source.and_then(Value::entries).into_iter().flatten());
        for (name, entry) in &object.attributes {
            put(name, self.entry(entry, unshown.swap_remove(name), &below(name), false));
        }
        let mut by_type = IndexMap::<_, Vec<_>>::new();
        for block in &object.blocks {
            by_type.entry(&block.name).or_default().push(block);
        }
        for (name, blocks) in by_type {
            let written = unshown.swap_remove(name).and_then(Value::items);
            put(name, self.blocks(&blocks, written, object.hidden_blocks > 0, &below(name)));
        }
        // A block's count includes what its provider computes. That of a map or a document must be the source's.
        let hidden =
            object.hidden_attributes.saturating_add(object.hidden_elements).saturating_add(object.hidden_blocks);
        let is_counted = object.hidden_elements > 0 || self.in_document.is_some();
        if hidden > 0 && is_counted && hidden != unshown.len() {
            self.inexact.push(path.clone());
            // Without a member for them, it could seem to become empty.
            put(&NOT_SHOWN.into(), [(); 2].map(|()| Some(Value::string(NOT_SHOWN))));
        } else if hidden > 0 && source.is_none() && !is_block && !self.is_one_sided {
            let value = self.stand_in(&below(&NOT_SHOWN.into()));
            put(&NOT_SHOWN.into(), [Some(value.clone()), Some(value)]);
        } else if hidden > 0 {
            for (name, written) in unshown {
                let value = self.unchanged(written, &below(name));
                put(name, [Some(value.clone()), Some(value)]);
            }
        }
        sides.map(Value::object)
    }

    /// The blocks of one type. The text does not say of which type the hidden ones are, nor where they stand.
    fn blocks(
        &mut self,
        blocks: &[&NestedBlock],
        source: Option<&[Value]>,
        hides_some: bool,
        path: &ValuePath,
    ) -> Sides<Option<Value>> {
        if let [only] = blocks
            && *only.name == *BlockKind::Timeouts.name()
        {
            return self.entry(&only.entry, None, path, true);
        }
        if blocks.iter().any(|block| block.label.is_some()) {
            let mut sides = [Entries::new(), Entries::new()];
            for block in blocks {
                let label = block.label.clone().unwrap_or_default();
                let values = self.entry(&block.entry, None, &path.then(PathStep::Key(label.clone())), true);
                for (side, value) in sides.iter_mut().zip(values) {
                    side.extend(value.map(|value| (label.clone(), value)));
                }
            }
            self.inexact.push(path.clone());
            return sides.map(|side| Some(Value::object(side)));
        }
        let is_unknown = |entry: &Entry| matches!(entry.planned(), Some(Printed::KnownAfterApply));
        let entries = Vec::from_iter(blocks.iter().map(|block| &block.entry));
        if entries.iter().copied().any(is_unknown) {
            let old = entries.iter().filter_map(|entry| self.entry(entry, None, path, true)[0].take());
            return [Some(Value::tuple(old.filter(|block| !block.is_null()).collect())), Some(Value::unknown())];
        }
        let planned = Vec::from_iter(entries.iter().copied().filter(|entry| entry.planned().is_some()));
        let (source, mut slots) = (source.unwrap_or_default(), Vec::new());
        let positions =
            positions_in(source, &planned).filter(|found| hides_some || found.iter().flatten().count() == source.len());
        let Some(mut positions) = positions.map(Vec::into_iter) else {
            // Where the source has none and the text hides none, no position is in doubt.
            self.inexact.extend((!source.is_empty() || (hides_some && self.source.is_some())).then(|| path.clone()));
            return self
                .elements(entries.into_iter().map(|entry| Slot::Shown(entry, None)).collect(), path, true)
                .map(Some);
        };
        // The planned ones come in the source's order, each after those that go just before it.
        let (mut by_position, mut going) =
            (Vec::from_iter(source.iter().map(|it| vec![Slot::Hidden(Some(it))])), Vec::new());
        for entry in entries {
            let position = entry.planned().and_then(|_| positions.next()?);
            going.push(Slot::Shown(entry, position.map(|at| &source[at])));
            if let Some(at) = position {
                by_position[at] = std::mem::take(&mut going);
            }
        }
        slots.extend(by_position.into_iter().flatten().chain(going));
        self.elements(slots, path, true).map(Some)
    }

    fn list(&mut self, elements: &[Element], source: Option<&[Value]>, path: &ValuePath) -> Sides<Value> {
        let (mut slots, mut shown) = (Vec::new(), Vec::new());
        for element in elements {
            match element {
                Element::Shown(entry) => slots.push(Slot::Shown(entry, None)),
                Element::Hidden(count) => {
                    let room = source.map_or(0, <[Value]>::len).saturating_sub(slots.len());
                    let count = (*count).min(room.max(MAX_STAND_INS.saturating_sub(self.stand_ins)).max(1));
                    self.stand_ins += count;
                    slots.extend((0..count).map(|_| Slot::Hidden(None)));
                }
            }
        }
        let mut planned = Vec::from_iter(
            slots.iter_mut().filter(|it| !matches!(it, Slot::Shown(entry, _) if entry.planned().is_none())),
        );
        let Some(source) = source.filter(|source| source.len() == planned.len()) else {
            return self.elements(slots, path, false);
        };
        let mut is_in_order = true;
        for (slot, written) in planned.iter().zip(source) {
            if let Slot::Shown(entry, _) = **slot {
                shown.push(entry);
                is_in_order &= agreement(entry, written).is_some();
            }
        }
        // A set shows what changes first, and in its own order.
        let mut order = Vec::from_iter(0..source.len());
        if !is_in_order {
            let positions = positions_in(source, &shown).and_then(|all| all.into_iter().collect::<Option<Vec<_>>>());
            let Some(positions) = positions else { return self.elements(slots, path, false) };
            let (mut taken, mut left) = (positions.iter(), (0..source.len()).filter(|at| !positions.contains(at)));
            let next =
                |slot: &&mut Slot| if matches!(slot, Slot::Hidden(_)) { left.next() } else { taken.next().copied() };
            order = planned.iter().filter_map(next).collect();
        }
        for (slot, at) in planned.iter_mut().zip(order) {
            let (Slot::Shown(_, written) | Slot::Hidden(written)) = slot;
            *written = Some(&source[at]);
        }
        self.elements(slots, path, false)
    }

    fn elements(&mut self, slots: Vec<Slot>, path: &ValuePath, are_blocks: bool) -> Sides<Value> {
        let (mut sides, names) = ([Vec::new(), Vec::new()], names_in_removed_blocks(&slots));
        // Where a list has shifted, an element that is shown in part may be the like of one that is shown whole.
        let has = |signs: &[Sign]| {
            slots.iter().any(|slot| matches!(slot, Slot::Shown(entry, _) if signs.contains(&entry.sign) && matches!(entry.value, Printed::Object(_))))
        };
        if self.in_document.is_none() && has(&[Sign::Changed]) && has(&[Sign::Added, Sign::Removed]) {
            self.inexact.push(path.clone());
        }
        for slot in slots {
            let (at, count) = (path.then(PathStep::Index(sides[1].len())), self.replace_paths.len());
            let values = match slot {
                Slot::Shown(entry, written) if are_blocks && entry.sign == Sign::Added => {
                    self.entry(entry, written, &at, true).map(|side| side.map(|block| with_nulls(block, &names)))
                }
                Slot::Shown(entry, written) => self.entry(entry, written, &at, are_blocks),
                Slot::Hidden(written) => {
                    let value = written.map(|it| self.unchanged(it, &at)).unwrap_or_else(|| self.stand_in(&at));
                    [Some(value.clone()), Some(value)]
                }
            };
            // An element that comes or goes has no position on both sides.
            if values.iter().any(Option::is_none) && self.replace_paths.len() > count && self.in_document.is_none() {
                self.replace_paths.push(path.clone());
            }
            for (side, value) in sides.iter_mut().zip(values) {
                side.extend(value);
            }
        }
        sides.map(Value::tuple)
    }

    /// A hidden value, as far as the source knows it and may show it.
    fn unchanged(&mut self, written: &Value, path: &ValuePath) -> Value {
        if written.is_unknown() || written.marks.is_sensitive() {
            return self.stand_in(path);
        }
        let mut members = PathStep::members(written).map(|(step, member)| self.unchanged(member, &path.then(step)));
        match (written.entries(), written.items()) {
            (Some(entries), _) => Value::object(entries.keys().cloned().zip(&mut members).collect()),
            (_, Some(_)) => Value::tuple(members.collect()),
            _ => written.data.clone().into(),
        }
    }

    fn stand_in(&mut self, path: &ValuePath) -> Value {
        self.inexact.push(path.clone());
        Value::string(NOT_SHOWN)
    }
}

/// One element of a list or one block, with what the source has for it.
enum Slot<'a> {
    Shown(&'a Entry, Option<&'a Value>),
    Hidden(Option<&'a Value>),
}

fn names_in_removed_blocks<'a>(slots: &[Slot<'a>]) -> BTreeSet<&'a Arc<str>> {
    let mut names = BTreeSet::new();
    for slot in slots {
        if let Slot::Shown(Entry { sign: Sign::Removed, value: Printed::Object(block), .. }, _) = slot {
            names
                .extend(block.attributes.iter().map(|(name, _)| name).take(MAX_ATTRIBUTES.saturating_sub(names.len())));
        }
    }
    names
}

/// A block that is added shows all that it sets, so what it lacks of its like is null.
fn with_nulls(block: Value, names: &BTreeSet<&Arc<str>>) -> Value {
    let Some(set) = block.entries() else { return block };
    let unset = names.iter().filter(|name| !set.contains_key(**name)).map(|name| (Arc::clone(name), Value::null()));
    Value::object(set.clone().into_iter().chain(unset).collect())
}

/// A value that differs from the other side in a way that the text does not show.
fn not_shown() -> Value {
    Value::unknown().marked(&Mark::NotShown.into())
}
