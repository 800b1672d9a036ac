//! Asking a member first, where one press would do something that cannot be taken back.

use super::access::Signed;
use super::posted::Posted;
use super::response::Answered;
use super::values::BadForm;
use crate::daemon::grant::MemberRequest;
use crate::text;
use crate::web::page::{Flash, FormField, Page};

#[derive(Default)]
pub struct AskFirst {
    pub title: String,
    /// What the member should know, beside what would follow.
    pub warnings: Vec<String>,
    /// Boxes that are filled in only now.
    pub fields: Vec<FormField>,
    pub yes: String,
}

impl Posted<Signed> {
    /// Like [`Self::grant`]. But with a question, it first shows what would follow, and waits for a “Yes”.
    pub async fn grant_after(
        &self,
        question: Option<AskFirst>,
        path: &str,
        request: Result<MemberRequest, BadForm>,
    ) -> Answered {
        let (question, request) = match (question, request) {
            (Some(question), Ok(request)) if !self.is_confirmed() => (question, request),
            (_, request) => return self.grant(path, request).await,
        };
        let trial = self.writer().try_out(self.who.me.id, request).await?;
        if !trial.refusals.is_empty() {
            return Ok(self.refuse(path, trial.refusals.into_iter().map(|(_, reason)| reason)));
        }
        let mut page = Page::new(question.title);
        for consequence in &trial.consequences {
            page.text(text::consequence(
                self.who.language.for_preview(),
                consequence,
            ));
        }
        for warning in question.warnings {
            page.callout(Flash::bad(warning));
        }
        let typed = self
            .values
            .given()
            .map(|(name, value)| FormField::hidden(name, value));
        page.form(
            self.who
                .form(self.who.address(), question.yes)
                .with(typed.chain(question.fields))
                .confirming(),
        );
        self.who.show(page)
    }
}
