//! A running provider. It gets an environment of its own, in which every way out leads to the mock.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use tokio::runtime::Runtime;
use tonic::client::Grpc;
use tonic::transport::{Channel, Endpoint};
use tonic_prost::ProstCodec;

use crate::mock::Mock;
use crate::profile::Profile;
use crate::protocol::Empty;

const COOKIE: &str = "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2";

/// A call that takes longer has stalled.
const PATIENCE: Duration = Duration::from_secs(90);

pub struct Plugin {
    _process: Process,
    client: Grpc<Channel>,
    runtime: Runtime,
    pub protocol_version: u8,
}

struct Process(Child);

#[derive(Clone, Copy)]
pub enum Method {
    Schema,
    Configure,
    Validate,
    Plan,
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

impl Plugin {
    pub fn start(binary: &Path, scratch: &Path, mock: &Mock, profile: &Profile) -> Result<Self> {
        let mut command = Command::new(binary);
        command.current_dir(scratch).env_clear().envs(&profile.environment);
        command.env("TF_PLUGIN_MAGIC_COOKIE", COOKIE).env("PLUGIN_PROTOCOL_VERSIONS", "5,6");
        command.envs(["HOME", "TMPDIR", "SSL_CERT_DIR"].map(|name| (name, scratch)));
        command.envs(["HTTP_PROXY", "HTTPS_PROXY"].map(|name| (name, format!("http://{}", mock.address))));
        command.envs(["GCE_METADATA_HOST", "GCE_METADATA_IP"].map(|name| (name, mock.address.to_string())));
        command.env("SSL_CERT_FILE", &mock.certificate).env("AWS_EC2_METADATA_DISABLED", "true");
        let logs = ["", "_PROTO", "_MUX", "_FRAMEWORK", "_HELPER_SCHEMA"];
        command.envs(logs.map(|part| (format!("TF_LOG_SDK{part}"), "off"))).env("CHECKPOINT_DISABLE", "1");
        // Planning makes much garbage, and collecting it less often halves the time.
        command.env("GOGC", "400");
        let started = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut process = Process(started.with_context(|| format!("{} cannot be started", binary.display()))?);

        let (mut output, mut line) =
            (BufReader::new(process.0.stdout.take().context("it has no output")?), String::new());
        output.read_line(&mut line)?;
        std::thread::spawn(move || std::io::copy(&mut output, &mut std::io::sink()));
        let [_, version @ ("5" | "6"), network, address, "grpc", ..] = Vec::from_iter(line.trim().split('|'))[..]
        else {
            bail!("{} is no Terraform provider of protocol 5 or 6", binary.display());
        };
        let url = if network == "unix" { format!("unix://{address}") } else { format!("http://{address}") };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let channel = runtime.block_on(Endpoint::from_shared(url)?.timeout(PATIENCE).connect())?;
        let client = Grpc::new(channel).max_decoding_message_size(usize::MAX);
        runtime.spawn(drain_output(client.clone()));
        Ok(Self { _process: process, client, runtime, protocol_version: version.parse()? })
    }

    /// An error means that the provider has crashed or stalled.
    pub fn call<Request, Response>(&mut self, method: Method, request: Request) -> Result<Response>
    where
        Request: prost::Message + 'static,
        Response: prost::Message + Default + 'static,
    {
        let name = match (method, self.protocol_version) {
            (Method::Schema, 5) => "GetSchema",
            (Method::Schema, _) => "GetProviderSchema",
            (Method::Configure, 5) => "Configure",
            (Method::Configure, _) => "ConfigureProvider",
            (Method::Validate, 5) => "ValidateResourceTypeConfig",
            (Method::Validate, _) => "ValidateResourceConfig",
            (Method::Plan, _) => "PlanResourceChange",
        };
        let path = format!("/tfplugin{}.Provider/{name}", self.protocol_version).parse()?;
        self.runtime.block_on(async {
            self.client.ready().await?;
            Ok(self.client.unary(tonic::Request::new(request), path, ProstCodec::default()).await?.into_inner())
        })
    }
}

/// A provider sends what it prints as a stream, and stops if nobody reads that.
async fn drain_output(mut client: Grpc<Channel>) -> Result<()> {
    client.ready().await?;
    let (path, codec) = ("/plugin.GRPCStdio/StreamStdio".parse()?, ProstCodec::<Empty, Empty>::default());
    let mut stream = client.server_streaming(tonic::Request::new(Empty {}), path, codec).await?.into_inner();
    while stream.message().await?.is_some() {}
    Ok(())
}
