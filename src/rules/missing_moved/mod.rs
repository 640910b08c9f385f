//! `missing-moved`: an instance is destroyed, and one with its values is created.
//!
//! It takes two sides to see that: the source and an earlier revision of it, or the source and a plan.

mod findings;
mod revision;

use super::{Manual, RuleDef};
pub use findings::{MovesToFind, missing_moves};
pub use revision::{EarlierRevision, evidence_since};

pub const RULE: RuleDef = RuleDef {
    name: "missing-moved",
    manual: Manual { page: include_str!("../../../docs/rules/missing-moved.md"), entries: |_| Vec::new() },
    // One deployment by itself shows nothing.
    check: |_, _| {},
    explain: None,
};
