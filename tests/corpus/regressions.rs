//! A case of `corpus/regressions` is a small input that shows one kind of fault.
//!
//! A case's `case.json` lists runs, each on a fresh copy:
//!
//! | Key | Holds |
//! |---|---|
//! | `run` | The arguments |
//! | `then` | A second command, whose output is checked in place of the first's |
//! | `exit` | The allowed exit codes; 0 and 3 by default |
//! | `unchanged` | Files that must keep their bytes |
//! | `source_has`, `source_lacks` | Text in the source files afterwards |
//! | `output_has`, `output_lacks` | Text in stdout and stderr |
//!
//! A run that says what must not happen also says what must: one that a program which does nothing would pass is
//! refused. Where the right answer is silence, a `control.tf` beside the input holds something harmless that must be
//! fixed or reported. Do not quote the proof's reasons: name the rule, the address, or "not fixed for you".

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::support::{Run, Sandbox, files_in};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Expectation {
    run: String,
    then: Option<String>,
    exit: Option<Vec<i32>>,
    unchanged: Vec<String>,
    source_has: Vec<String>,
    source_lacks: Vec<String>,
    output_has: Vec<String>,
    output_lacks: Vec<String>,
}

type Files = BTreeMap<PathBuf, Vec<u8>>;

/// What a run left behind.
struct Outcome {
    code: i32,
    output: String,
    files: Files,
}

fn run_line(sandbox: &Sandbox, command: &str) -> Run {
    sandbox.run(&command.split(' ').collect::<Vec<_>>())
}

/// Runs tfcanon on a fresh copy of the case.
fn outcome_of(case: &Path, expected: &Expectation) -> Outcome {
    let sandbox = Sandbox::copy_of(case);
    fs::remove_file(sandbox.path("case.json")).unwrap();
    fs::create_dir(sandbox.path(".git")).unwrap();
    let mut result = run_line(&sandbox, &expected.run);
    let code = result.code.unwrap();
    if let Some(command) = &expected.then {
        result = run_line(&sandbox, command).exits(0);
    }
    Outcome { code, output: result.stdout + &result.stderr, files: sandbox.files() }
}

/// The text of all `.tf` and `.tfvars` files.
fn source_in(files: &Files) -> String {
    let mut source = String::new();
    for (path, bytes) in files {
        if path.extension().is_some_and(|it| it == "tf" || it == "tfvars") {
            source += &String::from_utf8_lossy(bytes);
        }
    }
    source
}

/// Each way in which the outcome is not what was expected.
fn faults(before: &Files, outcome: &Outcome, expected: &Expectation) -> Vec<String> {
    let mut faults = Vec::new();
    if !expected.exit.as_deref().unwrap_or(&[0, 3]).contains(&outcome.code) {
        faults.push(format!("it ended with {}: {}", outcome.code, outcome.output));
    }
    for name in &expected.unchanged {
        if before[Path::new(name)] != outcome.files[Path::new(name)] {
            faults.push(format!("{name} was edited"));
        }
    }
    for (text, has, lacks) in [
        (&source_in(&outcome.files), &expected.source_has, &expected.source_lacks),
        (&outcome.output, &expected.output_has, &expected.output_lacks),
    ] {
        for part in has {
            if !text.contains(part) {
                faults.push(format!("no `{part}` in:\n{text}"));
            }
        }
        for part in lacks {
            if text.contains(part) {
                faults.push(format!("`{part}` is in:\n{text}"));
            }
        }
    }
    faults
}

pub fn run(case: &Path) {
    let runs: Vec<Expectation> = serde_json::from_slice(&fs::read(case.join("case.json")).unwrap()).unwrap();
    assert!(!runs.is_empty());
    let before = files_in(case);
    // What a program that does nothing leaves behind.
    let idle = Outcome { code: 0, output: String::new(), files: before.clone() };
    for expected in runs {
        if faults(&before, &idle, &expected).is_empty() {
            panic!("`{}`: a program that does nothing would pass; say what must happen too", expected.run);
        }
        let found = faults(&before, &outcome_of(case, &expected), &expected);
        assert!(found.is_empty(), "`{}`: {}", expected.run, found.join("\n"));
    }
}
