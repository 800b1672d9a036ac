//! The records of an organiser's instructions, which wait in questions.

use std::collections::BTreeMap;

use chrono::NaiveTime;

use super::stored::Stored;
use crate::chess::{BySide, Letters, Side};
use crate::club::{
    Address, Date, EcfCode, Format, GameId, LanguageTag, Name, Outage, Outcome, Phone, Play,
    RatingKind, ResultId, Score, Span, Tier, TimeControl, TournamentKind, Zone,
};
use crate::intent::{
    Clearable, ClubInstruction, CompetitionInstruction, Day, Decision, EventInstruction,
    FirstOrder, GameImport, Instruction, ListedRatings, LooseDate, MemberEdit, NewMember,
    RosterRow, Said,
};

structs! {
    NewMember {
        "name" => name: Name,
        "details" => details: MemberEdit,
    }
    MemberEdit {
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        "cleared" => cleared: Vec<Clearable>,
        "name" => name: Option<Name>,
        "surname" => surname: Option<String>,
        "address" => address: Option<Address>,
        "add_addresses" => add_addresses: Vec<Address>,
        "remove_addresses" => remove_addresses: Vec<Address>,
        "contact" => contact: Option<String>,
        "junior" => junior: Option<bool>,
        "guardian" => guardian: Option<Address>,
        "organiser" => organiser: Option<bool>,
        "ecf_code" => ecf_code: Option<EcfCode>,
        "ratings" => ratings: BTreeMap<RatingKind, u16>,
        "tier" => tier: Option<Tier>,
        "expires" => expires: Option<Date>,
        "letters" => letters: Option<Letters>,
        "confirm_moves" => confirm_moves: Option<bool>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        "phone" => phone: Option<Phone>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        "zone" => zone: Option<Zone>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        "guest_from" => guest_from: Option<Name>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        "language" => language: Option<LanguageTag>,
    }
    LooseDate {
        "day" => day: Day,
        "year" => year: Option<i32>,
        "weekday" => weekday: Option<u8>,
    }
    RosterRow {
        "number" => number: usize,
        "name" => name: Name,
        "details" => details: MemberEdit,
    }
    ListedRatings {
        "code" => code: EcfCode,
        "ratings" => ratings: Result<BTreeMap<RatingKind, u16>, String>,
    }
    GameImport {
        "players" => players: BySide<String>,
        "rate" => rate: Option<TimeControl>,
        "fen" => fen: Option<String>,
        "moves" => moves: Vec<String>,
        "time_left" => time_left: BySide<Span>,
    }
    Said {
        "players" => players: [Option<String>; 2],
        "outcome" => outcome: Outcome,
        "colour" => colour: Option<(usize, Side)>,
        "declined_at" => declined_at: Option<NaiveTime>,
        "date" => date: Option<LooseDate>,
        "competition" => competition: Option<String>,
        "overriding" => overriding: Option<String>,
        #[serde(default)]
        "is_ambiguous" => is_ambiguous: bool,
    }
}

enums! {
    Clearable {
        "addresses" => Addresses,
        "guardian" => Guardian,
        "ecf_code" => EcfCode,
        "membership" => Membership,
        "expires" => Expires,
        "phone" => Phone,
        "guest" => Guest,
    }
    Instruction {
        "add_member" => AddMember(member: NewMember),
        "edit_member" => EditMember {
            "member" => member: String,
            "edit" => edit: MemberEdit,
        },
        "renew_keys" => RenewKeys {
            "member" => member: String,
        },
        "suspend" => Suspend {
            "member" => member: String,
            "from" => from: LooseDate,
            "until" => until: Option<LooseDate>,
            "reason" => reason: Option<String>,
        },
        "resume" => Resume {
            "member" => member: String,
        },
        "retire" => Retire {
            "member" => member: String,
        },
        "erase" => Erase {
            "member" => member: String,
        },
        "contest" => Competition(instruction: CompetitionInstruction),
        "import_roster" => ImportRoster {
            "rows" => rows: Vec<RosterRow>,
            "welcome" => welcome: bool,
        },
        "import_ratings" => ImportRatings {
            "list" => list: Vec<ListedRatings>,
            "month" => month: Option<Date>,
        },
        "new_game" => NewGame {
            "white" => white: String,
            "black" => black: String,
            "rate" => rate: Option<TimeControl>,
            "fen" => fen: Option<String>,
        },
        "import_game" => ImportGame(import: GameImport),
        "undo" => Undo {
            "game" => game: GameId,
            "plies" => plies: Option<usize>,
            "reason" => reason: String,
        },
        "give_time" => GiveTime {
            "game" => game: GameId,
            "player" => player: String,
            "span" => span: Span,
            "reason" => reason: String,
        },
        "reinstate" => Reinstate {
            "game" => game: GameId,
            "reason" => reason: String,
        },
        "correct_outage" => CorrectOutage {
            "number" => number: Option<usize>,
            "outage" => outage: Option<Outage>,
        },
        "release" => Release {
            "game" => game: GameId,
        },
        "set_result" => SetResult {
            "game" => game: GameId,
            "score" => score: Score,
            "reason" => reason: String,
        },
        "club" => Club(instruction: ClubInstruction),
        "event" => Event(instruction: EventInstruction),
    }
    CompetitionInstruction {
        "start_ladder" => StartLadder {
            "is_new_season" => is_new_season: bool,
            "everyone" => everyone: bool,
            "order" => order: FirstOrder,
            "play" => play: Option<Play>,
            "rate" => rate: Option<TimeControl>,
        },
        "place" => Place {
            "member" => member: String,
            "rung" => rung: Option<usize>,
        },
        "remove_from_ladder" => RemoveFromLadder {
            "member" => member: String,
        },
        "pause_ladder" => PauseLadder {
            "member" => member: String,
            "is_paused" => is_paused: bool,
        },
        "close_club" => CloseClub {
            "first" => first: LooseDate,
            "last" => last: Option<LooseDate>,
        },
        "set_play_off" => SetPlayOff(date: LooseDate),
        "arrange" => Arrange {
            "challenger" => challenger: String,
            "opponent" => opponent: String,
            "reason" => reason: String,
        },
        "record" => Record(said: Said),
        "list_results" => ListResults,
        "decide" => Decide {
            "result" => result: ResultId,
            "decision" => decision: Decision,
            "reason" => reason: String,
        },
        "open" => Open {
            "kind" => kind: TournamentKind,
            "name" => name: Option<Name>,
            "format" => format: Option<Format>,
            "closes" => closes: LooseDate,
            "play" => play: Play,
            "rate" => rate: Option<TimeControl>,
        },
        "enter" => Enter {
            "competition" => competition: String,
            "members" => members: Vec<String>,
        },
        "withdraw" => Withdraw {
            "competition" => competition: String,
            "member" => member: String,
        },
        "estimate" => Estimate {
            "competition" => competition: String,
            "member" => member: String,
            "rating" => rating: u16,
        },
        "draw" => Draw {
            "competition" => competition: String,
            "deadlines" => deadlines: Vec<LooseDate>,
            "seed" => seed: Option<u64>,
            "by_hand" => by_hand: Option<Vec<Vec<String>>>,
        },
        "call_off" => CallOff {
            "competition" => competition: String,
        },
        "extend" => Extend {
            "competition" => competition: String,
            "member" => member: Option<String>,
            "round" => round: Option<usize>,
            "until" => until: LooseDate,
        },
        "award" => Award {
            "competition" => competition: String,
            "winner" => winner: String,
            "opponent" => opponent: Option<String>,
            "reason" => reason: String,
        },
    }
    Day {
        "Relative" => Relative(number: i64),
        "Named" => Named {
            "day" => day: u32,
            "month" => month: u32,
        },
        "Numeric" => Numeric(first: u32, second: u32),
        "Weekday" => Weekday,
        "LastWeekday" => LastWeekday,
        "of_month" => OfMonth(number: u32),
    }
    FirstOrder {
        "by_rating" => ByRating,
        "last_season" => LastSeason,
        "given" => Given(texts: Vec<String>),
    }
    Decision {
        "uphold" => Uphold,
        "annul" => Annul,
        "correct" => Correct(said: Said),
    }
    ClubInstruction {
        "announce" => Announce {
            "text" => text: String,
            "to" => to: Option<String>,
        },
        "set_rules" => SetRules(texts: Vec<(String, u16)>),
        "admit" => Admit {
            "sender" => sender: u32,
            "name" => name: Option<Name>,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            "junior" => junior: Option<bool>,
        },
        "recognise" => Recognise {
            "sender" => sender: u32,
            "member" => member: String,
        },
        "dismiss" => Dismiss {
            "sender" => sender: u32,
        },
    }
}
