//! What both the list of a member's games and each game's own page show.

use crate::chess::{Line, Side};
use crate::club::{Span, Time};
use crate::mail::write::phrase;
use crate::referee::GameView;
use crate::web::page::{Cell, Flash, Form};
use crate::web::request::Signed;

pub fn game_form(signed: &Signed, view: &GameView, button: impl Into<String>) -> Form {
    signed
        .form(format!("me/games/{}", view.id), button)
        .hidden("revision", view.revision)
}

/// C5, while it would still spare the penalty.
pub fn long_move_button(signed: &Signed, view: &GameView) -> Option<Form> {
    let button = format!(">{} days", view.rules.long_move_days);
    view.notice_deadline
        .filter(|_| view.waits_for(signed.me.id))
        .map(|_| {
            game_form(signed, view, button)
                .hidden("long", "yes")
                .quiet()
        })
}

/// V4.
pub fn absence(signed: &Signed, now: Time) -> Option<Flash> {
    let leave = signed.me.leave.current(now).map(|leave| {
        format!(
            "You are on leave until {}. Moving ends your leave, in all your games.",
            phrase::date(leave.last)
        )
    });
    let suspended = signed.me.is_suspended(now).then(|| {
        "The organiser has stopped your clocks. Moving starts them again, in all your games."
            .to_owned()
    });
    leave.or(suspended).map(Flash::bad)
}

pub fn clock_facts(
    signed: &Signed,
    view: &GameView,
    line: &Line,
    side: Side,
) -> Vec<(&'static str, Cell)> {
    let left = |side: Side| Cell::new(phrase::span(view.time_left[side].max(Span::ZERO)));
    let own_time = |time: Option<Time>| {
        time.filter(|_| view.to_move == side)
            .map(|time| signed.time(time))
            .unwrap_or_default()
    };
    let away = view.away[!side].map(|leave| format!("until {}", phrase::date(leave.last)));
    vec![
        (
            "Last move",
            line.played()
                .last()
                .map(|last| signed.letters().spell(&last.numbered()))
                .unwrap_or_default()
                .into(),
        ),
        ("Your time", left(side)),
        ("Their time", left(!side)),
        (
            "Deadline",
            Cell::from(own_time(view.deadline)).class("strong"),
        ),
        ("Penalty after", own_time(view.penalty_deadline).into()),
        ("Marks", Cell::from(view.marks.join(" ")).class("mark")),
        ("On leave", away.unwrap_or_default().into()),
    ]
}
