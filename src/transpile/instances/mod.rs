//! A whole deployment, instance by instance: what a plan would show, with no provider and no state.

mod values;
mod walk;

use std::collections::HashSet;

use serde_json::{Map, Value as Json, json};

use super::marked::MarkedPaths;
use super::{Omission, Request};
use crate::eval::ValuePath;
use crate::files::Problem;
use crate::module::{Deployment, Moves, ResourceAddress, ResourceMode};
use crate::packs::readback::ProviderModels;

const FORMAT: u32 = 1;

#[derive(Debug, Default)]
pub struct Instances {
    /// In the order of their addresses within each module.
    entries: Vec<InstanceEntry>,
    pub notes: Vec<String>,
}

/// One instance of a block. Its values are marked JSON.
#[derive(Debug)]
struct InstanceEntry {
    kind: EntryOf,
    address: String,
    /// From the root module.
    file: String,
    line: u32,
    values: Json,
    /// Terraform's own arguments and blocks, such as `lifecycle`.
    meta: Map<String, Json>,
    /// What could not be expanded or evaluated, in words.
    gaps: Vec<Gap>,
    /// Whether it is one instance, and does not stand for an unknown number.
    is_expanded: bool,
}

#[derive(Debug)]
enum EntryOf {
    Resource(ResourceAddress),
    Output(String),
    Provider,
    /// Only compared, unless it has a gap.
    Other,
}

#[derive(Debug)]
struct Gap {
    why: String,
    /// Whether a comparison misses something too. It needs no more than the expression of an unknown `count`.
    hides_changes: bool,
}

/// The blocks of a deployment by their addresses.
#[derive(Debug, Default)]
pub struct ComparedInstances {
    pub blocks: Map<String, Json>,
    pub omissions: Vec<Omission>,
    /// From and to.
    pub moved: Vec<(String, String)>,
}

impl Instances {
    pub(super) fn take(
        deployment: &Deployment,
        models: &ProviderModels,
        request: Request,
    ) -> Result<Self, Vec<Problem>> {
        walk::InstanceWalk::new(deployment, models, request).finish()
    }

    pub(super) fn into_json(self) -> Json {
        let (mut resources, mut providers, mut outputs, mut incomplete) =
            (Vec::new(), Vec::new(), Map::new(), Vec::new());
        for InstanceEntry { kind, address, file, line, values, meta, gaps, is_expanded } in self.entries {
            let mut json = json!({"address": address});
            if let EntryOf::Resource(ResourceAddress { mode, type_name, name, .. }) = &kind {
                json["mode"] = if *mode == ResourceMode::Managed { "managed" } else { mode.block_kind().name() }.into();
                (json["type"], json["name"]) = ((**type_name).into(), (**name).into());
            }
            (json["file"], json["line"]) = (file.into(), line.into());
            let place = json.clone();
            let mut paths = MarkedPaths::default();
            json[if matches!(kind, EntryOf::Output(_)) { "value" } else { "values" }] =
                paths.unmark(values, &mut ValuePath::default());
            (json["unknown"], json["sensitive"]) = (paths.unknown.into(), paths.sensitive.into());
            if !meta.is_empty() {
                json["meta"] = super::marked::unmarked(meta.into());
            }
            let is_listed = is_expanded && !matches!(kind, EntryOf::Other);
            for Gap { why, .. } in gaps {
                incomplete.push(if is_listed { place.clone() } else { json.clone() });
                incomplete.last_mut().into_iter().for_each(|entry| entry["why"] = why.as_str().into());
            }
            match kind {
                EntryOf::Resource(_) if is_listed => resources.push(json),
                EntryOf::Provider if is_listed => providers.push(json),
                EntryOf::Output(name) => _ = outputs.insert(name, json),
                _ => {}
            }
        }
        let sections = [
            ("resources", resources.into()),
            ("outputs", outputs.into()),
            ("providers", providers.into()),
            ("incomplete", incomplete.into()),
        ];
        [("format", Json::from(FORMAT))].into_iter().chain(sections).collect()
    }

    /// Resources take the addresses that `moves` give them, unless another has that address already.
    pub(super) fn into_compared(self, moves: Option<&Moves>) -> ComparedInstances {
        let mut compared = ComparedInstances::default();
        let target = |entry: &InstanceEntry| match (&entry.kind, moves) {
            (EntryOf::Resource(address), Some(moves)) => moves.of_resource(address).to_string(),
            _ => entry.address.clone(),
        };
        let targets: Vec<_> = self.entries.iter().map(target).collect();
        let staying = self.entries.iter().zip(&targets).filter(|(entry, target)| entry.address == **target);
        let mut taken: HashSet<String> = staying.map(|(_, target)| target.clone()).collect();
        for (InstanceEntry { mut address, mut values, meta, gaps, .. }, target) in self.entries.into_iter().zip(targets)
        {
            if taken.insert(target.clone()) {
                compared.moved.push((std::mem::replace(&mut address, target.clone()), target));
            }
            let hiding = gaps.into_iter().filter(|gap| gap.hides_changes);
            compared.omissions.extend(hiding.map(|gap| Omission { address: address.clone(), why: gap.why }));
            if let Some(values) = values.as_object_mut().filter(|_| !meta.is_empty()) {
                values.extend(meta);
            }
            // Two `import` blocks can have one target where their keys are not known.
            match compared.blocks.get_mut(&address) {
                Some(earlier) => *earlier = Json::from_iter([earlier.take(), values]),
                None => _ = compared.blocks.insert(address, values),
            }
        }
        compared
    }
}
