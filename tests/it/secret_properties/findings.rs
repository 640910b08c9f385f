//! Findings on, in and beside a secret. Neither their reports nor their fixes let it out.

use super::{CANARIES, ask_server, assert_no_leak, count, dice, quoted, start_server};
use crate::support::{MAC_AS_WRITTEN, Sandbox};

/// Ways to give a sensitive value to `local.secret`, as a name, the text of that file, and more of `main.tf`.
const SOURCES: [(&str, &str, &str); 11] = [
    ("envs/prod.tfvars", "s=§\n", "variable \"s\" {}\nlocals {\n  secret = sensitive(var.s)\n}\n"),
    ("terraform.tfvars", "s=§\n", "variable \"s\" {}\nlocals {\n  secret = sensitive(var.s)\n}\n"),
    (
        "tests/a.tftest.hcl",
        "run \"a\" {\n variables {\n s=§\n }\n}\n",
        "variable \"s\" {\n  sensitive = true\n}\nlocals {\n  secret = var.s\n}\n",
    ),
    ("locals.tf", "locals {\n secret=sensitive(\"u:CANARYinner@${var.host}\")\n}\n", "variable \"host\" {}\n"),
    ("terraform.tfvars", "s=§\n", "variable \"s\" {\n  sensitive = true\n}\nlocals {\n  secret = var.s\n}\n"),
    ("prod.tfvars", "s   = §\n", "variable \"s\" {\n  sensitive = true\n}\nlocals {\n  secret = var.s\n}\n"),
    (
        "a.auto.tfvars",
        "s = { k=[§] }\n",
        "variable \"s\" {\n  sensitive = true\n}\nlocals {\n  secret = var.s.k[0]\n}\n",
    ),
    (
        "terraform.tfvars",
        "s=§\n",
        "variable \"s\" {\n  ephemeral = false\n  sensitive = true\n}\nlocals {\n  secret = \"${var.s}\"\n}\n",
    ),
    ("variables.tf", "variable \"s\" {\n sensitive = true\n default=§\n}\n", "locals {\n  secret = var.s\n}\n"),
    ("locals.tf", "locals {\n secret=sensitive(§)\n}\n", ""),
    (
        "child/main.tf",
        "variable \"s\" {\n sensitive = true\n default=§\n}\noutput \"s\" {\n value = var.s\n sensitive = true\n}\n",
        "module \"child\" {\n  source = \"./child\"\n}\nlocals {\n  secret = module.child.s\n}\n",
    ),
];

/// Resources with a finding on, in or beside the secret.
const USES: [&str; 7] = [
    "resource \"vault_token_auth_backend_role\" \"r\" {\n  allowed_policies = [local.secret, \"Admin\"]\n}\n",
    "resource \"vault_quota_rate_limit\" \"r\" {\n  path = local.secret\n}\n",
    "resource \"vault_quota_rate_limit\" \"r\" {\n  path = \"${nonsensitive(local.secret)}-x\"\n}\n",
    "resource \"vault_pki_secret_backend_role\" \"r\" {\n  for_each = nonsensitive(toset([local.secret]))\n  ttl = \"12h\"\n}\n",
    "resource \"aws_instance\" \"r\" {\n  tags = { (local.secret) = timestamp() }\n}\n",
    "resource \"aws_sqs_queue\" \"r\" {\n  redrive_policy = jsonencode({ maxReceiveCount = \"5\", (local.secret) = local.secret })\n}\n",
    "resource \"opennebula_service_template\" \"r\" {\n  template = jsonencode({ TEMPLATE = { BODY = { name = \"a\", deployment = local.secret, (local.secret) = 1, roles = [] } } })\n}\n",
];

/// Every source with every use. The seed chooses the canaries.
fn modules() -> (Vec<String>, Sandbox) {
    let mut dice = dice();
    let (mut folders, sandbox) = (Vec::new(), Sandbox::with(&[]));
    for (name, text, declarations) in SOURCES {
        for resource in USES {
            let folder = format!("m{}", folders.len());
            sandbox.write(format!("{folder}/{name}"), text.replace('§', &quoted(dice.pick(&CANARIES))));
            let machine = crate::support::machine("m", MAC_AS_WRITTEN);
            sandbox.write(format!("{folder}/main.tf"), [declarations, resource, &machine].concat());
            folders.push(folder);
        }
    }
    (folders, sandbox)
}

#[test]
fn no_command_lets_out_a_secret_of_the_source() {
    let (folders, sandbox) = modules();
    let findings = sandbox.run(&["check", "--format", "json"]).exits(3).json();
    assert!(findings.as_array().unwrap().len() > folders.len() * 3 / 2);
    let formats = ["check", "check --format json", "check --format sarif", "check --format github"];
    assert_no_leak(&sandbox, &formats);
    assert_no_leak(
        &sandbox,
        &["fmt", "fmt --diff", "fmt --layout-only --diff", "fmt -diff -recursive", "fix", "fix --diff"],
    );
}

#[test]
fn the_server_lets_out_no_secret() {
    let (folders, sandbox) = modules();
    let mut client = start_server(&sandbox);
    for folder in folders {
        let path = format!("{folder}/main.tf");
        let said = ask_server(&mut client, &sandbox, &path);
        assert_eq!(count(said.to_string().as_bytes()), 0, "{}\n{said:#}", sandbox.read(&path));
    }
}
