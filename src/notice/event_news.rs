//! What a player can be told about a section, a match or a Swiss.

use super::kind::Kind;
use super::topic::About;
use crate::club::{CompetitionId, Date, HalfPoints, MemberId, Play, RoundName, Title};
use crate::referee::{EventTerms, Fixture, GameLine, Person, RoundProposal, TournamentView};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EventNews {
    /// All the reader's games are open: by email, or at the board.
    Begun {
        id: CompetitionId,
        terms: EventTerms,
        games: Vec<GameLine>,
        fixtures: Vec<Fixture>,
    },
    EndMoved(Date),
    Promoted(Title),
    GuestInvited {
        id: CompetitionId,
        terms: EventTerms,
    },
    /// To the guest, and to the organisers.
    GuestAnswered {
        guest: Person,
        has_agreed: bool,
    },
    /// To the other club's captain.
    Score(Box<TournamentView>),
    /// With what an absence would score.
    RoundNear {
        id: CompetitionId,
        round: RoundName,
        date: Date,
        score: HalfPoints,
    },
    /// With no score, the reader will play after all.
    Away {
        id: CompetitionId,
        round: RoundName,
        score: Option<HalfPoints>,
    },
    RoundMoved {
        round: RoundName,
        date: Date,
        play: Play,
    },
    /// To the organisers.
    Proposal(RoundProposal),
    /// The reader is left out of a round because of their leave. Until it is paired, they can still join it.
    OnLeave {
        id: CompetitionId,
        round: RoundName,
        date: Date,
        score: HalfPoints,
        is_paired: bool,
    },
}

impl EventNews {
    pub fn about(&self) -> About {
        match *self {
            Self::GuestInvited { id, .. } => About::Match(id),
            Self::RoundNear {
                id,
                round: RoundName::Round(number),
                ..
            }
            | Self::OnLeave {
                id,
                round: RoundName::Round(number),
                ..
            }
            | Self::Away {
                id,
                round: RoundName::Round(number),
                ..
            } => About::Round {
                id,
                number: number.try_into().unwrap_or(u16::MAX),
            },
            Self::Proposal(RoundProposal { id, number, .. }) => About::Pairings { id, number },
            _ => About::Club,
        }
    }

    pub fn kind(&self, reader: MemberId) -> Kind {
        match self {
            Self::Begun { .. } => Kind::Pairing,
            Self::EndMoved(_) | Self::RoundMoved { .. } => Kind::Deadline,
            Self::GuestInvited { .. } => Kind::Challenge,
            Self::GuestAnswered { guest, .. } if guest.id != reader => Kind::Attention,
            Self::GuestAnswered { .. } | Self::Away { .. } => Kind::Receipt,
            Self::Proposal(_) => Kind::Attention,
            Self::Promoted(_) | Self::Score(_) | Self::RoundNear { .. } | Self::OnLeave { .. } => {
                Kind::Competition
            }
        }
    }
}
