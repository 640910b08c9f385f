//! `tfcanon lsp`.

use std::path::Path;

use super::console::Console;
use super::{Common, Status};
use crate::files::Problem;
use crate::lsp::{self, Ending, ServerOptions};
use crate::project::config::Excludes;
use crate::system::Disk;

const AFTER_HELP: &str = "\
An editor starts this command. It formats, reports findings, offers their fixes and shows what will be stored, and \
leaves completion and navigation to terraform-ls.

Examples:
  tfcanon lsp
  tfcanon lsp --ignore rotating-image

Exit status:
  0  the editor shut it down
  1  the editor left without doing so
  2  an error";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct LspArgs {
    /// Let formatting change no value; findings and their quick fixes stay
    #[arg(long)]
    layout_only: bool,

    /// Do not mark what an edit replaces or destroys against the last commit, and so never start git
    #[arg(long)]
    no_destroy_marks: bool,

    /// Accepted because some editors always pass it
    #[arg(long = "stdio", hide = true)]
    _stdio: bool,

    /// Accepted likewise. The end of stdin already shows that the editor is gone
    #[arg(long = "clientProcessId", value_name = "ID", hide = true)]
    _client_process_id: Option<String>,

    #[command(flatten)]
    common: Common,
}

pub fn run(args: LspArgs, console: &Console) -> Result<Status, Problem> {
    let excludes = Excludes::new(&args.common.exclude, Disk::locate(Path::new(".")))?;
    match lsp::serve(ServerOptions {
        overrides: args.common.overrides(console)?,
        excludes,
        is_layout_only: args.layout_only,
        marks_destruction: !args.no_destroy_marks,
    }) {
        Ok(Ending::AfterShutdown) => Ok(Status::Clean),
        // The protocol asks for this code, which no other command has.
        Ok(Ending::Abrupt) => std::process::exit(1),
        Err(error) => Err(Problem::new(format!("the server has stopped: {error}"))),
    }
}
