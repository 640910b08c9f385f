//! The smallest changes after which a plan shows no difference in a value, and how far each can be trusted.

use std::collections::{BTreeMap, BTreeSet};

use super::{ReadBack, describe_versions};
use crate::eval::{PathStep, Value, ValueChange, ValuePath, changes, is_null_or_empty, to_json, with_changes};
use crate::packs::{DiffEffect, FixRestriction};

/// The limit on kinds of change. With more, their last keys are not told apart, which keeps the work linear.
const MAX_KINDS: usize = 48;

/// Changes that are made all together or not at all.
#[derive(Debug)]
pub struct Remedy {
    pub changes: Vec<ValueChange>,
    /// The positions of the read-backs that need it.
    pub wanted_by: Vec<usize>,
    /// The worst that any of those would plan; with none, the remedy only tidies.
    pub effect: Option<DiffEffect>,
    pub is_migration: bool,
    pub restriction: FixRestriction,
}

/// Which differences from the stored value get a remedy.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// The differences that the provider counts get one.
    QuietPlan,
    /// All differences get one.
    StoredSpelling,
}

pub fn remedies(written: &Value, read_backs: &[ReadBack], aim: Aim) -> Vec<Remedy> {
    let is_quiet: Vec<bool> =
        read_backs.iter().map(|read_back| read_back.candidate.is_same(written, &read_back.stored)).collect();
    let wanted_changes: Vec<Vec<ValueChange>> = (read_backs.iter().zip(&is_quiet))
        .map(|(read_back, &quiet)| match quiet {
            true if aim == Aim::StoredSpelling => changes(written, &read_back.stored),
            true => Vec::new(),
            false => needed(written, read_back),
        })
        .collect();
    let check = RemedyCheck { written, read_backs, wanted_changes: &wanted_changes };
    let remedy = |changes: Vec<ValueChange>, wanted_by: Vec<usize>, is_migration, restriction| {
        let effect =
            wanted_by.iter().filter(|&&by| !is_quiet[by]).map(|&by| read_backs[by].candidate.behaviour.effect).max();
        Remedy { changes, wanted_by, effect, is_migration, restriction }
    };

    let mut found = Vec::new();
    let mut by_path: BTreeMap<&ValuePath, (&ValueChange, Vec<usize>, bool)> = BTreeMap::new();
    for (position, wanted) in wanted_changes.iter().enumerate() {
        if read_backs[position].trace.was_migrated
            && wanted.iter().any(|change| change.new.is_none() && !change.old.as_ref().is_some_and(is_null_or_empty))
        {
            let restriction =
                FixRestriction::Review("the document no longer suits servers older than the one stated".into());
            let restriction = restriction.max(check.restriction(&wanted.iter().collect::<Vec<_>>(), &[position]));
            found.push(remedy(wanted.clone(), vec![position], true, restriction));
            continue;
        }
        for change in wanted {
            let (first, wanted_by, agreed) = by_path.entry(&change.path).or_insert((change, Vec::new(), true));
            *agreed &= first.new.as_ref().map(to_json) == change.new.as_ref().map(to_json);
            wanted_by.push(position);
        }
    }
    let wanted: Vec<&ValueChange> = by_path.values().map(|(change, ..)| *change).collect();
    let judged = |changes: &[&ValueChange]| {
        let wanted_by: BTreeSet<usize> =
            changes.iter().flat_map(|change| by_path[&change.path].1.iter().copied()).collect();
        let wanted_by = Vec::from_iter(wanted_by);
        (check.restriction(changes, &wanted_by), wanted_by)
    };
    let mut kinds: Vec<_> = by_kind(wanted).into_iter().map(|kind| (judged(&kind).0, kind)).collect();
    // A value that moves to another key is right only if it is removed and added at once.
    let is_half_of_move = |(restriction, kind): &(FixRestriction, Vec<&ValueChange>)| {
        matches!(restriction, FixRestriction::NoFix(_)) && kind[0].old.is_none() != kind[0].new.is_none()
    };
    let moves: Vec<&ValueChange> =
        kinds.iter().filter(|kind| is_half_of_move(kind)).flat_map(|(_, kind)| kind.clone()).collect();
    if moves.len() > 1
        && let (restriction @ (FixRestriction::None | FixRestriction::Review(_)), wanted_by) = judged(&moves)
    {
        kinds.retain(|kind| !is_half_of_move(kind));
        found.push(remedy(moves.into_iter().cloned().collect(), wanted_by, false, restriction));
    }
    for (restriction, kind) in kinds {
        for change in kind {
            let (_, wanted_by, agreed) = &by_path[&change.path];
            let restriction = if *agreed {
                restriction.clone()
            } else {
                FixRestriction::NoFix(format!("the stored value depends on the version; {PIN}"))
            };
            found.push(remedy(vec![change.clone()], wanted_by.clone(), false, restriction));
        }
    }
    found
}

const PIN: &str = "state the provider's version, and the server's with `--server`";

/// The changes towards the stored value without which the provider would still see a difference.
fn needed(written: &Value, read_back: &ReadBack) -> Vec<ValueChange> {
    let all = changes(written, &read_back.stored);
    let mut kinds = by_kind(all.iter().collect());
    for position in (0..kinds.len()).rev() {
        let left_out = kinds.remove(position);
        if !read_back.candidate.is_same(&with_changes(written, kinds.iter().flatten().copied()), &read_back.stored) {
            kinds.insert(position, left_out);
        }
    }
    kinds.into_iter().flatten().cloned().collect()
}

/// Groups changes that differ only in list positions and in ordinary values: a pack treats them alike.
fn by_kind(changes: Vec<&ValueChange>) -> Vec<Vec<&ValueChange>> {
    let nature = |value: &Option<Value>| match value {
        None => "absent".to_owned(),
        Some(value) => match to_json(value) {
            Some(json) if is_null_or_empty(value) || json == "0" || json == "false" => json,
            _ => format!("{:?}", std::mem::discriminant(&value.data)),
        },
    };
    let group = |keys_kept: &dyn Fn(usize) -> usize| {
        let mut kinds: BTreeMap<_, Vec<&ValueChange>> = BTreeMap::new();
        for &change in &changes {
            let keys: Vec<_> = change.path.0.iter().filter(|step| matches!(step, PathStep::Key(_))).collect();
            kinds
                .entry((keys[..keys_kept(keys.len())].to_vec(), nature(&change.old), nature(&change.new)))
                .or_default()
                .push(change);
        }
        kinds.into_values().collect::<Vec<_>>()
    };
    let coarser: [&dyn Fn(usize) -> usize; 2] = [&|all| all, &|all| all.saturating_sub(1)];
    coarser.into_iter().map(group).find(|kinds| kinds.len() <= MAX_KINDS).unwrap_or_else(|| group(&|_| 0))
}

struct RemedyCheck<'a> {
    written: &'a Value,
    read_backs: &'a [ReadBack<'a>],
    /// The changes that each read-back needs.
    wanted_changes: &'a [Vec<ValueChange>],
}

impl RemedyCheck<'_> {
    fn restriction(&self, changes: &[&ValueChange], wanted_by: &[usize]) -> FixRestriction {
        let paths: BTreeSet<&ValuePath> = changes.iter().map(|change| &change.path).collect();
        let mut losses = wanted_by.iter().flat_map(|&by| &self.read_backs[by].trace.losses);
        if let Some((_, reason)) = losses.find(|(path, _)| paths.contains(path)) {
            return FixRestriction::NoFix(format!("an edit would hide that a setting is lost: {reason}"));
        }
        let edited = with_changes(self.written, changes.iter().copied());
        let (mut harmed, mut updated) = (Vec::new(), Vec::new());
        for (ReadBack { candidate, deployed, stored, .. }, wanted) in self.read_backs.iter().zip(self.wanted_changes) {
            // Apply this version's other required changes first, so that the order of fixes does not matter.
            let settled = with_changes(self.written, wanted.iter().chain(changes.iter().copied()));
            let settles_anew =
                || candidate.store(&settled).is_ok_and(|after| candidate.is_same(&settled, &after.stored));
            match candidate.store(&edited) {
                Ok(after) if !candidate.is_equivalent(&after.deployed, deployed) => harmed.push(candidate),
                Ok(_) if candidate.is_same(&settled, stored) => {}
                Ok(_) if candidate.behaviour.effect == DiffEffect::Update && settles_anew() => updated.push(candidate),
                _ => harmed.push(candidate),
            }
        }
        let own = match (harmed.is_empty(), updated.is_empty()) {
            (false, _) if self.read_backs.len() == 1 => {
                FixRestriction::NoFix("no edit quiets the plan and deploys the same thing".into())
            }
            (false, _) => FixRestriction::NoFix(format!(
                "the edit would change the deployment with {}; {PIN}",
                describe_versions(harmed)
            )),
            (_, false) => FixRestriction::Review(format!("one in-place update with {}", describe_versions(updated))),
            _ => FixRestriction::None,
        };
        wanted_by
            .iter()
            .map(|&by| self.read_backs[by].candidate.behaviour.restriction.clone())
            .fold(own, FixRestriction::max)
    }
}
