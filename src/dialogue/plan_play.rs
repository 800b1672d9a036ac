//! Plans all that one mail does in one game.

use super::conditional::plan_conditions;
use super::game_plan::{GameContext, GamePlan, written_moves};
use super::message::Proof;
use super::order::{Command, Order};
use super::planner::{Plan, Planner};
use super::steps::Step;
use crate::chess::{Letters, Line, Written};
use crate::club::Game;
use crate::intent::Doubt;
use crate::notice::About;
use crate::referee::{Error, GameAction, Refusal};
use crate::text;

impl Planner<'_> {
    pub(super) fn plan_play(
        &self,
        step: &Step,
        game: &Game,
        is_exact: bool,
    ) -> Result<Plan, Error> {
        let is_draw_offered = game
            .draw_offer
            .is_some_and(|side| game.players[side] != self.member.id);
        let context = GameContext {
            line: &game.line()?,
            letters: text::letters_of(self.tx.club(), self.member.preferences),
            is_draw_offered,
        };
        let (mut intents, mut doubt, mut refusal) = (Vec::new(), None, None);
        let mut wanted = step.orders.clone();
        // In "I meant Qe2, can I take that back?" the move is for later.
        if !game.waits_for(self.member.id)
            && wanted
                .iter()
                .any(|order| order.command == Command::TakeBack)
        {
            wanted.retain(|order| !order.command.is_move());
            doubt = (wanted.len() < step.orders.len()).then_some(Doubt::Unclear);
        }
        for orders in if is_exact {
            vec![wanted.iter().collect()]
        } else {
            alternatives(&wanted)
        } {
            match self.game_plans(&orders, game, &context, is_exact) {
                Ok(game_plans) => {
                    for game_plan in game_plans {
                        let is_doubtful = game_plan.is_doubtful
                            || self.may_quote_the_opponent(&orders, context.line);
                        let action = self.action(game_plan, &orders, game, &context)?;
                        doubt = doubt.or(self.doubt(&action, game, step, is_doubtful));
                        intents.push(action.into());
                    }
                }
                Err(reason) => refusal = refusal.or(Some(reason)),
            }
        }
        match refusal.filter(|_| intents.is_empty()) {
            Some(refusal) => Err(refusal.into()),
            None => Ok(Plan { intents, doubt }),
        }
    }

    /// A recapture can be spelt just as the move before it.
    fn may_quote_the_opponent(&self, orders: &[&Order], line: &Line) -> bool {
        let is_beside_praise = orders
            .iter()
            .any(|order| order.command.is_move() && order.is_beside_praise);
        matches!(&written_moves(orders)[..], [only] if is_beside_praise && is_last_move(line, only, text::letters_of(self.tx.club(), self.member.preferences)))
    }

    /// The revision of this game that the answered mail showed.
    fn answered(&self, game: &Game) -> Option<u16> {
        match self.about {
            About::Game { id, revision } if id == game.id => Some(revision),
            _ => None,
        }
    }

    fn game_plans(
        &self,
        orders: &[&Order],
        game: &Game,
        context: &GameContext<'_>,
        is_exact: bool,
    ) -> Result<Vec<GamePlan>, Refusal> {
        let (written, answered) = (written_moves(orders), self.answered(game));
        let is_outdated = answered.is_some_and(|revision| revision != game.revision);
        if !game.is_running()
            && orders
                .iter()
                .any(|order| !matches!(order.command, Command::Say(_)))
        {
            return Err(Refusal::GameOver);
        }
        let side = game
            .side_of(self.member.id)
            .ok_or(Refusal::NotYourGame(game.id))?;
        if game.is_adjudicated() && !written.is_empty() {
            return Err(Refusal::BeingAdjudicated);
        }
        if let Some(last) = written.last().filter(|_| !game.waits_for(self.member.id)) {
            return Err(
                if is_last_move(
                    context.line,
                    last,
                    text::letters_of(self.tx.club(), self.member.preferences),
                ) {
                    Refusal::AlreadyPlayed
                } else {
                    Refusal::NotYourTurn
                },
            );
        }
        let game_plans = match context.gather(orders, is_exact) {
            Err(Refusal::Move(_))
                if is_outdated && written.iter().all(|written| written.number.is_none()) =>
            {
                Err(Refusal::EarlierPosition)
            }
            other => other,
        }?;

        let is_off_the_line = answered.is_some_and(|revision| !game.has_come_from(revision));
        // Lines may also answer the mail that the writer's own last move answered.
        let is_one_behind = answered == Some(game.revision.wrapping_sub(1))
            && game.to_move != side
            && !is_off_the_line;
        let is_for_now = |game_plan: &GamePlan| match game_plan.moves.is_empty() {
            true => is_one_behind || !orders.iter().any(|order| order.is_condition()),
            false => game_plan.is_anchored && !is_off_the_line,
        };
        if is_outdated && !game_plans.iter().all(is_for_now) {
            Err(Refusal::EarlierPosition)
        } else {
            Ok(game_plans)
        }
    }

    fn action(
        &self,
        game_plan: GamePlan,
        orders: &[&Order],
        game: &Game,
        context: &GameContext<'_>,
    ) -> Result<GameAction, Error> {
        let side = game
            .side_of(self.member.id)
            .ok_or(Refusal::NotYourGame(game.id))?;
        let mut line = context.line.clone();
        game_plan.moves.iter().try_for_each(|san| line.push(san))?;
        Ok(GameAction {
            moves: game_plan.moves,
            declaration: game_plan.declaration,
            announce: game_plan.announce,
            say: game_plan.say,
            gift: game_plan.gift,
            conditions: plan_conditions(orders, game, &line, side, context.letters),
            ..GameAction::blank(game.id, game.revision)
        })
    }

    fn doubt(
        &self,
        action: &GameAction,
        game: &Game,
        step: &Step,
        is_doubtful: bool,
    ) -> Option<Doubt> {
        let answered = self.answered(game);
        let is_outdated = answered.is_some_and(|revision| revision != game.revision);
        let has_moves = !action.moves.is_empty() || !action.conditions.lines.is_empty();
        let (by_key, by_member) = (self.proof == Proof::Key, self.proof != Proof::Operator);
        let doubts = [
            (is_doubtful, Doubt::Unclear),
            (
                action.is_binding() && answered.is_none() && (by_key || by_member && step.is_guess),
                Doubt::OtherGame,
            ),
            (
                (action.declaration.is_some() || action.gift.is_some()) && is_outdated && by_key,
                Doubt::OldMail,
            ),
            (
                has_moves && self.member.preferences.confirm_moves && by_member,
                Doubt::Preference,
            ),
        ];
        doubts
            .into_iter()
            .find_map(|(holds, doubt)| holds.then_some(doubt))
    }
}

/// The ways to read one game's orders, where the words around them have left room for more than was meant.
///
/// Moving, resigning, taking a draw and thinking on rule each other out, so only the clearest are kept, each apart.
fn alternatives(orders: &[Order]) -> Vec<Vec<&Order>> {
    let is_decisive = |order: &&Order| {
        order.command.is_move()
            || matches!(
                order.command,
                Command::Resign | Command::AcceptDraw | Command::StillThinking
            )
    };
    let (mut decisive, others): (Vec<&Order>, Vec<&Order>) = orders.iter().partition(is_decisive);
    let best = decisive.iter().map(|order| order.prominence).min();
    decisive.retain(|order| Some(order.prominence) == best);
    let mut ways: Vec<Vec<&Order>> = Vec::new();
    for order in decisive {
        match ways
            .iter_mut()
            .find(|way| way[0].command.word() == order.command.word())
        {
            Some(way) => way.push(order),
            None => ways.push(vec![order]),
        }
    }
    if ways.is_empty() {
        return vec![others];
    }
    ways.iter_mut().for_each(|way| way.extend(&others));
    ways
}

fn is_last_move(line: &Line, written: &Written, letters: Letters) -> bool {
    line.played().last().is_some_and(|last| {
        last.before
            .meanings(&last.before.read(written, letters))
            .contains(&last.san)
    })
}
