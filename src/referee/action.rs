//! A command with nothing left to interpret. Actions are what a question stores until its `yes`.

use serde::{Deserialize, Serialize};

use super::{
    Admin, CompetitionAction, CompetitionAdmin, Error, GameEvent, Notice, Person, Refusal, Session,
};
use crate::club::{
    Dates, GameId, InvitationId, MemberId, Preferences, Purpose, Rate, Setting, Time,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Game(GameAction),
    Board(GameId),
    Pgn(GameId),
    AllPgn,
    ListConditions(GameId),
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
    Set(Setting),
    Pass {
        purpose: Purpose,
        renew: bool,
    },
    /// With what it would do, once that has been tried out.
    Admin {
        admin: Box<Admin>,
        preview: Option<String>,
    },
    For {
        member: Person,
        #[serde(rename = "deed")]
        action: Box<Action>,
    },
    Members,
    Status,
    #[serde(rename = "contest")]
    Competition(CompetitionAction),
}

/// All that one mail does in one game. It is done whole or not at all.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameAction {
    pub game: GameId,
    /// The position that it is meant for.
    pub revision: u16,
    /// In English SAN.
    pub moves: Vec<String>,
    pub act: Option<Declaration>,
    /// C5.
    pub announce: bool,
    pub say: Option<String>,
    /// Days for the opponent.
    pub gift: Option<u16>,
    pub conditions: ConditionChange,
}

/// What an action does to its player's conditional moves, after its own moves. The opponent never sees it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ConditionChange {
    pub clears: bool,
    pub lines: Vec<Vec<String>>,
    /// Lines that are not kept, as they were typed. They spoil nothing else in the action.
    pub faulty: Vec<(String, Refusal)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Declaration {
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    ClaimDraw,
    Resign,
}

impl Declaration {
    pub const ALL: [Self; 5] = [
        Self::OfferDraw,
        Self::AcceptDraw,
        Self::DeclineDraw,
        Self::ClaimDraw,
        Self::Resign,
    ];

    /// Its mail command.
    pub fn words(self) -> &'static str {
        match self {
            Self::OfferDraw => "offer draw",
            Self::AcceptDraw => "accept draw",
            Self::DeclineDraw => "decline draw",
            Self::ClaimDraw => "claim draw",
            Self::Resign => "resign",
        }
    }

    pub fn named(words: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|act| act.words() == words)
    }
}

impl GameAction {
    /// Whether it moves, resigns or deals with a draw.
    pub fn is_weighty(&self) -> bool {
        !self.moves.is_empty() || self.act.is_some()
    }

    /// Whether it can lead to anything that cannot be taken back.
    pub fn is_binding(&self) -> bool {
        self.is_weighty() || self.gift.is_some() || !self.conditions.lines.is_empty()
    }

    /// Whether the opponent has anything to hear of it.
    pub fn is_news(&self) -> bool {
        self.is_weighty() || self.announce || self.gift.is_some() || self.say.is_some()
    }

    pub fn is_only_talk(&self) -> bool {
        !self.is_binding() && !self.announce && !self.conditions.clears
    }

    pub fn is_empty(&self) -> bool {
        self.is_only_talk() && self.say.is_none()
    }

    /// As a mail would have put it, for the history of an action that came some other way.
    pub fn in_words(&self) -> String {
        let act = self.act.map(|act| act.words().to_owned());
        let others = [
            act,
            self.announce.then(|| "still thinking".to_owned()),
            self.gift.map(|days| format!("give {days} days")),
            self.conditions
                .clears
                .then(|| "clear conditionals".to_owned()),
            self.say.as_ref().map(|words| format!("say {words}")),
        ];
        self.moves
            .iter()
            .cloned()
            .chain(others.into_iter().flatten())
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// One that does nothing yet.
    pub fn blank(game: GameId, revision: u16) -> Self {
        let (moves, act, announce, say, gift, conditions) = Default::default();
        Self {
            game,
            revision,
            moves,
            act,
            announce,
            say,
            gift,
            conditions,
        }
    }
}

impl Action {
    /// Whether it does nothing but write to the member, so that a forger gains nothing by it.
    pub fn is_harmless(&self) -> bool {
        if let Self::Game(action) = self {
            return action.is_empty();
        }
        if let Self::Admin { admin, .. } = self {
            return **admin == Admin::Competition(CompetitionAdmin::ListResults);
        }
        matches!(
            self,
            Self::Board(_)
                | Self::Pgn(_)
                | Self::AllPgn
                | Self::ListConditions(_)
                | Self::Pass { renew: false, .. }
                | Self::Games
                | Self::Help
                | Self::Members
                | Self::Status
                | Self::Competition(
                    CompetitionAction::ShowLadder | CompetitionAction::ShowTournament(_)
                )
        )
    }

    pub fn is_organising(&self) -> bool {
        matches!(self, Self::Admin { .. } | Self::For { .. })
    }

    pub fn game(&self) -> Option<GameId> {
        match self {
            Self::Game(GameAction { game, .. })
            | Self::Board(game)
            | Self::Pgn(game)
            | Self::ListConditions(game) => Some(*game),
            _ => None,
        }
    }
}

/// What is known of the mail that asked for an action, if the action had to wait for a `yes`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Circumstances {
    /// M2: when that mail arrived.
    pub sent_at: Option<Time>,
    /// It held other words, which a receipt explains were not passed on.
    pub has_other_words: bool,
}

impl Session<'_> {
    pub fn perform(
        &mut self,
        member: MemberId,
        action: &Action,
        circumstances: Circumstances,
    ) -> Result<(), Error> {
        match action {
            Action::Game(action) => self.play(member, action, circumstances)?,
            Action::Board(game) => self.tell(member, &self.game(*game)?, GameEvent::Shown)?,
            Action::Pgn(game) => {
                let game = self.game(*game)?;
                self.tell(member, &game, GameEvent::Pgn(self.pgn(&game, false)?))?;
            }
            Action::AllPgn => {
                let games = self.games_of(member, false)?;
                self.send(
                    member,
                    Notice::Archive {
                        count: games.len(),
                        pgn: self.pgns(&games, true)?,
                    },
                )?;
            }
            Action::ListConditions(game) => {
                self.tell(member, &self.game(*game)?, GameEvent::Listed)?
            }
            Action::BookLeave(dates) => self.book_leave(member, *dates)?,
            Action::CancelLeave(dates) => self.cancel_leave(member, *dates)?,
            Action::Back => self.come_back(member)?,
            Action::Competition(action) => self.perform_competition(member, action)?,
            Action::Admin { .. } | Action::For { .. } | Action::Members | Action::Status => {
                self.organise(member, action)?
            }
            Action::Invite { opponent, rate } => self.invite(member, opponent.id, *rate)?,
            Action::AnswerInvitation { id, accept, .. } => {
                self.answer_invitation(member, *id, *accept)?
            }
            Action::Games => self.send(member, self.overview(member)?)?,
            Action::Help => self.send(member, Notice::Help)?,
            Action::Set(setting) => self.prefer(member, |preferences| preferences.set(*setting))?,
            Action::Pass { purpose, renew } => self.send_pass(member, *purpose, *renew)?,
        }
        Ok(())
    }

    pub(super) fn prefer(
        &mut self,
        id: MemberId,
        change: impl FnOnce(&mut Preferences),
    ) -> Result<(), Error> {
        let mut member = self.member(id)?;
        change(&mut member.preferences);
        self.put_member(member);
        // Several changes in one go need only the last receipt.
        self.changes
            .letters
            .retain(|letter| letter.to.member != id || letter.notice != Notice::Preferences);
        Ok(self.send(id, Notice::Preferences)?)
    }
}
