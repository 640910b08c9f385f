//! What the rules about relations share: finding where a pack's `relation` holds. Each rule words its own findings.

mod explain;
mod identity;
mod links;
mod members;
mod partners;
mod places;
mod search;

use indexmap::IndexSet;

use super::docs::{ManualEntry, as_code};
use super::{Draft, Message, Proposal, ResourceContext, RuleDef};
use crate::eval::{Origin, ValuePath};
use crate::module::{Block, ModuleInstance, ResourceAddress};
use crate::packs::readback::{ProviderModels, describe_range};
use crate::packs::{FixRestriction, Pack, PathState, Pattern, Relation, RelationKind};
pub use explain::{draft_naming, explain, explain_if_moved};
pub use members::{ORDERED_CALL, exists, pack_name};
pub use places::RelationPlace;
pub use search::{RelationQuery, check, check_query};

/// One place at which a relation holds.
pub struct Occurrence<'r, 'a, 'w> {
    pub relation: &'r Relation,
    pub context: &'r ResourceContext<'a, 'w>,
    pub place: &'r RelationPlace,
    pub related: Vec<(ResourceAddress, Origin)>,
    /// Whether the other blocks lie in the resource's module or below it, and so are there for every caller.
    pub is_self_contained: bool,
}

/// How a rule words an occurrence, and what it proposes. `None` lets it pass.
pub type Drafter = fn(&Occurrence) -> Option<Draft>;

impl RuleDef {
    /// A rule that is fed by relations alone. It has no `safe` fix, so `fmt` does not run it.
    pub(super) const fn of_relations(name: &'static str, docs: &'static str) -> Self {
        Self { is_about_relations: true, explain_diff: Some(explain), ..Self::new(name, docs) }
    }
}

pub fn pack_entries(kind: RelationKind, pack: &Pack) -> Vec<ManualEntry> {
    let line = |relation: &Relation| {
        let others: IndexSet<_> = relation.others.iter().flat_map(|other| &other.resources).collect();
        let beside = if others.is_empty() { String::new() } else { format!(", beside {}", as_code(others)) };
        let paths = relation.subject.paths.iter().map(|path| [relation.each.to_string(), path.to_string()].join("."));
        let paths = as_code(paths.map(|path| path.trim_matches('.').to_owned()));
        let what = format!("{}: {paths}{beside}", as_code(&relation.subject.resources));
        let versions = Some(describe_range((relation.since, relation.until)));
        ManualEntry { what, versions, ..ManualEntry::of(&relation.subject) }
    };
    pack.relations.iter().filter(|relation| relation.kind == kind).map(line).collect()
}

/// What a module's own resources need beside them for a relation to hold, by their syntax alone.
pub fn needs(kind: RelationKind, module: ModuleInstance, models: &ProviderModels) -> Vec<RelationNeed> {
    let mut needs = Vec::new();
    for resource in module.module().resources() {
        for (_, relation) in models.packs.relations_about(&resource.type_name).filter(|(_, it)| it.kind == kind) {
            let position = relation.subject.resources.iter().position(|it| *it == resource.type_name);
            if let Some(position) = position.filter(|_| may_be_in_state(relation, resource.block)) {
                needs.push(RelationNeed(partner_types(relation, position).cloned().collect()));
            }
        }
    }
    needs
}

/// A block of one of these types, somewhere in the deployment. Empty where a resource needs none.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RelationNeed(pub Vec<String>);

fn partner_types(relation: &Relation, position: usize) -> impl Iterator<Item = &String> {
    let from = relation.from.iter().map(|(type_name, _)| type_name).filter(|_| relation.others.is_empty());
    relation
        .others
        .iter()
        .flat_map(move |other| other.types_for(position).iter().chain(other.further_types()))
        .chain(from)
}

/// By its syntax alone.
fn may_be_in_state(relation: &Relation, block: &Block) -> bool {
    let sets = |path: &Pattern| path.first_key().is_some_and(|name| block.sets(name));
    if relation.each.first_key().is_some() {
        return sets(&relation.each);
    }
    let mut needed = relation.condition.all.when.iter().chain(&relation.condition.has).filter(|(_, it)| it.is_some());
    needed.all(|(path, _)| sets(path))
        && (matches!(relation.state, PathState::Omitted | PathState::Any) || relation.subject.paths.iter().any(sets))
}

impl Occurrence<'_, '_, '_> {
    /// A finding with the pack's words, and no fix.
    pub fn draft(&self, message: String) -> Draft {
        let Relation { subject, since, until, advice, .. } = self.relation;
        let versions = match (since, until) {
            (since, None) if *since == Default::default() => "all".into(),
            _ => format!("{} {}", self.context.provider.local_name, describe_range((*since, *until))),
        };
        let (why, evidence) = (subject.why.clone(), subject.evidence.clone());
        let message = Message { message, why, versions, advice: advice.clone(), evidence };
        let topic = self.place.path.without_indexes().to_string();
        // Nested blocks are shown at the first of them.
        let written =
            self.place.value.as_ref().filter(|it| it.slot.is_none()).and_then(|it| it.items()?.first()?.origin);
        Draft { topic, written, related: self.related.clone(), ..Draft::new(self.context, &self.place.path, message) }
    }

    /// The first other block, for a message. Its key is left out, so that all instances read alike.
    pub fn other(&self) -> Option<String> {
        self.related.first().map(|(address, _)| format!("`{}`", address.within_module().without_key()))
    }

    /// Adds a fix to a draft, unless the pack forbids one.
    pub fn proposing(&self, draft: Draft, proposal: Proposal, consequence: String) -> Draft {
        let restriction = match &self.relation.no_fix {
            Some(reason) => FixRestriction::NoFix(reason.clone()),
            None if !self.is_self_contained => FixRestriction::NoFix(
                "the other block belongs to one caller, and an edit here would bind them all".into(),
            ),
            None => FixRestriction::Review(consequence),
        };
        Draft { proposal, restriction, subject: ValuePath::default(), ..draft }
    }

    pub fn ignoring(&self, draft: Draft, consequence: String) -> Draft {
        let path = &self.place.path;
        if !self.place.is_addressable {
            let reason = "`ignore_changes` cannot name an element of a set, and this may be one";
            return Draft { restriction: FixRestriction::NoFix(reason.into()), ..draft };
        }
        match self.context.ignore_entry(path, None) {
            Ok(entry) => self.proposing(draft, Proposal::Ignore(entry), consequence),
            Err(reason) => Draft { restriction: FixRestriction::NoFix(reason.into()), ..draft },
        }
    }
}
