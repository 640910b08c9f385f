//! Users' packs and configuration, and the pages that describe them.

use std::path::Path;

use crate::support::{Sandbox, corpus};

const MODULE: &str = "resource \"acme_job\" \"a\" {\n  name = \"Backup\"\n}\n";

const PACK: &str = r#"sources = ["acme/acme"]
model {
  rule      = "value-spelling"
  resources = ["acme_job"]
  paths     = ["name"]
  why       = "Names are stored in lower case."
  evidence  = "https://example.com"
  stored    = ["lower"]
}
"#;

fn with_pack(pack: &str) -> Sandbox {
    Sandbox::with(&[(".tfcanon.hcl", "packs = [\"packs\"]\n"), ("packs/acme.hcl", pack), ("main.tf", MODULE)])
}

fn page(name: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(name);
    std::fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

#[test]
fn a_mistake_in_a_pack_is_named_with_its_line_and_nothing_is_written() {
    let stored = "stored    = [\"lower\"]";
    for (right, wrong, line, words) in [
        ("[\"lower\"]", "[\"lowr\"]", 8, "`lowr` (did you mean `lower`"),
        ("stored ", "stroed ", 8, "`stroed` has no meaning here (did you mean `stored`"),
        ("evidence", "evidense", 7, "did you mean `evidence`"),
        ("  why       = \"Names are stored in lower case.\"\n", "", 2, "`why` is required"),
        ("value-spelling", "spelling", 3, "expected one of `json-document`"),
        ("[\"acme_job\"]", "\"acme_job\"", 4, "`resources`: invalid type"),
        ("[\"name\"]", "[\"name[\"]", 5, "`name[` is not a path"),
        ("[\"name\"]", "[\"*\"]", 2, "must start with the name of an attribute"),
        ("acme/acme", "acme", 1, "expected provider addresses"),
        ("model {", "model \"a\" {", 2, "takes no label"),
        ("model {", "format = 2\nmodel {", 2, "upgrade it to read format 2"),
        (stored, "when = { name = \"(\" }", 8, "invalid regular expression"),
        (stored, "unless = [{ name = 1 }]", 8, "`unless`: invalid type"),
        (stored, "stored = [var.step]", 8, "only literal values"),
        (stored, "since \"one\" {}", 8, "`one` is not a version"),
        (stored, "since \"2.0\" {}\nsince \"1.0\" {}", 9, "from the oldest version to the newest"),
        (stored, "since = \"1.0\"", 8, "`since` is a block"),
        ("model {", "spelling \"a\" {}\nmodel {", 2, "exactly one of `aliases`"),
        ("model {", "shape \"a\" {}\nshape \"a\" {}\nmodel {", 3, "`a` is defined twice"),
    ] {
        let sandbox = with_pack(&PACK.replace(right, wrong));
        sandbox.run(&["fix"]).exits(2).says(words).says(&format!("acme.hcl:{line}:"));
        assert_eq!(sandbox.read("main.tf"), MODULE);
    }
}

#[test]
fn a_mistake_in_the_configuration_is_named_with_its_line() {
    for (wrong, words) in [
        ("exlcude = []", "did you mean `exclude`"),
        ("exclude = [\"a[\"]", "`a[` is not a valid pattern"),
        ("ignore = [\"mac-adress\"]", "did you mean `mac-address`"),
        ("select = \"mac-address\"", "`select`: invalid type"),
        ("providers = { vault = \"~> 5\" }", "`~> 5` is not a version"),
        ("providers {}", "`providers` is an argument"),
        ("packs = [local.folder]", "only literal values"),
    ] {
        let sandbox = Sandbox::with(&[(".tfcanon.hcl", &format!("format = 1\n{wrong}\n")), ("main.tf", MODULE)]);
        sandbox.run(&["check"]).exits(2).says(words).says(".tfcanon.hcl:2:");
    }
    let sandbox = Sandbox::with(&[(".tfcanon.hcl", "packs = [\"missing\"]\n"), ("main.tf", MODULE)]);
    sandbox.run(&["check"]).exits(2).says("missing");
}

#[test]
fn an_own_model_goes_before_a_built_in_one() {
    let module = "resource \"vault_pki_secret_backend_role\" \"a\" {\n  ttl     = \"1h\"\n  max_ttl = \"2h\"\n}\n";
    let pack = PACK.replace("acme_job", "vault_pki_secret_backend_role").replace("\"name\"", "\"ttl\"");
    let sandbox = with_pack(&pack.replace("acme/acme", "hashicorp/vault"));
    sandbox.write("main.tf", module);
    sandbox.run(&["check", "--no-builtin-packs"]).exits(0);
    sandbox.run(&["fix"]).exits(0);
    assert_eq!(sandbox.read("main.tf"), module.replace("2h", "7200"));
}

#[test]
fn the_pack_in_the_manual_is_the_one_in_the_corpus() {
    let pack = std::fs::read_to_string(corpus("rules/own-pack/input/packs/acme.hcl")).unwrap();
    assert!(page("packs.md").contains(&format!("```hcl\n{pack}```")));
}

#[test]
fn the_configuration_in_the_manual_loads() {
    let page = page("configuration.md");
    let sandbox = with_pack(PACK);
    sandbox.write(".tfcanon.hcl", page.split("```").find_map(|part| part.strip_prefix("hcl\n")).unwrap());
    sandbox.run(&["check"]).exits(3);
}

/// The names under one heading of `tfcanon rules`.
fn listed(heading: &str) -> Vec<String> {
    let listing = Sandbox::with(&[]).run(&["rules"]).exits(0).stdout;
    let lines = listing.lines().skip_while(|line| *line != heading).skip(1);
    lines.map_while(|line| line.split_whitespace().next()).map(Into::into).collect()
}

#[test]
fn the_table_of_each_provider_is_current() {
    for name in listed("Packs:") {
        let (table, path) =
            (Sandbox::with(&[]).run(&["rules", "--markdown", &name]).exits(0).stdout, format!("providers/{name}.md"));
        if crate::support::is_recording() {
            std::fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(&path), &table).unwrap();
        }
        assert!(page(&path) == table, "run this test with TFCANON_RECORD=1");
        assert!(page("rules.md").contains(&format!("({path})")), "rules.md does not link to {path}");
    }
}

#[test]
fn the_example_of_each_rule_is_reported_before_and_not_after() {
    for name in listed("Rules:") {
        assert!(page("rules.md").contains(&format!("(rules/{name}.md)")), "rules.md does not link to {name}");
        let page = page(&format!("rules/{name}.md"));
        // Its example is an edit, and tests/it/missing_moved.rs has those.
        if name == "missing-moved" {
            continue;
        }
        let [before, after] = Vec::from_iter(page.split("```").filter_map(|part| part.strip_prefix("terraform\n")))[..]
        else {
            panic!("{name} needs two examples");
        };
        Sandbox::with(&[("main.tf", before)]).run(&["check", "--select", &name]).exits(3);
        Sandbox::with(&[("main.tf", after)]).run(&["check"]).exits(0);
    }
}

#[test]
fn an_entry_that_can_never_apply_gets_a_warning_and_the_pack_still_opens() {
    for (right, wrong, words) in [
        ("[\"acme_job\"]", "[\"acme_*\"]", "`acme_*` is no resource type"),
        ("[\"name\"]", "[]", "`resources` or `paths` is empty"),
        ("[\"name\"]", "[\"depends_on\"]", "`depends_on` belongs to Terraform"),
        ("stored    = [\"lower\"]", "absent = true", "every version is `absent`"),
        ("stored    = [\"lower\"]", "", "no version has `stored` or `read` steps"),
    ] {
        let second = PACK.replace("sources = [\"acme/acme\"]\n", "");
        let sandbox = with_pack(&(PACK.replace(right, wrong) + &second.replace("acme_job", "acme_task")));
        sandbox.write("task.tf", MODULE.replace("acme_job", "acme_task"));
        sandbox.run(&["fmt"]).exits(0).prints("task.tf\n").says("warning").says("acme.hcl:2").says(words);
    }
}

/// The expected text is what the release that defined format 1 wrote, apart from the guard against null.
#[test]
fn a_configuration_a_pack_and_ignore_comments_of_format_1_keep_their_meaning() {
    let sandbox = Sandbox::copy_of(&corpus("format-1"));
    let mut expected = sandbox.read("main.tf");
    let by_fmt = [
        ("labels = [] })", "retries = 3 })"),
        ("folder     = \"nightly\"", "folder     = \"nightly/\""),
        ("tier       = \"std\"", "tier       = \"standard\""),
        ("noisy.id\n", "noisy.id\n\n  lifecycle {\n    ignore_changes = [image]\n  }\n"),
    ];
    let by_fix = [
        ("folder = var.folder", "folder = var.folder == null ? null : \"${trimsuffix(var.folder, \"/\")}/\""),
        ("noisy.id", "noisy.name"),
    ];
    for (command, edits) in [("fmt", &by_fmt[..]), ("fix", &by_fix[..])] {
        let run = sandbox.run(&[command]).exits(0).prints("main.tf\n");
        edits.iter().for_each(|(old, new)| expected = expected.replace(old, new));
        assert_eq!(sandbox.read("main.tf"), expected);
        assert!(!run.stderr.contains("warning"), "{}", run.stderr);
    }
    sandbox.run(&["check"]).exits(0);
}
