//! The game manager's cards: one for each game and competition.

use super::forms::{button, people};
use crate::chess::Side;
use crate::club::Date;
use crate::referee::{Affairs, Available, GameView, TournamentView};
use crate::text;
use crate::text::say;
use crate::web::member::game_status::{clock_facts, long_move_button};
use crate::web::page::{Board, Cell, Flash, Link, PagePart, PageParts};
use crate::web::public::tournament;
use crate::web::request::{EarlyResponse, Signed};

pub fn game_card(signed: &Signed, view: &GameView) -> Result<PagePart, EarlyResponse> {
    let language = signed.language;
    let side = view.side_of(signed.me.id).unwrap_or(Side::White);
    let (line, href, is_to_move) = (
        view.line()?,
        format!("me/games/{}", view.id),
        view.waits_for(signed.me.id),
    );
    let card = PageParts::of(|card| {
        card.push(PagePart::Board(Board::new(language, &line, side).small()))
            .group("about", |about| {
                let detail = match &view.competition {
                    Some(competition) => say!(
                        language,
                        "page-card-game",
                        game = view.id,
                        competition,
                        side
                    ),
                    None => say!(language, "page-card-friendly", game = view.id, side),
                };
                about.subheading(
                    Cell::new(&view.players[!side].name)
                        .to(&href)
                        .detail(detail),
                );
                about.facts(clock_facts(signed, view, &line, side));
                if view.draw_offer == Some(!side) {
                    about.callout(Flash::good(say!(language, "page-card-draw-offered")));
                }
                about.group("buttons", |row| {
                    row.links([if is_to_move {
                        Link::new(say!(language, "page-card-move"), &href).class("button")
                    } else {
                        Link::new(say!(language, "page-card-open"), &href).class("button quiet")
                    }]);
                    row.0.extend(
                        long_move_button(signed, view, Available::in_view(view, &line, side))
                            .map(PagePart::Form),
                    );
                });
            });
    });
    Ok(PagePart::Group(
        if is_to_move {
            "card game urgent"
        } else {
            "card game"
        },
        card,
    ))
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

pub fn competition(
    signed: &Signed,
    view: &TournamentView,
    is_in: bool,
    today: Date,
    card: &mut PageParts,
) {
    let language = signed.language;
    card.subheading(
        Cell::new(text::title(language, &view.title)).to(format!("competitions/{}", view.id)),
    );
    let open = view
        .rounds
        .iter()
        .flat_map(|(_, matches)| matches)
        .filter(|own| !own.is_over && own.players.iter().all(Option::is_some));
    match open.into_iter().find(|own| {
        own.players
            .iter()
            .flatten()
            .any(|player| player.id == signed.me.id)
    }) {
        Some(own) => card.text(say!(
            language,
            "page-card-next-match",
            fixture = tournament::fixture(language, own)
        )),
        None => card.text(tournament::state(language, view)),
    };
    if is_in {
        card.fold(
            if view.rounds.is_empty() {
                say!(language, "page-card-entered")
            } else {
                say!(language, "page-card-withdraw")
            },
            |fold| {
                fold.note(say!(language, "page-card-withdraw-note")).form(
                    button(
                        signed,
                        say!(language, "page-card-withdraw-yes"),
                        "withdraw",
                        view.id,
                    )
                    .quiet(),
                );
            },
        );
    } else if view.rounds.is_empty() && today <= view.closes {
        card.buttons([button(
            signed,
            say!(language, "page-card-enter"),
            "enter",
            view.id,
        )]);
    }
}
