//! The words for a match, which mails, pages, the sheet and the command line share.

use super::catalogue::{Language, say};
use super::competitions::missing_pieces;
use super::phrases::{paragraph, short_date};
use crate::club::{Date, MatchGame, WhiteIs};
use crate::referee::{Hitch, MatchView};

/// "Ann Archer beat Bob Baker", "Ann Archer v Bob Baker" or "Ann Archer has a bye".
pub fn match_line(language: Language, view: &MatchView) -> String {
    let [one, other] = view
        .players
        .each_ref()
        .map(|place| place.as_ref().map(|player| &player.name));
    if let Some(winner) = &view.winner {
        let loser = if view.winner == view.players[0] {
            other
        } else {
            one
        };
        let winner = &winner.name;
        return match loser {
            None => say!(language, "match-bye", winner),
            Some(loser) if view.is_unplayed => say!(language, "match-walkover", winner, loser),
            Some(loser) => say!(language, "match-won", winner, loser),
        };
    }
    match one.zip(other) {
        None if view.is_over => say!(language, "match-empty"),
        Some((one, other)) if view.is_over && view.is_unplayed => {
            say!(language, "match-unplayed", one, other)
        }
        Some((one, other)) if view.is_over => say!(language, "match-drawn", one, other),
        _ => {
            let [one, other] = [one, other].map(|name| match name {
                Some(name) => name.to_string(),
                None => say!(language, "match-unknown-player"),
            });
            say!(language, "match-to-play", one, other)
        }
    }
}

/// All that the players of an open match need to know besides its date: why they play again, the colours, the odds,
/// and the clocks if they are not the usual ones.
pub fn match_terms(language: Language, view: &MatchView) -> Vec<String> {
    if let Some(own) = view.hitch {
        return vec![hitch(language, own)];
    }
    let mut terms = Vec::new();
    let replay = view.next_game.filter(|game| game.number > 0);
    terms.extend(replay.map(|game| say!(language, "match-replay", draws = game.number)));
    terms.extend(colours_and_odds(language, view));
    if let Some(game) = replay {
        terms.extend(
            game.is_armageddon
                .then(|| say!(language, "match-armageddon")),
        );
        terms.extend(board_clocks(language, game));
    }
    terms
}

fn hitch(language: Language, hitch: Hitch) -> String {
    match hitch {
        Hitch::Reported => say!(language, "match-reported"),
        Hitch::Referred => say!(language, "match-referred"),
        Hitch::NeedsAward => say!(language, "match-needs-award"),
        Hitch::Adjudicated => say!(language, "match-adjudicated"),
        Hitch::AwaitsGuest => say!(language, "match-awaits-guest"),
        Hitch::Overdue(until) => say!(
            language,
            "match-overdue",
            until = short_date(language, until)
        ),
    }
}

/// A match's own deadline, if it is open and that is not its round's.
pub fn match_extension(
    language: Language,
    view: &MatchView,
    round_deadline: Option<Date>,
) -> Option<String> {
    let is_own = !view.is_over && view.deadline != round_deadline;
    let date = short_date(language, view.deadline.filter(|_| is_own)?);
    Some(say!(language, "match-extended", date))
}

/// What follows a match's line in a list of its round.
pub fn match_notes(language: Language, view: &MatchView, round_deadline: Option<Date>) -> String {
    let extension = match_extension(language, view, round_deadline);
    paragraph(match_terms(language, view).into_iter().chain(extension))
}

/// A game by email has none.
pub fn board_clocks(language: Language, game: MatchGame) -> Option<String> {
    let clocks = game.clocks()?;
    let (white, black) = (clocks.minutes.white, clocks.minutes.black);
    Some(match clocks.increment_seconds {
        _ if white != black => say!(language, "match-clocks-unequal", white, black),
        0 => say!(language, "match-clocks-no-increment", minutes = white),
        seconds => say!(language, "match-clocks", minutes = white, seconds),
    })
}

/// K3, in a few words.
fn colours_and_odds(language: Language, view: &MatchView) -> Option<String> {
    let colours = view.colours()?;
    let (white, black) = (&colours.white.name, &colours.black.name);
    let Some(band) = view.handicap.map(|handicap| handicap.band()) else {
        return Some(say!(language, "match-white", white, has_two_moves = false));
    };
    let (has_two_moves, pieces) = (band.double_move, missing_pieces(language, band));
    Some(match band.white {
        _ if band.taken_off.is_empty() => say!(language, "match-white", white, has_two_moves),
        WhiteIs::Higher => say!(language, "match-white-gives", white, has_two_moves, pieces),
        _ => say!(
            language,
            "match-black-gives",
            white,
            has_two_moves,
            black,
            pieces
        ),
    })
}
