//! `tfcanon diff`.

use crate::support::{Run, Sandbox};

fn diff(before: &str, after: &str, options: &[&str]) -> Run {
    Sandbox::with(&[("a/main.tf", before), ("b/main.tf", after)]).run(&[&["diff", "a", "b"], options].concat())
}

#[test]
fn differences_are_listed_by_address_and_path() {
    let before = r#"resource "a_b" "web" {
  size   = 1
  policy = jsonencode({ Actions = ["get", "put"], "a b" = true })
}
output "gone" { value = 1 }"#;
    let after = r#"resource "a_b" "web" {
  policy = jsonencode({ Actions = ["list", "get", "put"], "a b" = false })
  size   = 1.0
  tags   = { team = var.team }
}"#;
    let listing = r#"This may break the module's callers:
output.gone is gone

output.gone
- {
-   "value": 1
- }

a_b.web
+ policy.Actions[0]: "list"
- policy["a b"]: true
+ policy["a b"]: false
+ tags: {
+   "team": "${var.team}"
+ }
"#;
    diff(before, after, &[]).exits(3).prints(listing).says("4 differences");
}

#[test]
fn moving_values_into_locals_changes_nothing_once_resolved() {
    let before = r#"variable "env" { default = "prod" }
resource "a_b" "c" {
  name   = "prod-${x_y.z.id}"
  zones  = ["a", "b"]
  policy = jsonencode({ Resource = "${x_y.z.arn}/*", Names = [for n in x_y.z.names : upper(n)] })
  image  = x_y.z.images["prod"].id
}"#;
    let after = r#"variable "env" { default = "prod" }
locals {
  thing  = x_y.z
  names  = [for n in local.thing.names : upper(n)]
  policy = merge({ Resource = "${local.thing.arn}/*" }, { Names = local.names })
  image  = local.thing.images[var.env]
}
resource "a_b" "c" {
  name   = "${var.env}-${local.thing.id}"
  zones  = split(",", "a,b")
  policy = jsonencode(local.policy)
  image  = local.image.id
}"#;
    diff(before, after, &["--resolve"]).exits(0).prints("");
    diff(before, after, &[]).exits(3);
    assert!(diff(before, after, &["--var", "env=test"]).exits(3).stdout.contains("+ name: \"test-${x_y.z.id}\""));
}

#[test]
fn a_heredoc_equals_a_jsonencode_only_where_a_pack_says_json() {
    let resource = |type_name: &str, template: &str| {
        format!("variable \"id\" {{ type = number }}\nresource \"{type_name}\" \"t\" {{\n  template = {template}\n}}\n")
    };
    let heredoc = r#"<<EOT
{"TEMPLATE": {"BODY": {"name": "${a.b.name}", "roles": [{"name": "x-${a.b.id}", "vm_template": ${var.id}}]}}}
EOT"#;
    let encoded = r#"jsonencode({ TEMPLATE = { BODY = { name = a.b.name, roles = [{ name = "x-${a.b.id}", vm_template = var.id }] } } })"#;
    for (type_name, code) in [("opennebula_service_template", 0), ("other_template", 3)] {
        for options in [&[][..], &["--resolve"]] {
            diff(&resource(type_name, heredoc), &resource(type_name, encoded), options).exits(code);
        }
    }
}

#[test]
fn what_looks_alike_when_expanded_still_differs() {
    let output = |value: &str| format!("output \"o\" {{ value = {value} }}");
    for (before, after) in [("{ a = 1 }", "jsonencode({ a = 1 })"), ("var.v", "\"$${var.v}\""), ("1", "\"1\"")] {
        diff(&output(before), &output(after), &[]).exits(3);
    }
    let (plain, dynamic) = ("rule {}\n", "dynamic \"rule\" {\nfor_each = var.v\ncontent {}\n}\n");
    let resource = |blocks: [&str; 2]| format!("resource \"a\" \"b\" {{\n{}}}", blocks.concat());
    assert!(
        diff(&resource([plain, dynamic]), &resource([dynamic, plain]), &[]).exits(3).stdout.contains("rule (order)")
    );
}

#[test]
fn a_local_that_is_still_referred_to_is_still_compared() {
    let module = |limit: u8| {
        format!("locals {{ limit = {limit} }}\ncheck \"c\" {{\nassert {{\ncondition = a.b.n < local.limit\n}}\n}}")
    };
    diff(&module(1), &module(2), &["--resolve"]).exits(3).prints("local.limit\n- 1\n+ 2\n");
}

#[test]
fn sensitive_values_are_compared_but_not_shown() {
    let variable = |default: &str| format!("variable \"v\" {{\n  default = \"{default}\"\n  sensitive = true\n}}");
    assert!(!diff("", &variable("hunter2"), &[]).exits(3).stdout.contains("hunter2"));
    diff(&variable("hunter2"), &variable("hunter3"), &[])
        .exits(3)
        .prints("var.v\n- default: (sensitive)\n+ default: (sensitive)\n");
    let sandbox =
        Sandbox::with(&[("main.tf", &variable("")), ("a.tfvars", "v = \"hunter2\""), ("b.tfvars", "v = \"hunter3\"")]);
    sandbox.run(&["diff", "a.tfvars", "b.tfvars"]).exits(3).prints("v\n- (sensitive)\n+ (sensitive)\n");
}

#[test]
fn a_side_that_cannot_be_converted_is_an_error() {
    diff("", "a {", &[]).exits(2).prints("").says("main.tf:1:");
    Sandbox::with(&[("a/main.tf", ""), ("b/notes.txt", "")]).run(&["diff", "a", "b"]).exits(2).says("holds no module");
}

#[test]
fn a_respelled_for_each_member_is_no_difference_unless_something_else_uses_it() {
    let module = |ttl: &str, name: &str| {
        let locals = format!("locals {{\n  roles = {{ a = {{ ttl = \"{ttl}\" }} }}\n}}\n");
        let body = format!("  for_each = local.roles\n  ttl = each.value.ttl\n  name = {name}\n");
        format!("{locals}resource \"vault_pki_secret_backend_role\" \"r\" {{\n{body}}}\n")
    };
    for (name, code) in [("each.key", 0), ("\"for-${each.value.ttl}\"", 3)] {
        let sandbox = Sandbox::with(&[("old/main.tf", &module("1h", name)), ("new/main.tf", &module("3600", name))]);
        sandbox.run(&["diff", "--resolve", "old", "new"]).exits(code);
    }
}
