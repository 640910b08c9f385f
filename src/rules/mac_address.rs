//! `mac-address`: a MAC address is stored in another spelling.

use super::{Manual, RuleDef, read_back};
use crate::packs::ModelKind;

const KIND: ModelKind = ModelKind::MacAddress;

pub const RULE: RuleDef = RuleDef {
    name: "mac-address",
    manual: Manual {
        page: include_str!("../../docs/rules/mac-address.md"),
        entries: |pack| read_back::pack_entries(KIND, pack),
    },
    check: |context, report| read_back::check(KIND, context, report),
    explain: None,
};
