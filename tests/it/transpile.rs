//! Terraform plans the JSON of each module in `corpus/transpile`, and the native syntax made of that, as it plans the source.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::support::{Run, Sandbox, corpus, tool};

/// These need a service or a provider that is not at hand, so Terraform only loads them.
const NOT_PLANNED: [&str; 5] = ["action", "arguments-as-blocks", "cloud", "ephemeral", "import-identity"];

fn cases() -> Vec<(String, PathBuf)> {
    let folders = fs::read_dir(corpus("transpile")).unwrap().map(|entry| entry.unwrap().path());
    let mut cases: Vec<(String, _)> =
        folders.map(|path| (path.file_name().unwrap().to_string_lossy().into(), path)).collect();
    cases.sort();
    assert!(cases.len() > 40);
    cases
}

/// Replaces every module and variable file in the folder by its JSON.
pub fn convert(sandbox: &Sandbox, options: &[&str]) {
    let json = |path: &Path| {
        sandbox.run(&[&["json", "--as-written", path.to_str().unwrap()], options].concat()).exits(0).stdout
    };
    let files = sandbox.files();
    let named = |suffixes: &'static [&str]| {
        files.keys().filter(move |path| suffixes.iter().any(|suffix| path.to_string_lossy().ends_with(suffix)))
    };
    let sources = || named(&[".tf", ".tofu", ".tf.json"]);
    let folders: BTreeSet<_> = sources().map(|path| sandbox.path(path.parent().unwrap())).collect();
    let modules = folders.iter().map(|folder| (folder.join("main.tf.json"), json(folder)));
    let variables = named(&[".tfvars"]).map(|path| (path.with_extension("tfvars.json"), json(path)));
    let converted: Vec<_> = modules.chain(variables).collect();
    sources().chain(named(&[".tfvars"])).for_each(|path| fs::remove_file(sandbox.path(path)).unwrap());
    converted.iter().for_each(|(path, text)| sandbox.write(path, text));
}

/// Replaces every module and variable file in JSON syntax by its native syntax.
pub fn convert_back(sandbox: &Sandbox) {
    for path in sandbox.files().into_keys() {
        let name = path.to_str().unwrap();
        if name.ends_with(".tf.json") || name.ends_with(".tfvars.json") {
            sandbox.run(&["hcl", name, "-o", name.trim_end_matches(".json")]).exits(0);
            fs::remove_file(sandbox.path(&path)).unwrap();
        }
    }
}

fn run(sandbox: &Sandbox, program: &str, args: &[&str]) -> Run {
    Run::of(sandbox.command(tool(program)).args(args).arg("-no-color"), b"")
}

/// What a plan will do, and what its configuration says that no change shows.
pub fn planned(sandbox: &Sandbox, program: &str) -> Value {
    run(sandbox, program, &["init", "-input=false"]).exits(0);
    run(sandbox, program, &["plan", "-input=false", "-out=plan"]).exits(0);
    let plan = Run::of(sandbox.command(tool(program)).args(["show", "-json", "plan"]), b"").exits(0).json();
    let root = &plan["configuration"]["root_module"];
    let each = |holder: &Value, keys: &[&str]| -> Vec<Vec<Value>> {
        let members =
            holder.as_array().into_iter().flatten().chain(holder.as_object().into_iter().flat_map(|all| all.values()));
        members.map(|member| keys.iter().map(|key| member[key].clone()).collect()).collect()
    };
    let provisioners =
        root["resources"].as_array().into_iter().flatten().map(|resource| each(&resource["provisioners"], &["type"]));
    json!({
        "variables": plan["variables"],
        "outputs": plan["planned_values"]["outputs"],
        "changes": each(&plan["resource_changes"], &["address", "change"]),
        "checks": each(&plan["checks"], &["address", "status"]),
        "resources": each(&root["resources"], &["address", "depends_on", "provider_config_key"]),
        "provisioners": provisioners.collect::<Vec<_>>(),
        "descriptions": [each(&root["variables"], &["description"]), each(&root["outputs"], &["description"])],
    })
}

fn plans_as_the_source(program: &str, is_wanted: impl Fn(&str) -> bool) {
    for (name, folder) in cases().into_iter().filter(|(name, _)| is_wanted(name)) {
        println!("{name}");
        let (source, converted) = (Sandbox::copy_of(&folder), Sandbox::copy_of(&folder));
        convert(&converted, &[]);
        let back = Sandbox::copy_of(&converted.path(""));
        convert_back(&back);
        if NOT_PLANNED.contains(&&*name) {
            for sandbox in [source, converted, back] {
                let stderr = run(&sandbox, program, &["validate"]).stderr;
                assert!(
                    stderr.split("Error: ").skip(1).all(|error| error.starts_with("Missing required provider")),
                    "{stderr}"
                );
            }
        } else {
            let wanted = planned(&source, program);
            assert_eq!(planned(&converted, program), wanted, "{name}");
            assert_eq!(planned(&back, program), wanted, "{name} in native syntax again");
        }
    }
}

#[test]
#[ignore = "needs terraform and the archive provider"]
fn terraform_plans_the_json_as_it_plans_the_source() {
    plans_as_the_source("terraform", |name| !name.starts_with("tofu-"));
}

#[test]
#[ignore = "needs tofu"]
fn opentofu_plans_the_json_as_it_plans_the_source() {
    plans_as_the_source("tofu", |name| name.starts_with("tofu-"));
}
