//! The records of events: how they are set up, and what is told of them.

use super::stored::Stored;
use crate::chess::{Opening, Side};
use crate::club::{
    Absence, CompetitionId, Date, Format, HalfPoints, MemberId, Name, NoPairing, Play, RatingClass,
    ReportedPlayer, RoundEntry, RoundName, RoundStage, Scorecard, Seats, Setup, StandingList,
    SwissRounds, Teams, TieBreak, Time, TimeControl, Title, TournamentReport,
};
use crate::intent::{EventInstruction, LooseDate};
use crate::notice::{EventNews, SwissGame};
use crate::referee::{
    EventOptions, EventTerms, Fixture, GameLine, Irregularity, Person, RatingLine, RoundProposal,
    SwissView, TeamsView, TournamentView, Unfit,
};

structs! {
    Setup {
        "is_double" => is_double: bool,
        "ends" => ends: Option<Date>,
        "span_days" => span_days: Option<u16>,
        "opening" => opening: Opening,
        "seed" => seed: u64,
        "tie_breaks" => tie_breaks: Vec<TieBreak>,
        "hidden_moves" => hidden_moves: u16,
        "list" => list: Option<StandingList>,
        "from_list" => from_list: Option<CompetitionId>,
        "teams" => teams: Option<Teams>,
        "swiss" => swiss: Option<SwissRounds>,
    }
    StandingList {
        "size" => size: usize,
        "class" => class: RatingClass,
        "sections_started" => sections_started: u32,
    }
    RatingClass {
        "lowest" => lowest: Option<u16>,
        "highest" => highest: Option<u16>,
    }
    Teams {
        "against" => against: Name,
        "captain" => captain: Option<MemberId>,
        "guests" => guests: Vec<MemberId>,
        "agreed" => agreed: Vec<MemberId>,
        "told_score" => told_score: Option<[HalfPoints; 2]>,
    }
    SwissRounds {
        "count" => count: usize,
        "every_days" => every_days: u16,
        "half_point_byes" => half_point_byes: u16,
        "needs_approval" => needs_approval: bool,
        "first_colour" => first_colour: Side,
        "dates" => dates: Vec<Date>,
        "absences" => absences: Vec<Absence>,
        "stage" => stage: RoundStage,
        "proposals" => proposals: u16,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        "told_at" => told_at: Option<Time>,
        #[serde(default)]
        "attending" => attending: Vec<MemberId>,
    }
    Absence {
        "member" => member: MemberId,
        "round" => round: usize,
        "score" => score: HalfPoints,
    }
    Scorecard {
        "rounds" => rounds: Vec<RoundEntry>,
    }
    TournamentReport {
        "name" => name: String,
        "rounds" => rounds: Option<usize>,
        "first_colour" => first_colour: Option<Side>,
        "is_round_robin" => is_round_robin: bool,
        "dates" => dates: Vec<Date>,
        "players" => players: Vec<ReportedPlayer>,
        "cards" => cards: Vec<Scorecard>,
        "tie_breaks" => tie_breaks: Vec<TieBreak>,
    }
    ReportedPlayer {
        "number" => number: u16,
        "name" => name: String,
        "rating" => rating: Option<u16>,
    }
    EventOptions {
        "play" => play: Option<Play>,
        "rate" => rate: Option<TimeControl>,
        "is_double" => is_double: bool,
        "from" => from: Option<String>,
        "tie_breaks" => tie_breaks: Vec<TieBreak>,
        "hidden_moves" => hidden_moves: Option<u16>,
        "span_days" => span_days: Option<u16>,
        "size" => size: Option<usize>,
        "class" => class: Option<RatingClass>,
        "against" => against: Option<Name>,
        "rounds" => rounds: Option<usize>,
        "every_days" => every_days: Option<u16>,
        "half_point_byes" => half_point_byes: Option<u16>,
        "needs_approval" => needs_approval: Option<bool>,
    }
    EventTerms {
        "rate" => rate: Option<TimeControl>,
        "is_double" => is_double: bool,
        "ends" => ends: Option<Date>,
        "span_days" => span_days: Option<u16>,
        "opening" => opening: Opening,
        "tie_breaks" => tie_breaks: Vec<TieBreak>,
        "hidden_moves" => hidden_moves: u16,
        "list" => list: Option<StandingList>,
        "against" => against: Option<Name>,
        "rounds" => rounds: Option<usize>,
        "half_point_byes" => half_point_byes: Option<u16>,
    }
    TeamsView {
        "clubs" => clubs: [String; 2],
        "score" => score: [HalfPoints; 2],
        "guests" => guests: Vec<MemberId>,
        "awaited" => awaited: Vec<Person>,
    }
    SwissView {
        "dates" => dates: Vec<Date>,
        "next_round" => next_round: Option<usize>,
        "away" => away: Vec<Person>,
    }
    RoundProposal {
        "id" => id: CompetitionId,
        "number" => number: u16,
        "round" => round: usize,
        "date" => date: Option<Date>,
        "boards" => boards: Vec<Vec<Person>>,
        "obstacle" => obstacle: Option<NoPairing>,
        "away" => away: Vec<Person>,
        #[serde(default)]
        "on_leave" => on_leave: Vec<Person>,
        #[serde(default)]
        "is_reminder" => is_reminder: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        "is_replacement" => is_replacement: bool,
    }
    SwissGame {
        "board" => board: usize,
        "date" => date: Date,
    }
    RatingLine {
        "member" => member: Person,
        "rating" => rating: i32,
        "deviation" => deviation: i32,
        "games" => games: usize,
    }
}

enums! {
    RoundStage {
        "waiting" => Waiting,
        "asked" => Asked(time: Time),
        "proposed" => Proposed(seatss: Vec<Seats>),
        "stuck" => Stuck(pairing: NoPairing),
    }
    NoPairing {
        "rematch" => Rematch,
        "bye" => Bye,
        "colours" => Colours,
        "too_few" => TooFew,
    }
    TieBreak {
        "direct_encounter" => DirectEncounter,
        "wins" => Wins,
        "sonneborn_berger" => SonnebornBerger,
        "buchholz" => Buchholz,
        "buchholz_cut_one" => BuchholzCutOne,
    }
    RoundEntry {
        "played" => Played {
            "opponent" => opponent: usize,
            "side" => side: Side,
            "score" => score: HalfPoints,
        },
        "forfeit" => Forfeit {
            "opponent" => opponent: usize,
            "side" => side: Side,
            "score" => score: HalfPoints,
        },
        "pending" => Pending {
            "opponent" => opponent: usize,
            "side" => side: Side,
        },
        "pairing_bye" => PairingBye,
        "absent" => Absent(points: HalfPoints),
    }
    EventInstruction {
        "open" => Open {
            "name" => name: Name,
            "format" => format: Format,
            "closes" => closes: Option<LooseDate>,
            "ends" => ends: Option<LooseDate>,
            "captain" => captain: Option<String>,
            "options" => options: Box<EventOptions>,
        },
        "add_guests" => AddGuests {
            "event" => event: String,
            "list" => list: String,
        },
        "start" => Start {
            "event" => event: String,
            "dates" => dates: Vec<LooseDate>,
            "seed" => seed: Option<u64>,
            "by_hand" => by_hand: Option<Vec<Vec<String>>>,
        },
        "pair" => Pair {
            "event" => event: String,
            "by_hand" => by_hand: Vec<Vec<String>>,
            "approved" => approved: Option<u16>,
        },
        "import" => Import {
            "name" => name: Option<Name>,
            "report" => report: Box<TournamentReport>,
            "options" => options: Box<EventOptions>,
        },
    }
    EventNews {
        "begun" => Begun {
            "id" => id: CompetitionId,
            "terms" => terms: EventTerms,
            "games" => games: Vec<GameLine>,
            "fixtures" => fixtures: Vec<Fixture>,
        },
        "end_moved" => EndMoved(date: Date),
        "promoted" => Promoted(title: Title),
        "guest_invited" => GuestInvited {
            "id" => id: CompetitionId,
            "terms" => terms: EventTerms,
        },
        "guest_answered" => GuestAnswered {
            "guest" => guest: Person,
            "has_agreed" => has_agreed: bool,
        },
        "score" => Score(view: Box<TournamentView>),
        "round_near" => RoundNear {
            "id" => id: CompetitionId,
            "round" => round: RoundName,
            "date" => date: Date,
            "score" => score: HalfPoints,
        },
        "away" => Away {
            "id" => id: CompetitionId,
            "round" => round: RoundName,
            "score" => score: Option<HalfPoints>,
        },
        "round_moved" => RoundMoved {
            "round" => round: RoundName,
            "date" => date: Date,
            "play" => play: Play,
        },
        "proposal" => Proposal(proposal: RoundProposal),
        "on_leave" => OnLeave {
            "id" => id: CompetitionId,
            "round" => round: RoundName,
            "date" => date: Date,
            "score" => score: HalfPoints,
            "is_paired" => is_paired: bool,
        },
    }
    Unfit {
        "double" => Double,
        "list" => List,
        "size" => Size,
        "end" => End,
        "end_before_close" => EndBeforeClose,
        "no_days" => NoDays,
        "against" => Against,
        "swiss" => Swiss,
        "rounds" => Rounds,
        "tie_breaks" => TieBreaks,
        "email" => Email,
        "report" => Report,
    }
    Irregularity {
        "rematch" => Rematch {
            "one" => one: Name,
            "other" => other: Name,
        },
        "second_bye" => SecondBye(name: Name),
        "several_byes" => SeveralByes(names: Vec<Name>),
        "away" => Away(name: Name),
        "colour" => Colour(name: Name),
    }
}
