//! Sorts out, in one pass, the edits of a value that something else reads too.
//!
//! The proof would refuse them as well, but one at a time. This lets a draft go straight to its next option.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::edit::{EditLocation, EditOption, Splice, ValueUse, value_uses};
use crate::eval::{Origin, ValuePath};
use crate::module::{BlockAddress, Deployment, Environment, Modules};
use crate::project::parallel;
use crate::rules::{Draft, Proposal};

/// One edit, with all who ask for it.
struct EditRequest<'a> {
    option: &'a EditOption,
    /// For each instance in each environment: the parts of it which the edit may change.
    asked: HashMap<(&'a Environment, &'a BlockAddress), Vec<ValuePath>>,
    /// The blocks that ask, each with the attribute that it asks for.
    attributes: HashSet<(Origin, Option<&'a str>)>,
    holds_for_all_inputs: bool,
    /// Whether the edit lies in an attribute of a resource with one instance, where no other expression is made of it.
    is_private: bool,
}

/// The edits that every use of their value asks for, or is not affected by.
pub struct AllowedEdits<'a>(HashSet<&'a [Splice]>);

impl<'a> AllowedEdits<'a> {
    pub fn among(drafts: &[&'a Draft], modules: &Modules, environments: &[Arc<Environment>]) -> Self {
        let mut requests: HashMap<&[Splice], EditRequest> = HashMap::new();
        for draft in drafts {
            let (Proposal::Edit(steps), used) = (&draft.proposal, &draft.used) else { continue };
            for option in steps.iter().flat_map(|step| &step.options) {
                let request = requests.entry(&option.splices).or_insert_with(|| EditRequest {
                    option,
                    asked: HashMap::new(),
                    attributes: HashSet::new(),
                    holds_for_all_inputs: false,
                    is_private: EditLocation::of(modules.workspace, option.watched) == EditLocation::OneUse,
                });
                request
                    .asked
                    .entry((&used.environment, &used.address))
                    .or_default()
                    .push(draft.subject.join(&option.reach.0));
                request.attributes.insert((used.block, used.path.first_key()));
                request.holds_for_all_inputs |= used.holds_for_all_inputs();
                request.is_private &= used.is_alone();
            }
        }
        let refused_in = |environment: &Arc<Environment>| {
            // What holds for unknown inputs holds for all, so the other environments need no search.
            let is_due =
                |it: &&EditRequest| !it.is_private && (environment.inputs.is_none() || !it.holds_for_all_inputs);
            let mut due: Vec<&EditRequest> = requests.values().filter(is_due).collect();
            if !due.is_empty()
                && let Some(found) =
                    value_uses(&Deployment::new(modules, environment.clone()), due.iter().map(|it| it.option.watched))
            {
                due.retain(|it| {
                    found.get(&it.option.watched).into_iter().flatten().any(|used| !it.suits(used, environment))
                });
            }
            Vec::from_iter(due.into_iter().map(|request| &request.option.splices[..]))
        };
        let mut allowed: HashSet<_> = requests.keys().copied().collect();
        for refused in parallel::map(environments, refused_in).into_iter().flatten() {
            allowed.remove(refused);
        }
        Self(allowed)
    }

    pub fn has(&self, option: &EditOption) -> bool {
        self.0.contains(&option.splices[..])
    }
}

impl EditRequest<'_> {
    fn suits(&self, value_use: &ValueUse, environment: &Environment) -> bool {
        let asked = self.asked.get(&(environment, &value_use.address));
        if asked.is_some_and(|paths| paths.iter().any(|path| path.overlaps(&value_use.path))) {
            return true;
        }
        // With unknown inputs, an attribute cannot ask for what it asks for with the real ones.
        if environment.inputs.is_none()
            && !self.holds_for_all_inputs
            && self.attributes.contains(&(value_use.block, value_use.path.first_key()))
        {
            return true;
        }
        match (&self.option.wrap, &value_use.value) {
            (Some(wrap), Some(value)) if value.is_unknown() => {
                wrap.is_idempotent() && self.attributes.iter().any(|(block, _)| *block == value_use.block)
            }
            (Some(wrap), Some(value)) => value.is_null() || wrap.gives(value, value),
            _ => false,
        }
    }
}
