//! Generated modules in which a fixable value also has other readers. After `fmt` or `fix`, only that value differs.
//!
//! A pack of our own models `terraform_data`, so Terraform can plan the modules with no provider.

mod attributes;
mod holders;
mod judge;

use std::ops::Range;

use serde_json::Value as Json;

use crate::support::Sandbox;

const PACK: &str = r#"sources = ["builtin/terraform"]
model {
  rule      = "value-spelling"
  resources = ["terraform_data"]
  paths     = ["input.ttl"]
  why       = "Durations are stored in seconds."
  evidence  = "https://example.com"
  stored    = ["seconds"]
}
model {
  rule      = "value-spelling"
  resources = ["terraform_data"]
  paths     = ["input.names[*]"]
  why       = "Names are stored in lower case."
  evidence  = "https://example.com"
  stored    = ["lower"]
}
"#;
/// As written, and as stored.
const DURATIONS: [(&str, &str); 4] = [("12h", "43200"), ("90m", "5400"), ("30d", "2592000"), ("3600", "3600")];

/// The seeds of `count` modules. `TFCANON_SEED` gives others.
fn seeds(count: u64) -> Range<u64> {
    let first = std::env::var("TFCANON_SEED").map_or(0, |seed| seed.parse::<u64>().unwrap() * count);
    first..first + count
}

fn sandbox_with_pack() -> Sandbox {
    Sandbox::with(&[(".tfcanon.hcl", "packs = [\"packs\"]\n"), ("packs/terraform.hcl", PACK)])
}

/// Puts the two modelled values into their stored form, and counts those that were not in it.
fn store(json: &mut Json) -> usize {
    let mut respelled = 0;
    let mut set = |value: &mut Json, stored: &str| {
        respelled += usize::from(*value != stored);
        *value = stored.into();
    };
    if let Some(ttl) = json.pointer_mut("/input/ttl")
        && let Some((_, stored)) = DURATIONS.iter().find(|(written, _)| *ttl == *written)
    {
        set(ttl, stored);
    }
    for name in json.pointer_mut("/input/names").and_then(Json::as_array_mut).into_iter().flatten() {
        name.as_str().map(str::to_lowercase).into_iter().for_each(|lower| set(name, &lower));
    }
    match json {
        Json::Array(items) => respelled + items.iter_mut().map(store).sum::<usize>(),
        Json::Object(members) => respelled + members.values_mut().map(store).sum::<usize>(),
        _ => respelled,
    }
}
