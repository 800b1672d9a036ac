//! The numbers in C3 to C8 and G2. This is the `[rules.clock]` table of the configuration.

use serde::{Deserialize, Serialize};

/// A game keeps the copy that it began with, so that a change of configuration never moves a deadline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ClockRules {
    pub moves_per_period: u16,
    pub long_move_days: u16,
    pub notice_by_day: u16,
    pub penalty_days: u16,
    pub reminder_days: u16,
    pub reminder_days_with_notice: u16,
    pub early_warning_days: u16,
    pub final_warning_hours: u16,
    pub blitz_final_warning_hours: u16,
    pub moves_between_offers: u16,
}

impl Default for ClockRules {
    fn default() -> Self {
        Self {
            moves_per_period: 10,
            long_move_days: 10,
            notice_by_day: 9,
            penalty_days: 5,
            reminder_days: 16,
            reminder_days_with_notice: 26,
            early_warning_days: 7,
            final_warning_hours: 48,
            blitz_final_warning_hours: 4,
            moves_between_offers: 10,
        }
    }
}
