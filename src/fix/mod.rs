//! Applies edits in memory, and repeats until nothing is left to fix. It writes no file.

mod apply;
mod first_reads;
mod groups;
mod job;
mod settle;

pub use groups::{Group, groups};
pub use job::{Job, Mode};
pub use settle::{Change, Checked, Fixed, settle};
