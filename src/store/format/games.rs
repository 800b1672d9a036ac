//! The records of games, their clocks, invitations and outages.

use super::stored::{Stored, fallback};
use crate::chess::{BySide, Conditions, Side, Start};
use crate::club::{
    Adjudication, Alert, Charge, ClaimedResult, ClockRules, CompetitionId, Date, End, Ending, Game,
    GameId, Invitation, InvitationId, MemberId, Outage, Pause, Ply, RatedResult, Score, Span,
    TakeBack, Time, TimeControl, Turn, Warning,
};
use crate::referee::{AdjudicationEvent, AdjudicationView};

structs! {
    Game {
        "id" => id: GameId,
        "players" => players: BySide<MemberId>,
        "competition" => competition: Option<CompetitionId>,
        "start" => start: Start,
        "rate" => rate: TimeControl,
        "rules" => rules: ClockRules,
        "started_at" => started_at: Time,
        "plies" => plies: Vec<Ply>,
        "to_move" => to_move: Side,
        "turn" => turn: Turn,
        "given" => given: BySide<Span>,
        "draw_offer" => draw_offer: Option<Side>,
        "declined_at" => declined_at: BySide<Option<i64>>,
        "conditions" => conditions: BySide<Conditions>,
        "imported" => imported: usize,
        "revision" => revision: u16,
        "undone_at" => undone_at: u16,
        "last_event" => last_event: Time,
        "end" => end: Option<End>,
        #[serde(default)]
        "set_plies" => set_plies: usize,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        "ends_on" => ends_on: Option<Date>,
        #[serde(default)]
        "is_unrated" => is_unrated: bool,
    }
    Invitation {
        "id" => id: InvitationId,
        "from" => from: MemberId,
        "to" => to: MemberId,
        "rate" => rate: Option<TimeControl>,
        "ladder" => ladder: Option<CompetitionId>,
        "is_accepted" => is_accepted: bool,
        "since" => since: Time,
        #[serde(default)]
        "is_unrated" => is_unrated: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        "passed_over" => passed_over: Option<u16>,
    }
    Outage {
        "from" => from: Time,
        "until" => until: Time,
    }
    Pause {
        "from" => from: Time,
        "until" => until: Time,
    }
    ClockRules {
        "moves_per_period" => moves_per_period: u16,
        "long_move_days" => long_move_days: u16,
        "notice_by_day" => notice_by_day: u16,
        "penalty_days" => penalty_days: u16,
        "reminder_days" => reminder_days: u16,
        "reminder_days_with_notice" => reminder_days_with_notice: u16,
        "early_warning_days" => early_warning_days: u16,
        "final_warning_hours" => final_warning_hours: u16,
        "blitz_final_warning_hours" => blitz_final_warning_hours: u16,
        "moves_between_offers" => moves_between_offers: u16,
    }
    Ply {
        "side" => side: Side,
        "san" => san: String,
        "began" => began: Time,
        "at" => at: Time,
        "charge" => charge: Option<Charge>,
    }
    Turn {
        "began" => began: Time,
        "announced" => announced: bool,
        "stoppages" => stoppages: Vec<Pause>,
        "questioned_at" => questioned_at: Option<Time>,
        #[serde(default = "fallback::<Warning>")]
        "warning" => warning: Warning,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        "resent_at" => resent_at: Option<Time>,
        "told" => told: Vec<(Alert, Span)>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        "take_back" => take_back: Option<TakeBack>,
        #[serde(default)]
        "has_had_auto_leave" => has_had_auto_leave: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        "adjudication" => adjudication: Option<Adjudication>,
    }
    End {
        "at" => at: Time,
        "score" => score: Score,
        "ending" => ending: Ending,
        "charge" => charge: Charge,
    }
    Charge {
        "spent" => spent: Span,
        "penalty" => penalty: Span,
    }
    Adjudication {
        "since" => since: Time,
        "told_at" => told_at: Time,
        "claims" => claims: BySide<Option<ClaimedResult>>,
        "is_referred" => is_referred: bool,
    }
    ClaimedResult {
        "is_win" => is_win: bool,
        "analysis" => analysis: String,
    }
    AdjudicationView {
        "claims_until" => claims_until: Option<Time>,
        "claims_win" => claims_win: Option<bool>,
    }
    RatedResult {
        "players" => players: BySide<MemberId>,
        "score" => score: Score,
        "ended_at" => ended_at: Time,
    }
}

enums! {
    TakeBack {
        "asked" => Asked,
        "refused" => Refused,
    }
    Warning {
        "none_yet" => NoneYet,
        "waiting" => Waiting {
            "due_at" => due_at: Time,
        },
        "taken" => Taken {
            "due_at" => due_at: Time,
        },
        "missed" => Missed {
            "due_at" => due_at: Time,
            "reported_at" => reported_at: Time,
        },
        "not_needed" => NotNeeded,
    }
    Alert {
        "early_warning" => EarlyWarning,
        "penalty" => Penalty,
        "reminder" => Reminder,
        "final_warning" => FinalWarning,
    }
    Score {
        "win" => Win(side: Side),
        "draw" => Draw,
        "void" => Void,
    }
    Ending {
        "checkmate" => Checkmate,
        "resignation" => Resignation,
        "time" => Time,
        "stalemate" => Stalemate,
        "insufficient_material" => InsufficientMaterial,
        "fivefold_repetition" => FivefoldRepetition,
        "seventy_five_moves" => SeventyFiveMoves,
        "threefold_repetition" => ThreefoldRepetition,
        "fifty_moves" => FiftyMoves,
        "agreement" => Agreement,
        "ruling" => Ruling,
    }
    AdjudicationEvent {
        "begun" => Begun,
        "claimed" => Claimed(side: Side),
        "referred" => Referred,
        "nobody_to_decide" => NobodyToDecide,
    }
}
