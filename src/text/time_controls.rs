//! The words for time controls.

use super::catalogue::Language;
use super::phrases::{days, paragraph};
use crate::club::{ClockRules, Increment, PerMove, Periods, Quota, TimeControl, Triple};
use crate::text::say;

/// "10 moves in 30 days".
pub fn rate(language: Language, rate: TimeControl, rules: ClockRules) -> String {
    let span = |count: u16| days(language, count.into());
    let moves = rules.moves_per_period;
    match rate {
        TimeControl::BLITZ => say!(language, "rate-blitz", moves, days = 1),
        TimeControl::Periods(Periods { days }) => say!(language, "rate", moves, days),
        TimeControl::Quota(Quota {
            moves,
            days,
            double_after,
        }) => {
            let rate = say!(language, "rate", moves, days);
            double_after.map_or(rate.clone(), |after| {
                say!(language, "rate-doubling", rate, after = span(after))
            })
        }
        TimeControl::Increment(Increment { days, added, most }) => {
            let rate = say!(
                language,
                "rate-increment",
                first = span(days),
                added = span(added)
            );
            most.map_or(rate.clone(), |most| {
                say!(language, "rate-capped", rate, most = span(most))
            })
        }
        TimeControl::PerMove(PerMove { days, bank: 0 }) => {
            say!(language, "rate-per-move", each = span(days))
        }
        TimeControl::PerMove(PerMove { days, bank }) => say!(
            language,
            "rate-per-move-with-bank",
            each = span(days),
            bank = span(bank)
        ),
        TimeControl::Triple(Triple { clock, added, bank }) => say!(
            language,
            "rate-triple",
            clock = span(clock),
            added = span(added),
            bank = span(bank)
        ),
    }
}

/// How it works, for somebody who has never played at it.
pub fn rate_explained(language: Language, rate: TimeControl, rules: ClockRules) -> String {
    let span = |count: u16| days(language, count.into());
    match rate {
        TimeControl::Periods(Periods { days }) => say!(
            language,
            "rate-explained",
            time = span(days),
            moves = rules.moves_per_period
        ),
        TimeControl::Quota(Quota {
            moves,
            days,
            double_after,
        }) => {
            let doubling = double_after
                .map(|after| say!(language, "rate-doubling-explained", after = span(after)));
            paragraph(
                [say!(language, "rate-explained", time = span(days), moves)]
                    .into_iter()
                    .chain(doubling),
            )
        }
        TimeControl::Increment(Increment {
            days,
            added,
            most: None,
        }) => say!(
            language,
            "rate-increment-explained",
            first = span(days),
            added = span(added)
        ),
        TimeControl::Increment(Increment {
            days,
            added,
            most: Some(most),
        }) => say!(
            language,
            "rate-capped-explained",
            first = span(days),
            added = span(added),
            most = span(most)
        ),
        TimeControl::PerMove(PerMove { days, bank: 0 }) => {
            say!(language, "rate-per-move-explained", each = span(days))
        }
        TimeControl::PerMove(PerMove { days, bank }) => say!(
            language,
            "rate-bank-explained",
            each = span(days),
            bank = span(bank)
        ),
        TimeControl::Triple(Triple { clock, added, bank }) => {
            say!(
                language,
                "rate-triple-explained",
                clock = span(clock),
                moves = Triple::EARNING_MOVES,
                added = span(added),
                bank = span(bank)
            )
        }
    }
}
