//! Real Neovim, set up as docs/editors.md says.

use super::*;
use crate::support::{Run, path_with_tfcanon, tool};

/// Waits for a diagnostic, saves, and waits for it to go.
const STEPS: &str = r#"
local function count() return #vim.diagnostic.get(0) end
local ok, failure = pcall(function()
  assert(vim.wait(60000, function() return count() > 0 end), "no diagnostic came")
  local found = vim.diagnostic.get(0)[1]
  local marked = vim.api.nvim_buf_get_text(0, found.lnum, found.col, found.end_lnum, found.end_col, {})[1]
  vim.api.nvim_win_set_cursor(0, { 2, 3 })
  vim.cmd("silent write")
  assert(vim.wait(60000, function() return count() == 0 end), "the diagnostic stayed")
  io.stdout:write(found.code, " ", marked, " ", vim.fn.line("."))
end)
if not ok then io.stderr:write(failure) end
vim.cmd(ok and "qall!" or "cquit 1")
"#;

#[test]
#[ignore = "needs nvim"]
fn neovim_shows_a_finding_and_formats_on_save() {
    let page = include_str!("../../../docs/editors.md");
    let configuration = page.split("```lua").nth(1).unwrap().split("```").next().unwrap();
    let path = path_with_tfcanon();

    for line_end in ["\n", "\r\n"] {
        let tidy = |mac| machine(&format!("/* 😀 */ {mac}")).replace('\n', line_end);
        let untidy = tidy(MAC).replace("  ", "").replace(" = ", "=");
        let sandbox = Sandbox::with(&[("init.lua", configuration), ("steps.lua", STEPS), ("main.tf", &untidy)]);
        let mut nvim = sandbox.command(tool("nvim"));
        for name in ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"] {
            nvim.env(name, sandbox.path("home"));
        }
        nvim.env("PATH", &path).args(["--headless", "-n", "-u", "init.lua", "main.tf", "-S", "steps.lua"]);
        Run::of(&mut nvim, b"").exits(0).prints(&format!("mac-address {MAC} 2"));
        assert_eq!(sandbox.read("main.tf"), tidy(STORED_MAC));
    }
}
