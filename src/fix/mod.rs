//! Applies edits in memory, and repeats until nothing is left to fix. It writes no file.

mod apply;
mod called_modules;
mod first_reads;
mod format;
mod groups;
mod job;
mod settle;

pub use format::{format_file, format_job, is_source, laid_out, with_job};
pub use groups::{Group, groups};
pub use job::{Job, Mode};
pub use settle::{Change, Checked, Fixed, settle};
