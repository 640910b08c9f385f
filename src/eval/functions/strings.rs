//! Functions on strings.

use unicode_segmentation::UnicodeSegmentation;

use super::arguments::texts;
use super::{Args, string_list};
use crate::eval::*;

pub(super) fn chomp(args: &Args) -> EvalResult {
    Ok(Value::string(args.text(0)?.trim_end_matches(['\r', '\n'])))
}

pub(super) fn startswith(args: &Args) -> EvalResult {
    Ok(args.text(0)?.starts_with(args.text(1)?).into())
}

pub(super) fn endswith(args: &Args) -> EvalResult {
    Ok(args.text(0)?.ends_with(args.text(1)?).into())
}

pub(super) fn strcontains(args: &Args) -> EvalResult {
    Ok(args.text(0)?.contains(args.text(1)?).into())
}

pub(super) fn indent(args: &Args) -> EvalResult {
    let (width, text) = (args.natural(0)?, args.text(1)?);
    args.reserve_text(width.saturating_mul(text.matches('\n').count().max(1)))?;
    Ok(Value::string(&text.replace('\n', &format!("\n{}", " ".repeat(width)))))
}

pub(super) fn join(args: &Args) -> EvalResult {
    let (separator, parts) = (args.text(0)?, args[1..].iter().map(texts).collect::<EvalResult<Vec<_>>>()?.concat());
    args.reserve_text(separator.len().saturating_mul(parts.len()))?;
    Ok(Value::string(&parts.join(separator)))
}

pub(super) fn split(args: &Args) -> EvalResult {
    let (separator, text) = (args.text(0)?, args.text(1)?);
    args.reserve(text.matches(separator).count() as u64)?;
    Ok(string_list(text.split(separator).filter(|part| !(separator.is_empty() && part.is_empty()))))
}

/// Terraform maps one character to one, by tables that lack the newest letters.
fn recased(c: char, mut mapped: impl ExactSizeIterator<Item = char>) -> EvalResult<char> {
    let is_recent =
        matches!(c as u32, 0x19b | 0x264 | 0x1c89 | 0x1c8a | 0xa7cb..=0xa7dc | 0x10d50..=0x10d85 | 0x16ea0..=0x16ed3);
    match c {
        'ß' => Ok(c),
        _ if is_recent || mapped.len() > 1 => Err(Stop::Unknown),
        _ => Ok(mapped.next().unwrap_or(c)),
    }
}

pub(super) fn lower(args: &Args) -> EvalResult {
    Ok(Value::string(&args.text(0)?.chars().map(|c| recased(c, c.to_lowercase())).collect::<EvalResult<String>>()?))
}

pub(super) fn upper(args: &Args) -> EvalResult {
    Ok(Value::string(&args.text(0)?.chars().map(|c| recased(c, c.to_uppercase())).collect::<EvalResult<String>>()?))
}

pub(super) fn title(args: &Args) -> EvalResult {
    let text = args.text(0)?;
    let separates = |c: char| if c.is_ascii() { !c.is_ascii_alphanumeric() && c != '_' } else { c.is_whitespace() };
    let titled = |(before, c): (char, char)| match c {
        _ if !separates(before) => Ok(c),
        // The title case of digraphs and of Georgian is not their upper case.
        '\u{1c4}'..='\u{1cc}' | '\u{1f1}'..='\u{1f3}' | '\u{10d0}'..='\u{10ff}' => Err(Stop::Unknown),
        _ => recased(c, c.to_uppercase()),
    };
    Ok(Value::string(&" ".chars().chain(text.chars()).zip(text.chars()).map(titled).collect::<EvalResult<String>>()?))
}

pub(super) fn strrev(args: &Args) -> EvalResult {
    Ok(Value::string(&args.text(0)?.graphemes(true).rev().collect::<String>()))
}

pub(super) fn substr(args: &Args) -> EvalResult {
    let (text, offset, length) = (args.text(0)?, args.integer(1)?, args.integer(2)?);
    let skipped = if offset < 0 { (text.graphemes(true).count() as i64 + offset).max(0) } else { offset };
    // Counted from the end, a length of zero takes the rest.
    let taken = if length < 0 || (length == 0 && offset < 0) { usize::MAX } else { length as usize };
    Ok(Value::string(&text.graphemes(true).skip(skipped as usize).take(taken).collect::<String>()))
}

pub(super) fn trim(args: &Args) -> EvalResult {
    let unwanted: std::collections::BTreeSet<char> = args.text(1)?.chars().collect();
    Ok(Value::string(args.text(0)?.trim_matches(|c| unwanted.contains(&c))))
}

pub(super) fn trimprefix(args: &Args) -> EvalResult {
    Ok(Value::string(args.text(0)?.strip_prefix(args.text(1)?).unwrap_or(args.text(0)?)))
}

pub(super) fn trimsuffix(args: &Args) -> EvalResult {
    Ok(Value::string(args.text(0)?.strip_suffix(args.text(1)?).unwrap_or(args.text(0)?)))
}

pub(super) fn trimspace(args: &Args) -> EvalResult {
    Ok(Value::string(args.text(0)?.trim()))
}

/// A path as Unix reads it. With a backslash, the answer depends on where Terraform runs.
fn unix_path<'a>(args: &'a Args) -> EvalResult<&'a str> {
    args.text(0).and_then(|path| sure(!path.contains('\\')).map(|()| path))
}

pub(super) fn basename(args: &Args) -> EvalResult {
    let path = unix_path(args)?;
    Ok(Value::string(path.rsplit('/').find(|name| !name.is_empty()).unwrap_or(if path.is_empty() { "." } else { "/" })))
}

pub(super) fn dirname(args: &Args) -> EvalResult {
    let path = unix_path(args)?;
    let (is_rooted, mut names) = (path.starts_with('/'), Vec::new());
    for name in path.rsplit_once('/').map_or("", |(folder, _)| folder).split('/') {
        match name {
            "" | "." => {}
            ".." if is_rooted || names.last().is_some_and(|last| *last != "..") => _ = names.pop(),
            _ => names.push(name),
        }
    }
    let start = if is_rooted {
        "/"
    } else if names.is_empty() {
        "."
    } else {
        ""
    };
    Ok(Value::string(&format!("{start}{}", names.join("/"))))
}
