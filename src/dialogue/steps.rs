//! Sorts a mail's orders into steps, and works out which game each is for.

use super::lookup::Asker;
use super::order::{Command, GameRef, Order, Prominence};
use super::planner::Planner;
use crate::club::{CompetitionId, Game, GameId, Invitation, Title};
use crate::dialogue::lookup;
use crate::notice::About;
use crate::referee::{Error, Fault, Refusal, games, invitations, tournaments, views};

/// One step of a mail: a single order, or all the orders for one game.
pub struct Step {
    pub game: Option<GameId>,
    pub orders: Vec<Order>,
    /// Nothing in the mail named the game; it was the only one that fitted.
    pub is_guess: bool,
    pub refusal: Option<Refusal>,
}

impl Step {
    pub fn typed(&self) -> String {
        let mut lines: Vec<&str> = self
            .orders
            .iter()
            .map(|order| order.typed.as_str())
            .collect();
        lines.dedup();
        lines.join("\n")
    }

    pub fn prominence(&self) -> Prominence {
        self.orders
            .iter()
            .map(|order| order.prominence)
            .min()
            .unwrap_or(Prominence::Mentioned)
    }

    fn is_played(&self) -> bool {
        self.game.is_some() && self.orders.iter().all(|order| order.command.is_played())
    }
}

/// What `accept` or `decline` can answer.
pub enum Offer {
    Invitation(Invitation),
    Draw(GameId),
    /// E7.
    Match(CompetitionId, Title),
}

impl Planner<'_> {
    pub fn steps(&self, orders: Vec<Order>) -> Result<Vec<Step>, Fault> {
        let mut steps: Vec<Step> = Vec::new();
        let all = orders.clone();
        for order in orders {
            // A conditional line belongs to the move above it, wherever that was found to go.
            let is_move = |step: &&mut Step| {
                step.orders
                    .iter()
                    .any(|order| matches!(order.command, Command::Moves(_)))
            };
            if let Some(above) = steps
                .iter_mut()
                .rfind(is_move)
                .filter(|above| order.is_condition() && above.orders[0].game == order.game)
            {
                above.orders.push(order);
                continue;
            }
            let mut step = Step {
                game: None,
                orders: vec![order],
                is_guess: false,
                refusal: None,
            };
            match self
                .address(&mut step.orders[0], &all)
                .and_then(|()| self.find_game(&mut step))
            {
                Ok(()) => {}
                Err(Error::Refused(refusal)) => step.refusal = Some(*refusal),
                Err(Error::Fault(fault)) => return Err(fault),
            }
            let same_command = |earlier: &Step| earlier.orders[0].command == step.orders[0].command;
            let joins = |earlier: &Step| {
                earlier.game == step.game
                    && (earlier.is_played() && step.is_played()
                        || earlier.refusal == step.refusal
                            && (step.refusal.is_some() || same_command(earlier)))
            };
            match steps.iter().position(joins) {
                Some(earlier) => steps[earlier].orders.append(&mut step.orders),
                None => steps.push(step),
            }
        }
        // V4: a move ends leave, and whoever sends both means to move and then go.
        steps.sort_by_key(|step| matches!(step.orders[0].command, Command::Leave(_)));
        // A round cannot be called back, so it waits for all that may bear on it.
        steps.sort_by_key(|step| step.orders[0].command.sends_a_round());
        // Words that go with a challenge follow it.
        steps.sort_by_key(|step| matches!(step.orders[0].command, Command::Tell(_)));
        Ok(steps)
    }

    /// Finds the game of a step's one order, if it is about a game.
    fn find_game(&self, step: &mut Step) -> Result<(), Error> {
        let order = &mut step.orders[0];
        if let Command::Accept(None) | Command::Decline(None) = &order.command
            && let Some(game) = self.take_back_to_answer(order.game.as_ref())?
        {
            order.command = Command::AnswerTakeBack(matches!(order.command, Command::Accept(_)));
            order.game = Some(GameRef::Id(game));
        }
        if let Command::Accept(name) | Command::Decline(name) = &order.command
            && let Offer::Draw(game) = self.offer(name.as_deref(), order.game.as_ref())?
        {
            order.command = if matches!(order.command, Command::Accept(_)) {
                Command::AcceptDraw
            } else {
                Command::DeclineDraw
            };
            order.game = Some(GameRef::Id(game));
        }
        if order.command.is_about_a_game() {
            let (game, is_guess) = self.locate(order)?;
            (step.game, step.is_guess) = (Some(game), is_guess);
        }
        Ok(())
    }

    /// The game in which a bare `accept` or `decline` answers a request to take a move back, if it does.
    fn take_back_to_answer(&self, named: Option<&GameRef>) -> Result<Option<GameId>, Error> {
        let mut asking = games::running(self.tx, self.member.id)?;
        asking.retain(|game| game.asks_take_back_of(self.member.id));
        let meant = match (named, self.about) {
            (Some(&GameRef::Id(id)), _) | (None, About::Game { id, .. }) => {
                asking.iter().find(|game| game.id == id)
            }
            (None, About::Club) if asking.len() == 1 && self.offer(None, None).is_err() => {
                asking.first()
            }
            _ => None,
        };
        match meant {
            Some(game) if game.draw_offer == Some(!game.to_move) => {
                Err(Refusal::DrawOrTakeBack.into())
            }
            meant => Ok(meant.map(|game| game.id)),
        }
    }

    fn locate(&self, order: &Order) -> Result<(GameId, bool), Error> {
        let (member, about) = (self.member.id, self.about);
        let mut games = match (&order.game, &about) {
            (Some(GameRef::Id(id)), _) | (None, About::Game { id, .. }) => {
                return games::named(self.tx, *id)?
                    .side_of(member)
                    .map(|_| (*id, false))
                    .ok_or_else(|| Refusal::NotYourGame(*id).into());
            }
            _ => games::running(self.tx, member)?,
        };
        if games.is_empty() {
            return Err(Refusal::NoGames.into());
        }
        if let Some(GameRef::Opponent(text)) = &order.game {
            let opponents = games::opponents(self.tx, member, &games)?;
            let named = lookup::fitting(&opponents, text, Asker::Member(&self.member));
            if named.is_empty() {
                return Err(Refusal::NoGameAgainst {
                    text: text.clone(),
                    games: views::game_lines(self.tx, member)?,
                }
                .into());
            }
            games.retain(|game| {
                named
                    .iter()
                    .any(|opponent| game.side_of(opponent.id).is_some())
            });
        }
        if let Some(answered) = about
            .game()
            .filter(|&id| games.iter().any(|game| game.id == id))
        {
            return Ok((answered, false));
        }
        let needs_the_move = matches!(
            order.command,
            Command::Moves(_) | Command::Attached(_) | Command::StillThinking
        );
        let waiting: Vec<&Game> = games
            .iter()
            .filter(|game| needs_the_move && game.waits_for(member))
            .collect();
        match (games.as_slice(), waiting.as_slice()) {
            ([only], _) => Ok((only.id, false)),
            (_, [only]) => Ok((only.id, true)),
            _ => Err(Refusal::WhichGame(
                games
                    .iter()
                    .map(|game| views::game_line(self.tx, member, game))
                    .collect::<Result<_, _>>()?,
            )
            .into()),
        }
    }

    /// The thing that the answered mail was about, or the only open one.
    pub fn offer(&self, name: Option<&str>, game: Option<&GameRef>) -> Result<Offer, Error> {
        let (member, about) = (self.member.id, self.about);
        if self.member.is_guest() && name.is_none() && game.is_none() && about.game().is_none() {
            let mut waiting = tournaments::waiting_for_guest(self.tx, member)?;
            waiting.retain(|own| !matches!(about, About::Match(id) if id != own.id));
            match &waiting[..] {
                [only] => return Ok(Offer::Match(only.id, only.title.clone())),
                _ if matches!(about, About::Match(_)) => return Err(Refusal::InvitationGone.into()),
                [] => {}
                _ => {
                    return Err(Refusal::MatchesWaiting(
                        waiting.into_iter().map(|own| own.title).collect(),
                    )
                    .into());
                }
            }
        }
        let mut invitations = invitations::awaiting(self.tx, member)?;
        let is_offered = |game: &Game| {
            game.draw_offer
                .is_some_and(|side| game.players[side] != member)
        };
        let mut draws: Vec<Game> = games::running(self.tx, member)?
            .into_iter()
            .filter(is_offered)
            .collect();
        match (game, name, about) {
            (Some(GameRef::Id(id)), ..) => return Ok(Offer::Draw(*id)),
            (Some(GameRef::Opponent(_)), ..) | (_, Some(_), _) => {
                let name = if let Some(GameRef::Opponent(name)) = game {
                    name
                } else {
                    name.unwrap_or_default()
                };
                let mut people = games::opponents(self.tx, member, &draws)?;
                for invitation in invitations
                    .iter()
                    .filter(|invitation| people.iter().all(|known| known.id != invitation.from))
                    .collect::<Vec<_>>()
                {
                    people.push(self.tx.member(invitation.from)?);
                }
                let asker = Asker::Member(&self.member);
                if lookup::fitting(&people, name, asker).is_empty() {
                    return Err(Refusal::NothingToAnswer.into());
                }
                let from = lookup::one_of(&people, name, asker)?.id;
                invitations.retain(|invitation| invitation.from == from);
                draws.retain(|game| game.side_of(from).is_some());
                // With the name after it, `accept` is the way to pick an invitation.
                draws.retain(|_| game.is_some() || invitations.is_empty());
            }
            (.., About::Invitation(id)) => {
                let invitation = invitations
                    .into_iter()
                    .find(|invitation| invitation.id == id);
                return invitation
                    .map(Offer::Invitation)
                    .ok_or_else(|| Refusal::InvitationGone.into());
            }
            (.., About::Game { id, .. }) if draws.iter().any(|game| game.id == id) => {
                return Ok(Offer::Draw(id));
            }
            _ => {}
        }
        match (invitations.as_slice(), draws.as_slice()) {
            ([], []) => Err(Refusal::NothingToAnswer.into()),
            ([only], []) => Ok(Offer::Invitation(*only)),
            ([], [only]) => Ok(Offer::Draw(only.id)),
            _ => Err(Refusal::WhichToAnswer {
                invitations: invitations
                    .iter()
                    .map(|invitation| self.tx.person(invitation.from))
                    .collect::<Result<_, _>>()?,
                draws: draws.iter().map(|game| game.id).collect(),
            }
            .into()),
        }
    }
}
