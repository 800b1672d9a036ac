//! The game manager's buttons, and its forms to invite, report and dispute.

use crate::club::{Date, Play, ResultState};
use crate::mail::write::phrase;
use crate::referee::{Affairs, Person};
use crate::web::page::{Form, FormField, Input, PageParts};
use crate::web::request::Signed;

pub fn button(signed: &Signed, text: &str, action: &str, id: impl std::fmt::Display) -> Form {
    signed
        .form("me", text)
        .hidden("do", action)
        .hidden("id", id)
}

pub fn people<'a>(label: &str, people: impl IntoIterator<Item = &'a Person>) -> FormField {
    Input::choice(people.into_iter().map(|person| (person.id, &person.name)))
        .field("opponent", label)
        .required()
}

fn report(signed: &Signed, affairs: &Affairs, today: Date, parts: &mut PageParts) {
    let ladder = affairs
        .ladder
        .iter()
        .filter(|view| view.play == Play::Board && view.started_on.is_some())
        .map(|_| "Ladder");
    let tournaments = affairs.tournaments.iter().filter(|view| {
        view.play == Play::Board && affairs.entered.contains(&view.id) && !view.rounds.is_empty()
    });
    let names: Vec<&str> = ladder
        .chain(tournaments.map(|view| view.name.as_str()))
        .collect();
    if names.is_empty() {
        return;
    }
    let outcomes = [
        ("won", "I won"),
        ("lost", "I lost"),
        ("drew", "We drew"),
        ("declined", "They declined my challenge"),
    ];
    let fields = [
        people("Against", &affairs.others),
        Input::choice(outcomes)
            .field("outcome", "Result")
            .required(),
        FormField {
            is_required: names.len() > 1,
            ..Input::choice(names.iter().map(|name| (name, name)))
                .field("competition", "Played for")
        },
        Input::Date.field("date", "Date").value(today).required(),
        Input::choice([
            ("", "I do not remember"),
            ("white", "White"),
            ("black", "Black"),
        ])
        .field("colour", "I had"),
        Input::Time.field("time", "If they declined: at what time?"),
    ];
    parts.fold("Report a game played at the club", |fold| {
        fold.form(button(signed, "Report it", "report", "").with(fields));
    });
}

pub fn more(signed: &Signed, affairs: &Affairs, today: Date, parts: &mut PageParts) {
    let rules = &signed.club().rules;
    let rates = Input::choice(
        rules
            .rates
            .iter()
            .map(|&rate| (rate, phrase::rate(rate, rules.clock))),
    );
    let fields = [
        people("Opponent", &affairs.others),
        rates.field("rate", "Time limit").value(rules.default_rate),
    ];
    parts.fold("Invite a member to a friendly game", |fold| {
        fold.form(button(signed, "Send the invitation", "invite", "").with(fields));
    });
    report(signed, affairs, today, parts);
    let counted = affairs
        .results
        .iter()
        .map(|(result, _)| result)
        .filter(|result| {
            !result.is_disputed && matches!(result.state, ResultState::Counted { .. })
        });
    let choices: Vec<_> = counted
        .map(|result| {
            (
                result.id,
                format!("{result}, {}", result.date.format("%-d %B")),
            )
        })
        .collect();
    if !choices.is_empty() {
        parts.fold("Dispute a recent result", |fold| {
            fold.form(
                signed
                    .form("me", "Ask the organisers to decide")
                    .hidden("do", "dispute")
                    .with([Input::choice(choices).field("id", "Result").required()]),
            );
        });
    }
}
