//! Wall time and peak memory of the real program. docs/performance.md has the figures.
//!
//! `cargo bench --bench speed -- [CASE...]`, where a case is `tree`, `scaling`, `many-files`, `one-file`, `plan`,
//! `instances`, `diff` or a folder.

use std::fmt::Write as _;
use std::fs;
use std::io::{BufWriter, Write as _};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::json;

const TFCANON: &str = env!("CARGO_BIN_EXE_tfcanon");

fn main() {
    let mut cases: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    if cases.is_empty() {
        cases = ["tree", "scaling", "many-files", "one-file", "plan", "instances", "diff"].map(Into::into).into();
    }
    for case in cases {
        let scratch = tempfile::tempdir().unwrap();
        println!("{case}");
        match case.as_str() {
            "tree" => tree(&generated_tree(scratch.path(), 3_000)),
            "scaling" => scaling(scratch.path()),
            "many-files" => {
                _ = measure(
                    "fmt --check, 100,000 files",
                    1,
                    &[TFCANON, "fmt", "--check", &generated_tree(scratch.path(), 100_000)],
                )
            }
            "one-file" => one_file(scratch.path()),
            "plan" => plan(scratch.path()),
            "instances" => instances(scratch.path()),
            "diff" => diff(scratch.path()),
            folder => tree(folder),
        }
    }
}

/// Prints the median time and the peak memory, and returns the seconds. A program that is missing is left out.
fn measure(label: &str, runs: usize, argv: &[&str]) -> f64 {
    let quiet = |command: &mut Command| {
        command.env("CHECKPOINT_DISABLE", "1").stdout(Stdio::null()).stderr(Stdio::null()).status()
    };
    let timed = |_| {
        let start = Instant::now();
        quiet(Command::new(argv[0]).args(&argv[1..])).ok().map(|_| start.elapsed().as_secs_f64())
    };
    let Some(mut seconds) = (0..runs).map(timed).collect::<Option<Vec<f64>>>() else { return f64::NAN };
    seconds.sort_by(f64::total_cmp);
    let report = tempfile::NamedTempFile::new().unwrap();
    _ = quiet(Command::new("time").args(["-f", "%M", "-o"]).arg(report.path()).args(argv));
    let kibibytes = fs::read_to_string(report.path()).unwrap().lines().last().and_then(|line| line.parse::<f64>().ok());
    let memory = kibibytes.map_or("(memory needs GNU time)".into(), |size| format!("{:7.1} MB", size * 1024.0 / 1e6));
    println!("  {label:<44} {:9.1} ms {memory}", seconds[runs / 2] * 1e3);
    seconds[runs / 2]
}

fn tree(folder: &str) {
    measure("find and cat", 5, &["find", folder, "-name", "*.tf", "-type", "f", "-exec", "cat", "{}", "+"]);
    measure("tfcanon fmt --check", 5, &[TFCANON, "fmt", "--check", folder]);
    measure("tfcanon fmt --check --layout-only", 5, &[TFCANON, "fmt", "--check", "--layout-only", folder]);
    measure("tfcanon check", 5, &[TFCANON, "check", folder]);
    let (newest, oldest) =
        ("aws=6,azurerm=5,google=7,helm=3,kubernetes=3", "aws=4,azurerm=3,google=5,helm=2,kubernetes=2");
    let migrate = [TFCANON, "migrate", "--check", "--rename-types", "--to", newest, "--provider", oldest, folder];
    measure("tfcanon migrate --check, every major", 5, &migrate);
    measure("terraform fmt -check -recursive", 3, &["terraform", "fmt", "-check", "-recursive", folder]);
    measure("tfcanon json --recursive", 3, &[TFCANON, "json", "--recursive", folder]);
    measure(
        "hcl2json, once for each folder",
        1,
        &["find", folder, "-name", "*.tf", "-type", "f", "-execdir", "hcl2json", "{}", "+"],
    );
}

fn machine(number: usize) -> String {
    format!("resource \"xenorchestra_vm\" \"r{number}\" {{\nnetwork {{\nmac_address = \"00-00-5E-00-53-AB\"\n}}\n}}\n")
}

fn resource(number: usize) -> String {
    format!("resource \"a_b\" \"r{number}\" {{\nx = \"v-${{var.name}}\" # note\nlong_name = [{number}]\n}}\n")
}

/// Modules of ten files of about 2 kB. One module in ten has something to fix.
fn generated_tree(root: &Path, files: usize) -> String {
    for number in 0..files {
        let folder = root.join(format!("team{}/module{}", number / 1_000, number / 10));
        fs::create_dir_all(&folder).unwrap();
        let mut text: String = (0..28).map(|inner| resource(number * 28 + inner)).collect();
        text.extend((number % 100 == 0).then(|| machine(number)));
        fs::write(folder.join(format!("file{number}.tf")), text).unwrap();
    }
    root.to_str().unwrap().into()
}

/// An edit makes tfcanon search the whole repository for callers. Here 20 roots call the edited module.
fn one_file(root: &Path) {
    generated_tree(root, 20_000);
    fs::create_dir(root.join(".git")).unwrap();
    for number in 0..20 {
        let folder = root.join(format!("envs/{number}"));
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("main.tf"), "module \"m\" {\n  source = \"../../team0/module0\"\n}\n").unwrap();
    }
    for (label, name) in [("with a fix", "team0/module0/file0.tf"), ("with none", "team0/module1/file10.tf")] {
        let path = root.join(name);
        measure(
            &format!("fmt of one file in 20,000, {label}"),
            5,
            &[TFCANON, "fmt", "--check", path.to_str().unwrap()],
        );
    }
}

fn scaling(root: &Path) {
    let keys = |count: usize| {
        (0..count).fold("locals {\na = jsonencode({\n".to_owned(), |text, key| text + &format!("k{key} = {key}\n"))
            + "})\n}\n"
    };
    let shapes: [(&str, &dyn Fn(usize) -> String); 3] = [
        ("resources", &|count| (0..count).map(resource).collect()),
        ("keys", &keys),
        ("fixes", &|count| (0..count).map(machine).collect()),
    ];
    for (shape, make) in shapes {
        for command in [&["fmt", "--check"][..], &["json"]] {
            let [one, ten] = [5_000, 50_000].map(|count| {
                fs::write(root.join("main.tf"), make(count)).unwrap();
                measure(
                    &format!("{}, {count} {shape}", command[0]),
                    3,
                    &[&[TFCANON], command, &[root.to_str().unwrap()]].concat(),
                )
            });
            println!("  {:>44} {:9.1} times", "cost", ten / one);
        }
    }
}

/// 200 MB, in which one resource in ten has noise, and then one in which all of them change.
fn plan(root: &Path) {
    const RESOURCES: usize = 20_000;
    let mut source = String::new();
    (0..RESOURCES).for_each(|number| {
        _ = writeln!(source, "resource \"vault_pki_secret_backend_role\" \"r{number}\" {{\n  ttl = \"1h\"\n}}")
    });
    fs::write(root.join("main.tf"), source).unwrap();
    for every in [10, 1] {
        let values = |ttl: &str| {
            let mut values = json!({"ttl": ttl});
            (0..54).for_each(|key| values[format!("attribute_{key}")] = json!(["a value of some length", key]));
            values
        };
        let (written, stored) = (values("1h").to_string(), values("3600").to_string());
        let list = |entry: &dyn Fn(&str, usize) -> String| {
            let head = |number| {
                format!(
                    r#""address":"vault_pki_secret_backend_role.r{number}","mode":"managed","type":"vault_pki_secret_backend_role","name":"r{number}""#
                )
            };
            (0..RESOURCES).map(|number| entry(&head(number), number)).collect::<Vec<_>>().join(",")
        };
        let state = list(&|head, _| format!(r#"{{{head},"values":{written}}}"#));
        let changes = list(&|head, number| {
            let (action, before) = if number % every == 0 { ("update", &stored) } else { ("no-op", &written) };
            format!(r#"{{{head},"change":{{"actions":["{action}"],"before":{before},"after":{written}}}}}"#)
        });
        let path = root.join("plan.json");
        let mut file = BufWriter::new(fs::File::create(&path).unwrap());
        let module = format!(r#"{{"root_module":{{"resources":[{state}]}}}}"#);
        write!(file, r#"{{"format_version":"1.2","planned_values":{module},"resource_changes":[{changes}],"prior_state":{{"values":{module}}}}}"#).unwrap();
        drop(file);
        let label = format!("plan, {} MB, {} updates", path.metadata().unwrap().len() / 1_000_000, RESOURCES / every);
        measure(&label, 3, &[TFCANON, "plan", path.to_str().unwrap(), root.to_str().unwrap()]);
    }
}

/// Calls of a module that makes ten instances, half of them through a module of its own.
fn instances(root: &Path) {
    let module = |count: usize, more: &str| {
        format!(
            "variable \"name\" {{}}\nresource \"terraform_data\" \"part\" {{\n  count = {count}\n  \
             input = {{ name = format(\"%s-%02d\", var.name, count.index), net = cidrsubnet(\"10.0.0.0/16\", 8, count.index) }}\n}}\n\
             output \"ids\" {{\n  value = terraform_data.part[*].id\n}}\n{more}"
        )
    };
    fs::create_dir_all(root.join("outer/inner")).unwrap();
    fs::write(root.join("outer/inner/main.tf"), module(5, "")).unwrap();
    fs::write(
        root.join("outer/main.tf"),
        module(5, "module \"inner\" {\n  source = \"./inner\"\n  name = var.name\n}\n"),
    )
    .unwrap();
    let folder = root.to_str().unwrap();
    let write_root = |calls: usize| {
        let call =
            format!("module \"m\" {{\n  source = \"./outer\"\n  count = {calls}\n  name = \"m${{count.index}}\"\n}}\n");
        fs::write(root.join("main.tf"), call + "output \"ids\" {\n  value = module.m[*].ids\n}\n").unwrap();
    };
    let [one, ten, hundred] = [100, 1_000, 10_000].map(|calls| {
        write_root(calls);
        measure(&format!("json --instances, {} instances", calls * 10), 5, &[TFCANON, "json", "--instances", folder])
    });
    println!("  {:>44} {:9.1} and {:.1} times", "cost", ten / one, hundred / ten);
    write_root(100);
    let in_root = |script| ["sh", "-c", script, "sh", folder];
    if Command::new("sh")
        .args(&in_root("cd \"$1\" && terraform init")[1..])
        .env("CHECKPOINT_DISABLE", "1")
        .output()
        .is_ok_and(|it| it.status.success())
    {
        let planned = measure(
            "terraform plan and show -json, 1000 instances",
            3,
            &in_root("cd \"$1\" && terraform plan -out=plan && terraform show -json plan"),
        );
        println!("  {:>44} {:9.1} times", "tfcanon is faster by", planned / one);
    }
}

/// A change to a module that makes five aws resources, in a stack with 100 or more calls of it.
///
/// With `AWS_ENDPOINT_URL` at an emulator such as moto, the smallest stack is applied there, and Terraform plans the change.
fn diff(root: &Path) {
    const MODULE: &str = r#"variable "name" {}
resource "aws_sqs_queue" "jobs" {
  name = "${var.name}-jobs"
}
resource "aws_cloudwatch_log_group" "worker" {
  name              = "/shop/${var.name}"
  retention_in_days = 14
}
resource "aws_iam_role" "worker" {
  name               = var.name
  path               = "/shop/"
  assume_role_policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ecs-tasks.amazonaws.com" } }] })
}
resource "aws_iam_role_policy" "read" {
  role   = aws_iam_role.worker.id
  policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "sqs:ReceiveMessage", Resource = aws_sqs_queue.jobs.arn }] })
}
resource "aws_ssm_parameter" "role" {
  name  = "/shop/${var.name}/role"
  type  = "String"
  value = aws_iam_role.worker.arn
}
"#;
    let folder = root.to_str().unwrap();
    let shell = |script: &str| {
        let mut command = Command::new("sh");
        command
            .args(["-c", script])
            .current_dir(root)
            .env("CHECKPOINT_DISABLE", "1")
            .env("AWS_EC2_METADATA_DISABLED", "true");
        let output = command.output().unwrap();
        assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
    };
    let (module, has_emulator) = (root.join("service/main.tf"), std::env::var_os("AWS_ENDPOINT_URL").is_some());
    fs::create_dir(root.join("service")).unwrap();
    fs::write(root.join(".gitignore"), ".terraform*\n*.tfstate*\n").unwrap();
    let mut planned = f64::NAN;
    let [one, ten, hundred] = [100, 1_000, 10_000].map(|calls| {
        let provider =
            "provider \"aws\" {\n  skip_credentials_validation = true\n  skip_metadata_api_check = true\n}\n";
        let call = format!(
            "module \"service\" {{\n  source = \"./service\"\n  count = {calls}\n  name = \"s${{count.index}}\"\n}}\n"
        );
        fs::write(root.join("main.tf"), provider.to_owned() + &call).unwrap();
        fs::write(&module, MODULE).unwrap();
        shell("git init -q && git add . && git -c user.name=bench -c user.email=bench@example.com commit -qm Stack");
        let is_applied = has_emulator && calls == 100;
        if is_applied {
            shell("terraform init && terraform apply -auto-approve -parallelism=100");
        }
        fs::write(&module, MODULE.replace("\"/shop/\"", "\"/store/\"").replace("= 14", "= 30")).unwrap();
        if is_applied {
            let plan = ["terraform", &format!("-chdir={folder}"), "plan", "-refresh=false"];
            shell("terraform plan -refresh=false -no-color | grep '^Plan: 200 to add, 200 to change, 200 to destroy'");
            planned = measure("terraform plan -refresh=false, 500 instances", 3, &plan);
            shell("rm -r .terraform* terraform.tfstate*");
        }
        let label = format!("diff --base --instances, {} instances", calls * 5);
        measure(&label, 5, &[TFCANON, "diff", "--base", "HEAD", "--instances", folder])
    });
    println!("  {:>44} {:9.1} and {:.1} times", "cost", ten / one, hundred / ten);
    if has_emulator {
        println!("  {:>44} {:9.1} times", "tfcanon is faster by", planned / one);
    }
}
