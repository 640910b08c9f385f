//! `tfcanon migrate`: takes modules across a provider's majors.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use super::args::named_version;
use super::changes::{Changes, Preview};
use super::inputs::{Paths, with_project};
use super::render::{count, harmless};
use super::{Common, Console, Status};
use crate::commands::fmt::Depth;
use crate::files::Problem;
use crate::module::{Secrets, Version};
use crate::refactor::migrate::{MigrationOutcome, MigrationRequest, Work, migrate};

const AFTER_HELP: &str = "\
Examples:
  tfcanon migrate --to azurerm=4 --diff             Show the edits
  tfcanon migrate --to aws=6 --to helm=3            Make them, for two providers
  tfcanon migrate --to aws=6 --provider aws=4.67.0  Say where the modules start
  tfcanon migrate --to kubernetes=3 --rename-types  Leave the deprecated types too

Exit status:
  0  done
  2  an error
  3  work is left for a person; with --check, also if a file would change";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct MigrateArgs {
    /// The provider and the version to reach; a bare major means its first release
    #[arg(long, required = true, value_name = "NAME=VERSION", value_delimiter = ',', value_parser = named_version)]
    to: Vec<(String, Version)>,

    /// Also give superseded types their new names, with `moved`, or `removed` and `import`
    #[arg(long)]
    rename_types: bool,

    #[command(flatten)]
    preview: Preview,

    /// Files or folders
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,

    /// Do not enter the folders inside those given
    #[arg(long)]
    no_recursive: bool,

    /// Do not honour .gitignore
    #[arg(long)]
    no_ignore: bool,

    /// The version that the modules start from, in place of the lock file's
    #[arg(long, value_name = "NAME=VERSION", value_delimiter = ',', value_parser = named_version)]
    provider: Vec<(String, Version)>,

    /// Use this file in place of the nearest .tfcanon.hcl
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,

    /// Use only the packs that the configuration names
    #[arg(long)]
    no_builtin_packs: bool,

    /// Leave out the files and folders that this pattern matches
    #[arg(long, value_name = "GLOB")]
    exclude: Vec<String>,
}

pub fn run(args: MigrateArgs, console: &Console) -> Result<Status, Problem> {
    let MigrateArgs {
        to, preview, paths, no_recursive, no_ignore, provider, config, no_builtin_packs, exclude, ..
    } = args;
    let paths = Paths { paths, stdin_filename: None, no_recursive, no_ignore, skip_other_hcl: false, only: None };
    if paths.stdin()?.is_some() {
        return Err(Problem::new("`migrate` edits whole modules, so it cannot read stdin"));
    }
    let common = Common { provider, config, no_builtin_packs, exclude, ..Common::default() };
    let targets = to.into_iter().map(|(name, version)| (name.to_lowercase(), version)).collect();
    let request = MigrationRequest { targets, renames_types: args.rename_types };
    let (outcomes, mut problems) =
        with_project(&paths, None, &common, Depth::Rules, console, |it| migrate(it, &request))?;

    let (changes, mut total) = (Changes::new(&paths.paths, None, preview, console), MigrationOutcome::default());
    let mut modules = BTreeSet::new();
    for mut outcome in outcomes? {
        if changes.apply(&outcome.changes, &Secrets::default()) {
            for (step, times) in outcome.done {
                *total.done.entry(step).or_default() += times;
            }
            modules.extend(outcome.changes.iter().map(|change| change.path.with_file_name("")));
            let written: BTreeMap<_, _> = if preview.is_on() {
                Default::default()
            } else {
                outcome.changes.iter().map(|it| (&it.path, it)).collect()
            };
            for work in &mut outcome.work {
                if let Some(change) = written.get(&work.path) {
                    work.follow(change);
                }
            }
            total.imports += outcome.imports;
        }
        problems.extend(outcome.problems);
        total.work.extend(outcome.work);
        (total.users, total.superseded) = (total.users + outcome.users, total.superseded + outcome.superseded);
    }
    let summary = changes.finish(problems);
    total.work.sort();
    total.work.dedup();
    let edited = format!("{} in {}", count(summary.changed_files, "file"), count(modules.len(), "folder"));
    print_summary(&total, &edited, preview, console);
    Ok(summary.status.max(Status::reported_if(total.work.iter().any(|work| work.is_manual))))
}

fn print_summary(total: &MigrationOutcome, edited: &str, preview: Preview, console: &Console) {
    let (manual, notes): (Vec<_>, Vec<_>) = total.work.iter().partition(|work| work.is_manual);
    if !total.done.is_empty() {
        console.say(format!("{} {edited}:", if preview.is_on() { "Would edit" } else { "Edited" }));
        for (step, times) in &total.done {
            console.say(harmless(&format!("{times:>6}  {step}")));
        }
    } else if console.has_failed() || !manual.is_empty() {
        console.say("Nothing was edited.");
    } else {
        console.say(if total.users == 0 { "No module here uses such a provider." } else { "Nothing to migrate." });
    }
    print_work("To check, since the source cannot show whether it matters:", &notes, console);
    print_work(
        "To do by hand. These blocks and their modules' constraints stay as they are until then:",
        &manual,
        console,
    );
    let mut advice = Vec::new();
    if total.superseded > 0 {
        advice.push(format!(
            "`--rename-types` would give {} a type that is not deprecated.",
            count(total.superseded, "block")
        ));
    }
    if total.imports > 0 {
        advice.push(
            "Delete the `removed` and `import` blocks once applied: they fail where the objects do not exist.".into(),
        );
    }
    if !manual.is_empty() {
        advice.push(format!("{} left. Run this again when that is done.", count(manual.len(), "manual step")));
    } else if !total.done.is_empty() && !preview.is_on() && !console.has_failed() {
        advice.push("Next, run `terraform init -upgrade` and read the plan.".into());
    }
    if !advice.is_empty() {
        console.say(format!("\n{}", advice.join("\n")));
    }
}

/// The places that share a message stand together, above it.
fn print_work(heading: &str, work: &[&Work], console: &Console) {
    let mut by_message = indexmap::IndexMap::<_, Vec<_>>::new();
    for it in work.iter() {
        by_message.entry((&it.message, &it.evidence)).or_default().push(it);
    }
    if !work.is_empty() {
        console.say(format!("\n{heading}"));
    }
    for ((message, evidence), places) in by_message {
        let places = places.iter().map(|it| format!("  {}:{}: {}", console.show(&it.path), it.line, it.subject));
        let lines =
            places.chain([message, evidence].into_iter().filter(|it| !it.is_empty()).map(|it| format!("      {it}")));
        console.say(lines.map(|line| harmless(&line)).collect::<Vec<_>>().join("\n"));
    }
}
