//! Counts the mail that comes and goes, for monitoring.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;

pub type ByOutcome = Family<[(&'static str, &'static str); 1], Counter>;

/// Mail since the daemon started.
#[derive(Clone, Default)]
pub struct Traffic {
    pub received: ByOutcome,
    pub sent: ByOutcome,
}

impl Traffic {
    pub(super) fn note_receiving(&self, outcome: &'static str) {
        self.received.get_or_create(&[("outcome", outcome)]).inc();
    }

    pub(super) fn sendings(&self) -> u64 {
        self.sent.get_or_create(&[("outcome", "sent")]).get()
    }

    pub(super) fn note_sending(&self, has_gone: bool) {
        let outcome = if has_gone { "sent" } else { "failed" };
        self.sent.get_or_create(&[("outcome", outcome)]).inc();
    }
}
