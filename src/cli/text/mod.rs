//! What commands print for a person. Times are in the club's time zone.

mod games;
mod members;
mod printout;
mod service;

use anyhow::Result;

use self::printout::Printout;
use super::standings;
use crate::club::Club;
use crate::daemon::{Reply, Taken};
use crate::dialogue::Answer;
use crate::files::trf;
use crate::text::{self, Language};

pub fn of(reply: &Reply, club: &Club) -> Result<String> {
    let printout = Printout { club };
    Ok(match reply {
        Reply::Done(done) => done.summary.clone(),
        Reply::Heard { answers, .. } => answers.join("\n\n"),
        Reply::Advanced(now) => format!(
            "It is now {}.",
            text::time(Language::ENGLISH, *now, club.zone)
        ),
        Reply::Status(status) => printout.status(status),
        Reply::Taken(taken) => Taken::sentence(*taken).to_owned(),
        Reply::Outbox(outbox) => printout.outbox(outbox),
        Reply::SetAside(mails) => printout.set_aside(mails),
        Reply::Verified(problems) if problems.is_empty() => {
            "Every record, index and invariant is sound.".to_owned()
        }
        Reply::Verified(problems) => problems.join("\n"),
        Reply::Sightings(sightings) => format!("{} test mails have come in.", sightings.len()),
        Reply::No(reason) => reason.clone(),
        Reply::Answer(Answer::Members(members)) => members::members(members),
        Reply::Answer(Answer::Member { member, games }) => printout.member(member, games),
        Reply::Answer(Answer::Games(games)) => printout.games(games),
        Reply::Answer(Answer::Game(view)) => printout.game(view)?,
        Reply::Answer(Answer::Honours(honours)) => super::club::honours_text(honours),
        Reply::Answer(Answer::Rules(numbers)) => super::club::rules_text(numbers),
        Reply::Answer(Answer::Strangers(senders)) => super::club::senders_text(senders),
        Reply::Answer(Answer::Pgn(pgn)) => pgn.strip_suffix('\n').unwrap_or(pgn).to_owned(),
        Reply::Answer(Answer::Ladder(view)) => standings::ladder_text(view),
        Reply::Answer(Answer::Tournament(view)) => standings::tournament_text(view),
        Reply::Answer(Answer::Results(results)) => standings::results_text(results),
        Reply::Answer(Answer::Tournaments(views)) => standings::tournaments_text(views),
        Reply::Answer(Answer::Report(report)) => trf::write(report),
        Reply::Answer(Answer::Ratings(lines)) => standings::ratings_text(lines),
        Reply::Answer(Answer::RatedGames(rated)) => format!("{} rated games", rated.games.len()),
        Reply::Answer(Answer::Outages(outages)) => printout.outages(outages),
        Reply::Answer(Answer::Leave(leave)) => members::leave(leave),
        Reply::Answer(Answer::History { entries, people }) => printout.history(entries, people),
    })
}
