//! Small providers are harvested anew, and must give the tables that are committed.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The program of a provider, in the mirror that `.ci/tools` makes.
fn program(source: &str, version: &str) -> PathBuf {
    let settings = std::env::var_os("TF_CLI_CONFIG_FILE").expect("run `source .ci/tools` first");
    let release = Path::new(&settings).with_file_name("registry.terraform.io").join(source).join(version);
    let only_entry = |folder: PathBuf| fs::read_dir(folder).unwrap().next().unwrap().unwrap().path();
    only_entry(only_entry(release))
}

#[test]
fn a_harvest_gives_the_committed_table() {
    // Both plugin SDKs and both protocols are among them, and helm must be configured.
    for (source, version, table) in [
        ("hashicorp/random", "3.9.0", "random-3"),
        ("cyrilgdn/postgresql", "1.26.0", "postgresql-1"),
        ("hashicorp/helm", "3.1.2", "helm-3"),
    ] {
        let output =
            Command::new(env!("CARGO_BIN_EXE_tfcanon-harvest")).arg(program(source, version)).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let committed = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../data/schemas/{table}.txt"));
        assert_eq!(String::from_utf8_lossy(&output.stdout), fs::read_to_string(committed).unwrap(), "{table}");
    }
}

#[cfg(unix)]
#[test]
fn a_provider_sees_none_of_the_users_environment() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let (script, seen) = (folder.path().join("provider"), folder.path().join("seen"));
    fs::write(&script, format!("#!/bin/sh\nexport -p >'{}'\n", seen.display())).unwrap();
    fs::set_permissions(&script, fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_tfcanon-harvest"));
    command.arg(script).args(["--source", "acme/acme", "--release", "1.0.0"]).env("ACME_TOKEN", "CANARY");
    assert_eq!(command.output().unwrap().status.code(), Some(2));
    let seen = fs::read_to_string(seen).unwrap();
    assert!(!seen.contains("CANARY") && seen.contains("http://127.0.0.1:"), "{seen}");
}
