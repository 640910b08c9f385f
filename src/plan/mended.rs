//! The release of a provider that has mended a difference which a plan shows.

use super::{DifferenceCause, PlanDifference, Verdict};
use crate::eval::ValuePath;
use crate::module::{Provider, Version};
use crate::packs::readback::ProviderModels;

#[derive(Clone, Debug)]
pub struct MendingRelease {
    pub version: Version,
    pub link: String,
    /// It is false if the provider may be that new already.
    pub is_older: bool,
}

/// Of several it is the last, since that has the others' mends too.
pub fn mending_release(
    models: &ProviderModels,
    type_name: &str,
    provider: &Provider,
    path: &ValuePath,
    difference: &PlanDifference,
) -> Option<MendingRelease> {
    use DifferenceCause::{Omitted, Outside, ReadBack, Unknown};
    if difference.verdict == Verdict::KnockOn || !matches!(difference.cause, Outside | ReadBack | Omitted | Unknown) {
        return None;
    }
    let mut found = Vec::new();
    for (pack, fault) in models.packs.mended(type_name).filter(|(pack, _)| pack.covers(provider)) {
        let versions = models.versions(pack, provider);
        if fault.paths.iter().any(|it| it.shares_names_with(path))
            && versions.allows_some(Version::default(), Some(fault.until))
        {
            let is_older = !versions.allows_some(fault.until, None);
            found.push(MendingRelease { version: fault.until, link: fault.evidence.clone(), is_older });
        }
    }
    found.into_iter().max_by_key(|release| release.version)
}
