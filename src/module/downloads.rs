//! Where `terraform init` and Terragrunt put the modules that come from a registry or a URL.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Deserialize;
use sha1::{Digest, Sha1};

use super::{Version, Versions};
use crate::files::{Files, TERRAGRUNT_CACHE, data_folder, normalize};

/// By the names of the calls that lead to a module, joined by dots.
#[derive(Default)]
pub(super) struct Downloads(HashMap<String, Download>);

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct ModuleManifest {
    modules: Vec<Download>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
pub(super) struct Download {
    key: String,
    source: String,
    version: Option<String>,
    pub dir: PathBuf,
}

impl Downloads {
    /// A folder that is not initialised, or whose list cannot be read, has none.
    pub fn read(files: &dyn Files, root: &Path) -> Self {
        let bytes = files.read(&data_folder(files, root).join("modules/modules.json")).ok();
        let manifest = bytes.and_then(|bytes| serde_json::from_slice::<ModuleManifest>(&bytes).ok());
        let is_remote = |entry: &Download| !matches!(entry.source.split('/').next(), Some("" | "." | ".."));
        let remote = manifest.into_iter().flat_map(|it| it.modules).filter(is_remote);
        Self(remote.map(|it| (it.key.clone(), Download { dir: normalize(&root.join(&it.dir)), ..it })).collect())
    }

    pub fn of(&self, calls: &[&str]) -> Option<&Download> {
        self.0.get(&calls.join("."))
    }
}

impl Download {
    /// Whether a call with this `source` and `version` would still get this copy.
    pub fn is_current(&self, source: &str, constraint: Option<&str>) -> bool {
        let version = self.version.as_deref().and_then(|version| version.parse::<Version>().ok());
        let is_allowed = version.zip(constraint).is_none_or(|(version, it)| Versions::of(it).allows(version));
        // Terraform spells a short address out: it adds a host, a scheme or `.git`, and moves a bucket's name.
        let (recorded, written) = (words_of(&self.source), words_of(source));
        let is_bucket = self.source.starts_with("s3::") || self.source.starts_with("gcs::");
        is_allowed && (recorded.ends_with(&written) || (is_bucket && written.iter().all(|it| recorded.contains(it))))
    }
}

fn words_of(source: &str) -> Vec<String> {
    let decoded = percent_encoding::percent_decode_str(source).decode_utf8_lossy().to_lowercase();
    let (address, query) = decoded.split_once('?').unwrap_or((&decoded, ""));
    let words = address.split(['/', ':', '@', '.']).filter(|word| !["", "git", "https", "ssh"].contains(word));
    let mut parameters = Vec::from_iter(query.split('&'));
    parameters.sort_unstable();
    words.chain(parameters).map(Into::into).collect()
}

/// The folder `inside` a package in which Terragrunt has run Terraform for a unit.
///
/// `remote` is the package's address and query. The cache holds digests of both, by which an outdated copy is known.
pub(super) fn terragrunt_copy(
    files: &dyn Files,
    unit: &Path,
    remote: Option<(&str, &str)>,
    inside: &str,
) -> Option<PathBuf> {
    let digest = |text: &str| URL_SAFE_NO_PAD.encode(Sha1::digest(text));
    let mut copies: Vec<_> =
        files.folders(&unit.join(TERRAGRUNT_CACHE)).iter().flat_map(|it| files.folders(it)).collect();
    if let Some((address, query)) = remote {
        let parameters = BTreeMap::from_iter(url::form_urlencoded::parse(query.as_bytes()));
        let version = digest(&url::form_urlencoded::Serializer::new(String::new()).extend_pairs(parameters).finish());
        copies.retain(|copy| {
            files.read(&copy.join(".terragrunt-source-version")).is_ok_and(|it| it == version.as_bytes())
        });
        // Terragrunt spells a short address out first, so only a URL gives the name of its copy.
        if address.contains("://") {
            copies.retain(|copy| copy.ends_with(digest(address)));
        }
    }
    let mut folders = copies.iter().filter_map(|copy| files.confine_module(&copy.join(inside)));
    folders.next().filter(|_| folders.next().is_none())
}
