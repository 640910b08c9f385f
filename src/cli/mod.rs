//! The command line: with the language server, the only code that touches files, streams or processes.
//!
//! Each command is one file with its `Args` and its `run`.

mod args;
mod completions;
mod console;
mod disk;
mod render;
pub mod threads;

use std::process::ExitCode;

use clap::{ColorChoice, Parser};

use crate::module::Problem;
use args::{Cli, Command, Common};
use console::Console;
pub use disk::Disk;

/// How a run ends. The greatest wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Clean,
    Reported,
    Failed,
}

impl Status {
    fn reported_if(there_is_something: bool) -> Self {
        if there_is_something { Self::Reported } else { Self::Clean }
    }
}

pub fn run() -> ExitCode {
    let status = threads::on_large_stack(parse_and_run)
        .unwrap_or_else(|error| Console::new(ColorChoice::Auto).finish(Err(Problem::new(error))));
    ExitCode::from(match status {
        Status::Clean => 0,
        Status::Failed => 2,
        Status::Reported => 3,
    })
}

fn parse_and_run() -> Status {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(message) => {
            // Help that meets a closed pipe is no failure.
            _ = message.print();
            return if message.use_stderr() { Status::Failed } else { Status::Clean };
        }
    };
    let console = Console::new(cli.color);
    let outcome = match cli.command {
        Command::Completions(args) => completions::run(args, &console),
    };
    console.finish(outcome)
}
