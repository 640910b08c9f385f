//! Asks real Terraform for values and types, many expressions at a time.

use std::fmt::Write;
use std::process::Command;

use serde_json::{Value as Json, json};

use super::generator::Generator;
use super::host::{Setup, TestHost};
use super::recorded::{self, FILES};
use crate::eval::*;

const BUILT_IN_PROVIDER: &str =
    "terraform {\n required_providers {\n terraform = { source = \"terraform.io/builtin/terraform\" }\n }\n}\n";

/// The text of `jsonencode`, or `ERR`, and the type.
type OracleAnswer = (String, Json);

/// Applies a module that has no resources. Returns its outputs, or the errors.
pub fn apply(module: &str) -> Result<Json, String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in FILES.iter().chain(&[("main.tf", module)]) {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    let terraform = |args: &[&str]| {
        let mut command = Command::new("terraform");
        let output = command.args(args).current_dir(&folder).env("CHECKPOINT_DISABLE", "1").output();
        let output = output.expect("terraform is on PATH");
        if output.status.success() {
            Ok(output.stdout)
        } else {
            Err(String::from_utf8_lossy(&output.stderr).into_owned())
        }
    };
    terraform(&["apply", "-auto-approve", "-no-color"])?;
    Ok(serde_json::from_slice(&terraform(&["output", "-json"])?).unwrap())
}

fn ask_terraform(expressions: &[String]) -> Vec<OracleAnswer> {
    let mut module = String::from(BUILT_IN_PROVIDER) + "output \"all\" {\n sensitive = true\n value = [\n";
    for expression in expressions {
        writeln!(module, "try([for v in [{expression}] : [jsonencode(v), v]][0], [\"ERR\", null]),").unwrap();
    }
    let outputs = apply(&(module + "]\n}\n")).unwrap();
    let answer = |row: usize| {
        (outputs["all"]["value"][row][0].as_str().unwrap().to_owned(), outputs["all"]["type"][1][row][1][1].clone())
    };
    (0..expressions.len()).map(answer).collect()
}

pub fn type_as_json(given: &Type) -> Json {
    match given {
        Type::Any => json!("dynamic"),
        Type::Bool => json!("bool"),
        Type::Number => json!("number"),
        Type::String => json!("string"),
        Type::List(element) => json!(["list", type_as_json(element)]),
        Type::Set(element) => json!(["set", type_as_json(element)]),
        Type::Map(element) => json!(["map", type_as_json(element)]),
        Type::Tuple(types) => json!(["tuple", types.iter().map(type_as_json).collect::<Json>()]),
        Type::Object(types) => {
            json!(["object", types.iter().map(|(name, each)| (&**name, type_as_json(each))).collect::<Json>()])
        }
    }
}

/// Asked inside `try`, as Terraform is. `None` if any part is unknown.
fn our_answer(host: &TestHost, expression: &str) -> Option<OracleAnswer> {
    match host.eval(&format!("try({expression})")) {
        Ok(value) => Some((to_json(&value)?, type_as_json(&Type::of(&value)))),
        Err(_) => Some(("ERR".into(), json!("dynamic"))),
    }
}

/// Fails on any difference. Returns, for each expression, whether we gave an answer.
fn compare(expressions: &[String], answers: &[OracleAnswer]) -> Vec<bool> {
    let ours =
        |expression: &String| Setup { files: FILES, ..Setup::default() }.run(|host| our_answer(host, expression));
    let ours: Vec<_> = expressions.iter().map(ours).collect();
    let mut differences = Vec::new();
    for ((expression, theirs), ours) in expressions.iter().zip(answers).zip(&ours) {
        if let Some(ours) = ours.as_ref().filter(|ours| *ours != theirs) {
            differences
                .push(format!("{expression}\n  terraform {} {}\n  ours {} {}", theirs.0, theirs.1, ours.0, ours.1));
        }
    }
    differences.sort_by_key(String::len);
    assert!(differences.is_empty(), "{} differ:\n{}", differences.len(), differences.join("\n"));
    ours.iter().map(Option::is_some).collect()
}

/// With `TFCANON_RECORD` set, writes Terraform's answers into the corpus first.
#[test]
#[ignore = "needs terraform"]
fn terraform_still_gives_the_recorded_values() {
    let mut rows = recorded::rows();
    let expressions: Vec<String> = rows.iter().map(|row| row.expression.clone()).collect();
    let answers = ask_terraform(&expressions);
    if std::env::var_os("TFCANON_RECORD").is_some() {
        for (row, answer) in rows.iter_mut().zip(&answers) {
            row.result = answer.0.clone();
        }
        recorded::write(&rows);
    }
    for (row, answer) in rows.iter().zip(&answers) {
        assert_eq!(row.result, answer.0, "{}", row.expression);
    }
    compare(&expressions, &answers);
}

/// Compares `count` expressions. Of those that Terraform evaluates, at most `percent_unknown` may be unknown to us.
fn check_generated(count: usize, make: fn(&mut Generator) -> String, percent_unknown: usize) {
    let mut generator = Generator::seeded();
    let expressions: Vec<String> = (0..count).map(|_| make(&mut generator)).collect();
    let answers = ask_terraform(&expressions);
    let answered = compare(&expressions, &answers);
    let valid: Vec<bool> =
        answered.into_iter().zip(&answers).filter(|(_, (text, _))| text != "ERR").map(|pair| pair.0).collect();
    let unknown = valid.iter().filter(|answered| !**answered).count();
    println!("{count} expressions, {} valid, {unknown} of those unknown", valid.len());
    assert!(valid.len() * 4 > count && unknown * 100 <= valid.len() * percent_unknown);
}

#[test]
#[ignore = "needs terraform"]
fn generated_expressions_agree_with_terraform() {
    check_generated(6_000, Generator::expression, 4);
}

#[test]
#[ignore = "needs terraform"]
fn generated_heredocs_agree_with_terraform() {
    check_generated(1_000, Generator::heredoc, 0);
}

/// Most of this YAML is odd on purpose.
#[test]
#[ignore = "needs terraform"]
fn generated_yaml_agrees_with_terraform() {
    check_generated(3_000, Generator::yaml, 25);
}
