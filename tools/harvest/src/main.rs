//! Turns a provider's binary into a table for tfcanon, by asking it to plan made-up changes.

mod mock;
mod plugin;
mod probe;
mod profile;
mod protocol;
mod provider;
mod schema;
mod table;
mod value;

use std::collections::BTreeMap;
use std::fs;
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Parser;

use mock::Mock;
use probe::{Facts, Probe};
use profile::Profile;
use provider::Provider;

/// Asks a Terraform provider for its defaults and for what replaces, and writes a table for tfcanon.
///
/// The provider gets no credentials and none of your configuration, and is pointed at a mock on loopback.
#[derive(Parser)]
#[command(version)]
struct Args {
    /// The provider's program, as under .terraform/providers
    binary: PathBuf,

    /// Write the table here, and not to stdout
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Such as acme/cloud [default: from the program's path]
    #[arg(long, value_name = "NAMESPACE/NAME")]
    source: Option<String>,

    /// Such as 1.4.0 [default: from the program's path]
    #[arg(long, value_name = "VERSION")]
    release: Option<String>,

    /// Made-up settings and bases, for a provider that plans nothing without them
    #[arg(long, value_name = "FILE")]
    profile: Option<PathBuf>,

    /// Take only these types of resource
    #[arg(long, value_name = "TYPE", value_delimiter = ',')]
    only: Vec<String>,

    /// Say of each type what got no verdict, and why
    #[arg(long)]
    verbose: bool,
}

type FactsByType<'a> = BTreeMap<&'a str, BTreeMap<String, Facts>>;

fn main() -> ExitCode {
    match run(&Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn run(args: &Args) -> Result<()> {
    let binary = std::path::absolute(&args.binary)?;
    let (source, version) =
        identity(args, &binary).context("the path does not say which provider this is; give --source and --release")?;
    let scratch = tempfile::tempdir()?;
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let profile = Profile::load(&source, args.profile.as_deref(), listener.local_addr()?)?;
    let mock = Mock::start(listener, scratch.path(), profile.answers.clone())?;
    for (name, text) in &profile.files {
        ensure!(
            Path::new(name).is_relative() && !name.contains(".."),
            "the profile's file {name} lies outside its folder"
        );
        let path = scratch.path().join(name);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        fs::write(path, text)?;
    }
    let mut provider = Provider::read(&binary, scratch.path(), &mock, &profile)?;
    if !args.only.is_empty() {
        provider.types.retain(|(kind, name), _| *kind == "resource" && args.only.contains(name));
    }
    let (facts, none) = (probe_all(&provider, args.verbose)?, BTreeMap::new());

    let mut text = table::header(&source, &version);
    for ((kind, name), (declared, is_deprecated)) in &provider.types {
        let facts = facts.get(name.as_str()).filter(|_| *kind == "resource").unwrap_or(&none);
        text += &table::section(kind, name, declared, *is_deprecated, facts);
    }
    if args.only.is_empty() {
        text += &table::section(
            "provider",
            source.rsplit('/').next().unwrap_or(&source),
            &provider.own_block,
            false,
            &none,
        );
    }
    match &args.output {
        Some(path) => fs::write(path, text).with_context(|| path.display().to_string())?,
        None => std::io::Write::write_all(&mut std::io::stdout(), text.as_bytes())?,
    }
    summarise(&facts);
    Ok(())
}

/// Terraform keeps a provider at `HOST/NAMESPACE/NAME/VERSION/PLATFORM/PROGRAM`.
fn identity(args: &Args, binary: &Path) -> Option<(String, String)> {
    let parts = Vec::from_iter(binary.iter().filter_map(|part| part.to_str()));
    let of_path = match parts[..] {
        [.., namespace, name, version, _, _] if version.starts_with(|c: char| c.is_ascii_digit()) => {
            Some((format!("{namespace}/{name}"), version.to_owned()))
        }
        _ => None,
    };
    let (source, version) = of_path.unzip();
    Some((args.source.clone().or(source)?.to_lowercase(), args.release.clone().or(version)?))
}

/// Each core gets a process of its own, since a crash ends every call that is under way.
fn probe_all<'a>(provider: &'a Provider, is_verbose: bool) -> Result<FactsByType<'a>> {
    let resources = Vec::from_iter(provider.types.iter().filter(|((kind, _), _)| *kind == "resource"));
    let next = AtomicUsize::new(0);
    let work = || -> Result<FactsByType> {
        let (mut connection, mut all) = (provider.connect()?, FactsByType::new());
        while let Some(((_, name), (declared, _))) = resources.get(next.fetch_add(1, Ordering::Relaxed)) {
            let start = Instant::now();
            let (facts, report) = Probe::new(&mut connection, name, declared).run();
            if is_verbose {
                eprintln!("{name}: {:.1} s, {report}", start.elapsed().as_secs_f64());
            }
            all.insert(name, facts);
        }
        Ok(all)
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from).min(resources.len()).min(8);
    std::thread::scope(|scope| {
        let mut all = FactsByType::new();
        for worker in Vec::from_iter((0..cores).map(|_| scope.spawn(work))) {
            all.extend(worker.join().map_err(|_| anyhow!("a worker failed"))??);
        }
        Ok(all)
    })
}

fn summarise(facts: &FactsByType) {
    let count = |holds: fn(&Facts) -> bool| facts.values().flat_map(BTreeMap::values).filter(|it| holds(it)).count();
    let planned = facts.values().filter(|of_type| of_type.values().any(|it| it.verdict.is_some())).count();
    eprintln!(
        "{planned} of {} types planned; {} defaults; {} arguments with a verdict, of which {} replace.",
        facts.len(),
        count(|it| it.default.is_some()),
        count(|it| it.verdict.is_some()),
        count(|it| it.verdict == Some(probe::Verdict::Replaces)),
    );
}
