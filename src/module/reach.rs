//! The parts of a module whose values depend on the text of some of its files.

use std::path::Path;

use foldhash::{HashMap, HashSet};

use super::{Block, File, Module, ReferenceTarget, References};
use crate::schema::BlockKind;

/// A block's type and labels. A local counts as a block of the type `local`.
type Key = [String; 3];

/// An edit of those files can change nothing else, so nothing else need be evaluated for it.
#[derive(Debug)]
pub struct Reach(HashSet<Key>);

/// For each local, variable and call that one file reads, the blocks and locals that read it.
#[derive(Default)]
pub struct Readers(HashMap<Key, Vec<Key>>);

fn key(block_type: &str, name: &str) -> Key {
    [block_type, name, ""].map(String::from)
}

fn key_of(block: &Block) -> Key {
    [block.name().into(), block.label(0).unwrap_or_default().into(), block.label(1).unwrap_or_default().into()]
}

impl Readers {
    /// Resources are left out, since no expression gets a value from one.
    pub fn in_file(file: &File) -> Self {
        let mut readers = Self::default();
        for (target, holder) in References::of(&[file]).each() {
            let read = match target {
                ReferenceTarget::Local(name) => key("local", name),
                ReferenceTarget::Variable(name) => key("variable", name),
                ReferenceTarget::Module(name) => key("module", name),
                _ => continue,
            };
            readers.0.entry(read).or_default().push(match holder.block_kind().name() {
                "locals" => key("local", holder.attribute_name()),
                _ => key_of(&Block::new(file, holder.block)),
            });
        }
        readers
    }
}

impl Reach {
    /// `readers` are those of each file of the module. `None` if a path is not one of those, as a variable file is not.
    pub fn of<'a>(
        module: &Module,
        paths: &[&Path],
        readers: impl Iterator<Item = &'a Readers> + Clone,
    ) -> Option<Self> {
        let file_at = |path: &&Path| module.files.iter().find(|file| file.path == *path && file.is_editable());
        let (files, mut reached, mut pending) =
            (paths.iter().map(file_at).collect::<Option<Vec<_>>>()?, HashSet::default(), Vec::new());
        for block in files.into_iter().flat_map(|file| file.blocks()) {
            match block.kind() {
                BlockKind::Locals => pending.extend(block.attributes().iter().map(|local| key("local", local.name()))),
                _ => pending.push(key_of(&block)),
            }
        }
        while let Some(next) = pending.pop() {
            if reached.insert(next.clone()) && matches!(&*next[0], "local" | "variable" | "module") {
                pending.extend(readers.clone().filter_map(|it| it.0.get(&next)).flatten().cloned());
            }
        }
        Some(Self(reached))
    }

    pub fn has(&self, block: &Block) -> bool {
        self.0.contains(&key_of(block))
    }

    pub fn has_local(&self, name: &str) -> bool {
        self.0.contains(&key("local", name))
    }
}
