//! The records of the news that letters bring.

use super::stored::Stored;
use crate::chess::Side;
use crate::club::{
    Alert, Date, Dates, GameId, Handicap, MemberId, Name, Play, RoundName, Span, Time, TimeControl,
    TournamentKind,
};
use crate::notice::{
    Acted, Attention, Digest, DigestState, GameNews, LadderExcerpt, LadderNews, PairingNews,
    Receipt, ResultNews, Return, TournamentNews,
};
use crate::referee::{
    GameAction, GameLine, HoldCause, InvitationEvent, LeaveEvent, Person, Reason, ResultView,
    Ruling, TournamentView,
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
            "closes" => closes: Date,
        },
        "withdrawn" => Withdrawn,
        "paired" => Paired(news: Box<PairingNews>),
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
        "withdrawal" => Withdrawal,
        "draw_taken_back" => DrawTakenBack,
        #[serde(untagged)]
        "given" => Given(text: String),
    }
}
