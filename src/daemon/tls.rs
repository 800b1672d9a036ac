//! Certificates: those that we trust, and the one that a listener shows.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result, ensure};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio_rustls::rustls::crypto::{CryptoProvider, ring};
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::rustls::{ClientConfig, RootCertStore, ServerConfig};
use tokio_rustls::{TlsAcceptor, TlsConnector};

/// A connection that may or may not have become TLS.
pub trait Stream: AsyncRead + AsyncWrite + Unpin + Send + std::fmt::Debug {}
impl<T: AsyncRead + AsyncWrite + Unpin + Send + std::fmt::Debug> Stream for T {}

#[allow(
    deprecated,
    reason = "ring has no post-quantum key exchange, but it builds with no cmake or C++"
)]
pub fn provider() -> Arc<CryptoProvider> {
    Arc::new(ring::default_provider())
}

#[derive(Debug, thiserror::Error)]
pub enum CertificateFileError {
    #[error("cannot read the certificates in {}", .0.display())]
    Unreadable(PathBuf),
    #[error("there is no PEM certificate in {}", .0.display())]
    Empty(PathBuf),
}

pub fn certificates(file: &Path) -> Result<Vec<CertificateDer<'static>>> {
    let read = CertificateDer::pem_file_iter(file).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let certificates = read.with_context(|| CertificateFileError::Unreadable(file.to_owned()))?;
    ensure!(
        !certificates.is_empty(),
        CertificateFileError::Empty(file.to_owned())
    );
    Ok(certificates)
}

/// The system's authorities, and those in `ca_file`.
pub fn connector(ca_file: Option<&Path>) -> Result<TlsConnector> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    roots.add_parsable_certificates(ca_file.map(certificates).transpose()?.unwrap_or_default());
    let config =
        ClientConfig::builder_with_provider(provider()).with_safe_default_protocol_versions()?;
    Ok(Arc::new(config.with_root_certificates(roots).with_no_client_auth()).into())
}

/// A listener's certificate. It is read for each handshake, so that a renewed one is used without a restart.
pub struct Identity {
    certificate: PathBuf,
    private_key: PathBuf,
    /// Stands in while the two files do not fit, as half way through a renewal.
    last_good: Mutex<TlsAcceptor>,
}

impl Identity {
    pub fn read(certificate: &Path, private_key: &Path) -> Result<Self> {
        let last_good = Mutex::new(acceptor(certificate, private_key)?);
        Ok(Self {
            certificate: certificate.to_owned(),
            private_key: private_key.to_owned(),
            last_good,
        })
    }

    pub fn acceptor(&self) -> TlsAcceptor {
        let mut last_good = self
            .last_good
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        match acceptor(&self.certificate, &self.private_key) {
            Ok(fresh) => *last_good = fresh,
            Err(error) => tracing::warn!("the earlier certificate stays in use: {error:#}"),
        }
        last_good.clone()
    }
}

fn acceptor(certificate: &Path, private_key: &Path) -> Result<TlsAcceptor> {
    let key = PrivateKeyDer::from_pem_file(private_key)
        .with_context(|| format!("cannot read the private key in {}", private_key.display()))?;
    let config =
        ServerConfig::builder_with_provider(provider()).with_safe_default_protocol_versions()?;
    let config = config
        .with_no_client_auth()
        .with_single_cert(certificates(certificate)?, key);
    Ok(Arc::new(
        config
            .with_context(|| format!("{} does not fit its private key", certificate.display()))?,
    )
    .into())
}
