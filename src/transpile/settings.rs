//! Joins a module's `terraform` blocks into one, as Terraform does.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::writer::Writer;
use crate::module::Block;
use crate::schema::{Argument, BlockKind, LanguageSchema};
use crate::snapshot::{Members, SnapshotValue};

/// A module keeps its state in one of these.
const STORES: [BlockKind; 3] = [BlockKind::Backend, BlockKind::Cloud, BlockKind::StateStore];

impl<'w> Writer<'_, '_, 'w> {
    /// The blocks of override files come last.
    pub fn settings(&mut self, blocks: &[Block<'w>], schema: &LanguageSchema) -> SnapshotValue {
        let (mut merged, mut versions, mut versions_from) = (Members::new(), BTreeSet::new(), None);
        for block in blocks {
            let overrides = self.only.is_none() && block.file.is_override();
            let SnapshotValue::Object(body) = self.body(block, schema, &self.frame()) else { continue };
            for (name, json) in body {
                if let (Some(Argument::RequiredVersion), SnapshotValue::String(constraint)) =
                    (Argument::of(&name), &json)
                {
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
            merged.insert(Argument::RequiredVersion.name().into(), Vec::from_iter(versions).join(", ").into());
        }
        merged.sort_keys();
        merged.into()
    }
}

fn merge(merged: &mut Members, name: Arc<str>, json: SnapshotValue, overrides: bool) -> Result<(), String> {
    let kind = BlockKind::of(&name);
    if STORES.contains(&kind) {
        let earlier = STORES.iter().filter_map(|store| merged.shift_remove(store.name())).count();
        if earlier > 0 && !overrides {
            return Err("the module has a backend or a `cloud` block already".into());
        }
    }
    match (kind, merged.get_mut(&name), json) {
        // Terraform does not read it in an override file.
        (BlockKind::ProviderMeta, ..) if overrides => {}
        (
            BlockKind::RequiredProviders | BlockKind::ProviderMeta,
            Some(SnapshotValue::Object(earlier)),
            SnapshotValue::Object(later),
        ) => {
            for (provider, entry) in later {
                if earlier.insert(provider.clone(), entry).is_some() && !overrides {
                    return Err(format!("the module has `{name}` for `{provider}` already"));
                }
            }
            earlier.sort_keys();
        }
        (_, Some(SnapshotValue::List(earlier)), SnapshotValue::List(later)) if &*name == "experiments" => {
            earlier.extend(later);
            earlier.sort_by_cached_key(|name| name.to_json().to_string());
            earlier.dedup();
        }
        (BlockKind::Encryption, Some(earlier), later) if overrides => lay_over(earlier, later),
        (_, Some(earlier), later) if *earlier != later && !overrides => {
            return Err(format!("the module sets `{name}` already"));
        }
        (_, _, json) => _ = merged.insert(name, json),
    }
    Ok(())
}

/// OpenTofu merges `encryption` blocks at every depth.
fn lay_over(base: &mut SnapshotValue, layer: SnapshotValue) {
    match (base, layer) {
        (SnapshotValue::Object(base), SnapshotValue::Object(layer)) => {
            for (name, member) in layer {
                lay_over(base.entry(name).or_default(), member);
            }
            base.sort_keys();
        }
        (base, layer) => *base = layer,
    }
}
