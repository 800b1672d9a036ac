//! The listener, its limits, and the headers that every answer carries.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::extract::{ConnectInfo, DefaultBodyLimit, Request};
use axum::http::{HeaderValue, header};
use axum::response::Response;
use axum::{Router, middleware};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tracing::{debug, info, warn};

use super::public::publish;
use super::request::WebState;
use super::routes::routes;
use crate::config::{Config, Web};
use crate::daemon::{Places, Writer};
use crate::limits;

/// No script at all, nothing from elsewhere, and no frame around us. A page that needs more sets its own.
const POLICY: &str = "default-src 'none'; style-src 'self'; img-src 'self'; frame-src 'self'; form-action 'self'; base-uri 'self'; frame-ancestors 'none'";

pub struct WebServer(TcpListener);

impl WebServer {
    /// Notes in the configuration where it listens, since links in mail need that.
    pub async fn bind(config: &mut Config) -> Result<Self> {
        let address = config.web.listen.unwrap_or(Web::DEFAULT_LISTEN);
        let listener = match TcpListener::bind(address).await {
            // A club that never asked for pages must not be stopped by them.
            Err(error) if error.kind() == ErrorKind::AddrInUse && !config.web.is_set_up() => {
                warn!(%address, "the usual port for the pages is in use, so they get another; set web.listen to choose");
                TcpListener::bind(SocketAddr::new(address.ip(), 0)).await
            }
            bound => bound,
        };
        let listener = listener.with_context(|| format!("the pages cannot listen on {address}"))?;
        let address = listener.local_addr()?;
        config.web.listen = Some(address);
        config.club.website = config.web.website();
        info!(protocol = %"Web", %address, "listening");
        Ok(Self(listener))
    }

    /// Serves until the process ends. A request needs no orderly stop: it is answered only once it is durable.
    pub async fn start(self, writer: Writer) -> Result<()> {
        let app = WebState::new(writer).await?;
        let routes = routes(&app)
            .layer(DefaultBodyLimit::max(limits::FORM_BYTES))
            .layer(middleware::map_response(with_headers));
        tokio::spawn(publish::keep_up(app));
        tokio::spawn(self.accept(routes));
        Ok(())
    }

    async fn accept(self, routes: Router) {
        let places = Places::new(limits::WEB_CONNECTIONS, Duration::ZERO);
        loop {
            let (stream, peer) = match self.0.accept().await {
                Ok(accepted) => accepted,
                Err(error) => {
                    warn!(%error, "the pages cannot accept a connection");
                    tokio::time::sleep(limits::FIRST_RETRY).await;
                    continue;
                }
            };
            let closing = CancellationToken::new();
            let Some(place) = places.take(peer.ip(), closing.clone()) else {
                continue;
            };
            drop(stream.set_nodelay(true));
            let routes = TowerToHyperService::new(routes.clone());
            let service = service_fn(move |mut request: Request<Incoming>| {
                place.note_use();
                request.extensions_mut().insert(ConnectInfo(peer));
                routes.call(request)
            });
            tokio::spawn(async move {
                let mut http = http1::Builder::new();
                http.timer(TokioTimer::new())
                    .header_read_timeout(limits::REQUEST_TIME);
                // However slowly a client reads, it does not keep its place for ever.
                let served = tokio::time::timeout(
                    limits::DATA_TIME,
                    http.serve_connection(TokioIo::new(stream), service),
                );
                if let Some(Ok(Err(error))) = closing.run_until_cancelled(served).await {
                    debug!(%error, "a browser's connection ended");
                }
            });
        }
    }
}

async fn with_headers(mut response: Response) -> Response {
    let defaults = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    for (name, value) in defaults {
        response
            .headers_mut()
            .entry(name)
            .or_insert(HeaderValue::from_static(value));
    }
    response
}
