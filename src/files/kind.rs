//! What a file is, by its name.

use std::ffi::OsStr;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// A `.tf` or `.tofu` file.
    Config,
    ConfigJson,
    Variables,
    VariablesJson,
    /// A test, a mock or a query. It is formatted, but is no part of the module.
    Auxiliary,
    /// The HCL of another tool, such as `terragrunt.hcl`.
    OtherHcl,
}

const SUFFIXES: [(&str, FileKind); 11] = [
    (".tf", FileKind::Config),
    (".tofu", FileKind::Config),
    (".tf.json", FileKind::ConfigJson),
    (".tofu.json", FileKind::ConfigJson),
    (".tfvars", FileKind::Variables),
    (".tfvars.json", FileKind::VariablesJson),
    (".tftest.hcl", FileKind::Auxiliary),
    (".tofutest.hcl", FileKind::Auxiliary),
    (".tfmock.hcl", FileKind::Auxiliary),
    (".tfquery.hcl", FileKind::Auxiliary),
    (".hcl", FileKind::OtherHcl),
];

impl FileKind {
    pub fn of(name: impl AsRef<OsStr>) -> Option<Self> {
        split(name.as_ref()).map(|(_, kind)| kind)
    }

    /// The kind of a file that was found and not named. Hidden files and editors' backups have none.
    pub fn of_listed(name: &OsStr) -> Option<Self> {
        if name.as_encoded_bytes().starts_with(b".") { None } else { Self::of(name) }
    }

    pub fn is_config(self) -> bool {
        matches!(self, Self::Config | Self::ConfigJson)
    }

    pub fn is_json(self) -> bool {
        matches!(self, Self::ConfigJson | Self::VariablesJson)
    }
}

/// The name without its suffix, and the kind.
fn split(name: &OsStr) -> Option<(&[u8], FileKind)> {
    SUFFIXES.iter().find_map(|(suffix, kind)| Some((name.as_encoded_bytes().strip_suffix(suffix.as_bytes())?, *kind)))
}

/// Whether a file of this name makes its folder a module.
pub fn is_module_file(name: impl AsRef<OsStr>) -> bool {
    FileKind::of_listed(name.as_ref()).is_some_and(FileKind::is_config)
}

pub fn is_override(name: &OsStr) -> bool {
    split(name).is_some_and(|(stem, _)| stem == b"override" || stem.ends_with(b"_override"))
}

/// Whether only OpenTofu reads a file of this name.
pub fn is_opentofu(name: &OsStr) -> bool {
    split(name).is_some_and(|(stem, _)| name.as_encoded_bytes()[stem.len()..].starts_with(b".tofu"))
}

/// Whether OpenTofu reads `other` in place of `name`.
pub fn is_shadowed_by(name: &OsStr, other: &OsStr) -> bool {
    is_opentofu(other) && !is_opentofu(name) && split(name) == split(other)
}

/// Whether `fmt` lays out a file of this name that it comes across.
pub fn is_source(name: impl AsRef<Path>) -> bool {
    matches!(FileKind::of(name.as_ref()), Some(FileKind::Config | FileKind::Variables | FileKind::Auxiliary))
}

/// The name of the folder around a path that holds downloaded copies, if there is one. Nothing in it is ever written.
pub fn cache_around(path: &Path) -> Option<&'static str> {
    [".terraform", ".terragrunt-cache"]
        .into_iter()
        .find(|cache| path.iter().any(|name| name.eq_ignore_ascii_case(cache)))
}

/// Whether this is a variable file. Values for variables are where secrets are kept, so no more of such a file is shown
/// than must be.
pub fn may_hold_secrets(path: &Path) -> bool {
    matches!(FileKind::of(path), Some(FileKind::Variables | FileKind::VariablesJson))
}
