//! Expressions as canonical text, with all that is known filled in.
//!
//! An expression becomes a [`Term`], by its value where that may stand in, and else by its syntax.

mod locals;
mod printer;
mod template;
mod term;
mod traversal;
mod values;

pub use locals::Locals;
pub use printer::{Folding, PrintContext, PrintOptions, PrintPlace, Printer};
pub use template::{escape, interpolation};
pub use term::Term;
