//! Imports run one way.

use std::path::Path;

use crate::support::files_in;

/// The two front ends come last, and share code.
const LAYERS: [&[&str]; 11] = [
    &["syntax"],
    &["layout"],
    &["eval"],
    &["module"],
    &["packs"],
    &["lower"],
    &["rules"],
    &["config"],
    &["plan"],
    &["fix"],
    &["cli", "lsp"],
];

#[test]
fn each_folder_uses_only_those_before_it() {
    let layer_of = |name: &str| LAYERS.iter().position(|layer| layer.contains(&name));
    for (path, bytes) in files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
        let folder = Path::new(path.iter().next().unwrap()).file_stem().unwrap().to_str().unwrap();
        let Some(own) = layer_of(folder) else { continue };
        for after in String::from_utf8(bytes).unwrap().split("crate::").skip(1) {
            let used = after.split(|c: char| !c.is_alphanumeric()).next().unwrap();
            assert!(layer_of(used).is_none_or(|layer| layer <= own), "{} uses {used}", path.display());
        }
    }
}
