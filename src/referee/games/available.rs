//! Which actions a player has in a game (G1, G2, G4, C5).
//!
//! The referee checks each action here, and mails, pages and Xfcc offer what is allowed here, so they cannot differ.

use crate::chess::{Line, Side};
use crate::club::{Game, Rules, TakeBack};
use crate::referee::{Declaration, GameView, NoTakeBack, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Move,
    Declare(Declaration),
    /// To offer a draw together with the next move.
    OfferWithMove,
    /// C5: to say that this move will take long.
    Announce,
    GiveTime,
    SetConditions,
    Talk,
}

/// All that decides one player's choices.
#[derive(Clone, Copy, Debug)]
pub struct Available {
    is_running: bool,
    is_adjudicated: bool,
    is_to_move: bool,
    has_offered: bool,
    is_offered: bool,
    moves_until_offer: i64,
    can_announce: bool,
    can_talk: bool,
    can_claim: bool,
    repetitions: usize,
    quiet_moves: u32,
    allows_take_back: bool,
    has_made_last_move: bool,
    take_back: Option<TakeBack>,
}

/// Nobody has made the moves of a set opening.
fn has_made_last_move(line: &Line, set_plies: usize, side: Side) -> bool {
    line.played()
        .iter()
        .skip(set_plies)
        .next_back()
        .is_some_and(|last| last.before.turn() == side)
}

impl Available {
    /// `line` has the game's moves.
    pub fn in_game(
        game: &Game,
        line: &Line,
        side: Side,
        can_announce: bool,
        can_talk: bool,
        rules: &Rules,
    ) -> Self {
        Self {
            is_running: game.is_running(),
            is_adjudicated: game.is_adjudicated(),
            is_to_move: game.to_move == side,
            has_offered: game.draw_offer == Some(side),
            is_offered: game.draw_offer == Some(!side),
            moves_until_offer: game.moves_until_offer(side),
            can_announce,
            can_talk,
            allows_take_back: game.allows_take_back(rules),
            has_made_last_move: has_made_last_move(line, game.set_plies, side),
            take_back: game.turn.take_back,
            can_claim: line.claim().is_some(),
            repetitions: line.repetitions(),
            quiet_moves: line.quiet_moves(),
        }
    }

    /// The notice of C5 is offered only while it would spare a penalty.
    pub fn in_view(view: &GameView, line: &Line, side: Side) -> Self {
        Self {
            is_running: view.end.is_none(),
            is_adjudicated: view.adjudication.is_some(),
            is_to_move: view.to_move == side,
            has_offered: view.draw_offer == Some(side),
            is_offered: view.draw_offer == Some(!side),
            moves_until_offer: view.moves_until_offer[side],
            can_announce: view.notice_deadline.is_some(),
            can_talk: view.can_talk,
            allows_take_back: view.allows_take_back,
            has_made_last_move: has_made_last_move(line, view.set_plies, side),
            take_back: view.take_back,
            can_claim: line.claim().is_some(),
            repetitions: line.repetitions(),
            quiet_moves: line.quiet_moves(),
        }
    }

    pub fn allows(self, choice: Choice) -> bool {
        self.check(choice).is_ok()
    }

    /// # Errors
    ///
    /// Gives the reason why the player does not have this choice.
    pub fn check(self, choice: Choice) -> Result<(), Refusal> {
        use Choice::Declare;
        use Declaration::{
            AcceptDraw, AllowTakeBack, AskTakeBack, ClaimDraw, DeclineDraw, OfferDraw,
            RefuseTakeBack,
        };

        Err(match choice {
            Choice::Talk if self.can_talk => return Ok(()),
            Choice::Talk => Refusal::NoTalk,
            _ if !self.is_running => Refusal::GameOver,
            // E4: the players may still settle it between them.
            Declare(OfferDraw | AcceptDraw | DeclineDraw | Declaration::Resign)
                if self.is_adjudicated =>
            {
                return Self {
                    is_adjudicated: false,
                    ..self
                }
                .check(choice);
            }
            _ if self.is_adjudicated => Refusal::BeingAdjudicated,
            Choice::Move | Choice::OfferWithMove | Choice::Announce if !self.is_to_move => {
                Refusal::NotYourTurn
            }
            Choice::Announce if !self.can_announce => Refusal::NoticeTooLate,
            Choice::OfferWithMove => return self.after_move().check(Declare(OfferDraw)),
            Declare(OfferDraw) if self.has_offered => Refusal::AlreadyOffered,
            // An offer that meets an offer is an agreement, so it need not wait.
            Declare(OfferDraw) if self.moves_until_offer > 0 && !self.is_offered => {
                Refusal::OfferTooSoon(self.moves_until_offer)
            }
            Declare(AcceptDraw | DeclineDraw) if !self.is_offered => Refusal::NoDrawOffer,
            Declare(ClaimDraw) if !self.is_to_move => Refusal::NotYourTurn,
            Declare(ClaimDraw) => return self.check_claim(),
            Declare(AskTakeBack) if !self.allows_take_back => {
                Refusal::NoTakeBack(NoTakeBack::NotAllowed)
            }
            Declare(AskTakeBack) if self.is_to_move || !self.has_made_last_move => {
                Refusal::NoTakeBack(NoTakeBack::NoMove)
            }
            Declare(AskTakeBack) if self.take_back.is_some() => {
                Refusal::NoTakeBack(NoTakeBack::AskedAlready)
            }
            Declare(AllowTakeBack | RefuseTakeBack)
                if !self.is_to_move || self.take_back != Some(TakeBack::Asked) =>
            {
                Refusal::NoTakeBack(NoTakeBack::NotAsked)
            }
            _ => return Ok(()),
        })
    }

    /// G1: a claim that comes with a move is judged after that move, when it is no longer the player's turn.
    pub fn check_claim(self) -> Result<(), Refusal> {
        if self.can_claim {
            return Ok(());
        }
        Err(Refusal::NoClaim {
            repetitions: self.repetitions,
            quiet_moves: self.quiet_moves,
        })
    }

    /// A move declines the opponent's offer, and counts towards the player's next.
    fn after_move(self) -> Self {
        Self {
            is_offered: false,
            moves_until_offer: self.moves_until_offer - 1,
            ..self
        }
    }
}
