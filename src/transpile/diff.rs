//! The differences between two documents, by address and path.

use std::collections::BTreeSet;

use serde_json::{Map, Value as Json};
use similar::{Algorithm, DiffOp};

use super::get::spell_step;
use super::marked::{self, DOCUMENT, HIDDEN, READS, shown};
use crate::eval::{Alignment, Comparison, Inspection, PathStep, ValuePath};
use crate::module::MASK;
use crate::schema::LanguageSchema;

/// One value that was removed, added or changed.
#[derive(Debug, PartialEq, Eq)]
pub struct BlockDifference {
    /// The block, such as `aws_instance.web` or `local.name`.
    pub address: String,
    /// The way from there, such as `.tags.Name`; empty for the whole of it.
    pub path: String,
    pub before: Option<DiffSide>,
    pub after: Option<DiffSide>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum DiffSide {
    Value(Json),
    /// Words in place of what is not shown.
    Remark(&'static str),
}

impl DiffSide {
    /// JSON, with `jsonencode( )` around a document.
    pub fn text(&self) -> String {
        match self {
            Self::Value(json) => show(json, 0),
            Self::Remark(words) => (*words).into(),
        }
    }

    pub fn json(&self) -> Json {
        match self {
            Self::Value(json) => marked::unmarked(json.clone()),
            Self::Remark(words) => (*words).into(),
        }
    }
}

/// Both sides hold blocks by their whole address.
pub fn compare_blocks(before: &Map<String, Json>, after: &Map<String, Json>) -> Vec<BlockDifference> {
    let mut found = Differences { address: String::new(), found: Vec::new() };
    for address in after.keys().chain(before.keys().filter(|address| !after.contains_key(*address))) {
        found.address = address.into();
        found.walk(&mut ValuePath::default(), before.get(address), after.get(address));
    }
    found.found
}

/// Both documents are in [`super::View::Compared`].
pub fn compare(before: &Json, after: &Json) -> Vec<BlockDifference> {
    let mut found = Differences { address: String::new(), found: Vec::new() };
    for (section, before, after) in members(Some(before), Some(after)) {
        let labels = LanguageSchema::CONFIGURATION.block(section).map_or(0, |kind| kind.labels);
        let (prefix, names) = match section {
            // A variable file can have any key.
            _ if [before, after].into_iter().flatten().any(|json| !json.is_object() || json.get(HIDDEN).is_some()) => {
                (section, 0)
            }
            "resource" => ("", labels),
            "variable" => ("var", labels),
            "locals" => ("local", 1),
            _ => (section, labels),
        };
        found.blocks(prefix, names, before, after);
    }
    found.found
}

struct Differences {
    /// Of the block that is being compared.
    address: String,
    found: Vec<BlockDifference>,
}

impl Differences {
    /// `names` more keys belong to the address.
    fn blocks(&mut self, address: &str, names: usize, before: Option<&Json>, after: Option<&Json>) {
        if names == 0 {
            self.address = address.trim_start_matches('.').into();
            return self.walk(&mut ValuePath::default(), before, after);
        }
        for (name, before, after) in members(before, after) {
            self.blocks(&format!("{address}{}", spell_step(name)), names - 1, before, after);
        }
    }

    fn push(&mut self, path: String, sides: [Option<DiffSide>; 2]) {
        let [before, after] = sides;
        self.found.push(BlockDifference { address: self.address.clone(), path, before, after });
    }
}

impl Comparison<Json> for Differences {
    fn inspect(&mut self, path: &ValuePath, before: Option<&Json>, after: Option<&Json>) -> Inspection {
        let [hidden_before, hidden_after] = [before, after].map(|side| side?.get(HIDDEN));
        if hidden_before.or(hidden_after).is_some() {
            if hidden_before.or(before) != hidden_after.or(after) {
                self.push(spell(path), [before, after].map(|side| side.map(|_| DiffSide::Remark(MASK))));
            }
            return Inspection::Skip;
        }
        if let Some((old, new)) = before.zip(after).filter(|(old, new)| is_wrapped(old) || is_wrapped(new)) {
            let count = self.found.len();
            self.walk(&mut path.clone(), Some(shown(old)), Some(shown(new)));
            let reads = members(old.get(READS), new.get(READS)).into_iter().filter(|(_, old, new)| old != new);
            for (what, old, new) in reads.filter(|_| self.found.len() == count).collect::<Vec<_>>() {
                let sides =
                    [old.map(|_| "(as it was)"), new.map(|_| if old.is_some() { "(changed)" } else { "(new)" })];
                self.push(format!("{} ({what})", spell(path)), sides.map(|side| side.map(DiffSide::Remark)));
            }
            return Inspection::Skip;
        }
        match (before, after) {
            (Some(Json::Object(old)), Some(Json::Object(new)))
                if old.contains_key(DOCUMENT) == new.contains_key(DOCUMENT) =>
            {
                for key in old.keys() {
                    if let Some((old, new)) =
                        block_order(old, key).zip(block_order(new, key)).filter(|(old, new)| old != new)
                    {
                        self.push(
                            format!("{}{} (order)", spell(path), spell_step(key)),
                            [old, new].map(|it| Some(DiffSide::Value(it))),
                        );
                    }
                }
                Inspection::Descend
            }
            (Some(Json::Array(_)), Some(Json::Array(_))) => Inspection::Descend,
            _ if before == after => Inspection::Skip,
            _ => Inspection::Record,
        }
    }

    /// So that one inserted element is one difference.
    fn align(&self, old: &[Json], new: &[Json]) -> Alignment {
        /// Aligning takes quadratic time at worst.
        const MAX_ALIGNED: usize = 5_000;
        let edits = if old.len().max(new.len()) > MAX_ALIGNED || old.len().max(new.len()) == 1 {
            vec![DiffOp::Replace { old_index: 0, old_len: old.len(), new_index: 0, new_len: new.len() }]
        } else {
            let [old, new] = [old, new].map(|side| side.iter().map(Json::to_string).collect::<Vec<_>>());
            similar::capture_diff_slices(Algorithm::Myers, &old, &new)
        };
        let mut pairs = Vec::new();
        for edit in edits.iter().filter(|edit| !matches!(edit, DiffOp::Equal { .. })) {
            let (mut removed, mut added) = (edit.old_range(), edit.new_range());
            pairs.extend((0..removed.len().max(added.len())).map(|_| (removed.next(), added.next())));
        }
        Alignment { pairs, has_rest: false }
    }

    fn record(&mut self, path: &ValuePath, before: Option<&Json>, after: Option<&Json>) {
        self.push(spell(path), [before, after].map(|side| side.cloned().map(DiffSide::Value)));
    }
}

fn is_wrapped(json: &Json) -> bool {
    !std::ptr::eq(shown(json), json)
}

fn spell(path: &ValuePath) -> String {
    let spelled = |step: &PathStep| match step {
        PathStep::Key(key) if **key == *DOCUMENT => String::new(),
        PathStep::Key(key) => spell_step(key),
        PathStep::Index(index) => format!("[{index}]"),
    };
    path.0.iter().map(spelled).collect()
}

/// The keys of either object, sorted, with what each side has there.
fn members<'j>(
    before: Option<&'j Json>,
    after: Option<&'j Json>,
) -> Vec<(&'j str, Option<&'j Json>, Option<&'j Json>)> {
    let sides = [before, after].map(|side| side.and_then(Json::as_object));
    let keys: BTreeSet<&String> = sides.into_iter().flatten().flat_map(Map::keys).collect();
    let member = |side: Option<&'j Map<String, Json>>, key: &str| side?.get(key);
    keys.into_iter().map(|key| (key.as_str(), member(sides[0], key), member(sides[1], key))).collect()
}

/// The one place where the order of keys has a meaning: blocks beside dynamic ones of their type.
fn block_order(body: &Map<String, Json>, key: &str) -> Option<Json> {
    body.get("dynamic")?.get(key).and(body.get(key))?;
    let is_first = body.keys().find(|name| *name == key || *name == "dynamic")? == key;
    Some(if is_first { "before the dynamic blocks" } else { "after the dynamic blocks" }.into())
}

fn show(json: &Json, depth: usize) -> String {
    let enclose = |open: &str, lines: Vec<String>, close: &str| {
        let indent = "  ".repeat(depth);
        format!("{open}\n{indent}  {}\n{indent}{close}", lines.join(&format!(",\n{indent}  ")))
    };
    match json {
        _ if is_wrapped(json) => show(shown(json), depth),
        Json::Object(members) if members.contains_key(HIDDEN) => MASK.into(),
        Json::Object(members) if members.contains_key(DOCUMENT) => {
            format!("jsonencode({})", show(&json[DOCUMENT], depth))
        }
        Json::Object(members) if !members.is_empty() => {
            let line =
                |(key, member): (&String, _)| format!("{}: {}", Json::from(key.as_str()), show(member, depth + 1));
            enclose("{", members.iter().map(line).collect(), "}")
        }
        Json::Array(elements) if !elements.is_empty() => {
            enclose("[", elements.iter().map(|element| show(element, depth + 1)).collect(), "]")
        }
        _ => json.to_string(),
    }
}
