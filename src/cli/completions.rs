//! `tfcanon completions`.

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, Console, Status};
use crate::files::Problem;

const EXAMPLES: &str = "\
Examples:
  tfcanon completions bash > ~/.local/share/bash-completion/completions/tfcanon
  tfcanon completions fish > ~/.config/fish/completions/tfcanon.fish";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct CompletionsArgs {
    shell: Shell,
}

pub fn run(args: CompletionsArgs, console: &Console) -> Result<Status, Problem> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "tfcanon", &mut script);
    console.print(script);
    Ok(Status::Clean)
}
