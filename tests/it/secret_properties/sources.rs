//! Every way for a secret to enter a module.

use super::quoted;
use crate::support::{MAC_AS_WRITTEN, Sandbox, machine};

/// Where the secret is written.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// In the root's `secret.tf`.
    Root,
    /// In `child/main.tf`.
    Child,
    /// In this variable file, which Terraform reads by itself.
    AutomaticFile(&'static str),
    /// In `prod.tfvars`, which `--var-file` names.
    NamedFile,
    Environment,
    VarOption,
}

/// `§` stands for the secret. It is always in a file's last two lines, so a diff of what follows has it as context.
pub struct Source {
    pub name: &'static str,
    pub place: Place,
    /// The start of `secret.tf`.
    root: &'static str,
    /// The start of `child/main.tf`, if there is one.
    child: &'static str,
    /// The expression by which the root reads the secret.
    reference: &'static str,
}

const VARIABLE: &str = "variable \"s\" {\n  sensitive = true\n}\n";
const DEFAULT: &str = "variable \"s\" {\n  sensitive = true\n  default   = §\n}\n";
const MARKED_VARIABLE: &str = "variable \"s\" {}\nlocals {\n  s = sensitive(var.s)\n}\n";
const CALL: &str = "module \"child\" {\n  source = \"./child\"\n}\n";
const CALL_WITH_LITERAL: &str = "module \"child\" {\n  source = \"./child\"\n  s      = §\n}\n";
const CALL_WITH_LOCAL: &str =
    "module \"child\" {\n  source = \"./child\"\n  s      = local.s\n}\nlocals {\n  s = §\n}\n";
const CALL_WITH_VARIABLE: &str = "module \"child\" {\n  source = \"./child\"\n  s      = var.s\n}\nvariable \"s\" {}\n";
const CALL_WITH_DEFAULT: &str =
    "module \"child\" {\n  source = \"./child\"\n  s      = var.s\n}\nvariable \"s\" {\n  default = §\n}\n";
const OUTPUT: &str = "output \"s\" {\n  sensitive = true\n  value     = §\n}\n";
const CHILD: &str = "resource \"terraform_data\" \"db\" {\n  input = var.s\n}\n\
    output \"s\" {\n  sensitive = true\n  value     = var.s\n}\nvariable \"s\" {\n  sensitive = true\n}\n";
const CHILD_WITH_DEFAULT: &str = "resource \"terraform_data\" \"db\" {\n  input = var.s\n}\n\
    output \"s\" {\n  sensitive = true\n  value     = var.s\n}\nvariable \"s\" {\n  sensitive = true\n  default   = §\n}\n";
const TFVARS: Place = Place::AutomaticFile("terraform.tfvars");

pub const SOURCES: [Source; 21] = [
    alone("default", Place::Root, DEFAULT, "var.s"),
    alone("tfvars", TFVARS, VARIABLE, "var.s"),
    alone("tfvars.json", Place::AutomaticFile("a.auto.tfvars.json"), VARIABLE, "var.s"),
    alone("--var-file", Place::NamedFile, VARIABLE, "var.s"),
    alone("TF_VAR_", Place::Environment, VARIABLE, "var.s"),
    alone("--var", Place::VarOption, VARIABLE, "var.s"),
    alone("sensitive() in a local", Place::Root, "locals {\n  s = sensitive(§)\n}\n", "local.s"),
    alone(
        "sensitive() in an argument",
        Place::Root,
        "resource \"terraform_data\" \"s\" {\n  input = sensitive(§)\n}\n",
        "terraform_data.s.input",
    ),
    alone("sensitive() of an object", Place::Root, "locals {\n  s = sensitive({ k = [§] })\n}\n", "local.s.k[0]"),
    alone("sensitive() of tfvars", TFVARS, MARKED_VARIABLE, "local.s"),
    alone("output", Place::Root, OUTPUT, "\"unread\""),
    calling("literal to child", Place::Root, CALL_WITH_LITERAL, CHILD),
    calling("local to child", Place::Root, CALL_WITH_LOCAL, CHILD),
    calling("default to child", Place::Root, CALL_WITH_DEFAULT, CHILD),
    calling("tfvars to child", TFVARS, CALL_WITH_VARIABLE, CHILD),
    calling("--var-file to child", Place::NamedFile, CALL_WITH_VARIABLE, CHILD),
    calling("TF_VAR_ to child", Place::Environment, CALL_WITH_VARIABLE, CHILD),
    calling("--var to child", Place::VarOption, CALL_WITH_VARIABLE, CHILD),
    calling("child's default", Place::Child, CALL, CHILD_WITH_DEFAULT),
    calling("child's output", Place::Child, CALL, OUTPUT),
    calling("child's sensitive()", Place::Child, CALL, "output \"s\" {\n  value = sensitive(§)\n}\n"),
];

const fn alone(name: &'static str, place: Place, root: &'static str, reference: &'static str) -> Source {
    Source { name, place, root, child: "", reference }
}

const fn calling(name: &'static str, place: Place, root: &'static str, child: &'static str) -> Source {
    Source { name, place, root, child, reference: "module.child.s" }
}

/// One version of a module.
pub struct Version<'a> {
    pub secret: &'a str,
    /// Harmless text, which every file of the root holds.
    pub note: &'a str,
    /// A block for a command to edit. It follows the declaration of the secret.
    pub neighbour: &'a str,
}

/// `@` reads the secret. No name here is like a secret's, as that alone might have a value masked.
const MAIN: &str = r#"resource "terraform_data" "app" {
  input = { held = @, joined = "user:${@}:host", document = jsonencode({ k = @ }), note = "NOTE" }
}

resource "vault_token_auth_backend_role" "app" {
  allowed_policies = [@, "Admin"]
}

output "app" {
  sensitive = true
  value     = @
}
"#;

impl Source {
    pub fn calls_a_module(&self) -> bool {
        !self.child.is_empty()
    }

    /// What the root declares that holds the secret.
    pub fn addresses(&self) -> Vec<&'static str> {
        let mut addresses = Vec::new();
        for (declaration, address) in [
            ("variable \"s\"", "var.s"),
            ("locals", "local.s"),
            ("output \"s\"", "output.s"),
            ("resource \"terraform_data\" \"s\"", "terraform_data.s"),
            ("module \"child\"", "module.child"),
        ] {
            if self.root.contains(declaration) {
                addresses.push(address);
            }
        }
        addresses
    }

    /// The file that holds the secret, if any does.
    pub fn file(&self) -> Option<&'static str> {
        match self.place {
            Place::Root => Some("secret.tf"),
            Place::Child => Some("child/main.tf"),
            Place::AutomaticFile(name) => Some(name),
            Place::NamedFile => Some("prod.tfvars"),
            Place::Environment | Place::VarOption => None,
        }
    }

    /// Writes the module. `folder` is empty or ends in a slash.
    pub fn write(&self, sandbox: &Sandbox, folder: &str, version: &Version) {
        let Version { secret, note, neighbour } = version;
        let write = |path: &str, text: &str| sandbox.write(format!("{folder}{path}"), text);
        let uses = MAIN.replace('@', self.reference).replace("NOTE", note);
        write("main.tf", &(uses + &machine("m", MAC_AS_WRITTEN)));
        let rest = format!("variable \"note\" {{\n  default = \"{note}\"\n}}\n");
        write("secret.tf", &(self.root.replace('§', &quoted(secret)) + neighbour + &rest));
        if self.calls_a_module() {
            write("child/main.tf", &(self.child.replace('§', &quoted(secret)) + neighbour));
        }
        match self.file() {
            Some(file) if file.ends_with(".json") => {
                write(file, &serde_json::json!({ "note": note, "s": secret }).to_string());
            }
            // `fmt` aligns the line with the secret.
            Some(file) if file.ends_with(".tfvars") => {
                write(file, &format!("note = \"{note}\"\ns = {}\n", quoted(secret)))
            }
            _ => {}
        }
    }
}
