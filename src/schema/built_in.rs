//! The tables in `data/schemas`, as build.rs has compressed them. A type is read when it is asked for.

use std::ops::Range;
use std::sync::LazyLock;

use super::table::{Release, heading, read_section};
use super::{BlockKind, Schema};

const HEADERS: &[&str] = include!(concat!(env!("OUT_DIR"), "/schema_headers.rs"));

/// For each chunk, its last type and its place in the bytes.
const CHUNKS: &[(&str, Range<usize>)] = include!(concat!(env!("OUT_DIR"), "/schema_chunks.rs"));
static BYTES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/schemas.bin"));

/// Providers that are built from the source of another, or have moved.
const SAME_AS: [(&str, &str); 3] = [
    ("hashicorp/google-beta", "hashicorp/google"),
    ("integrations/github", "hashicorp/github"),
    ("hashicorp/postgresql", "cyrilgdn/postgresql"),
];

/// The position of a release is the number of its table.
pub fn releases() -> &'static [Release] {
    static RELEASES: LazyLock<Vec<Release>> =
        LazyLock::new(|| HEADERS.iter().filter_map(|header| Release::of_header(header).ok()).collect());
    &RELEASES
}

/// The source under which the built-in tables have a provider.
pub fn usual_source(source: &str) -> &str {
    SAME_AS.iter().find(|(other, _)| *other == source).map_or(source, |(_, usual)| usual)
}

/// What each of these tables has for a type.
pub fn schemas(tables: &[usize], kind: BlockKind, name: &str) -> Vec<Schema> {
    let Some((_, place)) = CHUNKS.get(CHUNKS.partition_point(|(last, _)| *last < name)) else { return Vec::new() };
    let bytes = miniz_oxide::inflate::decompress_to_vec(&BYTES[place.clone()]).unwrap_or_default();
    let (mut found, mut start) = (Vec::new(), 0);
    for end in memchr::memmem::find_iter(&bytes, "\n\n") {
        let section = str::from_utf8(&bytes[std::mem::replace(&mut start, end + 2)..end]).unwrap_or_default();
        if let Some((number, section)) = section.split_once(' ')
            && heading(section) == Some((kind, name))
            && let Some(number) = number.parse().ok().filter(|number| tables.contains(number))
        {
            // A test holds that every built-in table loads.
            found.extend(read_section(section, &releases()[number]));
        }
    }
    found
}
