//! What the rest of the plan, and the plan after it, say about one resource.

use std::collections::HashMap;
use std::rc::Rc;

use serde_json::Value as Json;

use super::leaves::{Leaf, document, leaves};
use super::locate::calls;
use super::read::{ConfiguredModule, Plan, ResourceChange};
use super::{Action, Question};
use crate::eval::Value;
use crate::packs::from_json;

/// A shorter secret would hide every value that happens to hold it, so it must match whole.
const MIN_SECRET_PART: usize = 4;

pub struct Evidence<'q> {
    plan: &'q Plan<'q>,
    drift: HashMap<&'q str, &'q ResourceChange<'q>>,
    again: Option<HashMap<&'q str, &'q ResourceChange<'q>>>,
    /// What happens to any instance of a block, by an address without an instance key.
    changing: HashMap<String, &'q ResourceChange<'q>>,
    secrets: Vec<Rc<str>>,
}

/// The differences of one resource in each of the records.
pub struct Records {
    pub planned: Value,
    pub stored: Value,
    pub leaves: Vec<Leaf>,
    /// The state before the refresh, and how the refresh moved it.
    pub drift: Option<(Value, Vec<Leaf>)>,
    pub again: Option<Vec<Leaf>>,
    secrets: Vec<Rc<str>>,
}

fn by_address<'q>(changes: &'q [ResourceChange<'q>]) -> HashMap<&'q str, &'q ResourceChange<'q>> {
    changes
        .iter()
        .filter(|change| change.change.actions != ["no-op"])
        .map(|change| (&*change.address, change))
        .collect()
}

impl<'q> Evidence<'q> {
    pub fn new(question: &Question<'q>) -> Self {
        let plan = question.plan;
        let block_address = |change: &ResourceChange| {
            let dot = if change.module_address.is_empty() { "" } else { "." };
            format!("{}{dot}{}.{}", change.module_address, change.type_name, change.name)
        };
        let changing = plan.resource_changes.iter().filter(|change| Action::of(&change.change.actions).is_some());
        let declared = plan.configuration.iter().flat_map(|configuration| &configuration.root_module.variables);
        let mut secrets = Vec::new();
        for variable in
            declared.filter(|(_, variable)| variable.sensitive).filter_map(|(name, _)| plan.variables.get(name))
        {
            gather_secrets(&from_json(&variable.value), true, &mut secrets);
        }
        Self {
            plan,
            drift: by_address(&plan.resource_drift),
            again: question.again.map(|again| by_address(&again.resource_changes)),
            changing: changing.map(|change| (block_address(change), change)).collect(),
            secrets,
        }
    }

    pub fn records(&self, change: &ResourceChange, wanted: &dyn Fn(&str) -> bool) -> Records {
        let differences = |other: &&ResourceChange| {
            let (before, after) = other.change.sides(&|_| false);
            let found = leaves(&before, &after);
            (before, found)
        };
        let (stored, planned) = change.change.sides(wanted);
        let mut secrets = self.secrets.clone();
        [&stored, &planned].into_iter().for_each(|side| gather_secrets(side, false, &mut secrets));
        Records {
            leaves: leaves(&stored, &planned),
            drift: self.drift.get(&*change.address).map(differences),
            again: self
                .again
                .as_ref()
                .map(|again| again.get(&*change.address).map(differences).unwrap_or((Value::null(), Vec::new())).1),
            planned,
            stored,
            secrets,
        }
    }

    pub fn change_of(&self, block_address: &str) -> Option<&'q ResourceChange<'q>> {
        self.changing.get(block_address).copied()
    }

    /// The module of a resource as it was configured, and the source of the first downloaded module on the way.
    fn module(&self, change: &ResourceChange) -> Option<(&'q ConfiguredModule<'q>, Option<&'q str>)> {
        let root = &self.plan.configuration.as_ref()?.root_module;
        calls(&change.module_address)?.iter().try_fold((root, None), |(module, downloaded), (name, _)| {
            let call = module.module_calls.get(name)?;
            let is_local = matches!(call.source.split(['/', '\\']).next(), Some("." | ".."));
            Some((&call.module, downloaded.or((!is_local).then_some(&*call.source))))
        })
    }

    /// Without the credentials and the query that a module's URL may hold.
    pub fn downloaded_from(&self, change: &ResourceChange) -> Option<String> {
        let source = self.module(change)?.1?.split('?').next()?;
        Some(source.rsplit('@').next()?.into())
    }

    pub fn expressions(&self, change: &ResourceChange) -> Option<Json> {
        let raw = self.module(change)?.0.resources.get(&*format!("{}.{}", change.type_name, change.name))?;
        Some(raw.and_then(|raw| serde_json::from_str(raw.get()).ok()).unwrap_or_default())
    }
}

fn gather_secrets(value: &Value, is_secret: bool, secrets: &mut Vec<Rc<str>>) {
    let is_secret = is_secret || value.marks.is_sensitive();
    if let Some(text) = value.to_text().filter(|text| is_secret && !text.is_empty() && value.as_bool().is_none()) {
        document(&text).inspect(|inner| gather_secrets(inner, true, secrets));
        secrets.push(text);
    }
    value.members().for_each(|member| gather_secrets(member, is_secret, secrets));
}

impl Records {
    /// Providers copy sensitive values into attributes that the plan does not mask.
    pub fn holds_secret(&self, text: &str) -> bool {
        self.secrets
            .iter()
            .any(|secret| if secret.len() < MIN_SECRET_PART { **secret == *text } else { text.contains(&**secret) })
    }

    pub fn value_holds_secret(&self, value: &Value) -> bool {
        value.to_text().is_some_and(|text| self.holds_secret(&text))
            || value.members().any(|member| self.value_holds_secret(member))
    }
}
