//! Compares each environment of a root with what it was in an earlier revision.

use std::sync::Arc;

use crate::files::{Files, MovedFolders};
use crate::impact::{MoveEvidence, TwinKind, alike_lookups, doubt_by_readers, twins_among};
use crate::module::{Deployment, Environment, Given, Modules, Moves, SwitchedOff, Workspace};
use crate::packs::readback::{Lowering, ProviderModels};
use crate::project::config::Settings;
use crate::project::parallel;
use crate::snapshot::{NothingAllowed, Snapshot, View, compare, moved_addresses};

/// How far a match is followed to the instances that read it. Each step costs an evaluation.
const MAX_CHAIN: usize = 32;

#[derive(Clone, Copy)]
pub struct EarlierRevision<'a> {
    pub files: &'a dyn Files,
    pub moved: &'a MovedFolders,
}

/// `open` is the root with unknown inputs. An environment that a side cannot evaluate gives no evidence.
pub fn evidence_since(
    earlier: EarlierRevision,
    files: &dyn Files,
    open: Environment,
    settings: &Settings,
) -> Vec<(Arc<Environment>, MoveEvidence)> {
    let workspaces = [earlier.files, files].map(Workspace::new);
    let [old, new] = workspaces.each_ref().map(Modules::new);
    let open = Environment { switched_off: SwitchedOff::LeftOut, ..open };
    let was_open = Environment { root: earlier.moved.earlier(&open.root).into(), ..open.clone() };
    // A called module's defaults are no evidence.
    let environments = |modules: &Modules, open: Environment, given: &Given| match open.callers.is_empty() {
        true => open.and_each_input_set(modules, given),
        false => vec![Arc::new(open)],
    };
    let (of_old, of_new) = (environments(&old, was_open, &settings.given), environments(&new, open, &settings.given));
    let evidence_of = |environment: &Arc<Environment>| {
        let is_it = |it: &&Arc<Environment>| {
            (&it.name, it.inputs.is_some()) == (&environment.name, environment.inputs.is_some())
        };
        // A module that has gained its first variable, or lost its last, has one environment on one side.
        let was = of_old
            .iter()
            .find(is_it)
            .or_else(|| of_old.iter().find(|it| it.name.is_some() && it.name == environment.name));
        let sides = [(&old, was), (&new, Some(environment))];
        Some((environment.clone(), compared(sides, &settings.provider_models)?))
    };
    parallel::map(&of_new, evidence_of).into_iter().flatten().collect()
}

/// An environment that is new has no old side.
fn compared<'w>(
    sides: [(&Modules<'w>, Option<&Arc<Environment>>); 2],
    models: &'w ProviderModels,
) -> Option<MoveEvidence> {
    let view = View::Shown { models, lowering: Lowering::AsStored, is_compared: true };
    let deployment = |side: usize, moves: Moves| {
        let (modules, environment) = sides[side];
        Some(Deployment::new(modules, environment?.clone()).with_moves(Some(moves.into())).with_schemas(models))
    };
    let take = |side, moves| deployment(side, moves).map(|it| Snapshot::take(&it, view)).unwrap_or_default();
    let today = deployment(1, Moves::default())?;
    let (mut new, mut moves) = (Snapshot::take(&today, view), Moves::stated_in(&today));
    let (mut lookups, mut round) = (Default::default(), 0);
    loop {
        let old = take(0, moves.clone());
        if old.is_incomplete() || new.is_incomplete() {
            return None;
        }
        let mut twins = twins_among(&compare(&old, &new, Some(&moves), &mut NothingAllowed).changed, &new.declared);
        let alike = alike_lookups(&old, &new, &moves);
        let unique = twins.iter().filter(|twin| twin.kind == TwinKind::Unique);
        let aliases = unique.map(|twin| (twin.old.clone(), twin.new.clone())).chain(alike.clone()).collect();
        if aliases == moves.aliases || round == MAX_CHAIN {
            doubt_by_readers(&mut twins, [&old, &new], &moves);
            let addresses = old.entries.iter().zip(moved_addresses(&old, Some(&moves)));
            let state =
                addresses.filter(|(entry, _)| entry.kind.is_resource() || entry.is_unseen_call()).map(|it| it.1);
            let knows_keys = today.environment.callers.is_empty();
            return Some(MoveEvidence { state: state.collect(), knows_keys, twins, declared: new.declared, moves });
        }
        // What reads a twin has the same values too, once the old side calls the twin by its new name.
        (moves.aliases, round) = (aliases, round + 1);
        if alike != lookups {
            new = take(1, Moves::of_aliases(alike.clone()));
            lookups = alike;
        }
    }
}
