//! Finds, for a resource, the other blocks that one `other` block of a relation describes.

use std::cell::{LazyCell, OnceCell};
use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::identity::{identity, is_known, leaves, spellings};
use super::members::{Doubt, Member, Members};
use crate::eval::{Host, Piece, Recipe, Reference, Value, is_blank};
use crate::module::{InstanceKey, ResourceMode};
use crate::packs::{Link, OtherBlock, Pattern};

/// How many blocks with one link are looked at, so that a thousand grants of one role do not cost a million steps.
const MAX_CANDIDATES: usize = 64;

/// Between the segments of a longer identifier.
const SEPARATORS: [char; 2] = ['/', ':'];

/// What two related blocks have in common.
#[derive(Clone, PartialEq, Eq, Hash)]
enum LinkKey {
    /// A block by its module instance, type and name, and which of its instances.
    Block(usize, bool, Arc<str>, Arc<str>, Instances),
    /// A provider configuration, a name, and the values of `same`.
    Values(String, Option<String>, Vec<String>),
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Instances {
    One(InstanceKey),
    /// A splat, or an index that is not known.
    Unstated,
}

pub struct Partners<'m, 'a, 'w> {
    other: &'m OtherBlock,
    cohorts: HashMap<Doubts<'m>, Cohort<'m, 'a, 'w>>,
    further: Vec<Self>,
}

/// Which doubts the members of a [`Cohort`] have.
#[derive(PartialEq, Eq, Hash)]
enum Doubts<'m> {
    Just(&'m [Doubt]),
    OneMoreThan(&'m [Doubt]),
}

/// Blocks that may exist beside the same resources. Their links are evaluated only if there is such a resource.
#[derive(Default)]
struct Cohort<'m, 'a, 'w> {
    members: Vec<&'m Member<'a, 'w>>,
    by_key: OnceCell<MembersByKey<'m, 'a, 'w>>,
}

type MembersByKey<'m, 'a, 'w> = HashMap<LinkKey, Vec<&'m Member<'a, 'w>>>;

/// Another block that takes part.
pub struct Partner<'m, 'a, 'w> {
    pub member: &'m Member<'a, 'w>,
    /// The key that it writes into the resource's map, where the relation is about one.
    pub key: Option<Arc<str>>,
}

#[derive(Clone, Copy)]
enum Side {
    Resource,
    Other,
}

impl<'m, 'a, 'w> Partners<'m, 'a, 'w> {
    pub fn among(members: &'m Members<'a, 'w>, other: &'m OtherBlock, types: &[String]) -> Self {
        let mut cohorts = HashMap::<_, Cohort>::default();
        for member in types.iter().flat_map(|type_name| members.instances(type_name, |_, _| true)) {
            let above = member.doubts.split_last().map(|(_, above)| Doubts::OneMoreThan(above));
            for doubts in [Doubts::Just(&member.doubts)].into_iter().chain(above) {
                cohorts.entry(doubts).or_default().members.push(member);
            }
        }
        Self {
            other,
            cohorts,
            further: other.others.iter().map(|it| Self::among(members, it, &it.resources)).collect(),
        }
    }

    /// Two open questions may exclude each other, so only one may stand between two blocks. One that they share is none.
    fn cohorts_beside(&self, member: &'m Member, has_doubt: bool) -> impl Iterator<Item = &Cohort<'m, 'a, 'w>> {
        let above = member.doubts.split_last().map(|(_, above)| Doubts::Just(above));
        let one_apart = above.into_iter().chain([Doubts::OneMoreThan(&member.doubts)]).filter(move |_| !has_doubt);
        [Doubts::Just(&member.doubts)].into_iter().chain(one_apart).filter_map(|doubts| self.cohorts.get(&doubts))
    }

    /// `has_doubt` says that the resource's own value may be absent.
    pub fn of(&self, member: &'m Member<'a, 'w>, has_doubt: bool) -> Vec<Partner<'m, 'a, 'w>> {
        let cohorts = self.cohorts_beside(member, has_doubt).filter(|cohort| cohort.may_have_more_than(member));
        let indexes: Vec<_> = cohorts.map(|cohort| cohort.by_key(self.other)).filter(|it| !it.is_empty()).collect();
        if indexes.is_empty() {
            return Vec::new();
        }
        let keys = keys(self.other, member, Side::Resource);
        let linked = keys.iter().flat_map(|key| indexes.iter().filter_map(move |by_key| by_key.get(key)));
        let candidates = linked.flatten().take(MAX_CANDIDATES);
        let fits = |other: &&Member| {
            !is_itself(member, other)
                && self.other.same.iter().all(|pair| !is_known_to_differ(member, other, pair))
                && self.other.differs.iter().all(|pair| adds_a_value(member, other, pair))
        };
        let with_further = |member: &'m Member<'a, 'w>| {
            let key = match &self.other.key {
                Some(path) => Some(member.values(path).first().filter(|it| !it.marks.is_sensitive())?.to_text()?),
                None => None,
            };
            // The block at the end of the way is the one to name first.
            let further: Vec<_> = self.further.iter().flat_map(|it| it.of(member, false)).collect();
            (self.further.is_empty() || !further.is_empty())
                .then(|| further.into_iter().chain([Partner { member, key }]))
        };
        candidates.copied().filter(fits).filter_map(with_further).flatten().collect()
    }
}

impl<'m, 'a, 'w> Cohort<'m, 'a, 'w> {
    fn may_have_more_than(&self, member: &Member) -> bool {
        self.members.len() > MAX_CANDIDATES || self.members.iter().any(|other| !is_itself(member, other))
    }

    fn by_key(&self, other: &OtherBlock) -> &MembersByKey<'m, 'a, 'w> {
        self.by_key.get_or_init(|| {
            let mut by_key = MembersByKey::default();
            for &member in self.members.iter().filter(|it| other.condition.holds(&it.body(other.condition.paths()))) {
                for key in keys(other, member, Side::Other) {
                    by_key.entry(key).or_default().push(member);
                }
            }
            by_key
        })
    }
}

/// Where a block's instances are not known, two that seem to exist may be alternatives.
fn is_itself(a: &Member, b: &Member) -> bool {
    let is_one_block = a.resource.block.origin() == b.resource.block.origin();
    is_one_block
        && ((a.module.instance(), &a.instance.key) == (b.module.instance(), &b.instance.key) || !a.doubts.is_empty())
}

fn keys(other: &OtherBlock, member: &Member, side: Side) -> Vec<LinkKey> {
    let paths = other.same.iter().map(|(here, there)| if let Side::Resource = side { here } else { there });
    let same = LazyCell::new(|| paths.map(|path| identity_at(member, path)).collect::<Option<Vec<_>>>());
    let by_values = |name: Option<String>| {
        Some(LinkKey::Values(member.module.provider_configuration(&member.resource), name, same.clone()?))
    };
    let name_in = |value: &Value| identity(member.module.deployment(), value).filter(|it| !it.is_empty());
    let by_name = |value: &Value| by_values(Some(name_in(value)?));
    let by_last_segment = |value: &Value| by_values(Some(name_in(value)?.rsplit_once('/')?.1.into()));
    match (&other.link, side) {
        (None, _) => Vec::from_iter(by_values(None)),
        (Some(Link::NamesIt(path)), Side::Other) | (Some(Link::NamedIn(path)), Side::Resource) => {
            let values = member.values(path);
            let names = || values.iter().flat_map(leaves);
            let as_text = names().filter(|_| !other.by.is_empty()).flat_map(|it| [by_name(it), by_last_segment(it)]);
            let is_listed = |it: &Reference| it.attribute.as_ref().is_some_and(|name| other.attributes.contains(name));
            let names_block = |it: &&Value| other.attributes.is_empty() || it.marks.references().all(is_listed);
            names().filter(names_block).flat_map(blocks_named_by).chain(as_text.flatten()).collect()
        }
        (Some(_), _) => {
            let (resource, is_data) = (&member.resource, member.resource.mode() == ResourceMode::Data);
            let block = |instances| {
                let (type_name, name) = ((*resource.type_name).into(), (*resource.name).into());
                LinkKey::Block(member.module.instance(), is_data, type_name, name, instances)
            };
            let names = other.by.iter().flat_map(|path| member.values(path)).filter_map(|value| by_name(&value));
            [Instances::One(member.instance.key.clone()), Instances::Unstated]
                .map(block)
                .into_iter()
                .chain(names)
                .collect()
        }
    }
}

/// The blocks that a value comes from, one of each type: which of two it is, as in `coalesce(a.id, b.id)`, is not known.
fn blocks_named_by(value: &Value) -> Vec<LinkKey> {
    let is_undecided = value.alternatives().filter(|option| !is_blank(option)).count() > 1;
    let in_template =
        if let Some(Recipe::Pieces(pieces)) = value.recipe.as_deref() { Some(names_in(pieces)) } else { None };
    let counts = |it: &&Reference| !is_undecided && in_template.as_ref().is_none_or(|names| names.contains(it));
    let references = || value.marks.references().filter(counts);
    let is_sole = |it: &&Reference| {
        let mut rivals = references().filter(|other| (other.is_data, &other.type_name) == (it.is_data, &it.type_name));
        rivals.all(|other| (other.instance, &other.name) == (it.instance, &it.name))
    };
    let key = |it: &Reference| {
        let instances = it.key.clone().map_or(Instances::Unstated, |key| Instances::One(key.into()));
        LinkKey::Block(it.instance, it.is_data, it.type_name.clone(), it.name.clone(), instances)
    };
    references().filter(is_sole).map(key).collect()
}

/// The resources whose name or id is a whole segment of a template, as in `"service/${a.b.name}/${c.d.name}"`.
fn names_in(pieces: &[Piece]) -> Vec<&Reference> {
    const NAMING: [&str; 6] = ["name", "id", "arn", "identifier", "metadata", "link"];
    let is_name = |it: &&Reference| {
        !it.is_data
            && it.attribute.as_ref().and_then(|name| name.rsplit('_').next()).is_some_and(|word| NAMING.contains(&word))
    };
    let mut found = Vec::new();
    for (position, piece) in pieces.iter().enumerate() {
        let ends_segment = pieces
            .get(position + 1)
            .is_none_or(|next| matches!(next, Piece::Text(text, _) if text.starts_with(SEPARATORS)));
        if let (Piece::Hole(value, _), true) = (piece, ends_segment) {
            found.extend(value.marks.references().filter(is_name));
        }
    }
    found
}

/// Empty for a value that is omitted.
fn identity_at(member: &Member, path: &Pattern) -> Option<String> {
    let is_seen = !path.is_partly_hidden_in(&member.body([path]));
    is_seen.then(|| identity(member.module.deployment(), &Value::tuple(member.values(path))))?
}

/// An omitted value may have any default.
fn is_known_to_differ(member: &Member, other: &Member, (here, there): &(Pattern, Pattern)) -> bool {
    let known = |member: &Member, path| identity_at(member, path).filter(|it| is_known(it) && !it.is_empty());
    known(member, here).zip(known(other, there)).is_some_and(|(a, b)| a != b)
}

fn adds_a_value(member: &Member, other: &Member, (here, there): &(Pattern, Pattern)) -> bool {
    let (deployment, own, theirs) = (member.module.deployment(), member.values(here), other.values(there));
    let own: Vec<&Value> = own.iter().flat_map(leaves).collect();
    let identities: HashSet<String> = own.iter().flat_map(|it| spellings(deployment, it)).collect();
    // `"serviceAccount:${a.b.email}"` is `a.b.member`.
    let blocks: HashSet<LinkKey> = own.iter().flat_map(|it| blocks_named_by(it)).collect();
    let has_input = own.iter().any(|it| is_bare_input(it));
    theirs.iter().flat_map(leaves).any(|value| {
        !spellings(deployment, value).iter().any(|it| identities.contains(it))
            && (is_document(value) || !blocks_named_by(value).iter().any(|block| blocks.contains(block)))
            // An input may be equal to any literal. Two inputs are there because they can differ.
            && (own.is_empty() || is_bare_input(value) == has_input)
    })
}

/// Two documents can name one block and still differ.
fn is_document(value: &Value) -> bool {
    matches!(value.recipe.as_deref(), Some(Recipe::Encoded(_)))
}

fn is_bare_input(value: &Value) -> bool {
    value.is_unknown() && value.recipe.is_none() && value.marks.references().next().is_none()
}
