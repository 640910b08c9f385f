//! The tables, and what is written from them, held against plans of the real aws provider.

use serde_json::Value as Json;

use super::*;
use crate::transpile::convert_back;

impl<'a> Project<'a> {
    fn initialised(sandbox: Sandbox, server: &'a Server) -> Self {
        let project = Self { sandbox, program: "terraform", environment: &server.environment };
        project.terraform(&["init"]).exits(0);
        project
    }

    fn shown(&self, arguments: &[&str]) -> Json {
        Run::of(self.sandbox.command(tool("terraform")).args(["show", "-json"]).args(arguments), b"").exits(0).json()
    }

    fn planned(&self) -> Json {
        self.terraform(&["plan", "-out", "plan"]).exits(0);
        self.shown(&["plan"])
    }
}

/// Adds each value that both know and that differs, and counts those that both know.
fn compare(path: &str, ours: &Json, planned: &Json, differing: &mut Vec<String>) -> usize {
    let document = planned.as_str().and_then(|text| serde_json::from_str::<Json>(text).ok());
    match (ours, planned) {
        // An import leaves some defaults null in the state, whatever the source says.
        (Json::Null, _) => 0,
        (Json::String(text), _) if text.starts_with("${") || text == "(sensitive)" => 0,
        (Json::Object(_), Json::String(_)) if document.is_some() => compare(path, ours, &document.unwrap(), differing),
        (Json::Object(members), Json::Object(theirs)) => {
            let known = members.iter().filter_map(|(name, ours)| Some((name, ours, theirs.get(name)?)));
            known.map(|(name, ours, theirs)| compare(&format!("{path}.{name}"), ours, theirs, differing)).sum()
        }
        (Json::Array(items), Json::Array(theirs)) if items.len() == theirs.len() => {
            items.iter().zip(theirs).map(|(ours, theirs)| compare(path, ours, theirs, differing)).sum()
        }
        _ => {
            differing.extend((ours != planned).then(|| format!("{path}: {ours}, and planned {planned}")));
            1
        }
    }
}

fn changes(plan: &Json) -> Vec<(&Json, &Json)> {
    plan["resource_changes"].as_array().unwrap().iter().map(|it| (&it["address"], &it["change"])).collect()
}

#[test]
#[ignore = "needs terraform, the providers and moto"]
fn instances_have_the_values_of_a_real_plan_and_json_with_its_defaults_plans_the_same() {
    let server = Server::moto();
    let project = Project::initialised(Sandbox::copy_of(&corpus("schemas").join("aws-plan")), &server);
    let (plan, run) = (project.planned(), project.tfcanon(&["json", "--instances"]).exits(0));
    assert!(!run.stdout.contains("CANARY"));
    let (ours, mut differing, mut known) = (run.json(), Vec::new(), 0);
    for (address, change) in changes(&plan) {
        let instance = ours["resources"].as_array().unwrap().iter().find(|it| it["address"] == *address).unwrap();
        assert_eq!(instance["values"].get("tags_all"), change["after"].get("tags_all"), "{address}");
        known += compare(address.as_str().unwrap(), &instance["values"], &change["after"], &mut differing);
    }
    let [ours, planned] = [&ours, &plan["planned_values"]].map(|it| &it["outputs"]["policies"]["value"]);
    assert!(compare("policies", ours, planned, &mut differing) > 30);
    assert!(known > 200 && differing.is_empty(), "{known} {differing:#?}");

    project.tfcanon(&["json", "-o", "main.tf.json"]).exits(0);
    std::fs::remove_file(project.sandbox.path("main.tf")).unwrap();
    assert_eq!(changes(&project.planned()), changes(&plan));
}

#[test]
#[ignore = "needs terraform, the providers and moto"]
fn what_a_generator_wrote_plans_the_same_in_native_syntax() {
    let server = Server::moto();
    let project = Project::initialised(Sandbox::copy_of(&corpus("hcl").join("cdktf")), &server);
    let before = project.planned();
    convert_back(&project.sandbox);
    assert_eq!(changes(&project.planned()), changes(&before));
}

#[test]
#[ignore = "needs terraform, the providers and moto"]
fn generated_configuration_becomes_short_and_valid_and_changes_nothing() {
    let server = Server::moto();
    let project =
        Project::applied(Sandbox::copy_of(&corpus("schemas").join("generated")), "terraform", &server.environment);
    let import = |it: &Json| {
        format!("import {{\n  to = {}\n  id = {}\n}}\n", it["address"].as_str().unwrap(), it["values"]["id"])
    };
    let state = project.shown(&[]);
    let imports: String = state["values"]["root_module"]["resources"].as_array().unwrap().iter().map(import).collect();
    project.sandbox.write("main.tf", imports);
    std::fs::remove_file(project.sandbox.path("terraform.tfstate")).unwrap();
    project.terraform(&["plan", "-generate-config-out=generated.tf"]).exits(1);
    let lines = || project.sandbox.read("generated.tf").lines().count();
    let before = lines();

    project.tfcanon(&["fix", "--select", "redundant-argument"]).exits(0);
    assert!(lines() < before * 2 / 3, "{}", project.sandbox.read("generated.tf"));
    let plan = project.planned();
    for (address, change) in changes(&plan) {
        let mut differing = Vec::new();
        assert!(compare("", &change["before"], &change["after"], &mut differing) > 3);
        assert!(differing.is_empty() && change["replace_paths"].is_null(), "{address}: {differing:#?}");
    }
}
