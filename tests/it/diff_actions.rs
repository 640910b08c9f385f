//! What `diff` says that a change will do, and how it says that. `corpus/review` holds it against recorded plans.

use serde_json::json;

use crate::support::{Run, Sandbox};

fn edited(files: &[(&str, &str)], old: &str, new: &str) -> Sandbox {
    assert!(files.iter().any(|(_, text)| text.contains(old)), "{old}");
    let changed = Vec::from_iter(files.iter().map(|(path, text)| (*path, text.replace(old, new))));
    Sandbox::with_sides(files, &Vec::from_iter(changed.iter().map(|(path, text)| (*path, &**text))))
}

fn diff(sandbox: &Sandbox, options: &[&str]) -> Run {
    sandbox.run(&[&["diff", "old", "new", "--instances"], options].concat())
}

/// Each action as "ADDRESS ACTION", with a question mark if it is not certain.
fn actions(sandbox: &Sandbox) -> Vec<String> {
    let report = diff(sandbox, &["--format", "json"]).json();
    let line = |it: &serde_json::Value| {
        format!(
            "{} {}{}",
            it["address"].as_str().unwrap(),
            it["action"].as_str().unwrap(),
            if it["certain"] == true { "" } else { "?" }
        )
    };
    report["actions"].as_array().unwrap().iter().map(line).collect()
}

fn actions_after(source: &str, old: &str, new: &str) -> Vec<String> {
    actions(&edited(&[("main.tf", source)], old, new))
}

const NETWORK: &str = r#"resource "aws_subnet" "private" {
  count      = 2
  vpc_id     = aws_vpc.main.id
  cidr_block = "10.8.${count.index}.0/24"
}

resource "aws_vpc" "main" {
  cidr_block = "10.8.0.0/16"
  tags       = { Name = "shop" }
}
"#;

#[test]
fn a_replacement_comes_before_what_follows_from_it_and_alike_instances_are_one() {
    let sandbox = edited(&[("main.tf", NETWORK)], "0.0/16", "0.0/17");
    let listing = r#"aws_vpc.main will be replaced (new/main.tf:7)
  because of `cidr_block` (new/main.tf:8)
- cidr_block: "10.8.0.0/16"
+ cidr_block: "10.8.0.0/17"

aws_subnet.private[*] will be replaced (new/main.tf:1): 2 instances, `[0]`, `[1]`
  because `vpc_id` (new/main.tf:3) follows `aws_vpc.main`
"#;
    diff(&sandbox, &[])
        .exits(3)
        .prints(listing)
        .says("The state was not seen")
        .says("Plan: 3 to add, 0 to change, 3 to destroy.");
    let cause = json!([{"argument": "vpc_id", "follows": "aws_vpc.main", "file": "new/main.tf", "line": 3}]);
    assert_eq!(diff(&sandbox, &["--format", "json"]).json()["actions"][0]["causes"], cause);
}

#[test]
fn fail_on_takes_what_will_or_may_happen() {
    let tagged = edited(&[("main.tf", NETWORK)], "\"shop\"", "\"store\"");
    diff(&tagged, &["--fail-on", "delete,replace"]).exits(0);
    diff(&tagged, &["--fail-on", "update"]).exits(3);
    diff(&tagged, &["--fail-on", "destroy"]).exits(2).says("it is none of replace, delete");
    diff(&edited(&[("main.tf", NETWORK)], "= 2", "= 1"), &["--fail-on", "delete"]).exits(3);
    let without_schema = edited(&[("main.tf", "resource \"a_b\" \"c\" {\n  n = 1\n}\n")], "1", "2");
    assert!(diff(&without_schema, &["--fail-on", "replace"]).exits(3).stdout.contains("may be updated or replaced"));
    let remote = "module \"net\" {\n  source  = \"acme/net/aws\"\n  version = \"1.0.0\"\n}\n";
    let unit = "terraform {\n  source = \"git::https://example.com/net.git?ref=1.0.0\"\n}\n";
    for file in [("main.tf", remote), ("terragrunt.hcl", unit)] {
        let run = diff(&edited(&[file], "1.0.0", "2.0.0"), &["--fail-on", "delete"]).exits(3);
        assert!(run.stdout.contains("has changed, and may do anything"), "{}", run.stdout);
    }
}

#[test]
fn markdown_keeps_the_users_text_as_text() {
    let source =
        "resource \"terraform_data\" \"a\" {\n  for_each = toset([\"`@team <b>\"])\n  triggers_replace = \"x\"\n}\n";
    let text = diff(&edited(&[("main.tf", source)], "\"x\"", "\"```\""), &["--format", "markdown"]).exits(3).stdout;
    assert!(text.contains("- `` terraform_data.a[\"`@team <b>\"] `` will be replaced"), "{text}");
    assert!(text.contains("````diff\n- triggers_replace: \"x\"\n+ triggers_replace: \"```\"\n````\n"), "{text}");
    let many = String::from_iter((0..3_000).map(|n| format!("resource \"terraform_data\" \"r{n}\" {{}}\n")));
    let text = diff(&edited(&[("main.tf", &many)], "\"r", "\"s"), &["--format", "markdown"]).stdout;
    assert!(text.len() < 65_536 && text.contains("3000 to destroy") && text.contains("### Created"));
}

#[test]
fn blocks_about_the_state_count() {
    let source =
        "resource \"terraform_data\" \"a\" {\n  count = 2\n  lifecycle {\n    prevent_destroy = true\n  }\n}\n";
    let refused = diff(&edited(&[("main.tf", source)], "= 2", "= 1"), &[]).stdout;
    assert!(
        refused.contains("a[1] will be destroyed (by `count`") && refused.contains("Terraform will refuse"),
        "{refused}"
    );

    let import = "= 4\n}\nimport {\n  for_each = [2]\n  to = terraform_data.a[each.value]\n  id = \"x\"\n}\nlocals {\n";
    let imported = edited(&[("main.tf", "resource \"terraform_data\" \"a\" {\n  count = 2\n}\n")], "= 2\n", import);
    assert_eq!(actions(&imported), ["terraform_data.a[3] create"]);
    diff(&imported, &[]).says("Plan: 1 to import, 1 to add, 0 to change, 0 to destroy.");

    let block = "moved {\n  from = terraform_data.old\n  to = terraform_data.a\n}\n";
    let dropped = diff(&edited(&[("main.tf", &(source.to_owned() + block))], block, ""), &[]).exits(3);
    assert!(dropped.stdout.starts_with("the `moved` block from terraform_data.old to terraform_data.a\n"));
}

/// Terraform 1.15.5 plans just this.
#[test]
fn terraform_adds_no_index_to_what_a_moved_block_has_moved() {
    let renamed = "\"r\" {\n  count = 1\n}\nmoved {\n  from = terraform_data.q\n  to = terraform_data.r\n}";
    let found = actions_after("resource \"terraform_data\" \"q\" {}\n", "\"q\" {}", renamed);
    assert_eq!(found, ["terraform_data.r delete", "terraform_data.r[0] create"]);
}

#[test]
fn instances_that_are_not_known_may_come_or_go() {
    let source = "data \"a_b\" \"zones\" {\n  region = \"x\"\n}\nresource \"terraform_data\" \"a\" {\n  count = length(data.a_b.zones.names)\n}\n";
    assert_eq!(actions_after(source, "\"x\"", "\"y\""), ["terraform_data.a delete?", "terraform_data.a create?"]);
    assert_eq!(actions_after(source, "names)", "names) - 1"), ["terraform_data.a delete?", "terraform_data.a create?"]);
    let with_input = source.replace("names)", "names)\n  input = 1");
    let printed = diff(&edited(&[("main.tf", &with_input)], ")\n  input = 1", ") - 1\n  input = 2"), &[]).stdout;
    assert_eq!(printed.matches("+ input: 2").count(), 1, "{printed}");
    let known = source.replace("length(data.a_b.zones.names)", "1");
    let found = actions_after(&known, "= 1", "= length(data.a_b.zones.names)");
    assert_eq!(found, ["terraform_data.a[0] delete?", "terraform_data.a create?"]);
}

#[test]
fn a_lookup_passes_a_change_on_unless_it_has_only_moved() {
    let source = r#"data "aws_ami" "base" {
  name_regex = "debian-12"
}
resource "aws_instance" "web" {
  ami = data.aws_ami.base.id
}
"#;
    assert_eq!(actions_after(source, "debian-12", "debian-13"), ["aws_instance.web replace?"]);
    diff(&edited(&[("main.tf", source)], "base", "debian"), &[]).exits(0);

    // Terraform puts off a data source that names a resource with a change.
    let waiting = source.replace("\"debian-12\"", "terraform_data.a.input")
        + "resource \"terraform_data\" \"a\" {\n  input = \"d\"\n  triggers_replace = 1\n}\n";
    assert_eq!(actions_after(&waiting, "= 1", "= 2"), ["aws_instance.web replace?", "terraform_data.a replace"]);
}

#[test]
fn a_secret_that_changes_reaches_its_readers() {
    let source = "variable \"key\" {\n  default = \"canary-one\"\n  sensitive = true\n}\nresource \"terraform_data\" \"a\" {\n  triggers_replace = var.key\n}\n";
    let sandbox = edited(&[("main.tf", source)], "canary-one", "canary-two");
    assert_eq!(actions(&sandbox), ["terraform_data.a replace?"]);
    assert!(!diff(&sandbox, &[]).stdout.contains("canary"));
}

#[test]
fn what_looks_the_same_and_is_not_is_a_difference() {
    let source = |value: &str| {
        format!(
            "resource \"terraform_data\" \"b\" {{}}\nresource \"terraform_data\" \"a\" {{\n  triggers_replace = {value}\n}}\n"
        )
    };
    for (old, new) in [
        ("tolist([\"a\"])", "toset([\"a\"])"),
        ("[\"a\"]", "tolist([\"a\"])"),
        ("\"${terraform_data.b.id} $${terraform_data.b.id}\"", "\"${terraform_data.b.id} ${terraform_data.b.id}\""),
    ] {
        assert_eq!(actions_after(&source(old), old, new), ["terraform_data.a replace?"], "{old}");
    }
    assert_eq!(actions_after(&source("\"a\""), "= \"a\"", "= sensitive(\"a\")"), ["terraform_data.a update?"]);
}

#[test]
fn a_new_optional_attribute_changes_nothing_for_the_readers_of_others() {
    let source = "variable \"db\" {\n  type = object({ name = string, size = optional(number, 1) })\n}\nresource \"terraform_data\" \"a\" {\n  triggers_replace = var.db.name\n}\nresource \"terraform_data\" \"b\" {\n  input = var.db.size\n}\n";
    assert_eq!(actions_after(source, "name = string,", "name = string, zone = optional(string, \"a\"),"), [""; 0]);
    assert_eq!(actions_after(source, "number, 1", "number, 2"), ["terraform_data.b update?"]);
}

#[test]
fn scripts_and_large_archives_are_compared() {
    let source = "resource \"terraform_data\" \"a\" {\n  provisioner \"local-exec\" {\n    command = \"bash ${path.module}/bin/build.sh --fast\"\n  }\n}\nresource \"a_b\" \"c\" {\n  filename = \"code.zip\"\n}\n";
    let sandbox = edited(&[("main.tf", source), ("bin/build.sh", "make one")], "make one", "make two");
    assert!(diff(&sandbox, &[]).exits(3).stdout.contains("(file bin/build.sh): changed"));
    let sandbox = Sandbox::with_sides(&[("main.tf", source)], &[]);
    for (side, last) in [("old", 1), ("new", 2)] {
        sandbox.write(format!("{side}/code.zip"), [&vec![0; 33 << 20][..], &[last]].concat());
    }
    assert_eq!(actions(&sandbox), ["a_b.c update?"]);
}

#[test]
fn a_file_that_only_a_variable_may_name_is_a_difference_of_no_resource() {
    let source = "variable \"key\" {}\nresource \"terraform_data\" \"a\" {\n  triggers_replace = file(var.key)\n}\n";
    let sandbox = edited(&[("main.tf", source), ("keys/ci.pub", "one")], "one", "two");
    assert!(diff(&sandbox, &[]).exits(3).stdout.contains("(file keys/ci.pub): changed"));
    assert_eq!(actions(&sandbox), [""; 0]);
}

#[test]
fn long_text_differs_by_line_and_a_secret_hides_only_itself() {
    let lines = String::from_iter((0..40).map(|n| format!("step {n}\n")));
    let source = format!(
        "variable \"key\" {{\n  default = \"canary-key\"\n  sensitive = true\n}}\nresource \"terraform_data\" \"a\" {{\n  input = <<EOT\nlogin ${{var.key}}\n{lines}EOT\n}}\n"
    );
    let printed = diff(&edited(&[("main.tf", &source)], "step 0", "start"), &[]).stdout;
    assert!(printed.ends_with("  input:\n    login (sensitive)\n-   step 0\n+   start\n    step 1\n"), "{printed}");

    let yaml =
        source.split("<<EOT").next().unwrap().to_owned() + "yamlencode({ image = \"web:1\", key = var.key })\n}\n";
    let printed = diff(&edited(&[("main.tf", &yaml)], "web:1", "web:2"), &[]).stdout;
    assert!(printed.ends_with("- input.image: \"web:1\"\n+ input.image: \"web:2\"\n"), "{printed}");

    // What is sensitive as a whole stays hidden, and so does what a secret takes the place of.
    let whole = yaml.replace("yamlencode({", "sensitive(yamlencode({").replace("})", "}))");
    for (source, old, new) in [(&whole, "web:1", "web:2"), (&yaml, "\"web:1\"", "var.key")] {
        assert!(!diff(&edited(&[("main.tf", source)], old, new), &[]).exits(3).stdout.contains("web:"));
    }
}

#[test]
fn plain_diff_shows_a_changed_local_once() {
    let readers = String::from_iter(
        (0..30).map(|n| format!("resource \"a_b\" \"r{n}\" {{\n  tags = merge(local.tags, var.more)\n}}\n")),
    );
    let source = format!("variable \"more\" {{}}\nlocals {{\n  tags = {{ team = \"web\" }}\n}}\n{readers}");
    let sandbox = edited(&[("main.tf", &source)], "web", "shop");
    let printed = sandbox.run(&["diff", "old", "new"]).exits(3).stdout;
    assert!(
        printed.starts_with("local.tags\n- team: \"web\"\n+ team: \"shop\"\n\nlocals that change also reach `a_b.r0`"),
        "{printed}"
    );
    assert_eq!(printed.lines().count(), 5);
    let report = sandbox.run(&["diff", "old", "new", "--format", "json"]).json();
    assert_eq!(report["differences"].as_array().unwrap().len(), 31);
}

#[test]
fn plain_diff_says_what_breaks_callers() {
    let source = r#"variable "size" {
  type    = object({ disk = number, zone = optional(string) })
  default = null
}
output "url" {
  value = 1
}
"#;
    let breaks = |old, new| {
        let report = edited(&[("main.tf", source)], old, new).run(&["diff", "old", "new", "--format", "json"]).json();
        let sentence =
            |it: &serde_json::Value| format!("{} {}", it["address"].as_str().unwrap(), it["what"].as_str().unwrap());
        Vec::from_iter(report["breaks"].as_array().unwrap().iter().map(sentence))
    };
    assert_eq!(
        breaks("output \"url\"", "variable \"name\" {}\noutput \"link\""),
        ["var.name is new, and required", "output.url is gone"]
    );
    assert_eq!(breaks("default = null", ""), ["var.size has lost its default"]);
    assert_eq!(breaks("optional(string)", "string"), ["var.size has a narrower type: `zone` is now required"]);
    assert_eq!(
        breaks("optional(string)", "optional(number)"),
        ["var.size has a narrower type: `zone` was `string`, and is now `number`"]
    );
    assert_eq!(breaks("value = 1", "value = 1\nsensitive = true"), ["output.url is now sensitive"]);
    assert_eq!(
        breaks("output", "terraform {\nrequired_providers {\naws = { configuration_aliases = [aws.eu] }\n}\n}\noutput"),
        ["provider.aws.eu is a new configuration, which callers must pass"]
    );
    let object = edited(&[("main.tf", "output \"o\" {\n  value = { a = 1, b = 2 }\n}\n")], ", b = 2", "");
    assert!(object.run(&["diff", "old", "new"]).stdout.contains("has lost its attribute `b`"));
    for (old, wider) in [("disk = number", "disk = string"), ("disk = number", "disk = number, more = optional(bool)")]
    {
        assert_eq!(breaks(old, wider), [""; 0]);
    }
}

#[test]
fn an_edit_inside_a_directive_on_a_secret_is_seen() {
    let source = |value: &str| {
        let variable = "variable \"s\" {\n  sensitive = true\n  default = \"canary\"\n}\n";
        format!("{variable}resource \"terraform_data\" \"r\" {{\n  triggers_replace = {value}\n}}\n")
    };
    let template = ("t.tpl", "%{ if s != \"\" }tls=${tls} strict%{ endif }");
    for (value, old, new) in [
        (r#""%{ if var.s != "" }auth=on%{ endif }""#, "=on", "=off"),
        (r#""%{ if var.s != "" }auth=on%{ endif }""#, "var.s !=", "var.s =="),
        (r#""%{ for c in split("", var.s) }${c} K1%{ endfor }""#, "K1", "K2"),
        (r#"templatefile("t.tpl", { s = var.s, tls = "on" })"#, "\"on\"", "\"off\""),
        (r#"templatefile("t.tpl", { s = var.s, tls = "on" })"#, "strict", "lax"),
    ] {
        let sandbox = edited(&[("main.tf", &source(value)), template], old, new);
        assert_eq!(actions(&sandbox), ["terraform_data.r replace?"], "{value}");
    }
}

#[test]
fn an_archive_holds_source_files_and_modes() {
    let source = r#"data "archive_file" "z" {
  type        = "zip"
  source_dir  = "src"
  output_path = "z.zip"
}
resource "terraform_data" "r" {
  triggers_replace = data.archive_file.z.output_sha
}
"#;
    for name in ["src/x.tf", "src/x.tfvars", "src/.terraform-version"] {
        let sandbox = edited(&[("main.tf", source), (name, "# first")], "first", "second");
        assert_eq!(actions(&sandbox), ["terraform_data.r replace?"], "{name}");
    }
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let sandbox = edited(&[("main.tf", source), ("src/bootstrap", "run")], "run", "run");
        diff(&sandbox, &[]).exits(0);
        std::fs::set_permissions(sandbox.path("new/src/bootstrap"), PermissionsExt::from_mode(0o755)).unwrap();
        assert_eq!(actions(&sandbox), ["terraform_data.r replace?"]);
    }
}

#[cfg(unix)]
#[test]
fn files_are_read_through_links_to_folders() {
    let source = r#"data "archive_file" "z" {
  type        = "zip"
  source_dir  = "src"
  output_path = "z.zip"
}
resource "terraform_data" "packed" {
  triggers_replace = data.archive_file.z.output_sha
}
resource "terraform_data" "listed" {
  triggers_replace = [for name in fileset("src", "**") : filemd5("src/${name}")]
}
"#;
    let sandbox = edited(&[("main.tf", source), ("src/main.py", ""), ("lib/util.py", "first")], "first", "second");
    for side in ["old", "new"] {
        std::os::unix::fs::symlink("../lib", sandbox.path(format!("{side}/src/lib"))).unwrap();
    }
    assert_eq!(actions(&sandbox), ["terraform_data.listed replace", "terraform_data.packed replace?"]);
}

/// The provider compares the amounts.
#[test]
fn a_respelled_kubernetes_quantity_is_no_change() {
    let source = r#"resource "kubernetes_pod_v1" "p" {
  metadata { name = "p" }
  spec {
    container {
      name = "c"
      resources { limits = { cpu = "0.5" } }
    }
  }
}
resource "kubernetes_persistent_volume_claim_v1" "c" {
  metadata { name = "c" }
  spec {
    access_modes = ["ReadWriteOnce"]
    resources { requests = { storage = "1024Mi" } }
  }
}
"#;
    assert_eq!(actions_after(source, "0.5", "500m"), [""; 0]);
    assert_eq!(actions_after(source, "1024Mi", "1Gi"), [""; 0]);
    assert_eq!(actions_after(source, "0.5", "600m"), ["kubernetes_pod_v1.p replace"]);
    Sandbox::with(&[("main.tf", source)]).run(&["check"]).exits(0);
}

#[test]
fn a_value_that_is_new_on_every_run_counts_once_it_is_not_ignored() {
    let source = "resource \"terraform_data\" \"r\" {\n  triggers_replace = timestamp()\n  \
        lifecycle {\n    ignore_changes = [triggers_replace]\n  }\n}\n";
    assert_eq!(actions_after(source, "[triggers_replace]", "[]"), ["terraform_data.r replace?"]);
    assert_eq!(actions_after(source, "[triggers_replace]", "all"), [""; 0]);
}

#[test]
fn credentials_for_logging_in_are_not_shown() {
    let connection = "connection {\n    host = \"h\"\n    password = \"canary1\"\n  }";
    for source in [
        "provider \"aws\" {\n  secret_key = \"canary1\"\n}\n".to_owned(),
        "terraform {\n  backend \"s3\" {\n    secret_key = \"canary1\"\n  }\n}\n".to_owned(),
        format!("resource \"terraform_data\" \"r\" {{\n  {connection}\n}}\n"),
        format!("resource \"terraform_data\" \"r\" {{\n  provisioner \"file\" {{\n  {connection}\n  }}\n}}\n"),
    ] {
        for (old, new) in [("canary1", "canary2"), (&*source, "# nothing\n")] {
            let sandbox = edited(&[("main.tf", &source)], old, new);
            for options in [&[][..], &["--instances"], &["--instances", "--format", "json"]] {
                let run = sandbox.run(&[&["diff", "old", "new"], options].concat()).exits(3);
                assert!(!run.stdout.contains("canary"), "{}", run.stdout);
            }
        }
    }
}

/// Each was planned with Terraform and the provider.
#[test]
fn what_a_provider_takes_for_the_same_is_no_certain_replacement() {
    let null = "resource \"null_resource\" \"a\" {\n  triggers = { a = \"1\" }\n}\n";
    let moved = "moved {\n  from = null_resource.a\n  to = terraform_data.a\n}\n\
        resource \"terraform_data\" \"a\" {\n  triggers_replace = { a = \"1\" }\n}\n";
    assert_eq!(actions_after(null, null, moved), [""; 0]);
    let random = "resource \"random_id\" \"n\" {\n  byte_length = 4\n  keepers = {}\n}\n";
    assert_eq!(actions_after(random, "keepers = {}", ""), ["random_id.n replace?"]);
    let map = "resource \"kubernetes_config_map_v1\" \"c\" {\n  metadata {\n    name = \"c\"\n  }\n  data = { a = \"1\" }\n}\n";
    assert_eq!(actions_after(map, "\"1\"", "\"2\""), ["kubernetes_config_map_v1.c update"]);
    let frozen = map.replace("data =", "immutable = true\n  data =");
    assert_eq!(actions_after(&frozen, "\"1\"", "\"2\""), ["kubernetes_config_map_v1.c replace?"]);
    let task = r#"resource "aws_ecs_task_definition" "t" {
  family                = "t"
  container_definitions = jsonencode([{ name = "a", environment = [{ name = "A", value = "1" }, { name = "B", value = "2" }] }])
}
"#;
    let [first, second] = [r#"{ name = "A", value = "1" }"#, r#"{ name = "B", value = "2" }"#];
    assert_eq!(actions_after(task, &format!("{first}, {second}"), &format!("{second}, {first}")), [""; 0]);
    assert_eq!(actions_after(task, "name = \"a\"", "name = \"a\", essential = true"), [""; 0]);
    assert_eq!(actions_after(task, "\"2\"", "\"3\""), ["aws_ecs_task_definition.t replace"]);
}

#[test]
fn a_call_that_stays_is_not_destroyed_when_its_module_comes_into_the_repository() {
    let files = [("main.tf", "module \"m\" {\n  source = \"acme/q/aws\"\n}\n"), ("q/main.tf", "locals {}\n")];
    let sandbox = edited(&files, "acme/q/aws", "./q");
    for [before, after] in [["old", "new"], ["new", "old"]] {
        let printed = sandbox.run(&["diff", before, after, "--instances"]).exits(3).stdout;
        assert!(
            printed.starts_with("module.m has changed, and may do anything") && !printed.contains("will"),
            "{printed}"
        );
    }
}

#[test]
fn to_pin_a_provider_is_no_certain_change_of_a_default() {
    let source = "terraform {\n  required_providers {\n    aws = { version = \">= 4.0\" }\n  }\n}\nresource \"aws_lb\" \"x\" {}\n";
    assert_eq!(actions_after(source, ">= 4.0", "~> 5.0"), ["aws_lb.x update?"]);
}

/// Each was planned with aws 5 and 6, against an emulator.
#[test]
fn aws_plans_less_than_its_table_says() {
    let pinned = "terraform {\n  required_providers {\n    aws = { version = \">= 5.0\" }\n  }\n}\n";
    let group = r#"resource "aws_security_group" "g" {
  ingress {
    from_port   = 80
    to_port     = 80
    protocol    = "tcp"
    cidr_blocks = ["10.1.0.0/16", "10.2.0.0/16"]
  }
}
"#;
    assert_eq!(actions_after(group, "\"tcp\"", "\"6\""), [""; 0]);
    assert_eq!(actions_after(group, "\"tcp\"", "\"17\""), ["aws_security_group.g update"]);
    assert_eq!(actions_after(group, "1.0.0/16\", \"10.2", "2.0.0/16\", \"10.1"), [""; 0]);
    assert_eq!(actions_after(group, "10.2", "10.3"), ["aws_security_group.g update"]);
    let table = &format!("{pinned}resource \"aws_dynamodb_table\" \"t\" {{\n  name = \"t\"\n  # More\n}}\n");
    assert_eq!(actions_after(table, "# More", "table_class = \"STANDARD\""), [""; 0]);
    let recovery = "point_in_time_recovery {\n    enabled = false\n  }";
    assert_eq!(actions_after(table, "# More", recovery), ["aws_dynamodb_table.t update?"]);
    assert_eq!(actions_after(table, "# More", &recovery.replace("false", "true")), ["aws_dynamodb_table.t update"]);
    let machine = &format!("{pinned}resource \"aws_instance\" \"m\" {{\n  user_data = \"old\"\n}}\n");
    assert_eq!(actions_after(machine, "old", "new"), ["aws_instance.m update"]);
    let replaced = machine.replace("  user_data", "  user_data_replace_on_change = true\n  user_data");
    assert_eq!(actions_after(&replaced, "old", "new"), ["aws_instance.m replace?"]);
}

#[test]
fn what_reads_a_changed_call_without_its_module_may_change() {
    let source = r#"module "vpc" {
  source = "acme/vpc/aws"
  cidr   = "10.8.0.0/16"
}

module "subnets" {
  source   = "acme/subnets/aws"
  for_each = toset(["a"])
  vpc      = module.vpc.id
}

module "other" {
  source = "acme/vpc/aws"
}

resource "aws_security_group" "direct" {
  vpc_id = module.vpc.id
}

resource "aws_security_group" "indirect" {
  vpc_id = lower(module.subnets["a"].vpc)
}

resource "aws_security_group" "apart" {
  vpc_id = module.other.id
}
"#;
    let expected = ["aws_security_group.direct replace?", "aws_security_group.indirect replace?"];
    assert_eq!(actions_after(source, "0.0/16", "0.0/17"), expected);
}

#[test]
fn a_call_without_its_module_may_change_with_its_count_or_its_provider() {
    let source = r#"provider "aws" {
  region = "eu-west-1"
}

module "switch" {
  source = "acme/switch/aws"
  name   = "first"
}

module "vpc" {
  source = "acme/vpc/aws"
  count  = module.switch.is_on ? 1 : 0
}

resource "aws_security_group" "reader" {
  region = "eu-north-1"
  vpc_id = one(module.vpc[*].id)
}
"#;
    for (old, new) in [("first", "second"), ("eu-west-1", "eu-west-2")] {
        assert_eq!(actions_after(source, old, new), ["aws_security_group.reader replace?"]);
        diff(&edited(&[("main.tf", source)], old, new), &[]).says("whatever 2 module calls do");
    }
}

/// aws 5 plans nothing for this.
#[test]
fn a_new_type_for_a_key_of_a_table_is_no_certain_update() {
    let source =
        "resource \"aws_dynamodb_table\" \"a\" {\n  attribute {\n    name = \"id\"\n    type = \"S\"\n  }\n}\n";
    assert_eq!(actions_after(source, "\"S\"", "\"N\""), ["aws_dynamodb_table.a update?"]);
}
