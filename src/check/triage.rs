//! The first pass over a module. It decides only which work can be skipped, and never changes a result.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::rc::Rc;

use super::walk::{RuleWalk, Until, resource_rules};
use crate::config::Settings;
use crate::eval::is_file_reader;
use crate::module::{Deployment, File, Module, Scenario, Workspace};
use crate::rules::{Coverage, RelationNeed, Rule, RuleSet, pack_name};
use crate::schema::BlockKind;
use crate::syntax::TokenKind;

#[derive(Clone, Debug, Default)]
pub struct Triage {
    pub calls: Vec<PathBuf>,
    /// Whether it may read a file that is not source.
    pub reads_files: bool,
    /// The rules that may have something to say here, whoever calls the module.
    pub as_root: RuleSet,
    /// The rules that may have something to say here in a deployment that calls the module.
    pub as_called: RuleSet,
    /// Whether the module must be judged again, with the provider versions of the roots that call it.
    pub with_callers_versions: bool,
    /// The types of its blocks, and the blocks that its resources need beside them for a relation to hold.
    pub block_types: BTreeSet<String>,
    pub needs: BTreeSet<(Rule, RelationNeed)>,
    /// Whether `fmt` may have something to fix here, and not only something to point to.
    pub may_have_safe_fix: bool,
}

impl Triage {
    /// For a module that is analysed in any case.
    pub fn skipped(module: &Module) -> Self {
        Self {
            calls: calls(module),
            reads_files: true,
            as_root: RuleSet::ALL,
            as_called: RuleSet::ALL,
            may_have_safe_fix: true,
            ..Self::default()
        }
    }

    pub fn of<'w>(workspace: &'w Workspace<'w>, module: Module<'w>, settings: &Settings) -> Self {
        let (calls, applies_review) = (calls(&module), !settings.fmt_applies.is_empty());
        let models = &settings.provider_models;
        let is_modelled = module.resources().any(|resource| models.packs.mention(&resource.type_name));
        let (reads_files, scenario) =
            (reads_files(&module), Scenario { given: settings.given.clone(), ..Scenario::open(&module.folder) });
        let open = Deployment::new(workspace, Rc::new(module), scenario.options(workspace));
        let block_types: BTreeSet<String> =
            open.root().module().blocks.iter().filter_map(pack_name).map(Into::into).collect();
        let needs_of = |&rule: &Rule| {
            let needs = rule.def().relation_needs.map(|needs| needs(open.root(), models));
            needs.into_iter().flatten().map(move |need| (rule, need))
        };
        let needs: BTreeSet<_> = settings.rules.iter().flat_map(needs_of).collect();
        let met =
            needs.iter().filter(|(_, need)| need.0.is_empty() || need.0.iter().any(|it| block_types.contains(it)));
        let may_concern = |rule: &Rule| rule.def().may_concern.is_some_and(|test| test(open.root(), models));
        let concerned = match open.has_downloads() {
            true => RuleSet::ALL,
            false => met.map(|(rule, _)| *rule).chain(settings.rules.iter().copied().filter(may_concern)).collect(),
        };
        let mut triage =
            Self { calls, reads_files, block_types, needs, may_have_safe_fix: applies_review, ..Self::default() };
        let due = if is_modelled { concerned.or(resource_rules()) } else { concerned };
        // Relations are costly, and a called module's are judged through its callers. One with a provider block is
        // most likely a root, which is cheaper to judge here than to read again.
        let is_lone_root =
            triage.calls.is_empty() && open.root().module().blocks_of(BlockKind::Provider).next().is_some();
        let put_off = due.and(RuleSet::of(|rule| rule.is_about_relations && !is_lone_root));
        let due = due.and(RuleSet::of(|rule| !rule.is_about_relations || is_lone_root));
        (triage.as_root, triage.as_called) = (put_off, put_off);
        if settings.rules.is_empty() || due.is_empty() {
            return triage;
        }
        let no_other_module = Default::default();
        let mut walk = RuleWalk::new(settings, Coverage::Triaged(&no_other_module), due, Until::FirstSafeFix);
        walk.scenarios(&scenario, open);
        // A walk that stopped early has not seen what the rest reads.
        let has_stopped = walk.may_fix_safely || walk.is_too_large;
        let has_findings = has_stopped || !walk.report.drafts.is_empty();
        triage.as_root = if has_findings { due.or(put_off) } else { put_off };
        triage.as_called = if has_findings || walk.depends_on_version || walk.has_read_variables {
            due.or(put_off)
        } else {
            concerned
        };
        // The roots that call a module pick its provider versions.
        triage.with_callers_versions = walk.depends_on_version;
        triage.may_have_safe_fix |= has_stopped;
        triage
    }
}

fn calls(module: &Module) -> Vec<PathBuf> {
    let called = module.blocks_of(BlockKind::Module).filter_map(|call| module.called_folder(call));
    Vec::from_iter(called.collect::<indexmap::IndexSet<_>>())
}

/// By tokens, since a wrong "yes" only costs time.
fn reads_files(module: &Module) -> bool {
    let names_a_path = |file: &&File| {
        let tree = &file.tree;
        tree.tokens().windows(2).any(|pair| pair[1].kind == TokenKind::Dot && tree.slice(pair[0].span) == "path")
    };
    module.files.iter().any(|file| file.tree.calls(is_file_reader) || names_a_path(file))
}
