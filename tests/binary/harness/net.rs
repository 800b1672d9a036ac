//! Ports, certificates, and connections that speak in lines.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::thread;

use tokio_rustls::rustls::crypto::{CryptoProvider, ring};
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::rustls::{
    ClientConfig, ClientConnection, RootCertStore, ServerConfig, ServerConnection, StreamOwned,
};

use super::PATIENCE;

/// An address for a server that starts later, or restarts.
///
/// The port stays bound on 127.0.0.1, so that no other test is given it, and is used on 127.0.0.2.
pub struct Reserved {
    pub address: SocketAddr,
    _held: TcpListener,
}

impl Reserved {
    pub fn new() -> Self {
        let held = TcpListener::bind("127.0.0.1:0").unwrap();
        Self {
            address: ([127, 0, 0, 2], held.local_addr().unwrap().port()).into(),
            _held: held,
        }
    }
}

/// A self-signed certificate for both loopback addresses.
pub struct Certificate {
    pub pem: String,
    pub key_pem: String,
    der: CertificateDer<'static>,
    key: PrivateKeyDer<'static>,
}

impl Certificate {
    pub fn new() -> Self {
        let made = rcgen::generate_simple_self_signed(["127.0.0.1", "127.0.0.2"].map(String::from))
            .unwrap();
        Self {
            pem: made.cert.pem(),
            key_pem: made.signing_key.serialize_pem(),
            der: made.cert.der().clone(),
            key: made.signing_key.serialize_der().try_into().unwrap(),
        }
    }
}

#[allow(deprecated, reason = "ring is the provider that pawnpost builds with")]
fn provider() -> Arc<CryptoProvider> {
    Arc::new(ring::default_provider())
}

trait Stream: Read + Write + Send {}
impl<T: Read + Write + Send> Stream for T {}

pub(super) struct Wire(BufReader<Box<dyn Stream>>);

impl Wire {
    pub fn new(stream: TcpStream) -> Self {
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        Self(BufReader::new(Box::new(stream)))
    }

    pub fn accept_tls(self, certificate: &Certificate) -> Self {
        let config = ServerConfig::builder_with_provider(provider())
            .with_safe_default_protocol_versions()
            .unwrap();
        let config = config.with_no_client_auth();
        let config = config
            .with_single_cert(vec![certificate.der.clone()], certificate.key.clone_key())
            .unwrap();
        let connection = ServerConnection::new(Arc::new(config)).unwrap();
        Self(BufReader::new(Box::new(StreamOwned::new(
            connection,
            self.0.into_inner(),
        ))))
    }

    pub fn connect_tls(self, trusted: &Certificate) -> Self {
        let mut roots = RootCertStore::empty();
        roots.add(trusted.der.clone()).unwrap();
        let config = ClientConfig::builder_with_provider(provider())
            .with_safe_default_protocol_versions()
            .unwrap();
        let config = config.with_root_certificates(roots).with_no_client_auth();
        let connection =
            ClientConnection::new(Arc::new(config), "127.0.0.1".try_into().unwrap()).unwrap();
        Self(BufReader::new(Box::new(StreamOwned::new(
            connection,
            self.0.into_inner(),
        ))))
    }

    pub fn write(&mut self, text: &str) -> io::Result<()> {
        self.0.get_mut().write_all(text.as_bytes())?;
        self.0.get_mut().flush()
    }

    /// The next line without its end.
    pub fn line(&mut self) -> io::Result<String> {
        let mut line = String::new();
        match self.0.read_line(&mut line)? {
            0 => Err(io::ErrorKind::UnexpectedEof.into()),
            _ => Ok(line.trim_end_matches(['\r', '\n']).to_owned()),
        }
    }

    pub fn bytes(&mut self, count: usize) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; count];
        self.0.read_exact(&mut bytes).map(|()| bytes)
    }
}

/// Answers each connection on a thread of its own, until the test binary ends.
pub(super) fn serve(
    listener: TcpListener,
    answer: impl Fn(Wire) -> io::Result<()> + Send + Sync + 'static,
) {
    let answer = Arc::new(answer);
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let answer = answer.clone();
            thread::spawn(move || answer(Wire::new(stream)));
        }
    });
}
