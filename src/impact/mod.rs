//! What a change of the source will do, for a deployment that matches the old side. No state and no plan is at hand.

mod action;
mod arguments;
mod interface;
mod moved_blocks;
mod outcomes;
mod twins;

pub use action::{Action, ActionCause, InstanceAction, impact_of};
pub use interface::{CallerBreak, breaks_for_callers};
pub use moved_blocks::{MoveChoice, MoveEvidence, MoveRefusal, choose_moved_blocks};
pub use twins::{Twin, TwinKind, alike_lookups, doubt_by_readers, pair_off, twins_among};
