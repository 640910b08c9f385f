//! What the rules about relations find in the deployment that was planned.

use std::cell::OnceCell;
use std::collections::HashMap;

use crate::module::ResourceAddress;
use crate::rules::{DeploymentContext, Draft, Report, Rule};

/// The rules run when a resource first asks.
pub struct Foreseen<'d, 'w> {
    context: DeploymentContext<'d, 'w>,
    found: OnceCell<Found>,
}

struct Found {
    drafts: Vec<(Rule, Draft)>,
    /// By the address in the source of each block that takes part.
    by_block: HashMap<ResourceAddress, Vec<usize>>,
}

impl<'d, 'w> Foreseen<'d, 'w> {
    pub fn new(context: DeploymentContext<'d, 'w>) -> Self {
        Self { context, found: OnceCell::new() }
    }

    /// The findings in which the resource's block takes part, on either side.
    pub fn about(&self, address: &ResourceAddress) -> Vec<(Rule, &Draft)> {
        let Found { drafts, by_block } = self.found.get_or_init(|| self.find());
        let all = by_block.get(&address.in_source()).into_iter().flatten().map(|&at| (drafts[at].0, &drafts[at].1));
        let is_of_another = |own: &ResourceAddress| own.in_source() == address.in_source() && !own.may_be(address);
        all.filter(|(_, draft)| !is_of_another(&draft.attribute_use.address)).collect()
    }

    fn find(&self) -> Found {
        let mut report = Report::default();
        for rule in Rule::all().filter(|rule| rule.def().relation_needs.is_some()) {
            let context = DeploymentContext { rules: rule.into(), ..self.context };
            rule.def().check_deployment.inspect(|hook| report.run(rule, |report| hook(&context, report)));
        }
        let mut by_block = HashMap::<_, Vec<_>>::new();
        for (position, (_, draft)) in report.drafts.iter().enumerate() {
            for address in draft.related.iter().map(|(address, _)| address).chain([&draft.attribute_use.address]) {
                by_block.entry(address.in_source()).or_default().push(position);
            }
        }
        Found { drafts: report.drafts, by_block }
    }
}
