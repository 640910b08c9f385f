//! tfcanon makes the second `terraform plan` empty.
#![allow(dead_code, unused_imports)]

mod eval;
mod layout;
mod module;
mod rules;
mod syntax;
