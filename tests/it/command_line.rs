//! What holds for every command: help, bad options, colour and pipes.

use crate::support::Sandbox;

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
