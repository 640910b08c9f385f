//! `json-document`: a document is not what is read back.

use super::{Manual, RuleDef, read_back};
use crate::packs::ModelKind;

const KIND: ModelKind = ModelKind::JsonDocument;

pub const RULE: RuleDef = RuleDef {
    name: "json-document",
    manual: Manual {
        page: include_str!("../../docs/rules/json-document.md"),
        entries: |pack| read_back::pack_entries(KIND, pack),
    },
    check: |context, report| read_back::check(KIND, context, report),
    explain: None,
};
