//! The whole loop with real Terraform and OpenTofu, real providers, and real servers on loopback.

use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::support::{Run, Sandbox, TFCANON, corpus, tool};

const PROGRAMS: [&str; 2] = ["terraform", "tofu"];

/// A server that lives as long as this value.
struct Server {
    process: Child,
    environment: Vec<(&'static str, String)>,
    _folder: Sandbox,
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

impl Server {
    fn start(
        mut command: Command,
        folder: Sandbox,
        port: u16,
        environment: Vec<(&'static str, String)>,
        probe: &[&str],
    ) -> Self {
        let process = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let server = Self { process, environment, _folder: folder };
        let answers = || {
            let mut probing = Command::new(tool(probe[0]));
            TcpStream::connect(("127.0.0.1", port)).is_ok()
                && probing.args(&probe[1..]).envs(server.environment.clone()).output().unwrap().status.success()
        };
        let is_up = (0..600).any(|_| {
            answers() || {
                std::thread::sleep(Duration::from_millis(200));
                false
            }
        });
        assert!(is_up, "the server did not answer {}", probe[0]);
        server
    }

    fn vault() -> Self {
        let (folder, port) = (Sandbox::with(&[]), free_port());
        let mut command = folder.command(tool("vault"));
        command.args([
            "server",
            "-dev",
            "-dev-no-store-token",
            "-dev-root-token-id=made-up",
            &format!("-dev-listen-address=127.0.0.1:{port}"),
        ]);
        let environment = vec![
            ("VAULT_ADDR", format!("http://127.0.0.1:{port}")),
            ("VAULT_TOKEN", "made-up".into()),
            // Its database plugins would otherwise ask cloud metadata services where they run.
            ("SNOWFLAKE_DISABLE_PLATFORM_DETECTION", "true".into()),
            ("AWS_EC2_METADATA_DISABLED", "true".into()),
        ];
        command.envs(environment.clone());
        Self::start(command, folder, port, environment, &["vault", "secrets", "list"])
    }

    fn postgresql() -> Self {
        let (folder, port) = (Sandbox::with(&[]), free_port());
        let init = ["-D", "data", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale", "C", "--no-sync"];
        Run::of(unprivileged(&folder, "initdb").args(init), b"").exits(0);
        let mut command = unprivileged(&folder, "postgres");
        command.args([
            "-D",
            "data",
            "-h",
            "127.0.0.1",
            "-p",
            &port.to_string(),
            "-k",
            "",
            "-c",
            "fsync=off",
            "-c",
            "timezone=UTC",
        ]);
        let environment =
            [("PGHOST", "127.0.0.1"), ("PGPORT", &port.to_string()), ("PGUSER", "postgres"), ("PGSSLMODE", "disable")];
        Self::start(
            command,
            folder,
            port,
            environment.map(|(name, value)| (name, value.to_owned())).into(),
            &["pg_isready"],
        )
    }
}

/// PostgreSQL refuses to run as root.
fn unprivileged(folder: &Sandbox, program: &str) -> Command {
    let mut command = folder.command(tool(program));
    #[cfg(unix)]
    {
        use std::os::unix::{fs, fs::MetadataExt, process::CommandExt};
        const NOBODY: u32 = 65534;
        if matches!(folder.root().metadata().unwrap().uid(), 0 | NOBODY) {
            fs::chown(folder.root(), Some(NOBODY), Some(NOBODY)).unwrap();
            command.uid(NOBODY).gid(NOBODY);
        }
    }
    command
}

/// An applied module.
struct Project<'a> {
    sandbox: Sandbox,
    program: &'a str,
    environment: &'a [(&'static str, String)],
}

impl<'a> Project<'a> {
    fn applied(sandbox: Sandbox, program: &'a str, environment: &'a [(&'static str, String)]) -> Self {
        let project = Self { sandbox, program, environment };
        project.terraform(&["init"]).exits(0);
        project.terraform(&["apply", "-auto-approve"]).exits(0);
        project
    }

    fn of_case(case: &str, program: &'a str, server: &'a Server) -> Self {
        Self::applied(Sandbox::copy_of(&corpus("drift").join(case).join("input")), program, &server.environment)
    }

    fn terraform(&self, args: &[&str]) -> Run {
        let mut command = self.sandbox.command(tool(self.program));
        Run::of(
            command.args([args[0], "-no-color", "-input=false"]).args(&args[1..]).envs(self.environment.to_vec()),
            b"",
        )
    }

    /// Exits with 0 for an empty plan, and with 2 for any other.
    fn plan(&self, file: &str) -> Run {
        self.terraform(&["plan", "-detailed-exitcode", "-out", file])
    }

    fn tfcanon(&self, args: &[&str]) -> Run {
        Run::of(self.sandbox.command(TFCANON).args(args).envs(self.environment.to_vec()), b"")
    }

    fn is_quieted_by_its_plan(&self) {
        self.plan("first").exits(2);
        self.tfcanon(&["plan", "first"]).exits(3);
        self.tfcanon(&["fix", "--plan", "first"]).exits(0);
        self.plan("last").exits(0);
        self.tfcanon(&["plan", "last"]).exits(0);
    }

    fn is_quieted_without_packs(&self) {
        self.plan("first").exits(2);
        self.terraform(&["apply", "first"]).exits(0);
        self.plan("second").exits(2);
        self.tfcanon(&["fix", "--plan", "first", "--again", "second", "--no-builtin-packs"]).exits(0);
        self.plan("last").exits(0);
    }
}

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
