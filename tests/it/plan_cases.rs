//! `plan` and `fix --plan` on the plans in corpus/drift, which real providers made.

use std::path::Path;

use crate::support::{Run, Sandbox, comments, corpus, files_in};

/// What the general equivalences fix with the help of a second plan.
const FIXED_WITHOUT_PACKS: [&str; 17] = [
    "aws-launch-template-empty-block",
    "aws-timestamp-tag",
    "kubernetes-quantity-map",
    "postgresql-valid-until",
    "vault-host-cidr-old-provider",
    "vault-json-empty-dropped",
    "vault-json-heredoc",
    "vault-ldap-url-case",
    "vault-pem-trailing-newline",
    "vault-pki-not-before",
    "vault-pki-ttl",
    "vault-policy-case-set",
    "vault-quota-trailing-slash",
    "vault-sensitive-ttl",
    "vault-ttl-for-each",
    "vault-ttl-module-tfvars",
    "aws-cognito-empty-block",
];

fn cases() -> Vec<String> {
    let folders =
        std::fs::read_dir(corpus("drift")).unwrap().map(|entry| entry.unwrap()).filter(|entry| entry.path().is_dir());
    folders.map(|entry| entry.file_name().into_string().unwrap()).collect()
}

fn folder(case: &str) -> std::path::PathBuf {
    corpus("drift").join(case)
}

fn input(case: &str) -> Sandbox {
    Sandbox::copy_of(&folder(case).join("input"))
}

/// Runs `command` followed by the case's plan, with its second plan if there is one.
fn run(sandbox: &Sandbox, case: &str, command: &[&str], options: &[&str]) -> Run {
    let (plan, again) = (folder(case).join("plan.json"), folder(case).join("plan-after-reapply.json"));
    let again = if again.exists() { vec!["--again", again.to_str().unwrap()] } else { Vec::new() };
    sandbox.run(&[command, &[plan.to_str().unwrap()], &again, options].concat())
}

fn assert_fixed(sandbox: &Sandbox, case: &str) {
    let (expected, overlay) = (input(case), folder(case).join("fixed"));
    if !overlay.exists() {
        return assert!(sandbox.files() == expected.files(), "{case} was edited");
    }
    assert_eq!(comments(&sandbox.files()), comments(&expected.files()), "{case} lost a comment");
    files_in(&overlay).iter().for_each(|(path, bytes)| expected.write(path, bytes));
    for path in expected.files().keys().filter(|path| path.extension().is_some_and(|suffix| suffix != "pub")) {
        let meaning =
            |sandbox: &Sandbox| sandbox.run(&["json", "--as-written", path.to_str().unwrap()]).exits(0).stdout;
        assert_eq!(meaning(sandbox), meaning(&expected), "{case}: {}", path.display());
    }
    sandbox.run(&["fmt", "--layout-only", "--check"]).exits(0);
}

#[test]
fn each_recorded_plan_gets_its_fix_or_none() {
    for case in cases() {
        let sandbox = input(&case);
        run(&sandbox, &case, &["fix", "--plan"], &[]).exits(0);
        assert_fixed(&sandbox, &case);
        let once = sandbox.files();
        run(&sandbox, &case, &["fix", "--plan"], &[]).exits(0);
        assert!(sandbox.files() == once, "{case}: a second run edits again");
    }
}

#[test]
fn the_general_path_fixes_spellings_and_touches_no_real_change() {
    for case in cases()
        .iter()
        .filter(|case| FIXED_WITHOUT_PACKS.contains(&case.as_str()) || !folder(case).join("fixed").exists())
    {
        let sandbox = input(case);
        run(&sandbox, case, &["fix", "--plan"], &["--no-builtin-packs"]).exits(0);
        assert_fixed(&sandbox, case);
    }
}

#[test]
fn without_a_pack_or_a_second_plan_nothing_is_edited() {
    for case in FIXED_WITHOUT_PACKS.iter().filter(|case| **case != "aws-timestamp-tag") {
        let (sandbox, plan) = (input(case), folder(case).join("plan.json"));
        sandbox.run(&["fix", "--plan", plan.to_str().unwrap(), "--no-builtin-packs"]).exits(0).says("lookalike");
        assert!(sandbox.files() == input(case).files(), "{case}");
    }
}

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

fn differences(case: &str) -> Vec<serde_json::Value> {
    let report = run(&input(case), case, &["plan"], &["--format", "json"]).json();
    report["resources"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|it| it["differences"].as_array().unwrap().clone())
        .collect()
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
    for case in cases() {
        for found in differences(&case).into_iter().filter(|it| it["verdict"] == "knock-on") {
            assert!(found["cause"] == "follows" && found["related"][0]["attribute"].is_string(), "{case}: {found}");
        }
    }
}
