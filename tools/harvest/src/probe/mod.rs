//! Finds out what a provider does with one type of resource, by asking it to validate and to plan.
//!
//! All arguments are probed in one call. Where the provider refuses that, they are halved until it does not.

mod base;
mod changes;
mod defaults;
mod relations;
mod samples;
mod spellings;

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value as Json, json};

use crate::provider::{Connection, Planned, Refusal};
use crate::schema::{Member, Type, joined};
use crate::value::without_unknowns;

/// A type that has crashed the provider this often is given up.
const MAX_CRASHES: usize = 12;

/// A call costs as much as the type's schema is large, so this bounds the calls times that size.
const MAX_WORK: usize = 1_500_000;

/// A type with more members than this nests its blocks in every order, and a call takes up to seconds. Only its top level
/// is probed, and only for defaults and replacement.
const HUGE: usize = 1_100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Replaces,
    Sometimes,
    Updates,
}

/// What was seen of one argument or block.
#[derive(Default)]
pub struct Facts {
    pub default: Option<Json>,
    /// Each is `NEIGHBOUR:VALUE`, or `NEIGHBOUR` for any value, beside which the default does not hold.
    pub default_exceptions: BTreeSet<String>,
    pub verdict: Option<Verdict>,
    pub is_json: bool,
    pub ignores_layout: bool,
    /// Whether one value equals a list of it there, and order does not count, as in IAM.
    pub is_policy: bool,
    pub ignores_case: bool,
    pub ignores_spaces: bool,
    pub empty_is_absent: bool,
    pub refuses_zero: bool,
    /// Whether it matters that it is written, in some way that the three lists below cannot say.
    pub is_tied: bool,
    /// The neighbours that must not be written beside it.
    pub conflicts: BTreeSet<String>,
    /// Those that must.
    pub needs: BTreeSet<String>,
    /// Those of which one must be written if it is not.
    pub alternatives: BTreeSet<String>,
}

pub struct Probe<'c, 'a> {
    connection: &'c mut Connection<'a>,
    type_name: &'a str,
    declared: &'a Type,
    /// The paths of the arguments that hold no object, and of the blocks and other objects. Both are sorted.
    arguments: Vec<String>,
    blocks: Vec<String>,
    /// Two values for each argument.
    samples: BTreeMap<String, [Json; 2]>,
    /// The words that an argument is said to allow.
    words: BTreeMap<String, Vec<String>>,
    /// For the resource and for each block that plans, what must be set for that, by path.
    bases: BTreeMap<String, Settings>,
    /// Arguments that plan together.
    groups: Vec<Vec<String>>,
    is_legacy: bool,
    facts: BTreeMap<String, Facts>,
    calls_left: usize,
    refusals: BTreeSet<String>,
}

type Settings = Vec<(String, Json)>;

impl<'c, 'a> Probe<'c, 'a> {
    pub fn new(connection: &'c mut Connection<'a>, type_name: &'a str, declared: &'a Type) -> Self {
        let (size, mut arguments, mut blocks) = (declared.size(), Vec::new(), Vec::new());
        let mut pending = vec![(String::new(), declared)];
        while let Some((parent, holder)) = pending.pop() {
            for (name, member) in holder.body().into_iter().flatten() {
                let path = joined(&parent, name);
                if member.is_read_only || path == "timeouts" {
                    continue;
                }
                if member.declared.body().is_some() {
                    if size <= HUGE {
                        pending.push((path.clone(), &member.declared));
                        blocks.push(path);
                    }
                } else {
                    arguments.push(path);
                }
            }
        }
        arguments.sort();
        blocks.sort();
        connection.crashes = 0;
        let (samples, words, bases, groups, facts, refusals) = Default::default();
        let (calls_left, is_legacy) = (MAX_WORK / size.clamp(200, 30_000), false);
        Self {
            connection,
            type_name,
            declared,
            arguments,
            blocks,
            samples,
            words,
            bases,
            groups,
            is_legacy,
            facts,
            calls_left,
            refusals,
        }
    }

    /// The facts by path, and a report for whoever writes bases.
    pub fn run(mut self) -> (BTreeMap<String, Facts>, String) {
        let calls = self.calls_left;
        self.find_samples();
        let is_planned = self.find_bases();
        if is_planned {
            self.find_defaults();
            self.find_verdicts();
        }
        if self.declared.size() <= HUGE {
            if is_planned {
                self.find_exceptions();
                self.find_spellings();
            }
            self.find_relations();
        }
        self.try_written_defaults();
        let open = self.arguments.iter().filter(|path| self.facts.get(*path).is_none_or(|it| it.verdict.is_none()));
        let open = Vec::from_iter(open.map(String::as_str));
        let mut report = format!(
            "{} calls, {} crashes, {} of {} arguments without a verdict {}",
            calls - self.calls_left,
            self.connection.crashes,
            open.len(),
            self.arguments.len(),
            open[..open.len().min(30)].join(" "),
        );
        for refusal in self.refusals.iter().take(if open.is_empty() { 0 } else { 12 }) {
            report += &format!("\n    {refusal}");
        }
        (self.facts, report)
    }

    fn member(&self, path: &str) -> &'a Member {
        static NONE: std::sync::LazyLock<Member> = std::sync::LazyLock::new(Member::default);
        self.declared.member(path).unwrap_or(&NONE)
    }

    fn facts_of(&mut self, path: &str) -> &mut Facts {
        self.facts.entry(path.into()).or_default()
    }

    fn default_of(&self, path: &str) -> Option<&Json> {
        self.facts.get(path)?.default.as_ref()
    }

    fn is_common(&self) -> bool {
        self.connection.provider.profile.common.iter().any(|name| name == self.type_name)
    }

    fn spend_call(&mut self) -> Result<(), Vec<Refusal>> {
        if self.calls_left == 0 || self.connection.crashes >= MAX_CRASHES {
            return Err(Vec::new());
        }
        self.calls_left -= 1;
        Ok(())
    }

    /// `None` if the provider gave no answer.
    fn validate(&mut self, config: &Json) -> Option<Vec<Refusal>> {
        self.spend_call().ok()?;
        self.connection.validate(self.type_name, self.declared, config).ok()
    }

    fn plan(&mut self, prior: &Json, config: &Json) -> Result<Planned, Vec<Refusal>> {
        self.spend_call()?;
        let planned = self.connection.plan(self.type_name, self.declared, prior, config);
        for refusal in planned.as_ref().err().into_iter().flatten() {
            self.refusals.insert(refusal.text.split_whitespace().take(30).collect::<Vec<_>>().join(" "));
        }
        planned
    }

    fn create(&mut self, config: &Json) -> Option<Json> {
        Some(self.plan(&Json::Null, config).ok()?.state)
    }

    /// The state that an apply of this configuration might have left.
    fn forged_state(&mut self, config: &Json) -> Option<Json> {
        let mut state = without_unknowns(&self.create(config)?);
        if self.declared.member("id").is_some_and(|id| id.is_read_only) && state["id"].is_null() {
            state["id"] = json!(self.connection.provider.profile.id.as_deref().unwrap_or("made-up"));
        }
        Some(state)
    }

    /// Calls `probe` with the paths, and with each half of those for which it gives `None`.
    fn halving(&mut self, paths: &[String], probe: &mut dyn FnMut(&mut Self, &[String]) -> Option<()>) {
        if !paths.is_empty() && probe(self, paths).is_none() && paths.len() > 1 {
            let (first, second) = paths.split_at(paths.len() / 2);
            self.halving(first, probe);
            self.halving(second, probe);
        }
    }

    /// The same for the wanted arguments of each group.
    fn in_groups(&mut self, wanted: &[String], probe: &mut dyn FnMut(&mut Self, &[String]) -> Option<()>) {
        let wanted = BTreeSet::from_iter(wanted);
        for mut group in self.groups.clone() {
            group.retain(|path| wanted.contains(path));
            self.halving(&group, probe);
        }
    }

    fn arguments_with(&self, holds: impl Fn(&str, &Member) -> bool) -> Vec<String> {
        self.arguments.iter().filter(|path| holds(path, self.member(path))).cloned().collect()
    }
}
