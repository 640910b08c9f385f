//! The text of generated plans, from both programs, beside their JSON.

use std::collections::BTreeSet;

use serde_json::{Value as Json, json};

use super::*;
use crate::json_properties::Dice;

const RESOURCES: usize = 120;
const KEYS: [&str; 6] = ["a", "name", "two words", "k8s.io/x", "é", "q\"t"];
const TEXTS: [&str; 12] = [
    "x",
    "",
    "a -> b # forces replacement",
    "tab\t\"quoted\" \\ \u{7}",
    "日本 🦀",
    "}",
    "(sensitive value)",
    "one\ntwo\n",
    "one\n- three\n\n  EOT\nEOT",
    "# a.b will be destroyed\nPlan: 1 to add, 0 to change, 0 to destroy.",
    "{\"k\":[1,2,3,4,5],\"l\":{\"m\":true,\"n\":null}}",
    "{\"k\":[1,2,9,4,5],\"l\":{\"m\":false,\"n\":null}}",
];

fn value(dice: &mut Dice, depth: usize) -> Json {
    match dice.roll(if depth == 0 { 3 } else { 6 }) {
        0 => dice.pick(&[json!(1), json!(-2.5), json!(true), json!(80)]),
        1 | 2 => dice.pick(&TEXTS).into(),
        3 => (0..dice.roll(7)).map(|at| json!(format!("item {at}"))).collect(),
        4 => (0..dice.roll(4)).map(|at| json!({"id": at, "x": value(dice, depth - 1), "y": 0})).collect(),
        _ => (0..dice.roll(6)).map(|_| (dice.pick(&KEYS), value(dice, depth - 1))).collect(),
    }
}

fn edit(dice: &mut Dice, old: &mut Json) {
    match (dice.roll(5), old) {
        (0, Json::Array(items)) if !items.is_empty() => _ = items.remove(dice.roll(items.len())),
        (1, Json::Array(items)) => items.insert(dice.roll(items.len() + 1), "new".into()),
        (0, Json::Object(members)) => _ = members.remove(dice.pick(&KEYS)),
        (1, Json::Object(members)) => _ = members.insert("new".into(), value(dice, 1)),
        (_, Json::Array(items)) if !items.is_empty() => {
            let at = dice.roll(items.len());
            edit(dice, &mut items[at]);
        }
        (_, Json::Object(members)) if !members.is_empty() => {
            let at = dice.roll(members.len());
            edit(dice, members.values_mut().nth(at).unwrap());
        }
        (_, other) => *other = value(dice, 1),
    }
}

/// A module before and after an edit of each of its resources.
fn sources(dice: &mut Dice) -> [String; 2] {
    let mut sides = [String::new(), String::new()];
    for number in 0..RESOURCES {
        let old = json!({"a": value(dice, 2), "b": value(dice, 2), "c": value(dice, 1)});
        let mut new = old.clone();
        edit(dice, &mut new);
        let (argument, function) = (dice.pick(&["input", "triggers_replace"]), dice.pick(&["", "jsonencode"]));
        let block = |name: &str, value: &Json| {
            format!("resource \"terraform_data\" \"{name}{number}\" {{\n  {argument} = {function}({value})\n}}\n")
        };
        sides[0] += &block("r", &old);
        sides[1] += &match dice.roll(20) {
            0 => block("other", &new),
            1 => {
                block("s", &new)
                    + &format!("moved {{\n  from = terraform_data.r{number}\n  to = terraform_data.s{number}\n}}\n")
            }
            2 => format!(
                "removed {{\n  from = terraform_data.r{number}\n  lifecycle {{\n    destroy = false\n  }}\n}}\n"
            ),
            _ => block("r", &new),
        };
    }
    let rest = |version: usize| {
        format!(
            "resource \"terraform_data\" \"keyed\" {{\n  for_each = toset([\"a will be created\", \"{version}\"])\n  input = sensitive(\"canary{version}\")\n}}\n\
             output \"o\" {{\n  value = {{ v = [{version}] }}\n}}\n"
        )
    };
    let import = "import {\n  to = terraform_data.found\n  id = \"x\"\n}\nresource \"terraform_data\" \"found\" {}\n";
    [sides[0].clone() + &rest(1), sides[1].clone() + &rest(2) + import]
}

/// All that a report says, with one entry for each difference in an argument.
fn told(report: &Json) -> BTreeSet<String> {
    let mut told = BTreeSet::new();
    for key in ["moves", "imports", "outputs", "unread_lines"] {
        told.extend(report[key].as_array().unwrap().iter().map(|it| format!("{key} {it}")));
    }
    for resource in report["resources"].as_array().unwrap() {
        told.insert(format!("{} {} {}", resource["address"], resource["action"], resource["stale"]));
        let differences = resource["differences"].as_array().unwrap().iter();
        for found in differences.filter(|it| it["verdict"] != "knock-on" && it["sensitive"] == false) {
            let fields =
                ["attribute", "json_path", "forces_replacement", "before", "after"].map(|key| found[key].to_string());
            // The text has no white space at the ends of a heredoc, and one text of a document is as good as another.
            let has_text = fields[3..].iter().any(|side| side.contains("\\\\n") || side.contains("..."));
            told.insert(format!("{} {}", resource["address"], fields[..if has_text { 3 } else { 5 }].join(" ")));
        }
    }
    told
}

#[test]
#[ignore = "needs terraform and tofu"]
fn the_text_of_a_plan_says_what_its_json_says() {
    let seed = std::env::var("TFCANON_SEED").map_or(0, |seed| seed.parse().unwrap());
    for program in PROGRAMS {
        let [old, new] = sources(&mut Dice(seed));
        let project = Project::applied(Sandbox::with(&[("main.tf", &old)]), program, &[]);
        project.sandbox.write("main.tf", new);
        let printed = project.terraform(&["plan", "-out", "saved", "-replace", "terraform_data.r0"]).exits(0).stdout;
        let coloured = Run::of(project.sandbox.command(tool(program)).args(["show", "saved"]), b"").exits(0).stdout;
        let expected = told(&project.tfcanon(&["plan", "saved", "--format", "json"]).exits(3).json());
        assert!(coloured.contains('\x1b') && expected.len() > RESOURCES * 3 / 2);
        for text in [printed, coloured] {
            project.sandbox.write("plan.txt", text);
            let found = told(&project.tfcanon(&["plan", "plan.txt", "--format", "json"]).exits(3).json());
            let [missed, made_up] = [expected.difference(&found), found.difference(&expected)].map(Vec::from_iter);
            assert!(found == expected, "{program} misses {missed:#?}\nand makes up {made_up:#?}");
        }
    }
}
