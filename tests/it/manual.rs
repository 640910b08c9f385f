//! The manual's `console` examples print what it shows, and its links lead somewhere.

use std::env;
use std::path::Path;

use crate::support::{Run, Sandbox, TFCANON, files_in, tool};

const PAGES_WITH_SHELL: &[&str] = &["json", "migrate", "pipelines"];

#[test]
fn examples_print_what_the_manual_shows() {
    trycmd::TestCases::new().register_bin("tfcanon", Path::new(TFCANON)).case("README.md").case("docs/plans.md").run();
}

/// These use pipes, so a shell runs them, one after the other in one folder.
#[test]
#[ignore = "needs bash, git and jq"]
fn shell_examples_print_what_the_manual_shows() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    for page in PAGES_WITH_SHELL {
        let (sandbox, text) = (
            Sandbox::copy_of(&docs.join(format!("{page}.in"))),
            std::fs::read_to_string(docs.join(format!("{page}.md"))).unwrap(),
        );
        sandbox.commit();
        let folders = [Path::new(TFCANON).parent().unwrap().to_owned()]
            .into_iter()
            .chain(env::split_paths(&env::var_os("PATH").unwrap()).collect::<Vec<_>>());
        let path = env::join_paths(folders).unwrap();
        let block = |rest: &str| {
            // Inside a list, a block is indented as far as its first line is.
            let indent = format!("\n{}", &rest[..rest.find('$').unwrap()]);
            format!("\n{}", rest.split("```").next().unwrap()).replace(&indent, "\n")
        };
        let blocks = text.split("```console\n").skip(1).map(block);
        for example in blocks
            .flat_map(|block| block.split("\n$ ").skip(1).map(|it| format!("{}\n", it.trim_end())).collect::<Vec<_>>())
        {
            let (command, shown) = example.split_once('\n').unwrap();
            let run = Run::of(
                sandbox.command(tool("bash")).args(["-c", &format!("exec 2>&1; {command}")]).env("PATH", &path),
                b"",
            );
            assert_eq!(run.stdout, shown, "{page}: {command}");
        }
    }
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
