//! Terraform plans root modules before and after `fmt` and `fix`, and so says whether an edit did harm.

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};

use super::store;
use crate::support::{Run, Sandbox, files_in, tool};

/// Terraform's time grows faster than the number of module instances in one run.
const INSTANCES_IN_A_RUN: usize = 60;

/// Which commands have to respell a root's values.
#[derive(Clone, Copy, PartialEq)]
pub enum Duty {
    None,
    Fix,
    FmtAndFix,
}

/// A root module, which has a variable `mode`. An output named `passed` only passes a fixable value on.
pub struct Root {
    pub folder: String,
    pub duty: Duty,
}

/// How many values each command respelled.
#[derive(Default)]
pub struct Fixed {
    pub by_fmt: usize,
    pub by_fix: usize,
}

/// What Terraform says of one root.
#[derive(Default)]
struct Plan {
    error: Option<String>,
    /// Each instance, output and check by its address. The modelled arguments are in their stored form.
    items: BTreeMap<String, Json>,
    /// How many values were not in their stored form.
    noisy: usize,
}

/// The plans of roots, by folder.
type Plans = BTreeMap<String, Plan>;

/// Runs `fmt` and `fix`, each on a copy of the sandbox. Fails with a list of all the roots that they wronged.
pub fn judge(sandbox: &Sandbox, roots: &[Root], modes: &[&str]) -> Fixed {
    let (formatted, mended) = (Sandbox::copy_of(sandbox.root()), Sandbox::copy_of(sandbox.root()));
    formatted.run(&["fmt"]).exits(0);
    mended.run(&["fix"]).exits(0);

    // Terraform is slow, so no source is planned twice, and none that both commands left alone.
    let (mut edited, mut edited_by_fmt, mut edited_otherwise_by_fix) = (Vec::new(), Vec::new(), Vec::new());
    for Root { folder, .. } in roots {
        let (old, after_fmt, after_fix) =
            (source(sandbox, folder), source(&formatted, folder), source(&mended, folder));
        if after_fmt != old || after_fix != old {
            edited.push(folder.as_str());
        }
        if after_fmt != old {
            edited_by_fmt.push(folder.as_str());
        }
        if after_fix != old && after_fix != after_fmt {
            edited_otherwise_by_fix.push(folder.as_str());
        }
    }
    let before = plan_all(sandbox, &edited, modes);
    let after_fmt = plan_all(&formatted, &edited_by_fmt, modes);
    let after_fix = plan_all(&mended, &edited_otherwise_by_fix, modes);

    let (mut fixed, mut failures) = (Fixed::default(), Vec::new());
    for Root { folder, duty } in roots {
        let mut faults = Vec::new();
        for (command, copy) in [("fmt", &formatted), ("fix", &mended)] {
            let is_due = *duty == Duty::FmtAndFix || (*duty == Duty::Fix && command == "fix");
            if source(copy, folder) == source(sandbox, folder) {
                if is_due {
                    faults.push(format!("{command} did not make the fix"));
                }
                continue;
            }
            let old = &before[folder];
            assert_eq!(old.error, None, "a generated module is not valid:\n{}", source(sandbox, folder));
            let is_as_fmt = source(copy, folder) == source(&formatted, folder);
            let new = if is_as_fmt { &after_fmt[folder] } else { &after_fix[folder] };
            if let Some(harm) = harm(old, new, command) {
                let lines = new_lines(&source(sandbox, folder), &source(copy, folder));
                faults.push(format!("{command} wrote `{lines}`, and {harm}"));
            } else if is_due && new.noisy > 0 {
                faults.push(format!("{command} did not make the whole fix"));
            } else if command == "fmt" {
                fixed.by_fmt += old.noisy.saturating_sub(new.noisy);
            } else {
                fixed.by_fix += old.noisy.saturating_sub(new.noisy);
            }
        }
        if !faults.is_empty() {
            failures.push(format!("{folder}: {}\n{}", faults.join(&format!("\n{folder}: ")), source(sandbox, folder)));
        }
    }
    println!("fmt respelled {} values without harm, and fix {}", fixed.by_fmt, fixed.by_fix);
    assert!(failures.is_empty(), "{}\n{} of {} modules fail", failures.join("\n"), failures.len(), roots.len());
    fixed
}

/// The first thing that `command` changed in the plan and should not have.
fn harm(old: &Plan, new: &Plan, command: &str) -> Option<String> {
    if let Some(error) = &new.error {
        return Some(format!("the plan fails: {error}"));
    }
    for (address, was) in &old.items {
        let Some(is) = new.items.get(address) else { return Some(format!("{address} is gone")) };
        let may_pass_on = command == "fix" && address.ends_with(".output.passed");
        if was != is && !(may_pass_on && is_respelled(was, is)) {
            return Some(format!("{address} goes from {was} to {is}"));
        }
    }
    let added = new.items.keys().find(|address| !old.items.contains_key(*address))?;
    Some(format!("{added} is new"))
}

/// Whether the two differ only in strings that took their stored form.
fn is_respelled(old: &Json, new: &Json) -> bool {
    match (old, new) {
        (Json::String(old), Json::String(new)) => {
            old == new || old.to_lowercase() == *new || super::DURATIONS.contains(&(old, new))
        }
        (Json::Array(old), Json::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_respelled(old, new))
        }
        (Json::Object(old), Json::Object(new)) => {
            old.keys().eq(new.keys()) && old.iter().all(|(key, old)| is_respelled(old, &new[key]))
        }
        _ => old == new,
    }
}

/// The files of a root and of the modules below it, with one line for each top-level block.
fn source(sandbox: &Sandbox, folder: &str) -> String {
    let mut text = String::new();
    for (path, bytes) in files_in(&sandbox.path(folder)) {
        text += &format!("  # {}\n", path.display());
        for block in String::from_utf8(bytes).unwrap().split_inclusive("\n}\n") {
            let lines: Vec<String> =
                block.trim().lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
            text += &format!("  {}\n", lines.join("; ").replace("{; ", "{ ").replace("; }", " }"));
        }
    }
    text
}

fn new_lines(old: &str, new: &str) -> String {
    let lines: Vec<&str> = new.lines().filter(|line| !old.contains(line)).map(str::trim).collect();
    lines.join(" ")
}

fn plan_all(sandbox: &Sandbox, folders: &[&str], modes: &[&str]) -> Plans {
    let mut plans = Plans::new();
    for batch in folders.chunks(INSTANCES_IN_A_RUN / modes.len()) {
        plans.extend(plan_batch(sandbox, batch, modes));
    }
    plans
}

/// Plans each root with each of `modes`, through a caller that tfcanon has not seen.
fn plan_batch(sandbox: &Sandbox, folders: &[&str], modes: &[&str]) -> Plans {
    let (caller, mut plans) = (Sandbox::with(&[]), Plans::new());
    for folder in folders {
        for (path, bytes) in files_in(&sandbox.path(folder)) {
            caller.write(caller.path(folder).join(path), bytes);
        }
        let call = format!("source = \"./{folder}\"\nfor_each = toset({})\nmode = each.key", json!(modes));
        let text = format!("module \"{folder}\" {{\n{call}\n}}\noutput \"{folder}\" {{\nvalue = module.{folder}\n}}\n");
        caller.write(format!("{folder}.tf"), text);
        plans.insert(folder.to_string(), Plan::default());
    }
    let terraform = |args: &[&str]| Run::of(caller.command(tool("terraform")).args(args), b"");
    terraform(&["get"]).exits(0);

    // One failing root stops the whole plan. Note its error, take it out and plan again.
    loop {
        let run = terraform(&["plan", "-input=false", "-json", "-out=plan"]);
        if run.code == Some(0) {
            break;
        }
        let errors = errors_by_folder(&run.stdout);
        assert!(!errors.is_empty(), "{}{}", run.stdout, run.stderr);
        for (folder, error) in errors {
            let plan = plans.get_mut(&folder).unwrap_or_else(|| panic!("{error}"));
            assert_eq!(plan.error, None, "{folder} was taken out and still fails");
            plan.error = Some(error);
            caller.write(format!("{folder}.tf"), "");
        }
    }
    share_out(&terraform(&["show", "-json", "plan"]).exits(0).json(), &mut plans);
    plans
}

/// The first error of each root, from the log of `terraform plan -json`.
fn errors_by_folder(log: &str) -> BTreeMap<String, String> {
    let mut errors = BTreeMap::new();
    for line in log.lines() {
        let diagnostic = &serde_json::from_str::<Json>(line).unwrap()["diagnostic"];
        if diagnostic["severity"] == "error" {
            let file = diagnostic["range"]["filename"].as_str().unwrap_or_else(|| panic!("{diagnostic}"));
            let folder = file.split(['/', '\\']).next().unwrap();
            let detail = diagnostic["detail"].as_str().unwrap().lines().next().unwrap_or_default();
            let error = format!("{}: {detail}", diagnostic["summary"].as_str().unwrap());
            errors.entry(folder.to_owned()).or_insert(error);
        }
    }
    errors
}

/// Gives each root its part of the caller's plan.
fn share_out(whole: &Json, plans: &mut Plans) {
    let each = |list: &Json| list.as_array().cloned().unwrap_or_default();
    // An address starts with `module.FOLDER[`.
    let folder_of = |address: &str| address.split(['.', '[']).nth(1).unwrap().to_owned();
    for resource in each(&whole["resource_changes"]) {
        let (address, mut values) = (resource["address"].as_str().unwrap(), resource["change"]["after"].clone());
        let plan = plans.get_mut(&folder_of(address)).unwrap();
        // Only the resource's own argument may be respelled, and no copy of it in another.
        let mut modelled = json!({ "input": values["input"] });
        plan.noisy += store(&mut modelled);
        values["input"] = modelled["input"].take();
        plan.items.insert(address.to_owned(), values);
    }
    for check in each(&whole["checks"]) {
        for instance in each(&check["instances"]) {
            let address = instance["address"]["to_display"].as_str().unwrap();
            let plan = plans.get_mut(&folder_of(address)).unwrap();
            plan.items.insert(format!("the check of {address}"), instance["status"].clone());
        }
    }
    // Unlike `planned_values`, this has the known parts of an output that is partly unknown.
    for (folder, change) in whole["output_changes"].as_object().into_iter().flatten() {
        for (mode, outputs) in change["after"].as_object().unwrap() {
            for (name, value) in outputs.as_object().unwrap() {
                let address = format!("module.{folder}[\"{mode}\"].output.{name}");
                plans.get_mut(folder).unwrap().items.insert(address, value.clone());
            }
        }
    }
}
