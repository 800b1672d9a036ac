//! What a mail is about.

use crate::club::{CompetitionId, GameId, InvitationId, MemberId, ResultId};

/// What a mail is about. Its key carries this, so that a reply is understood in the same setting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Topic {
    pub about: About,
    pub question: Option<u16>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum About {
    #[default]
    Club,
    Game {
        id: GameId,
        revision: u16,
    },
    Invitation(InvitationId),
    Result(ResultId),
    /// Several of the reader's games.
    Games,
    /// A game that the reader is to play against this member, which is not a running game by email.
    Opponent(MemberId),
    /// For organisers: a member who has gone silent.
    Silent(MemberId),
    /// For organisers: mail from people who are not members.
    Strangers,
    /// E7: a match that the reader is invited to play in.
    Match(CompetitionId),
    /// E8: a round of a Swiss, counted from 1.
    Round {
        id: CompetitionId,
        number: u16,
    },
    /// For organisers: one proposal for that round.
    Pairings {
        id: CompetitionId,
        number: u16,
    },
    /// A match at the board in a tournament, against this member.
    Pairing(MemberId),
    /// A tournament that has begun to take entries.
    Entries(CompetitionId),
    /// An organiser's own words, which may ask for a yes or a no.
    Announcement,
}

impl About {
    pub fn game(self) -> Option<GameId> {
        match self {
            Self::Game { id, .. } => Some(id),
            _ => None,
        }
    }
}
