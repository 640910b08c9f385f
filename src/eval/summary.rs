//! Facts about all that is inside a value. Members are shared, so walking them could take exponential time.

use super::budget::{MAX_VALUE_DEPTH, MAX_WEIGHT, STEPS_PER_OBJECT};
use super::{Data, Piece, Recipe, Type, Value};

/// The cost of walking something, and how deep that goes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extent {
    pub(super) weight: u32,
    pub(super) depth: u32,
}

impl Extent {
    pub(super) fn of_text(text: &str) -> Self {
        Self { weight: u32::try_from(text.len() / 16).unwrap_or(u32::MAX), depth: 0 }
    }

    pub(super) fn beside(self, other: Self) -> Self {
        Self { weight: self.weight.saturating_add(other.weight), depth: self.depth.max(other.depth) }
    }

    pub(super) fn wrapped(self) -> Self {
        Self { weight: self.weight.saturating_add(1), depth: self.depth + 1 }
    }

    pub(super) fn is_within_limits(self) -> bool {
        u64::from(self.weight) <= MAX_WEIGHT && self.depth <= MAX_VALUE_DEPTH
    }

    /// Of what is inside a type, measured no further than the limits.
    pub(super) fn of_type(whole: &Type) -> Self {
        let mut extent = Self::default();
        extent.add_members(whole, 1);
        extent
    }

    fn add_members(&mut self, outer: &Type, depth: u32) {
        let mut add = |member: &Type| {
            *self = self.beside(Self { weight: 1, depth });
            if !member.is_primitive() && self.is_within_limits() {
                self.add_members(member, depth + 1);
            }
        };
        match outer {
            Type::List(element) | Type::Set(element) | Type::Map(element) => add(element),
            Type::Tuple(types) => {
                for inner in types.iter() {
                    add(inner);
                }
            }
            Type::Object(types) => {
                for inner in types.values() {
                    add(inner);
                }
            }
            _ => {}
        }
    }

    pub(super) fn of_recipe(recipe: &Recipe) -> Self {
        let of_piece = |piece: &Piece| match piece {
            Piece::Text(text, _) => Self { weight: 1, depth: 0 }.beside(Self::of_text(text)),
            Piece::Hole(value, _) => value.summary().history,
        };
        match recipe {
            Recipe::Encoded(value) | Recipe::Yaml(value) | Recipe::Spliced(value) => value.summary().history,
            Recipe::Pieces(pieces) => pieces.iter().map(of_piece).fold(Self::default(), Self::beside),
            Recipe::Merged(parts) | Recipe::Picked(parts) => Summary::of(parts.iter()).history,
            // Selectors are kept alive, but never copied or printed.
            Recipe::Choice { options, selectors } => {
                Summary::of(options.iter()).history.beside(Self { weight: 0, ..Summary::of(selectors.iter()).history })
            }
            Recipe::Named(named) => Self::of_text(&named.text),
            Recipe::ModulePath | Recipe::Fails(_) => Self::default(),
        }
        .wrapped()
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Summary {
    pub extent: Extent,
    /// Of the value together with the recipes and scopes that it keeps alive, and with objects at their true cost.
    pub history: Extent,
    pub known: bool,
}

impl Summary {
    const LEAF: Self =
        Self { extent: Extent { weight: 1, depth: 0 }, history: Extent { weight: 1, depth: 0 }, known: true };

    pub fn of<'a>(members: impl Iterator<Item = &'a Value>) -> Self {
        let empty = Self { extent: Extent::default(), history: Extent::default(), known: true };
        let sum = members.map(Value::summary).fold(empty, |sum, member| Self {
            extent: sum.extent.beside(member.extent),
            history: sum.history.beside(member.history),
            known: sum.known && member.known,
        });
        Self { extent: sum.extent.wrapped(), history: sum.history.wrapped(), known: sum.known }
    }

    pub fn with(self, more: Extent) -> Self {
        Self { extent: self.extent.beside(more), history: self.history.beside(Extent { depth: 0, ..more }), ..self }
    }

    /// With no member to stand for it, the type of a collection counts itself.
    pub fn of_empty(element: &Type) -> Self {
        Self::of([].iter()).with(Extent::of_type(element).wrapped())
    }
}

impl Value {
    pub(super) fn summary(&self) -> Summary {
        let own = match &self.data {
            Data::Seq(seq) => seq.summary,
            Data::Map(map) if map.entries.is_empty() => map.summary,
            Data::Map(map) => {
                let own = Extent { weight: STEPS_PER_OBJECT as u32, depth: 0 };
                Summary { history: map.summary.history.beside(own), ..map.summary }
            }
            Data::String(text) => Summary::LEAF.with(Extent::of_text(text)),
            Data::Number(number) => Summary::LEAF.with(Extent { weight: number.weight() as u32 - 1, depth: 0 }),
            Data::Null(declared) => Summary::LEAF.with(Extent::of_type(declared)),
            Data::Unknown(scope) => {
                Summary { history: Extent { weight: 1, depth: scope.depth() }, known: false, ..Summary::LEAF }
            }
            Data::Bool(_) => Summary::LEAF,
        };
        Summary { history: own.history.beside(self.recipe_extent), ..own }
    }

    /// The steps for copying or printing the value, with the documents and alternatives inside it.
    pub fn bulk(&self) -> u64 {
        let Summary { extent, history, .. } = self.summary();
        let indentation = u64::from(extent.weight) * u64::from(extent.depth) / 32;
        u64::from(extent.weight.max(history.weight)) + indentation
    }

    /// Whether a scope may keep this value without making a chain too long to follow, or to free.
    pub(super) fn can_be_bound(&self) -> bool {
        self.summary().history.depth <= 2 * MAX_VALUE_DEPTH
    }
}
