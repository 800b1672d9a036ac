//! Hands back to the system the memory that a busy spell has left.

use std::thread;
use std::time::Duration;

use tokio::runtime::Handle;

use crate::store;

/// Long enough for every other worker to wake.
const HOLD: Duration = Duration::from_millis(10);

pub fn release(runtime: Option<&Handle>) {
    store::collect_garbage();
    mimalloc::collect(true);
    // Only the thread that took a page can give it back. Each task holds its worker, so that the next finds another.
    let Some(runtime) = runtime else { return };
    for _ in 0..runtime.metrics().num_workers() {
        runtime.spawn(async {
            mimalloc::collect(true);
            thread::sleep(HOLD);
        });
    }
}
