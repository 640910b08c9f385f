//! Runs the cases of `corpus/rules`.
//!
//! A case holds `input/`, `findings.txt`, the files that `fmt` changes in `fmt/`, and those that `fix` changes
//! further in `fix/`. A resource whose name starts with `noisy` must be reported, and one that starts with `quiet`
//! must not. With `TFCANON_RECORD=1` the expected files are written anew; read the difference before you commit it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::support::{Sandbox, comments, corpus, files_in};

type Files = BTreeMap<PathBuf, Vec<u8>>;

/// Each case has its own thread, whose name says which one failed.
fn each_case(test: impl Fn(&Path) + Sync) {
    std::thread::scope(|scope| {
        for case in cases() {
            let (name, test) = (case.file_name().unwrap().to_string_lossy().into_owned(), &test);
            std::thread::Builder::new().name(name).spawn_scoped(scope, move || test(&case)).unwrap();
        }
    });
}

fn cases() -> Vec<PathBuf> {
    fs::read_dir(corpus("rules")).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn input(case: &Path) -> Sandbox {
    Sandbox::copy_of(&case.join("input"))
}

pub fn is_recording() -> bool {
    std::env::var_os("TFCANON_RECORD").is_some()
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

/// Holds `actual` to `base` with the files of `folder` laid over it.
pub fn expect_overlay(folder: &Path, base: &Files, actual: &Files) {
    if is_recording() {
        fs::remove_dir_all(folder).ok();
        for (path, bytes) in actual.iter().filter(|(path, bytes)| base.get(*path) != Some(bytes)) {
            fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
            fs::write(folder.join(path), bytes).unwrap();
        }
    }
    let mut expected = base.clone();
    expected.extend(if folder.exists() { files_in(folder) } else { Files::new() });
    assert!(actual.keys().eq(expected.keys()), "a file came or went");
    for (path, bytes) in actual {
        let (actual, expected) = (String::from_utf8_lossy(bytes), String::from_utf8_lossy(&expected[path]));
        let difference = similar::TextDiff::from_lines(&*expected, &*actual).unified_diff().to_string();
        assert!(actual == expected, "{}:\n{difference}", folder.join(path).display());
    }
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

#[test]
fn check_reports_what_is_expected() {
    each_case(|case| {
        let sandbox = input(case);
        let found = findings(&sandbox);
        let line = |finding: &Value| {
            let (rule, level) = (field(finding, "rule"), field(finding, "fix"));
            format!("{}:{} {rule} {level} {}\n", file_of(finding), finding["line"], field(finding, "address"))
        };
        let listed: String = found.iter().map(line).collect();
        if is_recording() {
            fs::write(case.join("findings.txt"), &listed).unwrap();
        }
        assert_eq!(listed, fs::read_to_string(case.join("findings.txt")).unwrap());

        let (files, reported) = (sandbox.files(), BTreeSet::from_iter(found.iter().map(resource_of)));
        assert_eq!(Vec::from_iter(resources(&files, "noisy").difference(&reported)), [""; 0], "not reported");
        assert_eq!(Vec::from_iter(resources(&files, "quiet").intersection(&reported)), [""; 0], "reported");
        assert!(!sandbox.run(&["check"]).stdout.contains("CANARY"), "check printed a secret");
    });
}

#[test]
fn fmt_and_fix_write_what_is_expected_and_settle() {
    each_case(|case| {
        // So every change is a fix, and none is layout.
        input(case).run(&["fmt", "--check", "--layout-only"]).exits(0);
        let formatted = rewrite(case, "fmt");
        expect_overlay(&case.join("fmt"), &input(case).files(), &formatted);
        expect_overlay(&case.join("fix"), &formatted, &rewrite(case, "fix"));
    });
}

#[test]
fn a_safe_fix_leaves_what_is_stored() {
    each_case(|case| {
        let sandbox = input(case);
        let safe = findings(&sandbox).into_iter().filter(|finding| finding["fix"] == "safe");
        let folders = BTreeSet::from_iter(safe.map(|finding| sandbox.path(file_of(&finding)).with_file_name("")));
        let stored = |folder: &PathBuf| {
            let module = sandbox.run(&["json", "--resolve", folder.to_str().unwrap()]).exits(0).json();
            // A value that `count.index` picks is unknown in the JSON, and so is printed as written.
            let bodies = module["resource"]
                .as_object()
                .unwrap()
                .values()
                .flat_map(|by_name| by_name.as_object().unwrap().values());
            let bodies = bodies.filter(|body| !body.to_string().contains("count.index]"));
            serde_json::to_string_pretty(&Vec::from_iter(bodies)).unwrap()
        };
        let before: Vec<String> = folders.iter().map(stored).collect();
        sandbox.run(&["fmt"]).exits(0);
        for (folder, before) in folders.iter().zip(before) {
            let after = stored(folder);
            assert!(before == after, "{}", similar::TextDiff::from_lines(&before, &after).unified_diff());
        }
    });
}

#[test]
fn every_rule_and_every_pack_entry_has_a_case_each_way() {
    let found: Vec<Value> = cases().iter().flat_map(|case| findings(&input(case))).collect();
    let quiet = resources(&files_in(&corpus("rules")), "quiet");
    let read_by_quiet = lookups_of_quiet_resources(&files_in(&corpus("rules")));
    let manual = Sandbox::with(&[]).run(&["rules", "--markdown"]).exits(0).stdout;
    for rule in manual.lines().filter_map(|line| line.strip_prefix("## ")) {
        assert!(found.iter().any(|finding| finding["rule"] == rule), "{rule} never fires");
    }
    for (path, bytes) in files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/packs/builtin")) {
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
            assert!(needs_plan || found.iter().any(fires), "{}: never fires: {why}", path.display());
            let has_quiet_case = match entry.labels() {
                [lookup] if entry.identifier() == "lookup" => read_by_quiet.contains(lookup.as_str()),
                _ => quiet.iter().any(is_about),
            };
            assert!(has_quiet_case, "{}: has no quiet case: {why}", path.display());
        }
    }
}
