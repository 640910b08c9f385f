//! Values for a root module's variables.

use std::collections::HashMap;
use std::path::PathBuf;

use super::{File, Module, Workspace};
use crate::eval::{FileId, Value};
use crate::files::{FileKind, Files, may_hold_secrets};
use crate::schema::{Argument, BlockKind};
use crate::syntax::Expr;

/// How far below a module its variable files and tests are looked for, as for `envs/prod/eu.tfvars`.
const MAX_FOLDERS_DOWN: usize = 2;

#[derive(Clone, Debug)]
pub(super) enum VariableInput<'w> {
    Written(FileId, &'w Expr),
    Given(Value),
}

/// `--var` or `--var-file`.
#[derive(Clone, Debug)]
pub enum Assignment {
    Text { name: String, text: String },
    File(PathBuf),
}

impl Assignment {
    pub fn name(&self) -> Option<&str> {
        if let Self::Text { name, .. } = self { Some(name) } else { None }
    }

    pub fn file(&self) -> Option<&PathBuf> {
        if let Self::File(path) = self { Some(path) } else { None }
    }
}

/// What is set later wins. A variable that is not set has its default.
#[derive(Clone, Debug, Default)]
pub struct Inputs<'w>(pub(super) HashMap<String, VariableInput<'w>>);

impl<'w> Inputs<'w> {
    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn set(&mut self, name: &str, value: Value) {
        self.0.insert(name.into(), VariableInput::Given(value));
    }

    pub fn set_expr(&mut self, name: &str, file: FileId, expr: &'w Expr) {
        self.0.insert(name.into(), VariableInput::Written(file, expr));
    }

    /// Takes one variable from a file.
    pub fn add_from(&mut self, file: &'w File, name: &str) {
        if let Some(attribute) = file.tree.body().attributes().find(|it| file.tree.slice(it.name) == name) {
            self.set_expr(name, file.id, &attribute.value);
        }
    }

    pub fn add_file(&mut self, file: &'w File) {
        for attribute in file.tree.body().attributes() {
            self.set_expr(file.tree.slice(attribute.name), file.id, &attribute.value);
        }
    }
}

impl Module<'_> {
    /// Whether `--var` gives this variable a string as it stands, and not an expression.
    pub fn takes_text(&self, name: &str) -> bool {
        let declared =
            self.named(BlockKind::Variable, name, "").and_then(|it| it.attribute(Argument::Type)?.first_word());
        declared.is_none_or(|declared| matches!(&*declared, "string" | "number" | "bool"))
    }

    /// The variable files that Terraform loads unasked, in its order, and then those that need `-var-file`.
    pub fn variable_files(&self) -> (Vec<PathBuf>, Vec<PathBuf>) {
        let mut ranked: Vec<(u8, PathBuf)> = Vec::new();
        for name in &self.listing {
            if matches!(FileKind::of(name), Some(FileKind::Variables | FileKind::VariablesJson)) {
                let rank = match name.to_string_lossy().trim_end_matches(".json") {
                    "terraform.tfvars" => 0,
                    other if other.ends_with(".auto.tfvars") => 1,
                    _ => 2,
                };
                ranked.push((rank, self.folder.join(name)));
            }
        }
        ranked.sort();
        let automatic = ranked.partition_point(|(rank, _)| *rank < 2);
        let mut paths: Vec<PathBuf> = ranked.into_iter().map(|(_, path)| path).collect();
        let others = paths.split_off(automatic);
        (paths, others)
    }

    /// The variable files in folders such as `envs`, if they set a variable of this module.
    pub fn variable_files_below(&self, workspace: &Workspace) -> Vec<PathBuf> {
        let is_for_us = |path: &PathBuf| {
            let declares = |file: &File| {
                file.tree
                    .body()
                    .attributes()
                    .any(|it| self.named(BlockKind::Variable, file.tree.slice(it.name), "").is_some())
            };
            may_hold_secrets(path) && workspace.source(path).is_ok_and(declares)
        };
        self.files_below(workspace.files).into_iter().filter(is_for_us).collect()
    }

    /// The files in nearby subfolders that are no modules themselves, and in `tests`, which may be one.
    pub fn files_below(&self, files: &dyn Files) -> Vec<PathBuf> {
        let (mut found, mut level) = (Vec::new(), vec![self.folder.clone()]);
        for _ in 0..MAX_FOLDERS_DOWN {
            let below: Vec<_> = level.drain(..).flat_map(|folder| files.folders(&folder)).collect();
            let is_shown =
                |folder: &PathBuf| folder.file_name().is_some_and(|it| !it.as_encoded_bytes().starts_with(b"."));
            for folder in below.into_iter().filter(is_shown) {
                let names = files.list(&folder).unwrap_or_default();
                let is_module = names.iter().any(|name| FileKind::of_listed(name).is_some_and(FileKind::is_config));
                if !is_module || folder.ends_with("tests") {
                    found.extend(
                        names
                            .iter()
                            .filter(|it| FileKind::of_listed(it).is_some() || it.as_encoded_bytes().ends_with(b".json"))
                            .map(|name| folder.join(name)),
                    );
                    level.push(folder);
                }
            }
        }
        found
    }
}
