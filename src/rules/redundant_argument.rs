//! `redundant-argument`: an argument says nothing that the provider would not assume, or makes the block invalid.

use std::collections::BTreeMap;

use super::{Cure, Draft, Manual, Message, Proposal, Report, ResourceContext, RuleContext, RuleDef};
use crate::eval::{Form, Host, PathStep, Value, ValuePath, from_json, is_null_or_empty};
use crate::module::walk_mentions;
use crate::packs::FixRestriction;
use crate::packs::readback::DefaultsFor;
use crate::schema::{BlockKind, Schema, SchemaBody, SchemaMember, Shape, Written, WrittenBody, is_stored};

pub const RULE: RuleDef = RuleDef {
    name: "redundant-argument",
    manual: Manual { page: include_str!("../../docs/rules/redundant-argument.md"), entries: |_| Vec::new() },
    check,
    explain: None,
};

const EVIDENCE: &str =
    "https://developer.hashicorp.com/terraform/language/import/generating-configuration#conflicting-resource-arguments";

#[derive(Clone, PartialEq, Eq)]
enum Redundancy {
    Null,
    Empty,
    Default,
    ReadOnly,
    RefusedZero,
    /// Blocks of only nulls, of which one stands for a required argument.
    Hollow,
    /// It conflicts with this neighbour, from which the provider works it out.
    Twin(String),
}

struct Search<'s, 'a, 'w> {
    context: &'s ResourceContext<'a, 'w>,
    schema: &'s Schema,
    /// The schema with only the defaults that the provider's version is known to have.
    sure: Option<&'s Schema>,
}

fn check(context: &RuleContext, report: &mut Report) {
    for instance in context.resources() {
        if report.is_full(context.deployment) {
            return;
        }
        let is_wanted = |name: &str| is_stored(name) || name == BlockKind::Timeouts.name();
        let Some(resource) = ResourceContext::new(instance, context.models, &is_wanted) else { continue };
        let Some(schema) = resource.schema() else { continue };
        let sure = context.models.sure_schema(&resource.resource.type_name, &resource.provider, DefaultsFor::Dropping);
        let search = Search { context: &resource, schema: &schema, sure: sure.as_deref() };
        search.block(&resource.body, &schema.shape, &ValuePath::default(), report);
    }
}

impl Search<'_, '_, '_> {
    fn block(&self, body: &Value, shape: &Shape, path: &ValuePath, report: &mut Report) {
        let Shape::Object(schema) = shape else { return };
        for (name, why) in self.redundant_in(body, schema, path) {
            report.push(self.draft(&path.then(PathStep::Key(name.into())), &why));
        }
        // An object that is written as an argument must keep all its members.
        for (name, blocks) in body.entries().into_iter().flatten().filter(|(_, member)| member.slot.is_none()) {
            let (Some(declared), path) = (schema.get(&**name), path.then(PathStep::Key(name.clone()))) else {
                continue;
            };
            if self.are_hollow(blocks, declared) {
                report.push(self.draft(&path, &Redundancy::Hollow));
                continue;
            }
            for (index, inner) in blocks.items().into_iter().flatten().enumerate() {
                self.block(inner, declared.shape.element(), &path.then(PathStep::Index(index)), report);
            }
        }
    }

    fn are_hollow(&self, blocks: &Value, declared: &SchemaMember) -> bool {
        let is_hollow = |block: &Value| {
            let is_required = |name: &str| declared.shape.element().member(name).is_some_and(|it| it.is_required);
            block.entries().is_some_and(|members| {
                members.values().all(|it| it.is_null() && self.is_literal(it))
                    && members.keys().any(|it| is_required(it))
            })
        };
        !declared.is_required && blocks.items().is_some_and(|all| !all.is_empty() && all.iter().all(is_hollow))
    }

    fn redundant_in<'v>(
        &self,
        body: &'v Value,
        schema: &SchemaBody,
        path: &ValuePath,
    ) -> BTreeMap<&'v str, Redundancy> {
        let members = body.entries().into_iter().flatten().filter(|(_, value)| self.is_literal(value));
        let literals = Vec::from_iter(members.filter_map(|(name, value)| Some((&**name, value, schema.get(&**name)?))));
        let as_written = |name: &str| written(body.get(name));
        let whole = WrittenBody { schema, written: &as_written };
        let mut found = BTreeMap::new();
        for &(name, value, declared) in &literals {
            let sure = self.sure.and_then(|sure| sure.shape.member_at(&path.then(PathStep::Key(name.into()))));
            let default = sure.and_then(|sure| whole.default_of(sure));
            let why = match default {
                _ if value.is_null() => Redundancy::Null,
                _ if declared.is_read_only => Redundancy::ReadOnly,
                _ if declared.empty_is_absent && is_null_or_empty(value) => Redundancy::Empty,
                Some(default) if is_same(&from_json(default), value) => Redundancy::Default,
                _ => continue,
            };
            found.insert(name, why);
        }
        // What is refused depends on what is left. The longer name of two twins goes first.
        let mut rest = Vec::from_iter(literals.iter().filter(|(name, ..)| !found.contains_key(name)));
        rest.sort_by_key(|(name, value, _)| (!is_zero(value), std::cmp::Reverse(name.len())));
        for &(name, value, declared) in rest {
            let left = |name: &str| if found.contains_key(name) { Written::Absent } else { as_written(name) };
            if let Some(why) = refusal(&WrittenBody { schema, written: &left }, value, declared) {
                found.insert(name, why);
            }
        }
        // One that stays may keep another.
        while let Some(&kept) = found.iter().find_map(|(name, why)| {
            (*why != Redundancy::Null && !whole.may_drop(name, &|other| !found.contains_key(other))).then_some(name)
        }) {
            found.remove(kept);
        }
        found.retain(|name, _| schema.get(*name).is_some_and(|declared| !declared.is_required));
        found
    }

    /// Whether it is an argument that refers to nothing, and so has its value for every input.
    fn is_literal(&self, value: &Value) -> bool {
        let Some(slot) = value.slot.filter(|slot| slot.form != Form::Block && value.is_wholly_known()) else {
            return false;
        };
        let tree = self.context.module.tree(slot.file);
        let (Some(expr), mut is_literal) = (tree.expr_at(slot.span), true) else { return false };
        walk_mentions(tree, expr, &mut |_| is_literal = false);
        is_literal && !value.all_marks().is_sensitive()
    }

    fn draft(&self, path: &ValuePath, why: &Redundancy) -> Draft {
        let (is, why, consequence) = match why {
            Redundancy::Null => ("is null".into(), "Terraform takes a null argument as not set.", "the argument goes"),
            Redundancy::Empty => {
                ("is empty".into(), "The provider does not tell this empty value from none.", "the argument goes")
            }
            Redundancy::Default => (
                "has its default".into(),
                "The provider plans the same value where the argument is left out.",
                "it follows the default if a later release changes that",
            ),
            Redundancy::ReadOnly => {
                ("is the provider's to set".into(), "The provider computes this attribute.", "the argument goes")
            }
            Redundancy::RefusedZero => (
                "is a zero that the provider refuses here".into(),
                "The state holds a zero for what is not set, and generated configuration copies it.",
                "the argument goes",
            ),
            Redundancy::Hollow => (
                "holds only nulls, which the provider refuses".into(),
                "The state holds an empty block for what is not set, and generated configuration copies it.",
                "the block goes",
            ),
            Redundancy::Twin(other) => (
                format!("conflicts with `{other}`"),
                "The provider takes only one of the two, and keeps the stored value of the other.",
                "a new object gets its value from the other argument",
            ),
        };
        let message = Message {
            message: format!("`{path}` {is}"),
            why: why.into(),
            versions: format!("seen with {}", self.schema.releases.join(", ")),
            advice: "remove it".into(),
            evidence: EVIDENCE.into(),
        };
        Draft {
            topic: path.to_string(),
            proposal: Cure::Remove.steps(self.context, path).map_or(Proposal::Nothing, Proposal::Edit),
            restriction: FixRestriction::Review(consequence.into()),
            subject: ValuePath::default(),
            ..Draft::new(self.context, path, message)
        }
    }
}

/// Why the provider refuses a value that the state would keep without it.
fn refusal(body: &WrittenBody, value: &Value, declared: &SchemaMember) -> Option<Redundancy> {
    let is_there = |name: &&String| matches!((body.written)(name), Written::Text(_) | Written::Collection);
    let twin = declared.conflicts.iter().find(is_there);
    if is_zero(value) && declared.default.is_none() {
        let is_refused = twin.is_some()
            || body.lacks_a_companion(declared)
            || (declared.refuses_zero && value.as_number().is_some());
        return is_refused.then_some(Redundancy::RefusedZero);
    }
    twin.filter(|_| declared.is_computed && declared.default.is_none()).map(|other| Redundancy::Twin(other.clone()))
}

fn is_zero(value: &Value) -> bool {
    is_null_or_empty(value) || (value.as_str().is_none() && matches!(value.to_text().as_deref(), Some("0" | "false")))
}

fn is_same(default: &Value, value: &Value) -> bool {
    default.same_json(value) || default.to_text().is_some_and(|text| Some(text) == value.to_text())
}

fn written(value: Option<&Value>) -> Written {
    match value {
        None => Written::Absent,
        Some(value) if value.is_null() || (value.slot.is_none() && is_null_or_empty(value)) => Written::Absent,
        Some(value) if value.is_unknown() => Written::Unknown,
        Some(value) => value.to_text().map_or(Written::Collection, |text| Written::Text(text.to_string())),
    }
}
