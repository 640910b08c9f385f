//! Plans of real providers, and the fixes that empty them.

use super::*;

#[test]
#[ignore = "needs terraform and vault"]
fn fmt_alone_empties_a_noisy_vault_plan() {
    let vault = Server::vault();
    for case in ["vault-pki-ttl", "vault-policy-case-set", "vault-ttl-for-each"] {
        let project = Project::of_case(case, "terraform", &vault);
        project.plan("noisy").exits(2);
        project.tfcanon(&["fmt"]).exits(0);
        project.plan("quiet").exits(0);
    }
}

#[test]
#[ignore = "needs terraform, tofu and vault"]
fn a_saved_plan_quiets_vault() {
    for program in PROGRAMS {
        let vault = Server::vault();
        Project::of_case("vault-ttl-module-tfvars", program, &vault).is_quieted_by_its_plan();
        Project::of_case("vault-quota-trailing-slash", program, &vault).is_quieted_by_its_plan();
        Project::of_case("vault-json-heredoc", program, &vault).is_quieted_without_packs();
    }
}

#[test]
#[ignore = "needs terraform, tofu and postgresql"]
fn a_saved_plan_quiets_postgresql() {
    for program in PROGRAMS {
        let postgresql = Server::postgresql();
        Project::of_case("postgresql-function-types", program, &postgresql).is_quieted_by_its_plan();
        Project::of_case("postgresql-valid-until", program, &postgresql).is_quieted_without_packs();
    }
}

/// A checksum stands in for an image that moves, and `terraform_data` for the machine.
#[test]
#[ignore = "needs terraform, tofu and the archive provider"]
fn a_saved_plan_tells_a_moved_lookup_from_an_edited_one() {
    let source = "data \"archive_file\" \"image\" {\n  type        = \"zip\"\n  source_file = \"one.txt\"\n  output_path = \"image.zip\"\n}\n\n\
        resource \"terraform_data\" \"machine\" {\n  triggers_replace = data.archive_file.image.output_sha\n}\n";
    let pack = "sources = [\"builtin/terraform\"]\nimage {\n  resources = [\"terraform_data\"]\n  paths = [\"triggers_replace\"]\n  \
        effect = \"replace\"\n  why = \"\"\n  evidence = \"\"\n}\n";
    for program in PROGRAMS {
        let files = [
            ("main.tf", source),
            ("one.txt", "1"),
            ("two.txt", "2"),
            ("packs/own.hcl", pack),
            (".tfcanon.hcl", "packs = [\"packs\"]\n"),
        ];
        let project = Project::applied(Sandbox::with(&files), program, &[]);
        let edited = source.replace("one.txt", "two.txt");
        project.sandbox.write("main.tf", &edited);
        project.plan("edited").exits(2);
        assert!(project.tfcanon(&["plan", "edited"]).stdout.contains("because of `triggers_replace` (change)"));
        project.tfcanon(&["fix", "--plan", "edited"]).exits(0);
        assert_eq!(project.sandbox.read("main.tf"), edited);

        project.sandbox.write("main.tf", source);
        project.sandbox.write("one.txt", "newer");
        project.is_quieted_by_its_plan();
    }
}
