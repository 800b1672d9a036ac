//! The hourly job's work: each kind of task, handed to whatever owns it.

use crate::club::Time;
use crate::dialogue::waiting;
use crate::notice::{Exchange, Note, daily, digest};
use crate::referee::{
    Error, Fault, Task, games, invitations, ladder, members, results, tournaments,
};

/// Does what a task has due up to `until`, and sets its next due time, which lies after that.
pub fn work(exchange: &mut Exchange<'_>, task: Task, until: Time) -> Result<(), Fault> {
    match task {
        Task::Game(id) => exchange
            .act(|tx| games::review(tx, id, until))
            .map_err(Error::into_fault)?,
        Task::Invitation(id) => exchange.act(|tx| invitations::review(tx, id, until))?,
        Task::Result(id) => exchange
            .act(|tx| results::review(tx, id, until))
            .map_err(Error::into_fault)?,
        Task::PlayOff(id) => exchange
            .act(|tx| ladder::review(tx, id, until))
            .map_err(Error::into_fault)?,
        Task::Tournament(id) => exchange
            .act(|tx| tournaments::review(tx, id, until))
            .map_err(Error::into_fault)?,
        Task::Member(id) => {
            daily::review(exchange, id, until)?;
            exchange.act(|tx| members::review(tx, id, until))?;
        }
        Task::Questions(id) => waiting::review(exchange, id, until)?,
        Task::Digest => digest::review(exchange, until)?,
    }
    exchange.note_if_unexplained(Note::HourlyJob);
    Ok(())
}
