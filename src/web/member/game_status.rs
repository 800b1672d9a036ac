//! What both the list of a member's games and each game's own page show.

use crate::chess::{Line, Side};
use crate::club::{Date, Score, Span, TakeBack, Time};
use crate::referee::{Available, Choice, GameView};
use crate::text;
use crate::text::say;
use crate::web::page::{Cell, Flash, Form};
use crate::web::request::Signed;

pub fn game_form(signed: &Signed, view: &GameView, button: impl Into<String>) -> Form {
    signed
        .form(format!("me/games/{}", view.id), button)
        .hidden("revision", view.revision)
}

/// C5, while it would still spare the penalty.
pub fn long_move_button(signed: &Signed, view: &GameView, available: Available) -> Option<Form> {
    let language = signed.language;
    let button = say!(
        language,
        "page-long-move-button",
        days = view.rules.long_move_days
    );
    available.allows(Choice::Announce).then(|| {
        game_form(signed, view, button)
            .hidden("long", "yes")
            .quiet()
    })
}

/// "You lost on time." There is none while the game is running.
pub fn own_outcome(signed: &Signed, view: &GameView) -> Option<String> {
    let (language, end) = (signed.language, view.end?);
    let outcome = match end.score {
        Score::Win(side) if view.players[side].id == signed.me.id => "won",
        Score::Win(_) => "lost",
        Score::Draw => "drawn",
        Score::Void => "void",
    };
    let ending = text::ending(language, end);
    Some(say!(language, "page-own-outcome", outcome, ending))
}

/// The first date that would cost the player to move anything.
pub fn move_by(signed: &Signed, view: &GameView) -> Option<String> {
    let language = signed.language;
    let by_clock = [view.penalty_deadline, view.deadline]
        .into_iter()
        .flatten()
        .min()?;
    let last_date = [view.match_deadline, view.ends_on]
        .into_iter()
        .flatten()
        .min();
    Some(
        match last_date.filter(|&date| signed.club().zone.end_of(date) < by_clock) {
            Some(date) => say!(
                language,
                "page-play-move-by-date",
                date = text::date(language, date)
            ),
            None => say!(language, "page-play-move-by", time = signed.time(by_clock)),
        },
    )
}

/// G4.
pub fn take_back_asked(signed: &Signed, view: &GameView) -> Option<Flash> {
    let (name, is_own) = (
        &view.players[!view.to_move].name,
        !view.waits_for(signed.me.id),
    );
    (view.take_back == Some(TakeBack::Asked)).then(|| {
        Flash::good(say!(
            signed.language,
            "page-play-take-back-asked",
            is_own,
            name
        ))
    })
}

/// V4.
pub fn absence(signed: &Signed, now: Time) -> Option<Flash> {
    let language = signed.language;
    let leave = signed.me.leave.current(now).map(|leave| {
        say!(
            language,
            "page-play-on-leave",
            date = text::date(language, leave.last)
        )
    });
    let suspended = signed
        .me
        .is_suspended(now)
        .then(|| say!(language, "page-play-suspended"));
    leave.or(suspended).map(Flash::bad)
}

pub fn clock_facts(
    signed: &Signed,
    view: &GameView,
    line: &Line,
    side: Side,
) -> Vec<(String, Cell)> {
    let language = signed.language;
    let left = |side: Side| Cell::new(text::span(language, view.time_left[side].max(Span::ZERO)));
    let date = |date: Option<Date>| {
        date.map(|date| text::date(language, date))
            .unwrap_or_default()
    };
    let own_time = |time: Option<Time>| {
        time.filter(|_| view.to_move == side)
            .map(|time| signed.time(time))
            .unwrap_or_default()
    };
    let away = view.away[!side].map(|leave| {
        say!(
            language,
            "page-clock-on-leave-until",
            name = view.players[!side].name,
            date = text::date(language, leave.last)
        )
    });
    vec![
        (
            say!(language, "page-clock-last-move"),
            line.played()
                .last()
                .map(|last| signed.letters().spell(&last.numbered()))
                .unwrap_or_default()
                .into(),
        ),
        (say!(language, "page-clock-own"), left(side)),
        (
            say!(language, "page-clock-bank"),
            view.banks[side]
                .map(|bank| text::span(language, bank))
                .unwrap_or_default()
                .into(),
        ),
        (say!(language, "page-clock-theirs"), left(!side)),
        (
            say!(language, "page-clock-last-possible"),
            date(view.last_possible_date).into(),
        ),
        (
            say!(language, "page-clock-adjudicated-after"),
            date(view.ends_on).into(),
        ),
        (
            say!(language, "page-clock-deadline"),
            Cell::from(own_time(view.deadline)).class("strong"),
        ),
        (
            say!(language, "page-clock-match-deadline"),
            Cell::from(date(view.match_deadline)).class("strong"),
        ),
        (
            say!(language, "page-clock-penalty"),
            own_time(view.penalty_deadline).into(),
        ),
        (
            if view.to_move == side {
                say!(language, "page-clock-marks")
            } else {
                say!(language, "page-clock-their-marks")
            },
            Cell::from(text::marks(language, &view.marks)).class("mark"),
        ),
        (
            say!(language, "page-clock-on-leave"),
            away.unwrap_or_default().into(),
        ),
    ]
}
