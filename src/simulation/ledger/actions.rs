//! Nothing that a player did not mean is done, and nothing acknowledged is lost.

use std::collections::BTreeSet;

use super::account::{Ledger, StepCause};
use crate::chess::Side;
use crate::club::{Date, Ending, Game, GameId, Member, Score, Span, Time};
use crate::daemon::post::Taken;
use crate::intent::Instruction;
use crate::referee::{Action, Declaration, Records};
use crate::store::Store;

fn moves(game: &Game) -> Vec<String> {
    game.plies.iter().map(|ply| ply.san.clone()).collect()
}

impl Ledger {
    /// Checks all that a step has changed, and returns the games among it.
    pub fn review(&mut self, store: &Store, cause: StepCause<'_>, now: Time) -> Vec<GameId> {
        let has_written =
            std::mem::replace(&mut self.last_serial, store.last_serial()) != store.last_serial();
        if let StepCause::Mail { mail, taken, .. } = cause {
            assert_eq!(
                taken == Taken::Duplicate,
                self.mails_read.contains(&mail.number),
                "it was taken as {taken:?}"
            );
            assert!(
                taken != Taken::Duplicate || !has_written,
                "a duplicate had an effect"
            );
            self.count(if taken == Taken::Duplicate {
                "duplicates"
            } else {
                "mails"
            });
            if matches!(taken, Taken::Read | Taken::Stranger) {
                self.mails_read.insert(mail.number);
            }
        }
        for member in store.members().unwrap() {
            self.review_leave(&member, cause);
        }

        // Only the organiser can touch a game that is over. `compare` would show if anything else had.
        let is_at_stake = |id: &GameId| {
            matches!(cause, StepCause::Organiser(_))
                || self.games.get(id).is_none_or(Game::is_running)
        };
        let at_stake: Vec<GameId> = (1..=store.counters().unwrap().game)
            .map(GameId)
            .filter(is_at_stake)
            .collect();
        let mut changed = Vec::new();
        for id in at_stake {
            let after = store.game(id).unwrap().unwrap();
            let before = self.games.insert(id, after.clone());
            if before.as_ref() != Some(&after) {
                changed.push(id);
            }
            match before {
                Some(before) => {
                    self.review_moves(&before, &after, cause);
                    self.review_gifts(&before, &after, cause);
                    self.review_ending(&before, &after, cause);
                    self.review_clock(&before, &after, cause, now);
                }
                None => {
                    assert!(
                        after.plies.is_empty() && after.is_running(),
                        "game {id} did not begin at its start"
                    );
                    self.count("games");
                }
            }
        }
        changed
    }

    /// Nothing is lost: the store has every game as it was last seen.
    pub fn compare(&self, store: &Store) {
        for game in self.games() {
            assert_eq!(store.game(game.id).unwrap().as_ref(), Some(game));
        }
    }

    fn review_leave(&mut self, member: &Member, cause: StepCause<'_>) {
        let periods = member.leave.periods();
        let after: BTreeSet<Date> = periods
            .flat_map(|period| {
                period
                    .first
                    .iter_days()
                    .take_while(move |&date| date <= period.last)
            })
            .collect();
        let before = self
            .leave
            .insert(member.id, after.clone())
            .unwrap_or_default();
        if before == after {
            return;
        }
        let StepCause::Mail { mail, .. } = cause else {
            panic!("the leave of {} changed by itself", member.name)
        };
        assert_eq!(
            mail.author, member.id,
            "one member's mail changed another's leave"
        );
        let is_asked = |&date: &Date| matches!(mail.meaning, Some(Action::BookLeave(dates)) if dates.contains(date));
        assert!(
            after.difference(&before).all(is_asked),
            "{} has leave that they did not ask for",
            member.name
        );
        self.count(if after.len() > before.len() {
            "leave booked"
        } else {
            "leave given back"
        });
    }

    /// A position's number is never used again, so a move that is tied to one cannot be played twice.
    fn review_moves(&mut self, before: &Game, after: &Game, cause: StepCause<'_>) {
        let (id, old, new) = (before.id, moves(before), moves(after));
        let meant = cause.meant(before);
        let sent = meant
            .iter()
            .filter(|(author, _)| before.waits_for(*author))
            .flat_map(|(_, action)| action.moves.clone());
        let sent: Vec<String> = sent.collect();
        if let Some((author, action)) = &meant {
            let replies = action
                .conditions
                .lines
                .iter()
                .flat_map(|line| (2..=line.len()).step_by(2).map(|end| &line[..end]));
            self.foreseen
                .extend(replies.map(|line| (id, *author, [&old, &action.moves, line].concat())));
        }
        match new.strip_prefix(old.as_slice()) {
            Some([]) => {
                if let StepCause::Mail {
                    mail,
                    taken: Taken::Read,
                    arrived,
                } = cause
                {
                    let was_in_time = self
                        .told
                        .get(&id)
                        .is_some_and(|told| told.is_in_time(arrived));
                    assert!(
                        sent.is_empty() || !was_in_time || !mail.is_direct,
                        "{sent:?} was not played in game {id}"
                    );
                }
            }
            Some(played) => {
                assert!(
                    !sent.is_empty() && played.starts_with(&sent),
                    "game {id} has {played:?} for {sent:?}"
                );
                for ply in old.len() + sent.len()..new.len() {
                    let reply = (
                        id,
                        after.players[after.plies[ply].side],
                        new[..=ply].to_vec(),
                    );
                    assert!(
                        self.foreseen.remove(&reply),
                        "game {id} has {}, which was not foreseen",
                        new[ply]
                    );
                    self.count("conditional moves");
                }
                assert_ne!(after.revision, before.revision);
                self.count("moves");
            }
            None => {
                let is_undo = matches!(cause, StepCause::Organiser(Instruction::Undo { game, .. }) if *game == id);
                assert!(is_undo && old.starts_with(&new), "game {id} has lost moves");
                self.foreseen.retain(|&(game, ..)| game != id);
                self.count("undos");
            }
        }
        if let Some(side) = after
            .draw_offer
            .filter(|&side| before.draw_offer != Some(side))
        {
            let offer = meant.map(|(author, action)| (author, action.declaration));
            assert_eq!(
                offer,
                Some((after.players[side], Some(Declaration::OfferDraw))),
                "a draw was offered in game {id}"
            );
        }
    }

    fn review_gifts(&mut self, before: &Game, after: &Game, cause: StepCause<'_>) {
        if before.given == after.given || matches!(cause, StepCause::Organiser(_)) {
            return;
        }
        let mut given = before.given;
        if let Some((side, days)) = cause
            .meant(before)
            .and_then(|(author, action)| before.side_of(author).zip(action.gift))
        {
            given[!side] = given[!side] + Span::days(days.into());
        }
        assert_eq!(
            after.given, given,
            "game {} has time that nobody gave",
            after.id
        );
        self.count("gifts");
    }

    fn review_ending(&mut self, before: &Game, after: &Game, cause: StepCause<'_>) {
        let is_ruled = matches!(cause, StepCause::Organiser(_));
        let Some(end) = after.end.filter(|_| before.end != after.end) else {
            assert!(
                before.end == after.end || is_ruled,
                "game {} was reopened",
                after.id
            );
            return;
        };
        let act = cause
            .meant(before)
            .and_then(|(author, action)| Some((before.side_of(author)?, action.declaration?)));
        let (name, is_meant) = match end.ending {
            Ending::Resignation => (
                "resignations",
                matches!(act, Some((side, Declaration::Resign)) if end.score == Score::Win(!side)),
            ),
            Ending::Agreement => {
                let is_agreed = |(side, act): (Side, Declaration)| {
                    matches!(act, Declaration::OfferDraw | Declaration::AcceptDraw)
                        && before.draw_offer == Some(!side)
                };
                ("draws agreed", act.is_some_and(is_agreed))
            }
            // K7: a competition closes the games that it no longer needs.
            Ending::Ruling => (
                "results ruled",
                is_ruled || end.score == Score::Void && after.competition.is_some(),
            ),
            Ending::Time => ("losses on time", after.plies == before.plies),
            _ => (
                "endings on the board",
                after.plies.len() > before.plies.len(),
            ),
        };
        assert!(
            is_meant,
            "game {} ended in {end:?}, which nobody meant",
            after.id
        );
        self.count(name);
    }
}
