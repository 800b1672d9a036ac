//! The organiser's commands.

use serde::{Deserialize, Serialize};

use super::competition::{CompetitionAdmin, CompetitionError};
use super::{
    Error, Fault, Import, ListedRatings, MemberEdit, NewMember, Refusal, RosterRow, Ruling, Session,
};
use crate::chess::BySide;
use crate::club::{
    Address, Date, EcfCode, GameId, LooseDate, MemberId, Name, Outage, Rate, Score, Span,
};

/// Members are named as the organiser typed them: by name, address or id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Admin {
    AddMember(NewMember),
    EditMember {
        member: String,
        edit: MemberEdit,
    },
    RenewKeys {
        member: String,
    },
    /// V7.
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
    Competition(CompetitionAdmin),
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
        rate: Option<Rate>,
        fen: Option<String>,
    },
    ImportGame(Import),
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
}

/// What a command did, for the organiser who gave it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Done {
    /// The member or game concerned.
    pub id: Option<u32>,
    pub summary: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum AdminError {
    #[error(
        "{0} is already a member. If this is somebody else, give them an address of their own, or a name that tells them apart."
    )]
    NameTaken(Name),
    #[error("{name} already has the ECF code {code}.")]
    CodeTaken { name: Name, code: EcfCode },
    #[error(
        "“{0}” cannot be the contact. Name another member who has an address, or write NAME <ADDRESS>."
    )]
    BadContact(String),
    #[error("{0} has left the club. To bring them back, resume them.")]
    HasLeft(Name),
    #[error("{0} is neither suspended nor retired.")]
    NotSuspended(Name),
    #[error("That is no date, or the last date comes before the first.")]
    BadDates,
    #[error("Nothing was imported.\n{}", .0.join("\n"))]
    BadRoster(Vec<String>),
    #[error("{name} does not have the address {address}.")]
    NoSuchAddress { name: Name, address: Address },
    #[error("{0} is the club's own address, and cannot be a member's.")]
    ClubAddress(Address),
    #[error("{0} has games running, and needs an address or a contact to play them.")]
    NeedsAddress(Name),
    #[error("That is no position to start from: {0}.")]
    BadStart(String),
    #[error("The move {0} in the file is not legal there.")]
    BadMove(String),
    #[error("In that position the game would already be over.")]
    AlreadyOver,
    #[error(
        "Each side needs at least {0} left, so that nobody loses before they have heard of the game (rule C8)."
    )]
    TooLittleTime(Span),
    #[error("This game has been imported already, as game {0}.")]
    AlreadyImported(GameId),
    #[error(
        "Game {game} has {played} moves that could be taken back, counting each side's singly."
    )]
    TooFewMoves { game: GameId, played: usize },
    #[error("Game {0} is over. If it was lost on time, reinstate it first.")]
    GameOver(GameId),
    #[error("Game {0} was lost on time. Reinstate it first.")]
    LostOnTime(GameId),
    #[error(
        "Game {0} was not lost on time, so it cannot be reinstated. An undo takes back any other ending."
    )]
    NotLostOnTime(GameId),
    #[error("“{text}” is not one of the players of game {game}. Give a name, or white or black.")]
    NotInGame { text: String, game: GameId },
    #[error(
        "The clock of game {0} is not waiting for a warning to arrive, so there is nothing to release."
    )]
    NotHeld(GameId),
    #[error("There is no outage {0}.")]
    NoSuchOutage(usize),
    #[error("An outage lasts more than five minutes, and has ended by now.")]
    BadOutage,
    #[error("The time to give must be more than nothing.")]
    NoTime,
    #[error("A reason is needed, since both players are told it (rule G3).")]
    NoReason,
    #[error(transparent)]
    #[serde(rename = "contest")]
    Competition(CompetitionError),
}

impl Session<'_> {
    /// Carries out a command from the command line.
    pub fn administer(&mut self, admin: &Admin) -> Result<Result<Done, Refusal>, Fault> {
        let outcome = self.attempt(|session| session.admin(admin))?;
        self.summary = outcome.as_ref().ok().map(|done| done.summary.clone());
        Ok(outcome)
    }

    /// The same from the organiser's desk, where the history can say who gave it.
    pub fn administer_as(
        &mut self,
        organiser: MemberId,
        admin: &Admin,
    ) -> Result<Result<Done, Refusal>, Fault> {
        self.author = Some((organiser, None));
        if self.member(organiser)?.organiser {
            self.administer(admin)
        } else {
            Ok(Err(Refusal::NotOrganiser))
        }
    }

    pub(super) fn admin(&mut self, admin: &Admin) -> Result<Done, Error> {
        let done = self.dispatch(admin)?;
        if !self.changes.members.is_empty() {
            self.review_tournaments()?;
        }
        Ok(done)
    }

    fn dispatch(&mut self, admin: &Admin) -> Result<Done, Error> {
        let (game, ruling, reason) = match admin {
            Admin::AddMember(new) => return self.add_member(new, true),
            Admin::EditMember { member, edit } => {
                return self.edit_member(&self.find_member(member)?, edit, true);
            }
            Admin::RenewKeys { member } => return self.renew_keys(self.find_member(member)?),
            Admin::Suspend {
                member,
                from,
                until,
                reason,
            } => {
                return self.suspend(self.find_member(member)?, *from, *until, reason.as_deref());
            }
            Admin::Resume { member } => return self.resume(self.find_member(member)?),
            Admin::Competition(admin) => return self.administer_competition(admin),
            Admin::Retire { member } => return self.retire(self.find_member(member)?),
            Admin::Erase { member } => return self.erase(self.find_member(member)?),
            Admin::ImportRoster { rows, welcome } => return self.import_roster(rows, *welcome),
            Admin::ImportRatings { list, month } => return self.import_ratings(list, *month),
            Admin::NewGame {
                white,
                black,
                rate,
                fen,
            } => return self.new_game(white, black, *rate, fen.clone()),
            Admin::ImportGame(import) => return self.import_game(import),
            Admin::CorrectOutage { number, outage } => {
                return self.correct_outage(*number, *outage);
            }
            Admin::Release { game } => return self.release_game(*game),
            Admin::Undo {
                game,
                plies,
                reason,
            } => (game, self.undo(*game, *plies, reason)?, reason),
            Admin::GiveTime {
                game,
                player,
                span,
                reason,
            } => (game, self.give_time(*game, player, *span, reason)?, reason),
            Admin::Reinstate { game, reason } => (game, self.reinstate(*game, reason)?, reason),
            Admin::SetResult {
                game,
                score,
                reason,
            } => (game, self.set_result(*game, *score, reason)?, reason),
        };
        let view = self.view(&self.game(*game)?)?;
        let what = match ruling {
            Ruling::Undone(moves) if moves.is_empty() => "the ending is taken back".to_owned(),
            Ruling::Undone(moves) => format!("{} taken back", moves.join(", ")),
            Ruling::TimeGiven { to, span } => format!("{} is given {span}", view.players[to].name),
            Ruling::Reinstated => "reinstated".to_owned(),
            Ruling::Result => format!("the result is {}", view.result()),
        };
        Ok(Done {
            id: Some(game.0),
            summary: format!("{}: {what}. Reason: {}", view.title(), reason.trim()),
        })
    }

    fn new_game(
        &mut self,
        white: &str,
        black: &str,
        rate: Option<Rate>,
        fen: Option<String>,
    ) -> Result<Done, Error> {
        let (players, start, rate) = self.terms(
            &BySide {
                white: white.to_owned(),
                black: black.to_owned(),
            },
            rate,
            fen,
        )?;
        let id = self.start_game(players, start, rate, None)?;
        Ok(Done {
            id: Some(id.0),
            summary: format!("{} begins.", self.view(&self.game(id)?)?.title()),
        })
    }
}
