//! `migrate` and `rename`: edits that change what the source says, and must not change what it deploys.

pub mod migrate;
