//! Turns a step into an action with nothing left to interpret, and says whether it may be done without asking.

use super::conditional::plan_conditions;
use super::known::Known;
use super::message::Proof;
use super::order::{Command, Order, Organising, Prominence};
use super::reading;
use super::steps::{Offer, Step};
use super::wish::{Table, Wish, written_moves};
use super::words::{LineKind, OwnLine, OwnWords};
use crate::chess::{Line, Written};
use crate::club::{Dates, Game, LeaveRefusal, LooseDate, LooseDates, Member};
use crate::referee::{
    About, Action, CompetitionCommand, Doubt, Error, Fault, GameAction, Person, Refusal, Said,
    Session, Topic,
};

#[derive(Debug)]
pub struct Plan {
    /// One for each way in which the words can be read.
    pub actions: Vec<Action>,
    pub doubt: Option<Doubt>,
}

/// It only reads the club.
pub struct Planner<'a> {
    pub session: &'a Session<'a>,
    pub member: Member,
    pub proof: Proof,
    pub about: About,
    pub may_be_repeating: bool,
}

impl Plan {
    fn sure(action: Action) -> Self {
        Self {
            actions: vec![action],
            doubt: None,
        }
    }
}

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
        let (session, order) = (self.session, &step.orders[0]);
        let mut plan = match (&order.command, step.game) {
            (Command::Board, Some(game)) => Plan::sure(Action::Board(game)),
            (Command::Pgn, Some(game)) => Plan::sure(Action::Pgn(game)),
            (Command::ListConditions, Some(game)) => Plan::sure(Action::ListConditions(game)),
            (_, Some(game)) => self.plan_play(step, &session.game(game)?, is_exact)?,
            (Command::Leave(dates), _) => self.plan_leave(*dates)?,
            (Command::CancelLeave(date), _) => {
                Plan::sure(Action::CancelLeave(self.leave_to_cancel(*date)?))
            }
            (Command::Back, _) => Plan::sure(Action::Back),
            (Command::Play { opponent, rate }, _) => Plan::sure(Action::Invite {
                opponent: (&session.find_other(&self.member, opponent)?).into(),
                rate: rate.unwrap_or(session.club().rules.default_rate),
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
                    from: session.person(invitation.from)?,
                    accept,
                })
            }
            (Command::Games, _) => Plan::sure(Action::Games),
            (Command::Help, _) => Plan::sure(Action::Help),
            (Command::AllPgn, _) => Plan::sure(Action::AllPgn),
            (Command::Set(setting), _) => Plan::sure(Action::Set(*setting)),
            (Command::UnknownZone(text), _) => {
                return Err(Refusal::UnknownZone(text.clone()).into());
            }
            (&Command::Pass { purpose, renew }, _) => Plan::sure(Action::Pass { purpose, renew }),
            (Command::Competition(CompetitionCommand::Report(said)), _) => {
                self.plan_report(said, is_among_others)?
            }
            (Command::Competition(command), _) => {
                Plan::sure(session.resolve_competition(&self.member, command, self.about)?)
            }
            (Command::Organise(task), _) => Plan::sure(self.resolve_organising(task)?),
            (command, None) => {
                return Err(Fault::Bug(format!("no plan for {}", command.word())).into());
            }
        };
        // An organiser who plays might write "for Bob: e4" of their own game against Bob.
        let needs_review = match plan.actions[0] {
            Action::Admin { .. } => self.proof == Proof::Key,
            Action::For { .. } => self.proof != Proof::Operator,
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
        let table = Table {
            line: &game.line()?,
            letters: self.member.preferences.letters,
            is_draw_offered,
        };
        let (mut actions, mut doubt, mut refusal) = (Vec::new(), None, None);
        for orders in if is_exact {
            vec![step.orders.iter().collect()]
        } else {
            alternatives(&step.orders)
        } {
            match self.wishes(&orders, game, &table, is_exact) {
                Ok(wishes) => {
                    for wish in wishes {
                        let is_doubtful =
                            wish.is_doubtful || self.may_quote_the_opponent(&orders, table.line);
                        let action = self.action(wish, &orders, game, &table)?;
                        doubt = doubt.or(self.doubt(&action, game, step, is_doubtful));
                        actions.push(Action::Game(action));
                    }
                }
                Err(reason) => refusal = refusal.or(Some(reason)),
            }
        }
        match refusal.filter(|_| actions.is_empty()) {
            Some(refusal) => Err(refusal.into()),
            None => Ok(Plan { actions, doubt }),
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

    fn wishes(
        &self,
        orders: &[&Order],
        game: &Game,
        table: &Table<'_>,
        is_exact: bool,
    ) -> Result<Vec<Wish>, Refusal> {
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
            return Err(if is_last_move(table.line, last, &self.member) {
                Refusal::AlreadyPlayed
            } else {
                Refusal::NotYourTurn
            });
        }
        let wishes = match table.gather(orders, is_exact) {
            Err(Refusal::Move(_))
                if is_outdated && written.iter().all(|written| written.number.is_none()) =>
            {
                Err(Refusal::EarlierPosition)
            }
            other => other,
        }?;
        // After an undo or a restore, even the right move number may have been written for another position.
        let is_off_the_line = answered.is_some_and(|revision| !game.has_come_from(revision));
        // Lines may also answer the mail that the writer's own last move answered.
        let is_one_behind = answered == Some(game.revision.wrapping_sub(1))
            && game.to_move != side
            && !is_off_the_line;
        let is_for_now = |wish: &Wish| match wish.moves.is_empty() {
            true => is_one_behind || !orders.iter().any(|order| order.is_condition()),
            false => wish.is_anchored && !is_off_the_line,
        };
        if is_outdated && !wishes.iter().all(is_for_now) {
            Err(Refusal::EarlierPosition)
        } else {
            Ok(wishes)
        }
    }

    fn action(
        &self,
        wish: Wish,
        orders: &[&Order],
        game: &Game,
        table: &Table<'_>,
    ) -> Result<GameAction, Error> {
        let side = game
            .side_of(self.member.id)
            .ok_or(Refusal::NotYourGame(game.id))?;
        let mut line = table.line.clone();
        wish.moves.iter().try_for_each(|san| line.push(san))?;
        Ok(GameAction {
            moves: wish.moves,
            act: wish.act,
            announce: wish.announce,
            say: wish.say,
            gift: wish.gift,
            conditions: plan_conditions(orders, game, &line, side, table.letters),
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
                (action.act.is_some() || action.gift.is_some()) && is_outdated && by_key,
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
        let (today, order) = (self.session.today(), self.session.club().date_order);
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
            actions: vec![Action::BookLeave(dates)],
            doubt,
        })
    }

    fn leave_to_cancel(&self, date: Option<LooseDate>) -> Result<Dates, LeaveRefusal> {
        let (today, order) = (self.session.today(), self.session.club().date_order);
        let named = |period: Dates| {
            date.is_none_or(|date| {
                date.next(period.first, today, order)
                    .is_some_and(|date| period.contains(date))
            })
        };
        self.member.leave.to_cancel(named, self.session.arrived())
    }

    fn plan_report(&self, said: &Said, is_among_others: bool) -> Result<Plan, Error> {
        let (action, is_unsure) = self.session.resolve_report(&self.member, said)?;
        // Beside a game by email, "I lost to Cy on Tuesday" is as likely small talk as a report.
        let is_chat = self.about.game().is_some() && is_among_others && !action.is_organising();
        let is_doubtful = (is_unsure || is_chat) && self.proof != Proof::Operator;
        Ok(Plan {
            actions: vec![action],
            doubt: is_doubtful.then_some(Doubt::Unclear),
        })
    }

    fn resolve_organising(&self, task: &Organising) -> Result<Action, Error> {
        if !self.member.organiser {
            return Err(Refusal::NotOrganiser.into());
        }
        Ok(match task {
            Organising::Members => Action::Members,
            Organising::Status => Action::Status,
            Organising::Admin(admin) => Action::Admin {
                admin: admin.clone(),
                preview: None,
            },
            Organising::For { member, text } => {
                self.resolve_for(self.session.find_member(member)?, text)?
            }
        })
    }

    /// One command, read as if the member had given it on the command line.
    fn resolve_for(&self, member: Member, text: &str) -> Result<Action, Error> {
        let person = Person::in_full(&member);
        if !member.is_active() {
            return Err(Refusal::HasLeft(person).into());
        }
        let mut known = Known {
            is_organiser: false,
            ..Known::of_settings(&member)
        };
        known.add_names(self.session, &member, Topic::default())?;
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
            read.reading.exact().is_some() && plan.doubt.is_none() && plan.actions.len() == 1;
        match plan
            .actions
            .pop()
            .filter(|action| is_certain && !action.is_organising())
        {
            Some(action) => Ok(Action::For {
                member: person,
                action: Box::new(action),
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
