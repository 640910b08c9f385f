//! `impure-value`: a function gives a new value in every plan.

use std::collections::{BTreeMap, HashMap, HashSet};

use indexmap::IndexMap;

use super::draft::{Draft, Message, Proposal};
use super::{
    Cause, Coverage, DeploymentContext, ExplainedFix, Explanation, IgnoreTarget, IgnoreVeto, PlannedDiff, Report,
    ResourceContext, RuleDef, RuleFix, impure_defaults, impure_lookup, impure_sources, relations,
};
use crate::eval::{Form, Host, Mark, Origin, PathStep, Piece, Recipe, Value, ValuePath, is_blank};
use crate::module::{Block, BlockInstance, ModuleInstance, Resource, ResourceAddress, lifecycle};
use crate::packs::readback::{could_give, is_hollow};
use crate::packs::{FixRestriction, RelationKind};
use crate::schema::{BlockKind, is_stored};
use crate::syntax::Kind;

pub const RULE: RuleDef = RuleDef {
    check_deployment: Some(check),
    pack_entries: Some(|pack| relations::pack_entries(RelationKind::ImpureValue, pack)),
    may_concern: Some(|instance, _| impure_sources::may_call(instance)),
    relation_needs: Some(impure_lookup::needs),
    explain_diff: Some(explain),
    ..RuleDef::new("impure-value", DOCS)
};

const DOCS: &str = include_str!("../../docs/rules/impure-value.md");

pub(super) const EVIDENCE: &str = "https://github.com/hashicorp/terraform/issues/22191";

const MAY_BE_A_SET: &str = "`ignore_changes` cannot name an element of a set, and this may be one";

/// A name with a word that starts with one of these is there to force a change.
const DELIBERATE: [&str; 9] =
    ["trigger", "keeper", "force", "always", "redeploy", "restart", "refresh", "rerun", "nonce"];

fn check(context: &DeploymentContext, report: &mut Report) {
    let mut search = ImpureSearch { context, sources: HashMap::new(), blocks: IndexMap::new() };
    search.module(context.deployment.root(), report);
    search.veto_partial_fixes(report);
    impure_defaults::check(context, report);
    impure_lookup::check(context, report);
}

struct ImpureSearch<'a, 'w> {
    context: &'a DeploymentContext<'a, 'w>,
    /// For each module instance, whether it or a module below it calls an impure function.
    sources: HashMap<usize, bool>,
    blocks: IndexMap<Origin, ImpureBlock<'a, 'w>>,
}

/// A resource with an impure value in some instance.
struct ImpureBlock<'a, 'w> {
    block: &'a Block<'w>,
    module: ModuleInstance<'a, 'w>,
    /// The instances that have one, by path.
    holders: BTreeMap<ValuePath, HashSet<ResourceAddress>>,
}

impl<'a, 'w> ImpureSearch<'a, 'w> {
    /// Evaluating every attribute is costly, so only modules that an impure value can reach are evaluated.
    fn module(&mut self, instance: ModuleInstance<'a, 'w>, report: &mut Report) {
        if self.has_source(instance) {
            self.resources_and_calls(instance, report);
        }
    }

    fn resources_and_calls(&mut self, instance: ModuleInstance<'a, 'w>, report: &mut Report) {
        for resource in instance.module().resources() {
            self.resource(instance, &resource, report);
        }
        for call in instance.module().blocks_of(BlockKind::Module) {
            if report.is_full(instance) || instance.called_folder(call).is_none() {
                continue;
            }
            let is_impure = |one: &BlockInstance| {
                instance.body(call, &one.scope, &|_| true).all_marks().impure_function().is_some()
            };
            if instance.instances(call).iter().any(is_impure) {
                instance.children(call).into_iter().for_each(|(_, child)| self.resources_and_calls(child, report));
            } else if self.context.enters(instance, call) {
                instance.children(call).into_iter().for_each(|(_, child)| self.module(child, report));
            }
        }
    }

    fn has_source(&mut self, instance: ModuleInstance<'a, 'w>) -> bool {
        if let Some(&known) = self.sources.get(&instance.instance()) {
            return known;
        }
        let context = self.context;
        let calls = instance.module().blocks_of(BlockKind::Module).filter(|call| context.enters(instance, call));
        let has_source = matches!(context.coverage, Coverage::Everything)
            || impure_sources::calls(instance)
            || calls.flat_map(|call| instance.children(call)).any(|(_, child)| self.has_source(child));
        self.sources.insert(instance.instance(), has_source);
        has_source
    }

    fn resource(&mut self, instance: ModuleInstance<'a, 'w>, resource: &Resource<'a, 'w>, report: &mut Report) {
        let provider = instance.provider(&resource.provider_name());
        for block_instance in instance.instances(resource.block) {
            if report.is_full(instance) {
                return;
            }
            let context = self.context.resource(instance, resource, &provider, &block_instance, &is_stored);
            for impurity in impurities(&context, &ValuePath::default()) {
                if impurity.is_fallback {
                    report.vetoes.push(IgnoreVeto::new(&context, &impurity.path));
                    continue;
                }
                let new = || ImpureBlock { block: resource.block, module: instance, holders: BTreeMap::new() };
                let holders = &mut self.blocks.entry(resource.block.origin()).or_insert_with(new).holders;
                holders.entry(impurity.path.clone()).or_default().insert(context.address());
                if impurity.is_deliberate || context.ignores(&impurity.path) {
                    continue;
                }
                let mut draft = draft(&context, &impurity);
                if !context.is_in_root() {
                    let reason = "other callers of the module may give a value that must not be ignored";
                    draft.restriction = FixRestriction::NoFix(reason.into());
                }
                report.push(draft);
            }
        }
    }

    /// `ignore_changes` holds for every instance of a block, so it would hide edits in those with a stable value.
    fn veto_partial_fixes(self, report: &mut Report) {
        for ImpureBlock { block, module, holders } in self.blocks.into_values() {
            let count = |module: ModuleInstance<'a, 'w>| {
                module.instances(block).into_iter().map(|one| one.key).collect::<HashSet<_>>().len()
            };
            let candidates =
                if module.parent().is_none() { vec![module] } else { module.deployment().root().with_descendants() };
            let instances: usize =
                candidates.into_iter().filter(|it| it.module().folder == module.module().folder).map(count).sum();
            for (path, _) in holders.iter().filter(|(_, holders)| holders.len() < instances) {
                let target = IgnoreTarget::new(block, path);
                report.vetoes.push(IgnoreVeto { target, by_caller: false, yields_to_plan: false });
            }
        }
    }
}

/// The impure values on the way to `within` and below it.
fn impurities(context: &ResourceContext, within: &ValuePath) -> Vec<Impurity> {
    let mut found = Vec::new();
    for (step, value) in members_towards(&context.body, within.0.first()) {
        if matches!(&step, PathStep::Key(name) if is_stored(name)) {
            gather(context, value, &[], ValuePath(vec![step]), within, &mut found);
        }
    }
    found
}

fn members_towards<'v>(value: &'v Value, step: Option<&PathStep>) -> Vec<(PathStep, &'v Value)> {
    match step {
        Some(step) => Vec::from_iter(step.find(value).map(|member| (step.clone(), member))),
        None => PathStep::members(value).collect(),
    }
}

/// `rivals` are what the other options of the choices on the way have at this path.
fn gather(
    context: &ResourceContext,
    value: &Value,
    rivals: &[&Value],
    path: ValuePath,
    within: &ValuePath,
    found: &mut Vec<Impurity>,
) {
    let Some(function) = value.all_marks().impure_function() else { return };
    let (parts, options) = match value.recipe.as_deref() {
        Some(Recipe::Choice { options, .. }) => (&options[..], &options[..]),
        Some(Recipe::Merged(parts)) => (&parts[..], &[][..]),
        _ => (&[][..], &[][..]),
    };
    let rivals: Vec<&Value> = rivals.iter().copied().chain(options).collect();
    for part in parts {
        gather(context, part, &rivals, path.clone(), within, found);
    }
    for (step, member) in members_towards(value, within.0.get(path.0.len())) {
        let inner: Vec<&Value> =
            rivals.iter().filter_map(|it| if it.is_unknown() { Some(*it) } else { step.find(it) }).collect();
        gather(context, member, &inner, path.then(step), within, found);
    }
    if value.is_unknown() && !parts.iter().any(has_impure_unknown) {
        let is_stable = |rival: &&Value| !is_blank(rival) && rival.all_marks().impure_function().is_none();
        let is_fallback = value.marks.iter().any(|mark| *mark == Mark::Fallback) || rivals.iter().any(is_stable);
        let is_deliberate = path.keys().any(is_deliberate)
            || lifecycle::triggers_replacement(context.instance.module(), context.resource);
        found.push(Impurity {
            entry: entry(context, value, &path),
            path,
            function,
            value: value.clone(),
            is_deliberate,
            is_fallback,
        });
    }
}

fn has_impure_unknown(value: &Value) -> bool {
    !value.is_wholly_known() && value.all_marks().impure_function().is_some()
}

/// A value that holds the result of an impure function.
struct Impurity {
    path: ValuePath,
    function: &'static str,
    value: Value,
    /// The entry for `ignore_changes` that hides this value and no other, or why there is none.
    entry: Result<String, &'static str>,
    is_deliberate: bool,
    /// Whether other inputs give a stable value instead, as in `coalesce(var.expiry, timestamp())`.
    is_fallback: bool,
}

/// `force_update` and `restartedAt` are, and `WorkforceSince` is not. A write-only argument ends in `_wo`.
fn is_deliberate(name: &str) -> bool {
    let words = heck::ToSnakeCase::to_snake_case(name);
    name.ends_with("_wo") || words.split('_').any(|word| DELIBERATE.iter().any(|start| word.starts_with(start)))
}

fn entry(context: &ResourceContext, value: &Value, path: &ValuePath) -> Result<String, &'static str> {
    if !is_single_value(context, value) {
        return Err("`ignore_changes` would hide later edits of everything else in this value");
    }
    if path.without_indexes() == *path { context.ignore_entry(path, None) } else { Err(MAY_BE_A_SET) }
}

/// Whether an unknown value is one short string or number, as opposed to a document or a collection.
fn is_single_value(context: &ResourceContext, value: &Value) -> bool {
    const SCALAR_FUNCTIONS: [&str; 22] = [
        "timestamp",
        "plantimestamp",
        "uuid",
        "uuidv5",
        "bcrypt",
        "timeadd",
        "formatdate",
        "format",
        "replace",
        "substr",
        "lower",
        "upper",
        "join",
        "trim",
        "trimspace",
        "trimprefix",
        "trimsuffix",
        "md5",
        "sha1",
        "sha256",
        "tostring",
        "tonumber",
    ];
    let Some(origin) = value.origin.filter(|origin| origin.form == Form::Expr) else { return false };
    let tree = context.instance.tree(origin.file);
    match (value.recipe.as_deref(), tree.expr_at(origin.span).map(|expr| &expr.kind)) {
        (Some(Recipe::Pieces(pieces)), _) => {
            !pieces.iter().any(|piece| matches!(piece, Piece::Text(text, _) if text.contains(['\n', '{'])))
        }
        (None, Some(Kind::Call(call))) => SCALAR_FUNCTIONS.contains(&tree.slice(call.name)),
        (None, Some(Kind::Binary(..))) => true,
        _ => false,
    }
}

fn draft(context: &ResourceContext, Impurity { path, function, entry, .. }: &Impurity) -> Draft {
    let message = Message {
        message: format!("`{path}` is built on `{function}()`, so every plan changes it"),
        why: format!("`{function}()` gives a new result on every run."),
        versions: "all".into(),
        advice: match entry {
            Ok(entry) => format!("add `{entry}` to `ignore_changes`, or use a stable value"),
            Err(_) => "use a stable value, such as that of a `time_static` or `random_uuid` resource".into(),
        },
        evidence: EVIDENCE.into(),
    };
    let draft = Draft { topic: path.to_string(), ..Draft::new(context, path, message) };
    match entry {
        Ok(entry) => {
            let inputs =
                if *function == "bcrypt" { ", as is any pending or later change of the hashed text" } else { "" };
            let restriction =
                FixRestriction::Review(format!("`{entry}` keeps its first value, and edits of it are ignored{inputs}"));
            Draft { proposal: Proposal::Ignore(entry.clone()), restriction, ..draft }
        }
        Err(reason) => Draft { restriction: FixRestriction::NoFix(reason.to_string()), ..draft },
    }
}

fn explain(context: &ResourceContext, diff: &PlannedDiff) -> Option<Explanation> {
    let mut here = impurities(context, diff.path);
    let Some(function) = here.first().map(|impurity| impurity.function) else {
        return impure_defaults::explain(context, diff).or_else(|| impure_lookup::explain(context, diff));
    };
    let stored = |impurity: &Impurity| impurity.path.find(diff.state);
    if here.iter().any(|impurity| stored(impurity).is_some_and(|stored| !could_give(&impurity.value, stored))) {
        let reason = format!("the state holds something that this use of `{function}()` cannot have given");
        return Some(Explanation::deliberate(reason));
    }
    if here.iter().any(|impurity| impurity.is_deliberate) {
        let reason = format!("`{function}()` is new in every plan, which seems to be its purpose here");
        return Some(Explanation::new(Cause::MeantToRotate, reason));
    }
    // A plan does not say which blocks are sets, but in a list of one, the position cannot be wrong.
    let is_sole =
        |path: &ValuePath| [&context.body, diff.state].iter().all(|side| path.leads_through_sole_elements(side));
    for impurity in
        here.iter_mut().filter(|it| it.entry.is_ok() || (it.entry == Err(MAY_BE_A_SET) && is_sole(&it.path)))
    {
        impurity.entry = context.ignore_entry(&impurity.path, Some(diff.state));
    }
    // A value that the state does not have yet is a real addition.
    here.retain(|impurity| impurity.entry.is_err() || stored(impurity).is_some_and(|value| !is_hollow(value)));
    let is_stable_part = !diff.is_unknown() && diff.written_in_document.is_some_and(Value::is_wholly_known);
    if here.is_empty() || is_stable_part {
        return None;
    }
    let fix = |impurity: Impurity| ExplainedFix {
        restriction: draft(context, &impurity).restriction,
        fix: RuleFix::Ignore(impurity.entry.unwrap_or_else(|_| impurity.path.to_string())),
        path: impurity.path,
    };
    let reason = format!("`{function}()` gives a new result on every run");
    Some(Explanation { fixes: here.into_iter().map(fix).collect(), ..Explanation::new(Cause::Rotation, reason) })
}
