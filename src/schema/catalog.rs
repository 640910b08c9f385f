//! The schemas in force: the user's own, and then the built-in tables.

use std::sync::{Arc, LazyLock};

use super::table::{Release, Table};
use super::terraform_json::DeclaredSchemas;
use super::{BlockKind, Schema, built_in};
use crate::files::Cache;

/// What `--schema` or the configuration names.
#[derive(Debug)]
pub enum SchemaFile {
    Table(Table),
    Declared(DeclaredSchemas),
}

#[derive(Default)]
pub struct Schemas {
    own: Vec<Arc<SchemaFile>>,
    with_own: Cache<SchemaKey, Option<Arc<Schema>>>,
}

/// The tables to ask.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct TableChoice {
    /// The built-in tables come first in this numbering.
    pub numbers: Vec<usize>,
    pub is_guess: bool,
    /// The table of a later major, to learn which members it has lost.
    pub later: Option<usize>,
}

type SchemaKey = (TableChoice, BlockKind, String);

impl std::fmt::Debug for Schemas {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} files of schemas", self.own.len())
    }
}

impl SchemaFile {
    /// The error has the line, if the text is a table.
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let text = encoding_rs::UTF_8.decode(bytes).0;
        if Table::is_one(&text) {
            Table::read(&text).map(Self::Table).map_err(|(line, fault)| format!("line {line}: {fault}"))
        } else {
            DeclaredSchemas::read(&text).map(Self::Declared)
        }
    }
}

impl Schemas {
    /// Of two files for one thing, the first wins.
    pub fn new(own: Vec<Arc<SchemaFile>>) -> Self {
        Self { own, with_own: Cache::default() }
    }

    /// The tables of a provider, each with its number. The user's come first. Without a source, the name decides.
    pub fn releases_of(&self, source: Option<&str>, local_name: &str) -> Vec<(usize, &Release)> {
        let implied = format!("hashicorp/{local_name}");
        let is_it = |release: &Release| {
            let named = source.unwrap_or(&implied);
            [named, built_in::usual_source(named)].contains(&&*release.source)
                || (source.is_none() && release.provider_name() == local_name)
        };
        let mut found = Vec::new();
        for (position, file) in self.own.iter().enumerate() {
            if let SchemaFile::Table(table) = &**file {
                found.push((built_in::releases().len() + position, &table.release));
            }
        }
        found.extend(built_in::releases().iter().enumerate());
        found.retain(|(_, release)| is_it(release));
        found
    }

    /// What the chosen tables agree on for `resource "aws_vpc"`, `provider "aws"` and their like.
    pub fn of(&self, choice: TableChoice, kind: BlockKind, name: &str) -> Option<Arc<Schema>> {
        static BUILT_IN: LazyLock<Cache<SchemaKey, Option<Arc<Schema>>>> = LazyLock::new(Cache::default);
        if choice.numbers.is_empty() && self.own.is_empty() {
            return None;
        }
        let (cache, key) =
            (if self.own.is_empty() { &*BUILT_IN } else { &self.with_own }, (choice, kind, name.to_owned()));
        cache.get_or(&key, || self.read(&key.0, kind, name).map(Arc::new))
    }

    fn read(&self, choice: &TableChoice, kind: BlockKind, name: &str) -> Option<Schema> {
        let (mut of_tables, mut declared) = (built_in::schemas(&choice.numbers, kind, name), None);
        for (position, file) in self.own.iter().enumerate() {
            match &**file {
                SchemaFile::Table(table) if choice.numbers.contains(&(built_in::releases().len() + position)) => {
                    of_tables.extend(table.of(kind, name));
                }
                SchemaFile::Declared(all) if declared.is_none() => declared = all.of(kind, name),
                _ => {}
            }
        }
        let mut of_tables = of_tables.into_iter().reduce(Schema::agreed_with);
        if let Some(later) = built_in::schemas(choice.later.as_slice(), kind, name).first() {
            of_tables = of_tables.map(|schema| schema.before(later));
        }
        match (declared, of_tables) {
            (Some(declared), Some(table)) if !choice.is_guess => Some(declared.with_facts_of(&table)),
            (Some(declared), _) => Some(declared),
            (None, table) => table.map(|table| Schema { is_guess: choice.is_guess, ..table }),
        }
    }
}
