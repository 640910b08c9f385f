//! Limits on evaluation. Past one, the value is unknown.
//!
//! Steps stand for memory as well as time: whatever is built costs a step for every hundred bytes or less.

use std::cell::Cell;

use super::Purpose;

/// The largest value, counted as in [`super::Value::weight`].
pub(super) const MAX_WEIGHT: u64 = 2_000_000;
/// The deepest value.
pub(super) const MAX_VALUE_DEPTH: u32 = 256;
/// More alternatives than this are not told apart.
pub const MAX_ALTERNATIVES: usize = 256;
/// Expressions, locals and templates that may be under evaluation at once.
pub(super) const MAX_DEPTH: u32 = 1_000;
/// Steps for one attribute.
pub(super) const STEPS_EACH: u64 = 2_000_000;
/// Steps for a whole module.
pub(super) const STEPS_IN_ALL: u64 = 8_000_000;
/// What an attribute still gets once half of those are gone, so that a few costly ones cannot starve the rest.
pub(super) const STEPS_GRANTED: u64 = 2_000;
/// Steps for making an object, beside those for its members.
pub const STEPS_PER_OBJECT: u64 = 16;

#[derive(Debug, Default)]
pub struct Budget {
    depth: Cell<u32>,
    left: Cell<u64>,
    spent: Cell<u64>,
    exceeded: Cell<bool>,
    possible_failures: Cell<u64>,
    is_large: bool,
}

impl Budget {
    /// A deployment, with all its instances, gets more than one module does.
    pub fn new(purpose: Purpose) -> Self {
        Self { is_large: purpose == Purpose::Deployment, ..Self::default() }
    }

    fn scaled(&self, steps: u64) -> u64 {
        if self.is_large { 4 * steps } else { steps }
    }

    /// Whether even the steps that every attribute is granted are gone.
    pub fn is_used_up(&self) -> bool {
        self.left_in_all() < STEPS_GRANTED
    }

    fn left_in_all(&self) -> u64 {
        self.scaled(STEPS_IN_ALL).saturating_sub(self.spent.get())
    }

    /// Whether a limit was ever hit. If so, marks may have been lost on the way.
    pub fn was_exceeded(&self) -> bool {
        self.exceeded.get()
    }

    pub(super) fn note_excess(&self) {
        self.exceeded.set(true);
    }

    /// How often an expression came out unknown. Any of those might fail in Terraform, which `try` must know.
    pub(super) fn possible_failures(&self) -> u64 {
        self.possible_failures.get()
    }

    pub(super) fn note_possible_failure(&self) {
        self.possible_failures.set(self.possible_failures.get() + 1);
    }

    /// Runs the evaluation of another declaration, whose failure is not the current expression's.
    pub(super) fn apart<T>(&self, work: impl FnOnce() -> T) -> T {
        let possible_failures = self.possible_failures.get();
        let result = work();
        self.possible_failures.set(possible_failures);
        result
    }

    /// Takes `steps`, or says that they are not there.
    pub fn spend(&self, steps: u64) -> bool {
        let left = self.left.get();
        self.left.set(left.saturating_sub(steps));
        self.spent.update(|spent| spent + steps.min(left));
        if steps > left {
            self.note_excess();
        }
        steps <= left
    }

    /// Takes `steps` for work on a finished value, if all of them are there. Sharing a value is free, using it is not.
    pub fn afford(&self, steps: u64) -> bool {
        let is_paid = self.within(|| steps <= self.left.get() && self.spend(steps)) == Some(true);
        if !is_paid {
            self.note_excess();
        }
        is_paid
    }

    /// Runs `work` one level deeper, unless depth or steps have run out.
    pub fn within<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        let depth = self.depth.get();
        if depth == 0 {
            let spent = self.spent.get();
            let share =
                self.scaled(STEPS_IN_ALL / 2).saturating_sub(spent).clamp(STEPS_GRANTED, self.scaled(STEPS_EACH));
            self.left.set(share.min(self.left_in_all()));
        }
        if depth >= MAX_DEPTH || !self.spend(1) {
            self.note_excess();
            return None;
        }
        self.depth.set(depth + 1);
        let result = work();
        self.depth.set(depth);
        Some(result)
    }
}
