//! Finds the one value that an address such as `TYPE.NAME.ATTRIBUTE` names.

use serde_json::Value as Json;

use super::writer::Writer;
use super::{holds_variables, is_foreign};
use crate::eval::PathStep;
use crate::files::Problem;
use crate::module::{Block, parse_traversal};
use crate::module::{MASK, Secrets};
use crate::print::Term;
use crate::print::{Folding, Printer};
use crate::schema::{Argument, BlockKind, LanguageSchema, Position};
use crate::snapshot::{SnapshotValue, render};
use crate::syntax::{is_identifier, quote};

impl<'w> Writer<'_, '_, 'w> {
    pub fn get(&mut self, address: &str, secrets: &Secrets) -> Result<Json, Problem> {
        let form = "write it as TYPE.NAME.ATTRIBUTE, or begin it with data., module., local., output. or var.";
        let path = parse(address).ok_or_else(|| Problem::new(format!("`{address}` is not an address; {form}")))?;
        if let Some(file) = self.only.filter(|file| holds_variables(file)) {
            return descend(secrets, &self.variable_file(file), &path, usize::from(path[0] == "var" && path.len() > 1));
        }
        if let Some(file) = self.only.filter(|file| is_foreign(file)) {
            return descend(secrets, &self.foreign_body(file, file.tree.body()), &path, 0);
        }
        let (blocks, locals) = self.declarations();
        let locals = locals.into_iter().map(|local| (vec!["local".into(), local.name().into()], local));
        let (mut known, frame) = (Vec::new(), self.frame());
        for (start, local) in locals {
            if path.starts_with(&start) {
                return descend(secrets, &self.argument(local, Position::Expression, &frame), &path, start.len());
            }
            known.push(start);
        }
        let scoped: Vec<_> =
            blocks.iter().filter(|block| block.kind() == BlockKind::Check).flat_map(Block::blocks).collect();
        for (start, block) in blocks.iter().chain(&scoped).filter_map(|block| Some((address_of(block)?, block))) {
            if path.starts_with(&start) {
                return self.get_in(block, &path, start.len(), secrets);
            }
            known.push(start);
        }
        let length = if matches!(BlockKind::of(&path[0]), BlockKind::Data | BlockKind::Ephemeral | BlockKind::Action) {
            3
        } else {
            2
        };
        let wanted = spell(&path[..length.min(path.len())]);
        let hint = Problem::suggestion(&wanted, known.iter().map(|start| spell(start)));
        Err(Problem::new(format!("there is no `{wanted}`{hint}")))
    }

    fn get_in(&mut self, block: &Block<'w>, path: &[String], start: usize, secrets: &Secrets) -> Result<Json, Problem> {
        let schema =
            LanguageSchema::CONFIGURATION.block(block.name()).map_or(LanguageSchema::CONFIGURATION, |kind| kind.body);
        let mut body = self.body(block, schema, &self.frame());
        let value = match block.kind() {
            BlockKind::Output => body.get(Argument::Value.name()).cloned().unwrap_or_default(),
            BlockKind::Variable => self.variable(&path[1]),
            _ => return descend(secrets, &body, path, start),
        };
        if self.context.instance.module().is_sensitive_variable(&path[1]) && path[0] == "var" {
            body.members_mut().map(|arguments| arguments.shift_remove(Argument::Default.name()));
        }
        // The address stands for the value, but may go on to an argument of the block.
        descend(secrets, &value, path, start)
            .or_else(|problem| descend(secrets, &body, path, start).map_err(|_| problem))
    }

    fn variable(&self, name: &str) -> SnapshotValue {
        let value = self.context.instance.variable(name).ok();
        let term =
            value.and_then(|value| Printer::new(&self.context).value(&value, self.options(Folding::Everything), None));
        render(&term.unwrap_or_else(|| Term::primary(format!("var.{name}"))), self.style())
    }
}

fn address_of(block: &Block) -> Option<Vec<String>> {
    let prefix = match block.kind() {
        BlockKind::Resource => None,
        BlockKind::Variable => Some("var"),
        name @ (BlockKind::Data
        | BlockKind::Ephemeral
        | BlockKind::Action
        | BlockKind::Module
        | BlockKind::Output
        | BlockKind::Check) => Some(name.name()),
        _ => return None,
    };
    let labels = (0..).map_while(|position| block.label(position));
    Some(prefix.map(Into::into).into_iter().chain(labels).map(Into::into).collect())
}

/// Names, keys and indexes, all as text.
fn parse(address: &str) -> Option<Vec<String>> {
    let as_text = |step: PathStep| match step {
        PathStep::Key(key) => key.to_string(),
        PathStep::Index(index) => index.to_string(),
    };
    Some(parse_traversal(address)?.0.into_iter().map(as_text).collect())
}

pub fn spell_step(step: &str) -> String {
    match step.parse::<usize>() {
        Ok(index) if index.to_string() == step => format!("[{index}]"),
        _ if is_identifier(step) => format!(".{step}"),
        _ => format!("[{}]", quote(step)),
    }
}

fn spell(path: &[String]) -> String {
    path.iter().map(|step| spell_step(step)).collect::<String>().trim_start_matches('.').into()
}

/// Follows the path from position `start` on. A lone nested block needs no index.
fn descend(secrets: &Secrets, value: &SnapshotValue, path: &[String], start: usize) -> Result<Json, Problem> {
    let mut value = value.clone();
    value.hide_secrets(secrets);
    let mut json = &value.to_json();
    for (position, step) in path.iter().enumerate().skip(start) {
        if json == MASK {
            break;
        }
        let index = step.parse::<usize>().ok();
        if let (Some([only]), None) = (json.as_array().map(Vec::as_slice), index) {
            json = only;
        }
        let found = index.and_then(|index| json.get(index)).or_else(|| json.get(step));
        json = found.ok_or_else(|| {
            let why = match json {
                Json::Object(members)
                    if position == start
                        && (members.contains_key(Argument::Count.name())
                            || members.contains_key(Argument::ForEach.name()))
                        && Problem::suggestion(step, members.keys()).is_empty() =>
                {
                    "; an address names a block, and not one of its instances".into()
                }
                Json::Object(members) => Problem::suggestion(step, members.keys()),
                Json::Array(elements) => format!("; it is a list of {}, to be indexed from [0]", elements.len()),
                Json::String(text) if text.contains("${") => "; its value is not known".into(),
                _ => "; it has no members".into(),
            };
            let holder = if position == 0 { "the file".into() } else { format!("`{}`", spell(&path[..position])) };
            Problem::new(format!("{holder} has no `{step}`{why}"))
        })?;
    }
    Ok(json.clone())
}
