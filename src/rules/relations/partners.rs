//! Finds, for a resource, the other blocks that one `other` block of a relation describes.

use std::cell::OnceCell;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::identity::{is_known, leaves, spellings};
use super::links::{LinkKey, Side, blocks_named_by, identity_at, keys};
use super::members::{Doubt, Member, Members};
use crate::eval::{Host, Recipe, Value};
use crate::packs::{OtherBlock, Pattern};

/// How many blocks with one link are looked at, so that a thousand grants of one role do not cost a million steps.
const MAX_CANDIDATES: usize = 64;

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

    /// Two conditions that are not known may exclude each other, so a partner's doubts may differ in one at most.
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
