//! Keeps docs/functions.md and docs/limits.md true.

use crate::eval::{budget, functions, number};

const MANUAL: &str = include_str!("../../../docs/functions.md");
const LIMITS: &str = include_str!("../../../docs/limits.md");

#[test]
fn the_manual_lists_exactly_the_functions_that_exist() {
    let table = MANUAL.split("\n## ").find(|section| section.starts_with("Functions")).unwrap();
    let rows = table.lines().filter(|line| line.starts_with('|'));
    let mut listed: Vec<&str> = rows.flat_map(|row| row.split('`').skip(1).step_by(2)).collect();
    listed.sort_unstable();
    assert_eq!(listed, Vec::from_iter(functions::names()));
}

#[test]
fn the_manual_gives_the_limits() {
    for (name, limit) in [
        ("Size of a value", budget::MAX_WEIGHT),
        ("Depth of a value", budget::MAX_VALUE_DEPTH.into()),
        ("Depth of evaluation", budget::MAX_DEPTH.into()),
        ("Steps for one attribute", budget::STEPS_EACH),
        ("Steps for one module", budget::STEPS_IN_ALL),
        ("Digits of a number", number::MAX_DIGITS as u64),
    ] {
        assert!(LIMITS.replace(',', "").contains(&format!("| {name} | {limit} |")), "{name}");
    }
}
