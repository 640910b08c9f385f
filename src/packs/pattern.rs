//! Patterns that match paths into a value.

use std::fmt;
use std::str::FromStr;

use crate::eval::{Data, PathStep, Value, ValuePath};
use crate::syntax::is_identifier;

/// A path that may have wildcards, such as `network[*].mac_address`.
#[derive(Clone, Debug, Default)]
pub struct Pattern {
    text: String,
    parts: Vec<PatternPart>,
}

#[derive(Clone, Debug, PartialEq)]
enum PatternPart {
    Key(String),
    Index(usize),
    /// The wildcard `*`, which matches any one member.
    Any,
    /// The wildcard `**`, which matches any number of steps.
    Deep,
}

impl FromStr for Pattern {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let invalid = || format!("`{text}` is not a path such as `network[*].mac_address`");
        let (mut rest, mut parts) = (text, Vec::new());
        while !rest.is_empty() {
            let (word, after, bracketed) = match rest.strip_prefix('[') {
                Some(inside) => inside.split_once(']').map(|(word, after)| (word, after, true)).ok_or_else(invalid)?,
                None => {
                    let unread = if parts.is_empty() { rest } else { rest.strip_prefix('.').ok_or_else(invalid)? };
                    let (word, after) = unread.split_at(unread.find(['.', '[']).unwrap_or(unread.len()));
                    (word, after, false)
                }
            };
            let quoted = word.strip_prefix('"').and_then(|key| key.strip_suffix('"'));
            parts.push(match (word, quoted) {
                ("*", _) => PatternPart::Any,
                ("**", _) if !parts.contains(&PatternPart::Deep) => PatternPart::Deep,
                (_, Some(key)) if bracketed => PatternPart::Key(key.into()),
                _ if bracketed => PatternPart::Index(word.parse().map_err(|_| invalid())?),
                _ if is_identifier(word) => PatternPart::Key(word.into()),
                _ => return Err(invalid()),
            });
            rest = after;
        }
        Ok(Self { text: text.into(), parts })
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl PatternPart {
    fn matches(&self, step: &PathStep) -> bool {
        match (self, step) {
            (PatternPart::Key(wanted), PathStep::Key(key)) => **wanted == **key,
            (PatternPart::Index(wanted), PathStep::Index(index)) => wanted == index,
            _ => matches!(self, PatternPart::Any | PatternPart::Deep),
        }
    }
}

impl Pattern {
    /// The attribute or block of a resource in which the pattern starts.
    pub fn first_key(&self) -> Option<&str> {
        if let Some(PatternPart::Key(key)) = self.parts.first() { Some(key) } else { None }
    }

    /// Whether the two have the same names as far as both go. Positions do not count.
    pub fn shares_names_with(&self, path: &ValuePath) -> bool {
        let names = self.parts.iter().take_while(|part| **part != PatternPart::Deep);
        let names = names.filter_map(|part| if let PatternPart::Key(name) = part { Some(name) } else { None });
        names.zip(path.keys()).all(|(own, other)| own == other)
    }

    pub fn has_wildcard(&self) -> bool {
        self.parts.iter().any(|part| matches!(part, PatternPart::Any | PatternPart::Deep))
    }

    /// Returns every match in `value`, also inside each alternative of an unknown choice on the way.
    pub fn find<'v>(&self, value: &'v Value) -> Vec<(ValuePath, &'v Value)> {
        find(&self.parts, value)
    }

    /// Whether something on the way is not known, so that there may be other matches than those found.
    pub fn is_partly_hidden_in(&self, value: &Value) -> bool {
        (0..self.parts.len()).any(|length| find(&self.parts[..length], value).iter().any(|(_, it)| it.is_unknown()))
    }

    /// The places at which the last key is known to be absent. What holds it must be there, unless that is a map.
    pub fn omissions(&self, value: &Value, is_omitted: &dyn Fn(&Value) -> bool) -> Vec<ValuePath> {
        let Some((PatternPart::Key(key), parts)) = self.parts.split_last() else { return Vec::new() };
        let (holder, step) = (Self { text: String::new(), parts: parts.into() }, PathStep::Key(key.as_str().into()));
        let lacks_key = |it: &Value| it.entries().is_some() && it.get(key).is_none_or(is_omitted);
        let holders = holder.find(value).into_iter().filter(|(_, it)| lacks_key(it)).map(|(path, _)| path);
        holders.chain(holder.omissions(value, is_omitted)).map(|path| path.then(step.clone())).collect()
    }

    /// Returns `value` with each match replaced by what `change` makes of it, inner matches first.
    pub fn map<E>(
        &self,
        value: &Value,
        change: &mut dyn FnMut(&ValuePath, Value) -> Result<Value, E>,
    ) -> Result<Value, E> {
        map(&self.parts, value, &mut ValuePath::default(), change)
    }
}

fn find<'v>(parts: &[PatternPart], value: &'v Value) -> Vec<(ValuePath, &'v Value)> {
    fn walk<'v>(
        parts: &[PatternPart],
        value: &'v Value,
        path: &mut ValuePath,
        found: &mut Vec<(ValuePath, &'v Value)>,
    ) {
        let Some((part, rest)) = parts.split_first() else { return found.push((path.clone(), value)) };
        if *part == PatternPart::Deep {
            walk(rest, value, path, found);
        }
        for (step, member) in value.alternatives().flat_map(PathStep::members).filter(|(step, _)| part.matches(step)) {
            path.0.push(step);
            walk(if *part == PatternPart::Deep { parts } else { rest }, member, path, found);
            path.0.pop();
        }
    }
    let mut found = Vec::new();
    walk(parts, value, &mut ValuePath::default(), &mut found);
    found
}

fn map<E>(
    parts: &[PatternPart],
    value: &Value,
    path: &mut ValuePath,
    change: &mut dyn FnMut(&ValuePath, Value) -> Result<Value, E>,
) -> Result<Value, E> {
    let Some((part, rest)) = parts.split_first() else { return change(path, value.clone()) };
    let mut members = Vec::new();
    for (step, member) in PathStep::members(value) {
        let matches = part.matches(&step);
        path.0.push(step);
        let inner = if *part == PatternPart::Deep { parts } else { rest };
        members.push(if matches { map(inner, member, path, change)? } else { member.clone() });
        path.0.pop();
    }
    let rebuilt = match &value.data {
        Data::Seq(seq) => value.with_data(Value::seq(seq.kind.clone(), members)),
        Data::Map(old) => {
            value.with_data(Value::map(old.kind.clone(), old.entries.keys().cloned().zip(members).collect()))
        }
        _ => value.clone(),
    };
    if *part == PatternPart::Deep { map(rest, &rebuilt, path, change) } else { Ok(rebuilt) }
}
