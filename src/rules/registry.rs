//! The list of rules. Their names are part of the public contract.

use std::fmt;

use super::docs::ManualEntry;
use super::*;
use crate::files::Problem;
use crate::module::ModuleInstance;
use crate::packs::readback::ProviderModels;
use crate::packs::{ModelKind, Pack};

/// In the order of the manual.
const RULES: &[&RuleDef] = &[
    &json_document::RULE,
    &mac_address::RULE,
    &value_spelling::RULE,
    &rotating_image::RULE,
    &impure_value::RULE,
    &unknown_mac::RULE,
    &dropped_field::RULE,
    &rejected_document::RULE,
    &two_owners::RULE,
    &autoscaled::RULE,
    &version_drift::RULE,
    &server_default::RULE,
    &not_stored::RULE,
    &wrong_identifier::RULE,
    &deferred_read::RULE,
];

pub struct RuleDef {
    pub name: &'static str,
    /// The rule's page of the manual: its name as a heading, the rule in one sentence, and then sections.
    pub docs: &'static str,
    /// The kind of pack model whose differences are reported under this name.
    pub model_kind: Option<ModelKind>,
    /// Such a rule has no `safe` fix, so `fmt` skips it unless `fmt_applies` names it. Its findings rest on the values of
    /// variables, so it judges a called module by what the callers give.
    pub is_about_relations: bool,
    /// The entries of a pack that feed the rule, for the manual.
    pub pack_entries: Option<fn(&Pack) -> Vec<ManualEntry>>,
    /// Gets each instance of each resource that a pack names, with the attributes that packs read.
    pub check_resource: Option<fn(&ResourceContext, &mut Report)>,
    /// For rules about several resources, or about resources that no pack names.
    pub check_deployment: Option<fn(&DeploymentContext, &mut Report)>,
    /// Whether a module's own source could give `check_deployment` anything. A wrong "yes" only costs time.
    pub may_concern: Option<fn(ModuleInstance, &ProviderModels) -> bool>,
    /// The same for a rule about several modules: what else a deployment must have for this one to matter.
    pub relation_needs: Option<fn(ModuleInstance, &ProviderModels) -> Vec<RelationNeed>>,
    /// Whether this rule accounts for one difference in a plan.
    pub explain_diff: Option<fn(&ResourceContext, &PlannedDiff) -> Option<Explanation>>,
}

impl RuleDef {
    /// A rule with no hooks, to add its own to.
    pub(super) const fn new(name: &'static str, docs: &'static str) -> Self {
        Self {
            name,
            docs,
            model_kind: None,
            is_about_relations: false,
            pack_entries: None,
            check_resource: None,
            check_deployment: None,
            may_concern: None,
            relation_needs: None,
            explain_diff: None,
        }
    }
}

/// A rule, by its position in the registry.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rule(usize);

impl Rule {
    pub fn all() -> impl Iterator<Item = Rule> {
        (0..RULES.len()).map(Rule)
    }

    /// The rule that reports on the models of one kind.
    pub fn for_models(kind: ModelKind) -> Option<Rule> {
        Self::all().find(|rule| rule.def().model_kind == Some(kind))
    }

    pub fn def(self) -> &'static RuleDef {
        RULES[self.0]
    }

    pub fn name(self) -> &'static str {
        self.def().name
    }

    /// The rule in one sentence.
    pub fn summary(self) -> &'static str {
        self.def().docs.lines().nth(2).unwrap_or_default()
    }

    /// That sentence and the first section of the rule's page, on one line.
    pub fn description(self) -> String {
        let section = self
            .def()
            .docs
            .lines()
            .skip(5)
            .take_while(|line| !line.starts_with(['#', '|']) && !line.starts_with("```"));
        Vec::from_iter([self.summary()].into_iter().chain(section).filter(|line| !line.is_empty())).join(" ")
    }
}

/// Some of the rules, cheap to copy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RuleSet(u64);

impl RuleSet {
    pub const ALL: Self = Self((1 << RULES.len()) - 1);

    pub fn of(is_wanted: impl Fn(&RuleDef) -> bool) -> Self {
        Rule::all().filter(|rule| is_wanted(rule.def())).collect()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, rule: Rule) -> bool {
        !self.and(rule.into()).is_empty()
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl From<Rule> for RuleSet {
    fn from(rule: Rule) -> Self {
        Self(1 << rule.0)
    }
}

impl FromIterator<Rule> for RuleSet {
    fn from_iter<I: IntoIterator<Item = Rule>>(rules: I) -> Self {
        rules.into_iter().map(Self::from).fold(Self::default(), Self::or)
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl std::str::FromStr for Rule {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let suggestion = || Problem::suggestion(name, Self::all().map(Self::name));
        Self::all().find(|rule| rule.name() == name).ok_or_else(|| format!("there is no rule `{name}`{}", suggestion()))
    }
}
