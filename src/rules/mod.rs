//! The rules: a module in, findings with edits out.
//!
//! A rule looks at one [`Site`] and writes [`Draft`]s. The [`Conclusion`] then checks each edit against
//! everything else that reads the edited value.

mod agreement;
mod analysis;
mod conclude;
pub mod draft;
mod dropped_field;
pub mod edits;
mod finding;
mod home;
pub mod impure_value;
mod manual;
mod quiet;
pub mod read_back;
mod readers;
mod rejected_document;
pub mod rotating_image;
mod rule;
mod settings;
mod silence;
mod site;
mod unknown_mac;
pub mod wrong_reference;

pub use analysis::{Analysis, Pinned, Survey, analyse};
pub use conclude::{Conclusion, PINNED_ELSEWHERE, without_fix};
pub use draft::Draft;
pub use finding::{Edit, Finding, Fix, Level};
pub use manual::{explain, listing, manual, summary};
pub use rule::Rule;
pub use settings::Settings;
pub use silence::MARKER as IGNORE_MARKER;
pub use site::Site;
