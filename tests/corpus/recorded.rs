//! Holds what the program did to the recorded files of a case.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use similar::TextDiff;

use crate::support::is_recording;

pub type Files = BTreeMap<PathBuf, Vec<u8>>;

/// Asserts that the file at `path` holds `actual`. An empty text has no file.
pub fn expect_text(path: &Path, actual: &str) {
    if is_recording() && actual.is_empty() {
        fs::remove_file(path).ok();
    } else if is_recording() {
        fs::write(path, actual).unwrap();
    }
    let expected = fs::read_to_string(path).unwrap_or_default();
    assert!(expected == actual, "{}:\n{}", path.display(), TextDiff::from_lines(&*expected, actual).unified_diff());
}

/// Asserts that the file at `path` holds the unified diff from `before` to `after`.
pub fn expect_edits(path: &Path, before: &Files, after: &Files) {
    assert!(before.keys().eq(after.keys()), "a file came or went");
    let mut edits = String::new();
    for (file, old) in before {
        let name = file.to_string_lossy().replace('\\', "/");
        let [old, new] = [old, &after[file]].map(|bytes| String::from_utf8_lossy(bytes));
        edits += &TextDiff::from_lines(&*old, &*new).unified_diff().context_radius(1).header(&name, &name).to_string();
    }
    expect_text(path, &edits);
}
