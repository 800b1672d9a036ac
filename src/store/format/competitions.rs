//! The records of the ladder, tournaments and results.

use super::stored::{Stored, fallback};
use crate::club::{
    CompetitionId, Date, Dates, Dispute, Encounter, Format, GameId, GameResult, Grounds, Handicap,
    Ladder, Match, MatchId, MemberId, Outcome, Pairing, Pause, Placing, Play, RatingKind,
    RatingUsed, ResultId, ResultState, Seats, Setup, Time, TimeControl, Title, Tournament,
    TournamentKind, Verdict,
};

structs! {
    Ladder {
        "id" => id: CompetitionId,
        "season" => season: u32,
        "play" => play: Play,
        "rate" => rate: TimeControl,
        "started_on" => started_on: Option<Date>,
        "first_order" => first_order: Vec<MemberId>,
        "placings" => placings: Vec<Placing>,
        "pauses" => pauses: Vec<(MemberId, Pause)>,
        "closed" => closed: Vec<Dates>,
        "play_off_on" => play_off_on: Option<Date>,
        "ended_on" => ended_on: Option<Date>,
    }
    Tournament {
        "id" => id: CompetitionId,
        "name" => title: Title,
        "kind" => kind: TournamentKind,
        "format" => format: Format,
        "play" => play: Play,
        "rate" => rate: TimeControl,
        "closes" => closes: Option<Date>,
        "entrants" => entrants: Vec<MemberId>,
        "withdrawn" => withdrawn: Vec<MemberId>,
        "estimates" => estimates: Vec<(MemberId, u16)>,
        "seed" => seed: Option<u64>,
        "matches" => matches: Vec<Match>,
        "winners" => winners: Option<Vec<MemberId>>,
        #[serde(default)]
        "drawn_on" => drawn_on: Option<Date>,
        #[serde(default)]
        "ended_on" => ended_on: Option<Date>,
        #[serde(default = "fallback::<Setup>")]
        "setup" => setup: Setup,
    }
    GameResult {
        "id" => id: ResultId,
        "competition" => competition: CompetitionId,
        "fixture" => match_id: Option<MatchId>,
        "play" => encounter: Encounter,
        "reported_at" => reported_at: Time,
        "reporter" => reporter: Option<MemberId>,
        "game" => game: Option<GameId>,
        "state" => state: ResultState,
        "is_disputed" => is_disputed: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        "dispute" => dispute: Option<Dispute>,
        "reason" => reason: Option<String>,
    }
    Dispute {
        "by" => by: MemberId,
        "grounds" => grounds: Option<Grounds>,
    }
    RatingUsed {
        "value" => value: u16,
        "source" => source: Option<(RatingKind, Date)>,
    }
    Placing {
        "member" => member: MemberId,
        "rung" => rung: Option<usize>,
        "date" => date: Date,
        "after" => after: ResultId,
    }
    Match {
        "round" => round: usize,
        "drawn" => drawn: Option<Seats>,
        "deadline" => deadline: Option<Date>,
        "pairing" => pairing: Option<Pairing>,
    }
    Encounter {
        "players" => players: [MemberId; 2],
        "outcome" => outcome: Outcome,
        "white" => white: Option<MemberId>,
        "date" => date: Date,
    }
    Pairing {
        "seats" => seats: Seats,
        "handicap" => handicap: Option<Handicap>,
        "announced" => announced: usize,
        "games" => games: Vec<GameId>,
        "steps_done" => steps_done: usize,
        "verdict" => verdict: Option<Verdict>,
    }
}

enums! {
    Grounds {
        "account" => Account(encounter: Encounter),
        "words" => Words(text: String),
    }
    Play {
        "board" => Board,
        "email" => Email,
    }
    #[serde(tag = "kind", content = "of")]
    Title {
        "ladder" => Ladder,
        "play_off" => PlayOff {
            "season" => season: u32,
        },
        #[serde(untagged)]
        "named" => Named(text: String),
    }
    TournamentKind {
        "cup" => Cup,
        "championship" => Championship,
        "play_off" => PlayOff(id: CompetitionId),
        "event" => Event,
    }
    Format {
        "knockout" => Knockout,
        "all-play-all" => AllPlayAll,
        "section" => Section,
        "match" => TeamMatch,
        "swiss" => Swiss,
    }
    ResultState {
        "waiting" => Waiting,
        "referred" => Referred,
        "counted" => Counted {
            "at" => at: Time,
        },
        "annulled" => Annulled,
    }
    Outcome {
        "win" => Win,
        "draw" => Draw,
        "forfeit" => Forfeit,
    }
    Verdict {
        "awarded" => Awarded(id: MemberId),
        "walkover" => Walkover(id: MemberId),
        "unplayed" => Unplayed,
    }
}
