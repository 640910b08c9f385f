//! `tfcanon json --instances`.

use serde_json::{Value, json};

use crate::support::Sandbox;

fn instances(files: &[(&str, &str)], options: &[&str]) -> Value {
    Sandbox::with(files).run(&[&["json", "--instances"], options].concat()).exits(0).json()
}

fn each(list: &Value, member: &str) -> Value {
    list.as_array().unwrap().iter().map(|it| it[member].clone()).collect()
}

#[test]
fn a_child_has_what_its_caller_passes_and_unknown_values_have_whole_addresses() {
    let root = "resource \"a_key\" \"k\" {\n  count = 1\n}\nmodule \"b\" {\n  source = \"./b\"\n  acl = \"public\"\n  key = a_key.k[0].arn\n}\n\
                output \"name\" {\n  value = [module.b.bucket.acl, try(module.b.bucket.id, null)]\n}\n";
    let child = "variable \"acl\" {\n  default = \"private\"\n}\nvariable \"key\" {}\nresource \"a_bucket\" \"b\" {\n  acl = var.acl\n  \
                 dynamic \"rule\" {\n    for_each = var.key != \"\" || true ? [{ days = 1, key = var.key }] : []\n    content {\n      \
                 days = rule.value.days\n      text = \"for ${rule.value.key}\"\n    }\n  }\n  lifecycle {\n    ignore_changes = [tags]\n  }\n}\n\
                 output \"bucket\" {\n  value = a_bucket.b\n}\n";
    let printed = instances(&[("main.tf", root), ("b/main.tf", child)], &[]);
    let expected = json!({
        "address": "module.b.a_bucket.b", "mode": "managed", "type": "a_bucket", "name": "b", "file": "b/main.tf", "line": 5,
        "values": {"acl": "public", "rule": [{"days": 1, "text": "for ${a_key.k[0].arn}"}]},
        "unknown": ["rule[0].text"], "sensitive": [], "defaulted": [],
        "meta": {"lifecycle": {"ignore_changes": ["tags"]}, "provider": "a"},
    });
    assert_eq!(printed["resources"][1], expected);
    assert_eq!(printed["outputs"]["name"]["value"], json!(["public", "${module.b.a_bucket.b.id}"]));
}

#[test]
fn what_cannot_be_expanded_is_listed() {
    let root = "variable \"n\" {}\nmodule \"far\" {\n  source = \"a/b/c\"\n}\nmodule \"near\" {\n  source = \"./m\"\n  count = var.n\n}\n\
                resource \"a_b\" \"keys\" {\n  for_each = module.far.keys\n  name = each.key\n}\n\
                resource \"a_b\" \"blocks\" {\n  bad = [][0]\n  dynamic \"rule\" {\n    for_each = var.n\n    content {\n      x = rule.value\n    }\n  }\n}\n";
    let printed = instances(&[("main.tf", root), ("m/main.tf", "resource \"a_b\" \"c\" {}\n")], &[]);
    assert_eq!(each(&printed["resources"], "values"), json!([{"bad": "${[][0]}", "rule": [{"x": "${rule.value}"}]}]));
    let listed = printed["incomplete"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| format!("{}: {}", it["address"], it["why"]).replace('"', ""));
    let expected = [
        "a_b.blocks: `bad` fails: the collection has no element with this key",
        "a_b.blocks: the `for_each` of its dynamic `rule` blocks is not known",
        "a_b.keys: its `for_each` is not known",
        "module.far: its source is not downloaded",
        "module.near: its `count` is not known",
        "module.near.a_b.c: the instances of `module.near` are not known",
    ];
    assert_eq!(Vec::from_iter(listed), expected);
}

#[test]
fn ten_thousand_instances_are_unrolled() {
    let source = "resource \"a_b\" \"c\" {\n  count = 10000\n  n = count.index\n}\nresource \"a_b\" \"d\" {\n  \
                  for_each = { for i, it in a_b.c : i => it }\n  n = each.value.n\n}\n";
    let printed = instances(&[("main.tf", source)], &["--compact"]);
    assert_eq!((printed["resources"].as_array().unwrap().len(), &printed["incomplete"]), (20_000, &json!([])));
    assert_eq!(printed["resources"][19_999]["values"]["n"], 9_999);
}

#[test]
fn a_downloaded_module_is_followed() {
    let manifest = json!({"Modules": [{"Key": "m", "Source": "a/b/c", "Dir": ".terraform/modules/m"}]}).to_string();
    let files = [
        ("main.tf", "module \"m\" {\n  source = \"a/b/c\"\n}\n"),
        (".terraform/modules/modules.json", &manifest),
        (".terraform/environment", "stage"),
        (
            ".terraform/modules/m/main.tf",
            "resource \"a_b\" \"c\" {\n  at = \"${path.module} ${terraform.workspace}\"\n}\n",
        ),
    ];
    assert_eq!(each(&instances(&files, &[])["resources"], "values"), json!([{"at": ".terraform/modules/m stage"}]));
}

#[test]
fn no_secret_is_printed_however_it_travels() {
    let root = "variable \"given\" {\n  sensitive = true\n}\nvariable \"unset\" {\n  sensitive = true\n  default = null\n}\n\
                module \"m\" {\n  source = \"./m\"\n  secret = \"canary1\"\n}\n\
                resource \"a_b\" \"c\" {\n  count = var.unset == null ? 1 : 0\n  a = { open = 1, shut = var.given }\n  b = module.m.out\n  \
                c = nonsensitive(var.given)\n  d = lower(module.m.unknown)\n}\n";
    let child = "variable \"secret\" {\n  sensitive = true\n}\nresource \"a_b\" \"d\" {\n  e = jsonencode([var.secret, x_y.z.id])\n  \
                 f = md5(\"${var.secret}${x_y.z.id}\")\n  dynamic \"g\" {\n    for_each = [var.secret]\n    content {\n      h = g.value\n    }\n  }\n}\n\
                 output \"out\" {\n  value = \"canary2\"\n  sensitive = true\n}\noutput \"unknown\" {\n  value = x_y.z.id == 1 ? var.secret : 2\n}\n";
    let printed = instances(&[("main.tf", root), ("m/main.tf", child)], &["--var", "given=canary3"]);
    assert!(!printed.to_string().contains("canary"), "{printed:#}");
    assert_eq!(each(&printed["resources"], "sensitive"), json!([["a.shut", "b", "d"], ["e", "f", "g[0].h"]]));
}

#[test]
fn recursive_takes_the_roots_alone() {
    let files =
        [("live/main.tf", "module \"m\" {\n  source = \"../m\"\n}\n"), ("m/main.tf", "resource \"a_b\" \"c\" {}\n")];
    let printed = instances(&files, &["--recursive"]);
    assert_eq!(Vec::from_iter(printed.as_object().unwrap().keys()), ["live"]);
    assert_eq!(printed["live"]["resources"][0]["file"], "../m/main.tf");
}

#[test]
fn a_broken_child_is_an_error() {
    let sandbox = Sandbox::with(&[("main.tf", "module \"m\" {\n  source = \"./m\"\n}\n"), ("m/main.tf", "a {")]);
    sandbox.run(&["json", "--instances"]).exits(2).prints("").says("m/main.tf:1");
}

/// hcl2json prints the same, but for the constants.
#[test]
fn other_hcl_is_printed_block_by_block() {
    let source = "include \"root\" {\n  path = find_in_parent_folders()\n}\nlocals {\n  env = \"prod\"\n}\ninputs = {\n  name = \"web-${local.env}\"\n}\n";
    let expected = json!({
        "include": {"root": [{"path": "${find_in_parent_folders()}"}]}, "inputs": {"name": "web-prod"}, "locals": [{"env": "prod"}],
    });
    let sandbox = Sandbox::with(&[("terragrunt.hcl", source), ("odd.hcl", "a {}\na \"b\" {}\n")]);
    assert_eq!(sandbox.run(&["json", "terragrunt.hcl"]).exits(0).json(), expected);
    sandbox.run(&["json", "terragrunt.hcl", "--get", "inputs.name"]).prints("\"web-prod\"\n");
    sandbox.run(&["json", "odd.hcl"]).exits(2).says("odd.hcl:2");
}

#[test]
fn dependencies_and_triggers_keep_their_addresses() {
    let source = "resource \"a_b\" \"x\" {}\ndata \"a_b\" \"d\" {}\nresource \"a_b\" \"y\" {\n  depends_on = [a_b.x, data.a_b.d]\n  \
        lifecycle {\n    replace_triggered_by = [a_b.x.id, resource.a_b.x.name]\n  }\n}\n";
    let json = Sandbox::with(&[("main.tf", source)]).run(&["json", "--instances"]).exits(0).json().to_string();
    assert!(json.contains(r#"["a_b.x","data.a_b.d"]"#) && json.contains(r#"["a_b.x.id","a_b.x.name"]"#), "{json}");
}
