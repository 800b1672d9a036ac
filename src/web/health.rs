//! `/healthz` and `/metrics`. They name what does not work but never why, since a reason may hold an address.

use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::ConstCounter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::metrics::info::Info;
use prometheus_client::registry::Registry;
use tokio::time::timeout;

use crate::daemon::{Alarm, Subsystem, Vitals, Writer};

/// A store that takes longer to answer does not count as working.
const PATIENCE: Duration = Duration::from_secs(5);
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub fn routes(writer: Writer) -> Router {
    Router::new()
        .route("/healthz", get(healthz))
        .route("/metrics", get(metrics))
        .with_state(writer)
}

/// Each part, and whether it works.
fn parts(writer: &Writer, has_store_answered: bool) -> [(&'static str, bool); 6] {
    let works = |part| !writer.watch.has_trouble(part);
    [
        ("store", has_store_answered),
        ("mailbox", works(Subsystem::Mailbox)),
        ("listener", works(Subsystem::Listener)),
        ("sending", works(Subsystem::Sending)),
        ("records", !writer.watch.has_alarm(Alarm::Records)),
        ("backup", !writer.watch.has_alarm(Alarm::Backup)),
    ]
}

async fn healthz(State(writer): State<Writer>) -> impl IntoResponse {
    let answer = timeout(PATIENCE, writer.run(|runner| runner.store.working_at())).await;
    let parts = parts(&writer, matches!(answer, Ok(Ok(_))));
    let failing: Vec<&str> = parts
        .into_iter()
        .filter_map(|(part, works)| (!works).then_some(part))
        .collect();
    let (status, text) = if failing.is_empty() {
        (StatusCode::OK, "ok\n".to_owned())
    } else {
        (
            StatusCode::SERVICE_UNAVAILABLE,
            format!("not working: {}\n", failing.join(", ")),
        )
    };
    (status, [(CACHE_CONTROL, "no-store")], text)
}

/// While the store does not answer, the numbers that come from it are left out.
async fn metrics(State(writer): State<Writer>) -> Response {
    let vitals = timeout(PATIENCE, writer.vitals())
        .await
        .ok()
        .and_then(Result::ok);
    let working = Family::<_, Gauge>::default();
    for (part, works) in parts(&writer, vitals.is_some()) {
        working.get_or_create(&[("part", part)]).set(works.into());
    }
    let mut registry = Registry::with_prefix("pawnpost");
    registry.register(
        "build",
        "The running program",
        Info::new([("version", env!("CARGO_PKG_VERSION"))]),
    );
    registry.register("working", "Whether a part works", working);
    registry.register(
        "mails_received",
        "Mails that came in",
        writer.traffic.received.clone(),
    );
    registry.register(
        "deliveries",
        "Attempts to send a mail",
        writer.traffic.sent.clone(),
    );
    if let Some(vitals) = vitals {
        register(&mut registry, &vitals);
    }
    let mut text = String::new();
    match encode(&mut text, &registry) {
        Ok(()) => (
            [(CONTENT_TYPE, OPEN_METRICS), (CACHE_CONTROL, "no-store")],
            text,
        )
            .into_response(),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

fn register(registry: &mut Registry, vitals: &Vitals) {
    let count = |count: usize| i64::try_from(count).unwrap_or(i64::MAX);
    let last_backup = vitals.last_backup.map_or(0, |time| time.timestamp());
    for (name, help, value) in [
        (
            "clocks_held",
            "Whether the clocks stand still for a possible outage",
            vitals.are_clocks_held.into(),
        ),
        (
            "games_running",
            "Games that are not over",
            count(vitals.games_running),
        ),
        (
            "outbox_pending",
            "Mails that are waiting to go",
            count(vitals.outbox_pending),
        ),
        (
            "outbox_failed",
            "Mails that have failed for good",
            count(vitals.outbox_failed),
        ),
        (
            "set_aside",
            "Mails that came in and could not be handled",
            count(vitals.set_aside),
        ),
        (
            "overdue_seconds",
            "How long the earliest due work has waited",
            vitals.overdue.0,
        ),
        (
            "last_backup_timestamp_seconds",
            "The start of the day of the newest daily backup",
            last_backup,
        ),
    ] {
        registry.register(name, help, ConstGauge::new(value));
    }
    registry.register(
        "outages",
        "Outages in the life of the store",
        ConstCounter::new(vitals.outages as u64),
    );
}
