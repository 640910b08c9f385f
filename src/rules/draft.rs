//! A draft is a finding as a rule writes it: with every edit that could fix it, and none chosen yet.

use std::sync::Arc;

use super::{IgnoreTarget, ResourceContext};
use crate::edit::EditStep;
use crate::eval::{Origin, PathStep, Plain, Recipe, Value, ValueChange, ValuePath};
use crate::module::{Block, InstanceKey, ResourceAddress, Workspace};
use crate::packs::{Effect, FixRestriction, Model};

/// The longest value that a message quotes.
const QUOTED_CHARS: usize = 60;

pub struct Draft {
    pub attribute_use: AttributeUse,
    /// Where the value comes into the resource, and where it was written.
    pub entry: Origin,
    pub written: Option<Origin>,
    /// For a resource in a downloaded module: the call that brings it in, at which it is reported.
    pub download: Option<Origin>,
    /// Tells apart several findings at one place, such as two missing keys of one object.
    pub topic: String,
    pub is_sensitive: bool,
    /// Such a draft is not reported. It only tells the proof that the edit is wanted for unknown inputs too.
    pub is_provisional: bool,
    /// Whether the edit rests on the user's word about one plan, and must change nothing under another root.
    pub is_for_one_root: bool,
    /// What must not be shown, beyond the values of sensitive variables.
    pub secrets: Vec<DraftSecret>,
    /// The path in the resource at which the paths of the proposed changes start.
    pub subject: ValuePath,
    /// The attributes that decide whether a pack applies, with their values. Only a fix from a plan needs them.
    pub conditions: Arc<[(Arc<str>, Plain)]>,
    /// The other blocks that take part, each with the place to show.
    pub related: Vec<(ResourceAddress, Origin)>,
    pub message: Message,
    pub proposal: Proposal,
    pub restriction: FixRestriction,
}

pub enum DraftSecret {
    Key(Arc<str>),
    /// An attribute that a pack calls sensitive.
    Value(Value),
}

/// The attribute of a resource instance that a finding is about.
#[derive(Clone)]
pub struct AttributeUse {
    pub scenario: usize,
    pub address: ResourceAddress,
    pub resource: Origin,
    pub path: ValuePath,
    pub holds_for_all_inputs: bool,
    pub is_in_root: bool,
    /// Whether the resource has no other instance.
    pub is_alone: bool,
}

#[derive(Clone, Default)]
pub struct Message {
    pub message: String,
    pub why: String,
    pub versions: String,
    pub advice: String,
    pub evidence: String,
}

pub enum Proposal {
    Nothing,
    /// For each step, the ways to take it, best first.
    Edit(Vec<EditStep>),
    /// An entry for `ignore_changes`.
    Ignore(String),
}

impl Draft {
    /// A finding with no fix about the value at `path`.
    pub fn new(context: &ResourceContext, path: &ValuePath, message: Message) -> Self {
        let attribute_use = AttributeUse {
            scenario: context.scenario,
            address: context.address(),
            resource: context.resource.block.origin(),
            path: path.clone(),
            holds_for_all_inputs: context.holds_for_all_inputs(),
            is_in_root: context.is_in_root(),
            is_alone: context.is_in_root() && context.key == InstanceKey::Single,
        };
        let (entry, is_sensitive) = (context.entry_of(path), context.is_sensitive(path));
        Self {
            attribute_use,
            entry,
            written: None,
            is_provisional: false,
            is_for_one_root: false,
            download: context.instance.download_call().map(Block::origin),
            topic: String::new(),
            is_sensitive,
            secrets: secret_keys(context, &context.body, path),
            subject: path.clone(),
            conditions: Arc::default(),
            related: Vec::new(),
            message,
            proposal: Proposal::Nothing,
            restriction: FixRestriction::None,
        }
    }

    /// What the draft proposes to add to `ignore_changes`, if anything.
    pub fn ignore_target(&self, workspace: &Workspace) -> Option<IgnoreTarget> {
        let AttributeUse { resource, path, .. } = &self.attribute_use;
        let target = || IgnoreTarget {
            file: workspace.file(resource.file).path.clone(),
            resource: resource.span,
            path: path.clone(),
        };
        matches!(self.proposal, Proposal::Ignore(_)).then(target)
    }

    /// Points at `path` inside `subject`, or at the nearest thing around it that is written.
    pub fn at(mut self, context: &ResourceContext, subject: &Value, path: &ValuePath) -> Self {
        self.is_sensitive |= is_sensitive_along(subject, path);
        self.secrets.extend(secret_keys(context, subject, path));
        let mut value = Some(subject);
        self.written = subject.origin;
        for step in &path.0 {
            value = value.and_then(|value| step.find(value));
            self.written = value.and_then(|value| value.origin).or(self.written);
        }
        self.topic = if let (None, Some(PathStep::Key(missing))) = (value, path.0.last()) {
            missing.to_string()
        } else {
            String::new()
        };
        self
    }
}

/// Whether the value at `path`, or one that holds it, is marked sensitive.
pub fn is_sensitive_along(value: &Value, path: &ValuePath) -> bool {
    values_along(value, path).iter().any(|value| value.marks.is_sensitive())
}

/// `value` itself, and then what each step leads to, as far as the path goes.
fn values_along<'v>(value: &'v Value, path: &ValuePath) -> Vec<&'v Value> {
    let mut along = vec![value];
    for step in &path.0 {
        let holder = along[along.len() - 1];
        let parts = if let Some(Recipe::Merged(parts)) = holder.recipe.as_deref() { &parts[..] } else { &[] };
        match holder.alternatives().chain(parts).find_map(|option| step.find(option)) {
            Some(member) => along.push(member),
            None => break,
        }
    }
    along
}

/// The keys of `path` that lie inside a sensitive value, as in `{ (var.token) = 1 }`, unless the block spells them.
fn secret_keys(context: &ResourceContext, value: &Value, path: &ValuePath) -> Vec<DraftSecret> {
    let along = values_along(value, path);
    let first = along.iter().position(|value| value.marks.is_sensitive()).unwrap_or(path.0.len());
    // A key that the value lacks comes from a pack.
    let inside = path.0.iter().take(along.len() - 1).skip(first);
    let keys = inside.filter_map(|step| if let PathStep::Key(key) = step { Some(key) } else { None });
    keys.filter(|key| !context.resource.block.spells_key(key)).map(|key| DraftSecret::Key(key.clone())).collect()
}

/// The name of a place for a message: the attribute, and the path inside it.
pub fn place_name(attribute: &ValuePath, inside: &ValuePath, model: &Model) -> String {
    if model.is_json && !inside.0.is_empty() {
        format!("`{inside}` in `{attribute}`")
    } else {
        format!("`{}`", attribute.join(&inside.0))
    }
}

/// A value as a message quotes it, unless it is long, unknown or secret.
pub fn quoted(value: &Value, is_sensitive: bool) -> Option<String> {
    let is_short = value.weight() <= QUOTED_CHARS as u64;
    let json =
        (is_short && !is_sensitive && !value.all_marks().is_sensitive()).then(|| crate::eval::to_json(value))??;
    let json = value.as_str().map_or(json, crate::eval::json_string);
    (json.chars().count() <= QUOTED_CHARS).then_some(json)
}

/// What an edit that makes `change` does, as advice.
pub fn advice_for(change: &ValueChange, is_sensitive: bool) -> String {
    let new = change.new.as_ref().map(|new| quoted(new, is_sensitive));
    match (&change.old, new) {
        (_, None) => "remove it".into(),
        (None, Some(Some(new))) => format!("set it to {new}"),
        (Some(_), Some(Some(new))) => format!("write {new}"),
        (_, Some(None)) => "write it as it is stored".into(),
    }
}

/// What follows from a difference, to end a sentence with.
pub fn consequence(effect: Effect) -> &'static str {
    match effect {
        Effect::Update => "every plan shows an update",
        Effect::Rebuild => "every apply rebuilds the machine",
        Effect::Replace => "every plan replaces the resource",
        Effect::Error => "the apply fails",
    }
}
