//! Secrets that only a plan knows.

use serde_json::{Value as Json, json};

use super::{CANARIES, assert_no_leak, dice};
use crate::support::Sandbox;

/// Ways for a plan to say that `secret` is sensitive, apart from the attribute that differs.
fn declare(plan: &mut Json, way: usize, secret: &str) {
    let masked = |value: Json| {
        let sides = json!({ "actions": ["no-op"], "before": { "key": value }, "after": { "key": value },
            "before_sensitive": { "key": true }, "after_sensitive": { "key": true } });
        json!({ "address": "acme_key.k", "provider_name": "example.com/acme/acme", "change": sides })
    };
    match way {
        0 => {
            plan["variables"] = json!({ "s": { "value": secret } });
            plan["configuration"] = json!({ "root_module": { "variables": { "s": { "sensitive": true } },
                "resources": [{ "address": "acme_thing.a" }] } });
        }
        1 => plan["resource_changes"].as_array_mut().unwrap().push(masked(json!(secret))),
        2 => plan["resource_changes"].as_array_mut().unwrap().push(masked(json!([{ "inner": secret }]))),
        3 => plan["resource_drift"] = json!([masked(json!(json!({ "password": secret }).to_string()))]),
        4 => {
            plan["output_changes"] = json!({ "o": { "actions": ["no-op"], "before": secret, "after": secret,
                "before_sensitive": true, "after_sensitive": true } });
        }
        5 => plan["resource_changes"][0]["change"]["before_sensitive"] = json!({ "value": true }),
        6 => {
            let lookup = json!({ "values": { "data": { "k": secret } }, "sensitive_values": { "data": true } });
            let root = json!({ "child_modules": [{ "resources": [lookup] }] });
            plan["prior_state"] = json!({ "values": { "root_module": root } });
        }
        7 => {
            plan["variables"] = json!({ "plain": { "value": secret } });
            let call = json!({ "source": "acme/db/acme", "expressions": { "s": { "references": ["var.plain"] } },
                "module": { "variables": { "s": { "sensitive": true } } } });
            plan["configuration"] = json!({ "root_module": { "module_calls": { "db": call },
                "resources": [{ "address": "acme_thing.a" }] } });
        }
        // Terraform 0.14 and earlier wrote no masks.
        _ => plan["format_version"] = "0.1".into(),
    }
}

#[test]
fn no_command_lets_out_a_secret_of_a_plan() {
    let mut dice = dice();
    for (way, shape) in (0..9).flat_map(|way| (0..5).map(move |shape| (way, shape))) {
        let secret = dice.pick(&CANARIES);
        let document = json!({ "a": 1 });
        let (source, planned, stored) = match shape {
            0 => ("\"x\"", json!("x"), json!(secret)),
            1 => ("\"x\"", json!("x"), json!(format!("user:{secret}@host"))),
            2 => ("{ a = 1 }", document, json!({ "a": 1, secret: "" })),
            3 => (
                "jsonencode({ a = 1 })",
                json!(document.to_string()),
                json!(json!({ "a": 1, "b": secret }).to_string()),
            ),
            _ => {
                ("jsonencode({ a = 1 })", json!(document.to_string()), json!(json!({ "a": 1, secret: 1 }).to_string()))
            }
        };
        let change = json!({ "actions": ["update"], "before": { "value": stored }, "after": { "value": planned } });
        let mut plan = json!({ "format_version": "1.2", "planned_values": {}, "timestamp": "2026-01-01T00:00:00Z",
            "resource_changes": [{ "address": "acme_thing.a", "provider_name": "example.com/acme/acme", "change": change }] });
        declare(&mut plan, way, secret);
        let sandbox =
            Sandbox::with(&[("main.tf", &format!("resource \"acme_thing\" \"a\" {{\n  value = {source}\n}}\n"))]);
        sandbox.write("plan.json", plan.to_string());
        plan["timestamp"] = "2026-01-01T00:01:00Z".into();
        sandbox.write("again.json", plan.to_string());
        let reports = ["plan plan.json", "plan plan.json --format json", "plan plan.json --format markdown"];
        assert_no_leak(&sandbox, &reports);
        let fixes = [
            "fix --plan plan.json --accept acme_thing.a.value",
            "fix --diff --plan plan.json --accept acme_thing.a",
            "fix --plan plan.json --again again.json",
        ];
        assert_no_leak(&sandbox, &fixes);
    }
}
