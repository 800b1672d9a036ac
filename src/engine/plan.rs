//! Works out which game, member or dates each order means, and whether it may be done without asking.

use super::conditional::plan_conditions;
use super::session::pick_member;
use super::wish::{Table, written_moves};
use super::{About, Command, Deed, Doubt, Error, Fault, GameDeed, GameRef, Message, Order, Proof, Refusal, Session};
use crate::chess::{Line, Written};
use crate::club::{Dates, Game, GameId, Invitation, LeaveRefusal, LooseDate, LooseDates, Member, MemberId, names};

/// One step of a mail: a single order, or all the orders for one game.
pub(super) struct Step {
    pub game: Option<GameId>,
    pub orders: Vec<Order>,
    /// Nothing in the mail named the game; it was the only one that fitted.
    is_guess: bool,
    refusal: Option<Refusal>,
}

pub(super) struct Plan {
    pub deed: Deed,
    pub doubt: Option<Doubt>,
}

impl Step {
    pub fn typed(&self) -> String {
        let mut lines: Vec<&str> = self.orders.iter().map(|order| order.typed.as_str()).collect();
        lines.dedup();
        lines.join("\n")
    }

    fn is_played(&self) -> bool {
        self.game.is_some() && self.orders.iter().all(|order| order.command.is_played())
    }
}

/// What `accept` or `decline` can answer.
enum Offer {
    Invitation(Invitation),
    Draw(GameId),
}

impl Session<'_> {
    pub(super) fn steps(&self, member: &Member, message: &Message, orders: Vec<Order>) -> Result<Vec<Step>, Fault> {
        let mut steps: Vec<Step> = Vec::new();
        for order in orders {
            // A conditional line belongs to the move above it, wherever that was found to go.
            let is_move = |step: &&mut Step| step.orders.iter().any(|order| matches!(order.command, Command::Moves(_)));
            if let Some(above) = steps
                .iter_mut()
                .rfind(is_move)
                .filter(|above| order.is_condition() && above.orders[0].game == order.game)
            {
                above.orders.push(order);
                continue;
            }
            let mut step = Step { game: None, orders: vec![order], is_guess: false, refusal: None };
            match self.find_game(member, message, &mut step) {
                Ok(()) => {}
                Err(Error::Refused(refusal)) => step.refusal = Some(*refusal),
                Err(Error::Fault(fault)) => return Err(fault),
            }
            let same_command = |earlier: &Step| earlier.orders[0].command == step.orders[0].command;
            let joins = |earlier: &Step| {
                earlier.game == step.game
                    && (earlier.is_played() && step.is_played()
                        || earlier.refusal == step.refusal && (step.refusal.is_some() || same_command(earlier)))
            };
            match steps.iter().position(joins) {
                Some(earlier) => steps[earlier].orders.append(&mut step.orders),
                None => steps.push(step),
            }
        }
        Ok(steps)
    }

    /// Finds the game of a step's one order, if it is about a game.
    fn find_game(&self, member: &Member, message: &Message, step: &mut Step) -> Result<(), Error> {
        let order = &mut step.orders[0];
        if let Command::Accept(name) | Command::Decline(name) = &order.command
            && let Offer::Draw(game) =
                self.offer(member.id, message.topic.about, name.as_deref(), order.game.as_ref())?
        {
            order.command =
                if matches!(order.command, Command::Accept(_)) { Command::AcceptDraw } else { Command::DeclineDraw };
            order.game = Some(GameRef::Id(game));
        }
        if order.command.is_about_a_game() {
            let (game, is_guess) = self.locate(member.id, order, message.topic.about)?;
            (step.game, step.is_guess) = (Some(game), is_guess);
        }
        Ok(())
    }

    fn locate(&self, member: MemberId, order: &Order, about: About) -> Result<(GameId, bool), Error> {
        let mut games = match (&order.game, &about) {
            (Some(GameRef::Id(id)), _) | (None, About::Game { id, .. }) => {
                return self
                    .game(*id)?
                    .side_of(member)
                    .map(|_| (*id, false))
                    .ok_or_else(|| Refusal::NotYourGame(*id).into());
            }
            _ => self.running_games(member)?,
        };
        if games.is_empty() {
            return Err(Refusal::NoGames.into());
        }
        if let Some(GameRef::Opponent(text)) = &order.game {
            let opponents = self.opponents(member, &games)?;
            let named = names::find(&opponents, text);
            if named.is_empty() {
                return Err(Refusal::NoGameAgainst { text: text.clone(), games: self.game_lines(member)? }.into());
            }
            games.retain(|game| named.iter().any(|opponent| game.side_of(opponent.id).is_some()));
        }
        let needs_the_move = matches!(order.command, Command::Moves(_) | Command::Attached(_) | Command::StillThinking);
        let waiting: Vec<&Game> = games.iter().filter(|game| needs_the_move && game.waits_for(member)).collect();
        match (games.as_slice(), waiting.as_slice()) {
            ([only], _) => Ok((only.id, false)),
            (_, [only]) => Ok((only.id, true)),
            _ => Err(Refusal::WhichGame(
                games.iter().map(|game| self.game_line(member, game)).collect::<Result<_, _>>()?,
            )
            .into()),
        }
    }

    /// The thing that the answered mail was about, or the only open one.
    fn offer(
        &self,
        member: MemberId,
        about: About,
        name: Option<&str>,
        game: Option<&GameRef>,
    ) -> Result<Offer, Error> {
        let mut invitations = self.invitations_to(member)?;
        let is_offered = |game: &Game| game.draw_offer.is_some_and(|side| game.players[side] != member);
        let mut draws: Vec<Game> = self.running_games(member)?.into_iter().filter(is_offered).collect();
        match (game, name, about) {
            (Some(GameRef::Id(id)), ..) => return Ok(Offer::Draw(*id)),
            (Some(GameRef::Opponent(_)), ..) | (_, Some(_), _) => {
                let name = if let Some(GameRef::Opponent(name)) = game { name } else { name.unwrap_or_default() };
                let mut people = self.opponents(member, &draws)?;
                for invitation in invitations
                    .iter()
                    .filter(|invitation| people.iter().all(|known| known.id != invitation.from))
                    .collect::<Vec<_>>()
                {
                    people.push(self.member(invitation.from)?);
                }
                if names::find(&people, name).is_empty() {
                    return Err(Refusal::NothingToAnswer.into());
                }
                let from = pick_member(&people, name)?.id;
                invitations.retain(|invitation| invitation.from == from);
                draws.retain(|game| game.side_of(from).is_some());
                // With the name after it, `accept` is the way to pick an invitation.
                draws.retain(|_| game.is_some() || invitations.is_empty());
            }
            (.., About::Invitation(id)) => {
                let invitation = invitations.into_iter().find(|invitation| invitation.id == id);
                return invitation.map(Offer::Invitation).ok_or_else(|| Refusal::InvitationGone.into());
            }
            (.., About::Game { id, .. }) if draws.iter().any(|game| game.id == id) => return Ok(Offer::Draw(id)),
            _ => {}
        }
        match (invitations.as_slice(), draws.as_slice()) {
            ([], []) => Err(Refusal::NothingToAnswer.into()),
            ([only], []) => Ok(Offer::Invitation(*only)),
            ([], [only]) => Ok(Offer::Draw(only.id)),
            _ => Err(Refusal::WhichToAnswer {
                invitations: invitations
                    .iter()
                    .map(|invitation| self.person(invitation.from))
                    .collect::<Result<_, _>>()?,
                draws: draws.iter().map(|game| game.id).collect(),
            }
            .into()),
        }
    }

    pub(super) fn plan(&self, member: &Member, message: &Message, step: &Step) -> Result<Plan, Error> {
        if let Some(refusal) = &step.refusal {
            return Err(refusal.clone().into());
        }
        let order = &step.orders[0];
        let sure = |deed| Plan { deed, doubt: None };
        let mut plan = match (&order.command, step.game) {
            (Command::Board, Some(game)) => sure(Deed::Board(game)),
            (Command::Pgn, Some(game)) => sure(Deed::Pgn(game)),
            (Command::ListConditions, Some(game)) => sure(Deed::ListConditions(game)),
            (_, Some(game)) => self.plan_play(member, message, step, &self.game(game)?)?,
            (Command::Leave(dates), _) => self.plan_leave(*dates)?,
            (Command::CancelLeave(date), _) => sure(Deed::CancelLeave(self.leave_to_cancel(member, *date)?)),
            (Command::Back, _) => sure(Deed::Back),
            (Command::Play { opponent, rate }, _) => sure(Deed::Invite {
                opponent: (&self.find_other(member, opponent)?).into(),
                rate: rate.unwrap_or(self.club.rules.default_rate),
            }),
            (Command::Accept(name) | Command::Decline(name), _) => {
                let Offer::Invitation(invitation) =
                    self.offer(member.id, message.topic.about, name.as_deref(), order.game.as_ref())?
                else {
                    return Err(Refusal::InvitationGone.into());
                };
                let accept = matches!(order.command, Command::Accept(_));
                sure(Deed::AnswerInvitation { id: invitation.id, from: self.person(invitation.from)?, accept })
            }
            (Command::Games, _) => sure(Deed::Games),
            (Command::Help, _) => sure(Deed::Help),
            (Command::AllPgn, _) => sure(Deed::AllPgn),
            (Command::Set(setting), _) => sure(Deed::Set(*setting)),
            (Command::UnknownZone(text), _) => return Err(Refusal::UnknownZone(text.clone()).into()),
            (&Command::Pass { purpose, renew }, _) => sure(Deed::Pass { purpose, renew }),
            (Command::Contest(command), _) => self.plan_contest(member, message, command, order)?,
            (Command::Organise(task), _) => return self.plan_organising(member, message, task, order),
            (command, None) => return Err(Fault::Bug(format!("no plan for {}", command.word())).into()),
        };
        if !plan.deed.is_harmless() {
            let unclear =
                step.orders.iter().any(|order| order.is_doubtful && !order.is_condition()).then_some(Doubt::Unclear);
            let unproven = (message.proof == Proof::None).then_some(Doubt::NoKey);
            plan.doubt = unproven.or(plan.doubt).or(unclear);
        }
        Ok(plan)
    }

    /// A name that fits both the writer and one other member means the other.
    pub(super) fn find_other(&self, member: &Member, text: &str) -> Result<Member, Error> {
        let mut others = self.active_members()?;
        if names::find(&others, text).len() > 1 {
            others.retain(|other| other.id != member.id);
        }
        pick_member(&others, text)
    }

    fn plan_play(&self, member: &Member, message: &Message, step: &Step, game: &Game) -> Result<Plan, Error> {
        let orders: Vec<&Order> = step.orders.iter().collect();
        let mut line = game.line()?;
        let written = written_moves(&orders);
        let answered = match message.topic.about {
            About::Game { id, revision } if id == game.id => Some(revision),
            _ => None,
        };
        let is_outdated = answered.is_some_and(|revision| revision != game.revision);
        if !game.is_running() && orders.iter().any(|order| !matches!(order.command, Command::Say(_))) {
            return Err(Refusal::GameOver.into());
        }
        if let Some(last) = written.last().filter(|_| !game.waits_for(member.id)) {
            return Err(
                if is_last_move(&line, last, member) { Refusal::AlreadyPlayed } else { Refusal::NotYourTurn }.into()
            );
        }

        let is_draw_offered = game.draw_offer.is_some_and(|side| game.players[side] != member.id);
        let table = Table { line: &line, letters: member.preferences.letters, is_draw_offered };
        let wish = match table.gather(&orders, &message.words.mentions) {
            Err(Refusal::Move(_)) if is_outdated && written.iter().all(|written| written.number.is_none()) => {
                Err(Refusal::EarlierPosition)
            }
            other => other,
        }?;
        // After an undo, even the right move number may have been written for another position.
        let is_before_undo = answered.is_some_and(|revision| revision < game.undone_at);
        if is_outdated && !wish.moves.is_empty() && (!wish.is_anchored || is_before_undo) {
            return Err(Refusal::EarlierPosition.into());
        }

        let side = game.side_of(member.id).ok_or(Refusal::NotYourGame(game.id))?;
        // Lines may also answer the mail that the writer's own last move answered.
        let is_one_behind = answered == Some(game.revision.wrapping_sub(1)) && game.to_move != side && !is_before_undo;
        if is_outdated && !is_one_behind && wish.moves.is_empty() && orders.iter().any(|order| order.is_condition()) {
            return Err(Refusal::EarlierPosition.into());
        }
        wish.moves.iter().try_for_each(|san| line.push(san))?;
        let deed = GameDeed {
            moves: wish.moves,
            act: wish.act,
            announce: wish.announce,
            say: wish.say,
            gift: wish.gift,
            conditions: plan_conditions(&orders, game, &line, side, member.preferences.letters),
            ..GameDeed::blank(game.id, game.revision)
        };
        let has_moves = !deed.moves.is_empty() || !deed.conditions.lines.is_empty();
        let may_mean_another = orders.iter().any(|order| order.game.is_none())
            && message.words.games_named.iter().any(|&id| id != game.id);
        let by_key = message.proof == Proof::Key;
        let by_member = message.proof != Proof::Operator;
        let doubts = [
            (wish.is_doubtful || deed.is_binding() && may_mean_another, Doubt::Unclear),
            (deed.is_binding() && answered.is_none() && (by_key || by_member && step.is_guess), Doubt::OtherGame),
            ((deed.act.is_some() || deed.gift.is_some()) && is_outdated && by_key, Doubt::OldMail),
            (has_moves && member.preferences.confirm_moves && by_member, Doubt::Preference),
            (!deed.conditions.lines.is_empty() && orders.iter().any(|order| order.is_doubtful), Doubt::Conditions),
        ];
        Ok(Plan { deed: Deed::Game(deed), doubt: doubts.into_iter().find_map(|(holds, doubt)| holds.then_some(doubt)) })
    }

    fn plan_leave(&self, asked: Option<LooseDates>) -> Result<Plan, Error> {
        let today = self.today();
        let (mut dates, mut is_doubtful) =
            asked.and_then(|asked| asked.resolve(today, self.club.date_order)).ok_or(Refusal::UnreadableDates)?;
        let mut doubt = Doubt::Unclear;
        if dates.contains(today) && (1..=LooseDates::RECENT_DAYS).contains(&(today - dates.first).num_days()) {
            (dates.first, is_doubtful, doubt) = (today, true, Doubt::FromToday);
        }
        Ok(Plan { deed: Deed::BookLeave(dates), doubt: is_doubtful.then_some(doubt) })
    }

    fn leave_to_cancel(&self, member: &Member, date: Option<LooseDate>) -> Result<Dates, LeaveRefusal> {
        let today = self.today();
        let named = |period: Dates| {
            date.is_none_or(|date| {
                date.next(period.first, today, self.club.date_order).is_some_and(|date| period.contains(date))
            })
        };
        member.leave.to_cancel(named, self.moment.arrived)
    }
}

fn is_last_move(line: &Line, written: &Written, member: &Member) -> bool {
    line.played().last().is_some_and(|last| last.before.read(written, member.preferences.letters) == Ok(last.played))
}
