//! `plan` and `fix --plan` on the plans in corpus/drift, which real providers made.

use std::path::Path;

use crate::support::drift::{assert_fixed, differences, input, run};

#[test]
fn no_output_holds_a_secret() {
    for case in ["vault-sensitive-ttl", "vault-neg-secret-case"] {
        let sandbox = input(case);
        let plans =
            ["text", "json", "markdown"].map(|format| run(&sandbox, case, &["plan"], &["--format", format]).exits(3));
        for printed in plans.into_iter().chain([run(&sandbox, case, &["fix", "--plan"], &["--diff"])]) {
            assert!(!(printed.stdout + &printed.stderr).to_lowercase().contains("canary"), "{case}");
        }
    }
}

fn verdicts(case: &str) -> Vec<String> {
    let own = differences(case).into_iter().filter(|found| found["verdict"] != "knock-on");
    own.map(|found| {
        format!(
            "{} {}",
            found["verdict"].as_str().unwrap(),
            found["json_path"].as_str().or(found["attribute"].as_str()).unwrap()
        )
    })
    .collect()
}

#[test]
fn verdicts_tell_noise_from_changes() {
    assert_eq!(verdicts("aws-ami-count"), ["rotation ami", "rotation ami"]);
    assert_eq!(verdicts("vault-neg-user-edit"), ["change ttl"]);
    assert_eq!(verdicts("vault-neg-secret-case"), ["lookalike api_key"]);
    assert_eq!(verdicts("postgresql-grant-all"), ["change privileges"]);
    assert_eq!(verdicts("vault-neg-already-quiet"), [""; 0]);
    assert_eq!(
        verdicts("aws-neg-ecs-image-bump"),
        [
            "noise [0].environment",
            "noise [0].essential",
            "change [0].image",
            "noise [0].mountPoints",
            "noise [0].volumesFrom"
        ]
    );
    assert_eq!(verdicts("vault-neg-json-out-of-band").iter().filter(|line| line.starts_with("change")).count(), 1);
}

#[test]
fn a_replacement_has_one_cause_and_a_taint_is_named() {
    let explained = |case| run(&input(case), case, &["plan"], &[]).exits(3).stdout;
    assert!(
        explained("aws-neg-ecs-image-bump").starts_with(
            "replace aws_ecs_task_definition.api, because of `container_definitions > [0].image` (change)\n"
        )
    );
    assert!(explained("aws-sqs-redrive-string").contains("it is tainted"));
    assert!(explained("aws-ami-count").contains("a deliberate change of image would look the same"));
    run(&input("aws-ami-count"), "aws-ami-count", &["fix", "--plan"], &[])
        .says("cancels the replacement of aws_instance.web[1]");
}

#[test]
fn the_suggested_pack_catches_the_same_thing_without_a_plan() {
    for case in [
        "vault-pki-ttl",
        "vault-policy-case-set",
        "vault-host-cidr-old-provider",
        "kubernetes-quantity-map",
        "vault-json-heredoc",
        "vault-json-empty-dropped",
    ] {
        let said = run(&input(case), case, &["fix", "--plan"], &["--no-builtin-packs"]).stderr;
        let sandbox = input(case);
        sandbox.write(Path::new("packs").join("own.hcl"), &said[said.find("format  = 1").expect(case)..]);
        sandbox.write(".tfcanon.hcl", "packs = [\"packs\"]\n");
        sandbox.run(&["fix", "--no-builtin-packs"]).exits(0);
        assert_fixed(&sandbox, case);
    }
}

#[test]
fn each_rule_explains_its_own_differences() {
    for (case, cause, related) in [
        ("aws-asg-desired-capacity", "autoscaled", "aws_autoscaling_schedule.morning"),
        ("aws-ec2-tag-two-owners", "two-owners", "aws_ec2_tag.cluster"),
        ("aws-iam-managed-policy-arns", "two-owners", "aws_iam_role_policy_attachment.sqs"),
        ("aws-iam-policy-attachment-exclusive", "two-owners", "aws_iam_policy_attachment.tracing[\"orders\"]"),
        ("aws-module-depends-on-data", "deferred-read", "module.subnet.data.aws_availability_zones.all"),
        ("aws-public-ip-and-eip", "two-owners", "aws_eip.app"),
        ("aws-sg-inline-and-standalone", "two-owners", "aws_vpc_security_group_ingress_rule.ssh"),
        ("aws-volume-tags-two-owners", "two-owners", "aws_ebs_volume.data"),
    ] {
        let found = differences(case).into_iter().find(|it| it["cause"] == cause).expect(case);
        assert_eq!((&found["verdict"], &found["related"][0]["address"]), (&"change".into(), &related.into()), "{case}");
    }
    assert_eq!(verdicts("aws-default-tags-timestamp"), ["rotation tags", "rotation tags_all.DeployedAt"]);
}

#[test]
fn the_rule_that_an_apply_would_delete_is_in_every_format() {
    let case = "aws-sg-inline-and-standalone";
    let rule = r#"{"cidr_blocks":["203.0.113.0/24"],"from_port":22,"protocol":"tcp","to_port":22}"#;
    assert_eq!(differences(case)[0]["removed"], serde_json::json!([rule]));
    for format in ["text", "markdown"] {
        assert!(run(&input(case), case, &["plan"], &["--format", format]).stdout.contains(rule), "{format}");
    }
}

#[test]
fn nothing_real_hides_under_a_knock_on_or_a_rotation() {
    assert_eq!(verdicts("aws-neg-disk-added"), ["change ebs_block_device"]);
    assert_eq!(verdicts("kubernetes-neg-edit-beside-timestamp"), ["rotation data.built", "change data.db"]);
    assert_eq!(verdicts("vault-neg-removal-during-replacement"), ["change block_interval", "noise path"]);
}
