//! Stopping the digest by its link.
//!
//! Mail scanners open every link, so opening one only shows a button.

use axum::extract::Path;
use axum::http::StatusCode;

use crate::club::{Member, Purpose};
use crate::referee::{Action, CompetitionAction};
use crate::text::say;
use crate::web::page::{Form, Page};
use crate::web::request::{Answered, EarlyResponse, Visitor, pressed};

async fn subscriber(visitor: &Visitor, token: &str) -> Result<Member, EarlyResponse> {
    let language = visitor.language;
    let text = say!(language, "page-unsubscribe-link-spent");
    visitor
        .app
        .writer
        .admit(Purpose::Unsubscribe, token)
        .await?
        .ok_or_else(|| {
            visitor.refuse(
                StatusCode::GONE,
                say!(language, "page-nothing-done-title"),
                text,
            )
        })
}

pub async fn ask(visitor: Visitor, Path(token): Path<String>) -> Answered {
    let language = visitor.language;
    subscriber(&visitor, &token).await?;
    let mut page = Page::new(say!(language, "page-unsubscribe-title"))
        .led_by(say!(language, "page-unsubscribe-lead"));
    page.form(
        Form::get(
            language,
            format!("unsubscribe/{token}"),
            say!(language, "page-unsubscribe-button"),
        )
        .post(""),
    );
    visitor.show(page)
}

/// RFC 8058: a mail provider posts here with no page of ours before it, so the link is all the proof there is.
pub async fn act(visitor: Visitor, Path(token): Path<String>) -> Answered {
    let language = visitor.language;
    let member = subscriber(&visitor, &token).await?;
    let writer = &visitor.app.writer;
    if !member.preferences.no_digest {
        writer
            .grant(
                member.id,
                pressed(
                    language,
                    Action::Competition(CompetitionAction::Digest(false)),
                    "digest off",
                ),
                None,
                &writer.stamp(),
            )
            .await?;
    }
    visitor.show(
        Page::new(say!(language, "page-unsubscribe-done-title"))
            .led_by(say!(language, "page-unsubscribe-done")),
    )
}
