//! Finds what replaces: it forges a state, and plans a change of it.

use std::collections::BTreeMap;

use serde_json::Value as Json;

use super::{Probe, Verdict};
use crate::schema::{is_within, parent_of};
use crate::value::{at, is_empty, put, unknown};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Replaces,
    Updates,
    /// The provider plans the old value.
    Vanishes,
}

pub(super) type Outcomes = BTreeMap<String, Outcome>;

/// Gives an argument its value on one side of a change, or none.
pub(super) type Side<'f> = &'f dyn Fn(&Probe, &str) -> Option<Json>;

fn first(probe: &Probe, path: &str) -> Option<Json> {
    Some(probe.samples[path][0].clone())
}

fn second(probe: &Probe, path: &str) -> Option<Json> {
    Some(probe.samples[path][1].clone())
}

pub(super) fn not_the_default(probe: &Probe, path: &str) -> Option<Json> {
    probe.samples[path].iter().find(|value| Some(*value) != probe.default_of(path)).cloned()
}

impl Probe<'_, '_> {
    pub(super) fn find_verdicts(&mut self) {
        let all = self.arguments.clone();
        let optional = self.arguments_with(|path, _| !self.is_in_base(path));
        let mut seen = vec![self.change(&all, &first, &second), self.change(&all, &second, &first)];
        seen.push(self.change(&optional, &|_, _| None, &not_the_default));
        seen.push(self.change(&optional, &not_the_default, &|_, _| None));

        // Neighbours change too in those. Alone, an argument may have another outcome, or one at last.
        let mut alone = Outcomes::new();
        for path in &all {
            let has_verdict = verdict_of(&seen, path).is_some();
            if !self.bases.contains_key(parent_of(path))
                || has_verdict && !(self.is_common() && path.split('.').count() <= 3)
            {
                continue;
            }
            let paths = std::slice::from_ref(path);
            self.change_together(paths, &first, &second, &mut alone);
            if !has_verdict && alone.get(path).is_none_or(|outcome| *outcome == Outcome::Vanishes) {
                let before: Side = &|probe, path| first(probe, path).filter(|_| !probe.is_in_base(path));
                self.change_together(paths, before, &|_, _| Some(unknown()), &mut alone);
            }
        }
        seen.push(alone);
        seen.extend(self.change_blocks());
        for path in all.iter().chain(&self.blocks.clone()) {
            self.facts_of(path).verdict = verdict_of(&seen, path);
        }
    }

    pub(super) fn change(&mut self, paths: &[String], before: Side, after: Side) -> Outcomes {
        let mut outcomes = Outcomes::new();
        self.in_groups(paths, &mut |probe, paths| probe.change_together(paths, before, after, &mut outcomes));
        outcomes
    }

    fn change_together(&mut self, paths: &[String], before: Side, after: Side, outcomes: &mut Outcomes) -> Option<()> {
        let sides = |probe: &Self, paths: &[String]| {
            [before, after].map(|side| {
                let mut config = probe.config(paths, &|path| side(probe, path));
                for (path, value) in paths.iter().flat_map(|path| probe.stated_base(path)) {
                    put(&mut config, probe.declared, &path, value);
                }
                config
            })
        };
        self.plan_change(paths, &sides, outcomes)
    }

    /// Adds each optional block with the least that it needs, and takes it away again. One level is done at a time.
    fn change_blocks(&mut self) -> [Outcomes; 2] {
        let mut by_depth = BTreeMap::<_, Vec<_>>::new();
        for block in self.blocks.iter().filter(|path| self.bases.contains_key(*path) && !self.is_in_base(path)) {
            by_depth.entry(block.split('.').count()).or_default().push(block.clone());
        }
        [false, true].map(|is_removed| {
            let sides = |probe: &Self, blocks: &[String]| {
                let without = probe.with_blocks(blocks.iter().map(|block| parent_of(block)));
                let with = probe.with_blocks(blocks.iter().map(String::as_str));
                if is_removed { [with, without] } else { [without, with] }
            };
            let mut outcomes = Outcomes::new();
            for blocks in by_depth.values() {
                self.halving(blocks, &mut |probe, blocks| probe.plan_change(blocks, &sides, &mut outcomes));
            }
            outcomes
        })
    }

    /// `None` if the provider refuses, or replaces for a cause that cannot be laid to one of the paths.
    fn plan_change(
        &mut self,
        paths: &[String],
        sides: &dyn Fn(&Self, &[String]) -> [Json; 2],
        outcomes: &mut Outcomes,
    ) -> Option<()> {
        let [before, after] = sides(self, paths);
        let prior = self.forged_state(&before)?;
        let (planned, causes) = self.replacing(&prior, &after)?;
        let differs = |path: &str| differ(at(&prior, self.declared, path), at(&planned, self.declared, path));
        // Inside a set, the cause is the whole set.
        let is_cause =
            |path: &&String| differs(path) && causes.iter().any(|it| is_within(path, it) || is_within(it, path));
        let (replacing, others): (Vec<&String>, Vec<&String>) = paths.iter().partition(is_cause);
        if !replacing.is_empty() {
            outcomes.extend(replacing.into_iter().map(|path| (path.clone(), Outcome::Replaces)));
            // A replacement is planned as a creation, in which nothing vanishes.
            let others = Vec::from_iter(others.into_iter().cloned());
            self.halving(&others, &mut |probe, paths| probe.plan_change(paths, sides, outcomes));
            return Some(());
        }
        let mut found = Vec::from_iter(
            paths.iter().map(|path| (path.clone(), if differs(path) { Outcome::Updates } else { Outcome::Vanishes })),
        );
        if !causes.is_empty() {
            // What is unknown in the base replaces even where nothing changes.
            let (_, steady) = self.replacing(&prior, &before)?;
            if causes.iter().any(|cause| !steady.contains(cause)) {
                let [(_, outcome)] = &mut found[..] else { return None };
                *outcome = Outcome::Replaces;
            }
        }
        outcomes.extend(found);
        Some(())
    }

    /// The planned state, and the paths for which Terraform would replace. It counts only those whose value differs.
    fn replacing(&mut self, prior: &Json, config: &Json) -> Option<(Json, Vec<String>)> {
        let mut planned = self.plan(prior, config).ok()?;
        let differs = |path: &String| at(prior, self.declared, path) != at(&planned.state, self.declared, path);
        // A real state has a value for what is computed, which the provider would keep. The forged one has none.
        let is_forged_gap = |path: &String| {
            at(prior, self.declared, path).is_null()
                && at(config, self.declared, path).is_null()
                && *at(&planned.state, self.declared, path) == unknown()
        };
        planned.replacing_paths.retain(|path| path != "id" && differs(path) && !is_forged_gap(path));
        Some((planned.state, planned.replacing_paths))
    }
}

fn differ(old: &Json, new: &Json) -> bool {
    old != new && !(is_empty(old) && is_empty(new))
}

fn verdict_of(seen: &[Outcomes], path: &str) -> Option<Verdict> {
    let has = |wanted| seen.iter().any(|outcomes| outcomes.get(path) == Some(&wanted));
    match (has(Outcome::Replaces), has(Outcome::Updates)) {
        (true, true) => Some(Verdict::Sometimes),
        (true, false) => Some(Verdict::Replaces),
        (false, true) => Some(Verdict::Updates),
        (false, false) => None,
    }
}
