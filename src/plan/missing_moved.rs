//! `missing-moved` from a plan: each object that it deletes, and that has just the values of one that it creates.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;
use std::sync::Arc;

use super::input::{Operation, ResourceChange};
use super::locate::Locator;
use super::replay::stored_states;
use super::{Plan, PlanSource};
use crate::change::{Change, ProofScope, Surroundings};
use crate::eval::{Value, is_zero_value, parse_json};
use crate::impact::{MoveEvidence, Twin, TwinKind, pair_off};
use crate::module::{
    BlockAddress, Declared, Deployment, Disposal, Environment, Modules, Moves, ResourceAddress, ResourceMode,
    SwitchedOff, Workspace,
};
use crate::packs::readback::ProviderModels;
use crate::project::{CallGraph, Repository};
use crate::rules::driver::Checked;
use crate::rules::{Finding, MovesToFind, missing_moves};
use crate::schema::is_stored;

/// How far a match is followed to the instances that read it. Each step costs an evaluation.
const MAX_CHAIN: usize = 32;

/// What a plan shows of its state. It borrows nothing.
#[derive(Default)]
pub(super) struct PlannedMoves {
    state: Vec<BlockAddress>,
    twins: Vec<Twin>,
}

impl PlannedMoves {
    pub fn of<'w>(plan: &'w Plan<'w>, planned: &Deployment<'w>, models: &ProviderModels) -> Self {
        let live = || {
            plan.resource_changes.iter().filter(|it| it.deposed.is_none() && it.address.mode == ResourceMode::Managed)
        };
        let having = |operation| Vec::from_iter(live().filter(|it| it.change.operation == operation));
        let (mut deleted, created) = (having(Operation::Delete), having(Operation::Create));
        if deleted.is_empty() || created.is_empty() {
            return Self::default();
        }
        // The source may have gained `moved` blocks since the plan was made.
        let (declared, moves) = (Declared::by(planned), Moves::stated_in(planned));
        let address = |change: &ResourceChange| BlockAddress::Resource(change.address.clone());
        deleted.retain(|it| {
            moves.of(&address(it)) == address(it) && declared.disposal_of(&address(it)) != Disposal::DestroyedOnPurpose
        });
        let mut stored = HashMap::<&str, Vec<_>>::new();
        for change in &deleted {
            stored.entry(&change.address.type_name).or_default().push((address(change), change.change.stored()));
        }
        let (mut twins, mut taken_over) = (Vec::<Twin>::new(), HashMap::new());
        for _ in 0..MAX_CHAIN {
            // What reads a twin has the same values too, once the twin has the state of the old one.
            let states = Rc::new(stored_states(plan, taken_over.clone()));
            let deployment = Deployment::new(&planned.modules, planned.environment.clone()).with_states(states);
            twins = twins_of(&created, &stored, Locator { deployment: &deployment, models });
            let unique = twins.iter().filter(|twin| twin.kind == TwinKind::Unique);
            let found: HashMap<_, _> =
                unique.filter_map(|it| Some((it.new.as_resource()?.clone(), it.old.as_resource()?.clone()))).collect();
            if found == std::mem::replace(&mut taken_over, found.clone()) {
                break;
            }
        }
        let in_state = live().filter(|it| it.change.operation != Operation::Create);
        Self { state: in_state.map(|it| moves.of(&address(it))).collect(), twins }
    }

    /// The findings, and for each the addresses in the plan that it is about.
    pub fn propose(&self, source: PlanSource, planned: &Arc<Environment>) -> (Checked, Vec<Vec<ResourceAddress>>) {
        let PlanSource { files, folder, settings, configs, search, in_scope, secrets } = source;
        if self.twins.is_empty() || !settings.rules.contains(&"missing-moved") {
            return Default::default();
        }
        let workspace = Workspace::new(files);
        let (modules, repository) = (
            Modules::new(&workspace),
            &Repository::new(CallGraph::read_below(files, folder, in_scope), search.clone()),
        );
        let evidence_in = |environment: &Arc<Environment>, own: &Self| {
            let deployment = Deployment::new(
                &modules,
                Environment { switched_off: SwitchedOff::LeftOut, ..Environment::clone(environment) },
            );
            let (declared, moves) = (Declared::by(&deployment), Moves::stated_in(&deployment));
            MoveEvidence {
                state: own.state.clone(),
                knows_keys: !own.state.is_empty(),
                twins: own.twins.clone(),
                declared,
                moves,
            }
        };
        // The other environments have states that this plan says nothing of.
        let (graph, mut others) = (repository.whole(), Vec::new());
        for root in graph.with_callers(graph.with_called(folder)) {
            let (open, given) = (graph.open_environment(root), configs.given_to(files, root).without_options());
            let is_called = !open.callers.is_empty();
            let all = open.and_each_input_set(&modules, &given).into_iter();
            others.extend(all.filter(|it| if is_called { it.inputs.is_none() } else { it.name.is_some() }));
        }
        let is_planned =
            |it: &Arc<Environment>| it.root == folder && others.iter().filter(|it| it.root == folder).count() == 1;
        let others = Vec::from_iter(others.iter().filter(|it| !is_planned(it)).cloned());
        let evidence = others.iter().map(|it| evidence_in(it, &Self::default()));
        let evidence = Vec::from_iter([evidence_in(planned, self)].into_iter().chain(evidence));
        let environments = [vec![planned.clone()], others].concat();
        let addresses = |twins: Vec<&Twin>| {
            twins.iter().flat_map(|it| [&it.old, &it.new]).filter_map(BlockAddress::as_resource).cloned().collect()
        };
        let found = missing_moves(MovesToFind { files, environments: &environments, evidence: &evidence, in_scope });
        let (findings, about): (Vec<_>, _) =
            found.into_iter().map(|(finding, twins)| (finding, addresses(twins))).unzip();
        let edits: Vec<_> = findings.iter().flat_map(Finding::changes).flat_map(Change::all_edits).collect();
        let scope = ProofScope::of(
            Surroundings { files, repository, configs, is_edited_apart: &|_| false },
            &edits,
            Some(planned),
        );
        (Checked { findings, scope, secrets: secrets.clone(), ..Checked::default() }, about)
    }
}

/// `stored` has the deleted objects by their type.
fn twins_of(
    created: &[&ResourceChange],
    stored: &HashMap<&str, Vec<(BlockAddress, Value)>>,
    locator: Locator,
) -> Vec<Twin> {
    let mut by_matches = BTreeMap::<Vec<&BlockAddress>, Vec<BlockAddress>>::new();
    for change in created.iter().filter(|it| !it.change.is_import) {
        let Some((candidates, expected)) =
            stored.get(&*change.address.type_name).and_then(|all| Some((all, expected_of(change, locator)?)))
        else {
            continue;
        };
        let fits_all =
            |state: &Value| expected.iter().all(|(name, value)| fits(value, state.get(name).unwrap_or(&Value::null())));
        let matches =
            Vec::from_iter(candidates.iter().filter(|(_, state)| fits_all(state)).map(|(address, _)| address));
        by_matches.entry(matches).or_default().push(BlockAddress::Resource(change.address.clone()));
    }
    let mut seen = HashSet::new();
    let disputed: HashSet<_> = by_matches.keys().flatten().copied().filter(|old| !seen.insert(*old)).collect();
    let mut twins = Vec::new();
    for (old, new) in by_matches {
        let is_disputed = old.iter().any(|address| disputed.contains(address));
        let paired = pair_off(old.into_iter().cloned().collect(), new).into_iter();
        twins.extend(paired.map(|twin| if is_disputed { Twin { kind: TwinKind::Ambiguous, ..twin } } else { twin }));
    }
    twins
}

/// What the plan gives to each attribute, and what the source gives where the plan does not know that. `None` if the
/// source does not know it either.
fn expected_of(change: &ResourceChange, locator: Locator) -> Option<Vec<(Arc<str>, Value)>> {
    let (planned, context) = (change.change.sides(&|_| true).1, locator.context(&change.address, &is_stored)?);
    let mut expected =
        Vec::from_iter(planned.shown.entries()?.iter().map(|(name, value)| (name.clone(), value.clone())));
    for (name, written) in context.body.entries()?.iter() {
        if !planned.shown.get(name).is_some_and(Value::is_wholly_known) {
            expected.push((name.clone(), Some(written).filter(|it| it.is_wholly_known())?.clone()));
        }
    }
    Some(expected)
}

/// Whether a stored value is what is expected, as far as that is known. A provider may sort, fill in and lay out.
fn fits(expected: &Value, stored: &Value) -> bool {
    if let (Some(items), Some(others)) = (expected.items(), stored.items()) {
        let in_order = || items.iter().zip(others).all(|(item, other)| fits(item, other));
        let in_any_order = || items.iter().all(|item| others.iter().any(|other| fits(item, other)));
        return items.len() == others.len()
            && (in_order() || (items.iter().all(|it| it.entries().is_some()) && in_any_order()));
    }
    if let (Some(members), Some(_)) = (expected.entries(), stored.entries()) {
        return members.iter().all(|(name, member)| fits(member, stored.get(name).unwrap_or(&Value::null())))
            && (!expected.is_wholly_known()
                || expected.origin.is_some()
                || stored.entries().is_some_and(|it| it.len() == members.len()));
    }
    match (expected.to_text(), stored.to_text()) {
        _ if expected.is_unknown() || (is_zero_value(expected) && is_zero_value(stored)) => true,
        (Some(a), Some(b)) => a == b || parse_json(&a).zip(parse_json(&b)).is_some_and(|(a, b)| a.same_json(&b)),
        _ => false,
    }
}
