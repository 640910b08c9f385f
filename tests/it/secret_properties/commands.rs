//! Every source of a secret, through every command in each of its modes.

use serde_json::json;

use super::report::{Case, Command, Report, Secret};
use super::sources::{Place, SOURCES, Source, Version};
use super::{CANARIES, ask_server, dice, start_server};
use crate::support::Sandbox;

/// Its second line has a fix, and is the third after the secret.
const TO_FIX: &str = "resource \"vault_pki_secret_backend_role\" \"near\" {\n  ttl = \"12h\"\n}\n";
const TO_MIGRATE: &str = "resource \"aws_eip\" \"near\" {\n  vpc = true\n}\n";
const OLD_NOTE: &str = "harmless-old";
const NOTE: &str = "harmless-new";

/// Each source with its old and its new secret.
fn sources() -> Vec<(&'static Source, String, String)> {
    let (mut dice, mut sources) = (dice(), Vec::new());
    for source in &SOURCES {
        sources.push((source, format!("{}-old", dice.pick(&CANARIES)), format!("{}-new", dice.pick(&CANARIES))));
    }
    sources
}

/// A folder with a schema, in which no argument is sensitive.
fn sandbox_with_schema() -> Sandbox {
    let block = json!({ "attributes": { "input": { "type": "dynamic" } } });
    let provider = json!({ "resource_schemas": { "terraform_data": { "block": block } } });
    let schema = json!({ "format_version": "1.0", "provider_schemas": { "terraform.io/builtin/terraform": provider } });
    Sandbox::with(&[("schema.json", &schema.to_string())])
}

fn module(source: &Source, secret: &str, neighbour: &str) -> Sandbox {
    let sandbox = sandbox_with_schema();
    source.write(&sandbox, "", &Version { secret, note: NOTE, neighbour });
    sandbox
}

/// A repository with the old version committed and the new one in its work tree.
fn repository(source: &Source, old: &str, new: &str, old_neighbour: &str) -> Sandbox {
    let sandbox = sandbox_with_schema();
    source.write(&sandbox, "", &Version { secret: old, note: OLD_NOTE, neighbour: old_neighbour });
    sandbox.commit();
    source.write(&sandbox, "", &Version { secret: new, note: NOTE, neighbour: TO_FIX });
    sandbox
}

/// The old version in `a`, the new one in `b`, and a module with nothing of either in `empty`.
fn two_sides(source: &Source, old: &str, new: &str, old_note: &str) -> Sandbox {
    let sandbox = sandbox_with_schema();
    source.write(&sandbox, "a/", &Version { secret: old, note: old_note, neighbour: TO_FIX });
    source.write(&sandbox, "b/", &Version { secret: new, note: NOTE, neighbour: TO_FIX });
    sandbox.write("empty/main.tf", "variable \"s\" {\n  sensitive = true\n}\nvariable \"note\" {}\n");
    sandbox
}

/// For a command that takes no variables.
fn without_options<'a>(source: &'a Source, sandbox: &'a Sandbox, secret: &'a str) -> Case<'a> {
    let environment = (source.place == Place::Environment).then_some(secret);
    Case { name: source.name, sandbox, options: Vec::new(), environment }
}

/// For a command that takes `--var` and `--var-file`.
fn with_options<'a>(source: &'a Source, sandbox: &'a Sandbox, secret: &'a str) -> Case<'a> {
    let mut case = without_options(source, sandbox, secret);
    match source.place {
        Place::VarOption => case.options.push(format!("--var=s={secret}")),
        // With two sides, each has a file of its own.
        Place::NamedFile if sandbox.path("a").exists() => {
            case.options = vec!["--old-var-file=a/prod.tfvars".into(), "--new-var-file=b/prod.tfvars".into()];
        }
        Place::NamedFile => case.options.push("--var-file=prod.tfvars".into()),
        _ => {}
    }
    case
}

fn run_all(report: &mut Report, case: &Case, commands: &[Command]) {
    for command in commands {
        report.run(case, *command, Secret::Hidden);
    }
}

#[test]
fn fmt_and_fix_hide_every_secret() {
    let mut report = Report::default();
    for (source, _, secret) in sources() {
        let sandbox = module(source, &secret, &TO_FIX.replace(" = ", "="));
        let case = without_options(source, &sandbox, &secret);
        let formats = [
            ("fmt", 0, "secret.tf"),
            ("fmt --check", 3, "secret.tf"),
            ("fmt --diff", 0, "43200"),
            ("fmt --diff secret.tf", 0, "43200"),
            ("fmt --layout-only --diff", 0, "ttl = \"12h\""),
            ("fmt -diff -recursive", 0, "ttl = "),
            ("fmt - --stdin-filename main.tf < main.tf", 0, NOTE),
        ];
        run_all(&mut report, &case, &formats);
        let fixes = [
            ("fix", 0, "secret.tf"),
            ("fix --check", 3, "secret.tf"),
            ("fix --diff", 0, "43200"),
            ("fix --diff - --stdin-filename secret.tf < secret.tf", 0, "43200"),
        ];
        run_all(&mut report, &with_options(source, &sandbox, &secret), &fixes);
        // An editor replaces the file with this output.
        if source.place == Place::Root {
            report.run(&case, ("fmt - < secret.tf", 0, NOTE), Secret::Stays);
            report.run(&case, ("fix - --stdin-filename secret.tf < secret.tf", 0, "43200"), Secret::Stays);
        }
    }
    report.assert_clean();
}

#[test]
#[ignore = "needs git"]
fn check_hides_every_secret() {
    let mut report = Report::default();
    for (source, old, secret) in sources() {
        let sandbox = repository(source, &old, &secret, "");
        let commands = [
            ("check", 3, "43200"),
            ("check --format json", 3, "43200"),
            ("check --format sarif", 3, "43200"),
            ("check --format github", 3, "43200"),
            ("check --base HEAD", 3, "43200"),
            ("check main.tf", 3, "00:00:5e"),
            ("check - --stdin-filename secret.tf < secret.tf", 3, "43200"),
        ];
        run_all(&mut report, &with_options(source, &sandbox, &secret), &commands);
    }
    report.assert_clean();
}

/// A plan with noise in the neighbour, and with a value from the server that holds the secret and has no mask.
fn plan(secret: &str) -> String {
    let (before, after) =
        (json!({ "ttl": "43200", "ou": [format!("user:{secret}:host")] }), json!({ "ttl": "12h", "ou": [] }));
    let resource = json!({
        "address": "vault_pki_secret_backend_role.near", "mode": "managed", "type": "vault_pki_secret_backend_role",
        "name": "near", "provider_name": "registry.terraform.io/hashicorp/vault",
        "change": { "actions": ["update"], "before": before, "after": after },
    });
    json!({ "format_version": "1.2", "planned_values": {}, "resource_changes": [resource] }).to_string()
}

#[test]
#[ignore = "needs git"]
fn plan_hides_every_secret() {
    let mut report = Report::default();
    for (source, old, secret) in sources() {
        let sandbox = repository(source, &old, &secret, TO_FIX);
        sandbox.write("plan.json", plan(&secret));
        let commands = [
            ("plan plan.json", 3, "43200"),
            ("plan plan.json --format json", 3, "43200"),
            ("plan plan.json --format markdown", 3, "43200"),
            ("plan plan.json --base HEAD", 3, "43200"),
            ("plan - < plan.json", 3, "43200"),
            ("fix --plan plan.json", 0, "secret.tf"),
            ("fix --plan plan.json --diff", 0, "43200"),
            ("fix --plan plan.json --accept vault_pki_secret_backend_role.near", 0, "secret.tf"),
        ];
        run_all(&mut report, &with_options(source, &sandbox, &secret), &commands);
    }
    report.assert_clean();
}

#[test]
fn migrate_and_rename_hide_every_secret() {
    let mut report = Report::default();
    for (source, _, secret) in sources() {
        let sandbox = module(source, &secret, TO_MIGRATE);
        let commands = [
            ("migrate --to aws=6 --provider aws=5.0.0", 0, "secret.tf"),
            ("migrate --to aws=6 --provider aws=5.0.0 --check", 3, "secret.tf"),
            ("migrate --to aws=6 --provider aws=5.0.0 --diff", 0, "domain"),
            ("rename aws_eip.near far", 0, "secret.tf"),
            ("rename aws_eip.near far --check", 3, "secret.tf"),
            ("rename aws_eip.near far --diff", 0, "\"far\""),
        ];
        let case = without_options(source, &sandbox, &secret);
        run_all(&mut report, &case, &commands);
        if source.calls_a_module() {
            let commands = [
                ("rename module.child db --diff", 0, "module \"db\""),
                ("rename aws_eip.near far child --diff", 0, "\"far\""),
            ];
            run_all(&mut report, &case, &commands);
        }
    }
    report.assert_clean();
}

#[test]
fn the_server_hides_every_secret() {
    let mut report = Report::default();
    for (source, _, secret) in sources() {
        // The server takes no `--var`, and these tests start it with no environment of its own.
        if source.file().is_none() {
            continue;
        }
        let sandbox = module(source, &secret, TO_FIX);
        let mut client = start_server(&sandbox);
        for (path, stored) in [("main.tf", "00:00:5e"), ("secret.tf", "43200"), ("child/main.tf", "43200")] {
            if sandbox.path(path).exists() {
                let said = format!("{:#}", ask_server(&mut client, &sandbox, path));
                assert!(said.contains(stored), "{}: {said}", source.name);
                report.look_at(source.name, &format!("lsp on {path}"), &said, Secret::Hidden);
            }
        }
    }
    report.assert_clean();
}

#[test]
fn json_with_values_hides_every_secret() {
    let mut report = Report::default();
    for (source, _, secret) in sources() {
        let sandbox = module(source, &secret, TO_FIX);
        let case = with_options(source, &sandbox, &secret);
        // JSON that Terraform may load keeps the literals of the source, and no secret from an input.
        let is_in_source = source.file().is_some_and(|file| file.ends_with(".tf"));
        let in_loadable = if is_in_source { Secret::MayStay } else { Secret::Hidden };
        for (mode, fate) in
            [("--resolve", in_loadable), ("--resolve --expand", Secret::Hidden), ("--instances", Secret::Hidden)]
        {
            for more in ["", " --as-written", " --recursive", " --schema schema.json", " --compact -o out.json"] {
                report.run(&case, (&format!("json {mode}{more}"), 0, NOTE), fate);
            }
        }
        for file in ["secret.tf", "- --stdin-filename secret.tf < secret.tf"] {
            report.run(&case, (&format!("json --resolve {file}"), 0, NOTE), in_loadable);
        }
        let commands = [
            ("json --resolve --get terraform_data.app", 0, NOTE),
            ("json --resolve --get terraform_data.app.input.joined", 0, "\""),
            ("json --resolve --get output.app", 0, "\""),
            ("json --resolve main.tf", 0, NOTE),
        ];
        run_all(&mut report, &case, &commands);
        for address in source.addresses() {
            report.run(&case, (&format!("json --resolve --get {address}"), 0, "\""), Secret::Hidden);
        }
    }
    report.assert_clean();
}

#[test]
fn json_of_source_shows_only_the_literals_of_what_it_converts() {
    // Each line, the files that it converts, and what becomes of a secret that is written in one of them.
    let (root, all) = (&["secret.tf"][..], &["secret.tf", "child/main.tf"][..]);
    let lines = [
        ("json", root, Secret::Stays),
        ("json --as-written", root, Secret::Stays),
        ("json --as-written -o out.json", root, Secret::Stays),
        ("json secret.tf", root, Secret::Stays),
        ("json - < secret.tf", root, Secret::Stays),
        ("json --recursive", all, Secret::Stays),
        ("json --expand", root, Secret::MayStay),
        ("json --expand --recursive", all, Secret::MayStay),
        ("json --schema schema.json", root, Secret::MayStay),
        ("json --get terraform_data.app", root, Secret::MayStay),
        ("json main.tf", &[], Secret::Hidden),
        ("json main.tf --expand", &[], Secret::Hidden),
        ("json - --stdin-filename main.tf --expand < main.tf", &[], Secret::Hidden),
    ];
    let mut report = Report::default();
    for (source, _, secret) in sources() {
        let sandbox = module(source, &secret, TO_FIX);
        // `--var` and `--var-file` would imply `--resolve`.
        let case = without_options(source, &sandbox, &secret);
        for (line, converted, fate) in lines {
            let is_converted = source.file().is_some_and(|file| converted.contains(&file));
            report.run(&case, (line, 0, NOTE), if is_converted { fate } else { Secret::Hidden });
        }
    }
    report.assert_clean();
}

const DIFF_MODES: [&str; 10] = [
    "",
    " --as-written",
    " --format json",
    " --recursive",
    " --schema schema.json",
    " --resolve",
    " --resolve --recursive --format json",
    " --instances",
    " --instances --recursive --format json",
    " --instances --as-written --schema schema.json",
];

#[test]
fn diff_of_folders_hides_every_secret() {
    let mut report = Report::default();
    for (source, old, secret) in sources() {
        let sandbox = two_sides(source, &old, &secret, OLD_NOTE);
        let case = with_options(source, &sandbox, &secret);
        for mode in DIFF_MODES {
            report.run(&case, (&format!("diff a b{mode}"), 3, NOTE), Secret::Hidden);
        }
        // What is added or removed is printed whole.
        for mode in ["", " --resolve --recursive", " --instances"] {
            report.run(&case, (&format!("diff empty b{mode} --format json"), 3, NOTE), Secret::Hidden);
            report.run(&case, (&format!("diff a empty{mode}"), 3, "terraform_data.app"), Secret::Hidden);
        }
    }
    report.assert_clean();
}

#[test]
#[ignore = "needs git"]
fn diff_with_a_revision_hides_every_secret() {
    let mut report = Report::default();
    for (source, old, secret) in sources() {
        let sandbox = repository(source, &old, &secret, TO_FIX);
        let case = with_options(source, &sandbox, &secret);
        for mode in DIFF_MODES {
            report.run(&case, (&format!("diff --base HEAD{mode}"), 3, NOTE), Secret::Hidden);
        }
        report.run(&case, ("diff --base HEAD secret.tf", 3, NOTE), Secret::Hidden);
    }
    report.assert_clean();
}

#[test]
fn diff_of_files_hides_every_secret() {
    let mut report = Report::default();
    for (source, old, secret) in sources() {
        let sandbox = two_sides(source, &old, &secret, OLD_NOTE);
        let commands = [
            ("diff a/main.tf b/main.tf", 3, NOTE),
            ("diff a/main.tf b/main.tf --resolve", 3, NOTE),
            ("diff a/secret.tf b/secret.tf", 3, NOTE),
            ("diff a/secret.tf b/secret.tf --resolve --format json", 3, NOTE),
            ("diff - b/secret.tf --stdin-filename a/secret.tf < a/secret.tf", 3, NOTE),
        ];
        run_all(&mut report, &with_options(source, &sandbox, &secret), &commands);
        let case = without_options(source, &sandbox, &secret);
        // Stdin with no name has no folder, and so cannot know what a called module declares.
        if !source.calls_a_module() {
            report.run(&case, ("diff a/secret.tf - < b/secret.tf", 3, NOTE), Secret::Hidden);
        }
        if let Some(file) = source.file().filter(|file| file.contains(".tfvars")) {
            report.run(&case, (&format!("diff a/{file} b/{file}"), 3, "note"), Secret::Hidden);
        }
    }
    report.assert_clean();
}

#[test]
fn a_hidden_secret_is_still_compared() {
    let mut report = Report::default();
    for (source, old, secret) in sources() {
        let line = match source.place {
            Place::Root => "diff a b",
            Place::Child => "diff a b --recursive",
            _ => continue,
        };
        let sandbox = two_sides(source, &old, &secret, NOTE);
        report.run(&without_options(source, &sandbox, &secret), (line, 3, "(sensitive)"), Secret::Hidden);
    }
    report.assert_clean();
}
