//! The file of results for the ECF's rating officer.

use axum::http::StatusCode;

use super::access::Desk;
use super::page::page;
use crate::dialogue::{self, Answer, Query};
use crate::files::results_file;
use crate::text;
use crate::text::Language;
use crate::web::page::{Form, FormField, Input, Link, PagePart, PageParts};
use crate::web::request::{Answered, download};

pub fn offer_ecf_file(language: Language, parts: &mut PageParts, which: FormField) {
    let fields = [
        which,
        Input::Text
            .field("code", "The code that the ECF gave the event")
            .required(),
        Input::Number
            .field("index", "Submission number; one higher each time")
            .value(1)
            .required(),
    ];
    parts.fold("Download the ECF results file", |fold| {
        fold.form(Form::get(language, "desk/ecf", "Download").with(fields));
    });
}

pub async fn download_file(desk: Desk) -> Answered {
    let refuse = |text: &str| {
        desk.refuse(
            StatusCode::UNPROCESSABLE_ENTITY,
            "There is no file to download",
            text,
        )
    };
    let missing = "The file names the club's code, results officer and treasurer. Whoever looks after the server must add an [ecf] table to its configuration.";
    let (ecf, query) = (
        desk.app
            .writer
            .config
            .ecf
            .as_ref()
            .ok_or_else(|| refuse(missing))?,
        &desk.query,
    );
    let wanted = query.filled("competition").map_or(
        Query::RatedLadderGames(query.parsed("season")),
        Query::RatedGames,
    );
    let answer = desk.look(move |exchange| dialogue::query(exchange, &wanted));
    let explain = |refusal| refuse(&text::explain(desk.language, desk.club(), &refusal, None));
    let Answer::RatedGames(mut rated) = answer.await?.map_err(explain)? else {
        return Err(desk.not_found());
    };
    rated.name = format!("{} {}", desk.club().name, rated.name);
    let index = query
        .required("index")
        .map_err(|problem| refuse(&problem.explain(desk.language)))?;
    let file = results_file::write(&rated, ecf, query.text("code"), index)
        .map_err(|error| refuse(&format!("It cannot be written: {error}.")))?;
    let warnings = results_file::warnings(&rated);
    if warnings.is_empty() || query.has("anyway") {
        return Ok(download("text/plain", "results.txt", file));
    }
    let mut page = page("The ECF results file").led_by("Please read this before you send it in.");
    page.push(PagePart::List(warnings)).links([
        Link::new("Download it as it is", format!("{}&anyway", desk.path)).class("button"),
        Link::new("Go to the members", "desk/members").class("button quiet"),
    ]);
    desk.show(page)
}
