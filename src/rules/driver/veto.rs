//! The one veto on `ignore_changes`: an entry is not added where some instance sets that value on purpose.

use std::collections::HashSet;

use crate::module::Workspace;
use crate::rules::{Draft, IgnoreTarget, Rule};

pub(super) const REASON: &str = "a real change of this value, here or in another instance, would be ignored too";

#[derive(Debug, Default)]
pub struct Vetoes(HashSet<IgnoreTarget>);

impl FromIterator<IgnoreTarget> for Vetoes {
    fn from_iter<I: IntoIterator<Item = IgnoreTarget>>(targets: I) -> Self {
        Self(targets.into_iter().collect())
    }
}

impl Vetoes {
    pub fn forbid(&self, target: &IgnoreTarget) -> bool {
        self.0.contains(target)
    }

    pub fn add(&mut self, others: &Vetoes) {
        self.0.extend(others.0.iter().cloned());
    }

    pub(super) fn forbid_draft(&self, workspace: &Workspace, draft: &Draft) -> bool {
        draft.ignore_target(workspace).is_some_and(|target| self.forbid(&target))
    }

    /// Drops the drafts about a fallback that no set of inputs uses, as in `coalesce(var.image, data.a.b.id)`.
    pub(super) fn drop_unused_fallbacks(&self, workspace: &Workspace, drafts: &mut Vec<(Rule, Draft)>) {
        let place = |draft: &Draft| (draft.used.block, draft.used.path.clone());
        let with_inputs = drafts.iter().filter(|(_, draft)| !draft.used.holds_for_all_inputs());
        let with_inputs: HashSet<_> = with_inputs.map(|(_, draft)| place(draft)).collect();
        drafts.retain(|(_, draft)| !self.forbid_draft(workspace, draft) || with_inputs.contains(&place(draft)));
    }
}
