//! Runs commands on the plans in `corpus/drift`, which real providers made.

use super::{Run, Sandbox, comments, corpus, files_in};

pub fn folder(case: &str) -> std::path::PathBuf {
    corpus("drift").join(case)
}

pub fn input(case: &str) -> Sandbox {
    Sandbox::copy_of(&folder(case).join("input"))
}

/// Runs `command` followed by the case's plan, with its second plan if there is one.
pub fn run(sandbox: &Sandbox, case: &str, command: &[&str], options: &[&str]) -> Run {
    let (plan, again) = (folder(case).join("plan.json"), folder(case).join("plan-after-reapply.json"));
    let again = if again.exists() { vec!["--again", again.to_str().unwrap()] } else { Vec::new() };
    sandbox.run(&[command, &[plan.to_str().unwrap()], &again, options].concat())
}

pub fn assert_fixed(sandbox: &Sandbox, case: &str) {
    let (expected, overlay) = (input(case), folder(case).join("fixed"));
    if !overlay.exists() {
        return assert!(sandbox.files() == expected.files(), "{case} was edited");
    }
    assert_eq!(comments(&sandbox.files()), comments(&expected.files()), "{case} lost a comment");
    files_in(&overlay).iter().for_each(|(path, bytes)| expected.write(path, bytes));
    for path in expected.files().keys().filter(|path| path.extension().is_some_and(|suffix| suffix != "pub")) {
        let meaning =
            |sandbox: &Sandbox| sandbox.run(&["json", "--as-written", path.to_str().unwrap()]).exits(0).stdout;
        assert_eq!(meaning(sandbox), meaning(&expected), "{case}: {}", path.display());
    }
    sandbox.run(&["fmt", "--layout-only", "--check"]).exits(0);
}

pub fn differences(case: &str) -> Vec<serde_json::Value> {
    let report = run(&input(case), case, &["plan"], &["--format", "json"]).json();
    report["resources"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|it| it["differences"].as_array().unwrap().clone())
        .collect()
}
