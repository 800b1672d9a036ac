//! Finds out whether a port begins in plain text or with TLS, for when the configured way has failed.

use std::time::Duration;

use anyhow::Result;
use tokio::io::AsyncReadExt;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_rustls::rustls;

use crate::config::{Security, Server};
use crate::daemon::tls;

const PATIENCE: Duration = Duration::from_secs(3);

/// The fix, if the port wants the other way than the one that is configured.
pub async fn mismatch(server: &Server, table: &str) -> Option<String> {
    let scheme = if table == "outbound" { "smtp" } else { "imap" };
    let Server { host, port, .. } = server;
    if server.security == Security::Tls {
        let greets = timeout(PATIENCE, greets(server)).await.ok()?.ok()?;
        greets.then(|| {
            format!("That port begins in plain text, and not with TLS. Under [{table}], write url = \"{scheme}://{host}:{port}?tls=required\".")
        })
    } else {
        let shakes_hands = timeout(PATIENCE, shakes_hands(server)).await.ok()?.ok()?;
        shakes_hands.then(|| {
            format!("That port wants TLS from the start. Under [{table}], write url = \"{scheme}s://{host}:{port}\".")
        })
    }
}

/// With TLS, it is the client that speaks first.
async fn greets(server: &Server) -> Result<bool> {
    let first = TcpStream::connect((server.host.as_str(), server.port))
        .await?
        .read_u8()
        .await?;
    Ok(first.is_ascii_graphic())
}

/// A certificate that we do not trust shows TLS just as well.
async fn shakes_hands(server: &Server) -> Result<bool> {
    let stream = TcpStream::connect((server.host.as_str(), server.port)).await?;
    let Err(error) = tls::connector(None)?
        .connect(server.host.clone().try_into()?, stream)
        .await
    else {
        return Ok(true);
    };
    Ok(matches!(
        error.downcast::<rustls::Error>(),
        Ok(rustls::Error::InvalidCertificate(_))
    ))
}
