//! The club's pages.

mod health;

use anyhow::{Context, Result};
use tokio::net::TcpListener;

use crate::config::{Config, Web};
use crate::daemon::Writer;

pub struct Site(TcpListener);

impl Site {
    pub async fn bind(config: &mut Config) -> Result<Self> {
        let address = config.web.listen.unwrap_or(Web::DEFAULT_LISTEN);
        let listener = TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address}"))?;
        config.web.listen = Some(listener.local_addr()?);
        config.club.site = config.web.site();
        tracing::info!(protocol = %"Web", address = %listener.local_addr()?, "listening");
        Ok(Self(listener))
    }

    pub async fn serve(self, writer: Writer) {
        drop(axum::serve(self.0, health::routes(writer)).await);
    }
}
