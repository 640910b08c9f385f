//! What the rules find in the deployment that was planned.

use std::cell::OnceCell;
use std::collections::HashMap;

use crate::module::{Deployment, ResourceAddress};
use crate::packs::readback::ProviderModels;
use crate::rules::{Draft, Report, Rule, RuleContext};

/// The rules run when a resource first asks.
pub struct PlannedFindings<'d, 'w> {
    context: RuleContext<'d, 'w>,
    found: OnceCell<DraftsByBlock>,
}

struct DraftsByBlock {
    drafts: Vec<(Rule, Draft)>,
    /// By the address in the source of each block that takes part.
    positions: HashMap<ResourceAddress, Vec<usize>>,
}

impl<'d, 'w> PlannedFindings<'d, 'w> {
    pub fn new(deployment: &'d Deployment<'w>, models: &'d ProviderModels) -> Self {
        Self { context: RuleContext::new(deployment, models), found: OnceCell::new() }
    }

    /// The findings in which the resource's block takes part, on either side.
    pub fn about(&self, address: &ResourceAddress) -> Vec<(Rule, &Draft)> {
        let (DraftsByBlock { drafts, positions }, block) =
            (self.found.get_or_init(|| self.find()), address.in_source());
        let all = positions.get(&block).into_iter().flatten().map(|&at| (drafts[at].0, &drafts[at].1));
        let is_of_another = |own: &ResourceAddress| own.in_source() == block && !own.may_be(address);
        all.filter(|(_, draft)| !draft.used.address.as_resource().is_some_and(is_of_another)).collect()
    }

    fn find(&self) -> DraftsByBlock {
        let mut report = Report::default();
        for rule in Rule::all().filter(|rule| rule.def().explain.is_some()) {
            report.run(rule, &self.context);
        }
        let mut positions = HashMap::<_, Vec<_>>::new();
        for (position, (_, draft)) in report.drafts.iter().enumerate() {
            for address in draft.related.iter().map(|(address, _)| address).chain(draft.used.address.as_resource()) {
                positions.entry(address.in_source()).or_default().push(position);
            }
        }
        DraftsByBlock { drafts: report.drafts, positions }
    }
}
