//! The line that says what was not seen, and the short forms of `check`.

use super::*;

#[test]
fn one_line_counts_what_was_not_seen_and_verbose_lists_it() {
    let calls = String::from_iter(["a", "b", "c"].map(|name| call(name, "a/b/c", "")));
    let unit = "terraform {\n  source = \"git::https://example.com/m.git?ref=v1\"\n}\n";
    let sandbox = repository(&[("root/main.tf", &calls), ("unit/terragrunt.hcl", unit)]);
    for line in ["check", "json --instances --recursive", "diff . . --instances --recursive"] {
        let stderr = run(&sandbox, line).exits(0).stderr;
        let notes = Vec::from_iter(stderr.lines().filter(|line| !line.starts_with("No differences")));
        let expected = "not seen: 3 module calls not downloaded (run `terraform init`), \
                        1 unit not downloaded (run `terragrunt init`); --verbose lists them";
        assert_eq!(notes, [expected], "{line}");
        run(&sandbox, &format!("{line} --verbose")).says("module.b: its source is not downloaded");
    }
}

#[test]
fn nothing_is_said_where_all_was_seen() {
    let sandbox = repository(&[("main.tf", &call("m", "./m", "")), ("m/main.tf", &echo("1"))]);
    assert_eq!(run(&sandbox, "check").exits(0).prints("").stderr, "");
}

#[test]
fn findings_take_one_line_each_or_are_counted_by_rule() {
    let source = machine("a", MAC_AS_WRITTEN) + &machine("b", MAC_AS_WRITTEN) + &echo("timestamp()");
    let sandbox = repository(&[("main.tf", &source)]);
    let lines = run(&sandbox, "check --format concise").exits(3).stdout;
    let starts =
        ["3:19: mac-address: xenorchestra_vm.a: ", "8:19: mac-address: xenorchestra_vm.b: ", "12:11: impure-value: "];
    assert_eq!(lines.lines().count(), starts.len(), "{lines}");
    for (line, start) in lines.lines().zip(starts) {
        assert!(line.starts_with(&format!("main.tf:{start}")), "{line}");
    }
    let table =
        "findings  safe  review  rule\n       2     2       0  mac-address\n       1     0       1  impure-value\n";
    run(&sandbox, "check --statistics").exits(3).prints(table);
    let counts = run(&sandbox, "check --statistics --format json").exits(3).json();
    assert_eq!(counts[0], json!({"rule": "mac-address", "findings": 2, "safe": 2, "review": 0}));
}
