//! Addresses as a report of `diff` writes them. `[*]` stands for several keys, or for one that is not known.

use crate::module::{AddressPath, BlockAddress, InstanceKey};

/// The most keys or addresses in one list.
const MAX_LISTED: usize = 12;

pub fn exactly(address: &BlockAddress) -> String {
    with_keys(address, key_text)
}

/// With `[*]` for each key.
pub fn pattern_of(address: &BlockAddress) -> String {
    with_keys(address, |key| if *key == InstanceKey::Single { String::new() } else { "[*]".into() })
}

/// Those of its calls and its own, in a row.
pub fn keys_of(address: &BlockAddress) -> String {
    AddressPath::from(address).0.iter().map(|segment| key_text(&segment.key)).collect()
}

/// Each in backticks.
pub fn listed(names: impl ExactSizeIterator<Item = String>) -> String {
    let more = names.len().saturating_sub(MAX_LISTED);
    let shown = Vec::from_iter(names.take(MAX_LISTED).map(|name| format!("`{name}`"))).join(", ");
    if more > 0 { format!("{shown} and {more} more") } else { shown }
}

fn key_text(key: &InstanceKey) -> String {
    if *key == InstanceKey::Any { "[*]".into() } else { key.to_string() }
}

fn with_keys(address: &BlockAddress, spell: fn(&InstanceKey) -> String) -> String {
    let calls = address.module().calls().into_iter().map(|(name, key)| format!("module.{name}{}", spell(key)));
    let own = match address {
        BlockAddress::Resource(it) => Some(format!("{}{}", it.within_module().without_key(), spell(&it.key))),
        BlockAddress::Other(_, name) => Some(name.clone()),
        BlockAddress::Call(_) => None,
    };
    Vec::from_iter(calls.chain(own)).join(".")
}
