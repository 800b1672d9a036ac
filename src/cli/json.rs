//! What `--json` prints. It is an interface of its own, so it is spelt out here and not derived from records.

use anyhow::Result;
use serde_json::{Value, json};

use super::{club, standings};
use crate::club::Member;
use crate::daemon::Reply;
use crate::dialogue::{Answer, HistoryLine};
use crate::files::trf;
use crate::referee::GameView;
use crate::store::Queued;

pub fn of(reply: &Reply) -> Result<Value> {
    Ok(match reply {
        Reply::Done(done) => json!({ "id": done.id, "summary": done.summary }),
        Reply::Heard { answers, refusals } => json!({ "answers": answers, "refusals": refusals }),
        Reply::Advanced(now) => json!({ "now": now }),
        Reply::Status(status) => json!(status),
        Reply::Taken(taken) => json!({ "outcome": taken }),
        Reply::Outbox(outbox) => outbox.letters.iter().map(letter).chain(outbox.unreadable.iter().copied().map(unreadable_letter)).collect(),
        Reply::SetAside(mails) => json!(mails),
        Reply::Verified(problems) => json!({ "problems": problems }),
        Reply::Sightings(sightings) => json!(sightings),
        Reply::No(reason) => json!({ "error": reason }),
        Reply::Answer(Answer::Members(members)) => members.iter().map(member).collect(),
        Reply::Answer(Answer::Member { member: shown, games }) => {
            let mut value = member(shown);
            value["games"] = games.iter().map(|game| json!(game.id)).collect();
            value
        }
        Reply::Answer(Answer::Games(games)) => games.iter().map(game).collect::<Result<_>>()?,
        Reply::Answer(Answer::Game(view)) => game(view)?,
        Reply::Answer(Answer::Ladder(view)) => json!(view),
        Reply::Answer(Answer::Tournament(view)) => standings::tournament_json(view),
        Reply::Answer(Answer::Results(results)) => results.iter().map(standings::result_json).collect(),
        Reply::Answer(Answer::Tournaments(views)) => views.iter().rev().map(standings::tournament_json).collect(),
Reply::Answer(Answer::Report(report)) => json!({ "trf": trf::write(report) }),
Reply::Answer(Answer::Ratings(lines)) => json!(lines),
Reply::Answer(Answer::RatedGames(rated)) => json!(rated),
        Reply::Answer(Answer::Outages(outages)) => (1..).zip(&outages.0).map(|(number, outage)| {
            json!({ "number": number, "from": outage.from, "until": outage.until, "clocks_restart": outage.pause().until })
        }).collect(),
        Reply::Answer(Answer::Honours(honours)) => honours.iter().map(club::honour_json).collect(),
Reply::Answer(Answer::Rules(numbers)) => numbers.iter().cloned().collect(),
Reply::Answer(Answer::Strangers(senders)) => senders.iter().map(club::sender_json).collect(),
Reply::Answer(Answer::Pgn(pgn)) => json!({ "pgn": pgn }),
        Reply::Answer(Answer::Leave(leave)) => {
            json!({ "member": leave.member, "periods": leave.periods, "left": leave.left })
        }
        Reply::Answer(Answer::History { entries, people }) => {
            let person = |id| people.iter().find(|person| person.id == id);
            let entry = |entry: &HistoryLine| {
                let sent: Value =
                    entry.sent.iter().map(|(to, kind)| json!({ "to": person(*to), "kind": kind })).collect();
                json!({ "at": entry.at, "author": entry.author.and_then(person), "text": entry.text, "games": entry.games, "sent": sent })
            };
            entries.iter().map(entry).collect()
        }
    })
}

fn member(member: &Member) -> Value {
    json!({
        "id": member.id,
        "name": member.name,
        "email": member.addresses.first(),
        "addresses": member.addresses,
        "phone": member.phone,
        "time_zone": member.preferences.zone,
        "organiser": member.organiser,
        "standing": member.standing,
        "junior": member.junior,
        "guest": member.guest_from,
        "auto_leave": member.preferences.auto_leave,
        "guardian": member.guardian,
        "contact": member.contact,
        "ecf_code": member.ecf_code,
        "ratings": member.ratings,
        "membership": member.membership,
        "pieces": member.preferences.letters,
        "chat": member.preferences.chat,
        "confirm_moves": member.preferences.confirm_moves,
        "failing": member.failing,
    })
}

fn game(view: &GameView) -> Result<Value> {
    Ok(json!({
        "id": view.id,
        "white": view.players.white,
        "black": view.players.black,
        "competition": view.competition.as_ref().map(ToString::to_string),
        "rate": view.rate,
        "clock": view.rate.notation(view.rules),
        "last_possible_date": view.last_possible_date,
        "adjudicated": view.adjudication.is_some(),
        "claims": view.claims,
        "started_at": view.started_at,
        "moves": view.moves,
        "fen": view.line()?.position().fen(),
        "to_move": view.end.is_none().then_some(view.to_move),
        "draw_offer": view.draw_offer,
        "result": view.result().to_string(),
        "ending": view.end.map(|end| end.ending),
        "ended_at": view.end.map(|end| end.at),
        "time_left": view.time_left,
        "deadline": view.deadline,
        "marks": view.marks.iter().map(ToString::to_string).collect::<Vec<_>>(),
    }))
}

fn letter(queued: &Queued) -> Value {
    let attempts = queued.attempts.as_ref();
    json!({
        "id": queued.serial,
        "state": if queued.has_failed() { "failed" } else { "pending" },
        "to": queued.letter.to.address,
        "kind": queued.letter.kind(),
        "written_at": queued.letter.written_at,
        "attempts": attempts.map_or(0, |attempts| attempts.count),
        "retry_at": attempts.and_then(|attempts| attempts.retry_at),
        "error": attempts.map(|attempts| &attempts.last_error),
    })
}

fn unreadable_letter(serial: u64) -> Value {
    json!({
        "id": serial, "state": "failed", "to": null, "kind": null, "written_at": null, "attempts": 0, "retry_at": null,
        "error": "its record cannot be read",
    })
}
