//! The command line: arguments in, text and an exit code out.
//!
//! Each command is one file with its arguments and its `run`.

mod args;
mod changes;
mod check;
mod completions;
mod console;
mod convert;
mod diff;
mod diff_masks;
mod fix;
mod fmt;
mod hcl;
mod inputs;
mod json;
mod lsp;
mod markdown;
mod migrate;
mod module_folders;
mod plan;
mod progress;
mod rename;
mod render;
mod report;
mod rules;
mod status;
mod terraform_fmt;
mod unified;
mod unseen;
mod variables;

use std::env;
use std::process::ExitCode;

use args::{Cli, Command, Common};
use clap::{ColorChoice, Parser};
use console::Console;
use status::Status;

use crate::files::Problem;
use crate::project::parallel;

pub fn run() -> ExitCode {
    let status = parallel::on_large_stack(parse_and_run)
        .unwrap_or_else(|error| Console::new(ColorChoice::Auto).finish(Err(Problem::new(error))));
    ExitCode::from(match status {
        Status::Clean => 0,
        Status::Failed => 2,
        Status::Reported => 3,
    })
}

fn parse_and_run() -> Status {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    match terraform_fmt::translate(&arguments, |name| env::var(name).ok()) {
        Ok(Some(invocation)) => return terraform_fmt::run(invocation),
        Err(problem) => return Console::new(ColorChoice::Auto).finish(Err(problem)),
        Ok(None) => {}
    }
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(message) => {
            // Help that meets a closed pipe is no failure.
            _ = message.print();
            return if message.use_stderr() { Status::Failed } else { Status::Clean };
        }
    };
    let console = Console::new(cli.color);
    if cli.verbose {
        let log = tracing_subscriber::fmt().with_max_level(tracing::Level::DEBUG).with_writer(std::io::stderr);
        log.without_time().with_target(false).init();
    }
    let outcome = match cli.command {
        Command::Fmt(args) => fmt::run(args, &console),
        Command::Check(args) => check::run(args, &console),
        Command::Fix(args) => fix::run(args, &console),
        Command::Plan(args) => plan::run(args, &console),
        Command::Migrate(args) => migrate::run(args, &console),
        Command::Rename(args) => rename::run(args, &console),
        Command::Rules(args) => rules::run(args, &console),
        Command::Json(args) => json::run(args, &console),
        Command::Hcl(args) => hcl::run(args, &console),
        Command::Diff(args) => diff::run(args, &console),
        Command::Lsp(args) => lsp::run(args, &console),
        Command::Completions(args) => completions::run(args, &console),
    };
    console.finish(outcome)
}
