//! What an organiser's command has done, for the organiser and for the history. Each fact becomes a sentence.

use crate::chess::Side;
use crate::club::{
    Address, Date, Dates, Format, GameId, MemberId, Name, Play, RoundName, RuleChange, Score, Title,
};
use crate::intent::{Consequence, Difference, GameHeading, MatchChange};
use crate::referee::{EventTerms, Irregularity, ResultView, Ruling};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Performed {
    /// The number of the member, game, competition or result concerned.
    pub id: Option<u32>,
    pub facts: Vec<Fact>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    Member(MemberFact),
    Import(ImportFact),
    Game(GameFact),
    Ladder(LadderFact),
    Tournament(Title, TournamentFact),
    Result(Box<ResultView>, ResultFact),
    /// The organiser's reason for what comes before.
    Because(String),
    Follows(Consequence),
    Club(ClubFact),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MemberFact {
    Added {
        name: Name,
        id: MemberId,
        details: Vec<Difference>,
    },
    HasNamesake,
    Edited {
        name: Name,
        differences: Vec<Difference>,
    },
    KeysRenewed(Name),
    Suspended {
        name: Name,
        from: Date,
        until: Option<Date>,
    },
    LossTakenBack(GameId),
    PenaltyTakenBack(GameId),
    Resumed(Name),
    Retired(Name),
    Erased {
        name: Name,
        alias: Name,
    },
    Unsettled(GameHeading),
    NeedsContact(Name),
    /// An organiser's command has been carried out in this member's name.
    ActedFor(Name),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportFact {
    Added {
        name: Name,
        details: Vec<Difference>,
    },
    Changed {
        name: Name,
        differences: Vec<Difference>,
    },
    StaysRetired(Name),
    NotInRoster(Vec<Name>),
    RosterTotals {
        added: usize,
        changed: usize,
        unchanged: usize,
    },
    Rated {
        name: Name,
        differences: Vec<Difference>,
    },
    /// `fault` is what the reader of the list says of the member's row.
    RowUnread {
        name: Name,
        fault: String,
    },
    NotInList(Vec<Name>),
    RatingTotals {
        month: Date,
        found: usize,
        changed: usize,
        without_code: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameFact {
    Begun(GameHeading),
    Imported {
        game: GameHeading,
        to_move: Side,
    },
    Ruled {
        game: GameHeading,
        ruling: Ruling,
        score: Score,
    },
    Released {
        game: GameHeading,
        to_move: Side,
    },
    /// A result gives Black to this player, whom the pairing gave White.
    OtherColours(Name),
    /// A game has been closed with no result, and its match is still open.
    NeedsAward,
    OutagesCorrected,
    /// These games keep the time of an outage that was taken out.
    Spared(Vec<GameId>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LadderFact {
    Started {
        season: u32,
        players: usize,
        top: Name,
    },
    LeftOut(Vec<Name>),
    MembershipUnknown(Vec<Name>),
    Placed {
        name: Name,
        rung: Option<usize>,
    },
    Removed(Name),
    Paused {
        name: Name,
        is_paused: bool,
    },
    ClubClosed(Dates),
    PlayOffSet(Date),
    Arranged([Name; 2]),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TournamentFact {
    /// It was given a time control, which is of no use at the board.
    NoClock,
    /// All of a player's unfinished games in a section or a match.
    AllExtended {
        name: Name,
        until: Date,
    },
    /// Those of a match against another club, in order and with White first.
    Boards(Vec<[Name; 2]>),
    Opened {
        closes: Option<Date>,
    },
    Entered(Vec<Name>),
    Withdrawn(Name),
    Estimated {
        name: Name,
        rating: u16,
    },
    Drawn {
        is_by_hand: bool,
        players: usize,
        deadlines: Vec<Date>,
    },
    CalledOff,
    EntriesExtended {
        closes: Date,
    },
    Extended {
        round: RoundName,
        member: Option<Name>,
        until: Date,
    },
    Awarded {
        round: RoundName,
        winner: Name,
    },
    /// How an event is to be played.
    Terms {
        format: Format,
        play: Play,
        terms: Box<EventTerms>,
    },
    Started {
        players: usize,
        ends: Option<Date>,
    },
    EndMoved(Date),
    RoundPaired(RoundName),
    RoundMoved {
        round: RoundName,
        date: Date,
    },
    TakenOver {
        players: usize,
        rounds: usize,
    },
    GuestsEntered {
        count: usize,
        play: Play,
    },
    /// A game of the round that has been paired.
    Board {
        number: usize,
        white: Name,
        black: Name,
    },
    /// These players miss that round.
    Away(Vec<Name>),
    Irregular(Irregularity),
    /// The approved pairings had gone out of date.
    ProposedAgain,
    /// With this many players, no more than `most` rounds can be paired.
    TooManyRounds {
        players: usize,
        most: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultFact {
    Recorded,
    Upheld,
    Annulled,
    Corrected,
    Listed,
}

impl Performed {
    /// Adds the consequences that its facts do not state already.
    pub fn followed_by(mut self, mut consequences: Vec<Consequence>) -> Self {
        consequences.retain(|own| !self.facts.iter().any(|fact| fact.states(own)));
        self.facts
            .extend(consequences.into_iter().map(Fact::Follows));
        self
    }
}

impl Fact {
    fn states(&self, consequence: &Consequence) -> bool {
        use Consequence::{GameBegins, GameEnds, GameReopened};

        match (self, consequence) {
            // To show the lot before the `yes` would let an organiser draw until they liked it.
            (Self::Tournament(_, TournamentFact::Drawn { is_by_hand, .. }), _) => !is_by_hand,
            (Self::Tournament(_, TournamentFact::Started { .. }), _) => true,
            (
                Self::Tournament(_, TournamentFact::RoundPaired(_)),
                Consequence::Match { change, .. },
            ) => matches!(change, MatchChange::Announced),
            (Self::Game(GameFact::Ruled { game, .. }), GameEnds(own, _) | GameReopened(own)) => {
                game.id == own.id
            }
            (Self::Member(MemberFact::LossTakenBack(game)), GameReopened(own)) => *game == own.id,
            (Self::Result(result, _), Consequence::Result(own)) => result.id == own.id,
            (
                Self::Tournament(_, TournamentFact::Awarded { round, .. }),
                Consequence::Match {
                    round: own,
                    change: MatchChange::Awarded,
                    ..
                },
            ) => round == own,
            (Self::Game(GameFact::Begun(_) | GameFact::Imported { .. }), GameBegins(_))
            | (Self::Ladder(LadderFact::Removed(_)), Consequence::LeavesLadder(_))
            | (Self::Ladder(LadderFact::Placed { rung: Some(_), .. }), Consequence::OnRung(..))
            | (Self::Tournament(_, TournamentFact::Withdrawn(_)), Consequence::Withdrawn(..)) => {
                true
            }
            _ => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClubFact {
    Announced {
        text: String,
        to: Option<Title>,
        readers: usize,
    },
    RuleChanged(RuleChange),
    Dismissed(Address),
}
