//! What players do in a game: G1, G2, G4, C5, conditional moves, and gifts of time.

use super::records::{can_talk, clock, named, note_deadlines_known, save};
use super::rulings::{add_time, take_back_moves};
use crate::chess::{Conditions, Line, Side};
use crate::club::{Alert, Ending, Game, GameId, MemberId, Score, Span, TakeBack, Time};
use crate::referee::{
    Available, Choice, Declaration, Error, Event, Fault, GameAction, GameEvent, Omission,
    Performance, Refusal, Tx, leave, results,
};

/// The limits on `give N days`. The first catches a slip of the finger, and the second ends a loop.
const MOST_AT_ONCE: Span = Span::days(60);
const MOST_IN_ALL: Span = Span::days(365);

/// A game while one action is done in it.
struct InPlay {
    game: Game,
    line: Line,
    by: Side,
    /// The instant at which the action counts (C9).
    at: Time,
}

pub fn play(
    tx: &mut Tx<'_>,
    member: MemberId,
    action: &GameAction,
    sent_at: Option<Time>,
) -> Result<(), Error> {
    let before = named(tx, action.game)?;
    let by = before
        .side_of(member)
        .ok_or(Refusal::NotYourGame(before.id))?;
    let at = tx.arrived().max(before.last_event);
    let charged_at = charged_at(tx, &before, action, sent_at, at)?;
    let mut state = InPlay {
        game: before.clone(),
        line: before.line()?,
        by,
        at,
    };
    if !action.is_only_talk() {
        state.check_playable(tx, action, charged_at)?;
    }

    let mut action = action.clone();
    action.conditions.faulty.clear();
    let mut is_muted = false;
    if action.say.is_some()
        && let Err(refusal) = state.available(tx)?.check(Choice::Talk)
    {
        if action.is_only_talk() {
            return Err(refusal.into());
        }
        action.say = None;
        is_muted = true;
    }
    if action.is_empty() {
        return Ok(());
    }

    let has_moves = !action.moves.is_empty();
    let ended_absence = if has_moves {
        leave::end_absence(tx, member, before.rate, at)?
    } else {
        None
    };
    if ended_absence.is_some() {
        // V8: the end of automatic leave gives time back, in this game as in the others.
        state.game.turn = tx.game(before.id)?.turn;
    }
    let penalty = state.make_moves(tx, &action.moves, charged_at)?;
    if let Some(declaration) = action.declaration
        && state.game.is_running()
    {
        action.declaration = state.declare(tx, declaration, has_moves)?;
    }
    state.do_the_rest(tx, &action)?;
    let mut followed = 0;
    if has_moves || action.declaration == Some(Declaration::DeclineDraw) {
        followed = state.run_conditions(tx)?;
    }

    let mut game = state.game;
    let has_changed_game = game != before;
    if has_changed_game {
        game.last_event = at;
        save(tx, &game)?;
    }
    if ended_absence.is_some() {
        note_deadlines_known(tx, member)?;
    }
    let performance = Performance {
        by,
        action,
        followed,
        penalty,
        ended_absence,
        is_muted,
        has_changed_game,
    };
    tx.emit(Event::Game(
        Box::new(game.clone()),
        GameEvent::Acted(Box::new(performance)),
    ));
    if has_changed_game && !game.is_running() {
        results::take_from_game(tx, &game)?;
    }
    Ok(())
}

/// M2: a move that is confirmed in time costs only the time up to when it was first sent.
fn charged_at(
    tx: &Tx<'_>,
    game: &Game,
    action: &GameAction,
    sent_at: Option<Time>,
    at: Time,
) -> Result<Time, Fault> {
    match sent_at {
        Some(sent_at)
            if !action.moves.is_empty()
                && clock(tx, game)?.is_confirmed_in_time(sent_at, tx.counted(at)) =>
        {
            Ok(sent_at.min(at))
        }
        _ => Ok(at),
    }
}

/// M2: makes a loss or a penalty wait for the answer to a question about a move that was sent at `sent_at`.
pub fn wait_for_answer(tx: &mut Tx<'_>, id: GameId, sent_at: Time) -> Result<(), Fault> {
    let mut game = tx.game(id)?;
    if game.turn.questioned_at < Some(sent_at)
        && !clock(tx, &game)?.has_waited(tx.counted(tx.now()))
    {
        game.turn.questioned_at = Some(sent_at);
        save(tx, &game)?;
    }
    Ok(())
}

impl InPlay {
    fn available(&self, tx: &Tx<'_>) -> Result<Available, Fault> {
        let can_announce =
            self.game.turn.announced || clock(tx, &self.game)?.can_announce(tx.counted(self.at));
        Ok(Available::in_game(
            &self.game,
            &self.line,
            self.by,
            can_announce,
            can_talk(tx, &self.game)?,
            &tx.club().rules,
        ))
    }

    fn check_playable(
        &self,
        tx: &Tx<'_>,
        action: &GameAction,
        charged_at: Time,
    ) -> Result<(), Error> {
        if !self.game.is_running() {
            return Err(Refusal::GameOver.into());
        }
        // An undo makes a new revision too, so no move that was meant for a position before it is ever played.
        if self.game.revision != action.revision {
            return Err(Refusal::PositionChanged.into());
        }
        let is_past_the_end = self
            .game
            .ends_on
            .is_some_and(|date| tx.calendar().end_of(date) <= self.at);
        if is_past_the_end && !action.moves.is_empty() {
            return Err(Refusal::BeingAdjudicated.into());
        }
        if clock(tx, &self.game)?.is_overdue(tx.counted(charged_at)) {
            return Err(Refusal::Overdue.into());
        }
        // The notice is for a move that is still to be made.
        // A take-back goes with nothing else that depends on the position.
        let has_more =
            action.announce || !action.moves.is_empty() || !action.conditions.lines.is_empty();
        let moves_back = matches!(
            action.declaration,
            Some(Declaration::AskTakeBack | Declaration::AllowTakeBack)
        );
        if action.announce && !action.moves.is_empty() || moves_back && has_more {
            return Err(Refusal::Contradictory.into());
        }
        let choices = [
            (!action.moves.is_empty(), Choice::Move),
            (action.announce, Choice::Announce),
            (action.gift.is_some(), Choice::GiveTime),
            (!action.conditions.lines.is_empty(), Choice::SetConditions),
        ];
        let available = self.available(tx)?;
        for (is_wanted, choice) in choices {
            if is_wanted {
                available.check(choice)?;
            }
        }
        Ok(())
    }

    /// Returns the penalty that the moves cost, unless the player has been told of it already.
    fn make_moves(
        &mut self,
        tx: &Tx<'_>,
        moves: &[String],
        charged_at: Time,
    ) -> Result<Span, Error> {
        let mut penalty = Span::ZERO;
        for written in moves {
            // Moves from a page or a program have met no reader, so they are checked and spelt here.
            let position = self.line.position();
            let san = match position.parse_san(written) {
                Ok(found) if self.game.is_running() && self.game.to_move == self.by => {
                    position.san(found)
                }
                _ => return Err(Refusal::PositionChanged.into()),
            };
            let clock = clock(tx, &self.game)?;
            let spent = clock.spent(tx.counted(charged_at));
            if !self.game.turn.was_told(Alert::Penalty) {
                penalty = clock.penalty(spent);
            }
            self.line.push(&san)?;
            self.game.record(&self.line, &clock, spent, self.at);
        }
        Ok(penalty)
    }

    /// Returns the declaration, unless it was left out.
    fn declare(
        &mut self,
        tx: &mut Tx<'_>,
        declaration: Declaration,
        has_moved: bool,
    ) -> Result<Option<Declaration>, Error> {
        let available = self.available(tx)?;
        let checked = match declaration {
            Declaration::ClaimDraw if has_moved => available.check_claim(),
            _ => available.check(Choice::Declare(declaration)),
        };
        match checked {
            Ok(()) => {}
            // The move was meant with or without the offer, and its clock is running.
            Err(Refusal::AlreadyOffered) if has_moved => {}
            Err(refusal @ Refusal::OfferTooSoon(_)) if has_moved => {
                tx.emit(Event::LeftOut(Omission::DrawOffer(self.game.id), refusal));
                return Ok(None);
            }
            Err(refusal) => return Err(refusal.into()),
        }
        let (score, ending) = match declaration {
            Declaration::OfferDraw if self.game.draw_offer != Some(!self.by) => {
                self.game.draw_offer = Some(self.by);
                return Ok(Some(declaration));
            }
            Declaration::DeclineDraw => {
                self.game.decline_draw();
                return Ok(Some(declaration));
            }
            Declaration::AskTakeBack => {
                self.game.turn.take_back = Some(TakeBack::Asked);
                return Ok(Some(declaration));
            }
            Declaration::RefuseTakeBack => {
                self.game.turn.take_back = Some(TakeBack::Refused);
                return Ok(Some(declaration));
            }
            Declaration::AllowTakeBack => {
                let keep = self.game.plies.len().saturating_sub(1);
                take_back_moves(&mut self.game, keep, self.at);
                self.line = self.game.line()?;
                return Ok(Some(declaration));
            }
            Declaration::OfferDraw | Declaration::AcceptDraw => (Score::Draw, Ending::Agreement),
            Declaration::ClaimDraw => {
                let claim = self
                    .line
                    .claim()
                    .ok_or_else(|| Fault::Bug("a claim was allowed with no ground".to_owned()))?;
                (Score::Draw, claim.into())
            }
            Declaration::Resign => (Score::Win(!self.by), Ending::Resignation),
        };
        self.game
            .finish(score, ending, &clock(tx, &self.game)?, self.at);
        Ok(Some(declaration))
    }

    /// Does the notice of C5, a gift of time, and the changes to the player's conditional moves.
    fn do_the_rest(&mut self, tx: &Tx<'_>, action: &GameAction) -> Result<(), Error> {
        let game = &mut self.game;
        game.turn.announced |= action.announce;
        if let Some(days) = action.gift {
            let gift = Span::days(days.into());
            let most = MOST_AT_ONCE.min(MOST_IN_ALL - game.given[!self.by]);
            if gift > most {
                return Err(Refusal::GiftTooLarge(most.whole_days().max(0)).into());
            }
            add_time(tx, game, !self.by, gift)?;
        }
        if action.conditions.clears {
            game.conditions[self.by] = Conditions::default();
        }
        for line in &action.conditions.lines {
            game.conditions[self.by].add(line);
        }
        Ok(())
    }

    /// Plays both sides' conditional moves for as long as one answers the last, and returns how many did.
    ///
    /// They come at the instant of that move, so they cost no time, and they end nobody's leave.
    fn run_conditions(&mut self, tx: &Tx<'_>) -> Result<usize, Error> {
        let game = &mut self.game;
        let before = game.plies.len();
        // A move would decline the offer, which its player has not seen (G2).
        while game.is_running() && game.draw_offer != Some(!game.to_move) {
            let Some(san) = game.conditions[game.to_move].reply().cloned() else {
                break;
            };
            if !tx.member(game.mover())?.is_active() {
                break;
            }
            self.line.push(&san)?;
            let clock = clock(tx, game)?;
            game.record(
                &self.line,
                &clock,
                clock.spent(tx.counted(self.at)),
                self.at,
            );
        }
        Ok(game.plies.len() - before)
    }
}
