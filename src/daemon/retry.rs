//! How long to wait before trying again.

use std::time::Duration;

use crate::limits;

/// Twice as long after each failure, up to `longest`.
pub fn back_off(failures: u32, longest: Duration) -> Duration {
    limits::FIRST_RETRY
        .saturating_mul(2_u32.saturating_pow(failures))
        .min(longest)
}
