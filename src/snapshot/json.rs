//! A snapshot as `json --instances` prints it.

use std::path::Path;

use serde_json::{Map, Value as Json, json};

use super::{Snapshot, SnapshotEntry, SnapshotValue};
use crate::eval::{PathStep, ValuePath};
use crate::files::relative_to;
use crate::module::{BlockAddress, Presence, ResourceMode};
use crate::schema::BlockKind;

const FORMAT: u32 = 1;

impl Snapshot {
    /// Files are named from the folder of the `root` module.
    pub fn into_json(self, root: &Path) -> Json {
        let (mut resources, mut providers, mut incomplete) = (Vec::new(), Vec::new(), Vec::new());
        let mut outputs = Map::new();
        for entry in self.entries {
            let place = place_of(&entry, root);
            let json = with_values(&entry, place.clone());
            let has_section = entry.kind.is_resource() || matches!(entry.kind, BlockKind::Provider | BlockKind::Output);
            let is_listed = has_section && entry.presence == Presence::Certain;
            for gap in &entry.gaps {
                let mut listed = if is_listed { place.clone() } else { json.clone() };
                listed["why"] = gap.why.as_str().into();
                incomplete.push(listed);
            }
            match (entry.kind, &entry.address) {
                _ if !is_listed => {}
                (BlockKind::Provider, _) => providers.push(json),
                (BlockKind::Output, BlockAddress::Other(_, name)) => {
                    outputs.insert(name.strip_prefix("output.").unwrap_or(name).into(), json);
                }
                _ => resources.push(json),
            }
        }
        let sections: [(_, Json); 5] = [
            ("format", FORMAT.into()),
            ("resources", resources.into()),
            ("outputs", outputs.into()),
            ("providers", providers.into()),
            ("incomplete", incomplete.into()),
        ];
        sections.into_iter().collect()
    }
}

fn place_of(entry: &SnapshotEntry, root: &Path) -> Json {
    let mut json = json!({"address": entry.address.to_string()});
    if let Some(resource) = entry.address.as_resource() {
        json["mode"] = if resource.mode == ResourceMode::Managed { "managed" } else { entry.kind.name() }.into();
        (json["type"], json["name"]) = ((*resource.type_name).into(), (*resource.name).into());
    }
    json["file"] = relative_to(&entry.file, root).to_string_lossy().replace('\\', "/").into();
    json["line"] = entry.line.into();
    json
}

fn with_values(entry: &SnapshotEntry, mut json: Json) -> Json {
    json[if entry.kind == BlockKind::Output { "value" } else { "values" }] = entry.values.to_json();
    let mut paths = MarkedPaths::default();
    paths.gather(&entry.values, &mut ValuePath::default());
    (json["unknown"], json["sensitive"]) = (paths.unknown.into(), paths.sensitive.into());
    if entry.kind.is_resource() {
        json["defaulted"] = entry.defaulted.iter().map(ToString::to_string).collect();
    }
    if !entry.meta.is_empty() {
        json["meta"] = entry.meta.iter().map(|(name, value)| (&**name, value.to_json())).collect();
    }
    json
}

/// The places of the values that are not printed as they are.
#[derive(Default)]
struct MarkedPaths {
    unknown: Vec<String>,
    sensitive: Vec<String>,
}

impl MarkedPaths {
    fn gather(&mut self, value: &SnapshotValue, path: &mut ValuePath) {
        match value {
            SnapshotValue::Sensitive(_) => self.sensitive.push(path.to_string()),
            SnapshotValue::Unknown(unknown) => {
                self.unknown.push(path.to_string());
                self.gather(&unknown.shown, path);
            }
            SnapshotValue::Document(inner) | SnapshotValue::WithUnshown(inner, _) => self.gather(inner, path),
            _ => {
                let items = value.items().into_iter().flatten().enumerate().map(|(at, it)| (PathStep::Index(at), it));
                let members = value.members().into_iter().flatten().map(|(key, it)| (PathStep::Key(key.clone()), it));
                for (step, inner) in items.chain(members) {
                    path.0.push(step);
                    self.gather(inner, path);
                    path.0.pop();
                }
            }
        }
    }
}
