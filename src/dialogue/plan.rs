//! Turns a step into an action with nothing left to interpret, and says whether it may be done without asking.

use super::conditional::plan_conditions;
use super::game_plan::{GameContext, GamePlan, written_moves};
use super::known::Known;
use super::message::Proof;
use super::order::{Command, Order, Organising, Prominence};
use super::planner::{Plan, Planner};
use super::reading;
use super::steps::{Offer, Step};
use super::words::{LineKind, OwnLine, OwnWords};
use crate::chess::{Line, Written};
use crate::club::{Dates, Game, LeaveRefusal, Member};
use crate::dialogue::lookup;
use crate::intent::{Doubt, Enquiry, Instruction, Intent, LooseDate, LooseDates};
use crate::notice::{About, Topic};
use crate::referee::{Action, Error, Fault, GameAction, Person, Refusal, games, members};

/// Of all that can be made out in a mail that is not exact, what is worth proposing.
pub fn likeliest(mut orders: Vec<Order>) -> Vec<Order> {
    let best = orders
        .iter()
        .filter(|order| !order.command.is_query())
        .map(|order| order.prominence)
        .min();
    orders.retain(|order| match order.prominence {
        Prominence::Alone => true,
        Prominence::InProse => !order.command.is_query() || best.is_none(),
        Prominence::Mentioned => {
            best == Some(Prominence::Mentioned)
                && !order.command.is_query()
                && !order.command.is_unreadable()
        }
    });
    orders
}

impl Planner<'_> {
    /// `is_among_others` says that the mail has more orders than one.
    pub fn plan(&self, step: &Step, is_exact: bool, is_among_others: bool) -> Result<Plan, Error> {
        if let Some(refusal) = &step.refusal {
            return Err(refusal.clone().into());
        }
        let (tx, order) = (self.tx, &step.orders[0]);
        let mut plan = match (&order.command, step.game) {
            (Command::Board, Some(game)) => Plan::sure(Enquiry::Board(game)),
            (Command::Pgn, Some(game)) => Plan::sure(Enquiry::Pgn(game)),
            (Command::ListConditions, Some(game)) => Plan::sure(Enquiry::ListConditions(game)),
            (_, Some(game)) => self.plan_play(step, &games::named(tx, game)?, is_exact)?,
            (Command::Leave(dates), _) => self.plan_leave(*dates)?,
            (Command::CancelLeave(date), _) => {
                Plan::sure(Action::CancelLeave(self.leave_to_cancel(*date)?))
            }
            (Command::Back, _) => Plan::sure(Action::Back),
            (Command::Play { opponent, rate }, _) => Plan::sure(Action::Invite {
                opponent: (&lookup::other_member(tx, &self.member, opponent)?).into(),
                rate: rate.unwrap_or(tx.club().rules.default_rate),
            }),
            (Command::Accept(name) | Command::Decline(name), _) => {
                let Offer::Invitation(invitation) =
                    self.offer(name.as_deref(), order.game.as_ref())?
                else {
                    return Err(Refusal::InvitationGone.into());
                };
                let accept = matches!(order.command, Command::Accept(_));
                Plan::sure(Action::AnswerInvitation {
                    id: invitation.id,
                    from: tx.person(invitation.from)?,
                    accept,
                })
            }
            (Command::Games, _) => Plan::sure(Enquiry::Games),
            (Command::Help, _) => Plan::sure(Enquiry::Help),
            (Command::AllPgn, _) => Plan::sure(Enquiry::AllPgn),
            (Command::Set(setting), _) => Plan::sure(Action::Set(*setting)),
            (Command::UnknownZone(text), _) => {
                return Err(Refusal::UnknownZone(text.clone()).into());
            }
            (&Command::Pass { purpose, renew }, _) => Plan::sure(Enquiry::Pass { purpose, renew }),
            (Command::Competition(command), _) => {
                self.plan_competition(command, is_among_others)?
            }
            (Command::Organise(task), _) => Plan::sure(self.resolve_organising(task)?),
            (command, None) => {
                return Err(Fault::Bug(format!("no plan for {}", command.word())).into());
            }
        };
        // An organiser who plays might write "for Bob: e4" of their own game against Bob.
        let needs_review = match plan.intents[0] {
            Intent::Instruct { .. } => self.proof == Proof::Key,
            Intent::For { .. } => self.proof != Proof::Operator,
            _ => false,
        };
        plan.doubt = (self.proof == Proof::None)
            .then_some(Doubt::NoKey)
            .or(needs_review.then_some(Doubt::Organiser))
            .or(plan.doubt)
            .or(self.may_be_repeating.then_some(Doubt::Unclear));
        Ok(plan)
    }

    fn plan_play(&self, step: &Step, game: &Game, is_exact: bool) -> Result<Plan, Error> {
        let is_draw_offered = game
            .draw_offer
            .is_some_and(|side| game.players[side] != self.member.id);
        let context = GameContext {
            line: &game.line()?,
            letters: self.member.preferences.letters,
            is_draw_offered,
        };
        let (mut intents, mut doubt, mut refusal) = (Vec::new(), None, None);
        for orders in if is_exact {
            vec![step.orders.iter().collect()]
        } else {
            alternatives(&step.orders)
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
        matches!(&written_moves(orders)[..], [only] if is_beside_praise && is_last_move(line, only, &self.member))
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
        if let Some(last) = written.last().filter(|_| !game.waits_for(self.member.id)) {
            return Err(if is_last_move(context.line, last, &self.member) {
                Refusal::AlreadyPlayed
            } else {
                Refusal::NotYourTurn
            });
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

    fn plan_leave(&self, asked: Option<LooseDates>) -> Result<Plan, Error> {
        let (today, order) = (self.tx.today(), self.tx.club().date_order);
        let (mut dates, is_doubtful) = asked
            .and_then(|asked| asked.resolve(today, order))
            .ok_or(Refusal::UnreadableDates)?;
        let mut doubt = is_doubtful.then_some(Doubt::Unclear);
        if dates.contains(today)
            && (1..=LooseDates::RECENT_DAYS).contains(&(today - dates.first).num_days())
        {
            (dates.first, doubt) = (today, Some(Doubt::FromToday));
        }
        Ok(Plan {
            intents: vec![Action::BookLeave(dates).into()],
            doubt,
        })
    }

    fn leave_to_cancel(&self, date: Option<LooseDate>) -> Result<Dates, LeaveRefusal> {
        let (today, order) = (self.tx.today(), self.tx.club().date_order);
        let named = |period: Dates| {
            date.is_none_or(|date| {
                date.next(period.first, today, order)
                    .is_some_and(|date| period.contains(date))
            })
        };
        self.member.leave.to_cancel(named, self.tx.arrived())
    }

    fn resolve_organising(&self, task: &Organising) -> Result<Intent, Error> {
        members::check_organiser(&self.member)?;
        Ok(match task {
            Organising::Members => Enquiry::Members.into(),
            Organising::Status => Enquiry::Status.into(),
            Organising::Instruct(instruction) => Instruction::clone(instruction).into(),
            Organising::For { member, text } => {
                self.resolve_for(lookup::member(self.tx, member)?, text)?
            }
        })
    }

    /// One command, read as if the member had given it on the command line.
    fn resolve_for(&self, member: Member, text: &str) -> Result<Intent, Error> {
        let person = Person::in_full(&member);
        if !member.is_active() {
            return Err(Refusal::HasLeft(person).into());
        }
        let mut known = Known {
            is_organiser: false,
            ..Known::of_settings(&member)
        };
        known.add_names(self.tx, &member, Topic::default())?;
        let read = reading::read(
            &OwnWords {
                lines: text
                    .lines()
                    .map(|line| OwnLine::new(line, LineKind::Plain))
                    .collect(),
                ..OwnWords::default()
            },
            &known,
        );
        let orders = read.reading.orders().to_vec();
        if read.rest.has_remarks
            || orders.iter().any(|order| {
                order.command.is_answer() || matches!(order.command, Command::Organise(_))
            })
        {
            return Err(Refusal::Unclear.into());
        }
        let theirs = Planner {
            member,
            proof: Proof::Operator,
            about: About::Club,
            may_be_repeating: false,
            ..*self
        };
        let [step] = &theirs.steps(orders)?[..] else {
            return Err(Refusal::Unclear.into());
        };
        let mut plan = theirs.plan(step, true, false)?;
        let is_certain =
            read.reading.exact().is_some() && plan.doubt.is_none() && plan.intents.len() == 1;
        match plan
            .intents
            .pop()
            .filter(|intent| is_certain && !intent.is_organising())
        {
            Some(intent) => Ok(Intent::For {
                member: person,
                intent: Box::new(intent),
            }),
            None => Err(Refusal::Unclear.into()),
        }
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

fn is_last_move(line: &Line, written: &Written, member: &Member) -> bool {
    line.played().last().is_some_and(|last| {
        last.before
            .meanings(&last.before.read(written, member.preferences.letters))
            .contains(&last.san)
    })
}
