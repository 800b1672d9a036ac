//! What has happened. An event names no reader: `notice` decides who is told, and how.

use crate::club::{
    CompetitionId, Dates, Game, GameId, GameResult, Invitation, MemberId, RuleChange, Title,
};
use crate::referee::{
    GameEvent, InvitationEvent, LadderEvent, LeaveEvent, MemberEvent, Refusal, ResultEvent,
    TournamentEvent,
};

#[derive(Clone, Debug)]
pub enum Event {
    /// The game is as it stood just afterwards.
    Game(Box<Game>, GameEvent),
    Member(MemberId, MemberEvent),
    Leave(MemberId, LeaveEvent),
    Invitation(Invitation, InvitationEvent),
    Ladder(CompetitionId, LadderEvent),
    Result(GameResult, ResultEvent),
    Tournament(CompetitionId, TournamentEvent),
    /// A part of an action was refused, while the rest was done.
    LeftOut(Omission, Refusal),
    Club(ClubEvent),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Omission {
    DrawOffer(GameId),
    Entry(Title),
    /// The notice of C5, where it was given for all games.
    Notice(GameId),
}

/// What can happen to the whole club.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClubEvent {
    RulesChanged(Vec<RuleChange>),
    /// L5.
    Closed(Dates),
}
