//! Runs the cases in `corpus/`. Each is a test of its own: `cargo test --test corpus rules/vault` runs one.
//!
//! With `TFCANON_RECORD=1` the expected files are written anew. Read the difference before you commit it.

mod drift;
mod migrate;
mod native;
mod recorded;
mod regressions;
mod review;
mod rules;
#[allow(dead_code, reason = "each test program uses a part of it")]
#[path = "../support/mod.rs"]
mod support;
mod transpile;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};
use support::{cases_in, corpus};

fn main() -> ExitCode {
    let mut trials = vec![trial("rules/every-entry-has-a-case", rules::every_entry_has_a_case_each_way)];
    trials.extend(each_case(&corpus("rules"), rules::run));
    trials.extend(each_case(&corpus("migrate"), migrate::run));
    trials.extend(each_case(&corpus("drift"), drift::run));
    trials.extend(each_case(&corpus("transpile"), transpile::run));
    trials.extend(each_case(&corpus("hcl"), native::run));
    trials.extend(each_case(&corpus("review"), review::run));
    for area in cases_in(&corpus("regressions")) {
        trials.extend(each_case(&area, regressions::run));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn each_case(folder: &Path, test: fn(&Path)) -> impl Iterator<Item = Trial> + use<> {
    cases_in(folder).into_iter().map(move |case: PathBuf| {
        let name = case.strip_prefix(corpus("")).unwrap().to_string_lossy().replace('\\', "/");
        trial(&name, move || test(&case))
    })
}

fn trial(name: &str, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        test();
        Ok(())
    })
}
