//! Lists the built-in packs, so that adding one takes no Rust.

use std::collections::BTreeSet;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const FOLDER: &str = "src/packs/builtin";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    // Relocating the program's tables at each start costs a fifth of the time that one file takes.
    if env::var("TARGET")? == "x86_64-unknown-linux-gnu" {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    let (folder, out) =
        (PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join(FOLDER), PathBuf::from(env::var("OUT_DIR")?));
    let (mut packs, mut relations, mut index) = (Vec::new(), Vec::new(), BTreeSet::new());
    let (mut json_arguments, mut migrations) = (Vec::new(), Vec::new());
    for name in names_in(&folder)? {
        if let Some(provider) = name.strip_suffix(".hcl") {
            packs.push(entry(provider, &name));
            continue;
        }
        for service in names_in(&folder.join(&name))?.into_iter().map(|service| format!("{name}/{service}")) {
            if service.ends_with("/json-arguments.hcl") {
                json_arguments.push(entry(&name, &service));
                continue;
            }
            if service.contains("/migrate-") {
                migrations.push(entry(&name, &service));
                continue;
            }
            let text = fs::read_to_string(folder.join(&service))?;
            // Each relation becomes a pack of its own, so that a run parses only those that it needs.
            let mut parts = text.split("\nrelation ");
            let head = parts.next().unwrap_or_default();
            for relation in parts {
                let rule = relation.split('"').nth(1).unwrap_or_default().to_owned();
                index.extend(resources_of(relation).map(|it| (it.to_owned(), rule.clone(), relations.len())));
                relations.push((name.clone(), format!("{head}\nrelation {relation}\n")));
            }
        }
    }
    fs::write(out.join("packs.rs"), format!("&[{}]", packs.concat()))?;
    fs::write(out.join("json_arguments.rs"), format!("&[{}]", json_arguments.concat()))?;
    fs::write(out.join("migrations.rs"), format!("&[{}]", migrations.concat()))?;
    fs::write(out.join("relations.rs"), format!("&{relations:?}"))?;
    fs::write(out.join("relation_index.rs"), format!("&{:?}", Vec::from_iter(index)))?;
    Ok(())
}

fn names_in(folder: &Path) -> io::Result<BTreeSet<String>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into())).collect()
}

fn entry(provider: &str, file: &str) -> String {
    format!("({provider:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{FOLDER}/{file}\"))),")
}

/// The types in a relation's first `resources`, which is its own. A test holds this to the parsed packs.
fn resources_of(relation: &str) -> impl Iterator<Item = &str> {
    let list = relation.split_once("\n  resources ").and_then(|(_, rest)| rest.split(']').next());
    list.unwrap_or_default().split('"').skip(1).step_by(2)
}
