//! Holds the evaluator to corpus/expressions.tsv.
//!
//! A row is an expression, a tab, and what Terraform gave as JSON or `ERR`. A third column, `unknown`, marks
//! where we decline to answer.

use super::host::Setup;
use crate::eval::functions;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/corpus/expressions.tsv");

/// The files that rows may read.
pub const FILES: &[(&str, &str)] = &[
    ("data.json", "{\"a\": [1, \"${b}\"]}\n"),
    ("hello.tftpl", "Hello, ${name}! $${kept} \\n\n"),
    ("list.tftpl", "%{ for item in items ~}\n- ${upper(item)}\n%{ endfor ~}\n"),
    ("sole.tftpl", "${value}"),
    ("branch.tftpl", "%{ if false }${missing}%{ endif }"),
    ("outer.tftpl", "[${templatefile(\"hello.tftpl\", { name = who })}]"),
    ("empty.tftpl", ""),
    ("keys/a.pub", "a"),
    ("keys/.hidden.pub", ""),
    ("keys/old/b.pub", "é\r\n"),
    ("keys/old/notes", ""),
];

pub struct Row {
    pub expression: String,
    pub result: String,
    pub is_unknown: bool,
}

pub fn rows() -> Vec<Row> {
    let row = |line: &str| {
        let mut columns = line.split('\t');
        let mut next = || columns.next().unwrap_or_default().to_owned();
        Row { expression: next(), result: next(), is_unknown: next() == "unknown" }
    };
    std::fs::read_to_string(PATH).unwrap().lines().map(row).collect()
}

pub fn write(rows: &[Row]) {
    let line =
        |row: &Row| format!("{}\t{}{}\n", row.expression, row.result, if row.is_unknown { "\tunknown" } else { "" });
    std::fs::write(PATH, rows.iter().map(line).collect::<String>()).unwrap();
}

#[test]
fn every_row_gives_what_terraform_gave() {
    let differences = Setup { files: FILES, ..Setup::default() }.run(|host| {
        let difference = |row: Row| {
            let (ours, expected) = (host.show(&row.expression), if row.is_unknown { "unknown" } else { &row.result });
            (ours != expected).then(|| format!("{}\t{expected}\t{ours}", row.expression))
        };
        rows().into_iter().filter_map(difference).collect::<Vec<_>>()
    });
    assert!(differences.is_empty(), "expression, expected, ours:\n{}", differences.join("\n"));
}

#[test]
fn every_function_has_several_rows_and_one_with_a_value() {
    let rows = rows();
    for name in functions::names() {
        let own: Vec<&Row> = rows.iter().filter(|row| is_call(&row.expression, name)).collect();
        assert!(own.len() >= 2 && own.iter().any(|row| row.result != "ERR" && !row.is_unknown), "{name}");
    }
}

/// `templatestring` takes a reference, so its rows begin with a `for` that binds one.
fn is_call(expression: &str, name: &str) -> bool {
    expression.starts_with(&format!("{name}(")) || expression.contains(&format!("] : {name}("))
}
