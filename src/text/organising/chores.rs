//! What needs an organiser.

use crate::club::Title;
use crate::intent::Worded;
use crate::notice::Chore;
use crate::referee::Hitch;
use crate::text::catalogue::{Language, say};
use crate::text::competitions::{dispute, result_in_full};
use crate::text::games::game_heading;
use crate::text::matches::match_line;
use crate::text::phrases::{comma_list, paragraph, short_date};

pub fn chore(language: Language, chore: &Worded<Chore>) -> String {
    let chore = match chore {
        Worded::Typed(chore) => chore,
        Worded::Verbatim(words) => return words.clone(),
    };
    match chore {
        Chore::Abandoned { game, name } => say!(language, "chore-abandoned", game, name),
        Chore::Held { game, name } => say!(language, "chore-held", game, name),
        Chore::Silent { name, since } => say!(
            language,
            "chore-silent",
            name,
            since = short_date(language, *since)
        ),
        Chore::ToAdjudicate(game) => say!(
            language,
            "chore-to-adjudicate",
            game = game_heading(language, game)
        ),
        Chore::RoundToPair { title, round } => say!(language, "chore-round-to-pair", title, round),
        Chore::GuestsAwaited { title, names } => say!(
            language,
            "chore-guests-awaited",
            title,
            names = comma_list(language, names)
        ),
        Chore::Unconfirmed {
            name,
            on,
            count,
            first_line,
        } => say!(
            language,
            "chore-unconfirmed",
            first_line,
            name,
            count,
            date = short_date(language, *on)
        ),
        Chore::Suspended(name) => say!(language, "chore-suspended", name),
        Chore::MembershipExpired { name, on } => say!(
            language,
            "chore-expired",
            name,
            on = short_date(language, *on)
        ),
        Chore::Undecided(view) => {
            let state = say!(
                language,
                "chore-undecided",
                is_disputed = view.is_disputed,
                number = view.id,
                result = result_in_full(language, view)
            );
            paragraph([state].into_iter().chain(dispute(language, view)))
        }
        Chore::AwaitsDraw { title, entrants } => {
            say!(language, "chore-awaits-draw", title, entrants)
        }
        Chore::AtRisk {
            title,
            deadline,
            matches,
        } => {
            let due = say!(
                language,
                "chore-at-risk",
                title,
                deadline = short_date(language, *deadline),
                matches = comma_list(
                    language,
                    matches.iter().map(|own| match_line(language, own))
                )
            );
            let overdue = matches.iter().find_map(|own| match own.hitch {
                Some(Hitch::Overdue(until)) => Some(say!(
                    language,
                    "chore-overdue",
                    until = short_date(language, until)
                )),
                _ => None,
            });
            paragraph([due].into_iter().chain(overdue))
        }
        Chore::NeedsAward { title, game, own } => say!(
            language,
            "chore-needs-award",
            title,
            game,
            players = match_line(language, own)
        ),
        Chore::Idle { days, names } => say!(
            language,
            "chore-idle",
            days,
            names = comma_list(language, names)
        ),
        Chore::MembershipUnknown {
            title: Title::Ladder,
            names,
        } => say!(
            language,
            "chore-unknown-on-ladder",
            names = comma_list(language, names)
        ),
        Chore::MembershipUnknown { title, names } => say!(
            language,
            "chore-unknown",
            title,
            names = comma_list(language, names)
        ),
    }
}
