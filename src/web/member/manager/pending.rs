//! The game manager's cards for invitations and results that are not settled.

use super::forms::button;
use crate::club::ResultState;
use crate::referee::Affairs;
use crate::text;
use crate::text::say;
use crate::web::page::PageParts;
use crate::web::request::Signed;

pub fn cards(signed: &Signed, affairs: &Affairs, parts: &mut PageParts) {
    let language = signed.language;
    for (invitation, other) in &affairs.invitations {
        let (name, id) = (&other.name, invitation.id);
        let is_ladder = invitation.ladder.is_some();
        let rate = invitation
            .rate
            .map(|rate| text::rate(language, rate, signed.club().rules.clock));
        let call_off = invitation.ladder.map(|_| {
            button(
                signed,
                say!(language, "page-invitation-call-off"),
                "call-off",
                id,
            )
            .hidden("opponent", other.id)
            .quiet()
        });
        parts.group("card", |card| {
            if invitation.is_accepted {
                card.text(match &rate {
                    Some(rate) => say!(
                        language,
                        "page-invitation-agreed-at-rate",
                        name,
                        is_ladder,
                        rate
                    ),
                    None => say!(language, "page-invitation-agreed", name, is_ladder),
                })
                .buttons(call_off);
            } else if invitation.from == signed.me.id {
                card.text(match &rate {
                    Some(rate) => say!(
                        language,
                        "page-invitation-sent-at-rate",
                        name,
                        is_ladder,
                        rate
                    ),
                    None => say!(language, "page-invitation-sent", name, is_ladder),
                })
                .buttons(call_off);
            } else {
                card.text(match &rate {
                    Some(rate) => say!(
                        language,
                        "page-invitation-received-at-rate",
                        name,
                        is_ladder,
                        rate
                    ),
                    None => say!(language, "page-invitation-received", name, is_ladder),
                })
                .buttons([
                    button(
                        signed,
                        say!(language, "page-invitation-accept"),
                        "accept",
                        id,
                    ),
                    button(
                        signed,
                        say!(language, "page-invitation-decline"),
                        "decline",
                        id,
                    )
                    .quiet(),
                ]);
            }
        });
    }
    for (result, is_own) in affairs.results.iter().filter(|(result, _)| {
        result.is_disputed || !matches!(result.state, ResultState::Counted { .. })
    }) {
        let [first, second] = result.players.each_ref().map(|player| &player.name);
        let (outcome, competition) = (result.outcome, &result.competition);
        let date = text::date(language, result.date);
        parts.group("card", |card| {
            if result.is_disputed {
                card.text(say!(
                    language,
                    "page-result-disputed",
                    outcome,
                    first,
                    second,
                    date,
                    competition
                ));
            } else if *is_own {
                card.text(say!(
                    language,
                    "page-result-reported",
                    outcome,
                    first,
                    second,
                    date,
                    competition
                ));
            } else {
                card.text(say!(
                    language,
                    "page-result-to-confirm",
                    outcome,
                    first,
                    second,
                    date,
                    competition
                ));
                card.buttons([
                    button(
                        signed,
                        say!(language, "page-result-confirm"),
                        "confirm",
                        result.id,
                    ),
                    button(
                        signed,
                        say!(language, "page-result-dispute"),
                        "dispute",
                        result.id,
                    )
                    .quiet(),
                ]);
            }
        });
    }
}
