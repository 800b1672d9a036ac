//! Turns each of the referee's events into letters.

mod club;
mod competitions;
mod events;
mod game;
mod member;

pub(super) use self::competitions::{write_ladder, write_outcome};
use crate::notice::Exchange;
use crate::referee::{Event, Fault, Tx};

impl<'a> Exchange<'a> {
    /// Lets the referee change the club, and writes to those whom that concerns.
    pub fn act<T, E: From<Fault>>(
        &mut self,
        step: impl FnOnce(&mut Tx<'a>) -> Result<T, E>,
    ) -> Result<T, E> {
        let value = step(&mut self.tx)?;
        for event in self.tx.take_events() {
            if let Some(watched) = &mut self.pending.watched {
                watched.push(event.clone());
            }
            match event {
                Event::Game(game, event) => game::announce(self, &game, event)?,
                Event::Member(id, event) => member::announce(self, id, event)?,
                Event::Leave(id, event) => member::announce_leave(self, id, event)?,
                Event::Invitation(invitation, event) => {
                    member::announce_invitation(self, invitation, event)?
                }
                Event::Ladder(id, event) => competitions::announce_ladder(self, id, event)?,
                Event::Result(result, event) => {
                    competitions::announce_result(self, &result, event)?
                }
                Event::Tournament(id, event) => competitions::announce_tournament(self, id, event)?,
                Event::Club(event) => club::announce(self, event)?,
                Event::LeftOut(omission, refusal) => {
                    self.pending.omissions.push((omission, refusal))
                }
            }
        }
        Ok(value)
    }
}
