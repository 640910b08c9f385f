//! The rules. Each is one file with one [`RuleDef`], and one line in the registry.
//!
//! A rule looks at evaluated source and writes [`Draft`]s. Whether a draft's edit is allowed is decided elsewhere.

mod context;
mod cure;
mod docs;
mod draft;
pub mod driver;
mod finding;
mod impure_defaults;
mod impure_lookup;
mod impure_noise;
mod planned_diff;
mod read_back;
mod redundant_argument;
mod registry;
mod relations;
mod report;

mod autoscaled;
mod deferred_read;
mod dropped_field;
mod impure_value;
mod json_document;
mod mac_address;
mod missing_moved;
mod not_stored;
mod rejected_document;
mod rotating_image;
mod server_default;
mod two_owners;
mod unknown_mac;
mod value_spelling;
mod version_drift;
mod wrong_identifier;

pub use context::{ResourceContext, RuleContext};
pub use cure::Cure;
pub use docs::{explain, listing, manual, page};
pub use draft::{AttributeUse, Draft, Message, Proposal, advice_for};
pub use finding::{EnvironmentName, Finding, RelatedBlock};
pub use impure_defaults::is_default as is_provider_default;
pub use missing_moved::{EarlierRevision, MovesToFind, missing_moves};
pub use planned_diff::{Cause, ExplainedFix, Explanation, LookupHistory, PlannedDiff, RuleFix};
pub use registry::{Manual, OPT_IN, Rule, RuleDef};
pub use report::{IgnoreTarget, IgnoreVeto, Report};
