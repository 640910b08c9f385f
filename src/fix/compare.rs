//! Holds the differences between two snapshots to what some fixes expect.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use crate::edit::{Applies, BlockId, Expectation, ExpectedValue, Fix};
use crate::eval::{Comparison, Inspection, PathStep, Plain, ValuePath};
use crate::module::{ResourceAddress, ResourceMode, Scenario};
use crate::packs::readback::{Standing, document};
use crate::transpile::{Snapshot, SnapshotAddress, SnapshotEntry};

/// Something that the edits would do, or fail to do, against their word.
pub(super) struct Violation {
    /// For the user. It shows no value.
    pub reason: String,
    pub block: Option<BlockId>,
}

type ByPath<'e> = BTreeMap<ValuePath, Vec<&'e Expectation>>;

/// The expectations of one round, to be looked up by what a snapshot has.
#[derive(Default)]
pub(super) struct Expectations<'e> {
    required: HashMap<*const Scenario, HashMap<&'e ResourceAddress, ByPath<'e>>>,
    /// By paths without indexes, since these stand for any instance.
    allowed: HashMap<&'e BlockId, ByPath<'e>>,
}

impl<'e> Expectations<'e> {
    pub fn of(fixes: &[&'e Fix]) -> Self {
        let mut all = Self::default();
        for expectation in fixes.iter().flat_map(|fix| fix.expectations()) {
            let (by_path, path) = match &expectation.applies {
                Applies::Instance(scenario, address) => (
                    all.required.entry(Arc::as_ptr(scenario)).or_default().entry(address).or_default(),
                    expectation.path.clone(),
                ),
                _ => (all.allowed.entry(&expectation.block).or_default(), expectation.path.without_indexes()),
            };
            by_path.entry(path).or_default().push(expectation);
        }
        all
    }

    pub fn violations(&self, scenario: &Arc<Scenario>, before: &Snapshot, after: &Snapshot) -> Vec<Violation> {
        let mut pairs = before.entries.iter().map(Some).chain([None]).zip(after.entries.iter().map(Some).chain([None]));
        if let Some((old, new)) = pairs.find(|(old, new)| old.map(|it| &it.address) != new.map(|it| &it.address)) {
            return vec![Violation { reason: coming_or_going(before, old, new), block: None }];
        }
        let (none, no_instances) = (ByPath::new(), HashMap::new());
        let required = self.required.get(&Arc::as_ptr(scenario)).unwrap_or(&no_instances);
        let (mut violations, mut met) = (Vec::new(), HashSet::new());
        for (old, new) in before.entries.iter().zip(&after.entries).filter(|(old, new)| old.values != new.values) {
            let (block, own) = match &old.address {
                SnapshotAddress::Resource(address) if address.mode == ResourceMode::Managed => {
                    let (type_name, name) = (address.type_name.clone(), address.name.clone());
                    (Some(BlockId { folder: old.folder.clone(), type_name, name }), required.get(address))
                }
                _ => (None, None),
            };
            let allowed = block.as_ref().and_then(|block| self.allowed.get(block)).unwrap_or(&none);
            let mut check = EntryCheck {
                scenario,
                entry: old,
                required: own.unwrap_or(&none),
                allowed,
                met: &mut met,
                in_document: false,
                in_choice: false,
                stray: None,
            };
            check.walk(&mut ValuePath::default(), Some(&old.values), Some(&new.values));
            violations.extend(check.stray.map(|reason| Violation { reason, block }));
        }
        for unmet in
            required.values().flat_map(ByPath::values).flatten().filter(|it| !met.contains(&std::ptr::from_ref(**it)))
        {
            violations.push(Violation {
                reason: "the edit would not give that value".into(),
                block: Some((*unmet.block).clone()),
            });
        }
        violations
    }
}

fn coming_or_going(before: &Snapshot, old: Option<&SnapshotEntry>, new: Option<&SnapshotEntry>) -> String {
    let is_new = |entry: &&SnapshotEntry| before.entries.iter().all(|known| known.address != entry.address);
    match (new.filter(is_new), old) {
        (Some(entry), _) if entry.values == Plain::Fails => format!("`{}` would fail", entry.address),
        (None, Some(entry)) => format!("the edit would also remove or move `{}`", entry.address),
        // The name of what is new could be text from a plan.
        _ => "the edit would also add a block or an instance".into(),
    }
}

/// Walks one entry of the two snapshots.
struct EntryCheck<'a, 'e> {
    scenario: &'a Arc<Scenario>,
    entry: &'a SnapshotEntry,
    required: &'a ByPath<'e>,
    allowed: &'a ByPath<'e>,
    met: &'a mut HashSet<*const Expectation>,
    in_document: bool,
    in_choice: bool,
    /// The first difference that nothing expects.
    stray: Option<String>,
}

fn at_or_below<'m, 'e>(
    by_path: &'m ByPath<'e>,
    path: ValuePath,
) -> impl Iterator<Item = (bool, &'e Expectation)> + use<'m, 'e> {
    let (length, start) = (path.0.len(), path.clone());
    let below = by_path.range(start..).take_while(move |(other, _)| other.0.starts_with(&path.0));
    below.flat_map(move |(other, all)| all.iter().map(move |expectation| (other.0.len() == length, *expectation)))
}

impl EntryCheck<'_, '_> {
    /// Whether some fix expects `new` at `path`, in place of `old`.
    fn is_expected(&mut self, path: &ValuePath, old: Option<&Plain>, new: Option<&Plain>) -> bool {
        let is = |expected: &Option<Plain>, actual| is_as_expected(expected.as_ref(), actual, self.standing());
        let fits = |it: &Expectation| {
            matches!(&it.value, ExpectedValue::Becomes(expected) if is(expected, new))
                && (!self.in_choice || it.was.is_none() || is(&it.was, old))
        };
        let required: Vec<_> = self.required.get(path).into_iter().flatten().filter(|it| fits(it)).collect();
        let is_allowed = || {
            self.allowed.get(&path.without_indexes()).into_iter().flatten().any(|it| self.holds_here(it) && fits(it))
        };
        let is_expected = !required.is_empty() || is_allowed();
        self.met.extend(required.into_iter().map(|it| std::ptr::from_ref(*it)));
        is_expected
    }

    fn standing(&self) -> Standing {
        if self.in_document { Standing::Document } else { Standing::Attribute }
    }

    fn holds_here(&self, expectation: &Expectation) -> bool {
        let (planned, conditions, is_for_one_root) = match &expectation.applies {
            Applies::Instance(..) | Applies::Anywhere => return true,
            Applies::WhereSwitchedOff => return self.entry.is_switched_off,
            Applies::Beyond { planned, conditions, is_for_one_root } => (planned, conditions, is_for_one_root),
        };
        let Plain::Object(values) = &self.entry.values else { return false };
        let agrees = |(name, value): &(Arc<str>, Plain)| {
            values.get(name).is_none_or(|own| !own.is_wholly_known() || own == value)
        };
        let is_own = planned.root == self.scenario.root || self.scenario.callers.contains(&planned.root);
        !Arc::ptr_eq(planned, self.scenario) && (is_own || !is_for_one_root) && conditions.iter().all(agrees)
    }

    /// Whether some fix means to give the unknown value at `path` another expression.
    fn is_rewritten(&mut self, path: &ValuePath) -> bool {
        let is_rewritten = at_or_below(self.allowed, path.without_indexes()).any(|(is_here, it)| match it.value {
            ExpectedValue::Rewritten => is_here,
            ExpectedValue::RewrittenWithin => true,
            ExpectedValue::Becomes(_) | ExpectedValue::Conditional => false,
        });
        // Only a plan knows what the value is, so here its new expression has to do.
        let required = at_or_below(self.required, path.clone()).filter(|_| is_rewritten);
        self.met.extend(required.map(|(_, it)| std::ptr::from_ref(it)));
        is_rewritten
    }

    /// A set is sorted, so a respelled element may move or merge with another.
    fn is_expected_set(&mut self, path: &ValuePath, old: &[Plain], new: &[Plain]) -> bool {
        let (wanted, mut accounted): (HashSet<&Plain>, _) = (new.iter().collect(), HashSet::new());
        for (index, element) in old.iter().enumerate() {
            let at = path.then(PathStep::Index(index));
            let expected = self
                .required
                .get(&at)
                .into_iter()
                .flatten()
                .chain(self.allowed.get(&at.without_indexes()).into_iter().flatten());
            let mut respelled = expected.filter_map(|it| {
                if let ExpectedValue::Becomes(Some(value)) = &it.value { wanted.get(value).copied() } else { None }
            });
            match wanted.get(element).copied().or_else(|| respelled.next()) {
                Some(now) if now == element || self.is_expected(&at, Some(element), Some(now)) => {
                    _ = accounted.insert(now)
                }
                _ => return false,
            }
        }
        accounted.len() == wanted.len()
    }
}

impl Comparison<Plain> for EntryCheck<'_, '_> {
    fn inspect(&mut self, path: &ValuePath, old: Option<&Plain>, new: Option<&Plain>) -> Inspection {
        if old == new || self.is_expected(path, old, new) {
            return Inspection::Skip;
        }
        let (Some(old), Some(new)) = (old, new) else { return Inspection::Record };
        let has_more = at_or_below(self.required, path.clone())
            .chain(at_or_below(self.allowed, path.without_indexes()))
            .next()
            .is_some();
        if let Some((old, new)) = has_more.then(|| as_document(old).zip(as_document(new))).flatten() {
            let outside = std::mem::replace(&mut self.in_document, true);
            self.walk(&mut path.clone(), Some(&old), Some(&new));
            self.in_document = outside;
            return Inspection::Skip;
        }
        let is_handled = match (old, new) {
            (Plain::Unknown(old), Plain::Unknown(new))
                if !old.options.is_empty() && (old.reads, old.options.len()) == (new.reads, new.options.len()) =>
            {
                let outside = std::mem::replace(&mut self.in_choice, true);
                for (old, new) in old.options.iter().zip(&new.options) {
                    self.walk(&mut path.clone(), Some(old), Some(new));
                }
                self.in_choice = outside;
                true
            }
            (Plain::Unknown(_) | Plain::Document(_), new) => {
                *new != Plain::Fails && !new.is_wholly_known() && self.is_rewritten(path)
            }
            (Plain::List(_), Plain::Unknown(new)) => {
                let mut expected = self.allowed.get(&path.without_indexes()).into_iter().flatten();
                new.options == std::slice::from_ref(old)
                    && expected.any(|it| matches!(it.value, ExpectedValue::Conditional))
            }
            (Plain::Set(old), Plain::Set(new) | Plain::List(new)) => self.is_expected_set(path, old, new),
            _ => false,
        };
        if is_handled { Inspection::Skip } else { Inspection::Descend }
    }

    fn record(&mut self, path: &ValuePath, old: Option<&Plain>, new: Option<&Plain>) {
        // Deeper keys could be sensitive.
        let place =
            format!("{}{}", self.entry.address, path.first_key().map(|name| format!(".{name}")).unwrap_or_default());
        self.stray.get_or_insert(match (old, new) {
            (_, Some(Plain::Fails)) => format!("`{place}` would fail"),
            (Some(Plain::Unknown(_)), _) => {
                format!("the value also feeds an unknown part of `{place}`, so the edit cannot be proved")
            }
            _ => format!("the edit would change `{place}` in a way that is not meant"),
        });
    }
}

fn as_document(value: &Plain) -> Option<Cow<'_, Plain>> {
    match value {
        Plain::Document(document) => Some(Cow::Borrowed(document)),
        Plain::String(text) => Some(Cow::Owned(Plain::outline(&document(text)?))),
        _ => None,
    }
}

/// Outside JSON the provider's schema converts scalars, and takes an empty value for an unset one.
fn is_as_expected(expected: Option<&Plain>, actual: Option<&Plain>, standing: Standing) -> bool {
    let is_unset = |side: Option<&Plain>| match side {
        None => true,
        Some(value) => standing == Standing::Attribute && value.is_blank(),
    };
    match (expected, actual) {
        (Some(Plain::Unknown(_)), Some(actual)) => matches!(actual, Plain::Unknown(_) | Plain::Document(_)),
        (Some(Plain::List(expected) | Plain::Set(expected)), Some(Plain::List(actual) | Plain::Set(actual))) => {
            expected.len() == actual.len()
                && expected.iter().zip(actual).all(|(a, b)| is_as_expected(Some(a), Some(b), standing))
        }
        (Some(Plain::Object(expected)), Some(Plain::Object(actual))) => {
            expected.keys().chain(actual.keys()).all(|key| is_as_expected(expected.get(key), actual.get(key), standing))
        }
        (Some(expected), Some(actual)) if expected.as_text().is_some() && standing == Standing::Attribute => {
            expected.as_text() == actual.as_text()
        }
        (Some(expected), Some(actual)) => expected == actual,
        (expected, actual) => is_unset(expected) && is_unset(actual),
    }
}
