//! The HTTP client, for the few web services that the daemon calls. Its calls block.

use ureq::Agent;
use ureq::tls::{Certificate, RootCerts, TlsConfig};

use crate::config::WebAddress;
use crate::limits;

/// It trusts the system's authorities, and returns every status as a response.
pub fn agent(address: &WebAddress) -> Agent {
    let system = rustls_native_certs::load_native_certs().certs;
    let roots: Vec<Certificate<'static>> = system
        .iter()
        .map(|certificate| Certificate::from_der(certificate).to_owned())
        .collect();
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::new_with_certs(&roots))
        .unversioned_rustls_crypto_provider(super::tls::provider());
    let mut config = Agent::config_builder()
        .tls_config(tls.build())
        .http_status_as_error(false)
        .timeout_global(Some(limits::REPLY_TIME));
    if address.0.scheme() == "http" {
        // Plain HTTP is for this machine only, so it must not go to a proxy.
        config = config.proxy(None);
    }
    config.build().into()
}
