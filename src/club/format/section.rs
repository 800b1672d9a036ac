//! E2: an all-play-all whose games are all open from the start, with one game a pair or two.

use super::all_play_all;
use crate::club::matches::Match;
use crate::club::result::Play;
use crate::club::tie_break::TieBreak;

pub(super) fn tie_breaks(play: Play) -> &'static [TieBreak] {
    match play {
        Play::Email => &[
            TieBreak::Wins,
            TieBreak::SonnebornBerger,
            TieBreak::DirectEncounter,
        ],
        Play::Board => all_play_all::TIE_BREAKS,
    }
}

/// The same rounds again, with the colours turned.
pub(super) fn with_return_games(mut matches: Vec<Match>) -> Vec<Match> {
    let rounds = Match::rounds_in(&matches);
    let turned = |own: &Match| {
        Match::new(
            rounds + own.round,
            own.drawn.map(|[white, black]| [black, white]),
        )
    };
    matches.extend(matches.iter().map(turned).collect::<Vec<_>>());
    matches
}
