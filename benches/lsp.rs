//! What an editor waits for after a keystroke: diagnostics, then formatting, through the real program.
//!
//! The open file has 2,000 lines and the module 50 files. Every file has resources that a pack models.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/it/lsp/client.rs"]
mod client;

use std::fs;
use std::time::{Duration, Instant};

use client::{Client, uri};
use serde_json::json;

const ROUNDS: i32 = 200;

/// 50 lines, with three resources of which two are modelled. They have no finding.
fn service(number: usize) -> String {
    let octet = number % 256;
    format!(
        r#"locals {{
  name_{number} = "service-{number}-${{var.environment}}"
}}

resource "xenorchestra_vm" "vm_{number}" {{
  name_label = local.name_{number}
  template   = "00000000-0000-4000-8000-000000000002"
  cpus       = 2
  memory_max = 4 * 1024 * 1024 * 1024
  tags       = [for tag in ["web", "edge"] : "${{tag}}-{number}"]

  disk {{
    name_label = "root"
    size       = 10737418240
  }}

  network {{
    network_id  = "00000000-0000-4000-8000-000000000004"
    mac_address = "00:00:5e:00:53:{octet:02x}" # from the DHCP sheet
  }}
}}

resource "opennebula_service_template" "service_{number}" {{
  name        = local.name_{number}
  permissions = 640
  template = jsonencode({{
    TEMPLATE = {{
      BODY = {{
        name       = "service-{number}"
        deployment = "straight"
        roles = [
          {{ name = "router", cardinality = 1, vm_template = 1 }},
          {{ name = "web", cardinality = 2, vm_template = 2, parents = ["router"] }},
        ]
      }}
    }}
  }})
}}

resource "dns_a_record_set" "record_{number}" {{
  zone      = "example.com."
  name      = local.name_{number}
  addresses = xenorchestra_vm.vm_{number}.ipv4_addresses
  ttl       = var.environment == "production" ? 3600 : 60
}}

output "address_{number}" {{
  value = dns_a_record_set.record_{number}.addresses
}}

"#
    )
}

const SETTINGS: &str = r#"terraform {
  required_providers {
    opennebula   = { source = "OpenNebula/opennebula", version = "1.4.1" }
    xenorchestra = { source = "vatesfr/xenorchestra", version = "0.29.0" }
  }
}

variable "environment" {
  default = "production"
}
"#;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    for number in 100..149 {
        let settings = if number == 100 { SETTINGS } else { "" };
        fs::write(folder.path().join(format!("service_{number}.tf")), service(number) + settings).unwrap();
    }
    let text: String = (0..40).map(service).collect();
    assert_eq!(text.lines().count(), 2000);
    fs::write(folder.path().join("main.tf"), &text).unwrap();

    let (mut client, main) = (Client::start(folder.path(), &[]), uri(&folder.path().join("main.tf")));
    client.initialize(json!({}));
    client.open(&main, &text);
    assert_eq!(client.diagnostics(&main), Vec::<serde_json::Value>::new());

    let mut version = 1;
    // Each keystroke leaves something to lay out. With the dash, it also leaves a MAC address to report and fix.
    for (name, separator, findings) in [("layout only", ':', 0), ("with a fix", '-', 1)] {
        let mut times: Vec<Duration> = Vec::new();
        for round in 0..ROUNDS {
            let line = format!(
                "mac_address = \"{}\"\n",
                format!("00:00:5e:00:53:{:02x}", round % 256).replace(':', &separator.to_string())
            );
            let range = json!({ "start": { "line": 1018, "character": 0 }, "end": { "line": 1019, "character": 0 } });
            version += 1;
            let start = Instant::now();
            client.change(&main, version, json!([{ "range": range, "text": line }]));
            let (diagnostics, edits) = (client.diagnostics(&main), client.format(&main));
            times.push(start.elapsed());
            assert_eq!((diagnostics.len(), edits.as_array().is_some_and(|edits| !edits.is_empty())), (findings, true));
        }
        times.sort();
        let at = |percent: usize| times[times.len() * percent / 100];
        println!(
            "diagnostics and formatting, {name}: median {:.1?}, fastest {:.1?}, 95th percentile {:.1?}",
            at(50),
            at(0),
            at(95)
        );
    }
}
