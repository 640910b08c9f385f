//! One random edit of an applied repository, and what `diff` says of it beside what Terraform plans.

mod repository;

use std::collections::BTreeMap;

use repository::{Choices, number};
use serde_json::Value as Json;

use crate::support::{Run, Sandbox, tool};

/// Each variable file, and its workspace.
const ENVIRONMENTS: [(&str, &str); 2] = [("dev.tfvars", "default"), ("prod.tfvars", "prod")];
const REPOSITORIES: u64 = 16;
const EDITS: u64 = 20;

struct Planned {
    actions: BTreeMap<String, String>,
    changes_an_output: bool,
}

#[derive(Default)]
struct Tally {
    faults: Vec<String>,
    plans: usize,
    destroying: usize,
    exact: usize,
    cured_by_moves: usize,
}

fn terraform(sandbox: &Sandbox, workspace: &str, arguments: &[&str]) -> Run {
    Run::of(sandbox.command(tool("terraform")).args(arguments).env("TF_WORKSPACE", workspace), b"")
}

fn write_all(sandbox: &Sandbox, files: &BTreeMap<String, String>) {
    _ = std::fs::remove_dir_all(sandbox.path("conf"));
    files.iter().for_each(|(path, text)| sandbox.write(path, text));
}

/// `None` if Terraform refuses the source.
fn plan(sandbox: &Sandbox, (file, workspace): (&str, &str)) -> Option<Planned> {
    let run = terraform(sandbox, workspace, &["plan", "-json", "-refresh=false", "-lock=false", "-var-file", file]);
    let mut planned = Planned { actions: BTreeMap::new(), changes_an_output: false };
    for message in run.stdout.lines().map(|line| serde_json::from_str::<Json>(line).unwrap()) {
        let change = &message["change"];
        if message["type"] == "planned_change" && change["action"] != "move" {
            let action = change["action"].as_str().unwrap().replace("remove", "forget");
            planned.actions.insert(change["resource"]["addr"].as_str().unwrap().into(), action);
        }
        let mut outputs = message["outputs"].as_object().into_iter().flatten();
        planned.changes_an_output |= outputs.any(|(_, output)| output["action"] != "noop");
    }
    (run.code == Some(0)).then_some(planned)
}

fn destroys(action: &str) -> bool {
    matches!(action, "delete" | "replace")
}

fn judge(run: &Run, environment: &str, planned: &Planned, tally: &mut Tally) -> Vec<String> {
    let (report, mut faults) = (run.json(), Vec::new());
    let holds = |action: &&Json| {
        action["environments"].as_array().is_some_and(|it| it.is_empty() || it.contains(&environment.into()))
    };
    let ours = Vec::from_iter(report["actions"].as_array().unwrap().iter().filter(holds));
    let has = |address: &str, action: &str| ours.iter().any(|it| it["address"] == address && it["action"] == action);
    if run.code == Some(0) && (planned.changes_an_output || !planned.actions.is_empty()) {
        faults.push("it exits with 0".into());
    }
    for (address, action) in
        planned.actions.iter().filter(|(address, action)| destroys(action) && !has(address, action))
    {
        faults.push(format!("it misses {action} {address}"));
    }
    for action in ours.iter().filter(|it| it["certain"] == true) {
        if planned.actions.get(action["address"].as_str().unwrap()).is_none_or(|theirs| action["action"] != **theirs) {
            faults.push(format!("it is wrongly certain of {} {}", action["action"], action["address"]));
        }
    }
    tally.plans += 1;
    tally.destroying += usize::from(planned.actions.values().any(|action| destroys(action)));
    tally.exact += usize::from(ours.len() == planned.actions.len() && planned.actions.iter().all(|(a, b)| has(a, b)));
    faults
}

/// After `fix --base`, Terraform must take the source, destroy nothing more anywhere, and less somewhere.
fn judge_moves(sandbox: &Sandbox, before: &[Planned], tally: &mut Tally) -> Option<String> {
    if sandbox.run(&["fix", "--base", "HEAD", "--select", "missing-moved"]).exits(0).stderr.starts_with("Nothing") {
        return None;
    }
    let destroyed = |planned: &Planned| planned.actions.values().filter(|action| destroys(action)).count();
    let after = ENVIRONMENTS.map(|environment| plan(sandbox, environment).as_ref().map(destroyed));
    let pairs = || after.iter().zip(before.iter().map(destroyed));
    tally.cured_by_moves += 1;
    let is_right = pairs().all(|(after, before)| after.is_some_and(|it| it <= before))
        && pairs().any(|(after, before)| *after < Some(before));
    (!is_right).then(|| format!("with its `moved` blocks, the plans destroy {after:?}"))
}

fn try_repository(seed: u64, tally: &mut Tally) {
    let (original, sandbox) = (Choices::new(seed, None), Sandbox::with(&[(".gitignore", ".terraform\n*.tfstate*\n")]));
    write_all(&sandbox, &original.files());
    sandbox.commit();
    terraform(&sandbox, "default", &["init"]).exits(0);
    for (file, workspace) in ENVIRONMENTS {
        terraform(&sandbox, workspace, &["apply", "-auto-approve", "-var-file", file]).exits(0);
    }
    let names = Vec::from_iter(original.made.take());
    for edit in 0..EDITS {
        let name = &names[number((seed, edit)) as usize % names.len()];
        write_all(&sandbox, &Choices::new(seed, Some((name.clone(), number((edit, seed, name))))).files());
        terraform(&sandbox, "default", &["get"]).exits(0);
        let Some(plans) = ENVIRONMENTS.into_iter().map(|it| plan(&sandbox, it)).collect::<Option<Vec<_>>>() else {
            continue;
        };
        let run = sandbox.run(&["diff", "--base", "HEAD", "--instances", "--format", "json"]);
        let mut faults = Vec::new();
        for ((file, _), planned) in ENVIRONMENTS.iter().zip(&plans) {
            faults.extend(judge(&run, file, planned, tally).into_iter().map(|fault| format!("{file}: {fault}")));
        }
        faults.extend(judge_moves(&sandbox, &plans, tally));
        if !faults.is_empty() {
            tally.faults.push(format!("seed {seed}, {name}: {faults:#?}\n{}", sandbox.git("diff -U4").stdout));
        }
    }
}

/// `TFCANON_SEED` gives other repositories.
#[test]
#[ignore = "needs terraform and git"]
fn diff_misses_nothing_that_terraform_plans_and_is_certain_of_nothing_else() {
    let first = std::env::var("TFCANON_SEED").map_or(0, |seed| seed.parse::<u64>().unwrap() * REPOSITORIES);
    let mut tally = Tally::default();
    (first..first + REPOSITORIES).for_each(|seed| try_repository(seed, &mut tally));
    let Tally { faults, plans, destroying, exact, cured_by_moves } = tally;
    println!(
        "{plans} plans, {destroying} that destroy, {exact} foreseen exactly; {cured_by_moves} edits got `moved` blocks"
    );
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(plans >= 500 && destroying >= 100 && cured_by_moves >= 5 && 10 * exact >= 8 * plans);
}
