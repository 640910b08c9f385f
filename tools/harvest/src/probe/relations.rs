//! Finds which arguments must or must not be written together, from the errors of the two SDKs.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use regex::Regex;
use serde_json::json;

use super::Probe;
use super::samples::without_indexes;
use crate::provider::Refusal;
use crate::schema::{name_of, parent_of};
use crate::value::put;

#[derive(Clone, Copy)]
enum Relation {
    Conflicts,
    Needs,
    AtLeastOne,
    ExactlyOne,
    AtMostOne,
    AllOrNone,
}

/// `own` is the argument that the error is about, where the text has it, and `others` those that it names.
const ERRORS: [(Relation, &str); 11] = [
    (Relation::Conflicts, r#""(?<own>[^"]+)": conflicts with (?<others>\S+)"#),
    (Relation::Needs, r#""(?<own>[^"]+)": all of `(?<others>[^`]+)` must be specified"#),
    (Relation::ExactlyOne, r#""(?<own>[^"]+)": only one of `(?<others>[^`]+)` can be specified"#),
    (Relation::AtLeastOne, r#""(?<own>[^"]+)": one of `(?<others>[^`]+)` must be specified"#),
    (Relation::Conflicts, r#"Attribute "(?<others>[^"]+)" cannot be specified when "(?<own>[^"]+)" is specified"#),
    (Relation::Needs, r#"Attribute "(?<others>[^"]+)" must be specified when "(?<own>[^"]+)" is specified"#),
    (Relation::ExactlyOne, r"one \(and only one\) of \[(?<others>\S+)\] is required"),
    (Relation::ExactlyOne, r"Exactly one of these attributes must be configured: \[(?<others>\S+)\]"),
    (
        Relation::AtLeastOne,
        r"At least one (?:attribute out of|of these attributes must be configured:) \[(?<others>\S+)\]",
    ),
    (Relation::AtMostOne, r"These attributes cannot be configured together: \[(?<others>\S+)\]"),
    (Relation::AllOrNone, r"These attributes must be configured together: \[(?<others>\S+)\]"),
];

static PATTERNS: LazyLock<Vec<(Relation, Regex)>> =
    LazyLock::new(|| ERRORS.iter().filter_map(|(kind, text)| Some((*kind, Regex::new(text).ok()?))).collect());

pub(super) fn is_relation(refusal: &Refusal) -> bool {
    PATTERNS.iter().any(|(_, pattern)| pattern.is_match(&refusal.text))
}

impl Probe<'_, '_> {
    /// One level is done at a time. The bits of a member's position among its neighbours say in which calls it is written,
    /// so each is written once without each other.
    pub(super) fn find_relations(&mut self) {
        let (mut by_depth, mut counts) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, usize>::new());
        for path in self.arguments.iter().chain(&self.blocks) {
            let position = counts.entry(parent_of(path)).or_default();
            by_depth.entry(path.split('.').count()).or_default().push((path.clone(), *position));
            *position += 1;
        }
        for level in by_depth.values() {
            let bits = level.iter().map(|(_, position)| usize::BITS - position.leading_zeros()).max().unwrap_or(0);
            for is_written in [false, true] {
                self.validate_level(level, &|_, _| is_written);
                for bit in 0..bits {
                    self.validate_level(level, &|_, position| (position >> bit & 1 == 1) == is_written);
                }
            }
            // The older SDK names only the first conflict of an argument.
            for (path, _) in level {
                let mut known = BTreeSet::new();
                while let Some(facts) = self.facts.get(path).filter(|facts| facts.conflicts != known) {
                    known = facts.conflicts.clone();
                    let neighbours =
                        Vec::from_iter(level.iter().filter(|it| parent_of(&it.0) == parent_of(path)).cloned());
                    self.validate_level(&neighbours, &|other, _| !known.contains(name_of(other)));
                }
            }
        }
    }

    fn validate_level(&mut self, level: &[(String, usize)], is_written: &dyn Fn(&str, usize) -> bool) {
        let mut config = json!({});
        for (path, position) in level {
            let settings = match (is_written(path, *position), parent_of(path)) {
                (true, _) => self.written(path),
                (false, "") => continue,
                (false, parent) => self.written(parent).into_iter().take(1).collect(),
            };
            for (path, value) in settings {
                put(&mut config, self.declared, &path, value);
            }
        }
        for refusal in self.validate(&config).unwrap_or_default() {
            self.note_relation(&refusal);
        }
    }

    fn note_relation(&mut self, refusal: &Refusal) {
        for (kind, pattern) in PATTERNS.iter() {
            let Some(found) = pattern.captures(&refusal.text) else { continue };
            let own = found.name("own").map_or(refusal.path.clone(), |own| plain_path(own.as_str()));
            let mut group = BTreeSet::from_iter(found["others"].split(',').map(plain_path).chain([own.clone()]));
            group.retain(|path| self.declared.member(path).is_some());
            let is_among_neighbours = group.iter().all(|path| group.iter().all(|it| parent_of(it) == parent_of(path)));
            for path in &group {
                let others = Vec::from_iter(group.iter().filter(|it| *it != path).map(|it| name_of(it).to_owned()));
                let facts = self.facts_of(path);
                match kind {
                    _ if !is_among_neighbours => facts.is_tied = true,
                    Relation::Conflicts | Relation::AtMostOne => facts.conflicts.extend(others),
                    Relation::Needs if *path != own => {}
                    Relation::Needs | Relation::AllOrNone => facts.needs.extend(others),
                    Relation::AtLeastOne => facts.alternatives.extend(others),
                    Relation::ExactlyOne => {
                        facts.conflicts.extend(others.clone());
                        facts.alternatives.extend(others);
                    }
                }
            }
        }
    }
}

/// The newer SDK writes `a[0].b`, and `a.<.b` for the neighbour `b` of `a`.
fn plain_path(text: &str) -> String {
    let mut steps = Vec::new();
    for step in text.split('.').map(|step| step.split('[').next().unwrap_or_default()) {
        if step == "<" {
            steps.pop();
        } else {
            steps.push(step);
        }
    }
    without_indexes(&steps.join("."))
}
