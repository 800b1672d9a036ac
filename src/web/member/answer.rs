//! Answering a mailed question by its link.
//!
//! Mail scanners open every link, so opening one only shows the buttons.

use axum::extract::Path;
use axum::http::StatusCode;

use crate::club::Member;
use crate::daemon::grant::MemberRequest;
use crate::dialogue::{Command, Order};
use crate::text;
use crate::text::{Asking, say};
use crate::web::page::{Board, Flash, Page, PagePart};
use crate::web::request::{Answered, EarlyResponse, Posted, Visitor, on_the_website};

async fn question(
    visitor: &Visitor,
    number: u16,
    token: &str,
) -> Result<(Member, Asking), EarlyResponse> {
    let language = visitor.language;
    let gone = |text| {
        visitor.refuse(
            StatusCode::GONE,
            say!(language, "page-answer-gone-title"),
            text,
        )
    };
    let found = visitor.app.writer.question_at_link(number, token).await?;
    let (member, letter) = found.ok_or_else(|| gone(say!(language, "page-answer-link-spent")))?;
    let asking = letter
        .map(|letter| text::asking(visitor.language_of(&member), visitor.club(), &letter))
        .transpose()?
        .flatten();
    Ok((
        member,
        asking.ok_or_else(|| gone(say!(language, "page-answer-too-late")))?,
    ))
}

pub async fn show(visitor: Visitor, Path((number, token)): Path<(u16, String)>) -> Answered {
    let (member, asking) = question(&visitor, number, &token).await?;
    let language = visitor.language_of(&member);
    let visitor = visitor.speaking(language);
    let mut page = Page::new(&asking.headline);
    // On a page the buttons stand for the numbers.
    for line in asking.details.iter().filter(|_| asking.answers.len() == 2) {
        page.text(line);
    }
    page.buttons(asking.answers.iter().map(|answer| {
        let form = visitor
            .link_form(&answer.label)
            .hidden("answer", &answer.value);
        if answer.is_no() { form.quiet() } else { form }
    }));
    if let Some((line, side)) = &asking.board {
        page.group("narrow", |group| {
            group.push(PagePart::Board(Board::new(language, line, *side)));
        });
    }
    if let Some(letter) = asking.letter {
        page.text(say!(language, "page-answer-letter"))
            .push(PagePart::Verbatim(letter));
    } else if !asking.doubtful_lines.is_empty() {
        page.text(say!(language, "page-answer-doubtful"));
        page.push(PagePart::Verbatim(asking.doubtful_lines.join("\n")));
    }
    visitor.show(page)
}

pub async fn send(Path((number, token)): Path<(u16, String)>, posted: Posted<Visitor>) -> Answered {
    let (member, _) = question(&posted.who, number, &token).await?;
    let language = posted.who.language_of(&member);
    let visitor = posted.who.clone().speaking(language);
    let word = posted.values.text("answer");
    let command = match (word, word.parse()) {
        ("yes", _) => Command::Yes,
        ("no", _) => Command::No,
        (_, Ok(number)) => Command::Choose(number),
        _ => {
            let reason = say!(language, "page-form-not-understood");
            return Err(visitor.nothing_done(StatusCode::BAD_REQUEST, reason));
        }
    };
    let order = Order::plain(command, on_the_website(language, word));
    let outcome = posted
        .carry_out(member.id, MemberRequest::Answer(number, order))
        .await?;
    let mut page = Page::new(if outcome.refusals.is_empty() {
        say!(language, "page-answer-done")
    } else {
        say!(language, "page-answer-partly-done")
    });
    page.flashes
        .extend(outcome.news.into_iter().map(Flash::good));
    page.flashes.extend(
        outcome
            .refusals
            .into_iter()
            .map(|(_, reason)| Flash::bad(reason)),
    );
    page.note(say!(language, "page-answer-close"));
    visitor.show(page)
}
