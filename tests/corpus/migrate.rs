//! A case of `corpus/migrate` holds `input/`, its commands, what they print, and their edits in `edits.diff`.

use std::path::Path;

use crate::recorded::{expect_edits, expect_text};
use crate::support::{Sandbox, commands, comments, with_pack};

pub fn run(case: &Path) {
    let sandbox = with_pack(Sandbox::copy_of(&case.join("input")));
    let before = sandbox.files();
    commands(case, &sandbox, &["--diff"]);
    assert!(sandbox.files() == before, "--diff wrote");

    let runs = commands(case, &sandbox, &[]);
    let said: String = runs.iter().map(|run| format!("{}exit {}\n", run.stderr, run.code.unwrap())).collect();
    expect_text(&case.join("stderr.txt"), &said.replace('\\', "/"));
    let after = sandbox.files();
    expect_edits(&case.join("edits.diff"), &before, &after);
    assert!(comments(&before).iter().all(|comment| comments(&after).contains(comment)), "a comment is lost");

    commands(case, &sandbox, &[]);
    assert!(sandbox.files() == after, "a second run edits");
}
