//! Asks the packs whether a difference in a plan is only the read-back of what is written.

use super::diff::is_same;
use super::{AttributeDiff, Classification, Classifier};
use crate::eval::{
    PathStep, Value, ValueChange, ValuePath, is_null_or_empty, is_null_or_empty_collection, with_changes,
};
use crate::module::{ModuleInstance, Provider};
use crate::packs::readback::{
    Aim, Candidate, Modelled, ProviderModels, ReadBack, Standing, document, read_backs, remedies,
};
use crate::plan::fixes::{FixAction, PlannedFix};
use crate::plan::locate::source_path;
use crate::plan::{DifferenceCause, Verdict};
use crate::rules::Rule;

/// A modelled value of the plan, with what each candidate stores for it.
pub struct Prediction<'p> {
    pub modelled: Modelled<'p>,
    pub written: Value,
    read_backs: Vec<ReadBack<'p>>,
}

pub enum ReadBackMatch<'a, 'p> {
    /// The provider does not count this difference; it shows only beside one that counts.
    Forgiven,
    /// The state holds what these candidates store for the written value.
    ReadBack(&'a Prediction<'p>, Vec<ReadBack<'p>>),
    Placeholder,
}

pub fn predictions<'p>(
    models: &'p ProviderModels,
    module: ModuleInstance,
    type_name: &str,
    provider: &Provider,
    planned: &Value,
) -> Vec<Prediction<'p>> {
    let predict = |modelled: Modelled<'p>| {
        let written = modelled.subject(&modelled.value, &module)?;
        Some(Prediction { read_backs: read_backs(&modelled.candidates, &written).ok()?, written, modelled })
    };
    models.modelled(type_name, provider, &as_written(planned)).into_iter().filter_map(predict).collect()
}

/// A plan gives every attribute of a block, where the source has only those that are set.
fn as_written(planned: &Value) -> Value {
    if let Some(items) = planned.items() {
        return planned.with_data(Value::tuple(items.iter().map(as_written).collect()));
    }
    let Some(entries) = planned.entries() else { return planned.clone() };
    let set = entries.iter().filter(|(_, member)| !is_null_or_empty_collection(member));
    // Nested blocks come as lists. Any other object is a value, and stays whole.
    let written = |member: &Value| if member.items().is_some() { as_written(member) } else { member.clone() };
    planned.with_data(Value::object(set.map(|(key, member)| (key.clone(), written(member))).collect()))
}

pub fn match_read_back<'a, 'p>(
    predictions: &'a [Prediction<'p>],
    diff: &AttributeDiff,
    state: &Value,
) -> Option<ReadBackMatch<'a, 'p>> {
    let full = diff.full_path();
    predictions.iter().find_map(|prediction| {
        let Prediction { modelled, written, read_backs } = prediction;
        let inner = ValuePath(full.0.strip_prefix(&modelled.path.0[..])?.to_vec());
        if diff.inside.is_some() && !modelled.model.is_json {
            return None;
        }
        let is_keyword =
            |text: &str| modelled.model.placeholders.iter().any(|keyword| keyword.eq_ignore_ascii_case(text));
        if inner.0.is_empty() && written.as_str().is_some_and(is_keyword) {
            return Some(ReadBackMatch::Placeholder);
        }
        let is_whole_text = modelled.model.is_json && diff.inside.is_none();
        let stored = if is_whole_text {
            diff.stored.as_ref().and_then(|text| document(text.as_str()?))
        } else {
            diff.stored.clone()
        };
        let is_forgiven = |it: &ReadBack| {
            // An update sends the whole document, so a key that only the state has then really goes.
            if it.candidate.behaviour.forgives_added && diff.planned.is_none() && inner.find(&it.stored).is_none() {
                let held = modelled.path.find(state).and_then(|text| document(text.as_str()?));
                return held.is_some_and(|held| it.candidate.is_same(written, &held));
            }
            let behaviour = it.candidate.behaviour;
            let adopted =
                || with_changes(written, [&ValueChange { path: inner.clone(), old: None, new: stored.clone() }]);
            (is_whole_text || behaviour.forgives_added || !behaviour.same.is_empty())
                && it.candidate.is_same(written, &adopted())
        };
        if !read_backs.is_empty() && read_backs.iter().all(is_forgiven) {
            return Some(ReadBackMatch::Forgiven);
        }
        let is_predicted =
            |read_back: &&ReadBack| is_alike(inner.find(&read_back.stored), stored.as_ref(), diff.standing());
        let matching: Vec<_> = read_backs.iter().filter(is_predicted).cloned().collect();
        let is_respelled = |read_back: &ReadBack| !is_same(inner.find(&read_back.stored), inner.find(written));
        matching.iter().any(is_respelled).then_some(ReadBackMatch::ReadBack(prediction, matching))
    })
}

/// For a string that differs only at its ends, in a way that is not shown: the candidates that store it just so.
pub fn match_trimmed<'a, 'p>(
    predictions: &'a [Prediction<'p>],
    diff: &AttributeDiff,
) -> Option<(&'a Prediction<'p>, Vec<ReadBack<'p>>)> {
    let planned = diff.planned.as_ref()?.as_str()?;
    predictions.iter().find_map(|prediction| {
        let inner = ValuePath(diff.path.0.strip_prefix(&prediction.modelled.path.0[..])?.to_vec());
        let differs_at_ends = |read_back: &&ReadBack| {
            inner
                .find(&read_back.stored)
                .and_then(Value::as_str)
                .is_some_and(|it| it != planned && it.trim() == planned.trim())
        };
        let matching = Vec::from_iter(prediction.read_backs.iter().filter(differs_at_ends).cloned());
        (!matching.is_empty()).then_some((prediction, matching))
    })
}

/// Outside JSON, the schema decides types and fills in what is not set.
fn is_alike(predicted: Option<&Value>, stored: Option<&Value>, standing: Standing) -> bool {
    match (predicted, stored) {
        _ if standing == Standing::Document => is_same(predicted, stored),
        (Some(a), Some(b)) if a.to_text().is_some() && b.to_text().is_some() => a.to_text() == b.to_text(),
        (Some(a), Some(b)) if !is_null_or_empty(a) || !is_null_or_empty(b) => {
            let is_covered = |x: &Value, y: &Value| {
                PathStep::members(x).all(|(step, member)| is_alike(Some(member), step.find(y), standing))
            };
            a.items().map(<[Value]>::len) == b.items().map(<[Value]>::len)
                && a.entries().is_some() == b.entries().is_some()
                && is_covered(a, b)
                && is_covered(b, a)
        }
        (a, b) => a.is_none_or(is_null_or_empty) && b.is_none_or(is_null_or_empty),
    }
}

impl Classifier<'_, '_, '_> {
    /// The verdict on a difference that a pack predicts, with the pack's edits.
    pub(super) fn read_back(
        &self,
        diff: &AttributeDiff,
        prediction: &Prediction,
        matching: &[ReadBack],
    ) -> Classification {
        let Prediction { modelled, .. } = prediction;
        let mut found =
            Classification::new(Verdict::Noise, DifferenceCause::ReadBack, modelled.model.subject.why.clone());
        let Some(context) = self.context else { return found };
        let path = source_path(&context.body, &self.records.planned, &modelled.path);
        let candidates: Vec<_> = matching.iter().map(|read_back| read_back.candidate.clone()).collect();
        let versions: Vec<_> = candidates.iter().map(Candidate::identity).collect();
        let mut known = self.remedies.borrow_mut();
        let all = known.entry((modelled.path.clone(), versions)).or_insert_with(|| {
            // Prefer the source's value to the plan's, since it knows where its parts were written.
            let own = if path.0.len() == modelled.path.0.len() { path.find(&context.body) } else { None };
            let own = own.and_then(|value| modelled.subject(value, &context.module)).filter(Value::is_wholly_known);
            match own.and_then(|own| Some((read_backs(&candidates, &own).ok()?, own))) {
                Some((read_backs, own)) => remedies(&own, &read_backs, Aim::QuietPlan),
                None => remedies(&prediction.written, matching, Aim::QuietPlan),
            }
        });
        let inner = ValuePath(diff.full_path().0[modelled.path.0.len()..].to_vec());
        let is_about_diff = |change: &ValueChange| change.path.overlaps(&inner);
        for remedy in all.iter().filter(|remedy| remedy.changes.iter().any(is_about_diff)) {
            let from_body = |change: &ValueChange| ValueChange { path: path.join(&change.path.0), ..change.clone() };
            let action = if modelled.model.is_json {
                FixAction::EditDocument(remedy.changes.clone())
            } else {
                FixAction::Edit(remedy.changes.iter().map(from_body).collect())
            };
            let Some(rule) = Rule::for_models(modelled.model.kind) else { continue };
            found.edits.push(PlannedFix {
                wraps: candidates.iter().flat_map(Candidate::wraps).collect(),
                conditions: modelled
                    .model
                    .subject
                    .when
                    .keys()
                    .filter(|name| Some(*name) != path.first_key())
                    .map(Into::into)
                    .collect(),
                ..PlannedFix::new(&self.change.address, rule, path.clone(), action, remedy.restriction.clone())
            });
        }
        found
    }
}
