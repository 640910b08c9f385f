//! What the built-in packs rely on. The results of lookups, which the tables lack, are held against the real providers.

use std::path::Path;

use serde_json::Value as Json;

use crate::support::{Run, Sandbox, files_in, tool};

/// The providers that `.ci/tools` installs.
const PROVIDERS: [(&str, [u32; 3]); 8] = [
    ("aws", [6, 46, 0]),
    ("azuread", [3, 8, 0]),
    ("azurerm", [4, 74, 0]),
    ("github", [5, 45, 0]),
    ("google", [7, 33, 0]),
    ("kubernetes", [3, 1, 0]),
    ("postgresql", [1, 26, 0]),
    ("vault", [5, 9, 0]),
];

/// Types, and arguments of types, that github 6 added. They are in the source of 6.13, and conda-forge has only 5.45.
pub const TOO_NEW: [(&str, Option<&str>); 7] = [
    ("github_actions_organization_secret_repository", None),
    ("github_actions_organization_variable_repositories", None),
    ("github_actions_organization_variable_repository", None),
    ("github_dependabot_organization_secret_repository", None),
    ("github_repository_collaborators", Some("ignore_team")),
    ("github_repository_vulnerability_alerts", None),
    ("github_team_members", Some("team_slug")),
];

pub fn schemas(providers: &[(&str, [u32; 3])]) -> Json {
    let line = |(name, [a, b, c]): &(&str, [u32; 3])| {
        format!("{name} = {{ source = \"hashicorp/{name}\", version = \"{a}.{b}.{c}\" }}\n")
    };
    let required =
        format!("terraform {{\nrequired_providers {{\n{}}}\n}}\n", providers.iter().map(line).collect::<String>());
    let sandbox = Sandbox::with(&[("main.tf", &required)]);
    let terraform = |args: &[&str]| Run::of(sandbox.command(tool("terraform")).args(args), b"").exits(0);
    terraform(&["init", "-input=false"]);
    terraform(&["providers", "schema", "-json"]).json()["provider_schemas"].take()
}

pub fn get(body: &hcl::Body, name: &str) -> Json {
    let attribute = body.attributes().find(|attribute| attribute.key() == name);
    attribute.map_or(Json::Null, |it| serde_json::to_value(hcl::Value::from(it.expr.clone())).unwrap())
}

/// A string, the strings of a list, or the keys of maps.
fn texts(json: &Json) -> Vec<String> {
    match json {
        Json::String(text) => vec![text.clone()],
        Json::Array(items) => items.iter().flat_map(texts).collect(),
        Json::Object(members) => members.keys().cloned().collect(),
        _ => Vec::new(),
    }
}

pub fn paths(body: &hcl::Body, names: &[&str]) -> Vec<String> {
    names.iter().flat_map(|name| texts(&get(body, name))).collect()
}

/// The names in a path, up to the first key in brackets.
pub fn names_in(path: &str) -> Vec<&str> {
    let before_key = path.split("[\"").next().unwrap();
    before_key.split('.').filter_map(|it| it.split('[').next()).filter(|it| !it.is_empty()).collect()
}

/// Whether the names lead somewhere in a block or a type. Any name is a key of a map, or lies in a document.
fn leads_somewhere(schema: &Json, names: &[&str]) -> bool {
    let Some((name, rest)) = names.split_first().filter(|(name, _)| !name.starts_with('*')) else { return true };
    if let Some([kind, inner]) = schema.as_array().map(Vec::as_slice) {
        return match kind.as_str().unwrap() {
            "object" => inner.get(name).is_some_and(|member| leads_somewhere(member, rest)),
            "map" => true,
            _ => leads_somewhere(inner, names),
        };
    }
    let attribute = schema["attributes"].get(name).and_then(|it| it.get("type").or(it.get("nested_type")));
    let member = attribute.or(schema["block_types"].get(name).map(|it| &it["block"]));
    schema == "dynamic" || member.is_some_and(|member| leads_somewhere(member, rest))
}

/// Pairs of a type and a path that an entry relies on.
pub fn claims(entry: &hcl::Block) -> Vec<(String, String)> {
    const CONDITIONS: [&str; 6] = ["when", "unless", "has", "lacks", "unequal", "unique"];
    let (body, mut claims) = (&entry.body, Vec::new());
    let mut claim = |types: &[String], paths: Vec<String>| {
        let with_empty = || paths.iter().cloned().chain([String::new()]);
        claims.extend(types.iter().flat_map(|type_name| with_empty().map(|path| (type_name.clone(), path))));
    };
    let (types, each) = (paths(body, &["resources"]), get(body, "each").as_str().unwrap_or_default().to_owned());
    claim(
        &types,
        [paths(body, &["paths"]), paths(body, &CONDITIONS)].concat().iter().map(|it| format!("{each}.{it}")).collect(),
    );
    for from in paths(body, &["from"]) {
        let (type_name, attribute) = from.rsplit_once('.').unwrap();
        claim(&[type_name.into()], [vec![attribute.into()], paths(body, &["attribute"])].concat());
    }
    let mut pending: Vec<_> = body.blocks().map(|block| (types.clone(), block)).collect();
    while let Some((types, block)) = pending.pop() {
        let Some(other) = Some(&block.body).filter(|_| block.identifier() == "other") else { continue };
        let theirs = paths(other, &["resources"]);
        pending.extend(other.blocks().map(|inner| (theirs.clone(), inner)));
        let there = |name| {
            get(other, name).as_object().map_or(paths(other, &[name]), |it| it.values().flat_map(texts).collect())
        };
        claim(
            &theirs,
            [paths(other, &CONDITIONS), paths(other, &["names_it", "key"]), there("same"), there("differs")].concat(),
        );
        claim(&types, paths(other, &["named_in", "same", "differs"]));
        claim(if get(other, "names_it").is_null() { &theirs } else { &types }, paths(other, &["by", "attributes"]));
    }
    if entry.identifier() == "lookup" {
        claim(&[format!("data.{}", entry.labels[0].as_str())], paths(body, &["moving"]));
    }
    claims
}

/// An entry for other versions may name what this one no longer has, or not yet.
pub fn is_for(entry: &hcl::Block, version: [u32; 3]) -> bool {
    let parse = |text: &str| Vec::from_iter(text.split('.').map(|part| part.parse::<u32>().unwrap()));
    let bound = |name| get(&entry.body, name).as_str().map(parse);
    let ranges = || entry.body.blocks().filter(|block| block.identifier() == "since");
    let in_force = ranges().rfind(|range| parse(range.labels[0].as_str())[..] <= version[..]);
    bound("since").is_none_or(|since| since[..] <= version[..])
        && bound("until").is_none_or(|until| version[..] < until[..])
        && (ranges().next().is_none() || in_force.is_some_and(|range| get(&range.body, "absent") != true))
}

#[test]
#[ignore = "needs terraform and the providers"]
fn every_lookup_of_a_pack_is_in_the_providers_schema() {
    let (schemas, mut checked, mut missing) = (schemas(&PROVIDERS), 0, Vec::new());
    let of_provider =
        |name: &str| schemas.as_object().unwrap().iter().find(|(address, _)| address.ends_with(&format!("/{name}")));
    for (file, bytes) in files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("data/packs")) {
        let pack_name = Path::new(file.iter().next().unwrap()).file_stem().unwrap();
        let Some((_, version)) = PROVIDERS.into_iter().find(|(name, _)| pack_name == *name) else { continue };
        let pack = hcl::parse(std::str::from_utf8(&bytes).unwrap()).unwrap();
        for (type_name, path) in pack.blocks().filter(|entry| is_for(entry, version)).flat_map(claims) {
            let Some(name) = type_name.strip_prefix("data.") else { continue };
            let Some((_, provider)) = of_provider(name.split('_').next().unwrap()) else { continue };
            checked += 1;
            let schema = provider["data_source_schemas"].get(name);
            if !schema.is_some_and(|schema| leads_somewhere(&schema["block"], &names_in(&path))) {
                missing.push(format!("{}: {type_name} {path}", file.display()));
            }
        }
    }
    assert!(checked > 30 && missing.is_empty(), "{checked} {missing:#?}");
}
