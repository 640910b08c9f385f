//! A plan in, verdicts and edits out: which differences are noise, which are real, and where they are written.

mod advice;
mod analysis;
mod base;
mod choices;
mod classify;
mod fixes;
mod input;
mod links;
mod locate;
mod mended;
mod missing_moved;
mod owners;
mod patterns;
mod planned_findings;
mod replay;
mod report;
mod resource;
mod staleness;
mod verify;

pub use advice::{CureOption, advise};
pub use analysis::{PlanAnalysis, PlanInput, PlanSource};
pub use base::BaseRevision;
pub use choices::{Choice, Choices, DifferenceId};
pub use input::{ApplyLog, Plan, States, decode, read_plans};
pub use patterns::Selector;
pub use report::{DifferenceCause, PlanDifference, PlanReport, ReplacementCause, ResourceReport, Verdict};
pub use verify::{Observation, TriedEdit};
