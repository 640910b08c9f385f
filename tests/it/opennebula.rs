//! `json`, `check` and `fix` against what the OpenNebula provider and OneFlow did with each recorded template.

use rayon::prelude::*;
use serde_json::Value;

use crate::support::{Sandbox, corpus};

const ADDRESS: &str = "opennebula_service_template.t.template";

fn module(template: &Value) -> String {
    let document = serde_json::to_string_pretty(template).unwrap().replace("${", "$${").replace("%{", "%%{");
    format!("resource \"opennebula_service_template\" \"t\" {{\n  template = jsonencode({document})\n}}\n")
}

/// The document less a key of its body, where `is_unwanted` says so of the key's value.
fn without(document: &Value, key: &str, is_unwanted: fn(&Value) -> bool) -> Value {
    let mut document = document.clone();
    if let Some(Value::Object(body)) = document.pointer_mut("/TEMPLATE/BODY") {
        body.retain(|name, value| name != key || !is_unwanted(value));
    }
    document
}

fn at<'a>(document: &'a Value, pointer: &Value) -> &'a Value {
    document.pointer(pointer.as_str().unwrap()).unwrap_or(&Value::Null)
}

fn is_set(value: &Value) -> bool {
    !["null", "false", "0", "\"\"", "[]", "{}"].contains(&value.to_string().as_str())
}

/// Whether the edit quiets the plan by accepting a value that the author did not mean.
fn hides_intent(edit: &Value, template: &Value) -> bool {
    let (path, written) = (edit["path"].as_str().unwrap(), at(template, &edit["path"]));
    let text = |value: &Value| value.as_str().map_or(value.to_string(), str::to_owned);
    match edit["op"].as_str().unwrap() {
        "remove" => path.contains("/roles/") && path.ends_with("/custom_attrs_values"),
        "replace" => !written.is_null() && written != "" && text(written) != text(&edit["value"]),
        _ => false,
    }
}

fn hold_to(vector: &Value) {
    let (name, template) = (&vector["name"], &vector["template"]);
    let stated = |what: &str| format!("--{what}=opennebula={}", vector[format!("{what}_version")].as_str().unwrap());
    let (provider, server) = (stated("provider"), stated("server"));
    let sandbox = Sandbox::with(&[("main.tf", &module(template))]);
    let run = |args: &[&str]| sandbox.run(&[args, &[&provider, &server]].concat());

    let findings = run(&["check", "--format", "json"]).json();
    let reports = |rule: &str| findings.as_array().unwrap().iter().any(|finding| finding["rule"] == rule);
    assert_eq!(reports("rejected-document"), vector["stored"].is_null(), "{name}: {findings}");
    if vector["stored"].is_null() {
        return;
    }
    let stored = without(&vector["stored"], "registration_time", |_| true);
    assert_eq!(run(&["json", "--get", ADDRESS]).json(), stored, "{name}");
    let is_quiet = vector["second_plan_empty"] == true;
    assert_eq!(reports("json-document"), !is_quiet, "{name}: {findings}");
    let is_lost = |path: &Value| is_set(at(template, path)) && at(&vector["stored"], path).is_null();
    if is_quiet && vector["not_stored_as_written"].as_array().unwrap().iter().any(is_lost) {
        assert!(reports("dropped-field"), "{name}: a lost setting is not reported");
    }

    run(&["fix"]).exits(0);
    if is_quiet || vector["fixed_template"].is_null() {
        return assert_eq!(sandbox.read("main.tf"), module(template), "{name}");
    }
    let fixed = run(&["json", "--as-written", "--get", ADDRESS]).json();
    let lossy = Vec::from_iter(vector["edits"].as_array().unwrap().iter().filter(|edit| hides_intent(edit, template)));
    for edit in &lossy {
        assert_eq!(at(&fixed, &edit["path"]), at(template, &edit["path"]), "{name}");
    }
    if lossy.is_empty() {
        // A null description may be removed or made empty.
        let plain = |document| without(document, "description", |text| text == "");
        assert_eq!(plain(&fixed), plain(&vector["fixed_template"]), "{name}");
    }
}

#[test]
fn every_recorded_template_is_stored_reported_and_fixed_as_recorded() {
    let vectors: Vec<Value> = serde_json::from_slice(&std::fs::read(corpus("opennebula.json")).unwrap()).unwrap();
    assert_eq!(vectors.len(), 90);
    vectors.par_iter().for_each(hold_to);
}
