//! Tells systemd that the daemon is ready, and still alive. Without systemd all of it does nothing.

use sd_notify::NotifyState;

use super::writer::Writer;

pub fn tell(state: NotifyState<'_>) {
    if let Err(error) = sd_notify::notify(&[state]) {
        tracing::warn!(%error, "cannot reach systemd");
    }
}

/// Each sign of life has been through the writer, so a hung writer gets the daemon restarted.
///
/// A storage fault is an answer too: a restart makes no room on a full disk, and the writer recovers by itself.
pub async fn keep_watch(writer: Writer) {
    let Some(limit) = sd_notify::watchdog_enabled() else {
        return;
    };
    while writer.answers().await {
        tell(NotifyState::Watchdog);
        tokio::time::sleep(limit / 4).await;
    }
}
