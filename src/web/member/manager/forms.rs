//! The game manager's buttons, and its forms to invite, report and dispute.

use crate::chess::Side;
use crate::club::{Date, Play, ResultState};
use crate::referee::{Affairs, Fixture, Person, Reach};
use crate::text;
use crate::text::say;
use crate::web::page::{Form, FormField, Input, PagePart, PageParts};
use crate::web::request::Signed;

pub fn button(signed: &Signed, text: String, action: &str, id: impl std::fmt::Display) -> Form {
    signed
        .form("me", text)
        .hidden("do", action)
        .hidden("id", id)
}

pub fn people<'a>(label: String, people: impl IntoIterator<Item = &'a Person>) -> FormField {
    Input::choice(people.into_iter().map(|person| (person.id, &person.name)))
        .field("opponent", label)
        .required()
}

fn report(signed: &Signed, affairs: &Affairs, today: Date, parts: &mut PageParts) {
    let language = signed.language;
    let ladder = affairs
        .ladder
        .iter()
        .filter(|view| view.play == Play::Board && view.started_on.is_some())
        .map(|_| ("Ladder", say!(language, "page-report-ladder")));
    let tournaments = affairs.tournaments.iter().filter(|view| {
        view.play == Play::Board && affairs.entered.contains(&view.id) && !view.rounds.is_empty()
    });
    // Each is what the referee knows it by, and its label.
    let names: Vec<(String, String)> = ladder
        .map(|(name, label)| (name.to_owned(), label))
        .chain(
            tournaments.map(|view| (format!("#{}", view.id), text::title(language, &view.title))),
        )
        .collect();
    if names.is_empty() {
        return;
    }
    let outcomes = [
        ("won", say!(language, "page-report-won")),
        ("lost", say!(language, "page-report-lost")),
        ("drew", say!(language, "page-report-drew")),
        ("declined", say!(language, "page-report-declined")),
    ];
    let fields = [
        people(say!(language, "page-report-opponent"), &affairs.others),
        Input::choice(outcomes)
            .field("outcome", say!(language, "page-report-result"))
            .required(),
        FormField {
            is_required: names.len() > 1,
            ..Input::choice(names).field("competition", say!(language, "page-report-competition"))
        },
        Input::Date
            .field("date", say!(language, "page-report-date"))
            .value(today)
            .required(),
        Input::choice([
            ("", say!(language, "page-report-colour-unknown")),
            ("white", text::side(language, Side::White)),
            ("black", text::side(language, Side::Black)),
        ])
        .field("colour", say!(language, "page-report-colour")),
        Input::Time.field("time", say!(language, "page-report-time")),
    ];
    parts.fold(say!(language, "page-report-title"), |fold| {
        fold.form(button(signed, say!(language, "page-report-send"), "report", "").with(fields));
    });
}

fn write_to_opponent(signed: &Signed, affairs: &Affairs, parts: &mut PageParts) {
    let language = signed.language;
    let mut fixtures: Vec<&Fixture> = affairs
        .fixtures
        .iter()
        .filter(|own| own.reach != Reach::default())
        .collect();
    fixtures.sort_by_key(|own| &own.opponent.name);
    fixtures.dedup_by_key(|own| own.opponent.id);
    if fixtures.is_empty() {
        return;
    }
    parts.fold(say!(language, "page-reach-title"), |fold| {
        for own in &fixtures {
            fold.0.extend(
                text::contact_details(language, &own.opponent.name, &own.reach).map(PagePart::Text),
            );
        }
        let fields = [
            people(
                say!(language, "page-report-opponent"),
                fixtures.iter().map(|own| &own.opponent),
            ),
            Input::Lines
                .field("words", say!(language, "page-reach-words"))
                .required(),
        ];
        fold.form(button(signed, say!(language, "page-reach-send"), "say", "").with(fields));
    });
}

pub fn more(signed: &Signed, affairs: &Affairs, today: Date, parts: &mut PageParts) {
    let language = signed.language;
    let rules = &signed.club().rules;
    let rates = Input::choice(
        rules
            .rates
            .iter()
            .map(|&rate| (rate, text::rate(language, rate, rules.clock))),
    );
    let others = affairs
        .others
        .iter()
        .map(|other| (other.id.to_string(), other.name.to_string()));
    let anyone = ("anyone".to_owned(), say!(language, "page-invite-anyone"));
    let fields = [
        Input::choice([anyone].into_iter().chain(others))
            .field("opponent", say!(language, "page-invite-opponent"))
            .required(),
        rates
            .field("rate", say!(language, "page-invite-rate"))
            .value(rules.default_rate),
        Input::Text.field("clock", say!(language, "page-invite-clock")),
        FormField::tick("unrated", say!(language, "page-invite-unrated"), false),
    ];
    parts.fold(say!(language, "page-invite-title"), |fold| {
        fold.form(button(signed, say!(language, "page-invite-send"), "invite", "").with(fields));
    });
    report(signed, affairs, today, parts);
    write_to_opponent(signed, affairs, parts);
    let counted = affairs
        .results
        .iter()
        .map(|own| &own.view)
        .filter(|result| {
            !result.is_disputed && matches!(result.state, ResultState::Counted { .. })
        });
    let choices: Vec<_> = counted
        .map(|result| {
            (
                result.id,
                say!(
                    language,
                    "page-dispute-choice",
                    result = text::result_line(language, result),
                    date = text::day_and_month(language, result.date)
                ),
            )
        })
        .collect();
    if !choices.is_empty() {
        parts.fold(say!(language, "page-dispute-title"), |fold| {
            fold.form(
                signed
                    .form("me", say!(language, "page-dispute-send"))
                    .hidden("do", "dispute")
                    .with([Input::choice(choices)
                        .field("id", say!(language, "page-report-result"))
                        .required()]),
            );
        });
    }
}
