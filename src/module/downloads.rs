//! Where `terraform init` put the modules that a root calls from a registry or a URL.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::files::{Files, normalize};

/// By the names of the calls that lead to a module, joined by dots.
#[derive(Default)]
pub(super) struct Downloads(HashMap<String, PathBuf>);

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct ModuleManifest {
    modules: Vec<ManifestEntry>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct ManifestEntry {
    key: String,
    source: String,
    dir: PathBuf,
}

impl Downloads {
    /// A folder that is not initialised, or whose list cannot be read, has none.
    pub fn read(files: &dyn Files, root: &Path) -> Self {
        let bytes = files.read(&root.join(".terraform/modules/modules.json")).ok();
        let manifest = bytes.and_then(|bytes| serde_json::from_slice::<ModuleManifest>(&bytes).ok());
        let is_remote = |entry: &ManifestEntry| !matches!(entry.source.split('/').next(), Some("" | "." | ".."));
        let remote = manifest.into_iter().flat_map(|it| it.modules).filter(is_remote);
        Self(remote.map(|entry| (entry.key, normalize(&root.join(entry.dir)))).collect())
    }

    pub fn folder(&self, calls: &[&str]) -> Option<PathBuf> {
        self.0.get(&calls.join(".")).cloned()
    }
}
