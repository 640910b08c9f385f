//! What `check`, `fix`, `fmt` and `rules` print.

use serde_json::json;

use crate::support::{MAC_AS_STORED, MAC_AS_WRITTEN, Run, Sandbox, TFCANON, machine};

fn noisy() -> Sandbox {
    Sandbox::with(&[("main.tf", &machine("a", MAC_AS_WRITTEN))])
}

fn with_unknown_mac() -> Sandbox {
    let sandbox = noisy();
    let generated = "resource \"macaddress\" \"new\" {}\n".to_owned();
    sandbox.write("other.tf", generated + &machine("b", "macaddress.new.address"));
    sandbox
}

const ROTATING: &str = r#"data "exoscale_template" "debian" {
  name = "Linux Debian 12 (Bookworm) 64-bit"
}

resource "exoscale_compute_instance" "a" {
  template_id = data.exoscale_template.debian.id
}

resource "exoscale_compute_instance" "b" {
  template_id = data.exoscale_template.debian.id
}
"#;

#[test]
fn text_says_where_why_for_which_versions_and_what_to_do() {
    let run = noisy().run(&["check"]).exits(3).says("1 finding; `tfcanon fmt` fixes 1.");
    let parts =
        ["warning[mac-address]", "main.tf:3:19", MAC_AS_WRITTEN, "why:", "versions:", "help:", "evidence: http"];
    assert!(parts.iter().all(|part| run.stdout.contains(part)), "{}", run.stdout);
}

#[test]
fn json_has_the_promised_fields() {
    let findings = noisy().run(&["check", "--format", "json"]).exits(3).json();
    let fields = ["rule", "address", "file", "line", "column", "fix"].map(|field| &findings[0][field]);
    assert_eq!(json!(fields), json!(["mac-address", "xenorchestra_vm.a", "main.tf", 3, 19, "safe"]));
    assert!(findings[0]["message"].is_string());
}

#[test]
fn a_clean_or_failed_run_still_gives_a_report() {
    let sandbox = Sandbox::with(&[("main.tf", &machine("a", MAC_AS_STORED))]);
    sandbox.run(&["check"]).exits(0).prints("");
    sandbox.run(&["check", "--format", "json"]).exits(0).prints("[]\n");
    sandbox.pipe(&["check", "--format", "json", "-"], "a = [").exits(2).prints("[]\n");
    sandbox.write("broken.tf", "a = [");
    let run = &sandbox.run(&["check", "--format", "sarif"]).exits(2).json()["runs"][0];
    assert_eq!((&run["results"], &run["invocations"][0]["executionSuccessful"]), (&json!([]), &json!(false)));
    let annotation = sandbox.run(&["check", "--format", "github"]).exits(2).stdout;
    assert!(annotation.starts_with("::error title=tfcanon,file=broken.tf,line=1,"), "{annotation}");
}

#[test]
fn forges_get_paths_from_the_root_of_the_repository() {
    let sandbox = Sandbox::with(&[(".git/HEAD", ""), ("my infra/main.tf", &machine("a", MAC_AS_WRITTEN))]);
    let check = |format| {
        let mut command = sandbox.command(TFCANON);
        Run::of(command.current_dir(sandbox.path("my infra")).args(["check", "--format", format]), b"").exits(3)
    };
    let log = check("sarif").json();
    assert_eq!((&log["version"], &log["runs"][0]["results"][0]["ruleId"]), (&json!("2.1.0"), &json!("mac-address")));
    let region = json!({"startLine": 3, "startColumn": 19, "endLine": 3, "endColumn": 38});
    let location = json!({"artifactLocation": {"uri": "my%20infra/main.tf"}, "region": region});
    assert_eq!(log["runs"][0]["results"][0]["locations"][0]["physicalLocation"], location);
    let start = "::warning title=tfcanon mac-address,file=my infra/main.tf,line=3,endLine=3,col=19,endColumn=38::";
    assert!(check("github").stdout.starts_with(start));
}

#[test]
#[cfg(unix)]
fn users_text_is_escaped_in_every_format() {
    let source =
        machine(r"[a](b){0}%0A\n::error::\u001b[2J\u009b", &format!("{MAC_AS_WRITTEN} # \x1b[2J\u{9b}\u{202e}"));
    let sandbox = Sandbox::with(&[("a,b:\n::error::\x1b.tf", &source)]);
    let formats =
        ["text", "json", "sarif", "github"].map(|format| sandbox.run(&["check", "--format", format]).exits(3));
    for run in formats.iter().chain([&sandbox.run(&["fix", "--check"]).exits(3)]) {
        let output = format!("{}{}", run.stdout, run.stderr);
        assert!(!output.contains(['\x1b', '\u{9b}', '\u{202e}']) && !output.contains("\n::error"), "{output}");
    }
    let [_, json, sarif, github] = formats;
    assert_eq!(json.json()[0]["file"], "a,b:\n::error::\x1b.tf");
    assert!(sarif.json()["runs"][0]["results"][0]["message"]["text"].as_str().unwrap().contains(r"\[a\](b){{0}}"));
    assert_eq!(github.stdout.lines().count(), 1);
    assert!(github.stdout.contains("file=a%2Cb%3A%0A%3A%3Aerror") && github.stdout.contains("%250A"));
}

#[test]
fn rules_can_be_chosen_and_versions_given() {
    let sandbox = with_unknown_mac();
    sandbox.run(&["check", "--ignore", "mac-address"]).exits(3);
    sandbox.run(&["check", "--ignore", "mac-address,unknown-mac"]).exits(0);
    sandbox.run(&["check", "--select", "rotating-image", "--select", "impure-value"]).exits(0);
    sandbox.run(&["check", "--select", "unknown-mac", "--provider", "xenorchestra=0.26.1"]).exits(0);
    sandbox.run(&["check", "--no-builtin-packs"]).exits(0);
    sandbox.run(&["check", "--select", "mac-adress"]).exits(2).says("did you mean `mac-address`");
    sandbox.run(&["check", "--provider", "xenorchestra"]).exits(2).says("NAME=VERSION");
}

#[test]
fn fmt_points_to_fix_which_prints_the_consequences() {
    // Without a value that it might fix, `fmt` runs no rule.
    let stored = "\nresource \"vault_pki_secret_backend_role\" \"a\" {\n  ttl = \"3600\"\n}\n";
    let sandbox = Sandbox::with(&[("main.tf", &format!("{ROTATING}{stored}"))]);
    let before = sandbox.files();
    let run = sandbox.run(&["fmt"]).exits(0).prints("").says("`tfcanon fix` would do more");
    assert_eq!(run.stderr.lines().count(), 1);
    sandbox.run(&["fix", "--check"]).exits(3).prints("main.tf\n").says("Would fix 2 findings in 1 file");
    assert!(sandbox.run(&["fix", "--diff"]).exits(0).stdout.contains("+    ignore_changes = [template_id]\n"));
    assert_eq!(sandbox.files(), before);
    let run = sandbox.run(&["fix"]).exits(0).prints("main.tf\n").says("2  rotating-image");
    assert_eq!(run.stderr.matches("review: main.tf:").count(), 2);
    sandbox.run(&["fix", "--check"]).exits(0).prints("").says("Nothing to fix.");
}

#[test]
fn fix_exits_0_with_findings_left() {
    with_unknown_mac().run(&["fix"]).exits(0).says("1 finding left");
}

#[test]
fn fmt_lays_out_the_whole_file_and_fix_only_what_it_edits() {
    let untidy = |mac| format!("locals {{\na=1\n}}\n{}", machine("a", mac));
    let sandbox = Sandbox::with(&[("a.tf", &untidy(MAC_AS_WRITTEN)), ("b.tf", "locals{}\n")]);
    sandbox.pipe(&["fix", "-"], untidy(MAC_AS_WRITTEN)).exits(0).prints(&untidy(MAC_AS_STORED));
    sandbox.run(&["fmt", "--layout-only", "--check"]).exits(3).prints("a.tf\nb.tf\n");
    assert!(!sandbox.run(&["fmt", "--layout-only", "--diff"]).stdout.contains(MAC_AS_STORED));
    sandbox.run(&["fmt"]).exits(0).prints("a.tf\nb.tf\n");
    assert_eq!(sandbox.read("a.tf"), untidy(MAC_AS_STORED).replace("a=1", "  a = 1"));
}

#[test]
fn the_other_lines_of_a_variables_file_are_not_shown() {
    let sandbox = Sandbox::with(&[
        ("main.tf", &format!("variable \"mac\" {{}}\n{}", machine("a", "var.mac"))),
        ("terraform.tfvars", &format!("key = \"secret\"\nmac = {MAC_AS_WRITTEN}\n")),
    ]);
    let diff = format!("@@ -2 +2 @@\n-mac = {MAC_AS_WRITTEN}\n+mac = {MAC_AS_STORED}\n");
    sandbox
        .run(&["fix", "--diff"])
        .exits(0)
        .prints(&format!("--- old/terraform.tfvars\n+++ new/terraform.tfvars\n{diff}"));
    sandbox.write("terraform.tfvars", "key = \"secret\n");
    assert!(!sandbox.run(&["fmt"]).exits(2).says("terraform.tfvars:1:").stderr.contains("secret"));
}

#[test]
fn rules_are_listed_and_explained() {
    let sandbox = Sandbox::with(&[]);
    assert!(sandbox.run(&["rules"]).exits(0).stdout.contains("rotating-image"));
    assert!(sandbox.run(&["rules", "mac-address"]).exits(0).stdout.contains("https://"));
    sandbox.run(&["rules", "mac-adress"]).exits(2).says("did you mean");
}

#[test]
fn fmt_says_on_stderr_which_values_it_changed() {
    let sandbox = Sandbox::with(&[("main.tf", &machine("a", MAC_AS_WRITTEN))]);
    sandbox
        .run(&["fmt"])
        .exits(0)
        .prints("main.tf\n")
        .says("main.tf:3")
        .says("xenorchestra_vm.a")
        .says("network[0].mac_address");
    assert_eq!(sandbox.run(&["fmt"]).exits(0).stderr, "");
}

#[test]
fn sarif_describes_each_rule_and_escapes_only_what_could_be_a_link() {
    let keyed = machine("a", MAC_AS_WRITTEN).replacen("{\n", "{\n  for_each = toset([\"[x](y)\"])\n", 1);
    let sandbox = Sandbox::with(&[("a/main.tf", &machine("a", MAC_AS_WRITTEN)), ("b/main.tf", &keyed)]);
    let run = &sandbox.run(&["check", "--format", "sarif"]).exits(3).json()["runs"][0];
    let text = |value: &serde_json::Value| value["text"].as_str().unwrap().to_owned();
    assert!(text(&run["results"][0]["message"]).contains("`network[0].mac_address`"));
    assert!(text(&run["results"][1]["message"]).contains(r"\[x\](y)"));
    for rule in run["tool"]["driver"]["rules"].as_array().unwrap() {
        assert!(
            (text(&rule["shortDescription"]).len() + 20..=1024).contains(&text(&rule["fullDescription"]).len()),
            "{rule}"
        );
    }
}
