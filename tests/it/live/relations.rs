//! The relations in the packs, held against real providers. corpus/live/README.md says what each name expects.

use std::collections::BTreeSet;

use serde_json::Value as Json;

use super::*;

/// The type and name of a block, without its keys.
fn block(address: &Json) -> String {
    regex::Regex::new(r"\[[^]]*\]").unwrap().replace_all(address.as_str().unwrap(), "").into()
}

fn holds(case: &str, environment: &[(&'static str, String)]) {
    let project = Project { sandbox: Sandbox::copy_of(&corpus("live").join(case)), program: "terraform", environment };
    project.terraform(&["init"]).exits(0);
    project.terraform(&["apply", "-auto-approve", "-parallelism=30"]).exits(0);
    if project.sandbox.path("between.sh").exists() {
        Run::of(project.sandbox.command("bash").arg("between.sh").envs(environment.to_vec()), b"").exits(0);
    }
    project.plan("second").exits(2);
    let plan = Run::of(project.sandbox.command(tool("terraform")).args(["show", "-json", "second"]), b"").json();
    let resources = plan["resource_changes"].as_array().unwrap().iter().filter(|it| it["mode"] == "managed");
    let changed: BTreeSet<_> =
        resources.clone().filter(|it| it["change"]["actions"][0] != "no-op").map(|it| block(&it["address"])).collect();
    let findings = project.tfcanon(&["check", "--format", "json"]).json();
    let mut faults = BTreeSet::new();
    for (name, address) in resources.map(|it| (it["name"].as_str().unwrap(), block(&it["address"]))) {
        let own: Vec<_> = findings.as_array().unwrap().iter().filter(|it| block(&it["address"]) == address).collect();
        let mut related = own.iter().flat_map(|it| it["related"].as_array().unwrap()).map(|it| block(&it["address"]));
        let is_noisy = changed.contains(&address) || related.any(|it| changed.contains(&it));
        if (name.starts_with("noisy") && (own.is_empty() || !is_noisy))
            || (name.starts_with("quiet") && (!own.is_empty() || is_noisy))
        {
            faults.insert(format!("{address}: {} findings, changed: {is_noisy}", own.len()));
        }
    }
    assert!(faults.is_empty(), "{case}: {faults:#?}");
}

#[test]
#[ignore = "needs terraform and moto"]
fn aws_compute_and_network_relations_hold() {
    let moto = Server::moto();
    ["aws-ec2", "aws-vpc"].into_iter().for_each(|case| holds(case, &moto.environment));
}

#[test]
#[ignore = "needs terraform and moto"]
fn other_aws_relations_hold() {
    let moto = Server::moto();
    ["aws-iam", "aws-services"].into_iter().for_each(|case| holds(case, &moto.environment));
}

#[test]
#[ignore = "needs terraform, kube-apiserver, etcd and moto"]
fn kubernetes_and_helm_relations_hold() {
    // A release in the Helm case is given a token from AWS.
    let (cluster, moto) = (Server::kubernetes(), Server::moto());
    for case in
        ["kubernetes-core", "kubernetes-access", "kubernetes-autoscaling", "kubernetes-workloads", "helm-release"]
    {
        holds(case, &[&cluster.environment[..], &moto.environment].concat());
    }
}
