//! The two states inside a saved plan, which tell a lookup that moved from one that was edited.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::module::{OPENTOFU_PROVIDERS, ResourceAddress};
use crate::rules::LookupHistory;

pub struct States {
    pub lookups: LookupHistory,
    pub is_from_opentofu: bool,
}

impl States {
    pub fn read(earlier: &str, now: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct Providers {
            #[serde(default)]
            resources: Vec<WithProvider>,
        }
        #[derive(Deserialize)]
        struct WithProvider {
            provider: String,
        }
        // A saved plan does not name the program that made it, but the addresses of its providers do.
        let resources = serde_json::from_str::<Providers>(now).map(|state| state.resources).unwrap_or_default();
        let host = |it: &WithProvider| Some(it.provider.split('"').nth(1)?.split('/').next()?.to_owned());
        let is_from_opentofu = resources.iter().filter_map(host).any(|host| host == OPENTOFU_PROVIDERS);
        Some(Self { lookups: LookupHistory { earlier: lookups(earlier)?, now: lookups(now)? }, is_from_opentofu })
    }
}

fn lookups(state: &str) -> Option<HashMap<ResourceAddress, Vec<serde_json::Value>>> {
    #[derive(Deserialize)]
    struct StateFile<'t> {
        #[serde(default, borrow)]
        resources: Vec<SavedResource<'t>>,
    }
    #[derive(Deserialize)]
    struct SavedResource<'t> {
        module: Option<String>,
        mode: String,
        #[serde(rename = "type")]
        type_name: String,
        name: String,
        #[serde(borrow)]
        instances: &'t RawValue,
    }
    let read = |resource: SavedResource| {
        let instances: Vec<serde_json::Value> = serde_json::from_str(resource.instances.get()).ok()?;
        let prefix = resource.module.map(|module| module + ".").unwrap_or_default();
        let attributes = instances.iter().map(|instance| instance["attributes"].clone()).collect();
        Some((format!("{prefix}data.{}.{}", resource.type_name, resource.name).parse().ok()?, attributes))
    };
    serde_json::from_str::<StateFile>(state)
        .ok()?
        .resources
        .into_iter()
        .filter(|resource| resource.mode == "data")
        .map(read)
        .collect()
}
