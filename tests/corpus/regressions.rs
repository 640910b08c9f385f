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

use std::fs;
use std::path::Path;

use serde::Deserialize;

use crate::support::{Run, Sandbox};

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

fn run_line(sandbox: &Sandbox, command: &str) -> Run {
    sandbox.run(&command.split(' ').collect::<Vec<_>>())
}

fn faults(case: &Path, expected: &Expectation) -> Vec<String> {
    let sandbox = Sandbox::copy_of(case);
    fs::remove_file(sandbox.path("case.json")).unwrap();
    fs::create_dir(sandbox.path(".git")).unwrap();
    let (before, mut result) = (sandbox.files(), run_line(&sandbox, &expected.run));
    let mut faults = Vec::new();
    if !expected.exit.as_deref().unwrap_or(&[0, 3]).contains(&result.code.unwrap()) {
        faults.push(format!("it ended with {:?}: {}", result.code, result.stderr));
    }
    if let Some(command) = &expected.then {
        result = run_line(&sandbox, command).exits(0);
    }
    let after = sandbox.files();
    let edited = expected.unchanged.iter().filter(|name| before[Path::new(name)] != after[Path::new(name)]);
    faults.extend(edited.map(|name| format!("{name} was edited")));
    let sources = after.iter().filter(|(path, _)| path.extension().is_some_and(|it| it == "tf" || it == "tfvars"));
    let source: String = sources.map(|(_, bytes)| String::from_utf8_lossy(bytes)).collect();
    for (text, has, lacks) in [
        (source, &expected.source_has, &expected.source_lacks),
        (result.stdout + &result.stderr, &expected.output_has, &expected.output_lacks),
    ] {
        faults.extend(has.iter().filter(|part| !text.contains(*part)).map(|part| format!("no `{part}` in:\n{text}")));
        faults.extend(lacks.iter().filter(|part| text.contains(*part)).map(|part| format!("`{part}` is in:\n{text}")));
    }
    faults
}

pub fn run(case: &Path) {
    let runs: Vec<Expectation> = serde_json::from_slice(&fs::read(case.join("case.json")).unwrap()).unwrap();
    assert!(!runs.is_empty());
    for expected in runs {
        let found = faults(case, &expected);
        assert!(found.is_empty(), "`{}`: {}", expected.run, found.join("\n"));
    }
}
