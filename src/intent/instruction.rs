//! An organiser's commands, from any door.
//!
//! Members, competitions and dates are as they were typed. They are looked up only when the command is carried
//! out, since one line of a mail may name a member whom the line before has added.

use std::collections::BTreeMap;

use chrono::NaiveTime;
use serde::{Deserialize, Serialize};

use super::club_instruction::ClubInstruction;
use super::event_instruction::EventInstruction;
use crate::chess::{BySide, Letters, Side};
use crate::club::{
    Address, Date, EcfCode, Format, GameId, LanguageTag, Name, Outage, Outcome, Phone, Play,
    RatingKind, ResultId, Score, Span, Tier, TimeControl, TournamentKind, Zone,
};
use crate::intent::LooseDate;

/// Members are named as the organiser typed them: by name, address or id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Instruction {
    AddMember(NewMember),
    EditMember {
        member: String,
        edit: MemberEdit,
    },
    RenewKeys {
        member: String,
    },
    /// V7: stops the clocks of a member who is ill.
    Suspend {
        member: String,
        from: LooseDate,
        until: Option<LooseDate>,
        reason: Option<String>,
    },
    /// Ends a suspension, or brings a retired member back.
    Resume {
        member: String,
    },
    Retire {
        member: String,
    },
    Erase {
        member: String,
    },
    #[serde(rename = "contest")]
    Competition(CompetitionInstruction),
    ImportRoster {
        rows: Vec<RosterRow>,
        welcome: bool,
    },
    /// For this month, unless another is given by its first date.
    ImportRatings {
        list: Vec<ListedRatings>,
        month: Option<Date>,
    },
    NewGame {
        white: String,
        black: String,
        rate: Option<TimeControl>,
        fen: Option<String>,
    },
    ImportGame(GameImport),
    Undo {
        game: GameId,
        plies: Option<usize>,
        reason: String,
    },
    GiveTime {
        game: GameId,
        player: String,
        span: Span,
        reason: String,
    },
    Reinstate {
        game: GameId,
        reason: String,
    },
    /// C10: takes out the outage with a number, counted from 1, and puts one in. Either can be left out.
    CorrectOutage {
        number: Option<usize>,
        outage: Option<Outage>,
    },
    /// C11: the player has been told by other means.
    Release {
        game: GameId,
    },
    SetResult {
        game: GameId,
        score: Score,
        reason: String,
    },
    Club(ClubInstruction),
    Event(EventInstruction),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CompetitionInstruction {
    /// `everyone` takes all eligible members, and not only those who have entered.
    StartLadder {
        is_new_season: bool,
        everyone: bool,
        order: FirstOrder,
        play: Option<Play>,
        rate: Option<TimeControl>,
    },
    /// At the bottom, unless a rung is named.
    Place {
        member: String,
        rung: Option<usize>,
    },
    RemoveFromLadder {
        member: String,
    },
    PauseLadder {
        member: String,
        is_paused: bool,
    },
    CloseClub {
        first: LooseDate,
        last: Option<LooseDate>,
    },
    SetPlayOff(LooseDate),
    /// Arranges a ladder game whatever the rules say.
    Arrange {
        challenger: String,
        opponent: String,
        reason: String,
    },

    Record(Said),
    /// Changes nothing.
    ListResults,
    Decide {
        result: ResultId,
        decision: Decision,
        reason: String,
    },

    Open {
        kind: TournamentKind,
        name: Option<Name>,
        format: Option<Format>,
        closes: LooseDate,
        play: Play,
        rate: Option<TimeControl>,
    },
    Enter {
        competition: String,
        members: Vec<String>,
    },
    Withdraw {
        competition: String,
        member: String,
    },
    Estimate {
        competition: String,
        member: String,
        rating: u16,
    },
    /// `by_hand` has the first round's matches, one or two names each; or an all-play-all's players in order.
    Draw {
        competition: String,
        deadlines: Vec<LooseDate>,
        seed: Option<u64>,
        by_hand: Option<Vec<Vec<String>>>,
    },
    /// Before the draw.
    CallOff {
        competition: String,
    },
    /// One member's match, or a round counted from 1, or else the earliest round that is not over. Before the
    /// draw, the closing date.
    Extend {
        competition: String,
        member: Option<String>,
        round: Option<usize>,
        until: LooseDate,
    },
    Award {
        competition: String,
        winner: String,
        opponent: Option<String>,
        reason: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FirstOrder {
    ByRating,
    LastSeason,
    Given(Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    Uphold,
    Annul,
    Correct(Said),
}

/// A board result as it was told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Said {
    /// The winner first, if there is one; none stands for the writer.
    pub players: [Option<String>; 2],
    pub outcome: Outcome,
    /// One of the players, and their colour.
    pub colour: Option<(usize, Side)>,
    pub declined_at: Option<NaiveTime>,
    pub date: Option<LooseDate>,
    pub competition: Option<String>,
    /// An organiser's reason for overriding the rules.
    pub overriding: Option<String>,
    /// It was written with "d.", which may be a win or a draw, and so can only be refused.
    #[serde(default)]
    pub is_ambiguous: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewMember {
    pub name: Name,
    pub details: MemberEdit,
}

/// What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MemberEdit {
    /// These are emptied before the rest is applied.
    pub cleared: Vec<Clearable>,
    pub name: Option<Name>,
    pub surname: Option<String>,
    /// Takes the place of the address that notices go to.
    pub address: Option<Address>,
    pub add_addresses: Vec<Address>,
    pub remove_addresses: Vec<Address>,
    /// A member, `NAME <ADDRESS>`, or `none`.
    pub contact: Option<String>,
    pub junior: Option<bool>,
    pub guardian: Option<Address>,
    pub organiser: Option<bool>,
    pub ecf_code: Option<EcfCode>,
    /// 0 removes a rating.
    pub ratings: BTreeMap<RatingKind, u16>,
    pub tier: Option<Tier>,
    pub expires: Option<Date>,
    pub letters: Option<Letters>,
    pub confirm_moves: Option<bool>,
    pub phone: Option<Phone>,
    pub zone: Option<Zone>,
    /// E7.
    pub guest_from: Option<Name>,
    pub language: Option<LanguageTag>,
}

/// A detail that a member can be without, and that has no value of its own to say so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Clearable {
    Addresses,
    Guardian,
    EcfCode,
    Membership,
    Expires,
    Phone,
    /// Makes a guest a member.
    Guest,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RosterRow {
    /// The row's number, as a spreadsheet counts.
    pub number: usize,
    pub name: Name,
    pub details: MemberEdit,
}

/// One player in the list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedRatings {
    pub code: EcfCode,
    /// For each kind that the list has a column for; 0 is unrated. Or else what is wrong with the row.
    pub ratings: Result<BTreeMap<RatingKind, u16>, String>,
}

/// A running game from elsewhere.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameImport {
    pub players: BySide<String>,
    pub rate: Option<TimeControl>,
    pub fen: Option<String>,
    pub moves: Vec<String>,
    /// Until each side's next time control.
    pub time_left: BySide<Span>,
}

impl Instruction {
    /// Whether it only asks for a list, and changes nothing.
    pub fn is_listing(&self) -> bool {
        *self == Self::Competition(CompetitionInstruction::ListResults)
    }
}
