//! The records of the news that letters bring.

use std::collections::BTreeMap;

use super::stored::{Stored, fallback};
use crate::chess::{Side, Sought};
use crate::club::{
    Address, Alert, CompetitionId, Date, Dates, Format, GameId, Handicap, MemberId, Name, Play,
    RoundName, RuleChange, RuleChanges, Span, Time, TimeControl, Title, TournamentKind,
};
use crate::notice::{
    Acted, Attention, ClubNews, Digest, DigestState, EventNews, GameNews, LadderExcerpt,
    LadderNews, LastWords, Offering, Office, PairingNews, Receipt, ResultNews, Return, Stranger,
    SwissGame, TournamentNews, Unplayed,
};
use crate::referee::{
    AdjudicationEvent, EventTerms, GameAction, GameLine, HoldCause, InvitationEvent, LeaveEvent,
    Person, Reach, Reason, ResultView, Ruling, TournamentView,
};

structs! {
    DigestState {
        "since" => since: Time,
        "order" => order: Vec<MemberId>,
    }
    Digest {
        "games" => games: Vec<GameLine>,
        "challenged_by" => challenged_by: Vec<Person>,
        "to_confirm" => to_confirm: Vec<ResultView>,
        "ladder" => ladder: Option<Box<LadderExcerpt>>,
        "results" => results: Vec<ResultView>,
        "results_left_out" => results_left_out: usize,
        "tournaments" => tournaments: Vec<TournamentView>,
        "attention" => attention: Option<Attention>,
    }
    Acted {
        "by" => by: Side,
        "deed" => action: GameAction,
        "followed" => followed: usize,
        "receipt" => receipt: Receipt,
    }
    PairingNews {
        "kind" => kind: TournamentKind,
        "round" => round: RoundName,
        "players" => players: [Person; 2],
        "white" => white: usize,
        "handicap" => handicap: Option<Handicap>,
        "number" => number: usize,
        "is_armageddon" => is_armageddon: bool,
        "is_change" => is_change: bool,
        "deadline" => deadline: Option<Date>,
        "by_email" => by_email: Option<(GameId, TimeControl)>,
        #[serde(default = "fallback::<Reach>")]
        "reach" => reach: Reach,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        "swiss" => swiss: Option<SwissGame>,
    }
    Receipt {
        "back" => back: Option<Return>,
        "penalty" => penalty: Span,
        "has_prose" => has_prose: bool,
        "is_muted" => is_muted: bool,
    }
    Return {
        "event" => event: LeaveEvent,
        "games" => games: Vec<GameLine>,
    }
    RuleChange {
        "rule" => rule: String,
        "was" => was: u16,
        "is" => is: u16,
    }
    RuleChanges {
        "by_name" => by_name: BTreeMap<String, RuleChange>,
    }
    Office {
        "last_stranger" => last_stranger: u32,
        "strangers" => strangers: Vec<Stranger>,
        "strangers_left_out" => strangers_left_out: usize,
        "strangers_told_at" => strangers_told_at: Option<Time>,
        "unplayed_told_on" => unplayed_told_on: Option<Date>,
    }
    Stranger {
        "number" => number: u32,
        "address" => address: Address,
        "name" => name: Option<Name>,
        "words" => words: String,
        "wrote_at" => wrote_at: Time,
        "wants_to_join" => wants_to_join: bool,
        "may_be" => may_be: Option<Person>,
        "is_told" => is_told: bool,
        #[serde(default)]
        "is_junior" => is_junior: bool,
    }
    LastWords {
        "moves" => moves: usize,
        "text" => text: String,
    }
    Offering {
        "is_by_email_only" => is_by_email_only: bool,
        "has_ladder" => has_ladder: bool,
        "open" => open: Vec<Title>,
    }
    Unplayed {
        "title" => title: Title,
        "format" => format: Format,
        "deadline" => deadline: Date,
        "until" => until: Time,
        "matches" => matches: Vec<[Person; 2]>,
    }
}

enums! {
    HoldCause {
        "unwarned" => Unwarned,
        "unheard" => Unheard,
    }
    GameNews {
        "started" => Started,
        "acted" => Acted(acted: Box<Acted>),
        "alert" => Alert(alert: Alert),
        "flagged" => Flagged,
        "ruled" => Ruled {
            "ruling" => ruling: Ruling,
            "reason" => reason: Reason,
        },
        "shown" => Shown,
        "listed" => Listed,
        "resent" => Resent,
        "restored" => Restored,
        "back" => Back,
        "redated" => Redated,
        "held" => Held,
        "released" => Released,
        "pgn" => Pgn(text: String),
        "adjudication" => Adjudication(event: AdjudicationEvent),
        "where" => Where(sought: Sought),
    }
    LeaveEvent {
        "booked" => Booked(dates: Dates),
        "extended" => Extended(dates: Dates),
        "cancelled" => Cancelled(dates: Dates),
        "ended" => Ended {
            "booked" => booked: Dates,
            "kept" => kept: Option<Dates>,
        },
        "suspended" => Suspended {
            "from" => from: Date,
            "until" => until: Option<Date>,
        },
        "resumed" => Resumed,
        "retired" => Retired,
        "automatic" => Automatic(dates: Dates),
    }
    InvitationEvent {
        "made" => Made,
        "accepted" => Accepted,
        "withdrawn" => Withdrawn {
            "by" => by: MemberId,
        },
        "declined" => Declined,
        "unanswered" => Unanswered,
        "lapsed" => Lapsed,
    }
    LadderNews {
        "shown" => Shown,
        "started" => Started,
        "entered" => Entered,
        "placed" => Placed,
        "removed" => Removed,
        "paused" => Paused,
        "resumed" => Resumed,
        "no_play_off" => NoPlayOff,
    }
    ResultNews {
        "reported" => Reported {
            "counts_at" => counts_at: Option<Time>,
        },
        "to_confirm" => ToConfirm {
            "counts_at" => counts_at: Option<Time>,
        },
        "counted" => Counted,
        "disputed" => Disputed,
        "corrected" => Corrected,
        "annulled" => Annulled,
        "to_decide" => ToDecide,
    }
    TournamentNews {
        "shown" => Shown(view: Box<TournamentView>),
        "entered" => Entered {
            "closes" => closes: Option<Date>,
        },
        "withdrawn" => Withdrawn,
        "paired" => Paired(news: Box<PairingNews>),
        "replay_off" => ReplayOff {
            "round" => round: RoundName,
            "opponent" => opponent: Person,
        },
        "unpaired" => Unpaired {
            "round" => round: RoundName,
            "opponent" => opponent: Person,
        },
        "reopened" => Reopened,
        "bye" => Bye {
            "round" => round: RoundName,
        },
        "awarded" => Awarded {
            "round" => round: RoundName,
            "winner" => winner: Person,
            "loser" => loser: Person,
            "reason" => reason: Option<String>,
        },
        "warning" => Warning {
            "play" => play: Play,
            "matches" => matches: Vec<[Person; 2]>,
            "deadline" => deadline: Date,
        },
        "expired" => Expired {
            "play" => play: Play,
            "matches" => matches: Vec<[Person; 2]>,
            "deadline" => deadline: Date,
            "until" => until: Time,
        },
        "extended" => Extended {
            "opponent" => opponent: Person,
            "deadline" => deadline: Date,
        },
        "over" => Over(view: Box<TournamentView>),
        "event" => Event(news: Box<EventNews>),
    }
    Ruling {
        "undone" => Undone(texts: Vec<String>),
        "time_given" => TimeGiven {
            "to" => to: Side,
            "span" => span: Span,
        },
        "reinstated" => Reinstated,
        "result" => Result,
    }
    #[serde(tag = "kind", content = "of")]
    Reason {
        "suspended" => Suspended {
            "name" => name: Name,
            "from" => from: Date,
        },
        "unwarned" => Unwarned(name: Name),
        "read_late" => ReadLate(name: Name),
        "earlier_result_changed" => EarlierResultChanged,
        "match_decided" => MatchDecided,
        "match_out_of_time" => MatchOutOfTime,
        "round_out_of_time" => RoundOutOfTime,
        "withdrawal" => Withdrawal,
        "draw_taken_back" => DrawTakenBack,
        "no_win_claimed" => NoWinClaimed,
        "end_moved" => EndMoved(date: Date),
        #[serde(untagged)]
        "given" => Given(text: String),
    }
    ClubNews {
        "words" => Words {
            "from" => from: Option<Name>,
            "to" => to: Option<Title>,
            "text" => text: String,
        },
        "entries_open" => EntriesOpen {
            "title" => title: Title,
            "kind" => kind: TournamentKind,
            "format" => format: Format,
            "play" => play: Play,
            "closes" => closes: Option<Date>,
            #[serde(default = "fallback::<EventTerms>")]
            "terms" => terms: EventTerms,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            "id" => id: Option<CompetitionId>,
        },
        "closed" => Closed(dates: Dates),
        "rules_changed" => RulesChanged(changes: Vec<RuleChange>),
    }
}
