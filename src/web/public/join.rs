//! The form for joining. It writes to the organisers alone, so nobody can have us mail an address by it.

use axum::http::StatusCode;
use axum::response::IntoResponse;

use crate::limits;
use crate::text::say;
use crate::web::page::{Flash, Input, Page};
use crate::web::request::{Answered, Counted, Posted, Values, Visitor};

fn page(visitor: &Visitor, given: &Values, problem: Option<String>) -> Page {
    let language = visitor.language;
    let mut page =
        Page::new(say!(language, "page-join-title")).led_by(say!(language, "page-join-lead"));
    page.flashes.extend(problem.map(Flash::bad));
    let fields = [
        Input::Text
            .field("name", say!(language, "page-join-name"))
            .required(),
        Input::Email
            .field("address", say!(language, "page-join-address"))
            .required(),
        Input::Tick.field("junior", say!(language, "page-join-junior")),
        Input::Lines.field("words", say!(language, "page-join-words")),
    ];
    let filled = fields.map(|field| {
        let typed = given.text(&field.name);
        field.value(typed)
    });
    page.group("card narrow", |card| {
        card.form(
            visitor
                .form("join", say!(language, "page-join-send"))
                .with(filled),
        );
    });
    page
}

pub async fn ask(visitor: Visitor) -> Answered {
    visitor.show(page(&visitor, &Values::default(), None))
}

pub async fn send(posted: Posted<Visitor>) -> Answered {
    let (visitor, values, language) = (&posted.who, &posted.values, posted.who.language);
    let (Some(name), Some(address)) = (values.parsed("name"), values.parsed("address")) else {
        let page = page(
            visitor,
            values,
            Some(say!(language, "page-join-incomplete")),
        );
        return Ok((StatusCode::UNPROCESSABLE_ENTITY, visitor.show(page)?).into_response());
    };
    let now = posted.writer().wall_clock();
    if !visitor.app.limiter.admit(
        Counted::JoiningsBy(visitor.client),
        1,
        limits::JOININGS_PER_CLIENT,
        now,
    ) {
        return Err(visitor.nothing_done(
            StatusCode::TOO_MANY_REQUESTS,
            say!(language, "page-join-wait"),
        ));
    }
    posted
        .writer()
        .ask_to_join(
            name,
            address,
            values.text("words").to_owned(),
            values.is_ticked("junior"),
        )
        .await?;
    let mut page = Page::new(say!(language, "page-join-sent-title"));
    page.text(say!(language, "page-join-sent"));
    visitor.show(page)
}
