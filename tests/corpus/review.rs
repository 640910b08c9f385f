//! A case of `corpus/review` is a root module with edits of it, and what Terraform planned for each once it was applied.
//!
//! In `edits.json`, an edit is pairs of old and new text in `main.tf`, or triples that start with another file. An empty
//! old text appends.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;

use crate::support::{Sandbox, files_in};

#[derive(Deserialize)]
struct RecordedEdit {
    name: String,
    edit: Vec<Vec<String>>,
    actions: BTreeMap<String, String>,
}

pub fn run(case: &Path) {
    let (files, sandbox) = (files_in(case), Sandbox::with(&[]));
    for RecordedEdit { name, edit, actions } in
        serde_json::from_slice::<Vec<_>>(&files[Path::new("edits.json")]).unwrap()
    {
        for (path, bytes) in &files {
            sandbox.write(Path::new("old").join(path), bytes);
            sandbox.write(Path::new("new").join(path), bytes);
        }
        for step in &edit {
            let [file @ .., old, new] = &step[..] else { panic!("{name} is no edit") };
            let path = Path::new("new").join(file.first().map_or("main.tf", String::as_str));
            let text = sandbox.read(&path);
            sandbox.write(path, if old.is_empty() { format!("{text}\n{new}\n") } else { text.replace(old, new) });
        }
        let report = sandbox.run(&["diff", "old", "new", "--instances", "--format", "json"]).json();
        let word = |json: &serde_json::Value| json.as_str().unwrap().to_owned();
        let foreseen =
            report["actions"].as_array().unwrap().iter().map(|it| (word(&it["address"]), word(&it["action"])));
        assert_eq!(BTreeMap::from_iter(foreseen), actions, "{name}");
    }
}
