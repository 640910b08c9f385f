//! Applies with the old major, migrates, and plans with the new one.

use serde_json::Value as Json;

use super::*;
use crate::support::commands;

/// Runs a case of `corpus/migrate`, and returns the changes in the plan that follows.
fn migrated<'a>(name: &str, environment: &'a [(&'static str, String)]) -> (Project<'a>, Vec<Json>) {
    let case = corpus("migrate").join(name);
    let project = Project::applied(Sandbox::copy_of(&case.join("input")), "terraform", environment);
    commands(&case, &project.sandbox, &[]).into_iter().for_each(|run| _ = run.exits(0));
    project.terraform(&["init", "-upgrade"]).exits(0);
    project.terraform(&["plan", "-out", "first"]).exits(0);
    let shown = Run::of(project.sandbox.command(tool("terraform")).args(["show", "-json", "first"]), b"").exits(0);
    (project, shown.json()["resource_changes"].as_array().unwrap().clone())
}

fn with_action(changes: &[Json], action: &str) -> usize {
    changes.iter().filter(|change| change["change"]["actions"] == serde_json::json!([action])).count()
}

impl Project<'_> {
    fn settles_on(&self, version: &str) {
        assert!(self.sandbox.read(".terraform.lock.hcl").contains(version));
        self.terraform(&["apply", "first"]).exits(0);
        self.plan("last").exits(0);
    }
}

#[test]
#[ignore = "needs terraform, the providers and kube-apiserver"]
fn a_helm_release_keeps_its_values() {
    let server = Server::kubernetes();
    let (project, changes) = migrated("helm", &server.environment);
    assert_eq!((changes.len(), with_action(&changes, "update") + with_action(&changes, "no-op")), (1, 1));
    let values = || {
        let state: Json = serde_json::from_str(&project.sandbox.read("terraform.tfstate")).unwrap();
        let metadata = &state["resources"][0]["instances"][0]["attributes"]["metadata"];
        metadata.get(0).unwrap_or(metadata)["values"].as_str().unwrap().to_owned()
    };
    let before = values();
    project.settles_on("3.1.2");
    assert_eq!(values(), before);
}

#[test]
#[ignore = "needs terraform, the providers and kube-apiserver"]
fn kubernetes_objects_are_imported_under_their_new_types() {
    let server = Server::kubernetes();
    let (project, changes) = migrated("kubernetes", &server.environment);
    let imported = changes.iter().filter(|change| change["change"]["importing"].is_object()).count();
    let kept = with_action(&changes, "no-op") + with_action(&changes, "update");
    assert_eq!((imported, kept, with_action(&changes, "forget")), (5, 5, 5), "{changes:#?}");
    project.settles_on("3.1.0");
}

#[test]
#[ignore = "needs terraform, the providers and moto"]
fn aws_goes_through_two_majors_with_no_change() {
    let server = Server::moto();
    let endpoint = server.environment.iter().find(|(name, _)| *name == "AWS_ENDPOINT_URL").unwrap().1.clone();
    // Version 4 does not read the endpoint from the environment.
    let environment = [&server.environment[..], &[("TF_VAR_endpoint", endpoint)]].concat();
    let (project, changes) = migrated("aws", &environment);
    assert_eq!((changes.len(), with_action(&changes, "no-op")), (3, 3), "{changes:#?}");
    project.settles_on("6.46.0");
}

#[test]
#[ignore = "needs terraform and the providers"]
fn azurerm_is_valid_before_and_after() {
    let case = corpus("migrate/azurerm");
    let sandbox = Sandbox::copy_of(&case.join("input"));
    let terraform = |args: &[&str]| Run::of(sandbox.command(tool("terraform")).args(args), b"").exits(0);
    for version in ["3.62.1", "4.74.0"] {
        assert!(terraform(&["init", "-upgrade", "-input=false"]).stdout.contains(version));
        terraform(&["validate"]);
        commands(&case, &sandbox, &[]).remove(0).exits(0);
    }
}

#[test]
#[ignore = "needs terraform"]
fn after_a_rename_the_plan_holds_only_the_moves() {
    let (project, changes) = migrated("rename", &[]);
    let moves = changes.iter().filter(|change| change["previous_address"].is_string()).count();
    assert_eq!((changes.len(), with_action(&changes, "no-op"), moves), (5, 5, 4), "{changes:#?}");
    Run::of(project.sandbox.command(tool("terraform")).arg("test"), b"").exits(0);
}
