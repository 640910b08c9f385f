//! The integration tests: the real program, run on files in temporary folders.

mod command_line;
mod diff_command;
mod faults;
mod json_command;
mod json_properties;
mod reports;
mod selection;
mod support;
mod terraform_spelling;
mod transpile;
