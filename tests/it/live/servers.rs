//! Throw-away servers on loopback.

use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::support::{Run, Sandbox, tool};

/// A server that lives as long as this value.
pub struct Server {
    processes: Vec<Child>,
    pub environment: Vec<(&'static str, String)>,
    _folder: Sandbox,
}

impl Drop for Server {
    fn drop(&mut self) {
        for process in self.processes.iter_mut().rev() {
            _ = process.kill();
            _ = process.wait();
        }
    }
}

fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

impl Server {
    fn start(
        commands: impl IntoIterator<Item = Command>,
        folder: Sandbox,
        port: u16,
        environment: Vec<(&'static str, String)>,
        probe: &[&str],
    ) -> Self {
        let spawn =
            |mut it: Command| it.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let server = Self { processes: commands.into_iter().map(spawn).collect(), environment, _folder: folder };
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

    pub fn vault() -> Self {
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
        Self::start([command], folder, port, environment, &["vault", "secrets", "list"])
    }

    /// An emulator of AWS. The variables send every request there, and turn the look-up of instance metadata off.
    pub fn moto() -> Self {
        let (folder, port) = (Sandbox::with(&[]), free_port());
        let mut command = folder.command(tool("moto_server"));
        command.args(["-H", "127.0.0.1", "-p", &port.to_string()]);
        command.envs([("MOTO_EC2_LOAD_DEFAULT_AMIS", "false"), ("MOTO_PORT", &port.to_string())]);
        let url = format!("http://127.0.0.1:{port}");
        let environment = [
            ("AWS_ENDPOINT_URL", &*url),
            ("AWS_ACCESS_KEY_ID", "made-up"),
            ("AWS_SECRET_ACCESS_KEY", "made-up"),
            ("AWS_REGION", "us-east-1"),
            ("AWS_MAX_ATTEMPTS", "2"),
            ("AWS_EC2_METADATA_DISABLED", "true"),
        ];
        command.envs(environment);
        let environment = environment.map(|(name, value)| (name, value.to_owned())).into();
        Self::start([command], folder, port, environment, &["curl", "-sf", &format!("{url}/moto-api/")])
    }

    /// An API server with no controllers and no nodes.
    pub fn kubernetes() -> Self {
        let (folder, port) = (Sandbox::with(&[("tokens.csv", "made-up,admin,1,system:masters\n")]), free_port());
        let with_words = |program, words: &str| {
            let mut command = folder.command(tool(program));
            command.args(words.split_whitespace());
            command
        };
        Run::of(&mut with_words("openssl", "genrsa -out accounts.key 2048"), b"").exits(0);
        let [client, peer] = [free_port(), free_port()].map(|port| format!("http://127.0.0.1:{port}"));
        let url = format!("https://127.0.0.1:{port}");
        let etcd = format!(
            "--data-dir etcd --listen-client-urls {client} --advertise-client-urls {client} --listen-peer-urls {peer}
             --initial-advertise-peer-urls {peer} --initial-cluster default={peer}"
        );
        let api = format!(
            "--etcd-servers {client} --bind-address 127.0.0.1 --advertise-address 127.0.0.1 --secure-port {port}
             --endpoint-reconciler-type none --cert-dir . --authorization-mode RBAC --token-auth-file tokens.csv
             --service-account-issuer {url} --service-account-key-file accounts.key
             --service-account-signing-key-file accounts.key --service-cluster-ip-range 10.96.0.0/16
             --disable-admission-plugins ServiceAccount,StorageObjectInUseProtection"
        );
        let (commands, certificate) =
            ([with_words("etcd", &etcd), with_words("kube-apiserver", &api)], folder.path("apiserver.crt"));
        let (header, ready) = ("Authorization: Bearer made-up", format!("{url}/readyz"));
        let probe = ["curl", "-sf", "--cacert", certificate.to_str().unwrap(), "-H", header, &ready];
        let environment = vec![("KUBE_HOST", url), ("KUBE_TOKEN", "made-up".into())];
        let mut server = Self::start(commands, folder, port, environment, &probe);
        server.environment.push(("KUBE_CLUSTER_CA_CERT_DATA", std::fs::read_to_string(certificate).unwrap()));
        server
    }

    pub fn postgresql() -> Self {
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
            [command],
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
