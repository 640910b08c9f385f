//! Generated trees of modules. `json --instances` agrees with Terraform's plan, and `diff` sees any change of a value.

use std::collections::BTreeMap;

use serde_json::Value as Json;

use crate::json_properties::Dice;
use crate::support::Sandbox;
use crate::transpile::planned;

/// In these, `@` is a text that came from elsewhere, and each `§` becomes a word that stands nowhere else.
const TEXTS: [&str; 14] = [
    "\"${@}-§\"",
    "format(\"%s/%s\", @, \"§\")",
    "upper(join(\"-\", [@, \"§\"]))",
    "md5(\"${@}§\")",
    "templatefile(\"${path.module}/text.tftpl\", { text = @ })",
    "\"${@}${filesha1(\"${path.module}/data/a.bin\")}\"",
    "join(\",\", [for name in fileset(path.module, \"data/**\") : \"${@}${file(\"${path.module}/${name}\")}\"])",
    "{ a = @, b = \"§\" }[\"a\"] == \"\" ? \"\" : \"${@}${{ b = \"§\" }.b}\"",
    "\"${@}${terraform_data.first.input.text}\"",
    "\"${@}${terraform_data.first.id}§\"",
    "try(terraform_data.none[0].id, \"${@}§\")",
    "\"${@}${path.module}${terraform.workspace}${formatdate(\"YYYY-MM\", timeadd(\"2020-01-31T00:00:00Z\", \"24h\"))}§\"",
    "length(terraform_data.none) > 0 ? terraform_data.none[0].id : \"${@}§\"",
    "base64encode(\"${@}§\")",
];

/// A repetition, a text that differs between its instances, and the way from the block to all of them.
const REPETITIONS: [(&str, &str, &str); 5] = [
    ("", "\"\"", "[@]"),
    ("count = var.size", "count.index", "@"),
    ("for_each = toset([\"§\", \"b\"])", "each.key", "values(@)"),
    ("for_each = { for i in range(var.size) : \"k${i}\" => { text = \"§\" } }", "each.value.text", "values(@)"),
    ("for_each = terraform_data.keyed", "each.value.input", "values(@)"),
];

/// The files of a tree. In each, `§` is yet to be filled in.
fn tree(dice: &mut Dice, folder: &str, depth: usize, files: &mut BTreeMap<String, String>) {
    let mut text = |from: &str| {
        // The first `§` of one of them stands for a value that nothing reads.
        dice.pick(&TEXTS).replace("b = \"§\" }[", "b = 1 }[").replace('@', from)
    };
    let (local, input, argument, output) =
        (text("var.text"), text("local.text"), text("local.text"), text("local.text"));
    let (repetition, part, all) = dice.pick(&REPETITIONS);
    let mut source = format!(
        "variable \"text\" {{\n  type = string\n}}\nvariable \"size\" {{\n  default = {}\n}}\nlocals {{\n  text = {local}\n}}\n\
         resource \"terraform_data\" \"first\" {{\n  input = {{ text = \"§\", file = file(\"${{path.module}}/data/a.bin\"), \
         listed = [for name in fileset(\"${{path.module}}/data\", \"*/*\") : filemd5(\"${{path.module}}/data/${{name}}\")], \
         template = templatefile(\"${{path.module}}/text.tftpl\", {{ text = var.text }}) }}\n}}\n\
         resource \"terraform_data\" \"none\" {{\n  count = 0\n}}\n\
         resource \"terraform_data\" \"keyed\" {{\n  for_each = {{ x = \"§\" }}\n  input = each.value\n}}\n\
         resource \"terraform_data\" \"many\" {{\n  {repetition}\n  input = [{input}, {part}, 1.5, null]\n}}\n\
         resource \"terraform_data\" \"last\" {{\n  input = {}[*].input[1]\n}}\n\
         output \"text\" {{\n  value = {output}\n}}\n",
        1 + dice.roll(3),
        all.replace('@', "terraform_data.many"),
    );
    if depth > 0 {
        let (repetition, part, all) = dice.pick(&REPETITIONS);
        source += &format!(
            "module \"inner\" {{\n  source = \"./inner\"\n  {repetition}\n  text = join(\"\", [{argument}, {part}])\n}}\n\
             resource \"terraform_data\" \"outputs\" {{\n  input = [for it in {} : it.text]\n}}\n",
            all.replace('@', "module.inner"),
        );
        tree(dice, &format!("{folder}inner/"), depth - 1, files);
    }
    let data = [("main.tf", &*source), ("text.tftpl", "§ ${text}\n"), ("data/a.bin", "§"), ("data/more/b.txt", "§")];
    files.extend(data.map(|(name, text)| (format!("{folder}{name}"), text.into())));
}

fn generated(seed: u64) -> BTreeMap<String, String> {
    let mut files = BTreeMap::from([("terraform.tfvars".into(), "text = \"§\"\n".into())]);
    tree(&mut Dice(seed), "", 2, &mut files);
    files
}

/// Writes the files with a word for each `§`, and returns how many there are. The word at `changed` is another.
fn write(sandbox: &Sandbox, files: &BTreeMap<String, String>, changed: Option<usize>) -> usize {
    let mut count = 0;
    for (name, text) in files {
        let mut parts = text.split('§');
        let start = parts.next().unwrap().to_owned();
        let filled = parts.fold(start, |text, part| {
            count += 1;
            format!("{text}{}{count}{part}", if changed == Some(count) { "other" } else { "word" })
        });
        sandbox.write(name, filled);
    }
    count
}

#[test]
fn diff_reports_a_change_of_any_one_value() {
    for seed in 0..12 {
        let (files, sandbox, mut dice) = (generated(seed), Sandbox::with(&[]), Dice(seed));
        let under =
            |folder: &str| files.iter().map(|(name, text)| (format!("{folder}/{name}"), text.clone())).collect();
        let count = write(&sandbox, &under("old"), None);
        for changed in [None].into_iter().chain((0..8).map(|_| Some(1 + dice.roll(count)))) {
            write(&sandbox, &under("new"), changed);
            for option in ["--instances", "--resolve"] {
                let run = sandbox.run(&["diff", "old", "new", option]);
                assert_eq!(
                    run.code,
                    Some(if changed.is_some() { 3 } else { 0 }),
                    "{seed} {changed:?} {option} {run:?}"
                );
            }
        }
    }
}

/// Whatever Terraform knows is equal, and the rest is marked.
fn assert_agrees(ours: &Json, marked: &[Json], planned: &Json, unknown: &Json, path: &str) {
    if marked.contains(&path.into()) || *unknown == true {
        return assert_eq!((marked.contains(&path.into()), unknown), (true, &Json::Bool(true)), "{path}: {ours}");
    }
    match ours {
        Json::Array(items) => {
            assert_eq!(items.len(), planned.as_array().unwrap().len(), "{path}");
            for (at, item) in items.iter().enumerate() {
                assert_agrees(item, marked, &planned[at], &unknown[at], &format!("{path}[{at}]"));
            }
        }
        Json::Object(members) => {
            assert!(planned.as_object().unwrap().keys().all(|key| members.contains_key(key)), "{path}");
            members.iter().for_each(|(key, it)| {
                assert_agrees(it, marked, &planned[key], &unknown[key], &format!("{path}.{key}"))
            });
        }
        scalar => assert_eq!(scalar, planned, "{path}"),
    }
}

#[test]
#[ignore = "needs terraform"]
fn instances_are_those_of_the_real_plan() {
    for seed in 0..40 {
        let sandbox = Sandbox::with(&[]);
        write(&sandbox, &generated(seed), None);
        let printed = sandbox.run(&["json", "--instances"]).exits(0).json();
        let ours: BTreeMap<_, _> =
            printed["resources"].as_array().unwrap().iter().map(|it| (it["address"].to_string(), it)).collect();
        let plan = planned(&sandbox, "terraform");
        let theirs: BTreeMap<_, _> =
            plan["changes"].as_array().unwrap().iter().map(|it| (it[0].to_string(), &it[1])).collect();
        assert_eq!(
            (Vec::from_iter(ours.keys()), &printed["incomplete"]),
            (Vec::from_iter(theirs.keys()), &Json::Array(Vec::new()))
        );
        for ((address, ours), change) in ours.into_iter().zip(theirs.into_values()) {
            println!("{seed} {address}");
            let [planned, unknown] = ["after", "after_unknown"].map(|side| &change[side]["input"]);
            assert_agrees(&ours["values"]["input"], ours["unknown"].as_array().unwrap(), planned, unknown, "input");
        }
    }
}
