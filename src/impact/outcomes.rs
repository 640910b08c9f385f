//! Follows a change from each instance to all that read it.
//!
//! What a provider computes for a new object is unknown in a plan, and an unknown argument counts as a changed one.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use super::Action;
use super::arguments::Arguments;
use crate::eval::{PathStep, ValuePath};
use crate::module::{BlockAddress, InstanceKey, Presence};
use crate::schema::{
    Argument, BlockKind, Replacement, Schema, Shape, is_computed_from, is_identity, may_change_in_place,
    renamed_by_move,
};
use crate::snapshot::{ChangedEntry, Dependency, DependencyKind, Difference, Snapshot, SnapshotEntry, SnapshotValue};

/// A chain of resources can be as long as the deployment is large.
const STACK_MARGIN: usize = 128 << 10;
const STACK_STEP: usize = 8 << 20;

/// One value in an instance that a plan changes.
pub(super) struct ChangedPart {
    pub path: ValuePath,
    pub verdict: Option<Replacement>,
    pub is_certain: bool,
    /// Whether its old and its new value are both known.
    pub is_known: bool,
    pub follows: Option<BlockAddress>,
}

#[derive(Default)]
pub(super) struct Outcome {
    /// For a data source, [`Action::Update`] says that it is asked something else.
    pub action: Option<Action>,
    pub is_certain: bool,
    pub parts: Vec<ChangedPart>,
    /// Whether it is a data source that is read only at apply.
    is_put_off: bool,
    /// Whether it is a call that may have other instances now.
    is_repeated_anew: bool,
}

pub(super) struct Outcomes<'s> {
    old: &'s Snapshot,
    new: &'s Snapshot,
    changed: HashMap<&'s BlockAddress, &'s ChangedEntry<'s>>,
    /// The resources and data sources of the new side, by their own address and by those of all that holds them.
    entries: HashMap<BlockAddress, Vec<&'s SnapshotEntry>>,
    /// The calls of the new side that have an entry.
    calls: HashMap<&'s BlockAddress, &'s SnapshotEntry>,
    /// Whether anything in a block or a call has an action. Those that lose an instance are here from the start.
    has_action: HashMap<BlockAddress, bool>,
    changed_providers: Vec<&'s ChangedEntry<'s>>,
    known: HashMap<&'s BlockAddress, Rc<Outcome>>,
}

impl ChangedPart {
    pub fn may_replace(&self) -> bool {
        self.verdict > Some(Replacement::NotSeen)
    }
}

impl<'s> Outcomes<'s> {
    pub fn new(old: &'s Snapshot, new: &'s Snapshot, changed: &'s [ChangedEntry<'s>]) -> Self {
        let holders = |address: &BlockAddress| address.with_calls_above().map(|it| it.of_all_instances());
        let mut entries = HashMap::<_, Vec<_>>::new();
        for entry in new.entries.iter().filter(|entry| entry.kind.is_resource()) {
            let own = Some(entry.address.clone()).filter(|it| *it.key() != InstanceKey::Any);
            for address in holders(&entry.address).chain(own) {
                entries.entry(address).or_default().push(entry);
            }
        }
        let deleted = changed.iter().filter(|it| it.is_gone && it.address.is_managed());
        Self {
            old,
            new,
            entries,
            calls: new.entries.iter().filter(|it| it.kind == BlockKind::Module).map(|it| (&it.address, it)).collect(),
            has_action: deleted.flat_map(|it| holders(&it.address)).map(|holder| (holder, true)).collect(),
            changed: changed.iter().filter(|it| !it.is_gone).map(|it| (&it.address, it)).collect(),
            changed_providers: changed.iter().filter(|it| it.entry.kind == BlockKind::Provider).collect(),
            known: HashMap::new(),
        }
    }

    /// For a stand-in: the block or call whose unknown `count` or `for_each` may be another now, and what that follows.
    pub fn changed_repetition(&mut self, entry: &SnapshotEntry) -> Option<(BlockAddress, Option<BlockAddress>)> {
        if self.changed.get(&entry.address).is_some_and(|own| own.old.is_none()) {
            return None;
        }
        let repeats = |difference: &Difference| {
            let argument = difference.path.first_key().and_then(Argument::of);
            matches!(argument, Some(Argument::Count | Argument::ForEach | Argument::Enabled))
        };
        let is_edited =
            |holder: &BlockAddress| self.changed.get(holder).is_some_and(|it| it.differences.iter().any(repeats));
        if let Some(holder) = entry.address.with_calls_above().find(is_edited) {
            return Some((holder, None));
        }
        entry.dependencies.iter().find_map(|dependency| {
            let DependencyKind::Repetition(holder) = &dependency.kind else { return None };
            Some((holder.clone(), self.part_from(dependency, &ValuePath::default(), None)?.follows))
        })
    }

    pub fn of(&mut self, entry: &'s SnapshotEntry) -> Rc<Outcome> {
        if let Some(known) = self.known.get(&entry.address) {
            return known.clone();
        }
        // Terraform refuses resources that read each other. Here they end.
        self.known.insert(&entry.address, Rc::default());
        let outcome = Rc::new(stacker::maybe_grow(STACK_MARGIN, STACK_STEP, || self.work_out(entry)));
        self.known.insert(&entry.address, outcome.clone());
        outcome
    }

    fn work_out(&mut self, entry: &'s SnapshotEntry) -> Outcome {
        let (changed, is_there) = (self.changed.get(&entry.address).copied(), entry.presence == Presence::Certain);
        if changed.is_some_and(|it| it.old.is_none()) {
            let is_certain = is_there
                && !self.old.declared.leaves_open(&entry.address)
                && !entry.address.module().lineage().any(|module| self.old.declared.is_not_at_hand(module))
                && self.new.declared.imports(&entry.address) == Presence::SwitchedOff;
            return Outcome { action: Some(Action::Create), is_certain, ..Outcome::default() };
        }
        let (arguments, mut outcome) = (Arguments::of(entry), Outcome::default());
        outcome
            .parts
            .extend(changed.into_iter().flat_map(|it| &it.differences).filter_map(|it| arguments.part_for(it)));
        if entry.kind == BlockKind::Module {
            // What a module that is not at hand gets is all that can be compared.
            let paths = changed.into_iter().flat_map(|it| &it.differences).map(|it| it.path.clone());
            let paths = paths.filter(|path| path.first_key().and_then(Argument::of) != Some(Argument::DependsOn));
            let part = |path| ChangedPart { path, verdict: None, is_certain: false, is_known: false, follows: None };
            let settings = self.providers_above(entry).flat_map(|it| it.differences.iter().map(move |own| (it, own)));
            let of_providers = settings
                .filter(|(_, it)| it.path.0.len() == 1)
                .map(|(provider, it)| ChangedPart { follows: Some(provider.address.clone()), ..part(it.path.clone()) });
            outcome.parts = paths.map(part).chain(of_providers).collect();
            outcome.is_repeated_anew = self.changed_repetition(entry).is_some();
        }
        if let Some(old) = changed.and_then(|it| it.old) {
            follow_change_of_type(old, entry, &mut outcome.parts);
            doubt_open_defaults(old, entry, &mut outcome.parts);
        }
        self.add_provider_settings(entry, &arguments, &mut outcome.parts);
        for dependency in &entry.dependencies {
            match &dependency.kind {
                DependencyKind::Wait => outcome.is_put_off |= self.has_action(&dependency.on),
                DependencyKind::Repetition(_) => {}
                DependencyKind::Value(path) if arguments.ignores(path) => {}
                DependencyKind::Value(path) => {
                    let part = self.part_from(dependency, path, arguments.verdict_at(path));
                    outcome.is_put_off |= part.is_some();
                    let is_open = arguments.is_in_unknown(path);
                    outcome.parts.extend(part.map(|it| ChangedPart { is_certain: it.is_certain && !is_open, ..it }));
                }
                // Where it was not ignored, every plan had this change, and `check` reports that.
                DependencyKind::Impure(path) => {
                    let old = changed.and_then(|it| it.old).map(Arguments::of);
                    if old.is_some_and(|old| old.ignores(path)) && !arguments.ignores(path) {
                        let (path, verdict) = (path.clone(), arguments.verdict_at(path));
                        let follows = Some(dependency.on.clone());
                        outcome.parts.push(ChangedPart { path, verdict, is_certain: false, is_known: false, follows });
                    }
                }
                DependencyKind::Trigger => {
                    let path = ValuePath(vec![PathStep::Key(Argument::ReplaceTriggeredBy.name().into())]);
                    outcome.parts.extend(self.part_from(dependency, &path, Some(Replacement::Always)));
                }
            }
        }
        let (parts, is_there) = (&outcome.parts, is_there && !arguments.is_guess);
        if entry.kind == BlockKind::Resource && parts.iter().any(ChangedPart::may_replace) {
            outcome.action = Some(Action::Replace);
            outcome.is_certain =
                is_there && parts.iter().any(|it| it.verdict == Some(Replacement::Always) && it.is_certain);
        } else if !parts.is_empty() {
            outcome.action = Some(Action::Update);
            outcome.is_certain =
                is_there && parts.iter().any(|it| it.is_certain) && parts.iter().all(|it| it.verdict.is_some());
        }
        outcome
    }

    /// The changed provider blocks that an instance may use.
    fn providers_above(&self, entry: &SnapshotEntry) -> impl Iterator<Item = &'s ChangedEntry<'s>> {
        self.changed_providers.iter().copied().filter(move |provider| {
            let home = provider.address.module();
            home.lineage().next().is_none() || entry.address.module().lineage().any(|module| module == home)
        })
    }

    /// A resource that does not set its `region` or `project` has that of its provider.
    fn add_provider_settings(&self, entry: &SnapshotEntry, arguments: &Arguments, parts: &mut Vec<ChangedPart>) {
        let Some(name) = entry.meta.get(Argument::Provider.name()).and_then(|it| it.shown().as_str()) else { return };
        for provider in self.providers_above(entry) {
            if !matches!(&provider.address, BlockAddress::Other(_, own) if own.strip_prefix("provider.") == Some(name))
            {
                continue;
            }
            for path in provider.differences.iter().map(|it| &it.path).filter(|path| path.0.len() == 1) {
                if entry.values.at(path).is_none()
                    && arguments.member_at(path).is_some_and(|it| it.is_computed && !it.is_read_only)
                {
                    let (verdict, follows) = (Some(Replacement::Sometimes), Some(provider.address.clone()));
                    parts.push(ChangedPart {
                        path: path.clone(),
                        verdict,
                        is_certain: false,
                        is_known: false,
                        follows,
                    });
                }
            }
        }
    }

    fn has_action(&mut self, holder: &BlockAddress) -> bool {
        if let Some(known) = self.has_action.get(holder) {
            return *known;
        }
        let inside = self.entries.get(holder).cloned().unwrap_or_default();
        let found =
            inside.into_iter().any(|entry| entry.kind == BlockKind::Resource && self.of(entry).action.is_some());
        self.has_action.insert(holder.clone(), found);
        found
    }

    /// The part that changes because what it depends on does.
    fn part_from(
        &mut self,
        dependency: &Dependency,
        path: &ValuePath,
        verdict: Option<Replacement>,
    ) -> Option<ChangedPart> {
        let part = |is_certain, follows: &BlockAddress| {
            Some(ChangedPart {
                path: path.clone(),
                verdict,
                is_certain,
                is_known: false,
                follows: Some(follows.clone()),
            })
        };
        if let BlockAddress::Other(..) = dependency.on {
            return part(false, &self.changed.get(&dependency.on).filter(|it| it.old.is_some())?.address);
        }
        if let BlockAddress::Call(_) = dependency.on {
            // A call that may do anything may also give other outputs. A new one shows in what its readers say.
            let call = *self.calls.get(&dependency.on)?;
            let outcome = self.of(call);
            let has_changed = outcome.action == Some(Action::Update) || outcome.is_repeated_anew;
            return part(false, &call.address).filter(|_| has_changed);
        }
        let sources = self.entries.get(&dependency.on).cloned().unwrap_or_default();
        let is_trigger = dependency.kind == DependencyKind::Trigger;
        // Any instance of a block will do for a trigger. A value may have picked another.
        let is_sure = dependency.is_sure && (is_trigger || sources.len() == 1);
        let mut found = None;
        for source in sources.into_iter().filter(|source| source.address.as_resource().is_some()) {
            let outcome = self.of(source);
            let is_certain = match outcome.action {
                None | Some(Action::Create) if is_trigger => None,
                _ if is_trigger && dependency.attribute.is_empty() => Some(outcome.is_certain),
                _ => changes(source, &outcome, &dependency.attribute, dependency.is_filled_in && !is_trigger),
            };
            if let Some(is_certain) = is_certain.map(|it| it && is_sure) {
                found = part(is_certain, &source.address);
                if is_certain || !is_sure {
                    break;
                }
            }
        }
        found
    }
}

/// After a `moved` block between two types, the provider converts the state, and no table says how.
fn follow_change_of_type(old: &SnapshotEntry, new: &SnapshotEntry, parts: &mut Vec<ChangedPart>) {
    let Some((was, is)) = old.address.as_resource().zip(new.address.as_resource()) else { return };
    if was.type_name == is.type_name {
        return;
    }
    if let Some(names) = renamed_by_move(&was.type_name, &is.type_name)
        && old.values.get(names[0]).map(SnapshotValue::shown) == new.values.get(names[1]).map(SnapshotValue::shown)
    {
        let is_converted = |name: &str| names.contains(&name) || name == Argument::Provider.name();
        parts.retain(|part| !part.path.first_key().is_some_and(is_converted));
        return;
    }
    for part in parts {
        part.is_certain = false;
    }
}

/// Where a side allows several majors, a default that they do not all have is not known. So it may be the other side's.
fn doubt_open_defaults(old: &SnapshotEntry, new: &SnapshotEntry, parts: &mut [ChangedPart]) {
    let Some((was, is)) = old.schema.as_ref().zip(new.schema.as_ref()) else { return };
    for part in parts {
        for (open, open_schema, other_schema) in [(old, was, is), (new, is, was)] {
            let has_default =
                |schema: &Schema| schema.shape.member_at(&part.path).is_some_and(|it| it.default.is_some());
            let is_open = open_schema.releases.len() > 1 && open.values.at(&part.path).is_none();
            part.is_certain &= !(is_open && !has_default(open_schema) && has_default(other_schema));
        }
    }
}

/// `None` if a reader gets from an attribute what it got before. Otherwise, whether it is certain not to.
fn changes(source: &SnapshotEntry, outcome: &Outcome, attribute: &[Arc<str>], is_filled_in: bool) -> Option<bool> {
    let is_lookup = source.kind != BlockKind::Resource;
    if outcome.action.is_none() && !outcome.is_put_off {
        return None;
    }
    let (Some(name), Some(address)) = (attribute.first(), source.address.as_resource()) else { return Some(false) };
    let arguments = Arguments::of(source);
    let member = arguments.shape.and_then(|shape| member_named(shape, attribute));
    let is_new = outcome.action == Some(Action::Create) || (!is_lookup && outcome.action == Some(Action::Replace));
    let is_computed = member.map_or(is_lookup || !is_filled_in, |(is_computed, _)| is_computed);
    if is_written(&source.values, attribute) || !is_computed {
        // What is ignored comes from the source again when the object is made anew.
        let path = ValuePath(attribute.iter().cloned().map(PathStep::Key).collect());
        let overlaps = |part: &&ChangedPart| part.path.keys().zip(attribute).all(|(a, b)| a == &**b);
        let parts = outcome.parts.iter().filter(overlaps).filter(|part| !(is_filled_in && part.is_known));
        let is_certain = |part: &ChangedPart| part.is_certain && part.path.keys().count() <= attribute.len();
        let of_parts = parts.map(|part| is_certain(part) && outcome.is_certain).max();
        let is_reset = is_new && !is_filled_in && (arguments.ignores(&path) || outcome.action == Some(Action::Create));
        return of_parts.or(is_reset.then_some(false));
    }
    if is_lookup {
        // A new data source shows in the name that its readers have for it.
        let is_asked_anew = outcome.action == Some(Action::Update) && !is_filled_in;
        return (outcome.is_put_off || is_asked_anew).then_some(false);
    }
    let copied = outcome
        .parts
        .iter()
        .find(|part| is_computed_from(&address.type_name, name, part.path.first_key().unwrap_or_default()));
    if name.ends_with("_all") {
        return copied.map(|_| false);
    }
    if is_new {
        return Some(outcome.is_certain && member.is_some_and(|(_, is_read_only)| is_read_only || is_identity(name)));
    }
    let is_recomputed = |last: &Arc<str>| {
        outcome.parts.iter().any(|part| may_change_in_place(last, part.path.first_key().unwrap_or_default()))
    };
    let may_change = attribute.last().is_some_and(is_recomputed) || arguments.shape.is_none();
    copied.map(|part| part.is_certain && outcome.is_certain).or((may_change && !is_identity(name)).then_some(false))
}

/// Of the innermost member that the names lead to: whether it is computed, and whether only the provider sets it.
fn member_named(shape: &Shape, names: &[Arc<str>]) -> Option<(bool, bool)> {
    let (first, rest) = names.split_first()?;
    let member = shape.body()?.get(&**first)?;
    let inner = if member.is_read_only { None } else { member_named(&member.shape, rest) };
    Some(inner.unwrap_or((member.is_computed || member.is_read_only, member.is_read_only)))
}

/// Whether the source gives a value to what the names lead to, or to a map around it.
fn is_written(value: &SnapshotValue, names: &[Arc<str>]) -> bool {
    let Some((first, rest)) = names.split_first() else { return true };
    match value.shown() {
        SnapshotValue::Object(members) => members.get(first).is_some_and(|member| is_written(member, rest)),
        SnapshotValue::List(items) | SnapshotValue::Set(items) => items.iter().any(|item| is_written(item, names)),
        _ => true,
    }
}
