//! `tfcanon rules`: what the rules and the packs know.

use std::path::{Path, PathBuf};

use super::render::harmless_lines;
use super::{Common, Console, Status};
use crate::files::Problem;
use crate::project::config::Configs;
use crate::rules;
use crate::system::Disk;

const EXAMPLES: &str = "\
Examples:
  tfcanon rules              List the rules and the packs
  tfcanon rules mac-address  Explain a rule, with its evidence";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct RulesArgs {
    /// A rule or a pack
    name: Option<String>,

    /// Print Markdown: the page of NAME, or else the whole manual of rules
    #[arg(long)]
    markdown: bool,

    /// Use this file in place of the nearest .tfcanon.hcl
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,

    /// Use only the packs that the configuration names
    #[arg(long)]
    no_builtin_packs: bool,
}

pub fn run(args: RulesArgs, console: &Console) -> Result<Status, Problem> {
    let common = Common { config: args.config, no_builtin_packs: args.no_builtin_packs, ..Common::default() };
    let here = Disk::locate(Path::new("."));
    let settings = Configs::new(common.overrides(console)?).for_folder(&Disk::new([&here]), &here)?;
    let packs = &settings.provider_models.packs;
    let text = match &args.name {
        Some(name) if args.markdown => rules::page(name, packs)?,
        Some(name) => rules::explain(name, packs)?,
        None if args.markdown => rules::manual(packs),
        None => rules::listing(packs),
    };
    console.print(harmless_lines(&text));
    Ok(Status::Clean)
}
