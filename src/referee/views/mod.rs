//! Snapshots for readers: all that a mail, a page or a command shows, taken at one instant.

mod competition;
mod event;
mod export;
mod fixtures;
mod game;
mod honours;
mod of_competitions;
mod of_events;
mod of_games;
mod overviews;
mod person;
mod ratings;

pub use self::competition::{
    Hitch, LadderView, MatchView, RatedGames, ResultView, Rung, TableLine, TournamentView,
};
pub use self::event::{EventTerms, RoundProposal, SwissView, TeamsView};
pub use self::export::{games_in, pgn};
pub use self::fixtures::{Fixture, Reach, fixtures, reach};
pub use self::game::{AdjudicationView, GameLine, GameView, LeaveView};
pub use self::honours::{Honour, career, honours};
pub use self::of_competitions::{claim, ladder, rated_games, result, results, tournament};
pub use self::of_events::{report, round_proposal};
pub use self::of_games::{
    game, game_by_id, game_line, game_lines, game_to_rule_on, hide_latest_moves, lately_ended,
    latest_games, leave, own_game, own_games,
};
pub use self::overviews::{
    Affairs, OwnInvitation, OwnResult, Season, affairs, concerns, inviters, latest_tournaments,
    open_results, present_tournament, results_below, season, tournament_list, tournaments,
};
pub use self::person::Person;
pub use self::ratings::{RatingLine, ratings};
