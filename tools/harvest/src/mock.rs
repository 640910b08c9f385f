//! A server on loopback that stands for every other. It refuses each request at once, unless the profile has an answer.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use rustls::pki_types::PrivateKeyDer;
use rustls::{ServerConfig, ServerConnection, StreamOwned};

/// The first byte that a client of TLS sends.
const HANDSHAKE: u8 = 0x16;

pub struct Mock {
    pub address: SocketAddr,
    /// The file with its certificate, which is the only one that a provider is given to trust.
    pub certificate: PathBuf,
}

/// By a text that the head of the request holds. The longest such text wins.
pub type Answers = BTreeMap<String, String>;

impl Mock {
    /// It runs until the process ends, and speaks both plain HTTP and TLS.
    #[expect(deprecated, reason = "ring lacks post-quantum ciphers, which a mock on loopback can do without")]
    pub fn start(listener: TcpListener, scratch: &Path, answers: Answers) -> Result<Self> {
        let mock = Self { address: listener.local_addr()?, certificate: scratch.join("mock.pem") };
        let identity = rcgen::generate_simple_self_signed([mock.address.ip().to_string()])?;
        std::fs::write(&mock.certificate, identity.cert.pem())?;
        let key = PrivateKeyDer::Pkcs8(identity.signing_key.serialize_der().into());
        let tls = ServerConfig::builder_with_provider(rustls::crypto::ring::default_provider().into())
            .with_safe_default_protocol_versions()?
            .with_no_client_auth()
            .with_single_cert(vec![identity.cert.der().clone()], key)?;
        let (tls, answers) = (Arc::new(tls), Arc::new(answers));
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let (tls, answers) = (tls.clone(), answers.clone());
                std::thread::spawn(move || accept(stream, tls, &answers));
            }
        });
        Ok(mock)
    }
}

fn accept(stream: TcpStream, tls: Arc<ServerConfig>, answers: &Answers) -> Result<()> {
    let mut first = [0];
    stream.peek(&mut first)?;
    if first[0] == HANDSHAKE {
        answer(StreamOwned::new(ServerConnection::new(tls)?, stream), answers)
    } else {
        answer(stream, answers)
    }
}

fn answer(stream: impl Read + Write, answers: &Answers) -> Result<()> {
    let (mut stream, mut head) = (BufReader::new(stream), String::new());
    while stream.read_line(&mut head)? > "\r\n".len() {}
    let mut headers = [httparse::EMPTY_HEADER; 100];
    let mut request = httparse::Request::new(&mut headers);
    request.parse(head.as_bytes())?;
    let length = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case("content-length"));
    let length = length.and_then(|header| str::from_utf8(header.value).ok()?.parse().ok()).unwrap_or(0);
    std::io::copy(&mut stream.by_ref().take(length), &mut std::io::sink())?;
    let (status, body) =
        match answers.iter().filter(|(text, _)| head.contains(*text)).max_by_key(|(text, _)| text.len()) {
            Some((_, body)) => ("200 OK", body.as_str()),
            None => ("403 Forbidden", "{}"),
        };
    let headers = format!("Content-Type: application/json\r\nContent-Length: {}\r\nConnection: close", body.len());
    write!(stream.get_mut(), "HTTP/1.1 {status}\r\n{headers}\r\n\r\n{body}")?;
    Ok(stream.get_mut().flush()?)
}
