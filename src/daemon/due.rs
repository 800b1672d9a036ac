//! The hourly job's work: each kind of task, handed to whatever owns it.

use crate::club::{GameId, Time};
use crate::dialogue::waiting;
use crate::intent::{Consequence, Fact};
use crate::notice::{Exchange, Note, daily, digest, silence, strangers};
use crate::referee::{
    Error, Fault, Task, games, invitations, ladder, members, results, tournaments,
    unless_unreadable,
};

/// Does what a task has due up to `until`, and sets its next due time, which lies after that.
pub fn work(exchange: &mut Exchange<'_>, task: Task, until: Time) -> Result<(), Fault> {
    let ((), consequences) = exchange
        .with_consequences(|exchange| dispatch(exchange, task, until))
        .map_err(Error::into_fault)?;
    exchange.note_if_unexplained(Note::HourlyJob);
    let grave: Vec<Fact> = consequences
        .into_iter()
        .filter(Consequence::is_grave)
        .map(Fact::Follows)
        .collect();
    if !grave.is_empty() {
        exchange.note(Note::Performed(grave));
    }
    Ok(())
}

fn dispatch(exchange: &mut Exchange<'_>, task: Task, until: Time) -> Result<(), Error> {
    match task {
        Task::Game(id) => review_game(exchange, id, until)?,
        Task::Invitation(id) => exchange.act(|tx| invitations::review(tx, id, until))?,
        Task::Result(id) => exchange.act(|tx| results::review(tx, id, until))?,
        Task::PlayOff(id) => exchange.act(|tx| ladder::review(tx, id, until))?,
        Task::Tournament(id) => exchange.act(|tx| tournaments::review(tx, id, until))?,
        Task::Round(id) => exchange.act(|tx| tournaments::review_round(tx, id, until))?,
        Task::Member(id) => {
            daily::review(exchange, id, until)?;
            exchange.act(|tx| members::review(tx, id, until))?;
        }
        Task::Questions(id) => waiting::review(exchange, id, until)?,
        Task::Digest => digest::review(exchange, until)?,
        Task::Strangers => strangers::review(exchange, until)?,
    }
    Ok(())
}

/// C8: a player who is warned in one game is warned of all that is due in their others, in the same mail.
fn review_game(exchange: &mut Exchange<'_>, id: GameId, until: Time) -> Result<(), Error> {
    let before = exchange.tx().game(id)?;
    exchange.act(|tx| games::review(tx, id, until))?;
    silence::review(exchange, id)?;
    if exchange.tx().game(id)?.turn.told == before.turn.told {
        return Ok(());
    }
    for other in exchange.tx().game_ids_of(before.mover(), true)? {
        // A game that cannot be read has its own task, and must not hold up this one.
        let game = unless_unreadable(exchange.tx().game(other))?;
        if other != id && game.is_some_and(|game| game.waits_for(before.mover())) {
            exchange.act(|tx| games::review(tx, other, until))?;
        }
    }
    exchange.gather_letters();
    Ok(())
}
