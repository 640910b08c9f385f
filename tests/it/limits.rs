//! Hostile input, under a cap on memory: it ends in a refusal or an unknown value, and nothing outside is read.
#![cfg(target_os = "linux")]

use std::os::unix::fs::symlink;

use crate::support::{Run, Sandbox, TFCANON};

const MEMORY_KIB: u32 = 1 << 20;
const RANGE: &str = "locals {\n  r = range(1000)\n}\n";

/// The cap is on address space, of which each thread reserves much, so their number is fixed.
fn capped(sandbox: &Sandbox, args: &str) -> Run {
    let script = format!("ulimit -v {MEMORY_KIB} && ulimit -t 120 && exec \"$0\" {args}");
    let mut command = sandbox.command("sh");
    Run::of(command.args(["-c", &script, TFCANON]).env("RAYON_NUM_THREADS", "2").env("MALLOC_ARENA_MAX", "2"), b"")
}

fn role(name: &str, body: &str) -> String {
    format!("resource \"vault_pki_secret_backend_role\" \"{name}\" {{\n  {body}\n}}\n")
}

fn repeated(count: usize, text: impl Fn(usize) -> String) -> String {
    (0..count).map(text).collect()
}

fn nested(open: &str, middle: &str, close: &str) -> String {
    format!("{}{middle}{}", open.repeat(20_000), close.repeat(20_000))
}

/// Locals `l0` to `l{last}`, each made from the one before, for which `@` stands.
fn chain(first: &str, step: &str, last: usize) -> String {
    let links = repeated(last, |n| format!("l{} = {}\n", n + 1, step.replace('@', &format!("local.l{n}"))));
    format!("locals {{\nl0 = {first}\n{links}}}\n")
}

/// The addresses of the findings.
fn reported(sandbox: &Sandbox) -> Vec<String> {
    let findings = capped(sandbox, "check --format json").json();
    findings.as_array().unwrap().iter().map(|finding| finding["address"].as_str().unwrap().to_owned()).collect()
}

fn assert_refused(files: &[(&str, &str)], commands: &[&str], words: &str) {
    let sandbox = Sandbox::with(files);
    let before = sandbox.files();
    commands.iter().for_each(|command| _ = capped(&sandbox, command).exits(2).says(words));
    assert!(sandbox.files() == before);
}

const COMMANDS: [&str; 4] = ["fmt", "check", "fix", "json --resolve"];

#[test]
fn an_oversized_file_is_refused() {
    assert_refused(&[("main.tf", &"#".repeat((32 << 20) + 1))], &COMMANDS, "limit of 32 MiB");
    assert_refused(&[("main.tf", &"\n".repeat(5_000_000))], &["check"], "more tokens");
}

#[test]
fn a_file_that_alignment_would_blow_up_is_refused() {
    let text = format!("{} = 1\n{}", "a".repeat(1_000_000), repeated(20_000, |n| format!("b{n} = 1\n")));
    assert_refused(&[("a.tfvars", &text)], &["fmt", "fmt -check"], "would be larger than tfcanon's limit");
}

#[test]
fn deep_nesting_is_refused_in_every_kind_of_file() {
    let list = nested("[", "", "]");
    let values = [nested("(", "1", ")"), nested("{ a = ", "1", "}"), nested("\"${", "1", "}\""), nested("-", "1", "")];
    for text in values.iter().chain([&list]).map(|value| format!("a = {value}\n")).chain([nested("b {\n", "", "}\n")]) {
        assert_refused(&[("main.tf", &text)], &COMMANDS, "levels deep");
    }
    let (main, deep) = (("main.tf", &*role("a", "ttl = 1")), format!("exclude = {list}\n"));
    assert_refused(&[main, (".tfcanon.hcl", &deep)], &COMMANDS, "levels deep");
    assert_refused(&[main, (".tfcanon.hcl", "packs = [\"p\"]\n"), ("p/a.hcl", &deep)], &["check"], "levels deep");
    assert_refused(&[("a.tf.json", &format!("{{\"locals\": {{\"a\": {list}}}}}"))], &["json"], "levels deep");
    let modules = nested("{\"module_calls\": {\"a\": {\"module\": ", "{}", "}}}");
    let plan = format!("{{\"format_version\": \"1.2\", \"configuration\": {{\"root_module\": {modules}}}}}");
    assert_refused(&[main, ("plan.json", &plan)], &["plan plan.json"], "levels deep");
}

#[test]
fn a_deep_lock_file_says_nothing() {
    for lock in [nested("[", "", "]"), nested("1 + ", "1", "")] {
        let files = [("main.tf", &*role("a", "ttl = \"1h\"")), (".terraform.lock.hcl", &format!("a = {lock}\n"))];
        assert_eq!(reported(&Sandbox::with(&files)), ["vault_pki_secret_backend_role.a"]);
    }
}

#[test]
fn a_runaway_value_is_unknown_and_its_neighbour_is_reported_but_not_edited() {
    for (locals, value) in [
        (chain("\"1h\"", "[@, @]", 100), "local.l100"),
        (chain("\"1h\"", "\"${@}${@}\"", 100), "local.l100"),
        (RANGE.into(), "[for a in local.r : [for b in local.r : [for c in local.r : { c = c }]]]"),
        (String::new(), "length(range(1000000000000))"),
        (String::new(), "1e999999999 + 1"),
        (String::new(), "templatefile(\"${path.module}/self\", {})"),
    ] {
        let main = locals + &role("a", &format!("ttl = {value}")) + &role("b", "ttl = \"1h\"");
        let sandbox = Sandbox::with(&[("main.tf", &main), ("self", "${templatefile(\"self\", {})}h")]);
        assert_eq!(reported(&sandbox), ["vault_pki_secret_backend_role.b"], "{value}");
        capped(&sandbox, "fix").exits(0);
        // A value that Terraform refuses hides no reader. One that is past a limit may.
        let expected = if ["length", "1e", "templatefile"].iter().any(|it| value.starts_with(it)) {
            main.replace("ttl = \"1h\"", "ttl = \"3600\"")
        } else {
            main
        };
        assert!(sandbox.read("main.tf") == expected, "{value}");
        let shown = capped(&sandbox, "json --resolve --get vault_pki_secret_backend_role.a.ttl").exits(0).json();
        assert!(shown.to_string().contains("${"), "{value}");
    }
}

#[test]
fn a_long_chain_of_locals_does_not_overflow_the_stack() {
    let main = chain("\"1h\"", "@", 20_000) + &role("a", "ttl = local.l20000") + &role("b", "ttl = \"1h\"");
    let sandbox = Sandbox::with(&[("main.tf", &main)]);
    assert_eq!(reported(&sandbox), ["vault_pki_secret_backend_role.b"]);
    assert_eq!(capped(&sandbox, "json --resolve").exits(0).json()["locals"]["l1"], "1h");
}

#[test]
fn many_large_values_share_one_budget() {
    let value = "[for a in local.r : [for b in range(60) : { b = b }]]";
    let users = repeated(50, |n| {
        format!("locals {{\n  l{n} = {value}\n}}\n{}", role(&format!("r{n}"), &format!("ttl = local.l{n}")))
    });
    let sandbox = Sandbox::with(&[("main.tf", &format!("{RANGE}{users}{}", role("last", "ttl = \"1h\"")))]);
    assert_eq!(reported(&sandbox), ["vault_pki_secret_backend_role.last"]);
    let json = capped(&sandbox, "json --resolve --compact").exits(0).says("past tfcanon's limits").json();
    assert_eq!(json["resource"]["vault_pki_secret_backend_role"]["last"]["ttl"], "3600");
}

#[test]
fn huge_repetition_is_seen_as_one_instance() {
    let all = "flatten([for a in range(300) : local.r])";
    for repetition in ["count = 1e15".into(), format!("for_each = {all}")] {
        let sandbox = Sandbox::with(&[("main.tf", &(role("a", &format!("{repetition}\nttl = \"1h\"")) + RANGE))]);
        assert_eq!(reported(&sandbox).len(), 1, "{repetition}");
    }
}

#[test]
fn nested_dynamic_blocks_end() {
    let open = "dynamic \"network\" {\nfor_each = local.r\ncontent {\nmac_address = \"00:00:5e:00:53:ab\"\n";
    let main = format!("{RANGE}resource \"xenorchestra_vm\" \"a\" {{\n{}{}}}\n", open.repeat(6), "}\n}\n".repeat(6));
    capped(&Sandbox::with(&[("main.tf", &main)]), "check").exits(0).prints("");
}

#[test]
fn a_cycle_of_modules_is_followed_once() {
    let call = |source: &str| format!("module \"m\" {{\n  source = \"{source}\"\n}}\n");
    let files = [("main.tf", &*(call("./inner") + &role("a", "ttl = \"1h\""))), ("inner/main.tf", &call("../"))];
    assert_eq!(reported(&Sandbox::with(&files)), ["vault_pki_secret_backend_role.a"]);
}

#[test]
fn modules_that_fan_out_are_followed_only_so_far() {
    let sandbox = Sandbox::with(&[]);
    for level in 0..30 {
        let calls = repeated(4, |n| format!("module \"m{n}\" {{\n  source = \"../l{}\"\n}}\n", level + 1));
        sandbox.write(format!("l{level}/main.tf"), calls + &role("a", "ttl = var.ttl"));
    }
    sandbox.write("l0/more.tf", role("b", "ttl = \"1h\""));
    capped(&sandbox, "check l0").exits(3);
}

#[test]
fn a_module_that_uses_up_its_steps_is_refused() {
    let main = repeated(200, |n| role(&format!("r{n}"), "count = 240\n  ttl   = local.r")) + RANGE;
    assert_refused(&[("main.tf", &main)], &["fmt", "check", "fix"], "past tfcanon's limit on work");
}

#[test]
fn a_document_with_thousands_of_changes_is_fixed_in_full() {
    let roles = repeated(2_000, |n| format!("{{ name = \"r{n}\", elasticity_policies = [], k{n} = \"\" }},\n"));
    let body = format!("{{ name = \"a\", deployment = \"straight\", roles = [\n{roles}] }}");
    let main = format!(
        "resource \"opennebula_service_template\" \"a\" {{\ntemplate = jsonencode({{ TEMPLATE = {{ BODY = {body} }} }})\n}}\n"
    );
    let sandbox = Sandbox::with(&[("main.tf", &main)]);
    capped(&sandbox, "fix --provider opennebula=1.2.2").exits(0);
    let fixed = sandbox.read("main.tf");
    assert_eq!((fixed.matches("elasticity_policies").count(), fixed.matches("name = \"r").count()), (0, 2_000));
}

#[test]
fn a_pack_cannot_double_for_ever() {
    let pack = |definitions: &str, steps: &str| {
        format!(
            "format = 1\nsources = [\"hashicorp/vault\"]\n{definitions}model {{\nrule = \"value-spelling\"\n\
             resources = [\"vault_pki_secret_backend_role\"]\npaths = [\"name\"]\nwhy = \"A test.\"\n\
             evidence = \"https://example.com\"\nstored = [{steps}]\n}}\n"
        )
    };
    let (main, config) = (("main.tf", &*role("a", "name = \"a\"")), (".tfcanon.hcl", "packs = [\"p\"]\n"));
    let shapes = repeated(60, |n| {
        let field = format!("field \"a\" {{\ndefault = {{}}\nstored = [\"s{n}\", \"s{n}\"]\n}}\n");
        format!("shape \"s{}\" {{\nobject \"\" {{\n{field}}}\n}}\n", n + 1)
    });
    let shapes = pack(&format!("shape \"s0\" {{}}\n{shapes}"), "\"s60\"");
    assert_refused(&[main, config, ("p/a.hcl", &shapes)], &["check"], "more steps than tfcanon's limit");

    let twice = "spelling \"twice\" {\npattern = \"(.*)\"\nreplacement = \"$1$1$1$1$1$1$1$1\"\n}\n";
    let sandbox = Sandbox::with(&[main, config, ("p/a.hcl", &pack(twice, &"\"twice\", ".repeat(60)))]);
    assert_eq!(reported(&sandbox), ["vault_pki_secret_backend_role.a"]);
}

/// A repository `repo`, beside files in which every line holds the word `hidden` or the duration `77h`.
fn repository_beside_secrets() -> Sandbox {
    Sandbox::with(&[
        ("repo/.git/config", "77h"),
        ("repo/main.tf", &role("a", "ttl = \"3600\"")),
        ("outside/ttl", "77h"),
        ("outside/a.tfvars", "hidden hidden\n"),
        ("outside/a.hcl", "hidden hidden\n"),
        ("outside/main.tf", "output \"hidden\" { value = \"77h\" }\n"),
    ])
}

fn assert_discreet(sandbox: &Sandbox, command: &str) -> Run {
    let run = capped(sandbox, &format!("{command} repo"));
    let said = format!("{}{}", run.stdout, run.stderr);
    assert!(!["hidden hidden", "77h", "277200"].iter().any(|secret| said.contains(secret)), "{said}");
    run
}

/// The known values are Terraform's. In a circle, it goes on until the system refuses.
#[test]
fn fileset_enters_links_but_for_those_that_lead_out_or_in_a_circle() {
    let sandbox = repository_beside_secrets();
    for file in ["src/m.py", "lib/in/u.py", "loop/a", "open/a"] {
        sandbox.write(format!("repo/{file}"), "");
    }
    for (target, link) in [("../lib", "src/lib"), (".", "loop/self"), ("../../outside", "open/door")] {
        symlink(target, sandbox.path("repo").join(link)).unwrap();
    }
    let calls = r#"fileset("src", "**"), fileset("loop", "*"), fileset("loop", "**"), fileset("open", "**")"#;
    sandbox.write("repo/more.tf", format!("output \"found\" {{\n  value = [{calls}]\n}}\n"));
    let found = &assert_discreet(&sandbox, "json --instances").exits(0).json()["outputs"]["found"]["value"];
    let expected = serde_json::json!([
        ["lib/in/u.py", "m.py"],
        ["a"],
        r#"${fileset("loop", "**")}"#,
        r#"${fileset("open", "**")}"#
    ]);
    assert_eq!(*found, expected);
}

#[test]
fn source_reads_nothing_outside_the_repository_and_no_fifo() {
    let sandbox = repository_beside_secrets();
    symlink("../outside", sandbox.path("repo/door")).unwrap();
    symlink("/dev/zero", sandbox.path("repo/zero")).unwrap();
    Run::of(sandbox.command("mkfifo").args(["repo/fifo", "repo/.terraform.lock.hcl"]), b"").exits(0);
    let absolute = sandbox.path("outside/ttl").display().to_string();
    let paths =
        ["../outside/ttl", "${path.module}/../outside/ttl", &absolute, "door/ttl", ".git/config", "fifo", "zero"];
    let reads = repeated(paths.len(), |n| {
        role(&format!("r{n}"), &format!("ttl = file(\"{0}\")\nmax_ttl = templatefile(\"{0}\", {{}})", paths[n]))
    });
    let calls = repeated(2, |n| {
        let call = format!("module \"m{n}\" {{\n  source = \"{}\"\n}}\n", ["../outside", "./door"][n]);
        call + &role(&format!("m{n}"), &format!("ttl = module.m{n}.hidden"))
    });
    sandbox.write("repo/more.tf", reads + &calls);
    assert_discreet(&sandbox, "check").exits(0);
    assert_discreet(&sandbox, "json --resolve").exits(0);
}

#[test]
fn a_link_out_of_the_repository_is_not_read() {
    for (link, target) in
        [("b.tf", "a.tfvars"), ("b.tfvars", "a.tfvars"), (".tfcanon.hcl", "a.hcl"), (".gitignore", "ttl")]
    {
        let sandbox = repository_beside_secrets();
        symlink(format!("../outside/{target}"), sandbox.path("repo").join(link)).unwrap();
        assert_discreet(&sandbox, "check").exits(2).says("leads out of the repository");
    }
}

#[test]
fn packs_come_from_outside_only_by_the_users_own_configuration() {
    let sandbox = repository_beside_secrets();
    symlink("../outside", sandbox.path("repo/door")).unwrap();
    for folder in ["door", "../outside"] {
        sandbox.write("repo/.tfcanon.hcl", format!("packs = [\"{folder}\"]\n"));
        assert_discreet(&sandbox, "check").exits(2).says("no folder inside the repository");
    }
    capped(&sandbox, "check repo --config repo/.tfcanon.hcl").exits(2).says("hidden hidden");
}
