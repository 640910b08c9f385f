//! What holds for every command: help, bad options, colour and pipes.

use std::process::Stdio;

use crate::support::{Run, Sandbox, TFCANON};

#[test]
fn help_gives_examples_and_exit_codes() {
    let help = Sandbox::with(&[]).run(&["--help"]).exits(0).stdout;
    assert!(help.contains("Examples:") && help.contains("3  something to report"), "{help}");
}

#[test]
fn a_bad_command_exits_2() {
    Sandbox::with(&[]).run(&["completion"]).exits(2).prints("").says("completions");
    Sandbox::with(&[]).run(&[]).exits(2).prints("").says("Usage:");
}

#[test]
fn completions_name_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(Sandbox::with(&[]).run(&["completions", shell]).exits(0).stdout.contains("color"), "{shell}");
    }
}

#[test]
fn each_command_has_examples() {
    for command in ["fmt", "check", "fix", "rules", "completions"] {
        let help = Sandbox::with(&[]).run(&[command, "--help"]).exits(0).stdout;
        assert!(help.contains(&format!("Examples:\n  tfcanon {command}")), "{help}");
    }
}

#[test]
fn an_error_shows_file_line_column_and_excerpt_and_wins_over_3() {
    let sandbox = Sandbox::with(&[("a.tf", "a=1\n"), ("b.tf", "a = 1\nb = \"é\" @ 2\n")]);
    sandbox.run(&["fmt", "--check"]).exits(2).prints("a.tf\n").says("--> b.tf:2:9").says("2 | b = \"*\" @**");
}

#[test]
fn an_error_hides_the_text_of_strings_and_keeps_its_place() {
    for (source, place, line) in [
        ("a = \"walrus\",\n", "1:13", r#"a = "******","#),
        ("a = [\"é walrus\" 1]\n", "1:17", r#"a = ["********" 1]"#),
        ("\u{feff}a = \"walrus\",\r\n", "1:13", r#"a = "******","#),
        ("a = \"walrus\n", "1:12", r#"a = "******"#),
        ("a = \"walrus", "1:5", r#"a = "******"#),
        ("a = \"walrus\\qwalrus\"\n", "1:12", r#"a = "******\********"#),
        ("a = \"walrus${b c}walrus\"\n", "1:16", r#"a = "******${b c}******""#),
        ("a = 1; b = \"walrus\"\n", "1:6", "a = 1;*************"),
        ("a = 'walrus'\n", "1:5", "a = '*******"),
        ("a = walrus.1\"\n", "1:13", "a = *********"),
        ("a = [\"b, \"walrus\"]\n", "1:11", r#"a = ["************"#),
        ("a = \"{\"b\": \"walrus\"}\"\n", "1:8", r#"a = "****************"#),
        ("a \"walrus\"\n", "1:11", r#"a "******""#),
        ("a = <<E\nb\nwalrus ${c d} walrus\nE\n", "3:12", "*******${c d}*******"),
        ("a = <<E\nb\nwalrus %{ if c }\nE\n", "3:11", "*******%{ if c }"),
        ("a = <<E\nwalrus ${\n", "2:10", "*******${"),
        ("a = <<E walrus\n", "1:5", "a = <<E*******"),
        ("variable \"token\" {\n", "1:18", r#"variable "token" {"#),
    ] {
        let sandbox = Sandbox::with(&[("a.tf", source)]);
        let run = sandbox.run(&["fmt"]).exits(2).says(&format!("a.tf:{place}\n")).says(&format!("{line}\n"));
        assert!(!run.stderr.contains("walrus"), "{}", run.stderr);
    }
}

#[test]
fn no_command_quotes_a_string_of_a_file_that_it_cannot_understand() {
    for (name, source) in [
        ("a.tf", "variable \"token\" {\n  default = \"walrus\",\n}\n"),
        ("a.tf", "token = \"walrus\"\n"),
        ("a.tf", "locals {\n  a = 1\n}\nlocals {\n  a = \"walrus\"\n}\n"),
        ("a.tf.json", r#"{"locals": {"a": "walrus",}}"#),
        ("a.tf.json", r#"{"locals": {"a": "walrus ${"}}"#),
        ("a.tf.json", r#"{"locals": {"a walrus": 1}}"#),
    ] {
        let sandbox = Sandbox::with(&[(name, source)]);
        sandbox.run(&["json"]).exits(2).says(&format!("{name}:"));
        let formats = ["text", "json", "sarif", "github"].map(|format| vec!["check", "--format", format]);
        let others = [vec!["fmt", "--check"], vec!["fix"], vec!["json"], vec!["json", "--instances"]];
        for args in formats.iter().chain(&others) {
            let run = sandbox.run(args);
            let output = run.stdout + &run.stderr;
            assert!(!output.contains("walrus") && !output.contains("Usage"), "{args:?}: {output}");
        }
    }
}

#[test]
fn a_file_that_ends_too_early_shows_its_last_line() {
    Sandbox::with(&[("a.tf", "a = [\n\n")]).run(&["fmt"]).exits(2).says("1 | a = [");
}

#[test]
fn the_column_is_right_far_into_a_long_line() {
    let source = format!("a = [{}@]\n", "1, ".repeat(40_000));
    let run = Sandbox::with(&[]).pipe(&["fmt", "-"], source).exits(2).says("<stdin>:1:120006");
    assert!(run.stderr.len() < 1000, "{}", run.stderr);
}

#[test]
fn colour_is_for_terminals_unless_asked_for() {
    let sandbox = Sandbox::with(&[("a.tf", "a=1\n"), ("b.tf", "a = [")]);
    let is_coloured = |args: &[&str], variables: &[(&str, &str)]| {
        let mut command = sandbox.command(TFCANON);
        let run = Run::of(command.args(["fmt", "--diff"]).args(args).envs(variables.iter().copied()), b"");
        [run.stdout.contains('\x1b'), run.stderr.contains('\x1b')]
    };
    assert_eq!(is_coloured(&[], &[]), [false; 2]);
    assert_eq!(is_coloured(&["--color", "always"], &[("NO_COLOR", "1")]), [true; 2]);
    assert!(is_coloured(&[], &[("CLICOLOR_FORCE", "1")])[1]);
    assert_eq!(is_coloured(&[], &[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]), [false; 2]);
}

#[test]
fn source_on_stdout_keeps_every_byte() {
    let run = Sandbox::with(&[]).pipe(&["fmt", "-"], b"a=1 # \x1b[1m \xe9\r\nb=2").exits(0);
    assert_eq!(run.stdout_bytes, b"a = 1 # \x1b[1m \xe9\r\nb = 2");
}

#[test]
fn a_closed_pipe_ends_quietly_with_the_same_verdict() {
    let sandbox = Sandbox::with(&[("a.tf", "a=1\n")]);
    let runs: [(&[&str], _); 4] =
        [(&["fmt", "--check", "--diff"], 3), (&["completions", "bash"], 0), (&["--help"], 0), (&["fmt"], 0)];
    for (args, code) in runs {
        let (_, closed) = std::io::pipe().unwrap();
        let output = sandbox.command(TFCANON).args(args).stdout(closed).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(code), Vec::new()), "{args:?}");
    }
    assert_eq!(sandbox.read("a.tf"), "a = 1\n");
}

#[test]
fn input_past_the_limits_is_refused() {
    let sandbox = Sandbox::with(&[("deep.tf", &format!("a = {}", "[".repeat(100_000)))]);
    std::fs::File::create(sandbox.path("large.tf")).unwrap().set_len(33 << 20).unwrap();
    sandbox.run(&["fmt"]).exits(2).says("deep.tf:1:").says("limit of 32 MiB");
    assert!(tfcanon::format(sandbox.read("deep.tf").as_bytes()).is_err());
}

#[test]
fn a_file_that_is_one_comment_for_its_line_ends_is_named() {
    let sandbox = Sandbox::with(&[("a.tfvars", "# sizes\rsize = 1\r")]);
    sandbox.run(&["json", "a.tfvars"]).exits(0).prints("{}\n").says("a.tfvars ends its lines in a carriage return");
    sandbox.write(".tfcanon.hcl", "# ours\rignore = []\r");
    sandbox.run(&["check"]).exits(2).says("carriage return");
}

#[test]
fn a_diff_hides_a_literal_that_repeats_a_secret_from_the_environment() {
    let source = "variable \"token\" {\n  sensitive = true\n}\n\nlocals {\n  copy=\"hunter2hunter2\"\n}\n";
    let sandbox = Sandbox::with(&[("main.tf", source)]);
    let run = Run::of(sandbox.command(TFCANON).args(["fmt", "--diff"]).env("TF_VAR_token", "hunter2hunter2"), b"");
    assert!(run.stdout.contains("+  copy = \"(sensitive)\""), "{}", run.stdout);
    assert!(!run.stdout.contains("hunter2"), "{}", run.stdout);
}
