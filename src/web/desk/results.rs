//! The list of board results, and one result.

use axum::extract::Path;

use super::access::Desk;
use super::action::offer;
use super::actions::night::NIGHT;
use super::actions::results::{ANNUL, CORRECT, RECORD, RESTORE, UPHOLD};
use super::page::{offer_names, page};
use crate::club::{ResultId, ResultState};
use crate::referee::{ResultView, views};
use crate::text;
use crate::text::Language;
use crate::web::page::{Cell, Link, PageTable};
use crate::web::request::{Answered, Values};

const AT_A_TIME: usize = 50;

fn state(result: &ResultView) -> &'static str {
    match result.state {
        _ if result.is_disputed => "disputed",
        ResultState::Waiting => "waiting for the opponent",
        ResultState::Referred => "waiting for you",
        ResultState::Counted { .. } => "counts",
        ResultState::Annulled => "annulled",
    }
}

pub fn table<'a>(language: Language, results: impl Iterator<Item = &'a ResultView>) -> PageTable {
    let row = |result: &ResultView| {
        let told = Cell::new(text::result_line(language, result))
            .to(format!("desk/results/{}", result.id))
            .detail(format!("{}; {}", result.competition, state(result)));
        (
            "",
            vec![
                Cell::new(result.id),
                told,
                Cell::date(language, result.date),
            ],
        )
    };
    PageTable::new(
        "Results",
        &[("No.", "number"), ("Result", "name"), ("Date", "")],
    )
    .with(results.map(row))
}

pub async fn list(desk: Desk) -> Answered {
    let language = desk.language;
    let below = desk.query.parsed("below").unwrap_or(ResultId(u32::MAX));
    let results = desk
        .look(move |exchange| views::results_below(exchange.tx(), below, AT_A_TIME))
        .await?;
    let mut page = page("Results");
    let today = desk.look(|exchange| Ok(exchange.tx().today())).await?;
    page.heading(NIGHT.title).group("card", |card| {
        card.note("“Played for” is needed only where two members could have met in more than one competition.");
        card.form(NIGHT.form(&desk, &Values::default().with("date", today), "Record them"));
    });
    offer(&mut page, &desk, &[&RECORD], &Values::default());
    offer_names(&desk, &mut page).await?;
    page.heading("Recorded so far")
        .table(table(language, results.iter()), "There are none yet.");
    page.links(
        results
            .last()
            .filter(|last| last.id.0 > 1)
            .map(|last| Link::new("Older results", format!("desk/results?below={}", last.id))),
    );
    desk.show(page)
}

pub async fn show(desk: Desk, Path(id): Path<u32>) -> Answered {
    let language = desk.language;
    let found = desk
        .look(move |exchange| {
            let tx = exchange.tx();
            let Some(result) = tx.result_if_any(ResultId(id))? else {
                return Ok(None);
            };
            let reporter = result.reporter.map(|id| tx.person(id)).transpose()?;
            Ok(Some((views::result(tx, &result)?, reporter, result.game)))
        })
        .await?;
    let (result, reporter, game) = found.ok_or_else(|| desk.not_found())?;
    let mut page = page(format!("Result {id}")).led_by(format!(
        "{} on {}.",
        text::result_line(language, &result),
        text::date(language, result.date)
    ));
    page.facts([
        ("Played for", result.competition.to_string()),
        ("State", state(&result).to_owned()),
        (
            "Reported by",
            reporter
                .map(|person| person.name.to_string())
                .unwrap_or_default(),
        ),
        (
            "Dispute",
            text::dispute(language, &result).unwrap_or_default(),
        ),
        ("Reason", result.reason.clone().unwrap_or_default()),
    ]);
    let values = Values::default().with("id", id);
    match (game, result.state) {
        (Some(game), _) => {
            page.links([Link::new(
                format!("It comes from game {game}, and is changed there"),
                format!("desk/games/{game}"),
            )]);
        }
        (None, ResultState::Annulled) => {
            page.buttons([RESTORE.button(&desk, &values)]);
        }
        (None, _) => {
            page.buttons((state(&result) != "counts").then(|| UPHOLD.button(&desk, &values)));
            offer(&mut page, &desk, &[&CORRECT, &ANNUL], &values);
        }
    }
    desk.show(page)
}
