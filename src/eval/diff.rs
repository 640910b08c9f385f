//! The differences between two values: one walk, which each user steers with a [`DifferenceWalk`].

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{PathStep, Value, ValuePath, to_json};

/// Anything that has lists and objects in it.
pub trait Nested: Sized {
    fn elements(&self) -> Option<&[Self]>;
    fn named_members(&self) -> Option<BTreeMap<Arc<str>, &Self>>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeyCase {
    Exact,
    /// A key that differs only in case is the same key.
    Ignored,
}

/// What to do with a pair of values.
pub enum Inspection {
    Skip,
    /// They differ as a whole.
    Record,
    /// Compare their members, or else record them.
    Descend,
}

/// Which elements of two lists correspond.
pub struct Alignment {
    /// Positions in the old list and in the new. An element that comes or goes has only one.
    pub pairs: Vec<(Option<usize>, Option<usize>)>,
    /// Whether the lists also differ as a whole, in a way that the pairs do not show.
    pub has_rest: bool,
}

/// `None` stands for a key or an element that is not there.
pub trait DifferenceWalk<T: Nested> {
    const KEYS: KeyCase = KeyCase::Exact;

    fn inspect(&mut self, path: &ValuePath, old: Option<&T>, new: Option<&T>) -> Inspection;

    fn record(&mut self, path: &ValuePath, old: Option<&T>, new: Option<&T>);

    fn align(&self, old: &[T], new: &[T]) -> Alignment {
        Alignment::by_position(old.len(), new.len())
    }

    fn walk(&mut self, path: &mut ValuePath, old: Option<&T>, new: Option<&T>) {
        match self.inspect(path, old, new) {
            Inspection::Skip => return,
            Inspection::Record => return self.record(path, old, new),
            Inspection::Descend => {}
        }
        let objects = old.and_then(T::named_members).zip(new.and_then(T::named_members));
        let (members, has_rest) = match (objects, old.and_then(T::elements).zip(new.and_then(T::elements))) {
            (Some((old, new)), _) => (pair_keys(old, new, Self::KEYS), false),
            (_, Some((old, new))) => {
                let Alignment { pairs, has_rest } = self.align(old, new);
                let pair = |(from, to): (Option<usize>, Option<usize>)| {
                    Some((PathStep::Index(to.or(from)?), from.map(|at| &old[at]), to.map(|at| &new[at])))
                };
                (pairs.into_iter().filter_map(pair).collect(), has_rest)
            }
            _ => (Vec::new(), true),
        };
        for (step, old, new) in members {
            path.0.push(step);
            self.walk(path, old, new);
            path.0.pop();
        }
        if has_rest {
            self.record(path, old, new);
        }
    }
}

impl Alignment {
    pub const NONE: Self = Self { pairs: Vec::new(), has_rest: true };

    /// Lists of different lengths differ as a whole.
    pub fn by_position(old: usize, new: usize) -> Self {
        if old == new {
            Self { pairs: (0..old).map(|at| (Some(at), Some(at))).collect(), has_rest: false }
        } else {
            Self::NONE
        }
    }
}

type Member<'v, T> = (PathStep, Option<&'v T>, Option<&'v T>);

fn pair_keys<'v, T>(
    old: BTreeMap<Arc<str>, &'v T>,
    mut new: BTreeMap<Arc<str>, &'v T>,
    case: KeyCase,
) -> Vec<Member<'v, T>> {
    let mut pairs: Vec<_> = old.into_iter().map(|(key, member)| (new.remove(&key), key, Some(member))).collect();
    let folded = |key: &str| if case == KeyCase::Ignored { key.to_lowercase() } else { key.to_owned() };
    let mut added = BTreeMap::<_, Vec<_>>::new();
    for (key, member) in new {
        added.entry(folded(&key)).or_default().push((key, member));
    }
    for (counterpart, key, _) in pairs.iter_mut().filter(|(counterpart, ..)| counterpart.is_none()) {
        *counterpart = added.get_mut(&folded(key)).and_then(Vec::pop).map(|(_, member)| member);
    }
    pairs.extend(added.into_values().flatten().map(|(key, member)| (Some(member), key, None)));
    if case == KeyCase::Exact {
        pairs.sort_by(|a, b| a.1.cmp(&b.1));
    }
    pairs.into_iter().map(|(new, key, old)| (PathStep::Key(key), old, new)).collect()
}

impl Nested for Value {
    fn elements(&self) -> Option<&[Self]> {
        self.items()
    }

    fn named_members(&self) -> Option<BTreeMap<Arc<str>, &Self>> {
        Some(self.entries()?.iter().map(|(key, member)| (key.clone(), member)).collect())
    }
}

/// `None` stands for a key that is not there.
#[derive(Clone, Debug)]
pub struct ValueChange {
    pub path: ValuePath,
    pub old: Option<Value>,
    pub new: Option<Value>,
}

/// The changes from `old` to `new`. A key that differs only in case is the same key, and a reordering is one change.
pub fn changes(old: &Value, new: &Value) -> Vec<ValueChange> {
    let mut found = Vec::new();
    found.walk(&mut ValuePath::default(), Some(old), Some(new));
    found
}

impl DifferenceWalk<Value> for Vec<ValueChange> {
    const KEYS: KeyCase = KeyCase::Ignored;

    fn inspect(&mut self, _: &ValuePath, old: Option<&Value>, new: Option<&Value>) -> Inspection {
        if old.zip(new).is_some_and(|(old, new)| old.same_json(new)) { Inspection::Skip } else { Inspection::Descend }
    }

    fn align(&self, old: &[Value], new: &[Value]) -> Alignment {
        if permutation(old, new).is_some() { Alignment::NONE } else { Alignment::by_position(old.len(), new.len()) }
    }

    fn record(&mut self, path: &ValuePath, old: Option<&Value>, new: Option<&Value>) {
        self.push(ValueChange { path: path.clone(), old: old.cloned(), new: new.cloned() });
    }
}

/// For each element of `new`, its position in `old`, if the two hold the same elements.
pub fn permutation(old: &[Value], new: &[Value]) -> Option<Vec<usize>> {
    if old.len() != new.len() {
        return None;
    }
    let mut positions: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for (position, item) in old.iter().enumerate().rev() {
        positions.entry(to_json(item)?).or_default().push(position);
    }
    new.iter().map(|item| positions.get_mut(&to_json(item)?)?.pop()).collect()
}

/// `value` with the `changes` made; of two at one path, the later wins.
pub fn with_changes<'a>(value: &Value, changes: impl IntoIterator<Item = &'a ValueChange>) -> Value {
    fn apply(value: Option<&Value>, changes: &[&ValueChange], depth: usize) -> Option<Value> {
        if let Some(here) = changes.iter().rfind(|change| change.path.0.len() == depth) {
            return here.new.clone();
        }
        let value = value?;
        let (mut items, mut entries) = (value.items().map(<[Value]>::to_vec), value.editable_entries());
        for group in changes.chunk_by(|a, b| a.path.0[depth] == b.path.0[depth]) {
            let step = &group[0].path.0[depth];
            match (step, apply(step.find(value), group, depth + 1), &mut items, &mut entries) {
                (PathStep::Index(index), Some(new), Some(items), _) if *index < items.len() => items[*index] = new,
                (PathStep::Key(key), Some(new), _, Some(entries)) => _ = entries.insert(key.clone(), new),
                (PathStep::Key(key), None, _, Some(entries)) => _ = entries.remove(key),
                _ => {}
            }
        }
        let object = entries.map(|entries| Value::object(entries.into_iter().collect()));
        Some(items.map(Value::tuple).or(object).map_or(value.clone(), |new| value.with_data(new)))
    }
    let mut changes: Vec<&ValueChange> = changes.into_iter().collect();
    changes.sort_by(|a, b| a.path.cmp(&b.path));
    apply(Some(value), &changes, 0).unwrap_or_else(Value::null)
}
