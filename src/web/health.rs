//! `/healthz` and `/metrics`.

use axum::Router;

use crate::daemon::Writer;

pub fn routes(writer: Writer) -> Router {
    Router::new().with_state(writer)
}
