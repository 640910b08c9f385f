//! The integration tests: the real program, run on files in temporary folders.

mod command_line;
mod support;
