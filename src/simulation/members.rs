//! How members behave. They are slow and forgetful, and now and then answer a letter that is out of date.

use chrono::TimeDelta;

use super::event::PlannedEvent;
use super::mail::ClubLetter;
use super::organiser::NAMES;
use super::state::Simulation;
use crate::chess::Position;
use crate::club::{Dates, Span};
use crate::intent::Intent;
use crate::notice::{Kind, Letter, Notice, Proposal, ResultNews};
use crate::referee::{Action, Declaration, GameAction, GameView, InvitationEvent};

fn nothing_in(view: &GameView) -> GameAction {
    GameAction::blank(view.id, view.revision)
}

impl Simulation {
    pub(super) fn time_to_answer(&mut self, letter: &Letter) -> Span {
        match letter
            .notice
            .game()
            .filter(|_| letter.kind() == Kind::YourMove)
        {
            Some(view) => {
                let share = self.dice.weighted(&[(80, 20), (16, 6), (4, 2)]);
                self.dice
                    .within(Span(view.rate.first_allowance().0 / share))
            }
            None => self.dice.span(&[(5, "6h"), (4, "2d"), (1, "5d")]),
        }
    }

    pub(super) fn read(&mut self, outgoing: &ClubLetter) {
        let (reader, kind) = (outgoing.letter.to.member, outgoing.letter.kind());
        self.memory.last_letter.insert(reader, outgoing.clone());
        match &outgoing.letter.notice {
            Notice::Game { view, .. } => {
                let seen = self.memory.seen.entry((reader, view.id)).or_default();
                *seen = view.revision.max(*seen);
                if view.revision == *seen || self.dice.chance(30) {
                    self.think(outgoing, view, kind);
                }
            }
            Notice::Daily(views) => {
                for view in views {
                    self.think(outgoing, view, Kind::YourMove);
                }
            }
            Notice::Question(question) => self.answer_question(outgoing, &question.proposals),
            Notice::Invitation {
                invitation,
                event: InvitationEvent::Made,
                ..
            } if invitation.to == reader => {
                let words =
                    self.dice
                        .weighted(&[(6, "accept"), (2, "decline"), (1, "Maybe next week.")]);
                self.reply(outgoing, words, None);
            }
            Notice::Result {
                event: ResultNews::ToConfirm { .. },
                ..
            } if self.dice.chance(70) => {
                let words = self.dice.weighted(&[(5, "confirm"), (1, "dispute")]);
                self.reply(outgoing, words, None);
            }
            _ => {}
        }
    }

    fn think(&mut self, outgoing: &ClubLetter, view: &GameView, kind: Kind) {
        let is_to_move = view.waits_for(outgoing.letter.to.member);
        let act = |act| GameAction {
            declaration: Some(act),
            ..nothing_in(view)
        };
        let is_offered = view
            .draw_offer
            .is_some_and(|side| view.players[side].id != outgoing.letter.to.member);
        let is_prompted = match kind {
            Kind::YourMove => self.dice.chance(96),
            Kind::Warning | Kind::Penalty | Kind::Reminder => self.dice.chance(45),
            _ => false,
        };
        let (words, action) =
            if kind == Kind::Receipt && !is_to_move && view.end.is_none() && self.dice.chance(10) {
                let mut action = nothing_in(view);
                let Some(words) = self.add_condition(view.line().unwrap().position(), &mut action)
                else {
                    return;
                };
                (words, action)
            } else if !is_to_move || !is_prompted {
                return;
            } else if is_offered && self.dice.chance(40) {
                ("accept draw".to_owned(), act(Declaration::AcceptDraw))
            } else if view.moves.len() > 12 && self.dice.chance(6) {
                ("resign".to_owned(), act(Declaration::Resign))
            } else if kind == Kind::Warning && self.dice.chance(25) {
                (
                    "still thinking".to_owned(),
                    GameAction {
                        announce: true,
                        ..nothing_in(view)
                    },
                )
            } else if self.dice.chance(2) {
                let san = &self.choose_move(view).1.moves[0];
                let musing = format!(
                    "{san}\nI am not sure of it yet, and must ask {}.",
                    self.odd_name()
                );
                return self.reply(outgoing, &musing, None);
            } else {
                self.choose_move(view)
            };
        self.memory
            .meant
            .entry((outgoing.letter.to.member, view.id))
            .or_default()
            .push(action.clone());
        let named: String = words
            .lines()
            .map(|line| format!("game {}: {line}\n", view.id))
            .collect();
        if self.dice.chance(8) {
            self.write_afresh(&outgoing.letter, &named);
        } else {
            let words = if outgoing.letter.notice.game().is_some() {
                words
            } else {
                named
            };
            if self.dice.chance(15) {
                let chat = format!("{words}\n\nWe have been to see {}.", self.odd_name());
                return self.reply(outgoing, &chat, None);
            }
            self.reply(outgoing, &words, Some(&Action::Game(action)));
        }
    }

    /// It keeps a remark from becoming fixed text.
    fn odd_name(&mut self) -> String {
        (0..8)
            .filter_map(|_| {
                self.dice
                    .pick(&['j', 'l', 'm', 'u', 'v', 'w', 'y', 'z'])
                    .copied()
            })
            .collect()
    }

    /// Often the first legal move, so that a conditional line can foresee it.
    fn any_move(&mut self, position: &Position) -> Option<(String, Position)> {
        let moves = position.legal_moves();
        let played = *if self.dice.chance(45) {
            moves.first()
        } else {
            self.dice.pick(&moves)
        }?;
        Some((position.san(played), position.after(played)))
    }

    fn choose_move(&mut self, view: &GameView) -> (String, GameAction) {
        let line = view.line().unwrap();
        let (san, after) = self.any_move(line.position()).unwrap();
        let mut words = vec![if self.dice.chance(30) {
            line.position().numbered(&san)
        } else {
            san.clone()
        }];
        let mut action = GameAction {
            moves: vec![san],
            ..nothing_in(view)
        };
        match self.dice.below(100) {
            0..5 => {
                action.declaration = Some(Declaration::OfferDraw);
                words.push("offer draw".to_owned());
            }
            5..8 => {
                action.gift = Some(2);
                words.push("give 2 days".to_owned());
            }
            8..33 if after.turn() != view.to_move => {
                words.extend(self.add_condition(&after, &mut action))
            }
            _ => {}
        }
        (words.join("\n"), action)
    }

    /// A line of one reply or two from a position in which the opponent is to move, unless the game ends first.
    fn add_condition(&mut self, position: &Position, action: &mut GameAction) -> Option<String> {
        let (mut position, mut sans) = (
            Some(position.clone()).filter(|position| !position.moves_again())?,
            Vec::new(),
        );
        for _ in 0..self.dice.weighted(&[(2, 2), (1, 4)]) {
            let (san, after) = self.any_move(&position)?;
            sans.push(san);
            position = after;
        }
        let words = format!("if {} then {}", sans[0], sans[1..].join(" "));
        action.conditions.lines.push(sans);
        Some(words)
    }

    /// A member agrees only to what they asked for, in the position that they asked for it in.
    fn answer_question(&mut self, outgoing: &ClubLetter, proposals: &[Proposal]) {
        let [Proposal { intent, .. }] = proposals else {
            return;
        };
        let meaning = match intent {
            Intent::Act(action) => Some(action),
            _ => None,
        };
        let is_wanted = match intent.game_action() {
            Some(action) => {
                let meant = self
                    .memory
                    .meant
                    .get(&(outgoing.letter.to.member, action.game));
                meant.is_some_and(|meant| meant.contains(action))
            }
            _ => true,
        };
        if is_wanted && self.dice.chance(90) {
            self.reply(outgoing, "yes", meaning);
        } else if self.dice.chance(50) {
            self.reply(outgoing, "no", None);
        }
    }

    pub(super) fn follow_whim(&mut self) {
        let wait = self.dice.within(Span::days(4));
        self.plan(wait, PlannedEvent::Whim);
        let letters: Vec<&ClubLetter> = self.memory.last_letter.values().collect();
        let Some(outgoing) = self.dice.pick(&letters).map(|&outgoing| outgoing.clone()) else {
            return;
        };
        let other = self.dice.pick(&NAMES).unwrap();
        let first = self.club.runner.config.club.zone.date(self.now)
            + TimeDelta::days(self.dice.below(20) - 2);
        let dates = Dates {
            first,
            last: first + TimeDelta::days(4 + self.dice.below(18)),
        };
        let leave = format!("leave {} to {}", dates.first, dates.last);
        let words = self
            .dice
            .weighted(&[
                (6, leave.as_str()),
                (2, "leave cancel"),
                (2, "back"),
                (3, &format!("play {other}")),
                (6, &format!("challenge {other}")),
                (7, &format!("I beat {other}")),
                (7, &format!("I lost to {other}")),
                (3, &format!("I drew with {other}")),
                (1, &format!("{other} declined at 19:30")),
                (1, "withdraw challenge"),
                (1, "pause ladder"),
                (3, "resume ladder"),
                (1, "games"),
                (2, "daily mail on"),
                (1, "daily mail off"),
                (1, "receipts off"),
                (1, "receipts on"),
            ])
            .to_owned();
        if self.dice.chance(15) {
            self.write_afresh(&outgoing.letter, &words);
        } else {
            self.reply(
                &outgoing,
                &words,
                (words == leave).then_some(&Action::BookLeave(dates)),
            );
        }
    }
}
