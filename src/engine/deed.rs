//! A command with nothing left to interpret. Deeds are what a question stores until its `yes`.

use serde::{Deserialize, Serialize};

use super::{Admin, ContestDeed, Error, GameEvent, Notice, Person, Session};
use crate::chess::Letters;
use crate::club::{Dates, GameId, InvitationId, MemberId, Preferences, Rate};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Game(GameDeed),
    Board(GameId),
    Pgn(GameId),
    BookLeave(Dates),
    CancelLeave(Dates),
    Back,
    Invite {
        opponent: Person,
        rate: Rate,
    },
    AnswerInvitation {
        id: InvitationId,
        from: Person,
        accept: bool,
    },
    Games,
    Help,
    Pieces(Letters),
    ConfirmMoves(bool),
    /// With what it would do, once that has been tried out.
    Admin {
        admin: Box<Admin>,
        preview: Option<String>,
    },
    For {
        member: Person,
        deed: Box<Deed>,
    },
    Members,
    Status,
    Contest(ContestDeed),
}

/// All that one mail does in one game. It is done whole or not at all.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameDeed {
    pub game: GameId,
    /// The position that it is meant for.
    pub revision: u16,
    /// In English SAN.
    pub moves: Vec<String>,
    pub act: Option<Act>,
    /// C5.
    pub announce: bool,
    pub say: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    ClaimDraw,
    Resign,
}

impl GameDeed {
    /// Whether it moves, resigns or deals with a draw.
    pub fn is_weighty(&self) -> bool {
        !self.moves.is_empty() || self.act.is_some()
    }

    pub fn is_only_talk(&self) -> bool {
        !self.is_weighty() && !self.announce
    }
}

impl Deed {
    /// Whether it does nothing but write to the member, so that a forger gains nothing by it.
    pub fn is_harmless(&self) -> bool {
        matches!(
            self,
            Self::Board(_)
                | Self::Pgn(_)
                | Self::Games
                | Self::Help
                | Self::Members
                | Self::Status
                | Self::Contest(ContestDeed::ShowLadder | ContestDeed::ShowTournament(_))
        )
    }

    pub fn is_organising(&self) -> bool {
        matches!(self, Self::Admin { .. } | Self::For { .. })
    }

    pub fn game(&self) -> Option<GameId> {
        match self {
            Self::Game(GameDeed { game, .. }) | Self::Board(game) | Self::Pgn(game) => Some(*game),
            _ => None,
        }
    }
}

impl Session<'_> {
    /// `has_prose` says that the mail held other words, which a receipt explains were not passed on.
    pub(super) fn perform(&mut self, member: MemberId, deed: &Deed, has_prose: bool) -> Result<(), Error> {
        match deed {
            Deed::Game(deed) => self.play(member, deed, has_prose)?,
            Deed::Board(game) => self.tell(member, &self.game(*game)?, GameEvent::Shown)?,
            Deed::Pgn(game) => {
                let game = self.game(*game)?;
                self.tell(member, &game, GameEvent::Pgn(self.pgn(&game)?))?;
            }
            Deed::BookLeave(dates) => self.book_leave(member, *dates)?,
            Deed::CancelLeave(dates) => self.cancel_leave(member, *dates)?,
            Deed::Back => self.come_back(member)?,
            Deed::Contest(deed) => self.perform_contest(member, deed)?,
            Deed::Admin { .. } | Deed::For { .. } | Deed::Members | Deed::Status => self.organise(member, deed)?,
            Deed::Invite { opponent, rate } => self.invite(member, opponent.id, *rate)?,
            Deed::AnswerInvitation { id, accept, .. } => self.answer_invitation(member, *id, *accept)?,
            Deed::Games => self.send(member, self.overview(member)?)?,
            Deed::Help => self.send(member, Notice::Help)?,
            Deed::Pieces(letters) => self.prefer(member, |preferences| preferences.letters = *letters)?,
            Deed::ConfirmMoves(wanted) => self.prefer(member, |preferences| preferences.confirm_moves = *wanted)?,
        }
        Ok(())
    }

    pub(super) fn prefer(&mut self, id: MemberId, change: impl FnOnce(&mut Preferences)) -> Result<(), Error> {
        let mut member = self.member(id)?;
        change(&mut member.preferences);
        self.put_member(member);
        Ok(self.send(id, Notice::Preferences)?)
    }
}
