//! Takes the relations of one kind through a deployment.

use std::collections::HashSet;

use super::members::{BlocksByType, Participant};
use super::partners::{Partner, Partners};
use super::{Drafter, RelationMatch, RelationPlace, places};
use crate::eval::ValuePath;
use crate::module::ModuleInstance;
use crate::packs::{Pack, Relation, RelationKind};
use crate::rules::{Draft, IgnoreTarget, IgnoreVeto, Report, ResourceContext, RuleContext};

/// The most other blocks that one finding lists.
const MAX_RELATED: usize = 5;

pub fn check(kind: RelationKind, drafter: Drafter, context: &RuleContext, report: &mut Report) {
    let (deployment, blocks) = (context.deployment, context.blocks_by_type());
    let has_inputs = deployment.environment.inputs.is_some();
    // With every variable unknown, too little is certain. Such a draft only says that its edit suits any inputs.
    let awaits_inputs = kind.rests_on_inputs() && !has_inputs && deployment.root().module().has_variables();
    let may_veto = kind.vetoes_without_other() && has_inputs;
    let mut search = RelationSearch {
        context,
        blocks,
        drafter,
        awaits_inputs,
        reported: HashSet::new(),
        alone: Vec::new(),
        withheld: Vec::new(),
    };
    for (type_name, pack, relation) in context.relations().iter().filter(|(.., it)| it.kind == kind) {
        let Some(position) = relation.subject.resources.iter().position(|it| it == type_name) else { continue };
        let mut partners = partner_types(relation, position).peekable();
        let has_others = partners.peek().is_none() || partners.any(|it| blocks.has(it));
        if (has_others || may_veto) && (!awaits_inputs || relation.has_edit()) {
            let among = |other| Partners::among(blocks, other, other.types_for(position));
            let partners = relation.others.iter().map(among).collect();
            search.entry(&SearchedRelation { pack, relation, partners }, type_name, report);
        }
    }
    // `ignore_changes` would also hide the value of an instance that nothing scales.
    for (participant, path) in search.alone {
        if !search.reported.contains(&(participant.instance.number(), path.clone())) {
            search
                .withheld
                .push((IgnoreTarget::new(participant.resource.block, &path), participant.module.parent().is_some()));
        }
    }
    report.vetoes.extend(search.withheld.into_iter().map(|(target, by_caller)| IgnoreVeto {
        target,
        by_caller,
        yields_to_plan: false,
    }));
}

/// A block of one of these types must be there, unless there are none.
fn partner_types(relation: &Relation, position: usize) -> impl Iterator<Item = &String> {
    relation.others.iter().flat_map(move |other| other.types_for(position).iter().chain(other.further_types()))
}

struct RelationSearch<'s, 'a, 'w> {
    context: &'s RuleContext<'a, 'w>,
    blocks: &'s BlocksByType<'a, 'w>,
    drafter: Drafter,
    awaits_inputs: bool,
    /// By instance and path. The first entry that holds for a path has it.
    reported: HashSet<(usize, ValuePath)>,
    /// The values for which some entry found no other block.
    alone: Vec<(&'s Participant<'a, 'w>, ValuePath)>,
    /// What is not to be ignored, each with whether it lies in a called module.
    withheld: Vec<(IgnoreTarget, bool)>,
}

/// One relation, for one of its types of resource.
struct SearchedRelation<'s, 'a, 'w> {
    pack: &'s Pack,
    relation: &'s Relation,
    /// One for each `other` block.
    partners: Vec<Partners<'s, 'a, 'w>>,
}

impl<'s, 'a, 'w> RelationSearch<'s, 'a, 'w> {
    fn entry(&mut self, entry: &SearchedRelation<'s, 'a, 'w>, type_name: &str, report: &mut Report) {
        let relation = entry.relation;
        for participant in self.blocks.participants(type_name) {
            if report.is_full(self.context.deployment) {
                return;
            }
            let body = participant.body(places::paths_read(relation));
            let matches = relation.each.find(&body);
            for &(ref base, scope) in &matches {
                let holds = places::holds(relation, scope, &matches);
                for mut place in places::in_state(relation, scope, base) {
                    match if holds { entry.others(participant, &mut place) } else { None } {
                        Some(others) => self.occurrences(entry, participant, &place, others, report),
                        None if relation.kind.vetoes_without_other() && place.value.is_some() => {
                            self.alone.push((participant, place.path))
                        }
                        None => {}
                    }
                }
            }
        }
    }

    /// One for the place, and one for each key that another block writes into it.
    fn occurrences(
        &mut self,
        entry: &SearchedRelation,
        participant: &Participant<'a, 'w>,
        place: &RelationPlace,
        others: Vec<Partner<'_, 'a, 'w>>,
        report: &mut Report,
    ) {
        let (keyed, plain): (Vec<_>, Vec<_>) = others.into_iter().partition(|other| other.key.is_some());
        if keyed.is_empty() || !plain.is_empty() {
            report.extend(self.occurrence(
                entry,
                participant,
                place,
                &Vec::from_iter(plain.iter().map(|other| other.participant)),
            ));
        }
        for other in keyed {
            if let Some(place) = other.key.and_then(|key| place.at_key(key)) {
                report.extend(self.occurrence(entry, participant, &place, &[other.participant]));
            }
        }
    }

    fn occurrence(
        &mut self,
        entry: &SearchedRelation,
        participant: &Participant<'a, 'w>,
        place: &RelationPlace,
        others: &[&Participant<'a, 'w>],
    ) -> Option<Draft> {
        let SearchedRelation { pack, relation, .. } = *entry;
        let (module, key) = (participant.module, (participant.instance.number(), place.path.clone()));
        let context = ResourceContext::new(participant.instance, self.context.models, &|name| {
            place.path.first_key() == Some(name)
        })?;
        // A constraint that also allows the cure lets `terraform init` install it.
        let allowed = self.context.models.versions(pack, &context.provider);
        let is_affected = allowed.allows_some(relation.since, relation.until)
            && relation.until.is_none_or(|until| !allowed.allows_some(until, None));
        let is_cured_by = |name: &String| module.provider_block(&participant.resource).is_some_and(|it| it.sets(name));
        if !pack.covers(&context.provider) || !is_affected || relation.unless_provider_sets.iter().any(is_cured_by) {
            return None;
        }
        if context.ignores(&place.path) || self.reported.contains(&key) {
            return None;
        }
        let is_below = |other: &&Participant| {
            std::iter::successors(Some(other.module), ModuleInstance::parent).any(|it| it.number() == module.number())
        };
        let mut blocks = HashSet::new();
        let distinct =
            others.iter().filter(|other| blocks.insert((other.module.number(), other.resource.block.origin())));
        let named = |it: &&Participant| {
            (it.resource.address(it.module.address(), it.instance.key().clone()), it.resource.block.origin())
        };
        let related = distinct.take(MAX_RELATED).map(named).collect();
        let is_self_contained = others.is_empty() || others.iter().any(is_below);
        let draft = (self.drafter)(&RelationMatch { relation, context: &context, place, related, is_self_contained })?;
        // An instance that must not have the fix keeps it from the others of its block.
        if relation.kind.vetoes_without_other() && draft.proposal.is_nothing() {
            self.withheld.push((IgnoreTarget::new(participant.resource.block, &place.path), module.parent().is_some()));
        }
        self.reported.insert(key);
        Some(Draft { rests_on_inputs: relation.kind.rests_on_inputs(), awaits_inputs: self.awaits_inputs, ..draft })
    }
}

impl<'s, 'a, 'w> SearchedRelation<'s, 'a, 'w> {
    /// The other blocks that take part, if the relation fires at this place.
    fn others(
        &self,
        participant: &'s Participant<'a, 'w>,
        place: &mut RelationPlace,
    ) -> Option<Vec<Partner<'s, 'a, 'w>>> {
        let has_sources = !self.relation.from.attributes.is_empty();
        if has_sources {
            place.sources = places::sources(&self.relation.from, participant.module, place.value.as_ref()?);
            place.sources.first()?;
        }
        if self.partners.is_empty() {
            // Alone, a value that may be left out is all the evidence that there is.
            let may_be_absent = !has_sources && place.value.as_ref().is_some_and(places::may_be_omitted);
            return (!may_be_absent).then(Vec::new);
        }
        let mut found = Vec::new();
        for partners in &self.partners {
            let is_listed =
                |it: &Partner| place.value.as_ref().is_some_and(|value| partners.is_listed_in(it.participant, value));
            found.extend(partners.of(participant, place.may_be_absent).into_iter().filter(|it| !is_listed(it)));
        }
        (!found.is_empty()).then_some(found)
    }
}
