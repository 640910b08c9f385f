//! What a rule reports. Findings own their data, so they outlive the files they are about.

use std::path::PathBuf;

use super::Rule;
use crate::edit::{Fix, Level};
use crate::eval::ValuePath;
use crate::files::Excerpt;
use crate::module::{ResourceAddress, Secrets};
use crate::syntax::Span;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Finding {
    pub path: PathBuf,
    /// Where the value is written. It has no text if the line may hold a secret.
    pub at: Excerpt,
    pub rule: Rule,
    /// The resource, with its module path and instance key where those are known.
    pub address: ResourceAddress,
    /// The value's path in it. It is never shown, since a key may be secret.
    pub attribute: ValuePath,
    /// What will happen.
    pub message: String,
    pub why: String,
    /// The affected versions, in words.
    pub versions: String,
    /// What to do; with a fix, what the fix does.
    pub advice: String,
    /// A link.
    pub evidence: String,
    pub fix: Option<Fix>,
    /// Other fixes to try, best first, if the proof refuses that one.
    pub fallbacks: Vec<Fix>,
    /// Where the value enters the resource.
    pub used_at: Option<(PathBuf, Span)>,
    pub related: Vec<RelatedBlock>,
}

/// Another block that takes part in a finding.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RelatedBlock {
    pub address: ResourceAddress,
    pub path: PathBuf,
    pub at: Excerpt,
}

impl Finding {
    pub fn level(&self) -> Option<Level> {
        self.fix.as_ref().map(Fix::level)
    }

    /// Goes on to the next fix. Where there is none, the advice says why.
    pub fn drop_fix(&mut self, reason: &str) {
        self.fix = (!self.fallbacks.is_empty()).then(|| self.fallbacks.remove(0));
        if self.fix.is_none() {
            self.advice = format!("{} (not fixed for you: {reason})", self.advice);
        }
    }

    pub fn fixes_mut(&mut self) -> impl Iterator<Item = &mut Fix> {
        self.fix.iter_mut().chain(&mut self.fallbacks)
    }

    /// The last step before a finding is shown in any form.
    pub fn mask(&mut self, secrets: &Secrets) {
        let consequence = self.fix.as_mut().and_then(|fix| fix.consequence.as_mut());
        [&mut self.message, &mut self.advice].into_iter().chain(consequence).for_each(|text| secrets.mask(text));
        secrets.mask_excerpt(&mut self.at);
        secrets.mask_address(&mut self.address);
        for related in &mut self.related {
            secrets.mask_excerpt(&mut related.at);
            secrets.mask_address(&mut related.address);
        }
    }
}
