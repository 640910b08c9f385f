//! Finds the element or the block of the source that a plan's text shows a part of.

use super::tree::{Element, Entry, Printed, Sign};
use crate::eval::{Value, from_json};

/// Comparing each with each takes too long beyond this.
const MAX_PAIRS: usize = 250_000;

/// For each of the `shown` entries, the position of its element in `source`. `None` if that is not clear.
///
/// An empty block that is added gets none, since providers built on the older SDK plan one beside a changed block.
pub(super) fn positions_in(source: &[Value], shown: &[&Entry]) -> Option<Vec<Option<usize>>> {
    if let ([_], [_]) = (source, shown) {
        return Some(vec![Some(0)]);
    }
    // A list shows its elements in order, and a set shows all of each one that comes.
    if source.len() == shown.len() && shown.iter().zip(source).all(|(entry, it)| agreement(entry, it).is_some()) {
        return Some((0..source.len()).map(Some).collect());
    }
    if source.len().saturating_mul(shown.len()) > MAX_PAIRS {
        return None;
    }
    let (mut is_taken, mut found) = (vec![false; source.len()], vec![None; shown.len()]);
    let scores = Vec::from_iter(shown.iter().map(|entry| Vec::from_iter(source.iter().map(|it| agreement(entry, it)))));
    // Those that show the most choose first.
    let mut order = Vec::from_iter(0..shown.len());
    order.sort_by_key(|at| std::cmp::Reverse(scores[*at].iter().max()));
    for at in order {
        let free = (0..source.len()).filter(|other| !is_taken[*other] && scores[at][*other].is_some());
        found[at] = free.min_by_key(|other| (std::cmp::Reverse(scores[at][*other]), *other));
        let is_phantom = shown[at].sign == Sign::Added
            && matches!(&shown[at].value, Printed::Object(it) if it.attributes.is_empty() && it.blocks.is_empty());
        match found[at] {
            Some(other) if !is_phantom || source[other].members().next().is_none() => is_taken[other] = true,
            _ if is_phantom => found[at] = None,
            _ => return None,
        }
    }
    // Another that fits as well may be the one that is meant. Of one that is added, an equal will do.
    let has_rival = |(at, chosen): (usize, &Option<usize>)| {
        let Some(chosen) = *chosen else { return false };
        let counts = |other: usize| {
            shown[at].sign == Sign::Changed || !(is_taken[other] || source[other].same_json(&source[chosen]))
        };
        (0..source.len()).any(|other| other != chosen && scores[at][other] >= scores[at][chosen] && counts(other))
    };
    (!found.iter().enumerate().any(has_rival)).then_some(found)
}

/// The number of planned values in `entry` that `source` has too. `None` if it has another for one of them.
pub(super) fn agreement(entry: &Entry, source: &Value) -> Option<usize> {
    let best = |entry: &Entry, among: &[Value]| match entry.planned() {
        Some(_) if among.len() <= MAX_PAIRS.isqrt() => among.iter().map(|it| agreement(entry, it)).max().flatten(),
        _ => Some(0),
    };
    match entry.planned() {
        _ if source.is_unknown() || source.is_null() => Some(0),
        Some(Printed::Scalar(json)) => match from_json(json).to_text().zip(source.to_text()) {
            Some((planned, written)) => planned.eq_ignore_ascii_case(&written).then_some(1),
            None => Some(0),
        },
        Some(Printed::Object(object)) => {
            let of_attributes = object
                .attributes
                .iter()
                .map(|(name, entry)| source.get(name).map_or(Some(0), |it| agreement(entry, it)));
            let of_blocks = object.blocks.iter().map(|block| {
                source.get(&block.name).and_then(Value::items).map_or(Some(0), |among| best(&block.entry, among))
            });
            of_attributes.chain(of_blocks).sum()
        }
        Some(Printed::List(elements)) => {
            let of_element = |element: &Element| match (element, source.items()) {
                (Element::Shown(entry), Some(among)) => best(entry, among),
                _ => Some(0),
            };
            elements.iter().map(of_element).sum()
        }
        _ => Some(0),
    }
}
