//! A pack's `migration` blocks: the steps that take a module to a provider's next major.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde_json::Value as Json;

use super::BodyReader;
use crate::files::Problem;
use crate::module::Version;
use crate::schema::BlockKind;
use crate::syntax::is_identifier;

#[derive(Debug)]
pub struct Migration {
    pub version: Version,
    /// The oldest version that it can start from.
    pub from: Version,
    entries: Vec<MigrationEntry>,
}

#[derive(Debug)]
struct MigrationEntry {
    block_type: BlockKind,
    /// The types that the steps are for. There are none for `provider`.
    types: Vec<String>,
    steps: Vec<MigrationStep>,
}

#[derive(Clone, Debug)]
pub struct MigrationStep {
    /// The path in the block. It is empty for a step about the whole block.
    pub path: Vec<String>,
    pub action: StepAction,
    pub guard: Guard,
    pub why: Option<String>,
    pub evidence: String,
}

#[derive(Clone, Debug)]
pub enum StepAction {
    Rename {
        to: Vec<String>,
        conversion: Option<Conversion>,
    },
    Convert(Conversion),
    Remove {
        only_if: Option<Vec<Json>>,
        must_be_empty: bool,
    },
    Default(Json),
    /// Blocks become an attribute. `key` names the argument that tells the blocks apart, if they had no order.
    ToAttribute {
        is_single: bool,
        key: Option<String>,
    },
    ToBlocks(NumberedBlocks),
    Reference(ReferenceChange),
    Type(Successor),
    Tell(Remark),
}

#[derive(Clone, Debug)]
pub enum Conversion {
    Invert,
    Values(BTreeMap<String, Json>),
    List,
}

#[derive(Clone, Debug)]
pub struct NumberedBlocks {
    pub name: String,
    pub element: String,
    /// The argument that counts, and its first value.
    pub number: Option<(String, u32)>,
}

#[derive(Clone, Debug)]
pub enum ReferenceChange {
    To(Vec<String>),
    AddIndex,
    DropIndex,
}

#[derive(Clone, Debug)]
pub struct Successor {
    pub type_name: String,
    pub moves: bool,
    pub import_id: Option<Vec<IdPart>>,
    pub is_required: bool,
}

#[derive(Clone, Debug)]
pub enum IdPart {
    Text(String),
    Argument { path: Vec<String>, default: Option<String> },
}

/// A `manual` or a `note`.
#[derive(Clone, Debug)]
pub struct Remark {
    pub is_manual: bool,
    pub values: Option<Vec<Json>>,
    pub is_for_unset: bool,
    pub on: Option<Occurrence>,
    pub written_as: Option<OldForm>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OldForm {
    Argument,
    Block,
    String,
    /// A reference that picks an element by its position.
    Indexed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Occurrence {
    Argument,
    Reference,
}

/// Conditions on what stands beside a step's path.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Guard {
    pub with: Vec<String>,
    pub without: Vec<String>,
    pub when: BTreeMap<String, Vec<Json>>,
}

impl Migration {
    /// Returns the steps for a block. `type_name` does not count for a `provider` block.
    pub fn steps_for(&self, block_type: BlockKind, type_name: &str) -> impl Iterator<Item = &MigrationStep> {
        let is_for_it = move |entry: &&MigrationEntry| {
            entry.block_type == block_type && (entry.types.is_empty() || entry.types.iter().any(|it| it == type_name))
        };
        self.entries.iter().filter(is_for_it).flat_map(|entry| &entry.steps)
    }
}

impl MigrationStep {
    /// Whether a `manual` or `note` is about the path's being there at all, and so about its readers too.
    pub fn is_unconditional(&self) -> bool {
        let has_test = matches!(&self.action, StepAction::Tell(remark) if remark.values.is_some() || remark.is_for_unset || remark.written_as.is_some());
        !has_test && self.guard == Guard::default()
    }
}

/// Writes the step as the summary of a run names it.
impl fmt::Display for MigrationStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = self.path.join(".");
        match &self.action {
            StepAction::Rename { to, conversion: None } | StepAction::Reference(ReferenceChange::To(to)) => {
                write!(f, "{path} is now {}", to.join("."))
            }
            StepAction::Rename { to, conversion: Some(how) } => write!(f, "{path} is now {}, {how}", to.join(".")),
            StepAction::Convert(how) => write!(f, "{path} is written {how}"),
            StepAction::Remove { .. } => write!(f, "{path} is removed"),
            StepAction::Default(value) => write!(f, "{path} keeps its old default, {value}"),
            StepAction::ToAttribute { .. } => write!(f, "{path} is now an argument"),
            StepAction::ToBlocks(blocks) => write!(f, "{path} is now {} blocks", blocks.name),
            StepAction::Reference(ReferenceChange::AddIndex) => write!(f, "{path} is now a list"),
            StepAction::Reference(ReferenceChange::DropIndex) => write!(f, "{path} is now an object"),
            StepAction::Type(successor) => write!(f, "the type is now {}", successor.type_name),
            StepAction::Tell(_) => write!(f, "{path} needs a look"),
        }
    }
}

impl fmt::Display for Conversion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Invert => "inverted",
            Self::Values(_) => "with new values",
            Self::List => "as a list",
        })
    }
}

pub(super) fn load(block: &BodyReader) -> Result<Migration, Problem> {
    let version: Version = block.labels[0].parse().map_err(|fault| block.problem(fault))?;
    let from = block.parsed("from", |from: String| from.parse::<Version>())?.ok_or_else(|| block.missing("from"))?;
    if from >= version {
        return Err(block.problem("`from` must be below the migration's version"));
    }
    let (evidence, mut entries): (String, _) = (block.required("evidence")?, Vec::new());
    for (block_type, labels) in
        [(BlockKind::Resource, 1..=usize::MAX), (BlockKind::Data, 1..=usize::MAX), (BlockKind::Provider, 0..=0)]
    {
        entries.extend(block.blocks(block_type.name(), labels, |entry| {
            let types = entry.labels.clone();
            Ok(MigrationEntry { block_type, types, steps: steps(entry, &evidence)? })
        })?);
    }
    Ok(Migration { version, from, entries })
}

fn steps(entry: &BodyReader, guide: &str) -> Result<Vec<MigrationStep>, Problem> {
    let mut found = Vec::new();
    let several = || 1..=usize::MAX;
    for (kind, labels) in [
        ("rename", 1..=1),
        ("convert", several()),
        ("remove", several()),
        ("default", several()),
        ("to_attribute", several()),
        ("to_blocks", 1..=1),
        ("reference", several()),
        ("type", 0..=0),
        ("manual", 0..=usize::MAX),
        ("note", 0..=usize::MAX),
    ] {
        found
            .extend(entry.blocks(kind, labels, |block| Ok((block.offset(), step_for_each_path(kind, block, guide)?)))?);
    }
    found.sort_by_key(|(offset, _)| *offset);
    Ok(found.into_iter().flat_map(|(_, steps)| steps).collect())
}

fn step_for_each_path(kind: &str, block: &BodyReader, guide: &str) -> Result<Vec<MigrationStep>, Problem> {
    let (action, evidence) = (action(kind, block)?, block.optional::<String>("evidence")?);
    if let StepAction::Rename { conversion: Some(how), .. } | StepAction::Convert(how) = &action
        && !matches!(how, Conversion::List)
        && evidence.is_none()
    {
        return Err(
            block.problem("`invert` and `values` need their own `evidence`, since `validate` accepts a wrong map")
        );
    }
    let guard = match action {
        StepAction::Default(_) | StepAction::Tell(_) => Guard {
            with: block.or_default("with")?,
            without: block.or_default("without")?,
            when: block.or_default("when")?,
        },
        _ => Guard::default(),
    };
    let why =
        if matches!(action, StepAction::Tell(_)) { Some(block.required("why")?) } else { block.optional("why")? };
    let step = MigrationStep { path: Vec::new(), action, guard, why, evidence: evidence.unwrap_or(guide.into()) };
    if block.labels.is_empty() {
        return Ok(vec![step]);
    }
    let at = |label: &String| Ok(MigrationStep { path: path(label).map_err(|it| block.problem(it))?, ..step.clone() });
    block.labels.iter().map(at).collect()
}

fn action(kind: &str, block: &BodyReader) -> Result<StepAction, Problem> {
    let name_in = |argument| block.parsed(argument, name)?.ok_or_else(|| block.missing(argument));
    let target = || block.parsed("to", |to: String| path(&to));
    Ok(match kind {
        "rename" => {
            StepAction::Rename { conversion: conversion(block)?, to: target()?.ok_or_else(|| block.missing("to"))? }
        }
        "convert" => match conversion(block)? {
            None | Some(Conversion::Invert) => return Err(block.problem("`convert` takes one of `values` and `list`")),
            Some(how) => StepAction::Convert(how),
        },
        "remove" => {
            StepAction::Remove { only_if: block.optional("only_if")?, must_be_empty: block.or_default("empty")? }
        }
        "default" => StepAction::Default(block.required("value")?),
        "to_attribute" => {
            StepAction::ToAttribute { is_single: block.or_default("single")?, key: block.parsed("key", name)? }
        }
        "to_blocks" => {
            let (number, first) = (block.parsed("number", name)?, block.or_default("first")?);
            let number = number.map(|name| (name, first));
            let mut to = target()?.ok_or_else(|| block.missing("to"))?;
            let name = to.pop().unwrap_or_default();
            if !block.labels[0].split('.').rev().skip(1).eq(to.iter().rev()) {
                return Err(block.problem("`to` must be a whole path, in the same block as the list"));
            }
            StepAction::ToBlocks(NumberedBlocks { name, element: name_in("element")?, number })
        }
        "reference" => {
            StepAction::Reference(match (target()?, block.or_default("add_index")?, block.or_default("drop_index")?) {
                (Some(to), false, false) => ReferenceChange::To(to),
                (None, true, false) => ReferenceChange::AddIndex,
                (None, false, true) => ReferenceChange::DropIndex,
                _ => return Err(block.problem("`reference` takes one of `to`, `add_index` and `drop_index`")),
            })
        }
        "type" => StepAction::Type(Successor {
            moves: block.or_default("moves")?,
            import_id: block.parsed("import_id", |text: String| id_parts(&text))?,
            is_required: block.or_default("required")?,
            type_name: name_in("to")?,
        }),
        _ => StepAction::Tell(Remark {
            is_manual: kind == "manual",
            values: block.optional("values")?,
            is_for_unset: block.or_default("unset")?,
            on: block.optional("on")?,
            written_as: block.optional("written_as")?,
        }),
    })
}

fn conversion(block: &BodyReader) -> Result<Option<Conversion>, Problem> {
    Ok(match (block.or_default("invert")?, block.optional("values")?, block.or_default("list")?) {
        (false, None, false) => None,
        (true, None, false) => Some(Conversion::Invert),
        (false, Some(values), false) => Some(Conversion::Values(values)),
        (false, None, true) => Some(Conversion::List),
        _ => return Err(block.problem("a step takes at most one of `invert`, `values` and `list`")),
    })
}

fn name(text: String) -> Result<String, String> {
    if is_identifier(&text) { Ok(text) } else { Err(format!("`{text}` is not a name")) }
}

fn path(text: &str) -> Result<Vec<String>, String> {
    let names = text.split('.').map(|it| name(it.into())).collect::<Result<_, _>>();
    names.map_err(|_| format!("`{text}` is not a path such as `disk.type`"))
}

fn id_parts(template: &str) -> Result<Vec<IdPart>, String> {
    let mut pieces = template.split('{');
    let mut parts = vec![IdPart::Text(pieces.next().unwrap_or_default().into())];
    for piece in pieces {
        let (inside, after) = piece.split_once('}').ok_or("a `{` is not closed")?;
        let (names, default) = inside.split_once('=').map_or((inside, None), |(names, it)| (names, Some(it.into())));
        parts.extend([IdPart::Argument { path: path(names)?, default }, IdPart::Text(after.into())]);
    }
    parts.retain(|part| !matches!(part, IdPart::Text(text) if text.is_empty()));
    Ok(parts)
}
