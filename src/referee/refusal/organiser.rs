//! Why an organiser's command is not done.

use serde::{Deserialize, Serialize};

use crate::club::{Address, Date, EcfCode, GameId, Name, NoPairing, ResultId, Span, Title};
use crate::referee::Person;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AdminError {
    NameTaken(Name),
    CodeTaken {
        name: Name,
        code: EcfCode,
    },
    BadContact(String),
    HasLeft(Name),
    NotSuspended(Name),
    BadDates,
    BadRoster(Vec<RowProblem>),
    NoSuchAddress {
        name: Name,
        address: Address,
    },
    ClubAddress(Address),
    NeedsAddress(Name),
    /// It holds what the chess library says of the position.
    BadStart(String),
    BadMove(String),
    AlreadyOver,
    TooLittleTime(Span),
    AlreadyImported(GameId),
    TooFewMoves {
        game: GameId,
        played: usize,
    },
    GameOver(GameId),
    LostOnTime(GameId),
    NotLostOnTime(GameId),
    NotInGame {
        text: String,
        game: GameId,
    },
    NotHeld(GameId),
    NoSuchOutage(usize),
    BadOutage,
    NoTime,
    NoReason,
    LastOrganiser,
    /// The instruction would now do harm that its question did not show.
    NotAsShown,
    Competition(CompetitionError),
    NoSuchRule(String),
    /// It holds what the check of the configuration says.
    BadRules(String),
    RulesUnchanged,
    NoWords,
    TooManyWords,
    NobodyToTell,
    NoSuchStranger(u32),
    NamelessStranger(u32),
    SuspendWhom,
    OwnAdjudication,
    /// These words hint that a newcomer is a junior, and the organiser has not said.
    MayBeJunior(String),
    /// E6: a move of an event's set opening that cannot be played.
    BadOpening(String),
}

/// Why one row of a roster cannot be imported.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RowProblem {
    pub number: usize,
    pub name: Name,
    pub cause: RowCause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RowCause {
    /// The row has the name of this member, and nothing shows whether it is the same person.
    MayBe(Person),
    AddressOf(Name),
    TooManyNamesakes(usize),
    SeveralContacts,
    Refused(Box<AdminError>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CompetitionError {
    LadderStarted,
    LadderNotStarted,
    NoEarlierSeason,
    TooFewPlayers(usize),
    NamedTwice(Name),
    /// It holds the number of rungs.
    NoSuchRung(usize),
    PastDate,
    /// With no year, it is nearly a year away, and so may be a slip for one that has just passed.
    NeedsYear(Date),
    FromEmailGame(ResultId),
    OtherPlayers,
    /// L12: nobody sets a rule aside for their own game.
    OwnGame,
    /// An annulled result cannot come back beside one that was recorded in its place.
    Replaced {
        old: ResultId,
        new: ResultId,
    },
    NameInUse(Title),
    CupIsKnockout,
    Over(Title),
    Drawn(Title),
    NotDrawn(Title),
    NeedEstimates(Vec<Name>),
    BadDeadlines {
        rounds: usize,
    },
    BadPairs,
    LeftOut(Name),
    NoOpenMatch,
    WhichMatch(Name),
    NotLater(Date),
    Unfit(Unfit),
    StartsByItself(Title),
    UnequalTeams {
        ours: usize,
        theirs: usize,
    },
    /// Each board needs one player of each club.
    BadBoards,
    NotSwiss(Title),
    AllRoundsPaired(Title),
    NoPairing(NoPairing),
    /// The pairings that were approved are no longer the proposed ones.
    PairingsChanged,

    NotPlaying(Name),
    /// A line of a list of guests, with its number.
    BadGuest(usize, String),
    NotMatch(Title),
    /// These players of a report file are not members.
    NotMembers(Vec<String>),
    PairWhat,
    /// An event's name has what looks like one of its choices in it.
    ChoiceInName(String),
    UnknownChoice(String),
}

/// Which of an event's options does not go with the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unfit {
    Double,
    List,
    Size,
    End,
    EndBeforeClose,
    NoDays,
    Against,
    Swiss,
    Rounds,
    TieBreaks,
    Email,
    Report,
}
