//! Drafts to findings: lists the fixes that each may have, best first, and sets their levels.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use indexmap::IndexMap;

use super::blind_spots::{TestReaders, blind_spot};
use super::shared_values::AllowedEdits;
use super::suppress::Silences;
use super::wishes::Expecting;
use super::{Vetoes, Wishes, place, veto};
use crate::config::Settings;
use crate::edit::{BlockId, EditLocation, EditOption, EditStep, Edits, Fix, Splice, ignoring};
use crate::eval::{FileId, Origin};
use crate::files::relative_to;
use crate::module::{Deployment, File, Module, Scenario, Workspace};
use crate::packs::FixRestriction;
use crate::rules::{AttributeUse, Draft, Finding, Proposal, Rule};
use crate::schema::BlockKind;
use crate::syntax::Kind;

/// The fixes that are kept for one place, for the proof to try in turn.
const MAX_FIXES: usize = 6;

pub struct FixChooser<'a, 'w> {
    /// The drafts name these by position. The first has unknown inputs.
    pub scenarios: &'a [Arc<Scenario>],
    /// One for each scenario.
    pub deployments: &'a [Deployment<'w>],
    pub settings: &'a Settings,
    /// Whether a file may be reported on and edited.
    pub in_scope: &'a dyn Fn(&Path) -> bool,
    pub audience: Audience,
    pub vetoes: &'a Vetoes,
}

/// Whom an edit has to suit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    EveryDeployment,
    /// The user asks about one plan, so its callers and inputs are the ones that count.
    OnePlan,
}

pub struct PlacedFinding {
    pub finding: Finding,
    /// Whether the resource is in the analysed module itself, and not in one that it calls.
    pub is_in_root: bool,
}

/// The fixes of a draft, or the reason why it has none.
type Choice = Result<Vec<Fix>, String>;

/// What is worked out once for all the drafts of a module.
struct SharedFacts<'a> {
    allowed: AllowedEdits<'a>,
    /// The entries of one resource share a list, so one edit adds them all.
    ignoring: HashMap<Origin, Result<Edits, String>>,
    tests: OnceCell<TestReaders>,
    links: RefCell<HashMap<FileId, bool>>,
}

impl<'w> FixChooser<'_, 'w> {
    fn workspace(&self) -> &'w Workspace<'w> {
        self.deployments[0].workspace
    }

    /// One entry for each draft, in order; `None` for one that is silenced.
    pub fn each(&self, drafts: &[(Rule, Draft)], wishes: &mut Wishes) -> Vec<Option<Finding>> {
        let mut silences = Silences::default();
        let mut is_heard = |(rule, draft): &(Rule, Draft)| {
            let mut places = draft.written.into_iter().chain([draft.entry]).chain(draft.download);
            self.settings.rules.contains(rule) && !places.any(|place| silences.cover(self.workspace(), place, *rule))
        };
        let heard: Vec<_> = drafts.iter().map(|entry| is_heard(entry).then_some(entry)).collect();
        let asking = heard.iter().flatten().map(|(_, draft)| draft);
        let asking: Vec<&Draft> = asking
            .filter(|draft| draft.download.is_none() && !matches!(draft.restriction, FixRestriction::NoFix(_)))
            .collect();
        let (allowed, ignoring) = (AllowedEdits::among(&asking, self.deployments), self.ignore_edits(&asking));
        let shared = SharedFacts { allowed, ignoring, tests: OnceCell::new(), links: RefCell::default() };
        let conclude = |(rule, draft): &(Rule, Draft), wishes: &mut Wishes| {
            let mut finding = place::finding(self.workspace(), self.in_scope, *rule, draft);
            match self.choose(draft, &shared, wishes) {
                Ok(mut fixes) if !fixes.is_empty() => (finding.fix, finding.fallbacks) = (Some(fixes.remove(0)), fixes),
                Ok(_) => {}
                Err(reason) => finding.drop_fix(&reason),
            }
            finding
        };
        heard.into_iter().map(|entry| Some(conclude(entry?, wishes))).collect()
    }

    /// One finding for each place, with the fixes of all its drafts.
    pub fn findings(&self, drafts: Vec<(Rule, Draft)>, wishes: &mut Wishes) -> Vec<PlacedFinding> {
        let mut by_place = IndexMap::<_, PlacedFinding>::new();
        for (finding, (rule, draft)) in self.each(&drafts, wishes).into_iter().zip(drafts) {
            let Some(finding) = finding.filter(|_| !draft.is_provisional) else { continue };
            let key = (rule, draft.written.unwrap_or(draft.entry), draft.download, draft.topic);
            match by_place.get_mut(&key) {
                Some(PlacedFinding { finding: kept, .. }) if kept.fix.is_some() || finding.fix.is_none() => {
                    for fix in finding.fix.into_iter().chain(finding.fallbacks) {
                        if kept.fallbacks.len() < MAX_FIXES && kept.fixes_mut().all(|known| known.steps != fix.steps) {
                            kept.fallbacks.push(fix);
                        }
                    }
                }
                _ => _ = by_place.insert(key, PlacedFinding { finding, is_in_root: draft.attribute_use.is_in_root }),
            }
        }
        by_place.into_values().filter(|placed| (self.in_scope)(&placed.finding.path)).collect()
    }

    fn ignore_edits(&self, drafts: &[&Draft]) -> HashMap<Origin, Result<Edits, String>> {
        let mut entries: HashMap<Origin, (&AttributeUse, BTreeSet<String>)> = HashMap::new();
        for draft in drafts.iter().filter(|draft| !self.vetoes.forbid_draft(self.workspace(), draft)) {
            if let (Proposal::Ignore(entry), used) = (&draft.proposal, &draft.attribute_use) {
                entries.entry(used.resource).or_insert((used, BTreeSet::new())).1.insert(entry.clone());
            }
        }
        let edits = |(used, entries): (&AttributeUse, BTreeSet<String>)| {
            let module = self.module_of(used);
            let block = module
                .as_ref()
                .and_then(|it| it.named(BlockKind::Resource, &used.address.type_name, &used.address.name));
            let splices = block.and_then(|block| ignoring(block, &Vec::from_iter(entries)));
            let splices = splices.ok_or("`ignore_changes` is not a list that can be extended")?;
            self.check_files(&splices).map(|()| self.edits(&splices))
        };
        entries.into_iter().map(|(resource, wanted)| (resource, edits(wanted))).collect()
    }

    fn module_of(&self, used: &AttributeUse) -> Option<Rc<Module<'w>>> {
        self.deployments[0].module_of(self.workspace().file(used.resource.file))
    }

    fn edits(&self, splices: &[Splice]) -> Edits {
        splices.iter().map(|splice| splice.to_edit(self.workspace())).collect()
    }

    fn choose(&self, draft: &Draft, shared: &SharedFacts, wishes: &mut Wishes) -> Choice {
        let consequence = match &draft.restriction {
            _ if draft.download.is_some() => return Err("the resource is in a downloaded module".into()),
            FixRestriction::NoFix(reason) => return Err(reason.clone()),
            FixRestriction::Review(consequence) => Some(consequence.as_str()),
            FixRestriction::None => None,
        };
        let used = &draft.attribute_use;
        let folder = self.workspace().file(used.resource.file).path.parent().unwrap_or(Path::new("")).into();
        let block =
            Arc::new(BlockId { folder, type_name: used.address.type_name.clone(), name: used.address.name.clone() });
        let expecting = Expecting {
            workspace: self.workspace(),
            draft,
            block,
            scenario: &self.scenarios[used.scenario],
            audience: self.audience,
        };
        match &draft.proposal {
            Proposal::Nothing => Ok(Vec::new()),
            Proposal::Ignore(_) if self.vetoes.forbid_draft(self.workspace(), draft) => Err(veto::REASON.into()),
            Proposal::Ignore(_) => {
                let edits = shared.ignoring[&used.resource].clone()?;
                wishes.add(edits.clone(), expecting.of_ignoring(), consequence);
                Ok(vec![Fix { consequence: consequence.map(Into::into), steps: vec![edits], expected: Vec::new() }])
            }
            Proposal::Edit(steps) => {
                // Every option is wished for, even one that this draft may not make: another caller's draft may.
                let ways: Vec<_> =
                    steps.iter().map(|step| self.ways(&expecting, step, consequence, shared, wishes)).collect();
                combine(ways.into_iter().collect::<Result<_, _>>()?)
            }
        }
    }

    /// The usable options of one step, each with its consequence.
    fn ways(
        &self,
        expecting: &Expecting,
        step: &EditStep,
        consequence: Option<&str>,
        shared: &SharedFacts,
        wishes: &mut Wishes,
    ) -> Result<Vec<(Edits, Option<String>)>, String> {
        let (draft, mut ways, mut refusal) = (expecting.draft, Vec::new(), None);
        for option in &step.options {
            let (edits, location) = (self.edits(&option.splices), EditLocation::of(self.workspace(), option.watched));
            let consequence = consequence.or_else(|| self.blind_spot(&draft.attribute_use, location, shared));
            wishes.add(edits.clone(), expecting.of_step(step, option, location), consequence);
            if refusal.is_some() || !self.is_allowed(draft, option, location) || !shared.allowed.has(option) {
                continue;
            }
            match self.check_files(&option.splices) {
                Ok(()) => ways.push((
                    edits,
                    consequence.or_else(|| self.concern(draft, option, location, shared)).map(Into::into),
                )),
                // A worse edit is not made only because the better one lies outside the paths given.
                Err(reason) => {
                    refusal = refusal.or(Some(reason));
                }
            }
        }
        match (refusal.filter(|_| ways.is_empty()), ways.is_empty(), step.options.is_empty()) {
            (Some(reason), ..) => Err(reason),
            (None, false, _) => Ok(ways),
            (None, true, true) => {
                Err("the value is computed, merged or held to a type, so no edit of a literal is sure to give it"
                    .into())
            }
            (None, true, false) => {
                Err("the value has other uses or comes from an input, and cannot be wrapped here".into())
            }
        }
    }

    fn is_allowed(&self, draft: &Draft, option: &EditOption, location: EditLocation) -> bool {
        let file = self.workspace().file(option.watched.file);
        let is_named = self.settings.given.iter().any(|given| given.file() == Some(&file.path));
        let is_foreign =
            !is_named && location != EditLocation::DataFile && file.path.parent() != Some(&self.scenarios[0].root);
        file.is_editable()
            && match option.wrap {
                // Terraform allows no call there.
                Some(_) => !matches!(location, EditLocation::Default | EditLocation::VariableFile),
                None if draft.is_sensitive && (location.is_input() || is_called_sensitive(file, option.watched)) => {
                    false
                }
                None => !is_foreign || location == EditLocation::Default || self.audience == Audience::OnePlan,
            }
    }

    fn check_files(&self, splices: &[Splice]) -> Result<(), String> {
        for file in splices.iter().map(|splice| self.workspace().file(splice.file)) {
            if !file.is_editable() {
                return Err("the edit belongs in a file in JSON syntax".into());
            }
            if !(self.in_scope)(&file.path) {
                let name = relative_to(&file.path, &self.scenarios[0].root);
                let name = name.display();
                return Err(format!("the edit belongs in {name}, which is outside the paths given"));
            }
        }
        Ok(())
    }

    fn blind_spot(&self, used: &AttributeUse, location: EditLocation, shared: &SharedFacts) -> Option<&'static str> {
        let tests = shared.tests.get_or_init(|| TestReaders::of(self.workspace(), self.deployments[0].root().module()));
        blind_spot(tests, &*self.module_of(used)?, used, location)
    }

    /// Why this way to make the edit needs review.
    fn concern(
        &self,
        draft: &Draft,
        option: &EditOption,
        location: EditLocation,
        shared: &SharedFacts,
    ) -> Option<&'static str> {
        let (workspace, file) = (self.workspace(), self.workspace().file(option.watched.file));
        let is_link = || workspace.files.confine(&file.path).is_some_and(|real| real != file.path);
        if option.wrap.is_some() {
            Some("the expression is wrapped in a call or a template, which respells every value that it will have")
        } else if let Some(concern) = location.concern() {
            Some(concern)
        } else if !draft.attribute_use.is_in_root {
            Some("the value is edited for the sake of another module")
        } else if !draft.attribute_use.holds_for_all_inputs && self.audience != Audience::OnePlan {
            Some("the edit suits the variables' present values")
        } else {
            shared
                .links
                .borrow_mut()
                .entry(file.id)
                .or_insert_with(is_link)
                .then_some("the file is a link, which other modules may share")
        }
    }
}

/// The first fix takes the best way of each step, the second the next best where there is one, and so on.
fn combine(steps: Vec<Vec<(Edits, Option<String>)>>) -> Choice {
    let mut fixes = Vec::new();
    for rank in 0..steps.iter().map(Vec::len).max().unwrap_or(0) {
        let ways = || steps.iter().filter_map(|ways| ways.get(rank).or(ways.last()));
        let consequence = ways().find_map(|(_, consequence)| consequence.clone());
        let fix = Fix { consequence, steps: ways().map(|(edits, _)| edits.clone()).collect(), expected: Vec::new() };
        let collides =
            fix.edits().windows(2).any(|pair| pair[0].path == pair[1].path && pair[0].span.end > pair[1].span.start);
        fixes.extend((!collides).then_some(fix));
    }
    if fixes.is_empty() { Err("the edits would collide".into()) } else { Ok(fixes) }
}

/// Whether the source says `sensitive(HERE)`.
fn is_called_sensitive(file: &File, place: Origin) -> bool {
    file.tree.exprs_around(place.span).any(|expr| {
        matches!(&expr.kind, Kind::Call(call) if file.tree.builtin_name(call) == "sensitive" && call.args.iter().any(|it| it.span == place.span))
    })
}
