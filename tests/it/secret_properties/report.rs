//! Runs commands and gathers all that they did wrong, so that one failure does not hide the others.

use std::collections::BTreeMap;

use super::{count, counts};
use crate::support::{Run, Sandbox, TFCANON};

/// A command line, its exit status, and harmless text that it prints if it does its work.
///
/// A line that ends in `< FILE` gets that file on stdin. What is written to `out.json` counts as printed.
pub type Command<'a> = (&'a str, i32, &'a str);

/// What a command may do with the secret.
#[derive(Clone, Copy, PartialEq)]
pub enum Secret {
    Hidden,
    /// The command translates a file in which the secret is written, and gives a view of it.
    MayStay,
    /// The same, where the result stands in for the source.
    Stays,
}

#[derive(Default)]
pub struct Report {
    runs: usize,
    /// For each command and fault: the cases that have it, and what was printed in the first.
    faults: BTreeMap<String, (Vec<String>, String)>,
}

/// One way to hold a secret, laid out in a folder.
pub struct Case<'a> {
    pub name: &'a str,
    pub sandbox: &'a Sandbox,
    /// Added to every command line.
    pub options: Vec<String>,
    /// The value of `TF_VAR_s`.
    pub environment: Option<&'a str>,
}

impl Report {
    /// Runs the command on a copy of the case's folder.
    pub fn run(&mut self, case: &Case, (line, code, harmless): Command, secret: Secret) {
        let copy = Sandbox::copy_of(case.sandbox.root());
        let (words, stdin) = match line.split_once(" < ") {
            Some((words, file)) => (words, copy.read(file)),
            None => (line, String::new()),
        };
        let mut command = copy.command(TFCANON);
        command.args(words.split(' ')).args(&case.options);
        if let Some(value) = case.environment {
            command.env("TF_VAR_s", value);
        }
        let run = Run::of(&mut command, stdin.as_bytes());
        let mut output = run.stdout + &run.stderr;
        if copy.path("out.json").exists() {
            output += &copy.read("out.json");
            std::fs::remove_file(copy.path("out.json")).unwrap();
        }

        if run.code != Some(code) {
            self.add(case.name, format!("`{line}` exits with {:?} and not {code}", run.code), &output);
        } else if !output.contains(harmless) {
            self.add(case.name, format!("`{line}` does not print `{harmless}`"), &output);
        }
        if counts(&copy) != counts(case.sandbox) {
            self.add(case.name, format!("`{line}` copies or drops the secret in a file"), &output);
        }
        self.look_at(case.name, line, &output, secret);
    }

    /// Looks for a canary in what `speaker` said.
    pub fn look_at(&mut self, case: &str, speaker: &str, output: &str, secret: Secret) {
        self.runs += 1;
        let leak = output.lines().find(|line| count(line.as_bytes()) > 0);
        match leak {
            Some(line) if secret == Secret::Hidden => self.add(case, format!("`{speaker}` prints the secret"), line),
            None if secret == Secret::Stays => self.add(case, format!("`{speaker}` loses a literal"), output),
            _ => {}
        }
    }

    fn add(&mut self, case: &str, fault: String, output: &str) {
        let sample = output.trim().replace('\n', "\\n").chars().take(300).collect();
        self.faults.entry(fault).or_insert((Vec::new(), sample)).0.push(case.into());
    }

    #[track_caller]
    pub fn assert_clean(self) {
        let (mut text, mut total) = (String::new(), 0);
        for (fault, (cases, sample)) in &self.faults {
            text += &format!("{fault}\n  in: {}\n  first: {sample}\n", cases.join("; "));
            total += cases.len();
        }
        println!("{} runs", self.runs);
        assert!(total == 0, "{text}{total} faults in {} runs", self.runs);
    }
}
