//! A member's deadlines, leave and pairings as an iCalendar feed (RFC 5545).

use axum::extract::Path;
use axum::http::header;
use axum::response::IntoResponse;
use chrono::TimeDelta;
use icalendar::{Calendar, Component, Event, EventLike};

use crate::club::{Club, Dates, Member, Play, Purpose, Span, Time};
use crate::referee::{GameView, TournamentView, views};
use crate::text;
use crate::text::{Language, say};
use crate::web::public::tournament;
use crate::web::request::{Answered, Visitor};

/// A deadline is shown as the hour that ends with it.
const LEAD: Span = Span::HOUR;

struct Feed<'a> {
    language: Language,
    club: &'a Club,
    member: &'a Member,
    now: Time,
    calendar: Calendar,
}

impl Feed<'_> {
    /// An event keeps its `name` when it moves, so that calendars move it too.
    fn event(&self, name: &str, summary: &str, description: &str) -> Event {
        let uid = format!("{name}.{}.{}", self.member.id, self.club.address);
        Event::new()
            .uid(&uid)
            .timestamp(self.now)
            .summary(summary)
            .description(description)
            .add_property("TRANSP", "TRANSPARENT")
            .done()
    }

    fn add_dates(&mut self, mut event: Event, dates: Dates) {
        self.calendar.push(
            event
                .starts(dates.first)
                .ends(dates.last + TimeDelta::days(1))
                .done(),
        );
    }

    fn add_game(&mut self, view: &GameView) {
        let language = self.language;
        let opponent = &view.players[!view.to_move].name;
        let moments = [
            (
                "deadline",
                view.deadline,
                say!(language, "page-calendar-deadline", opponent),
            ),
            (
                "penalty",
                view.penalty_deadline
                    .filter(|_| view.penalty_deadline < view.deadline),
                say!(language, "page-calendar-penalty", opponent),
            ),
        ];
        for (kind, at, summary) in moments
            .into_iter()
            .filter_map(|(kind, at, summary)| Some((kind, at?, summary)))
        {
            let mut event = self.event(
                &format!("{kind}.{}", view.id),
                &summary,
                &text::paragraph([
                    say!(
                        language,
                        "page-calendar-move",
                        game = text::game_title(language, view)
                    ),
                    say!(
                        language,
                        "terms-rate",
                        rate = text::rate(language, view.rate, view.rules)
                    ),
                ]),
            );
            self.calendar.push(
                event
                    .starts(at - LEAD)
                    .ends(at)
                    .url(&format!("{}/me/games/{}", self.club.website, view.id))
                    .done(),
            );
        }
    }

    fn add_tournament(&mut self, view: &TournamentView) {
        let language = self.language;
        for (number, (round, matches)) in view.rounds.iter().enumerate() {
            for own in matches.iter().filter(|own| !own.is_over) {
                // A round of a Swiss at the board has its own evening.
                let evening = view
                    .swiss
                    .as_ref()
                    .filter(|_| view.play == Play::Board)
                    .and_then(|swiss| swiss.dates.get(number).copied());
                let ([Some(one), Some(other)], Some(deadline)) =
                    (&own.players, evening.or(own.deadline))
                else {
                    continue;
                };
                let Some(opponent) = [(one, other), (other, one)]
                    .into_iter()
                    .find_map(|(own, other)| (own.id == self.member.id).then_some(other))
                else {
                    continue;
                };
                let (competition, opponent) = (&view.title, &opponent.name);
                let summary = match evening {
                    Some(_) => say!(
                        language,
                        "pairing-subject",
                        name = competition,
                        round,
                        opponent
                    ),
                    None => say!(
                        language,
                        "page-calendar-match",
                        competition,
                        round,
                        opponent
                    ),
                };
                self.add_dates(
                    self.event(
                        &format!("match.{}.{number}", view.id),
                        &summary,
                        &tournament::fixture(language, own),
                    ),
                    Dates {
                        first: deadline,
                        last: deadline,
                    },
                );
            }
        }
    }
}

pub async fn feed(visitor: Visitor, Path(token): Path<String>) -> Answered {
    let member = visitor
        .app
        .writer
        .admit(Purpose::Calendar, &token)
        .await?
        .ok_or_else(|| visitor.not_found())?;
    let language = visitor.language_of(&member);
    let (id, club) = (member.id, visitor.club());
    let (games, tournaments) = visitor
        .look(move |exchange| {
            let entered = views::tournaments(exchange.tx(), |tournament| {
                tournament.winners.is_none() && tournament.entrants.contains(&id)
            })?;
            Ok((views::own_games(exchange.tx(), id)?, entered))
        })
        .await?;
    let calendar = Calendar::new()
        .name(&club.name)
        .ttl(&TimeDelta::hours(1))
        .done();
    let mut feed = Feed {
        language,
        club,
        member: &member,
        now: visitor.app.writer.wall_clock(),
        calendar,
    };
    games
        .iter()
        .filter(|view| view.waits_for(id))
        .for_each(|view| feed.add_game(view));
    tournaments
        .iter()
        .for_each(|view| feed.add_tournament(view));
    let running = games.iter().filter(|view| !view.rate.allows_leave());
    let running = running.filter_map(|view| {
        let opponent = &view.players[!view.side_of(id)?].name;
        Some(say!(
            language,
            "leave-not-in-game",
            game = view.id,
            opponent
        ))
    });
    let description = text::paragraph(
        [say!(language, "page-calendar-leave")]
            .into_iter()
            .chain(running),
    );
    for dates in member.leave.periods() {
        feed.add_dates(
            feed.event(
                &format!("leave.{}", dates.first),
                &say!(language, "page-calendar-leave-summary"),
                &description,
            ),
            dates,
        );
    }
    Ok((
        [(header::CONTENT_TYPE, "text/calendar; charset=utf-8")],
        feed.calendar.to_string(),
    )
        .into_response())
}
