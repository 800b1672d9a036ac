//! Stopping the digest by its link.
//!
//! Mail scanners open every link, so opening one only shows a button.

use axum::extract::Path;
use axum::http::StatusCode;

use crate::club::{Member, Purpose};
use crate::referee::{Action, CompetitionAction};
use crate::web::page::{Form, Page};
use crate::web::request::{Answered, EarlyResponse, Visitor, pressed};

async fn subscriber(visitor: &Visitor, token: &str) -> Result<Member, EarlyResponse> {
    let text = "This link no longer works. To stop the weekly digest, reply “digest off” to any mail from the club.";
    visitor
        .app
        .writer
        .admit(Purpose::Unsubscribe, token)
        .await?
        .ok_or_else(|| visitor.refuse(StatusCode::GONE, "Nothing was done", text))
}

pub async fn ask(visitor: Visitor, Path(token): Path<String>) -> Answered {
    subscriber(&visitor, &token).await?;
    let mut page = Page::new("Stop the weekly digest?")
        .led_by("Mail about your own games and deadlines still comes.");
    page.form(Form::get(format!("unsubscribe/{token}"), "Stop the digest").post(""));
    visitor.show(page)
}

/// RFC 8058: a mail provider posts here with no page of ours before it, so the link is all the proof there is.
pub async fn act(visitor: Visitor, Path(token): Path<String>) -> Answered {
    let member = subscriber(&visitor, &token).await?;
    let writer = &visitor.app.writer;
    if !member.preferences.no_digest {
        writer
            .grant(
                member.id,
                pressed(
                    Action::Competition(CompetitionAction::Digest(false)),
                    "digest off",
                ),
                None,
                &writer.stamp(),
            )
            .await?;
    }
    visitor.show(
        Page::new("The digest is stopped")
            .led_by("To get it again, reply “digest on” to any mail from the club."),
    )
}
