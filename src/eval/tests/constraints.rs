//! Type constraints, held to corpus/constraints.tsv: a type, a value, and what Terraform made of it.

use std::fmt::Write;

use super::host::{Setup, TestHost};
use super::oracle::{apply, type_as_json};
use crate::eval::*;

const ROWS: &str = include_str!("../../../corpus/constraints.tsv");

fn rows() -> impl Iterator<Item = [&'static str; 3]> {
    ROWS.lines().map(|line| line.split('\t').collect::<Vec<_>>().try_into().unwrap())
}

fn constrained<T: Send>(constraint: &str, value: &str, look: impl Fn(Evaluated) -> T + Send + Sync) -> T {
    Setup { locals: &format!("type = {constraint}"), ..Setup::default() }.run(|host: &TestHost| {
        let evaluator = Evaluator::new(host, FileId(0));
        let written = &evaluator.tree().body().attributes().next().unwrap().value;
        look(Constraint::read(&evaluator, written).and_then(|constraint| constraint.apply(&host.value(value))))
    })
}

#[test]
fn every_row_gives_what_terraform_gave() {
    for [constraint, value, expected] in rows() {
        let ours = constrained(constraint, value, |result| result.map_or(Some("ERR".into()), |value| to_json(&value)));
        assert_eq!(ours.as_deref(), Some(expected), "{constraint} of {value}");
    }
}

#[test]
#[ignore = "needs terraform"]
fn terraform_still_gives_the_recorded_values_and_our_types() {
    let declaration = |n: usize, [constraint, value, _]: [&str; 3]| {
        format!("variable \"v{n}\" {{\n type = {constraint}\n default = {value}\n}}\n")
    };
    let (invalid, valid): (Vec<_>, Vec<_>) = rows().partition(|row| row[2] == "ERR");
    let mut module = String::new();
    for (n, &row) in valid.iter().enumerate() {
        writeln!(module, "{}output \"v{n}\" {{ value = [jsonencode(var.v{n}), var.v{n}] }}", declaration(n, row))
            .unwrap();
    }
    let outputs = apply(&module).unwrap();
    for (n, [constraint, value, expected]) in valid.into_iter().enumerate() {
        let output = &outputs[format!("v{n}")];
        assert_eq!(output["value"][0], expected, "{constraint} of {value}");
        let ours = constrained(constraint, value, |result| type_as_json(&Type::of(&result.unwrap())));
        assert_eq!(output["type"][1][1], ours, "{constraint} of {value}");
    }
    let module: String = invalid.iter().enumerate().map(|(n, &row)| declaration(n, row)).collect();
    let errors = apply(&module).unwrap_err();
    assert!((0..invalid.len()).all(|n| errors.contains(&format!("variable \"v{n}\""))), "{errors}");
}
