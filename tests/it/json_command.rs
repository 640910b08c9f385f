//! `tfcanon json`: its inputs, options and errors.

use serde_json::{Value, json};

use crate::support::{Run, Sandbox, TFCANON};

const SECRET: &str = "hunter2";

fn module(source: &str) -> Sandbox {
    Sandbox::with(&[("main.tf", source)])
}

#[track_caller]
fn get(sandbox: &Sandbox, address: &str, options: &[&str]) -> Value {
    sandbox.run(&[&["json", "--get", address], options].concat()).exits(0).json()
}

#[track_caller]
fn keeps_the_secret(run: Run) -> Run {
    assert!(!run.stdout.contains(SECRET) && !run.stderr.contains(SECRET), "{}{}", run.stdout, run.stderr);
    run
}

#[test]
fn only_what_reads_nothing_outside_gives_way_to_its_value() {
    let sandbox = module(
        r#"locals {
  name  = upper("web")
  big   = { for n in range(100) : n => n }
  open  = true ? "a" : a_b.c.id
  uses  = ["${local.name}-${var.v}", local.open, local.big[var.v], length(local.big), file("data.txt"), local.big.x]
}"#,
    );
    sandbox.write("data.txt", "text");
    let uses = &sandbox.run(&["json"]).exits(0).json()["locals"]["uses"];
    assert_eq!(
        *uses,
        json!(["WEB-${var.v}", "${local.open}", "${local.big[var.v]}", 100, "${file(\"data.txt\")}", "${local.big.x}"])
    );
    assert_eq!(get(&sandbox, "local.uses[4]", &[]), "text");
}

#[test]
fn expanding_shows_documents_with_their_unknown_parts() {
    let sandbox = module(
        r#"locals { arn = "${a_b.c.arn}/*" }
resource "x_y" "z" {
  policy = jsonencode({
    Who   = "$${user}"
    What  = [for n in ["a", "b"] : "${n}:${local.arn}"]
    Inner = jsonencode({ on = toset([true]) })
    Each  = [for n in var.l : [for m in [n] : [for n in var.k : m]]]
  })
  rule { port = 80 }
}"#,
    );
    let policy = json!({
        // Unrolling the middle loop would let the inner `n` capture the outer one.
        "Each": "${[for n in var.l : [for m in [n] : [for n in var.k : m]]]}",
        "Inner": { "on": [true] },
        "What": ["a:${a_b.c.arn}/*", "b:${a_b.c.arn}/*"],
        "Who": "${user}",
    });

    assert_eq!(sandbox.run(&["json", "--expand"]).json()["resource"]["x_y"]["z"]["policy"], policy);
    assert_eq!(get(&sandbox, "x_y.z.policy", &[]), policy);
    assert_eq!(get(&sandbox, "x_y.z.policy.Inner[\"on\"][0]", &[]), true);
    assert_eq!(get(&sandbox, "x_y.z.rule.port", &[]), 80);
}

#[test]
fn a_set_always_stays_an_expression_and_a_list_when_types_count() {
    let sandbox = module(
        "variable \"s\" {\n  type = set(number)\n  default = [2, 1]\n}\nvariable \"l\" {\n  type = list(string)\n  default = [1]\n}\n\
         output \"o\" { value = [var.s, var.l] }",
    );
    assert_eq!(get(&sandbox, "output.o", &[]), json!(["${var.s}", "${var.l}"]));
    assert_eq!(get(&sandbox, "output.o", &["--resolve"]), json!(["${toset([1, 2])}", ["1"]]));
    assert_eq!(get(&sandbox, "output.o", &["--resolve", "--as-written"])[1], "${tolist([\"1\"])}");
}

#[test]
fn every_kind_of_address_is_found_and_a_wrong_one_gets_the_nearest() {
    let sandbox = module(
        "variable \"region\" { default = \"eu\" }\nlocals { tags = { team = \"web\" } }\n\
         data \"a_b\" \"c\" { name = local.tags.team }\nmodule \"m\" { source = \"./m\" }\n\
         resource \"a_b\" \"web\" { image = var.region }\noutput \"o\" { value = local.tags }",
    );
    assert_eq!(get(&sandbox, "data.a_b.c.name", &[]), "web");
    assert_eq!(get(&sandbox, "local.tags.team", &[]), "web");
    assert_eq!(get(&sandbox, "module.m.source", &[]), "./m");
    assert_eq!(get(&sandbox, "output.o.team", &[]), "web");
    assert_eq!(get(&sandbox, "output.o.value", &[]), json!({ "team": "web" }));
    assert_eq!(get(&sandbox, "var.region", &[]), "${var.region}");
    assert_eq!(get(&sandbox, "var.region", &["--resolve"]), "eu");
    for (address, words) in [
        ("a_b.wbe.image", "did you mean `a_b.web`?"),
        ("a_b.web.imgae", "did you mean `image`?"),
        ("local.tag", "did you mean `local.tags`?"),
        ("a_b.web.image.x", "its value is not known"),
        ("a_b.*", "is not an address"),
    ] {
        sandbox.run(&["json", "--get", address]).exits(2).prints("").says(words);
    }
    sandbox.run(&["json", "--var", "regoin=us"]).exits(2).prints("").says("did you mean `region`?");
}

/// Six variables, of which each source of values sets one fewer than the one before.
fn layered() -> (Sandbox, [&'static str; 6]) {
    let names = ["a", "b", "c", "d", "e", "f"];
    let declared: String = names.map(|name| format!("variable \"{name}\" {{ default = \"default\" }}\n")).concat();
    let sandbox = module(&format!(
        "{declared}variable \"list\" {{ type = list(number) }}\nvariable \"text\" {{}}\n\
         output \"o\" {{ value = [var.a, var.b, var.c, var.d, var.e, var.f, var.list, var.text] }}"
    ));
    sandbox.write("terraform.tfvars", "b = \"tfvars\"\nc = \"tfvars\"\nd = \"tfvars\"\n");
    sandbox.write("terraform.tfvars.json", r#"{"c": "${json}", "d": "json"}"#);
    sandbox.write("a.auto.tfvars", "d = \"auto\"\ne = \"auto\"\n");
    sandbox.write("given.tfvars", "e = \"file\"\nf = \"file\"\n");
    (
        sandbox,
        [
            "--var=e=early",
            "--var-file=given.tfvars",
            "--var=f=late",
            "--var=list=[1, \"2\"]",
            "--var=text=[1]",
            "--var=text=a=[2]",
        ],
    )
}

fn layered_values() -> Value {
    json!(["env", "tfvars", "${json}", "auto", "file", "late", [1, 2], "a=[2]"])
}

const ENVIRONMENT: [(&str, &str); 3] = [("TF_VAR_a", "env"), ("TF_VAR_b", "env"), ("TF_VAR_undeclared", "env")];

#[test]
fn variables_get_their_values_in_terraform_s_order() {
    let (sandbox, options) = layered();
    let run =
        Run::of(sandbox.command(TFCANON).args(["json", "--get", "output.o"]).args(options).envs(ENVIRONMENT), b"");
    assert_eq!(run.exits(0).json(), layered_values());
}

#[test]
#[ignore = "needs terraform"]
fn terraform_agrees_on_that_order() {
    let (sandbox, options) = layered();
    let terraform = |args: &[&str]| {
        Run::of(sandbox.command(crate::support::tool("terraform")).args(args).envs(ENVIRONMENT), b"").exits(0)
    };
    terraform(&[&["plan", "-out=plan"][..], &options.map(|option| &option[1..])].concat());
    assert_eq!(
        terraform(&["show", "-json", "plan"]).json()["planned_values"]["outputs"]["o"]["value"],
        layered_values()
    );
}

#[test]
fn a_variable_without_a_value_is_named_and_a_bad_value_is_refused_unquoted() {
    let sandbox = module(
        "variable \"n\" { type = number }\nvariable \"l\" { type = list(string) }\noutput \"o\" { value = var.n }",
    );
    sandbox
        .run(&["json", "--resolve", "--get", "output.o", "--verbose"])
        .exits(0)
        .prints("\"${var.n}\"\n")
        .says("`var.n` has no value");
    for (assignment, words) in [
        ("n=hunter2", "a number is required"),
        ("l=hunter2", "needs quotes"),
        ("l=[\"hunter2", "expression"),
        ("hunter2", "NAME=VALUE"),
    ] {
        keeps_the_secret(sandbox.run(&["json", "--var", assignment])).exits(2).prints("").says(words);
    }
    sandbox.write("values.txt", "n = \"hunter2\" oops\n");
    keeps_the_secret(sandbox.run(&["json", "--var-file", "values.txt"])).exits(2).says("values.txt:1:");
}

#[test]
fn evaluation_never_prints_a_sensitive_value() {
    let sandbox = module(
        r#"variable "secret" { sensitive = true }
variable "plain" {}
locals { hidden = sensitive("${var.plain}:${a_b.c.id}") }
resource "a_b" "d" {
  document = jsonencode({ password = var.secret, port = 1 + 1 })
  derived  = [upper(var.secret), nonsensitive(var.secret), local.hidden, sensitive({ a = var.plain }).a]
}
output "o" {
  value     = var.plain
  sensitive = true
}"#,
    );
    sandbox.write("terraform.tfvars", format!("secret = \"{SECRET}\"\nplain = \"{SECRET}\"\n"));
    for options in [&[][..], &["--expand"], &["--as-written"], &["--get", "var.secret"], &["--get", "local.hidden"]] {
        keeps_the_secret(sandbox.run(&[&["json", "--resolve"], options].concat())).exits(0);
    }
    assert_eq!(get(&sandbox, "a_b.d.document", &["--resolve"]), json!({ "password": "${var.secret}", "port": 2 }));
    let derived =
        ["${upper(var.secret)}", "${nonsensitive(var.secret)}", "${local.hidden}", "${sensitive({a = var.plain}).a}"];
    assert_eq!(get(&sandbox, "a_b.d.derived", &["--resolve"]), json!(derived));
}

#[test]
fn stored_values_replace_written_ones_unless_asked_not_to() {
    let sandbox = module(
        r#"resource "xenorchestra_vm" "vm" {
  network { mac_address = "00-00-5E-00-53-AB" }
}
resource "opennebula_service_template" "t" {
  template = <<-EOT
    {"TEMPLATE": {"BODY": {"name": "${var.name}", "roles": [{"name": "a", "vm_template": 1, "parents": []}]}}}
  EOT
}"#,
    );
    let mac = "xenorchestra_vm.vm.network.mac_address";
    assert_eq!(get(&sandbox, mac, &[]), "00:00:5e:00:53:ab");
    assert_eq!(get(&sandbox, mac, &["--as-written"]), "00-00-5E-00-53-AB");
    assert_eq!(get(&sandbox, mac, &["--no-builtin-packs"]), "00-00-5E-00-53-AB");
    let (body, pin) = ("opennebula_service_template.t.template.TEMPLATE.BODY", "--provider=opennebula=1.4.0");
    let stored = get(&sandbox, body, &[pin]);
    assert_eq!((&stored["name"], stored["roles"][0].get("parents")), (&json!("${var.name}"), None));
    assert_eq!(get(&sandbox, body, &[pin, "--as-written"])["roles"][0]["parents"], json!([]));
    let written = sandbox.run(&["json", "--as-written"]).json();
    assert!(
        written["resource"]["opennebula_service_template"]["t"]["template"]
            .as_str()
            .unwrap()
            .starts_with("{\"TEMPLATE\": {")
    );
}

#[test]
fn one_file_takes_locals_from_its_siblings_and_does_not_mind_a_broken_one() {
    let source = "output \"o\" { value = local.n + 1 }";
    let sandbox = Sandbox::with(&[("a.tf", source), ("b.tf", "locals { n = 1 }"), ("c.tf", "\nbroken {")]);
    let (resolved, alone) =
        ("{\"output\":{\"o\":{\"value\":2}}}\n", "{\"output\":{\"o\":{\"value\":\"${local.n + 1}\"}}}\n");
    sandbox.run(&["json", "--compact", "a.tf"]).exits(0).prints(resolved);
    sandbox.pipe(&["json", "--compact", "-", "--stdin-filename", "a.tf"], source).exits(0).prints(resolved);
    sandbox.pipe(&["json", "--compact", "-"], source).exits(0).prints(alone);
    sandbox.pipe(&["json", "--compact", "-"], format!("\u{feff}{alone}")).exits(0).prints(alone);
    sandbox.pipe(&["json", "--compact", "-"], "a = \"$${b}\"").exits(0).prints("{\"a\":\"${b}\"}\n");
    sandbox.run(&["json"]).exits(2).prints("").says("c.tf:2:");
}

#[test]
fn what_terraform_refuses_or_json_cannot_express_is_an_error_with_its_place() {
    for (name, source, place, words) in [
        ("a.tf", "locals {\n  a = false ? local.b : 1\n  b = local.a\n}", ":2:3", "local.a -> local.b -> local.a"),
        ("a.tf", "output \"o\" {}\noutput \"o\" {}", ":2:1", "declared already"),
        ("a.tf", "resouce \"a\" \"b\" {}", ":1:1", "did you mean `resource`?"),
        ("a.tf", "variable \"v\" {\n  default = var.w\n}", ":2:13", "JSON syntax cannot express"),
        ("a.tf", "variable \"v\" {\n  default = true ? [1] : []\n}", ":2:13", "JSON syntax cannot express"),
        ("a.tf", "resource \"a\" \"b\" {\n  x = 1\n  x {}\n}", ":3:3", "both an argument and a block"),
        ("a.tf", "terraform {\n  cloud {}\n}\nterraform {\n  backend \"s3\" {}\n}", ":4:1", "already"),
        ("a.tf.json", "{\n  \"locals\": {,}\n}", ":2:", "not JSON"),
        ("a.tf.json", "{\"locals\": {\n\"a\": \"${\"}}", ":2:6", "in this string"),
        ("a.tf.json", "{\"resource\": {\"a\":\n 1}}", ":2:2", "expected a JSON object"),
        ("a.tf.json", "{\"locals\": {\"a\": {\"k\": 1,\n\"k\": 2}}}", ":2:6", "this key already"),
        (
            "a.tf.json",
            &format!("{{\"locals\": {{\"a\": {}{}}}}}", "[".repeat(5_000), "]".repeat(5_000)),
            ":1:",
            "levels deep",
        ),
    ] {
        Sandbox::with(&[(name, source)]).run(&["json"]).exits(2).prints("").says(&format!("{name}{place}")).says(words);
    }
}

#[test]
fn an_override_cannot_add_triggers_or_take_back_ignoring_everything() {
    let lifecycle = |lines: &str| format!("resource \"a\" \"b\" {{\n  lifecycle {{\n{lines}\n  }}\n}}");
    let sandbox = module(&lifecycle("ignore_changes = all"));
    sandbox.write("override.tf", lifecycle("ignore_changes = [x]\nreplace_triggered_by = [a.c]"));
    assert_eq!(get(&sandbox, "a.b.lifecycle", &[]), json!({ "ignore_changes": "all" }));
}

#[test]
fn locals_that_multiply_or_chain_do_not_run_away() {
    let doubling: String = (1..60).map(|n| format!("l{n} = \"${{local.l{0}}}${{local.l{0}}}\"\n", n - 1)).collect();
    let chain: String = (1..3_000).map(|n| format!("c{n} = local.c{} + 1\n", n - 1)).collect();
    let sandbox = module(&format!("locals {{\nl0 = a.b.id\nc0 = 0\n{doubling}{chain}}}"));
    for options in [&["json"][..], &["json", "--expand"], &["json", "--resolve"]] {
        let run = sandbox.run(options).exits(0);
        assert!(run.stdout.len() < 1_000_000);
        assert_eq!(run.json()["locals"]["c2999"], 2999);
    }
}

#[test]
fn recursion_keys_modules_by_path_and_goes_on_past_a_broken_one() {
    let source = "locals { a = 1 }";
    let sandbox = Sandbox::with(&[(".gitignore", "ignored\n"), (".tfcanon.hcl", "exclude = [\"configured\"]\n")]);
    for folder in ["b/c", "a", "ignored", "configured", "excluded", ".terraform/modules/m"] {
        sandbox.write(format!("{folder}/main.tf"), source);
    }
    sandbox.write("j/main.tf.json", r#"{"locals": {"a": 1}}"#);
    sandbox.run(&["json"]).exits(2).says("--recursive");
    let all = r#"{"a":{"locals":{"a":1}},"b/c":{"locals":{"a":1}},"j":{"locals":{"a":1}}}"#.to_owned() + "\n";
    let args = ["json", "--recursive", "--compact", "--exclude", "excluded"];
    sandbox.run(&args).exits(0).prints(&all);
    sandbox.write("broken/main.tf", "a {");
    sandbox.run(&args).exits(2).prints(&all).says("main.tf:1:");
}

#[test]
fn the_output_file_is_written_whole_or_not_at_all() {
    let sandbox = Sandbox::with(&[("m/main.tf", "locals { a = 1 }"), ("broken/main.tf", "a {"), ("out.json", "old")]);
    let before = sandbox.files();
    sandbox.run(&["json", "broken", "-o", "out.json"]).exits(2);
    sandbox.run(&["json", "--recursive", "-o", "out.json"]).exits(2).says("was not written");
    sandbox.run(&["json", "m", "-o", "m/main.tf"]).exits(2).says("native syntax");
    sandbox.run(&["json", "m", "-o", "absent/out.json"]).exits(2).says("was not written");
    assert_eq!(sandbox.files(), before);
    sandbox.run(&["json", "m", "--compact", "-o", "out.json"]).exits(0).prints("");
    assert_eq!((sandbox.read("out.json"), sandbox.files().len()), ("{\"locals\":{\"a\":1}}\n".into(), 3));
}

#[test]
fn an_unquoted_hole_in_a_document_is_decoded_unless_it_is_a_number() {
    let sandbox = module(
        r#"resource "opennebula_service_template" "t" {
  template = <<-EOT
    {"TEMPLATE": {"BODY": {"name": "n", "roles": [{"name": "a", "vm_template": ${a.b.id}, "cardinality": ${var.n + 1}}]}}}
  EOT
}"#,
    );
    let document = sandbox.run(&["json"]).exits(0).stdout;
    assert!(
        document.contains("vm_template = jsondecode(a.b.id)") && document.contains("cardinality = var.n + 1"),
        "{document}"
    );
    assert_eq!(
        get(&sandbox, "opennebula_service_template.t.template.TEMPLATE.BODY.roles.vm_template", &[]),
        "${a.b.id}"
    );
}
