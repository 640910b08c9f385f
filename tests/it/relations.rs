//! How blocks are related, how such a finding is shown, and what `check` takes to judge a real deployment.

use serde_json::{Value as Json, json};

use crate::support::Sandbox;

const TABLE: &str = "resource \"aws_route_table\" \"t\" {\n  route {\n    cidr_block = \"0.0.0.0/0\"\n  }\n}\n";
const DATABASE: &str = "variable \"upgrades\" {\n  default = false\n}\nresource \"aws_db_instance\" \"d\" {\n  engine = \"postgres\"\n  \
    engine_version = \"16.4\"\n  auto_minor_version_upgrade = var.upgrades\n}\n";

fn route(body: &str) -> String {
    format!("resource \"aws_route\" \"r\" {{\n  {body}\n}}\n")
}

fn addresses(sandbox: &Sandbox, options: &[&str]) -> Vec<String> {
    let findings = sandbox.run(&[&["check", "--format", "json"], options].concat()).json();
    findings.as_array().unwrap().iter().map(|finding| finding["address"].as_str().unwrap().into()).collect()
}

fn is_reported(source: &str) -> bool {
    !addresses(&Sandbox::with(&[("main.tf", source)]), &[]).is_empty()
}

#[test]
fn blocks_are_related_through_locals_loops_and_splats() {
    let counted = TABLE.replace("  route {", "  count = 2\n  route {");
    for source in [
        format!("{TABLE}locals {{\n  ids = {{ a = aws_route_table.t.id }}\n}}\n")
            + &route("route_table_id = local.ids.a"),
        TABLE.to_owned() + &route("for_each = { a = aws_route_table.t }\n  route_table_id = each.value.id"),
        counted.clone() + &route("count = 2\n  route_table_id = element(aws_route_table.t[*].id, count.index)"),
        counted + &route("route_table_id = aws_route_table.t[1].id"),
    ] {
        assert!(is_reported(&source), "{source}");
    }
}

#[test]
fn blocks_are_related_through_arguments_and_outputs() {
    let output = format!("{TABLE}output \"id\" {{\n  value = aws_route_table.t.id\n}}\n");
    let takes = "variable \"id\" {}\n".to_owned() + &route("route_table_id = var.id");
    let root = "module \"a\" {\n  source = \"./a\"\n}\nmodule \"b\" {\n  source = \"./b\"\n  id = module.a.id\n}\n";
    let sandbox = Sandbox::with(&[("main.tf", root), ("a/main.tf", &output), ("b/main.tf", &takes)]);
    let found = sandbox.run(&["check", "--format", "json"]).exits(3).json();
    assert_eq!(found[0]["address"], "module.a.aws_route_table.t");
    assert_eq!(
        found[0]["related"],
        json!([{ "address": "module.b.aws_route.r", "file": "b/main.tf", "line": 2, "column": 1 }])
    );
}

#[test]
fn conditions_that_exclude_each_other_relate_nothing() {
    let inline = "resource \"aws_route_table\" \"t\" {\n  dynamic \"route\" {\n    for_each = var.inline ? [1] : []\n    \
        content {\n      cidr_block = \"0.0.0.0/0\"\n    }\n  }\n}\n";
    for variable in ["", "default = true", "default = false"] {
        let with = |count: &str| {
            format!("variable \"inline\" {{ {variable} }}\n{inline}")
                + &route(&format!("count = {count}\n  route_table_id = aws_route_table.t.id"))
        };
        assert!(!is_reported(&with("var.inline ? 0 : 1")), "{variable}");
        assert_eq!(is_reported(&with("1")), variable != "default = false", "{variable}");
    }
}

#[test]
fn only_one_open_question_may_stand_between_two_blocks() {
    let counted = |count: &str| format!("count = {count}\n");
    let (always, if_a, if_b) = (String::new(), counted("var.a ? 1 : 0"), counted("var.b ? 1 : 0"));
    for (table, call, inner, is_related) in [
        (&if_a, &always, &always, true),
        (&always, &if_a, &always, true),
        (&always, &always, &if_b, true),
        (&if_a, &if_a, &if_b, true),
        (&if_b, &if_a, &always, false),
        (&always, &if_a, &if_b, false),
    ] {
        let declared = "variable \"a\" {}\nvariable \"b\" {}\n";
        let id = if table.is_empty() { "aws_route_table.t.id" } else { "one(aws_route_table.t[*].id)" };
        let root = TABLE.replace("  route {", &format!("{table}  route {{"))
            + &format!("{declared}module \"m\" {{\n  source = \"./m\"\n{call}  a = {id}\n  b = var.b\n}}\n");
        let module = declared.to_owned() + &route(&format!("{inner}  route_table_id = var.a"));
        let found = addresses(&Sandbox::with(&[("main.tf", &root), ("m/main.tf", &module)]), &[]);
        assert_eq!(!found.is_empty(), is_related, "{root}{module}");
    }
}

#[test]
fn equal_literals_relate_only_under_one_provider_configuration() {
    let grants = |provider: &str| {
        let grant = |kind, members| {
            format!(
                "resource \"google_project_iam_{kind}\" \"a\" {{\n  project = \"p\"\n  role = \"roles/viewer\"\n  {members}\n}}\n"
            )
        };
        grant("binding", "members = [\"user:a@example.com\"]".into())
            + &grant("member", format!("member = \"user:b@example.com\"\n  {provider}"))
    };
    assert!(is_reported(&grants("")));
    assert!(!is_reported(&grants("provider = google.other")));
    assert!(!is_reported(&grants("").replace("user:b@", "user:a@")));
}

#[test]
fn an_unknown_value_is_no_finding() {
    assert!(!is_reported(&DATABASE.replace("  default = false\n", "")));
    assert!(is_reported(&DATABASE.replace("false", "true")));
}

#[test]
fn both_blocks_are_shown_in_text_and_sarif() {
    let sandbox = Sandbox::with(&[("main.tf", TABLE), ("routes.tf", &route("route_table_id = aws_route_table.t.id"))]);
    let text = sandbox.run(&["check"]).exits(3).stdout;
    assert!(
        text.contains("main.tf:2:3") && text.contains("related: aws_route.r") && text.contains("routes.tf:1:1"),
        "{text}"
    );
    let log = sandbox.run(&["check", "--format", "sarif"]).json();
    let related = &log["runs"][0]["results"][0]["relatedLocations"][0];
    assert_eq!(related["physicalLocation"]["artifactLocation"]["uri"], "routes.tf");
    assert_eq!(related["message"]["text"], "aws_route.r");
}

#[test]
fn a_size_is_not_ignored_where_another_environment_does_not_scale() {
    let source = "variable \"scales\" {\n  default = true\n}\nresource \"aws_autoscaling_group\" \"g\" {\n  desired_capacity = 2\n}\n\
        resource \"aws_autoscaling_policy\" \"p\" {\n  count = var.scales ? 1 : 0\n  autoscaling_group_name = aws_autoscaling_group.g.name\n}\n";
    let sandbox = Sandbox::with(&[("main.tf", source), ("dev.tfvars", "scales = false\n")]);
    for options in [&[][..], &["--var", "scales=true"]] {
        assert_eq!(addresses(&sandbox, options), ["aws_autoscaling_group.g"]);
        sandbox.run(&[&["fix"], options].concat()).exits(0).prints("");
    }
    sandbox.write("dev.tfvars", "scales = true\n");
    sandbox.run(&["fix"]).exits(0);
    assert!(sandbox.read("main.tf").contains("ignore_changes = [desired_capacity]"));
}

#[test]
fn a_fix_is_made_in_a_module_that_has_variables() {
    let gateway = "variable \"unrelated\" {}\nresource \"aws_nat_gateway\" \"n\" {}\n";
    let source = gateway.to_owned() + &route("gateway_id = aws_nat_gateway.n.id");
    let sandbox = Sandbox::with(&[("main.tf", &source)]);
    sandbox.run(&["fix"]).exits(0);
    assert_eq!(sandbox.read("main.tf"), source.replace("gateway_id =", "nat_gateway_id ="));
}

#[test]
fn a_fix_is_made_where_some_inputs_switch_the_block_off() {
    let gateway = "resource \"aws_nat_gateway\" \"n\" {}\n";
    let switch = "variable \"on\" {\n  default = false\n}\n";
    let counted =
        format!("{switch}{gateway}") + &route("count = var.on ? 1 : 0\n\n  gateway_id = aws_nat_gateway.n.id");
    let call = format!("{switch}module \"m\" {{\n  source = \"./m\"\n  count  = var.on ? 1 : 0\n}}\n");
    let called = gateway.to_owned() + &route("gateway_id = aws_nat_gateway.n.id");
    for (files, edited) in
        [(&[("main.tf", &*counted)][..], "main.tf"), (&[("main.tf", &call), ("m/main.tf", &called)], "m/main.tf")]
    {
        let sandbox = Sandbox::with(files);
        sandbox.write("prod.tfvars", "on = true\n");
        let before = sandbox.read(edited);
        sandbox.run(&["fix"]).exits(0);
        assert_eq!(sandbox.read(edited), before.replace("gateway_id =", "nat_gateway_id ="));
    }
}

#[test]
fn an_argument_is_not_renamed_for_a_call_that_is_switched_off() {
    let call = |name: &str, count: u8, id: &str| {
        format!("module \"{name}\" {{\n  source = \"./m\"\n  count = {count}\n  id = {id}\n}}\n")
    };
    let root = "variable \"unrelated\" {}\nresource \"aws_nat_gateway\" \"n\" {}\n".to_owned()
        + &call("private", 1, "aws_nat_gateway.n.id")
        + &call("public", 0, "aws_internet_gateway.i.id");
    let module = "variable \"id\" {}\n".to_owned() + &route("gateway_id = var.id");
    let sandbox = Sandbox::with(&[("main.tf", &root), ("m/main.tf", &module)]);
    assert_eq!(addresses(&sandbox, &[]), ["module.private[0].aws_route.r"]);
    sandbox.run(&["fix"]).exits(0).prints("");
    assert_eq!(sandbox.read("m/main.tf"), module);
}

#[test]
fn a_default_is_not_written_where_it_suits_only_some_inputs() {
    let source = "variable \"pools\" {\n  default = {}\n}\nresource \"azurerm_kubernetes_cluster_node_pool\" \"p\" {\n  \
        for_each = var.pools\n  priority = each.value\n}\n";
    let sandbox = Sandbox::with(&[("main.tf", source), ("prod.tfvars", "pools = { a = \"Regular\" }\n")]);
    assert_eq!(addresses(&sandbox, &[]), ["azurerm_kubernetes_cluster_node_pool.p[\"a\"]"]);
    sandbox.run(&["fix"]).exits(0).prints("");
    assert_eq!(sandbox.read("main.tf"), source);
}

#[test]
fn a_variable_that_no_module_declares_gets_a_warning() {
    let sandbox = Sandbox::with(&[("app/main.tf", DATABASE), ("other/main.tf", "variable \"size\" {}\n")]);
    for command in ["check", "fix"] {
        let misspelt = sandbox.run(&[command, "--var", "upgrade=true"]).exits(0);
        misspelt.says("--var: there is no variable `upgrade` (did you mean `upgrades`?)");
        assert!(!sandbox.run(&[command, "--var", "size=1"]).exits(0).stderr.contains("--var"));
    }
}

#[test]
fn variables_come_from_the_command_line_and_a_later_one_wins() {
    let sandbox = Sandbox::with(&[("app/main.tf", DATABASE), ("prod.tfvars", "upgrades = true\n")]);
    for (options, count) in [
        (&[][..], 0),
        (&["--var", "upgrades=true"], 1),
        (&["--var-file", "prod.tfvars"], 1),
        (&["--var-file", "prod.tfvars", "--var", "upgrades=false"], 0),
    ] {
        assert_eq!(addresses(&sandbox, options).len(), count, "{options:?}");
    }
    sandbox.run(&["check", "--var-file", "gone.tfvars"]).exits(2).says("gone.tfvars");
}

#[test]
fn a_variable_file_that_is_named_can_be_edited() {
    let source = "variable \"ttl\" {}\nresource \"vault_pki_secret_backend_role\" \"r\" {\n  ttl = var.ttl\n}\n";
    let sandbox = Sandbox::with(&[("app/main.tf", source), ("envs/prod.tfvars", "ttl = \"12h\"\n")]);
    sandbox.run(&["fix", "--var-file", "envs/prod.tfvars"]).exits(0);
    assert_eq!(sandbox.read("envs/prod.tfvars"), "ttl = \"43200\"\n");
}

#[test]
fn a_finding_in_a_downloaded_module_stands_at_the_call_and_has_no_fix() {
    let root = "data \"aws_ami\" \"a\" {\n  most_recent = true\n}\nmodule \"vm\" {\n  source = \"acme/vm/aws\"\n  ami    = data.aws_ami.a.id\n}\n";
    let module = "variable \"ami\" {}\nresource \"aws_instance\" \"this\" {\n  ami = var.ami\n}\n";
    let sandbox = Sandbox::with(&[("main.tf", root), (".terraform/modules/vm/main.tf", module)]);
    sandbox.run(&["check"]).exits(0);
    let listed = json!({ "Modules": [{ "Key": "", "Source": "", "Dir": "." },
        { "Key": "vm", "Source": "registry.terraform.io/acme/vm/aws", "Dir": ".terraform/modules/vm" }] });
    sandbox.write(".terraform/modules/modules.json", listed.to_string());
    let found = &sandbox.run(&["check", "--format", "json"]).exits(3).json()[0];
    assert_eq!(
        [&found["address"], &found["file"], &found["line"]],
        [&json!("module.vm.aws_instance.this"), &json!("main.tf"), &json!(4)]
    );
    assert_eq!(found["fix"], Json::Null);
    let before = sandbox.files();
    sandbox.run(&["fix"]).exits(0);
    assert_eq!(sandbox.files(), before);
}

#[test]
fn an_impure_default_tag_is_reported_once_at_the_provider() {
    let provider = "provider \"aws\" {\n  default_tags {\n    tags = { At = timestamp() }\n  }\n}\n";
    let sandbox = Sandbox::with(&[(
        "main.tf",
        &format!("{provider}resource \"aws_vpc\" \"a\" {{}}\nresource \"aws_vpc\" \"b\" {{}}\n"),
    )]);
    let found = sandbox.run(&["check", "--format", "json"]).exits(3).json();
    assert_eq!((found.as_array().unwrap().len(), &found[0]["line"]), (1, &json!(3)));
}

#[test]
#[ignore = "needs git"]
fn with_a_base_only_new_findings_are_reported() {
    let old = TABLE.to_owned() + &route("route_table_id = aws_route_table.t.id");
    let sandbox = Sandbox::with(&[("app/main.tf", &old)]);
    sandbox.run(&["check", "--base", "HEAD"]).exits(2).says("no git repository");
    sandbox.commit();
    sandbox.write("app/main.tf", format!("# Every line moves.\n{old}"));
    sandbox.run(&["check", "--base", "HEAD"]).exits(0);
    sandbox.write("app/database.tf", DATABASE.replace("false", "true"));
    assert_eq!(addresses(&sandbox, &["--base", "HEAD"]), ["aws_db_instance.d"]);
    sandbox.run(&["check", "--base", "nowhere"]).exits(2).says("--base nowhere");
}

#[test]
fn a_template_names_a_block_only_by_a_whole_segment() {
    let service = "resource \"aws_ecs_service\" \"web\" {\n  name = \"web\"\n  desired_count = 2\n}\n";
    for (id, is_scaled) in [
        ("service/c/${aws_ecs_service.web.name}", true),
        ("service/c/web", true),
        ("service/c/${aws_ecs_service.web.name}-worker", false),
        ("service/${aws_ecs_service.web.cluster}/worker", false),
    ] {
        let target = format!(
            "resource \"aws_appautoscaling_target\" \"t\" {{\n  resource_id = \"{id}\"\n  min_capacity = 1\n  max_capacity = 9\n  \
             service_namespace = \"ecs\"\n  scalable_dimension = \"ecs:service:DesiredCount\"\n}}\n"
        );
        assert_eq!(is_reported(&(target + service)), is_scaled, "{id}");
    }
}

#[test]
fn an_empty_fallback_does_not_hide_a_reference() {
    let counted = TABLE.replace("  route {", "  count = 1\n  route {");
    assert!(is_reported(&(counted + &route("route_table_id = try(aws_route_table.t[0].id, \"\")"))));
}

#[test]
fn a_group_whose_bounds_are_equal_does_not_scale() {
    let source = "resource \"aws_autoscaling_group\" \"g\" {\n  min_size = 1\n  max_size = 1\n  desired_capacity = 1\n}\n\
        resource \"aws_autoscaling_policy\" \"p\" {\n  autoscaling_group_name = aws_autoscaling_group.g.name\n}\n";
    assert!(!is_reported(source) && is_reported(&source.replace("max_size = 1", "max_size = 2")));
}

#[test]
fn an_argument_is_not_renamed_for_one_branch_of_a_conditional() {
    let declarations = "variable \"public\" {\n  default = false\n}\nresource \"aws_nat_gateway\" \"n\" {}\n";
    let source =
        declarations.to_owned() + &route("gateway_id = var.public ? aws_internet_gateway.i.id : aws_nat_gateway.n.id");
    assert!(is_reported(&source));
    Sandbox::with(&[("main.tf", &source)]).run(&["fix"]).exits(0).prints("");
}

#[test]
fn outputs_of_one_instance_of_a_call_are_followed() {
    let output = format!("{TABLE}output \"id\" {{\n  value = aws_route_table.t.id\n}}\n");
    for (repeat, key) in [("count = 2", "[1]"), ("for_each = toset([\"x\", \"y\"])", "[\"y\"]")] {
        let root = format!("module \"a\" {{\n  source = \"./a\"\n  {repeat}\n}}\n")
            + &route(&format!("route_table_id = module.a{key}.id"));
        let sandbox = Sandbox::with(&[("main.tf", &root), ("a/main.tf", &output)]);
        assert_eq!(addresses(&sandbox, &[]), [format!("module.a{key}.aws_route_table.t")]);
    }
}

#[test]
fn element_picks_one_instance_of_a_splat() {
    let tables = "resource \"aws_route_table\" \"t\" {\n  count = 2\n  dynamic \"route\" {\n    \
        for_each = count.index == 0 ? [1] : []\n    content {\n      cidr_block = \"0.0.0.0/0\"\n    }\n  }\n}\n";
    let beside =
        |index| tables.to_owned() + &route(&format!("route_table_id = element(aws_route_table.t[*].id, {index})"));
    assert!(is_reported(&beside(0)));
    assert!(!is_reported(&beside(1)));
}

#[test]
fn a_called_module_is_judged_by_what_its_callers_give() {
    let module = DATABASE.replace("default = false", "default = true");
    for (argument, expected) in [("upgrades = false", &[][..]), ("", &["aws_db_instance.d"])] {
        let root = format!("module \"m\" {{\n  source = \"./m\"\n  {argument}\n}}\n");
        assert_eq!(addresses(&Sandbox::with(&[("main.tf", &root), ("m/main.tf", &module)]), &[]), expected);
    }
}

#[test]
fn an_empty_default_is_no_evidence_while_a_required_input_is_missing() {
    let group = "variable \"cidrs\" {\n  default = []\n}\nresource \"aws_security_group\" \"g\" {\n  ingress {\n    \
        cidr_blocks = var.cidrs\n  }\n}\n";
    assert!(is_reported(group));
    let sandbox = Sandbox::with(&[("main.tf", &format!("{group}variable \"name\" {{}}\n"))]);
    assert_eq!(addresses(&sandbox, &[]), [""; 0]);
    assert_eq!(addresses(&sandbox, &["--var", "name=a"]), ["aws_security_group.g"]);
}

#[test]
fn a_folder_that_terraform_would_refuse_relates_nothing() {
    let related = TABLE.to_owned() + &route("route_table_id = aws_route_table.t.id");
    assert!(is_reported(&related));
    assert!(!is_reported(&(related + TABLE)));
}

#[test]
fn a_lookup_that_may_not_be_read_is_not_put_off() {
    let root = "resource \"aws_vpc\" \"v\" {}\nmodule \"m\" {\n  source = \"./m\"\n  depends_on = [aws_vpc.v]\n}\n";
    for (count, value, is_put_off) in [
        (1, "data.aws_vpc.v[0].id", true),
        (0, "try(data.aws_vpc.v[0].id, \"vpc-1\")", false),
        (1, "aws_eip.e.id == \"\" ? data.aws_vpc.v[0].id : \"vpc-1\"", false),
    ] {
        let module = format!(
            "data \"aws_vpc\" \"v\" {{\n  count = {count}\n}}\nresource \"aws_subnet\" \"s\" {{\n  vpc_id = {value}\n}}\n"
        );
        let found = addresses(&Sandbox::with(&[("main.tf", root), ("m/main.tf", &module)]), &[]);
        assert_eq!(!found.is_empty(), is_put_off, "{value}");
    }
}
