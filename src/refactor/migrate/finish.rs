//! Raises the constraints of the modules that have no manual work left, nor call one that has.

use std::collections::BTreeSet;

use super::linked_module::with_descendants;
use super::route::Route;
use super::survey::{Survey, Surveyor};
use super::{FollowUp, LinkedModule, MigrationOutcome, constraint};
use crate::edit::Splices;
use crate::module::Versions;
use crate::syntax::quote;

pub fn constrain(surveyor: &Surveyor, survey: &Survey, splices: &mut Splices, outcome: &mut MigrationOutcome) {
    // Each holds pairs of a module's index and a target.
    let (mut unfinished, mut edited) = (BTreeSet::new(), BTreeSet::new());
    for (&(module_index, _), task) in &survey.tasks {
        if task.is_held() {
            unfinished.insert((module_index, task.target));
        }
        if !task.done.is_empty() {
            edited.insert((module_index, task.target));
        }
    }
    edited.extend(survey.readings.iter().flat_map(|it| &it.blocks).map(|key| (key.0, survey.tasks[key].target)));
    unfinished.extend(
        survey.unedited_blocks.iter().filter(|it| it.follow_up.is_manual).map(|it| (it.module_index, it.target)),
    );
    for (at, routes) in surveyor.routes.iter().enumerate() {
        unfinished.extend(routes.iter().filter(|route| route.start.is_none()).map(|route| (at, route.target)));
    }
    for (at, linked) in surveyor.modules.iter().enumerate() {
        let mut unconstrained = Vec::new();
        for route in surveyor.routes[at].iter().filter(|route| route.is_under_way()) {
            let (name, is_edited) = (&route.local_name, edited.contains(&(at, route.target)));
            if is_edited && let Some(note) = start_version_note(linked, route) {
                outcome.work.push(note.about(&format!("provider.{name}")));
            }
            if with_descendants(surveyor.modules, at).iter().any(|below| unfinished.contains(&(*below, route.target))) {
                continue;
            }
            let home = constraint::home(linked, name).filter(|it| it.tree.source().is_utf8());
            let is_added = is_edited
                && constraint::stated(linked, name).is_empty()
                && home.is_some_and(|file| surveyor.obstacle_in(file).is_none());
            if is_added {
                unconstrained.push(route);
            }
            if is_added || raise(surveyor, linked, route, is_edited, splices, outcome) {
                *outcome.done.entry(format!("provider.{name}: the constraint asks for {}", route.to)).or_default() += 1;
            }
        }
        constraint::add(linked, &unconstrained, splices);
    }
}

/// Whether any constraint was raised.
fn raise(
    surveyor: &Surveyor,
    linked: &LinkedModule,
    route: &Route,
    is_edited: bool,
    splices: &mut Splices,
    outcome: &mut MigrationOutcome,
) -> bool {
    let mut has_raised = false;
    for (file, span) in constraint::stated(linked, &route.local_name) {
        let old = file.tree.unquoted(span);
        let Some(new) = constraint::raised(&old, route.to).map(|it| quote(&it)) else { continue };
        match surveyor.obstacle_in(file) {
            Some(_) if !is_edited && Versions::of(&old).allows(route.to) => {}
            Some(obstacle) => {
                let follow_up =
                    FollowUp::manual(file, span, format!("the constraint should be {new}, but {obstacle}."));
                outcome.work.push(follow_up.about(&format!("provider.{}", route.local_name)));
            }
            None => {
                splices.put(file, span, new);
                has_raised = true;
            }
        }
    }
    has_raised
}

/// `--provider` wins, since a bot may have raised the constraint alone. But the module may be upgraded already.
fn start_version_note<'w>(linked: &LinkedModule<'w>, route: &Route) -> Option<FollowUp<'w>> {
    let (start, stated) = (route.start?, constraint::stated(linked, &route.local_name));
    let is_past = |text: &str| !Versions::of(text).allows_some(Default::default(), Some(start.next_major()));
    let (file, span) = stated.into_iter().find(|(file, span)| is_past(&file.tree.unquoted(*span)))?;
    let message = format!(
        "This rules out {start}, from which the module was migrated. If it is deployed with the newer major already, \
         undo these edits: an old default would change it."
    );
    Some(FollowUp { is_manual: false, ..FollowUp::manual(file, span, message) })
}
