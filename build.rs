//! Compresses the schema tables in `data/schemas` into the program, in chunks that can be read one at a time.
//!
//! The sections of all tables are sorted by their type, so the majors of one type lie side by side and compress well.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;
use std::{env, fs};

/// A chunk ends with the type that takes it past this many bytes.
const CHUNK: usize = 48 << 10;

fn main() -> Result<(), Box<dyn Error>> {
    // The built-in packs are part of the program too.
    println!("cargo::rerun-if-changed=data");
    let mut paths =
        fs::read_dir("data/schemas")?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.sort();
    let (mut headers, mut by_type) = (Vec::new(), BTreeMap::<String, String>::new());
    for (number, path) in paths.iter().enumerate() {
        let text = fs::read_to_string(path)?.replace('\r', "");
        let mut sections = text.split("\n\n");
        headers.extend(sections.next().map(String::from));
        for section in sections {
            let type_name = section.split_whitespace().nth(1).ok_or("a section has no type")?;
            *by_type.entry(type_name.into()).or_default() += &format!("{number} {}\n\n", section.trim_end());
        }
    }
    let (mut bytes, mut chunks, mut text) = (Vec::new(), Vec::new(), String::new());
    for (position, (type_name, sections)) in by_type.iter().enumerate() {
        text += sections;
        if text.len() >= CHUNK || position + 1 == by_type.len() {
            let start = bytes.len();
            bytes.extend(miniz_oxide::deflate::compress_to_vec(std::mem::take(&mut text).as_bytes(), 9));
            chunks.push((type_name, start..bytes.len()));
        }
    }
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("schemas.bin"), bytes)?;
    fs::write(Path::new(&out).join("schema_headers.rs"), format!("&{headers:?}"))?;
    fs::write(Path::new(&out).join("schema_chunks.rs"), format!("&{chunks:?}"))?;
    Ok(())
}
