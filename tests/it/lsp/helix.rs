//! Real Helix on a terminal, set up as docs/editors.md says.

use super::*;
use crate::support::{path_with_tfcanon, tool};

#[test]
#[ignore = "needs hx"]
fn helix_shows_a_finding_and_formats_on_save() {
    let page = include_str!("../../../docs/editors.md");
    let configuration = page.split("```toml").nth(1).unwrap().split("```").next().unwrap();
    let path = path_with_tfcanon();

    for name in ["main.tf", "main.tofu"] {
        // The cursor starts on the finding, which Helix then spells out.
        let untidy = machine(MAC).replace("    mac_address = ", "mac_address=");
        let sandbox = Sandbox::with(&[("home/helix/languages.toml", configuration), (name, &untidy)]);
        let mut helix = sandbox.command(tool("sh"));
        helix
            .args(["-c", "stty rows 30 cols 200 && exec hx \"$0:3:15\"", name])
            .env("PATH", &path)
            .env("TERM", "xterm");
        helix.envs(["XDG_CONFIG_HOME", "XDG_CACHE_HOME"].map(|variable| (variable, sandbox.path("home"))));
        let mut terminal = rexpect::session::spawn_command(helix, Some(60_000)).unwrap();
        terminal.exp_string("00:00:5e:00:53:ab").unwrap();
        terminal.send(":wq\r").unwrap();
        terminal.flush().unwrap();
        terminal.exp_eof().unwrap();
        assert_eq!(sandbox.read(name), machine(STORED_MAC));
    }
}
