//! What one difference in a resource means to a plan, by the resource's schema and its `ignore_changes`.

use super::outcomes::ChangedPart;
use crate::eval::{PathStep, ValuePath};
use crate::module::parse_traversal;
use crate::schema::{
    Argument, BlockKind, Replacement, SchemaMember, Shape, is_stored, may_be_overlooked, replaces_only_with,
};
use crate::snapshot::{Aspect, Difference, SnapshotEntry, SnapshotValue};

/// The new side of one instance.
pub(super) struct Arguments<'s> {
    type_name: &'s str,
    values: &'s SnapshotValue,
    pub shape: Option<&'s Shape>,
    /// Whether the schema is of another major. What replaces seldom changes between majors, but nothing is certain then.
    pub is_guess: bool,
    ignored: Vec<ValuePath>,
}

impl<'s> Arguments<'s> {
    pub fn of(entry: &'s SnapshotEntry) -> Self {
        let listed = entry.meta.get(BlockKind::Lifecycle.name()).and_then(|it| it.get(Argument::IgnoreChanges.name()));
        let path = |text: &str| if text == "all" { Some(ValuePath::default()) } else { parse_traversal(text) };
        let entries = listed.and_then(SnapshotValue::items).unwrap_or_default().iter();
        let ignored = entries.filter_map(|entry| path(entry.shown().as_str()?)).collect();
        let (shape, is_guess) =
            (entry.schema.as_ref().map(|it| &it.shape), entry.schema.as_ref().is_some_and(|it| it.is_guess));
        let type_name = entry.address.as_resource().map_or("", |it| &it.type_name);
        Self { type_name, values: &entry.values, shape, is_guess, ignored }
    }

    pub fn member_at(&self, path: &ValuePath) -> Option<&'s SchemaMember> {
        self.shape?.member_at(path)
    }

    pub fn ignores(&self, path: &ValuePath) -> bool {
        self.ignored.iter().any(|entry| rest_of(&entry.0, &path.0).is_some_and(<[PathStep]>::is_empty))
    }

    /// `None` if a plan would pass over the difference.
    pub fn part_for(&self, difference: &Difference) -> Option<ChangedPart> {
        let (path, name) = (&difference.path, difference.path.first_key()?);
        let part = |verdict, is_certain, is_known| {
            Some(ChangedPart { path: path.clone(), verdict, is_certain, is_known, follows: None })
        };
        if name == Argument::Provider.name() {
            return part(Some(Replacement::Sometimes), false, true);
        }
        if name == BlockKind::Timeouts.name() || difference.aspect == Aspect::Sensitivity {
            return part(Some(Replacement::NotSeen), false, true);
        }
        if !is_stored(name) || self.ignores(path) || self.differs_only_where_ignored(difference) {
            return None;
        }
        let sides = || [&difference.before, &difference.after].into_iter().flatten();
        let removed = self.member_at(path).filter(|member| difference.after.is_none() && member.default.is_none());
        // A computed argument keeps its stored value. No schema says whether a block is computed.
        if removed.is_some_and(|it| it.is_computed && !it.is_read_only && self.is_member(path)) && !self.is_guess {
            return None;
        }
        // And where it gets a value, that may be the one that it has.
        let is_added = difference.before.is_none() && self.is_member(path);
        // Some providers take an empty map, or a null in one, for none.
        let is_void =
            |side: &SnapshotValue| *side == SnapshotValue::Null || side.members().is_some_and(|it| it.is_empty());
        let is_in_map = self.member_at(path).is_some_and(|it| matches!(it.shape, Shape::Map(_)));
        // A block that turns nothing on may be what the server has filled in.
        let turns_on = |it: &SnapshotValue| it.as_text().is_some() && *it != SnapshotValue::Bool(false);
        let adds_an_idle_block = is_added
            && self.member_at(path).is_some_and(SchemaMember::is_block)
            && !sides().any(|side| side.has(&turns_on));
        let is_doubtful = removed.is_some_and(SchemaMember::is_block)
            || adds_an_idle_block
            || may_be_overlooked(self.type_name, &Vec::from_iter(path.keys()))
            || (is_in_map && sides().all(is_void))
            || (is_added && self.member_at(path).is_some_and(|it| it.is_computed && !it.is_read_only));
        let is_known = difference.aspect == Aspect::Value && sides().all(SnapshotValue::is_wholly_known);
        let inside = self.member_at(path).filter(|it| !it.is_read_only).into_iter();
        // A block that comes or goes also sets or clears each argument in it.
        let inside = inside.flat_map(|member| sides().map(|side| strongest_in(side, &member.shape)));
        let verdict = inside.chain([self.verdict_at(path)]).max().flatten();
        // An element that comes or goes is an update, whatever is unknown in it.
        let is_element =
            sides().count() == 1 && sides().all(|it| it.members().is_some()) && verdict == Some(Replacement::NotSeen);
        part(verdict, (is_known || is_element) && !is_doubtful && !self.is_in_unknown(path), is_known)
    }

    /// Whether a path leads into something that may not be there, such as a dynamic block whose `for_each` is not known.
    pub fn is_in_unknown(&self, path: &ValuePath) -> bool {
        let around = (1..path.0.len()).filter_map(|length| self.values.at(&ValuePath(path.0[..length].to_vec())));
        around.map(SnapshotValue::shown).any(|it| matches!(it, SnapshotValue::Unknown(unknown) if !unknown.is_yaml))
    }

    pub fn verdict_at(&self, path: &ValuePath) -> Option<Replacement> {
        let member = self.member_at(path)?;
        let switch = replaces_only_with(self.type_name, path.first_key()?).filter(|_| !self.is_guess);
        let is_off = |name| self.values.get(name).is_none_or(|it| *it == SnapshotValue::Bool(false));
        if member.is_read_only || switch.is_some_and(is_off) { Some(Replacement::NotSeen) } else { member.replacement }
    }

    /// Whether a path ends at an argument, and not at a key or an element of one.
    fn is_member(&self, path: &ValuePath) -> bool {
        self.shape.is_some_and(|shape| shape.along(path).get(path.0.len() - 1).is_some_and(|(_, it)| it.is_some()))
    }

    /// For a map that comes or goes with only such keys as `ignore_changes` names.
    fn differs_only_where_ignored(&self, difference: &Difference) -> bool {
        let ((Some(only), None) | (None, Some(only))) = (&difference.before, &difference.after) else { return false };
        let is_ignored = |key: &std::sync::Arc<str>| self.ignores(&difference.path.then(PathStep::Key(key.clone())));
        self.shape
            .is_some_and(|shape| matches!(shape.member_at(&difference.path).map(|it| &it.shape), Some(Shape::Map(_))))
            && only.members().is_some_and(|members| !members.is_empty() && members.keys().all(is_ignored))
    }
}

/// What is left of an entry of `ignore_changes` after a path. A block that occurs once may stand without its `[0]`.
fn rest_of<'e>(entry: &'e [PathStep], path: &[PathStep]) -> Option<&'e [PathStep]> {
    match (entry, path) {
        ([], _) | (_, []) => Some(entry),
        ([first, rest @ ..], [step, others @ ..]) if first == step => rest_of(rest, others),
        ([PathStep::Index(0), rest @ ..], [PathStep::Key(_), ..]) => rest_of(rest, path),
        ([PathStep::Key(_), ..], [PathStep::Index(0), others @ ..]) => rest_of(entry, others),
        _ => None,
    }
}

fn strongest_in(value: &SnapshotValue, shape: &Shape) -> Option<Replacement> {
    let value = match value.shown() {
        SnapshotValue::Unknown(unknown) => &unknown.shown,
        SnapshotValue::Sensitive(inner) => inner,
        other => other,
    };
    let of_items = value.items().into_iter().flatten().map(|item| strongest_in(item, shape.element()));
    let of_members = value.members().into_iter().flatten().filter_map(|(name, inner)| {
        let declared = shape.element().member(name)?;
        Some(declared.replacement.max(strongest_in(inner, &declared.shape)))
    });
    of_items.chain(of_members).max().flatten()
}
