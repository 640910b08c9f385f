//! Takes the relations of one kind through a deployment.

use std::collections::HashSet;

use super::members::{Member, Members};
use super::partners::{Partner, Partners};
use super::{Drafter, Occurrence, RelationPlace, may_be_in_state, partner_types, places};
use crate::eval::{Host, Scope, Value, ValuePath, is_blank};
use crate::module::{Block, Deployment, ModuleInstance, Options, ResourceAddress};
use crate::packs::{Pack, PathState, Relation, RelationKind};
use crate::rules::{DeploymentContext, Draft, IgnoreTarget, IgnoreVeto, Report};
use crate::schema::{Argument, BlockKind};

/// The most other blocks that one finding lists.
const MAX_RELATED: usize = 5;

/// What one rule looks for.
#[derive(Clone, Copy)]
pub struct RelationQuery {
    pub kind: RelationKind,
    pub drafter: Drafter,
    /// Where it says no, the drafter would let every occurrence pass, so the module's resources are not evaluated.
    pub may_draft_in: fn(ModuleInstance) -> bool,
}

pub fn check(kind: RelationKind, drafter: Drafter, context: &DeploymentContext, report: &mut Report) {
    check_query(RelationQuery { kind, drafter, may_draft_in: |_| true }, context, report);
}

pub fn check_query(query: RelationQuery, context: &DeploymentContext, report: &mut Report) {
    let has_variables = context.deployment.root().module().blocks_of(BlockKind::Variable).next().is_some();
    let awaits_inputs = has_variables && context.deployment.options().inputs.is_none();
    // With every variable unknown, too little is certain. Each set of inputs is tried next.
    report.wants_inputs |= awaits_inputs;
    if awaits_inputs && !query.kind.edits_values() {
        return;
    }
    let mut drafts = RelationSearch::run(query, context, awaits_inputs, report);
    if let Some(deployment) = Some(context.deployment).filter(|_| !drafts.is_empty()).and_then(doubting_defaults) {
        let context = DeploymentContext { deployment: &deployment, ..*context };
        let place = |draft: &Draft| (draft.attribute_use.resource, draft.attribute_use.path.without_indexes());
        let again = RelationSearch::run(query, &context, false, &mut Report::default());
        let confirmed: HashSet<_> = again.iter().map(place).collect();
        drafts.retain(|draft| confirmed.contains(&place(draft)));
    }
    drafts.into_iter().for_each(|draft| report.push(draft));
}

/// If a required variable has no value, the real inputs are out of sight. They are then likely to fill in the variables
/// whose default is empty or `false` as well, so this gives the deployment with those unknown.
fn doubting_defaults<'w>(deployment: &Deployment<'w>) -> Option<Deployment<'w>> {
    let (root, mut inputs) = (deployment.root(), deployment.options().inputs.clone()?);
    let (mut lacks_a_value, mut has_empty_default) = (false, false);
    for variable in root.module().blocks_of(BlockKind::Variable) {
        let Some(name) = variable.label(0).filter(|name| !inputs.has(name)) else { continue };
        match variable.attribute(Argument::Default).map(|default| root.value(default, &Scope::default())) {
            None => lacks_a_value = true,
            // Null is how a module says that a variable may well stay unset.
            Some(default) if !default.is_null() && (is_blank(&default) || default.as_bool() == Some(false)) => {
                has_empty_default = true;
                inputs.set(&name, Value::unknown());
            }
            Some(_) => {}
        }
    }
    let options = || Options { inputs: Some(inputs), ..deployment.options().clone() };
    (lacks_a_value && has_empty_default).then(|| deployment.with_options(options()))
}

struct RelationSearch<'s, 'a, 'w> {
    context: &'s DeploymentContext<'a, 'w>,
    members: &'s Members<'a, 'w>,
    drafter: Drafter,
    /// By module instance: whether the drafter may accept something there.
    is_worthwhile: &'s [bool],
    awaits_inputs: bool,
    drafts: Vec<Draft>,
    /// The first entry that holds for a path has it.
    reported: HashSet<(ResourceAddress, ValuePath)>,
}

/// One relation, for one of its types of resource.
struct Entry<'s, 'a, 'w> {
    pack: &'s Pack,
    relation: &'s Relation,
    /// Of the type, in the relation's `resources`.
    position: usize,
    /// One for each `other` block, made when a resource first needs them.
    partners: Option<Vec<Partners<'s, 'a, 'w>>>,
}

impl<'s, 'a, 'w> Entry<'s, 'a, 'w> {
    fn partners(&mut self, members: &'s Members<'a, 'w>) -> &[Partners<'s, 'a, 'w>] {
        let among = |other| Partners::among(members, other, other.types_for(self.position));
        self.partners.get_or_insert_with(|| self.relation.others.iter().map(among).collect())
    }
}

impl<'s, 'a, 'w> RelationSearch<'s, 'a, 'w> {
    /// `report` takes the vetoes.
    fn run(
        RelationQuery { kind, drafter, may_draft_in }: RelationQuery,
        context: &DeploymentContext<'a, 'w>,
        awaits_inputs: bool,
        report: &mut Report,
    ) -> Vec<Draft> {
        let members = &Members::of(context);
        let is_worthwhile = &Vec::from_iter(context.deployment.instances_so_far().map(may_draft_in));
        let (drafts, reported) = (Vec::new(), HashSet::new());
        let mut search = RelationSearch { context, members, drafter, is_worthwhile, awaits_inputs, drafts, reported };
        for type_name in members.types() {
            for (pack, relation) in context.models.packs.relations_about(type_name).filter(|(_, it)| it.kind == kind) {
                let Some(position) = relation.subject.resources.iter().position(|it| it == type_name) else { continue };
                let mut partners = partner_types(relation, position).peekable();
                let has_others = partners.peek().is_none() || partners.any(|it| members.has(it));
                let may_veto = kind.vetoes_without_other() && context.deployment.options().inputs.is_some();
                if (has_others || may_veto) && (!awaits_inputs || relation.has_edit()) {
                    search.entry(&mut Entry { pack, relation, position, partners: None }, report);
                }
            }
        }
        search.drafts
    }

    fn entry(&mut self, entry: &mut Entry<'s, 'a, 'w>, report: &mut Report) {
        let (members, is_worthwhile, relation) = (self.members, self.is_worthwhile, entry.relation);
        let type_name = &relation.subject.resources[entry.position];
        let is_wanted = |module: ModuleInstance<'a, 'w>, block: &Block<'w>| {
            is_worthwhile[module.instance()] && may_be_in_state(relation, block) && module.is_in_reach(block)
        };
        for member in members.instances(type_name, is_wanted) {
            if report.is_full(member.module) {
                return;
            }
            if self.is_ruled_out(entry, member) {
                continue;
            }
            let body = member.body(places::paths_read(relation));
            let matches = relation.each.find(&body);
            for &(ref base, scope) in &matches {
                let holds = relation.condition.holds(scope) && places::is_unique(relation, scope, &matches);
                for mut place in places::in_state(relation, scope, base) {
                    match holds.then(|| self.others(entry, member, &mut place)).flatten() {
                        Some(others) => self.occurrences(entry, member, &place, others),
                        None if relation.kind.vetoes_without_other() => self.veto(member, &place, report),
                        None => {}
                    }
                }
            }
        }
    }

    /// Most resources have no partner. Asking that first spares the value at the path, which is often a long document.
    fn is_ruled_out(&self, entry: &mut Entry<'s, 'a, 'w>, member: &'s Member<'a, 'w>) -> bool {
        let Relation { kind, each, condition, state, others, .. } = entry.relation;
        if others.is_empty() || kind.vetoes_without_other() || each.first_key().is_some() || *state != PathState::Set {
            return false;
        }
        !condition.holds(&member.body(condition.paths()))
            || entry.partners(self.members).iter().all(|it| it.of(member, false).is_empty())
    }

    /// The other blocks that take part, if the relation fires at this place.
    fn others(
        &self,
        entry: &mut Entry<'s, 'a, 'w>,
        member: &'s Member<'a, 'w>,
        place: &mut RelationPlace,
    ) -> Option<Vec<Partner<'s, 'a, 'w>>> {
        let relation = entry.relation;
        if !relation.from.is_empty() {
            place.sources = places::sources(relation, member.module, place.value.as_ref()?);
            place.sources.first()?;
        }
        if relation.others.is_empty() {
            // Alone, a value that may be left out is all the evidence that there is.
            let is_doubtful = relation.from.is_empty() && place.value.as_ref().is_some_and(places::may_be_omitted);
            return (!is_doubtful).then(Vec::new);
        }
        Some(entry.partners(self.members).iter().flat_map(|it| it.of(member, place.has_doubt)).collect())
            .filter(|it: &Vec<_>| !it.is_empty())
    }

    /// `ignore_changes` would also hide the value of an instance that nothing scales.
    fn veto(&self, member: &Member, place: &RelationPlace, report: &mut Report) {
        let address = member.resource.address(member.module.address(), member.instance.key.clone());
        let target = IgnoreTarget::new(member.resource.block, &place.path);
        let veto = IgnoreVeto { target, by_caller: member.module.parent().is_some(), yields_to_plan: false };
        report.unless_drafted.extend(place.value.is_some().then_some((self.context.scenario, address, veto)));
    }

    /// One for the place, and one for each key that another block writes into it.
    fn occurrences(
        &mut self,
        entry: &Entry,
        member: &Member<'a, 'w>,
        place: &RelationPlace,
        others: Vec<Partner<'_, 'a, 'w>>,
    ) {
        let (keyed, plain): (Vec<_>, Vec<_>) = others.into_iter().partition(|other| other.key.is_some());
        if keyed.is_empty() || !plain.is_empty() {
            self.occurrence(entry, member, place, &Vec::from_iter(plain.iter().map(|other| other.member)));
        }
        for other in keyed {
            if let Some(place) = other.key.and_then(|key| place.at_omitted_key(key)) {
                self.occurrence(entry, member, &place, &[other.member]);
            }
        }
    }

    fn occurrence(
        &mut self,
        entry: &Entry,
        member: &Member<'a, 'w>,
        place: &RelationPlace,
        others: &[&Member<'a, 'w>],
    ) {
        let Entry { pack, relation, .. } = *entry;
        let provider = member.module.provider(&member.resource.provider_name());
        // A constraint that also allows the cure lets `terraform init` install it.
        let allowed = self.context.models.versions(pack, &provider);
        let is_affected = allowed.allows_some(relation.since, relation.until)
            && relation.until.is_none_or(|until| !allowed.allows_some(until, None));
        let is_cured_by =
            |name: &String| member.module.provider_block(&member.resource).is_some_and(|it| it.sets(name));
        if !pack.covers(&provider) || !is_affected || relation.unless_provider_sets.iter().any(is_cured_by) {
            return;
        }
        let wanted = |name: &str| place.path.first_key() == Some(name);
        let context = self.context.resource(member.module, &member.resource, &provider, &member.instance, &wanted);
        if context.ignores(&place.path) || self.reported.contains(&(context.address(), place.path.clone())) {
            return;
        }
        let is_below = |other: &&Member| {
            std::iter::successors(Some(other.module), ModuleInstance::parent)
                .any(|it| it.instance() == member.module.instance())
        };
        let mut blocks = HashSet::new();
        let distinct =
            others.iter().filter(|other| blocks.insert((other.module.instance(), other.resource.block.origin())));
        let named = |it: &&Member| {
            (it.resource.address(it.module.address(), it.instance.key.clone()), it.resource.block.origin())
        };
        let related = distinct.take(MAX_RELATED).map(named).collect();
        let is_self_contained = others.is_empty() || others.iter().any(is_below);
        if let Some(draft) =
            (self.drafter)(&Occurrence { relation, context: &context, place, related, is_self_contained })
        {
            self.reported.insert((context.address(), place.path.clone()));
            self.drafts.push(Draft { is_provisional: self.awaits_inputs, ..draft });
        }
    }
}
