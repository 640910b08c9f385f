//! Lists the built-in packs, so that adding one takes no Rust.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("src/packs/builtin");
    println!("cargo::rerun-if-changed=src/packs/builtin");
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        if let Some(name) = entry?.file_name().to_string_lossy().strip_suffix(".hcl") {
            let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/src/packs/builtin/{name}.hcl\")");
            entries.push(format!("({name:?}, include_str!({path})),"));
        }
    }
    entries.sort();
    fs::write(PathBuf::from(env::var("OUT_DIR")?).join("packs.rs"), format!("&[{}]", entries.concat()))?;
    Ok(())
}
