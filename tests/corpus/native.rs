//! A case of `corpus/hcl` holds a module in JSON syntax, and its native syntax in `expected.txt`.

use std::path::Path;

use crate::recorded::expect_text;
use crate::support::Sandbox;

pub fn run(case: &Path) {
    let run = Sandbox::copy_of(case).run(&["hcl"]).exits(0);
    assert_eq!(run.stderr, "");
    expect_text(&case.join("expected.txt"), &run.stdout);
    Sandbox::with(&[("main.tf", &run.stdout)]).run(&["fmt", "--check", "--layout-only"]).exits(0);
}
