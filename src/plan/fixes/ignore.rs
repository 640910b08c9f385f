//! The narrowest entries of `ignore_changes` that hide one difference.

use super::{FixAction, PlannedFix};
use crate::eval::{PathStep, Value, ValuePath};
use crate::packs::{FixRestriction, ModelKind};
use crate::plan::classify::{AttributeDiff, Classification, Classifier, SourceAtPath, is_same};
use crate::plan::{DifferenceCause, Verdict};
use crate::rules::Rule;
use crate::schema::Shape;

impl Classifier<'_, '_, '_> {
    /// The user has named the first `named` steps of the path.
    pub fn ignoring(
        &self,
        diff: &AttributeDiff,
        source: &SourceAtPath,
        found: &Classification,
        named: usize,
    ) -> Vec<PlannedFix> {
        let rule = match found.cause {
            DifferenceCause::Rule(rule) => Some(rule),
            _ => found.edits.first().map(|edit| edit.rule).or(Rule::for_models(ModelKind::ValueSpelling)),
        };
        let mut paths = self.input.choices.ignored_within(&self.change.address, &diff.full_path());
        if paths.is_empty() {
            paths = self.narrowest(diff, source.1.as_ref(), named);
        }
        let fix = |mut path: ValuePath| {
            let context = self.context?;
            let hidden = match diff.secret_from {
                Some(from) if from < path.0.len() && path.keys().any(|key| !context.resource.block.spells_key(key)) => {
                    Some(from)
                }
                _ => None,
            };
            path.0.truncate(hidden.unwrap_or(usize::MAX));
            let entry = context.ignore_entry(&path, Some(&self.records.stored));
            let restriction = match &entry {
                _ if found.verdict == Verdict::KnockOn && source.1.is_none() => {
                    Err("the provider computes it, so name the difference that it follows")
                }
                _ if named > diff.path.0.len() && diff.inside.is_some() => {
                    Err("`ignore_changes` cannot name a part of a JSON string")
                }
                _ if hidden.is_some() => Err("a sensitive key is never copied into the source"),
                Ok(entry) => Ok(format!("`{entry}` is used on creation only, and edits of it are ignored")),
                Err(reason) => Err(*reason),
            };
            let restriction = restriction.map_or_else(|it| FixRestriction::NoFix(it.into()), FixRestriction::Review);
            let (restriction, entry) = (self.naming_replacement(diff, restriction), entry.unwrap_or(path.to_string()));
            let fix = PlannedFix::new(&self.change.address, rule?, path, FixAction::Ignore(entry), restriction);
            Some(PlannedFix { is_asked_for: true, ..fix })
        };
        paths.into_iter().filter_map(fix).collect()
    }

    fn narrowest(&self, diff: &AttributeDiff, written: Option<&Value>, named: usize) -> Vec<ValuePath> {
        let schema = self.context.and_then(|context| context.schema());
        // A position among several may be one in a set, which Terraform refuses. It takes the user's word.
        let is_addressable = |length: &usize| {
            let path = ValuePath(diff.path.0[..*length].to_vec());
            let is_in_set =
                schema.iter().flat_map(|it| it.shape.along(&path)).any(|(holder, _)| matches!(holder, Shape::Set(_)));
            let is_sole =
                || [&self.records.stored, &self.records.planned].iter().all(|it| path.leads_through_sole_elements(it));
            *length <= named || (!is_in_set && is_sole())
        };
        let length = (1..=diff.path.0.len()).take_while(is_addressable).last().unwrap_or(1);
        let path = ValuePath(diff.path.0[..length].to_vec());
        let planned = if diff.is_unknown() { written } else { diff.planned.as_ref() };
        let sides = [diff.stored.as_ref(), planned].map(|side| side.filter(|it| !it.is_null()));
        let is_map =
            sides.iter().flatten().all(|side| side.entries().is_some()) && (planned.is_some() || !diff.is_unknown());
        if length < diff.path.0.len()
            || diff.inside.is_some()
            || !is_map
            || matches!(path.0.last(), Some(PathStep::Index(_)))
        {
            return vec![path];
        }
        let keys: std::collections::BTreeSet<_> =
            sides.iter().flatten().flat_map(|side| side.entries()).flat_map(|it| it.keys()).collect();
        let differs = |key: &&std::sync::Arc<str>| {
            let [stored, planned] = sides.map(|side| side?.get(key));
            !is_same(stored, planned) || planned.is_some_and(Value::is_unknown)
        };
        keys.into_iter().filter(differs).map(|key| path.then(PathStep::Key(key.clone()))).collect()
    }
}
