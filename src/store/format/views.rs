//! The records of the snapshots that letters hold.

use super::stored::{Stored, fallback};
use crate::chess::{BySide, Conditions, Side, Start};
use crate::club::{
    Address, ClaimedResult, ClockRules, CompetitionId, Date, Dates, Dispute, End, Format, GameId,
    HalfPoints, Handicap, Mark, MatchGame, MemberId, Name, Outcome, Phone, Play, QuarterPoints,
    ResultId, ResultState, RoundEntry, RoundName, Span, TakeBack, Time, TimeControl, Title,
    TournamentKind,
};
use crate::notice::{LadderExcerpt, Movement, ShownRung};
use crate::referee::{
    AdjudicationView, EventTerms, Fixture, GameLine, GameView, Hitch, Honour, MatchView, Person,
    Reach, ResultView, SwissView, TableLine, TeamsView, TournamentView,
};

structs! {
    Person {
        "id" => id: MemberId,
        "name" => name: Name,
    }
    GameLine {
        "id" => id: GameId,
        "opponent" => opponent: Person,
        "side" => side: Side,
        "is_to_move" => is_to_move: bool,
        "deadline" => deadline: Option<Time>,
        "penalty_deadline" => penalty_deadline: Option<Time>,
        #[serde(default)]
        "is_adjudicated" => is_adjudicated: bool,
        #[serde(default)]
        "has_no_leave" => has_no_leave: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        "match_deadline" => match_deadline: Option<Date>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        "ends_on" => ends_on: Option<Date>,
    }
    ResultView {
        "id" => id: ResultId,
        "competition" => competition: Title,
        "players" => players: [Person; 2],
        "outcome" => outcome: Outcome,
        "white" => white: Option<MemberId>,
        "date" => date: Date,
        "state" => state: ResultState,
        "is_disputed" => is_disputed: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        "dispute" => dispute: Option<Dispute>,
        "can_be_disputed" => can_be_disputed: bool,
        "reason" => reason: Option<String>,
    }
    GameView {
        "id" => id: GameId,
        "revision" => revision: u16,
        "undone_at" => undone_at: u16,
        "players" => players: BySide<Person>,
        "competition" => competition: Option<Title>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        "match_deadline" => match_deadline: Option<Date>,
        "start" => start: Start,
        "moves" => moves: Vec<String>,
        "rate" => rate: TimeControl,
        "rules" => rules: ClockRules,
        "started_at" => started_at: Time,
        "to_move" => to_move: Side,
        "moves_made" => moves_made: BySide<i64>,
        "time_left" => time_left: BySide<Span>,
        "safe_time" => safe_time: BySide<Span>,
        "deadline" => deadline: Option<Time>,
        "penalty_deadline" => penalty_deadline: Option<Time>,
        "notice_deadline" => notice_deadline: Option<Time>,
        "is_penalised" => is_penalised: bool,
        "marks" => marks: Vec<Mark>,
        "draw_offer" => draw_offer: Option<Side>,
        "moves_until_offer" => moves_until_offer: BySide<i64>,
        "conditions" => conditions: Conditions,
        "away" => away: BySide<Option<Dates>>,
        "leave" => leave: BySide<Vec<Dates>>,
        "is_suspended" => is_suspended: BySide<bool>,
        #[serde(default)]
        "is_held" => is_held: bool,
        "can_talk" => can_talk: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        "has_guest" => has_guest: bool,
        #[serde(default)]
        "allows_take_back" => allows_take_back: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        "take_back" => take_back: Option<TakeBack>,
        "end" => end: Option<End>,
        #[serde(default)]
        "set_plies" => set_plies: usize,
        #[serde(default)]
        "is_unrated" => is_unrated: bool,
        #[serde(default = "fallback::<BySide<Option<Span>>>")]
        "banks" => banks: BySide<Option<Span>>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        "last_possible_date" => last_possible_date: Option<Date>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        "ends_on" => ends_on: Option<Date>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        "adjudication" => adjudication: Option<AdjudicationView>,
        #[serde(default)]
        "hidden_moves" => hidden_moves: u16,
        #[serde(default = "fallback::<BySide<Option<ClaimedResult>>>")]
        "claims" => claims: BySide<Option<ClaimedResult>>,
    }
    LadderExcerpt {
        "play" => play: Play,
        "started_on" => started_on: Option<Date>,
        "ended_on" => ended_on: Option<Date>,
        "play_off_on" => play_off_on: Option<Date>,
        "size" => size: usize,
        "rungs" => rungs: Vec<ShownRung>,
    }
    ShownRung {
        "number" => number: usize,
        "member" => member: Person,
        "active" => active: bool,
        "games" => games: usize,
        "movement" => movement: Movement,
        "is_target" => is_target: bool,
    }
    TournamentView {
        "id" => id: CompetitionId,
        "kind" => kind: TournamentKind,
        "name" => title: Title,
        "format" => format: Format,
        "play" => play: Play,
        "closes" => closes: Option<Date>,
        "have_entries_closed" => have_entries_closed: bool,
        "entrant_count" => entrant_count: usize,
        "entrants" => entrants: Vec<Person>,
        "seed" => seed: Option<u64>,
        "rounds" => rounds: Vec<(RoundName, Vec<MatchView>)>,
        "table" => table: Vec<TableLine>,
        "winners" => winners: Option<Vec<Person>>,
        #[serde(default)]
        "is_excerpt" => is_excerpt: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        "year" => year: Option<i32>,
        #[serde(default = "fallback::<EventTerms>")]
        "terms" => terms: EventTerms,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        "teams" => teams: Option<TeamsView>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        "swiss" => swiss: Option<SwissView>,
    }
    MatchView {
        "players" => players: [Option<Person>; 2],
        "is_over" => is_over: bool,
        "winner" => winner: Option<Person>,
        "is_unplayed" => is_unplayed: bool,
        "deadline" => deadline: Option<Date>,
        "handicap" => handicap: Option<Handicap>,
        "games" => games: Vec<GameId>,
        "results" => results: Vec<ResultId>,
        #[serde(default)]
        "next_game" => next_game: Option<MatchGame>,
        #[serde(default)]
        "is_announced" => is_announced: bool,
        #[serde(default)]
        "has_second_as_white" => has_second_as_white: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        "hitch" => hitch: Option<Hitch>,
    }
    MatchGame {
        "number" => number: usize,
        "white" => white: usize,
        "is_armageddon" => is_armageddon: bool,
        "play" => play: Play,
    }
    TableLine {
        "place" => place: usize,
        "member" => member: Person,
        "games" => games: usize,
        "points" => points: HalfPoints,
        "tie_break" => sonneborn_berger: QuarterPoints,
        "scores" => scores: Vec<Option<HalfPoints>>,
        #[serde(default)]
        "tie_breaks" => tie_breaks: Vec<QuarterPoints>,
        #[serde(default)]
        "rounds" => rounds: Vec<RoundEntry>,
    }
    Fixture {
        "competition" => competition: Title,
        "opponent" => opponent: Person,
        "side" => side: Option<Side>,
        "by" => by: Option<Date>,
        "reach" => reach: Reach,
    }
    Reach {
        "can_talk" => can_talk: bool,
        "address" => address: Option<Address>,
        "phone" => phone: Option<Phone>,
    }
    Honour {
        "id" => id: CompetitionId,
        "year" => year: i32,
        "title" => title: Title,
        "season" => season: Option<u32>,
        "winners" => winners: Vec<Person>,
    }
}

enums! {
    Hitch {
        "reported" => Reported,
        "referred" => Referred,
        "needs_award" => NeedsAward,
        "overdue" => Overdue(until: Date),
        "adjudicated" => Adjudicated,
        "awaits_guest" => AwaitsGuest,
    }
    Movement {
        "none" => None,
        "new" => New,
        "from" => From(rung: usize),
    }
}
