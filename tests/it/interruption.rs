//! A run that is stopped at any write leaves something that the same command finishes.
#![cfg(target_os = "linux")]

use crate::support::{Run, Sandbox, TFCANON, tool};

/// The system calls by which a file is made, filled, replaced or removed.
const WRITES: [&str; 4] = ["write", "fsync", "?rename,?renameat,?renameat2", "?unlink,?unlinkat"];

fn roots() -> Sandbox {
    let sandbox = Sandbox::with(&[]);
    for root in ["a", "b"] {
        let versions = "terraform {\n  required_providers {\n    azurerm = { version = \"~> 3.0\" }\n  }\n}\n";
        sandbox.write(format!("{root}/a-versions.tf"), versions);
        sandbox.write(format!("{root}/main.tf"), "resource \"azurerm_storage_account\" \"old\" {}\n");
        sandbox.write(format!("{root}/outputs.tf"), "output \"id\" {\n  value = azurerm_storage_account.old.id\n}\n");
        sandbox.write(
            format!("{root}/readers.tf"),
            "locals {\n  on = azurerm_storage_account.old.enable_https_traffic_only\n}\n",
        );
    }
    sandbox
}

/// Whether the signal came, at that call of its kind.
fn stop(sandbox: &Sandbox, args: &[&str], signal: &str, calls: &str, number: usize) -> bool {
    // Tests that a script starts in the background inherit an order to ignore Ctrl-C.
    let mut strace = sandbox.command("env");
    strace.arg("--default-signal=INT").arg(tool("strace"));
    strace.args(["-f", "-o", "/dev/null", "-e", &format!("inject={calls}:signal={signal}:when={number}"), TFCANON]);
    Run::of(strace.args(args), b"").code != Some(0)
}

#[test]
#[ignore = "needs strace"]
fn the_same_command_finishes_a_run_that_was_stopped_at_any_write() {
    for args in [&["migrate", "--to", "azurerm=4"][..], &["rename", "azurerm_storage_account.old", "new", "a"]] {
        let whole = roots();
        whole.run(args).exits(0);
        let mut stops = 0;
        for (signal, calls) in ["INT", "KILL"].into_iter().flat_map(|signal| WRITES.map(|calls| (signal, calls))) {
            for number in 1.. {
                let sandbox = roots();
                // The later writes only print the summary.
                if !stop(&sandbox, args, signal, calls, number) || sandbox.files() == whole.files() {
                    break;
                }
                sandbox.run(args).exits(0);
                assert!(sandbox.files() == whole.files(), "{args:?} after {signal} at {calls} {number}");
                stops += 1;
            }
        }
        assert!(stops >= 20, "{args:?} was stopped only {stops} times");
    }
}

#[test]
#[ignore = "needs strace"]
fn an_edit_is_not_finished_over_a_file_that_has_changed_since() {
    let (sandbox, args) = (roots(), ["rename", "azurerm_storage_account.old", "new", "a"]);
    assert!(stop(&sandbox, &args, "KILL", WRITES[2], 2));
    sandbox.run(&[&args[..], &["--check"]].concat()).exits(2).says("an earlier run was interrupted");
    sandbox.write("a/readers.tf", "# Mine.\n");
    sandbox.run(&args).exits(2).says("has changed since a run was interrupted");
    assert_eq!(sandbox.read("a/readers.tf"), "# Mine.\n");
}
