//! The game manager's cards for the ladder, for each tournament, and for a game that has just ended.

use super::agenda::game_heading;
use super::forms::{button, people};
use crate::club::Play;
use crate::referee::{Affairs, GameView, MatchView, TournamentView};
use crate::text;
use crate::text::say;
use crate::web::member::game_status::own_outcome;
use crate::web::page::{Cell, PageParts};
use crate::web::public::tournament;
use crate::web::request::Signed;

pub fn ended(signed: &Signed, view: &GameView, card: &mut PageParts) {
    card.subheading(game_heading(signed, view));
    if let Some((outcome, end)) = own_outcome(signed, view).zip(view.end) {
        card.text(outcome).note(signed.time(end.at));
    }
}

pub fn ladder(signed: &Signed, affairs: &Affairs, card: &mut PageParts) {
    let language = signed.language;
    let Some(view) = &affairs.ladder else { return };
    card.subheading(Cell::new(say!(language, "page-ladder-title")).to("ladder"));
    let Some(rung) = view.rung_of(signed.me.id) else {
        card.text(say!(language, "page-card-ladder-not-on"))
            .buttons([button(
                signed,
                say!(language, "page-card-ladder-join"),
                "enter-ladder",
                "",
            )]);
        return;
    };
    let targets = view.targets(signed.me.id);
    if view.started_on.is_none() {
        card.text(say!(language, "page-card-ladder-entered"));
    } else if affairs.is_paused {
        card.text(say!(language, "page-card-ladder-paused", rung))
            .buttons([button(
                signed,
                say!(language, "page-card-ladder-resume"),
                "resume-ladder",
                "",
            )]);
    } else {
        card.text(say!(
            language,
            "page-card-ladder-rung",
            rung,
            rungs = view.rungs.len()
        ));
        match targets.is_empty() {
            true => card.note(say!(language, "page-card-ladder-no-targets")),
            false => card.form(
                button(
                    signed,
                    say!(language, "page-card-ladder-challenge"),
                    "challenge",
                    "",
                )
                .with([people(say!(language, "page-card-ladder-whom"), targets)]),
            ),
        };
        card.fold(say!(language, "page-card-ladder-break"), |fold| {
            fold.note(say!(language, "page-card-ladder-break-note"))
                .form(
                    button(
                        signed,
                        say!(language, "page-card-ladder-pause"),
                        "pause-ladder",
                        "",
                    )
                    .quiet(),
                );
        });
    }
}

pub fn competition(signed: &Signed, view: &TournamentView, is_in: bool, card: &mut PageParts) {
    let language = signed.language;
    card.subheading(
        Cell::new(text::title(language, &view.title)).to(format!("competitions/{}", view.id)),
    );
    // A match at the board that is under way has a card of its own.
    let is_next = |own: &&MatchView| {
        own.has_player(signed.me.id)
            && own.next_game.is_some()
            && !(own.is_announced && view.play == Play::Board)
            && !view.format.starts_at_once()
    };
    match view.matches().find(is_next) {
        Some(own) => card.text(say!(
            language,
            "page-card-next-match",
            is_later = !own.is_announced,
            fixture = tournament::fixture(language, own)
        )),
        None => card.text(tournament::state(language, view)),
    };
    if is_in {
        if view.rounds.is_empty() {
            card.text(say!(language, "page-card-entered"));
        }
        let absence = view.swiss.as_ref().and_then(|swiss| {
            let (text, action) = match swiss.away.iter().any(|own| own.id == signed.me.id) {
                true => (say!(language, "page-card-in"), "in"),
                false => (say!(language, "page-card-away"), "away"),
            };
            Some(
                button(signed, text, action, view.id)
                    .hidden("round", swiss.next_round?)
                    .quiet(),
            )
        });
        card.buttons(
            absence.into_iter().chain([button(
                signed,
                say!(language, "page-card-withdraw"),
                "withdraw",
                view.id,
            )
            .quiet()]),
        );
    } else if !view.have_entries_closed && !signed.me.is_guest() {
        card.buttons([button(
            signed,
            say!(language, "page-card-enter"),
            "enter",
            view.id,
        )]);
    }
}
