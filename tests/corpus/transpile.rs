//! A case of `corpus/transpile` holds a module, and its JSON in `expected.json`.

use std::path::Path;

use crate::recorded::expect_text;
use crate::support::Sandbox;

pub fn run(case: &Path) {
    let json = Sandbox::copy_of(case).run(&["json", "--as-written"]).exits(0).stdout;
    expect_text(&case.join("expected.json"), &json);
    let again = Sandbox::with(&[("main.tf.json", &json)]).run(&["json", "--as-written"]).exits(0);
    assert_eq!(again.stdout, json, "the JSON does not convert to itself");
}
