//! What to edit for a difference in a plan. It holds no source positions, since those move in each round of fixing.

use std::sync::Arc;

use crate::change::Beyond;
use crate::edit::{EditReach, EditStep, Editor, WrittenReference, reading};
use crate::eval::{Value, ValueChange, ValuePath, permutation};
use crate::module::ResourceAddress;
use crate::packs::readback::fits;
use crate::packs::{FixRestriction, Wrap};
use crate::plan::PlanDifference;
use crate::plan::locate::source_value;
use crate::rules::{Cure, Draft, Message, Proposal, ResourceContext, Rule, advice_for};
use crate::snapshot::SnapshotValue;

#[derive(Clone)]
pub struct PlannedFix {
    pub address: ResourceAddress,
    pub rule: Rule,
    /// In the source's values.
    pub path: ValuePath,
    pub action: FixAction,
    pub restriction: FixRestriction,
    pub message: Message,
    pub is_sensitive: bool,
    /// Whether it is an entry that `--ignore-changes` asks for.
    pub is_asked_for: bool,
    /// Whether it writes the stored side of a real change, which says nothing of other instances or other roots.
    pub is_on_users_word: bool,
    /// The HCL equivalents of what the provider does to the value.
    pub wraps: Vec<Wrap>,
    /// The attributes on which a pack makes its model depend.
    pub conditions: Vec<Arc<str>>,
}

#[derive(Clone)]
pub enum FixAction {
    /// The paths start at the resource's body.
    Edit(Vec<ValueChange>),
    /// The paths start in the document at the fix's path.
    EditDocument(Vec<ValueChange>),
    Ignore(String),
    /// The edit that a relation calls for. The text says what it does.
    Cure(Cure, String),
    /// The reference at the fix's path is to read this attribute.
    Refer(String),
}

impl PlannedFix {
    pub fn new(
        address: &ResourceAddress,
        rule: Rule,
        path: ValuePath,
        action: FixAction,
        restriction: FixRestriction,
    ) -> Self {
        Self {
            address: address.clone(),
            rule,
            path,
            action,
            restriction,
            message: Message::default(),
            is_sensitive: false,
            is_asked_for: false,
            is_on_users_word: false,
            wraps: Vec::new(),
            conditions: Vec::new(),
        }
    }

    /// Takes the words for the user from the difference that the fix is for.
    pub fn about(self, difference: &PlanDifference) -> Self {
        let advice = match &self.action {
            FixAction::Ignore(entry) => format!("add `{entry}` to `ignore_changes`"),
            FixAction::Cure(_, advice) => advice.clone(),
            FixAction::Refer(attribute) => format!("refer to `{attribute}`"),
            FixAction::Edit(changes) if changes.iter().any(is_reordering) => "put them in the stored order".into(),
            FixAction::Edit(changes) | FixAction::EditDocument(changes) => {
                changes.first().map(|first| advice_for(first, difference.is_sensitive)).unwrap_or_default()
            }
        };
        let message =
            Message { message: format!("`{}`: {}", difference.place(), difference.reason), advice, ..self.message };
        Self { message, is_sensitive: difference.is_sensitive, ..self }
    }

    /// Whether [`Self::draft`] needs this attribute or block of the resource.
    pub fn reads(&self, name: &str) -> bool {
        matches!(self.action, FixAction::Cure(..))
            || self.path.first_key() == Some(name)
            || self.conditions.iter().any(|it| **it == *name)
    }

    pub fn draft(&self, context: &ResourceContext) -> Draft {
        let mut draft = Draft::new(context, &self.path, self.message.clone());
        draft.is_sensitive |= self.is_sensitive;
        let condition = |name: &Arc<str>| Some((name.clone(), SnapshotValue::outline(context.body.get(name)?)));
        let (planned, conditions) =
            (draft.used.environment.clone(), self.conditions.iter().filter_map(condition).collect());
        draft.from_plan = Some(Beyond { planned, conditions, is_for_one_root: self.is_on_users_word }.into());
        (draft.restriction, draft.is_named_by_user) = (self.restriction.clone(), self.is_asked_for);
        match &self.action {
            FixAction::Ignore(entry) => Draft { proposal: Proposal::Ignore(entry.clone()), ..draft },
            FixAction::Cure(cure, _) => match cure.steps(context, &self.path) {
                Some(steps) => Draft { proposal: Proposal::Edit(steps), subject: ValuePath::default(), ..draft },
                None => draft,
            },
            FixAction::Refer(attribute) => {
                let step = self.path.find(&context.body).and_then(|value| {
                    Some(reading(attribute, &[WrittenReference::of(&context.module, value)?], &self.path, value))
                });
                Draft {
                    proposal: Proposal::Edit(vec![step.unwrap_or_default()]),
                    subject: ValuePath::default(),
                    ..draft
                }
            }
            FixAction::Edit(changes) => {
                self.editing(context, Draft { subject: ValuePath::default(), ..draft }, &context.body, changes)
            }
            FixAction::EditDocument(changes) => match context.document_at(&self.path) {
                Some(document) => self.editing(context, draft, &document, changes),
                None => Draft { proposal: Proposal::Edit(vec![EditStep::default()]), ..draft },
            },
        }
    }

    fn editing(&self, context: &ResourceContext, mut draft: Draft, subject: &Value, changes: &[ValueChange]) -> Draft {
        if let Some(first) = changes.first() {
            draft = draft.at(context, subject, &first.path);
        }
        // The origins in the changes point into an earlier reading of the source.
        let detached = |side: &Option<Value>| side.clone().map(|value| Value { origin: None, slot: None, ..value });
        let detach = |change: &ValueChange| ValueChange {
            path: change.path.clone(),
            old: detached(&change.old),
            new: detached(&change.new),
        };
        let editor =
            Editor { deployment: context.deployment(), subject, wraps: &self.wraps, reach: EditReach::Structure };
        let steps = editor.plan(&changes.iter().map(detach).collect::<Vec<_>>());
        if steps.iter().filter_map(|step| step.options.first()).any(|option| option.is_conditional) {
            draft.message.advice = "make it a `dynamic` block that is left out while it is empty".into();
            let consequence = "a setting that was on before may stay on without the block";
            draft.restriction = draft.restriction.max(FixRestriction::Review(consequence.into()));
        }
        Draft { proposal: Proposal::Edit(steps), ..draft }
    }

    /// Whether another instance of the block has the very value that this fix edits.
    pub fn suits(&self, context: &ResourceContext) -> bool {
        let holds = |change: &ValueChange, inside: Option<&ValuePath>| {
            let written = source_value(context, inside.map_or(&change.path, |_| &self.path), inside);
            written
                .as_ref()
                .zip(change.old.as_ref())
                .map_or(written.is_none() == change.old.is_none(), |(a, b)| a.is_wholly_known() && fits(a, b))
        };
        match &self.action {
            FixAction::Edit(changes) => changes.iter().all(|change| holds(change, None)),
            FixAction::EditDocument(changes) => changes.iter().all(|change| holds(change, Some(&change.path))),
            FixAction::Ignore(_) | FixAction::Cure(..) | FixAction::Refer(_) => false,
        }
    }
}

fn is_reordering(change: &ValueChange) -> bool {
    let [old, new] = [&change.old, &change.new].map(|side| side.as_ref().and_then(Value::items));
    old.zip(new).is_some_and(|(old, new)| permutation(old, new).is_some())
}
