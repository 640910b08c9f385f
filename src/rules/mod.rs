//! The rules. Each is one file with one [`RuleDef`], and one line in the registry.
//!
//! A rule looks at evaluated source and writes [`Draft`]s. Whether a draft's edit is allowed is decided elsewhere.

mod context;
mod docs;
mod draft;
mod finding;
mod impure_defaults;
mod impure_lookup;
mod impure_sources;
mod planned_diff;
mod read_back;
mod registry;
mod relations;
mod report;
mod wrong_reference;

mod autoscaled;
mod deferred_read;
mod dropped_field;
mod impure_value;
mod json_document;
mod mac_address;
mod not_stored;
mod rejected_document;
mod rotating_image;
mod server_default;
mod two_owners;
mod unknown_mac;
mod value_spelling;
mod version_drift;
mod wrong_identifier;

pub use context::{Coverage, DeploymentContext, ResourceContext};
pub use docs::{explain, listing, manual, page};
pub use draft::{AttributeUse, Draft, DraftSecret, Message, Proposal, advice_for};
pub use finding::{Finding, RelatedBlock};
pub use impure_defaults::is_default as is_provider_default;
pub use planned_diff::{Cause, ExplainedFix, Explanation, LookupHistory, PlannedDiff, RuleFix};
pub use registry::{Rule, RuleDef, RuleSet};
pub use relations::{RelationNeed, pack_name};
pub use report::{IgnoreTarget, IgnoreVeto, Report};
