//! The records of the history, and of what organisers have done.

use super::stored::Stored;
use crate::chess::{BySide, Letters, Side};
use crate::club::{
    Address, Date, Dates, Format, GameId, MemberId, Name, Play, RatingKind, RoundName, RuleChange,
    Score, Tier, Time, Title,
};
use crate::intent::{
    ClubFact, Consequence, Detail, DetailValue, Difference, Fact, GameFact, GameHeading,
    ImportFact, LadderFact, MatchChange, MemberFact, ResultFact, TournamentFact,
};
use crate::notice::{HistoryEntry, Note, SetAsideCause, Unreadable};
use crate::referee::{EventTerms, HoldCause, Irregularity, ResultView, Ruling};

structs! {
    HistoryEntry {
        "at" => at: Time,
        "author" => author: Option<MemberId>,
        "text" => text: String,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        "secret_lines" => secret_lines: Vec<usize>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        "notes" => notes: Vec<Note>,
        "games" => games: Vec<GameId>,
        "sent" => sent: Vec<(MemberId, String)>,
    }
    Difference {
        "detail" => detail: Detail,
        "was" => was: DetailValue,
        "is" => is: DetailValue,
    }
    GameHeading {
        "id" => id: GameId,
        "players" => players: BySide<Name>,
    }
}

enums! {
    Note {
        "performed" => Performed(facts: Vec<Fact>),
        "hourly_job" => HourlyJob,
        "held" => Held {
            "cause" => cause: HoldCause,
            "name" => name: Name,
            "game" => game: GameId,
            "since" => since: Date,
        },
        "reached" => Reached(address: Address),
        "mail_failed" => MailFailed {
            "address" => address: Address,
            "reason" => reason: String,
        },
        "dropped" => Dropped {
            "kind" => kind: String,
            "written_on" => written_on: Date,
        },
        "set_aside" => SetAside(cause: SetAsideCause),
        "refused" => Refused(unreadable: Unreadable),
        "automatic" => Automatic,
        "key_elsewhere" => KeyElsewhere(address: Address),
        "link_asked" => LinkAsked,
        "unanswered" => Unanswered,
        "ratings_failed" => RatingsFailed {
            "reason" => reason: String,
        },
        "clock_was_ahead" => ClockWasAhead,
        "restored" => Restored,
        "reading_announced" => ReadingAnnounced,
        "erased" => Erased,
        "mailing" => Mailing,
    }
    Fact {
        "member" => Member(fact: MemberFact),
        "import" => Import(fact: ImportFact),
        "game" => Game(fact: GameFact),
        "ladder" => Ladder(fact: LadderFact),
        "tournament" => Tournament(title: Title, fact: TournamentFact),
        "result" => Result(view: Box<ResultView>, fact: ResultFact),
        "because" => Because(text: String),
        "follows" => Follows(consequence: Consequence),
        "club" => Club(fact: ClubFact),
    }
    Consequence {
        "game_begins" => GameBegins(names: [Name; 2]),
        "game_ends" => GameEnds(game: GameHeading, score: Score),
        "game_reopened" => GameReopened(game: GameHeading),
        "deadline" => Deadline {
            "game" => game: GameId,
            "name" => name: Name,
            "date" => date: Date,
        },
        "invitation_off" => InvitationOff(names: [Name; 2]),
        "absence_ends" => AbsenceEnds(name: Name),
        "leaves_ladder" => LeavesLadder(name: Name),
        "on_rung" => OnRung(name: Name, rung: usize),
        "result" => Result(view: Box<ResultView>),
        "match" => Match {
            "title" => title: Title,
            "round" => round: RoundName,
            "players" => players: [Name; 2],
            "change" => change: MatchChange,
        },
        "bye" => Bye {
            "title" => title: Title,
            "round" => round: RoundName,
            "name" => name: Name,
        },
        "withdrawn" => Withdrawn(title: Title, name: Name),
        "over" => Over(title: Title, winners: Vec<Name>),
        "reopened" => Reopened(title: Title),
        "begins" => Begins(title: Title, number: usize),
    }
    MatchChange {
        "announced" => Announced,
        "replayed" => Replayed,
        "replay_off" => ReplayOff,
        "odds_changed" => OddsChanged,
        "awarded" => Awarded,
        "off" => Off,
    }
    MemberFact {
        "added" => Added {
            "name" => name: Name,
            "id" => id: MemberId,
            "details" => details: Vec<Difference>,
        },
        "has_namesake" => HasNamesake,
        "edited" => Edited {
            "name" => name: Name,
            "differences" => differences: Vec<Difference>,
        },
        "keys_renewed" => KeysRenewed(name: Name),
        "suspended" => Suspended {
            "name" => name: Name,
            "from" => from: Date,
            "until" => until: Option<Date>,
        },
        "loss_taken_back" => LossTakenBack(id: GameId),
        "penalty_taken_back" => PenaltyTakenBack(id: GameId),
        "resumed" => Resumed(name: Name),
        "retired" => Retired(name: Name),
        "erased" => Erased {
            "name" => name: Name,
            "alias" => alias: Name,
        },
        "unsettled" => Unsettled(heading: GameHeading),
        "needs_contact" => NeedsContact(name: Name),
        "acted_for" => ActedFor(name: Name),
    }
    ImportFact {
        "added" => Added {
            "name" => name: Name,
            "details" => details: Vec<Difference>,
        },
        "changed" => Changed {
            "name" => name: Name,
            "differences" => differences: Vec<Difference>,
        },
        "stays_retired" => StaysRetired(name: Name),
        "not_in_roster" => NotInRoster(names: Vec<Name>),
        "roster_totals" => RosterTotals {
            "added" => added: usize,
            "changed" => changed: usize,
            "unchanged" => unchanged: usize,
        },
        "rated" => Rated {
            "name" => name: Name,
            "differences" => differences: Vec<Difference>,
        },
        "row_unread" => RowUnread {
            "name" => name: Name,
            "fault" => fault: String,
        },
        "not_in_list" => NotInList(names: Vec<Name>),
        "rating_totals" => RatingTotals {
            "month" => month: Date,
            "found" => found: usize,
            "changed" => changed: usize,
            "without_code" => without_code: usize,
        },
    }
    GameFact {
        "begun" => Begun(heading: GameHeading),
        "imported" => Imported {
            "game" => game: GameHeading,
            "to_move" => to_move: Side,
        },
        "ruled" => Ruled {
            "game" => game: GameHeading,
            "ruling" => ruling: Ruling,
            "score" => score: Score,
        },
        "released" => Released {
            "game" => game: GameHeading,
            "to_move" => to_move: Side,
        },
        "other_colours" => OtherColours(name: Name),
        "needs_award" => NeedsAward,
        "outages_corrected" => OutagesCorrected,
        "spared" => Spared(ids: Vec<GameId>),
    }
    LadderFact {
        "started" => Started {
            "season" => season: u32,
            "players" => players: usize,
            "top" => top: Name,
        },
        "left_out" => LeftOut(names: Vec<Name>),
        "membership_unknown" => MembershipUnknown(names: Vec<Name>),
        "placed" => Placed {
            "name" => name: Name,
            "rung" => rung: Option<usize>,
        },
        "removed" => Removed(name: Name),
        "paused" => Paused {
            "name" => name: Name,
            "is_paused" => is_paused: bool,
        },
        "club_closed" => ClubClosed(dates: Dates),
        "play_off_set" => PlayOffSet(date: Date),
        "arranged" => Arranged(name: [Name; 2]),
    }
    TournamentFact {
        "no_clock" => NoClock,
        "all_extended" => AllExtended {
            "name" => name: Name,
            "until" => until: Date,
        },
        "team_boards" => Boards(players: Vec<[Name; 2]>),
        "opened" => Opened {
            "closes" => closes: Option<Date>,
        },
        "entered" => Entered(names: Vec<Name>),
        "withdrawn" => Withdrawn(name: Name),
        "estimated" => Estimated {
            "name" => name: Name,
            "rating" => rating: u16,
        },
        "drawn" => Drawn {
            "is_by_hand" => is_by_hand: bool,
            "players" => players: usize,
            "deadlines" => deadlines: Vec<Date>,
        },
        "called_off" => CalledOff,
        "entries_extended" => EntriesExtended {
            "closes" => closes: Date,
        },
        "extended" => Extended {
            "round" => round: RoundName,
            "member" => member: Option<Name>,
            "until" => until: Date,
        },
        "awarded" => Awarded {
            "round" => round: RoundName,
            "winner" => winner: Name,
        },
        "terms" => Terms {
            "format" => format: Format,
            "play" => play: Play,
            "terms" => terms: Box<EventTerms>,
        },
        "started" => Started {
            "players" => players: usize,
            "ends" => ends: Option<Date>,
        },
        "end_moved" => EndMoved(date: Date),
        "round_paired" => RoundPaired(name: RoundName),
        "round_moved" => RoundMoved {
            "round" => round: RoundName,
            "date" => date: Date,
        },
        "taken_over" => TakenOver {
            "players" => players: usize,
            "rounds" => rounds: usize,
        },
        "guests_entered" => GuestsEntered {
            "count" => count: usize,
            "play" => play: Play,
        },
        "board" => Board {
            "number" => number: usize,
            "white" => white: Name,
            "black" => black: Name,
        },
        "away" => Away(names: Vec<Name>),
        "irregular" => Irregular(irregularity: Irregularity),
        "proposed_again" => ProposedAgain,
        "too_many_rounds" => TooManyRounds {
            "players" => players: usize,
            "most" => most: usize,
        },
    }
    ResultFact {
        "recorded" => Recorded,
        "upheld" => Upheld,
        "annulled" => Annulled,
        "corrected" => Corrected,
        "listed" => Listed,
    }
    Detail {
        "name" => Name,
        "address" => Address,
        "contact" => Contact,
        "junior" => Junior,
        "guardian" => Guardian,
        "organiser" => Organiser,
        "ecf_code" => EcfCode,
        "membership" => Membership,
        "expiry" => Expiry,
        "letters" => Letters,
        "confirms_moves" => ConfirmsMoves,
        "rating" => Rating(kind: RatingKind),
        "phone" => Phone,
        "zone" => Zone,
        "guest_from" => GuestFrom,
        "language" => Language,
    }
    DetailValue {
        "flag" => Flag(flag: bool),
        "texts" => Texts(texts: Vec<String>),
        "tier" => Tier(tier: Tier),
        "letters" => Letters(letters: Letters),
    }
    ClubFact {
        "announced" => Announced {
            "text" => text: String,
            "to" => to: Option<Title>,
            "readers" => readers: usize,
        },
        "rule_changed" => RuleChanged(change: RuleChange),
        "dismissed" => Dismissed(address: Address),
    }
}
