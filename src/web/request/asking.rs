//! Asking a member first, where one press would do something that cannot be taken back.

use sha2::{Digest, Sha256};

use super::access::Signed;
use super::posted::Posted;
use super::response::Answered;
use super::values::BadForm;
use crate::daemon::grant::MemberRequest;
use crate::text::{self, say};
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

/// Stands for what a page has shown, in the form that confirms it.
pub fn fingerprint(shown: &str) -> String {
    data_encoding::HEXLOWER.encode(&Sha256::digest(shown)[..8])
}

impl Posted<Signed> {
    /// Like [`Self::grant`]. But with a question, it first shows what would follow, and waits for a “Yes”.
    /// It asks again if that “Yes” would take something from somebody that was not shown.
    pub async fn grant_after(
        &self,
        question: Option<AskFirst>,
        path: &str,
        request: Result<MemberRequest, BadForm>,
    ) -> Answered {
        let (question, request) = match (question, request) {
            (Some(question), Ok(request)) if !self.is_revised() => (question, request),
            (_, request) => return self.grant(path, request).await,
        };
        let (language, member) = (self.who.language, self.who.me.id);
        let trial = self.writer().try_out(member, request.clone()).await?;
        let grave = trial.consequences.iter().filter(|own| own.is_grave());
        let harm: String = grave.map(|own| text::consequence(language, own)).collect();
        let harm = fingerprint(&harm);
        if self.is_confirmed() {
            let is_as_shown = self
                .values
                .filled("shown")
                .is_none_or(|shown| shown == harm);
            if is_as_shown || !trial.refusals.is_empty() {
                return self.grant(path, Ok(request)).await;
            }
        } else if !trial.refusals.is_empty() {
            return Ok(self.refuse(path, trial.refusals.into_iter().map(|(_, reason)| reason)));
        }
        let mut page = Page::new(question.title);
        if self.is_confirmed() {
            page.callout(Flash::bad(say!(language, "page-changed-since-asked")));
        }
        for consequence in &trial.consequences {
            page.text(text::consequence(language.for_preview(), consequence));
        }
        for warning in question.warnings {
            page.callout(Flash::bad(warning));
        }
        let typed = self
            .values
            .given()
            .filter(|(name, _)| !["shown", "confirmed"].contains(&name.as_str()))
            .map(|(name, value)| FormField::hidden(name, value));
        page.form(
            self.who
                .form(self.who.address(), question.yes)
                .with(typed.chain(question.fields))
                .hidden("shown", harm)
                .confirming(),
        );
        self.who.show(page)
    }
}
