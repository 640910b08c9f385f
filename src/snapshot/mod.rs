//! A snapshot is all that one deployment would send to providers, as plain data.
//!
//! `json --instances` prints one. `diff`, `plan --base` and the proof compare two.

mod compare;
mod default_tags;
mod defaults;
mod dependencies;
mod entries;
mod files_read;
mod fingerprint;
mod json;
mod masked_parts;
mod meta;
mod named_paths;
mod policy;
mod readers;
mod render;
mod shape;
mod shown;
mod unit;
mod value;

use std::path::Path;
use std::sync::Arc;

use crate::eval::ValuePath;
use crate::files::Problem;
use crate::module::{BlockAddress, Declared, Presence, Unseen, UnseenKind};
use crate::packs::readback::{Lowering, ProviderModels};
use crate::schema::{BlockKind, Schema};
pub use compare::{
    Allowance, Aspect, ChangedEntry, Difference, EntryPlace, NothingAllowed, compare, compare_values, moved_addresses,
};
pub use defaults::fill_defaults;
pub use dependencies::{Dependency, DependencyKind};
pub use files_read::FilesRead;
pub use render::{JsonStyle, render};
pub use shape::{ReadMembers, ShapeFor, Shaper};
pub use value::{Members, SnapshotValue, UnknownValue, Unshown};

#[derive(Debug, Default)]
pub struct Snapshot {
    pub entries: Vec<SnapshotEntry>,
    /// Whether a limit hid something.
    pub was_cut_short: bool,
    /// The files of its modules that could not be read.
    pub broken: Vec<Problem>,
    /// What Terraform would refuse in the other files.
    pub invalid: Vec<Problem>,
    /// Where a value that is shown may not be what is stored.
    pub notes: Vec<String>,
    /// It is empty unless the snapshot is shown and compared.
    pub declared: Declared,
}

/// One instance of a block, or a local or a variable that needs watching.
#[derive(Debug)]
pub struct SnapshotEntry {
    pub address: BlockAddress,
    pub kind: BlockKind,
    /// The file that declares it.
    pub file: Arc<Path>,
    /// It is 0 in [`View::Proof`].
    pub line: u32,
    pub presence: Presence,
    /// Its number in the deployment that the snapshot was taken of.
    pub instance: Option<usize>,
    pub values: SnapshotValue,
    /// It is there in [`View::Shown`], if the type has one.
    pub schema: Option<Arc<Schema>>,
    /// The paths of the values that are a provider's defaults.
    pub defaulted: Vec<ValuePath>,
    /// Terraform's own arguments and blocks, such as `lifecycle`.
    pub meta: Members,
    pub gaps: Vec<Gap>,
    /// Only resources, data sources and calls have them, where they are shown and compared.
    pub dependencies: Vec<Dependency>,
}

/// Something in an entry that could not be expanded or evaluated.
#[derive(Debug)]
pub struct Gap {
    pub why: String,
    /// It is set if a comparison misses something too. That needs no more than the expression of an unknown `count`.
    pub unseen: Option<UnseenKind>,
}

/// Something that a comparison cannot see.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Omission {
    pub kind: UnseenKind,
    pub address: String,
    pub why: String,
}

/// Whom a snapshot is for.
#[derive(Clone, Copy)]
pub enum View<'m> {
    /// For people. An unknown value is its expression, with all that is known filled in.
    Shown {
        models: &'m ProviderModels,
        lowering: Lowering,
        /// Whether it also holds what is compared and never printed, such as sensitive values.
        is_compared: bool,
    },
    /// For telling whether anything can have changed. An unknown value is a fingerprint of all that it depends on.
    ///
    /// It also has what only checks a value or may fail on it: conditions, tests, and locals that nothing reads.
    Proof {
        /// Without it, only what an expression reads counts, so that a name in it may change.
        minds_expressions: bool,
    },
}

impl View<'_> {
    fn shape_for(&self) -> ShapeFor {
        match self {
            Self::Shown { lowering: Lowering::AsStored, is_compared: true, .. } => ShapeFor::Comparing,
            Self::Shown { lowering: Lowering::AsStored, .. } => ShapeFor::Reading,
            _ => ShapeFor::Typing,
        }
    }
}

impl Omission {
    pub fn to_unseen(&self) -> Unseen {
        Unseen::new(self.kind, &self.why).at(&self.address)
    }
}

impl Snapshot {
    pub fn omissions(&self) -> Vec<Omission> {
        let gaps = self.entries.iter().flat_map(|entry| entry.gaps.iter().map(move |gap| (entry, gap)));
        let omission = |(entry, gap): (&SnapshotEntry, &Gap)| {
            Some(Omission { kind: gap.unseen?, address: entry.address.to_string(), why: gap.why.clone() })
        };
        gaps.filter_map(omission).collect()
    }

    pub fn is_incomplete(&self) -> bool {
        self.was_cut_short || !self.broken.is_empty()
    }
}

impl SnapshotEntry {
    /// An entry that has only values.
    pub fn new(address: BlockAddress, kind: BlockKind, file: Arc<Path>, values: SnapshotValue) -> Self {
        let (presence, meta, gaps) = (Presence::Certain, Members::new(), Vec::new());
        Self {
            address,
            kind,
            file,
            line: 0,
            presence,
            instance: None,
            values,
            schema: None,
            defaulted: Vec::new(),
            meta,
            gaps,
            dependencies: Vec::new(),
        }
    }

    /// The folder of the module that declares it.
    pub fn folder(&self) -> &Path {
        self.file.parent().unwrap_or(&self.file)
    }

    /// Whether it is a call whose module is not at hand.
    pub fn is_unseen_call(&self) -> bool {
        self.kind == BlockKind::Module && self.gaps.iter().any(|gap| gap.unseen.is_some())
    }

    /// Its values, with Terraform's own arguments among them.
    pub fn with_meta(&self) -> SnapshotValue {
        let mut members = match &self.values {
            values if self.meta.is_empty() => return values.clone(),
            SnapshotValue::Object(members) if self.kind != BlockKind::Output => members.clone(),
            value => Members::from_iter([("value".into(), value.clone())]),
        };
        members.extend(self.meta.clone());
        members.into()
    }
}
