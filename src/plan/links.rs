//! Ties each knock-on to the difference that it follows from.

use std::collections::HashMap;

use super::report::Related;
use super::{DifferenceCause, DifferenceId, PlanDifference, ResourceReport, Verdict};

/// Links the knock-ons within one resource. A knock-on with nothing to follow from becomes a change, so that nothing
/// real hides there.
pub fn link_within(report: &mut ResourceReport) {
    let is_loose = |it: &PlanDifference| it.verdict == Verdict::KnockOn && it.related.is_empty();
    let own = report.differences.iter().filter(|it| !is_loose(it));
    let root = own.min_by_key(|it| (!it.attribute.is_empty(), !it.forces_replacement, it.verdict));
    let root =
        root.map(|it| Related { source: it.source.clone(), ..Related::difference(&report.address, &it.attribute) });
    for difference in report.differences.iter_mut().filter(|it| is_loose(it)) {
        match &root {
            Some(root) => difference.related = vec![root.clone()],
            None => (difference.verdict, difference.cause) = (Verdict::Change, DifferenceCause::Unknown),
        }
    }
}

/// Links the knock-ons across the plan. It gives each knock-on the place of what it follows, and says where the chain
/// ends.
pub fn link_across(resources: &mut [ResourceReport]) {
    let live = resources.iter().enumerate().filter(|(_, it)| it.deposed.is_none());
    let positions: HashMap<_, _> = live.map(|(position, it)| (it.address.clone(), position)).collect();
    let mut leaders = HashMap::<DifferenceId, DifferenceId>::new();
    for (position, resource) in resources.iter().enumerate() {
        // Most knock-ons of a resource follow the same difference.
        let mut known = HashMap::new();
        for (number, difference) in
            resource.differences.iter().enumerate().filter(|(_, it)| it.verdict == Verdict::KnockOn)
        {
            let Some(Related { address, attribute, .. }) = difference.related.first() else { continue };
            let Some(&other) = positions.get(address) else { continue };
            let leader =
                *known.entry((other, attribute)).or_insert_with(|| leader_in(&resources[other], attribute.as_deref()));
            leaders.extend(leader.map(|leader| ((position, number), (other, leader))));
        }
    }
    let mut roots = HashMap::new();
    for (&follower, &leader) in &leaders {
        let root = root_of(follower, &leaders, &mut roots);
        let of = |(resource, difference): DifferenceId| &resources[resource].differences[difference];
        let (attribute, source) = (of(leader).attribute.clone(), of(leader).source.clone());
        let (is_from_edit, root_verdict) = (of(root).cause == DifferenceCause::Edit, of(root).verdict);
        let difference = &mut resources[follower.0].differences[follower.1];
        (difference.is_from_edit, difference.root_verdict) = (is_from_edit, root_verdict);
        (difference.related[0].attribute, difference.related[0].source) = (Some(attribute), source);
    }
}

/// The difference at `attribute`, or inside it, or else the resource's first that is no knock-on.
fn leader_in(resource: &ResourceReport, attribute: Option<&str>) -> Option<usize> {
    let is_inside = |it: &PlanDifference| {
        attribute.and_then(|name| it.attribute.strip_prefix(name)).is_some_and(|rest| rest.starts_with(['.', '[']))
    };
    let rank =
        |it: &PlanDifference| (Some(&*it.attribute) != attribute, !is_inside(it), !it.forces_replacement, it.verdict);
    (0..resource.differences.len()).min_by_key(|&at| rank(&resource.differences[at]))
}

/// Returns the difference at the end of a chain of knock-ons. Differences that follow each other in a ring end where
/// the ring closes.
fn root_of(
    start: DifferenceId,
    leaders: &HashMap<DifferenceId, DifferenceId>,
    roots: &mut HashMap<DifferenceId, DifferenceId>,
) -> DifferenceId {
    let (mut chain, mut here) = (Vec::new(), start);
    while let (None, Some(&leader)) = (roots.get(&here), leaders.get(&here)) {
        roots.insert(here, here);
        chain.push(here);
        here = leader;
    }
    let root = roots.get(&here).copied().unwrap_or(here);
    roots.extend(chain.into_iter().map(|link| (link, root)));
    root
}
