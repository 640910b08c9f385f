//! A change of value or structure, as edits of source text.

mod apply;
mod expectation;
mod fix;
mod ignore_changes;
mod json_text;
mod lists;
mod location;
mod members;
mod reference;
mod render;
mod replace;
mod structure;
mod uses;
mod value;
mod wrap;

pub use apply::{Layout, Round, apply};
pub use expectation::{Applies, BlockId, Expectation, ExpectedValue};
pub use fix::{Edit, Edits, Fix, Level};
pub use ignore_changes::{ignore_entry, ignoring};
pub use location::{EditLocation, is_only_a_result};
pub use members::removal;
pub use reference::{WrittenReference, reading};
pub use render::{hcl as value_text, is_blocks, line_end};
pub use uses::{ValueUse, value_uses};
pub use value::{EditOption, EditReach, EditStep, Editor, Splice};
