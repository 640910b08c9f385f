//! Goes through a plan resource by resource, and gathers the verdicts and their fixes.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use super::base::{Base, BaseRevision};
use super::classify::{AttributeDiff, Evidence, SecondPlan};
use super::fixes::{PackSuggestion, PlannedFix, packs};
use super::input::{ApplyLog, Operation, secrets_of};
use super::locate::{self, Locator};
use super::missing_moved::PlannedMoves;
use super::patterns::DifferencePattern;
use super::planned_findings::PlannedFindings;
use super::replay::{NoStates, Replays};
use super::resource::ResourceAnalysis;
use super::{Choices, DifferenceId, Plan, PlanReport, States, links};
use crate::eval::ValuePath;
use crate::files::{Files, Problem};
use crate::impact::Action;
use crate::module::{
    AttributeAddress, Deployment, Environment, Modules, Presence, ResourceAddress, ResourceMode, Secrets, Workspace,
};
use crate::project::RepositorySearch;
use crate::project::config::{Configs, Settings};
use crate::schema::BlockKind;

#[derive(Clone, Copy)]
pub struct PlanInput<'q> {
    pub plan: &'q Plan<'q>,
    /// A plan made after applying the first.
    pub again: Option<&'q Plan<'q>>,
    /// The apply that came just before the plan.
    pub applied: Option<&'q ApplyLog>,
    pub base: Option<BaseRevision<'q>>,
    pub states: Option<&'q States>,
    pub choices: &'q Choices,
    /// Whether to keep each difference's values, for comparing this plan with another.
    pub keeps_values: bool,
    /// Whether it is an error if the folder holds no module.
    pub needs_source: bool,
    pub folder: &'q Path,
    pub settings: &'q Settings,
    pub configs: &'q Configs,
    pub search: &'q RepositorySearch<'q>,
    pub in_scope: &'q (dyn Fn(&Path) -> bool + Sync),
}

/// The source that a plan was made from.
#[derive(Clone, Copy)]
pub struct PlanSource<'q> {
    pub files: &'q dyn Files,
    pub folder: &'q Path,
    pub settings: &'q Settings,
    pub configs: &'q Configs,
    pub search: &'q RepositorySearch<'q>,
    pub in_scope: &'q (dyn Fn(&Path) -> bool + Sync),
    pub secrets: &'q Secrets,
}

pub struct PlanAnalysis<'q> {
    pub(super) input: PlanInput<'q>,
    pub report: PlanReport,
    pub fixes: PendingFixes,
    /// Whether a change that no rule explains is in the second plan just as in the first.
    pub has_lasting_change: bool,
    /// Those of `--accept` and `--ignore-changes`, each with its option.
    pub(super) unused_addresses: Vec<(&'static str, &'q AttributeAddress)>,
    /// Those that match no difference.
    pub(super) unused_patterns: Vec<&'q DifferencePattern>,
    pub secrets: Rc<Secrets>,
    pub(super) suggestions: BTreeSet<PackSuggestion>,
    /// For each resource of the report, its true address and its differences, where [`PlanInput::keeps_values`].
    pub(super) values: Vec<(ResourceAddress, Vec<KeptDiff>)>,
    /// With them, the blocks of which the plan has every instance under every caller. `-target` leaves some out.
    pub(super) covered: HashSet<ResourceAddress>,
}

/// What is to be edited. It borrows nothing, so a large plan can be freed before the edits are tried.
pub struct PendingFixes {
    pub(super) planned: Arc<Environment>,
    pub(super) pending: Vec<Pending>,
    /// The attributes that the plan really changes.
    pub(super) changed: HashMap<ResourceAddress, Vec<ValuePath>>,
    pub(super) moves: PlannedMoves,
}

pub(super) struct KeptDiff {
    pub diff: AttributeDiff,
    /// Whether an impure function gives it another value in each plan.
    pub is_volatile: bool,
}

pub(super) struct Pending {
    pub(super) planned_fix: PlannedFix,
    /// None for an instance that is yet to be created.
    pub(super) about: Option<DifferenceId>,
    pub(super) suggestion: Option<PackSuggestion>,
}

impl<'q> PlanAnalysis<'q> {
    pub fn new(input: PlanInput<'q>, files: &dyn Files) -> Result<Self, Problem> {
        check_order(&input)?;
        let analysis = Self::with(input, files, SecondPlan::Trusted)?;
        if analysis.has_lasting_change {
            drop(analysis);
            return Self::with(input, files, SecondPlan::MayFollowFailedApply);
        }
        Ok(analysis)
    }

    fn with(input: PlanInput<'q>, files: &dyn Files, second_plan: SecondPlan) -> Result<Self, Problem> {
        let workspace = Workspace::new(files);
        let modules = Modules::new(&workspace);
        let open = Deployment::new(&modules, Environment::open(input.folder));
        let module = open.root().module();
        if let Some(problem) = module.broken.first() {
            return Err(problem.clone());
        }
        let lacks_source = module.files.is_empty() && input.needs_source;
        if let (true, Some(unseen)) = (lacks_source, open.unseen_of_unit().first()) {
            return Err(Problem::in_file(input.folder, format!("the unit's module is not at hand: {}", unseen.text)));
        }
        if lacks_source {
            return Err(Problem::in_file(input.folder, "holds no module; name the folder that the plan was made in"));
        }
        let given = &input.settings.given;
        let planned = open.environment.with_inputs(locate::planned_inputs(input.plan, open.root(), given));
        let planned = Arc::new(Environment { workspace_name: given.workspace_name.clone(), ..planned });
        let deployment = Deployment::new(&modules, planned.clone()).with_states(Rc::new(NoStates));
        let read_base = |revision: BaseRevision| {
            let base = Base::new(revision, &deployment, given);
            (revision.check_complete)().and(base)
        };
        let base = input.base.map(read_base).transpose()?;
        let mut secrets = secrets_of(input.plan);
        if let Some(again) = input.again {
            secrets.add_all(&secrets_of(again));
        }
        secrets.add_deployment(&deployment);
        // The plan may have other inputs than the source and the command line give.
        secrets.add_all(&Secrets::of_module(files, input.folder, given));
        let moves = PlannedMoves::of(input.plan, &deployment, &input.settings.provider_models);
        let named = [("--accept", &input.choices.accepted), ("--ignore-changes", &input.choices.ignored)];
        let mut analysis = Self {
            input,
            report: PlanReport { has_source: !module.files.is_empty(), ..outline(&input) },
            fixes: PendingFixes { planned, pending: Vec::new(), changed: HashMap::new(), moves },
            has_lasting_change: false,
            unused_addresses: named
                .into_iter()
                .flat_map(|(option, all)| all.iter().map(move |it| (option, it)))
                .collect(),
            unused_patterns: input.choices.patterns.iter().map(|(pattern, _)| pattern).collect(),
            secrets: Rc::new(secrets),
            suggestions: BTreeSet::new(),
            values: Vec::new(),
            covered: HashSet::new(),
        };

        let managed = input.plan.resource_changes.iter().filter(|change| change.address.mode == ResourceMode::Managed);
        let mut changes: Vec<_> =
            managed.filter_map(|change| Some((change.change.operation.action()?, change))).collect();
        changes.sort_by_key(|(action, _)| *action);
        let evidence = Evidence::new(&input, base, second_plan, analysis.secrets.clone());
        let locator = Locator { deployment: &deployment, models: &input.settings.provider_models };
        let findings = PlannedFindings::new(&deployment, locator.models);
        let replayed = Replays::deployments(input.plan, &deployment);
        let replays = Replays::new(&replayed, &input.settings.provider_models);
        for &(action, change) in &changes {
            ResourceAnalysis { evidence: &evidence, findings: &findings, replays: &replays, change, action }
                .add_to(&mut analysis, locator);
        }
        links::link_across(&mut analysis.report.resources);
        analysis.report.mask(&analysis.secrets);
        analysis.check_addresses()?;
        analysis.hide_sensitive_arguments();
        if input.keeps_values {
            analysis.covered = covered_blocks(input.plan, &deployment);
        }
        let created = changes.iter().filter(|(action, _)| *action == Action::Create).map(|(_, change)| *change);
        analysis.include_new_instances(created, locator);
        Ok(analysis)
    }

    /// An edit lays out its whole block, so a diff may show the line of an argument that the plan masks.
    fn hide_sensitive_arguments(&mut self) {
        let edited: HashSet<_> = self.fixes.pending.iter().map(|it| &it.planned_fix.address).collect();
        let changes = self.input.plan.resource_changes.iter().filter(|it| edited.contains(&it.address));
        let mut secrets = Secrets::clone(&self.secrets);
        for change in changes {
            for path in change.change.sensitive_paths() {
                secrets.add_argument(&change.address, &path);
            }
        }
        self.secrets = Rc::new(secrets);
    }

    fn check_addresses(&self) -> Result<(), Problem> {
        // A cause may well have no difference today.
        for pattern in &self.unused_patterns {
            if let DifferencePattern::Wildcard(text, _) = pattern {
                return Err(Problem::new(format!("the plan has no difference that `{text}` matches")));
            }
        }
        let Some((option, address)) = self.unused_addresses.first() else { return Ok(()) };
        let address = address.to_string();
        let places = self.report.resources.iter().flat_map(|resource| {
            let named = resource.differences.iter().filter(|it| !it.attribute.is_empty());
            let attributes = named.map(|it| format!("{}.{}", resource.address, it.attribute));
            attributes.chain([resource.address.to_string()])
        });
        let nearest = Problem::suggestion(&address, places);
        Err(Problem::new(format!("{option}: the plan has no difference at `{address}`{nearest}")))
    }

    /// Packs, as file name and text, that would catch what was fixed without one.
    pub fn suggested_packs(&self) -> Vec<(String, String)> {
        packs(&self.suggestions.iter().filter(|suggestion| !suggestion.shows_any(&self.secrets)).cloned().collect())
    }
}

fn covered_blocks(plan: &Plan, deployment: &Deployment) -> HashSet<ResourceAddress> {
    let planned: HashSet<_> = plan.resource_changes.iter().map(|change| &change.address).collect();
    let (mut callers, mut left_out) = (HashMap::new(), HashSet::new());
    for instance in deployment.instances(|kind| kind == BlockKind::Resource) {
        let (address, block) = (instance.address(), instance.block().origin());
        let Some(address) = address.as_resource() else { continue };
        if instance.presence() == Presence::Certain && !planned.contains(address) {
            left_out.insert(block);
        }
        callers.insert(address.in_source(), block);
    }
    let blocks = planned.into_iter().map(ResourceAddress::in_source);
    blocks.filter(|block| !callers.get(block).is_some_and(|origin| left_out.contains(origin))).collect()
}

/// All of the report but the resources that change.
fn outline(input: &PlanInput) -> PlanReport {
    let plan = input.plan;
    let live = || plan.resource_changes.iter().filter(|change| change.deposed.is_none());
    let outputs = plan.output_changes.iter();
    // The JSON has all that the refresh found, and the text only what Terraform thought worth telling.
    let outside = plan.resource_drift.iter().filter(|_| plan.text.is_some()).map(|change| &change.address);
    let planned = HashSet::<_>::from_iter(live().filter(|_| plan.text.is_some()).map(|change| &change.address));
    PlanReport {
        resources: Vec::new(),
        has_base: input.base.is_some(),
        has_source: true,
        text: plan.text.clone(),
        commits_behind: input.base.map_or(0, |base| base.commits_behind),
        edits_outside: BTreeSet::new(),
        is_errored: plan.errored,
        is_incomplete: plan.errored || plan.complete == Some(false) || !plan.deferred.is_empty(),
        only_outside: outside.filter(|address| !planned.contains(address)).cloned().collect(),
        imports: live().filter(|it| it.change.is_import).map(|it| it.address.clone()).collect(),
        moves: live()
            .filter_map(|it| Some((*it.previous_address.clone()?, it.address.clone())))
            .filter(|(from, to)| from != to)
            .collect(),
        outputs: outputs.filter_map(|(name, change)| Some((name.clone(), change.operation.action()?))).collect(),
        deferred: plan.deferred.clone(),
        invocations: plan.invocations.clone(),
        options: Vec::new(),
        further_arguments: Vec::new(),
        provider_settings: Vec::new(),
    }
}

fn check_order(input: &PlanInput) -> Result<(), Problem> {
    if input.applied.is_some_and(|log| log.is_later_than(input.plan)) {
        return Err(Problem::new("--applied needs the log of the apply before the plan, but this one ends after it"));
    }
    let Some(again) = input.again else { return Ok(()) };
    let created = |plan: &Plan| -> BTreeSet<ResourceAddress> {
        let changes = plan.resource_changes.iter().filter(|change| change.change.operation == Operation::Create);
        changes.map(|change| change.address.clone()).collect()
    };
    let fault = match created(again).intersection(&created(input.plan)).next() {
        _ if again.errored => "planning failed for this one".into(),
        Some(address) => format!("both create {}", address.in_source()),
        None if again.timestamp.is_some() && again.timestamp < input.plan.timestamp => "this one is older".to_owned(),
        None => return Ok(()),
    };
    Err(Problem::new(format!("--again needs a plan made after applying the first, but {fault}")))
}
