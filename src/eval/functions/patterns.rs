//! Functions with regular expressions, whose Go dialect is translated to that of the regex crate.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt::Write;
use std::rc::Rc;

use regex::{Captures, Regex, RegexBuilder};

use super::Args;
use crate::eval::*;

const MAX_PATTERN_BYTES: usize = 4_096;
const MAX_COMPILED_BYTES: usize = 1 << 20;
const MAX_REMEMBERED: usize = 64;
/// Go refuses more repetitions, nested ones multiplied.
const MAX_REPEATS: u64 = 1_000;
/// Charged whether or not the pattern is remembered, so that the result does not depend on the thread.
const STEPS_TO_COMPILE: u64 = 200;

fn compile(args: &Args, pattern: &str, text: &str) -> EvalResult<Rc<Regex>> {
    thread_local!(static REMEMBERED: RefCell<HashMap<String, Option<Rc<Regex>>>> = RefCell::default());
    sure(pattern.len() <= MAX_PATTERN_BYTES)?;
    let (translated, repeats) = translate(pattern).ok_or(Stop::Unknown)?;
    let size = pattern.len() as u64 + repeats;
    args.spend(STEPS_TO_COMPILE + size + size * text.len() as u64 / 256)?;
    REMEMBERED.with_borrow_mut(|remembered| {
        if remembered.len() >= MAX_REMEMBERED {
            remembered.clear();
        }
        let build =
            |source: &String| RegexBuilder::new(source).size_limit(MAX_COMPILED_BYTES).build().ok().map(Rc::new);
        remembered.entry(translated).or_insert_with_key(build).clone().ok_or(Stop::Unknown)
    })
}

/// The same pattern for the regex crate, and its most repetitions; `None` unless both surely read it alike.
fn translate(pattern: &str) -> Option<(String, u64)> {
    let (mut out, mut rest) = (String::new(), pattern);
    // The most repetitions in each open group, and in what was last read; none if that cannot be repeated.
    let (mut groups, mut last) = (vec![1], None);
    while let Some(c) = take(&mut rest) {
        let counted = if c == '{' { repetition(&mut rest) } else { None };
        last = match c {
            _ if counted.is_some() || matches!(c, '*' | '+' | '?') => {
                let (bounds, most) = counted.unwrap_or(("", 1));
                let repeats = Some(most.max(1).saturating_mul(last?)).filter(|&repeats| repeats <= MAX_REPEATS)?;
                *groups.last_mut()? = repeats.max(*groups.last()?);
                _ = write!(out, "{c}{bounds}{}", if eat(&mut rest, "?") { "?" } else { "" });
                None
            }
            '(' => {
                let opener = group_opener(&mut rest)?;
                if !opener.ends_with(')') {
                    groups.push(1);
                }
                _ = write!(out, "({opener}");
                None
            }
            ')' => {
                let inside = groups.pop()?;
                *groups.last_mut()? = inside.max(*groups.last()?);
                out.push(c);
                Some(inside)
            }
            '|' | '^' | '$' | '.' => {
                out.push(c);
                (c == '.').then_some(1)
            }
            _ => {
                out += &match c {
                    '[' => class(&mut rest)?,
                    '\\' if eat(&mut rest, "b") => "(?-u:\\b)".into(),
                    '\\' if eat(&mut rest, "A") => "\\A".into(),
                    '\\' if eat(&mut rest, "z") => "\\z".into(),
                    '\\' => escape(&mut rest)?,
                    _ => literal(c),
                };
                Some(1)
            }
        };
    }
    Some((out, groups.pop()?))
}

fn take(rest: &mut &str) -> Option<char> {
    let c = rest.chars().next()?;
    *rest = &rest[c.len_utf8()..];
    Some(c)
}

fn eat(rest: &mut &str, prefix: &str) -> bool {
    rest.strip_prefix(prefix).map(|after| *rest = after).is_some()
}

/// Up to and with the first of `ends`.
fn through<'a>(rest: &mut &'a str, ends: &[char]) -> Option<&'a str> {
    let (taken, after) = rest.split_at(rest.find(ends)? + 1);
    *rest = after;
    Some(taken)
}

fn literal(c: char) -> String {
    format!("\\x{{{:x}}}", c as u32)
}

/// What follows the `{` of a count, and its largest number. Any other `{` is a literal.
fn repetition<'a>(rest: &mut &'a str) -> Option<(&'a str, u64)> {
    let mut after = *rest;
    let bounds = through(&mut after, &['}'])?;
    let number = |digits: &str| {
        let is_plain = digits.bytes().all(|b| b.is_ascii_digit()) && (digits == "0" || !digits.starts_with('0'));
        (is_plain && !digits.is_empty()).then(|| digits.parse().unwrap_or(u64::MAX))
    };
    let most = match bounds.trim_end_matches('}').split_once(',') {
        Some((least, "")) => number(least)?,
        Some((least, most)) => number(least)?.max(number(most)?),
        None => number(bounds.trim_end_matches('}'))?,
    };
    *rest = after;
    Some((bounds, most))
}

/// The name or flags that follow a `(`.
fn group_opener<'a>(rest: &mut &'a str) -> Option<&'a str> {
    if !rest.starts_with('?') {
        return Some("");
    }
    let opener = through(rest, &['>', ':', ')'])?;
    let inside = &opener[1..opener.len() - 1];
    match inside.strip_prefix("P<").or(inside.strip_prefix('<')) {
        Some(name) => name.bytes().all(is_word_byte) && opener.ends_with('>'),
        None => inside.chars().all(|flag| "imsU-".contains(flag)),
    }
    .then_some(opener)
}

fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// What follows a backslash. Go's `\d`, `\s` and `\w` are ASCII only.
fn escape(rest: &mut &str) -> Option<String> {
    let c = take(rest)?;
    let negation = if c.is_ascii_uppercase() { "^" } else { "" };
    Some(match c {
        'd' | 'D' => format!("[{negation}0-9]"),
        's' | 'S' => format!("[{negation}\\t\\n\\f\\r ]"),
        'w' | 'W' => format!("[{negation}0-9A-Za-z_]"),
        'a' | 'f' | 'n' | 'r' | 't' | 'v' => format!("\\{c}"),
        'x' | 'p' | 'P' => {
            let length = if rest.starts_with('{') { rest.find('}')? + 1 } else { 1 + usize::from(c == 'x') };
            let (name, after) = rest.split_at_checked(length)?;
            *rest = after;
            let bare = name.trim_matches(['{', '}']);
            let is_category = ["L", "Ll", "Lu", "M", "N", "Nd", "P", "S", "Z", "Zs"].contains(&bare);
            let is_shared = if c == 'x' { bare.bytes().all(|b| b.is_ascii_hexdigit()) } else { is_category };
            is_shared.then(|| format!("\\{c}{name}"))?
        }
        _ if c.is_ascii() && !c.is_ascii_alphanumeric() => literal(c),
        _ => return None,
    })
}

/// What follows a `[`. Go has no nested classes and no set operators.
fn class(rest: &mut &str) -> Option<String> {
    let mut out = String::from(if eat(rest, "^") { "[^" } else { "[" });
    let member = |rest: &mut &str| take(rest).and_then(|c| if c == '\\' { escape(rest) } else { Some(literal(c)) });
    loop {
        if rest.starts_with("[:") && rest.contains(":]") {
            let named = through(rest, &[']'])?;
            let name = named.strip_prefix("[:")?.strip_suffix(":]")?.trim_start_matches('^');
            let known = "alnum alpha ascii blank cntrl digit graph lower print punct space upper word xdigit";
            known.split(' ').find(|known| *known == name)?;
            out += named;
        } else {
            let first = member(rest)?;
            out += &first;
            if !first.starts_with('[') && !rest.starts_with("-]") && eat(rest, "-") {
                _ = write!(out, "-{}", member(rest).filter(|last| !last.starts_with('['))?);
            }
        }
        if eat(rest, "]") {
            return Some(out + "]");
        }
    }
}

/// The matches in `text`. Each search may read to the end again, which only a pattern with choices does.
fn matches<'a>(args: &'a Args, regex: &'a Regex, text: &'a str) -> impl Iterator<Item = EvalResult<Captures<'a>>> {
    let rereads = regex.as_str().contains(['*', '+', ',']) && regex.as_str().contains(['|', '?']);
    let steps = regex.captures_len() as u64 + if rereads { text.len() as u64 / 256 } else { 0 };
    regex.captures_iter(text).map(move |found| args.spend(steps).map(|()| found))
}

/// The whole match, or its groups by position or by name.
fn shaped(regex: &Regex, group: impl Fn(usize) -> Value) -> EvalResult {
    let named = regex.capture_names().enumerate().filter_map(|(at, name)| Some((name?.into(), group(at))));
    match (regex.captures_len() - 1, regex.capture_names().flatten().count()) {
        (0, _) => Ok(group(0)),
        (groups, 0) => Ok(Value::tuple((1..=groups).map(&group).collect())),
        (groups, names) if groups == names => Ok(Value::object(named.collect())),
        _ => fail("a pattern cannot have both named and unnamed groups"),
    }
}

fn captured(args: &Args, regex: &Regex, found: &Captures) -> EvalResult {
    args.reserve_text(found.iter().flatten().map(|group| group.len()).sum())?;
    shaped(regex, |at| found.get(at).map_or(Data::Null(Type::String).into(), |group| Value::string(group.as_str())))
}

pub(super) fn regex(args: &Args) -> EvalResult {
    let regex = compile(args, args.text(0)?, args.text(1)?)?;
    regex
        .captures(args.text(1)?)
        .map_or_else(|| fail("the pattern does not match"), |found| captured(args, &regex, &found))
}

pub(super) fn regexall(args: &Args) -> EvalResult {
    let regex = compile(args, args.text(0)?, args.text(1)?)?;
    let element = Type::of(&shaped(&regex, |_| Value::string(""))?);
    let all = matches(args, &regex, args.text(1)?).map(|found| captured(args, &regex, &found?));
    Ok(Value::seq(SeqKind::List(element), all.collect::<EvalResult<_>>()?))
}

pub(super) fn replace(args: &Args) -> EvalResult {
    let (text, wanted, replacement) = (args.text(0)?, args.text(1)?, args.text(2)?);
    let Some(pattern) = wanted.strip_prefix('/').and_then(|rest| rest.strip_suffix('/')) else {
        args.reserve_text(text.matches(wanted).count().saturating_mul(replacement.len()))?;
        return Ok(Value::string(&text.replace(wanted, replacement)));
    };
    // The two dialects part ways only over names that are not plain ASCII words or numbers.
    let is_plain = |after: &str| {
        let name = after.strip_prefix('{').map_or(after, |inside| inside.split('}').next().unwrap_or_default());
        let length = name.bytes().take_while(|&b| is_word_byte(b)).count();
        let ends_well = if after.starts_with('{') {
            length == name.len() && length > 0
        } else {
            name[length..].chars().next().is_none_or(|c| c.is_ascii())
        };
        ends_well && !(length > 1 && name.starts_with('0'))
    };
    sure(replacement.split('$').skip(1).all(is_plain))?;
    let regex = compile(args, pattern, text)?;
    let (mut out, mut copied, references) = (String::new(), 0, replacement.matches('$').count());
    for found in matches(args, &regex, text) {
        let found = found?;
        let whole = found.get_match();
        args.reserve_text(whole.len().saturating_mul(references).saturating_add(replacement.len()))?;
        out += &text[copied..whole.start()];
        found.expand(replacement, &mut out);
        copied = whole.end();
    }
    Ok(Value::string(&(out + &text[copied..])))
}
