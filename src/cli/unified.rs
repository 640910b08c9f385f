//! Unified diffs of a file's bytes, which `patch -p1` and `git apply` can read.

use clap::builder::styling::{AnsiColor, Style};
use similar::udiff::UnifiedHunkHeader;
use similar::{Algorithm, ChangeTag};

use super::render::harmless;
use crate::edit::FileChange;

pub const USUAL_CONTEXT: usize = 3;

/// `name` is the file's path as it is listed. The lines are compared in `change`, and printed from `shown`.
pub fn diff(name: &[u8], change: &FileChange, shown: &[Vec<u8>; 2], context: usize) -> Vec<u8> {
    let texts = [&change.before, &change.after, &shown[0], &shown[1]];
    let [old, new, shown_old, shown_new] =
        texts.map(|text| text.split_inclusive(|&byte| byte == b'\n').collect::<Vec<_>>());
    let mut out = [b"--- old/", name, b"\n+++ new/", name, b"\n"].concat();
    for hunk in similar::group_diff_ops(similar::capture_diff_slices(Algorithm::Myers, &old, &new), context) {
        out.extend(format!("{}\n", UnifiedHunkHeader::new(&hunk)).bytes());
        for change in hunk.iter().flat_map(|operation| operation.iter_changes(&old, &new)) {
            out.push(match change.tag() {
                ChangeTag::Equal => b' ',
                ChangeTag::Delete => b'-',
                ChangeTag::Insert => b'+',
            });
            let line = change.old_index().map_or_else(|| shown_new.get(change.new_index()?), |at| shown_old.get(at));
            out.extend(line.copied().unwrap_or_default());
            if !out.ends_with(b"\n") {
                out.extend(b"\n\\ No newline at end of file\n");
            }
        }
    }
    out
}

/// One file's diff for a terminal: coloured, and with control characters spelled out.
pub fn styled(diff: &[u8]) -> String {
    let text = String::from_utf8_lossy(diff);
    let lines = text.lines().enumerate().map(|(number, line)| {
        let style = match line.as_bytes().first() {
            _ if number < 2 => Style::new().bold(),
            Some(b'@') => AnsiColor::Cyan.on_default(),
            Some(b'-') => AnsiColor::Red.on_default(),
            Some(b'+') => AnsiColor::Green.on_default(),
            _ => Style::new(),
        };
        format!("{style}{}{style:#}\n", harmless(line))
    });
    lines.collect()
}
