//! Joins a module's `terraform` blocks into one, as Terraform does.

use std::collections::BTreeSet;

use serde_json::{Map, Value as Json};

use super::writer::Writer;
use crate::module::Block;
use crate::schema::LanguageSchema;

const VERSION: &str = "required_version";
/// A module keeps its state in one of these.
const STORES: [&str; 3] = ["backend", "cloud", "state_store"];

impl<'w> Writer<'_, '_, 'w> {
    /// The blocks of override files come last.
    pub fn settings(&mut self, blocks: &[Block<'w>], schema: &LanguageSchema) -> Json {
        let (mut merged, mut versions, mut versions_from) = (Map::new(), BTreeSet::new(), None);
        for block in blocks {
            let overrides = self.only.is_none() && block.file.is_override();
            let Json::Object(body) = self.body(block, schema, &self.frame()) else { continue };
            for (name, json) in body {
                if let (VERSION, Json::String(constraint)) = (&*name, &json) {
                    // All constraints must hold, but those of an override file replace the earlier ones.
                    if overrides && versions_from.replace(block.file.id) != Some(block.file.id) {
                        versions.clear();
                    }
                    versions.insert(constraint.clone());
                } else if let Err(message) = merge(&mut merged, name, json, overrides) {
                    self.refuse(block.file, block.syntax.name, message);
                }
            }
        }
        if !versions.is_empty() {
            merged.insert(VERSION.into(), Vec::from_iter(versions).join(", ").into());
        }
        merged.sort_keys();
        merged.into()
    }
}

fn merge(merged: &mut Map<String, Json>, name: String, json: Json, overrides: bool) -> Result<(), String> {
    if STORES.contains(&&*name) {
        let earlier = STORES.iter().filter_map(|store| merged.shift_remove(*store)).count();
        if earlier > 0 && !overrides {
            return Err("the module has a backend or a `cloud` block already".into());
        }
    }
    match (&*name, merged.get_mut(&name), json) {
        // Terraform does not read it in an override file.
        ("provider_meta", ..) if overrides => {}
        ("required_providers" | "provider_meta", Some(Json::Object(earlier)), Json::Object(later)) => {
            for (provider, entry) in later {
                if earlier.insert(provider.clone(), entry).is_some() && !overrides {
                    return Err(format!("the module has `{name}` for `{provider}` already"));
                }
            }
            earlier.sort_keys();
        }
        ("experiments", Some(Json::Array(earlier)), Json::Array(later)) => {
            earlier.extend(later);
            earlier.sort_by_cached_key(Json::to_string);
            earlier.dedup();
        }
        ("encryption", Some(earlier), later) if overrides => lay_over(earlier, later),
        (_, Some(earlier), later) if *earlier != later && !overrides => {
            return Err(format!("the module sets `{name}` already"));
        }
        (_, _, json) => _ = merged.insert(name, json),
    }
    Ok(())
}

/// OpenTofu merges `encryption` blocks at every depth.
fn lay_over(base: &mut Json, layer: Json) {
    match (base, layer) {
        (Json::Object(base), Json::Object(layer)) => {
            layer.into_iter().for_each(|(name, member)| lay_over(base.entry(name).or_insert(Json::Null), member));
            base.sort_keys();
        }
        (base, layer) => *base = layer,
    }
}
