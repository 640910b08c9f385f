//! A plan in, verdicts and edits out: which differences are noise, which are real, and where they are written.

mod adopt;
mod describe;
mod evidence;
mod intent;
mod judge;
mod leaves;
mod likeness;
mod locate;
mod read;
mod report;
mod review;
mod secrets;
mod staleness;
mod states;
mod suggest;
mod vouch;
mod wrong_input;

pub use read::Plan;
pub use report::{Action, Difference, ResourceReport, Verdict};
pub use review::{Question, Review};
pub use secrets::Secrets;
pub use states::States;
pub use wrong_input::decode;
