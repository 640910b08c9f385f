//! A case of `corpus/rules` holds `input/`, its findings, the edits of `fmt`, and the further edits of `fix`.
//!
//! A resource whose name starts with `noisy` must be reported, and one that starts with `quiet` must not.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::recorded::{Files, expect_edits, expect_text};
use crate::support::{Sandbox, cases_in, comments, corpus, files_in};

pub fn run(case: &Path) {
    check_reports_what_is_expected(case);
    fmt_and_fix_write_what_is_expected_and_settle(case);
    a_safe_fix_leaves_what_is_stored(case);
}

fn input(case: &Path) -> Sandbox {
    Sandbox::copy_of(&case.join("input"))
}

fn findings(sandbox: &Sandbox) -> Vec<Value> {
    let run = sandbox.run(&["check", "--format", "json"]);
    let found = run.json().as_array().unwrap().clone();
    run.exits(if found.is_empty() { 0 } else { 3 });
    found
}

fn field<'a>(finding: &'a Value, name: &str) -> &'a str {
    finding[name].as_str().unwrap_or("none")
}

fn file_of(finding: &Value) -> String {
    field(finding, "file").replace('\\', "/")
}

/// The `TYPE.NAME` that a finding is about.
fn resource_of(finding: &Value) -> String {
    let address = field(finding, "address");
    let parts: Vec<&str> = address.split('.').map(|part| part.split('[').next().unwrap()).collect();
    parts[parts.len() - 2..].join(".")
}

/// The `TYPE.NAME` of each resource whose name starts with `prefix`.
fn resources(files: &Files, prefix: &str) -> BTreeSet<String> {
    let header = regex::Regex::new(&format!(r#"resource "(\w+)" "({prefix}\w*)""#)).unwrap();
    let text: String = files.values().map(|bytes| String::from_utf8_lossy(bytes)).collect();
    header.captures_iter(&text).map(|found| format!("{}.{}", &found[1], &found[2])).collect()
}

/// The types of the data sources that a quiet resource reads.
fn lookups_of_quiet_resources(files: &Files) -> BTreeSet<String> {
    let resource = regex::Regex::new(r#"(?s)\nresource "\w+" "quiet\w*" \{.*?\n\}"#).unwrap();
    let lookup = regex::Regex::new(r"\bdata\.(\w+)\.").unwrap();
    let text: String = files.values().map(|bytes| String::from_utf8_lossy(bytes)).collect();
    let bodies = resource.find_iter(&text).map(|found| found.as_str());
    bodies.flat_map(|body| lookup.captures_iter(body)).map(|found| found[1].to_owned()).collect()
}

/// Runs a command that writes, holds it to the promises, and gives the files that it leaves.
fn rewrite(case: &Path, command: &str) -> Files {
    let sandbox = input(case);
    let before = sandbox.files();
    let run = sandbox.run(&[command]).exits(0);
    let after = sandbox.files();
    assert!(!(run.stdout + &run.stderr).contains("CANARY"), "{command} printed a secret");
    assert_eq!(comments(&after), comments(&before), "{command} lost a comment");
    sandbox.run(&[command, "--check"]).exits(0);
    sandbox.run(&["fmt", "--check"]).exits(0);
    after
}

fn check_reports_what_is_expected(case: &Path) {
    let sandbox = input(case);
    let found = findings(&sandbox);
    let line = |finding: &Value| {
        let (rule, level) = (field(finding, "rule"), field(finding, "fix"));
        format!("{}:{} {rule} {level} {}\n", file_of(finding), finding["line"], field(finding, "address"))
    };
    let listed: String = found.iter().map(line).collect();
    expect_text(&case.join("findings.txt"), &listed);

    let (files, reported) = (sandbox.files(), BTreeSet::from_iter(found.iter().map(resource_of)));
    assert_eq!(Vec::from_iter(resources(&files, "noisy").difference(&reported)), [""; 0], "not reported");
    assert_eq!(Vec::from_iter(resources(&files, "quiet").intersection(&reported)), [""; 0], "reported");
    assert!(!sandbox.run(&["check"]).stdout.contains("CANARY"), "check printed a secret");
}

fn fmt_and_fix_write_what_is_expected_and_settle(case: &Path) {
    // So every change is a fix, and none is layout.
    input(case).run(&["fmt", "--check", "--layout-only"]).exits(0);
    let formatted = rewrite(case, "fmt");
    expect_edits(&case.join("fmt.diff"), &input(case).files(), &formatted);
    expect_edits(&case.join("fix.diff"), &formatted, &rewrite(case, "fix"));
}

fn a_safe_fix_leaves_what_is_stored(case: &Path) {
    let sandbox = input(case);
    let safe = findings(&sandbox).into_iter().filter(|finding| finding["fix"] == "safe");
    let folders = BTreeSet::from_iter(safe.map(|finding| sandbox.path(file_of(&finding)).with_file_name("")));
    let stored = |folder: &PathBuf| {
        let module = sandbox.run(&["json", "--resolve", folder.to_str().unwrap()]).exits(0).json();
        // A value that `count.index` picks is unknown in the JSON, and so is printed as written.
        let bodies =
            module["resource"].as_object().unwrap().values().flat_map(|by_name| by_name.as_object().unwrap().values());
        let bodies = bodies.filter(|body| !body.to_string().contains("count.index]"));
        serde_json::to_string_pretty(&Vec::from_iter(bodies)).unwrap()
    };
    let before: Vec<String> = folders.iter().map(stored).collect();
    sandbox.run(&["fmt"]).exits(0);
    for (folder, before) in folders.iter().zip(before) {
        let after = stored(folder);
        assert!(before == after, "{}", similar::TextDiff::from_lines(&before, &after).unified_diff());
    }
}

/// Their cases are edits, in `tests/it`.
const NEED_TWO_SIDES: [&str; 1] = ["missing-moved"];

pub fn every_entry_has_a_case_each_way() {
    let found: Vec<Value> = cases_in(&corpus("rules")).iter().flat_map(|case| findings(&input(case))).collect();
    let quiet = resources(&files_in(&corpus("rules")), "quiet");
    let read_by_quiet = lookups_of_quiet_resources(&files_in(&corpus("rules")));
    let manual = Sandbox::with(&[]).run(&["rules", "--markdown"]).exits(0).stdout;
    for rule in manual.lines().filter_map(|line| line.strip_prefix("## ")).filter(|rule| !NEED_TWO_SIDES.contains(rule))
    {
        assert!(found.iter().any(|finding| finding["rule"] == rule), "{rule} never fires");
    }
    for (path, bytes) in files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("data/packs")) {
        let pack = hcl::parse(std::str::from_utf8(&bytes).unwrap()).unwrap();
        for entry in pack.blocks() {
            let get = |name: &str| {
                let attribute = entry.body.attributes().find(|attribute| attribute.key() == name)?;
                serde_json::to_value(hcl::Value::from(attribute.expr.clone())).ok()
            };
            let Some(Value::String(why)) = get("why") else { continue };
            let is_about = |resource: &String| {
                let names =
                    |list: Value| list.as_array().unwrap().iter().any(|it| it == resource.split('.').next().unwrap());
                get("resources").is_none_or(names)
            };
            let fires = |finding: &Value| field(finding, "why").contains(&why) && is_about(&resource_of(finding));
            let never_rotates = entry.identifier() == "lookup" && entry.body.blocks().next().is_none();
            let needs_plan =
                never_rotates || entry.identifier() == "unmanaged" || get("placeholders").or(get("no_fix")).is_some();
            // Where every version forgives all that the server does, the entry only serves `json` and `diff`.
            let is_same_in_all_versions = entry.body.blocks().all(|since| since.body.iter().next().is_none());
            let is_forgiven =
                get("same").is_some_and(|same| get("stored").is_none_or(|it| it == same)) && is_same_in_all_versions;
            if is_forgiven {
                assert!(!found.iter().any(fires), "{}: fires although it is forgiven: {why}", path.display());
            } else {
                assert!(needs_plan || found.iter().any(fires), "{}: never fires: {why}", path.display());
            }
            let has_quiet_case = match entry.labels() {
                [lookup] if entry.identifier() == "lookup" => read_by_quiet.contains(lookup.as_str()),
                _ => quiet.iter().any(is_about),
            };
            assert!(has_quiet_case, "{}: has no quiet case: {why}", path.display());
        }
    }
}
