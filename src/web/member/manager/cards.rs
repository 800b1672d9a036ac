//! The game manager's cards: one for each game, invitation, result and competition.

use super::forms::{button, people};
use crate::chess::Side;
use crate::club::{Date, ResultState};
use crate::mail::write::phrase;
use crate::referee::{Affairs, GameView, TournamentView};
use crate::web::member::game_status::{clock_facts, long_move_button};
use crate::web::page::{Board, Cell, Flash, Link, PagePart, PageParts};
use crate::web::public::tournament;
use crate::web::request::{EarlyResponse, Signed};

pub fn answers(signed: &Signed, affairs: &Affairs, parts: &mut PageParts) {
    for (invitation, other) in &affairs.invitations {
        let (name, id) = (&other.name, invitation.id);
        let rate = invitation
            .rate
            .map(|rate| format!(" at {}", phrase::rate(rate, signed.club().rules.clock)))
            .unwrap_or_default();
        let game = format!(
            "{}{rate}",
            if invitation.ladder.is_some() {
                "a ladder game"
            } else {
                "a friendly game"
            }
        );
        let call_off = invitation.ladder.map(|_| {
            button(signed, "Call it off", "call-off", id)
                .hidden("opponent", other.id)
                .quiet()
        });
        parts.group("card", |card| {
            if invitation.is_accepted {
                card.text(format!("You and {name} have agreed on {game}."))
                    .buttons(call_off);
            } else if invitation.from == signed.me.id {
                card.text(format!(
                    "You have asked {name} for {game}, and there is no answer yet."
                ))
                .buttons(call_off);
            } else {
                card.text(format!("{name} asks you for {game}.")).buttons([
                    button(signed, "Accept", "accept", id),
                    button(signed, "Decline", "decline", id).quiet(),
                ]);
            }
        });
    }
    for (result, is_own) in affairs.results.iter().filter(|(result, _)| {
        result.is_disputed || !matches!(result.state, ResultState::Counted { .. })
    }) {
        let told = format!(
            "{result} on {} ({})",
            phrase::date(result.date),
            result.competition
        );
        parts.group("card", |card| {
            if result.is_disputed {
                card.text(format!("The organisers will decide whether {told}."));
            } else if *is_own {
                card.text(format!(
                    "You reported that {told}. It waits for your opponent."
                ));
            } else {
                card.text(format!("We were told that {told}. Is that right?"));
                card.buttons([
                    button(signed, "Yes, confirm it", "confirm", result.id),
                    button(signed, "No, dispute it", "dispute", result.id).quiet(),
                ]);
            }
        });
    }
}

pub fn game_card(signed: &Signed, view: &GameView) -> Result<PagePart, EarlyResponse> {
    let side = view.side_of(signed.me.id).unwrap_or(Side::White);
    let (line, href, is_to_move) = (
        view.line()?,
        format!("me/games/{}", view.id),
        view.waits_for(signed.me.id),
    );
    let card = PageParts::of(|card| {
        card.push(PagePart::Board(Board::new(&line, side).small()))
            .group("about", |about| {
                let detail = format!(
                    "Game {}, {}. You have {side}.",
                    view.id,
                    view.competition.as_deref().unwrap_or("a friendly")
                );
                about.subheading(
                    Cell::new(&view.players[!side].name)
                        .to(&href)
                        .detail(detail),
                );
                about.facts(clock_facts(signed, view, &line, side));
                if view.draw_offer == Some(!side) {
                    about.callout(Flash::good("You are offered a draw."));
                }
                about.group("buttons", |row| {
                    row.links([if is_to_move {
                        Link::new("Make your move", &href).class("button")
                    } else {
                        Link::new("Open", &href).class("button quiet")
                    }]);
                    row.0
                        .extend(long_move_button(signed, view).map(PagePart::Form));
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
    let Some(view) = &affairs.ladder else { return };
    card.subheading(Cell::new("The ladder").to("ladder"));
    let Some(rung) = view.rung_of(signed.me.id) else {
        card.text("You are not on it.").buttons([button(
            signed,
            "Join the ladder",
            "enter-ladder",
            "",
        )]);
        return;
    };
    let targets = view.targets(signed.me.id);
    if view.started_on.is_none() {
        card.text("You have entered. We will write when it starts.");
    } else if affairs.is_paused {
        card.text(format!("You are paused, on rung {rung}."))
            .buttons([button(signed, "Play again", "resume-ladder", "")]);
    } else {
        card.text(format!("You are on rung {rung} of {}.", view.rungs.len()));
        match targets.is_empty() {
            true => card.note("There is nobody whom you can challenge just now."),
            false => card.form(
                button(signed, "Send the challenge", "challenge", "")
                    .with([people("Challenge", targets)]),
            ),
        };
        card.fold("Take a break", |fold| {
            fold.note("You keep your rung, but cannot challenge or be challenged.")
                .form(button(signed, "Pause", "pause-ladder", "").quiet());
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
    card.subheading(Cell::new(&view.name).to(format!("competitions/{}", view.id)));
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
        Some(own) => card.text(format!("Your next match: {}", tournament::fixture(own))),
        None => card.text(tournament::state(view)),
    };
    if is_in {
        card.fold(
            if view.rounds.is_empty() {
                "You have entered. Withdraw?"
            } else {
                "Withdraw"
            },
            |fold| {
                fold.note("Once the draw is made, this cannot be undone.")
                    .form(button(signed, "Yes, withdraw me", "withdraw", view.id).quiet());
            },
        );
    } else if view.rounds.is_empty() && today <= view.closes {
        card.buttons([button(signed, "Enter", "enter", view.id)]);
    }
}
