//! Xfcc, the SOAP protocol by which Scid and ChessBase fetch games and send moves.
//!
//! Scid cuts the answer apart with patterns, so the template's spelling of the tags matters.

mod games;
mod moves;

use askama::Template;
use axum::body::Bytes;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;

use self::games::{XfccGame, my_games};
use self::moves::make_a_move;
use crate::club::Member;
use crate::limits;
use crate::text::say;
use crate::web::request::{Answered, Counted, EarlyResponse, Values, Visitor};

const MOST_TAGS: usize = 100;

#[derive(Template)]
#[template(path = "web/xfcc.xml")]
enum XfccResponse {
    Games(Vec<XfccGame>),
    Moved(&'static str),
    Fault(String),
}

/// The operation's name and its arguments. The parser refuses a DTD, and with it every trick with entities.
fn parse(xml: &str) -> Option<(String, Values)> {
    // The parser recurses, and a request has no need of many elements.
    let xml = Some(xml.trim_start_matches(['\u{feff}', ' ', '\r', '\n']))
        .filter(|xml| xml.matches('<').count() <= MOST_TAGS)?;
    let document = roxmltree::Document::parse(xml).ok()?;
    let call = document
        .descendants()
        .find(|node| node.tag_name().name() == "Body")?
        .first_element_child()?;
    let arguments = call.children().filter(roxmltree::Node::is_element);
    let values = arguments.fold(Values::default(), |values, node| {
        values.with(node.tag_name().name(), node.text().unwrap_or_default())
    });
    Some((call.tag_name().name().to_owned(), values))
}

async fn admit(visitor: &Visitor, values: &Values) -> Result<Option<Member>, EarlyResponse> {
    let app = &visitor.app;
    let count = |attempts| {
        app.limiter.admit(
            Counted::WrongPasswords(visitor.client),
            attempts,
            limits::WRONG_PASSWORDS_PER_CLIENT,
            app.writer.wall_clock(),
        )
    };
    if !count(0) {
        return Ok(None);
    }
    let member = app
        .writer
        .admit_program(
            values.text("username").to_owned(),
            values.text("password").to_owned(),
        )
        .await?;
    count(member.is_none().into());
    Ok(member)
}

/// The password in the request is the proof. The cookie counts for nothing here.
pub async fn answer(visitor: Visitor, body: Bytes) -> Answered {
    let language = visitor.language;
    let theirs = |member: &Member| visitor.clone().speaking(visitor.language_of(member));
    let response = match parse(&String::from_utf8_lossy(&body)) {
        Some((call, values)) => match (call.as_str(), admit(&visitor, &values).await?) {
            ("GetMyGames", Some(member)) => {
                XfccResponse::Games(my_games(&theirs(&member), &member).await?)
            }
            ("GetMyGames", None) => XfccResponse::Fault("AuthenticationFailed".to_owned()),
            ("MakeAMove", Some(member)) => XfccResponse::Moved(
                make_a_move(&theirs(&member), &member, &values)
                    .await
                    .unwrap_or("ServerError"),
            ),
            ("MakeAMove", None) => XfccResponse::Moved("AuthenticationFailed"),
            _ => XfccResponse::Fault("FeatureUnavailable".to_owned()),
        },
        None => XfccResponse::Fault(say!(language, "page-xfcc-bad-request")),
    };
    // SOAP 1.1, 6.2.
    let status = if matches!(response, XfccResponse::Fault(_)) {
        StatusCode::INTERNAL_SERVER_ERROR
    } else {
        StatusCode::OK
    };
    Ok((
        status,
        [(header::CONTENT_TYPE, "text/xml; charset=utf-8")],
        response.render()?,
    )
        .into_response())
}
