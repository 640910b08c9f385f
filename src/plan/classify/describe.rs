//! A classified difference as a [`PlanDifference`], with everything sensitive left out.

use std::path::PathBuf;

use super::diff::HiddenSide;
use super::{AttributeDiff, Classification, Classifier};
use crate::eval::{Origin, PathStep, Value, ValuePath, is_null_or_empty, is_zero_value, json_string, to_json};
use crate::files::{Excerpt, FileKind, may_hold_secrets};
use crate::plan::PlanDifference;
use crate::plan::owners::provider_setting;
use crate::rules::ResourceContext;

/// Characters of a value that are shown.
const SHOWN_CHARS: usize = 100;
/// The elements that are shown on each side, and the characters of each.
const SHOWN_ELEMENTS: usize = 20;
const ELEMENT_CHARS: usize = 400;

impl Classifier<'_, '_, '_> {
    pub fn describe(&self, diff: &AttributeDiff, classification: &Classification) -> PlanDifference {
        let source = self.source(diff);
        let is_marked = self.context.zip(source.as_ref()).is_some_and(|(context, (path, written))| {
            context.is_sensitive(path) || written.as_ref().is_some_and(|written| written.all_marks().is_sensitive())
        });
        let holds_secret = diff.stored.iter().chain(&diff.planned).any(|side| self.records.value_holds_secret(side));
        let is_sensitive = diff.secret_from.is_some() || is_marked || holds_secret;
        let shown = self.public_path(diff);
        let (attribute, inside) = shown.0.split_at(diff.path.0.len());
        let place = self.context.zip(source).map(|(context, (path, written))| {
            let workspace = context.deployment().workspace;
            let is_showable = |origin: &Origin| {
                let file = workspace.file(origin.file);
                file.is_editable()
                    && (!is_sensitive || origin.file == context.resource.block.file.id)
                    && FileKind::of(&file.path) != Some(FileKind::VariablesJson)
            };
            // Nested blocks are shown at the first of them.
            let first_block =
                written.as_ref().filter(|it| it.slot.is_none()).and_then(|it| it.items()?.first()?.origin);
            let origin = written
                .filter(Value::is_wholly_known)
                .and_then(|written| written.origin)
                .or(first_block)
                .filter(is_showable)
                .unwrap_or_else(|| context.entry_of(&path));
            let (path, at) = self.place_of(context, origin);
            let is_hidden = is_sensitive || may_hold_secrets(&path) || self.records.holds_secret(&at.text);
            (path, if is_hidden { at.without_text() } else { at })
        });
        PlanDifference {
            attribute: ValuePath(attribute.to_vec()).to_string(),
            inside: diff.inside.as_ref().map(|_| ValuePath(inside.to_vec()).to_string()),
            values: Some(if is_sensitive { ("(sensitive)".into(), "(sensitive)".into()) } else { both_sides(diff) }),
            elements: Some(diff.elements())
                .filter(|both| !is_sensitive && both.iter().any(|all| !all.is_empty()))
                .map(|both| both.map(as_texts).into()),
            is_sensitive,
            hides_key: shown != diff.full_path(),
            forces_replacement: self.forces_replacement(diff) && !classification.is_forgiven,
            source: place,
            may_be_edited: self.may_be_edited(diff, classification),
            is_rewritten_by_others: self.is_rewritten_by_others(diff),
            provider_settings: if is_sensitive { Vec::new() } else { self.provider_settings(diff) },
            ..classification.to_difference()
        }
    }

    /// One for each key of a map that only the state has, if that is all the difference.
    fn provider_settings(&self, diff: &AttributeDiff) -> Vec<String> {
        let (names, type_name) = (Vec::from_iter(diff.path.keys()), &self.change.address.type_name);
        // The provider's setting holds for a resource's own tags or metadata, and not for those of a template in it.
        let map = match names[..] {
            _ if diff.inside.is_some() || !diff.planned.as_ref().is_none_or(is_null_or_empty) => return Vec::new(),
            ["metadata", ref rest @ ..] => rest,
            _ => &names,
        };
        match (map, diff.stored.as_ref().and_then(Value::entries)) {
            ([map, key], None) => Vec::from_iter(provider_setting(type_name, map, key)),
            ([map], Some(entries)) => entries.keys().filter_map(|key| provider_setting(type_name, map, key)).collect(),
            _ => Vec::new(),
        }
    }

    pub(super) fn place_of(&self, context: &ResourceContext, origin: Origin) -> (PathBuf, Excerpt) {
        let file = context.deployment().workspace.file(origin.file);
        (file.path.clone(), file.excerpt(origin.span))
    }

    /// A key inside a sensitive value is shown only if the resource's own source spells it.
    pub(super) fn public_path(&self, diff: &AttributeDiff) -> ValuePath {
        let is_secret = |position: usize, key: &str| {
            diff.secret_from.is_some_and(|from| position >= from) || self.records.holds_secret(key)
        };
        let is_written = |key: &str| self.context.is_some_and(|context| context.resource.block.spells_key(key));
        let shown = |(position, step): (usize, PathStep)| match &step {
            PathStep::Key(key) if position > 0 && is_secret(position, key) && !is_written(key) => {
                PathStep::Key("(sensitive key)".into())
            }
            _ => step,
        };
        ValuePath(diff.full_path().0.into_iter().enumerate().map(shown).collect())
    }
}

/// Long values are cut down to the part around their first difference.
fn both_sides(diff: &AttributeDiff) -> (String, String) {
    let text = |side: &Option<Value>, which| match side {
        _ if diff.not_shown == Some(which) => "(not shown)".into(),
        None => "(absent)".into(),
        Some(value) => {
            value.as_str().map(json_string).or_else(|| to_json(value)).unwrap_or("(known after apply)".into())
        }
    };
    let (stored, planned) = (text(&diff.stored, HiddenSide::Stored), text(&diff.planned, HiddenSide::Planned));
    let common = stored.chars().zip(planned.chars()).take_while(|(a, b)| a == b).count();
    let cut = |text: String| {
        let skipped = if text.chars().nth(SHOWN_CHARS).is_some() { common.saturating_sub(SHOWN_CHARS / 3) } else { 0 };
        let kept: String = text.chars().skip(skipped).take(SHOWN_CHARS).collect();
        let dots = |is_cut: bool| if is_cut { "..." } else { "" };
        format!("{}{kept}{}", dots(skipped > 0), dots(text.chars().nth(skipped + SHOWN_CHARS).is_some()))
    };
    (cut(stored), cut(planned))
}

fn as_texts(elements: Vec<&Value>) -> Vec<String> {
    let cut = |text: String| match text.char_indices().nth(ELEMENT_CHARS) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text,
    };
    let more =
        elements.len().checked_sub(SHOWN_ELEMENTS).filter(|more| *more > 0).map(|more| format!("(and {more} more)"));
    elements.into_iter().take(SHOWN_ELEMENTS).map(|element| cut(what_is_set(element))).chain(more).collect()
}

/// An element as JSON, without the members that a provider fills with nothing or computes later.
fn what_is_set(value: &Value) -> String {
    let is_set = |member: &Value| !member.is_unknown() && (!is_zero_value(member) || member.as_number().is_some());
    match (value.entries(), value.items()) {
        (Some(entries), _) => {
            let set = entries.iter().filter(|(_, member)| is_set(member));
            format!(
                "{{{}}}",
                set.map(|(key, it)| format!("{}:{}", json_string(key), what_is_set(it))).collect::<Vec<_>>().join(",")
            )
        }
        (_, Some(items)) => format!("[{}]", items.iter().map(what_is_set).collect::<Vec<_>>().join(",")),
        _ => value.as_str().map(json_string).or_else(|| to_json(value)).unwrap_or("(known after apply)".into()),
    }
}
