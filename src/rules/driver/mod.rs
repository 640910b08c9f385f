//! Runs the rules on some modules, turns their drafts into findings with changes, and repeats that until all is fixed.

mod analysis;
mod choose_fix;
mod effects;
mod environments;
mod fixing;
mod job;
mod moves;
mod place;
mod shared_values;
mod suppress;
mod veto;

pub use analysis::vetoes_in;
pub use choose_fix::FixChooser;
pub use effects::WantedEffects;
pub use fixing::{Checked, Fixed, fix_until_stable};
pub use job::{FixMode, Job};
pub use suppress::{MARKER as IGNORE_MARKER, Silences};
pub use veto::Vetoes;
