//! What tfcanon could not look at. A command counts these in one line, so that its silence means that it looked.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::{BlockInstance, Deployment, MAX_INPUT_SETS, Presence, UnitSource};
use crate::schema::BlockKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum UnseenKind {
    CallNotDownloaded,
    CallNotFollowed,
    UnitNotDownloaded,
    UnitNotEvaluated,
    /// Such as a generated file whose text a command makes.
    PartOfUnit,
    VariableWithoutValue,
    TooManyEnvironments,
    /// A value that names files which cannot be compared.
    FilesNotCompared,
    OutsideSparseCheckout,
    /// Anything else that the user may want to know.
    Remark,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Unseen {
    pub kind: UnseenKind,
    /// Which one it is and why, in words.
    pub text: String,
}

/// Each with the file or folder that it is about.
pub type UnseenPlaces = BTreeSet<(PathBuf, Unseen)>;

impl Unseen {
    pub fn new(kind: UnseenKind, text: impl Into<String>) -> Self {
        Self { kind, text: text.into() }
    }

    pub fn remark(text: impl Into<String>) -> Self {
        Self::new(UnseenKind::Remark, text)
    }

    pub fn too_many_environments() -> Self {
        Self::new(UnseenKind::TooManyEnvironments, format!("it has over {MAX_INPUT_SETS} environments"))
    }

    /// The same, said of one among several places.
    pub fn at(self, place: &str) -> Self {
        Self { text: format!("{place}: {}", self.text), ..self }
    }
}

impl<'w> Deployment<'w> {
    /// The calls that may be deployed, and whose modules are not at hand.
    pub fn calls_not_followed(&self) -> impl Iterator<Item = BlockInstance<'_, 'w>> {
        let calls = self.instances(|kind| kind == BlockKind::Module);
        calls.filter(|call| call.presence() != Presence::SwitchedOff && call.called_module().is_none())
    }

    /// What could not be worked out of the root's unit.
    pub fn unseen_of_unit(&self) -> Vec<Unseen> {
        let Some(unit) = &self.root().module().unit else { return Vec::new() };
        match &unit.source {
            UnitSource::NotDownloaded => {
                vec![Unseen::new(UnseenKind::UnitNotDownloaded, "its source is not downloaded")]
            }
            UnitSource::Unknown(why) => vec![Unseen::new(UnseenKind::UnitNotEvaluated, why)],
            _ => unit.unknown_parts.iter().map(|why| Unseen::new(UnseenKind::PartOfUnit, why)).collect(),
        }
    }
}

impl BlockInstance<'_, '_> {
    /// For a call whose module is not at hand.
    pub fn why_not_followed(&self) -> Unseen {
        let (module, call) = (self.module, self.block());
        let why = match (module.source_of(call), module.local_folder(call), module.called_source(call)) {
            (None, ..) => "its source is not known",
            (_, None, None) if module.download_of(call).is_some() => {
                return Unseen::new(
                    UnseenKind::CallNotDownloaded,
                    "its source or version has changed since the download",
                );
            }
            (_, None, None) => return Unseen::new(UnseenKind::CallNotDownloaded, "its source is not downloaded"),
            (_, Some(_), None) => "its folder holds no module, or lies outside the repository",
            _ if module.deployment().was_cut_short() => "it is past tfcanon's limits on evaluation",
            _ => "it calls a module that calls it",
        };
        Unseen::new(UnseenKind::CallNotFollowed, why)
    }
}
