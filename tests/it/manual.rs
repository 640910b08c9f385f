//! The manual's `console` examples print what it shows, and its links lead somewhere.

use std::path::Path;

use crate::support::{TFCANON, files_in};

#[test]
fn examples_print_what_the_manual_shows() {
    trycmd::TestCases::new().register_bin("tfcanon", Path::new(TFCANON)).case("README.md").case("docs/plans.md").run();
}

#[test]
fn links_between_pages_hold() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = files_in(&root.join("docs")).into_keys().map(|page| root.join("docs").join(page));
    for page in pages.chain([root.join("README.md")]) {
        let text = std::fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| target.ends_with(".md") && !target.contains("://")) {
            assert!(page.with_file_name(target).exists(), "{}: {target}", page.display());
        }
    }
}
