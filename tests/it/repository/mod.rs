//! A repository as it is deployed: its callers, environments, Terragrunt units and git history.

mod callers;
mod environments;
mod git;
mod language;
mod terragrunt;
mod unseen;

use serde_json::{Value, json};

use crate::support::{MAC_AS_STORED, MAC_AS_WRITTEN, Run, Sandbox, TFCANON, machine, tool};

/// These files in what tfcanon takes for a git repository.
fn repository(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::with(files);
    std::fs::create_dir(sandbox.path(".git")).unwrap();
    sandbox
}

/// Runs tfcanon. Spaces part the arguments.
fn run(sandbox: &Sandbox, line: &str) -> Run {
    run_with(sandbox, &[], line)
}

/// The same with these environment variables.
fn run_with(sandbox: &Sandbox, variables: &[(&str, &str)], line: &str) -> Run {
    Run::of(sandbox.command(TFCANON).args(line.split(' ')).envs(variables.to_vec()), b"")
}

fn call(name: &str, source: &str, arguments: &str) -> String {
    format!("module \"{name}\" {{\n  source = \"{source}\"\n{arguments}}}\n")
}

/// A resource that shows the value of an expression.
fn echo(expression: &str) -> String {
    format!("resource \"terraform_data\" \"echo\" {{\n  input = {expression}\n}}\n")
}

/// A resource whose provider stores this duration in seconds.
fn role(ttl: &str) -> String {
    format!("resource \"vault_pki_secret_backend_role\" \"web\" {{\n  ttl = {ttl}\n}}\n")
}

/// One member of each object in a list.
fn each(list: &Value, member: &str) -> Value {
    list.as_array().unwrap().iter().map(|it| it[member].clone()).collect()
}

/// The `input` of the first resource that `json --instances` prints.
fn input(run: Run) -> Value {
    run.exits(0).json()["resources"][0]["values"]["input"].take()
}
