//! One difference as `-` and `+` lines. Of long text, only what changes is shown.

use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices, group_diff_ops};

use crate::cli::render::harmless;
use crate::commands::diff::{BlockDifference, DiffSide};
use crate::snapshot::SnapshotValue;

/// Text of this many characters is shown whole.
const LONG: usize = 160;
/// Beside a change, this many characters or one line stay.
const CONTEXT: usize = 30;
/// Aligning takes quadratic time at worst.
const MAX_ALIGNED: usize = 20_000;
/// Text that only one side has is cut after this many lines.
const MAX_LINES: usize = 20;

/// Each line starts with `- `, `+ ` or two spaces. `own_module` is what stands before the addresses in the block's module.
pub fn of(BlockDifference { path, before, after, .. }: &BlockDifference, own_module: &str) -> Vec<String> {
    let label = if path.is_empty() { String::new() } else { format!("{}: ", path.trim_start_matches(['.', ' '])) };
    let lines = match (before.as_ref().and_then(text_of), after.as_ref().and_then(text_of)) {
        _ if matches!((before, after), (Some(DiffSide::Remark(_)), Some(DiffSide::Remark(_)))) && !path.is_empty() => {
            vec![format!("  {label}changed")]
        }
        (Some(old), Some(new)) if [old, new].iter().any(|text| text.trim_end().contains('\n')) => {
            let [old, new] = seen_from(own_module, [Some(old.into()), Some(new.into())]).map(Option::unwrap_or_default);
            let heading = Some(format!("  {}", label.trim_end())).filter(|_| !label.is_empty());
            heading.into_iter().chain(by_line(&old, &new)).collect()
        }
        _ => {
            let mut texts = seen_from(own_module, [before, after].map(|side| side.as_ref().map(DiffSide::text)));
            if let [Some(old), Some(new)] = &texts {
                texts = shortened(old, new).map(Some);
            }
            let lines = |(sign, text): (char, &Option<String>)| match text {
                Some(text) => signed(sign, &format!("{label}{text}")),
                None => Vec::new(),
            };
            ['-', '+'].into_iter().zip(&texts).flat_map(lines).collect::<Vec<_>>()
        }
    };
    lines.iter().map(|line| harmless(line)).collect()
}

/// With the references in them as their own module writes them, unless the two would then look the same.
fn seen_from(own_module: &str, texts: [Option<String>; 2]) -> [Option<String>; 2] {
    if own_module.is_empty() {
        return texts;
    }
    let spellings = [format!("${{{own_module}"), format!("${{{}", own_module.replace('"', "\\\""))];
    let shorten = |text: &String| spellings.iter().fold(text.clone(), |text, start| text.replace(start, "${"));
    let short = texts.each_ref().map(|text| text.as_ref().map(shorten));
    if short[0] == short[1] { texts } else { short }
}

/// A string, or a template whose holes are not known.
fn text_of(side: &DiffSide) -> Option<&str> {
    let DiffSide::Value(value) = side else { return None };
    match value.shown() {
        SnapshotValue::Unknown(unknown) => unknown.shown.shown().as_str(),
        known => known.as_str(),
    }
}

fn signed(sign: char, text: &str) -> Vec<String> {
    let mut lines = Vec::from_iter(text.lines().map(|line| format!("{sign} {}", cut_short(line))));
    if lines.len() > MAX_LINES + 1 {
        let rest = lines.drain(MAX_LINES..).count();
        lines.push(format!("{sign}   … {rest} more lines"));
    }
    lines
}

fn cut_short(line: &str) -> String {
    match line.char_indices().nth(4 * LONG) {
        Some((end, _)) => format!("{}… ({} more characters)", &line[..end], line[end..].chars().count()),
        None => line.into(),
    }
}

fn aligned(old: &[&str], new: &[&str]) -> Vec<DiffOp> {
    if old.len().max(new.len()) > MAX_ALIGNED {
        return vec![DiffOp::Replace { old_index: 0, old_len: old.len(), new_index: 0, new_len: new.len() }];
    }
    capture_diff_slices(Algorithm::Myers, old, new)
}

fn by_line(old: &str, new: &str) -> Vec<String> {
    let [old, new] = [old, new].map(|text| Vec::from_iter(text.split('\n')));
    let mut lines = Vec::new();
    for (position, hunk) in group_diff_ops(aligned(&old, &new), 1).into_iter().enumerate() {
        if position > 0 {
            lines.push("    …".into());
        }
        for edit in hunk {
            match (edit.tag(), &old[edit.old_range()], &new[edit.new_range()]) {
                (DiffTag::Equal, kept, _) => {
                    lines.extend(kept.iter().filter(|it| !it.is_empty()).map(|it| format!("    {}", middle_cut(it))))
                }
                (_, [was], [is]) => {
                    let [was, is] = shortened(was, is);
                    lines.extend([format!("-   {}", cut_short(&was)), format!("+   {}", cut_short(&is))]);
                }
                (_, gone, added) => {
                    for (sign, side) in [('-', gone), ('+', added)] {
                        lines.extend(signed(sign, &String::from_iter(side.iter().map(|line| format!("  {line}\n")))));
                    }
                }
            }
        }
    }
    lines
}

/// Two long lines, with `…` for most of what they share.
fn shortened(old: &str, new: &str) -> [String; 2] {
    if old.len().max(new.len()) <= LONG || old.contains('\n') || new.contains('\n') {
        return [old.into(), new.into()];
    }
    let [old, new] = [old, new].map(|text| Vec::from_iter(text.split_inclusive(|c: char| !c.is_alphanumeric())));
    let mut sides = [String::new(), String::new()];
    for edit in aligned(&old, &new) {
        for (side, words) in sides.iter_mut().zip([&old[edit.old_range()], &new[edit.new_range()]]) {
            *side += &if edit.tag() == DiffTag::Equal { middle_cut(&words.concat()) } else { words.concat() };
        }
    }
    sides
}

fn middle_cut(text: &str) -> String {
    let characters = Vec::from_iter(text.chars());
    if characters.len() <= 3 * CONTEXT {
        return text.into();
    }
    let (start, end) = (&characters[..CONTEXT], &characters[characters.len() - CONTEXT..]);
    start.iter().chain(&['…']).chain(end).collect()
}
